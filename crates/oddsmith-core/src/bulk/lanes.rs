//! Whole columns of draws.

use fearless_simd::{Level, Simd, dispatch, prelude::*, u8x32, u16x32, u32x16};

use super::rule::{self, LANES, Rule, WORDS};
use super::streams::{Seeds, State, Streams};
use crate::{Error, RandomSource, Result};

/// The generator of a [`Simulation`](crate::Simulation): eight SFC64 streams side by side, read as
/// 32 lanes of 16 bits.
///
/// Its draws are exactly uniform and the same on every processor, but may change between
/// releases. They are fast and not secret.
#[derive(Clone, Debug)]
pub struct Lanes {
    state: State,
    level: Level,
    spare: [u32; 16],
    spare_left: usize,
}

/// What becomes of a draw: `lowest` is added to it, and it replaces or is added to what its lane holds.
#[derive(Clone, Copy, Debug)]
pub struct Placing<T> {
    /// It wraps, so the bits of a negative number will do.
    pub lowest: T,
    /// Whether the lane's value is kept.
    pub adding: bool,
}

impl Lanes {
    /// The generator for one chunk of a run.
    #[inline]
    pub(crate) fn new(seed: u64, chunk: u64) -> Self {
        let (level, seeds) = (Level::try_detect().unwrap_or(Level::baseline()), Seeds::new(seed));
        // Built whole inside, or it would be cleared and copied in narrow vectors.
        dispatch!(level, _ => {
            let mut state = [[1; 8]; 4];
            for (index, word) in (0..).zip(state[..3].as_flattened_mut()) {
                *word = seeds.nth(chunk.wrapping_mul(24).wrapping_add(index));
            }
            Self { state, level, spare: [0; 16], spare_left: 0 }
        })
    }

    /// Fills `draws` with independent, exactly uniform numbers in `0..bound`.
    /// It is fastest on a few thousand at a time.
    ///
    /// # Errors
    /// [`OutOfRange`](crate::ErrorKind::OutOfRange) unless `bound` is from 1 to 65,536.
    pub fn fill_below(&mut self, bound: u32, draws: &mut [u16]) -> Result<()> {
        if !(1..=WORDS).contains(&bound) {
            return Err(Error::out_of_range("the bound", bound, 1..=WORDS));
        }
        let (rows, tail) = draws.as_chunks_mut();
        self.fill_rows(bound, rows);
        if !tail.is_empty() {
            let mut last = [[0; LANES]];
            self.fill_rows(bound, &mut last);
            tail.copy_from_slice(&last[0][..tail.len()]);
        }
        Ok(())
    }

    fn fill_rows(&mut self, bound: u32, rows: &mut [[u16; LANES]]) {
        match u16::try_from(bound) {
            Ok(bound) => {
                self.draw_u16s(bound, Placing { lowest: 0, adding: false }, rows.as_flattened_mut())
            }
            Err(_) => dispatch!(self.level, simd => fill_with_words(simd, &mut self.state, rows)),
        }
    }

    // The methods below are for Oddsmith's own crates, and promise nothing. A bound is above 0, and
    // a column is a multiple of 32 long.

    #[doc(hidden)]
    pub fn draw_u8s(&mut self, bound: u8, placing: Placing<u8>, column: &mut [u8]) {
        let (rule, rows) = (Rule::for_bound(bound.into()), column.as_chunks_mut().0);
        dispatch!(self.level, simd => draw(simd, &mut self.state, rule, placing, rows));
    }

    #[doc(hidden)]
    pub fn draw_u16s(&mut self, bound: u16, placing: Placing<u16>, column: &mut [u16]) {
        let (rule, rows) = (Rule::for_bound(bound), column.as_chunks_mut().0);
        dispatch!(self.level, simd => draw(simd, &mut self.state, rule, placing, rows));
    }

    /// Fills the column with draws below one bound of any size.
    #[doc(hidden)]
    pub fn draw_u32s(&mut self, bound: u32, column: &mut [u32]) {
        dispatch!(self.level, simd => draw_wide(simd, &mut self.state, bound, column.as_chunks_mut().0));
    }

    /// Replaces each bound of the column by a draw below it.
    #[doc(hidden)]
    pub fn draw_below_each(&mut self, column: &mut [u32]) {
        dispatch!(self.level, simd => draw_below_each(simd, &mut self.state, column.as_chunks_mut().0));
    }

