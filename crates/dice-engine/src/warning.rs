use alloc::string::String;
use core::{fmt, ops::Range};

use oddsmith_core::{Error, ErrorKind};

use crate::span::Span;

/// A part of a text that is legal, but probably not what was meant.
///
/// ```
/// use dice_engine::{Expr, WarningCode};
///
/// // This adds 5 to the count of dice that reach 15.
/// let warnings = "5+1d20>=15".parse::<Expr>()?.warnings();
/// assert_eq!((warnings[0].code(), warnings[0].span()), (WarningCode::CountInSum, 6..10));
/// assert!(warnings[0].message().contains("`1d20 >= 15`"));
/// # Ok::<(), dice_engine::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Warning {
    code: WarningCode,
    span: Range<usize>,
    message: String,
}

/// What a [`Warning`] is about. It prints in snake case: `count_in_sum`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum WarningCode {
    /// `8d10>=(5)` compares the total, and does not count dice.
    BracketTarget,
    /// `5+1d20>=15` adds 5 to a count, and does not compare the sum.
    CountInSum,
    /// `{4d6}>10` counts dice that can never pass.
    GroupCount,
    /// `6#4d6kh3` is the number 6 with a comment.
    RepeatAsComment,
    /// `6x 4d6kh3` is six times one roll.
    RepeatAsProduct,
    /// `d66` is one die, and not a d6 for each digit.
    DigitDice,
    /// In Roll20, `4d6 k3` has the comment `k3`.
    ModifierInComment,
    /// Advantage or disadvantage found no `1d20` to change.
    NoD20,
    /// A [`TrialCount`](crate::presets::TrialCount) of `1e6` is 1.
    TrialsCutShort,
}

impl Warning {
    pub(crate) fn new(code: WarningCode, span: Range<usize>, message: String) -> Self {
        Self { code, span, message }
    }

    /// What it is about.
    pub fn code(&self) -> WarningCode {
        self.code
    }

    /// The part of the text, counted in characters and not in bytes.
    pub fn span(&self) -> Range<usize> {
        self.span.clone()
    }

    /// How the text is read, and how to write each thing that may have been meant.
    pub fn message(&self) -> &str {
        &self.message
    }
}

/// Prints its message.
impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.message)
    }
}

impl core::error::Error for Warning {}

/// A [`Syntax`](ErrorKind::Syntax) error with the same message, span and code.
impl From<Warning> for Error {
    fn from(Warning { code, span, message }: Warning) -> Self {
        Span { start: span.start, end: span.end }
            .blame(Self::new(ErrorKind::Syntax, message).with_code(code.name()))
    }
}

impl WarningCode {
    /// The name that it prints as.
    pub const fn name(self) -> &'static str {
        match self {
            Self::BracketTarget => "bracket_target",
            Self::CountInSum => "count_in_sum",
            Self::GroupCount => "group_count",
            Self::RepeatAsComment => "repeat_as_comment",
            Self::RepeatAsProduct => "repeat_as_product",
            Self::DigitDice => "digit_dice",
            Self::ModifierInComment => "modifier_in_comment",
            Self::NoD20 => "no_d20",
            Self::TrialsCutShort => "trials_cut_short",
        }
    }
}

impl fmt::Display for WarningCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
