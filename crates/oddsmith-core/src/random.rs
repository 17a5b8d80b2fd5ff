use alloc::{collections::VecDeque, format};
use core::convert::Infallible;

use chacha20::ChaCha8Rng;
use rand_core::{SeedableRng, TryRng};

use crate::{Error, ErrorKind, Result};

/// A working source is rejected this often in a row less than once in 2^128 draws.
const MOST_REJECTIONS: u32 = 128;

/// Where random bits come from. Every `rand_core` 0.10 generator is one.
///
/// Functions that roll take `&mut (impl RandomSource + ?Sized)`, so `&mut dyn RandomSource`
/// works too.
///
/// ```
/// use oddsmith_core::RandomSource;
///
/// let face = rand::rng().below(20)? + 1;
/// assert!((1..=20).contains(&face));
/// # Ok::<(), oddsmith_core::Error>(())
/// ```
pub trait RandomSource {
    /// The next 32 uniform bits.
    ///
    /// # Errors
    /// [`Randomness`](ErrorKind::Randomness) if the source has failed or run out.
    fn next_word(&mut self) -> Result<u32>;

    /// An exactly uniform number in `0..bound`.
    ///
    /// It draws a word x, again while x ≥ 2^32 − (2^32 mod `bound`), and gives x mod `bound`.
    /// That rule is the same in every release.
    ///
    /// # Errors
    /// [`OutOfRange`](ErrorKind::OutOfRange) if `bound` is 0; [`Randomness`](ErrorKind::Randomness)
    /// if the source fails, or is stuck on words that must be rejected.
    #[inline]
    fn below(&mut self, bound: u32) -> Result<u32> {
        if bound == 0 {
            return Err(Error::out_of_range("the bound", bound, 1..=u32::MAX));
        }
        for _ in 0..MOST_REJECTIONS {
            if let Some(draw) = accept(self.next_word()?, bound, u32::MAX) {
                return Ok(draw);
            }
        }
        Err(stuck())
    }
}

/// The rejection rule for words in `0..=greatest`: a word counts only if the whole run of
/// `bound` words that it lies in exists.
#[inline]
fn accept(word: u32, bound: u32, greatest: u32) -> Option<u32> {
    let draw = word % bound;
    (word - draw <= greatest - (bound - 1)).then_some(draw)
}

pub(crate) fn stuck() -> Error {
    Error::new(ErrorKind::Randomness, "the random source is stuck: it never gives a usable word")
}

fn failed(cause: impl core::fmt::Display) -> Error {
    Error::new(ErrorKind::Randomness, format!("the random source failed: {cause}"))
}

impl<R: TryRng + ?Sized> RandomSource for R {
    #[inline]
    fn next_word(&mut self) -> Result<u32> {
        self.try_next_u32().map_err(failed)
    }
}

/// A generator whose words are the same on every platform and in every release.
///
/// It is ChaCha8, keyed with the seed's eight little-endian bytes and 24 zeros. A 64-bit seed can
/// be searched for, so this is for replay and not for secrets.
///
/// It is a `rand_core` generator, so the rest of a game can draw from the same stream:
///
/// ```
/// use oddsmith_core::{RandomSource, Seeded};
/// use rand::seq::SliceRandom;
///
/// let (mut source, mut deck) = (Seeded::new(7), [1, 2, 3, 4]);
/// deck.shuffle(&mut source);
/// assert!(source.below(6)? < 6);
/// # Ok::<(), oddsmith_core::Error>(())
/// ```
#[derive(Debug)]
pub struct Seeded(ChaCha8Rng);

impl Seeded {
    /// The generator for this seed.
    pub fn new(seed: u64) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        Self(ChaCha8Rng::from_seed(key))
    }
}

/// The copy goes on from the same place.
impl Clone for Seeded {
    fn clone(&self) -> Self {
        let mut copy = ChaCha8Rng::from_seed(self.0.get_seed());
        copy.set_word_pos(self.0.get_word_pos());
        Self(copy)
    }
}

