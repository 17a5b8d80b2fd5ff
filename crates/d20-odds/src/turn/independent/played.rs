//! What comes of playing a turn.

use alloc::vec::Vec;

use super::AttackOutcome;
use crate::roll::Rolled;

/// One attack of a [`PlayedTurn`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PlayedAttack {
    pub(crate) roll: Rolled,
    pub(crate) outcome: AttackOutcome,
    pub(crate) damage: i64,
    pub(crate) carried_rider: bool,
}

impl PlayedAttack {
    /// The attack roll.
    pub const fn roll(&self) -> Rolled {
        self.roll
    }

    /// Whether it missed, hit or hit critically.
    pub const fn outcome(&self) -> AttackOutcome {
        self.outcome
    }

    /// The damage taken from it, the rider's included.
    pub const fn damage(&self) -> i64 {
        self.damage
    }

    /// Whether the turn's rider went with it.
    pub const fn carried_rider(&self) -> bool {
        self.carried_rider
    }
}

/// A [`Turn`](crate::Turn) that has been rolled.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct PlayedTurn {
    pub(crate) attacks: Vec<PlayedAttack>,
    pub(crate) damage: i64,
}

impl PlayedTurn {
    /// Every attack that was made, in order.
    pub fn attacks(&self) -> impl DoubleEndedIterator<Item = PlayedAttack> + ExactSizeIterator {
        self.attacks.iter().copied()
    }

    /// The damage taken from all of them.
    pub const fn damage(&self) -> i64 {
        self.damage
    }
}
