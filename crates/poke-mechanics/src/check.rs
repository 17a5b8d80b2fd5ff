//! Errors that every part of the crate raises.

use alloc::format;
use core::fmt::Display;
use core::ops::RangeInclusive;

pub(crate) use oddsmith_core::internal::in_range;
use oddsmith_core::{Error, ErrorKind, Result};

use crate::Rules;

/// A name that exists, but not under these rules.
#[cold]
pub(crate) fn not_in(rules: Rules, what: &str, name: impl Display) -> Error {
    Error::new(ErrorKind::UnknownName, format!("there is no {what} `{name}` in {rules}"))
}

/// Refuses something that was given under rules whose generation lacks it.
#[inline]
pub(crate) fn only_in(
    rules: Rules,
    generations: RangeInclusive<u8>,
    what: impl Display,
    given: bool,
) -> Result<()> {
    if !given || generations.contains(&rules.generation()) {
        return Ok(());
    }
    Err(lacks(rules, generations, &what))
}

#[cold]
fn lacks(rules: Rules, generations: RangeInclusive<u8>, what: &dyn Display) -> Error {
    match generations.into_inner() {
        (first, 9) => {
            unsupported(format_args!("{rules} does not have {what}, which came in gen {first}"))
        }
        (first, last) => unsupported(format_args!(
            "{rules} does not have {what}: only gens {first} to {last} do"
        )),
    }
}

/// Refuses a question that Champions has no place for.
#[inline]
pub(crate) fn not_champions(rules: Rules, what: &str) -> Result<()> {
    if rules == Rules::Champions {
        return Err(unsupported(format_args!("{rules} does not have {what}")));
    }
    Ok(())
}

/// An option of a catch or a gain of experience that only other rules have.
#[cold]
pub(crate) fn option_not_in(rules: Rules, option: &str) -> Error {
    unsupported(format_args!("there is no `{option}` in {rules}; leave it out"))
}

/// Something that would change the answer and is not covered.
#[cold]
pub(crate) fn unsupported(message: impl Display) -> Error {
    Error::new(ErrorKind::Unsupported, format!("{message}"))
}
