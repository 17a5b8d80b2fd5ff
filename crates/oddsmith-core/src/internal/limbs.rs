//! Arithmetic on whole numbers written as 64-bit limbs, the least significant first.

use alloc::vec::Vec;
use core::cmp::Ordering;

use num_bigint::BigUint;

/// Runs `$body` with `$width` bound to a constant where it is small, so that the compiler unrolls
/// the loops over limbs in whatever is inlined there.
macro_rules! with_width {
    ($value:expr, |$width:ident| $body:expr) => {
        $crate::internal::limbs::with_width!($value, |$width| $body, for 1 2 3 4)
    };
    ($value:expr, |$width:ident| $body:expr, for $($small:literal)*) => {
        match $value {
            $($small => {
                let $width = $small;
                $body
            })*
            $width => $body,
        }
    };
}
pub(crate) use with_width;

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

/// The value of limbs that have no zeros at their high end, if it fits.
#[inline]
pub(crate) fn to_u128(limbs: &[u64]) -> Option<u128> {
    match *limbs {
        [] => Some(0),
        [low] => Some(low.into()),
        [low, high] => Some(u128::from(high) << 64 | u128::from(low)),
        _ => None,
    }
}

/// Of a number above 0.
#[inline]
pub(crate) fn trailing_zeros(limbs: &[u64]) -> u64 {
    let zeros = limbs.iter().take_while(|&&limb| limb == 0).count();
    64 * zeros as u64 + u64::from(limbs[zeros].trailing_zeros())
}

/// By fewer bits than the limbs hold.
#[inline(always)]
pub(crate) fn shift_right(limbs: &mut [u64], bits: u64) {
    let (whole, bits) = ((bits / 64) as usize, bits % 64);
    if whole > 0 {
        limbs[..whole].fill(0);
        limbs.rotate_left(whole);
    }
    if bits > 0 {
        let mut above = 0;
        for limb in limbs.iter_mut().rev() {
            (*limb, above) = (*limb >> bits | above << (64 - bits), *limb);
        }
    }
}

/// `sum` += `limbs`, wrapping at the length of the shorter.
#[inline(always)]
pub(crate) fn add(sum: &mut [u64], limbs: &[u64]) {
    let mut carry = false;
    for (sum, &limb) in sum.iter_mut().zip(limbs) {
        let (partial, first) = sum.overflowing_add(limb);
        let (whole, second) = partial.overflowing_add(carry.into());
        (*sum, carry) = (whole, first | second);
    }
}

/// `sum` −= `limbs`, wrapping at the length of the shorter.
#[inline(always)]
pub(crate) fn subtract(sum: &mut [u64], limbs: &[u64]) {
    let mut borrow = false;
    for (sum, &limb) in sum.iter_mut().zip(limbs) {
        let (partial, first) = sum.overflowing_sub(limb);
        let (whole, second) = partial.overflowing_sub(borrow.into());
        (*sum, borrow) = (whole, first | second);
    }
}

/// `a` × `b` + `c` + `d`, which always fits.
#[inline(always)]
pub(crate) fn multiply_add(a: u64, b: u64, c: u64, d: u64) -> u128 {
    if cfg!(target_family = "wasm") {
        return by_halves(a, b, c, d);
    }
    u128::from(a) * u128::from(b) + u128::from(c) + u128::from(d)
}

/// wasm has no wide product, and the compiler's stand-in is a call that answers through memory.
#[inline(always)]
fn by_halves(a: u64, b: u64, c: u64, d: u64) -> u128 {
    let (low, high) = (|limb: u64| limb & 0xffff_ffff, |limb: u64| limb >> 32);
    let first = low(a) * low(b) + low(c) + low(d);
    let second = low(a) * high(b) + high(c) + high(first);
    let third = high(a) * low(b) + high(d) + low(second);
    let top = high(a) * high(b) + high(second) + high(third);
    u128::from(top) << 64 | u128::from(third << 32 | low(first))
}

/// `limbs` ×= `factor`, wrapping.
#[inline(always)]
pub(crate) fn multiply(limbs: &mut [u64], factor: u64) {
    let mut carry = 0;
    for limb in limbs {
        let wide = multiply_add(*limb, factor, carry, 0);
        (*limb, carry) = (wide as u64, (wide >> 64) as u64);
    }
}

/// `product` = `limbs` × `factor`, which is as long. It returns the carry.
#[inline(always)]
pub(crate) fn set_multiple(product: &mut [u64], limbs: &[u64], factor: u64) -> u64 {
    let mut carry = 0;
    for (product, &limb) in product.iter_mut().zip(limbs) {
        let wide = multiply_add(limb, factor, carry, 0);
        (*product, carry) = (wide as u64, (wide >> 64) as u64);
    }
    carry
}

