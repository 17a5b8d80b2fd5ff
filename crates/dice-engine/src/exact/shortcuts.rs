//! Two kinds of keep that have a faster way than [`ranked`](super::ranked).

use oddsmith_core::internal::{States, Whole};
use oddsmith_core::{Budget, Pmf, Result};
use smallvec::SmallVec;

use super::for_each_case;
use super::kept::Kept;
use super::pool::Part;
use super::window::Window;
use crate::program::Pass;
use crate::{cost, limits};

/// For like dice kept from one end, with a score that follows their order.
pub(super) fn one_end(
    parts: &[Part],
    ranks: &[Pass],
    score: impl Fn(i64) -> i64,
    budget: &mut Budget,
) -> Option<Result<Pmf>> {
    let [part] = parts else { return None };
    let values = part.plain()?;
    let rising = values.outcomes().map(&score).is_sorted();
    let in_order = rising || values.outcomes().rev().map(&score).is_sorted();
    let window = |dice: i64| Window::new(dice as u32, ranks);
    if !in_order || !part.copies.outcomes().all(|dice| window(dice).touches_an_end()) {
        return None;
    }
    let keep = |&dice: &i64, budget: &mut Budget| {
        let sign = if (window(dice).above == 0) == rising { 1 } else { -1 };
        let signed = |value: i64| limits::total(i128::from(value) * sign);
        let scores = values.try_map_within(|&value| signed(score(value)), budget)?;
        let sum = scores.sum_of_highest_within(dice as u32, window(dice).take, budget)?;
        if sign > 0 { Ok(sum) } else { sum.try_map_within(|&total| signed(total), budget) }
    };
    Some(for_each_case(&part.copies, keep, budget))
}

/// For many unlike members of which few are dropped, where going by kinds would try every subset.
/// It holds back only the extremes so far, and adds up the rest.
pub(super) fn few_dropped(
    parts: &[Part],
    ranks: &[Pass],
    score: impl Fn(i64) -> i64,
    budget: &mut Budget,
) -> Option<Result<Pmf>> {
    let dice = parts.iter().map(|part| Some(part.fixed()?.1)).sum::<Option<u32>>()?;
    let Window { above, below, .. } = Window::new(dice, ranks);
    if !cost::suits_holding_back(parts.len(), above + below) {
        return None;
    }
    let add = |(held, sum): &(SmallVec<[i64; 3]>, i64), value: i64| {
        let mut held = held.clone();
        held.insert(held.partition_point(|&other| other < value), value);
        let kept =
            if held.len() as u32 > above + below { score(held.remove(below as usize)) } else { 0 };
        Ok((held, sum.and(&kept)?))
    };
    let mut solve = || {
        let mut states = States::new((SmallVec::new(), 0)).state_bytes(cost::KEPT_BYTES);
        for (values, copies) in parts.iter().filter_map(Part::fixed) {
            for _ in 0..copies {
                budget.spend(cost::HELD_BACK * states.len() as u64 * values.len() as u64)?;
                states.step(budget, |state, next| {
                    next.add_pmf(values, (&Whole::ONE, &Whole::ONE), |&value| add(state, value))
                })?;
            }
        }
        states.to_pmf(|&(_, sum)| sum, budget)
    };
    Some(solve())
}
