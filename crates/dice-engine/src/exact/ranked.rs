//! Keeping and dropping by rank, for any mix of dice.
//!
//! It goes through the values from one end and asks how many of the dice still to be placed show
//! each. The state is only how many of each kind are left, and how many more to skip and to take.

use alloc::collections::BTreeMap;
use alloc::{vec, vec::Vec};

use num_bigint::BigUint;
use num_integer::Integer;
use oddsmith_core::{Budget, Pmf, Result};

use super::pool::Part;
use crate::limits;
use crate::program::Pass;

/// Values in increasing order, each with how many dice show it.
pub(super) type Multiset = Vec<(i64, u32)>;

/// What the kept dice add up to.
pub(super) trait Kept: Ord + Clone + Default {
    fn and(&self, other: &Self) -> Result<Self>;
    /// The work of storing one.
    fn work(&self) -> u64;
}

impl Kept for i64 {
    fn and(&self, other: &Self) -> Result<Self> {
        limits::total(i128::from(*self) + i128::from(*other))
    }

    fn work(&self) -> u64 {
        60
    }
}

impl Kept for Multiset {
    fn and(&self, other: &Self) -> Result<Self> {
        let mut both = [&self[..], other].concat();
        both.sort_unstable();
        both.dedup_by(|next, kept| {
            let same = next.0 == kept.0;
            kept.1 += if same { next.1 } else { 0 };
            same
        });
        Ok(both)
    }

    fn work(&self) -> u64 {
        400 + 40 * self.len() as u64
    }
}

/// The stretch of a sorted list that a run of keeps and drops leaves.
#[derive(Clone, Copy)]
pub(super) struct Window {
    pub(super) above: u32,
    pub(super) take: u32,
    pub(super) below: u32,
}

impl Window {
    /// Passes other than ranks are left out.
    pub(super) fn new(dice: u32, passes: &[Pass]) -> Self {
        let mut window = Self { above: 0, take: dice, below: 0 };
        for pass in passes {
            let Pass::Pick { keep, selector } = pass else { continue };
            let Some(end) = selector.end() else { continue };
            let picked = end.count.min(window.take);
            let lost = if *keep { window.take - picked } else { picked };
            window.take -= lost;
            *if end.high == *keep { &mut window.below } else { &mut window.above } += lost;
        }
        window
    }
}

pub(super) fn limbs(number: &BigUint) -> u64 {
    number.bits() / 64 + 1
}

pub(super) fn product_work(a: &BigUint, b: &BigUint) -> u64 {
    40 + (limbs(a) + 2) * (limbs(b) + 2)
}

pub(super) fn times_power(
    factor: BigUint,
    base: &BigUint,
    exponent: u32,
    budget: &mut Budget,
) -> Result<BigUint> {
    if exponent == 0 || *base == BigUint::ONE {
        return Ok(factor);
    }
    let length = base.bits() * u64::from(exponent) / 64 + 8;
    budget.spend((length + 2 * limbs(&factor)).saturating_mul(length))?;
    Ok(factor * base.pow(exponent))
}

/// Weights by what has been kept so far.
#[derive(Clone)]
pub(super) struct Weights<K>(BTreeMap<K, BigUint>);

impl<K: Kept> Weights<K> {
    pub(super) fn none() -> Self {
        Self(BTreeMap::new())
    }

    pub(super) fn only(kept: K, weight: BigUint) -> Self {
        Self(BTreeMap::from([(kept, weight)]))
    }

    pub(super) fn nothing_kept(weight: BigUint) -> Self {
        Self::only(K::default(), weight)
    }

    pub(super) fn into_pmf(self, budget: &mut Budget) -> Result<Pmf<K>> {
        Pmf::from_big_weights(self.0)?.try_map_within(|kept| Ok(kept.clone()), budget)
    }

