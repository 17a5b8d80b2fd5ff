//! What comes of rolling.

use alloc::vec::Vec;

use super::Fate;

/// One [`Roll`](crate::Roll), as the dice fell. They order by total.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rolled {
    pub(crate) total: i64,
    pub(crate) natural: u8,
    /// 0 where no die was rolled.
    pub(crate) faces: [u8; 3],
    pub(crate) rerolled: bool,
}

impl Rolled {
    /// The faces of the one to three d20s, after any reroll.
    pub fn faces(&self) -> impl DoubleEndedIterator<Item = u8> + use<> {
        self.faces.into_iter().filter(|&face| face != 0)
    }

    /// Whether a 1 was rolled again.
    pub const fn rerolled(&self) -> bool {
        self.rerolled
    }

    /// The face that was kept, raised to any minimum.
    pub const fn natural(&self) -> u8 {
        self.natural
    }

    /// The natural with everything added.
    pub const fn total(&self) -> i64 {
        self.total
    }

    pub(crate) fn margin(&self, dc: i32) -> i128 {
        i128::from(self.total) - i128::from(dc)
    }
}

/// A check that has been rolled.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Played<T> {
    pub(crate) roll: Rolled,
    pub(crate) outcome: T,
}

impl<T: Copy> Played<T> {
    /// The roll.
    pub const fn roll(&self) -> Rolled {
        self.roll
    }

    /// Whether it passed, or with what degree.
    pub const fn outcome(&self) -> T {
        self.outcome
    }
}

/// [`DeathSaves`](crate::DeathSaves) that have been rolled to their end.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct PlayedDeathSaves {
    pub(crate) rolls: Vec<Rolled>,
    pub(crate) fate: Fate,
}

impl PlayedDeathSaves {
    /// The one to five saves, in order.
    pub fn rolls(&self) -> impl DoubleEndedIterator<Item = Rolled> + ExactSizeIterator {
        self.rolls.iter().copied()
    }

    /// How they ended.
    pub const fn fate(&self) -> Fate {
        self.fate
    }
}
