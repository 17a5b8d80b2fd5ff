//! Whole-number weights over the states of a fight.
//!
//! A [`Pmf`](crate::Pmf) would do, but allocates for every transition, and planning EVs makes
//! millions. Here all weights share one buffer, as little-endian words of one known width.

use alloc::{vec, vec::Vec};

use super::carry::Position as State;
use crate::Fraction;

pub(super) struct Weights {
    width: usize,
    states: Vec<State>,
    words: Vec<u64>,
    /// By [`State::index`]: one more than its place in `states`, or 0.
    places: Vec<u32>,
}

impl Weights {
    pub(super) fn new() -> Self {
        Self { width: 1, states: Vec::new(), words: Vec::new(), places: Vec::new() }
    }

    /// Empties it, for weights that all fit in so many words.
    pub(super) fn reset(&mut self, width: usize) {
        for state in self.states.drain(..) {
            self.places[state.index()] = 0;
        }
        self.words.clear();
        self.width = width;
    }

    pub(super) fn len(&self) -> usize {
        self.states.len()
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = (State, &[u64])> {
        self.states.iter().copied().zip(self.words.chunks_exact(self.width))
    }

    /// Adds `weight` × `factor` to a state.
    #[inline]
    pub(super) fn add(&mut self, state: State, weight: &[u64], factor: &[u64]) {
        let index = state.index();
        if index >= self.places.len() {
            self.places.resize((index + 1).next_power_of_two(), 0);
        }
        if self.places[index] == 0 {
            self.states.push(state);
            self.words.resize(self.words.len() + self.width, 0);
            self.places[index] = self.states.len() as u32;
        }
        let start = (self.places[index] as usize - 1) * self.width;
        add_product(&mut self.words[start..start + self.width], weight, factor);
    }

    /// Adds every weight of another, times a factor.
    pub(super) fn add_all(&mut self, other: &Self, factor: &[u64]) {
        if !factor.is_empty() {
            other.iter().for_each(|(state, weight)| self.add(state, weight, factor));
        }
    }
}

/// `sum` += `a` × `b`. The result must fit.
#[inline]
pub(super) fn add_product(sum: &mut [u64], a: &[u64], b: &[u64]) {
    for (shift, &b) in b.iter().enumerate() {
        let mut carry = 0;
        for (place, word) in sum.iter_mut().skip(shift).enumerate() {
            let a = a.get(place).copied().unwrap_or(0);
            let wide = u128::from(a) * u128::from(b) + u128::from(*word) + carry;
            (*word, carry) = (wide as u64, wide >> 64);
        }
        debug_assert_eq!(carry, 0);
    }
}

/// The words of a whole number that is not negative. Zero has none.
pub(super) fn to_words(whole: &Fraction) -> Vec<u64> {
    match whole.to_i64() {
        Some(0) => Vec::new(),
        Some(small) => vec![small as u64],
        None => {
            let base = Fraction::from(1u64 << 32);
            let (mut rest, mut halves) = (whole.clone(), Vec::new());
            while rest != Fraction::ZERO {
                let higher = rest.checked_div(&base).unwrap_or_default().floor();
                halves.push((rest - &higher * &base).to_i64().unwrap_or_default() as u64);
                rest = higher;
            }
            halves
                .chunks(2)
                .map(|pair| pair.iter().rfold(0, |word, half| (word << 32) | half))
                .collect()
        }
    }
}

pub(super) fn from_words(words: &[u64]) -> Fraction {
    let base = Fraction::from(1u128 << 64);
    words.iter().rfold(Fraction::ZERO, |higher, &word| higher * &base + Fraction::from(word))
}
