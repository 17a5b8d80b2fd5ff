//! A place in a text, and its smallest pieces: words, numbers and operators.

use alloc::{format, string::String};

use oddsmith_core::{Error, ErrorKind, Result};

use super::Source;
use crate::limits;
use crate::number::Comparison;
use crate::span::Span;

/// Stands for the end of the text. A real NUL has been replaced by then.
pub(super) const END: char = '\0';

/// A copy can look ahead while the original stays.
#[derive(Clone, Copy)]
pub(super) struct Cursor<'a> {
    source: &'a Source,
    /// Up to where it may read.
    letters: &'a [char],
    pub(super) at: usize,
}

impl<'a> Cursor<'a> {
    pub(super) fn new(source: &'a Source, span: Span) -> Self {
        Self { source, letters: &source.letters[..span.end], at: span.start }
    }

    pub(super) fn ahead(&self, distance: usize) -> char {
        self.letters.get(self.at + distance).copied().unwrap_or(END)
    }

    pub(super) fn peek(&self) -> char {
        self.ahead(0)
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
        let mut ahead = *self;
        ahead.skip_spaces();
        let found = ahead.eat(word);
        if found {
            *self = ahead;
        }
        found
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

    pub(super) fn text(&self, span: Span) -> &'a str {
        self.source.text(span)
    }

    /// Whether the letters from here up to the next other character are this word.
    pub(super) fn at_word(&self, word: &str) -> bool {
        self.looking_at(word) && !self.ahead(word.len()).is_alphabetic()
    }

    /// A letter, and then letters, digits and `_`.
    pub(super) fn title(&mut self) -> Option<Span> {
        let starts = self.peek().is_ascii_alphabetic();
        starts.then(|| self.skip_while(|letter| letter.is_ascii_alphanumeric() || letter == '_'))
    }

    /// Skips from an opening bracket past its partner, without reading what is between them.
    pub(super) fn skip_brackets(&mut self) {
        let mut depth = 0;
        while self.peek() != END {
            if self.eat("[[") || self.eat("(") {
                depth += 1;
            } else if self.eat("]]") || self.eat(")") {
                depth -= 1;
            } else if self.eat("[") {
                self.skip_while(|letter| letter != ']');
                self.eat("]");
            } else if self.eat("@{") {
                self.skip_while(|letter| letter != '}');
            } else {
                self.at += 1;
            }
            if depth == 0 {
                return;
            }
        }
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
            return Some(Comparison::UNEQUAL);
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
pub(super) fn malformed(span: Span, message: impl Into<String>) -> Error {
    fault(ErrorKind::Syntax, span, message)
}

#[cold]
pub(super) fn fault(kind: ErrorKind, span: Span, message: impl Into<String>) -> Error {
    span.blame(Error::new(kind, message))
}
