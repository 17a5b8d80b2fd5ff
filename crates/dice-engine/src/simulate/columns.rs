//! Rolls a block of trials at once. Each die is a column with a lane for every trial.

use oddsmith_core::{Budget, Lanes, RandomSource, Result};

use super::lane::{Lane, Loops, Scratch};
use super::shape::{Analysis, List, Shape};
use super::stages::{Sink, Stages};
use crate::number::{Function, Number, Operator};
use crate::program::{Dice, End, Faces, Group, Kind, Members, Node, Pass, Scoring, Sides};

/// `BLOCK` is the longest column. Scratch columns live on the stack.
pub(super) struct Columns<'a, const BLOCK: usize> {
    pub(super) loops: Loops,
    pub(super) explode_depth: u32,
    pub(super) budget: &'a mut Budget,
    lanes: &'a mut Lanes,
    draws: Scratch<u16, BLOCK>,
    /// Units that the run paid before it began, and that are not yet used.
    prepaid: u64,
}

impl<'a, const BLOCK: usize> Columns<'a, BLOCK> {
    #[inline]
    pub(super) fn new(
        lanes: &'a mut Lanes,
        explode_depth: u32,
        prepaid: u64,
        budget: &'a mut Budget,
    ) -> Self {
        Self { loops: Loops::new(), explode_depth, budget, lanes, draws: Scratch::new(), prepaid }
    }

    /// Pays for the loops run so far.
    #[inline]
    pub(super) fn settle<T: Lane>(&mut self) -> Result<()> {
        let units = core::mem::take(&mut self.loops.lanes_done) / T::PER_UNIT;
        let owed = units.saturating_sub(self.prepaid);
        self.prepaid -= units - owed;
        self.budget.spend(owed)
    }

    /// Draws a face for every lane, and joins it to what the lane holds.
    #[inline]
    pub(super) fn draw<T: Lane>(
        &mut self,
        faces: &Faces,
        column: &mut [T],
        join: impl Fn(T, T) -> T,
    ) -> Result<()> {
        self.settle::<T>()?;
        self.loops.lanes_done += column.len() as u64;
        if faces.count > 1 << 16 {
            self.loops.lanes_done += 40 * column.len() as u64;
            for lane in column {
                *lane = join(*lane, T::wrap(faces.nth(self.lanes.below(faces.count)?)));
            }
            return Ok(());
        }
        let draws = &mut self.draws[..column.len()];
        self.lanes.fill_below(faces.count, draws)?;
        let lowest = T::wrap(faces.lowest);
        if faces.ranges().len() == 1 {
            self.loops
                .zip(column, draws, move |lane, draw| join(lane, T::wrap(draw.into()).add(lowest)));
            return Ok(());
        }
        // Each range moves its own draws and all later ones by the gap before it.
        let (mut listed, mut index, mut next) = (Scratch::<T, BLOCK>::new(), 0, 0);
        let listed = &mut listed[..column.len()];
        for (low, high) in faces.ranges() {
            let (first, gap) = (index as u16, T::wrap(low - next));
            self.loops.zip(
                listed,
                draws,
                move |sum, draw| if draw >= first { sum.add(gap) } else { sum },
            );
            (index, next) = (index + high - low + 1, high + 1);
        }
        self.loops.zip(listed, draws, move |gaps, draw| gaps.add(T::wrap(draw.into())));
        self.loops.zip(column, listed, join);
        Ok(())
    }

    /// Fills `out` with the node's value in each trial. The node must have a `Shape`.
    pub(super) fn node<T: Lane>(&mut self, node: &Node, out: &mut [T]) -> Result<()> {
        match &node.kind {
            Kind::Number(number) => out.fill(T::wrap(number.saturated())),
            Kind::Dice(dice) => self.term(dice, out)?,
            Kind::Group(group) => self.group(group, out)?,
            Kind::Dependent(_) => unreachable!("a node with a shape is plain"),
            Kind::Apply(function, inner) => {
                self.node(inner, out)?;
                match function {
                    Function::Negate => self.loops.map(out, move |value| T::default().sub(value)),
                    Function::Abs => {
                        self.loops.map(out, move |value| value.max(T::default().sub(value)))
                    }
                    _ => {}
                }
            }
            Kind::Chain(first, links) => {
                self.node(first, out)?;
                links
                    .iter()
                    .try_for_each(|link| self.operate(out, link.operator, &link.operand))?;
            }
        }
        Ok(())
    }

    fn operate<T: Lane>(
        &mut self,
        out: &mut [T],
        operator: Operator,
        operand: &Node,
    ) -> Result<()> {
        if let (Operator::Add | Operator::Subtract, Kind::Number(Number::Whole(number))) =
            (operator, &operand.kind)
        {
            let shift = T::wrap(if operator == Operator::Add { *number } else { -number });
            self.loops.map(out, move |value| value.add(shift));
            return Ok(());
        }
        let right = &mut Scratch::<T, BLOCK>::new()[..out.len()];
        self.node(operand, right)?;
        match operator {
            Operator::Add => self.loops.zip(out, right, T::add),
            Operator::Subtract => self.loops.zip(out, right, T::sub),
            Operator::Min => self.loops.zip(out, right, T::min),
            Operator::Max => self.loops.zip(out, right, T::max),
            Operator::Compare(holds) => self.loops.zip(out, right, move |a, b| {
                T::from(holds.less & (a < b) | holds.equal & (a == b) | holds.greater & (a > b))
            }),
            _ => self.loops.zip(out, right, T::mul),
        }
        Ok(())
    }

