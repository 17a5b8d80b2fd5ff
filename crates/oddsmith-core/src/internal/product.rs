//! The product of two lists of weights, read as polynomials: the weights of a sum.

use core::ops::Range;

use super::Whole;
use super::limbs;
use super::weights::Weights;
use crate::{Budget, Result, cost};

/// `a` × `b` × `factor`.
pub(super) struct Product<'a> {
    long: &'a Weights,
    short: &'a Weights,
    factor: &'a Whole,
}

impl<'a> Product<'a> {
    #[inline]
    pub(super) fn new(a: &'a Weights, b: &'a Weights, factor: &'a Whole) -> Self {
        let (long, short) = if a.len() < b.len() { (b, a) } else { (a, b) };
        Self { long, short, factor }
    }

    /// Adds it to `sum` from place `offset` on. Every weight must fit the width of `sum`.
    #[inline]
    pub(super) fn add_to(
        self,
        sum: &mut Weights,
        offset: usize,
        budget: &mut Budget,
    ) -> Result<()> {
        let Self { long, short, factor } = self;
        let each = match sum.width {
            1 => 1,
            _ => cost::limb_work(long.width as u64, short.width as u64 + factor.words()),
        };
        budget.spend(cost::product([long.len() as u64 + 4, short.terms().count() as u64, each]))?;
        if let (1, 1, 1, Some(factor)) = (sum.width, long.width, short.width, factor.to_u64()) {
            for (place, &weight) in short.limbs.iter().enumerate().filter(|&(_, &word)| word != 0) {
                add_scaled_words(&mut sum.limbs[offset + place..], &long.limbs, weight * factor);
            }
            return Ok(());
        }
        for (place, weight) in short.terms() {
            sum.add_scaled(
                offset + place,
                (long, 0..long.len()),
                (Whole::from_limbs(weight) * factor).limbs(),
            );
        }
        Ok(())
    }
}

#[inline]
fn add_scaled_words(sum: &mut [u64], words: &[u64], factor: u64) {
    for (sum, &word) in sum.iter_mut().zip(words) {
        *sum = sum.wrapping_add(word.wrapping_mul(factor));
    }
}

impl Weights {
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
}
