//! Modifiers as a line of stages through which columns of dice flow.
//!
//! A reroll or an explosion draws a whole column, and uses it only in the lanes that need it,
//! until none does. That wastes draws but never branches on a lane.

use alloc::vec::Vec;

use oddsmith_core::Result;
use smallvec::SmallVec;

use super::columns::Columns;
use super::lane::{Lane, Scratch};
use super::shape::{Hold, List};
use crate::program::{Explosion, Faces, Pass, Reroll, Test};

/// Takes the columns that come out of the last stage.
pub(super) type Sink<'s, 'a, T, const BLOCK: usize> =
    dyn FnMut(&mut Columns<'a, BLOCK>, &mut [T]) -> Result<()> + 's;

pub(super) struct Stages<'p, T> {
    stages: SmallVec<[Stage<'p, T>; 2]>,
    faces: &'p Faces,
}

struct Stage<'p, T> {
    pass: &'p Pass,
    hold: Option<Hold>,
    /// The columns that a keep or drop is holding back, the most extreme first.
    held: Vec<T>,
}

/// The test's ranges in lane values. No range holds `ABSENT`.
pub(super) fn ranges<T: Lane>(test: &Test, faces: Option<&Faces>) -> impl Iterator<Item = (T, T)> {
    let ranges =
        test.whole_ranges(faces).map(|(low, high)| (low, high, T::nearest(low), T::nearest(high)));
    ranges
        .filter(|&(low, high, from, to)| from.into() >= low && to.into() <= high)
        .map(|(.., from, to)| (from, to))
}

impl<'p, T: Lane> Stages<'p, T> {
    #[inline]
    pub(super) fn new(
        passes: &'p [Pass],
        mut list: Option<List>,
        faces: &'p Faces,
        explode_depth: u32,
    ) -> Self {
        let mut stages = SmallVec::new();
        for pass in passes {
            let hold = match (pass, list) {
                (Pass::Pick { keep, selector }, Some(list)) => {
                    selector.end().map(|end| list.hold(*keep, end))
                }
                _ => None,
            };
            stages.push(Stage { pass, hold, held: Vec::new() });
            if stages.len() < passes.len() {
                list = list.and_then(|list| list.after(pass, faces, explode_depth));
            }
        }
        Self { stages, faces }
    }

    #[inline]
    pub(super) fn push<'a, const BLOCK: usize>(
        &mut self,
        columns: &mut Columns<'a, BLOCK>,
        die: &mut [T],
        sink: &mut Sink<'_, 'a, T, BLOCK>,
    ) -> Result<()> {
        columns.flow(&mut self.stages, self.faces, die, sink)
    }

    /// Lets through what the keeps were holding back.
    pub(super) fn finish<'a, const BLOCK: usize>(
        &mut self,
        columns: &mut Columns<'a, BLOCK>,
        len: usize,
        sink: &mut Sink<'_, 'a, T, BLOCK>,
    ) -> Result<()> {
        let mut rest = &mut self.stages[..];
        while let Some((stage, later)) = rest.split_first_mut() {
            if stage.hold.is_some_and(|hold| hold.keep) {
                stage
                    .held
                    .chunks_exact_mut(len)
                    .try_for_each(|die| columns.flow(later, self.faces, die, sink))?;
            }
            rest = later;
        }
        Ok(())
    }
}

