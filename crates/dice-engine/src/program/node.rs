use alloc::{boxed::Box, vec::Vec};

use super::{Dice, Group, Members, Span};
use crate::number::{Function, Number, Operator};

/// Tells a node from every other of its program, however alike they are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct NodeId(pub(crate) u32);

#[derive(Clone, Debug)]
pub(crate) struct Node {
    pub(crate) id: NodeId,
    pub(crate) kind: Kind,
    plain: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Kind {
    Number(Number),
    Dice(Box<Dice>),
    /// It is always plain.
    Group(Box<Group>),
    Apply(Function, Box<Node>),
    /// Operations from left to right. It is flat so that a long sum is not a deep tree.
    Chain(Box<Node>, Vec<Link>),
    /// It is never plain.
    Dependent(Box<Dependent>),
}

/// A value that hangs on what else was rolled.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Dependent {}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Link {
    pub(crate) operator: Operator,
    pub(crate) operand: Node,
    pub(crate) span: Span,
}

/// Nodes compare by what they say, and not by id.
impl PartialEq for Node {
    fn eq(&self, other: &Self) -> bool {
        self.kind == other.kind
    }
}

impl Node {
    pub(crate) fn new(id: NodeId, kind: Kind) -> Self {
        let plain = match &kind {
            Kind::Number(_) | Kind::Group(_) => true,
            Kind::Dice(dice) => dice.is_plain(),
            Kind::Apply(_, inner) => inner.plain,
            Kind::Chain(first, links) => first.plain && links.iter().all(|link| link.operand.plain),
            Kind::Dependent(_) => false,
        };
        Self { id, kind, plain }
    }

    pub(crate) fn is_plain(&self) -> bool {
        self.plain
    }

    pub(crate) fn has_dice(&self) -> bool {
        match &self.kind {
            Kind::Number(_) => false,
            Kind::Dice(_) | Kind::Dependent(_) => true,
            Kind::Group(group) => match &group.members {
                Members::Values(members) => members.iter().any(Self::has_dice),
                Members::Dice(_) => true,
            },
            Kind::Apply(_, inner) => inner.has_dice(),
            Kind::Chain(first, links) => {
                first.has_dice() || links.iter().any(|link| link.operand.has_dice())
            }
        }
    }

    /// What it adds up, through brackets and signs, each with whether it is subtracted:
    /// `2d6 - (1d4 - 1)` has the terms `2d6`, minus `1d4`, and `1`.
    pub(crate) fn terms(&self) -> Vec<(bool, &Node)> {
        let (mut terms, mut unread) = (Vec::new(), Vec::from([(false, self)]));
        while let Some((subtracted, node)) = unread.pop() {
            match &node.kind {
                Kind::Chain(first, links) if is_sum(links) => {
                    for link in links.iter().rev() {
                        let minus = link.operator == Operator::Subtract;
                        unread.push((subtracted != minus, &link.operand));
                    }
                    unread.push((subtracted, first));
                }
                Kind::Apply(Function::Negate, inner) => unread.push((!subtracted, inner)),
                _ => terms.push((subtracted, node)),
            }
        }
        terms
    }
}

pub(crate) fn is_sum(links: &[Link]) -> bool {
    links.iter().all(|link| matches!(link.operator, Operator::Add | Operator::Subtract))
}
