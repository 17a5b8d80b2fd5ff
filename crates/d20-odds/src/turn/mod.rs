//! Rounds of attacks and saves.
//!
//! ```text
//! model        the builders: a routine as its author describes it
//! plan         the same, checked, with flags as bits and every shorthand expanded
//! shorthand    the expansions, for 5e and for Pathfinder
//! step         the one function that holds the rules of a step
//! odds, play   follow it down every branch, or down one
//! independent  `Turn`: a routine with a shorter way to its odds
//! ```

mod area;
mod duel;
mod independent;
mod judge;
mod model;
mod odds;
mod plan;
mod play;
mod played;
mod save;
mod shorthand;
mod state;
mod step;
mod strike;

pub use area::{Area, AreaOdds, AreaTarget};
pub use duel::{Duel, DuelOdds};
pub use independent::{Attack, AttackOutcome, PlayedAttack, PlayedTurn, SweepRow, Turn, TurnOdds};
pub use model::{
    AttackStep, AutoStep, Change, Effect, Feature, Flag, Lasts, Mastery, Outcome, Persistent,
    Resource, ResourceKind, Routine, SaveStep, Step, StepKind, StepName, Target, Trigger,
};
pub use odds::{RoundOdds, RoutineOdds, RoutineRow, StepOdds};
pub use play::Encounter;
pub use played::{PlayedRound, PlayedStep, Spent};
pub use save::{OnSuccess, PlayedSave, Save, SaveOdds};
