use alloc::format;
use core::{fmt, str::FromStr};

use oddsmith_core::{Error, ErrorKind, Result};

use crate::{Warning, WarningCode};

/// A number of trials as typed into a form: from 1 to 10,000, and 100 by default.
///
/// Parsing takes the leading integer, so `3.7` is 3. A greater number becomes 10,000 and
/// [says so](Self::was_clamped). Text with no leading integer is a [`Syntax`](ErrorKind::Syntax)
/// error, and a number below 1 is [`OutOfRange`](ErrorKind::OutOfRange).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TrialCount {
    trials: u64,
    clamped: bool,
}

impl TrialCount {
    /// The most trials.
    pub const MAX: u64 = 10_000;

    /// The number of trials.
    pub const fn get(self) -> u64 {
        self.trials
    }

    /// Whether the text asked for more than [`MAX`](Self::MAX).
    pub const fn was_clamped(self) -> bool {
        self.clamped
    }

    /// The warning for a text that goes on after its leading integer, as `1e6` and `1,000` do.
    ///
    /// ```
    /// use dice_engine::presets::TrialCount;
    ///
    /// assert_eq!("1,000".parse::<TrialCount>()?.get(), 1);
    /// assert_eq!(TrialCount::warning("1,000").unwrap().span(), 1..5);
    /// assert_eq!(TrialCount::warning(" 1000 "), None);
    /// # Ok::<(), dice_engine::Error>(())
    /// ```
    pub fn warning(text: &str) -> Option<Warning> {
        let trials = text.parse::<Self>().ok()?;
        let is_digit = |letter: char| letter.is_ascii_digit();
        let text = text.trim_end();
        let rest = text.trim_start_matches(|letter| !is_digit(letter)).trim_start_matches(is_digit);
        let end = text.chars().count();
        let message = format!(
            "only the leading integer is read, so the number of trials is {trials}; write it in digits alone, such as `1000`"
        );
        (!rest.is_empty()).then(|| {
            Warning::new(WarningCode::TrialsCutShort, end - rest.chars().count()..end, message)
        })
    }
}

impl Default for TrialCount {
    fn default() -> Self {
        Self { trials: 100, clamped: false }
    }
}

impl FromStr for TrialCount {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let signed =
            text.trim_start_matches(|letter: char| letter.is_whitespace() || letter == '\u{feff}');
        let unsigned = signed.strip_prefix(['+', '-', '−']).unwrap_or(signed);
        let digits = unsigned.split(|letter: char| !letter.is_ascii_digit()).next().unwrap_or("");
        if digits.is_empty() {
            return Err(Error::new(
                ErrorKind::Syntax,
                "the number of trials must start with an integer, such as 100",
            ));
        }
        // Digits fail to parse only by being too many.
        let trials = digits.parse().unwrap_or(u64::MAX);
        if trials == 0 || signed.starts_with(['-', '−']) {
            return Err(Error::out_of_range("the number of trials", "less", 1..=Self::MAX));
        }
        Ok(Self { trials: trials.min(Self::MAX), clamped: trials > Self::MAX })
    }
}

impl fmt::Display for TrialCount {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.trials.fmt(f)
    }
}
