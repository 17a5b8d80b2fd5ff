//! One weight.

use alloc::{vec, vec::Vec};
use core::cmp::Ordering;
use core::fmt;
use core::iter::Sum;
use core::ops::{Add, AddAssign, Div, Mul, MulAssign, Sub, SubAssign};

use num_bigint::BigUint;
use num_integer::Integer;

use super::limbs::{self, trimmed};
use crate::fraction::gcd::{gcd, gcd_small};
use crate::{Budget, Fraction, Probability, Result, cost};

/// From this many limbs in both factors, num-bigint's splitting beats long multiplication.
const LONG_FACTOR: usize = 48;

/// A whole number from 0, of any size. Up to 128 bits it allocates nothing.
///
/// Its operators do not pay a budget; [`product_work`](super::product_work) prices them.
/// Subtracting a greater number or dividing by 0 is a bug in the caller, as with `u64`.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Whole(Form);

/// Each value has one form: `Long` has three limbs or more, and the last is not 0.
#[derive(Clone, PartialEq, Eq, Hash)]
enum Form {
    Short([u64; 2]),
    Long(Vec<u64>),
}

impl Whole {
    /// 0.
    pub const ZERO: Self = Self(Form::Short([0, 0]));
    /// 1.
    pub const ONE: Self = Self(Form::Short([1, 0]));

    /// The numerator, without its sign, and the denominator.
    pub fn parts_of(fraction: &Fraction) -> (Self, Self) {
        fraction.to_wholes()
    }

    #[inline]
    pub(crate) fn from_limbs(limbs: &[u64]) -> Self {
        match *trimmed(limbs) {
            [] => Self::ZERO,
            [low] => Self(Form::Short([low, 0])),
            [low, high] => Self(Form::Short([low, high])),
            ref limbs => Self(Form::Long(limbs.to_vec())),
        }
    }

    pub(crate) fn from_vec(mut limbs: Vec<u64>) -> Self {
        limbs.truncate(trimmed(&limbs).len());
        if limbs.len() > 2 { Self(Form::Long(limbs)) } else { Self::from_limbs(&limbs) }
    }

    pub(crate) fn from_big(number: &BigUint) -> Self {
        u128::try_from(number).map_or_else(|_| Self(Form::Long(number.to_u64_digits())), Self::from)
    }

    pub(crate) fn to_big(&self) -> BigUint {
        limbs::to_big(self.limbs())
    }

    /// Without zeros at the high end.
    #[inline]
    pub(crate) fn limbs(&self) -> &[u64] {
        match &self.0 {
            Form::Short(limbs) => trimmed(limbs),
            Form::Long(limbs) => limbs,
        }
    }

    /// Its length in 64-bit words, at least 1.
    #[inline]
    pub fn words(&self) -> u64 {
        self.limbs().len().max(1) as u64
    }

    /// Its length in bits.
    #[inline]
    pub fn bits(&self) -> u64 {
        limbs::bits(self.limbs())
    }

    /// Whether it is 0.
    #[inline]
    pub fn is_zero(&self) -> bool {
        matches!(self.0, Form::Short([0, 0]))
    }

    /// The value, if it fits.
    #[inline]
    pub fn to_u64(&self) -> Option<u64> {
        if let Form::Short([low, 0]) = self.0 { Some(low) } else { None }
    }

    /// The value, if it fits.
    #[inline]
    pub fn to_u128(&self) -> Option<u128> {
        let Form::Short([low, high]) = self.0 else { return None };
        Some(u128::from(high) << 64 | u128::from(low))
    }

    /// `self` to a power. See [`pow_within`](Self::pow_within) for an exponent from outside.
    #[inline]
    pub fn pow(&self, exponent: u32) -> Self {
        match self.to_u64().and_then(|base| base.checked_pow(exponent)) {
            Some(power) => power.into(),
            None => self.long_pow(exponent),
        }
    }

