//! Modifiers as a line of stages through which columns of dice flow.
//!
//! In `4d6ro1kh3`, each of the four columns meets the reroll, which draws a whole new column and
//! takes it in the lanes that show 1. The keep then holds back each lane's lowest die so far, and
//! lets the other go on to be added up. No step branches on a lane.

use alloc::{borrow::Cow, vec::Vec};

use oddsmith_core::Result;
use oddsmith_core::internal::Sort;
use smallvec::SmallVec;

use super::columns::{Columns, Sink};
use super::explode::{Exploding, Owed};
use super::lane::Lane;
use super::loops::Column;
use super::shape::{Hold, List};
use crate::program::{Faces, Pass, Reroll, Selector, Test};

pub(super) struct Stages<'a, 'p, T> {
    stages: SmallVec<[Stage<'a, 'p, T>; 2]>,
    faces: &'p Faces,
}

/// A pass, with what it remembers from one column to the next.
enum Stage<'a, 'p, T> {
    Reroll(&'p Reroll, Cow<'p, Faces>),
    /// An explosion whose chains are added up.
    Compound(Exploding<'p, T>),
    Explode(Exploding<'p, T>, Option<Owed<'a, T>>),
    Clamp(T, T),
    Filter {
        keep: bool,
        test: &'p Test,
    },
    /// With the columns that it holds back, the most extreme first.
    Rank {
        hold: Hold,
        held: Vec<Column<'a, T>>,
        redraw: bool,
    },
    /// With a mark in each lane that has had a die picked.
    AddOne(&'p Selector, Option<Column<'a, T>>),
}

/// The test's ranges in lane values. No range holds `ABSENT`.
pub(super) fn ranges<T: Lane>(test: &Test, faces: Option<&Faces>) -> impl Iterator<Item = (T, T)> {
    test.whole_ranges(faces).filter_map(|(low, high)| {
        let (from, to) = (T::nearest(low), T::nearest(high));
        (from.into() >= low && to.into() <= high).then_some((from, to))
    })
}

/// What a rerolled die ends up as. Rerolling until the test fails is one draw from the faces that fail it.
pub(super) fn redrawn_faces<'p>(reroll: &Reroll, faces: &'p Faces) -> Cow<'p, Faces> {
    if reroll.once {
        return Cow::Borrowed(faces);
    }
    let mut passing: SmallVec<[_; 4]> = reroll.test.whole_ranges(Some(faces)).collect();
    passing.order();
    let mut failing = SmallVec::<[_; 4]>::new();
    for (mut low, high) in faces.ranges() {
        for &(from, to) in passing.iter().take_while(|range| range.0 <= high) {
            if low < from {
                failing.push((low, from - 1));
            }
            low = low.max(to.min(high) + 1);
        }
        if low <= high {
            failing.push((low, high));
        }
    }
    Cow::Owned(Faces::listed(failing))
}

impl<'a, 'p, T: Lane> Stages<'a, 'p, T> {
    /// `list` is what comes in. `only_summed` says that what comes out is just added up.
    pub(super) fn new(
        passes: &'p [Pass],
        mut list: Option<List>,
        faces: &'p Faces,
        explode_depth: u32,
        only_summed: bool,
    ) -> Self {
        let mut stages = SmallVec::new();
        for pass in passes {
            let is_last = stages.len() + 1 == passes.len();
            let rank = |hold, redraw| Stage::Rank { hold, held: Vec::new(), redraw };
            stages.push(match pass {
                Pass::Reroll(reroll) => Stage::Reroll(reroll, redrawn_faces(reroll, faces)),
                Pass::Explode(explosion) if explosion.compound || is_last && only_summed => {
                    Stage::Compound(Exploding::new(explosion, faces))
                }
                Pass::Explode(explosion) => Stage::Explode(Exploding::new(explosion, faces), None),
                Pass::Clamp { low, high } => Stage::Clamp(T::nearest(*low), T::nearest(*high)),
                Pass::Pick { keep, selector } => match list.zip(selector.end()) {
                    Some((list, end)) => rank(list.hold(*keep, end), false),
                    None => Stage::Filter { keep: *keep, test: &selector.test },
                },
                Pass::RerollPicked(selector) => match selector.end() {
                    Some(end) => rank(Hold { end, keep: false }, true),
                    None => unreachable!("a reroll by rank has a shape only if it is of one end"),
                },
                Pass::AddOne(selector) => Stage::AddOne(selector, None),
                Pass::InTurn(_) => unreachable!("dice that look at each other have no shape"),
            });
            if !is_last {
                list = list.and_then(|list| list.after(pass, faces, explode_depth));
            }
        }
        Self { stages, faces }
    }

