use oddsmith_core::{Error, ErrorKind, RandomSource, Result};

/// Each call of the host costs as much as dozens of rolls, whatever it fetches.
const FETCHED_WORDS: usize = 2048;

/// The host's secure generator, read ahead. That is safe because JavaScript never forks.
#[derive(Default)]
pub(crate) struct HostRandom(Vec<[u8; 4]>);

impl RandomSource for HostRandom {
    fn next_word(&mut self) -> Result<u32> {
        loop {
            if let Some(word) = self.0.pop() {
                return Ok(u32::from_le_bytes(word));
            }
            let mut words = vec![[0; 4]; FETCHED_WORDS];
            getrandom::fill(words.as_flattened_mut()).map_err(|cause| {
                Error::new(ErrorKind::Randomness, format!("the host's generator failed: {cause}"))
            })?;
            self.0 = words;
        }
    }
}
