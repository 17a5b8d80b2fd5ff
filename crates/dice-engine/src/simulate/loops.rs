//! Loops over columns, compiled for the processor at hand, and the memory of those columns.

use alloc::{vec, vec::Vec};
use core::cell::RefCell;
use core::ops::{Deref, DerefMut, Range};

use fearless_simd::{Level, Simd, dispatch, prelude::*};
use smallvec::SmallVec;

use super::lane::Lane;

/// Columns are a multiple of this long, so that no loop has a scalar tail.
pub(super) const STRIDE: usize = 128;
/// A vector that straddles two lines of the cache costs double.
const CACHE_LINE: usize = 64;

/// Columns that are free to be used again. They are on the heap, so depth costs little stack.
pub(super) struct Spares<T> {
    longest: usize,
    free: RefCell<SmallVec<[Vec<T>; 4]>>,
}

/// A column on loan. It starts with whatever it last held.
pub(super) struct Column<'a, T> {
    buffer: Vec<T>,
    lanes: Range<usize>,
    spares: &'a Spares<T>,
}

impl<T: Lane> Spares<T> {
    pub(super) fn new(longest: usize) -> Self {
        Self { longest, free: RefCell::default() }
    }

    /// It may be one stride longer than the longest.
    pub(super) fn take(&self, len: usize) -> Column<'_, T> {
        let slack = CACHE_LINE / T::BYTES;
        let buffer = self
            .free
            .borrow_mut()
            .pop()
            .unwrap_or_else(|| vec![T::ZERO; self.longest + STRIDE + slack]);
        let start = buffer.as_ptr().align_offset(CACHE_LINE).min(slack);
        Column { buffer, lanes: start..start + len, spares: self }
    }

    pub(super) fn filled(&self, len: usize, value: T) -> Column<'_, T> {
        let mut column = self.take(len);
        column.fill(value);
        column
    }

    pub(super) fn copy(&self, of: &[T]) -> Column<'_, T> {
        let mut column = self.take(of.len());
        column.copy_from_slice(of);
        column
    }
}

impl<T> Deref for Column<'_, T> {
    type Target = [T];

    #[inline]
    fn deref(&self) -> &[T] {
        &self.buffer[self.lanes.clone()]
    }
}

impl<T> DerefMut for Column<'_, T> {
    #[inline]
    fn deref_mut(&mut self) -> &mut [T] {
        &mut self.buffer[self.lanes.clone()]
    }
}

impl<T> Drop for Column<'_, T> {
    fn drop(&mut self) {
        self.spares.free.borrow_mut().push(core::mem::take(&mut self.buffer));
    }
}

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

    /// Takes `other`'s value in the lanes whose mark is not 0.
    pub(super) fn choose<A: Lane>(&mut self, column: &mut [A], other: &[A], marks: &[A]) {
        self.lanes_done += column.len() as u64;
        dispatch!(self.level, _ => choose(column, other, marks));
    }

    /// The least and the greatest value.
    pub(super) fn extremes<A: Lane>(&mut self, column: &[A]) -> (A, A) {
        self.lanes_done += column.len() as u64;
        let first = (column[0], column[0]);
        dispatch!(self.level, _ => extremes(column, first))
    }
}

/// Tells the compiler that a loop has no remainder, even over half of a column. A build that is
/// optimised for size vectorises no other.
#[inline(always)]
pub(super) fn whole(len: usize) -> usize {
    debug_assert!(len.is_multiple_of(STRIDE / 2));
    len & !(STRIDE / 2 - 1)
}

#[inline(always)]
#[allow(
    clippy::needless_range_loop,
    reason = "the loop must count up to `whole`, as the others do"
)]
fn map<A: Copy>(column: &mut [A], function: impl Fn(A) -> A) {
    let len = whole(column.len());
    let column = &mut column[..len];
    for index in 0..len {
        column[index] = function(column[index]);
    }
}

// In wasm, only a call shows the compiler that the columns do not overlap.
#[cfg_attr(target_family = "wasm", inline(never))]
#[cfg_attr(not(target_family = "wasm"), inline(always))]
fn zip<A: Copy, B: Copy>(column: &mut [A], other: &[B], function: impl Fn(A, B) -> A) {
    let len = whole(column.len().min(other.len()));
    let (column, other) = (&mut column[..len], &other[..len]);
    for index in 0..len {
        column[index] = function(column[index], other[index]);
    }
}

#[cfg_attr(target_family = "wasm", inline(never))]
#[cfg_attr(not(target_family = "wasm"), inline(always))]
fn both<A: Copy>(first: &mut [A], second: &mut [A], function: impl Fn(A, A) -> (A, A)) {
    let len = whole(first.len().min(second.len()));
    let (first, second) = (&mut first[..len], &mut second[..len]);
    for index in 0..len {
        (first[index], second[index]) = function(first[index], second[index]);
    }
}

#[cfg_attr(target_family = "wasm", inline(never))]
#[cfg_attr(not(target_family = "wasm"), inline(always))]
fn choose<A: Lane>(column: &mut [A], other: &[A], marks: &[A]) {
    let len = whole(column.len().min(other.len()).min(marks.len()));
    let (column, other, marks) = (&mut column[..len], &other[..len], &marks[..len]);
    for index in 0..len {
        let (kept, taken) = (column[index], other[index]);
        column[index] = if marks[index] == A::ZERO { kept } else { taken };
    }
}

#[inline(always)]
fn extremes<A: Lane>(column: &[A], (mut low, mut high): (A, A)) -> (A, A) {
    for &value in &column[..whole(column.len())] {
        (low, high) = (low.min(value), high.max(value));
    }
    (low, high)
}

/// Whether one instruction looks up a vector of bytes in a table. The narrowest x86 vectors may
/// have none.
#[inline(always)]
pub(super) fn has_look_ups<S: Simd>(_: S) -> bool {
    S::u8s::LEN > 16 || cfg!(target_arch = "aarch64")
}
