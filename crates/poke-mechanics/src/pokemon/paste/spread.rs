//! The value of an `EVs:` or `IVs:` line: `252 Atk / 4 SpD`, or in the new layout, where signs mark
//! the nature, `252+ Atk / - SpA / 4 SpD (Adamant)`.

use oddsmith_core::internal::find_name;

use super::draft::{Draft, Spread, once};
use super::lines::{final_brackets, trim};
use super::syntax;
use crate::{Error, Nature, Result, Stat};

const STATS: [(&str, Stat); 20] = [
    ("HP", Stat::Hp),
    ("Atk", Stat::Atk),
    ("Def", Stat::Def),
    ("SpA", Stat::Spa),
    ("SpD", Stat::Spd),
    ("Spe", Stat::Spe),
    ("Attack", Stat::Atk),
    ("Defense", Stat::Def),
    ("Defence", Stat::Def),
    ("SAtk", Stat::Spa),
    ("Sp. Atk", Stat::Spa),
    ("Sp. Attack", Stat::Spa),
    ("Special Attack", Stat::Spa),
    ("Spc", Stat::Spa),
    ("Special", Stat::Spa),
    ("SDef", Stat::Spd),
    ("Sp. Def", Stat::Spd),
    ("Sp. Defense", Stat::Spd),
    ("Special Defense", Stat::Spd),
    ("Speed", Stat::Spe),
];

const SIGNS: [char; 3] = ['+', '-', '−'];

#[derive(Default)]
struct Parts<'a> {
    numbers: Spread<'a>,
    raised: Option<Stat>,
    lowered: Option<Stat>,
}

pub(super) fn read_ivs(draft: &mut Draft, text: &str) -> Result<()> {
    match parts(text)? {
        Parts { numbers, raised: None, lowered: None } => draft.give_ivs(numbers),
        _ => Err(syntax("the signs of a nature belong on the `EVs:` line")),
    }
}

pub(super) fn read_evs(draft: &mut Draft, text: &str) -> Result<()> {
    let (parts, named) = match final_brackets(text) {
        Some(("", name)) => (Parts::default(), Some(name.parse()?)),
        Some((before, name)) => (parts(before)?, Some(name.parse()?)),
        None => (parts(text)?, None),
    };
    if let Some(nature) = parts.nature(named)? {
        draft.give_nature(nature)?;
    }
    draft.give_evs(parts.numbers)
}

impl Parts<'_> {
    fn nature(&self, named: Option<Nature>) -> Result<Option<Nature>> {
        let fits = |nature: &Nature| {
            self.raised.is_none_or(|stat| nature.raises() == Some(stat))
                && self.lowered.is_none_or(|stat| nature.lowers() == Some(stat))
        };
        let nature = match (named, self.raised, self.lowered) {
            (None, None, None) => return Ok(None),
            (Some(named), ..) => Some(named).filter(fits),
            (None, Some(_), Some(_)) => Nature::ALL.iter().copied().find(fits),
            (None, ..) => None,
        };
        match nature {
            Some(nature) => Ok(Some(nature)),
            None => Err(syntax("`+` and `-` must mark the two stats that the nature changes")),
        }
    }
}

fn parts(text: &str) -> Result<Parts<'_>> {
    let has_speed = text.split('/').any(|part| stat(halves(part).1) == Some(Stat::Spe));
    let mut parts = Parts::default();
    for part in text.split('/') {
        let (amount, name) = halves(part);
        // Old pastes spell Speed exactly so, and Showdown still reads it that way.
        let stat = if name == "Spd" && !has_speed { Some(Stat::Spe) } else { stat(name) };
        let stat = stat.ok_or_else(expected)?;
        let number = amount.strip_suffix(SIGNS).map_or(amount, trim);
        match amount.chars().next_back() {
            Some('+') => once("`+`", &mut parts.raised, stat)?,
            Some('-' | '−') => once("`-`", &mut parts.lowered, stat)?,
            Some(_) => {}
            None => return Err(expected()),
        }
        if !number.is_empty() {
            once("a stat", &mut parts.numbers[stat], number)?;
        }
    }
    Ok(parts)
}

/// `252+ Atk` as `252+` and `Atk`.
fn halves(part: &str) -> (&str, &str) {
    let (amount, name) = part.split_at(part.find(char::is_alphabetic).unwrap_or(part.len()));
    (trim(amount), trim(name))
}

/// A sign after the name would go unread, so it makes the name unknown.
fn stat(name: &str) -> Option<Stat> {
    find_name(name, &STATS).filter(|_| !name.contains(SIGNS))
}

fn expected() -> Error {
    syntax("expected parts such as `4 Atk` between slashes, for HP, Atk, Def, SpA, SpD or Spe")
}
