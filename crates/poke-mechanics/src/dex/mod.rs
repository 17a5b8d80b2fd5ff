//! What the games hold as fact: rulesets, types, species, moves, items and abilities.

// This comes first: the tables use its macro.
#[macro_use]
pub(crate) mod name;

mod condition;
pub(crate) mod national;
mod rules;
mod species;
mod stat;
pub(crate) mod tables;
mod types;

pub use condition::{Gender, Status};
pub use rules::Rules;
pub use species::Species;
pub use stat::{PerStat, Stat};
pub use tables::move_row::{Category, MoveData};
pub use tables::{Ability, Item, Move};
pub use types::{Effectiveness, Type, Types};