/// Wider draws are made of whole words, the first in the low bits.
impl TryRng for Seeded {
    type Error = Infallible;

    #[inline]
    fn try_next_u32(&mut self) -> Result<u32, Infallible> {
        self.0.try_next_u32()
    }

    #[inline]
    fn try_next_u64(&mut self) -> Result<u64, Infallible> {
        self.0.try_next_u64()
    }

    fn try_fill_bytes(&mut self, bytes: &mut [u8]) -> Result<(), Infallible> {
        self.0.try_fill_bytes(bytes)
    }
}

/// `seed_from_u64` is [`Seeded::new`], and a seed's bytes are little-endian.
impl SeedableRng for Seeded {
    type Seed = [u8; 8];

    fn from_seed(seed: [u8; 8]) -> Self {
        Self::new(u64::from_le_bytes(seed))
    }

    fn seed_from_u64(seed: u64) -> Self {
        Self::new(seed)
    }
}

/// Words given beforehand, for tests. Drawing past the last is an error.
///
/// ```
/// use oddsmith_core::{RandomSource, Scripted};
///
/// let mut words = Scripted::new([u32::MAX, 13]);
/// assert_eq!(words.below(6)?, 1); // the first word is rejected
/// assert_eq!(words.remaining(), 0);
/// # Ok::<(), oddsmith_core::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scripted(VecDeque<u32>);

impl Scripted {
    /// A source that gives these words in order.
    pub fn new(words: impl IntoIterator<Item = u32>) -> Self {
        Self(words.into_iter().collect())
    }

    /// How many words have not been drawn.
    pub fn remaining(&self) -> usize {
        self.0.len()
    }
}

impl RandomSource for Scripted {
    fn next_word(&mut self) -> Result<u32> {
        self.0.pop_front().ok_or_else(|| failed("its script has run out"))
    }
}

/// The operating system's secure generator. If it fails, that is an error: nothing weaker steps in.
///
/// It fetches 64 words at a time, so make a new one after a `fork`.
#[cfg(feature = "system")]
pub struct System {
    words: [[u8; 4]; 64],
    unread: usize,
}

#[cfg(feature = "system")]
impl System {
    /// A source that asks the system when it is first drawn from.
    pub const fn new() -> Self {
        Self { words: [[0; 4]; 64], unread: 0 }
    }

    /// A fresh seed, for a run that should be unpredictable and yet repeatable.
    ///
    /// # Errors
    /// [`Randomness`](ErrorKind::Randomness) if the system's generator fails.
    pub fn seed() -> Result<u64> {
        getrandom::u64().map_err(failed)
    }
}

#[cfg(feature = "system")]
impl Default for System {
    fn default() -> Self {
        Self::new()
    }
}

/// Hides the words that are still to be drawn.
#[cfg(feature = "system")]
impl core::fmt::Debug for System {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_struct("System").finish_non_exhaustive()
    }
}

#[cfg(feature = "system")]
impl RandomSource for System {
    fn next_word(&mut self) -> Result<u32> {
        if self.unread == 0 {
            getrandom::fill(self.words.as_flattened_mut()).map_err(failed)?;
            self.unread = self.words.len();
        }
        self.unread -= 1;
        Ok(u32::from_le_bytes(self.words[self.unread]))
    }
}

#[cfg(test)]
mod tests {
    use super::accept;

    #[test]
    fn every_bound_is_exactly_uniform_over_all_ten_bit_words() {
        for bound in 1..=1024 {
            let mut counts = alloc::vec![0; bound as usize];
            for word in 0..1024 {
                let draw = accept(word, bound, 1023);
                assert_eq!(draw.is_some(), word < 1024 - 1024 % bound);
                draw.into_iter().for_each(|draw| counts[draw as usize] += 1);
            }
            assert!(counts.iter().all(|&count| count == 1024 / bound), "bound {bound}");
        }
    }
}
