use alloc::format;

use crate::{Error, ErrorKind, Result, cost};

/// An allowance of work, spent by everything whose cost can grow.
///
/// Work is counted in units and never in time, so a refusal repeats on any machine. A unit is
/// about one multiplication of machine words, or a nanosecond; a kept byte counts as 8. The
/// default of 4,000,000,000 keeps a job to a few seconds and about 500 MB. What a given job
/// costs may change between releases.
///
/// Methods whose names end in `_within` take a budget; their twins use the default.
///
/// ```
/// use oddsmith_core::{Budget, ErrorKind, Pmf};
///
/// let mut budget = Budget::new(1_000_000);
/// let d6 = Pmf::uniform(1..=6)?;
/// assert!(d6.repeat_within(10, &mut budget).is_ok());
/// assert_eq!(d6.repeat_within(1000, &mut budget).unwrap_err().kind(), ErrorKind::Limit);
/// # Ok::<(), oddsmith_core::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Budget {
    limit: u64,
    remaining: u64,
}

impl Budget {
    /// A budget of so many units.
    pub const fn new(units: u64) -> Self {
        Self { limit: units, remaining: units }
    }

    /// A budget that no job on a real machine can use up.
    pub const fn unlimited() -> Self {
        Self::new(u64::MAX - 1)
    }

    /// The units that the budget began with.
    pub const fn limit(&self) -> u64 {
        self.limit
    }

    /// The units not yet spent.
    pub const fn remaining(&self) -> u64 {
        self.remaining
    }

    /// Pays for work that is about to be done.
    ///
    /// # Errors
    /// [`Limit`](ErrorKind::Limit) if too little is left. Nothing is spent then.
    #[inline]
    pub fn spend(&mut self, units: u64) -> Result<()> {
        self.afford(units)?;
        self.remaining -= units;
        Ok(())
    }

    /// Pays for memory that is about to be filled and kept.
    ///
    /// # Errors
    /// As [`spend`](Self::spend).
    #[inline]
    pub fn spend_on_bytes(&mut self, bytes: u64) -> Result<()> {
        self.spend(bytes.saturating_mul(cost::KEPT_BYTE))
    }

    /// Checks that so many units are left, without spending them.
    ///
    /// # Errors
    /// As [`spend`](Self::spend).
    #[inline]
    pub fn afford(&self, units: u64) -> Result<()> {
        if units > self.remaining { Err(self.exceeded()) } else { Ok(()) }
    }

    #[cold]
    fn exceeded(&self) -> Error {
        let message = format!(
            "this needs more than the budget of {} units of work; \
             ask a smaller question or raise the budget",
            self.limit
        );
        Error::new(ErrorKind::Limit, message)
    }
}

impl Default for Budget {
    fn default() -> Self {
        Self::new(4_000_000_000)
    }
}
