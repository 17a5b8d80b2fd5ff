mod arithmetic;
pub(crate) mod gcd;
mod text;

use alloc::{boxed::Box, format};
use core::cmp::Ordering;

use num_bigint::{BigInt, BigUint, Sign};
use num_integer::Integer;
use num_traits::ToPrimitive;

use crate::internal::Whole;
use crate::{Error, ErrorKind, Result};
use gcd::{gcd, gcd_small};

/// The size of the largest numerator or denominator that [`Fraction::pow`] makes.
const MOST_POWER_BITS: u64 = 1 << 20;

/// An exact rational number, always in lowest terms.
///
/// One whose two parts fit 128 bits each is held inline, and making it allocates nothing.
/// It prints as `n/d`, or `n` if it is whole, and parses from those forms and from decimals.
///
/// ```
/// use oddsmith_core::Fraction;
///
/// let mean = Fraction::new(21, 6)?;
/// assert_eq!(mean.to_string(), "7/2");
/// assert_eq!(&mean * &mean, "12.25".parse()?);
/// assert_eq!(mean.decimal(2).to_string(), "3.50");
/// assert_eq!(mean.floor().to_i64(), Some(3));
/// # Ok::<(), oddsmith_core::Error>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Fraction(Parts);

/// Each value has one form: `Big` only where `Small` cannot hold it, and no negative zero.
#[derive(Clone, PartialEq, Eq, Hash)]
enum Parts {
    Small(Small),
    Big(Box<(BigInt, BigUint)>),
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Small {
    negative: bool,
    numerator: u128,
    denominator: u128,
}

impl Fraction {
    /// 0.
    pub const ZERO: Self = Self::small(false, 0, 1);
    /// 1.
    pub const ONE: Self = Self::small(false, 1, 1);

    /// `numerator / denominator`.
    ///
    /// # Errors
    /// [`Undefined`](ErrorKind::Undefined) if the denominator is 0.
    pub fn new(numerator: i128, denominator: i128) -> Result<Self> {
        if denominator == 0 {
            return Err(zero_denominator());
        }
        let negative = (numerator < 0) != (denominator < 0);
        Ok(Self::reduce_small(negative, numerator.unsigned_abs(), denominator.unsigned_abs()))
    }

    /// From parts that are already in lowest terms.
    #[inline]
    const fn small(negative: bool, numerator: u128, denominator: u128) -> Self {
        Self(Parts::Small(Small { negative: negative && numerator != 0, numerator, denominator }))
    }

    #[inline]
    pub(crate) fn reduce_small(negative: bool, numerator: u128, denominator: u128) -> Self {
        let common = gcd_small(numerator, denominator);
        let divide = |part: u128| match common.is_power_of_two() {
            true => part >> common.trailing_zeros(),
            false => part / common,
        };
        Self::small(negative, divide(numerator), divide(denominator))
    }

    /// From parts that are already in lowest terms.
    pub(crate) fn big(numerator: BigInt, denominator: BigUint) -> Self {
        match (numerator.magnitude().to_u128(), denominator.to_u128()) {
            (Some(n), Some(d)) => Self::small(numerator.sign() == Sign::Minus, n, d),
            _ => Self(Parts::Big(Box::new((numerator, denominator)))),
        }
    }

    pub(crate) fn reduce_big(numerator: BigInt, denominator: &BigUint) -> Self {
        let (sign, magnitude) = numerator.into_parts();
        if let (Some(n), Some(d)) = (magnitude.to_u128(), denominator.to_u128()) {
            return Self::reduce_small(sign == Sign::Minus, n, d);
        }
        let common = gcd(&magnitude, denominator);
        Self::big(BigInt::from_biguint(sign, magnitude / &common), denominator / common)
    }

    /// `numerator / denominator`, which is above 0.
    #[inline]
    pub(crate) fn from_wholes(numerator: &Whole, denominator: &Whole) -> Self {
        match (numerator.to_u128(), denominator.to_u128()) {
            (Some(n), Some(d)) => Self::reduce_small(false, n, d),
            _ => Self::reduce_big(numerator.to_big().into(), &denominator.to_big()),
        }
    }

    /// The numerator's magnitude, and the denominator.
    pub(crate) fn to_wholes(&self) -> (Whole, Whole) {
        match &self.0 {
            Parts::Small(small) => (small.numerator.into(), small.denominator.into()),
            Parts::Big(big) => (Whole::from_big(big.0.magnitude()), Whole::from_big(&big.1)),
        }
    }

    pub(crate) fn to_big(&self) -> (BigInt, BigUint) {
        match &self.0 {
            Parts::Small(small) => {
                let sign = if small.negative { Sign::Minus } else { Sign::Plus };
                (BigInt::from_biguint(sign, small.numerator.into()), small.denominator.into())
            }
            Parts::Big(big) => (**big).clone(),
        }
    }

    /// The numerator, which carries the sign, as a whole number.
    pub fn numerator(&self) -> Self {
        match &self.0 {
            Parts::Small(small) => Self::small(small.negative, small.numerator, 1),
            Parts::Big(big) => Self::big(big.0.clone(), BigUint::ONE),
        }
    }

