use dice_engine::{Warning, WarningCode};
use schemars::JsonSchema;
use serde::Serialize;

use crate::values::Text;

/// A part of a text that is legal, but probably not what was meant.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct TextWarning {
    /// What it is about, such as `count_in_sum`.
    pub code: Text<WarningCode>,
    /// Its start and end, counted in characters.
    pub span: (usize, usize),
    /// How the text is read, and how to write what may have been meant. Its wording may change.
    pub message: String,
}

impl TextWarning {
    /// A reply's `warnings` and `warning_codes`.
    pub(crate) fn lists(
        warnings: impl IntoIterator<Item = Warning>,
    ) -> (Vec<Self>, Vec<Text<WarningCode>>) {
        let both = |warning: Warning| {
            let (code, span) = (Text(warning.code()), warning.span());
            (Self { code, span: (span.start, span.end), message: warning.message().into() }, code)
        };
        warnings.into_iter().map(both).unzip()
    }
}
