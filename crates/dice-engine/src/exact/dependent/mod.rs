//! Programs that are not plain: two uses of a name are not independent, so the odds are
//! conditioned on it.
//!
//! Take `$p = 12d6; $t = 1d3+3; hits: $p cs>=$t, glitch: $p cs1 > 6`. Its [`plan`] has the
//! quantities `$t`, the two readings of `$p`, and the two results. They are worked out in an
//! [`order`] of steps, each from weighted states to weighted states, where a state holds only the
//! quantities that a later step needs:
//!
//! | Step | By | A state is then |
//! |---|---|---|
//! | `$t` | [`given`] | `$t` |
//! | both readings, together | [`readings`] | `$p cs>=$t`, `$p cs1` |
//! | `hits`, then `glitch` | [`given`] | the two results |
//!
//! A quantity may lie in a branch that is skipped, so a fault is kept in the state like a value, and
//! fails the program only once something that is not skipped reads it.

mod counts;
mod given;
mod in_turn;
mod order;
mod plan;
mod readings;
mod sweep;
mod term;

use alloc::{rc::Rc, vec, vec::Vec};

use oddsmith_core::internal::{Map, States, Whole};
use oddsmith_core::{Budget, Error, Pmf, Result};
use smallvec::{SmallVec, smallvec};

use super::values::Values;
use super::{Odds, Solver};
use crate::cost;
use crate::number::{Function, Number, Operator};
use crate::program::roller::{Roller, Script};
use crate::program::{Node, Program};
use given::{Given, Spread};
use order::{Step, Work};
use plan::{Plan, Slot};

/// A pool's values in increasing order, each with how many entries have it.
type Listed = Rc<[(Number, u32)]>;

/// What is known about one quantity.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Cell {
    Number(Number),
    Listed(Listed),
    /// The place of its error in [`Given::faults`].
    Failed(usize),
}

type Cells = SmallVec<[Cell; 3]>;

/// The unrounded distribution of some of a program's terms, added up.
pub(crate) struct Part {
    values: Values,
    solver: Solver,
}

impl Part {
    /// Each term comes with whether it is subtracted. The program must have no definitions.
    pub(crate) fn solve(
        program: &Program,
        terms: Vec<(bool, &Node)>,
        depth: u32,
        budget: &mut Budget,
    ) -> Result<Self> {
        let solver = Solver::new(depth);
        let (plain, others): (_, Vec<_>) =
            terms.into_iter().partition(|(_, term)| term.is_plain() && !program.maximized);
        let mut values = solver.sum(plain, budget)?;
        for (subtracted, node) in others {
            let term = if program.maximized {
                let mut no_faces = Script::new(core::iter::empty());
                let mut roller = Roller::new(&mut no_faces, depth, budget);
                roller.begin(program)?;
                Values::constant(&roller.value(node)?)
            } else {
                let plan = Plan::new(program, &[node], None, budget)?;
                let states = run(&plan, 1, &solver, budget)?;
                states.to_pmf(|cells| cells[0].number().clone(), budget)?.into()
            };
            let operator = if subtracted { Operator::Subtract } else { Operator::Add };
            values = values.operate(operator, term, budget)?;
        }
        Ok(Self { values, solver })
    }

    pub(crate) fn is_whole(&self) -> bool {
        matches!(self.values, Values::Whole(_))
    }

    pub(crate) fn apply(self, function: Function, budget: &mut Budget) -> Result<Self> {
        Ok(Self { values: self.values.apply(function, budget)?, ..self })
    }

    pub(crate) fn rounded(self, rounding: Function, budget: &mut Budget) -> Result<Odds> {
        self.solver.finish(self.values, rounding, budget)
    }
}

pub(super) fn solve(program: &Program, depth: u32, budget: &mut Budget) -> Result<Odds> {
    let (pmf, truncated) = results(program, 1, depth, |totals| totals[0], budget)?;
    Ok(Odds { pmf, truncated })
}

/// The odds of all the results together, and whether an explosion may have been cut short.
pub(crate) fn solve_joint(
    program: &Program,
    depth: u32,
    budget: &mut Budget,
) -> Result<(Pmf<Vec<i64>>, bool)> {
    if program.plain().is_some() {
        let Odds { pmf, truncated } = super::solve(program, depth, budget)?;
        budget.spend_on_bytes(pmf.len() as u64 * cost::row_bytes(1))?;
        return Ok((pmf.try_map_within(|&total| Ok(vec![total]), budget)?, truncated));
    }
    results(program, program.results.len(), depth, <[i64]>::to_vec, budget)
}

/// The odds of a function of the first few results. The others can still fail.
fn results<T: Ord + Clone>(
    program: &Program,
    wanted: usize,
    depth: u32,
    row: impl Fn(&[i64]) -> T,
    budget: &mut Budget,
) -> Result<(Pmf<T>, bool)> {
    let mut totals = Vec::new();
    if program.maximized {
        Roller::new(&mut Script::new(core::iter::empty()), depth, budget)
            .results(program, |total| totals.push(total))?;
        return Ok((Pmf::constant(row(&totals)), false));
    }
    let nodes: Vec<&Node> = program.results.iter().map(|result| &result.node).collect();
    let (plan, solver) =
        (Plan::new(program, &nodes, Some(program.rounding), budget)?, Solver::new(depth));
    let states = run(&plan, wanted, &solver, budget)?;
    budget.spend_on_bytes(states.len() as u64 * cost::row_bytes(wanted))?;
    let row_of = |cells: &Cells| {
        totals.clear();
        totals.extend(cells.iter().map(|cell| cell.number().saturated()));
        row(&totals)
    };
    Ok((states.to_pmf(row_of, budget)?, solver.truncated.get()))
}

