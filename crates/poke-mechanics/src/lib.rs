//! Pokémon mechanics.
#![no_std]

extern crate alloc;
#[cfg(any(feature = "std", test))]
extern crate std;

// These two come first: the others use their macros.
#[macro_use]
mod keyword;
#[macro_use]
mod name;

mod check;
mod condition;
mod exp;
mod level;
mod rules;
mod species;
mod stat;
#[allow(dead_code)]
mod tables;
mod types;

pub use oddsmith_core::{Error, ErrorKind, Ratio, Result};

pub use condition::{Gender, Status};
pub use exp::Curve;
pub use level::Level;
pub use rules::Rules;
pub use species::Species;
pub use stat::{PerStat, Stat};
pub use tables::{Ability, Item, Move, move_row::Category};
pub use types::{Effectiveness, Type, Types};
