//! Amounts that are rolled.

use alloc::{format, string::String, vec, vec::Vec};
use core::fmt;
use core::hash::{Hash, Hasher};
use core::ops::{Add, Sub};

use oddsmith_core::internal::in_range;
use oddsmith_core::{Budget, Pmf, RandomSource, Result};

use super::{Damage, Player};
use crate::cost;
use crate::exact::{self, narrow};

/// Dice and a flat number, such as 2d6 + 3. A critical hit repeats the dice and not the number.
///
/// ```
/// use d20_odds::{Dice, Pmf};
///
/// let smite = Dice::new(2, 6) + Dice::new(2, 8) + 3;
/// assert_eq!(smite.to_string(), "2d6 + 2d8 + 3");
/// assert_eq!(smite.distribution()?.mean().to_string(), "19");
///
/// // Any distribution will do for dice. Here each 1 or 2 of a greatsword counts as 3.
/// let greatsword = Pmf::uniform(1..=6)?.map(|&face| face.max(3)).repeat(2)?;
/// assert_eq!((Dice::from(greatsword) + 3).distribution()?.min(), 9);
/// # Ok::<(), d20_odds::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Dice {
    terms: Vec<Term>,
    /// Wide enough that adding cannot overflow.
    pub(crate) flat: i128,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Term {
    Fair { count: u32, sides: u32 },
    Any(Pmf),
}

impl Hash for Term {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        match self {
            Self::Fair { count, sides } => (count, sides).hash(hasher),
            Self::Any(pmf) => (pmf.min(), pmf.max()).hash(hasher),
        }
    }
}

impl Dice {
    /// `count` fair dice of so many sides, which must be at least 1.
    pub fn new(count: u32, sides: u32) -> Self {
        Self { terms: vec![Term::Fair { count, sides }], flat: 0 }
    }

    /// A number without dice.
    pub const fn flat(amount: i64) -> Self {
        Self { terms: Vec::new(), flat: amount as i128 }
    }

    /// This much damage of a type. The name is free text; case and outer spaces do not matter.
    pub fn of_type(self, name: &str) -> Damage {
        Damage::new(Some(name), self)
    }

    /// The distribution of the whole amount.
    ///
    /// # Errors
    /// [`OutOfRange`](crate::ErrorKind::OutOfRange) for a die without sides;
    /// [`Limit`](crate::ErrorKind::Limit) if the default [`Budget`] runs out.
    pub fn distribution(&self) -> Result<Pmf> {
        self.distribution_within(&mut Budget::default())
    }

    /// [`distribution`](Self::distribution) within a budget.
    ///
    /// # Errors
    /// As [`distribution`](Self::distribution).
    pub fn distribution_within(&self, budget: &mut Budget) -> Result<Pmf> {
        self.check()?;
        self.rolled(budget)?.try_map_within(|&sum| narrow(i128::from(sum) + self.flat), budget)
    }

    pub(crate) fn check(&self) -> Result<()> {
        self.terms.iter().try_for_each(|term| match term {
            Term::Fair { sides, .. } => in_range("a die's sides", *sides, 1..=u32::MAX).map(drop),
            Term::Any(_) => Ok(()),
        })
    }

    pub(crate) fn is_flat(&self) -> bool {
        self.terms.is_empty()
    }

    /// [`new`](Self::new) for a count that may be too great.
    pub(crate) fn counted(count: u64, sides: u32) -> Result<Self> {
        exact::check_limit("dice", count, u32::MAX.into())?;
        Ok(Self::new(count as u32, sides))
    }

    /// How many terms and listed outcomes it holds.
    pub(crate) fn size(&self) -> u64 {
        let size = |term: &Term| match term {
            Term::Fair { .. } => 1,
            Term::Any(pmf) => pmf.outcomes().len() as u64,
        };
        self.terms.iter().map(size).sum()
    }

    /// The count and sides, if the dice are one term of fair dice.
    pub(crate) fn as_fair(&self) -> Option<(u32, u32)> {
        match self.terms[..] {
            [Term::Fair { count, sides }] => Some((count, sides)),
            _ => None,
        }
    }

