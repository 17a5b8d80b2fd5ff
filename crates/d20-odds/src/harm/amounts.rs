//! The two ways to work with amounts: as whole distributions, or one roll at a time.

use alloc::vec::Vec;

use oddsmith_core::{Budget, Pmf, RandomSource, Result};

use super::Dice;
use crate::cost;
use crate::exact::{self, narrow};

/// Arithmetic on amounts. A [`Budget`] works on distributions, and a [`Player`] on rolled numbers.
pub(crate) trait Amounts {
    type Amount;

    fn budget(&mut self) -> &mut Budget;
    /// A fresh roll of the dice, without their flat number.
    fn roll(&mut self, dice: &Dice) -> Result<Self::Amount>;
    fn sum(&mut self, parts: Vec<Self::Amount>) -> Result<Self::Amount>;
    fn map(&mut self, of: Self::Amount, by: impl Fn(i128) -> Result<i64>) -> Result<Self::Amount>;
}

impl Amounts for Budget {
    type Amount = Pmf;

    fn budget(&mut self) -> &mut Budget {
        self
    }

    fn roll(&mut self, dice: &Dice) -> Result<Pmf> {
        dice.rolled(self)
    }

    fn sum(&mut self, parts: Vec<Pmf>) -> Result<Pmf> {
        exact::sum(parts, self)
    }

    fn map(&mut self, of: Pmf, by: impl Fn(i128) -> Result<i64>) -> Result<Pmf> {
        of.try_map_within(|&amount| by(amount.into()), self)
    }
}

/// One die other than a roll's d20s, as it fell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct RolledDie {
    sides: Option<u32>,
    value: i64,
}

impl RolledDie {
    /// Its sides. Dice that were given as a distribution are drawn as one, and have none.
    pub const fn sides(&self) -> Option<u32> {
        self.sides
    }

    /// What it showed.
    pub const fn value(&self) -> i64 {
        self.value
    }
}

/// Rolls real dice.
pub(crate) struct Player<'a, R: ?Sized> {
    source: &'a mut R,
    pub(crate) budget: Budget,
    /// The dice so far, if they are to be shown.
    pub(crate) shown: Option<Vec<RolledDie>>,
}

impl<'a, R: RandomSource + ?Sized> Player<'a, R> {
    pub(crate) fn new(source: &'a mut R) -> Self {
        Self { source, budget: Budget::default(), shown: None }
    }

    pub(crate) fn d20(&mut self) -> Result<u8> {
        Ok(self.source.below(20)? as u8 + 1)
    }

    /// Rolls fair dice, and hands each face to `each`.
    pub(crate) fn fair(&mut self, count: u32, sides: u32, mut each: impl FnMut(i64)) -> Result<()> {
        self.budget.spend(cost::DRAW * (u64::from(count) + 1))?;
        self.pay_to_show(count)?;
        for _ in 0..count {
            let value = i64::from(self.source.below(sides)?) + 1;
            self.show(RolledDie { sides: Some(sides), value });
            each(value);
        }
        Ok(())
    }

    pub(crate) fn sample(&mut self, dice: &Pmf) -> Result<i64> {
        self.budget.spend(cost::DRAW * (dice.outcomes().len() as u64 + cost::DRAWS_TO_SAMPLE))?;
        self.pay_to_show(1)?;
        let value = dice.sample(self.source)?;
        self.show(RolledDie { sides: None, value });
        Ok(value)
    }

    /// The dice that were rolled since the last call, if they are to be shown.
    pub(crate) fn take_shown(&mut self) -> Vec<RolledDie> {
        self.shown.as_mut().map(core::mem::take).unwrap_or_default()
    }

    fn pay_to_show(&mut self, dice: u32) -> Result<()> {
        if self.shown.is_none() {
            return Ok(());
        }
        self.budget.spend_on_bytes(u64::from(dice) * cost::SHOWN_DIE_BYTES)
    }

    fn show(&mut self, die: RolledDie) {
        if let Some(shown) = &mut self.shown {
            shown.push(die);
        }
    }
}

impl<R: RandomSource + ?Sized> Amounts for Player<'_, R> {
    type Amount = i64;

    fn budget(&mut self) -> &mut Budget {
        &mut self.budget
    }

    fn roll(&mut self, dice: &Dice) -> Result<i64> {
        narrow(dice.play(self)?)
    }

    fn sum(&mut self, parts: Vec<i64>) -> Result<i64> {
        narrow(parts.into_iter().map(i128::from).sum())
    }

    fn map(&mut self, of: i64, by: impl Fn(i128) -> Result<i64>) -> Result<i64> {
        by(of.into())
    }
}