impl<'a, const BLOCK: usize> Columns<'a, BLOCK> {
    fn flow<T: Lane>(
        &mut self,
        stages: &mut [Stage<'_, T>],
        faces: &Faces,
        die: &mut [T],
        sink: &mut Sink<'_, 'a, T, BLOCK>,
    ) -> Result<()> {
        let Some((stage, later)) = stages.split_first_mut() else { return sink(self, die) };
        match (stage.pass, stage.hold) {
            (_, Some(hold)) => {
                if !self.rank(hold, &mut stage.held, die)? {
                    return Ok(());
                }
            }
            (Pass::Reroll(reroll), _) => self.reroll(reroll, faces, die)?,
            (Pass::Explode(explosion), _) => {
                return self.explode(explosion, faces, die, &mut |columns, die| {
                    columns.flow(later, faces, die, sink)
                });
            }
            (Pass::Clamp { low, high }, _) => {
                let (low, high) = (T::nearest(*low), T::nearest(*high));
                self.loops.map(die, move |value| {
                    if value == T::ABSENT { value } else { value.max(low).min(high) }
                });
            }
            (Pass::Pick { keep, selector }, _) => self.filter(&selector.test, *keep, die),
            (Pass::RerollPicked(_) | Pass::AddOne(_) | Pass::InTurn(_), _) => {}
        }
        self.flow(later, faces, die, sink)
    }

    /// Sorts the column in among those held. True if it leaves a column that is to go on.
    fn rank<T: Lane>(&mut self, hold: Hold, held: &mut Vec<T>, die: &mut [T]) -> Result<bool> {
        let one = T::wrap(1);
        for extreme in held.chunks_exact_mut(die.len()) {
            match hold.end.high {
                true => self.loops.both(extreme, die, move |a, b| (a.max(b), a.min(b))),
                // Taking 1 off wraps `ABSENT` round to the top, so it never passes for the lowest.
                false => self.loops.both(extreme, die, move |a, b| {
                    if a.sub(one) <= b.sub(one) { (a, b) } else { (b, a) }
                }),
            }
        }
        self.settle::<T>()?;
        let full = held.len() == hold.end.count as usize * die.len();
        if !full {
            held.extend_from_slice(die);
        }
        Ok(full && !hold.keep)
    }

    /// Sets each lane of `marks` to whether its die passes, and tells whether any does.
    fn mark<T: Lane>(
        &mut self,
        test: &Test,
        faces: Option<&Faces>,
        die: &[T],
        marks: &mut [T],
    ) -> bool {
        let mut any_range = false;
        for (low, high) in ranges::<T>(test, faces) {
            let kept = T::from(any_range);
            self.loops.zip(marks, die, move |mark, value| {
                mark.min(kept).max(T::from((low <= value) & (value <= high)))
            });
            any_range = true;
        }
        any_range && self.loops.extremes(marks).1 != T::default()
    }

    #[inline(never)]
    fn filter<T: Lane>(&mut self, test: &Test, keep: bool, die: &mut [T]) {
        let marks = &mut Scratch::<T, BLOCK>::new()[..die.len()];
        self.mark(test, None, die, marks);
        self.loops.zip(
            die,
            marks,
            move |value, mark| if mark == T::from(keep) { value } else { T::ABSENT },
        );
    }

    /// Turns each mark into a fresh face, and the other lanes into `ABSENT`.
    fn draw_marked<T: Lane>(&mut self, faces: &Faces, marks: &mut [T]) -> Result<()> {
        self.draw(faces, marks, |mark, face| if mark == T::default() { T::ABSENT } else { face })
    }

    #[inline(never)]
    fn reroll<T: Lane>(&mut self, reroll: &Reroll, faces: &Faces, die: &mut [T]) -> Result<()> {
        let redrawn = &mut Scratch::<T, BLOCK>::new()[..die.len()];
        while self.mark(&reroll.test, Some(faces), die, redrawn) {
            self.draw_marked(faces, redrawn)?;
            self.loops.zip(
                die,
                redrawn,
                |value, fresh| if fresh == T::ABSENT { value } else { fresh },
            );
            if reroll.once {
                break;
            }
        }
        Ok(())
    }

    #[inline(never)]
    fn explode<T: Lane>(
        &mut self,
        explosion: &Explosion,
        faces: &Faces,
        die: &mut [T],
        sink: &mut Sink<'_, 'a, T, BLOCK>,
    ) -> Result<()> {
        let (mut next, mut extra) = (
            &mut Scratch::<T, BLOCK>::new()[..die.len()],
            &mut Scratch::<T, BLOCK>::new()[..die.len()],
        );
        let mut any = self.mark(&explosion.test, Some(faces), die, next);
        for _ in 0..explosion.depth(self.explode_depth) {
            if !any {
                break;
            }
            core::mem::swap(&mut next, &mut extra);
            self.draw_marked(faces, extra)?;
            explosion.rerolls.iter().try_for_each(|reroll| self.reroll(reroll, faces, extra))?;
            any = self.mark(&explosion.test, Some(faces), extra, next);
            if explosion.penetrating {
                self.loops.map(
                    extra,
                    move |face| if face == T::ABSENT { face } else { face.sub(T::wrap(1)) },
                );
            }
            if explosion.compound {
                self.loops.zip(
                    die,
                    extra,
                    |sum, worth| if worth == T::ABSENT { sum } else { sum.add(worth) },
                );
            } else {
                sink(self, extra)?;
            }
        }
        sink(self, die)
    }
}
