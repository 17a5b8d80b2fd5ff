//! The sum of the highest or lowest few of many repeats.
//!
//! Fix the value t of the lowest kept repeat, and the number j of repeats above it. With w the
//! weight of t, u the weight below it and H(z) the weights above it, shifted down by t, that case
//! adds C(n,j) · z^(kt) · H(z)^j · Σ C(n−j,b) · u^b · w^(n−j−b), over b = 0..=n−k.

use alloc::vec::Vec;

use super::fair::FairDice;
use super::sum::{Lattice, overflow};
use super::{MOST_OUTCOMES, Pmf, fair_highest, pay_for_result, words_of_power};
use crate::internal::multiplier::{Multiplier, Term};
use crate::internal::{Whole, limbs, weights::Weights};
use crate::{Budget, Result, cost};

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
        if kept == 0 || kept >= count || self.len() == 1 {
            return self.repeat_within(kept.min(count), budget);
        }
        let least = self.min().checked_mul(kept.into()).ok_or_else(overflow)?;
        self.max().checked_mul(kept.into()).ok_or_else(overflow)?;
        let (step, faces) = (self.step(), self.len() as u64);
        let (lattice, degree) =
            (Lattice { least, step }, self.degree(step).saturating_mul(kept.into()));
        let (width, power_width) =
            (words_of_power(&self.total, count.into()), words_of_power(&self.total, kept.into()));
        let sizes = cost::Highest {
            faces,
            kept: kept.into(),
            degree,
            width,
            power_width,
            face_width: self.words(),
        };
        if let Some(sides) = self.fair_sides(step)
            && sizes.fair_is_cheapest()
        {
            return fair_highest::sum(FairDice { count, sides }, kept, lattice, budget);
        }
        pay_for_result((faces - 1) * u64::from(kept) + 1, width, budget)?;
        budget.spend(sizes.coefficients())?;
        if kept == 1 {
            return Ok(self.highest(count));
        }
        if degree > MOST_OUTCOMES as u64 {
            return self.sparse_sum_of_highest(count, kept, budget);
        }
        budget.spend(sizes.keeping_sums())?;

        let by_horner = sizes.by_horner(Multiplier::new(self.terms(step)).len() as u64);
        budget.spend(by_horner.min(sizes.by_powers()))?;
        let sum = Highest { faces: self.terms(step).collect(), total: &self.total, count, kept };
        let mut weights = Weights::zeros(degree as usize + 1, width as usize);
        if by_horner <= sizes.by_powers() {
            sum.by_horner(&mut weights);
        } else {
            budget.spend(sizes.keeping_powers())?;
            sum.by_powers(&mut weights);
        }
        lattice.pmf(weights, self.total.pow(count))
    }

    fn highest(&self, count: u32) -> Self {
        let total = self.total.pow(count);
        let mut weights = Weights::zeros(self.len(), total.words() as usize);
        let (mut so_far, mut all_below) = (Whole::ZERO, Whole::ZERO);
        for (place, weight) in self.weights.iter().enumerate() {
            so_far.add_product(weight, &[1]);
            let none_above = so_far.pow(count);
            limbs::add(weights.slot(place), (&none_above - &all_below).limbs());
            all_below = none_above;
        }
        Self::from_sorted(self.outcomes.clone(), weights, total)
    }

    /// The same sum for outcomes that lie too far apart for an array.
    fn sparse_sum_of_highest(&self, count: u32, kept: u32, budget: &mut Budget) -> Result<Self> {
        let (mut weights, mut below) = (Vec::new(), Whole::ZERO);
        for (&threshold, weight) in self.whole_weights() {
            let above = self.given(|&face| face > threshold);
            let weight_above = &self.total - &below - &weight;
            budget.spend(self.len() as u64 * cost::ORDERED_VISIT)?;
            let mut sum = Self::constant(0);
            let coefficients = coefficients_of_h(count, kept, &below, &weight).into_iter().rev();
            for (j, coefficient) in (0..).zip(coefficients) {
                let factor = coefficient * &weight_above.pow(j) / &sum.total;
                let shift = threshold * i64::from(kept - j);
                pay_for_result(sum.len() as u64, factor.words() + sum.words(), budget)?;
                weights.extend(sum.whole_weights().map(|(total, w)| (total + shift, w * &factor)));
                match &above {
                    Some(above) if j + 1 < kept => sum = sum.plus_within(above, budget)?,
                    _ => break,
                }
            }
            below += &weight;
        }
        Self::collect(weights.into_iter())
    }
}