    #[cold]
    fn restock(&mut self) {
        dispatch!(self.level, simd => {
            let mut streams = Streams::load(simd, &self.state);
            self.spare = streams.next_u32s().to_array();
            self.state = streams.store();
        });
        self.spare_left = self.spare.len();
    }
}

impl RandomSource for Lanes {
    #[inline]
    fn next_word(&mut self) -> Result<u32> {
        if self.spare_left == 0 {
            self.restock();
        }
        self.spare_left -= 1;
        Ok(self.spare[self.spare_left % self.spare.len()])
    }
}

/// A lane that takes its draws from 16-bit words.
trait Narrow: Copy {
    fn place<S: Simd>(
        simd: S,
        draws: [u16; LANES],
        placing: Placing<Self>,
        row: &mut [Self; LANES],
    );
}

impl Narrow for u8 {
    #[inline(always)]
    fn place<S: Simd>(simd: S, draws: [u16; LANES], placing: Placing<u8>, row: &mut [u8; LANES]) {
        let (low, high) = u16x32::load_array(simd, draws).split();
        let faces = low.relaxed_narrow(high) + placing.lowest;
        *row = if placing.adding { faces + u8x32::load_array_ref(simd, row) } else { faces }
            .to_array();
    }
}

impl Narrow for u16 {
    #[inline(always)]
    fn place<S: Simd>(simd: S, draws: [u16; LANES], placing: Placing<u16>, row: &mut [u16; LANES]) {
        let faces = u16x32::load_array(simd, draws) + placing.lowest;
        *row = if placing.adding { faces + u16x32::load_array_ref(simd, row) } else { faces }
            .to_array();
    }
}

#[inline(always)]
fn draw<S: Simd, T: Narrow>(
    simd: S,
    state: &mut State,
    rule: Rule,
    placing: Placing<T>,
    rows: &mut [[T; LANES]],
) {
    let mut streams = Streams::load(simd, state);
    let bounds = rule.bounds();
    let (mut words, mut draws_left) = (u16x32::splat(simd, 0), 0);
    for row in rows {
        if draws_left == 0 {
            (words, draws_left) = (streams.next_u16s(), rule.per_word);
            while rule.rejects_any(words) {
                words = rule.rejects(words).select(streams.next_u16s(), words);
            }
        }
        T::place(simd, rule::draw(&mut words, &bounds), placing, row);
        draws_left -= 1;
    }
    *state = streams.store();
}

#[inline(always)]
fn fill_with_words<S: Simd>(simd: S, state: &mut State, rows: &mut [[u16; LANES]]) {
    let mut streams = Streams::load(simd, state);
    for row in rows {
        *row = streams.next_u16s().to_array();
    }
    *state = streams.store();
}

/// The rule of [`Rule`] for one draw from a word of 32 bits.
#[inline(always)]
fn draw_wide<S: Simd>(simd: S, state: &mut State, bound: u32, rows: &mut [[u32; 16]]) {
    let (mut streams, rejected) = (Streams::load(simd, state), bound.wrapping_neg() % bound);
    for row in rows {
        let mut words = streams.next_u32s();
        while (words * bound).simd_lt(rejected).any_true() {
            words = (words * bound).simd_lt(rejected).select(streams.next_u32s(), words);
        }
        for (draw, word) in row.iter_mut().zip(words.to_array()) {
            *draw = high_half(word, bound);
        }
    }
    *state = streams.store();
}

/// The same with a bound for each lane. Fewer words are rejected than the bound, so the division
/// that tells how many is seldom needed.
#[inline(always)]
fn draw_below_each<S: Simd>(simd: S, state: &mut State, rows: &mut [[u32; 16]]) {
    let mut streams = Streams::load(simd, state);
    for row in rows {
        let bounds = u32x16::load_array_ref(simd, row);
        let mut words = streams.next_u32s();
        if (words * bounds).simd_lt(bounds).any_true() {
            let rejected = row.map(|bound| bound.wrapping_neg() % bound);
            let rejected = u32x16::load_array(simd, rejected);
            while (words * bounds).simd_lt(rejected).any_true() {
                words = (words * bounds).simd_lt(rejected).select(streams.next_u32s(), words);
            }
        }
        for (bound, word) in row.iter_mut().zip(words.to_array()) {
            *bound = high_half(word, *bound);
        }
    }
    *state = streams.store();
}

#[inline(always)]
fn high_half(word: u32, bound: u32) -> u32 {
    ((u64::from(word) * u64::from(bound)) >> 32) as u32
}

