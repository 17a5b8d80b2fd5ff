//! Exact distributions. This file walks the program, and each node becomes a distribution.
//!
//! In `(4d6r1kh3 + 1d8 + 2) / 2`, the d8 and the 2 are a [`fair`] sum, which has a formula of its
//! own. The d6 are a [`term`] that goes down the [`pipeline`] of its modifiers: the reroll makes
//! each a die without a 1 ([`pool`]), and the keep ranks them. [`values`] adds the two up, and the
//! halving is only wanted rounded, so [`quotient`] does it in whole numbers.

mod both_ends;
mod dependent;
mod fair;
mod kept;
mod lowest_kept;
mod pipeline;
mod pool;
mod quotient;
mod ranked;
mod shortcuts;
mod sweep;
mod term;
mod values;
mod window;

use alloc::vec::Vec;
use core::{borrow::Borrow, cell::Cell, ops::Deref};

use oddsmith_core::internal::Sort;
use oddsmith_core::{Budget, Pmf, Result};

use crate::number::{Function, Operator};
use crate::program::{Kind, Link, Node, Program, is_sum};
use crate::{cost, limits};
pub(crate) use dependent::{Part, solve_joint};
use fair::FairSum;
use values::Values;

/// The exact distribution of an [`Expr`](crate::Expr). It dereferences to a [`Pmf`], which answers the questions.
///
/// ```
/// use dice_engine::Expr;
///
/// let odds = "1d6!".parse::<Expr>()?.distribution()?;
/// assert_eq!(odds.at_least(10).to_string(), "1/12");
/// // An explosion has no end, so the chain stops after 9 new dice.
/// assert!(odds.is_truncated());
/// assert_eq!(odds.max(), 60);
/// # Ok::<(), dice_engine::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Odds {
    pub(crate) pmf: Pmf,
    pub(crate) truncated: bool,
}

impl Odds {
    /// Whether [`explode_depth`](crate::Expr::explode_depth) has a chance of stopping a die that would explode again.
    /// The odds are then exact for that depth, and not for endless explosions.
    pub fn is_truncated(&self) -> bool {
        self.truncated
    }
}

impl Deref for Odds {
    type Target = Pmf;

    fn deref(&self) -> &Pmf {
        &self.pmf
    }
}

impl Borrow<Pmf> for Odds {
    fn borrow(&self) -> &Pmf {
        &self.pmf
    }
}

impl From<Odds> for Pmf {
    fn from(odds: Odds) -> Self {
        odds.pmf
    }
}

struct Solver {
    depth: u32,
    truncated: Cell<bool>,
}

/// The odds of the first result, with explosions cut at `depth`.
pub(crate) fn solve(program: &Program, depth: u32, budget: &mut Budget) -> Result<Odds> {
    let Some(root) = program.plain() else { return dependent::solve(program, depth, budget) };
    let solver = Solver::new(depth);
    let values = solver.applied(program.rounding, root, budget)?;
    solver.finish(values, program.rounding, budget)
}

/// `and_then`, without copying the result where there is only one case.
fn for_each_case<T: Ord + Clone, U: Ord + Clone>(
    cases: &Pmf<T>,
    mut step: impl FnMut(&T, &mut Budget) -> Result<Pmf<U>>,
    budget: &mut Budget,
) -> Result<Pmf<U>> {
    if cases.len() == 1 { step(&cases.min(), budget) } else { cases.and_then_within(step, budget) }
}

impl Solver {
    fn new(depth: u32) -> Self {
        Self { depth, truncated: Cell::new(false) }
    }

    fn finish(&self, values: Values, rounding: Function, budget: &mut Budget) -> Result<Odds> {
        let pmf = values.apply(rounding, budget)?.whole().ok_or_else(limits::too_big)?;
        limits::total(pmf.min().into())?;
        Ok(Odds { pmf, truncated: self.truncated.get() })
    }

    /// The node must be plain.
    fn values(&self, node: &Node, budget: &mut Budget) -> Result<Values> {
        match &node.kind {
            Kind::Number(number) => Ok(Values::constant(number)),
            Kind::Dice(dice) => self.term(dice, budget).map(Values::Whole),
            Kind::Group(group) => self.group(group, budget),
            Kind::Dependent(_) => unreachable!("a plain node has only plain parts"),
            Kind::Apply(function, inner) => self.applied(*function, inner, budget),
            Kind::Chain(_, links) if is_sum(links) => self.sum(node.terms(), budget),
            Kind::Chain(first, links) => self.chain(first, links, budget),
        }
    }

    fn chain(&self, first: &Node, links: &[Link], budget: &mut Budget) -> Result<Values> {
        let mut left = self.values(first, budget)?;
        for link in links {
            let right = self.values(&link.operand, budget)?;
            left = left
                .operate(link.operator, right, budget)
                .map_err(|error| link.span.blame(error))?;
        }
        Ok(left)
    }

    /// Takes the fair dice together, solves equal terms once, and adds the short distributions first.
    fn sum(&self, mut terms: Vec<(bool, &Node)>, budget: &mut Budget) -> Result<Values> {
        let mut fair = FairSum::default();
        terms.retain(|&(subtracted, node)| !fair.take(subtracted, node));
        if terms.is_empty() {
            return fair.solve(budget).map(Values::Whole);
        }
        let mut parts = Vec::new();
        for ((subtracted, node), copies) in distinct(terms, budget)? {
            let values = self.values(node, budget)?;
            let values = if subtracted { values.apply(Function::Negate, budget)? } else { values };
            parts.push(values.repeat(copies, budget)?);
        }
        if let (Some(shift), [Values::Whole(only)]) = (fair.constant(), &mut parts[..])
            && only.try_shift(shift)
        {
            return Ok(parts.remove(0));
        }
        if fair.constant() != Some(0) {
            parts.push(Values::Whole(fair.solve(budget)?));
        }
        parts.order_by_key(Values::len);
        let first = parts.remove(0);
        parts.into_iter().try_fold(first, |sum, part| sum.operate(Operator::Add, part, budget))
    }
}

/// Each item once, with how often it comes.
fn distinct<T: PartialEq>(
    items: impl IntoIterator<Item = T>,
    budget: &mut Budget,
) -> Result<Vec<(T, u32)>> {
    let mut counted: Vec<(T, u32)> = Vec::new();
    for item in items {
        budget.spend(cost::LOOK * counted.len() as u64)?;
        match counted.iter_mut().find(|(known, _)| *known == item) {
            Some((_, copies)) => *copies += 1,
            None => counted.push((item, 1)),
        }
    }
    Ok(counted)
}
