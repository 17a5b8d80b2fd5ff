//! Keeping and dropping by rank, for any mix of dice.
//!
//! It goes through the values from one end and asks how many of the dice still to be placed show
//! each. The state is only how many of each kind are left, and how many more to skip and to take.
//!
//! `{2d6+1d8}kh1` starts with two d6 and a d8 left, and one die to take. If the d8 shows 8 or 7, the
//! sweep is over, whatever the d6 show. At 6 it asks first the d6 and then the d8, and so on down.

use alloc::vec::Vec;

use oddsmith_core::internal::{Whole, reducing_work};
use oddsmith_core::{Budget, Pmf, Result};

use super::kept::{Branch, Dense, Kept, Multiset, Sparse, Tracker, Worth};
use super::pool::Part;
use super::sweep::{Left, Sweep, all_dice, each_number_shown, times_power};
use super::window::Window;
use crate::cost;
use crate::program::Pass;

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct State {
    left: Left,
    skip: u32,
    take: u32,
}

/// The distribution of the total of the dice that the ranks among `passes` leave, where `worth`
/// gives what a kept die of each value adds.
pub(super) fn total(
    parts: &[Part],
    passes: &[Pass],
    worth: impl FnMut(i64, &mut Budget) -> Result<Pmf>,
    budget: &mut Budget,
) -> Result<Pmf> {
    let ranking = Ranking::new(parts, passes, worth, budget)?;
    let odds = || ranking.worths.iter().map(|worth| &worth.odds);
    let (least, most) = (odds().map(Pmf::min).min(), odds().map(Pmf::max).max());
    // Cases may keep different numbers of dice, so a row reaches down to the total of none.
    let span = most.unwrap_or(0).max(0).abs_diff(least.unwrap_or(0).min(0));
    if cost::suits_a_row(span, odds().map(Pmf::len).sum()) {
        ranking.run::<Dense<State>>(budget)
    } else {
        ranking.run::<Sparse<State, i64>>(budget)
    }
}

/// The distribution of the values that the ranks leave, each changed by `shown`.
pub(super) fn multisets(
    parts: &[Part],
    passes: &[Pass],
    shown: impl Fn(i64) -> i64,
    budget: &mut Budget,
) -> Result<Pmf<Multiset>> {
    let worth = |value, budget: &mut Budget| {
        budget.spend(cost::TEST * passes.len() as u64)?;
        Ok(Pmf::constant(Multiset::from([(shown(value), 1)])))
    };
    Ranking::new(parts, passes, worth, budget)?.run::<Sparse<State, Multiset>>(budget)
}

struct Ranking<'a, K> {
    sweep: Sweep,
    passes: &'a [Pass],
    most_kept: u32,
    from_top: bool,
    /// One for each stop, all with `scale` for their denominator.
    worths: Vec<Worth<K>>,
    scale: Whole,
}

impl<'a, K: Kept> Ranking<'a, K> {
    fn new(
        parts: &[Part],
        passes: &'a [Pass],
        mut worth: impl FnMut(i64, &mut Budget) -> Result<Pmf<K>>,
        budget: &mut Budget,
    ) -> Result<Self> {
        let mut sweep = Sweep::new(parts, budget)?;
        let looks = sweep.sizes.len() * (sweep.ahead.len() + passes.len());
        budget.spend(looks as u64 * cost::LOOK)?;
        let (mut most_above, mut most_kept, mut most_below) = (0, 0, 0);
        for (dice, _) in sweep.sizes.whole_weights() {
            let Window { above, take, below } = Window::new(all_dice(dice), passes);
            (most_above, most_kept) = (most_above.max(above), most_kept.max(take));
            most_below = most_below.max(below);
        }
        if most_kept == 0 {
            sweep.stops.clear();
        }

        let (mut worths, mut scale) = (Vec::new(), Whole::ONE);
        for &(value, _) in &sweep.stops {
            let odds = worth(value, budget)?;
            let total = odds.denominator();
            if !scale.div_rem(&total).1.is_zero() {
                budget.spend(reducing_work(scale.words().max(total.words())))?;
                scale = scale.lcm(&total);
            }
            worths.push(Worth { odds, scale: total });
        }
        for worth in &mut worths {
            worth.scale = &scale / &worth.scale;
        }
        let from_top = most_above <= most_below;
        if from_top {
            sweep.stops.reverse();
            worths.reverse();
        }
        Ok(Self { sweep, passes, most_kept, from_top, worths, scale })
    }

    fn run<T: Tracker<State, K>>(mut self, budget: &mut Budget) -> Result<Pmf<K>> {
        if self.most_kept == 0 {
            return Ok(Pmf::constant(K::default()));
        }
        let mut start = Vec::new();
        for (left, weight) in self.sweep.cases(budget)? {
            let Window { above, take, below } = Window::new(all_dice(&left), self.passes);
            // With nothing to take there is nothing to skip, and the first stop ends the case.
            let skip = match (take, self.from_top) {
                (0, _) => 0,
                (_, true) => above,
                (_, false) => below,
            };
            let weight = times_power(weight, &self.scale, self.most_kept - take, budget)?;
            start.push((State { left, skip, take }, weight));
        }
        let mut tracker = T::new(start, self.sweep.state_bytes(), budget)?;
        let ahead = &mut self.sweep.ahead;
        for ((_, showing), worth) in self.sweep.stops.iter().zip(&self.worths) {
            for (kind, weight) in showing {
                ahead[*kind] -= weight;
                let place =
                    |state: &State, budget: &mut Budget| state.place(*kind, weight, ahead, budget);
                tracker.step(worth, place, budget)?;
            }
        }
        tracker.finish(budget)
    }
}

impl State {
    /// Splits it by how many dice of one kind show the present value, which has this weight.
    fn place(
        &self,
        kind: usize,
        weight: &Whole,
        ahead: &[Whole],
        budget: &mut Budget,
    ) -> Result<Vec<Branch<Self>>> {
        let (left, needed) = (self.left[kind], self.skip + self.take);
        let mut branches = Vec::with_capacity(needed.min(left) as usize + 1);
        // The ways that fewer than `needed` show it, and the rest show something ahead.
        let mut too_few = Whole::ZERO;
        let face = (weight, ahead[kind].is_zero());
        each_number_shown((left, needed), face, budget, |shown, ways, budget| {
            let kept = shown.saturating_sub(self.skip);
            let (skip, take) = (self.skip - (shown - kept), self.take - kept);
            let mut after = Self { left: self.left.clone(), skip, take };
            after.left[kind] -= shown;
            branches.push(Branch { to: Some(after), kept, ways: ways.clone() });
            if left >= needed {
                too_few += &times_power(ways.clone(), &ahead[kind], left - shown, budget)?;
            }
            Ok(())
        })?;
        if left >= needed {
            let mut ways = (&ahead[kind] + weight).pow_within(left, budget)? - &too_few;
            for other in (0..ahead.len()).filter(|&other| other != kind) {
                ways = times_power(ways, &ahead[other], self.left[other], budget)?;
            }
            branches.push(Branch { to: None, kept: self.take, ways });
        }
        Ok(branches)
    }
}