    pub(super) fn add_product(
        &mut self,
        a: &Self,
        b: &Self,
        factor: &BigUint,
        budget: &mut Budget,
    ) -> Result<()> {
        for (kept_b, weight_b) in &b.0 {
            budget.spend(product_work(weight_b, factor))?;
            let factor = weight_b * factor;
            for (kept_a, weight_a) in &a.0 {
                let (kept, size) = (kept_a.and(kept_b)?, self.0.len());
                let work = kept.work() * if size > 20_000 { 3 } else { 1 };
                budget.spend(work + product_work(weight_a, &factor))?;
                *self.0.entry(kept).or_default() += weight_a * &factor;
                if self.0.len() > size {
                    budget.spend_on_bytes(work + 8 * (limbs(weight_a) + limbs(&factor)))?;
                }
            }
        }
        Ok(())
    }
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct State {
    left: Vec<u32>,
    skip: u32,
    take: u32,
}

struct Sweep<K> {
    states: BTreeMap<State, Weights<K>>,
    done: Weights<K>,
    /// For each kind, the weight of its values that the sweep has not reached.
    ahead: Vec<BigUint>,
}

/// How many live dice there are of each kind, over all the parts.
pub(super) fn sizes(parts: &[Part], budget: &mut Budget) -> Result<Pmf<Vec<u32>>> {
    let mut sizes = Pmf::constant(Vec::new());
    for part in parts {
        let more = part.sizes(budget)?;
        let (known, added) = (sizes.outcomes().len() as u64, more.outcomes().len() as u64);
        budget.spend(3000 + known * added * (400 + 32 * sizes.min().len() as u64))?;
        sizes = sizes.combine_within(&more, |a, b| Ok([&a[..], b].concat()), budget)?;
    }
    Ok(sizes)
}

/// For each value, the kinds that can show it, with its weight in each.
type Showing = BTreeMap<i64, Vec<(usize, BigUint)>>;

pub(super) fn who_shows(kinds: &[&Pmf], budget: &mut Budget) -> Result<Showing> {
    let mut values = Showing::new();
    for (kind, pmf) in kinds.iter().enumerate() {
        budget.spend(pmf.outcomes().len() as u64 * 3000)?;
        pmf.big_weights()
            .for_each(|(value, weight)| values.entry(value).or_default().push((kind, weight)));
    }
    Ok(values)
}

/// Each kind's denominator.
pub(super) fn totals(kinds: &[&Pmf]) -> Vec<BigUint> {
    kinds.iter().map(|pmf| pmf.big_weights().map(|(_, weight)| weight).sum()).collect()
}

/// The weight of each case of `sizes`, made up for the dice that it lacks so that all cases end
/// over one denominator.
pub(super) fn padded(
    sizes: &Pmf<Vec<u32>>,
    totals: &[BigUint],
    budget: &mut Budget,
) -> Result<Vec<(Vec<u32>, BigUint)>> {
    let most_dice =
        sizes.outcomes().reduce(|a, b| a.iter().zip(b).map(|(a, b)| b.max(*a)).collect());
    let pad = |(dice, mut weight): (Vec<u32>, BigUint)| {
        for ((total, most), dice) in totals.iter().zip(most_dice.iter().flatten()).zip(&dice) {
            weight = times_power(weight, total, most - dice, budget)?;
        }
        budget.spend_on_bytes(8 * limbs(&weight))?;
        Ok((dice, weight))
    };
    sizes.big_weights().map(pad).collect()
}

/// The distribution of what the dice left by the ranks among `passes` add up to.
pub(super) fn ranked<K: Kept>(
    parts: &[Part],
    passes: &[Pass],
    mut worth: impl FnMut(i64, &mut Budget) -> Result<Pmf<K>>,
    budget: &mut Budget,
) -> Result<Pmf<K>> {
    let sizes = sizes(parts, budget)?;
    let kinds: Vec<&Pmf> = parts.iter().flat_map(|part| &part.kinds).collect();
    budget.spend(sizes.outcomes().len() as u64 * (kinds.len() + passes.len()) as u64 * 20)?;
    let window =
        |dice: &[u32]| Window::new(dice.iter().fold(0, |sum, &n| n.saturating_add(sum)), passes);
    let widest = |side: fn(Window) -> u32| {
        sizes.outcomes().map(|dice| side(window(&dice))).max().unwrap_or(0)
    };
    let (most_kept, from_top) = (widest(|w| w.take), widest(|w| w.above) <= widest(|w| w.below));
    if most_kept == 0 {
        return Ok(Pmf::constant(K::default()));
    }

    // Who shows each value, and what a kept die of that value is worth, all over one denominator.
    let (mut stops, mut scale) = (Vec::new(), BigUint::ONE);
    for (value, showing) in who_shows(&kinds, budget)? {
        let worth = Weights(worth(value, budget)?.big_weights().collect());
        let total: BigUint = worth.0.values().sum();
        if !scale.is_multiple_of(&total) {
            budget.spend(64 * product_work(&scale, &scale).max(product_work(&total, &total)))?;
            scale = scale.lcm(&total);
        }
        stops.push((worth, total, showing));
    }
    if from_top {
        stops.reverse();
    }

    let mut sweep = Sweep { states: BTreeMap::new(), done: Weights::none(), ahead: totals(&kinds) };
    for (left, mut weight) in padded(&sizes, &sweep.ahead, budget)? {
        let Window { above, take, below } = window(&left);
        weight = times_power(weight, &scale, most_kept - take, budget)?;
        let state = State { left, skip: if from_top { above } else { below }, take };
        if take == 0 {
            let rest = sweep.weight_of_the_rest(&state, None, weight, budget)?;
            *sweep.done.0.entry(K::default()).or_default() += rest;
        } else {
            sweep.states.insert(state, Weights::nothing_kept(weight));
        }
    }
    for (worth, total, showing) in stops {
        let mut powers = vec![Weights::nothing_kept(BigUint::ONE)];
        for _ in 0..sweep.states.keys().map(|state| state.take).max().unwrap_or(0) {
            let mut next = Weights::none();
            next.add_product(&powers[powers.len() - 1], &worth, &(&scale / &total), budget)?;
            powers.push(next);
        }
        for (kind, weight) in showing {
            sweep.place(kind, &weight, &powers, budget)?;
        }
    }
    sweep.done.into_pmf(budget)
}

impl<K: Kept> Sweep<K> {
    /// `weight` times that of the dice left showing anything ahead, one kind apart.
    fn weight_of_the_rest(
        &self,
        state: &State,
        except: Option<usize>,
        weight: BigUint,
        budget: &mut Budget,
    ) -> Result<BigUint> {
        let mut kinds = self
            .ahead
            .iter()
            .zip(&state.left)
            .enumerate()
            .filter(|(kind, _)| Some(*kind) != except);
        kinds.try_fold(weight, |weight, (_, (ahead, &left))| {
            times_power(weight, ahead, left, budget)
        })
    }

