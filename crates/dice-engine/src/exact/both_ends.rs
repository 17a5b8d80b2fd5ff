//! A last keep or drop that is no single stretch of the sorted dice, such as Avrae's `kh1kl1`.
//!
//! Like `ranked`, it goes down the values and asks how many of the dice still to be placed show
//! each. It has to go all the way, and to settle each value only once every kind has been asked.

use alloc::vec::Vec;

use oddsmith_core::internal::Whole;
use oddsmith_core::{Budget, Pmf, Result};

use super::kept::{Branch, Dense, Sparse, Tracker, Worth};
use super::pool::{Die, Part};
use super::sweep::{Left, Sweep, all_dice, each_number_shown};
use crate::cost;
use crate::program::{Scoring, Selector};

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct State {
    left: Left,
    /// The dice above the present value, counted only as far as the selector cares.
    above: u32,
    /// The dice found so far to show the present value.
    equal: u32,
}

impl State {
    /// Moves on from a value, and tells how many of its dice stay.
    fn settle(&mut self, keep: bool, selector: &Selector, half_steps: i128) -> u32 {
        let equal = core::mem::take(&mut self.equal);
        let below = all_dice(&self.left);
        let picked = selector.picks(half_steps, self.above, equal, below);
        self.above = self.above.saturating_add(equal).min(selector.highest);
        if keep { picked } else { equal - picked }
    }
}

/// The distribution of the total of the dice that stay.
pub(super) fn both_ends(
    parts: &[Part],
    keep: bool,
    selector: &Selector,
    scoring: &Scoring,
    die: &Die<'_>,
    budget: &mut Budget,
) -> Result<Pmf> {
    let sweep = Sweep::new(parts, budget)?;
    let picking = Picking { keep, selector, scoring, die };
    let farthest = sweep.stops.iter().map(|(value, _)| value.unsigned_abs()).max().unwrap_or(0);
    let span = if scoring.is_count() { 0 } else { farthest };
    if cost::suits_a_row(span, sweep.stops.len()) {
        picking.run::<Dense<State>>(sweep, budget)
    } else {
        picking.run::<Sparse<State, i64>>(sweep, budget)
    }
}

struct Picking<'a> {
    keep: bool,
    selector: &'a Selector,
    scoring: &'a Scoring,
    die: &'a Die<'a>,
}

impl Picking<'_> {
    fn run<T: Tracker<State, i64>>(&self, mut sweep: Sweep, budget: &mut Budget) -> Result<Pmf> {
        let cases = sweep.cases(budget)?.into_iter();
        let start = cases.map(|(left, weight)| (State { left, above: 0, equal: 0 }, weight));
        let mut tracker = T::new(start.collect(), sweep.state_bytes(), budget)?;
        for (value, showing) in sweep.stops.iter().rev() {
            let half_steps = (self.die.half_steps)(*value);
            let score =
                if self.scoring.is_count() { self.scoring.count(half_steps) } else { *value };
            let worth = Worth { odds: Pmf::constant(score), scale: Whole::ONE };
            for (asked, (kind, weight)) in (1..).zip(showing) {
                sweep.ahead[*kind] -= weight;
                let face = (weight, sweep.ahead[*kind].is_zero());
                let place = |state: &State, budget: &mut Budget| {
                    let mut branches = Vec::new();
                    each_number_shown(
                        (state.left[*kind], u32::MAX),
                        face,
                        budget,
                        |shown, ways, _| {
                            let mut after = state.clone();
                            after.left[*kind] -= shown;
                            after.equal = after.equal.saturating_add(shown);
                            let settled = asked == showing.len();
                            let kept = if settled {
                                after.settle(self.keep, self.selector, half_steps)
                            } else {
                                0
                            };
                            branches.push(Branch { to: Some(after), kept, ways: ways.clone() });
                            Ok(())
                        },
                    )?;
                    Ok(branches)
                };
                tracker.step(&worth, place, budget)?;
            }
        }
        tracker.finish(budget)
    }
}
