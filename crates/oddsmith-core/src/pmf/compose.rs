//! Distributions built from others, for outcomes of any type. Each is one step of the engine.

use core::borrow::Borrow;

use super::Pmf;
use crate::internal::ordered::Ordered;
use crate::internal::{Next, Whole};
use crate::{Budget, Result, cost};

impl<T: Ord + Clone> Pmf<T> {
    /// The distribution of a second step that depends on this outcome.
    ///
    /// # Errors
    /// The step's first error; [`Limit`](crate::ErrorKind::Limit) if the default [`Budget`] runs
    /// out or there are too many outcomes.
    pub fn and_then<U: Ord + Clone>(
        &self,
        mut step: impl FnMut(&T) -> Result<Pmf<U>>,
    ) -> Result<Pmf<U>> {
        self.and_then_within(|outcome, _| step(outcome), &mut Budget::default())
    }

    /// [`and_then`](Self::and_then) within a budget, which each step may spend from too.
    /// A step may also return a reference or an `Rc` to a distribution made beforehand.
    ///
    /// # Errors
    /// As [`and_then`](Self::and_then).
    pub fn and_then_within<U: Ord + Clone, P: Borrow<Pmf<U>>>(
        &self,
        mut step: impl FnMut(&T, &mut Budget) -> Result<P>,
        budget: &mut Budget,
    ) -> Result<Pmf<U>> {
        budget.afford(self.len() as u64 * cost::ORDERED_VISIT)?;
        let mut next = Next::new(Ordered::new(), budget);
        for (outcome, weight) in self.entries() {
            let results = step(outcome, next.budget())?;
            next.leave(weight);
            next.add_pmf(
                results.borrow(),
                (&Whole::ONE, &Whole::ONE),
                |result| Ok(result.clone()),
            )?;
            next.check_outcomes()?;
        }
        next.into_pmf()
    }

    /// The distribution of a function of this outcome and an independent one from `other`.
    /// For a sum, [`plus`](Pmf::plus) is much faster.
    ///
    /// ```
    /// let d20 = oddsmith_core::Pmf::uniform(1..=20)?;
    /// let advantage = d20.combine(&d20, |a, b| *a.max(b))?;
    /// assert_eq!(advantage.chance(20).to_string(), "39/400");
    /// # Ok::<(), oddsmith_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// [`Limit`](crate::ErrorKind::Limit) if the default [`Budget`] runs out or there are too many
    /// outcomes.
    pub fn combine<U: Ord + Clone, V: Ord + Clone>(
        &self,
        other: &Pmf<U>,
        mut function: impl FnMut(&T, &U) -> V,
    ) -> Result<Pmf<V>> {
        self.combine_within(other, |a, b| Ok(function(a, b)), &mut Budget::default())
    }

    /// [`combine`](Self::combine) within a budget, with a function that can fail.
    ///
    /// # Errors
    /// The function's first error, or as [`combine`](Self::combine).
    pub fn combine_within<U: Ord + Clone, V: Ord + Clone>(
        &self,
        other: &Pmf<U>,
        mut function: impl FnMut(&T, &U) -> Result<V>,
        budget: &mut Budget,
    ) -> Result<Pmf<V>> {
        let each = cost::ORDERED_VISIT + cost::limb_work(self.words(), other.words());
        budget.afford(cost::product([self.len() as u64, other.len() as u64, each]))?;
        let mut next = Next::new(Ordered::new(), budget);
        for (a, weight_a) in self.entries() {
            for (b, weight_b) in other.entries() {
                next.deposit(function(a, b)?, weight_a, weight_b)?;
            }
            next.check_outcomes()?;
        }
        next.into_pmf()
    }
}
