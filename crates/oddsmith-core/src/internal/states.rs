//! Weighted states, and the step from one set of them to the next.

use alloc::vec::Vec;
use core::hash::Hash;
use core::marker::PhantomData;

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

use super::Whole;
use super::denominator::Denominator;
use super::ordered::Ordered;
use super::weights::Weights;
use crate::{Budget, Fraction, Pmf, Probability, Result, cost, pmf};

/// States in the order of their arrival, so that no hash ever shows in a result.
pub(super) type Hashed<S> = IndexSet<S, FxBuildHasher>;

/// A way to number states as they arrive.
pub trait Places<S> {
    /// The work of one look-up among few states.
    const VISIT: u64;

    /// The state's number. A new state gets the next one.
    fn place(&mut self, state: S) -> usize;
}

impl<S: Eq + Hash> Places<S> for Hashed<S> {
    const VISIT: u64 = cost::HASHED_VISIT;

    #[inline]
    fn place(&mut self, state: S) -> usize {
        self.insert_full(state).0
    }
}

/// Pays for memory once, at its peak: each step frees what the one before it filled.
#[derive(Clone, Copy, Debug)]
pub(super) struct Memory {
    pub(super) state_bytes: u64,
    paid: u64,
}

impl Memory {
    pub(super) const fn new() -> Self {
        Self { state_bytes: cost::STATE_BYTES, paid: 0 }
    }

    #[inline]
    pub(super) fn hold(&mut self, states: u64, words: u64, budget: &mut Budget) -> Result<()> {
        let bytes = cost::step_bytes(states, self.state_bytes, words);
        if bytes > self.paid {
            budget.spend_on_bytes(bytes - self.paid)?;
            self.paid = bytes;
        }
        Ok(())
    }
}

/// States with whole weights over one denominator. The [module](super) has an example.
///
/// The weights may add up to less than the denominator, if a step lets some branches go. They may
/// also count ways rather than chances, with `out_of` 1; [`to_pmf`](Self::to_pmf) divides by their sum.
#[derive(Clone, Debug)]
pub struct States<S> {
    states: Hashed<S>,
    weights: Weights,
    denominator: Whole,
    memory: Memory,
}

impl<S: Eq + Hash> States<S> {
    /// One state, for sure.
    pub fn new(start: S) -> Self {
        Self {
            states: Hashed::from_iter([start]),
            weights: Weights::words([1].into()),
            denominator: Whole::ONE,
            memory: Memory::new(),
        }
    }

    /// Declares about how many bytes a state holds, where that is well over 32. It prices both
    /// the memory and the hashing. Give a fixed number: `size_of` differs between targets.
    #[must_use]
    pub fn state_bytes(mut self, bytes: u64) -> Self {
        self.memory.state_bytes = bytes;
        self
    }