    /// Splits every state by how many dice of one kind show the present value. `powers[n]` is what
    /// keeping n of them adds.
    fn place(
        &mut self,
        kind: usize,
        weight: &BigUint,
        powers: &[Weights<K>],
        budget: &mut Budget,
    ) -> Result<()> {
        let before = self.ahead[kind].clone();
        self.ahead[kind] -= weight;
        let (ahead, mut next) = (self.ahead[kind].clone(), BTreeMap::<State, Weights<K>>::new());
        for (state, weights) in core::mem::take(&mut self.states) {
            let (left, needed) = (state.left[kind], state.skip + state.take);
            let step_work = 300 + 8 * state.left.len() as u64;
            // The weight of at least `needed` showing it, which ends the sweep for this state.
            let mut enough = match left >= needed {
                true => Some(times_power(BigUint::ONE, &before, left, budget)?),
                false => None,
            };
            // C(left, shown) · weight^shown. At a kind's last value, all that are left show it.
            let first = if ahead == BigUint::ZERO { left } else { 0 };
            let mut ways = times_power(BigUint::ONE, weight, first, budget)?;
            for shown in first..needed.min(left + 1) {
                budget.spend(step_work + 3 * product_work(&ways, weight))?;
                let kept = shown.saturating_sub(state.skip);
                let mut after = State {
                    left: state.left.clone(),
                    skip: state.skip - (shown - kept),
                    take: state.take - kept,
                };
                after.left[kind] -= shown;
                let target = next.entry(after).or_insert_with(Weights::none);
                if target.0.is_empty() {
                    budget.spend_on_bytes(step_work)?;
                }
                target.add_product(&weights, &powers[kept as usize], &ways, budget)?;
                if let Some(enough) = &mut enough {
                    *enough -= times_power(ways.clone(), &ahead, left - shown, budget)?;
                }
                ways = ways * weight * (left - shown) / (shown + 1);
            }
            if let Some(enough) = enough {
                let factor = self.weight_of_the_rest(&state, Some(kind), enough, budget)?;
                self.done.add_product(&weights, &powers[state.take as usize], &factor, budget)?;
            }
        }
        self.states = next;
        Ok(())
    }
}
