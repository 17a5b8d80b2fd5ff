//! The sum of the highest or lowest few of many repeats.
//!
//! Fix the value t of the lowest kept repeat, and the number j of repeats above it. With w the
//! weight of t, u the weight below it and H(z) the weights above it, shifted down by t, that case
//! adds C(n,j) · z^(kt) · H(z)^j · Σ C(n−j,b) · u^b · w^(n−j−b), over b = 0..=n−k.

use alloc::vec::Vec;

use num_bigint::BigUint;

use super::dense::{Dense, Multiplier, Sparse, Term, steps};
use super::sum::{Lattice, fits_densely, multiplication_work, overflow};
use super::{MOST_OUTCOMES, Pmf, limbs, limbs_of_power, pay_for_result};
use crate::cost::product;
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

        let sum = Highest { faces: self.polynomial(step), count, kept };
        // Both ways take a pass over a polynomial for each face and each of so many terms.
        let terms = faces.min(steps(&sum.faces).len() as u64) / 2 + 2;
        let by_horner = product([k, terms, 8 + width * self.limbs()]);
        let power_width = limbs_of_power(&self.total, k);
        let by_powers = product([k, k, 8 + power_width * power_width / 4]) / 3
            + product([k, 8 + width * power_width / 2]);
        budget.spend(product([faces, degree / 4 + 1, by_horner.min(by_powers)]))?;
        let mut weights = Dense::zeros(degree as usize + 1, width as usize);
        if by_horner <= by_powers {
            budget.spend(product([faces, faces, 60]))?;
            sum.by_horner(&mut weights);
        } else {
            budget.spend_on_bytes(product([k, degree, power_width, 4]))?;
            sum.by_powers(&self.total, &mut weights);
        }
        Lattice { least, step }.pmf(weights.weights(), self.total.pow(count))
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
                pay_for_result(sum.entries.len() as u64, limbs(&factor) + sum.limbs(), budget)?;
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

struct Highest {
    faces: Sparse,
    count: u32,
    kept: u32,
}

impl Highest {
    /// Horner's rule in H, for each face. It is best where H has few steps, as a fair die's has.
    fn by_horner(&self, sum: &mut Dense) {
        let mut below = BigUint::ZERO;
        let mut weight_above: BigUint =
            self.faces.iter().map(|(_, weight)| weight.magnitude()).sum();
        for (face, (power, weight)) in self.faces.iter().enumerate() {
            let above = self.faces[face + 1..].iter().map(|(p, w)| (p - power, w.clone()));
            let above = Multiplier::new(&above.collect::<Vec<_>>());
            weight_above -= weight.magnitude();
            // The sum of the part's coefficients says how wide they must be.
            let (mut part, mut bound) = (None, BigUint::ZERO);
            for coefficient in coefficients_of_h(self.count, self.kept, &below, weight.magnitude())
            {
                bound = bound * &weight_above + &coefficient;
                let width = limbs(&bound) as usize;
                let next =
                    part.map_or_else(|| Dense::zeros(1, width), |part| above.times(&part, width));
                part = Some(next);
                part.iter_mut().for_each(|part| part.add(0, &coefficient));
            }
            let shift = Term::new(power * self.kept as usize, &BigUint::ONE);
            for (power, limbs) in part.iter().flat_map(Dense::terms) {
                sum.add_product(power, limbs, &shift);
            }
            below += weight.magnitude();
        }
    }

    /// Goes down the faces with every power of H at hand, and brings each new face into them by
    /// the binomial theorem. It is best where few are kept of a die with uneven weights.
    fn by_powers(&self, total: &BigUint, sum: &mut Dense) {
        let (kept, top) = (self.kept as usize, self.faces[self.faces.len() - 1].0);
        let zeros = |j| Dense::zeros(j * top + 1, limbs_of_power(total, j as u64) as usize);
        // Their powers count down from the highest face, so only a leading part is in use.
        let mut powers: Vec<Dense> = (0..kept).map(zeros).collect();
        powers[0].limbs[0] = 1;
        let mut below = total.clone();
        for (face, weight) in self.faces.iter().rev() {
            let (weight, depth) = (weight.magnitude(), top - face);
            below -= weight;
            let coefficients = coefficients_of_h(self.count, self.kept, &below, weight);
            for (j, coefficient) in (0..kept).rev().zip(coefficients) {
                let coefficient = Term::new(0, &coefficient);
                for (power, limbs) in powers[j].terms_up_to(j * depth) {
                    sum.add_product(kept * top - power - (kept - j) * depth, limbs, &coefficient);
                }
                let ((lower, power), mut ways) = (powers.split_at_mut(j), BigUint::ONE);
                for (i, lower) in (1..).zip(lower.iter().rev()) {
                    ways = ways * weight * (j + 1 - i) / i;
                    let term = Term::new(i * depth, &ways);
                    lower
                        .terms_up_to((j - i) * depth)
                        .for_each(|(p, limbs)| power[0].add_product(p, limbs, &term));
                }
            }
        }
    }
}

/// The coefficient of H^j, for j from `kept` − 1 down to 0.
///
/// With r = n − k and m = n − j, the inner sum S obeys S(m+1) = (u+w)·S(m) − C(m,r)·u^(r+1)·w^(m−r).
fn coefficients_of_h(count: u32, kept: u32, u: &BigUint, w: &BigUint) -> Vec<BigUint> {
    let (dropped, at_most) = (count - kept, u + w);
    let (mut sum, mut excess) = (at_most.pow(dropped), u.pow(dropped + 1));
    let mut sums = Vec::with_capacity(kept as usize);
    for m in dropped..count {
        sum = sum * &at_most - &excess;
        excess = excess * w * (m + 1) / (m + 1 - dropped);
        sums.push(sum.clone());
    }
    let mut ways = BigUint::ONE;
    for (j, sum) in (0..).zip(sums.iter_mut().rev()) {
        *sum *= &ways;
        ways = ways * (count - j) / (j + 1);
    }
    sums
}