    fn long_pow(&self, exponent: u32) -> Self {
        match exponent {
            0 => Self::ONE,
            1 => self.clone(),
            _ => {
                let half = self.pow(exponent / 2);
                if exponent % 2 == 1 { &half * &half * self } else { &half * &half }
            }
        }
    }

    /// `self` to a power, paid for.
    pub fn pow_within(&self, exponent: u32, budget: &mut Budget) -> Result<Self> {
        let words = self.bits().saturating_mul(exponent.into()) / 64 + 1;
        budget.spend(cost::product_work(words, words))?;
        Ok(self.pow(exponent))
    }

    /// `self` × `other`, paid for.
    #[inline]
    pub fn times(&self, other: &Self, budget: &mut Budget) -> Result<Self> {
        budget.spend(cost::product_work(self.words(), other.words()))?;
        Ok(self * other)
    }

    /// The quotient, rounded down, and the remainder.
    #[inline]
    pub fn div_rem(&self, divisor: &Self) -> (Self, Self) {
        if let (Some(a), Some(b)) = (self.to_u64(), divisor.to_u64()) {
            return ((a / b).into(), (a % b).into());
        }
        self.long_div_rem(divisor)
    }

    fn long_div_rem(&self, divisor: &Self) -> (Self, Self) {
        if let (Some(a), Some(b)) = (self.to_u128(), divisor.to_u128()) {
            return ((a / b).into(), (a % b).into());
        }
        if let Some(divisor) = divisor.to_u64() {
            let mut quotient = self.limbs().to_vec();
            let rest = limbs::divide(&mut quotient, divisor);
            return (Self::from_vec(quotient), rest.into());
        }
        let (quotient, rest) = self.to_big().div_rem(&divisor.to_big());
        (Self::from_big(&quotient), Self::from_big(&rest))
    }

    /// The greatest common divisor.
    pub fn gcd(&self, other: &Self) -> Self {
        match (self.to_u128(), other.to_u128()) {
            (Some(a), Some(b)) => gcd_small(a, b).into(),
            _ => Self::from_big(&gcd(&self.to_big(), &other.to_big())),
        }
    }

    /// The least common multiple of two numbers above 0.
    pub fn lcm(&self, other: &Self) -> Self {
        self / &self.gcd(other) * other
    }

    /// `self / denominator` in lowest terms, paid for along with printing it.
    #[inline]
    pub fn over(&self, denominator: &Self, budget: &mut Budget) -> Result<Fraction> {
        budget.spend(cost::reducing_work(self.words().max(denominator.words())))?;
        Ok(Fraction::from_wholes(self, denominator))
    }

    /// [`over`](Self::over) for a weight that is at most `total`.
    #[inline]
    pub fn chance_in(&self, total: &Self, budget: &mut Budget) -> Result<Probability> {
        debug_assert!(self <= total);
        self.over(total, budget).map(Probability)
    }

    /// `self` += `a` × `b`.
    #[inline]
    pub(crate) fn add_product(&mut self, a: &[u64], b: &[u64]) {
        if let (Some(sum), &[a], &[b]) = (self.to_u128(), a, b)
            && let Some(sum) = sum.checked_add(u128::from(a) * u128::from(b))
        {
            *self = sum.into();
        } else {
            self.add_long_product(trimmed(a), trimmed(b));
        }
    }

    fn add_long_product(&mut self, a: &[u64], b: &[u64]) {
        let len = self.limbs().len().max(a.len() + b.len()) + 1;
        let mut sum = match &mut self.0 {
            Form::Short(low) if len <= 5 => {
                let mut sum = [low[0], low[1], 0, 0, 0];
                limbs::add_product(&mut sum, a, b);
                *self = Self::from_limbs(&sum);
                return;
            }
            Form::Short(low) => {
                let mut sum = vec![0; len];
                sum[..2].copy_from_slice(low);
                sum
            }
            Form::Long(limbs) => core::mem::take(limbs),
        };
        sum.resize(len, 0);
        if a.len().min(b.len()) >= LONG_FACTOR {
            let product = limbs::to_big(a) * limbs::to_big(b);
            limbs::add_multiple(&mut sum, &product.to_u64_digits(), 1);
        } else {
            limbs::add_product(&mut sum, a, b);
        }
        *self = Self::from_vec(sum);
    }
}

