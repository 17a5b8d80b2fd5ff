//! Exact values between the dice and the total, and the arithmetic on them.

use core::cmp::Ordering;

use oddsmith_core::{Error, ErrorKind, Fraction, Result};

use crate::limits;

/// A rational number. Each has one form: `Exact` only where `Whole` cannot hold it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Number {
    Whole(i64),
    Exact(Fraction),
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
    Min,
    Max,
    Compare(Comparison),
}

impl Operator {
    /// Its work on whole numbers, beyond that of an addition.
    #[inline]
    pub(crate) fn work(self) -> u64 {
        match self {
            Self::Divide | Self::FloorDivide | Self::Modulo | Self::Remainder => 100,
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

    pub(crate) fn holds(self, order: Ordering) -> bool {
        match order {
            Ordering::Less => self.less,
            Ordering::Equal => self.equal,
            Ordering::Greater => self.greater,
        }
    }
}

impl Number {
    fn fraction(&self) -> Fraction {
        match self {
            Self::Whole(whole) => (*whole).into(),
            Self::Exact(fraction) => fraction.clone(),
        }
    }

    pub(crate) fn whole(&self) -> Option<i64> {
        match self {
            Self::Whole(whole) => Some(*whole),
            Self::Exact(_) => None,
        }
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
            Self::Exact(fraction) => match fraction.bits().div_ceil(64) {
                1 => 300,
                limbs => limbs * (2000 + 12 * limbs),
            },
        }
    }

    #[inline]
    pub(crate) fn apply(&self, function: Function) -> Self {
        match (self, function) {
            (
                Self::Whole(whole),
                Function::Floor | Function::Ceil | Function::Round | Function::TowardsZero,
            ) => Self::Whole(*whole),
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
        fraction.to_i64().map_or(Self::Exact(fraction), Self::Whole)
    }
}

impl Ord for Number {
    fn cmp(&self, other: &Self) -> Ordering {
        match (self, other) {
            (Self::Whole(a), Self::Whole(b)) => a.cmp(b),
            (Self::Exact(a), Self::Exact(b)) => a.cmp(b),
            _ => self.fraction().cmp(&other.fraction()),
        }
    }
}

impl PartialOrd for Number {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}
