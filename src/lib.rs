//! Exact odds and fair rolls for games. This crate only re-exports the Oddsmith libraries.
#![no_std]

pub use d20_odds as d20;
pub use dice_engine as dice;
pub use oddsmith_core::*;
pub use poke_mechanics as poke;
