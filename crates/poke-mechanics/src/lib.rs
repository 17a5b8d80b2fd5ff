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

mod catch;
mod check;
mod condition;
mod damage;
mod exp;
mod level;
mod national;
mod plan;
mod pokemon;
mod rules;
mod species;
mod square_root;
mod stat;
mod tables;
mod types;

#[cfg(feature = "system")]
pub use oddsmith_core::System;
pub use oddsmith_core::{Budget, Error, ErrorKind, Fraction, Pmf, Probability, Ratio, Result};
pub use oddsmith_core::{RandomSource, Scripted, Seeded, Simulation, Tally};

pub use catch::{Ball, BallRanking, Catch, Encounter, Game, Throw, Thrown};
pub use condition::{Gender, Status};
pub use damage::{
    Attack, Confusion, Damage, Field, KnockOut, MoveUse, RawAttack, Terrain, Uses, Weather,
};
pub use exp::{Curve, ExpGain, Progress};
pub use level::Level;
pub use plan::{Bulk, LeastEvs, Spread};
#[cfg(feature = "dex")]
pub use pokemon::Team;
pub use pokemon::{HiddenPower, IvSearch, Nature, Observation, Pokemon, Set, TeraType};
pub use rules::Rules;
pub use species::Species;
pub use stat::{PerStat, Stat};
pub use tables::{
    Ability, Item, Move,
    move_row::{Category, MoveData},
};
pub use types::{Effectiveness, Type, Types};
