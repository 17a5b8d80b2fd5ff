//! Explosions whose chains are added up, rolled only for the lanes that are still going.
//!
//! Of a column of 2048 d6, about 341 explode. They get a short, packed column of 341 new dice; about
//! 57 of these get the next, and so on. Each column is then added to the one before it, from the
//! shortest back.

use alloc::vec::Vec;

use oddsmith_core::Result;

use super::columns::Columns;
use super::explode::Exploding;
use super::lane::Lane;
use super::loops::{Column, STRIDE};
use super::packed::{Mask, OVERHANG};
use crate::cost;

/// The next die of each chain that is still going.
struct Round<'a, T> {
    dice: Column<'a, T>,
    /// Those that explode in turn.
    exploding: Mask,
}

impl<T: Lane> Exploding<'_, T> {
    /// Rolls a die for each lane of the mask, unless it has none.
    fn round<'a>(
        &self,
        columns: &mut Columns<'a, T>,
        going: &Mask,
    ) -> Result<Option<Round<'a, T>>> {
        let len = going.count(&columns.loops);
        if len == 0 {
            return Ok(None);
        }
        let mut dice = columns.spares.take(len.next_multiple_of(STRIDE) + OVERHANG);
        let drawn = &mut dice[..len.next_multiple_of(STRIDE)];
        self.draw(columns, drawn)?;
        let exploding = Mask::new(&mut columns.loops, drawn, len, &self.test);
        if self.explosion.penetrating {
            columns.loops.map(drawn, |face| face.sub(T::ONE));
        }
        columns.single_lanes_done += cost::EXPLODED_LANE * len as u64 + cost::EXPLOSION_ROUND;
        Ok(Some(Round { dice, exploding }))
    }

    /// Adds each chain up in its first die.
    pub(super) fn compound(&self, columns: &mut Columns<'_, T>, die: &mut [T]) -> Result<()> {
        let first = Mask::new(&mut columns.loops, die, die.len(), &self.test);
        let mut rounds = Vec::<Round<'_, T>>::with_capacity(8);
        while rounds.len() < self.explosion.depth(columns.analysis.explode_depth) as usize
            && let Some(round) =
                self.round(columns, rounds.last().map_or(&first, |last| &last.exploding))?
        {
            rounds.push(round);
        }
        while let Some(Round { dice, .. }) = rounds.pop() {
            match rounds.last_mut() {
                Some(before) => {
                    before.exploding.add_packed(&columns.loops, &dice, &mut before.dice)
                }
                None => first.add_packed(&columns.loops, &dice, die),
            }
        }
        Ok(())
    }
}
