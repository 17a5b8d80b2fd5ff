//! Battles. Each module imports only those above it.
//!
//! | Module | Job |
//! |---|---|
//! | `state` | what can change: HP, stages, item and status of each side, and the field |
//! | `hit` | what is settled before a formula: type, category, immunity, a move's own rule, Speed |
//! | `era` | the formulas, which turn a hit into its rolls |
//! | `effects` | steps from state to state |
//! | `coverage` | the one place that refuses |
//! | `damage`, `odds` | one use, hit by hit; the exact chances over many |
//! | `attack`, `raw`, `confusion`, `order` | the public questions |

mod attack;
mod confusion;
mod coverage;
mod damage;
mod effects;
mod era;
mod hit;
mod odds;
mod order;
mod raw;
mod state;

pub use attack::Attack;
pub use confusion::Confusion;
pub use damage::Damage;
pub use hit::MoveUse;
pub use odds::{KnockOut, Uses};
pub use order::{First, Race, TurnOrder};
pub use raw::RawAttack;
pub use state::{Battler, Effect, Field, Terrain, Weather};
