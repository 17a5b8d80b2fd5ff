use core::ops::Range;

use oddsmith_core::{Error, ErrorKind};

/// Characters of the text that was parsed. All spans are equal, so that two parts of an expression
/// compare by what they say.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Span {
    pub(crate) start: usize,
    pub(crate) end: usize,
}

impl PartialEq for Span {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Span {
    pub(crate) fn range(self) -> Range<usize> {
        self.start..self.end
    }

    /// Points an error here, unless it already points somewhere.
    #[cold]
    pub(crate) fn blame(self, error: Error) -> Error {
        if error.span().is_some() || error.kind() == ErrorKind::Randomness {
            return error;
        }
        error.with_context(format_args!("at character {}", self.start + 1)).with_span(self.range())
    }
}
