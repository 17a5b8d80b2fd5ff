//! What advantage is worth at each DC.

use alloc::vec::Vec;

use oddsmith_core::{Budget, Fraction, Probability, Result};

use super::check::passing;
use super::{Mode, Roll};
use crate::exact;

/// A roll's chances at DCs 1 to 20: as it is, with advantage added, and with disadvantage added.
///
/// ```
/// use d20_odds::{Roll, Table};
///
/// let rows = Table::new(Roll::new(0)).rows()?;
/// assert_eq!((rows[10].dc(), rows[10].gain().to_string()), (11, "1/4".into()));
/// # Ok::<(), d20_odds::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Table {
    roll: Roll,
    naturals: bool,
}

/// One row of a [`Table`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct TableRow {
    dc: i32,
    normal: Probability,
    advantage: Probability,
    disadvantage: Probability,
    gain: Fraction,
}

impl Table {
    /// The table for this roll.
    pub const fn new(roll: Roll) -> Self {
        Self { roll, naturals: false }
    }

    /// As [`Check::naturals`](crate::Check::naturals).
    #[must_use]
    pub fn naturals(mut self, naturals: bool) -> Self {
        self.naturals = naturals;
        self
    }

    /// The 20 rows, in order.
    ///
    /// # Errors
    /// As [`Roll::distribution`].
    pub fn rows(&self) -> Result<Vec<TableRow>> {
        self.rows_within(&mut Budget::default())
    }

    /// [`rows`](Self::rows) within a budget.
    ///
    /// # Errors
    /// As [`Roll::distribution`].
    pub fn rows_within(&self, budget: &mut Budget) -> Result<Vec<TableRow>> {
        let mut prepare = |mode| self.roll.clone().mode(mode).prepare(budget);
        let rolls =
            [prepare(Mode::Normal)?, prepare(Mode::Advantage)?, prepare(Mode::Disadvantage)?];
        let row = |dc| {
            let mut chance = |column: usize| -> Result<Probability> {
                Ok(passing(&rolls[column], dc, self.naturals, budget)?.chance(true))
            };
            let (normal, advantage, disadvantage) = (chance(0)?, chance(1)?, chance(2)?);
            let gain = exact::plus(advantage.as_fraction(), &-normal.as_fraction(), budget)?;
            Ok(TableRow { dc, normal, advantage, disadvantage, gain })
        };
        (1..=20).map(row).collect()
    }

    /// The mean total with one more source.
    ///
    /// # Errors
    /// As [`Roll::distribution`].
    pub fn mean(&self, mode: Mode) -> Result<Fraction> {
        self.mean_within(mode, &mut Budget::default())
    }

    /// [`mean`](Self::mean) within a budget.
    ///
    /// # Errors
    /// As [`Roll::distribution`].
    pub fn mean_within(&self, mode: Mode, budget: &mut Budget) -> Result<Fraction> {
        self.roll.clone().mode(mode).mean_within(budget)
    }
}

impl TableRow {
    /// The DC, from 1 to 20.
    pub const fn dc(&self) -> i32 {
        self.dc
    }

    /// The chance to pass with the roll as it is.
    pub fn normal_chance(&self) -> Probability {
        self.normal.clone()
    }

    /// The chance to pass with advantage.
    pub fn advantage_chance(&self) -> Probability {
        self.advantage.clone()
    }

    /// The chance to pass with disadvantage.
    pub fn disadvantage_chance(&self) -> Probability {
        self.disadvantage.clone()
    }

    /// The chance with advantage, less the normal one.
    pub fn gain(&self) -> Fraction {
        self.gain.clone()
    }
}

/// Reading back what was given.
impl Table {
    /// The roll.
    pub const fn get_roll(&self) -> &Roll {
        &self.roll
    }

    /// What [`naturals`](Self::naturals) was given, or its default.
    pub const fn get_naturals(&self) -> bool {
        self.naturals
    }
}
