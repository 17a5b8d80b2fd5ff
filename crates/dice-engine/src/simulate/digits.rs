//! Several nodes counted together, as the digits of one number.
//!
//! With a d6 and a d4, the trial that shows 3 and 2 is counted as (3 − 1) × 4 + (2 − 1). The nodes
//! are either the results of a roll, or the parts of an expression that columns cannot finish: in
//! `1d6 ** 1d4`, each of the 24 joint outcomes that came up is then worked out once, by the roller.

use alloc::{vec, vec::Vec};

use oddsmith_core::{Budget, Result, Tally};

use super::columns::Columns;
use super::lane::Lane;
use super::shape::{Analysis, Shape};
use crate::cost;
use crate::number::Function;
use crate::program::roller::{Roller, Script};
use crate::program::{Kind, Node, Program};

pub(super) struct Digits<'a> {
    nodes: Vec<(&'a Node, Shape)>,
    /// It makes each whole.
    rounding: Function,
    /// Of the whole number.
    pub(super) shape: Shape,
}

impl<'a> Digits<'a> {
    /// The results of a roll.
    pub(super) fn of_results(program: &'a Program, analysis: Analysis<'_>) -> Option<Self> {
        let shaped = |node| Some((node, analysis.applied(program.rounding, node)?));
        let nodes = program.results.iter().map(|result| shaped(&result.node));
        Self::new(nodes.collect::<Option<_>>()?, program.rounding)
    }

    /// The largest whole parts of a plain node that have a shape, if they hold all its dice.
    pub(super) fn of_parts(root: &'a Node, analysis: Analysis<'_>) -> Option<Self> {
        let mut parts = Vec::new();
        cut(root, analysis, &mut parts)?;
        Self::new(parts, Function::Floor)
    }

    fn new(nodes: Vec<(&'a Node, Shape)>, rounding: Function) -> Option<Self> {
        let mut shape = Shape::new(0, 0)?;
        for (_, digit) in &nodes {
            let outcomes = shape.spread().checked_mul(digit.spread())?;
            shape = shape.beside(*digit).then(0, outcomes - 1, 1)?;
        }
        Some(Self { nodes, rounding, shape })
    }

    pub(super) fn roll<T: Lane>(
        &self,
        columns: &mut Columns<'_, T>,
        numbers: &mut [T],
    ) -> Result<()> {
        numbers.fill(T::ZERO);
        let digit = &mut *columns.spares.take(numbers.len());
        for (node, shape) in &self.nodes {
            columns.applied(self.rounding, node, digit)?;
            let (radix, low) = (T::wrap(shape.spread()), T::wrap(shape.low));
            columns
                .loops
                .zip(numbers, digit, move |number, value| number.mul(radix).add(value.sub(low)));
        }
        Ok(())
    }

    /// Each node's value.
    fn values(&self, mut number: i64) -> Vec<i64> {
        let mut values = vec![0; self.nodes.len()];
        for (value, (_, shape)) in values.iter_mut().zip(&self.nodes).rev() {
            *value = shape.low + number % shape.spread();
            number /= shape.spread();
        }
        values
    }

    /// Turns counts of numbers into counts of results.
    pub(super) fn rows(&self, numbers: &Tally, budget: &mut Budget) -> Result<Tally<Vec<i64>>> {
        budget.spend(cost::unpacking(self.nodes.len()) * numbers.iter().len() as u64)?;
        Tally::from_counts(numbers.iter().map(|(number, count)| (self.values(number), count)))
    }

    /// Turns counts of numbers into counts of totals, for the parts of this program.
    pub(super) fn totals(
        &self,
        program: &Program,
        numbers: &Tally,
        budget: &mut Budget,
    ) -> Result<Tally> {
        budget.spend(cost::unpacking(self.nodes.len()) * numbers.iter().len() as u64)?;
        // Every die is known, so nothing is drawn.
        let mut no_faces = Script::new(core::iter::empty());
        let mut roller = Roller::new(&mut no_faces, 0, budget);
        let mut totals = Vec::with_capacity(numbers.iter().len());
        for (number, count) in numbers.iter() {
            roller.known.clear();
            roller
                .known
                .extend(self.nodes.iter().map(|(node, _)| node.id).zip(self.values(number)));
            totals.push((roller.total(program)?, count));
        }
        Tally::from_counts(totals)
    }
}

fn cut<'a>(
    node: &'a Node,
    analysis: Analysis<'_>,
    parts: &mut Vec<(&'a Node, Shape)>,
) -> Option<()> {
    match (analysis.node(node, None).filter(|shape| shape.scale == 1), &node.kind) {
        _ if !node.has_dice() => {}
        (Some(shape), _) => parts.push((node, shape)),
        (None, Kind::Apply(_, inner)) => cut(inner, analysis, parts)?,
        (None, Kind::Chain(first, links)) => {
            cut(first, analysis, parts)?;
            links.iter().try_for_each(|link| cut(&link.operand, analysis, parts))?;
        }
        (None, _) => return None,
    }
    Some(())
}
