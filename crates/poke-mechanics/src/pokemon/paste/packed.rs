//! Showdown's packed form: a whole team on one line, with `]` between sets.
//!
//! ```text
//! NICKNAME|SPECIES|ITEM|ABILITY|MOVES|NATURE|EVS|GENDER|IVS|SHINY|LEVEL|MORE
//! Garchomp||lifeorb|roughskin|earthquake,protect|Jolly|,252,,,4,252|||||,,,,,Steel
//! ```

use alloc::{format, vec::Vec};

use super::draft::{Draft, Fact, Spread};
use super::{lines::trim, syntax};
use crate::{Ability, Pokemon, Result, Rules, Species};

/// The bars of one set.
const BARS: usize = 11;

/// What the last field lists, between commas. The third is the Poké Ball.
const MORE: [Fact; 6] = [
    Fact::Happiness,
    Fact::HiddenPower,
    Fact::Cosmetic,
    Fact::Gigantamax,
    Fact::DynamaxLevel,
    Fact::TeraType,
];

/// A bar before a closing bracket may be part of a nickname.
pub(super) fn is_packed(line: &str) -> bool {
    line.rsplit(')').next().is_some_and(|tail| tail.contains('|'))
}

pub(super) fn read(rules: Rules, line: &str) -> Result<Vec<Pokemon>> {
    let bars = line.matches('|').count();
    let mut rest = match (bars % BARS, line.split_once('|')) {
        (0, _) => line,
        // A backup of the team builder puts `format]name|` before each team.
        (1, Some((_, team))) if bars > BARS => team,
        _ => return Err(syntax("each set of a packed team has 12 fields, with `|` between them")),
    };
    let mut team = Vec::new();
    while !rest.is_empty() {
        let mut fields = [""; BARS + 1];
        for (field, text) in fields.iter_mut().zip(rest.splitn(BARS + 1, '|')) {
            *field = text;
        }
        (fields[BARS], rest) = fields[BARS].split_once(']').unwrap_or((fields[BARS], ""));
        let place = team.len() + 1;
        let set = read_set(rules, fields.map(trim));
        team.push(set.map_err(|fault| fault.with_context(format_args!("set {place}")))?);
    }
    Ok(team)
}

fn read_set(rules: Rules, fields: [&str; BARS + 1]) -> Result<Pokemon> {
    let [name, species, item, ability, moves, nature, evs, gender, ivs, _shiny, level, more] =
        fields;
    if more.contains('|') || more.split(',').count() > MORE.len() {
        return Err(syntax("expected `]` after the last field"));
    }
    let (nickname, species) = if species.is_empty() { ("", name) } else { (name, species) };
    let mut draft = Draft::new(rules, species)?;
    let ability = match draft.species() {
        Some(species) if rules.generation() >= 3 => ability_name(species, ability)?,
        _ => "",
    };
    let facts = [
        (Fact::Nickname, nickname),
        (Fact::Item, item),
        (Fact::Ability, ability),
        (Fact::Nature, nature),
        (Fact::Gender, gender),
        (Fact::Level, level),
    ];
    for (fact, value) in facts.into_iter().chain(MORE.into_iter().zip(more.split(','))) {
        match (fact, value) {
            (_, "") => {}
            (Fact::Gigantamax, "G") => draft.give(fact, "Yes")?,
            _ => draft.give(fact, value)?,
        }
    }
    for name in moves.split(',') {
        draft.give_move(name)?;
    }
    if !evs.is_empty() {
        draft.give_evs(spread(evs)?)?;
    }
    if !ivs.is_empty() {
        draft.give_ivs(spread(ivs)?)?;
    }
    draft.finish()
}

/// The field may name a slot in place of an ability. Empty, it is the first; `-` is none.
fn ability_name(species: Species, field: &str) -> Result<&str> {
    let in_slot = match (field, species.base().name()) {
        ("-", _) => return Ok(""),
        ("" | "0", _) => species.abilities().next(),
        ("1", _) => species.abilities().nth(1),
        ("S" | "H", "Zygarde") => Some(Ability::PowerConstruct),
        ("H", _) => species.hidden_ability(),
        ("S", "Greninja") => Some(Ability::BattleBond),
        ("S", "Rockruff") => Some(Ability::OwnTempo),
        ("S", _) => None,
        _ => return Ok(field),
    };
    let empty = || syntax(format!("{species} has no ability in slot {field}"));
    in_slot.map(Ability::name).ok_or_else(empty)
}

fn spread(field: &str) -> Result<Spread<'_>> {
    let numbers: Vec<_> =
        field.split(',').map(|text| Some(text).filter(|_| !text.is_empty())).collect();
    let six = <[_; 6]>::try_from(numbers);
    six.map(Spread::from).map_err(|_| syntax("packed EVs and IVs are six numbers between commas"))
}