#[cfg(test)]
mod tests {
    use alloc::{vec, vec::Vec};

    use super::super::Stream;
    use super::*;

    /// The same lanes on every instruction set that this processor has.
    fn on_every_level() -> impl Iterator<Item = Lanes> {
        let best = Level::try_detect().unwrap_or(Level::baseline());
        let mut levels = vec![Level::baseline(), best];
        #[cfg(target_arch = "x86_64")]
        levels.extend(
            best.as_sse4_2().map(Level::Sse4_2).into_iter().chain(best.as_avx2().map(Level::Avx2)),
        );
        levels.into_iter().map(|level| Lanes { level, ..Lanes::new(7, 3) })
    }

    /// One lane at a time, on single streams, by division: `per_word` draws from each word of so
    /// many bits, with a bound for each lane.
    fn plain_draws(lanes: &Lanes, bits: u32, per_word: u32, bounds: &[u64]) -> Vec<u64> {
        let mut streams: [_; 8] = core::array::from_fn(|stream| {
            Stream::from_state(lanes.state.map(|words| words[stream]))
        });
        let words = 1 << bits;
        let mut next = || -> Vec<u64> {
            let parts = |word: u64| (0..64 / bits).map(move |part| (word >> (part * bits)) % words);
            streams.iter_mut().map(Stream::next).flat_map(parts).collect()
        };
        let mut draws = Vec::new();
        while draws.len() < bounds.len() {
            let (mut row, bounds) = (next(), &bounds[draws.len()..]);
            let outcomes = |lane: usize| bounds[lane].pow(per_word);
            let rejected = |(lane, &word): (usize, &u64)| {
                word * outcomes(lane) % words < words % outcomes(lane)
            };
            while row.iter().enumerate().any(rejected) {
                for (lane, fresh) in next().into_iter().enumerate() {
                    if rejected((lane, &row[lane])) {
                        row[lane] = fresh;
                    }
                }
            }
            for place in (0..per_word).rev() {
                let digit = |(lane, word): (usize, &u64)| {
                    word * outcomes(lane) / words / bounds[lane].pow(place) % bounds[lane]
                };
                draws.extend(row.iter().enumerate().map(digit));
            }
        }
        draws[..bounds.len()].to_vec()
    }

    #[test]
    fn every_instruction_set_draws_what_the_plain_rule_does() {
        for mut lanes in on_every_level() {
            for (bound, len) in
                [(6, 5024), (2, 1024), (20, 992), (40_000, 320), (WORDS, 64), (1, 32)]
            {
                let per_word =
                    u16::try_from(bound).map_or(1, |bound| Rule::for_bound(bound).per_word);
                let expected = plain_draws(&lanes, 16, per_word.into(), &vec![bound.into(); len]);
                if let Ok(bound) = u8::try_from(bound) {
                    let mut bytes = vec![7; len];
                    lanes.clone().draw_u8s(
                        bound,
                        Placing { lowest: 254, adding: true },
                        &mut bytes,
                    );
                    assert!(bytes.iter().map(|&byte| u64::from(byte) - 5).eq(expected.clone()));
                }
                let mut draws = vec![0; len];
                lanes.fill_below(bound, &mut draws).unwrap();
                assert!(
                    draws.into_iter().map(u64::from).eq(expected),
                    "{bound} on {:?}",
                    lanes.level
                );
            }
        }
    }

    #[test]
    fn wide_draws_follow_the_plain_rule_too() {
        for mut lanes in on_every_level() {
            let mut column = vec![0; 640];
            let expected = plain_draws(&lanes, 32, 1, &[3_000_000_000; 640]);
            lanes.draw_u32s(3_000_000_000, &mut column);
            assert!(column.iter().map(|&draw| u64::from(draw)).eq(expected));

            column.iter_mut().for_each(|draw| *draw = (*draw >> (*draw % 32)) + 1);
            let bounds: Vec<_> = column.iter().map(|&bound| u64::from(bound)).collect();
            let expected = plain_draws(&lanes, 32, 1, &bounds);
            lanes.draw_below_each(&mut column);
            assert!(column.into_iter().map(u64::from).eq(expected));
        }
    }

    #[test]
    fn a_short_column_is_the_start_of_a_row() {
        let (mut short, mut row) = ([0; 5], [0; LANES]);
        Lanes::new(1, 0).fill_below(1000, &mut short).unwrap();
        Lanes::new(1, 0).fill_below(1000, &mut row).unwrap();
        assert_eq!(short, row[..5]);
    }
}
