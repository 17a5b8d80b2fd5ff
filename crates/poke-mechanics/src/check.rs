//! Errors that every part of the crate raises.

use alloc::format;
use core::fmt::Display;
use core::ops::RangeInclusive;

use oddsmith_core::{Error, ErrorKind, Result};

use crate::Rules;

/// The value, if it is in range.
#[inline]
pub(crate) fn in_range<T>(what: &str, value: T, range: RangeInclusive<T>) -> Result<T>
where
    T: PartialOrd + Display,
{
    if range.contains(&value) { Ok(value) } else { Err(Error::out_of_range(what, value, range)) }
}

/// A name that exists, but not under these rules.
#[cold]
pub(crate) fn not_in(rules: Rules, what: &str, name: impl Display) -> Error {
    Error::new(ErrorKind::UnknownName, format!("there is no {what} `{name}` in {rules}"))
}
