//! What the games hold as fact: rulesets, types, species, moves, items and abilities.

// This comes first: the tables use its macro.
#[macro_use]
pub(crate) mod name;

mod condition;
mod curve;
mod game;
#[cfg(feature = "dex")]
mod look_up;
mod moves;
pub(crate) mod national;
mod rules;
mod species;
mod stat;
pub(crate) mod tables;
mod types;

pub use condition::{Gender, Status};
pub use curve::Curve;
pub use game::Game;
pub use moves::{Category, MoveData, MoveFlag, Targets};
pub use rules::Rules;
pub use species::Species;
pub use stat::{PerStat, Stat};
pub use tables::{Ability, Item, Move};
pub use types::{Effectiveness, Type, Types};
