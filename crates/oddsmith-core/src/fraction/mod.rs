mod arithmetic;
pub(crate) mod float;
pub(crate) mod gcd;
mod integers;
pub(crate) mod reduce;
mod text;

use alloc::{format, vec::Vec};

use num_bigint::{BigInt, BigUint, Sign};
use num_integer::Integer;
use num_traits::ToPrimitive;

use crate::internal::Whole;
use crate::internal::limbs::{self, trimmed};
use crate::{Error, ErrorKind, Result};
use gcd::{gcd, gcd_small};
use reduce::Reducer;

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
///
/// // Integers mix in on either side.
/// let mut damage = &mean * 2 + 3;
/// damage /= 4;
/// assert_eq!(damage.to_string(), "5/2");
/// assert_eq!(6 - &damage, mean);
/// assert_eq!(u8::try_from(damage.ceil())?, 3);
/// # Ok::<(), oddsmith_core::Error>(())
/// ```
///
/// `/` panics for a divisor of 0, as it does for integers; [`checked_div`](Self::checked_div)
/// does not.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Fraction(Parts);

/// Each value has one form: `Big` only where `Small` cannot hold it, and no negative zero.
#[derive(Clone, PartialEq, Eq, Hash)]
enum Parts {
    Small(Small),
    Big(Big),
}

/// Both parts share one allocation, and neither has zeros at its high end.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Big {
    negative: bool,
    limbs: Vec<u64>,
    numerator_len: usize,
}

impl Big {
    fn numerator(&self) -> &[u64] {
        &self.limbs[..self.numerator_len]
    }

    fn denominator(&self) -> &[u64] {
        &self.limbs[self.numerator_len..]
    }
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
        let divide = |part: u128| match u64::try_from(part) {
            _ if common.is_power_of_two() => part >> common.trailing_zeros(),
            Ok(word) if common <= part => (word / common as u64).into(),
            _ => part / common,
        };
        Self::small(negative, divide(numerator), divide(denominator))
    }

    /// From parts that are already in lowest terms.
    pub(crate) fn big(numerator: BigInt, denominator: BigUint) -> Self {
        match (numerator.magnitude().to_u128(), denominator.to_u128()) {
            (Some(n), Some(d)) => Self::small(numerator.sign() == Sign::Minus, n, d),
            _ => {
                let limbs = numerator.iter_u64_digits().chain(denominator.iter_u64_digits());
                let numerator_len = numerator.iter_u64_digits().len();
                Self::from_limbs(numerator.sign() == Sign::Minus, limbs.collect(), numerator_len)
            }
        }
    }

    /// From the limbs of a numerator and then of a denominator, already in lowest terms.
    #[inline]
    fn from_limbs(negative: bool, mut parts: Vec<u64>, split: usize) -> Self {
        let (numerator, denominator) = (trimmed(&parts[..split]), trimmed(&parts[split..]));
        if let (Some(n), Some(d)) = (limbs::to_u128(numerator), limbs::to_u128(denominator)) {
            return Self::small(negative, n, d);
        }
        let numerator_len = numerator.len();
        parts.truncate(split + denominator.len());
        parts.drain(numerator_len..split);
        Self(Parts::Big(Big { negative, limbs: parts, numerator_len }))
    }

    fn from_parts(negative: bool, numerator: &[u64], denominator: &[u64]) -> Self {
        Self::from_limbs(negative, [numerator, denominator].concat(), numerator.len())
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
            _ => Reducer::new(denominator, 1).reduce(numerator.limbs()),
        }
    }

    /// The numerator's magnitude, and the denominator.
    pub(crate) fn to_wholes(&self) -> (Whole, Whole) {
        match &self.0 {
            Parts::Small(small) => (small.numerator.into(), small.denominator.into()),
            Parts::Big(big) => {
                (Whole::from_limbs(big.numerator()), Whole::from_limbs(big.denominator()))
            }
        }
    }

    pub(crate) fn to_big(&self) -> (BigInt, BigUint) {
        let sign = if self.is_negative() { Sign::Minus } else { Sign::Plus };
        let (numerator, denominator) = match &self.0 {
            Parts::Small(small) => (small.numerator.into(), small.denominator.into()),
            Parts::Big(big) => (limbs::to_big(big.numerator()), limbs::to_big(big.denominator())),
        };
        (BigInt::from_biguint(sign, numerator), denominator)
    }

    /// The numerator, which carries the sign, as a whole number.
    pub fn numerator(&self) -> Self {
        match &self.0 {
            Parts::Small(small) => Self::small(small.negative, small.numerator, 1),
            Parts::Big(big) => Self::from_parts(big.negative, big.numerator(), &[1]),
        }
    }

    /// The denominator, which is positive, as a whole number.
    pub fn denominator(&self) -> Self {
        match &self.0 {
            Parts::Small(small) => small.denominator.into(),
            Parts::Big(big) => Self::from_parts(false, big.denominator(), &[1]),
        }
    }

    /// The length in bits of the longer of the two parts.
    pub fn bits(&self) -> u64 {
        match &self.0 {
            Parts::Small(small) => u64::from((small.numerator | small.denominator).ilog2() + 1),
            Parts::Big(big) => limbs::bits(big.numerator()).max(limbs::bits(big.denominator())),
        }
    }

    /// Whether it is below 0.
    pub fn is_negative(&self) -> bool {
        match &self.0 {
            Parts::Small(small) => small.negative,
            Parts::Big(big) => big.negative,
        }
    }

    /// The nearest `f64`, ties to even, even when both parts are too big for one.
    #[inline]
    pub fn to_f64(&self) -> f64 {
        let magnitude = match &self.0 {
            Parts::Small(small) => float::nearest(
                Whole::from(small.numerator).limbs(),
                Whole::from(small.denominator).limbs(),
            ),
            Parts::Big(big) => float::nearest(big.numerator(), big.denominator()),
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
            Parts::Big(_) => {
                let (numerator, denominator) = self.to_big();
                Self::big(numerator.div_floor(&denominator.into()), BigUint::ONE)
            }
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
                Some(Self::from_parts(big.negative, big.denominator(), big.numerator()))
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

impl Default for Fraction {
    fn default() -> Self {
        Self::ZERO
    }
}
