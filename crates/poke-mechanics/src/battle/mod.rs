//! Battles. Each module imports only those above it.
//!
//! | Module | Job |
//! |---|---|
//! | `state` | what can change: HP, stages, item and status of each side, and the field |
//! | `hit` | what is settled before a formula: type, category, immunity, a move's own rule, Speed |
//! | `era` | the formulas, which turn a hit into its rolls |
//! | `coverage` | the one place that refuses |
//! | `effects` | steps from state to state: entry, a move, a hit, the end of a turn |
//! | `damage`, `odds` | one use, hit by hit; the exact chances over many |
//! | `attack`, `fight`, `raw`, `confusion`, `order` | the public questions |

mod attack;
mod confusion;
mod coverage;
mod damage;
mod effects;
mod era;
mod fight;
mod hit;
mod odds;
mod order;
mod raw;
mod state;

pub use attack::Attack;
pub use confusion::Confusion;
pub use damage::Damage;
pub use effects::{Event, Hazards, Slot};
pub use fight::{Fight, FightOdds, Fighter, Matchup, MatchupGrid, Pairing, PlayedFight};
pub use hit::MoveUse;
pub use odds::{KnockOut, Uses};
pub use order::{First, Race, TurnOrder};
pub use raw::RawAttack;
pub use state::{Battler, Effect, Field, Terrain, Weather};
