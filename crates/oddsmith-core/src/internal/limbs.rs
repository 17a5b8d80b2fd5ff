//! Arithmetic on whole numbers written as 64-bit limbs, the least significant first.

use alloc::vec::Vec;
use core::cmp::Ordering;

use num_bigint::BigUint;

/// The limbs without the zeros at the high end. Zero has none.
#[inline]
pub(crate) fn trimmed(mut limbs: &[u64]) -> &[u64] {
    while let [lower @ .., 0] = limbs {
        limbs = lower;
    }
    limbs
}

#[inline]
pub(crate) fn bits(limbs: &[u64]) -> u64 {
    match trimmed(limbs) {
        [] => 0,
        [lower @ .., top] => 64 * lower.len() as u64 + u64::from(top.ilog2()) + 1,
    }
}

#[inline]
pub(crate) fn compare(a: &[u64], b: &[u64]) -> Ordering {
    let (a, b) = (trimmed(a), trimmed(b));
    a.len().cmp(&b.len()).then_with(|| a.iter().rev().cmp(b.iter().rev()))
}

/// `sum` += `limbs` × `factor`. It returns the carry out of `sum`, and ignores limbs beyond it.
#[inline]
pub(crate) fn add_multiple(sum: &mut [u64], limbs: &[u64], factor: u64) -> u64 {
    let (low, high) = sum.split_at_mut(limbs.len().min(sum.len()));
    let mut carry = 0;
    for (sum, &limb) in low.iter_mut().zip(limbs) {
        let wide = u128::from(limb) * u128::from(factor) + u128::from(*sum) + u128::from(carry);
        (*sum, carry) = (wide as u64, (wide >> 64) as u64);
    }
    for sum in high {
        let overflow;
        (*sum, overflow) = sum.overflowing_add(carry);
        if !overflow {
            return 0;
        }
        carry = 1;
    }
    carry
}

/// `sum` −= `limbs` × `factor`, wrapping at the length of `sum`.
#[inline]
pub(crate) fn subtract_multiple(sum: &mut [u64], limbs: &[u64], factor: u64) {
    let (low, high) = sum.split_at_mut(limbs.len().min(sum.len()));
    let mut borrow = 0;
    for (sum, &limb) in low.iter_mut().zip(limbs) {
        let wide = u128::from(limb) * u128::from(factor) + u128::from(borrow);
        let overflow;
        (*sum, overflow) = sum.overflowing_sub(wide as u64);
        borrow = (wide >> 64) as u64 + u64::from(overflow);
    }
    for sum in high {
        let overflow;
        (*sum, overflow) = sum.overflowing_sub(borrow);
        if !overflow {
            break;
        }
        borrow = 1;
    }
}

/// `sum` += `a` × `b`. It returns what does not fit, which is exact if `a` and `b` together have
/// at most one limb more than `sum`.
#[inline]
pub(crate) fn add_product(sum: &mut [u64], a: &[u64], b: &[u64]) -> u128 {
    let (long, short) = if a.len() < b.len() { (b, a) } else { (a, b) };
    let mut excess = 0;
    for (shift, &factor) in short.iter().enumerate().take(sum.len()) {
        excess += u128::from(add_multiple(&mut sum[shift..], long, factor));
    }
    excess
}

/// `limbs` /= `divisor`. It returns the remainder.
#[inline]
pub(crate) fn divide(limbs: &mut [u64], divisor: u64) -> u64 {
    let mut rest = 0;
    for limb in limbs.iter_mut().rev() {
        let wide = u128::from(rest) << 64 | u128::from(*limb);
        *limb = (wide / u128::from(divisor)) as u64;
        rest = (wide as u64).wrapping_sub(limb.wrapping_mul(divisor));
    }
    rest
}

pub(crate) fn to_big(limbs: &[u64]) -> BigUint {
    /// Up to this many limbs are laid out on the stack.
    const FEW: usize = 32;
    let halves = |limb: u64| [limb as u32, (limb >> 32) as u32];
    match *trimmed(limbs) {
        [] => BigUint::ZERO,
        [limb] => limb.into(),
        ref limbs if limbs.len() <= FEW => {
            let mut pairs = [[0; 2]; FEW];
            for (pair, &limb) in pairs.iter_mut().zip(limbs) {
                *pair = halves(limb);
            }
            BigUint::from_slice(pairs[..limbs.len()].as_flattened())
        }
        ref limbs => {
            let pairs: Vec<_> = limbs.iter().map(|&limb| halves(limb)).collect();
            BigUint::from_slice(pairs.as_flattened())
        }
    }
}
