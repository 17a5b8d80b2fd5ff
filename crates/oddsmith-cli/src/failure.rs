//! What goes wrong in a subcommand, and how it is told.

use std::io::{self, Write};
use std::ops::Range;
use std::path::Path;
use std::process::ExitCode;

use clap::builder::styling::{AnsiColor, Style};
use clap::error::ContextValue;
use oddsmith_core::{Error, ErrorKind};
use unicode_width::UnicodeWidthStr;

use crate::show::plain;

const ALARM: Style = AnsiColor::Red.on_default().bold();
const CAUTION: Style = AnsiColor::Yellow.on_default().bold();
/// So many characters are quoted before a fault, and twice as many from it on.
const CONTEXT: usize = 24;

pub(crate) type Outcome<T = ()> = Result<T, Failure>;

pub(crate) enum Failure {
    /// With the text that the error's span points into, if that is known.
    Refused(Error, Option<String>),
    Io(io::Error),
}

impl Failure {
    /// For `map_err`, where the error may point into `text`.
    pub(crate) fn within<E: Into<Self>>(text: &str) -> impl Fn(E) -> Self {
        move |error| match error.into() {
            Self::Refused(error, None) => Self::Refused(error, Some(text.to_owned())),
            other => other,
        }
    }

    /// Where the message names a request's field, names the flag that was typed for it.
    pub(crate) fn naming_flags(self, command: &clap::Command) -> Self {
        let Self::Refused(error, text) = self else { return self };
        // Such a message quotes the user's own words, after any field that it starts with.
        let quotes_user = error.span().is_some() || error.kind() == ErrorKind::UnknownName;
        let mut message = error.message().to_owned();
        for name in command.get_arguments().filter_map(clap::Arg::get_long) {
            let (field, flag) = (format!("`{}`", name.replace('-', "_")), format!("--{name}"));
            if !quotes_user {
                message = message.replace(&field, &flag);
            } else if let Some(rest) = message.strip_prefix(&field) {
                message = flag + rest;
            }
        }
        let reworded = Error::new(error.kind(), message);
        match error.span() {
            Some(span) => Self::Refused(reworded.with_span(span), text),
            None => Self::Refused(reworded, text),
        }
    }

    /// For `map_err`, to name the file.
    pub(crate) fn at(path: &Path) -> impl Fn(io::Error) -> Self {
        move |error| Self::Io(io::Error::new(error.kind(), format!("{}: {error}", path.display())))
    }

    /// Writes to standard error. A reader that has gone away is no failure.
    pub(crate) fn report(self) -> ExitCode {
        let (message, quote) = match self {
            Self::Io(error) if error.kind() == io::ErrorKind::BrokenPipe => {
                return ExitCode::SUCCESS;
            }
            Self::Io(error) => (error.to_string(), None),
            Self::Refused(error, text) => (error.to_string(), text.zip(error.span())),
        };
        let quote = quote.map(|(text, span)| underlined(&text, span, ALARM)).unwrap_or_default();
        // There is nowhere left to report a failure to report.
        let _ = write!(anstream::stderr(), "{ALARM}error{ALARM:#}: {}\n{quote}", plain(&message));
        ExitCode::FAILURE
    }
}

/// Prints clap's message, or the help that was asked for, and exits. What it quotes stays text.
pub(crate) fn misused(mut error: clap::Error) -> ! {
    let context: Vec<_> = error.context().map(|(kind, value)| (kind, value.clone())).collect();
    for (kind, value) in context {
        match value {
            ContextValue::String(text) if text != plain(&text) => {
                error.insert(kind, ContextValue::String(plain(&text)));
                // A tip would quote it again.
                error.remove(clap::error::ContextKind::Suggested);
            }
            _ => {}
        }
    }
    error.exit()
}

/// Writes a warning about a part of a text to standard error.
pub(crate) fn warn(message: &str, text: &str, span: Range<usize>) -> io::Result<()> {
    let quote = underlined(text, span, CAUTION);
    write!(anstream::stderr(), "{CAUTION}warning{CAUTION:#}: {}\n{quote}", plain(message))
}

/// The text around the span, with carets beneath it.
fn underlined(text: &str, span: Range<usize>, style: Style) -> String {
    let letters: Vec<char> = text.chars().collect();
    let start = span.start.min(letters.len());
    let (first, last) = (start.saturating_sub(CONTEXT), letters.len().min(start + 2 * CONTEXT));
    let end = span.end.clamp(start, last);
    let part = |range: Range<usize>| plain(&letters[range].iter().collect::<String>());
    let dots = |cut: bool| if cut { "…" } else { "" };
    let (before, fault) = (dots(first > 0).to_owned() + &part(first..start), part(start..end));
    let (indent, carets) = (" ".repeat(before.width()), "^".repeat(fault.width().max(1)));
    let (after, more) = (part(end..last), dots(last < letters.len()));
    format!("  {before}{fault}{after}{more}\n  {indent}{style}{carets}{style:#}\n")
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self::Refused(error, None)
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}
