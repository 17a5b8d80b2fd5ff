//! The sum of two independent outcomes.

use alloc::vec::Vec;

use num_bigint::BigUint;

use super::dense::{Dense, Multiplier, Sparse};
use super::{MOST_OUTCOMES, Pmf, check_outcomes, limbs, pay_for_result};
use crate::cost::product;
use crate::fraction::gcd::from_limbs;
use crate::{Budget, Error, ErrorKind, Result};

/// The outcomes `least + step × power`, which lets weights stand as a polynomial's coefficients.
#[derive(Clone, Copy)]
pub(crate) struct Lattice {
    pub(crate) least: i64,
    pub(crate) step: u64,
}

impl Lattice {
    pub(crate) fn outcome(self, power: usize) -> i64 {
        self.least.wrapping_add_unsigned(self.step * power as u64)
    }

    pub(crate) fn pmf(
        self,
        weights: impl Iterator<Item = (usize, BigUint)>,
        total: BigUint,
    ) -> Result<Pmf> {
        let entries: Vec<_> =
            weights.map(|(power, weight)| (self.outcome(power), weight)).collect();
        check_outcomes(entries.len() as u64)?;
        Ok(Pmf::from_sorted(entries, total))
    }
}

pub(crate) fn overflow() -> Error {
    let message = "a total would not fit 64 bits; use smaller numbers";
    Error::new(ErrorKind::Limit, message)
}

/// Whether a polynomial of this degree is short enough to hold densely.
pub(crate) fn fits_densely(degree: u64) -> bool {
    degree < 8 * MOST_OUTCOMES as u64
}

impl Pmf {
    /// The distribution of this outcome plus an independent one from `other`.
    ///
    /// # Errors
    /// [`Limit`](ErrorKind::Limit) if the default [`Budget`] runs out, there are too many outcomes,
    /// or one does not fit `i64`.
    pub fn plus(&self, other: &Self) -> Result<Self> {
        self.plus_within(other, &mut Budget::default())
    }

    /// [`plus`](Self::plus) within a budget.
    ///
    /// # Errors
    /// As [`plus`](Self::plus).
    pub fn plus_within(&self, other: &Self, budget: &mut Budget) -> Result<Self> {
        let least = self.min().checked_add(other.min()).ok_or_else(overflow)?;
        let most = self.max().checked_add(other.max()).ok_or_else(overflow)?;
        let (long, short) =
            if self.entries.len() < other.entries.len() { (other, self) } else { (self, other) };
        if let [(shift, _)] = short.entries[..] {
            return long.try_map_within(|outcome| Ok(outcome + shift), budget);
        }
        let (long_len, short_len) = (long.entries.len() as u64, short.entries.len() as u64);
        check_outcomes(long_len + short_len - 1)?;
        let step = num_integer::gcd(long.step(), short.step());
        let degree = most.abs_diff(least) / step;
        if !fits_densely(degree) || degree > 16 * long_len * short_len {
            return self.combine_within(other, |a, b| Ok(a + b), budget);
        }
        let total = &self.total * &other.total;
        let width = limbs(&total);
        pay_for_result(
            (degree + 1).min(long_len * short_len).min(MOST_OUTCOMES as u64),
            width,
            budget,
        )?;
        budget.afford(product([degree, width, 64]))?;

        let work = |by: &Multiplier, of: &Self| {
            by.work(of.entries.len() as u64, of.degree(step), of.limbs())
        };
        let (by_short, by_long) =
            (Multiplier::new(&short.polynomial(step)), Multiplier::new(&long.polynomial(step)));
        let (multiplier, multiplied) = if work(&by_short, long) <= work(&by_long, short) {
            (by_short, long)
        } else {
            (by_long, short)
        };
        let termwise = work(&multiplier, multiplied);
        let packed =
            multiplication_work((long.degree(step) + 1) * width, (short.degree(step) + 1) * width);
        let size = |pmf: &Self| (pmf.degree(step) + 1, pmf.limbs());
        let by_columns = super::columns::work(size(long), size(short));
        budget.spend(termwise.min(packed).min(by_columns))?;
        let sum = if by_columns < termwise.min(packed) {
            let dense = |pmf: &Self| pmf.dense(step, pmf.limbs());
            dense(long).times_by_columns(&dense(short), degree as usize + 1, width as usize)
        } else if packed < termwise {
            let packed = |pmf: &Self| from_limbs(&pmf.dense(step, width).limbs);
            let mut limbs = (packed(long) * packed(short)).to_u64_digits();
            limbs.resize(((degree + 1) * width) as usize, 0);
            Dense { width: width as usize, limbs }
        } else {
            let dense = multiplied.dense(step, multiplied.limbs());
            multiplier.times(&dense, width as usize)
        };
        Lattice { least, step }.pmf(sum.weights(), total)
    }

    /// The greatest common divisor of the gaps between outcomes; 0 for a constant.
    pub(crate) fn step(&self) -> u64 {
        let mut step = 0;
        for pair in self.entries.windows(2) {
            step = num_integer::gcd(step, pair[1].0.abs_diff(pair[0].0));
            if step == 1 {
                break;
            }
        }
        step
    }

    pub(crate) fn degree(&self, step: u64) -> u64 {
        self.max().abs_diff(self.min()) / step
    }

    fn powers(&self, step: u64) -> impl Iterator<Item = (usize, &BigUint)> {
        let least = self.min();
        self.entries
            .iter()
            .map(move |(value, weight)| ((value.abs_diff(least) / step) as usize, weight))
    }

    pub(crate) fn polynomial(&self, step: u64) -> Sparse {
        self.powers(step).map(|(power, weight)| (power, weight.clone().into())).collect()
    }

    pub(crate) fn dense(&self, step: u64, width: u64) -> Dense {
        let mut dense = Dense::zeros(self.degree(step) as usize + 1, width as usize);
        for (power, weight) in self.powers(step) {
            dense
                .slot(power)
                .iter_mut()
                .zip(weight.iter_u64_digits())
                .for_each(|(to, limb)| *to = limb);
        }
        dense
    }
}

/// The work of one product of big numbers, which splits them and so beats the square law.
/// Packing each polynomial into one number brings that saving to convolution.
pub(crate) fn multiplication_work(a: u64, b: u64) -> u64 {
    let (mut short, mut parts) = (a.min(b).max(1), a.max(b).div_ceil(a.min(b).max(1)));
    while short > 32 {
        (short, parts) = (short.div_ceil(2), parts.saturating_mul(3));
    }
    product([parts, short, short, 2]).saturating_add(product([a.saturating_add(b), 20]))
}