struct Highest<'a> {
    faces: Vec<(usize, &'a [u64])>,
    total: &'a Whole,
    count: u32,
    kept: u32,
}

impl Highest<'_> {
    /// Horner's rule in H, for each face. It is best where H has few steps.
    fn by_horner(&self, sum: &mut Weights) {
        let mut below = Whole::ZERO;
        for (face, &(power, weight)) in self.faces.iter().enumerate() {
            let above =
                Multiplier::new(self.faces[face + 1..].iter().map(|&(p, w)| (p - power, w)));
            let weight = Whole::from_limbs(weight);
            let weight_above = self.total - &below - &weight;
            // The sum of the part's coefficients says how wide they must be.
            let (mut part, mut bound) = (Weights::default(), Whole::ZERO);
            for coefficient in coefficients_of_h(self.count, self.kept, &below, &weight) {
                bound = bound * &weight_above + &coefficient;
                let width = bound.words() as usize;
                part = match part.len() {
                    0 => Weights::zeros(1, width),
                    _ => above.times(&part, width),
                };
                limbs::add_multiple(part.slot(0), coefficient.limbs(), 1);
            }
            sum.add_scaled(power * self.kept as usize, (&part, 0..part.len()), &[1]);
            below += &weight;
        }
    }

    /// Goes down the faces with every power of H at hand, and brings each new face into them by
    /// the binomial theorem. It is best where few are kept of a die with uneven weights.
    fn by_powers(&self, sum: &mut Weights) {
        let (kept, top) = (self.kept as usize, self.faces[self.faces.len() - 1].0);
        let zeros = |j| Weights::zeros(j * top + 1, words_of_power(self.total, j as u64) as usize);
        // Their powers count down from the highest face, so only a leading part is in use.
        let mut powers: Vec<Weights> = (0..kept).map(zeros).collect();
        powers[0].limbs[0] = 1;
        let mut below = self.total.clone();
        for &(face, weight) in self.faces.iter().rev() {
            let (weight, depth) = (Whole::from_limbs(weight), top - face);
            below -= &weight;
            let coefficients = coefficients_of_h(self.count, self.kept, &below, &weight);
            for (j, coefficient) in (0..kept).rev().zip(coefficients) {
                let coefficient = Term::new(0, coefficient);
                for (power, limbs) in powers[j].iter().take(j * depth + 1).enumerate() {
                    sum.add_term(kept * top - power - (kept - j) * depth, limbs, &coefficient);
                }
                let ((lower, power), mut ways) = (powers.split_at_mut(j), Whole::ONE);
                for (i, lower) in (1..).zip(lower.iter().rev()) {
                    ways = ways * &weight * (j + 1 - i) as u64 / i as u64;
                    power[0].add_scaled(i * depth, (lower, 0..(j - i) * depth + 1), ways.limbs());
                }
            }
        }
    }
}

/// The coefficient of H^j, for j from `kept` − 1 down to 0.
///
/// With r = n − k and m = n − j, the inner sum S obeys S(m+1) = (u+w)·S(m) − C(m,r)·u^(r+1)·w^(m−r).
fn coefficients_of_h(count: u32, kept: u32, u: &Whole, w: &Whole) -> Vec<Whole> {
    let (dropped, at_most) = (count - kept, u + w);
    let (mut sum, mut excess) = (at_most.pow(dropped), u.pow(dropped + 1));
    let mut sums = Vec::with_capacity(kept as usize);
    for m in dropped..count {
        sum = sum * &at_most - &excess;
        excess = excess * w * u64::from(m + 1) / u64::from(m + 1 - dropped);
        sums.push(sum.clone());
    }
    let mut ways = Whole::ONE;
    for (j, sum) in (0..).zip(sums.iter_mut().rev()) {
        *sum *= &ways;
        ways = ways * (u64::from(count) - j) / (j + 1);
    }
    sums
}
