//! The d20 roll, and the checks that are made with it.

mod check;
mod contest;
mod d20;
mod death;
mod degree;
mod group;
mod naturals;
mod played;
mod table;

pub use check::Check;
pub use contest::Contest;
pub use d20::{Mode, Roll};
pub use death::{DeathSaves, Fate};
pub use degree::{Degree, DegreeCheck};
pub use group::{Group, GroupOdds};
pub(crate) use naturals::Prepared;
pub use played::{Played, PlayedDeathSaves, Rolled};
pub use table::{Table, TableRow};