    #[inline]
    fn term<T: Lane>(&mut self, dice: &Dice, out: &mut [T]) -> Result<()> {
        let scoring = &dice.modifiers.scoring;
        if let (Kind::Number(Number::Whole(count @ 1..)), Sides::Fixed(faces)) =
            (&dice.count.kind, &dice.sides)
            && !scoring.is_count()
        {
            match &dice.modifiers.passes[..] {
                [] => return self.fold(*count, faces, out, T::add),
                [Pass::Pick { keep: true, selector }] => match selector.end() {
                    Some(End { high: true, count: 1 }) => {
                        return self.fold(*count, faces, out, T::max);
                    }
                    Some(End { high: false, count: 1 }) => {
                        return self.fold(*count, faces, out, T::min);
                    }
                    _ => {}
                },
                _ => {}
            }
        }
        out.fill(T::default());
        self.live_dice(dice, out.len(), &mut |columns, die| columns.score(scoring, die, out))
    }

    /// A plain sum, or the one best or worst die, needs no column but its own.
    #[inline]
    fn fold<T: Lane>(
        &mut self,
        count: i64,
        faces: &Faces,
        out: &mut [T],
        join: impl Fn(T, T) -> T + Copy,
    ) -> Result<()> {
        self.draw(faces, out, |_, face| face)?;
        (1..count).try_for_each(|_| self.draw(faces, out, join))
    }

    /// Hands each column of the term's live dice to `sink`.
    fn live_dice<T: Lane>(
        &mut self,
        dice: &Dice,
        len: usize,
        sink: &mut Sink<'_, 'a, T, BLOCK>,
    ) -> Result<()> {
        let bounds = Shape::of(&dice.count, self.explode_depth);
        if let (Kind::Number(Number::Whole(count)), Sides::Fixed(faces)) =
            (&dice.count.kind, &dice.sides)
        {
            return self.roll_dice(dice, faces, (bounds, *count, None), len, sink);
        }
        let counts = &mut Scratch::<T, BLOCK>::new()[..len];
        self.node(&dice.count, counts)?;
        let most = self.loops.extremes(counts).1.into();
        let sides = match &dice.sides {
            Sides::Fixed(faces) => {
                return self.roll_dice(dice, faces, (bounds, most, Some(counts)), len, sink);
            }
            Sides::Computed(sides) => sides,
        };
        let (all_sides, own_counts) =
            (&mut Scratch::<T, BLOCK>::new()[..len], &mut Scratch::<T, BLOCK>::new()[..len]);
        self.node(sides, all_sides)?;
        let (smallest, largest) = self.loops.extremes(all_sides);
        for sides in smallest.into()..=largest.into() {
            own_counts.copy_from_slice(counts);
            self.loops.zip(own_counts, all_sides, move |count, own| {
                if own == T::wrap(sides) { count } else { T::default() }
            });
            self.roll_dice(
                dice,
                &Faces::numbered(sides as u32),
                (bounds, most, Some(own_counts)),
                len,
                sink,
            )?;
        }
        Ok(())
    }

    /// The dice are counted by the shape of their number, the most in any trial and, if trials
    /// differ, the number in each.
    fn roll_dice<T: Lane>(
        &mut self,
        dice: &Dice,
        faces: &Faces,
        (bounds, most, counts): (Option<Shape>, i64, Option<&[T]>),
        len: usize,
        sink: &mut Sink<'_, 'a, T, BLOCK>,
    ) -> Result<()> {
        let list = bounds.and_then(|count| List::first(count, faces));
        let mut stages = Stages::new(&dice.modifiers.passes, list, faces, self.explode_depth);
        let die = &mut Scratch::<T, BLOCK>::new()[..len];
        for rolled in (0..most).map(T::wrap) {
            self.draw(faces, die, |_, face| face)?;
            if let Some(counts) = counts {
                self.loops.zip(
                    die,
                    counts,
                    move |face, count| if rolled < count { face } else { T::ABSENT },
                );
            }
            stages.push(self, die, sink)?;
        }
        stages.finish(self, len, sink)
    }

    fn group<T: Lane>(&mut self, group: &Group, out: &mut [T]) -> Result<()> {
        let (len, no_faces) = (out.len(), Faces::numbered(0));
        let list = Analysis::new(self.explode_depth).members(group);
        let mut stages = Stages::new(&group.modifiers.passes, list, &no_faces, 0);
        out.fill(T::default());
        let sink = &mut |columns: &mut Self, value: &mut [T]| {
            columns.score(&group.modifiers.scoring, value, out)
        };
        match &group.members {
            Members::Values(members) => {
                let value = &mut Scratch::<T, BLOCK>::new()[..len];
                for member in members {
                    self.node(member, value)?;
                    stages.push(self, value, sink)?;
                }
            }
            Members::Dice(terms) => {
                for dice in terms {
                    self.live_dice(dice, len, &mut |columns, die| stages.push(columns, die, sink))?;
                }
            }
        }
        stages.finish(self, len, sink)
    }

    /// Adds what each die of a column is worth to its trial's total.
    fn score<T: Lane>(&mut self, scoring: &Scoring, die: &mut [T], total: &mut [T]) -> Result<()> {
        if !scoring.is_count() {
            self.loops.zip(
                total,
                die,
                |sum, value| if value == T::ABSENT { sum } else { sum.add(value) },
            );
            return Ok(());
        }
        for (low, high) in super::stages::ranges::<T>(&scoring.failure, None) {
            self.loops.both(total, die, move |sum, value| match (low <= value) & (value <= high) {
                true => (sum.sub(T::wrap(1)), T::ABSENT),
                false => (sum, value),
            });
        }
        for (test, score) in &scoring.counts {
            let score = T::wrap((*score).into());
            for (low, high) in super::stages::ranges::<T>(test, None) {
                self.loops.zip(total, die, move |sum, value| {
                    if (low <= value) & (value <= high) { sum.add(score) } else { sum }
                });
            }
        }
        self.settle::<T>()
    }
}