    /// Replaces each state by those that `branch` adds for it. After an error the states are as
    /// they were.
    pub fn step(
        &mut self,
        budget: &mut Budget,
        branch: impl FnMut(&S, &mut Next<'_, S>) -> Result<()>,
    ) -> Result<()> {
        *self = self.then(budget, branch)?;
        Ok(())
    }

    /// [`step`](Self::step) into states of another type, keeping these.
    pub fn then<T: Eq + Hash>(
        &self,
        budget: &mut Budget,
        mut branch: impl FnMut(&S, &mut Next<'_, T>) -> Result<()>,
    ) -> Result<States<T>> {
        budget.spend(cost::STEP + self.len() as u64 * cost::HASHED_VISIT)?;
        let room = self.len().max(16);
        let mut next = Next::new(Hashed::with_capacity_and_hasher(room, FxBuildHasher), budget);
        next.memory = self.memory;
        next.weights.width = self.weights.width;
        next.weights.limbs.reserve(room * self.weights.width);
        for (state, weight) in self.states.iter().zip(self.weights.iter()) {
            next.leave(weight);
            branch(state, &mut next)?;
        }
        let denominator = self.denominator.times(next.denominator.common(), next.budget)?;
        Ok(States { states: next.places, weights: next.weights, denominator, memory: next.memory })
    }

    /// The number of states. Each has a weight above 0.
    pub fn len(&self) -> usize {
        self.states.len()
    }

    /// Whether every branch has been let go.
    pub fn is_empty(&self) -> bool {
        self.states.is_empty()
    }

    /// The states, in the order in which the last step reached them.
    pub fn states(&self) -> impl ExactSizeIterator<Item = &S> + Clone {
        self.states.iter()
    }

    /// Where a state stands in [`states`](Self::states), for working backwards over a list.
    pub fn place(&self, state: &S) -> Option<usize> {
        self.states.get_index_of(state)
    }

    /// The states with their weights.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = (&S, Whole)> {
        self.states.iter().zip(self.weights.iter().map(Whole::from_limbs))
    }

    /// The weight of a sure thing.
    pub fn denominator(&self) -> &Whole {
        &self.denominator
    }

    /// The sum over the states of weight × value.
    pub fn weigh(&self, mut value: impl FnMut(&S) -> u64, budget: &mut Budget) -> Result<Whole> {
        budget.spend(self.len() as u64 * cost::limb_work(self.weights.width as u64, 1))?;
        let mut sum = Whole::ZERO;
        for (state, weight) in self.states.iter().zip(self.weights.iter()) {
            sum.add_product(weight, &[value(state)]);
        }
        Ok(sum)
    }

    /// The chance of the states that meet a condition.
    pub fn chance_that(
        &self,
        mut condition: impl FnMut(&S) -> bool,
        budget: &mut Budget,
    ) -> Result<Probability> {
        self.weigh(|state| condition(state).into(), budget)?.chance_in(&self.denominator, budget)
    }

    /// The mean of a function of the state. Branches that were let go count as 0.
    pub fn mean_of(&self, value: impl FnMut(&S) -> u64, budget: &mut Budget) -> Result<Fraction> {
        self.weigh(value, budget)?.over(&self.denominator, budget)
    }

    /// The distribution of a function of the state, among the branches that were kept.
    pub fn to_pmf<T: Ord + Clone>(
        &self,
        mut outcome: impl FnMut(&S) -> T,
        budget: &mut Budget,
    ) -> Result<Pmf<T>> {
        let mut next = Next::new(Ordered::new(), budget);
        for (state, weight) in self.states.iter().zip(self.weights.iter()) {
            next.deposit(outcome(state), weight, &[1])?;
        }
        next.into_pmf()
    }
}

/// Where one state can go in a step. Each branch has its own chance, `ways` in `out_of`, which
/// need not be in lowest terms; branches in a row with the same `out_of` are the fastest.
#[derive(Debug)]
pub struct Next<'a, S, P = Hashed<S>> {
    places: P,
    weights: Weights,
    denominator: Denominator,
    /// The weight of the state being left.
    leaving: Whole,
    /// The weight of one way in `share_out_of`. That is 0 if it is not known, or over a word.
    share: Whole,
    share_out_of: u64,
    memory: Memory,
    budget: &'a mut Budget,
    state: PhantomData<S>,
}

impl<'a, S, P: Places<S>> Next<'a, S, P> {
    pub(crate) fn new(places: P, budget: &'a mut Budget) -> Self {
        Self {
            places,
            weights: Weights::default(),
            denominator: Denominator::new(),
            leaving: Whole::ONE,
            share: Whole::ZERO,
            share_out_of: 0,
            memory: Memory::new(),
            budget,
            state: PhantomData,
        }
    }

    /// Starts on the branches of a state of this weight.
    #[inline]
    pub(crate) fn leave(&mut self, weight: &[u64]) {
        (self.leaving, self.share_out_of) = (Whole::from_limbs(weight), 0);
    }

    /// The step's budget, for what it costs to work out the branches.
    pub fn budget(&mut self) -> &mut Budget {
        self.budget
    }

    /// Goes to `state` for sure.
    #[inline]
    pub fn go(&mut self, state: S) -> Result<()> {
        self.add(state, 1, 1)
    }

    /// Goes to `state` in `ways` cases of `out_of`, which is above 0.
    #[inline]
    pub fn add(&mut self, state: S, ways: u64, out_of: u64) -> Result<()> {
        if ways == 0 {
            return Ok(());
        }
        if out_of != self.share_out_of {
            self.share_out(&out_of.into())?;
        }
        self.add_ways(state, &[ways])
    }

