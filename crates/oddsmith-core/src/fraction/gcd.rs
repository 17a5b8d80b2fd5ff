//! Greatest common divisors. num-bigint's own takes a pass over the numbers for every bit or
//! two; Lehmer's method takes one for every 30.

use alloc::vec::Vec;
use core::mem::swap;

use num_bigint::BigUint;
use num_traits::ToPrimitive;

use crate::internal::limbs::{to_big, trimmed};

#[inline]
pub(crate) fn gcd_small(a: u128, b: u128) -> u128 {
    if a == 0 || b == 0 {
        return a | b;
    }
    let twos = (a | b).trailing_zeros();
    let (mut a, mut b) = (a >> a.trailing_zeros(), b >> b.trailing_zeros());
    // Whole numbers and powers of two are the common case, and leave at once.
    while a != b && a != 1 && b != 1 {
        if let (Ok(a), Ok(b)) = (u64::try_from(a), u64::try_from(b)) {
            return u128::from(num_integer::gcd(a, b)) << twos;
        }
        let difference = a.abs_diff(b);
        (a, b) = (a.min(b), difference >> difference.trailing_zeros());
    }
    a.min(b) << twos
}

pub(crate) fn gcd(a: &BigUint, b: &BigUint) -> BigUint {
    let (mut a, mut b) = (a.max(b).clone(), a.min(b).clone());
    loop {
        if let (Some(a), Some(b)) = (a.to_u128(), b.to_u128()) {
            return gcd_small(a, b).into();
        }
        if b == BigUint::ZERO {
            return a;
        }
        a %= &b;
        swap(&mut a, &mut b);
        if b.bits() > 128 {
            let (mut larger, mut smaller) = (a.to_u64_digits(), b.to_u64_digits());
            while smaller.len() > 2 && lehmer_step(&mut larger, &mut smaller) {}
            (a, b) = (to_big(&larger), to_big(&smaller));
        }
    }
}

/// Takes as many of Euclid's steps as the leading bits of `a ≥ b` decide. False if that is none.
fn lehmer_step(a: &mut Vec<u64>, b: &mut Vec<u64>) -> bool {
    let top = a.len() - 1;
    b.resize(a.len(), 0);
    let shift = a[top].leading_zeros();
    let leading = |n: &[u64]| {
        let pair = u128::from(n[top]) << 64 | u128::from(n[top - 1]);
        (pair << shift >> 66) as i64
    };
    let (mut x, mut y) = (leading(a), leading(b));
    let (mut p, mut q, mut r, mut s) = (1i64, 0i64, 0i64, 1i64);
    while y + r != 0 && y + s != 0 {
        let quotient = (x + p) / (y + r);
        if quotient != (x + q) / (y + s) {
            break;
        }
        (p, q, r, s) = (r, s, p - quotient * r, q - quotient * s);
        (x, y) = (y, x - quotient * y);
    }
    if q != 0 {
        let (mut carry_a, mut carry_b) = (0i128, 0i128);
        for (a, b) in a.iter_mut().zip(b.iter_mut()) {
            let (old_a, old_b) = (i128::from(*a), i128::from(*b));
            carry_a += i128::from(p) * old_a + i128::from(q) * old_b;
            carry_b += i128::from(r) * old_a + i128::from(s) * old_b;
            (*a, *b) = (carry_a as u64, carry_b as u64);
            (carry_a, carry_b) = (carry_a >> 64, carry_b >> 64);
        }
    }
    a.truncate(trimmed(a).len());
    b.truncate(trimmed(b).len());
    q != 0
}
