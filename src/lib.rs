//! Exact odds and fair rolls for games. This crate only gathers the Oddsmith libraries under one
//! name; add just [`dice`], [`d20`] or [`poke`] to pay only for that one.
//!
//! ```
//! use oddsmith::{d20, dice};
//!
//! // The crates share one distribution type, so any notation can be a weapon's damage.
//! let greatsword = "2d6ro<=2 + 4".parse::<dice::Expr>()?.split_flat()?;
//! let swing = d20::Attack::new(d20::Roll::new(7), greatsword);
//! assert_eq!(d20::Turn::new([swing]).odds(16)?.damage().mean().to_string(), "469/60");
//! # Ok::<(), oddsmith::Error>(())
//! ```
//!
//! Its features turn on the libraries' features of the same names: `std`, `system` and `dex` (all
//! default), `threads`, `serde`, `num-rational-04` and `rand-010`.
#![no_std]

pub use d20_odds as d20;
pub use dice_engine as dice;
pub use poke_mechanics as poke;

#[cfg(feature = "system")]
pub use oddsmith_core::System;
pub use oddsmith_core::{Budget, Error, ErrorKind, Result};
pub use oddsmith_core::{Fraction, Pmf, PmfIntoIter, PmfIter, Probability, Tally};
pub use oddsmith_core::{Lanes, RandomSource, Scripted, Seeded, Simulation, rand_core};
pub use oddsmith_core::{Ratio, Rounding, Scale};

#[cfg(all(doctest, feature = "dex", feature = "system"))]
#[doc = include_str!("../README.md")]
struct Readme;
