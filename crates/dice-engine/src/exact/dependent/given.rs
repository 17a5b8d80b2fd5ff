//! The distribution of a node, given the quantities that it reads. With those known, its parts are
//! independent again: given `$r = 20`, the node `if($r = 20, 2d8, 1d8) + $r` is `2d8 + 20`.

use alloc::{rc::Rc, vec, vec::Vec};

use oddsmith_core::internal::Map;
use oddsmith_core::{Budget, Error, Pmf, Result};

use super::plan::{Input, Plan, Quantity, Slot, arguments};
use super::{Cell, term};
use crate::cost;
use crate::exact::Solver;
use crate::exact::values::Values;
use crate::number::{Function, Number};
use crate::program::{Arm, Dependent, Dice, Kind, Link, Node, NodeId};

#[derive(Clone)]
pub(super) enum Spread {
    Sure(Number),
    Several(Rc<Values>),
}

pub(super) struct Given<'p, 'a> {
    pub(super) plan: &'p Plan<'a>,
    pub(super) solver: &'p Solver,
    /// By slot. Only those of the state at hand are current.
    pub(super) cells: Vec<Cell>,
    pub(super) faults: Vec<Error>,
    /// What is solved once for all the states: plain nodes, and terms by their arguments.
    plain: Map<NodeId, Spread>,
    terms: Map<(usize, Vec<Number>), Rc<Pmf>>,
}

impl From<Values> for Spread {
    fn from(values: Values) -> Self {
        match &values {
            Values::Whole(pmf) if pmf.len() == 1 => Self::Sure(Number::Whole(pmf.min())),
            Values::Exact(pmf) if pmf.len() == 1 => Self::Sure(pmf.min()),
            _ => Self::Several(Rc::new(values)),
        }
    }
}

impl Spread {
    pub(super) fn into_values(self, budget: &mut Budget) -> Result<Values> {
        budget.spend(cost::SMALL_DISTRIBUTION)?;
        match self {
            Self::Sure(number) => Ok(Values::constant(&number)),
            Self::Several(values) => Rc::try_unwrap(values).or_else(|shared| match &*shared {
                Values::Whole(pmf) => {
                    pmf.try_map_within(|&value| Ok(value), budget).map(Values::Whole)
                }
                Values::Exact(pmf) => {
                    pmf.try_map_within(|value| Ok(value.clone()), budget).map(Values::Exact)
                }
            }),
        }
    }

    pub(super) fn into_numbers(self, budget: &mut Budget) -> Result<Pmf<Number>> {
        self.into_values(budget)?.numbers(budget)
    }

    #[inline(never)]
    fn apply(self, function: Function, budget: &mut Budget) -> Result<Self> {
        match self {
            Self::Sure(number) => {
                budget.spend(number.work()).map(|()| Self::Sure(number.apply(function)))
            }
            several => Ok(several.into_values(budget)?.apply(function, budget)?.into()),
        }
    }

    #[inline(never)]
    fn operate(self, link: &Link, other: Self, budget: &mut Budget) -> Result<Self> {
        let operated = match (self, other) {
            (Self::Sure(a), Self::Sure(b)) => {
                budget.spend(link.operator.work() + 2 * (a.work() + b.work()))?;
                a.operate(link.operator, &b).map(Self::Sure)
            }
            (a, b) => a
                .into_values(budget)?
                .operate(link.operator, b.into_values(budget)?, budget)
                .map(Self::from),
        };
        operated.map_err(|error| link.span.blame(error))
    }

    fn check_total(&self) -> Result<()> {
        match self {
            Self::Sure(total) => total.total().map(drop),
            Self::Several(values) => match &**values {
                Values::Whole(pmf) => crate::limits::total(pmf.min().into()).map(drop),
                Values::Exact(_) => Err(crate::limits::too_big()),
            },
        }
    }
}

impl<'p, 'a> Given<'p, 'a> {
    pub(super) fn new(plan: &'p Plan<'a>, solver: &'p Solver) -> Self {
        let cells = vec![Cell::Number(Number::ZERO); plan.len()];
        Self {
            plan,
            solver,
            cells,
            faults: Vec::new(),
            plain: Map::default(),
            terms: Map::default(),
        }
    }

    pub(super) fn cell(&self, slot: Slot) -> Result<&Cell> {
        match &self.cells[slot] {
            Cell::Failed(fault) => Err(self.faults[*fault].clone()),
            cell => Ok(cell),
        }
    }

    fn sure(&self, slot: Slot) -> Result<Spread> {
        Ok(Spread::Sure(self.cell(slot)?.number().clone()))
    }

    pub(super) fn numbers(&self, inputs: &[Input]) -> Result<Vec<Number>> {
        let number = |input: &Input| match input {
            Input::Known(number) => Ok(number.clone()),
            Input::Slot(slot) => Ok(self.cell(*slot)?.number().clone()),
        };
        inputs.iter().map(number).collect()
    }

    /// For a quantity that is a step of its own.
    pub(super) fn quantity(&mut self, slot: Slot, budget: &mut Budget) -> Result<Spread> {
        match &self.plan.quantities[slot] {
            Quantity::Value(node) | Quantity::Member(node) | Quantity::Result(node, None) => {
                self.node(node, budget)
            }
            Quantity::Result(node, Some(rounding)) => {
                let total = self.node(node, budget)?.apply(*rounding, budget)?;
                total.check_total().map(|()| total)
            }
            Quantity::Link(left, link) => {
                self.sure(*left)?.operate(link, self.node(&link.operand, budget)?, budget)
            }
            Quantity::Check(rules, amounts) => {
                rules.check(&self.numbers(amounts)?).map(|()| Spread::Sure(Number::ZERO))
            }
            Quantity::Reading(_) | Quantity::Dice(..) => self.sure(slot),
        }
    }

