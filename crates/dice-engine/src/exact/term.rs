//! Dice terms and groups, set out as pools for the pipeline.

use alloc::{vec, vec::Vec};

use oddsmith_core::internal::Sort;
use oddsmith_core::{Budget, Pmf, Result};

use super::kept::{Kept, Multiset};
use super::pipeline::Pool;
use super::pool::{Die, Part, is_per_die};
use super::values::Values;
use super::{Solver, distinct, fair, for_each_case};
use crate::number::{Number, Operator};
use crate::program::{Dice, Explosion, Faces, Group, Members, Modifiers, Node, Pass, Sides, Test};
use crate::{cost, limits};

fn doubled(value: i64) -> i128 {
    2 * i128::from(value)
}

impl Solver {
    pub(super) fn term(&self, dice: &Dice, budget: &mut Budget) -> Result<Pmf> {
        if let Some(odds) = fair::term(dice, budget) {
            return odds;
        }
        let Modifiers { passes, scoring, .. } = &dice.modifiers;
        let total = |part: Part, die: &Die<'_>, budget: &mut Budget| {
            if part.copies.min() >= 0 || passes.iter().all(is_per_die) {
                return Pool::new(vec![part]).total(passes, scoring, die, budget);
            }
            let signed = |&copies: &i64, budget: &mut Budget| {
                let part = Part::new(Pmf::constant(copies.abs()), die.fresh.clone());
                let total = Pool::new(vec![part]).total(passes, scoring, die, budget)?;
                total.try_map_within(
                    |&total| limits::total(i128::from(total) * i128::from(copies.signum())),
                    budget,
                )
            };
            for_each_case(&part.copies, signed, budget)
        };
        let total = self.for_each_die(dice, total, budget)?;
        limits::total(total.min().into()).map(|_| total)
    }

    /// The values of a plain term's live dice. Its counts are not looked at.
    pub(super) fn live_values(&self, dice: &Dice, budget: &mut Budget) -> Result<Pmf<Multiset>> {
        let live = |part: Part, die: &Die<'_>, budget: &mut Budget| {
            Pool::new(vec![part]).multisets(&dice.modifiers.passes, die, budget)
        };
        self.for_each_die(dice, live, budget)
    }

    /// The kinds of independent dice that so many dice become under passes that are all
    /// [`is_per_die`], and how many there are of each kind.
    pub(super) fn kinds(
        &self,
        count: u32,
        faces: &Faces,
        passes: &[Pass],
        budget: &mut Budget,
    ) -> Result<(Vec<Pmf>, Pmf<Vec<u32>>)> {
        let fresh = fresh_face(faces, &Modifiers::default(), budget)?;
        let die = Die { solver: self, faces, fresh: &fresh, half_steps: &doubled };
        let mut part = Part::new(Pmf::constant(count.into()), fresh.clone());
        part.apply(passes, &die, budget)?;
        let sizes = part.sizes(budget)?;
        Ok((part.kinds, sizes))
    }

    /// Runs `solve` on the term's first dice, for each number of sides that they may have.
    fn for_each_die<K: Kept>(
        &self,
        dice: &Dice,
        mut solve: impl FnMut(Part, &Die<'_>, &mut Budget) -> Result<Pmf<K>>,
        budget: &mut Budget,
    ) -> Result<Pmf<K>> {
        let copies = self.values(&dice.count, budget)?.saturated();
        let sides = match &dice.sides {
            Sides::Fixed(faces) => Pmf::constant(faces.count.into()),
            Sides::Computed(sides) => self.values(sides, budget)?.saturated(),
        };
        let any_rolled = copies != Pmf::constant(0);
        let mut with_sides = |&sides: &i64, budget: &mut Budget| {
            let numbered = Faces::numbered(limits::sides(sides, any_rolled)?);
            let faces = if let Sides::Fixed(faces) = &dice.sides { faces } else { &numbered };
            budget.spend(cost::pool(copies.len()))?;
            dice.check_ends(faces)?;
            if !any_rolled {
                return Ok(Pmf::constant(K::default()));
            }
            let fresh = fresh_face(faces, &dice.modifiers, budget)?;
            let die = Die { solver: self, faces, fresh: &fresh, half_steps: &doubled };
            solve(Part::new(copies.clone(), fresh.clone()), &die, budget)
        };
        let mut checked = || {
            for count in [copies.min(), copies.max()] {
                limits::dice_count(if dice.signed_count { count.saturating_abs() } else { count })?;
            }
            limits::sides(sides.min(), any_rolled)?;
            limits::sides(sides.max(), any_rolled)?;
            for_each_case(&sides, &mut with_sides, budget)
        };
        checked().map_err(|error| dice.span.blame(error))
    }

    pub(super) fn group(&self, group: &Group, budget: &mut Budget) -> Result<Values> {
        match &group.members {
            Members::Values(members) => self.members(members, &group.modifiers, budget),
            Members::Dice(terms) => {
                let mut pool = Pool::new(Vec::new());
                terms.iter().try_for_each(|term| self.add_to_pool(term, &mut pool, budget))?;
                let Modifiers { passes, scoring, .. } = &group.modifiers;
                self.without_draws(&doubled, |die| pool.total(passes, scoring, die, budget))
                    .map(Values::Whole)
            }
        }
    }

    /// Adds a term's live dice to a pool.
    fn add_to_pool(&self, dice: &Dice, pool: &mut Pool, budget: &mut Budget) -> Result<()> {
        let passes = &dice.modifiers.passes;
        let stays_independent =
            matches!(dice.sides, Sides::Fixed(_)) && passes.iter().all(is_per_die);
        let live = |mut part: Part, die: &Die<'_>, budget: &mut Budget| {
            if !stays_independent {
                return Pool::new(vec![part]).multisets(passes, die, budget);
            }
            part.apply(passes, die, budget)?;
            pool.parts.push(part);
            Ok(Pmf::constant(Multiset::new()))
        };
        let settled = self.for_each_die(dice, live, budget)?;
        let each = pool.settled.max().work() + settled.max().work();
        budget.spend(
            pool.settled.len() as u64 * settled.len() as u64 * cost::MULTISET_COPIES * each,
        )?;
        pool.settled = pool.settled.combine_within(&settled, Kept::and, budget)?;
        Ok(())
    }

    fn members(
        &self,
        members: &[Node],
        modifiers: &Modifiers,
        budget: &mut Budget,
    ) -> Result<Values> {
        let Modifiers { passes, scoring, .. } = modifiers;
        let mut solved = Vec::new();
        for (member, copies) in distinct(members, budget)? {
            solved.push((self.values(member, budget)?, Pmf::constant(copies.into())));
        }
        // Only the total has to fit a word, so members that might not add up in one go as fractions.
        let small = |pmf: &Pmf| {
            let magnitude = pmf.min().unsigned_abs().max(pmf.max().unsigned_abs());
            magnitude <= i64::MAX.unsigned_abs() / members.len() as u64
        };
        if solved.iter().all(|(values, _)| matches!(values, Values::Whole(pmf) if small(pmf))) {
            let parts =
                solved.into_iter().map(|(values, copies)| Part::new(copies, values.saturated()));
            let pool = Pool::new(parts.collect());
            return self
                .without_draws(&doubled, |die| pool.total(passes, scoring, die, budget))
                .map(Values::Whole);
        }

        // Each fraction stands in as its place in the order of them all.
        let solved =
            solved.into_iter().map(|(values, copies)| Ok((values.numbers(budget)?, copies)));
        let solved = solved.collect::<Result<Vec<_>>>()?;
        let mut order: Vec<Number> =
            solved.iter().flat_map(|(values, _)| values.outcomes()).collect();
        let each = cost::MEMBER + order.iter().map(Number::work).max().unwrap_or(0);
        budget.spend(cost::COMPARISONS_TO_SORT * each * order.len() as u64)?;
        order.order();
        order.dedup();
        let place = |number: &Number| order.partition_point(|other| other < number) as i64;
        let pool = Pool::new(
            solved
                .into_iter()
                .map(|(values, copies)| Part::new(copies, values.map(place)))
                .collect(),
        );
        let half_steps: Vec<_> = order.iter().map(Number::half_steps).collect();
        self.without_draws(&|place| half_steps[place as usize], |die| {
            if scoring.is_count() {
                return pool.total(passes, scoring, die, budget).map(Values::Whole);
            }
            let kept = pool.multisets(passes, die, budget)?;
            budget.spend(
                kept.outcomes().map(|kept| cost::adding_fractions(kept.len(), each)).sum(),
            )?;
            let sum = |kept: &Multiset| {
                kept.iter().try_fold(Number::Whole(0), |sum, &(place, count)| {
                    sum.operate(
                        Operator::Add,
                        &order[place as usize]
                            .operate(Operator::Multiply, &Number::Whole(count.into()))?,
                    )
                })
            };
            kept.try_map_within(sum, budget).map(Values::from)
        })
    }

    /// A group has no die of its own, and none of its modifiers draws one.
    fn without_draws<T>(
        &self,
        half_steps: &dyn Fn(i64) -> i128,
        solve: impl FnOnce(&Die<'_>) -> T,
    ) -> T {
        solve(&Die {
            solver: self,
            faces: &Faces::numbered(0),
            fresh: &Pmf::constant(0),
            half_steps,
        })
    }
}

