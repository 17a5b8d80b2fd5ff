//! Counts the totals of each block. A counter's update costs more than a roll, so a narrow spread
//! is counted a whole vector at a time instead.

use alloc::vec::Vec;

use fearless_simd::{Simd, dispatch, prelude::*, u8x64};
use oddsmith_core::{Result, Tally};

use super::lane::{Lane, Loops, STRIDE, Scratch};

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
        if table.len() <= dispatch!(loops.level, simd => widest_counted_in_vectors(simd)) {
            if let Ok(few) = <&[T; STRIDE]>::try_from(column) {
                loops.lanes_done += STRIDE as u64;
                return dispatch!(loops.level, simd => count_few(simd, few, trials, low, table));
            }
            let bytes = &mut Scratch::<u8, BLOCK>::new()[..trials.next_multiple_of(STRIDE)];
            loops.zip(bytes, column, move |_, total| total.sub(low).into() as u8);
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
            [] if high.abs_diff(low) >= WIDEST_TABLE.min(512 * trials as u64) => return None,
            [] => {
                self.table =
                    (0..(high - low) as usize + 1).map(|offset| (low + offset as i64, 0)).collect();
                return Some(&mut self.table);
            }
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

/// Vectors take a pass for every few values, so they win only up to a spread. The narrowest may
/// have no look-up instruction at all.
#[inline(always)]
fn widest_counted_in_vectors<S: Simd>(_: S) -> usize {
    if S::u8s::LEN > 16 {
        S::u8s::LEN * 3 / 2
    } else if cfg!(target_arch = "aarch64") {
        24
    } else {
        0
    }
}

/// Counts the first `trials` lanes of the shortest block, which fits in two vectors of bytes.
#[inline(always)]
fn count_few<S: Simd, T: Lane>(
    simd: S,
    column: &[T; STRIDE],
    trials: usize,
    low: T,
    table: &mut [(i64, u64)],
) {
    let mut bytes = [0; STRIDE];
    for ((byte, total), lane) in bytes.iter_mut().zip(column).zip(0..STRIDE as u8) {
        *byte = total.sub(low).into() as u8 | if lane < trials as u8 { 0 } else { u8::MAX };
    }
    let (first, second) = bytes.split_at(STRIDE / 2);
    let (first, second) = (u8x64::from_slice(simd, first), u8x64::from_slice(simd, second));
    let (mut value, one) = (u8x64::splat(simd, 0), u8x64::splat(simd, 1));
    for entry in table {
        let (first, second) = (first.simd_eq(value), second.simd_eq(value));
        entry.1 += u64::from(first.to_bitmask().count_ones() + second.to_bitmask().count_ones());
        value += one;
    }
}

/// A table look-up turns each byte into two 4-bit counters, so one addition counts two values.
#[inline(always)]
fn count_bytes<S: Simd>(simd: S, bytes: &[u8], table: &mut [(i64, u64)]) {
    const AT_ONCE: usize = 8;
    let zero = S::u8s::splat(simd, 0);
    let mut look_ups = [zero; AT_ONCE / 2];
    for (pair, look_up) in look_ups.iter_mut().enumerate() {
        *look_up = S::u8s::from_slice(simd, &LOOK_UPS[pair][..S::u8s::LEN]);
    }
    for (entries, first) in table.chunks_mut(AT_ONCE).zip((0u8..).step_by(AT_ONCE)) {
        // A block is at most 128 of the narrowest vectors, so a byte cannot overflow.
        let mut counts = [zero; AT_ONCE];
        for vectors in bytes.chunks(15 * S::u8s::LEN) {
            let mut pairs = [zero; AT_ONCE / 2];
            for vector in vectors.chunks_exact(S::u8s::LEN) {
                let places = (S::u8s::from_slice(simd, vector) - first).min(15);
                for (pair, look_up) in pairs.iter_mut().zip(look_ups) {
                    *pair += look_up.swizzle_dyn_within_blocks(places);
                }
            }
            for (index, pair) in pairs.into_iter().enumerate() {
                counts[2 * index] += pair & 15;
                counts[2 * index + 1] += pair >> 4;
            }
        }
        for (entry, count) in entries.iter_mut().zip(counts) {
            entry.1 += u64::from(count.pairwise_widening_add().reduce_sum());
        }
    }
}

/// For each pair of values, a table of 16 bytes, repeated to fill the widest vector.
static LOOK_UPS: [[u8; 64]; 4] = {
    let (mut tables, mut index) = ([[0; 64]; 4], 0);
    while index < 16 {
        let (pair, place) = (index % 4, index / 4 * 16 + index % 4 * 2);
        (tables[pair][place], tables[pair][place + 1]) = (1, 1 << 4);
        index += 1;
    }
    tables
};