/// Ends with states that hold the first `wanted` results.
fn run(
    plan: &Plan<'_>,
    wanted: usize,
    solver: &Solver,
    budget: &mut Budget,
) -> Result<States<Cells>> {
    let steps = order::steps(plan, budget)?;
    let mut last_needed = vec![0; plan.len()];
    for (index, step) in steps.iter().enumerate() {
        step.inputs.iter().for_each(|&slot| last_needed[slot] = index);
    }
    plan.results[..wanted].iter().for_each(|&slot| last_needed[slot] = usize::MAX);

    let mut given = Given::new(plan, solver);
    let (mut states, mut held) = (States::new(Cells::new()), Vec::new());
    for (index, step) in steps.iter().enumerate() {
        // Results are worked out in order, and so end up in order.
        let kept: Vec<Slot> = held
            .iter()
            .chain(&step.outputs)
            .copied()
            .filter(|&slot| last_needed[slot] > index)
            .collect();
        budget.spend(cost::LOOK * (held.len() + step.outputs.len()) as u64)?;
        states = states.state_bytes(cost::cells_bytes(kept.len()));
        states = given.take(step, &states, (&held, &kept), budget)?;
        held = kept;
    }
    Ok(states)
}

impl Cell {
    /// For a quantity that is a number and cannot have failed.
    fn number(&self) -> &Number {
        if let Self::Number(number) = self { number } else { &Number::ZERO }
    }

    fn work(&self) -> u64 {
        match self {
            Self::Number(number) => number.work(),
            Self::Listed(listed) => cost::ENTRY * listed.len() as u64,
            Self::Failed(_) => 0,
        }
    }
}

impl Given<'_, '_> {
    /// The states have the `held` quantities before the step, and the `kept` ones after it.
    fn take(
        &mut self,
        step: &Step,
        states: &States<Cells>,
        (held, kept): (&[Slot], &[Slot]),
        budget: &mut Budget,
    ) -> Result<States<Cells>> {
        // States with the same inputs share what the step does with them.
        let (mut known, may_repeat) =
            (Map::<Cells, Pmf<Cells>>::default(), step.inputs.len() < held.len());
        states.then(budget, |state, next| {
            next.budget().spend(state.iter().map(|cell| cost::CELL + cell.work()).sum())?;
            held.iter().zip(state).for_each(|(&slot, cell)| self.cells[slot] = cell.clone());
            let inputs = |given: &Self| {
                step.inputs.iter().map(|&slot| given.cells[slot].clone()).collect::<Cells>()
            };
            let mut fresh = None;
            let outputs = match if known.is_empty() { None } else { known.get(&inputs(self)) } {
                Some(outputs) => outputs,
                None => match self.outputs(step, next.budget())? {
                    Outputs::Sure(outputs) => return next.go(self.after(step, &outputs, kept)),
                    Outputs::Spread(outputs) if may_repeat => {
                        known.entry(inputs(self)).or_insert(outputs)
                    }
                    Outputs::Spread(outputs) => fresh.insert(outputs),
                },
            };
            next.budget()
                .spend(outputs.len() as u64 * state.iter().map(Cell::work).sum::<u64>())?;
            next.add_pmf(outputs, (&Whole::ONE, &Whole::ONE), |outputs| {
                Ok(self.after(step, outputs, kept))
            })
        })
    }

    fn after(&mut self, step: &Step, outputs: &[Cell], kept: &[Slot]) -> Cells {
        step.outputs.iter().zip(outputs).for_each(|(&slot, cell)| self.cells[slot] = cell.clone());
        kept.iter().map(|&slot| self.cells[slot].clone()).collect()
    }

    fn outputs(&mut self, step: &Step, budget: &mut Budget) -> Result<Outputs> {
        let (slot, outputs) = match &step.work {
            Work::Read { loose } => return self.read(&step.outputs, loose, budget),
            Work::List(slot) => (*slot, self.list(*slot, budget).map(Outputs::Spread)),
            Work::Value(slot) => {
                (*slot, self.quantity(*slot, budget).and_then(|spread| Outputs::of(spread, budget)))
            }
        };
        outputs.or_else(|error| Ok(Outputs::Sure(smallvec![self.failed(slot, error)?])))
    }

    /// The cell for a quantity that has failed, unless that fails the program.
    fn failed(&mut self, slot: Slot, error: Error) -> Result<Cell> {
        if self.plan.is_required(slot) {
            return Err(error);
        }
        let is_alike = |known: &Error| (known.kind(), known.span()) == (error.kind(), error.span());
        let place = self.faults.iter().position(is_alike).unwrap_or(self.faults.len());
        if place == self.faults.len() {
            self.faults.push(error);
        }
        Ok(Cell::Failed(place))
    }
}

/// What a step adds to a state.
enum Outputs {
    Sure(Cells),
    Spread(Pmf<Cells>),
}

impl Outputs {
    fn of(spread: Spread, budget: &mut Budget) -> Result<Self> {
        if let Spread::Sure(number) = spread {
            return Ok(Self::Sure(smallvec![Cell::Number(number)]));
        }
        let numbers = spread.into_values(budget)?.numbers(budget)?;
        budget.spend_on_bytes(numbers.len() as u64 * cost::cells_bytes(1))?;
        numbers
            .try_map_within(|number| Ok(smallvec![Cell::Number(number.clone())]), budget)
            .map(Self::Spread)
    }
}
