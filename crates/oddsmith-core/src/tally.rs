use alloc::vec::Vec;

use crate::internal::Sort;
use crate::{Error, ErrorKind, Fraction, Result};

/// How often each outcome came up in a simulation: an estimate, where a [`Pmf`](crate::Pmf) is
/// exact.
///
/// ```
/// use oddsmith_core::Tally;
///
/// let mut tally = Tally::from_counts([(6, 2), (1, 1)])?;
/// tally.merge(Tally::from_counts([(6, 1)])?)?;
/// assert_eq!(tally.iter().collect::<Vec<_>>(), [(1, 1), (6, 3)]);
/// assert_eq!(tally.share(6).percent(0).to_string(), "75%");
/// # Ok::<(), oddsmith_core::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Tally<T = i64> {
    /// In increasing order of outcome, without zeros.
    counts: Vec<(T, u64)>,
    trials: u64,
}

impl<T> Tally<T> {
    /// A tally of no trials.
    pub const fn new() -> Self {
        Self { counts: Vec::new(), trials: 0 }
    }

    /// The number of trials counted.
    pub const fn trials(&self) -> u64 {
        self.trials
    }
}

impl<T: Ord + Clone> Tally<T> {
    /// From outcomes and their counts, in any order. Repeated outcomes are added up.
    ///
    /// # Errors
    /// [`Limit`](ErrorKind::Limit) if the counts add up to 2^64 or more.
    #[inline]
    pub fn from_counts(counts: impl IntoIterator<Item = (T, u64)>) -> Result<Self> {
        let mut counts: Vec<_> = counts.into_iter().collect();
        let mut trials = 0;
        counts.retain(|&(_, count)| {
            trials += u128::from(count);
            count > 0
        });
        let mut tally = Self { counts, trials: trials.try_into().map_err(|_| too_many_trials())? };
        if !tally.counts.is_sorted_by(|a, b| a.0 < b.0) {
            tally.tidy();
        }
        Ok(tally)
    }

    /// Adds another tally's trials to this one.
    ///
    /// # Errors
    /// [`Limit`](ErrorKind::Limit) if that would make 2^64 trials or more. Nothing changes then.
    pub fn merge(&mut self, other: Self) -> Result<()> {
        self.trials = self.trials.checked_add(other.trials).ok_or_else(too_many_trials)?;
        if self.counts.iter().map(|entry| &entry.0).eq(other.counts.iter().map(|entry| &entry.0)) {
            for (ours, theirs) in self.counts.iter_mut().zip(other.counts) {
                ours.1 += theirs.1;
            }
        } else {
            self.counts.extend(other.counts);
            self.tidy();
        }
        Ok(())
    }

    fn tidy(&mut self) {
        // The stable sort merges runs that are already in order in linear time.
        self.counts.order_by(|a, b| a.0.cmp(&b.0));
        self.counts.dedup_by(|next, kept| {
            let same = next.0 == kept.0;
            kept.1 += if same { next.1 } else { 0 };
            same
        });
    }

    /// The outcomes that came up, in increasing order, with their counts.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = (T, u64)> + ExactSizeIterator {
        self.counts.iter().cloned()
    }

    /// How often the outcome came up.
    pub fn count(&self, outcome: T) -> u64 {
        let found = self.counts.binary_search_by(|entry| entry.0.cmp(&outcome));
        found.map_or(0, |index| self.counts[index].1)
    }

    /// The outcome's count over the trials; 0 if there were none.
    pub fn share(&self, outcome: T) -> Fraction {
        Fraction::reduce_small(false, self.count(outcome).into(), self.trials.max(1).into())
    }
}

impl Tally {
    /// The mean of the outcomes seen, or `None` if there were no trials.
    pub fn mean(&self) -> Option<Fraction> {
        let sum = self.iter().map(|(outcome, count)| i128::from(outcome) * i128::from(count)).sum();
        Fraction::new(sum, self.trials.into()).ok()
    }
}

impl<T> Default for Tally<T> {
    fn default() -> Self {
        Self::new()
    }
}

#[cold]
fn too_many_trials() -> Error {
    Error::new(ErrorKind::Limit, "a tally holds fewer than 2^64 trials")
}
