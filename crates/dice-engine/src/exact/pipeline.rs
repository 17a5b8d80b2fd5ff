//! Any chain of modifiers, cut into stages.
//!
//! A stage is modifiers that act on each die alone, then keeps and drops by rank. The last stage
//! goes straight to the total. An earlier one has to say which values are left, and so costs as
//! much as there are multisets of them; their order never matters. For like dice kept from one end,
//! the stage before the last is spared that by [`lowest_kept`](super::lowest_kept).

use alloc::vec::Vec;

use oddsmith_core::{Budget, Pmf, Result};

use super::both_ends::both_ends;
use super::kept::{Kept, Multiset};
use super::lowest_kept::KeptEnd;
use super::pool::{Die, Part, is_per_die};
use super::shortcuts::{few_dropped, one_end};
use super::window::Window;
use super::{for_each_case, ranked};
use crate::cost;
use crate::program::{Pass, Scoring};

/// Independent dice, along with dice whose values are known together.
pub(super) struct Pool {
    pub(super) parts: Vec<Part>,
    pub(super) settled: Pmf<Multiset>,
}

struct Stage<'a> {
    /// A pass that needs every value to be known.
    opening: Option<&'a Pass>,
    per_die: &'a [Pass],
    /// Ranks, and clamps among them, which can wait because they keep the order.
    ranks: &'a [Pass],
    rest: &'a [Pass],
}

fn leading(passes: &[Pass], belongs: impl Fn(&Pass) -> bool) -> (&[Pass], &[Pass]) {
    passes.split_at(passes.iter().position(|pass| !belongs(pass)).unwrap_or(passes.len()))
}

impl<'a> Stage<'a> {
    fn first(passes: &'a [Pass], all_settled: bool) -> Self {
        let opening =
            passes.first().filter(|pass| all_settled && !is_per_die(pass) && !pass.is_rank());
        let (per_die, rest) = leading(&passes[usize::from(opening.is_some())..], is_per_die);
        let (ranks, rest) =
            leading(rest, |pass| pass.is_rank() || matches!(pass, Pass::Clamp { .. }));
        Self { opening, per_die, ranks, rest }
    }

    fn clamped(&self, value: i64) -> i64 {
        self.ranks.iter().fold(value, |value, pass| match pass {
            Pass::Clamp { low, high } => value.clamp(*low, *high),
            _ => value,
        })
    }

    /// Runs the stage on each case of the pool, up to its ranks, which `finish` applies.
    fn run<K: Kept>(
        &self,
        pool: Pool,
        die: &Die<'_>,
        finish: impl Fn(Vec<Part>, &mut Budget) -> Result<Pmf<K>>,
        budget: &mut Budget,
    ) -> Result<Pmf<K>> {
        let (mut loose, cases) = (pool.parts, pool.settled.len());
        loose.iter_mut().try_for_each(|part| part.apply(self.per_die, die, budget))?;
        budget.afford(cases as u64 * cost::case(0))?;
        let case = |values: &Multiset, budget: &mut Budget| {
            budget.spend(cost::case(values.len()))?;
            let mut parts = open(self.opening, values, die);
            parts.iter_mut().try_for_each(|part| part.apply(self.per_die, die, budget))?;
            match cases {
                1 => parts.append(&mut loose),
                _ => parts.extend(loose.iter().cloned()),
            }
            finish(parts, budget)
        };
        for_each_case(&pool.settled, case, budget)
    }

    fn multisets(&self, pool: Pool, die: &Die<'_>, budget: &mut Budget) -> Result<Pmf<Multiset>> {
        let finish = |parts: Vec<Part>, budget: &mut Budget| {
            ranked::multisets(&parts, self.ranks, |value| self.clamped(value), budget)
        };
        self.run(pool, die, finish, budget)
    }

    fn is_last(&self) -> bool {
        self.rest.iter().all(is_per_die)
    }

    /// The total, for a stage that has only the last one after it.
    fn total_after_next(
        &self,
        parts: Vec<Part>,
        scoring: &Scoring,
        die: &Die<'_>,
        budget: &mut Budget,
    ) -> Result<Pmf> {
        let like_dice = if let [part] = &parts[..] { part.fixed() } else { None };
        let end = like_dice.map(|(values, dice)| (values, Window::new(dice, self.ranks)));
        let Some((values, window)) =
            end.filter(|(_, window)| window.touches_an_end() && window.take > 0)
        else {
            let left = ranked::multisets(&parts, self.ranks, |value| self.clamped(value), budget)?;
            return Pool::settled(left).total(self.rest, scoring, die, budget);
        };
        let values = &values.try_map_within(|&value| Ok(self.clamped(value)), budget)?;
        let end = KeptEnd { values, window };
        let total = |case: &_, budget: &mut Budget| {
            budget.spend(cost::case(2))?;
            Pool::new(end.parts(case)).total(self.rest, scoring, die, budget)
        };
        for_each_case(&end.cases(budget)?, total, budget)
    }

