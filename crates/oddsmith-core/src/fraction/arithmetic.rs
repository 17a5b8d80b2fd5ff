//! Operators and order. Each tries 128 bits first.

use core::cmp::Ordering;
use core::iter::{Product, Sum};
use core::ops::{Add, AddAssign, Div, DivAssign, Mul, MulAssign, Neg, Sub, SubAssign};

use num_bigint::{BigInt, BigUint};

use super::gcd::{gcd, gcd_small};
use super::{Fraction, Parts, Small};

fn both_small(a: &Fraction, b: &Fraction) -> Option<(Small, Small)> {
    match (&a.0, &b.0) {
        (Parts::Small(a), Parts::Small(b)) => Some((*a, *b)),
        _ => None,
    }
}

/// The two numerators over one denominator, and that denominator.
fn common_terms(a: Small, b: Small) -> Option<(u128, u128, u128)> {
    if a.denominator == b.denominator {
        return Some((a.numerator, b.numerator, a.denominator));
    }
    Some((
        a.numerator.checked_mul(b.denominator)?,
        b.numerator.checked_mul(a.denominator)?,
        a.denominator.checked_mul(b.denominator)?,
    ))
}

fn add_small((a, b): (Small, Small)) -> Option<Fraction> {
    let (left, right, denominator) = common_terms(a, b)?;
    let magnitude =
        if a.negative == b.negative { left.checked_add(right)? } else { left.abs_diff(right) };
    let negative = if left >= right { a.negative } else { b.negative };
    Some(Fraction::reduce_small(negative, magnitude, denominator))
}

fn mul_small((a, b): (Small, Small)) -> Option<Fraction> {
    let cancel = |n: u128, d: u128| match gcd_small(n, d) {
        1 => (n, d),
        common => (n / common, d / common),
    };
    let (left, right) = (cancel(a.numerator, b.denominator), cancel(b.numerator, a.denominator));
    let (numerator, denominator) = (left.0.checked_mul(right.0)?, left.1.checked_mul(right.1)?);
    Some(Fraction::small(a.negative != b.negative, numerator, denominator))
}

fn signed(magnitude: BigUint) -> BigInt {
    magnitude.into()
}

impl Add for &Fraction {
    type Output = Fraction;

    fn add(self, other: &Fraction) -> Fraction {
        both_small(self, other).and_then(add_small).unwrap_or_else(|| {
            // Only a factor that the denominators share can cancel.
            let ((a, b), (c, d)) = (self.to_big(), other.to_big());
            let shared = gcd(&b, &d);
            let b = b / &shared;
            let numerator = a * signed(&d / &shared) + c * signed(b.clone());
            let common = gcd(numerator.magnitude(), &shared);
            Fraction::big(numerator / signed(common.clone()), b * (d / common))
        })
    }
}

impl Sub for &Fraction {
    type Output = Fraction;

    fn sub(self, other: &Fraction) -> Fraction {
        self.add(&-other)
    }
}

impl Mul for &Fraction {
    type Output = Fraction;

    fn mul(self, other: &Fraction) -> Fraction {
        both_small(self, other).and_then(mul_small).unwrap_or_else(|| {
            let ((a, b), (c, d)) = (self.to_big(), other.to_big());
            let (first, second) = (gcd(a.magnitude(), &d), gcd(c.magnitude(), &b));
            let denominator = (b / &second) * (d / &first);
            Fraction::big((a / signed(first)) * (c / signed(second)), denominator)
        })
    }
}

/// # Panics
/// If the divisor is 0, as for integers. [`Fraction::checked_div`] never does.
impl Div for &Fraction {
    type Output = Fraction;

    #[track_caller]
    fn div(self, divisor: &Fraction) -> Fraction {
        self.checked_div(divisor).expect("attempt to divide a fraction by zero")
    }
}

impl Neg for &Fraction {
    type Output = Fraction;

    fn neg(self) -> Fraction {
        match &self.0 {
            Parts::Small(s) => Fraction::small(!s.negative, s.numerator, s.denominator),
            Parts::Big(big) => {
                Fraction::from_parts(!big.negative, big.numerator(), big.denominator())
            }
        }
    }
}

impl Neg for Fraction {
    type Output = Self;

    fn neg(self) -> Self {
        -&self
    }
}

macro_rules! owned_operands {
    ($($operator:ident $method:ident $assign:ident $assign_method:ident),*) => {$(
        impl $operator for Fraction {
            type Output = Fraction;

            fn $method(self, other: Fraction) -> Fraction {
                (&self).$method(&other)
            }
        }

        impl $operator<&Fraction> for Fraction {
            type Output = Fraction;

            fn $method(self, other: &Fraction) -> Fraction {
                (&self).$method(other)
            }
        }

        impl $operator<Fraction> for &Fraction {
            type Output = Fraction;

            fn $method(self, other: Fraction) -> Fraction {
                self.$method(&other)
            }
        }

        impl $assign<&Fraction> for Fraction {
            fn $assign_method(&mut self, other: &Fraction) {
                *self = (&*self).$method(other);
            }
        }

        impl $assign for Fraction {
            fn $assign_method(&mut self, other: Fraction) {
                self.$assign_method(&other);
            }
        }
    )*};
}

owned_operands!(
    Add add AddAssign add_assign,
    Sub sub SubAssign sub_assign,
    Mul mul MulAssign mul_assign,
    Div div DivAssign div_assign
);

impl Product for Fraction {
    fn product<I: Iterator<Item = Self>>(factors: I) -> Self {
        factors.fold(Self::ONE, Mul::mul)
    }
}

impl Sum for Fraction {
    fn sum<I: Iterator<Item = Self>>(terms: I) -> Self {
        terms.fold(Self::ZERO, Add::add)
    }
}

impl Ord for Fraction {
    fn cmp(&self, other: &Self) -> Ordering {
        if let Some((a, b)) = both_small(self, other)
            && let Some((left, right, _)) = common_terms(a, b)
        {
            let by_magnitude = if a.negative { right.cmp(&left) } else { left.cmp(&right) };
            return b.negative.cmp(&a.negative).then(by_magnitude);
        }
        let ((a, b), (c, d)) = (self.to_big(), other.to_big());
        (a * signed(d)).cmp(&(c * signed(b)))
    }
}

impl PartialOrd for Fraction {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}
