//! What happens around the hits of a fight, as steps from one [`Position`] to the next.
//!
//! A [`Scene`] holds a position, and each effect is a method that changes it. [`Scene::advance`]
//! calls them in the games' order until luck must decide something, and then gives a [`Draw`]. The
//! exact odds follow every outcome of a draw, and a seeded play follows one.
//!
//! Take Earthquake against a Mew with Leftovers:
//!
//! | Module | Does |
//! |---|---|
//! | `entry` | lays Stealth Rock's damage on Mew |
//! | `moves` | finds that the move is not blocked |
//! | `strike` | works the hit out, and stops for the draw of a roll |
//! | `after_hit`, `answers` | find no side effect, and nothing that answers the hit |
//! | `after_move` | finds no recoil |
//! | `end_of_turn` | lets Leftovers heal |
//!
//! The other modules are the words that these are written in. [`Scope::Hits`] turns off all but the
//! few effects that `Attack::knock_out` and the later hits of `Attack::damage` count.

mod after_hit;
mod after_move;
mod answers;
mod chances;
mod credit;
mod draw;
mod end_of_turn;
mod entry;
mod event;
mod forms;
mod hazards;
mod hp;
mod items;
mod moves;
mod position;
mod record;
mod scene;
mod script;
mod stages;
mod status;
mod strike;
mod weather;

pub(crate) use answers::{after_hit, is_answered};
pub(crate) use chances::{table_accuracy, table_crit_chance};
pub(crate) use draw::{Chance, Draw, Outcome};
pub use event::Event;
pub(crate) use forms::sent_out;
pub use hazards::Hazards;
pub(crate) use hp::Band;
pub use position::Slot;
pub(crate) use position::{Clocks, Position};
pub(crate) use record::{FirstStrike, Part, Record};
pub(crate) use scene::Scene;
pub(crate) use script::{Luck, Scope, Script};
