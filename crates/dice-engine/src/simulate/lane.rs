//! Columns of values, one lane a trial, and loops over them compiled for the processor at hand.

use core::ops::{Deref, DerefMut};

use fearless_simd::{Level, dispatch};

/// Columns are a multiple of this long, so that no loop has a scalar tail.
pub(super) const STRIDE: usize = 128;

/// A column on the stack. It is aligned because a vector that straddles two cache lines costs double.
#[repr(align(64))]
pub(super) struct Scratch<T, const LEN: usize>([T; LEN]);

impl<T: Copy + Default, const LEN: usize> Scratch<T, LEN> {
    #[inline(always)]
    pub(super) fn new() -> Self {
        Self([T::default(); LEN])
    }
}

impl<T, const LEN: usize> Deref for Scratch<T, LEN> {
    type Target = [T];

    #[inline(always)]
    fn deref(&self) -> &[T] {
        &self.0
    }
}

impl<T, const LEN: usize> DerefMut for Scratch<T, LEN> {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [T] {
        &mut self.0
    }
}

/// An integer that a column holds. Arithmetic wraps; `Shape` has shown that results fit.
pub(super) trait Lane: Copy + Ord + Default + Into<i64> + From<bool> {
    /// Marks a lane whose trial has no die in this column.
    const ABSENT: Self;
    /// Operations on so many lanes make a unit of work, on the narrowest vectors.
    const PER_UNIT: u64;
    fn wrap(value: i64) -> Self;
    /// The nearest value that is not `ABSENT`.
    fn nearest(value: i64) -> Self;
    fn add(self, other: Self) -> Self;
    fn sub(self, other: Self) -> Self;
    fn mul(self, other: Self) -> Self;
}

macro_rules! lanes {
    ($($lane:ty),*) => {$(
        impl Lane for $lane {
            const ABSENT: Self = Self::MIN;
            const PER_UNIT: u64 = 16 / size_of::<Self>() as u64;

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
        }
    )*};
}

lanes!(i16, i32, i64);

/// Runs loops on the best vectors that the processor has, and counts the lanes that they touch.
///
/// A loop's closure must capture by value: a load through a reference stops it being vectorised.
pub(super) struct Loops {
    pub(super) level: Level,
    pub(super) lanes_done: u64,
}

impl Loops {
    #[inline]
    pub(super) fn new() -> Self {
        Self { level: Level::try_detect().unwrap_or(Level::baseline()), lanes_done: 0 }
    }

    #[inline]
    pub(super) fn map<A: Copy>(&mut self, column: &mut [A], function: impl Fn(A) -> A) {
        self.lanes_done += column.len() as u64;
        dispatch!(self.level, _ => map(column, function));
    }

    #[inline]
    pub(super) fn zip<A: Copy, B: Copy>(
        &mut self,
        column: &mut [A],
        other: &[B],
        function: impl Fn(A, B) -> A,
    ) {
        self.lanes_done += column.len() as u64;
        dispatch!(self.level, _ => zip(column, other, function));
    }

    /// A loop that changes both columns.
    #[inline]
    pub(super) fn both<A: Copy>(
        &mut self,
        first: &mut [A],
        second: &mut [A],
        function: impl Fn(A, A) -> (A, A),
    ) {
        self.lanes_done += 2 * first.len() as u64;
        dispatch!(self.level, _ => both(first, second, function));
    }

    /// The least and the greatest value.
    #[inline]
    pub(super) fn extremes<A: Lane>(&mut self, column: &[A]) -> (A, A) {
        self.lanes_done += column.len() as u64;
        let first = (column[0], column[0]);
        dispatch!(self.level, _ => extremes(column, first))
    }
}

#[inline(always)]
fn map<A: Copy>(column: &mut [A], function: impl Fn(A) -> A) {
    for value in column {
        *value = function(*value);
    }
}

#[inline(always)]
fn zip<A: Copy, B: Copy>(column: &mut [A], other: &[B], function: impl Fn(A, B) -> A) {
    for index in 0..column.len().min(other.len()) {
        column[index] = function(column[index], other[index]);
    }
}

#[inline(always)]
fn both<A: Copy>(first: &mut [A], second: &mut [A], function: impl Fn(A, A) -> (A, A)) {
    for index in 0..first.len().min(second.len()) {
        (first[index], second[index]) = function(first[index], second[index]);
    }
}

#[inline(always)]
fn extremes<A: Lane>(column: &[A], (mut low, mut high): (A, A)) -> (A, A) {
    for &value in column {
        (low, high) = (low.min(value), high.max(value));
    }
    (low, high)
}
