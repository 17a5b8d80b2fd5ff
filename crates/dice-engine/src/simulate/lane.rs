//! The integers that a column holds: the narrowest in which every value of the expression fits.

use bytemuck::{Pod, cast_slice, cast_slice_mut};
use fearless_simd::{Simd, i8x64, i16x32, i32x16, prelude::*};
use oddsmith_core::Lanes;
use oddsmith_core::internal::Placing;

/// A wider die is drawn from 32 bits, since too many words of 16 would be rejected.
pub(super) const MOST_NARROW_SIDES: u32 = 2048;

/// An integer that a column holds. Arithmetic wraps; `Shape` has shown that results fit.
pub(super) trait Lane: Pod + Ord + Default + Into<i64> + From<bool> {
    /// Marks a lane whose trial has no die in this column.
    const ABSENT: Self;
    const ZERO: Self;
    const ONE: Self;
    const BYTES: usize;
    /// The trials in a block: few enough that its columns stay in the first cache.
    const BLOCK: usize = if Self::BYTES == 4 { 1024 } else { 4096 };

    fn wrap(value: i64) -> Self;
    /// The nearest value that is not `ABSENT`.
    fn nearest(value: i64) -> Self;
    fn add(self, other: Self) -> Self;
    fn sub(self, other: Self) -> Self;
    fn mul(self, other: Self) -> Self;
    /// A bit for each lane whose value is from `low` to `high`.
    fn within<S: Simd>(simd: S, lanes: &[Self; 64], low: Self, high: Self) -> u64;
    /// A whole number within 1/2 of the quotient, or a hair more.
    fn rough_quotient(self, divisor: Self) -> Self;

    /// The quotient rounded down, and the remainder with the divisor's sign.
    #[inline(always)]
    fn div_mod(self, divisor: Self) -> (Self, Self) {
        let quotient = self.rough_quotient(divisor);
        let rest = self.sub(quotient.mul(divisor));
        let too_high = (rest != Self::ZERO) & ((rest < Self::ZERO) != (divisor < Self::ZERO));
        (quotient.sub(too_high.into()), if too_high { rest.add(divisor) } else { rest })
    }

    /// Draws straight into the column, if the generator has a way for this width and die.
    #[inline]
    fn draw(lanes: &mut Lanes, sides: u32, lowest: i64, adding: bool, column: &mut [Self]) -> bool {
        match Self::BYTES {
            1 if sides <= u8::MAX.into() => {
                lanes.draw_u8s(
                    sides as u8,
                    Placing { lowest: lowest as u8, adding },
                    cast_slice_mut(column),
                );
            }
            2 if sides <= MOST_NARROW_SIDES => {
                lanes.draw_u16s(
                    sides as u16,
                    Placing { lowest: lowest as u16, adding },
                    cast_slice_mut(column),
                );
            }
            _ => return false,
        }
        true
    }

    #[inline]
    fn as_bytes(column: &[Self]) -> Option<&[u8]> {
        (Self::BYTES == 1).then(|| cast_slice(column))
    }
}

macro_rules! lanes {
    ($($lane:ty: $bytes:literal bytes, in $vector:ident, divided as $float:ty;)*) => {$(
        impl Lane for $lane {
            const ABSENT: Self = Self::MIN;
            const ZERO: Self = 0;
            const ONE: Self = 1;
            const BYTES: usize = $bytes;

            #[inline(always)]
            fn wrap(value: i64) -> Self {
                value as Self
            }

            #[inline(always)]
            fn nearest(value: i64) -> Self {
                value.clamp((Self::MIN + 1).into(), Self::MAX.into()) as Self
            }

            #[inline(always)]
            fn add(self, other: Self) -> Self {
                self.wrapping_add(other)
            }

            #[inline(always)]
            fn sub(self, other: Self) -> Self {
                self.wrapping_sub(other)
            }

            #[inline(always)]
            fn mul(self, other: Self) -> Self {
                self.wrapping_mul(other)
            }

            #[inline(always)]
            fn within<S: Simd>(simd: S, lanes: &[Self; 64], low: Self, high: Self) -> u64 {
                let mut bits = 0;
                for (index, lanes) in lanes.as_chunks::<{ 64 / $bytes }>().0.iter().enumerate() {
                    let values = $vector::load_array_ref(simd, lanes);
                    let inside = values.max(low).min(high).simd_eq(values);
                    bits |= inside.to_bitmask() << (64 / $bytes * index);
                }
                if low <= high { bits } else { 0 }
            }

            /// Vectors divide only floats. Adding 1.5 times the float's last whole place leaves the
            /// nearest whole number in its low bits.
            #[inline(always)]
            fn rough_quotient(self, divisor: Self) -> Self {
                const ROUNDER: $float = (3u64 << (<$float>::MANTISSA_DIGITS - 2)) as $float;
                (<$float>::from(self) / <$float>::from(divisor) + ROUNDER).to_bits() as Self
            }
        }
    )*};
}

lanes! {
    i8: 1 bytes, in i8x64, divided as f32;
    i16: 2 bytes, in i16x32, divided as f32;
    i32: 4 bytes, in i32x16, divided as f64;
}

#[cfg(test)]
mod tests {
    use super::Lane;

    fn check<T: Lane>(values: impl Iterator<Item = i64> + Clone) {
        for a in values.clone() {
            for b in values.clone().filter(|&b| b != 0) {
                let (quotient, rest) = T::wrap(a).div_mod(T::wrap(b));
                let floor = (a * b.signum()).div_euclid(b.abs());
                assert_eq!((quotient.into(), rest.into()), (floor, a - floor * b), "{a}/{b}");
            }
        }
    }

    #[test]
    fn division_is_exact() {
        let near_the_ends =
            |most: i64| (0..60).flat_map(move |n| [n, -n, most - n, n - most, most / (n + 1)]);
        check::<i8>(-127..=127);
        check::<i16>(near_the_ends(i16::MAX.into()));
        check::<i32>(near_the_ends(i32::MAX.into()));
    }
}
