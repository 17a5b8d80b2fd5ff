//! Explosions, as a count in each lane of the dice that it is still owed.
//!
//! In `3d6!kh2`, a lane that shows 6, 2, 6 is owed two dice. Each round draws a whole column, of which
//! only the lanes that are owed a die take one. If this lane takes a 6 it is still owed two, and after
//! a 4 and a 1 it is done. The rounds go on until every lane is. Dice that are only added up
//! have a quicker way, [`chains`](super::chains).

use alloc::{borrow::Cow, vec::Vec};

use fearless_simd::dispatch;
use oddsmith_core::Result;
use smallvec::SmallVec;

use super::columns::{Columns, Sink};
use super::lane::Lane;
use super::loops::{Column, whole};
use super::stages::{ranges, redrawn_faces};
use crate::cost;
use crate::program::{Explosion, Faces};

/// The chains of so many dice are rolled together, since a lane of bytes can count them.
const MOST_DICE: u32 = 100;

/// An explosion, readied for columns.
pub(super) struct Exploding<'p, T> {
    pub(super) explosion: &'p Explosion,
    pub(super) test: SmallVec<[(T, T); 2]>,
    pub(super) faces: &'p Faces,
    /// For each reroll that a new die goes through.
    redrawn: Vec<Cow<'p, Faces>>,
}

/// The chains that have begun.
pub(super) struct Owed<'a, T> {
    /// How many each lane has.
    chains: Column<'a, T>,
    /// The dice that they came from.
    dice: u32,
}

impl<'p, T: Lane> Exploding<'p, T> {
    pub(super) fn new(explosion: &'p Explosion, faces: &'p Faces) -> Self {
        let redrawn = explosion.rerolls.iter().map(|reroll| redrawn_faces(reroll, faces)).collect();
        Self { explosion, faces, test: ranges(&explosion.test, Some(faces)).collect(), redrawn }
    }

    /// Draws a new die for every lane.
    pub(super) fn draw(&self, columns: &mut Columns<'_, T>, die: &mut [T]) -> Result<()> {
        columns.draw(self.faces, die)?;
        for (reroll, redrawn) in self.explosion.rerolls.iter().zip(&self.redrawn) {
            columns.reroll(reroll, self.faces, redrawn, die)?;
        }
        Ok(())
    }

    /// Starts a chain in each lane whose die explodes. If they grow many, their dice go to `sink`.
    pub(super) fn start<'a>(
        &self,
        columns: &mut Columns<'a, T>,
        die: &[T],
        owed: &mut Option<Owed<'a, T>>,
        sink: &mut Sink<'_, 'a, T>,
    ) -> Result<()> {
        let marks = columns.marks(self.test.iter().copied(), die);
        let Some(Owed { chains, dice }) = owed else {
            *owed = Some(Owed { chains: marks, dice: 1 });
            return Ok(());
        };
        columns.loops.zip(chains, &marks, T::add);
        *dice += 1;
        if *dice == MOST_DICE { self.finish(columns, owed.take(), sink) } else { Ok(()) }
    }

    /// Rolls the chains to their ends, and hands each column of new dice to `sink`.
    pub(super) fn finish<'a>(
        &self,
        columns: &mut Columns<'a, T>,
        owed: Option<Owed<'a, T>>,
        sink: &mut Sink<'_, 'a, T>,
    ) -> Result<()> {
        let Some(Owed { chains: mut owed, .. }) = owed else { return Ok(()) };
        let depth = T::wrap(self.explosion.depth(columns.analysis.explode_depth).into());
        let rules = (depth, T::from(self.explosion.penetrating));
        let mut die = columns.spares.take(owed.len());
        let mut lengths = columns.spares.filled(owed.len(), T::ZERO);
        let mut any_owed = depth > T::ZERO && columns.loops.extremes(&owed).1 > T::ZERO;
        while any_owed {
            self.draw(columns, &mut die)?;
            let marks = &*columns.marks(self.test.iter().copied(), &die);
            let (dice, owed, lengths) = (&mut *die, &mut *owed, &mut *lengths);
            any_owed =
                dispatch!(columns.loops.level, _ => take_dice(dice, owed, lengths, marks, rules));
            columns.loops.lanes_done += cost::EXPLOSION_LOOPS * marks.len() as u64;
            sink(columns, &mut die)?;
        }
        Ok(())
    }
}

/// Leaves the new die in the lanes that are owed one, and tells whether any is owed another. A lane
/// takes its chains one after another, and `lengths` has the new dice of the one at hand.
#[cfg_attr(target_family = "wasm", inline(never))]
#[cfg_attr(not(target_family = "wasm"), inline(always))]
fn take_dice<T: Lane>(
    dice: &mut [T],
    owed: &mut [T],
    lengths: &mut [T],
    explodes: &[T],
    (depth, taken_off): (T, T),
) -> bool {
    let mut most_owed = T::ZERO;
    let len = whole(dice.len());
    let lanes = dice[..len].iter_mut().zip(&mut owed[..len]).zip(&mut lengths[..len]);
    for (((die, owed), length), &explodes) in lanes.zip(&explodes[..len]) {
        // These are 1 or 0, since a `bool` would become a branch.
        let takes = T::ONE.min(*owed);
        let goes_on = takes.min(explodes).min(depth.sub(T::ONE).sub(*length));
        *die = if takes == T::ZERO { T::ABSENT } else { die.sub(taken_off) };
        *length = if goes_on == T::ZERO { T::ZERO } else { length.add(T::ONE) };
        *owed = owed.sub(takes).add(goes_on);
        most_owed = most_owed.max(*owed);
    }
    most_owed > T::ZERO
}
