use alloc::{boxed::Box, format, string::String, vec::Vec};
use core::fmt::{self, Display};
use core::ops::{Range, RangeInclusive};

use crate::near_name;

/// A result whose error is [`Error`] unless another is named.
pub type Result<T, E = Error> = core::result::Result<T, E>;

/// The one error of every Oddsmith crate: a kind, a message and, for a fault in a text, a span.
///
/// Match on the [`kind`](Self::kind). Messages are for people and may be reworded in any release.
///
/// ```
/// use oddsmith_core::{Error, ErrorKind};
///
/// let error = Error::unknown_name("ball", "ulta", ["great", "ultra"]);
/// assert_eq!(error.kind(), ErrorKind::UnknownName);
/// assert_eq!(error.to_string(), "unknown ball `ulta`; did you mean `ultra`?");
/// ```
#[derive(Clone, PartialEq, Eq, thiserror::Error)]
#[error("{}", .0.message)]
pub struct Error(Box<Details>);

#[derive(Clone, PartialEq, Eq)]
struct Details {
    kind: ErrorKind,
    message: String,
    span: Option<Range<usize>>,
    code: Option<&'static str>,
}

/// What sort of thing went wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The text is malformed, or a fact that the question needs is missing.
    Syntax,
    /// A number is outside its range.
    OutOfRange,
    /// There is no such name, or these rules lack it.
    UnknownName,
    /// These rules lack the effect, or this release does not cover it.
    Unsupported,
    /// The job is too big.
    Limit,
    /// The question has no answer.
    Undefined,
    /// The random source failed or ran out.
    Randomness,
    /// The caller's progress callback stopped the run.
    Cancelled,
}

impl Error {
    /// An error of any kind.
    #[cold]
    pub fn new(kind: ErrorKind, message: impl Into<String>) -> Self {
        let message = message.into();
        Self(Box::new(Details { kind, message, span: None, code: None }))
    }

    /// An [`OutOfRange`](ErrorKind::OutOfRange) error whose message gives the range.
    #[cold]
    pub fn out_of_range<T: Display>(
        what: &str,
        value: impl Display,
        range: RangeInclusive<T>,
    ) -> Self {
        let (least, most) = range.into_inner();
        let message = format!("{what} must be from {least} to {most}, not {value}");
        Self::new(ErrorKind::OutOfRange, message)
    }

    /// An [`UnknownName`](ErrorKind::UnknownName) error that offers the nearest of `known`.
    #[cold]
    pub fn unknown_name<'a>(
        what: &str,
        name: &str,
        known: impl IntoIterator<Item = &'a str>,
    ) -> Self {
        Self::unknown_among(what, name, &Vec::from_iter(known))
    }

    #[inline(never)]
    fn unknown_among(what: &str, name: &str, known: &[&str]) -> Self {
        let (shown, advice) = (near_name::excerpt(name), near_name::advice(name, known));
        Self::new(ErrorKind::UnknownName, format!("unknown {what} `{shown}`{advice}"))
    }

    /// Points the error at a part of the text, counted in characters.
    #[must_use]
    pub fn with_span(mut self, span: Range<usize>) -> Self {
        self.0.span = Some(span);
        self
    }

    /// Says where the fault lies: `line 3` gives `line 3: ...`. The kind and span stay.
    #[must_use]
    pub fn with_context(mut self, context: impl Display) -> Self {
        self.0.message = format!("{context}: {}", self.0.message);
        self
    }

    /// Names the exact cause, more finely than the kind does.
    #[must_use]
    pub fn with_code(mut self, code: &'static str) -> Self {
        self.0.code = Some(code);
        self
    }

    /// The name of the exact cause, if it has one, as a warning that became an error does.
    pub fn code(&self) -> Option<&'static str> {
        self.0.code
    }

    /// What sort of thing went wrong.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// The cause and, where there is one, what to try instead.
    pub fn message(&self) -> &str {
        &self.0.message
    }

    /// The part of the text at fault, counted in characters and not in bytes.
    pub fn span(&self) -> Option<Range<usize>> {
        self.0.span.clone()
    }

    /// The [`span`](Self::span) in bytes of `text`, which is the text that was read. The range is
    /// always safe to slice that text with.
    ///
    /// ```
    /// use oddsmith_core::{Error, ErrorKind};
    ///
    /// let text = "2×d?";
    /// let error = Error::new(ErrorKind::Syntax, "expected the sides").with_span(3..4);
    /// assert_eq!(&text[error.byte_span(text).unwrap()], "?");
    /// ```
    pub fn byte_span(&self, text: &str) -> Option<Range<usize>> {
        let Range { start, end } = self.span()?;
        let byte = |place| text.char_indices().nth(place).map_or(text.len(), |(byte, _)| byte);
        Some(byte(start)..byte(end.max(start)))
    }
}

impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Error")
            .field("kind", &self.0.kind)
            .field("message", &self.0.message)
            .field("span", &self.0.span)
            .finish()
    }
}

/// Lets a function take `impl TryInto<T>` and accept a ready `T` as well as raw input.
impl From<core::convert::Infallible> for Error {
    fn from(never: core::convert::Infallible) -> Self {
        match never {}
    }
}

/// Prints in snake case: `out_of_range`.
impl Display for ErrorKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Syntax => "syntax",
            Self::OutOfRange => "out_of_range",
            Self::UnknownName => "unknown_name",
            Self::Unsupported => "unsupported",
            Self::Limit => "limit",
            Self::Undefined => "undefined",
            Self::Randomness => "randomness",
            Self::Cancelled => "cancelled",
        })
    }
}
