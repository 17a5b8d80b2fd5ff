//! Damage and knock-out odds.
//!
//! An [`Attack`] is checked once into a `Setup` (`refusal`). Each of its hits settles types,
//! immunities and the like (`hit`, `moves`), and then runs down the pipeline of its era (`guide`,
//! `gen1_2`, `gen3_4`, `gen5_9`). `knock_out` follows the hits over several uses.

mod attack;
mod confusion;
mod field;
mod gen1_2;
mod gen3_4;
mod gen5_9;
mod guide;
mod hit;
mod knock_out;
mod move_use;
mod moves;
mod outcome;
mod raw;
mod refusal;
mod rolls;
mod setup;
mod side;
mod steps;

pub use attack::Attack;
pub use confusion::Confusion;
pub use field::{Field, Terrain, Weather};
pub use knock_out::{KnockOut, Uses};
pub use move_use::MoveUse;
pub use outcome::Damage;
pub use raw::RawAttack;
pub(crate) use side::Side;
