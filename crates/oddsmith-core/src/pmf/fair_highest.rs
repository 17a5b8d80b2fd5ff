//! The sum of the highest few of many fair dice. Faces count from 0 here.
//!
//! This is the sum of [`extremes`](super::extremes) with all weights 1. The m faces above t are
//! then H = z·(1 − zᵐ)/(1 − z), so Hʲ is only j + 1 terms over (1 − z)ʲ. The terms of every face go
//! into one list, from the greatest j down, with one running sum after each j.
//!
//! For the higher 2 of 3d2, j = 1 adds 3·z·(1 − z), whose running sum is 3z. Then j = 0 adds 1 for
//! t = 0 and 4z² for t = 1. So the weights are 1, 3 and 4.

use alloc::vec;

use super::fair::FairDice;
use super::sum::{Lattice, overflow};
use super::{Pmf, pay_for_result};
use crate::internal::limbs::{self, trimmed, with_width};
use crate::internal::product::accumulate;
use crate::internal::{Whole, weights::Weights};
use crate::{Budget, Result, cost};

/// Some of the dice are kept, and some are not.
pub(super) fn sum(dice: FairDice, kept: u32, lattice: Lattice, budget: &mut Budget) -> Result<Pmf> {
    let degree = u64::from(dice.sides - 1) * u64::from(kept);
    pay_for_result(degree + 1, dice.words(), budget)?;
    degree
        .checked_mul(lattice.step)
        .and_then(|span| lattice.least.checked_add_unsigned(span))
        .ok_or_else(overflow)?;
    budget.spend(cost::fair_highest(dice.sides.into(), kept.into(), dice.words()))?;
    let total = Whole::from(dice.sides).pow(dice.count);
    let mut weights = Weights::zeros(degree as usize + 1, total.words() as usize);
    with_width!(weights.width, |width| add_terms(dice, kept, &mut weights.limbs, width));
    Ok(lattice.gapless_pmf(weights, total))
}

/// All arithmetic wraps at the width, which the final weights fit.
#[inline(always)]
fn add_terms(FairDice { count, sides }: FairDice, kept: u32, sum: &mut [u64], width: usize) {
    let (dropped, sides, kept) = (count - kept, sides as usize, kept as usize);
    let mut scratch = vec![0; (2 * sides + kept + 1) * width];
    let (faces, rest) = scratch.split_at_mut(2 * sides * width);
    let (coefficient, binomials) = rest.split_at_mut(width);

    // For each face t, the inner sum S, which starts at (t + 1)^dropped, and t^(dropped + 1).
    let mut power = Whole::ZERO;
    for (t, face) in (0u64..).zip(faces.chunks_exact_mut(2 * width)) {
        let (inner, excess) = face.split_at_mut(width);
        limbs::add_multiple(excess, power.limbs(), t);
        power = Whole::from(t + 1).pow(dropped);
        limbs::add_multiple(inner, power.limbs(), 1);
    }
    // Row j of Pascal's triangle, C(count, j), and C(count − j − 1, dropped).
    let (mut choices, mut too_many) = (Whole::ONE, Whole::ONE);
    binomials[0] = 1;
    for j in 1..kept {
        choices = choices * (u64::from(count) + 1 - j as u64) / j as u64;
        for i in (1..=j).rev() {
            let (lower, upper) = binomials.split_at_mut(i * width);
            limbs::add(&mut upper[..width], &lower[(i - 1) * width..][..width]);
        }
    }

    for j in (0..kept).rev() {
        for (t, face) in faces.chunks_exact_mut(2 * width).enumerate() {
            let (inner, excess) = face.split_at_mut(width);
            limbs::multiply(inner, t as u64 + 1);
            limbs::subtract_product(inner, excess, too_many.limbs());
            coefficient.fill(0);
            limbs::add_product(coefficient, inner, choices.limbs());
            let (mut place, above) = ((kept * t + j) * width, (sides - 1 - t) * width);
            for (i, ways) in binomials.chunks_exact(width).take(j + 1).enumerate() {
                let Some(slot) = sum.get_mut(place..place + width) else { break };
                let ways = if width == 1 { ways } else { trimmed(ways) };
                if i % 2 == 0 {
                    limbs::add_product(slot, coefficient, ways);
                } else {
                    limbs::subtract_product(slot, coefficient, ways);
                }
                place += above;
            }
        }
        if j > 0 {
            accumulate(sum, width);
            let rest = u64::from(count) - j as u64;
            choices = choices * j as u64 / (rest + 1);
            too_many = too_many * rest / (rest - u64::from(dropped));
            for i in 1..j {
                let (lower, upper) = binomials.split_at_mut(i * width);
                limbs::subtract_multiple(
                    &mut upper[..width],
                    &lower[(i - 1) * width..][..width],
                    1,
                );
            }
        }
    }
}
