//! The characters of a text, as the grammar sees them and as they are shown.

use alloc::{string::String, vec::Vec};

use oddsmith_core::Result;

use crate::span::Span;
use crate::{Mode, limits};

#[derive(Debug)]
pub(crate) struct Source {
    /// As the grammar sees them: lower case, with one spelling for each operator and for a space.
    pub(crate) letters: Vec<char>,
    /// Where each character begins in `tidy`.
    offsets: Vec<u32>,
    /// The text on one line, with single spaces and nothing that a terminal would obey.
    pub(crate) tidy: String,
}

impl Source {
    pub(crate) fn new(text: &str) -> Result<Self> {
        let length = text.chars().take(limits::LONGEST_TEXT + 1).count();
        limits::text_length(length)?;
        let (mut letters, mut offsets) =
            (Vec::with_capacity(length), Vec::with_capacity(length + 1));
        let mut tidy = String::with_capacity(text.len());
        // Invisible characters come along with pasted text. At its ends they can mean nothing.
        let blank =
            |letter: char| letter.is_whitespace() || matches!(letter, '\u{feff}' | '\u{200b}');
        let body =
            text.len() - text.trim_start_matches(blank).len()..text.trim_end_matches(blank).len();
        for (offset, typed) in text.char_indices() {
            let shown = match typed {
                _ if typed.is_whitespace() || !body.contains(&offset) => ' ',
                '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => char::REPLACEMENT_CHARACTER,
                _ if typed.is_control() => char::REPLACEMENT_CHARACTER,
                _ => typed,
            };
            offsets.push(tidy.len() as u32);
            if shown != ' ' || body.contains(&offset) && !tidy.ends_with(' ') {
                tidy.push(shown);
            }
            letters.push(match shown {
                '−' | '–' => '-',
                '×' => '*',
                '÷' => '/',
                _ => shown.to_ascii_lowercase(),
            });
        }
        offsets.push(tidy.len() as u32);
        Ok(Self { letters, offsets, tidy })
    }

    pub(crate) fn all(&self) -> Span {
        Span { start: 0, end: self.letters.len() }
    }

    /// Where in `tidy` a character begins.
    pub(crate) fn offset(&self, at: usize) -> usize {
        self.offsets[at] as usize
    }

    pub(crate) fn text(&self, span: Span) -> &str {
        &self.tidy[self.offset(span.start)..self.offset(span.end)]
    }

    /// The first lone, lower-case `adv` or `dis` in a span.
    pub(crate) fn mode_word(&self, span: Span) -> Option<(Mode, Span)> {
        let mut start = span.start;
        self.letters[span.range()].split(|&letter| letter == ' ').find_map(|word| {
            let span = Span { start, end: start + word.len() };
            start = span.end + 1;
            Some((Mode::of_word(self.text(span))?, span))
        })
    }

    /// Turns that word into spaces, as Avrae does.
    pub(super) fn take_mode(&mut self) -> Option<(Mode, Span)> {
        let (mode, span) = self.mode_word(self.all())?;
        self.letters[span.range()].fill(' ');
        Some((mode, span))
    }
}
