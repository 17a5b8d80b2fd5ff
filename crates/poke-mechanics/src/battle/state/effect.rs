//! Things that act in a battle, by name.

use core::fmt;

use super::{Terrain, Weather};
use crate::{Ability, Item, Move, Status};

/// Something that acts in a battle. It prints as its name: `Leftovers`, `sand`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Effect {
    /// An ability.
    Ability(Ability),
    /// A held item.
    Item(Item),
    /// A move with a lasting effect.
    Move(Move),
    /// A status condition.
    Status(Status),
    /// The weather.
    Weather(Weather),
    /// A terrain.
    Terrain(Terrain),
}

impl Effect {
    /// The name that it prints as.
    pub fn name(self) -> &'static str {
        match self {
            Self::Ability(ability) => ability.name(),
            Self::Item(item) => item.name(),
            Self::Move(used) => used.name(),
            Self::Status(status) => status.name(),
            Self::Weather(weather) => weather.name(),
            Self::Terrain(terrain) => terrain.name(),
        }
    }
}

impl fmt::Display for Effect {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
