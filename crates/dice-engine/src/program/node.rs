use alloc::{boxed::Box, vec::Vec};

use super::{Dice, Group, Members, Reading, Span};
use crate::number::{Function, Number, Operator};

/// A taller node is not plain. The solver of plain nodes has large frames, and this bounds its stack.
const TALLEST_PLAIN: u8 = 20;

/// Tells a node from every other of its program, however alike they are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct NodeId(pub(crate) u32);

#[derive(Clone, Debug)]
pub(crate) struct Node {
    pub(crate) id: NodeId,
    pub(crate) kind: Kind,
    /// The levels of nodes below it, if it is plain.
    plain_height: Option<u8>,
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
pub(crate) enum Dependent {
    /// The number of a definition that is no pool.
    Name(usize),
    /// The branch of the first arm that is taken, or else the last node.
    If(Vec<Arm>, Node),
    Reading(Reading),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Arm {
    pub(crate) condition: Node,
    /// Whether it is taken when the condition is other than 0, or when it is 0.
    pub(crate) when: bool,
    pub(crate) branch: Node,
}

impl Dependent {
    fn has_dice(&self) -> bool {
        match self {
            Self::Name(_) => true,
            Self::If(arms, otherwise) => {
                otherwise.has_dice()
                    || arms.iter().any(|arm| arm.condition.has_dice() || arm.branch.has_dice())
            }
            Self::Reading(Reading { pool, measure }) => {
                pool.has_dice()
                    || measure.rival().is_some_and(|rival| rival.has_dice())
                    || measure.amounts().iter().any(Node::has_dice)
            }
        }
    }
}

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
        let plain_height = match &kind {
            Kind::Number(_) => Some(0),
            Kind::Dice(dice) => dice.plain_height(),
            Kind::Group(group) => match &group.members {
                Members::Values(members) => plain_height_over(members),
                Members::Dice(terms) => terms.iter().map(Dice::plain_height).max().flatten(),
            },
            Kind::Apply(_, inner) => plain_height_over([&**inner]),
            Kind::Chain(first, links) => {
                plain_height_over(links.iter().map(|link| &link.operand).chain([&**first]))
            }
            Kind::Dependent(_) => None,
        };
        Self { id, kind, plain_height }
    }

    pub(crate) fn is_plain(&self) -> bool {
        self.plain_height.is_some()
    }

    pub(crate) fn has_dice(&self) -> bool {
        match &self.kind {
            Kind::Number(_) => false,
            Kind::Dice(_) => true,
            Kind::Dependent(dependent) => dependent.has_dice(),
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

/// The height of a node with these parts, if they let it be plain.
pub(crate) fn plain_height_over<'a>(parts: impl IntoIterator<Item = &'a Node>) -> Option<u8> {
    let tallest = parts.into_iter().try_fold(0, |most, part| Some(part.plain_height?.max(most)))?;
    (tallest < TALLEST_PLAIN).then_some(tallest + 1)
}

pub(crate) fn is_sum(links: &[Link]) -> bool {
    links.iter().all(|link| matches!(link.operator, Operator::Add | Operator::Subtract))
}
