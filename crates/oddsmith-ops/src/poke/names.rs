//! The library's types that requests give as strings.

use oddsmith_core::{Probability, Result};
use poke_mechanics::{
    Ability, Ball, Category, Curve, Effectiveness, Encounter, Game, Gender, Item,
};
use poke_mechanics::{
    MoveFlag, Nature, Rules, Stat, Status, TeraType, Terrain, Type, Types, Weather,
};

use crate::request::syntax;
use crate::values::{FromText, Parsed, names};

names!(
    listed: Rules, Ball, Category, Curve, Effectiveness, Encounter, Game, Gender, MoveFlag, Nature,
        Terrain, Type, Weather;
    unlisted: Ability, Item, Stat, TeraType
);

impl FromText for Option<Status> {
    fn from_text(text: &str) -> Result<Self> {
        if text.trim().eq_ignore_ascii_case("none") { Ok(None) } else { text.parse().map(Some) }
    }

    fn examples() -> Vec<String> {
        Status::ALL.iter().map(ToString::to_string).chain(["none".into()]).collect()
    }
}

/// A chance that is given as a fraction, or as `auto` for the game's own.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum ChanceOrAuto {
    /// This chance.
    Chance(Probability),
    /// The game's own.
    Auto,
}

impl FromText for ChanceOrAuto {
    const IS_FRACTION: bool = true;

    fn from_text(text: &str) -> Result<Self> {
        if text == "auto" { Ok(Self::Auto) } else { Probability::from_text(text).map(Self::Chance) }
    }
}

pub(super) fn types(field: &Option<Vec<Parsed<Type>>>) -> Result<Option<Types>> {
    match field.as_deref() {
        None => Ok(None),
        Some([only]) => Ok(Some(only.get()?.into())),
        Some([first, second]) => Ok(Some([first.get()?, second.get()?].into())),
        Some(_) => Err(syntax("`types` must list one type or two")),
    }
}

/// Each value of a list of names that may be left out.
#[inline]
pub(super) fn all<T: Clone>(field: &Option<Vec<Parsed<T>>>) -> Result<Option<Vec<T>>> {
    field.as_ref().map(|names| names.iter().map(Parsed::get).collect()).transpose()
}
