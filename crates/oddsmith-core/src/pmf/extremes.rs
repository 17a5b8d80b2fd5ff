//! The sum of the highest or lowest few of many repeats.
//!
//! Fix the value t of the lowest kept repeat, and the number j of repeats above it. With w the
//! weight of t, u the weight below it and H(z) the weights above it, shifted down by t, that case
//! adds C(n,j) · z^(kt) · H(z)^j · Σ C(n−j,b) · u^b · w^(n−j−b), over b = 0..=n−k.

use alloc::vec::Vec;

use num_bigint::{BigInt, BigUint};

use super::dense::{Dense, Multiplier, Term};
use super::sum::{Lattice, fits_densely, multiplication_work, overflow};
use super::{MOST_OUTCOMES, Pmf, limbs_of_power, pay_for_result};
use crate::budget::product;
use crate::{Budget, Result};

impl Pmf {
    /// The distribution of the sum of the `kept` highest of `count` independent repeats:
    /// `d6.sum_of_highest(4, 3)` is 4d6, drop the lowest. `kept` may be 0, or more than `count`.
    ///
    /// For the lowest, negate the outcomes before and after.
    ///
    /// # Errors
    /// As [`plus`](Self::plus).
    pub fn sum_of_highest(&self, count: u32, kept: u32) -> Result<Self> {
        self.sum_of_highest_within(count, kept, &mut Budget::default())
    }

    /// [`sum_of_highest`](Self::sum_of_highest) within a budget.
    ///
    /// # Errors
    /// As [`plus`](Self::plus).
    pub fn sum_of_highest_within(
        &self,
        count: u32,
        kept: u32,
        budget: &mut Budget,
    ) -> Result<Self> {
        if kept == 0 || kept >= count || self.entries.len() == 1 {
            return self.repeat_within(kept.min(count), budget);
        }
        let least = self.min().checked_mul(kept.into()).ok_or_else(overflow)?;
        self.max().checked_mul(kept.into()).ok_or_else(overflow)?;
        let (step, faces, k) = (self.step(), self.entries.len() as u64, u64::from(kept));
        let (degree, width) = (self.degree(step) * k, limbs_of_power(&self.total, count.into()));
        pay_for_result((faces - 1) * k + 1, width, budget)?;
        let coefficients = product([k, 8, 60 + width * self.limbs()]);
        budget.spend(product([
            faces,
            coefficients.saturating_add(3 * multiplication_work(width, width)),
        ]))?;
        if kept == 1 {
            return Ok(self.highest(count));
        }
        if !fits_densely(degree) || degree > MOST_OUTCOMES as u64 {
            return self.sparse_sum_of_highest(count, kept, budget);
        }
        budget.spend_on_bytes(product([degree + 1, width, 8, 3]))?;
        budget.spend(product([faces, faces, 40]))?;

        let terms = self.polynomial(step);
        let above = |face: usize| {
            let shifted = terms[face + 1..].iter().map(|(p, w)| (p - terms[face].0, w.clone()));
            Multiplier::new(&shifted.collect::<Vec<_>>())
        };
        for face in 0..terms.len() {
            let above = above(face);
            let span = above.degree as u64 * k / 2 + 1;
            budget.spend(product([k, above.work(span, span, width)]))?;
        }
        let (width, one) = (width as usize, Term { power: 0, negative: false, limbs: [1].into() });
        let (mut sum, mut below) = (Dense::zeros(degree as usize + 1, width), BigUint::ZERO);
        for (face, (power, weight)) in terms.iter().enumerate() {
            // Horner's rule in H.
            let (above, mut part) = (above(face), Dense::zeros(0, width));
            for coefficient in coefficients_of_h(count, kept, &below, weight.magnitude()) {
                part = match part.len() {
                    0 => Dense::zeros(1, width),
                    len => above.times(part.terms(), len, width),
                };
                part.add(0, &coefficient);
            }
            part.terms()
                .for_each(|(p, limbs)| sum.add_product(p + power * kept as usize, limbs, &one));
            below += weight.magnitude();
        }
        Lattice { least, step }.pmf(sum.weights(), self.total.pow(count))
    }

    fn highest(&self, count: u32) -> Self {
        let (mut so_far, mut all_below) = (BigUint::ZERO, BigUint::ZERO);
        let entries = self.entries.iter().map(|(outcome, weight)| {
            so_far += weight;
            let none_above = so_far.pow(count);
            (*outcome, &none_above - core::mem::replace(&mut all_below, none_above.clone()))
        });
        Self::from_sorted(entries.collect(), self.total.pow(count))
    }

    /// The same sum for outcomes that lie too far apart for an array.
    fn sparse_sum_of_highest(&self, count: u32, kept: u32, budget: &mut Budget) -> Result<Self> {
        let (mut weights, mut below) = (Vec::new(), BigUint::ZERO);
        for (face, (threshold, weight)) in self.entries.iter().enumerate() {
            let above = Self::collect(self.entries[face + 1..].iter().cloned()).ok();
            let weight_above = &self.total - &below - weight;
            budget.spend(product([self.entries.len() as u64, 100]))?;
            let mut sum = Self::constant(0);
            let coefficients = coefficients_of_h(count, kept, &below, weight).into_iter().rev();
            for (j, coefficient) in (0..).zip(coefficients) {
                let factor = coefficient * weight_above.pow(j) / &sum.total;
                let shift = threshold * i64::from(kept - j);
                pay_for_result(
                    sum.entries.len() as u64,
                    super::limbs(&factor) + sum.limbs(),
                    budget,
                )?;
                weights.extend(sum.entries.iter().map(|(total, w)| (total + shift, w * &factor)));
                match &above {
                    Some(above) if j + 1 < kept => sum = sum.plus_within(above, budget)?,
                    _ => break,
                }
            }
            below += weight;
        }
        Self::collect(weights.into_iter())
    }
}

/// The coefficient of H^j, for j from `kept` − 1 down to 0.
///
/// With r = n − k and m = n − j, the inner sum S obeys S(m+1) = (u+w)·S(m) − C(m,r)·u^(r+1)·w^(m−r).
fn coefficients_of_h(count: u32, kept: u32, u: &BigUint, w: &BigUint) -> Vec<BigUint> {
    let (dropped, at_most) = (count - kept, u + w);
    let (mut sum, mut excess) = (BigInt::from(at_most.pow(dropped)), u.pow(dropped + 1));
    let mut sums = Vec::with_capacity(kept as usize);
    for m in dropped..count {
        sum = sum * BigInt::from(at_most.clone()) - BigInt::from(excess.clone());
        excess = excess * w * (m + 1) / (m + 1 - dropped);
        sums.push(sum.magnitude().clone());
    }
    let mut ways = BigUint::ONE;
    for (j, sum) in (0..).zip(sums.iter_mut().rev()) {
        *sum *= &ways;
        ways = ways * (count - j) / (j + 1);
    }
    sums
}
