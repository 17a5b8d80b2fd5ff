//! States that each hold a row.

use core::hash::Hash;
use core::ops::RangeInclusive;

use rustc_hash::FxBuildHasher;

use super::denominator::Denominator;
use super::states::Memory;
use super::{Map, Row, Whole};
use crate::{Budget, Result, cost};

/// [`States`](super::States) of the form (case, small number), where a step treats a whole [`Row`]
/// of numbers alike: the flags of a routine and the damage so far, for instance.
///
/// Two attacks that hit half the time for 1d4. Only the first hit adds 10:
///
/// ```
/// use oddsmith_core::internal::{Row, Rows, Whole};
/// use oddsmith_core::{Budget, Pmf};
///
/// let budget = &mut Budget::default();
/// let plain = Row::from_pmf(&Pmf::uniform(1..=4)?, budget)?;
/// let boosted = Row::from_pmf(&Pmf::uniform(11..=14)?, budget)?;
/// let half = (&Whole::ONE, &Whole::from(2u64));
/// let mut damage = Rows::new(false, Row::constant(0));
/// for _ in 0..2 {
///     damage.step(budget, |&has_hit, so_far, next| {
///         next.add(has_hit, so_far, half)?;
///         next.add_sum(true, so_far, if has_hit { &plain } else { &boosted }, half)
///     })?;
/// }
/// assert_eq!(damage.merged(budget)?.into_pmf(budget)?.mean().to_string(), "10");
/// # Ok::<(), oddsmith_core::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Rows<S> {
    /// In the order of their arrival. None is empty.
    rows: Map<S, Row>,
    denominator: Whole,
    memory: Memory,
}

impl<S: Eq + Hash> Rows<S> {
    /// One case for sure, with the distribution of a row that is not empty.
    pub fn new(start: S, row: Row) -> Self {
        let denominator = row.total().clone();
        Self { rows: Map::from_iter([(start, row)]), denominator, memory: Memory::new() }
    }

    /// No case yet, over a denominator of 1.
    pub fn empty() -> Self {
        Self { rows: Map::default(), denominator: Whole::ONE, memory: Memory::new() }
    }

    /// Starts a new case with weights over the present denominator.
    pub fn insert(&mut self, state: S, row: Row, budget: &mut Budget) -> Result<()> {
        budget.spend_on_bytes(self.memory.state_bytes + 8 * row.words())?;
        if !row.is_empty() {
            self.rows.insert(state, row);
        }
        Ok(())
    }

    /// As [`States::state_bytes`](super::States::state_bytes).
    #[must_use]
    pub fn state_bytes(mut self, bytes: u64) -> Self {
        self.memory.state_bytes = bytes;
        self
    }

    /// Replaces each case and its row by those that `branch` adds for it. `branch` may cut the
    /// row up, clamp it or shift it first. After an error there are no cases left.
    pub fn step(
        &mut self,
        budget: &mut Budget,
        mut branch: impl FnMut(&S, &mut Row, &mut NextRows<'_, S>) -> Result<()>,
    ) -> Result<()> {
        budget.spend(cost::STEP)?;
        let rows = Map::with_capacity_and_hasher(self.rows.len(), FxBuildHasher);
        let (denominator, memory) = (Denominator::new(), self.memory);
        let mut next = NextRows { rows, denominator, words: 0, memory, budget };
        for (state, mut row) in self.rows.drain(..) {
            next.budget.spend(cost::ROW + row.words())?;
            branch(&state, &mut row, &mut next)?;
        }
        self.denominator = self.denominator.times(next.denominator.common(), next.budget)?;
        (self.rows, self.memory) = (next.rows, next.memory);
        Ok(())
    }

    /// The number of cases.
    pub fn len(&self) -> usize {
        self.rows.len()
    }

    /// Whether every branch has been let go.
    pub fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    /// The cases with their rows, whose weights are over the [`denominator`](Self::denominator).
    pub fn iter(&self) -> impl ExactSizeIterator<Item = (&S, &Row)> + Clone {
        self.rows.iter()
    }

    /// The weight of a sure thing.
    pub fn denominator(&self) -> &Whole {
        &self.denominator
    }

    /// The weights of the numbers, whatever the case.
    pub fn merged(&self, budget: &mut Budget) -> Result<Row> {
        let mut merged = Row::default();
        for row in self.rows.values() {
            merged.add(row, 0, &Whole::ONE, budget)?;
        }
        Ok(merged)
    }
}

/// Where one case can go in a step. A branch's chance is `(ways, out_of)`, as in [`Next`](super::Next).
#[derive(Debug)]
pub struct NextRows<'a, S> {
    rows: Map<S, Row>,
    denominator: Denominator,
    /// The words of all the rows.
    words: u64,
    memory: Memory,
    budget: &'a mut Budget,
}

