//! Distributions built from others, for outcomes of any type.

use alloc::collections::BTreeMap;
use core::borrow::Borrow;

use num_bigint::BigUint;
use num_integer::Integer;

use super::{Pmf, limbs, pay_for_result};
use crate::cost::product;
use crate::fraction::gcd::gcd;
use crate::{Budget, Result};

/// The work of one visit to the map of outcomes, beside the arithmetic.
const VISIT_WORK: u64 = 120;

/// Weights being gathered by outcome.
struct Gathered<U>(BTreeMap<U, BigUint>);

impl<U: Ord + Clone> Gathered<U> {
    fn add(&mut self, outcome: U, weight: BigUint, budget: &mut Budget) -> Result<()> {
        let outcomes = self.0.len() as u64;
        match self.0.entry(outcome) {
            alloc::collections::btree_map::Entry::Occupied(mut sum) => *sum.get_mut() += weight,
            alloc::collections::btree_map::Entry::Vacant(place) => {
                super::check_outcomes(outcomes + 1)?;
                pay_for_result(1, limbs(&weight) + size_of::<U>() as u64 / 4, budget)?;
                place.insert(weight);
            }
        }
        // A map that has outgrown the processor's caches is several times slower.
        budget.spend(if outcomes > 20_000 { 2 * VISIT_WORK } else { 0 })
    }

    fn finish(self, total: BigUint, budget: &mut Budget) -> Result<Pmf<U>> {
        pay_for_result(1, limbs(&total), budget)?;
        Ok(Pmf::from_sorted(self.0.into_iter().collect(), total))
    }
}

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
        budget.afford(self.entries.len() as u64 * VISIT_WORK)?;
        let mut gathered = Gathered(BTreeMap::new());
        // The least common multiple of the steps' denominators so far.
        let mut common = BigUint::ONE;
        for (outcome, weight) in &self.entries {
            let next = step(outcome, budget)?;
            let next: &Pmf<U> = next.borrow();
            let length = limbs(&common) + self.limbs();
            let (mut factor, rest) = common.div_rem(&next.total);
            if rest != BigUint::ZERO {
                budget.spend(product([next.limbs(), 400 + 6 * next.limbs()]))?;
                let growth = &next.total / gcd(&rest, &next.total);
                let outcomes = gathered.0.len() as u64;
                budget.spend(product([outcomes, 30 + (64 + 2 * length) * limbs(&growth)]))?;
                gathered.0.values_mut().for_each(|weight| *weight *= &growth);
                common *= growth;
                factor = &common / &next.total;
            }
            let each = VISIT_WORK + 2 * length * next.limbs();
            budget.spend(product([next.entries.len() as u64 + 1, each]))?;
            budget.spend(product([limbs(&factor), self.limbs()]))?;
            factor *= weight;
            for (result, weight) in &next.entries {
                gathered.add(result.clone(), weight * &factor, budget)?;
            }
        }
        gathered.finish(common * &self.total, budget)
    }

    /// The distribution of a function of this outcome and an independent one from `other`.
    /// For a sum, [`plus`](Pmf::plus) is much faster.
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
        let each = VISIT_WORK + 2 * self.limbs() * other.limbs();
        budget.spend(product([self.entries.len() as u64, other.entries.len() as u64, each]))?;
        let mut gathered = Gathered(BTreeMap::new());
        for (a, weight_a) in &self.entries {
            for (b, weight_b) in &other.entries {
                gathered.add(function(a, b)?, weight_a * weight_b, budget)?;
            }
        }
        gathered.finish(&self.total * &other.total, budget)
    }
}
