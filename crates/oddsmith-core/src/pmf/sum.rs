//! The sum of two independent outcomes.

use alloc::borrow::Cow;
use alloc::vec::Vec;

use super::{MOST_OUTCOMES, Pmf, check_outcomes, pay_for_result};
use crate::internal::{Whole, limbs, weights::Weights};
use crate::{Budget, Error, ErrorKind, Result, cost};

/// The outcomes `least + step × power`, which lets weights stand as a polynomial's coefficients.
#[derive(Clone, Copy)]
pub(crate) struct Lattice {
    pub(crate) least: i64,
    pub(crate) step: u64,
}

impl Lattice {
    #[inline]
    fn outcome(self, power: usize) -> i64 {
        self.least.wrapping_add_unsigned(self.step * power as u64)
    }

    /// The distribution with these coefficients, leaving out those that are 0.
    pub(crate) fn pmf(self, mut weights: Weights, total: Whole) -> Result<Pmf> {
        let (len, width) = (weights.terms().count(), weights.width);
        check_outcomes(len as u64)?;
        let mut outcomes = Vec::with_capacity(len);
        outcomes.extend(weights.terms().map(|(power, _)| self.outcome(power)));
        if len < weights.len() {
            for (place, outcome) in outcomes.iter().enumerate() {
                let power = (outcome.abs_diff(self.least) / self.step) as usize;
                weights.limbs.copy_within(power * width..(power + 1) * width, place * width);
            }
            weights.resize(len);
            weights.limbs.shrink_to_fit();
        }
        Ok(Pmf::from_sorted(outcomes, weights, total))
    }

    /// The same where none is 0, they have no common factor, and they are as wide as the total.
    #[inline]
    pub(super) fn gapless_pmf(self, weights: Weights, total: Whole) -> Pmf {
        let outcomes = (0..weights.len()).map(|power| self.outcome(power)).collect();
        Pmf { outcomes, weights, total }
    }
}

#[cold]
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
    /// ```
    /// use oddsmith_core::Pmf;
    ///
    /// let blessed = Pmf::uniform(1..=20)?.plus(&Pmf::uniform(1..=4)?)?;
    /// assert_eq!(blessed.at_least(15).to_string(), "17/40");
    /// # Ok::<(), oddsmith_core::Error>(())
    /// ```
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
        let (long, short) = if self.len() < other.len() { (other, self) } else { (self, other) };
        if let [shift] = short.outcomes[..] {
            return long.try_map_within(|outcome| Ok(outcome + shift), budget);
        }
        let (long_len, short_len) = (long.len() as u64, short.len() as u64);
        check_outcomes(long_len + short_len - 1)?;
        let step = num_integer::gcd(long.step(), short.step());
        let degree = most.abs_diff(least) / step;
        if !fits_densely(degree) || degree > cost::PLACES_PER_PAIR * long_len * short_len {
            return self.combine_within(other, |a, b| Ok(a + b), budget);
        }
        let total = &self.total * &other.total;
        let outcomes = (degree + 1).min(long_len * short_len).min(MOST_OUTCOMES as u64);
        pay_for_result(outcomes, total.words(), budget)?;
        budget.afford(cost::keeping(degree, total.words()))?;
        let sum = long.dense(step).times(&short.dense(step), total.words() as usize, budget)?;
        Lattice { least, step }.pmf(sum, total)
    }

    /// Adds a number to every outcome in place, unless one would overflow. It promises nothing.
    #[doc(hidden)]
    #[must_use]
    pub fn try_shift(&mut self, by: i64) -> bool {
        let fits = Self::min(self).checked_add(by).and(Self::max(self).checked_add(by)).is_some();
        if fits {
            for outcome in &mut self.outcomes {
                *outcome += by;
            }
        }
        fits
    }

    /// The greatest common divisor of the gaps between outcomes; 0 for a constant.
    pub(crate) fn step(&self) -> u64 {
        let mut step = 0;
        for pair in self.outcomes.windows(2) {
            step = num_integer::gcd(step, pair[1].abs_diff(pair[0]));
            if step == 1 {
                break;
            }
        }
        step
    }

    pub(crate) fn degree(&self, step: u64) -> u64 {
        self.max().abs_diff(self.min()) / step
    }

    /// The number of outcomes, if they are evenly spaced and equally likely.
    pub(super) fn fair_sides(&self, step: u64) -> Option<u32> {
        let sides = self.len() as u64;
        (self.total == sides.into() && self.degree(step) + 1 == sides).then_some(sides as u32)
    }

    /// The weights as the terms of a polynomial.
    pub(super) fn terms(
        &self,
        step: u64,
    ) -> impl DoubleEndedIterator<Item = (usize, &[u64])> + Clone {
        let least = self.min();
        self.entries().map(move |(value, weight)| ((value.abs_diff(least) / step) as usize, weight))
    }

    /// The weights with a 0 in each gap.
    pub(super) fn dense(&self, step: u64) -> Cow<'_, Weights> {
        let len = self.degree(step) as usize + 1;
        if len == self.len() {
            return Cow::Borrowed(&self.weights);
        }
        let mut dense = Weights::zeros(len, self.weights.width);
        for (power, weight) in self.terms(step) {
            limbs::add(dense.slot(power), weight);
        }
        Cow::Owned(dense)
    }
}
