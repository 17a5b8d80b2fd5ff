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
//! [`SCHEMA`] describes every request and reply, and a [`Context`] sets the budget, the randomness and
//! the threads. For typed questions in Rust, use the game crates.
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
mod d20;
#[cfg(feature = "dice")]
mod dice;
#[cfg(feature = "poke")]
mod poke;

pub use oddsmith_core::{Budget, Error, ErrorKind, RandomSource, Result};

pub use context::Context;
pub use protocol::{LONGEST_LINE, answer};
pub use schema::SCHEMA;

/// What the command and the language packages share with this crate. It promises nothing.
///
/// Each op is a `Request` with a typed reply. Those types are the one description of the protocol,
/// and yield the reader, the writer and the schema.
#[doc(hidden)]
pub mod internal {
    /// The d20 ops.
    #[cfg(feature = "d20")]
    pub mod d20 {
        pub use crate::d20::*;
    }
    /// The dice ops.
    #[cfg(feature = "dice")]
    pub mod dice {
        pub use crate::dice::*;
    }
    /// The Pokémon ops.
    #[cfg(feature = "poke")]
    pub mod poke {
        pub use crate::poke::*;
    }

    #[cfg(feature = "dice")]
    pub use crate::dice::built::{BuiltExpr, roll_total};
    #[cfg(feature = "poke")]
    pub use crate::poke::built::{BuiltField, BuiltMove, BuiltPokemon, Matchup};
    pub use crate::protocol::{
        Envelope, Replier, ask, error_line, narrow, reply_to, write_error, write_reply,
    };
    pub use crate::request::{Request, Visitor, visit_ops};
    pub use crate::schema::{REQUEST_FORMS, generate_request_forms, generate_schema};
    pub use crate::values::{Chances, EXACT, Entries, Exact, FromText, NameOr, OneOrMany};
    pub use crate::values::{Parsed, Seed, Text};
    #[cfg(feature = "dice")]
    pub use crate::values::{TextWarning, Trials};
}

#[cfg(all(doctest, feature = "d20"))]
#[doc = include_str!("../README.md")]
struct Readme;
