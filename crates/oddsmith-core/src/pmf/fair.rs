//! Sums of fair dice, of any mix of sizes. Faces count from 0 here.
//!
//! A die of s sides is (1 − zˢ)/(1 − z), and the sum is the product q of all the dice. With N dice,
//! nᵢ of them of sᵢ sides, differentiating gives each weight from those before it:
//!
//! k·q(k) = N·(q(k−1) + q(k−2) + …) − Σ nᵢ·sᵢ·(q(k−sᵢ) + q(k−2sᵢ) + …)
//!
//! For a d2 and a d3, q(0) = 1, q(1) = 2·1, and 2·q(2) = 2·(2 + 1) − 2·1, so q(2) = 2. The sums in
//! brackets are kept as running totals, and the upper half of q mirrors the lower.

use alloc::{vec, vec::Vec};

use super::sum::{Lattice, overflow};
use super::{Pmf, check_outcomes, pay_for_result};
use crate::internal::limbs::{self, OddDivisor, with_width};
use crate::internal::product::accumulate;
use crate::internal::{Whole, weights::Weights};
use crate::{Budget, Result, cost};

/// So many fair dice of one size.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct FairDice {
    /// How many.
    pub count: u32,
    /// At least 1.
    pub sides: u32,
}

#[allow(clippy::missing_errors_doc, reason = "they fail only for want of budget")]
impl FairDice {
    /// The distribution of the sum of them all, given its least value.
    pub fn sum(dice: &[Self], least: i64, budget: &mut Budget) -> Result<Pmf> {
        sum(dice, Lattice { least, step: 1 }, budget)
    }

    /// The distribution of the sum of the `kept` highest, given its least value.
    pub fn sum_of_highest(self, kept: u32, least: i64, budget: &mut Budget) -> Result<Pmf> {
        let lattice = Lattice { least, step: 1 };
        if kept >= self.count || kept == 0 || self.sides == 1 {
            return sum(&[Self { count: kept.min(self.count), ..self }], lattice, budget);
        }
        let (faces, width) = (u64::from(self.sides), self.words());
        let degree = (faces - 1) * u64::from(kept);
        let sizes = cost::Highest {
            faces,
            kept: kept.into(),
            degree,
            width,
            power_width: width,
            face_width: 1,
        };
        if sizes.fair_is_cheapest() {
            return super::fair_highest::sum(self, kept, lattice, budget);
        }
        let die = Pmf::uniform(0..=i64::from(self.sides - 1))?;
        let mut sum = die.sum_of_highest_within(self.count, kept, budget)?;
        if sum.try_shift(least) { Ok(sum) } else { Err(overflow()) }
    }

    /// An upper bound on the words of the denominator.
    pub(super) fn words(self) -> u64 {
        super::words_of_power(&self.sides.into(), self.count.into())
    }

    fn degree(self) -> u64 {
        u64::from(self.count) * u64::from(self.sides - 1)
    }
}

pub(super) fn sum(dice: &[FairDice], lattice: Lattice, budget: &mut Budget) -> Result<Pmf> {
    let degree = dice.iter().fold(0u64, |sum, dice| sum.saturating_add(dice.degree()));
    check_outcomes(degree.saturating_add(1))?;
    degree
        .checked_mul(lattice.step)
        .and_then(|span| lattice.least.checked_add_unsigned(span))
        .ok_or_else(overflow)?;
    let (len, half) = (degree as usize + 1, degree as usize / 2 + 1);
    let dice = dice.iter().copied().filter(|dice| dice.degree() > 0);

    let in_a_word = dice.clone().try_fold(1u64, |total, dice| {
        total.checked_mul(u64::from(dice.sides).checked_pow(dice.count)?)
    });
    let (mut weights, total) = if let Some(total) = in_a_word {
        pay_for_result(degree + 1, 1, budget)?;
        let mut weights = Weights::zeros(len, 1);
        die_by_die(dice, &mut weights.limbs[..half]);
        (weights, total.into())
    } else {
        let words = dice.clone().map(|dice| dice.words() - 1).sum::<u64>() + 1;
        pay_for_result(degree + 1, words, &mut budget.clone())?;
        let mut total = Whole::ONE;
        for dice in dice.clone() {
            total = total.times(&Whole::from(dice.sides).pow(dice.count), budget)?;
        }
        pay_for_result(degree + 1, total.words(), budget)?;
        budget.spend(cost::fair_sum(half as u64, dice.clone().count() as u64, total.words()))?;
        let mut weights = Weights::zeros(len, total.words() as usize);
        with_width!(weights.width, |width| by_recurrence(
            dice,
            &mut weights.limbs[..half * width],
            width
        ));
        (weights, total)
    };
    weights.mirror(half);
    Ok(lattice.gapless_pmf(weights, total))
}

/// Multiplies by 1 − zˢ and divides by 1 − z for each die. A word holds at most 64 dice.
fn die_by_die(dice: impl Iterator<Item = FairDice>, q: &mut [u64]) {
    q[0] = 1;
    let mut len = 1;
    for FairDice { count, sides } in dice {
        let sides = sides as usize;
        for _ in 0..count {
            len = q.len().min(len + sides - 1);
            let q = &mut q[..len];
            for k in (sides..len).rev() {
                q[k] = q[k].wrapping_sub(q[k - sides]);
            }
            accumulate(q, 1);
        }
    }
}

/// The running totals of one size of die: one for each remainder of k by the sides.
struct Strides {
    factor: u64,
    totals: Vec<u64>,
    /// Where the total for the present k starts.
    at: usize,
}

#[inline(always)]
fn by_recurrence(dice: impl Iterator<Item = FairDice> + Clone, q: &mut [u64], width: usize) {
    let all_dice: u64 = dice.clone().map(|dice| u64::from(dice.count)).sum();
    let strides = |FairDice { count, sides }| Strides {
        factor: u64::from(count) * u64::from(sides),
        totals: vec![0; sides as usize * width],
        at: 0,
    };
    let mut sizes: Vec<_> = dice.map(strides).collect();
    // k·q(k) takes one limb more than a weight.
    let mut scratch = vec![0; 2 * width + 1];
    let (so_far, next) = scratch.split_at_mut(width);
    next[0] = 1;
    for (k, weight) in (1u64..).zip(q.chunks_exact_mut(width)) {
        weight.copy_from_slice(&next[..width]);
        limbs::add(so_far, weight);
        next[width] = limbs::set_multiple(&mut next[..width], so_far, all_dice);
        for size in &mut sizes {
            limbs::add(&mut size.totals[size.at..][..width], weight);
            size.at = if size.at + width == size.totals.len() { 0 } else { size.at + width };
            limbs::subtract_multiple(next, &size.totals[size.at..][..width], size.factor);
        }
        OddDivisor::new(k >> k.trailing_zeros()).divide(next);
        limbs::shift_right(next, k.trailing_zeros().into());
    }
}
