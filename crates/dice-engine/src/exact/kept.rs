//! What the kept dice add up to, followed through a sweep over the faces.
//!
//! A sweep knows only its own small states. For each, it says where it can go and how many dice
//! are kept on the way; a [`Tracker`] carries the sums along, on the core's engine.

use alloc::collections::{BTreeMap, btree_map::Entry};
use alloc::{vec, vec::Vec};
use core::hash::Hash;

use oddsmith_core::internal::{Row, Rows, Sort, States, Whole};
use oddsmith_core::{Budget, Pmf, Result};

use crate::{cost, limits};

/// Values in increasing order, each with how many dice show it.
pub(super) type Multiset = Vec<(i64, u32)>;

/// A total, or the values themselves.
pub(super) trait Kept: Ord + Hash + Clone + Default {
    fn and(&self, other: &Self) -> Result<Self>;
    /// The work of making and storing one.
    fn work(&self) -> u64;
}

impl Kept for i64 {
    fn and(&self, other: &Self) -> Result<Self> {
        limits::total(i128::from(*self) + i128::from(*other))
    }

    fn work(&self) -> u64 {
        cost::KEPT_TOTAL
    }
}

impl Kept for Multiset {
    fn and(&self, other: &Self) -> Result<Self> {
        let mut both = [&self[..], other].concat();
        both.order();
        both.dedup_by(|next, kept| {
            let same = next.0 == kept.0;
            kept.1 += if same { next.1 } else { 0 };
            same
        });
        Ok(both)
    }

    fn work(&self) -> u64 {
        cost::multiset(self.len())
    }
}

/// One way on from a state of a sweep.
pub(super) struct Branch<S> {
    /// `None` if no later value can matter.
    pub(super) to: Option<S>,
    /// How many dice that show the present value are kept.
    pub(super) kept: u32,
    pub(super) ways: Whole,
}

/// What one kept die that shows the present value adds: each weight of `odds`, times `scale`.
pub(super) struct Worth<K> {
    pub(super) odds: Pmf<K>,
    pub(super) scale: Whole,
}

pub(super) trait Tracker<S, K>: Sized {
    /// From states that have kept nothing, with their weights.
    fn new(start: Vec<(S, Whole)>, state_bytes: u64, budget: &mut Budget) -> Result<Self>;

    fn step(
        &mut self,
        worth: &Worth<K>,
        branches: impl FnMut(&S, &mut Budget) -> Result<Vec<Branch<S>>>,
        budget: &mut Budget,
    ) -> Result<()>;

    /// The distribution over all the branches, ended or not.
    fn finish(self, budget: &mut Budget) -> Result<Pmf<K>>;
}

/// For totals that lie close together: a row of them for each state.
pub(super) struct Dense<S> {
    going: Rows<S>,
    ended: Row,
}

impl<S: Eq + Hash + Clone> Tracker<S, i64> for Dense<S> {
    fn new(start: Vec<(S, Whole)>, state_bytes: u64, budget: &mut Budget) -> Result<Self> {
        let mut going = Rows::empty().state_bytes(state_bytes);
        for (state, weight) in start {
            let mut row = Row::default();
            row.add_weight(0, &weight, budget)?;
            going.insert(state, row, budget)?;
        }
        Ok(Self { going, ended: Row::default() })
    }

    fn step(
        &mut self,
        worth: &Worth<i64>,
        mut branches: impl FnMut(&S, &mut Budget) -> Result<Vec<Branch<S>>>,
        budget: &mut Budget,
    ) -> Result<()> {
        // A die of one sure value only shifts the row. Others take the powers of their own row.
        let sure = (worth.odds.len() == 1 && worth.scale == Whole::ONE).then(|| worth.odds.min());
        let mut powers = Vec::new();
        if sure.is_none() {
            powers = vec![Row::constant(0), Row::from_pmf(&worth.odds, budget)?];
            powers[1].scale(&worth.scale, budget)?;
        }
        self.going.step(budget, |state, sums, next| {
            for Branch { to, kept, ways } in branches(state, next.budget())? {
                let mut add = |to: &mut Row, ways: &Whole, budget: &mut Budget| {
                    if let Some(value) = sure {
                        let shift = limits::total(i128::from(value) * i128::from(kept))?;
                        return to.add(sums, shift, ways, budget);
                    }
                    while powers.len() <= kept as usize {
                        let power = powers[powers.len() - 1].plus(&powers[1], budget)?;
                        budget.spend_on_bytes(8 * power.words())?;
                        powers.push(power);
                    }
                    to.add_sum(sums, &powers[kept as usize], ways, budget)
                };
                match to {
                    Some(to) => next.add_with(to, (&ways, &Whole::ONE), add)?,
                    None => add(&mut self.ended, &ways, next.budget())?,
                }
            }
            Ok(())
        })
    }

