//! One roll against another.

use core::cmp::Ordering;

use oddsmith_core::{Budget, Pmf, Result};

use super::Roll;
use crate::exact;

/// Two rolls whose totals are compared. Naturals mean nothing here.
///
/// ```
/// use core::cmp::Ordering;
/// use d20_odds::{Contest, Roll};
///
/// let grapple = Contest::new(Roll::new(5), Roll::new(2)).distribution()?;
/// assert_eq!(grapple.chance(Ordering::Greater).to_string(), "247/400");
/// # Ok::<(), d20_odds::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Contest {
    first: Roll,
    second: Roll,
}

impl Contest {
    /// The first roll against the second.
    pub const fn new(first: Roll, second: Roll) -> Self {
        Self { first, second }
    }

    /// How the first total compares with the second: `Greater` is a win and `Equal` a tie.
    ///
    /// # Errors
    /// As [`Roll::distribution`].
    pub fn distribution(&self) -> Result<Pmf<Ordering>> {
        self.distribution_within(&mut Budget::default())
    }

    /// [`distribution`](Self::distribution) within a budget.
    ///
    /// # Errors
    /// As [`Roll::distribution`].
    pub fn distribution_within(&self, budget: &mut Budget) -> Result<Pmf<Ordering>> {
        self.second.check()?;
        let first = self.first.distribution_within(budget)?;
        let against = exact::negate(&self.second.distribution_within(budget)?, budget)?;
        let lead = first.plus_within(&against, budget)?;
        exact::to_be_read(lead.try_map_within(|lead| Ok(lead.cmp(&0)), budget)?, budget)
    }
}

/// Reading back what was given.
impl Contest {
    /// The first roll.
    pub const fn get_first(&self) -> &Roll {
        &self.first
    }

    /// The second roll.
    pub const fn get_second(&self) -> &Roll {
        &self.second
    }
}
