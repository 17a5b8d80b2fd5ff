//! For what columns cannot work out, such as a power, huge numbers or a divisor that may be 0.
//!
//! In `1d6 ** 1d4`, the two dice are rolled in columns, and counted as the digits of one number.
//! Each of the 24 joint outcomes that came up is then worked out once, by the roller.

use alloc::vec::Vec;

use oddsmith_core::internal::Chunk;
use oddsmith_core::{Budget, Result, Tally};

use super::columns::Columns;
use super::lane::Lane;
use super::shape::{Analysis, Shape};
use crate::cost;
use crate::program::{Kind, Node, Program};
use crate::roll::{Random, Roller};

pub(super) struct Parts<'a> {
    nodes: Vec<(&'a Node, Shape)>,
    /// Of the number whose digits are the parts' values, each counted from its least.
    pub(super) shape: Shape,
}

impl<'a> Parts<'a> {
    pub(super) fn new(root: &'a Node, analysis: Analysis) -> Option<Self> {
        let mut parts = Vec::new();
        cut(root, analysis, &mut parts)?;
        let mut shape = Shape::new(0, 0)?;
        for (_, part) in &parts {
            shape = shape.beside(*part).then(0, (shape.high + 1).checked_mul(part.spread())?, 1)?;
            shape.high -= 1;
        }
        Some(Self { nodes: parts, shape })
    }

    pub(super) fn roll<T: Lane>(
        &self,
        columns: &mut Columns<'_, T>,
        joint: &mut [T],
    ) -> Result<()> {
        joint.fill(T::ZERO);
        let digit = &mut *columns.spares.take(joint.len());
        for (node, shape) in &self.nodes {
            columns.node(node, None, digit)?;
            let (radix, low) = (T::wrap(shape.spread()), T::wrap(shape.low));
            columns
                .loops
                .zip(joint, digit, move |joint, value| joint.mul(radix).add(value.sub(low)));
        }
        Ok(())
    }

    /// Turns counts of joint outcomes into counts of totals.
    pub(super) fn totals(
        &self,
        program: &Program,
        outcomes: &Tally,
        chunk: &Chunk,
        budget: &mut Budget,
    ) -> Result<Tally> {
        budget.spend(cost::JOINT_OUTCOME * outcomes.iter().len() as u64)?;
        // Every die is known, so nothing is drawn or explodes.
        let mut source = chunk.stream(0);
        let mut roller = Roller::new(Random(&mut source), 0, budget);
        let mut totals = Vec::with_capacity(outcomes.iter().len());
        for (mut joint, count) in outcomes.iter() {
            roller.known.clear();
            for (node, shape) in self.nodes.iter().rev() {
                roller.known.push((node.id, shape.low + joint % shape.spread()));
                joint /= shape.spread();
            }
            totals.push((roller.total(program)?, count));
        }
        Tally::from_counts(totals)
    }
}

/// Finds the largest whole parts with dice that can be rolled in columns, if they hold all the dice.
fn cut<'a>(node: &'a Node, analysis: Analysis, parts: &mut Vec<(&'a Node, Shape)>) -> Option<()> {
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
