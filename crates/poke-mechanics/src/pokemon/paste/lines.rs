//! Cuts a paste into numbered, trimmed lines.

use crate::Error;

pub(super) struct Line<'a> {
    pub(super) text: &'a str,
    number: usize,
    /// Where `text` starts in the paste, in bytes.
    start: usize,
}

impl Line<'_> {
    /// Makes an error name this line.
    pub(super) fn blame(&self, paste: &str, fault: Error) -> Error {
        let start = paste[..self.start].chars().count();
        let span = start..start + self.text.chars().count();
        fault.with_context(format_args!("line {}", self.number)).with_span(span)
    }
}

/// The line that holds this byte of the paste.
pub(super) fn around(paste: &str, at: usize) -> Line<'_> {
    let first = Line { text: "", number: 1, start: 0 };
    split(paste).take_while(|line| line.start <= at).last().unwrap_or(first)
}

/// Lines end in LF, CRLF or CR.
pub(super) fn split(paste: &str) -> impl Iterator<Item = Line<'_>> {
    let (mut at, mut number) = (0, 0);
    core::iter::from_fn(move || {
        let rest = paste.get(at..)?;
        let (line, ending) = rest.split_at(rest.find(['\n', '\r']).unwrap_or(rest.len()));
        let start = at + line.len() - line.trim_start_matches(is_blank).len();
        at += line.len() + if ending.starts_with("\r\n") { 2 } else { 1 };
        number += 1;
        Some(Line { text: trim(line), number, start })
    })
}

pub(super) fn trim(text: &str) -> &str {
    text.trim_matches(is_blank)
}

/// White space, no-break spaces included, and the invisible marks that web pages and editors add.
pub(super) fn is_blank(letter: char) -> bool {
    letter.is_whitespace() || matches!(letter, '\u{FEFF}' | '\u{200B}'..='\u{200F}' | '\u{2060}')
}

/// `a (b)` as `a` and `b`.
pub(super) fn final_brackets(text: &str) -> Option<(&str, &str)> {
    let (before, inside) = text.strip_suffix(')')?.rsplit_once('(')?;
    Some((trim(before), trim(inside)))
}
