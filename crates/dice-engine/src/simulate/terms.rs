//! Dice terms and groups, in columns. The everyday ones go straight into the column of their total,
//! and the others through [`Stages`].

use oddsmith_core::Result;

use super::columns::{Columns, Sink};
use super::explode::Exploding;
use super::lane::Lane;
use super::shape::{List, draws_again};
use super::stages::{Stages, ranges};
use crate::number::Number;
use crate::program::{Dice, Faces, Group, Kind, Members, Node, Pass, Scoring, Sides};

impl<'a, T: Lane> Columns<'a, T> {
    pub(super) fn term(&mut self, dice: &Dice, out: &mut [T]) -> Result<()> {
        let scoring = &dice.modifiers.scoring;
        if let (Kind::Number(Number::Whole(count @ 1..)), Sides::Fixed(faces)) =
            (&dice.count.kind, &dice.sides)
            && !scoring.is_count()
        {
            match &dice.modifiers.passes[..] {
                [] if faces.ranges().len() == 1 => return self.plain_sum(*count, faces, out),
                [Pass::Explode(explosion)] => {
                    return self.exploding_sum(*count, &Exploding::new(explosion, faces), out);
                }
                passes => {
                    if let Some(high) = keeps_one(passes) {
                        return self.best_of(*count, faces, high, out);
                    }
                }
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

    fn exploding_sum(&mut self, count: i64, die: &Exploding<'_, T>, out: &mut [T]) -> Result<()> {
        self.draw(die.faces, out)?;
        die.compound(self, out)?;
        let next = &mut *self.spares.take(out.len());
        for _ in 1..count {
            self.draw(die.faces, next)?;
            die.compound(self, next)?;
            self.loops.zip(out, next, T::add);
        }
        Ok(())
    }

    /// The highest or the lowest of so many dice, as with advantage.
    fn best_of(&mut self, count: i64, faces: &Faces, highest: bool, out: &mut [T]) -> Result<()> {
        self.draw(faces, out)?;
        let die = &mut *self.spares.take(out.len());
        for _ in 1..count {
            self.draw(faces, die)?;
            self.keep_better(highest, out, die);
        }
        Ok(())
    }

    fn keep_better(&mut self, highest: bool, best: &mut [T], other: &[T]) {
        if highest {
            self.loops.zip(best, other, T::max);
        } else {
            self.loops.zip(best, other, T::min);
        }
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

    pub(super) fn group(&mut self, group: &Group, out: &mut [T]) -> Result<i64> {
        let (len, no_faces) = (out.len(), Faces::numbered(0));
        let list = self.analysis.members(group);
        let scale = list.map_or(1, |list| list.each.scale);
        if let Members::Values(members) = &group.members
            && let Some(high) = keeps_one(&group.modifiers.passes)
            && !group.modifiers.scoring.is_count()
        {
            return self.best_member(members, high, scale, out).map(|()| scale);
        }
        let mut stages = Stages::new(&group.modifiers.passes, list, &no_faces, 0, false);
        out.fill(T::ZERO);
        let sink = &mut |columns: &mut Self, value: &mut [T]| {
            columns.score(&group.modifiers.scoring, value, out)
        };
        match &group.members {
            Members::Values(members) => {
                let value = &mut *self.spares.take(len);
                for member in members {
                    self.member(member, scale, value)?;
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

    fn member(&mut self, member: &Node, scale: i64, out: &mut [T]) -> Result<()> {
        let its_scale = self.node(member, None, out)?;
        self.multiply(out, scale / its_scale);
        Ok(())
    }

    /// The highest or the lowest member, as with a wild die.
    fn best_member(
        &mut self,
        members: &[Node],
        highest: bool,
        scale: i64,
        out: &mut [T],
    ) -> Result<()> {
        self.member(&members[0], scale, out)?;
        let value = &mut *self.spares.take(out.len());
        for member in &members[1..] {
            self.member(member, scale, value)?;
            self.keep_better(highest, out, value);
        }
        Ok(())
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

/// Whether it is the highest, if all that the passes do is to keep one from an end.
fn keeps_one(passes: &[Pass]) -> Option<bool> {
    let [Pass::Pick { keep: true, selector }] = passes else { return None };
    selector.end().filter(|end| end.count == 1).map(|end| end.high)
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