    /// The denominator, which is positive, as a whole number.
    pub fn denominator(&self) -> Self {
        match &self.0 {
            Parts::Small(small) => small.denominator.into(),
            Parts::Big(big) => Self::big(big.1.clone().into(), BigUint::ONE),
        }
    }

    /// The length in bits of the longer of the two parts.
    pub fn bits(&self) -> u64 {
        match &self.0 {
            Parts::Small(small) => u64::from((small.numerator | small.denominator).ilog2() + 1),
            Parts::Big(big) => big.0.bits().max(big.1.bits()),
        }
    }

    /// Whether it is below 0.
    pub fn is_negative(&self) -> bool {
        match &self.0 {
            Parts::Small(small) => small.negative,
            Parts::Big(big) => big.0.sign() == Sign::Minus,
        }
    }

    /// The value, if it is whole and fits.
    #[inline]
    pub fn to_i64(&self) -> Option<i64> {
        let Parts::Small(Small { negative, numerator, denominator: 1 }) = self.0 else {
            return None;
        };
        let magnitude = i128::try_from(numerator).ok()?;
        i64::try_from(if negative { -magnitude } else { magnitude }).ok()
    }

    /// The nearest `f64`, ties to even, even when both parts are too big for one.
    pub fn to_f64(&self) -> f64 {
        let magnitude = match &self.0 {
            Parts::Small(small) if self.bits() <= 53 => {
                small.numerator as u64 as f64 / small.denominator as u64 as f64
            }
            _ => {
                let (numerator, denominator) = self.to_big();
                nearest_f64(numerator.magnitude(), &denominator)
            }
        };
        if self.is_negative() { -magnitude } else { magnitude }
    }

    /// The greatest whole number that is not above it.
    #[must_use]
    pub fn floor(&self) -> Self {
        match &self.0 {
            Parts::Small(Small { negative: false, numerator, denominator }) => {
                (numerator / denominator).into()
            }
            Parts::Small(small) => {
                Self::small(true, small.numerator.div_ceil(small.denominator), 1)
            }
            Parts::Big(big) => Self::big(big.0.div_floor(&big.1.clone().into()), BigUint::ONE),
        }
    }

    /// The least whole number that is not below it.
    #[must_use]
    pub fn ceil(&self) -> Self {
        -(-self).floor()
    }

    /// The magnitude.
    #[must_use]
    pub fn abs(&self) -> Self {
        if self.is_negative() { -self } else { self.clone() }
    }

    /// `1 / self`, or `None` for 0.
    pub fn recip(&self) -> Option<Self> {
        match &self.0 {
            Parts::Small(Small { numerator: 0, .. }) => None,
            Parts::Small(s) => Some(Self::small(s.negative, s.denominator, s.numerator)),
            Parts::Big(big) => {
                let numerator = BigInt::from_biguint(big.0.sign(), big.1.clone());
                Some(Self::big(numerator, big.0.magnitude().clone()))
            }
        }
    }

    /// `self / divisor`, or `None` if the divisor is 0.
    pub fn checked_div(&self, divisor: &Self) -> Option<Self> {
        Some(self * &divisor.recip()?)
    }

    /// `self` to a power; anything to the power 0 is 1.
    ///
    /// # Errors
    /// [`Limit`](ErrorKind::Limit) if a part of the result could pass 2^20 bits.
    pub fn pow(&self, exponent: u32) -> Result<Self> {
        if let Parts::Small(small) = self.0
            && let Some(numerator) = small.numerator.checked_pow(exponent)
            && let Some(denominator) = small.denominator.checked_pow(exponent)
        {
            return Ok(Self::small(small.negative && exponent % 2 == 1, numerator, denominator));
        }
        if self.bits().saturating_mul(exponent.into()) > MOST_POWER_BITS {
            let message = format!(
                "the exact power would have over {MOST_POWER_BITS} bits; use a smaller exponent"
            );
            return Err(Error::new(ErrorKind::Limit, message));
        }
        let (numerator, denominator) = self.to_big();
        Ok(Self::big(numerator.pow(exponent), denominator.pow(exponent)))
    }
}

pub(crate) fn zero_denominator() -> Error {
    Error::new(ErrorKind::Undefined, "the denominator of a fraction cannot be 0")
}

/// Builds the float's bits from a quotient rounded once, at the last place that the float has.
fn nearest_f64(numerator: &BigUint, denominator: &BigUint) -> f64 {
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
    // The significand's leading bit, and any carry from rounding, adds to the exponent field.
    f64::from_bits((((exponent + 1022) as u64) << 52) + significand + round_up)
}

impl Default for Fraction {
    fn default() -> Self {
        Self::ZERO
    }
}

macro_rules! from_integers {
    ($($unsigned:ty, $signed:ty;)*) => {$(
        impl From<$unsigned> for Fraction {
            #[inline]
            fn from(whole: $unsigned) -> Self {
                Self::small(false, whole.into(), 1)
            }
        }

        impl From<$signed> for Fraction {
            #[inline]
            fn from(whole: $signed) -> Self {
                Self::small(whole < 0, whole.unsigned_abs().into(), 1)
            }
        }
    )*};
}

from_integers!(u8, i8; u16, i16; u32, i32; u64, i64; u128, i128;);
