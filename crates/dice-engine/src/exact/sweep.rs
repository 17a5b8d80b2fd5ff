//! What every sweep over the faces of a pool needs: who shows each value, and in how many ways.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;

use oddsmith_core::internal::{Whole, product_work};
use oddsmith_core::{Budget, Pmf, Result};
use smallvec::SmallVec;

use super::pool::Part;
use crate::cost;

/// How many dice of each kind are still to be placed.
pub(super) type Left = SmallVec<[u32; 4]>;

/// A value, and the kinds that can show it, each with its weight there.
pub(super) type Stop = (i64, SmallVec<[(usize, Whole); 2]>);

pub(super) struct Sweep {
    /// How many live dice there are of each kind, over all the parts.
    pub(super) sizes: Pmf<Vec<u32>>,
    /// In increasing order.
    pub(super) stops: Vec<Stop>,
    /// For each kind, the weight of its values that the sweep has not reached.
    pub(super) ahead: Vec<Whole>,
}

impl Sweep {
    pub(super) fn new(parts: &[Part], budget: &mut Budget) -> Result<Self> {
        let mut sizes = Pmf::constant(Vec::new());
        for part in parts {
            let more = part.sizes(budget)?;
            budget.spend(cost::joining_sizes(sizes.len(), more.len(), sizes.min().len()))?;
            sizes = sizes.combine_within(&more, |a, b| Ok([&a[..], b].concat()), budget)?;
        }
        let (mut stops, mut ahead) = (BTreeMap::<i64, SmallVec<_>>::new(), Vec::new());
        for (kind, values) in parts.iter().flat_map(|part| &part.kinds).enumerate() {
            budget.spend(values.len() as u64 * cost::STOP)?;
            for (&value, weight) in values.whole_weights() {
                stops.entry(value).or_default().push((kind, weight));
            }
            ahead.push(values.denominator());
        }
        Ok(Self { sizes, stops: stops.into_iter().collect(), ahead })
    }

    /// Each case of the sizes with its weight, made up for the dice that it lacks so that all cases
    /// end over one denominator.
    pub(super) fn cases(&self, budget: &mut Budget) -> Result<Vec<(Left, Whole)>> {
        let mut most = Left::from_elem(0, self.ahead.len());
        for (dice, _) in self.sizes.whole_weights() {
            for (most, &dice) in most.iter_mut().zip(dice) {
                *most = dice.max(*most);
            }
        }
        let mut cases = Vec::new();
        for (dice, mut weight) in self.sizes.whole_weights() {
            for ((total, most), dice) in self.ahead.iter().zip(&most).zip(dice) {
                weight = times_power(weight, total, most - dice, budget)?;
            }
            budget.spend_on_bytes(8 * weight.words())?;
            cases.push((Left::from_slice(dice), weight));
        }
        Ok(cases)
    }

    pub(super) fn state_bytes(&self) -> u64 {
        cost::sweep_state_bytes(self.ahead.len())
    }
}

pub(super) fn all_dice(left: &[u32]) -> u32 {
    left.iter().fold(0, |sum, &dice| dice.saturating_add(sum))
}

pub(super) fn times_power(
    factor: Whole,
    base: &Whole,
    exponent: u32,
    budget: &mut Budget,
) -> Result<Whole> {
    if exponent == 0 || *base == Whole::ONE {
        return Ok(factor);
    }
    base.pow_within(exponent, budget)?.times(&factor, budget)
}

/// Calls `visit` with each number of the `left` dice, below `limit`, that can show a face of this
/// weight, and with the ways that they do: C(left, shown) · weightˢʰᵒʷⁿ. At a kind's last face, all
/// that are left show it.
pub(super) fn each_number_shown(
    (left, limit): (u32, u32),
    (weight, is_last): (&Whole, bool),
    budget: &mut Budget,
    mut visit: impl FnMut(u32, &Whole, &mut Budget) -> Result<()>,
) -> Result<()> {
    let first = if is_last { left } else { 0 };
    if first >= limit {
        return Ok(());
    }
    let mut ways = times_power(Whole::ONE, weight, first, budget)?;
    for shown in first..limit.min(left.saturating_add(1)) {
        budget.spend(cost::BRANCH + 3 * product_work(ways.words(), weight.words()))?;
        budget.afford(cost::branches(shown - first, ways.words()))?;
        visit(shown, &ways, budget)?;
        ways = ways * weight * u64::from(left - shown) / u64::from(shown + 1);
    }
    Ok(())
}
