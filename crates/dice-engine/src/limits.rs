//! The fixed limits, and the errors that name them.

use alloc::format;

use oddsmith_core::{Error, ErrorKind, Result};

pub(crate) const LONGEST_TEXT: usize = 10_000;
pub(crate) const DEEPEST_NESTING: u32 = 100;
pub(crate) const MOST_DICE: u32 = 1_000_000;
pub(crate) const MOST_DRAWS: u32 = 10_000_000;
pub(crate) const MOST_SIDES: u32 = 1_000_000_000;
pub(crate) const MOST_LISTED_FACES: u32 = 100_000;
pub(crate) const DEEPEST_EXPLOSION: u32 = 1000;
pub(crate) const MOST_DEFINITIONS: usize = 100;
/// Enough for any `f64`.
pub(crate) const MOST_BITS_IN_VARIABLE: u64 = 4096;
pub(crate) const MOST_RESULTS: usize = 16;
pub(crate) const LONGEST_QUOTATION: usize = 100;
pub(crate) const MOST_ROLLS_IN_MESSAGE: i64 = 100;

#[cold]
pub(crate) fn exceeded(what: &str, limit: impl core::fmt::Display, instead: &str) -> Error {
    Error::new(ErrorKind::Limit, format!("the limit on {what} is {limit}; {instead}"))
}

#[cold]
pub(crate) fn too_big() -> Error {
    exceeded("the magnitude of a total", i64::MAX, "use smaller numbers")
}

#[cold]
pub(crate) fn too_many_draws() -> Error {
    exceeded("the draws in a roll", MOST_DRAWS, "roll fewer dice, or reroll fewer faces")
}

#[cold]
pub(crate) fn no_face_left() -> Error {
    let message = "a die under `u` has no face left to stop on; roll fewer dice, or use `uo`";
    Error::new(ErrorKind::Undefined, message)
}

pub(crate) fn text_length(characters: usize) -> Result<()> {
    if characters > LONGEST_TEXT {
        let what = "the characters in an expression, with those of its variables at each use,";
        return Err(exceeded(what, LONGEST_TEXT, "split it up"));
    }
    Ok(())
}

pub(crate) fn nesting(depth: u32) -> Result<()> {
    if depth > DEEPEST_NESTING {
        return Err(exceeded("nested brackets and variables", DEEPEST_NESTING, "flatten them"));
    }
    Ok(())
}

/// Totals have a magnitude below 2^63, so that they can always be negated.
#[inline]
pub(crate) fn total(value: i128) -> Result<i64> {
    i64::try_from(value).ok().filter(|&total| total != i64::MIN).ok_or_else(too_big)
}

pub(crate) fn dice_count(count: i64) -> Result<u32> {
    match u32::try_from(count) {
        Ok(count @ ..=MOST_DICE) => Ok(count),
        _ if count < 0 => Err(Error::out_of_range("the number of dice", count, 0..=MOST_DICE)),
        _ => Err(exceeded("the dice in a term", MOST_DICE, "roll fewer")),
    }
}

/// A die may have no sides only if none is rolled.
pub(crate) fn sides(sides: i64, any_rolled: bool) -> Result<u32> {
    match u32::try_from(sides) {
        _ if sides < i64::from(any_rolled) => {
            Err(Error::out_of_range("the number of sides", sides, 1..=MOST_SIDES))
        }
        Ok(sides @ ..=MOST_SIDES) => Ok(sides),
        _ => Err(exceeded("the sides of a die", MOST_SIDES, "use a smaller die")),
    }
}
