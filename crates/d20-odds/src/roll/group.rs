//! Group checks.

use alloc::vec::Vec;

use oddsmith_core::internal::in_range;
use oddsmith_core::{Budget, Pmf, Probability, Result};

use super::Check;
use crate::exact::{self, check_count};

/// A group check: from 1 to 1,000 members each make a check, and enough of them must pass.
///
/// ```
/// use d20_odds::{Group, Roll};
///
/// let party = Group::new([7, 3, 0, -1].map(|modifier| Roll::new(modifier).against(13)));
/// assert_eq!(party.odds()?.chance().percent(1).to_string(), "71.8%");
/// assert_eq!(party.need(4).odds()?.chance().to_string(), "231/4000");
/// # Ok::<(), d20_odds::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Group {
    members: Vec<Check>,
    need: Option<u32>,
}

/// The odds of a [`Group`] check.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GroupOdds {
    passes: Pmf,
    need: u32,
}

impl Group {
    /// A group that succeeds if at least half of its members pass.
    pub fn new(members: impl IntoIterator<Item = Check>) -> Self {
        Self { members: members.into_iter().collect(), need: None }
    }

    /// How many must pass, from none to all.
    #[must_use]
    pub fn need(mut self, members: u32) -> Self {
        self.need = Some(members);
        self
    }

    /// The chance to succeed, and the distribution of how many pass.
    ///
    /// # Errors
    /// [`OutOfRange`](crate::ErrorKind::OutOfRange) if there are no members or fewer than are
    /// needed; [`Limit`](crate::ErrorKind::Limit) for over 1,000; or as [`Check::chance`].
    pub fn odds(&self) -> Result<GroupOdds> {
        self.odds_within(&mut Budget::default())
    }

    /// [`odds`](Self::odds) within a budget.
    ///
    /// # Errors
    /// As [`odds`](Self::odds).
    pub fn odds_within(&self, budget: &mut Budget) -> Result<GroupOdds> {
        check_count("members", self.members.len() as u64)?;
        let size = self.members.len() as u32;
        let need = in_range("need", self.get_need(), 0..=size)?;
        self.members.iter().try_for_each(|member| member.roll.check())?;
        let passes = |member: &Check| Ok(member.passing(budget)?.map(|&passed| passed.into()));
        let each = self.members.iter().map(passes).collect::<Result<_>>()?;
        Ok(GroupOdds { passes: exact::sum(each, budget)?, need })
    }
}

impl GroupOdds {
    /// The chance that enough members pass.
    pub fn chance(&self) -> Probability {
        self.passes.at_least(self.need.into())
    }

    /// How many members pass.
    pub const fn passes(&self) -> &Pmf {
        &self.passes
    }
}

/// Reading back what was given.
impl Group {
    /// Each member's check.
    pub fn get_members(&self) -> impl ExactSizeIterator<Item = &Check> {
        self.members.iter()
    }

    /// What [`need`](Self::need) was given, or its default.
    pub fn get_need(&self) -> u32 {
        self.need.unwrap_or(self.members.len().div_ceil(2) as u32)
    }
}
