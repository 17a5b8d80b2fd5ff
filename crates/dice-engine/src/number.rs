//! Exact values between the dice and the total, and the arithmetic on them.

use alloc::sync::Arc;
use core::cmp::Ordering;

use oddsmith_core::{Error, ErrorKind, Fraction, Result};

use crate::{cost, limits};

/// A rational number, in the first form that can hold it. It is two words, for the sake of the stack
/// of a deep expression.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Number {
    Whole(i64),
    /// A numerator and a denominator, in lowest terms.
    Small(i64, u32),
    Big(Arc<Fraction>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Function {
    Negate,
    Abs,
    Floor,
    Ceil,
    /// floor(x + 1/2).
    Round,
    TowardsZero,
    AwayFromZero,
    /// −1, 0 or 1.
    Sign,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    FloorDivide,
    /// The remainder with the divisor's sign.
    Modulo,
    /// The remainder with the dividend's sign.
    Remainder,
    /// The exponent must be whole.
    Power,
    Min,
    Max,
    Compare(Comparison),
}

impl Function {
    /// Whether it leaves whole numbers as they are.
    #[inline]
    pub(crate) fn is_rounding(self) -> bool {
        !matches!(self, Self::Negate | Self::Abs | Self::Sign)
    }
}

impl Operator {
    /// Its work on whole numbers, beyond that of an addition.
    #[inline]
    pub(crate) fn work(self) -> u64 {
        match self {
            Self::Divide | Self::FloorDivide | Self::Modulo | Self::Remainder | Self::Power => {
                cost::DIVISION
            }
            _ => 0,
        }
    }
}

/// Which orders of its two sides make a comparison true.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Comparison {
    pub(crate) less: bool,
    pub(crate) equal: bool,
    pub(crate) greater: bool,
}

impl Comparison {
    pub(crate) const EQUAL: Self = Self { less: false, equal: true, greater: false };

    pub(crate) const UNEQUAL: Self = Self { less: true, equal: false, greater: true };

    pub(crate) fn symbol(self) -> &'static str {
        match (self.less, self.equal, self.greater) {
            (true, false, true) => "!=",
            (true, false, _) => "<",
            (true, true, _) => "<=",
            (_, false, true) => ">",
            (_, true, true) => ">=",
            _ => "=",
        }
    }

    pub(crate) fn holds(self, order: Ordering) -> bool {
        match order {
            Ordering::Less => self.less,
            Ordering::Equal => self.equal,
            Ordering::Greater => self.greater,
        }
    }
}

impl Number {
    pub(crate) const ZERO: Self = Self::Whole(0);

    pub(crate) fn fraction(&self) -> Fraction {
        match self {
            Self::Whole(whole) => (*whole).into(),
            Self::Small(numerator, denominator) => Fraction::from(*numerator) / *denominator,
            Self::Big(fraction) => Fraction::clone(fraction),
        }
    }

    pub(crate) fn whole(&self) -> Option<i64> {
        match self {
            Self::Whole(whole) => Some(*whole),
            _ => None,
        }
    }

    /// As [`Fraction::bits`].
    pub(crate) fn bits(&self) -> u64 {
        if let Self::Big(fraction) = self { fraction.bits() } else { self.fraction().bits() }
    }

    /// A number that has been rounded, held at the bounds of `i64`.
    pub(crate) fn saturated(&self) -> i64 {
        self.whole().unwrap_or(if *self < Self::Whole(0) { i64::MIN } else { i64::MAX })
    }

    /// A number that has been rounded, as a total.
    #[inline]
    pub(crate) fn total(&self) -> Result<i64> {
        limits::total(self.whole().ok_or_else(limits::too_big)?.into())
    }

    /// Twice the number if it is whole, else the odd number between its neighbours' doubles.
    /// That is all that a test against an integer can tell about it.
    pub(crate) fn half_steps(&self) -> i128 {
        if let Self::Whole(whole) = self {
            return 2 * i128::from(*whole);
        }
        let floor = self.apply(Function::Floor);
        let beyond = floor.whole().is_none();
        let odd =
            if beyond { i128::from(floor.saturated().signum()) } else { (floor != *self).into() };
        2 * i128::from(floor.saturated()) + odd
    }

    /// The work of one operation on the number, beyond that on a whole one.
    #[inline]
    pub(crate) fn work(&self) -> u64 {
        match self {
            Self::Whole(_) => 0,
            Self::Small(..) => cost::fraction(1),
            Self::Big(fraction) => cost::fraction(fraction.bits().div_ceil(64)),
        }
    }

    #[inline]
    pub(crate) fn apply(&self, function: Function) -> Self {
        match (self, function) {
            (Self::Whole(whole), _) if function.is_rounding() => Self::Whole(*whole),
            (Self::Whole(whole), Function::Negate) if *whole != i64::MIN => Self::Whole(-whole),
            (Self::Small(numerator, denominator), Function::Floor) => {
                Self::Whole(numerator.div_euclid((*denominator).into()))
            }
            _ => exact_function(&self.fraction(), function).into(),
        }
    }