    /// Draws a die for each lane, and sends it down the line. `counted` can first take some away.
    pub(super) fn roll(
        &mut self,
        columns: &mut Columns<'a, T>,
        die: &mut [T],
        counted: impl FnOnce(&mut Columns<'a, T>, &mut [T]),
        sink: &mut Sink<'_, 'a, T>,
    ) -> Result<()> {
        // A fresh die that is rerolled for good is a die without those faces.
        let (faces, stages) = match &mut self.stages[..] {
            [Stage::Reroll(Reroll { once: false, .. }, standing), later @ ..] => {
                (&**standing, later)
            }
            stages => (self.faces, stages),
        };
        columns.draw(faces, die)?;
        counted(columns, die);
        columns.flow(stages, self.faces, die, sink)
    }

    pub(super) fn push(
        &mut self,
        columns: &mut Columns<'a, T>,
        die: &mut [T],
        sink: &mut Sink<'_, 'a, T>,
    ) -> Result<()> {
        columns.flow(&mut self.stages, self.faces, die, sink)
    }

    /// Lets through what each stage was holding back.
    pub(super) fn finish(
        &mut self,
        columns: &mut Columns<'a, T>,
        sink: &mut Sink<'_, 'a, T>,
    ) -> Result<()> {
        let (mut rest, faces) = (&mut self.stages[..], self.faces);
        while let Some((stage, later)) = rest.split_first_mut() {
            let onward = &mut |columns: &mut Columns<'a, T>, die: &mut [T]| {
                columns.flow(later, faces, die, sink)
            };
            match stage {
                Stage::Explode(exploding, owed) => {
                    exploding.finish(columns, owed.take(), onward)?
                }
                Stage::Rank { hold, held, redraw } if hold.keep || *redraw => {
                    for die in held {
                        if *redraw {
                            columns.redraw_present(faces, die)?;
                        }
                        onward(columns, die)?;
                    }
                }
                Stage::AddOne(_, Some(marks)) if columns.analysis.explode_depth > 0 => {
                    columns.loops.map(marks, |mark| if mark == T::ZERO { T::ABSENT } else { mark });
                    columns.redraw_present(faces, marks)?;
                    onward(columns, marks)?;
                }
                _ => {}
            }
            rest = later;
        }
        Ok(())
    }
}

