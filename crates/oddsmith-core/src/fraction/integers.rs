//! Fractions with Rust's integers: conversions both ways, and arithmetic on either side.

use alloc::format;
use core::ops::{Add, AddAssign, Div, DivAssign, Mul, MulAssign, Sub, SubAssign};

use super::{Fraction, Parts, Small};
use crate::near_name::excerpt;
use crate::{Error, ErrorKind, Result};

/// A primitive integer type. One generic operator for them all lets `(half * 3).floor()` compile,
/// where one for each type would leave the literal ambiguous.
pub trait Integer: Into<Fraction> {}

macro_rules! operators {
    ($($operator:ident $method:ident $assign:ident $assign_method:ident),*) => {$(
        impl<I: Integer> $operator<I> for Fraction {
            type Output = Fraction;

            fn $method(self, other: I) -> Fraction {
                self.$method(other.into())
            }
        }

        impl<I: Integer> $operator<I> for &Fraction {
            type Output = Fraction;

            fn $method(self, other: I) -> Fraction {
                self.$method(other.into())
            }
        }

        impl<I: Integer> $assign<I> for Fraction {
            fn $assign_method(&mut self, other: I) {
                self.$assign_method(other.into());
            }
        }

        operators!($operator $method for i32, i64, u32, u64);
    )*};
    ($operator:ident $method:ident for $($integer:ty),*) => {$(
        impl $operator<Fraction> for $integer {
            type Output = Fraction;

            fn $method(self, other: Fraction) -> Fraction {
                Fraction::from(self).$method(other)
            }
        }

        impl $operator<&Fraction> for $integer {
            type Output = Fraction;

            fn $method(self, other: &Fraction) -> Fraction {
                Fraction::from(self).$method(other)
            }
        }
    )*};
}

operators!(
    Add add AddAssign add_assign,
    Sub sub SubAssign sub_assign,
    Mul mul MulAssign mul_assign,
    Div div DivAssign div_assign
);

macro_rules! conversions {
    ($($unsigned:ty, $signed:ty;)*) => {$(
        impl From<$unsigned> for Fraction {
            #[inline]
            fn from(whole: $unsigned) -> Self {
                Self::small(false, whole as u128, 1)
            }
        }

        impl From<$signed> for Fraction {
            #[inline]
            fn from(whole: $signed) -> Self {
                Self::small(whole < 0, whole.unsigned_abs() as u128, 1)
            }
        }

        conversions!($unsigned);
        conversions!($signed);
    )*};
    ($integer:ty) => {
        impl Integer for $integer {}

        /// [`OutOfRange`](ErrorKind::OutOfRange) unless it is whole and fits.
        impl TryFrom<&Fraction> for $integer {
            type Error = Error;

            fn try_from(fraction: &Fraction) -> Result<Self> {
                fraction.to_integer().ok_or_else(|| does_not_fit(fraction, stringify!($integer)))
            }
        }

        /// [`OutOfRange`](ErrorKind::OutOfRange) unless it is whole and fits.
        impl TryFrom<Fraction> for $integer {
            type Error = Error;

            fn try_from(fraction: Fraction) -> Result<Self> {
                Self::try_from(&fraction)
            }
        }
    };
}

conversions!(u8, i8; u16, i16; u32, i32; u64, i64; u128, i128; usize, isize;);

impl Fraction {
    /// The value, if it is whole and fits. Other integer types have `TryFrom`.
    #[inline]
    pub fn to_i64(&self) -> Option<i64> {
        self.to_integer()
    }

    #[inline]
    fn to_integer<I: TryFrom<u128> + TryFrom<i128>>(&self) -> Option<I> {
        let Parts::Small(Small { negative, numerator, denominator: 1 }) = self.0 else {
            return None;
        };
        if negative {
            I::try_from(0i128.checked_sub_unsigned(numerator)?).ok()
        } else {
            I::try_from(numerator).ok()
        }
    }
}

#[cold]
fn does_not_fit(fraction: &Fraction, integer: &str) -> Error {
    let shown = excerpt(&format!("{fraction}"));
    Error::new(ErrorKind::OutOfRange, format!("{shown} is not a whole number that fits {integer}"))
}