    #[inline]
    pub(crate) fn operate(&self, operator: Operator, other: &Self) -> Result<Self> {
        if let (Self::Whole(a), Self::Whole(b)) = (self, other) {
            let whole = match operator {
                Operator::Add => a.checked_add(*b),
                Operator::Subtract => a.checked_sub(*b),
                Operator::Multiply => a.checked_mul(*b),
                Operator::Min => Some(*a.min(b)),
                Operator::Max => Some(*a.max(b)),
                Operator::Compare(comparison) => Some(comparison.holds(a.cmp(b)).into()),
                Operator::FloorDivide if *b > 0 => a.checked_div_euclid(*b),
                Operator::Modulo if *b > 0 => a.checked_rem_euclid(*b),
                _ => None,
            };
            if let Some(whole) = whole {
                return Ok(Self::Whole(whole));
            }
        }
        exact_operation(self.fraction(), operator, other.fraction()).map(Self::from)
    }
}

fn exact_function(x: &Fraction, function: Function) -> Fraction {
    match function {
        Function::Negate => -x,
        Function::Abs => x.abs(),
        Function::Floor => x.floor(),
        Function::Ceil => x.ceil(),
        Function::Round => (x + x).floor() - x.floor(),
        Function::TowardsZero if x.is_negative() => x.ceil(),
        Function::TowardsZero => x.floor(),
        Function::AwayFromZero if x.is_negative() => x.floor(),
        Function::AwayFromZero => x.ceil(),
        Function::Sign => (x.cmp(&Fraction::ZERO) as i64).into(),
    }
}

fn power(base: Fraction, exponent: Fraction) -> Result<Fraction> {
    if exponent.floor() != exponent {
        let message = "a fractional power is not covered; the exponent must be a whole number";
        return Err(Error::new(ErrorKind::Unsupported, message));
    }
    let base = match exponent.is_negative() {
        true => base
            .recip()
            .ok_or_else(|| Error::new(ErrorKind::Undefined, "0 has no negative power"))?,
        false => base,
    };
    let exponent = exponent.abs();
    let times = match exponent.to_i64() {
        Some(times @ ..64) => times as u32,
        // Only 0, 1 and −1 stay within the limit now, and they ask only whether it is odd.
        _ => {
            64 + u32::from(exact_operation(exponent, Operator::Modulo, 2.into())? != Fraction::ZERO)
        }
    };
    let raise = |part: Fraction| match times {
        0 => Some(1),
        _ => part.to_i64()?.checked_pow(times).filter(|&raised| raised != i64::MIN),
    };
    match (raise(base.numerator()), raise(base.denominator())) {
        (Some(numerator), Some(denominator)) => Fraction::new(numerator.into(), denominator.into()),
        _ => Err(limits::exceeded(
            "the numerator and denominator of a power",
            i64::MAX,
            "use a smaller exponent",
        )),
    }
}

fn exact_operation(a: Fraction, operator: Operator, b: Fraction) -> Result<Fraction> {
    let quotient =
        || a.checked_div(&b).ok_or_else(|| Error::new(ErrorKind::Undefined, "division by zero"));
    Ok(match operator {
        Operator::Add => a + b,
        Operator::Subtract => a - b,
        Operator::Multiply => a * b,
        Operator::Divide => quotient()?,
        Operator::FloorDivide => quotient()?.floor(),
        Operator::Modulo => &a - &b * quotient()?.floor(),
        Operator::Remainder => &a - &b * exact_function(&quotient()?, Function::TowardsZero),
        Operator::Power => power(a, b)?,
        Operator::Min => a.min(b),
        Operator::Max => a.max(b),
        Operator::Compare(comparison) => u8::from(comparison.holds(a.cmp(&b))).into(),
    })
}

impl From<bool> for Number {
    fn from(holds: bool) -> Self {
        Self::Whole(holds.into())
    }
}

impl From<Fraction> for Number {
    fn from(fraction: Fraction) -> Self {
        if let Some(whole) = fraction.to_i64() {
            return Self::Whole(whole);
        }
        match (fraction.numerator().to_i64(), u32::try_from(fraction.denominator())) {
            (Some(numerator), Ok(denominator)) => Self::Small(numerator, denominator),
            _ => Self::Big(Arc::new(fraction)),
        }
    }
}

impl Ord for Number {
    fn cmp(&self, other: &Self) -> Ordering {
        match (self, other) {
            (Self::Whole(a), Self::Whole(b)) => a.cmp(b),
            (&Self::Small(a, under_a), &Self::Small(b, under_b)) => {
                (i128::from(a) * i128::from(under_b)).cmp(&(i128::from(b) * i128::from(under_a)))
            }
            (Self::Big(a), Self::Big(b)) => a.cmp(b),
            _ => self.fraction().cmp(&other.fraction()),
        }
    }
}

impl PartialOrd for Number {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}
