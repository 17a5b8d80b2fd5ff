use fearless_simd::{Level, Simd, dispatch, prelude::*, u16x32, u64x8};

use crate::{Error, RandomSource, Result};

const LANES: usize = 32;
const WORDS: u32 = 1 << 16;
/// Several draws share a word only while this few of its values are rejected, because one
/// rejection holds up all 32 lanes.
const FEW_REJECTED: u32 = 100;

/// The generator of a [`Simulation`](crate::Simulation): eight xoshiro256++ streams side by side,
/// read as 32 lanes of 16 bits.
///
/// Its draws are exactly uniform and the same on every processor, but may change between
/// releases. They are fast and not secret.
#[derive(Clone, Debug)]
pub struct Lanes {
    state: [[u64; 8]; 4],
    level: Level,
    spare: [u16; LANES],
    spare_left: usize,
}

impl Lanes {
    /// The generator for one chunk of a run. SplitMix64 spreads the seed over the state.
    #[inline]
    pub(crate) fn new(seed: u64, chunk: u64) -> Self {
        const GAMMA: u64 = 0x9e37_79b9_7f4a_7c15;
        #[inline(always)]
        fn mix(z: u64) -> u64 {
            let z = (z ^ z >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
            let z = (z ^ z >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
            z ^ z >> 31
        }
        let level = Level::try_detect().unwrap_or(Level::baseline());
        let start = mix(seed.wrapping_add(GAMMA)).wrapping_add(GAMMA.wrapping_mul(chunk << 5));
        // Built whole inside, or it would be cleared and copied in narrow vectors.
        dispatch!(level, _ => {
            let mut state = [[0; 8]; 4];
            for (index, word) in (1..).zip(state.as_flattened_mut()) {
                *word = mix(start.wrapping_add(GAMMA.wrapping_mul(index)));
            }
            Self { state, level, spare: [0; LANES], spare_left: 0 }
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
        let state = &mut self.state;
        dispatch!(self.level, simd => match (bound, Rule::for_bound(bound)) {
            (WORDS, _) => fill_with_words(simd, state, draws),
            (_, rule @ Rule { per_word: 3, .. }) => fill::<_, 3>(simd, state, rule, draws),
            (_, rule @ Rule { per_word: 2, .. }) => fill::<_, 2>(simd, state, rule, draws),
            (_, rule) => fill::<_, 1>(simd, state, rule, draws),
        });
        Ok(())
    }

    #[cold]
    fn restock(&mut self) {
        dispatch!(self.level, simd => fill_with_words(simd, &mut self.state, &mut self.spare));
        self.spare_left = LANES;
    }
}

impl RandomSource for Lanes {
    #[inline]
    fn next_word(&mut self) -> Result<u32> {
        if self.spare_left == 0 {
            self.restock();
        }
        self.spare_left -= 2;
        let half = |offset: usize| u32::from(self.spare[(self.spare_left + offset) % LANES]);
        Ok(half(0) | half(1) << 16)
    }
}

/// Batched rejection (Brackett-Rozinsky and Lemire). Multiplying a word by the bound leaves a draw
/// in the high half and a new word in the low half. After k draws the word is x·boundᵏ mod 2^16,
/// and all k are uniform if x is rejected when that is below 2^16 mod boundᵏ.
#[derive(Clone, Copy)]
struct Rule {
    bound: u16,
    per_word: u32,
    /// boundᵏ.
    outcomes: u16,
    rejected: u16,
}

impl Rule {
    /// The rules up to a d100, whose divisions would be felt in a short run.
    const COMMON: &[Self; 100] = &{
        let (mut rules, mut index) = ([Self::work_out(1); 100], 0);
        while index < rules.len() {
            rules[index] = Self::work_out(index as u32 + 1);
            index += 1;
        }
        rules
    };

    #[inline]
    fn for_bound(bound: u32) -> Self {
        Self::COMMON.get(bound as usize - 1).copied().unwrap_or_else(|| Self::work_out(bound))
    }

    const fn work_out(bound: u32) -> Self {
        let mut per_word = 3;
        loop {
            let outcomes = bound.saturating_pow(per_word);
            let rejected = WORDS % outcomes;
            if per_word == 1 || outcomes < WORDS && rejected <= FEW_REJECTED {
                let (bound, outcomes) = (bound as u16, outcomes as u16);
                return Self { bound, per_word, outcomes, rejected: rejected as u16 };
            }
            per_word -= 1;
        }
    }

    #[inline(always)]
    fn rejects<S: Simd>(self, words: u16x32<S>) -> <u16x32<S> as SimdBase<S>>::Mask {
        (words * self.outcomes).simd_lt(self.rejected)
    }

    /// Takes the next draw out of each word.
    #[inline(always)]
    fn draw<S: Simd>(self, words: &mut u16x32<S>) -> [u16; LANES] {
        let mut draws = words.to_array();
        // The compiler turns this into one high-half multiplication.
        for draw in &mut draws {
            *draw = ((u32::from(*draw) * u32::from(self.bound)) >> 16) as u16;
        }
        *words *= self.bound;
        draws
    }
}

struct Streams<S: Simd>([u64x8<S>; 4]);

impl<S: Simd> Streams<S> {
    #[inline(always)]
    fn load(simd: S, [a, b, c, d]: &[[u64; 8]; 4]) -> Self {
        let load = u64x8::load_array_ref;
        Self([load(simd, a), load(simd, b), load(simd, c), load(simd, d)])
    }

    #[inline(always)]
    fn store(self) -> [[u64; 8]; 4] {
        let [a, b, c, d] = self.0;
        [a.to_array(), b.to_array(), c.to_array(), d.to_array()]
    }

    #[inline(always)]
    fn next(&mut self) -> u16x32<S> {
        let [a, b, c, d] = self.0;
        let sum = a + d;
        let output = (sum << 23 | sum >> 41) + a;
        let (c, d) = (c ^ a, d ^ b);
        self.0 = [a ^ d, b ^ c, c ^ (b << 17), d << 45 | d >> 19];
        if cfg!(target_endian = "big") {
            return output.swap_bytes().bitcast::<u16x32<S>>().swap_bytes();
        }
        output.bitcast()
    }

    #[inline(always)]
    fn next_accepted(&mut self, rule: Rule) -> u16x32<S> {
        let mut words = self.next();
        while rule.rejects(words).any_true() {
            words = rule.rejects(words).select(self.next(), words);
        }
        words
    }
}

#[inline(always)]
fn fill<S: Simd, const PER_WORD: usize>(
    simd: S,
    state: &mut [[u64; 8]; 4],
    rule: Rule,
    draws: &mut [u16],
) {
    let mut streams = Streams::load(simd, state);
    let (rows, tail) = draws.as_chunks_mut::<LANES>();
    let (groups, last_rows) = rows.as_chunks_mut::<PER_WORD>();
    for group in groups {
        let mut words = streams.next_accepted(rule);
        for row in group {
            *row = rule.draw(&mut words);
        }
    }
    if !last_rows.is_empty() || !tail.is_empty() {
        let mut words = streams.next_accepted(rule);
        for row in last_rows {
            *row = rule.draw(&mut words);
        }
        if !tail.is_empty() {
            tail.copy_from_slice(&rule.draw(&mut words)[..tail.len()]);
        }
    }
    *state = streams.store();
}

#[inline(always)]
fn fill_with_words<S: Simd>(simd: S, state: &mut [[u64; 8]; 4], draws: &mut [u16]) {
    let mut streams = Streams::load(simd, state);
    let (rows, tail) = draws.as_chunks_mut::<LANES>();
    for row in rows {
        *row = streams.next().to_array();
    }
    if !tail.is_empty() {
        tail.copy_from_slice(&streams.next().as_slice()[..tail.len()]);
    }
    *state = streams.store();
}

#[cfg(test)]
mod tests {
    use alloc::{vec, vec::Vec};

    use rand_core::{Rng, SeedableRng};
    use rand_xoshiro::Xoshiro256PlusPlus;

    use super::*;

    /// Every instruction set that this processor has.
    fn levels() -> Vec<Level> {
        let best = Level::try_detect().unwrap_or(Level::baseline());
        let mut levels = vec![Level::baseline(), best];
        #[cfg(target_arch = "x86_64")]
        levels.extend(
            [best.as_sse4_2().map(Level::Sse4_2), best.as_avx2().map(Level::Avx2)]
                .into_iter()
                .flatten(),
        );
        levels
    }

    fn count_outcomes<S: Simd>(simd: S, rule: Rule) -> Vec<u32> {
        let mut counts = vec![0; rule.outcomes.into()];
        for first in (0..=u16::MAX).step_by(LANES) {
            let mut words = u16x32::from_fn(simd, |lane| first + lane as u16);
            let rejected = rule.rejects(words);
            let draws: Vec<_> = (0..rule.per_word).map(|_| rule.draw(&mut words)).collect();
            for lane in (0..LANES).filter(|&lane| !rejected.test(lane)) {
                let digits = draws.iter().map(|row| usize::from(row[lane]));
                counts[digits.fold(0, |joint, digit| joint * usize::from(rule.bound) + digit)] += 1;
            }
        }
        counts
    }

    #[test]
    fn joint_draws_are_exactly_uniform_over_all_words() {
        for bound in (1..=130).chain([255, 256, 257, 1000, 32_768, 32_769, 40_000, 65_535]) {
            let rule = Rule::for_bound(bound);
            let counts = dispatch!(Level::baseline(), simd => count_outcomes(simd, rule));
            let each = WORDS / u32::from(rule.outcomes);
            assert!(counts.iter().all(|&count| count == each), "bound {bound}");
        }
    }

    /// One lane at a time, on the reference xoshiro256++.
    fn plain_fill(lanes: &Lanes, bound: u32, len: usize) -> Vec<u16> {
        let mut streams: [_; 8] = core::array::from_fn(|stream| {
            let seed: Vec<u8> = lanes.state.iter().flat_map(|s| s[stream].to_le_bytes()).collect();
            Xoshiro256PlusPlus::from_seed(seed.try_into().unwrap())
        });
        let mut next = || -> Vec<u32> {
            let words = streams.iter_mut().map(Rng::next_u64);
            words.flat_map(|word| [0, 16, 32, 48].map(|at| (word >> at) as u32 % WORDS)).collect()
        };
        let per_word = Rule::for_bound(bound).per_word;
        let outcomes = bound.pow(per_word);
        let rejected = |word: u32| word * outcomes % WORDS < WORDS % outcomes;
        let mut draws = Vec::new();
        while draws.len() < len {
            let mut words = next();
            while words.iter().any(|&word| rejected(word)) {
                words
                    .iter_mut()
                    .zip(next())
                    .filter(|(w, _)| rejected(**w))
                    .for_each(|(w, new)| *w = new);
            }
            for place in (0..per_word).rev() {
                let digit = |word: &u32| word * outcomes / WORDS / bound.pow(place) % bound;
                draws.extend(words.iter().map(|word| digit(word) as u16));
            }
        }
        draws[..len].to_vec()
    }

    #[test]
    fn every_instruction_set_draws_what_the_plain_rule_does() {
        for level in levels() {
            for (bound, len) in
                [(6, 5000), (10, 100), (20, 999), (40_000, 333), (WORDS, 70), (1, 3)]
            {
                let mut lanes = Lanes { level, ..Lanes::new(7, 3) };
                let (expected, mut draws) = (plain_fill(&lanes, bound, len), vec![0; len]);
                lanes.fill_below(bound, &mut draws).unwrap();
                assert_eq!(draws, expected, "bound {bound} on {level:?}");
            }
        }
    }
}
