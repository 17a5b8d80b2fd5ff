//! A roll against a DC.

use oddsmith_core::{Budget, Pmf, Probability, RandomSource, Result};

use super::{Played, Prepared, Roll, Rolled};

/// An ability check or saving throw: it passes if the total is at least the DC.
///
/// ```
/// use d20_odds::Roll;
///
/// let hopeless = Roll::new(2).against(30);
/// assert_eq!(hopeless.chance()?.to_string(), "0");
/// assert_eq!(hopeless.naturals(true).chance()?.to_string(), "1/20");
/// # Ok::<(), d20_odds::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Check {
    pub(crate) roll: Roll,
    dc: i32,
    naturals: bool,
}

impl Check {
    /// The same as [`Roll::against`].
    pub const fn new(roll: Roll, dc: i32) -> Self {
        Self { roll, dc, naturals: false }
    }

    /// The house rule that a natural 20 always passes and a natural 1 always fails.
    #[must_use]
    pub fn naturals(mut self, naturals: bool) -> Self {
        self.naturals = naturals;
        self
    }

    /// The chance to pass. Without bonus or penalty dice, it does not allocate.
    ///
    /// # Errors
    /// As [`Roll::distribution`].
    pub fn chance(&self) -> Result<Probability> {
        self.chance_within(&mut Budget::default())
    }

    /// [`chance`](Self::chance) within a budget.
    ///
    /// # Errors
    /// As [`Roll::distribution`].
    pub fn chance_within(&self, budget: &mut Budget) -> Result<Probability> {
        if self.roll.has_dice() {
            return Ok(self.passing(budget)?.chance(true));
        }
        let dc = i128::from(self.dc);
        self.roll.plain_chance(|face, total| passes(face, total - dc, self.naturals))
    }

    /// Rolls it. The outcome is whether it passed.
    ///
    /// # Errors
    /// As [`Roll::play`].
    pub fn play(&self, source: &mut (impl RandomSource + ?Sized)) -> Result<Played<bool>> {
        let roll = self.roll.play(source)?;
        Ok(Played { roll, outcome: self.passed_by(roll) })
    }

    pub(crate) fn passed_by(&self, roll: Rolled) -> bool {
        passes(roll.natural, roll.margin(self.dc), self.naturals)
    }

    pub(crate) fn passing(&self, budget: &mut Budget) -> Result<Pmf<bool>> {
        passing(&self.roll.prepare(budget)?, self.dc, self.naturals, budget)
    }
}

pub(crate) fn passing(
    roll: &Prepared,
    dc: i32,
    naturals: bool,
    budget: &mut Budget,
) -> Result<Pmf<bool>> {
    roll.judge(dc, -1..=0, |natural, margin| passes(natural, margin, naturals), budget)
}

fn passes(natural: u8, margin: i128, naturals: bool) -> bool {
    match natural {
        1 | 20 if naturals => natural == 20,
        _ => margin >= 0,
    }
}

/// Reading back what was given.
impl Check {
    /// The roll.
    pub const fn get_roll(&self) -> &Roll {
        &self.roll
    }

    /// The DC.
    pub const fn get_dc(&self) -> i32 {
        self.dc
    }

    /// What [`naturals`](Self::naturals) was given, or its default.
    pub const fn get_naturals(&self) -> bool {
        self.naturals
    }
}
