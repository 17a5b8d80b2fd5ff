//! Pathfinder 2e's degrees of success.

use oddsmith_core::internal::keywords;
use oddsmith_core::{Budget, Pmf, RandomSource, Result};

use super::{Played, Roll};

keywords! {
    /// A degree of success in Pathfinder 2e. They order from worst to best.
    pub enum Degree("degree of success") {
        /// 10 or more under the DC.
        CriticalFailure = "critical_failure",
        /// Under the DC.
        Failure = "failure",
        /// The DC or over.
        Success = "success",
        /// 10 or more over the DC.
        CriticalSuccess = "critical_success",
    }
}

impl Degree {
    /// The degree of a total that is so far above the DC, before the natural counts.
    pub(crate) const fn by_margin(margin: i128) -> Self {
        match margin {
            ..=-10 => Self::CriticalFailure,
            -9..=-1 => Self::Failure,
            0..=9 => Self::Success,
            10.. => Self::CriticalSuccess,
        }
    }

    /// One better for a natural 20, and one worse for a natural 1.
    pub(crate) fn with_natural(self, natural: u8) -> Self {
        self.shifted(i32::from(natural == 20) - i32::from(natural == 1))
    }

    pub(crate) fn shifted(self, steps: i32) -> Self {
        Self::ALL[(self as i32).saturating_add(steps).clamp(0, 3) as usize]
    }
}

/// A Pathfinder 2e check. A natural 20 is one degree better and a natural 1 one degree worse.
///
/// ```
/// use d20_odds::{Degree, DegreeCheck, Roll};
///
/// let degrees = DegreeCheck::new(Roll::new(9), 20).distribution()?;
/// assert_eq!(degrees.chance(Degree::CriticalSuccess).to_string(), "1/20");
/// assert_eq!(degrees.at_least(Degree::Success).to_string(), "1/2");
/// # Ok::<(), d20_odds::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct DegreeCheck {
    roll: Roll,
    dc: i32,
    shift: i32,
}

impl DegreeCheck {
    /// This roll against a DC.
    pub const fn new(roll: Roll, dc: i32) -> Self {
        Self { roll, dc, shift: 0 }
    }

    /// Makes the result so many degrees better, after the natural has had its effect.
    /// Incapacitation is 1 for a save and −1 for an attack.
    #[must_use]
    pub fn shift(mut self, degrees: i32) -> Self {
        self.shift = degrees;
        self
    }

    /// The chance of each degree.
    ///
    /// # Errors
    /// As [`Roll::distribution`].
    pub fn distribution(&self) -> Result<Pmf<Degree>> {
        self.distribution_within(&mut Budget::default())
    }

    /// [`distribution`](Self::distribution) within a budget.
    ///
    /// # Errors
    /// As [`Roll::distribution`].
    pub fn distribution_within(&self, budget: &mut Budget) -> Result<Pmf<Degree>> {
        let degree = |natural, margin| self.degree(natural, margin);
        self.roll.prepare(budget)?.judge(self.dc, -10..=10, degree, budget)
    }

    /// Rolls it.
    ///
    /// # Errors
    /// As [`Roll::play`].
    pub fn play(&self, source: &mut (impl RandomSource + ?Sized)) -> Result<Played<Degree>> {
        let roll = self.roll.play(source)?;
        Ok(Played { roll, outcome: self.degree(roll.natural, roll.margin(self.dc)) })
    }

    fn degree(&self, natural: u8, margin: i128) -> Degree {
        Degree::by_margin(margin).with_natural(natural).shifted(self.shift)
    }
}

/// Reading back what was given.
impl DegreeCheck {
    /// The roll.
    pub const fn get_roll(&self) -> &Roll {
        &self.roll
    }

    /// The DC.
    pub const fn get_dc(&self) -> i32 {
        self.dc
    }

    /// What [`shift`](Self::shift) was given, or its default.
    pub const fn get_shift(&self) -> i32 {
        self.shift
    }
}
