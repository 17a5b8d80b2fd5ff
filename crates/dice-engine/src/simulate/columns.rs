//! Rolls a block of trials at once. Each die is a column with a lane for every trial.

use alloc::vec::Vec;

use oddsmith_core::internal::Placing;
use oddsmith_core::{Budget, Lanes, Result};

use super::arithmetic::{Operation, parts, with_rounding};
use super::lane::{Lane, MOST_NARROW_SIDES};
use super::loops::{Column, Loops, Spares};
use super::shape::{Analysis, List, draws_again};
use super::stages::{Stages, ranges};
use crate::cost;
use crate::number::{Function, Number};
use crate::program::{Dice, End, Faces, Group, Kind, Members, Node, Pass, Scoring, Sides};

/// Takes the columns of a term's live dice.
pub(super) type Sink<'s, 'a, T> = dyn FnMut(&mut Columns<'a, T>, &mut [T]) -> Result<()> + 's;

pub(super) struct Columns<'a, T> {
    pub(super) loops: Loops,
    pub(super) spares: &'a Spares<T>,
    pub(super) analysis: Analysis<'a>,
    /// The columns of each definition, for this block.
    pub(super) named: Vec<Vec<Column<'a, T>>>,
    /// Units of work done on single lanes, outside the loops.
    pub(super) single_lanes_done: u64,
    lanes: Lanes,
    /// For draws that cannot go straight into a column.
    narrow: Vec<u16>,
    wide: Vec<u32>,
    budget: &'a mut Budget,
    /// Units that the run paid before it began, and that are not yet used.
    prepaid: u64,
}

impl<'a, T: Lane> Columns<'a, T> {
    #[inline]
    pub(super) fn new(
        lanes: Lanes,
        spares: &'a Spares<T>,
        analysis: Analysis<'a>,
        prepaid: u64,
        budget: &'a mut Budget,
    ) -> Self {
        let (loops, narrow, wide) = (Loops::new(), Vec::new(), Vec::new());
        Self {
            loops,
            spares,
            analysis,
            named: Vec::new(),
            single_lanes_done: 0,
            lanes,
            narrow,
            wide,
            budget,
            prepaid,
        }
    }

    /// Pays for the work done so far.
    #[inline]
    pub(super) fn settle(&mut self) -> Result<()> {
        let units = cost::loops(core::mem::take(&mut self.loops.lanes_done), T::BYTES)
            + core::mem::take(&mut self.single_lanes_done);
        let owed = units.saturating_sub(self.prepaid);
        self.prepaid -= units - owed;
        self.budget.spend(owed)
    }

    /// Draws a face for every lane.
    pub(super) fn draw(&mut self, faces: &Faces, column: &mut [T]) -> Result<()> {
        if faces.ranges().len() == 1 {
            return self.draw_run(faces.count, faces.lowest, false, column);
        }
        // Each range moves its own draws and all later ones by the gap before it.
        self.draw_run(faces.count, 0, false, column)?;
        let (draws, mut before, mut next) = (self.spares.copy(column), 0, 0);
        for (low, high) in faces.ranges() {
            let (first, gap) = (T::wrap(before), T::wrap(low - next));
            self.loops.zip(column, &draws, move |face, draw| {
                face.add(if draw >= first { gap } else { T::ZERO })
            });
            (before, next) = (before + high - low + 1, high + 1);
        }
        Ok(())
    }

    /// Draws one of so many faces in a row for every lane, in place of what it holds or on top of it.
    fn draw_run(&mut self, sides: u32, lowest: i64, adding: bool, column: &mut [T]) -> Result<()> {
        self.settle()?;
        self.loops.lanes_done += cost::DRAW_LOOPS * (column.len() / T::BYTES) as u64;
        if T::draw(&mut self.lanes, sides, lowest, adding, column) {
            return Ok(());
        }
        let (lowest, kept) = (T::wrap(lowest), T::from(adding));
        if sides <= MOST_NARROW_SIDES {
            self.narrow.resize(column.len(), 0);
            self.lanes.draw_u16s(
                sides as u16,
                Placing { lowest: 0, adding: false },
                &mut self.narrow,
            );
            self.loops.zip(column, &self.narrow, move |old, draw| {
                old.mul(kept).add(lowest).add(T::wrap(draw.into()))
            });
        } else {
            self.wide.resize(column.len(), 0);
            self.lanes.draw_u32s(sides, &mut self.wide);
            self.single_lanes_done += cost::wide_draw(sides) * column.len() as u64;
            self.loops.zip(column, &self.wide, move |old, draw| {
                old.mul(kept).add(lowest).add(T::wrap(draw.into()))
            });
        }
        Ok(())
    }

