use alloc::{string::String, vec::Vec};

/// The texts on the faces of a symbol die, whose values are their positions from 1.
#[derive(Debug, PartialEq)]
pub(crate) struct Symbols {
    texts: Vec<String>,
    /// Each text's words, in lower case.
    words: Vec<Vec<String>>,
}

impl Symbols {
    pub(crate) fn new(texts: Vec<String>) -> Self {
        let words = |text: &String| text.split_whitespace().map(str::to_lowercase).collect();
        Self { words: texts.iter().map(words).collect(), texts }
    }

    pub(crate) fn sides(&self) -> u32 {
        self.texts.len() as u32
    }

    pub(crate) fn text(&self, position: i64) -> Option<&str> {
        self.texts.get(index(position)?).map(String::as_str)
    }

    /// How often a position bears a word that is in lower case.
    pub(crate) fn times(&self, position: i64, word: &str) -> i64 {
        let words = index(position).and_then(|index| self.words.get(index));
        words.map_or(0, |words| words.iter().filter(|borne| *borne == word).count() as i64)
    }
}

fn index(position: i64) -> Option<usize> {
    usize::try_from(position).ok()?.checked_sub(1)
}
