//! The generator of simulations: Chris Doty-Humphrey's SFC64, which NumPy also offers. It takes
//! nine operations a word, none of them a multiplication, and its counter keeps any stream from
//! repeating within 2^64 words.

use fearless_simd::{Simd, prelude::*, u16x32, u32x16, u64x8};

use crate::{RandomSource, Result};

/// The words a, b and c of eight streams, and their counters.
pub(super) type State = [[u64; 8]; 4];

/// The words that start stream after stream of a run, spread from its seed by SplitMix64.
#[derive(Clone, Copy)]
pub(super) struct Seeds(u64);

impl Seeds {
    const GAMMA: u64 = 0x9e37_79b9_7f4a_7c15;

    #[inline(always)]
    pub(super) fn new(seed: u64) -> Self {
        Self(Self::mix(seed.wrapping_add(Self::GAMMA)))
    }

    #[inline(always)]
    pub(super) fn nth(self, index: u64) -> u64 {
        Self::mix(self.0.wrapping_add(Self::GAMMA.wrapping_mul(index.wrapping_add(1))))
    }

    #[inline(always)]
    fn mix(z: u64) -> u64 {
        let z = (z ^ z >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let z = (z ^ z >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        z ^ z >> 31
    }
}

/// A single stream for a single trial, so that it does not matter how trials are shared out.
#[derive(Clone, Debug)]
pub struct Stream([u64; 4]);

impl Stream {
    /// The stream of one trial of a run.
    #[inline]
    pub fn new(seed: u64, trial: u64) -> Self {
        let word = |index| Seeds::new(seed).nth(trial.wrapping_mul(3).wrapping_add(index));
        Self([word(0), word(1), word(2), 1])
    }

    #[cfg(test)]
    pub(super) fn from_state(state: [u64; 4]) -> Self {
        Self(state)
    }

    #[inline]
    pub(super) fn next(&mut self) -> u64 {
        let [a, b, c, counter] = self.0;
        let output = a.wrapping_add(b).wrapping_add(counter);
        let c_next = c.rotate_left(24).wrapping_add(output);
        self.0 = [b ^ b >> 11, c.wrapping_add(c << 3), c_next, counter.wrapping_add(1)];
        output
    }
}

impl RandomSource for Stream {
    #[inline]
    fn next_word(&mut self) -> Result<u32> {
        Ok((self.next() >> 32) as u32)
    }
}

/// Eight streams side by side.
pub(super) struct Streams<S: Simd>([u64x8<S>; 4]);

impl<S: Simd> Streams<S> {
    #[inline(always)]
    pub(super) fn load(simd: S, [a, b, c, counter]: &State) -> Self {
        let load = u64x8::load_array_ref;
        Self([load(simd, a), load(simd, b), load(simd, c), u64x8::splat(simd, counter[0])])
    }

    #[inline(always)]
    pub(super) fn store(self) -> State {
        let [a, b, c, counter] = self.0;
        [a.to_array(), b.to_array(), c.to_array(), counter.to_array()]
    }

    #[inline(always)]
    fn next(&mut self) -> u64x8<S> {
        let [a, b, c, counter] = self.0;
        let output = a + b + counter;
        self.0 = [b ^ b >> 11, c + (c << 3), (c << 24 | c >> 40) + output, counter + 1];
        output
    }

    /// Each word's low bits come first, on any target.
    #[inline(always)]
    pub(super) fn next_u16s(&mut self) -> u16x32<S> {
        if cfg!(target_endian = "big") {
            return self.next().swap_bytes().bitcast::<u16x32<S>>().swap_bytes();
        }
        self.next().bitcast()
    }

    #[inline(always)]
    pub(super) fn next_u32s(&mut self) -> u32x16<S> {
        if cfg!(target_endian = "big") {
            return self.next().swap_bytes().bitcast::<u32x16<S>>().swap_bytes();
        }
        self.next().bitcast()
    }
}

#[cfg(test)]
mod tests {
    use super::Stream;

    /// From NumPy's `SFC64`, with its state set to these words.
    #[test]
    fn the_stream_is_sfc64() {
        let mut stream = Stream([1, 2, 3, 1]);
        let words: [u64; 100] = core::array::from_fn(|_| stream.next());
        assert_eq!([words[0], words[1], words[99]], [4, 31, 10490037592549433249]);
    }
}