    /// Takes the first term out.
    pub(crate) fn take_first(&mut self) -> Option<Self> {
        if self.is_flat() {
            return None;
        }
        Some(Self { terms: vec![self.terms.remove(0)], flat: 0 })
    }

    /// The flat number alone.
    pub(crate) const fn without_dice(&self) -> Self {
        Self { terms: Vec::new(), flat: self.flat }
    }

    /// The least value of the dice alone.
    pub(crate) fn least(&self) -> i128 {
        let least = |term: &Term| match term {
            Term::Fair { count, .. } => i128::from(*count),
            Term::Any(pmf) => pmf.min().into(),
        };
        self.terms.iter().map(least).sum()
    }

    /// The greatest value of the dice alone.
    pub(crate) fn greatest(&self) -> i128 {
        let greatest = |term: &Term| match term {
            Term::Fair { count, sides } => i128::from(*count) * i128::from(*sides),
            Term::Any(pmf) => pmf.max().into(),
        };
        self.terms.iter().map(greatest).sum()
    }

    /// The distribution of the dice alone.
    pub(crate) fn rolled(&self, budget: &mut Budget) -> Result<Pmf> {
        let terms = self.terms.iter().map(|term| match term {
            Term::Fair { count, sides } => {
                budget.spend_on_bytes(u64::from(*sides) * cost::FACE_BYTES)?;
                Pmf::uniform(1..=i64::from(*sides))?.repeat_within(*count, budget)
            }
            Term::Any(pmf) => pmf.repeat_within(1, budget),
        });
        exact::sum(terms.collect::<Result<_>>()?, budget)
    }

    /// One roll of the dice alone.
    pub(crate) fn play(&self, player: &mut Player<'_, impl RandomSource + ?Sized>) -> Result<i128> {
        let mut sum = 0;
        for term in &self.terms {
            match term {
                Term::Fair { count, sides } => {
                    player.fair(*count, *sides, |face| sum += i128::from(face))?;
                }
                Term::Any(pmf) => sum += i128::from(player.sample(pmf)?),
            }
        }
        Ok(sum)
    }
}

/// Prints as `2d6 + 1d8 - 1`. Dice that were given as a distribution show their range: `(3 to 18)`.
impl fmt::Display for Dice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let term = |term: &Term| match term {
            Term::Fair { count, sides } => format!("{count}d{sides}"),
            Term::Any(pmf) => format!("({} to {})", pmf.min(), pmf.max()),
        };
        let dice = self.terms.iter().map(term).collect::<Vec<String>>().join(" + ");
        f.pad(&match self.flat {
            flat if self.is_flat() => format!("{flat}"),
            0 => dice,
            flat @ 1.. => format!("{dice} + {flat}"),
            flat => format!("{dice} - {}", -flat),
        })
    }
}

/// Dice with this distribution, all of which a critical hit repeats.
impl From<Pmf> for Dice {
    fn from(dice: Pmf) -> Self {
        Self::from((dice, 0))
    }
}

/// Dice with this distribution and a flat number, as `dice-engine`'s `Expr::split_flat` gives them.
impl<P: Into<Pmf>> From<(P, i64)> for Dice {
    fn from((dice, flat): (P, i64)) -> Self {
        Self { terms: vec![Term::Any(dice.into())], flat: flat.into() }
    }
}

impl Add for Dice {
    type Output = Self;

    fn add(mut self, other: Self) -> Self {
        self.terms.extend(other.terms);
        self.flat = self.flat.saturating_add(other.flat).clamp(-FLAT_BOUND, FLAT_BOUND);
        self
    }
}

/// Far beyond any total that fits, and far enough from overflow for any sum of such numbers.
const FLAT_BOUND: i128 = 1 << 96;

impl<T: Into<i64>> Add<T> for Dice {
    type Output = Self;

    fn add(self, flat: T) -> Self {
        self + Self::flat(flat.into())
    }
}

impl<T: Into<i64>> Sub<T> for Dice {
    type Output = Self;

    fn sub(self, flat: T) -> Self {
        self + Self { terms: Vec::new(), flat: -i128::from(flat.into()) }
    }
}
