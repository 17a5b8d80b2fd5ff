//! Showdown's JSON form: a list of sets, or one set.
//!
//! ```text
//! [{"species": "Garchomp", "item": "Life Orb", "moves": ["Earthquake"], "evs": {"atk": 252}}]
//! ```

use alloc::{borrow::Cow, format, vec::Vec};

use hifijson::token::Lex;
use hifijson::{SliceLexer, value};
use oddsmith_core::internal::excerpt;

use super::draft::{Draft, Fact, Spread, once};
use super::lines::{self, is_blank, trim};
use super::{syntax, text};
use crate::{Pokemon, Result, Rules, Stat};

type Value<'a> = value::Value<&'a str, Cow<'a, str>>;

/// A set, its spreads, and their numbers.
const DEPTH: usize = 3;

const FACTS: [(&str, Fact); 12] = [
    ("gender", Fact::Gender),
    ("item", Fact::Item),
    ("ability", Fact::Ability),
    ("nature", Fact::Nature),
    ("level", Fact::Level),
    ("happiness", Fact::Happiness),
    ("hpType", Fact::HiddenPower),
    ("dynamaxLevel", Fact::DynamaxLevel),
    ("gigantamax", Fact::Gigantamax),
    ("teraType", Fact::TeraType),
    ("shiny", Fact::Cosmetic),
    ("pokeball", Fact::Cosmetic),
];

/// Whether it opens as JSON does, and not with a nickname that only looks so.
pub(super) fn is_json(rules: Rules, paste: &str) -> bool {
    let paste = trim(paste);
    let mut marks = paste.chars().filter(|&letter| !is_blank(letter));
    let opening = (marks.next(), marks.next());
    let first_line = paste.split(['\n', '\r']).next().unwrap_or(paste);
    let is_a_set =
        || first_line.contains('(') && text::read_first_line(rules, trim(first_line)).is_ok();
    matches!(opening, (Some('['), Some('{' | ']')) | (Some('{'), Some('"'))) && !is_a_set()
}

pub(super) fn read(rules: Rules, paste: &str) -> Result<Vec<Pokemon>> {
    let end = paste.trim_end_matches(is_blank).len();
    let offset = |lexer: &SliceLexer<'_>| end - lexer.as_slice().len();
    let blame = |at, fault| lines::around(paste, at).blame(paste, fault);

    let mut sets = Vec::new();
    let mut lexer = SliceLexer::new(trim(paste).as_bytes());
    let mut read_one = |next, lexer: &mut _| {
        sets.push((offset(lexer), value::parse_bounded(DEPTH, next, lexer)?));
        Ok::<_, hifijson::Error>(())
    };
    let whole = lexer.exactly_one(Lex::ws_peek, |next, lexer| match next {
        b'[' => lexer.discarded().seq(b']', Lex::ws_peek, &mut read_one),
        _ => read_one(next, lexer),
    });
    if let Err(fault) = whole {
        return Err(blame(offset(&lexer), syntax(format!("this is not a team in JSON: {fault}"))));
    }

    let mut team = Vec::new();
    for (at, set) in &sets {
        let place = team.len() + 1;
        let blamed =
            |fault: crate::Error| blame(*at, fault.with_context(format_args!("set {place}")));
        team.push(read_set(rules, set).map_err(blamed)?);
    }
    Ok(team)
}

fn read_set(rules: Rules, set: &Value<'_>) -> Result<Pokemon> {
    let Value::Object(fields) = set else { return Err(syntax("expected an object")) };
    let (mut name, mut species) = (None, None);
    for (key, value) in fields {
        match key.as_ref() {
            "name" => once("`name`", &mut name, word(key, value)?)?,
            "species" => once("`species`", &mut species, word(key, value)?)?,
            _ => {}
        }
    }
    let (name, species) = (name.flatten(), species.flatten());
    let species = species.or(name).ok_or_else(|| syntax("a set needs `species`"))?;
    let mut draft = Draft::new(rules, species)?;
    if let Some(nickname) = name.filter(|&name| name != species) {
        draft.give(Fact::Nickname, nickname)?;
    }
    for (key, value) in fields {
        read_field(&mut draft, key, value)?;
    }
    draft.finish()
}

fn read_field(draft: &mut Draft, key: &str, value: &Value<'_>) -> Result<()> {
    match (key, value) {
        ("name" | "species", _) | ("moves" | "evs" | "ivs", Value::Null) => Ok(()),
        ("moves", Value::Array(moves)) => {
            moves.iter().try_for_each(|name| draft.give_move(word(key, name)?.unwrap_or("")))
        }
        ("moves", _) => Err(syntax("`moves` must be a list")),
        ("evs", _) => draft.give_evs(spread(key, value)?),
        ("ivs", _) => draft.give_ivs(spread(key, value)?),
        _ => {
            let unknown = || syntax(format!("a set has no field `{}`", excerpt(key)));
            let &(_, fact) = FACTS.iter().find(|(name, _)| *name == key).ok_or_else(unknown)?;
            word(key, value)?.map_or(Ok(()), |word| draft.give(fact, word))
        }
    }
}

/// A string, number or boolean as text. Showdown writes `""` for what a set lacks.
fn word<'a>(key: &str, value: &'a Value<'_>) -> Result<Option<&'a str>> {
    match value {
        Value::Null => Ok(None),
        Value::Bool(answer) => Ok(Some(if *answer { "true" } else { "false" })),
        Value::Number((digits, _)) => Ok(Some(digits)),
        Value::String(text) => Ok(Some(trim(text)).filter(|text| !text.is_empty())),
        Value::Array(_) | Value::Object(_) => {
            Err(syntax(format!("`{key}` has a list or an object")))
        }
    }
}

fn spread<'a>(key: &str, value: &'a Value<'_>) -> Result<Spread<'a>> {
    let expected =
        || syntax(format!("`{key}` must be an object of hp, atk, def, spa, spd and spe"));
    let Value::Object(entries) = value else { return Err(expected()) };
    let mut numbers = Spread::default();
    for (name, number) in entries {
        let &stat = Stat::ALL.iter().find(|stat| stat.name() == name).ok_or_else(expected)?;
        if let Some(number) = word(key, number)? {
            once("a stat", &mut numbers[stat], number)?;
        }
    }
    Ok(numbers)
}
