//! The sum of a random number of repeats.

use super::sum::{Lattice, overflow};
use super::{MOST_OUTCOMES, Pmf, pay_for_result, words_of_power};
use crate::internal::{Whole, limbs, multiplier::Multiplier, weights::Weights};
use crate::{Budget, Result, cost};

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
        if counts.len() == 1 {
            return self.repeat_within(most, budget);
        }
        // The lattice must hold 0 as well, which is the sum of no repeats.
        let (low, high) = (self.min().min(0), self.max().max(0));
        let least = low.checked_mul(most.into()).ok_or_else(overflow)?;
        high.checked_mul(most.into()).ok_or_else(overflow)?;
        let step = num_integer::gcd(self.step(), self.min().unsigned_abs()).max(1);
        let degree = high.abs_diff(low) / step * u64::from(most);
        let few_counts = cost::STEPS_PER_REPEAT * counts.len() < most as usize;
        if few_counts || degree >= MOST_OUTCOMES as u64 || self.len() == 1 {
            return counts
                .and_then_within(|&count, budget| self.repeat_within(count, budget), budget);
        }

        let width = words_of_power(&self.total, most.into()) + counts.words();
        let power = |value: i64| (value.abs_diff(low) / step) as usize;
        let multiplier =
            Multiplier::new(self.entries().map(|(&value, weight)| (power(value), weight)));
        pay_for_result(degree + 1, 2 * width, budget)?;
        let each = multiplier.work(degree / 2 + 1, degree / 2 + 1, width);
        budget.spend(cost::product([most.into(), each]))?;
        // Horner's rule, from the greatest count down.
        let (mut sum, mut total) = (Weights::zeros(1, counts.weights.width), counts.total.clone());
        let (mut counts_left, mut padding) = (counts.entries().rev().peekable(), Whole::ONE);
        for taken in 0..=most {
            if taken > 0 {
                padding *= &self.total;
                total *= &self.total;
                sum = multiplier.times(&sum, total.words() as usize);
                sum.resize(power(high) * taken as usize + 1);
            }
            if let Some((_, weight)) = counts_left.next_if(|&(&count, _)| count == most - taken) {
                limbs::add_product(sum.slot(power(0) * taken as usize), weight, padding.limbs());
            }
        }
        Lattice { least, step }.pmf(sum, total)
    }
}
