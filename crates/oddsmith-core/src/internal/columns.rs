//! The product of two polynomials with few gaps, one limb of the result at a time.
//!
//! [`Weights::add_term`] carries through memory after every few multiplications. Here each limb
//! is one long sum of products that stays in registers, which is several times faster.

use alloc::vec::Vec;

use super::limbs::{multiply_add, trimmed};
use super::weights::Weights;

/// One limb of every coefficient, without the zeros at either end.
struct Plane {
    first: usize,
    limbs: Vec<u64>,
}

impl Weights {
    fn planes(&self) -> impl Iterator<Item = Plane> {
        (0..self.width).map(|limb| {
            let all = self.limbs[limb..].iter().step_by(self.width).copied();
            let mut limbs: Vec<_> = all.skip_while(|&limb| limb == 0).collect();
            let first = self.len() - limbs.len();
            limbs.truncate(trimmed(&limbs).len());
            Plane { first, limbs }
        })
    }

    /// The first `len` coefficients of the product, each of which must fit `width` limbs.
    /// Neither factor may be empty or have a negative coefficient.
    pub(crate) fn times_by_columns(&self, other: &Self, len: usize, width: usize) -> Self {
        let ours: Vec<_> = self.planes().collect();
        let mut reversed: Vec<_> = other.planes().collect();
        reversed.iter_mut().for_each(|plane| plane.limbs.reverse());
        let mut product = Self::zeros(len, width);
        for (power, slot) in product.limbs.chunks_exact_mut(width).enumerate() {
            let mut sum = Sum::default();
            for (column, limb) in slot.iter_mut().enumerate() {
                let skipped = (column + 1).saturating_sub(reversed.len());
                for (i, a) in ours.iter().enumerate().take(column + 1).skip(skipped) {
                    sum.add_pairs(a, &reversed[column - i], power);
                }
                *limb = sum.take_limb();
            }
        }
        product
    }
}

/// A sum of three limbs.
#[derive(Default)]
struct Sum {
    low: u128,
    high: u64,
}

impl Sum {
    /// Adds the products of limbs whose powers add up to `power`. `b` runs from its last power down.
    #[inline]
    fn add_pairs(&mut self, a: &Plane, b: &Plane, power: usize) {
        let Some(offset) = power.checked_sub(a.first + b.first) else { return };
        let (from_a, from_b) =
            ((offset + 1).saturating_sub(b.limbs.len()), b.limbs.len().saturating_sub(offset + 1));
        for (&a, &b) in a.limbs.get(from_a..).unwrap_or(&[]).iter().zip(&b.limbs[from_b..]) {
            let carry;
            (self.low, carry) = self.low.overflowing_add(multiply_add(a, b, 0, 0));
            self.high += u64::from(carry);
        }
    }

    #[inline]
    fn take_limb(&mut self) -> u64 {
        let limb = self.low as u64;
        *self = Self { low: self.low >> 64 | u128::from(self.high) << 64, high: 0 };
        limb
    }
}
