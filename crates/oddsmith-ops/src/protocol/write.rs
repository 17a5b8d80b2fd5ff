//! Replies as JSON text.

use std::io::{self, Write};

use oddsmith_core::{Budget, Error, ErrorKind, Result};
use schemars::JsonSchema;
use serde::Serialize;
use serde_json::ser::{CharEscape, CompactFormatter, Formatter};

use crate::request::Request;
use crate::values::Text;

/// The reply to a request that has no answer.
#[derive(Serialize, JsonSchema)]
pub(crate) struct ErrorReply<'a> {
    error: ErrorDetails<'a>,
}

/// What went wrong.
#[derive(Serialize, JsonSchema)]
struct ErrorDetails<'a> {
    /// `syntax`, `out_of_range`, `unknown_name`, `unsupported`, `limit`, `undefined`, `randomness`
    /// or `cancelled`.
    kind: Text<ErrorKind>,
    /// The cause, for people. Its wording may change.
    message: &'a str,
    /// The start and end of the fault in a text, counted in characters.
    #[serde(skip_serializing_if = "Option::is_none")]
    span: Option<(usize, usize)>,
    /// The code of the warning that `strict` turned into this error.
    #[serde(skip_serializing_if = "Option::is_none")]
    code: Option<&'a str>,
}

/// Adds a reply to `out`, after paying for its text.
///
/// # Errors
/// [`Limit`](ErrorKind::Limit) if the budget does not cover it. Nothing is written then.
pub fn write_reply<R: Request>(
    id: Option<&str>,
    reply: &R::Reply,
    budget: &mut Budget,
    out: &mut Vec<u8>,
) -> Result<()> {
    R::pay_to_write(reply, budget).map_err(|error| error.with_context("writing the reply"))?;
    write_object(id, reply, out);
    Ok(())
}

/// Adds the reply that reports an error to `out`.
pub fn write_error(id: Option<&str>, error: &Error, out: &mut Vec<u8>) {
    let span = error.span().map(|span| (span.start, span.end));
    let error = ErrorDetails {
        kind: Text(error.kind()),
        message: error.message(),
        span,
        code: error.code(),
    };
    write_object(id, &ErrorReply { error }, out);
}

fn write_object(id: Option<&str>, object: &impl Serialize, out: &mut Vec<u8>) {
    if let Some(id) = id {
        out.extend_from_slice(br#"{"id":"#);
        // A bare carriage return is only space in JSON, but ends a line for some readers.
        out.extend(id.bytes().filter(|byte| !matches!(byte, b'\r' | b'\n')));
    }
    let start = out.len();
    // Writing to memory cannot fail.
    let _ = object.serialize(&mut serde_json::Serializer::with_formatter(&mut *out, OneLine));
    if id.is_some() {
        // The object's keys go on after the id.
        out[start] = b',';
    }
}

/// Escapes every character that a terminal would obey, or that some reader takes for a line end.
struct OneLine;

impl Formatter for OneLine {
    /// Rolls of damage are most of what a `damage` reply holds. A copy of known length is no call.
    #[inline]
    fn write_u16<W: Write + ?Sized>(&mut self, out: &mut W, number: u16) -> io::Result<()> {
        let digit = |place: u16| b'0' + (number / place % 10) as u8;
        match number {
            0..10 => out.write_all(&[digit(1)]),
            10..100 => out.write_all(&[digit(10), digit(1)]),
            100..1000 => out.write_all(&[digit(100), digit(10), digit(1)]),
            _ => CompactFormatter.write_u16(out, number),
        }
    }

    #[inline]
    fn write_string_fragment<W: Write + ?Sized>(
        &mut self,
        out: &mut W,
        text: &str,
    ) -> io::Result<()> {
        if text.bytes().fold(0, u8::max) < 0x7f {
            return out.write_all(text.as_bytes());
        }
        write_escaped(out, text)
    }

    fn write_char_escape<W: Write + ?Sized>(
        &mut self,
        out: &mut W,
        escape: CharEscape,
    ) -> io::Result<()> {
        let escape = match escape {
            CharEscape::Backspace => CharEscape::AsciiControl(8),
            CharEscape::Tab => CharEscape::AsciiControl(b'\t'),
            CharEscape::LineFeed => CharEscape::AsciiControl(b'\n'),
            CharEscape::FormFeed => CharEscape::AsciiControl(12),
            CharEscape::CarriageReturn => CharEscape::AsciiControl(b'\r'),
            other => other,
        };
        CompactFormatter.write_char_escape(out, escape)
    }
}

#[cold]
fn write_escaped<W: Write + ?Sized>(out: &mut W, text: &str) -> io::Result<()> {
    text.chars().try_for_each(|letter| {
        if letter.is_control() || matches!(letter, '\u{2028}' | '\u{2029}') {
            write!(out, "\\u{:04x}", u32::from(letter))
        } else {
            out.write_all(letter.encode_utf8(&mut [0; 4]).as_bytes())
        }
    })
}