impl<'a, T: Lane> Columns<'a, T> {
    fn flow(
        &mut self,
        stages: &mut [Stage<'a, '_, T>],
        faces: &Faces,
        die: &mut [T],
        sink: &mut Sink<'_, 'a, T>,
    ) -> Result<()> {
        let Some((stage, later)) = stages.split_first_mut() else { return sink(self, die) };
        match stage {
            Stage::Reroll(reroll, redrawn) => self.reroll(reroll, faces, redrawn, die)?,
            Stage::Compound(exploding) => exploding.compound(self, die)?,
            Stage::Explode(exploding, owed) => {
                let onward =
                    &mut |columns: &mut Self, die: &mut [T]| columns.flow(later, faces, die, sink);
                exploding.start(self, die, owed, onward)?;
            }
            &mut Stage::Clamp(low, high) => {
                self.loops.map(die, move |value| {
                    if value == T::ABSENT { value } else { value.max(low).min(high) }
                });
            }
            Stage::Filter { keep, test } => {
                let (marks, stays) = (self.marks(ranges(test, None), die), T::from(*keep));
                self.loops.zip(
                    die,
                    &marks,
                    move |value, mark| if mark == stays { value } else { T::ABSENT },
                );
            }
            Stage::Rank { hold, held, .. } => {
                if !self.rank(*hold, held, die)? {
                    return Ok(());
                }
            }
            Stage::AddOne(selector, picked) => {
                let picked = picked.get_or_insert_with(|| self.spares.filled(die.len(), T::ZERO));
                if selector.by_value() {
                    let marks = self.marks(ranges(&selector.test, None), die);
                    self.loops.zip(picked, &marks, T::max);
                } else {
                    self.loops
                        .zip(picked, die, |mark, value| mark.max((value != T::ABSENT).into()));
                }
            }
        }
        self.flow(later, faces, die, sink)
    }

    /// Sorts the column in among those held. True if it leaves a column that is to go on.
    pub(super) fn rank(
        &mut self,
        hold: Hold,
        held: &mut Vec<Column<'a, T>>,
        die: &mut [T],
    ) -> Result<bool> {
        for extreme in held.iter_mut() {
            if hold.end.high {
                self.loops.both(extreme, die, |a, b| (a.max(b), a.min(b)));
            } else {
                // Taking 1 off wraps `ABSENT` round to the top, so it never passes for the lowest.
                self.loops.both(extreme, die, |a, b| {
                    let (a, b) = (a.sub(T::ONE), b.sub(T::ONE));
                    (a.min(b).add(T::ONE), a.max(b).add(T::ONE))
                });
            }
        }
        self.settle()?;
        let full = held.len() == hold.end.count as usize;
        if !full {
            held.push(self.spares.copy(die));
        }
        Ok(full && !hold.keep)
    }

    /// A 1 in each lane whose die lies in a range, and a 0 in the others.
    pub(super) fn marks(
        &mut self,
        mut ranges: impl Iterator<Item = (T, T)>,
        die: &[T],
    ) -> Column<'a, T> {
        let mut marks = self.spares.take(die.len());
        let first = ranges.next().unwrap_or((T::ONE, T::ZERO));
        self.mark(&mut marks, die, first, T::ZERO);
        ranges.for_each(|range| self.mark(&mut marks, die, range, T::ONE));
        marks
    }

    /// Marks the lanes in one range. The others keep their mark if `kept` is 1, and lose it if 0.
    fn mark(&mut self, marks: &mut [T], die: &[T], (low, high): (T, T), kept: T) {
        self.loops.zip(marks, die, move |mark, value| {
            mark.min(kept).max(((low <= value) & (value <= high)).into())
        });
    }

    /// Draws a new face for each lane that has a die.
    fn redraw_present(&mut self, faces: &Faces, die: &mut [T]) -> Result<()> {
        let mut fresh = self.spares.take(die.len());
        self.draw(faces, &mut fresh)?;
        self.loops.zip(die, &fresh, |old, new| if old == T::ABSENT { old } else { new });
        Ok(())
    }

    pub(super) fn reroll(
        &mut self,
        reroll: &Reroll,
        faces: &Faces,
        redrawn: &Faces,
        die: &mut [T],
    ) -> Result<()> {
        let mut fresh = self.spares.take(die.len());
        self.draw(redrawn, &mut fresh)?;
        let mut tested = ranges::<T>(&reroll.test, Some(faces));
        if let (Some((low, high)), None) = (tested.next(), tested.next()) {
            self.loops.zip(
                die,
                &fresh,
                move |old, new| if (low <= old) & (old <= high) { new } else { old },
            );
        } else {
            let marks = self.marks(ranges(&reroll.test, Some(faces)), die);
            self.loops.choose(die, &fresh, &marks);
        }
        Ok(())
    }
}
