//! Amounts that are rolled.

use alloc::{vec, vec::Vec};
use core::ops::{Add, Sub};

use oddsmith_core::{Budget, Pmf, RandomSource, Result};

use crate::Damage;
use crate::exact::{self, in_range, narrow};

/// The work of drawing one die.
const DRAW_WORK: u64 = 30;

/// Dice and a flat number, such as 2d6 + 3. A critical hit repeats the dice and not the number.
///
/// ```
/// use d20_odds::{Dice, Pmf};
///
/// let smite = Dice::new(2, 6) + Dice::new(2, 8) + 3;
/// assert_eq!(smite.distribution()?.mean().to_string(), "19");
///
/// // Any distribution will do for dice. Here each 1 or 2 of a greatsword counts as 3.
/// let greatsword = Pmf::uniform(1..=6)?.map(|&face| face.max(3)).repeat(2)?;
/// assert_eq!((Dice::from(greatsword) + 3).distribution()?.min(), 9);
/// # Ok::<(), d20_odds::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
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
        Damage::typed(name, self)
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
                budget.spend_on_bytes(u64::from(*sides) * 56)?;
                Pmf::uniform(1..=i64::from(*sides))?.repeat_within(*count, budget)
            }
            Term::Any(pmf) => pmf.repeat_within(1, budget),
        });
        exact::sum(terms.collect::<Result<_>>()?, budget)
    }

    /// One roll of the dice alone.
    pub(crate) fn play(
        &self,
        source: &mut (impl RandomSource + ?Sized),
        budget: &mut Budget,
    ) -> Result<i128> {
        let mut sum = 0;
        for term in &self.terms {
            match term {
                Term::Fair { count, sides } => {
                    budget.spend(DRAW_WORK * (u64::from(*count) + 1))?;
                    for _ in 0..*count {
                        sum += i128::from(source.below(*sides)?) + 1;
                    }
                }
                Term::Any(pmf) => {
                    budget.spend(DRAW_WORK * (pmf.outcomes().len() as u64 + 8))?;
                    sum += i128::from(pmf.sample(source)?);
                }
            }
        }
        Ok(sum)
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
