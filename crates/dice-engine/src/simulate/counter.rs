//! Counts the totals of a chunk. Updating a counter costs more than rolling a die, so the way is
//! chosen by how far the totals spread. All ways give the same counts.
//!
//! | Spread | Way |
//! |---|---|
//! | a few values, as of `3d6` | a whole vector of trials at a time |
//! | up to about a hundred, as of `1d100` | one counter for each pair of totals, so one update for two trials |
//! | up to about a million | one counter for each total |
//! | wider, or far more than the trials | a hash map |

use alloc::{vec, vec::Vec};

use fearless_simd::{Simd, dispatch, prelude::*};
use oddsmith_core::internal::Map;
use oddsmith_core::{Result, Tally};

use super::lane::Lane;
use super::loops::{Loops, STRIDE, has_look_ups};
use crate::cost;

const WIDEST_TABLE: u64 = 1 << 20;
/// The pairs of a wider spread would not stay in the first cache.
const WIDEST_PAIRED: usize = 104;
/// Room for all their pairs. A power of two needs no check of bounds.
const PAIRS: usize = 1 << 14;
/// A table is worth clearing and reading if it has at most this many places for each trial.
const PLACES_PER_TRIAL: u64 = 8;

/// For fewer than 2^32 trials.
pub(super) struct Counter {
    /// No total lies outside these.
    bounds: (i64, i64),
    trials: u64,
    /// The count of `first`, and of each total after it.
    first: i64,
    table: Vec<u32>,
    /// By the places in the table of two totals, as the digits of one number.
    pairs: Vec<u32>,
    scattered: Map<i64, u64>,
    bytes: Vec<u8>,
    halves: Vec<u16>,
}

impl Counter {
    pub(super) fn new(bounds: (i64, i64), trials: u64) -> Self {
        let (table, pairs, bytes, halves) = Default::default();
        Self { bounds, trials, first: 0, table, pairs, scattered: Map::default(), bytes, halves }
    }

    /// Counts the first `trials` lanes of a column, and returns the work that it took.
    #[inline]
    pub(super) fn add<T: Lane>(&mut self, loops: &mut Loops, column: &[T], trials: usize) -> u64 {
        let (mut low, mut high) = self.bounds;
        if high.abs_diff(low) >= self.table.len().max(WIDEST_PAIRED) as u64 {
            let extremes = loops.extremes(column);
            (low, high) = (extremes.0.into(), extremes.1.into());
        }
        let Some(work) = self.cover(low, high) else {
            return column[..trials].iter().map(|&total| self.add_one(total.into())).sum();
        };
        let (together, rest) = column[..trials].split_at(trials - trials % STRIDE);
        let (counted, spread) = (self.add_together(loops, together), self.table.len());
        let (table, first) = (&mut self.table[..], self.first);
        for &total in if counted { rest } else { &column[..trials] } {
            table[(total.into() - first) as usize] += 1;
        }
        work + cost::counting(trials as u64, spread as u64)
    }

    /// Counts several totals with each update, if their spread allows it. The way differs between
    /// processors, so its loops are not what is paid for.
    #[inline]
    fn add_together<T: Lane>(&mut self, loops: &Loops, column: &[T]) -> bool {
        let (spread, mut loops) = (self.table.len(), Loops { lanes_done: 0, ..*loops });
        if column.is_empty() {
            return false;
        }
        if spread <= dispatch!(loops.level, simd => widest_counted_in_vectors(simd)) {
            let bytes = T::as_bytes(column).unwrap_or_else(|| {
                self.bytes.resize(column.len(), 0);
                loops.zip(&mut self.bytes, column, |_, total| total.into() as u8);
                &self.bytes
            });
            dispatch!(loops.level, simd => count_bytes(simd, bytes, self.first as u8, &mut self.table));
            return true;
        }
        let pairs_pay = spread <= WIDEST_PAIRED && self.trials > 8 * PAIRS as u64;
        if pairs_pay {
            self.add_pairs(&mut loops, column);
        }
        pairs_pay
    }

    /// Counts one total, and returns the work that it took.
    #[inline]
    pub(super) fn add_one(&mut self, total: i64) -> u64 {
        *self.scattered.entry(total).or_insert(0) += 1;
        cost::hashed_total(self.scattered.len())
    }

    fn add_pairs<T: Lane>(&mut self, loops: &mut Loops, column: &[T]) {
        let (first, radix) = (T::wrap(self.first), self.table.len() as u16);
        let place = move |total: T| total.sub(first).into() as u16;
        let (upper, lower) = column.split_at(column.len() / 2);
        self.halves.resize(upper.len(), 0);
        loops.zip(&mut self.halves, upper, move |_, total| place(total).wrapping_mul(radix));
        loops.zip(&mut self.halves, lower, move |pair, total| pair.wrapping_add(place(total)));
        self.pairs.resize(PAIRS, 0);
        let pairs = &mut self.pairs[..PAIRS];
        for &pair in &self.halves {
            pairs[usize::from(pair) % PAIRS] += 1;
        }
    }

    /// Moves the counts of pairs into the table.
    fn split_pairs(&mut self) {
        let radix = self.table.len();
        for (upper, counts) in self.pairs.chunks_mut(radix.max(1)).take(radix).enumerate() {
            for (lower, &count) in counts.iter().enumerate() {
                self.table[lower] += count;
            }
            self.table[upper] += counts.iter().sum::<u32>();
            counts.fill(0);
        }
    }

