//! The subcommands for people. Each builds a typed request from its flags, has it answered once,
//! and lays the reply out or, with `--json`, prints it as `batch` would.

#[macro_use]
mod flags;
mod output;

mod lines;
pub(crate) mod message;
pub(crate) mod odds;
mod prompt;
mod results;
pub(crate) mod roll;
pub(crate) mod sim;

pub(crate) mod d20;

pub(crate) mod catch;
pub(crate) mod dex;
pub(crate) mod exp;
pub(crate) mod ivs;
pub(crate) mod stats;
pub(crate) mod team;

mod battle_flags;
pub(crate) mod bulk;
pub(crate) mod confusion;
pub(crate) mod damage;
pub(crate) mod fight;
pub(crate) mod least_evs;
pub(crate) mod matchup;
pub(crate) mod speed;

mod notation;
mod paste;

pub(crate) use flags::count;
pub(crate) use notation::shield_expressions;
use output::Output;

const TRUNCATED: &str = "Explosions were cut short at the explosion depth.";
