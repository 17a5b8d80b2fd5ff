//! The product of two lists of weights, read as polynomials: the weights of a sum.
//!
//! Two d3 are (1 + z + z²)², which is 1 + 2z + 3z² + 2z³ + z⁴. There are four ways to multiply, and
//! [`Weights::times`] takes the cheapest: word by word; term by term, through a [`Multiplier`];
//! limb by limb, in [`columns`](super::columns); or with each list packed into one long number.

use core::ops::Range;

use super::limbs;
use super::multiplier::Multiplier;
use super::weights::Weights;
use crate::{Budget, Result, cost};

impl Weights {
    /// The product, whose weights must fit `width` limbs. Neither factor may be empty, or wider.
    #[inline]
    pub(crate) fn times(&self, other: &Self, width: usize, budget: &mut Budget) -> Result<Self> {
        let len = self.len() + other.len() - 1;
        if width > 1 || !self.is_short_beside(other) {
            return self.times_at_length(other, len, width, budget);
        }
        let mut product = Self::zeros(len, 1);
        product.add_word_product(0, self, other, 1, budget)?;
        Ok(product)
    }

    /// Whether both are lists of words, and so short that no other way is worth a look.
    #[inline]
    pub(super) fn is_short_beside(&self, other: &Self) -> bool {
        let short = if self.len() < other.len() { self } else { other };
        // Such as 16 damage rolls, spread over a longer range.
        let is_sparse = || {
            short.len() <= cost::SPARSE_SPAN
                && short.limbs.iter().filter(|&&word| word != 0).count() <= cost::SPARSE_TERMS
        };
        self.width == 1 && other.width == 1 && (short.len() <= cost::SHORT_FACTOR || is_sparse())
    }

    /// Adds `a` × `b` × `factor` from place `offset` on, where every weight is one word.
    #[inline]
    pub(super) fn add_word_product(
        &mut self,
        offset: usize,
        a: &Self,
        b: &Self,
        factor: u64,
        budget: &mut Budget,
    ) -> Result<()> {
        let (long, short) = if a.len() < b.len() { (b, a) } else { (a, b) };
        budget.spend(cost::word_product(long.len() as u64, short.len() as u64))?;
        for (place, &weight) in short.limbs.iter().enumerate().filter(|&(_, &word)| word != 0) {
            add_scaled_words(&mut self.limbs[offset + place..], &long.limbs, weight * factor);
        }
        Ok(())
    }

    fn times_at_length(
        &self,
        other: &Self,
        len: usize,
        width: usize,
        budget: &mut Budget,
    ) -> Result<Self> {
        // Readying a factor takes an allocation for each wide weight, so the wider one is left as it is.
        let ready = |by: &Self, of: &Self| {
            (by.width <= of.width.max(2)).then(|| {
                let by = Multiplier::new(by.terms());
                (by.work(of.terms().count() as u64, of.len() as u64, of.width as u64), by)
            })
        };
        let ((by_terms, multiplier), multiplied) = match (ready(self, other), ready(other, self)) {
            (Some(ours), Some(theirs)) if ours.0 < theirs.0 => (ours, other),
            (_, Some(theirs)) => (theirs, self),
            (ours, None) => (ours.expect("one is no wider than the other"), other),
        };
        let size = |weights: &Self| (weights.len() as u64, weights.width as u64);
        let by_columns = cost::columns_product(size(self), size(other));
        let packed_words = |weights: &Self| cost::product([weights.len() as u64, width as u64]);
        let packed = cost::split_product(packed_words(self), packed_words(other));
        budget.spend(by_terms.min(by_columns).min(packed))?;

        let mut product = if by_columns < by_terms.min(packed) {
            self.times_by_columns(other, len, width)
        } else if packed < by_terms {
            let pack = |weights: &Self| {
                let mut spaced = weights.clone();
                spaced.set_width(width);
                limbs::to_big(&spaced.limbs)
            };
            Self { width, limbs: (pack(self) * pack(other)).to_u64_digits() }
        } else {
            multiplier.times(multiplied, width)
        };
        product.resize(len);
        Ok(product)
    }

    /// Adds some weights of `other`, times `factor`, from place `offset` on, wrapping at the width.
    #[inline]
    pub(crate) fn add_scaled(
        &mut self,
        offset: usize,
        (other, places): (&Self, Range<usize>),
        factor: &[u64],
    ) {
        let sum = &mut self.limbs[offset * self.width..];
        let added = &other.limbs[places.start * other.width..places.end * other.width];
        if let (1, 1, &[factor]) = (self.width, other.width, factor) {
            return add_scaled_words(sum, added, factor);
        }
        for (slot, weight) in sum.chunks_exact_mut(self.width).zip(added.chunks_exact(other.width))
        {
            limbs::add_product(slot, limbs::trimmed(weight), factor);
        }
    }

    /// Divides by 1 − z, wrapping at the width: each weight becomes the sum of those up to it.
    #[inline(always)]
    pub(crate) fn accumulate(&mut self) {
        accumulate(&mut self.limbs, self.width);
    }
}

#[inline(always)]
pub(crate) fn accumulate(limbs: &mut [u64], width: usize) {
    if width == 1 {
        let mut sum = 0u64;
        for word in limbs {
            sum = sum.wrapping_add(*word);
            *word = sum;
        }
        return;
    }
    let mut slots = limbs.chunks_exact_mut(width);
    let Some(mut before) = slots.next() else { return };
    for slot in slots {
        limbs::add(slot, before);
        before = slot;
    }
}

#[inline]
fn add_scaled_words(sum: &mut [u64], words: &[u64], factor: u64) {
    // Vector units add words much faster than they multiply them.
    if factor == 1 {
        return sum.iter_mut().zip(words).for_each(|(sum, &word)| *sum = sum.wrapping_add(word));
    }
    for (sum, &word) in sum.iter_mut().zip(words) {
        *sum = sum.wrapping_add(word.wrapping_mul(factor));
    }
}
