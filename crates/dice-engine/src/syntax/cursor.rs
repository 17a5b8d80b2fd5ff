//! The characters of an expression, and its smallest pieces: numbers and operators.

use alloc::{format, string::String, vec::Vec};

use oddsmith_core::{Error, ErrorKind, Result};

use crate::limits;
use crate::number::Comparison;
use crate::program::Span;

/// Stands for the end of the text. A real NUL has been replaced by then.
pub(super) const END: char = '\0';

pub(super) struct Cursor {
    /// As the grammar sees them: lower case, with one spelling for each operator and for a space.
    letters: Vec<char>,
    /// Where each character begins in `tidy`.
    offsets: Vec<usize>,
    /// The text on one line, with single spaces and nothing that a terminal would obey.
    pub(super) tidy: String,
    pub(super) at: usize,
}

impl Cursor {
    pub(super) fn new(text: &str) -> Result<Self> {
        let length = text.chars().take(limits::LONGEST_TEXT + 1).count();
        if length > limits::LONGEST_TEXT {
            let what = "the characters in an expression";
            return Err(limits::exceeded(what, limits::LONGEST_TEXT, "split it up"));
        }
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
            offsets.push(tidy.len());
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
        offsets.push(tidy.len());
        Ok(Self { letters, offsets, tidy, at: 0 })
    }

    pub(super) fn ahead(&self, distance: usize) -> char {
        self.letters.get(self.at + distance).copied().unwrap_or(END)
    }

    pub(super) fn peek(&self) -> char {
        self.ahead(0)
    }

    pub(super) fn previous(&self) -> char {
        self.at.checked_sub(1).map_or(END, |at| self.letters[at])
    }

    pub(super) fn looking_at(&self, word: &str) -> bool {
        word.chars().enumerate().all(|(distance, letter)| self.ahead(distance) == letter)
    }

    pub(super) fn eat(&mut self, word: &str) -> bool {
        let found = self.looking_at(word);
        self.at += if found { word.chars().count() } else { 0 };
        found
    }

    /// Eats the word if only spaces stand before it, and otherwise leaves the spaces.
    pub(super) fn eat_spaced(&mut self, word: &str) -> bool {
        self.attempt(|cursor| (cursor.skip_spaces(), cursor.eat(word)).1.then_some(())).is_some()
    }

    pub(super) fn skip_while(&mut self, wanted: impl Fn(char) -> bool) -> Span {
        let start = self.at;
        while self.peek() != END && wanted(self.peek()) {
            self.at += 1;
        }
        self.since(start)
    }

    /// Whether there were any.
    pub(super) fn skip_spaces(&mut self) -> bool {
        self.skip_while(|letter| letter == ' ').start < self.at
    }

    /// Reads something, or else stays where it was.
    pub(super) fn attempt<T>(&mut self, read: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let start = self.at;
        let found = read(self);
        self.at = if found.is_some() { self.at } else { start };
        found
    }

    pub(super) fn since(&self, start: usize) -> Span {
        Span { start, end: self.at }
    }

    pub(super) fn bytes(&self, span: Span) -> core::ops::Range<usize> {
        self.offsets[span.start]..self.offsets[span.end]
    }

    pub(super) fn text(&self, span: Span) -> &str {
        &self.tidy[self.bytes(span)]
    }

    /// Unsigned digits, if any are here.
    pub(super) fn integer(&mut self) -> Result<Option<i64>> {
        let digits = self.skip_while(|letter| letter.is_ascii_digit());
        if digits.start == digits.end {
            return Ok(None);
        }
        let too_big = |_| digits.blame(limits::exceeded("a number", i64::MAX, "use a smaller one"));
        self.text(digits).parse().map(Some).map_err(too_big)
    }

    pub(super) fn signed_integer(&mut self) -> Result<Option<i64>> {
        let signed = matches!(self.peek(), '+' | '-') && self.ahead(1).is_ascii_digit();
        let sign = if signed && self.peek() == '-' { -1 } else { 1 };
        self.at += usize::from(signed);
        Ok(self.integer()?.map(|magnitude| sign * magnitude))
    }

    /// An operator that a test may have, which is any comparison but `==` and `!=`.
    pub(super) fn test_operator(&mut self) -> Option<Comparison> {
        let (less, greater) = (matches!(self.peek(), '<' | '≤'), matches!(self.peek(), '>' | '≥'));
        let equal = match self.peek() {
            '=' if self.ahead(1) == '=' => return None,
            '=' | '≤' | '≥' => true,
            '<' | '>' => self.ahead(1) == '=',
            _ => return None,
        };
        self.at += 1 + usize::from(equal && matches!(self.peek(), '<' | '>'));
        Some(Comparison { less, equal, greater })
    }

    pub(super) fn comparison(&mut self) -> Option<Comparison> {
        if self.eat("!=") || self.eat("≠") {
            return Some(Comparison { less: true, equal: false, greater: true });
        }
        if self.eat("==") { Some(Comparison::EQUAL) } else { self.test_operator() }
    }

    /// The error for finding something else where `wanted` should be.
    #[cold]
    pub(super) fn expected(&self, wanted: &str) -> Error {
        let found = match self.peek() {
            END => "the end".into(),
            ' ' => "a space".into(),
            char::REPLACEMENT_CHARACTER => "a control character".into(),
            letter if letter.is_ascii() => format!("`{letter}`"),
            letter => format!("`{}` (U+{:04X})", letter.escape_debug(), u32::from(letter)),
        };
        let span = Span { start: self.at, end: self.letters.len().min(self.at + 1) };
        fault(ErrorKind::Syntax, span, format!("expected {wanted}, but found {found}"))
    }
}

#[cold]
pub(super) fn fault(kind: ErrorKind, span: Span, message: impl Into<String>) -> Error {
    span.blame(Error::new(kind, message))
}
