//! How many defeats reach a level.

use alloc::{format, vec::Vec};

use oddsmith_core::{Error, ErrorKind, Result};

use crate::check::in_range;
use crate::{Curve, ExpGain, Level};

/// The battles that take a Pokémon to a level, from [`ExpGain::plan_from_level`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct ExpPlan {
    level: Level,
    exp: u32,
    steps: Vec<ExpStep>,
}

/// The battles of an [`ExpPlan`] that start at one level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ExpStep {
    level: Level,
    gain: u32,
    defeats: u32,
}

impl ExpGain {
    /// How often this Pokémon must be defeated to take a receiver with this curve from the start of
    /// one level to another. The receiver's level as it rises replaces
    /// [`user_level`](Self::user_level).
    ///
    /// ```
    /// use poke_mechanics::{Curve, ExpGain, Rules};
    ///
    /// // Wild Audino of level 20 give less as the receiver outgrows them.
    /// let plan = ExpGain::new(Rules::Gen5, 390, 20).plan_from_level(Curve::MediumSlow, 20, 40)?;
    /// assert_eq!(plan.defeats(), 57);
    /// let gains: Vec<_> = plan.steps().map(|step| step.gain()).collect();
    /// assert_eq!((gains[0], gains[gains.len() - 1]), (1561, 698));
    /// # Ok::<(), poke_mechanics::Error>(())
    /// ```
    ///
    /// # Errors
    /// As [`plan_from_exp`](Self::plan_from_exp).
    pub fn plan_from_level(
        &self,
        curve: Curve,
        from_level: impl Into<u8>,
        to_level: impl Into<u8>,
    ) -> Result<ExpPlan> {
        let exp = match in_range("user_level", from_level.into(), 1..=100)? {
            // The games disagree about the total at level 1, and some make it negative.
            1 => 0,
            level => curve.exp_at(self.rules, level)?.unsigned_abs(),
        };
        self.plan_from_exp(curve, exp, to_level)
    }

    /// [`plan_from_level`](Self::plan_from_level), from a total of experience. Each gain is added
    /// whole, even across levels, and the total stops at that of level 100.
    ///
    /// # Errors
    /// Those of [`exp`](Self::exp) and [`Curve::exp_at`]; [`OutOfRange`](ErrorKind::OutOfRange) for
    /// a total above that of level 100; [`Undefined`](ErrorKind::Undefined) if a battle is needed
    /// and gives nothing.
    pub fn plan_from_exp(
        &self,
        curve: Curve,
        exp: u32,
        to_level: impl Into<u8>,
    ) -> Result<ExpPlan> {
        let to_level = in_range("to_level", to_level.into(), 1..=100)?;
        let most = curve.exp_at(self.rules, Level::MAX)?.unsigned_abs();
        let mut exp = in_range("exp", exp, 0..=most)?;
        let mut steps = Vec::new();
        loop {
            let progress = curve.level_at(self.rules, exp)?;
            let level = progress.level();
            // Before the test, so that a plan without battles has its facts checked too.
            let gain = self.user_level(level).exp()?;
            if level.get() >= to_level {
                return Ok(ExpPlan { level, exp, steps });
            }
            if gain == 0 {
                let message = format!("a battle at level {level} gives no experience");
                return Err(Error::new(ErrorKind::Undefined, message));
            }
            let defeats = progress.to_next().div_ceil(gain);
            exp = (exp + defeats * gain).min(most);
            steps.push(ExpStep { level, gain, defeats });
        }
    }
}

impl ExpPlan {
    /// How many must be defeated. It may be 0.
    pub fn defeats(&self) -> u32 {
        self.steps.iter().map(|step| step.defeats).sum()
    }

    /// The level at the end, which a large gain may take past the goal.
    pub const fn level(&self) -> Level {
        self.level
    }

    /// The total of experience at the end.
    pub const fn exp(&self) -> u32 {
        self.exp
    }

    /// A step for each level at which a battle starts, from the lowest.
    pub fn steps(&self) -> impl DoubleEndedIterator<Item = ExpStep> + ExactSizeIterator + Clone {
        self.steps.iter().copied()
    }
}

impl ExpStep {
    /// The receiver's level as these battles start.
    pub const fn level(self) -> Level {
        self.level
    }

    /// What each of them gives.
    pub const fn gain(self) -> u32 {
        self.gain
    }

    /// How many there are.
    pub const fn defeats(self) -> u32 {
        self.defeats
    }
}
