//! Names as people type them: `flabebe`, `MR MIME` and `Nidoran♀` all match.

use oddsmith_core::internal::fold_letter;

/// A name without accents, case, spaces or punctuation. Two names match if their keys are equal.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Key([u8; Key::LONGEST]);

/// Each ASCII letter or digit in lower case, and 0 for any other byte.
const ASCII: [u8; 256] = {
    let (mut folded, mut byte) = ([0; 256], 0u8);
    while byte < 128 {
        if byte.is_ascii_alphanumeric() {
            folded[byte as usize] = byte.to_ascii_lowercase();
        }
        byte += 1;
    }
    folded
};

impl Key {
    const LONGEST: usize = 24;

    /// `None` if no name could match: the text is too long, or has a letter of another script.
    pub(crate) fn of(text: &str) -> Option<Self> {
        let (mut key, mut length) = ([0; Self::LONGEST], 0);
        if text.len() <= Self::LONGEST && text.is_ascii() {
            // The usual case, without a branch for each letter.
            for byte in text.bytes() {
                key[length] = ASCII[usize::from(byte)];
                length += usize::from(key[length] != 0);
            }
            return Some(Self(key));
        }
        for letter in text.chars() {
            match fold_letter(letter) {
                Some(byte) => {
                    *key.get_mut(length)? = byte;
                    length += 1;
                }
                // Unicode counts the apostrophe ʼ and its kin as letters.
                None if letter.is_alphanumeric() && !matches!(letter, 'ʹ'..='ʿ') => return None,
                None => {}
            }
        }
        Some(Self(key))
    }

    /// Its lower-case letters and digits.
    #[cfg(feature = "dex")]
    pub(crate) fn as_str(&self) -> &str {
        core::str::from_utf8(&self.0).unwrap_or_default().trim_end_matches('\0')
    }

    /// [`of`](Self::of) at compile time, for a table's name: `é` is its only letter beyond ASCII.
    const fn of_table_name(name: &[u8]) -> Self {
        let (mut key, mut length, mut at) = ([0; Self::LONGEST], 0, 0);
        while at < name.len() {
            let byte = if name[at] == "é".as_bytes()[0] { b'e' } else { name[at] };
            if byte.is_ascii_alphanumeric() {
                key[length] = byte.to_ascii_lowercase();
                length += 1;
            }
            at += 1;
        }
        Self(key)
    }

    const fn hash(&self) -> usize {
        let (words, _) = self.0.as_chunks::<8>();
        let (mut hash, mut at) = (0u64, 0);
        while at < words.len() {
            hash = hash.rotate_left(29) ^ u64::from_le_bytes(words[at]);
            hash = hash.wrapping_mul(MIXER);
            at += 1;
        }
        (hash >> 48) as usize
    }
}

/// A hash table of names, built at compile time.
///
/// It holds offsets into one text and no pointers, so a process has nothing to relocate at start.
pub(crate) struct Index<const ENDS: usize, const SLOTS: usize> {
    /// The names, each followed by a line feed.
    text: &'static str,
    /// Where each name starts, and then where the text ends.
    starts: [u16; ENDS],
    /// Open addressing: the number of a name, or [`EMPTY`].
    slots: [u16; SLOTS],
    /// By [`spelling_hash`], a name that may be spelled just so. It spares most look-ups their key.
    spelled: [u16; SLOTS],
}

const EMPTY: u16 = u16::MAX;
/// 2^64 over the golden ratio, which spreads every bit into the high ones.
const MIXER: u64 = 0x9E37_79B9_7F4A_7C15;

impl<const ENDS: usize, const SLOTS: usize> Index<ENDS, SLOTS> {
    pub(crate) const fn new(text: &'static str) -> Self {
        assert!(text.len() < EMPTY as usize && SLOTS > ENDS);
        let (mut starts, mut slots, mut spelled) = ([0; ENDS], [EMPTY; SLOTS], [0; SLOTS]);
        let (mut rest, mut number) = (text.as_bytes(), 0);
        while !rest.is_empty() {
            let mut length = 0;
            while rest[length] != b'\n' {
                length += 1;
            }
            let (line, after) = rest.split_at(length + 1);
            let mut slot = Key::of_table_name(line).hash() % SLOTS;
            while slots[slot] != EMPTY {
                slot = (slot + 1) % SLOTS;
            }
            slots[slot] = number as u16;
            spelled[spelling_hash(rest.split_at(length).0) % SLOTS] = number as u16;
            (rest, number) = (after, number + 1);
            starts[number] = (text.len() - rest.len()) as u16;
        }
        Self { text, starts, slots, spelled }
    }

    pub(crate) fn name(&self, number: usize) -> &'static str {
        &self.text[usize::from(self.starts[number])..usize::from(self.starts[number + 1]) - 1]
    }

    pub(crate) fn find(&self, text: &str) -> Option<usize> {
        let guess = usize::from(self.spelled[spelling_hash(text.as_bytes()) % SLOTS]);
        if self.name(guess) == text {
            return Some(guess);
        }
        let key = Key::of(text)?;
        let probes = (key.hash()..).map(|slot| self.slots[slot % SLOTS]);
        probes.take_while(|&number| number != EMPTY).map(usize::from).find(|&number| {
            let name = self.name(number);
            name == text || Key::of_table_name(name.as_bytes()) == key
        })
    }
}

/// A hash of a name's length and of its first and last four bytes.
const fn spelling_hash(name: &[u8]) -> usize {
    let (Some(&first), Some(&last)) = (name.first_chunk(), name.last_chunk()) else { return 0 };
    let ends = (u32::from_le_bytes(first) as u64) << 32 | u32::from_le_bytes(last) as u64;
    ((ends ^ name.len() as u64).wrapping_mul(MIXER) >> 48) as usize
}

/// The number of lines in a text of names.
pub(crate) const fn count(text: &str) -> usize {
    let (bytes, mut lines, mut at) = (text.as_bytes(), 0, 0);
    while at < bytes.len() {
        lines += (bytes[at] == b'\n') as usize;
        at += 1;
    }
    lines
}

/// Defines `NAMES`, the [`Index`] of a text that has one name on each line.
macro_rules! name_index {
    ($text:expr) => {
        const TEXT: &str = $text;
        const COUNT: usize = $crate::dex::name::count(TEXT);
        pub(crate) static NAMES: $crate::dex::name::Index<
            { COUNT + 1 },
            { (3 * COUNT).next_power_of_two() },
        > = $crate::dex::name::Index::new(TEXT);
    };
}
