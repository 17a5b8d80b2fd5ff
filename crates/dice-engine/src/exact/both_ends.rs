//! A last keep or drop that is no single stretch of the sorted dice, such as Avrae's `kh1kl1`.
//!
//! Like `ranked`, it goes down the values and asks how many of the dice still to be placed show
//! each. It has to go all the way, and to settle each value only once every kind has been asked.

use alloc::{collections::BTreeMap, vec::Vec};

use num_bigint::BigUint;
use oddsmith_core::{Budget, Pmf, Result};

use super::pool::{Die, Part};
use super::ranked::{Weights, padded, product_work, sizes, times_power, totals, who_shows};
use crate::limits;
use crate::program::{Scoring, Selector};

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct State {
    /// The dice of each kind that are still to be placed.
    left: Vec<u32>,
    /// The dice above the present value, counted only as far as the selector cares.
    above: u32,
    /// The dice found so far to show the present value.
    equal: u32,
}

impl State {
    /// Moves on from a value, and tells how many of its dice stay.
    fn settle(&mut self, keep: bool, selector: &Selector, half_steps: i128) -> u32 {
        let equal = core::mem::take(&mut self.equal);
        let below = self.left.iter().fold(0, |sum, &dice| dice.saturating_add(sum));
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
    let kinds: Vec<&Pmf> = parts.iter().flat_map(|part| &part.kinds).collect();
    let (sizes, mut ahead) = (sizes(parts, budget)?, totals(&kinds));
    let start =
        |(left, weight)| (State { left, above: 0, equal: 0 }, Weights::nothing_kept(weight));
    let mut states: BTreeMap<_, _> =
        padded(&sizes, &ahead, budget)?.into_iter().map(start).collect();
    let step_work = 400 + 8 * kinds.len() as u64;
    for (value, showing) in who_shows(&kinds, budget)?.into_iter().rev() {
        let half_steps = (die.half_steps)(value);
        let worth = if scoring.is_count() { scoring.count(half_steps) } else { value };
        for (asked, (kind, weight)) in (1..).zip(&showing) {
            ahead[*kind] -= weight;
            for (state, weights) in core::mem::take(&mut states) {
                // C(left, shown) · weight^shown. At a kind's last value, all that are left show it.
                let left = state.left[*kind];
                let first = if ahead[*kind] == BigUint::ZERO { left } else { 0 };
                let mut ways = times_power(BigUint::ONE, weight, first, budget)?;
                for shown in first..=left {
                    budget.spend(step_work + 3 * product_work(&ways, weight))?;
                    let mut after = state.clone();
                    after.left[*kind] -= shown;
                    after.equal = after.equal.saturating_add(shown);
                    let settled = asked == showing.len();
                    let stay = if settled { after.settle(keep, selector, half_steps) } else { 0 };
                    let gain = limits::total(i128::from(worth) * i128::from(stay))?;
                    let known = states.len();
                    states.entry(after).or_insert_with(Weights::none).add_product(
                        &weights,
                        &Weights::only(gain, BigUint::ONE),
                        &ways,
                        budget,
                    )?;
                    budget.spend_on_bytes((states.len() - known) as u64 * step_work)?;
                    ways = ways * weight * (left - shown) / (shown + 1);
                }
            }
        }
    }
    let (mut done, nothing) = (Weights::none(), Weights::nothing_kept(BigUint::ONE));
    for weights in states.values() {
        done.add_product(weights, &nothing, &BigUint::ONE, budget)?;
    }
    done.into_pmf(budget)
}
