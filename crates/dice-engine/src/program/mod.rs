//! What is rolled, solved and simulated: an expression with its variables and rewrites applied.
//! No trace of how it was spelled is left here.
//!
//! A node is *plain* if it stands on its own: it reads no name, skips nothing, and has only dice
//! whose modifiers are known beforehand and treat all dice alike, wherever they lie. In
//! `$r = 2d6; $r + 1d4`, the nodes `2d6` and `1d4` are plain and the sum is not. Two plain nodes that
//! are equal are independent copies of each other, and the fast ways to solve and simulate take
//! only plain nodes. A very tall node does not count as plain.

mod dice;
mod faces;
mod handful;
mod modifier;
mod node;
pub(crate) mod notes;
mod pool;
pub(crate) mod roller;
mod rules;
mod sum;
mod symbols;
mod test;

use alloc::{string::String, vec::Vec};

use crate::number::Function;
pub(crate) use crate::span::Span;
pub(crate) use dice::{Dice, Group, Members, Sides};
pub(crate) use faces::Faces;
pub(crate) use handful::{Handful, Redraw, Run};
pub(crate) use modifier::{
    BestOf, Display, End, Explosion, InTurn, Matches, Modifiers, Pass, Reroll, Scoring, Selector,
};
pub(crate) use node::{Arm, Dependent, Kind, Link, Node, NodeId, is_sum, plain_height_over};
pub(crate) use pool::{Entry, Measure, Pool, Reading, set_size};
pub(crate) use rules::Rules;
pub(crate) use sum::Sum;
pub(crate) use symbols::Symbols;
pub(crate) use test::Test;

#[derive(Debug)]
pub(crate) struct Program {
    pub(crate) definitions: Vec<Definition>,
    /// At least one.
    pub(crate) results: Vec<Answer>,
    /// How a result is made whole.
    pub(crate) rounding: Function,
    /// Every die shows its highest face, and nothing is drawn.
    pub(crate) maximized: bool,
    /// Every id of its nodes is lower.
    pub(crate) unused_id: NodeId,
    pub(crate) notes: notes::Notes,
}

#[derive(Debug)]
pub(crate) enum Definition {
    Value(Node),
    Pool(Pool),
}

/// One result of a roll.
#[derive(Debug)]
pub(crate) struct Answer {
    pub(crate) title: Option<String>,
    pub(crate) node: Node,
    /// If there are any, the node gives the number of one of them.
    pub(crate) texts: Vec<String>,
}

impl Program {
    /// Its node, if the whole program is one plain node.
    pub(crate) fn plain(&self) -> Option<&Node> {
        match &self.results[..] {
            [only] if self.definitions.is_empty() && !self.maximized && only.node.is_plain() => {
                Some(&only.node)
            }
            _ => None,
        }
    }
}
