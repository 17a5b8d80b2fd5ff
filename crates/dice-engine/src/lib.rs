//! Reads dice notation in four dialects, rolls it fairly, and gives its exact odds.
//!
//! ```
//! use dice_engine::Expr;
//!
//! let ability: Expr = "4d6kh3".parse()?;
//!
//! // Roll it with any `rand` generator, or with `Seeded` or `System`.
//! let roll = ability.roll(&mut rand::rng())?;
//! println!("{roll}"); // 4d6kh3 (5 + 3 + 6, dropped 1) = 14
//!
//! // Solve it.
//! let odds = ability.distribution()?;
//! assert_eq!(odds.at_least(15).to_string(), "25/108");
//! assert_eq!(odds.mean().decimal(2).to_string(), "12.24");
//!
//! // Simulate it: a million trials from seed 1.
//! let tally = ability.simulate(1_000_000, 1)?;
//! assert!((15_500..17_000).contains(&tally.count(18)));
//! # Ok::<(), dice_engine::Error>(())
//! ```
//!
//! One line can say a game's whole mechanic, with names, conditions and words for its outcomes.
//! The [cookbook](#cookbook) has twenty of them.
//!
//! ```
//! use dice_engine::Formula;
//!
//! let pbta: Formula = r#"$r = 2d6+@cool; if($r <= 6, "miss", $r <= 9, "weak hit", "strong hit")"#.parse()?;
//! let act = pbta.bind(&[("cool", 1)])?;
//! assert_eq!(act.replay([3, 4])?.outcome("result")?.to_string(), "weak hit");
//! assert_eq!(act.joint_distribution()?.chance("result", "miss")?.to_string(), "5/18");
//! # Ok::<(), dice_engine::Error>(())
//! ```
//!
//! [`Expr::rewrite`] gives advantage or a critical hit, and [`Message`] reads a line of chat.
//! A stranger's text is safe to pass in: whatever is malformed, endless or too big gets an
//! [`Error`] that points at the fault, and a [`Budget`] bounds the work.
//!
//! ```
//! use dice_engine::{Budget, ErrorKind, Expr};
//!
//! let error = "2d6>=7".parse::<Expr>().unwrap_err();
//! assert_eq!(error.span(), Some(3..6));
//! assert!(error.message().contains("`2d6 >= 7` to compare the total"));
//!
//! let odds = "900d100".parse::<Expr>()?.distribution_within(&mut Budget::new(10_000_000));
//! assert_eq!(odds.unwrap_err().kind(), ErrorKind::Limit);
//! # Ok::<(), dice_engine::Error>(())
//! ```
//!
//! # Notation
//!
//! | Write | For |
//! |---|---|
//! | `3d6`, `d%`, `4dF`, `d[1,1,2]`, `(1d4)d6` | dice |
//! | `+ - * / // %`, `floor ceil round abs min max`, `3d6 >= 10` | exact arithmetic; only the total is rounded, downwards |
//! | `kh3 kl1 dl1 dh1` | keep or drop |
//! | `r1`, `ro<=2` | reroll until it fails the test, or once |
//! | `!`, `!o`, `!!`, `!p`, `!>=5` | explode; once; compounding; penetrating |
//! | `min2`, `max5` | clamp each die |
//! | `8d10>=7`, `cs10`, `f1` | count successes, less failures |
//! | `{1d8!,1d6!}kh1`, `{4d6+3d8}k4` | groups |
//! | `2d6[fire] # to hit` | labels and comments |
//! | `1d20+@str`, `@{n}d6`, `4d6kh(1+2)` | variables from a [`Sheet`]; computed amounts |
//! | `$r = 2d6; $r + $r`, `$p = 5d6; $p kh2 + $p cs1` | names, which read one roll twice |
//! | `if(c, a, b)`, `and`, `or`, `not` | conditions |
//! | `largest_set set_value sets longest_run wins` | sets, runs and opposed dice |
//! | `3d["", "hit", "hit hit"]cs"hit"` | symbol dice |
//! | `hit: 1d20, damage: 1d8` | several results |
//!
//! Roll20, Foundry and Avrae spell some of these otherwise: see [`Dialect`].
//!
//! # Features
//!
//! The crate is `no_std` with `alloc`.
//!
//! | Feature | Adds |
//! |---|---|
//! | `std` (default) | run-time CPU detection for simulations |
//! | `system` (default) | `System`, the operating system's generator |
//! | `threads` | `Simulation::threads` |
//! | `serde` | storing and loading expressions, rolls and odds |
//! | `rand-010` | `Expr` as a rand 0.10 `Distribution` |
//!
#![doc = include_str!("../cookbook.md")]
#![no_std]

extern crate alloc;
#[cfg(feature = "std")]
extern crate std;

mod cost;
mod dialect;
mod exact;
mod expr;
mod formula;
mod joint;
mod limits;
mod lower;
mod message;
mod number;
pub mod presets;
mod program;
mod rewrite;
mod roll;
mod rule;
mod sheet;
mod simulate;
mod span;
#[cfg(feature = "serde")]
mod stored;
mod syntax;
mod warning;

pub use dialect::Dialect;
pub use exact::Odds;
pub use expr::{Expr, Summand};
pub use formula::Formula;
pub use joint::{JointOdds, JointTally, Outcome};
pub use message::{Item, Message};
#[cfg(feature = "system")]
pub use oddsmith_core::System;
pub use oddsmith_core::{
    Budget, Error, ErrorKind, Fraction, Pmf, Probability, RandomSource, Result, Scripted, Seeded,
    Simulation, Tally,
};
pub use program::roller::{Die, Fate};
pub use rewrite::{Mode, Rewrite};
pub use roll::{Comparison, Constant, Roll, Term};
pub use sheet::{Sheet, Variable};
pub use warning::{Warning, WarningCode};
