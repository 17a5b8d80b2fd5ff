//! Many weights side by side in one buffer, so that the inner loops never allocate.

use alloc::{vec, vec::Vec};
use core::ops::Range;

use super::Whole;
use super::limbs::{self, trimmed};

/// A list of whole numbers, each `width` limbs wide. While the width is 1 it is a plain `[u64]`.
#[derive(Clone, Debug)]
pub(crate) struct Weights {
    pub(crate) width: usize,
    pub(crate) limbs: Vec<u64>,
}

impl Default for Weights {
    fn default() -> Self {
        Self::words(Vec::new())
    }
}

impl Weights {
    #[inline]
    pub(crate) const fn words(limbs: Vec<u64>) -> Self {
        Self { width: 1, limbs }
    }

    #[inline]
    pub(crate) fn zeros(len: usize, width: usize) -> Self {
        Self { width, limbs: vec![0; len * width] }
    }

    #[inline]
    pub(crate) fn len(&self) -> usize {
        // A division is slow enough to show in everyday questions.
        if self.width == 1 { self.limbs.len() } else { self.limbs.len() / self.width }
    }

    /// One weight, without zeros at the high end.
    #[inline]
    pub(crate) fn get(&self, place: usize) -> &[u64] {
        trimmed(&self.limbs[place * self.width..][..self.width])
    }

    #[inline]
    pub(crate) fn slot(&mut self, place: usize) -> &mut [u64] {
        &mut self.limbs[place * self.width..][..self.width]
    }

    /// Every weight, as [`get`](Self::get) gives it.
    #[inline]
    pub(crate) fn iter(
        &self,
    ) -> impl DoubleEndedIterator<Item = &[u64]> + ExactSizeIterator + Clone {
        self.limbs.chunks_exact(self.width).map(trimmed)
    }

    /// The places whose weights are not 0, with those weights.
    #[inline]
    pub(crate) fn terms(&self) -> impl DoubleEndedIterator<Item = (usize, &[u64])> + Clone {
        self.iter().enumerate().filter(|(_, weight)| !weight.is_empty())
    }

    #[inline]
    pub(crate) fn sum(&self, places: Range<usize>) -> Whole {
        let limbs = &self.limbs[places.start * self.width..places.end * self.width];
        if self.width == 1 {
            return limbs.iter().map(|&word| u128::from(word)).sum::<u128>().into();
        }
        let mut sum = vec![0; self.width + 1];
        for weight in limbs.chunks_exact(self.width) {
            limbs::add_multiple(&mut sum, weight, 1);
        }
        Whole::from_vec(sum)
    }

    /// The places without those of the zeros at either end.
    #[inline]
    pub(crate) fn without_zeros(&self, mut places: Range<usize>) -> Range<usize> {
        while !places.is_empty() && self.get(places.start).is_empty() {
            places.start += 1;
        }
        while !places.is_empty() && self.get(places.end - 1).is_empty() {
            places.end -= 1;
        }
        places
    }

    /// Adds zeros or drops weights at the end.
    #[inline]
    pub(crate) fn resize(&mut self, len: usize) {
        self.limbs.resize(len * self.width, 0);
    }

    /// Appends a weight that fits the width.
    #[inline]
    pub(crate) fn push(&mut self, weight: &[u64]) {
        if let (1, &[word]) = (self.width, weight) {
            return self.limbs.push(word);
        }
        self.limbs.extend_from_slice(weight);
        self.limbs.resize(self.limbs.len() + self.width - weight.len(), 0);
    }

    /// Fills the places from `known` on with the weights as far from the other end.
    #[inline]
    pub(crate) fn mirror(&mut self, known: usize) {
        limbs::with_width!(self.width, |width| {
            let (lower, upper) = self.limbs.split_at_mut(known * width);
            for (to, from) in upper.rchunks_exact_mut(width).zip(lower.chunks_exact(width)) {
                to.copy_from_slice(from);
            }
        });
    }

    /// Gives each weight this many limbs, which must be enough for it.
    pub(crate) fn set_width(&mut self, width: usize) {
        if width != self.width {
            let mut moved = Self::zeros(self.len(), width);
            for (place, weight) in self.terms() {
                moved.slot(place)[..weight.len()].copy_from_slice(weight);
            }
            *self = moved;
        }
    }

    /// Adds `a` × `b` to a weight, and widens the list if the sum needs it.
    #[inline]
    pub(crate) fn add_product(&mut self, place: usize, a: &[u64], b: &[u64]) {
        if let (1, &[a], &[b]) = (self.width, a, b)
            && let Some(sum) = a.checked_mul(b).and_then(|ab| ab.checked_add(self.limbs[place]))
        {
            self.limbs[place] = sum;
        } else {
            self.add_long_product(place, a, b);
        }
    }

    fn add_long_product(&mut self, place: usize, a: &[u64], b: &[u64]) {
        self.set_width(self.width.max((a.len() + b.len()).saturating_sub(1)));
        let excess = limbs::add_product(self.slot(place), a, b);
        if excess != 0 {
            let (excess, width) = (Whole::from(excess), self.width);
            self.set_width(width + excess.limbs().len());
            self.slot(place)[width..].copy_from_slice(excess.limbs());
        }
    }

    /// Multiplies every weight.
    pub(crate) fn scale(&mut self, factor: &Whole) {
        let mut scaled = Self::zeros(self.len(), self.width);
        for (place, weight) in self.terms() {
            scaled.add_product(place, weight, factor.limbs());
        }
        *self = scaled;
    }
}