/// `sum` += `limbs` × `factor`. It returns the carry out of `sum`, and ignores limbs beyond it.
#[inline(always)]
pub(crate) fn add_multiple(sum: &mut [u64], limbs: &[u64], factor: u64) -> u64 {
    let (low, high) = sum.split_at_mut(limbs.len().min(sum.len()));
    let mut carry = 0;
    for (sum, &limb) in low.iter_mut().zip(limbs) {
        let wide = multiply_add(limb, factor, *sum, carry);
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
#[inline(always)]
pub(crate) fn subtract_multiple(sum: &mut [u64], limbs: &[u64], factor: u64) {
    let (low, high) = sum.split_at_mut(limbs.len().min(sum.len()));
    let mut borrow = 0;
    for (sum, &limb) in low.iter_mut().zip(limbs) {
        let wide = multiply_add(limb, factor, borrow, 0);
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
#[inline(always)]
pub(crate) fn add_product(sum: &mut [u64], a: &[u64], b: &[u64]) -> u128 {
    let (long, short) = if a.len() < b.len() { (b, a) } else { (a, b) };
    let mut excess = 0;
    for (shift, &factor) in short.iter().enumerate().take(sum.len()) {
        excess += u128::from(add_multiple(&mut sum[shift..], long, factor));
    }
    excess
}

/// `sum` −= `a` × `b`, wrapping at the length of `sum`.
#[inline(always)]
pub(crate) fn subtract_product(sum: &mut [u64], a: &[u64], b: &[u64]) {
    let (long, short) = if a.len() < b.len() { (b, a) } else { (a, b) };
    for (shift, &factor) in short.iter().enumerate().take(sum.len()) {
        subtract_multiple(&mut sum[shift..], long, factor);
    }
}

/// An odd word with its inverse modulo 2^64, which turns exact division into multiplication.
#[derive(Clone, Copy, Debug)]
pub(crate) struct OddDivisor {
    value: u64,
    inverse: u64,
}

impl OddDivisor {
    #[inline]
    pub(crate) fn new(value: u64) -> Self {
        // This is right in five bits, and each step of Newton's method doubles them.
        let mut inverse = value.wrapping_mul(3) ^ 2;
        for _ in 0..4 {
            inverse = inverse.wrapping_mul(2u64.wrapping_sub(value.wrapping_mul(inverse)));
        }
        Self { value, inverse }
    }

    pub(crate) fn get(self) -> u64 {
        self.value
    }

    /// The power must fit a word.
    #[inline]
    pub(crate) fn pow(self, exponent: u32) -> Self {
        Self { value: self.value.pow(exponent), inverse: self.inverse.wrapping_pow(exponent) }
    }

    /// `word` over the divisor, if that is whole.
    #[inline]
    pub(crate) fn quotient(self, word: u64) -> Option<u64> {
        let quotient = word.wrapping_mul(self.inverse);
        quotient.checked_mul(self.value).map(|_| quotient)
    }

    /// Divides a multiple of the divisor.
    #[inline(always)]
    pub(crate) fn divide(self, limbs: &mut [u64]) {
        let mut borrow = 0;
        for limb in limbs {
            (*limb, borrow) = self.step(*limb, borrow);
        }
    }

    /// A word that has the same factors in common with the divisor as `limbs` has.
    #[inline]
    pub(crate) fn residue(self, limbs: &[u64]) -> u64 {
        limbs.iter().fold(0, |borrow, &limb| self.step(limb, borrow).1)
    }

    /// One limb of a division from the low end, and the borrow from the next.
    #[inline(always)]
    fn step(self, limb: u64, borrow: u64) -> (u64, u64) {
        let (rest, overflow) = limb.overflowing_sub(borrow);
        let quotient = rest.wrapping_mul(self.inverse);
        let high = (multiply_add(quotient, self.value, 0, 0) >> 64) as u64;
        (quotient, high + u64::from(overflow))
    }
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

#[cfg(test)]
mod tests {
    use super::by_halves;

    #[test]
    fn halves_multiply_as_whole_limbs_do() {
        let limbs = [0, 1, 0xffff_ffff, 1 << 32, 0x9e37_79b9_7f4a_7c15, u64::MAX - 1, u64::MAX];
        let pairs = || limbs.into_iter().flat_map(|a| limbs.map(|b| (a, b)));
        for ((a, b), (c, d)) in pairs().flat_map(|ab| pairs().map(move |cd| (ab, cd))) {
            let whole = u128::from(a) * u128::from(b) + u128::from(c) + u128::from(d);
            assert_eq!(by_halves(a, b, c, d), whole);
        }
    }
}
