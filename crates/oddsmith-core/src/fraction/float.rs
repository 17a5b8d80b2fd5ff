//! The float nearest to a quotient of long numbers, ties to even.

use core::cmp::Ordering;

use num_bigint::BigUint;
use num_integer::Integer;

use crate::internal::limbs;

/// Neither number has zeros at its high end. They need not be in lowest terms.
#[inline]
pub(crate) fn nearest(numerator: &[u64], denominator: &[u64]) -> f64 {
    const EXACT: u64 = 1 << f64::MANTISSA_DIGITS;
    match (numerator, denominator) {
        ([], _) => 0.0,
        (&[n @ ..=EXACT], &[d @ ..=EXACT]) => n as f64 / d as f64,
        _ => from_leading_bits(numerator, denominator).unwrap_or_else(|| {
            from_all_bits(&limbs::to_big(numerator), &limbs::to_big(denominator))
        }),
    }
}

/// Divides the leading 64 bits of each. That decides the rounding unless the quotient lies very
/// near the middle between two floats, about once in 200.
fn from_leading_bits(numerator: &[u64], denominator: &[u64]) -> Option<f64> {
    /// Cutting both numbers short moves the quotient by less than this.
    const DOUBT: u64 = 4;
    let leading = |number: &[u64]| match *number {
        [.., next, top] => {
            ((u128::from(top) << 64 | u128::from(next)) << top.leading_zeros() >> 64) as u64
        }
        _ => number[0] << number[0].leading_zeros(),
    };
    let quotient =
        ((u128::from(leading(numerator)) << 63) / u128::from(leading(denominator))) as u64;
    let dropped_bits = quotient.ilog2() - 52;
    let exponent = limbs::bits(numerator) as i64
        - limbs::bits(denominator) as i64
        - i64::from(quotient.leading_zeros());
    if exponent < -1080 {
        return Some(0.0);
    }
    let (dropped, half) = (quotient % (1 << dropped_bits), 1 << (dropped_bits - 1));
    let decided = (-1022..=1023).contains(&exponent) && dropped.abs_diff(half) > DOUBT;
    decided.then(|| assemble(exponent, (quotient >> dropped_bits) + u64::from(dropped > half)))
}

/// Rounds once, at the last place that the float has.
fn from_all_bits(numerator: &BigUint, denominator: &BigUint) -> f64 {
    let aligned = |place: i64| match u64::try_from(place) {
        Ok(place) => (numerator.clone(), denominator << place),
        Err(_) => (numerator << place.unsigned_abs(), denominator.clone()),
    };
    let guess = numerator.bits() as i64 - denominator.bits() as i64;
    let (top, bottom) = aligned(guess);
    let exponent = (guess - i64::from(top < bottom)).max(-1022);
    if exponent > 1023 {
        return f64::INFINITY;
    }
    let (top, bottom) = aligned(exponent - 52);
    let (quotient, remainder) = top.div_rem(&bottom);
    let significand = quotient.iter_u64_digits().next().unwrap_or(0);
    let round_up = match (remainder << 1u8).cmp(&bottom) {
        Ordering::Equal => significand % 2,
        order => u64::from(order.is_gt()),
    };
    assemble(exponent, significand + round_up)
}

/// The significand's leading bit, and any carry from rounding, adds to the exponent field.
fn assemble(exponent: i64, significand: u64) -> f64 {
    f64::from_bits((((exponent + 1022) as u64) << 52) + significand)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn leading_bits_round_as_all_bits_do() {
        let (mut numerator, mut denominator) = (BigUint::ONE, BigUint::from(3u8));
        for step in 0..20_000u32 {
            numerator = (numerator * 0x9e37_79b9u32 + step) % (BigUint::ONE << (step % 1201)) + 1u8;
            denominator =
                (denominator * 0x7f4a_7c15u32 + 1u8) % (BigUint::ONE << (step % 1301)) + 1u8;
            let quick = nearest(&numerator.to_u64_digits(), &denominator.to_u64_digits());
            assert_eq!(quick, from_all_bits(&numerator, &denominator), "{numerator}/{denominator}");
        }
    }
}
