//! What the Oddsmith crates share: exact probabilities, fair random draws, a budget of work and
//! one error type. It knows no game.
//!
//! ```
//! use oddsmith_core::{Pmf, RandomSource, Seeded};
//!
//! let two_dice = Pmf::uniform(1..=6)?.repeat(2)?;
//! assert_eq!(two_dice.at_least(10).to_string(), "1/6");
//! assert_eq!(two_dice.at_least(10).percent(1).to_string(), "16.7%");
//! assert_eq!(two_dice.variance().to_string(), "35/6");
//!
//! // One seed gives the same draws everywhere. Any `rand` generator would do as well.
//! assert_eq!(Seeded::new(1).below(6)?, Seeded::new(1).below(6)?);
//! # Ok::<(), oddsmith_core::Error>(())
//! ```
//!
//! | Need | Type |
//! |---|---|
//! | An exact number | [`Fraction`], [`Probability`] |
//! | An exact distribution | [`Pmf`] |
//! | Counts from a simulation | [`Tally`] |
//! | Randomness | [`RandomSource`], [`Seeded`], [`Scripted`], `System` |
//! | A game's integer rounding | [`Scale`], [`Ratio`], [`Rounding`] |
//! | A bound on a stranger's question | [`Budget`] |
//!
//! # Features
//!
//! The crate is `no_std` with `alloc`.
//!
//! | Feature | Adds |
//! |---|---|
//! | `std` (default) | run-time CPU detection for `bulk` |
//! | `system` (default) | `System`, the operating system's generator |
//! | `bulk` | `Simulation` and `Lanes`, for many trials at once |
//! | `threads` | `Simulation::threads` |
//! | `serde` | storing and loading fractions, probabilities, distributions and tallies |
//! | `num-rational-04` | conversions to and from num-rational 0.4 and its num-bigint |
#![no_std]

extern crate alloc;
#[cfg(any(feature = "std", test))]
extern crate std;

#[cfg(feature = "num-rational-04")]
mod bridge;
mod budget;
#[cfg(feature = "bulk")]
mod bulk;
mod cost;
mod error;
mod fraction;
#[doc(hidden)]
#[allow(clippy::missing_errors_doc, reason = "nearly all fail only for want of budget")]
pub mod internal;
mod near_name;
mod pmf;
mod probability;
mod random;
mod scale;
#[cfg(feature = "serde")]
mod stored;
mod tally;
mod tries;

pub use budget::Budget;
#[cfg(feature = "bulk")]
pub use bulk::{Lanes, Simulation};
pub use error::{Error, ErrorKind, Result};
pub use fraction::Fraction;
pub use pmf::{Pmf, PmfIntoIter, PmfIter};
pub use probability::Probability;
/// The version of `rand_core` whose generators are [`RandomSource`]s.
pub use rand_core;
#[cfg(feature = "system")]
pub use random::System;
pub use random::{RandomSource, Scripted, Seeded};
pub use scale::{Ratio, Rounding, Scale};
pub use tally::Tally;
