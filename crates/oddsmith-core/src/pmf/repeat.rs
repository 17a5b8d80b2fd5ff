//! The sum of many independent repeats of one outcome.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;

use num_bigint::{BigInt, BigUint, Sign};

use super::dense::{Sparse, steps};
use super::sum::{Lattice, fits_densely, multiplication_work, overflow};
use super::{MOST_OUTCOMES, Pmf, check_outcomes, limbs_of_power, pay_for_result};
use crate::budget::product;
use crate::{Budget, Result};

impl Pmf {
    /// The distribution of the sum of `count` independent repeats: `d6.repeat(3)` is 3d6.
    ///
    /// # Errors
    /// As [`plus`](Self::plus).
    pub fn repeat(&self, count: u32) -> Result<Self> {
        self.repeat_within(count, &mut Budget::default())
    }

    /// [`repeat`](Self::repeat) within a budget.
    ///
    /// # Errors
    /// As [`plus`](Self::plus).
    pub fn repeat_within(&self, count: u32, budget: &mut Budget) -> Result<Self> {
        let least = self.min().checked_mul(count.into()).ok_or_else(overflow)?;
        self.max().checked_mul(count.into()).ok_or_else(overflow)?;
        if count == 0 || self.entries.len() == 1 {
            return Ok(Self::constant(least));
        }
        if count == 1 {
            return self.try_map_within(|&outcome| Ok(outcome), budget);
        }
        let (step, repeats) = (self.step(), u64::from(count));
        let (degree, width) = (self.degree(step) * repeats, limbs_of_power(&self.total, repeats));
        let fewest_outcomes = (self.entries.len() as u64 - 1) * repeats + 1;
        check_outcomes(fewest_outcomes)?;
        pay_for_result(fewest_outcomes, width, &mut budget.clone())?;

        if fits_densely(degree) {
            let recurrence = Recurrence::new(self.polynomial(step), count);
            let per_term = 90 + 3 * (width + 2) * (self.limbs() + 1);
            let work = product([degree + 1, recurrence.lags.len() as u64 + 2, per_term]);
            let half = product([degree / 2 + 1, width]);
            let squaring = multiplication_work(half, half).min(product([half, half]) / 3);
            if work <= squaring.saturating_mul(2) && degree / fewest_outcomes < 64 {
                pay_for_result((degree + 1).min(MOST_OUTCOMES as u64), width, budget)?;
                budget.afford(product([degree, width + 4, 64]))?;
                budget.spend(work)?;
                let weights = recurrence.solve(degree as usize, self.is_symmetric());
                let weights = weights.into_iter().enumerate().filter(|(_, w)| *w != BigUint::ZERO);
                return Lattice { least, step }.pmf(weights, self.total.pow(count));
            }
        }
        let half = self.repeat_within(count / 2, budget)?;
        let even = half.plus_within(&half, budget)?;
        if count.is_multiple_of(2) { Ok(even) } else { even.plus_within(self, budget) }
    }

    fn is_symmetric(&self) -> bool {
        let (least, most) = (self.min(), self.max());
        let mut mirrored = self.entries.iter().zip(self.entries.iter().rev());
        mirrored.all(|(a, b)| a.0.abs_diff(least) == b.0.abs_diff(most) && a.1 == b.1)
    }
}

/// The coefficients of q = pⁿ, each from a few before it.
///
/// Differentiating gives a·q′ = b·q with a = p and b = n·p′. Multiplying both by (1 − z)² leaves
/// only three lags for a fair die, however many sides it has. Then
/// k·a₀·qₖ = Σ (bᵢ₋₁ + i·aᵢ − k·aᵢ)·qₖ₋ᵢ over the lags i ≥ 1.
struct Recurrence {
    first: BigUint,
    count: u32,
    /// Each lag i, with bᵢ₋₁ + i·aᵢ and aᵢ.
    lags: Vec<(usize, (BigInt, BigInt))>,
}

impl Recurrence {
    fn new(p: Sparse, count: u32) -> Self {
        let first = p[0].1.magnitude().clone();
        let shifted_b: Sparse = p.iter().map(|(i, weight)| (*i, weight * *i * count)).collect();
        let lags = |a: &Sparse, shifted_b: &Sparse| {
            let mut lags = BTreeMap::<usize, (BigInt, BigInt)>::new();
            for (i, a) in &a[1..] {
                lags.insert(*i, (a * *i, a.clone()));
            }
            for (i, b) in shifted_b.iter().filter(|(i, _)| *i > 0) {
                lags.entry(*i).or_default().0 += b;
            }
            lags.into_iter().collect::<Vec<_>>()
        };
        let stepped = lags(&steps(&steps(&p)), &steps(&steps(&shifted_b)));
        let lags = if stepped.len() < p.len() { stepped } else { lags(&p, &shifted_b) };
        Self { first, count, lags }
    }

    fn solve(&self, degree: usize, symmetric: bool) -> Vec<BigUint> {
        let mut q = Vec::with_capacity(degree + 1);
        q.push(self.first.pow(self.count));
        for k in 1..=degree {
            if symmetric && 2 * k > degree {
                q.push(q[degree - k].clone());
                continue;
            }
            let (mut gains, mut losses) = (BigUint::ZERO, BigUint::ZERO);
            for (lag, (fixed, per_k)) in self.lags.iter().take_while(|(lag, _)| *lag <= k) {
                let factor = fixed - per_k * k;
                let sum = if factor.sign() == Sign::Minus { &mut losses } else { &mut gains };
                *sum += &q[k - lag] * factor.magnitude();
            }
            q.push((gains - losses) / (&self.first * k));
        }
        q
    }
}