    /// Stretches the table over these totals and returns the work, unless it would grow too wide.
    #[inline]
    fn cover(&mut self, low: i64, high: i64) -> Option<u64> {
        let (first, last) = match self.table.len() {
            0 => (low, high),
            len if self.first <= low && high < self.first + len as i64 => return Some(0),
            len => (self.first, self.first + len as i64 - 1),
        };
        let (low, high) = (low.min(first), high.max(last));
        // A wide table gets some room to spare, so that it seldom has to move.
        let spare = (high - low) / 128 * 4;
        let (low, high) = ((low - spare).max(self.bounds.0), (high + spare).min(self.bounds.1));
        let len = high.abs_diff(low) + 1;
        if len > WIDEST_TABLE.min(STRIDE as u64 + PLACES_PER_TRIAL * self.trials) {
            return None;
        }
        self.split_pairs();
        let mut table = vec![0; len as usize];
        table[(first - low) as usize..][..self.table.len()].copy_from_slice(&self.table);
        (self.first, self.table) = (low, table);
        Some(cost::TABLE_PLACE * len)
    }

    #[inline]
    pub(super) fn finish(mut self) -> Result<Tally> {
        self.split_pairs();
        let mut counts = Vec::with_capacity(
            self.table.iter().filter(|&&count| count > 0).count() + self.scattered.len(),
        );
        for (place, &count) in self.table.iter().enumerate().filter(|&(_, &count)| count > 0) {
            counts.push((self.first + place as i64, count.into()));
        }
        counts.extend(self.scattered);
        Tally::from_counts(counts)
    }
}

/// Vectors take a pass for every ten values, so they win only up to a spread.
#[inline(always)]
fn widest_counted_in_vectors<S: Simd>(simd: S) -> usize {
    if has_look_ups(simd) { S::u8s::LEN } else { 0 }
}

/// Takes the fewest passes, and no more values in each than it must.
#[inline(always)]
fn count_bytes<S: Simd>(simd: S, bytes: &[u8], first: u8, table: &mut [u32]) {
    let passes = table.len().div_ceil(2 * LOOK_UPS.len());
    match table.len().div_ceil(2 * passes) {
        ..=3 => count_in_passes::<S, 3>(simd, bytes, first, table),
        4 => count_in_passes::<S, 4>(simd, bytes, first, table),
        _ => count_in_passes::<S, 5>(simd, bytes, first, table),
    }
}

/// A table look-up turns each byte into two 4-bit counters, so one addition counts two values.
#[inline(always)]
fn count_in_passes<S: Simd, const TWOS: usize>(
    simd: S,
    bytes: &[u8],
    mut first: u8,
    table: &mut [u32],
) {
    let zero = S::u8s::splat(simd, 0);
    let mut look_ups = [zero; TWOS];
    for (pair, look_up) in look_ups.iter_mut().enumerate() {
        *look_up = S::u8s::from_slice(simd, &LOOK_UPS[pair][..S::u8s::LEN]);
    }
    for entries in table.chunks_mut(2 * TWOS) {
        // A byte holds the count of 255 vectors, and half a byte that of 15.
        for bytes in bytes.chunks(255 * S::u8s::LEN) {
            let mut counts = [[zero; 2]; TWOS];
            for vectors in bytes.chunks(15 * S::u8s::LEN) {
                let mut pairs = [zero; TWOS];
                for vector in vectors.chunks_exact(S::u8s::LEN) {
                    let places = (S::u8s::from_slice(simd, vector) - first).min(15);
                    for (pair, look_up) in pairs.iter_mut().zip(look_ups) {
                        *pair += look_up.swizzle_dyn_within_blocks(places);
                    }
                }
                for ([even, odd], pair) in counts.iter_mut().zip(pairs) {
                    *even += pair & 15;
                    *odd += pair >> 4;
                }
            }
            for (entry, count) in entries.iter_mut().zip(counts.as_flattened()) {
                *entry += u32::from(count.pairwise_widening_add().reduce_sum());
            }
        }
        first = first.wrapping_add(2 * TWOS as u8);
    }
}

/// For each pair of values, a table of 16 bytes, repeated to fill the widest vector.
static LOOK_UPS: [[u8; 64]; 5] = {
    let (mut tables, mut index) = ([[0; 64]; 5], 0);
    while index < 20 {
        let (pair, place) = (index % 5, index / 5 * 16 + index % 5 * 2);
        (tables[pair][place], tables[pair][place + 1]) = (1, 1 << 4);
        index += 1;
    }
    tables
};

#[cfg(test)]
mod tests {
    use super::*;

    /// Blocks whose spread grows from `narrowest`, counted under the claim of a long run.
    fn check<T: Lane>(narrowest: i64, bounds: (i64, i64)) {
        let (mut counter, mut all) = (Counter::new(bounds, 1 << 20), Vec::new());
        for block in 0..6 {
            let spread = (narrowest << (block / 2)).min(bounds.1 - bounds.0 + 1);
            let total = |lane: i64| bounds.1 - (lane * lane * 7919 + block) / 3 % spread;
            let column: Vec<T> = (0..T::BLOCK as i64).map(|lane| T::wrap(total(lane))).collect();
            let trials = T::BLOCK - 5 * block as usize;
            counter.add(&mut Loops::new(), &column, trials);
            all.extend(column[..trials].iter().map(|&total| (total.into(), 1)));
        }
        assert_eq!(counter.finish(), Tally::from_counts(all), "{narrowest} in {bounds:?}");
    }

    #[test]
    fn every_way_counts_as_a_list_does() {
        for narrowest in [1, 6, 8, 20, 50, 100] {
            check::<i8>(narrowest, (-126, 126));
            check::<i8>(narrowest, (-3, narrowest));
            check::<i16>(narrowest, (-30_000, 30_000));
        }
        check::<i32>(400_000, (-2_000_000_000, 2_000_000_000));
    }
}
