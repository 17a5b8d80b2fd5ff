//! The sum of many independent repeats of one outcome.

use alloc::collections::BTreeMap;
use alloc::{vec, vec::Vec};

use num_bigint::{BigInt, BigUint, Sign};

use super::fair::{self, FairDice};
use super::sum::{Lattice, fits_densely, overflow};
use super::{MOST_OUTCOMES, Pmf, check_outcomes, pay_for_result, words_of_power};
use crate::internal::limbs::{self, OddDivisor, add_multiple, subtract_multiple, trimmed};
use crate::internal::{Whole, weights::Weights};
use crate::{Budget, Result, cost};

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
        if count == 0 || self.len() == 1 {
            return Ok(Self::constant(least));
        }
        if count == 1 {
            return self.try_map_within(|&outcome| Ok(outcome), budget);
        }
        let (step, repeats) = (self.step(), u64::from(count));
        let lattice = Lattice { least, step };
        if let Some(sides) = self.fair_sides(step) {
            return fair::sum(&[FairDice { count, sides }], lattice, budget);
        }
        let degree = self.degree(step).saturating_mul(repeats);
        let width = words_of_power(&self.total, repeats);
        let fewest_outcomes = (self.len() as u64 - 1) * repeats + 1;
        check_outcomes(fewest_outcomes)?;
        pay_for_result(fewest_outcomes, width, &mut budget.clone())?;

        if fits_densely(degree) && cost::recurrence_may_pay(degree, fewest_outcomes, width) {
            let recurrence = Recurrence::new(self.terms(step), count);
            let work = cost::recurrence(degree, recurrence.lags.len() as u64, width, self.words());
            if work <= cost::squaring(degree, width) {
                pay_for_result((degree + 1).min(MOST_OUTCOMES as u64), width, budget)?;
                budget.afford(cost::keeping(degree, width))?;
                budget.spend(work)?;
                let (total, len) = (self.total.pow(count), degree as usize + 1);
                let solved = if self.is_symmetric() { len.div_ceil(2) } else { len };
                let mut weights = Weights::zeros(len, total.words() as usize);
                recurrence.solve(&mut weights, solved);
                weights.mirror(solved);
                return lattice.pmf(weights, total);
            }
        }
        let half = self.repeat_within(count / 2, budget)?;
        let even = half.plus_within(&half, budget)?;
        if count.is_multiple_of(2) { Ok(even) } else { even.plus_within(self, budget) }
    }

    fn is_symmetric(&self) -> bool {
        let (least, most) = (self.min(), self.max());
        let mut mirrored = self.entries().zip(self.entries().rev());
        mirrored.all(|(a, b)| a.0.abs_diff(least) == b.0.abs_diff(most) && a.1 == b.1)
    }
}

/// A polynomial: powers in increasing order, without zero coefficients.
type Sparse = Vec<(usize, BigInt)>;

/// The polynomial times 1 − z. A run of equal weights leaves two terms.
fn steps(terms: &[(usize, BigInt)]) -> Sparse {
    let mut steps: Sparse = Vec::new();
    for (power, weight) in terms {
        match steps.last_mut() {
            Some((last, sum)) if last == power => {
                *sum += weight;
                if *sum == BigInt::ZERO {
                    steps.pop();
                }
            }
            _ => steps.push((*power, weight.clone())),
        }
        steps.push((power + 1, -weight));
    }
    steps
}

/// The coefficients of q = pⁿ, each from a few before it.
///
/// Differentiating gives a·q′ = b·q with a = p and b = n·p′. Multiplying both by (1 − z)² leaves
/// only a few lags for each run of equal weights, however long it is. Then
/// k·a₀·qₖ = Σ (bᵢ₋₁ + i·aᵢ − k·aᵢ)·qₖ₋ᵢ over the lags i ≥ 1.
struct Recurrence {
    first: BigUint,
    count: u32,
    /// Each lag i, with bᵢ₋₁ + i·aᵢ and aᵢ.
    lags: Vec<(usize, (BigInt, BigInt))>,
}

impl Recurrence {
    fn new<'a>(p: impl Iterator<Item = (usize, &'a [u64])>, count: u32) -> Self {
        let p: Sparse = p.map(|(power, weight)| (power, limbs::to_big(weight).into())).collect();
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

    /// Fills in the first `len` coefficients.
    fn solve(&self, q: &mut Weights, len: usize) {
        limbs::add(q.slot(0), Whole::from_big(&self.first).pow(self.count).limbs());
        // Times any k, it must still leave room for a sum of two.
        let word = |number: &BigInt| {
            i64::try_from(number).ok().filter(|word| word.checked_mul(2 * len as i64).is_some())
        };
        let lags =
            self.lags.iter().map(|(lag, (fixed, per_k))| Some((*lag, word(fixed)?, word(per_k)?)));
        match (lags.collect::<Option<Vec<_>>>(), word(&self.first.clone().into())) {
            (Some(lags), Some(first)) => Self::solve_in_words(&lags, first as u64, q, len),
            _ => self.solve_big(q, len),
        }
    }

    /// The common case, where every factor fits a word, without allocating for each term.
    fn solve_in_words(lags: &[(usize, i64, i64)], first: u64, q: &mut Weights, len: usize) {
        let width = q.width;
        let mut sum = vec![0; width + 1];
        for k in 1..len {
            sum.fill(0);
            for &(lag, fixed, per_k) in lags.iter().take_while(|(lag, ..)| *lag <= k) {
                let factor = fixed - per_k * k as i64;
                if factor < 0 {
                    subtract_multiple(&mut sum, q.get(k - lag), factor.unsigned_abs());
                } else {
                    add_multiple(&mut sum, q.get(k - lag), factor as u64);
                }
            }
            let (divisor, used) = (first * k as u64, trimmed(&sum).len());
            OddDivisor::new(divisor >> divisor.trailing_zeros()).divide(&mut sum[..used]);
            limbs::shift_right(&mut sum, divisor.trailing_zeros().into());
            q.slot(k).copy_from_slice(&sum[..width]);
        }
    }

    fn solve_big(&self, q: &mut Weights, len: usize) {
        let first = Whole::from_big(&self.first);
        for k in 1..len {
            let (mut gains, mut losses) = (Whole::ZERO, Whole::ZERO);
            for (lag, (fixed, per_k)) in self.lags.iter().take_while(|(lag, _)| *lag <= k) {
                let factor = fixed - per_k * k;
                let sum = if factor.sign() == Sign::Minus { &mut losses } else { &mut gains };
                sum.add_product(q.get(k - lag), &factor.magnitude().to_u64_digits());
            }
            limbs::add(q.slot(k), ((gains - &losses) / &(&first * k as u64)).limbs());
        }
    }
}
