//! Damage by type.

use alloc::{string::String, vec, vec::Vec};
use core::fmt;
use core::ops::Add;

use oddsmith_core::{Pmf, Result};

use super::Dice;

/// Damage of one or more types. Plain [`Dice`] are damage too, of no named type.
///
/// Add a flat number before naming the type. What is added afterwards has no type, so a resistance
/// to the named one does not reach it.
///
/// ```
/// use d20_odds::{Attack, Defenses, Dice, Roll, Turn};
///
/// let flame_tongue = (Dice::new(1, 8) + 4).of_type("slashing") + Dice::new(2, 6).of_type("fire");
/// let turn = Turn::new([Attack::new(Roll::new(7), flame_tongue)]);
/// let on_a_devil = turn.defenses(Defenses::new().immune("fire").resistant("slashing"));
/// assert_eq!(on_a_devil.odds(15)?.damage().max(), 10);
/// # Ok::<(), d20_odds::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Damage {
    /// Each with its type's folded name. A type may have several parts.
    parts: Vec<(Option<String>, Dice)>,
    /// The parts came in no order, so none is the first.
    unordered: bool,
}

/// A type by its name. Those without one are told apart by a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum DamageType<Name = String> {
    Unnamed(u8),
    Named(Name),
}

impl<'a> DamageType<&'a str> {
    pub(crate) const UNNAMED: Self = Self::Unnamed(0);

    pub(crate) const fn name(self) -> Option<&'a str> {
        match self {
            Self::Unnamed(_) => None,
            Self::Named(name) => Some(name),
        }
    }

    pub(crate) fn owned(self) -> DamageType {
        match self {
            Self::Unnamed(number) => DamageType::Unnamed(number),
            Self::Named(name) => DamageType::Named(name.into()),
        }
    }
}

impl DamageType {
    pub(crate) fn borrowed(&self) -> DamageType<&str> {
        match self {
            Self::Unnamed(number) => DamageType::Unnamed(*number),
            Self::Named(name) => DamageType::Named(name),
        }
    }
}

impl Damage {
    /// Damage as a stat block writes it: terms in order, some with a label that names a type.
    ///
    /// A term with dice and the flat terms after it make a run, and so do flat terms at the start.
    /// A term without a label takes the first label of its run.
    ///
    /// ```
    /// use d20_odds::{Damage, Dice};
    ///
    /// // 1d8 + 4[slashing] + 2d6
    /// let terms = [(Dice::new(1, 8), None), (Dice::flat(4), Some("slashing")), (Dice::new(2, 6), None)];
    /// assert_eq!(Damage::from_terms(terms).to_string(), "1d8 slashing + 4 slashing + 2d6");
    /// ```
    pub fn from_terms<'a>(terms: impl IntoIterator<Item = (Dice, Option<&'a str>)>) -> Self {
        let terms = terms.into_iter().map(|(dice, label)| (label.map(fold), dice));
        let mut parts: Vec<_> = terms.collect();
        for run in parts.chunk_by_mut(|_, (_, next)| next.is_flat()) {
            if let Some(label) = run.iter().find_map(|(label, _)| label.clone()) {
                name_the_untyped(run, &label);
            }
        }
        Self { parts, unordered: false }
    }

    /// Damage from a table by type. What has no type yet takes that of its key.
    ///
    /// Keys have no order, so with several of them nothing is the weapon of a
    /// [routine's step](crate::routine::AttackStep).
    pub fn by_type<'a>(table: impl IntoIterator<Item = (&'a str, Self)>) -> Self {
        let mut all = Self::default();
        for (index, (key, mut damage)) in table.into_iter().enumerate() {
            name_the_untyped(&mut damage.parts, &fold(key));
            all = all + damage;
            all.unordered |= index > 0;
        }
        all
    }

    /// The parts in the order they were added, each with the name of its type in lower case.
    pub fn parts(&self) -> impl DoubleEndedIterator<Item = (Option<&str>, &Dice)> {
        self.parts.iter().map(|(name, dice)| (name.as_deref(), dice))
    }

    pub(crate) fn new(name: Option<&str>, dice: Dice) -> Self {
        Self { parts: vec![(name.map(fold), dice)], unordered: false }
    }

    pub(crate) fn check(&self) -> Result<()> {
        self.parts.iter().try_for_each(|(_, dice)| dice.check())
    }

    pub(crate) fn has_untyped(&self) -> bool {
        self.parts.iter().any(|(name, _)| name.is_none())
    }

    /// The parts, where those without a type count as `untyped`.
    pub(crate) fn typed_parts<'a>(
        &'a self,
        untyped: DamageType<&'a str>,
    ) -> impl Iterator<Item = (DamageType<&'a str>, &'a Dice)> {
        self.parts().map(move |(name, dice)| (name.map_or(untyped, DamageType::Named), dice))
    }

    /// The type of all its parts, if they have exactly one.
    pub(crate) fn only_type(&self) -> Option<DamageType<&str>> {
        let mut types = self.typed_parts(DamageType::UNNAMED).map(|(damage_type, _)| damage_type);
        let first = types.next()?;
        types.all(|other| other == first).then_some(first)
    }

    /// The type of the weapon, which is the first term with dice, or else the first term.
    /// `None` if the parts have no order.
    pub(crate) fn weapon_type(&self) -> Option<DamageType<&str>> {
        (!self.unordered).then(|| self.first_type())
    }

    /// What [`weapon_type`](Self::weapon_type) would be if the parts had an order.
    pub(crate) fn first_type(&self) -> DamageType<&str> {
        let parts = || self.typed_parts(DamageType::UNNAMED);
        let weapon = parts().find(|(_, dice)| !dice.is_flat()).or_else(|| parts().next());
        weapon.map_or(DamageType::UNNAMED, |(damage_type, _)| damage_type)
    }

    /// Takes the weapon's dice out. Its part stays, with any flat number.
    pub(crate) fn take_weapon(&mut self) -> Option<Dice> {
        self.parts.iter_mut().find_map(|(_, dice)| dice.take_first())
    }
}

