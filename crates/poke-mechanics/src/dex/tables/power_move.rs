//! Z-Moves, Max Moves and G-Max moves.

use super::generated::power_moves::{CRYSTAL_MOVES, GMAX_MOVES, MAX_MOVES, Z_MOVES};
use super::move_row::MoveRow;
use crate::{Item, Move, Type};

/// A move that stands in for another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct PowerMove {
    pub(crate) name: &'static str,
    /// A power of 0 is the replaced move's `z_power` or `max_power`, but for Guardian of Alola.
    /// Only a crystal's own Z-Move has a category that counts.
    pub(crate) row: MoveRow,
}

impl PowerMove {
    pub(crate) fn z_move(kind: Type) -> &'static Self {
        &Z_MOVES[kind as usize]
    }

    /// The crystal's own Z-Move, if it is made for this move.
    pub(crate) fn of_crystal(crystal: Item, replaced: Move) -> Option<&'static Self> {
        let found = CRYSTAL_MOVES.iter().find(|own| (own.0, own.1) == (crystal, replaced));
        found.map(|(_, _, z_move)| z_move)
    }

    pub(crate) fn max_move(kind: Type) -> &'static Self {
        &MAX_MOVES[kind as usize]
    }

    /// By the number in a species' row.
    pub(crate) fn gmax_move(number: u8) -> &'static Self {
        &GMAX_MOVES[usize::from(number)]
    }
}

/// What the generated rows are written with.
pub(crate) mod cells {
    pub(crate) use crate::{Category::*, Item, Move, Type::*, dex::tables::flag::*};

    use crate::dex::tables::move_row::cells::row;

    pub(crate) const fn power_move(
        name: &'static str,
        kind_category_and_power: (crate::Type, crate::Category, u8),
        crit_stage: u8,
        flags: Flags,
    ) -> super::PowerMove {
        let small = [crit_stage, 0, 0, 0];
        let row = row([7, 9], kind_category_and_power, 0, 0, [1, 1], small, (0, flags));
        super::PowerMove { name, row }
    }
}