/// The distribution of one face. Where only counts see the values, each stretch of faces that no
/// test tells apart is one outcome, so a die of a billion sides costs no more than a d6.
fn fresh_face(faces: &Faces, modifiers: &Modifiers, budget: &mut Budget) -> Result<Pmf> {
    let Some(tests) = only_tested(modifiers) else {
        budget.spend_on_bytes(cost::FACE_BYTES * u64::from(faces.count.min(1_000_000)))?;
        return match faces.ranges().len() {
            1 => Pmf::uniform(faces.lowest..=faces.highest),
            _ => Pmf::from_weights(
                faces.ranges().flat_map(|(low, high)| low..=high).map(|face| (face, 1)),
            ),
        };
    };
    let ranges = tests.iter().flat_map(|test| test.whole_ranges(Some(faces)));
    let mut cuts: Vec<i64> = ranges.flat_map(|(low, high)| [low, high.saturating_add(1)]).collect();
    cuts.order();
    cuts.dedup();
    budget.spend(cost::STRETCH * (cuts.len() as u64 + 1) * faces.ranges().len() as u64)?;
    let stretches = faces.ranges().flat_map(|(low, high)| {
        let inside = cuts.iter().copied().filter(move |&cut| low < cut && cut <= high);
        let starts = [low].into_iter().chain(inside.clone());
        starts
            .zip(inside.map(|cut| cut - 1).chain([high]))
            .map(|(start, end)| (start, end.abs_diff(start) + 1))
    });
    Pmf::from_weights(stretches)
}

/// Every test of a term that counts and never changes a value; otherwise `None`.
fn only_tested(modifiers: &Modifiers) -> Option<Vec<&Test>> {
    let scoring = Some(&modifiers.scoring).filter(|scoring| scoring.is_count())?;
    let passes = modifiers.passes.iter().map(|pass| match pass {
        Pass::Reroll(reroll) => Some(&reroll.test),
        Pass::Explode(Explosion { test, compound: false, penetrating: false, .. }) => Some(test),
        Pass::Pick { selector, .. } if selector.end().is_some() => Some(&selector.test),
        _ => None,
    });
    passes
        .chain(scoring.counts.iter().map(|(test, _)| Some(test)))
        .chain([Some(&scoring.failure)])
        .collect()
}
