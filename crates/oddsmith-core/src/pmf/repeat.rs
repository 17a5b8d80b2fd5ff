//! The sum of many independent repeats of one outcome.

use alloc::collections::BTreeMap;
use alloc::{vec, vec::Vec};

use num_bigint::{BigInt, BigUint, Sign};

use super::dense::{Dense, Sparse, add_multiple, steps, subtract_multiple};
use super::sum::{Lattice, fits_densely, multiplication_work, overflow};
use super::{MOST_OUTCOMES, Pmf, check_outcomes, limbs_of_power, pay_for_result};
use crate::cost::product;
use crate::fraction::gcd::{from_limbs, trimmed};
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
                let weights =
                    recurrence.solve(degree as usize, self.is_symmetric(), width as usize);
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

    fn solve(&self, degree: usize, symmetric: bool, width: usize) -> Vec<BigUint> {
        let solved = if symmetric { degree / 2 } else { degree };
        let mut q = self.solve_in_words(solved, width).unwrap_or_else(|| self.solve_big(solved));
        q.reserve(degree - solved);
        for k in solved + 1..=degree {
            q.push(q[degree - k].clone());
        }
        q
    }

    /// The common case, where every factor fits a word, without allocating for each term.
    fn solve_in_words(&self, degree: usize, width: usize) -> Option<Vec<BigUint>> {
        let word = |number: &BigInt| i32::try_from(number).ok().map(i64::from);
        let lags =
            self.lags.iter().map(|(lag, (fixed, per_k))| Some((*lag, word(fixed)?, word(per_k)?)));
        let (lags, first) = (lags.collect::<Option<Vec<_>>>()?, u32::try_from(&self.first).ok()?);
        let (mut q, mut sum) = (Dense::zeros(degree + 1, width), vec![0; width + 1]);
        q.add(0, &self.first.pow(self.count));
        for k in 1..=degree {
            sum.fill(0);
            for &(lag, fixed, per_k) in lags.iter().take_while(|(lag, ..)| *lag <= k) {
                match fixed - per_k * k as i64 {
                    factor @ 0.. => add_multiple(&mut sum, trimmed(q.slot(k - lag)), factor as u64),
                    factor => {
                        subtract_multiple(&mut sum, trimmed(q.slot(k - lag)), factor.unsigned_abs())
                    }
                }
            }
            let (divisor, mut rest, used) = (u128::from(first) * k as u128, 0, trimmed(&sum).len());
            for limb in sum[..used].iter_mut().rev() {
                let wide = rest << 64 | u128::from(*limb);
                *limb = (wide / divisor) as u64;
                rest = wide - u128::from(*limb) * divisor;
            }
            q.slot(k).copy_from_slice(&sum[..width]);
        }
        Some(q.limbs.chunks_exact(width).map(from_limbs).collect())
    }

    fn solve_big(&self, degree: usize) -> Vec<BigUint> {
        let mut q = vec![self.first.pow(self.count)];
        for k in 1..=degree {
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
