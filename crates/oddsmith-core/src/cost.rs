//! What each kind of work costs, in the units of a [`Budget`]: about a nanosecond each.
//!
//! A price decides whether a job is refused and which of two methods does it, never its answer.
//! Sizes are in 64-bit words, so that every target agrees.

use crate::{Budget, Result};

/// Units for each byte that a job keeps, which bounds memory along with time.
pub(crate) const KEPT_BYTE: u64 = 8;

/// Setting up one step of the engine.
pub(crate) const STEP: u64 = 100;
/// Finding a small state in a hash table.
pub(crate) const HASHED_VISIT: u64 = 12;
/// Finding an outcome in a tree.
pub(crate) const ORDERED_VISIT: u64 = 110;
/// From this many states on, a table has outgrown the processor's caches.
const CACHED_STATES: u64 = 20_000;
/// What a miss of those caches adds to a visit.
const CACHE_MISS: u64 = 200;
/// What a state is taken to hold, unless its owner says otherwise.
pub(crate) const STATE_BYTES: u64 = 32;
/// What a table holds for each state, beside the state and its weight.
const TABLE_BYTES: u64 = 24;
/// Allocating and freeing a row.
pub(crate) const ROW: u64 = 50;
/// What a row holds beside its weights.
pub(crate) const ROW_HEAD_WORDS: u64 = 10;
/// No row is longer, whatever the budget: 2 GiB, which a 32-bit target can still ask for.
const MOST_ROW_WORDS: u64 = (1 << 28) - 1;

/// A cost that is a product of sizes, held at `u64::MAX` where it would overflow.
#[inline]
pub fn product<const N: usize>(factors: [u64; N]) -> u64 {
    factors.into_iter().fold(1, u64::saturating_mul)
}

/// Adding a product of numbers of so many words to a weight, in place.
#[inline]
pub(crate) fn limb_work(a: u64, b: u64) -> u64 {
    4 + a.min(b) * (3 + a.max(b))
}

/// [`limb_work`] for one place of a row `width` words wide, where single words go much faster.
#[inline]
pub(crate) fn slot_work(width: u64, a: u64, b: u64) -> u64 {
    if width.max(a).max(b) == 1 { 1 } else { limb_work(a, b) }
}

/// The work of making the product of two numbers of so many words.
#[inline]
pub fn product_work(a: u64, b: u64) -> u64 {
    if a <= 1 && b <= 1 { 2 } else { product([a + 2, b + 2]).saturating_add(40) }
}

/// Dividing a number of `a` words by one of `b` words.
#[inline]
pub(crate) fn quotient_work(a: u64, b: u64) -> u64 {
    product([4, product_work(a, b)])
}

/// The greatest common divisor of numbers of so many words.
#[inline]
pub(crate) fn gcd_work(words: u64) -> u64 {
    if words <= 1 { 60 } else { product([words, 400 + 6 * words]) }
}

/// The work of bringing a fraction of so many words to lowest terms, and printing it.
#[inline]
pub fn reducing_work(words: u64) -> u64 {
    if words <= 1 { 100 } else { product([words, 700 + 24 * words]) }
}

/// One look-up among `known` states of so many bytes.
#[inline]
pub(crate) fn visit(base: u64, state_bytes: u64, known: u64) -> u64 {
    base + state_bytes / 4 + if known > CACHED_STATES { CACHE_MISS } else { 0 }
}

/// The memory of a step, which holds the states that it leaves and those that it reaches.
#[inline]
pub(crate) fn step_bytes(states: u64, state_bytes: u64, words: u64) -> u64 {
    let tables = product([states, state_bytes + TABLE_BYTES]);
    product([2, tables.saturating_add(product([8, words]))])
}

/// Pays for clearing a row. A row is often short-lived, so the budget need only be able to keep
/// it; whoever does keep many pays for them.
#[inline]
pub(crate) fn pay_for_row(words: u64, budget: &mut Budget) -> Result<()> {
    let keeping = if words > MOST_ROW_WORDS { u64::MAX } else { words * 8 * 3 * KEPT_BYTE };
    budget.afford(keeping)?;
    budget.spend(ROW + 2 * words)
}
