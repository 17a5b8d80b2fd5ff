//! What is rolled, solved and simulated: an expression with its variables and rewrites applied.
//! No trace of how it was spelled is left here.
//!
//! A node is *plain* if it stands on its own: it reads no name, skips nothing, and has only dice
//! whose modifiers are known beforehand and treat all dice alike, wherever they lie. In
//! `$r = 2d6; $r + 1d4`, the nodes `2d6` and `1d4` are plain and the sum is not. Two plain nodes that
//! are equal are independent copies of each other, and the fast ways to solve and simulate take
//! only plain nodes.

mod dice;
mod faces;
mod modifier;
mod node;
mod test;

pub(crate) use crate::span::Span;
pub(crate) use dice::{Dice, Group, Members, Sides};
pub(crate) use faces::Faces;
pub(crate) use modifier::{Display, End, Explosion, Modifiers, Pass, Reroll, Scoring, Selector};
pub(crate) use node::{Kind, Link, Node, NodeId, is_sum};
pub(crate) use test::Test;

use crate::number::Function;

#[derive(Debug)]
pub(crate) struct Program {
    pub(crate) root: Node,
    /// How a result is made whole.
    pub(crate) rounding: Function,
}

impl Program {
    /// Its node, if the whole program is one plain node.
    pub(crate) fn plain(&self) -> Option<&Node> {
        Some(&self.root).filter(|root| root.is_plain())
    }
}