    /// Draws a die for every lane with the sides that `sides` has there.
    fn draw_each(&mut self, sides: &[T], column: &mut [T]) -> Result<()> {
        self.settle()?;
        self.wide.resize(column.len(), 0);
        self.loops.zip(&mut self.wide, sides, |_, sides| sides.into() as u32);
        let most = self.loops.extremes(sides).1.into();
        self.single_lanes_done += cost::draw_of_its_own(most as u32) * column.len() as u64;
        self.lanes.draw_below_each(&mut self.wide);
        self.loops.zip(column, &self.wide, |_, draw| T::wrap(draw.into()).add(T::ONE));
        Ok(())
    }

    /// Fills `out` with the node's value in each trial, and returns its scale. The node must have a
    /// `Shape`. `rounding` is what the caller will do to it next, if anything.
    pub(super) fn node(
        &mut self,
        node: &Node,
        rounding: Option<Function>,
        out: &mut [T],
    ) -> Result<i64> {
        match &node.kind {
            Kind::Number(number) => {
                let (numerator, scale) = parts(number).unwrap_or((0, 1));
                out.fill(T::wrap(numerator));
                Ok(scale)
            }
            Kind::Dice(dice) => self.term(dice, out).map(|()| 1),
            Kind::Group(group) => self.group(group, out),
            Kind::Apply(function, inner) => self.applied(*function, inner, out),
            Kind::Chain(first, links) => {
                let mut scale = self.node(first, None, out)?;
                for (link, rounding) in with_rounding(links, rounding) {
                    let Some(operation) = Operation::of(link, rounding) else {
                        unreachable!("the chain has a shape")
                    };
                    scale = self.operate(out, scale, operation, &link.operand)?;
                }
                Ok(scale)
            }
            Kind::Dependent(dependent) => self.dependent(dependent, out),
        }
    }

    /// [`node`](Self::node) under a function.
    pub(super) fn applied(
        &mut self,
        function: Function,
        node: &Node,
        out: &mut [T],
    ) -> Result<i64> {
        let scale = self.node(node, function.is_rounding().then_some(function), out)?;
        Ok(self.apply(function, out, scale))
    }

    fn term(&mut self, dice: &Dice, out: &mut [T]) -> Result<()> {
        let scoring = &dice.modifiers.scoring;
        if let (Kind::Number(Number::Whole(count @ 1..)), Sides::Fixed(faces)) =
            (&dice.count.kind, &dice.sides)
            && !scoring.is_count()
        {
            match &dice.modifiers.passes[..] {
                [] if faces.ranges().len() == 1 => return self.plain_sum(*count, faces, out),
                [Pass::Pick { keep: true, selector }] => {
                    if let Some(End { high, count: 1 }) = selector.end() {
                        return self.best_of(*count, faces, high, out);
                    }
                }
                _ => {}
            }
        }
        out.fill(T::ZERO);
        self.live_dice(dice, out.len(), !scoring.is_count(), &mut |columns, die| {
            columns.score(scoring, die, out)
        })
    }

    /// It needs no column but its own.
    fn plain_sum(&mut self, count: i64, faces: &Faces, out: &mut [T]) -> Result<()> {
        (0..count).try_for_each(|rolled| self.draw_run(faces.count, faces.lowest, rolled > 0, out))
    }

    /// The highest or the lowest of so many dice, as with advantage.
    fn best_of(&mut self, count: i64, faces: &Faces, highest: bool, out: &mut [T]) -> Result<()> {
        self.draw(faces, out)?;
        let die = &mut *self.spares.take(out.len());
        for _ in 1..count {
            self.draw(faces, die)?;
            if highest {
                self.loops.zip(out, die, T::max);
            } else {
                self.loops.zip(out, die, T::min);
            }
        }
        Ok(())
    }

