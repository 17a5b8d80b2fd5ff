//! What a played fight tells.

use super::Slot;
use crate::{Effect, Item, MoveUse, Species, Stat, Status, Terrain, Weather};

/// One thing that happened in a [`PlayedFight`](crate::PlayedFight).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Event {
    /// A turn began. What comes before the first happened on entry.
    #[non_exhaustive]
    Turn {
        /// Counted from 1.
        number: u8,
    },
    /// An attacker began a move, or the second turn of one.
    #[non_exhaustive]
    Used {
        /// The attacker.
        who: Slot,
        /// Its move.
        used: MoveUse,
    },
    /// An attacker spent its turn charging, recharging or loafing.
    #[non_exhaustive]
    Waited {
        /// The attacker.
        who: Slot,
    },
    /// The move missed.
    Missed,
    /// The move was blocked, or failed.
    Failed,
    /// A hit landed on the defender.
    #[non_exhaustive]
    Hit {
        /// The roll, which is not capped at the defender's HP.
        damage: u16,
        /// Whether it was critical.
        critical: bool,
        /// The HP that the defender has left.
        hp: u16,
    },
    /// A Pokémon lost HP to something other than a hit.
    #[non_exhaustive]
    Hurt {
        /// The Pokémon.
        who: Slot,
        /// The HP that it lost.
        lost: u16,
        /// The HP that it has left.
        hp: u16,
        /// What hurt it.
        cause: Effect,
    },
    /// A Pokémon regained HP.
    #[non_exhaustive]
    Healed {
        /// The Pokémon.
        who: Slot,
        /// The HP that it gained.
        gained: u16,
        /// The HP that it now has.
        hp: u16,
        /// What healed it.
        cause: Effect,
    },
    /// The stage of a stat changed.
    #[non_exhaustive]
    Stage {
        /// The Pokémon.
        who: Slot,
        /// The stat.
        stat: Stat,
        /// The stage that it is now at.
        stage: i8,
        /// What changed it.
        cause: Effect,
    },
    /// A status began or ended.
    #[non_exhaustive]
    Status {
        /// The Pokémon.
        who: Slot,
        /// The status that it now has.
        status: Option<Status>,
        /// What changed it.
        cause: Effect,
    },
    /// An item was spent, taken or gained.
    #[non_exhaustive]
    Item {
        /// The Pokémon.
        who: Slot,
        /// What it now holds.
        item: Option<Item>,
        /// The item itself if it was spent; else what took or gave it.
        cause: Effect,
    },
    /// A Pokémon changed form.
    #[non_exhaustive]
    Form {
        /// The Pokémon.
        who: Slot,
        /// Its new form.
        form: Species,
        /// What changed it.
        cause: Effect,
    },
    /// The weather changed.
    #[non_exhaustive]
    Weather {
        /// The weather now.
        weather: Option<Weather>,
    },
    /// The terrain changed.
    #[non_exhaustive]
    Terrain {
        /// The terrain now.
        terrain: Option<Terrain>,
    },
    /// An effect did something that no other event shows: Sturdy held, or Clear Body stopped a fall.
    #[non_exhaustive]
    Acted {
        /// The Pokémon that has the effect, or that it acted on.
        who: Slot,
        /// The effect.
        cause: Effect,
    },
    /// A Pokémon fainted.
    #[non_exhaustive]
    Fainted {
        /// The Pokémon.
        who: Slot,
    },
}