    /// [`add`](Self::add) for numbers of any size.
    pub fn add_whole(&mut self, state: S, ways: &Whole, out_of: &Whole) -> Result<()> {
        if ways.is_zero() {
            return Ok(());
        }
        self.share_out(out_of)?;
        self.add_ways(state, ways.limbs())
    }

    /// Goes to `state` with this chance.
    pub fn add_chance(&mut self, state: S, chance: &Probability) -> Result<()> {
        let (ways, out_of) = Whole::parts_of(chance.as_fraction());
        self.add_whole(state, &ways, &out_of)
    }

    /// In `ways` cases of `out_of`, draws from `pmf` and goes where its outcome leads.
    pub fn add_pmf<T: Ord + Clone>(
        &mut self,
        pmf: &Pmf<T>,
        (ways, out_of): (&Whole, &Whole),
        mut state: impl FnMut(&T) -> Result<S>,
    ) -> Result<()> {
        if ways.is_zero() {
            return Ok(());
        }
        let out_of = out_of.times(&pmf.total, self.budget)?;
        self.share_out(&out_of)?;
        (self.share, self.share_out_of) = (self.share.times(ways, self.budget)?, 0);
        for (outcome, weight) in pmf.entries() {
            self.add_ways(state(outcome)?, weight)?;
        }
        Ok(())
    }

    fn share_out(&mut self, out_of: &Whole) -> Result<()> {
        if let Some(growth) = self.denominator.meet(out_of, self.budget)?
            && !self.weights.limbs.is_empty()
        {
            let (len, width) = (self.weights.len() as u64, self.weights.width as u64);
            self.budget.spend(len.saturating_mul(cost::product_work(width, growth.words())))?;
            self.memory.hold(len, len * (width + growth.words()), self.budget)?;
            self.weights.scale(&growth);
        }
        self.share = self.leaving.times(self.denominator.factor(), self.budget)?;
        self.share_out_of = out_of.to_u64().unwrap_or(0);
        Ok(())
    }

    #[inline]
    fn add_ways(&mut self, state: S, ways: &[u64]) -> Result<()> {
        let share = core::mem::take(&mut self.share);
        let paid = self.deposit(state, share.limbs(), ways);
        self.share = share;
        paid
    }

    /// Adds `a` × `b` to the weight of a state. Every branch is paid for here.
    #[inline]
    pub(crate) fn deposit(&mut self, state: S, a: &[u64], b: &[u64]) -> Result<()> {
        let (place, known) = (self.places.place(state), self.weights.len());
        let visit = cost::visit(P::VISIT, self.memory.state_bytes, known as u64);
        self.budget.spend(visit + cost::limb_work(a.len() as u64, b.len() as u64))?;
        let width = self.weights.width.max(a.len() + b.len() - 1);
        if place == known || width > self.weights.width {
            let len = known.max(place + 1);
            self.memory.hold(len as u64, len as u64 * width as u64, self.budget)?;
            self.weights.resize(len);
        }
        self.weights.add_product(place, a, b);
        Ok(())
    }
}

impl<T: Ord + Clone> Next<'_, T, Ordered<T>> {
    /// The gathered outcomes, over the sum of their weights.
    pub(crate) fn into_pmf(self) -> Result<Pmf<T>> {
        if self.places.len() == 0 {
            return Err(pmf::no_outcomes());
        }
        let total = self.weights.sum(0..self.weights.len());
        pmf::check_result(self.places.len() as u64, total.words(), self.budget)?;
        let mut weights = Weights::zeros(0, total.words() as usize);
        weights.limbs.reserve_exact(self.places.len() * weights.width);
        let mut outcomes = Vec::with_capacity(self.places.len());
        for (outcome, place) in self.places.into_sorted() {
            outcomes.push(outcome);
            weights.push(self.weights.get(place));
        }
        Ok(Pmf::from_sorted(outcomes, weights, total))
    }

    /// Fails once there are more outcomes than a distribution may have.
    pub(crate) fn check_outcomes(&self) -> Result<()> {
        pmf::check_outcomes(self.places.len() as u64)
    }
}