    /// Hands each column of the term's live dice to `sink`. If that only adds them up, it may get
    /// some of them added up already.
    pub(super) fn live_dice(
        &mut self,
        dice: &Dice,
        len: usize,
        only_summed: bool,
        sink: &mut Sink<'_, 'a, T>,
    ) -> Result<()> {
        let mut counts = None;
        let most = if let Kind::Number(count) = &dice.count.kind {
            count.saturated()
        } else {
            let counts = counts.insert(self.spares.take(len));
            self.node(&dice.count, None, counts)?;
            self.loops.extremes(counts).1.into()
        };
        let handful = Handful { dice, len, most, counts: counts.as_deref(), only_summed };
        let sides = match &dice.sides {
            Sides::Fixed(faces) => return self.roll_dice(handful, faces, None, sink),
            Sides::Computed(sides) => sides,
        };
        let mut all_sides = self.spares.take(len);
        self.node(sides, None, &mut all_sides)?;
        let (smallest, largest) = self.loops.extremes(&all_sides);
        if !dice.modifiers.passes.iter().any(draws_again) {
            return self.roll_dice(
                handful,
                &Faces::numbered(largest.into() as u32),
                Some(&all_sides),
                sink,
            );
        }
        // Otherwise each size of die has its turn, in the lanes that roll it.
        for sides in smallest.into()..=largest.into() {
            let mut counts = handful.counts.map_or_else(
                || self.spares.filled(len, T::wrap(most)),
                |counts| self.spares.copy(counts),
            );
            let size = T::wrap(sides);
            self.loops.zip(
                &mut counts,
                &all_sides,
                move |count, own| if own == size { count } else { T::ZERO },
            );
            self.roll_dice(
                Handful { counts: Some(&counts), ..handful },
                &Faces::numbered(sides as u32),
                None,
                sink,
            )?;
        }
        Ok(())
    }

    /// With `sides`, each lane has its own, and `faces` are those of the largest.
    fn roll_dice(
        &mut self,
        handful: Handful<'_, T>,
        faces: &Faces,
        sides: Option<&[T]>,
        sink: &mut Sink<'_, 'a, T>,
    ) -> Result<()> {
        let Handful { dice, len, most, counts, only_summed } = handful;
        let list =
            self.analysis.node(&dice.count, None).and_then(|count| List::first(count, faces));
        let mut stages = Stages::new(
            &dice.modifiers.passes,
            list,
            faces,
            self.analysis.explode_depth,
            only_summed,
        );
        let die = &mut *self.spares.take(len);
        for rolled in (0..most).map(T::wrap) {
            let counted =
                |columns: &mut Self, die: &mut [T]| {
                    if let Some(counts) = counts {
                        columns.loops.zip(die, counts, move |face, count| {
                            if rolled < count { face } else { T::ABSENT }
                        });
                    }
                };
            if let Some(sides) = sides {
                self.draw_each(sides, die)?;
                counted(self, die);
                stages.push(self, die, sink)?;
            } else {
                stages.roll(self, die, counted, sink)?;
            }
        }
        stages.finish(self, sink)
    }

    fn group(&mut self, group: &Group, out: &mut [T]) -> Result<i64> {
        let (len, no_faces) = (out.len(), Faces::numbered(0));
        let list = self.analysis.members(group);
        let scale = list.map_or(1, |list| list.each.scale);
        let mut stages = Stages::new(&group.modifiers.passes, list, &no_faces, 0, false);
        out.fill(T::ZERO);
        let sink = &mut |columns: &mut Self, value: &mut [T]| {
            columns.score(&group.modifiers.scoring, value, out)
        };
        match &group.members {
            Members::Values(members) => {
                let value = &mut *self.spares.take(len);
                for member in members {
                    let its_scale = self.node(member, None, value)?;
                    self.multiply(value, scale / its_scale);
                    stages.push(self, value, sink)?;
                }
            }
            Members::Dice(terms) => {
                for dice in terms {
                    self.live_dice(dice, len, false, &mut |columns, die| {
                        stages.push(columns, die, sink)
                    })?;
                }
            }
        }
        stages.finish(self, sink)?;
        Ok(scale)
    }

    /// Adds what each die of a column is worth to its trial's total.
    pub(super) fn score(
        &mut self,
        scoring: &Scoring,
        die: &mut [T],
        total: &mut [T],
    ) -> Result<()> {
        if !scoring.is_count() {
            self.loops.zip(total, die, |sum, value| {
                sum.add(if value == T::ABSENT { T::ZERO } else { value })
            });
            return Ok(());
        }
        for (low, high) in ranges::<T>(&scoring.failure, None) {
            self.loops.both(total, die, move |sum, value| {
                if (low <= value) & (value <= high) {
                    (sum.sub(T::ONE), T::ABSENT)
                } else {
                    (sum, value)
                }
            });
        }
        for (test, score) in &scoring.counts {
            let score = T::wrap((*score).into());
            for (low, high) in ranges::<T>(test, None) {
                self.loops.zip(total, die, move |sum, value| {
                    sum.add(if (low <= value) & (value <= high) { score } else { T::ZERO })
                });
            }
        }
        self.settle()
    }
}

/// How many dice of a term to roll in a block.
#[derive(Clone, Copy)]
struct Handful<'d, T> {
    dice: &'d Dice,
    len: usize,
    /// The most that any trial has and, if trials differ, the number in each.
    most: i64,
    counts: Option<&'d [T]>,
    only_summed: bool,
}