    fn node(&mut self, node: &'a Node, budget: &mut Budget) -> Result<Spread> {
        budget.spend(cost::CELL)?;
        if let Some(slot) = self.plan.slot_of(node) {
            return self.sure(slot);
        }
        match &node.kind {
            Kind::Number(number) => Ok(Spread::Sure(number.clone())),
            Kind::Dice(dice) if !node.is_plain() => self.dice(dice, budget),
            Kind::Apply(function, inner) if !node.is_plain() => {
                self.node(inner, budget)?.apply(*function, budget)
            }
            Kind::Chain(first, links) if !node.is_plain() => self.chain(first, links, budget),
            Kind::Dependent(dependent) => match &**dependent {
                Dependent::If(arms, otherwise) => self.choice(arms, otherwise, budget),
                Dependent::Name(_) | Dependent::Reading(_) => unreachable!("it is a quantity"),
            },
            _ => self.plain(node, budget),
        }
    }

    #[inline(never)]
    fn plain(&mut self, node: &Node, budget: &mut Budget) -> Result<Spread> {
        if let Some(spread) = self.plain.get(&node.id) {
            return Ok(spread.clone());
        }
        let spread = Spread::from(self.solver.values(node, budget)?);
        Ok(self.plain.entry(node.id).or_insert(spread).clone())
    }

    #[inline(never)]
    fn chain(&mut self, first: &'a Node, links: &'a [Link], budget: &mut Budget) -> Result<Spread> {
        let mut left = self.node(first, budget)?;
        for link in links {
            left = left.operate(link, self.node(&link.operand, budget)?, budget)?;
        }
        Ok(left)
    }

    /// Only a branch that has a chance is solved, so only such a branch can fail.
    #[inline(never)]
    fn choice(
        &mut self,
        arms: &'a [Arm],
        otherwise: &'a Node,
        budget: &mut Budget,
    ) -> Result<Spread> {
        let (mut unsure, mut last) = (Vec::new(), otherwise);
        for arm in arms {
            let condition = self.node(&arm.condition, budget)?;
            let (may_take, may_pass) = condition.may_take_and_pass(arm.when, budget)?;
            if !may_pass {
                last = &arm.branch;
                break;
            } else if may_take {
                unsure.push((condition, arm.when, self.node(&arm.branch, budget)?));
            }
        }
        let last = self.node(last, budget)?;
        mix(unsure, last, budget)
    }

    #[inline(never)]
    fn dice(&mut self, dice: &'a Dice, budget: &mut Budget) -> Result<Spread> {
        let mut spreads = Vec::new();
        for node in arguments(dice) {
            spreads.push(self.node(node, budget)?);
        }
        self.term(dice, spreads, budget).map_err(|error| dice.span.blame(error))
    }

    /// Solves the term for each case of its arguments.
    #[inline(never)]
    fn term(&mut self, dice: &Dice, arguments: Vec<Spread>, budget: &mut Budget) -> Result<Spread> {
        let mut cases = Pmf::constant(Vec::new());
        for argument in arguments {
            let argument = argument.into_numbers(budget)?;
            let size = cost::cells_bytes(cases.min().len() + 1);
            budget.spend_on_bytes(
                (cases.len() as u64 * argument.len() as u64 - 1).saturating_mul(size),
            )?;
            cases = cases.combine_within(
                &argument,
                |known, next| Ok([&known[..], core::slice::from_ref(next)].concat()),
                budget,
            )?;
        }
        let solve = |arguments: &Vec<Number>, budget: &mut Budget| {
            let key = (dice.term, arguments.clone());
            if let Some(total) = self.terms.get(&key) {
                return Ok(total.clone());
            }
            let total = Rc::new(term::total(self.solver, dice, arguments, budget)?);
            Ok(self.terms.entry(key).or_insert(total).clone())
        };
        Ok(Values::Whole(cases.and_then_within(solve, budget)?).into())
    }
}

impl Spread {
    /// Whether an arm with this condition has a chance of being taken, and of being passed over.
    #[inline(never)]
    fn may_take_and_pass(&self, when: bool, budget: &mut Budget) -> Result<(bool, bool)> {
        let (may_be_true, may_be_false) = match self {
            Self::Sure(number) => (*number != Number::ZERO, *number == Number::ZERO),
            Self::Several(values) => {
                budget.spend(cost::LOOK * values.len() as u64)?;
                match &**values {
                    Values::Whole(pmf) => (true, pmf.outcomes().any(|value| value == 0)),
                    Values::Exact(pmf) => (true, pmf.outcomes().any(|value| value == Number::ZERO)),
                }
            }
        };
        Ok(if when { (may_be_true, may_be_false) } else { (may_be_false, may_be_true) })
    }
}

/// The branch of the first arm that is taken, or else `last`.
#[inline(never)]
fn mix(arms: Vec<(Spread, bool, Spread)>, last: Spread, budget: &mut Budget) -> Result<Spread> {
    if arms.is_empty() {
        return Ok(last);
    }
    let mut later = last.into_numbers(budget)?;
    for (condition, when, branch) in arms.into_iter().rev() {
        let taken = condition.into_numbers(budget)?.map(|number| (*number != Number::ZERO) == when);
        let branch = branch.into_numbers(budget)?;
        later =
            taken.and_then_within(|&taken, _| Ok(if taken { &branch } else { &later }), budget)?;
    }
    Ok(Values::from(later).into())
}
