//! Counts the totals of each block. A counter's update costs more than a roll, so a narrow spread
//! is counted by comparing whole vectors instead.

use alloc::vec::Vec;

use fearless_simd::{Simd, dispatch, prelude::*};
use oddsmith_core::{Result, Tally};

use super::lane::{Lane, Loops, STRIDE};

/// Comparing takes a pass for each value, so it wins up to about this many for each vector byte.
const COMPARED_PER_BYTE: u64 = 1;
/// Beyond this spread, totals are listed and sorted.
const WIDEST_TABLE: u64 = 1 << 20;

#[derive(Default)]
pub(super) struct Counter {
    /// Consecutive totals, each with its count.
    table: Vec<(i64, u64)>,
    listed: Vec<(i64, u64)>,
}

impl Counter {
    /// Counts the first `trials` lanes, all of which lie in `low..=high`.
    #[inline]
    pub(super) fn add<T: Lane, const BLOCK: usize>(
        &mut self,
        loops: &mut Loops,
        column: &[T],
        trials: usize,
        (mut low, mut high): (i64, i64),
    ) {
        if high.abs_diff(low) >= 48 {
            let extremes = loops.extremes(column);
            (low, high) = (extremes.0.into(), extremes.1.into());
        }
        let work = |units: u64| units * T::PER_UNIT * trials as u64;
        let Some(table) = self.cover(low, high, trials) else {
            loops.lanes_done += work(60);
            return self.listed.extend(column[..trials].iter().map(|&total| (total.into(), 1)));
        };
        loops.lanes_done += work(if table.len() > 4096 { 8 } else { 1 });
        let low = T::wrap(low);
        let vector_bytes = dispatch!(loops.level, simd => vector_bytes(simd));
        if table.len() as u64 <= vector_bytes * COMPARED_PER_BYTE {
            let bytes = &mut [0; BLOCK][..trials.next_multiple_of(STRIDE)];
            loops.zip(bytes, column, |_, total| total.sub(low).into() as u8);
            bytes[trials..].fill(u8::MAX);
            dispatch!(loops.level, simd => count_bytes(simd, bytes, table));
        } else {
            for &total in &column[..trials] {
                table[(total.into() - low.into()) as usize].1 += 1;
            }
        }
    }

    /// The part of the table for these totals, unless it would grow too wide.
    #[inline]
    fn cover(&mut self, low: i64, high: i64, trials: usize) -> Option<&mut [(i64, u64)]> {
        let (first, last) = match &self.table[..] {
            // A table for a few trials is not worth clearing.
            [] if high.abs_diff(low) > 512 * trials as u64 => return None,
            [] => (low, low - 1),
            [first, ..] => (first.0, first.0 + self.table.len() as i64 - 1),
        };
        if high.max(last).abs_diff(low.min(first)) >= WIDEST_TABLE {
            return None;
        }
        if low < first {
            self.table.splice(..0, (low..first).map(|total| (total, 0)));
        }
        self.table.extend((0..high - last).map(|offset| (last + 1 + offset, 0)));
        Some(&mut self.table[(low - low.min(first)) as usize..][..=(high - low) as usize])
    }

    #[inline]
    pub(super) fn finish(mut self) -> Result<Tally> {
        self.table.append(&mut self.listed);
        Tally::from_counts(self.table)
    }
}

#[inline(always)]
fn vector_bytes<S: Simd>(_: S) -> u64 {
    S::u8s::LEN as u64
}

/// Four values at a time, so that each load serves four comparisons.
#[inline(always)]
fn count_bytes<S: Simd>(simd: S, bytes: &[u8], table: &mut [(i64, u64)]) {
    let zero = S::u8s::splat(simd, 0);
    for (four, first) in table.chunks_mut(4).zip((0u8..).step_by(4)) {
        // A block is at most 128 of the narrowest vectors, so a byte cannot overflow.
        let mut counts = [zero; 4];
        for vector in bytes.chunks_exact(S::u8s::LEN) {
            let vector = S::u8s::from_slice(simd, vector);
            for (offset, count) in counts.iter_mut().enumerate() {
                *count = vector.simd_eq(first + offset as u8).select(*count + 1, *count);
            }
        }
        for (entry, count) in four.iter_mut().zip(counts) {
            entry.1 += u64::from(count.pairwise_widening_add().reduce_sum());
        }
    }
}