    fn finish(mut self, budget: &mut Budget) -> Result<Pmf> {
        for (_, sums) in self.going.iter() {
            self.ended.add(sums, 0, &Whole::ONE, budget)?;
        }
        self.ended.into_pmf(budget)
    }
}

/// For totals that lie far apart, and for multisets: each pair of a state and a sum on its own.
pub(super) struct Sparse<S, K> {
    going: States<(Option<S>, K)>,
    ended: Vec<(K, Whole)>,
}

impl<S: Ord + Hash + Clone, K: Kept> Tracker<S, K> for Sparse<S, K> {
    fn new(start: Vec<(S, Whole)>, state_bytes: u64, budget: &mut Budget) -> Result<Self> {
        let seed = States::new(()).state_bytes(state_bytes + cost::KEPT_BYTES);
        let going = seed.then(budget, |_, next| {
            start.iter().try_for_each(|(state, weight)| {
                next.add_whole((Some(state.clone()), K::default()), weight, &Whole::ONE)
            })
        })?;
        Ok(Self { going, ended: Vec::new() })
    }

    fn step(
        &mut self,
        worth: &Worth<K>,
        mut branches: impl FnMut(&S, &mut Budget) -> Result<Vec<Branch<S>>>,
        budget: &mut Budget,
    ) -> Result<()> {
        let (mut known, mut powers) = (BTreeMap::new(), vec![States::new(K::default())]);
        self.going.step(budget, |(state, sum), next| {
            // What ended in the step before has been set aside already.
            let Some(state) = state else { return Ok(()) };
            let branches = match known.entry(state.clone()) {
                Entry::Occupied(known) => known.into_mut(),
                Entry::Vacant(place) => place.insert(branches(state, next.budget())?),
            };
            for Branch { to, kept, ways } in branches {
                while powers.len() <= *kept as usize {
                    powers.push(one_more(&powers[powers.len() - 1], worth, next.budget())?);
                }
                for (added, weight) in powers[*kept as usize].iter() {
                    let (sum, ways) = (sum.and(added)?, weight.times(ways, next.budget())?);
                    next.budget().spend(sum.work())?;
                    next.add_whole((to.clone(), sum), &ways, &Whole::ONE)?;
                }
            }
            Ok(())
        })?;
        for ((_, sum), weight) in self.going.iter().filter(|((state, _), _)| state.is_none()) {
            budget.spend_on_bytes(cost::KEPT_BYTES + 8 * weight.words())?;
            self.ended.push((sum.clone(), weight));
        }
        Ok(())
    }

    fn finish(self, budget: &mut Budget) -> Result<Pmf<K>> {
        let going = self.going.iter().filter(|((state, _), _)| state.is_some());
        let going = going.map(|((_, sum), weight)| (sum.clone(), weight));
        Pmf::from_whole_weights(self.ended.into_iter().chain(going), budget)
    }
}

/// The sums of one more kept die.
fn one_more<K: Kept>(sums: &States<K>, worth: &Worth<K>, budget: &mut Budget) -> Result<States<K>> {
    let more = sums.then(budget, |sum, next| {
        for (added, weight) in worth.odds.whole_weights() {
            next.budget().spend(sum.work())?;
            next.add_whole(sum.and(added)?, &(weight * &worth.scale), &Whole::ONE)?;
        }
        Ok(())
    })?;
    budget.spend_on_bytes(more.len() as u64 * cost::KEPT_BYTES)?;
    Ok(more)
}
