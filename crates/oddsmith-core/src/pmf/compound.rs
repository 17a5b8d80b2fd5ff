//! The sum of a random number of repeats.

use num_bigint::BigUint;

use super::dense::{Dense, Multiplier};
use super::sum::{Lattice, overflow};
use super::{MOST_OUTCOMES, Pmf, limbs_of_power, pay_for_result};
use crate::cost::product;
use crate::{Budget, Result};

impl Pmf {
    /// The distribution of the sum of a random number of independent repeats: (1d4)d6.
    ///
    /// # Errors
    /// As [`plus`](Self::plus).
    pub fn repeat_randomly(&self, counts: &Pmf<u32>) -> Result<Self> {
        self.repeat_randomly_within(counts, &mut Budget::default())
    }

    /// [`repeat_randomly`](Self::repeat_randomly) within a budget.
    ///
    /// # Errors
    /// As [`plus`](Self::plus).
    pub fn repeat_randomly_within(&self, counts: &Pmf<u32>, budget: &mut Budget) -> Result<Self> {
        let most = counts.max();
        if counts.entries.len() == 1 {
            return self.repeat_within(most, budget);
        }
        // The lattice must hold 0 as well, which is the sum of no repeats.
        let (low, high) = (self.min().min(0), self.max().max(0));
        let least = low.checked_mul(most.into()).ok_or_else(overflow)?;
        high.checked_mul(most.into()).ok_or_else(overflow)?;
        let step = num_integer::gcd(self.step(), self.min().unsigned_abs()).max(1);
        let degree = high.abs_diff(low) / step * u64::from(most);
        let few_counts = 8 * counts.entries.len() < most as usize;
        if few_counts || degree >= MOST_OUTCOMES as u64 || self.entries.len() == 1 {
            return counts
                .and_then_within(|&count, budget| self.repeat_within(count, budget), budget);
        }

        let width = limbs_of_power(&self.total, most.into()) + counts.limbs();
        let power = |value: i64| (value.abs_diff(low) / step) as usize;
        let terms =
            self.entries.iter().map(|(value, weight)| (power(*value), weight.clone().into()));
        let multiplier = Multiplier::new(&terms.collect::<alloc::vec::Vec<_>>());
        pay_for_result(degree + 1, 2 * width, budget)?;
        budget.spend(product([
            most.into(),
            multiplier.work(degree / 2 + 1, degree / 2 + 1, width),
        ]))?;
        // Horner's rule, from the greatest count down.
        let (mut sum, mut padding) = (Dense::zeros(1, counts.limbs() as usize), BigUint::ONE);
        let mut counts_left = counts.entries.iter().rev().peekable();
        for taken in 0..=most {
            if taken > 0 {
                padding *= &self.total;
                let width = (super::limbs(&padding) + counts.limbs()) as usize;
                sum = multiplier.times(&sum, width);
                sum.limbs.resize((power(high) * taken as usize + 1) * width, 0);
            }
            if let Some((_, weight)) = counts_left.next_if(|(count, _)| *count == most - taken) {
                sum.add(power(0) * taken as usize, &(weight * &padding));
            }
        }
        Lattice { least, step }.pmf(sum.weights(), padding * &counts.total)
    }
}
