//! Oddsmith's JSON ops as a library. It translates for the game crates: it holds no rule, and does
//! no I/O.
//!
//! [`answer`] turns a request line into its reply line, as `oddsmith batch` does:
//!
//! ```
//! # #[cfg(feature = "dice")] {
//! use oddsmith_ops::{Context, answer};
//!
//! let reply = answer(r#"{"op":"dist","expr":"d2"}"#, &mut Context::new());
//! assert!(reply.starts_with(r#"{"pmf":[[1,"1/2"],[2,"1/2"]],"mean":"3/2""#));
//! # }
//! ```
//!
//! Each op is also a [`Request`] with a typed reply, and then no JSON is involved:
//!
//! ```
//! # #[cfg(feature = "d20")] {
//! use oddsmith_ops::d20::CheckRequest;
//! use oddsmith_ops::{Context, Request};
//!
//! let mut check = CheckRequest::default();
//! check.dc = Some(15);
//! check.roll.modifier = Some(7);
//! assert_eq!(check.answer(&mut Context::new())?.p.to_string(), "13/20");
//! # }
//! # Ok::<(), oddsmith_ops::Error>(())
//! ```
//!
//! Those types are the one description of the protocol. They yield the reader, the writer and
//! [`SCHEMA`]. They gain fields as the ops do, so start a request from its `Default`.
//!
//! # Features
//!
//! | Feature | Adds |
//! |---|---|
//! | `dice` (default) | the dice ops |
//! | `d20` (default) | the d20 ops, and `dice` for their dice strings |
//! | `poke` (default) | the Pokémon ops, and `dice` for the way that `trials` is read |
//! | `system` (default) | the operating system's generator, for a request without a seed |
//! | `threads` | `Context::threads` |
#![cfg_attr(
    not(all(feature = "d20", feature = "poke")),
    allow(dead_code, unused_imports, unused_macros, reason = "each game uses a part of the frame")
)]

mod context;
mod protocol;
mod request;
mod schema;
mod values;

#[cfg(feature = "d20")]
pub mod d20;
#[cfg(feature = "dice")]
pub mod dice;
#[cfg(feature = "poke")]
pub mod poke;

pub use oddsmith_core::{Budget, Error, ErrorKind, Result};

pub use context::Context;
pub use protocol::{LONGEST_LINE, answer};
pub use request::Request;
pub use schema::SCHEMA;
pub use values::{Chances, Entries, Exact, NameOr, OneOrMany, Parsed, Seed, Text};
#[cfg(feature = "dice")]
pub use values::{TextWarning, Trials};

/// What the command and the language packages share with this crate. It promises nothing.
#[doc(hidden)]
pub mod internal {
    #[cfg(feature = "dice")]
    pub use crate::dice::built::{BuiltExpr, roll_total};
    #[cfg(feature = "poke")]
    pub use crate::poke::built::{BuiltField, BuiltMove, BuiltPokemon, Matchup};
    pub use crate::protocol::{
        Envelope, Replier, ask, error_line, narrow, reply_to, write_error, write_reply,
    };
    pub use crate::request::{Visitor, visit_ops};
    pub use crate::schema::generate_schema;
    pub use crate::values::{EXACT, FromText};
}

#[cfg(all(doctest, feature = "d20"))]
#[doc = include_str!("../README.md")]
struct Readme;
