//! Plumbing for Oddsmith's own crates, which pin this one's version exactly. **It promises
//! nothing**: any release may change or remove any of it.
//!
//! # The engine for exact states
//!
//! Chances are whole weights over one denominator, so a step is only multiplication and addition,
//! in machine words while they fit. Each operation pays the [`Budget`](crate::Budget) for itself.
//!
//! | The state is | Use |
//! |---|---|
//! | anything with `Eq` and `Hash` | [`States`] |
//! | one small number, such as HP or a total | [`Row`] |
//! | both: a few cases, each with a small number | [`Rows`] |
//!
//! A target has 5 HP. Each attack hits 3 times in 4, for 2 or 3 damage:
//!
//! ```
//! use oddsmith_core::{Budget, internal::States};
//!
//! let budget = &mut Budget::default();
//! let mut hp = States::new(5u8);
//! for _ in 0..2 {
//!     hp.step(budget, |&hp, next| {
//!         next.add(hp, 1, 4)?;
//!         next.add(hp.saturating_sub(2), 3, 8)?;
//!         next.add(hp.saturating_sub(3), 3, 8)
//!     })?;
//! }
//! assert_eq!(hp.chance_that(|&hp| hp == 0, budget)?.to_string(), "27/64");
//! # Ok::<(), oddsmith_core::Error>(())
//! ```

mod columns;
mod denominator;
mod keyword;
pub(crate) mod limbs;
pub(crate) mod multiplier;
pub(crate) mod ordered;
pub(crate) mod product;
mod row;
mod rows;
mod sort;
pub(crate) mod states;
pub(crate) mod weights;
mod whole;

use core::fmt::Display;
use core::ops::RangeInclusive;

#[cfg(feature = "bulk")]
pub use crate::bulk::{Chunk, Chunking, Placing, Stream};
pub use crate::cost::{product, product_work, reducing_work};
pub use crate::near_name::excerpt;
pub use crate::pmf::FairDice;
pub use crate::{__keywords as keywords, __written_as_name as written_as_name};
use crate::{Error, Result};
pub use keyword::{find_name, fold_letter};
pub use row::Row;
pub use rows::{NextRows, Rows};
pub use sort::Sort;
pub use states::{Next, States};
pub use whole::Whole;

/// A hash map that keeps its keys in the order of their arrival, so no hash shows in a result.
pub type Map<K, V> = indexmap::IndexMap<K, V, rustc_hash::FxBuildHasher>;

/// The value, if it is in range.
#[inline]
pub fn in_range<T>(what: &str, value: T, range: RangeInclusive<T>) -> Result<T>
where
    T: PartialOrd + Display,
{
    if range.contains(&value) { Ok(value) } else { Err(Error::out_of_range(what, value, range)) }
}
