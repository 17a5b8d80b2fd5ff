//! One Pokémon's move against another, from which any of its hits can be worked out.

use super::{Hit, MoveUse};
use crate::battle::state::{Battler, State};
use crate::dex::tables::move_row::MoveRow;
use crate::{Move, Rules, Type};

/// What all the hits of a move share, in whatever state. `coverage::admit` makes one.
#[derive(Clone, Copy)]
pub(crate) struct Action<'a> {
    pub(crate) rules: Rules,
    pub(crate) attacker: &'a Battler<'a>,
    pub(crate) defender: &'a Battler<'a>,
    pub(crate) used: &'a MoveUse,
    /// The row of the move that was chosen, which a hit may replace with another's.
    pub(crate) row: &'static MoveRow,
}

/// Which hit of which use is meant.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Strike {
    /// Counted from 1 within the use.
    pub(crate) number: u8,
    /// Whether luck makes it critical.
    pub(crate) lucky: bool,
    /// Earlier uses in a row, for the item Metronome.
    pub(crate) streak: u8,
    /// Whether the move's own condition holds.
    pub(crate) doubled: bool,
    pub(crate) stellar_spent: bool,
    /// Whether the state already has the stage that Meteor Beam or Electro Shot gives.
    pub(crate) charged: bool,
    /// For a later hit, what it keeps of the first.
    pub(crate) opening: Option<Opening>,
}

/// What the first hit of a use settles for the later ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Opening {
    pub(super) called: Option<Move>,
    pub(super) kind: Option<Type>,
    pub(super) converted: bool,
    pub(super) physical: bool,
    pub(super) bonded: bool,
    /// A use is blocked whole or not at all, even if Mummy takes the ability that let it through.
    pub(super) blocked: bool,
    pub(super) weakened_by_protect: bool,
    /// An effectiveness that holds for the whole use, as Tera Shell's does.
    pub(super) doublings: Option<i8>,
}

impl<'a> Action<'a> {
    /// The first hit of a use, as the caller described it.
    #[inline]
    pub(crate) fn first_strike(&self) -> Strike {
        Strike {
            number: 1,
            lucky: false,
            streak: self.used.streak.try_into().unwrap_or(u8::MAX),
            doubled: self.used.doubled,
            stellar_spent: self.used.stellar_spent,
            charged: false,
            opening: None,
        }
    }

    /// One hit, from the state that it meets. It does not allocate.
    #[inline]
    pub(crate) fn hit(&'a self, state: &State, strike: Strike) -> Hit<'a> {
        Hit::new(self, state, strike)
    }
}
