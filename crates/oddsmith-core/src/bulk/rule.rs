//! Several exactly uniform draws from one 16-bit word: Brackett-Rozinsky and Lemire's batched
//! rejection.
//!
//! Multiplying a word by the bound leaves a draw in the high half and a new word in the low half.
//! For a d6, 40000 × 6 is 3 × 2^16 + 43392, so the first draw is 3; 43392 × 6 gives another 3, and
//! so on. After k draws the word is x·boundᵏ mod 2^16, and all k are uniform if x is rejected when
//! that is below 2^16 mod boundᵏ. For three d6 that is 88 words of the 65,536.

use fearless_simd::{Simd, prelude::*, u16x32};

pub(super) const LANES: usize = 32;
pub(super) const WORDS: u32 = 1 << 16;
/// Several draws share a word only while this few of its values are rejected, because one
/// rejection holds up all 32 lanes.
const FEW_REJECTED: u32 = 400;

#[derive(Clone, Copy)]
pub(super) struct Rule {
    bound: u16,
    pub(super) per_word: u16,
    /// boundᵏ mod 2^16.
    outcomes: u16,
    rejected: u16,
}

impl Rule {
    /// The rules up to a d100, whose divisions would be felt in a short run.
    const COMMON: &[Self; 100] = &{
        let (mut rules, mut index) = ([Self::work_out(1); 100], 0);
        while index < rules.len() {
            rules[index] = Self::work_out(index as u16 + 1);
            index += 1;
        }
        rules
    };

    /// For a bound above 0.
    #[inline]
    pub(super) fn for_bound(bound: u16) -> Self {
        Self::COMMON.get(usize::from(bound) - 1).copied().unwrap_or_else(|| Self::work_out(bound))
    }

    const fn work_out(bound: u16) -> Self {
        let mut per_word = if bound == 1 { 16 } else { WORDS.ilog(bound as u32) };
        loop {
            let outcomes = (bound as u32).pow(per_word);
            let rejected = WORDS % outcomes;
            if per_word == 1 || rejected <= FEW_REJECTED {
                let (per_word, outcomes) = (per_word as u16, outcomes as u16);
                return Self { bound, per_word, outcomes, rejected: rejected as u16 };
            }
            per_word -= 1;
        }
    }

    #[inline(always)]
    pub(super) fn rejects<S: Simd>(self, words: u16x32<S>) -> <u16x32<S> as SimdBase<S>>::Mask {
        (words * self.outcomes).simd_lt(self.rejected)
    }

    /// Whether any word is rejected, with half the comparisons.
    #[inline(always)]
    pub(super) fn rejects_any<S: Simd>(self, words: u16x32<S>) -> bool {
        let (low, high) = (words * self.outcomes).split();
        !low.min(high).simd_ge(self.rejected).all_true()
    }

    /// The bound in every lane, for [`draw`].
    #[inline(always)]
    pub(super) fn bounds(self) -> [u16; LANES] {
        [self.bound; LANES]
    }
}

/// Takes the next draw out of each word.
#[inline(always)]
pub(super) fn draw<S: Simd>(words: &mut u16x32<S>, bounds: &[u16; LANES]) -> [u16; LANES] {
    // The compiler makes one high-half multiplication of this loop only if it reads both factors
    // here. With the bounds widened once outside, it takes seven instructions.
    let (mut draws, bounds) = (words.to_array(), core::hint::black_box(bounds));
    for (draw, &bound) in draws.iter_mut().zip(bounds) {
        *draw = ((u32::from(*draw) * u32::from(bound)) >> 16) as u16;
    }
    *words *= u16x32::load_array_ref(words.simd, bounds);
    draws
}

#[cfg(test)]
mod tests {
    use alloc::{vec, vec::Vec};

    use fearless_simd::{Level, dispatch};

    use super::*;

    fn count_outcomes<S: Simd>(simd: S, rule: Rule) -> Vec<u32> {
        let mut counts = vec![0; usize::from(rule.bound).pow(rule.per_word.into())];
        for first in (0..=u16::MAX).step_by(LANES) {
            let mut words = u16x32::from_fn(simd, |lane| first + lane as u16);
            let rejected = rule.rejects(words);
            let draws: Vec<_> =
                (0..rule.per_word).map(|_| draw(&mut words, &rule.bounds())).collect();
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
            let counts =
                dispatch!(Level::baseline(), simd => count_outcomes(simd, Rule::for_bound(bound)));
            let each = WORDS / counts.len() as u32;
            assert!(counts.iter().all(|&count| count == each), "bound {bound}");
        }
    }
}