    /// The total, for a stage whose rest acts on each die alone.
    fn total(
        &self,
        parts: Vec<Part>,
        scoring: &Scoring,
        die: &Die<'_>,
        budget: &mut Budget,
    ) -> Result<Pmf> {
        let count = |value| scoring.count((die.half_steps)(value));
        let count = scoring.is_count().then_some(&count as &dyn Fn(i64) -> i64);
        let score = |value| count.map_or(self.clamped(value), |count| count(self.clamped(value)));
        let values: usize = parts.iter().flat_map(|part| &part.kinds).map(|kind| kind.len()).sum();
        budget.spend(
            2 * cost::TEST * values as u64 * (scoring.counts.len() + self.ranks.len()) as u64,
        )?;
        if self.ranks.is_empty() {
            let totals = parts
                .into_iter()
                .map(|part| part.total(count, budget))
                .collect::<Result<Vec<_>>>()?;
            let mut totals = totals.into_iter();
            let first = totals.next().unwrap_or(Pmf::constant(0));
            return totals.try_fold(first, |sum, total| sum.plus_within(&total, budget));
        }
        if self.rest.is_empty()
            && let Some(total) = one_end(&parts, self.ranks, score, budget)
                .or_else(|| few_dropped(&parts, self.ranks, score, budget))
        {
            return total;
        }
        let worth = |value, budget: &mut Budget| {
            if self.rest.is_empty() {
                return Ok(Pmf::constant(score(value)));
            }
            let mut part = Part::showing(self.clamped(value), 1);
            part.apply(self.rest, die, budget)?;
            part.total(count, budget)
        };
        ranked::total(&parts, self.ranks, worth, budget)
    }
}

impl Pool {
    pub(super) fn new(parts: Vec<Part>) -> Self {
        Self { parts, settled: Pmf::constant(Multiset::new()) }
    }

    fn settled(settled: Pmf<Multiset>) -> Self {
        Self { parts: Vec::new(), settled }
    }

    /// The distribution of the total after the passes.
    pub(super) fn total(
        mut self,
        mut passes: &[Pass],
        scoring: &Scoring,
        die: &Die<'_>,
        budget: &mut Budget,
    ) -> Result<Pmf> {
        loop {
            let stage = Stage::first(passes, self.parts.is_empty());
            if stage.is_last() {
                return stage.run(
                    self,
                    die,
                    |parts, budget| stage.total(parts, scoring, die, budget),
                    budget,
                );
            }
            if let ([], [Pass::Pick { keep, selector }]) = (stage.ranks, stage.rest) {
                let finish = |parts: Vec<Part>, budget: &mut Budget| {
                    both_ends(&parts, *keep, selector, scoring, die, budget)
                };
                return stage.run(self, die, finish, budget);
            }
            if self.settled.len() == 1
                && !stage.ranks.is_empty()
                && Stage::first(stage.rest, false).is_last()
            {
                let finish = |parts, budget: &mut Budget| {
                    stage.total_after_next(parts, scoring, die, budget)
                };
                return stage.run(self, die, finish, budget);
            }
            (self, passes) = (Self::settled(stage.multisets(self, die, budget)?), stage.rest);
        }
    }

    /// The distribution of the values that are live after the passes.
    pub(super) fn multisets(
        mut self,
        mut passes: &[Pass],
        die: &Die<'_>,
        budget: &mut Budget,
    ) -> Result<Pmf<Multiset>> {
        loop {
            let stage = Stage::first(passes, self.parts.is_empty());
            (self, passes) = (Self::settled(stage.multisets(self, die, budget)?), stage.rest);
            if passes.is_empty() {
                return Ok(self.settled);
            }
        }
    }
}

/// The dice that known values become under a pass that looks at all of them.
fn open(pass: Option<&Pass>, values: &Multiset, die: &Die<'_>) -> Vec<Part> {
    let (Some(Pass::Pick { selector, .. })
    | Some(Pass::RerollPicked(selector) | Pass::AddOne(selector))) = pass
    else {
        return values.iter().map(|&(value, dice)| Part::showing(value, dice)).collect();
    };
    let (mut above, mut below) = (values.iter().map(|&(_, dice)| dice).sum::<u32>(), 0);
    let (mut parts, mut all_picked) = (Vec::new(), 0);
    for &(value, dice) in values {
        above -= dice;
        let picked = selector.picks((die.half_steps)(value), above, dice, below);
        let left = match pass {
            Some(Pass::Pick { keep: true, .. }) => picked,
            Some(Pass::AddOne(_)) => dice,
            _ => dice - picked,
        };
        parts.extend((left > 0).then(|| Part::showing(value, left)));
        (all_picked, below) = (all_picked + picked, below + dice);
    }
    let drawn = match pass {
        Some(Pass::RerollPicked(_)) => all_picked,
        Some(Pass::AddOne(_)) if all_picked > 0 && die.solver.depth == 0 => {
            die.solver.truncated.set(true);
            0
        }
        Some(Pass::AddOne(_)) => all_picked.min(1),
        _ => 0,
    };
    parts.extend((drawn > 0).then(|| Part::new(Pmf::constant(drawn.into()), die.fresh.clone())));
    parts
}
