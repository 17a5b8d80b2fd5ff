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
    /// Stealth Rock.
    StealthRock,
    /// Spikes.
    Spikes,
    /// Toxic Spikes.
    ToxicSpikes,
    /// Sticky Web.
    StickyWeb,
    /// Reflect.
    Reflect,
    /// Light Screen.
    LightScreen,
    /// Aurora Veil.
    AuroraVeil,
    /// A double battle, which weakens spread moves and screens.
    Doubles,
    /// Helping Hand.
    HelpingHand,
    /// Charge.
    Charge,
    /// Gravity.
    Gravity,
    /// Wonder Room.
    WonderRoom,
    /// A move's recoil.
    Recoil,
    /// The HP that a move drains.
    Drain,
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
            Self::StealthRock => "stealth_rock",
            Self::Spikes => "spikes",
            Self::ToxicSpikes => "toxic_spikes",
            Self::StickyWeb => "sticky_web",
            Self::Reflect => "reflect",
            Self::LightScreen => "light_screen",
            Self::AuroraVeil => "aurora_veil",
            Self::Doubles => "doubles",
            Self::HelpingHand => "helping_hand",
            Self::Charge => "charge",
            Self::Gravity => "gravity",
            Self::WonderRoom => "wonder_room",
            Self::Recoil => "recoil",
            Self::Drain => "drain",
        }
    }
}

impl fmt::Display for Effect {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Each kind of thing converts into the variant of its own name.
macro_rules! effect_from {
    ($($kind:ident),+) => {$(
        impl From<$kind> for Effect {
            #[inline]
            fn from(effect: $kind) -> Self {
                Self::$kind(effect)
            }
        }
    )+};
}

effect_from!(Ability, Item, Move, Status, Weather, Terrain);
