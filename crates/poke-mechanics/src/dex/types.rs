//! Elemental types and the chart.

use core::fmt;
use core::str::FromStr;

use oddsmith_core::internal::keywords;
use oddsmith_core::internal::written_as_name;
use oddsmith_core::{Error, Ratio, Result};

use crate::Rules;
use crate::check::not_in;
use crate::dex::tables::CHARTS;

keywords! {
    /// An elemental type.
    ///
    /// ```
    /// use poke_mechanics::{Effectiveness, Rules, Type};
    ///
    /// let on_steel = |rules| Type::Ghost.against(rules, Type::Steel);
    /// assert_eq!(on_steel(Rules::Gen5)?, Effectiveness::Half);
    /// assert_eq!(on_steel(Rules::Gen6)?, Effectiveness::Neutral);
    /// assert!(on_steel(Rules::Gen1).is_err());
    /// # Ok::<(), poke_mechanics::Error>(())
    /// ```
    #[non_exhaustive]
    pub enum Type("type") {
        Normal = "Normal",
        Fire = "Fire",
        Water = "Water",
        Electric = "Electric",
        Grass = "Grass",
        Ice = "Ice",
        Fighting = "Fighting",
        Poison = "Poison",
        Ground = "Ground",
        Flying = "Flying",
        Psychic = "Psychic",
        Bug = "Bug",
        Rock = "Rock",
        Ghost = "Ghost",
        Dragon = "Dragon",
        /// From gen 2.
        Dark = "Dark",
        /// From gen 2.
        Steel = "Steel",
        /// From gen 6.
        Fairy = "Fairy",
    }
}

impl Type {
    /// Whether these rules have the type.
    #[inline]
    pub const fn exists_in(self, rules: Rules) -> bool {
        match self {
            Self::Dark | Self::Steel => rules.generation() >= 2,
            Self::Fairy => rules.generation() >= 6,
            _ => true,
        }
    }

    /// What the chart says of a move of this type, before any ability or item.
    ///
    /// # Errors
    /// [`UnknownName`](crate::ErrorKind::UnknownName) if the rules lack one of the types.
    pub fn against(self, rules: Rules, defender: impl Into<Types>) -> Result<Effectiveness> {
        let (attacking, defender) = (self.check(rules)?, defender.into().check(rules)?);
        let halves = |defending| attacking.halves_against(rules.generation(), defending);
        Ok(Effectiveness::of([halves(defender.first()), defender.second().map_or(2, halves)]))
    }

    /// The type, if these rules have it.
    #[inline]
    pub(crate) fn check(self, rules: Rules) -> Result<Self> {
        if self.exists_in(rules) { Ok(self) } else { Err(not_in(rules, "type", self)) }
    }

    /// One cell of the chart, in halves: 0, 1, 2 or 4.
    #[inline]
    pub(crate) fn halves_against(self, generation: u8, defending: Self) -> u8 {
        CHARTS[usize::from(generation) - 1][self as usize][defending as usize]
    }
}

/// A Pokémon's one or two types. Make it from a [`Type`] or from an array of two.
///
/// ```
/// use poke_mechanics::{Type, Types};
///
/// let types = Types::from([Type::Rock, Type::Dark]);
/// assert!(types.contains(Type::Dark));
/// assert_eq!(types.to_string(), "Rock/Dark");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Types(pub(crate) [Type; 2]);

impl Types {
    /// The primary type.
    #[inline]
    pub const fn first(self) -> Type {
        self.0[0]
    }

    /// The secondary type, if there is one.
    #[inline]
    pub fn second(self) -> Option<Type> {
        Some(self.0[1]).filter(|&second| second != self.first())
    }

    /// Whether it is one of the two.
    #[inline]
    pub fn contains(self, kind: Type) -> bool {
        self.0[0] == kind || self.0[1] == kind
    }

    /// The one or two types, primary first.
    pub fn iter(self) -> impl DoubleEndedIterator<Item = Type> + Clone {
        [self.first()].into_iter().chain(self.second())
    }

    /// The types, if these rules have them.
    pub(crate) fn check(self, rules: Rules) -> Result<Self> {
        Ok(Self([self.0[0].check(rules)?, self.0[1].check(rules)?]))
    }
}

impl From<Type> for Types {
    #[inline]
    fn from(only: Type) -> Self {
        Self([only; 2])
    }
}

/// The same type twice is that type alone.
impl From<[Type; 2]> for Types {
    #[inline]
    fn from(both: [Type; 2]) -> Self {
        Self(both)
    }
}

/// Prints as `Rock/Dark`.
impl fmt::Display for Types {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.second() {
            Some(second) => f.pad(&alloc::format!("{}/{second}", self.first())),
            None => self.first().fmt(f),
        }
    }
}

/// Reads `Rock` or `Rock/Dark`.
impl FromStr for Types {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let (first, second) = text.split_once('/').unwrap_or((text, text));
        Ok(Self([first.parse()?, second.parse()?]))
    }
}

#[cfg(feature = "serde")]
impl serde::Serialize for Types {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

#[cfg(feature = "serde")]
impl<'de> serde::Deserialize<'de> for Types {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = alloc::string::String::deserialize(deserializer)?;
        text.parse().map_err(serde::de::Error::custom)
    }
}

/// The product of the chart's factors over a defender's types. It orders by strength.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Effectiveness {
    /// No damage. Written `0`.
    Immune,
    /// Written `1/4`.
    Quarter,
    /// Written `1/2`.
    Half,
    /// Written `1`.
    #[default]
    Neutral,
    /// Written `2`.
    Double,
    /// Written `4`.
    Quadruple,
}

impl Effectiveness {
    /// Every variant, weakest first.
    pub const ALL: &'static [Self] =
        &[Self::Immune, Self::Quarter, Self::Half, Self::Neutral, Self::Double, Self::Quadruple];

    /// The factor as text, which it prints as and parses from.
    pub const fn name(self) -> &'static str {
        ["0", "1/4", "1/2", "1", "2", "4"][self as usize]
    }

    /// The factor.
    #[inline]
    pub const fn ratio(self) -> Ratio {
        Ratio::over::<4>([0, 1, 2, 4, 8, 16][self as usize])
    }

    /// The product of two cells of the chart.
    #[inline]
    pub(crate) const fn of([first, second]: [u8; 2]) -> Self {
        match first * second {
            0 => Self::Immune,
            1 => Self::Quarter,
            2 => Self::Half,
            4 => Self::Neutral,
            8 => Self::Double,
            _ => Self::Quadruple,
        }
    }
}

impl FromStr for Effectiveness {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let known = Self::ALL.iter().copied();
        known.clone().find(|known| known.name() == text.trim()).ok_or_else(|| {
            let names: alloc::vec::Vec<_> = known.map(Self::name).collect();
            let message = alloc::format!("effectiveness must be one of: {}", names.join(", "));
            Error::new(oddsmith_core::ErrorKind::UnknownName, message)
        })
    }
}

written_as_name!(Effectiveness);
