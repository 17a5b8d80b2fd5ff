//! Explosions, rolled only for the lanes that are still going.
//!
//! Of a column of 2048 d6, about 341 explode. They get a short, packed column of 341 new dice; about
//! 57 of these get the next, and so on. To add up the chains, each column is added to the one before
//! it, from the shortest back. Otherwise each new die goes to the lane that its chain began in, and
//! there into the next free *layer*.

use alloc::{borrow::Cow, vec::Vec};

use oddsmith_core::Result;
use smallvec::SmallVec;

use super::columns::{Columns, Sink};
use super::lane::Lane;
use super::loops::{Column, STRIDE};
use super::packed::{Mask, OVERHANG};
use super::stages::{ranges, redrawn_faces};
use crate::cost;
use crate::program::{Explosion, Faces};

/// Layers are passed on when there are this many, to bound their memory.
const MOST_LAYERS: usize = 32;

/// 0, 1, 2 and so on, for the longest column.
static EVERY_LANE: [u16; i8::BLOCK + OVERHANG] = {
    let (mut lanes, mut lane) = ([0; i8::BLOCK + OVERHANG], 0);
    while lane < lanes.len() {
        lanes[lane] = lane as u16;
        lane += 1;
    }
    lanes
};

/// An explosion, readied for columns.
pub(super) struct Exploding<'p, T> {
    explosion: &'p Explosion,
    faces: &'p Faces,
    test: SmallVec<[(T, T); 2]>,
    /// For each reroll that a new die goes through.
    redrawn: Vec<Cow<'p, Faces>>,
}

/// The next die of each chain that is still going.
struct Round<'a, T> {
    dice: Column<'a, T>,
    len: usize,
    /// Those that explode in turn.
    exploding: Mask,
}

/// The new dice of the explosions so far, as columns in which most lanes are absent.
#[derive(Default)]
pub(super) struct Layers<T> {
    /// Layer after layer.
    dice: Vec<T>,
    /// How many layers each lane has filled.
    filled: Vec<u8>,
    /// The lane in which each chain that is still going began.
    lanes: Vec<u16>,
}

impl<'p, T: Lane> Exploding<'p, T> {
    pub(super) fn new(explosion: &'p Explosion, faces: &'p Faces) -> Self {
        let redrawn = explosion.rerolls.iter().map(|reroll| redrawn_faces(reroll, faces)).collect();
        Self { explosion, faces, test: ranges(&explosion.test, Some(faces)).collect(), redrawn }
    }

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
        columns.draw(self.faces, drawn)?;
        for (reroll, redrawn) in self.explosion.rerolls.iter().zip(&self.redrawn) {
            columns.reroll(reroll, self.faces, redrawn, drawn)?;
        }
        let exploding = Mask::new(&mut columns.loops, drawn, len, &self.test);
        if self.explosion.penetrating {
            columns.loops.map(drawn, |face| face.sub(T::ONE));
        }
        columns.single_lanes_done += cost::EXPLODED_LANE * len as u64 + cost::EXPLOSION_ROUND;
        Ok(Some(Round { dice, len, exploding }))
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

    /// Puts the new dice of each chain into the layers, which go to `sink` if they grow many.
    pub(super) fn spread<'a>(
        &self,
        columns: &mut Columns<'a, T>,
        die: &[T],
        layers: &mut Layers<T>,
        sink: &mut Sink<'_, 'a, T>,
    ) -> Result<()> {
        let mut going = Mask::new(&mut columns.loops, die, die.len(), &self.test);
        layers.lanes.clear();
        layers.lanes.extend_from_slice(&EVERY_LANE[..die.len() + OVERHANG]);
        for _ in 0..self.explosion.depth(columns.analysis.explode_depth) {
            let Some(round) = self.round(columns, &going)? else { break };
            going.pack(&columns.loops, &mut layers.lanes);
            layers.add(die.len(), &round.dice[..round.len]);
            columns.single_lanes_done += cost::EXPLODED_LANE * round.len as u64;
            if layers.dice.len() >= MOST_LAYERS * die.len() {
                layers.pass_on(columns, sink)?;
            }
            going = round.exploding;
        }
        Ok(())
    }
}

impl<T: Lane> Layers<T> {
    /// Adds a die for each chain, in columns of `len` lanes.
    fn add(&mut self, len: usize, dice: &[T]) {
        self.filled.resize(len, 0);
        let filled = &mut self.filled[..];
        for (&lane, &die) in self.lanes.iter().zip(dice) {
            let filled = &mut filled[usize::from(lane)];
            let place = usize::from(*filled) * len + usize::from(lane);
            if place >= self.dice.len() {
                add_layer(&mut self.dice, len);
            }
            self.dice[place] = die;
            *filled += 1;
        }
    }

    /// Hands the layers to `sink`, and empties them.
    pub(super) fn pass_on<'a>(
        &mut self,
        columns: &mut Columns<'a, T>,
        sink: &mut Sink<'_, 'a, T>,
    ) -> Result<()> {
        for layer in self.dice.chunks_exact_mut(self.filled.len().max(1)) {
            sink(columns, layer)?;
        }
        self.dice.clear();
        self.filled.clear();
        Ok(())
    }
}

#[cold]
fn add_layer<T: Lane>(dice: &mut Vec<T>, len: usize) {
    dice.resize(dice.len() + len, T::ABSENT);
}