fn name_the_untyped(parts: &mut [(Option<String>, Dice)], name: &str) {
    for (own, _) in parts {
        own.get_or_insert_with(|| name.into());
    }
}

/// Prints as `1d8 + 4 slashing + 2d6 fire`.
impl fmt::Display for Damage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let part = |(name, dice): (Option<&str>, &Dice)| match name {
            Some(name) => alloc::format!("{dice} {name}"),
            None => alloc::format!("{dice}"),
        };
        let parts: Vec<_> = self.parts().map(part).collect();
        if parts.is_empty() { f.pad("0") } else { f.pad(&parts.join(" + ")) }
    }
}

/// Going through upper case makes ß match SS, and both small sigmas match each other.
pub(super) fn fold(name: &str) -> String {
    let letters = name.trim().chars().flat_map(char::to_lowercase);
    letters.flat_map(char::to_uppercase).flat_map(char::to_lowercase).collect()
}

impl From<Dice> for Damage {
    fn from(dice: Dice) -> Self {
        Self::new(None, dice)
    }
}

/// Dice with this distribution, of no named type.
impl From<Pmf> for Damage {
    fn from(dice: Pmf) -> Self {
        Dice::from(dice).into()
    }
}

/// Dice with this distribution and a flat number, of no named type.
impl<P: Into<Pmf>> From<(P, i64)> for Damage {
    fn from(parts: (P, i64)) -> Self {
        Dice::from(parts).into()
    }
}

/// Each side keeps its own type, or its lack of one.
impl<T: Into<Damage>> Add<T> for Damage {
    type Output = Self;

    fn add(mut self, other: T) -> Self {
        let other = other.into();
        self.parts.extend(other.parts);
        self.unordered = self.unordered || other.unordered;
        self
    }
}

macro_rules! from_whole_numbers {
    ($($whole:ty),+) => {$(
        /// A number without dice.
        impl From<$whole> for Dice {
            fn from(amount: $whole) -> Self {
                Self::flat(amount.into())
            }
        }

        /// A number without dice, of no named type.
        impl From<$whole> for Damage {
            fn from(amount: $whole) -> Self {
                Dice::from(amount).into()
            }
        }
    )+};
}

from_whole_numbers!(i8, i16, i32, i64, u8, u16, u32);