impl<S: Eq + Hash> NextRows<'_, S> {
    /// The step's budget, for what it costs to work out the branches.
    pub fn budget(&mut self) -> &mut Budget {
        self.budget
    }

    /// Takes `row`, or a part of it, to `state` for sure.
    pub fn go(&mut self, state: S, row: &Row) -> Result<()> {
        self.add(state, row, (&Whole::ONE, &Whole::ONE))
    }

    /// Takes `row` to `state` with a chance.
    pub fn add(&mut self, state: S, row: &Row, (ways, out_of): (&Whole, &Whole)) -> Result<()> {
        if row.is_empty() {
            return Ok(());
        }
        self.add_with(state, (ways, out_of), |to, factor, budget| to.add(row, 0, factor, budget))
    }

    /// Takes the numbers of `row` that lie in a range to `state` with a chance, and adds `shift`.
    pub fn add_part(
        &mut self,
        state: S,
        row: &Row,
        range: RangeInclusive<i64>,
        shift: i64,
        (ways, out_of): (&Whole, &Whole),
    ) -> Result<()> {
        if !row.has_weight_in(range.clone()) {
            return Ok(());
        }
        self.add_with(state, (ways, out_of), |to, factor, budget| {
            to.add_part(row, range, shift, factor, budget)
        })
    }

    /// Takes some weight, such as a [`Row::weight_in`], to one number of `state` with a chance.
    pub fn add_weight(
        &mut self,
        state: S,
        number: i64,
        weight: &Whole,
        (ways, out_of): (&Whole, &Whole),
    ) -> Result<()> {
        if weight.is_zero() {
            return Ok(());
        }
        self.add_with(state, (ways, out_of), |to, factor, budget| {
            to.add_weight(number, &weight.times(factor, budget)?, budget)
        })
    }

    /// Takes `row` to `state` with a chance, and adds to its number one drawn from `added`.
    pub fn add_sum(
        &mut self,
        state: S,
        row: &Row,
        added: &Row,
        (ways, out_of): (&Whole, &Whole),
    ) -> Result<()> {
        if row.is_empty() || added.is_empty() {
            return Ok(());
        }
        let out_of = out_of.times(added.total(), self.budget)?;
        self.add_with(state, (ways, &out_of), |to, factor, budget| {
            to.add_sum(row, added, factor, budget)
        })
    }

    /// Has `add` add some weight to the row of `state`, times the factor that the chance comes to.
    pub fn add_with(
        &mut self,
        state: S,
        (ways, out_of): (&Whole, &Whole),
        add: impl FnOnce(&mut Row, &Whole, &mut Budget) -> Result<()>,
    ) -> Result<()> {
        if ways.is_zero() {
            return Ok(());
        }
        if let Some(growth) = self.denominator.meet(out_of, self.budget)? {
            let states = self.rows.len() as u64;
            for row in self.rows.values_mut() {
                self.words -= row.words();
                row.scale(&growth, self.budget)?;
                self.words += row.words();
                self.memory.hold(states, self.words, self.budget)?;
            }
        }
        let factor = ways.times(self.denominator.factor(), self.budget)?;
        let known = self.rows.len() as u64;
        self.budget.spend(cost::visit(cost::HASHED_VISIT, self.memory.state_bytes, known))?;
        let row = self.rows.entry(state).or_default();
        self.words -= row.words();
        add(row, &factor, self.budget)?;
        self.words += row.words();
        let states = self.rows.len() as u64;
        self.memory.hold(states, self.words + states * cost::ROW_HEAD_WORDS, self.budget)
    }
}