impl Default for Whole {
    fn default() -> Self {
        Self::ZERO
    }
}

impl From<u128> for Whole {
    #[inline]
    fn from(number: u128) -> Self {
        Self(Form::Short([number as u64, (number >> 64) as u64]))
    }
}

impl From<u64> for Whole {
    #[inline]
    fn from(number: u64) -> Self {
        Self(Form::Short([number, 0]))
    }
}

impl From<u32> for Whole {
    #[inline]
    fn from(number: u32) -> Self {
        u64::from(number).into()
    }
}

impl AddAssign<&Whole> for Whole {
    #[inline]
    fn add_assign(&mut self, other: &Self) {
        self.add_product(other.limbs(), &[1]);
    }
}

impl SubAssign<&Whole> for Whole {
    #[inline]
    fn sub_assign(&mut self, other: &Self) {
        debug_assert!(*self >= *other);
        match &mut self.0 {
            Form::Short(limbs) => limbs::subtract_multiple(limbs, other.limbs(), 1),
            Form::Long(limbs) => {
                limbs::subtract_multiple(limbs, other.limbs(), 1);
                *self = Self::from_vec(core::mem::take(limbs));
            }
        }
    }
}

impl MulAssign<&Whole> for Whole {
    #[inline]
    fn mul_assign(&mut self, other: &Self) {
        *self = &*self * other;
    }
}

impl Add<&Whole> for Whole {
    type Output = Self;

    #[inline]
    fn add(mut self, other: &Self) -> Self {
        self += other;
        self
    }
}

impl Sub<&Whole> for Whole {
    type Output = Self;

    #[inline]
    fn sub(mut self, other: &Self) -> Self {
        self -= other;
        self
    }
}

impl Add for &Whole {
    type Output = Whole;

    #[inline]
    fn add(self, other: Self) -> Whole {
        self.clone() + other
    }
}

impl Sub for &Whole {
    type Output = Whole;

    #[inline]
    fn sub(self, other: Self) -> Whole {
        self.clone() - other
    }
}

impl Mul for &Whole {
    type Output = Whole;

    #[inline]
    fn mul(self, other: Self) -> Whole {
        if let (Some(a), Some(b)) = (self.to_u64(), other.to_u64()) {
            return (u128::from(a) * u128::from(b)).into();
        }
        let mut product = Whole::ZERO;
        product.add_long_product(self.limbs(), other.limbs());
        product
    }
}

/// Rounds down.
impl Div for &Whole {
    type Output = Whole;

    #[inline]
    fn div(self, divisor: Self) -> Whole {
        self.div_rem(divisor).0
    }
}

/// The same operators for an owned left side, and for a word on the right.
macro_rules! other_operands {
    ($($operator:ident $method:ident),*) => {$(
        impl $operator<&Whole> for Whole {
            type Output = Whole;

            #[inline]
            fn $method(self, other: &Whole) -> Whole {
                (&self).$method(other)
            }
        }

        impl $operator<u64> for &Whole {
            type Output = Whole;

            #[inline]
            fn $method(self, other: u64) -> Whole {
                self.$method(&Whole::from(other))
            }
        }

        impl $operator<u64> for Whole {
            type Output = Whole;

            #[inline]
            fn $method(self, other: u64) -> Whole {
                (&self).$method(other)
            }
        }
    )*};
}

other_operands!(Mul mul, Div div);

impl Sum for Whole {
    fn sum<I: Iterator<Item = Self>>(terms: I) -> Self {
        terms.fold(Self::ZERO, |sum, term| sum + &term)
    }
}

impl Ord for Whole {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        limbs::compare(self.limbs(), other.limbs())
    }
}

impl PartialOrd for Whole {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Debug for Whole {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_big().fmt(f)
    }
}
