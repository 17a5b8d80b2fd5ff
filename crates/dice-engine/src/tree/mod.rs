//! The parsed form of an expression. No trace of its dialect is left here.

mod faces;
mod modifier;
mod test;

use alloc::{boxed::Box, format, vec::Vec};

use oddsmith_core::{Error, ErrorKind, Result};

use crate::number::{Function, Number, Operator};
pub(crate) use faces::Faces;
pub(crate) use modifier::{Display, End, Explosion, Modifiers, Pass, Reroll, Scoring, Selector};
pub(crate) use test::Test;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Node {
    Number(Number),
    Dice(Box<Dice>),
    Group(Box<Group>),
    /// Brackets change no value, but decide what is a top-level term.
    Bracketed(Box<Node>),
    Apply(Function, Box<Node>),
    /// Operations from left to right. It is flat so that a long sum is not a deep tree.
    Chain(Box<Node>, Vec<Link>),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Link {
    pub(crate) operator: Operator,
    pub(crate) operand: Node,
    pub(crate) span: Span,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Dice {
    /// Already rounded to a whole number.
    pub(crate) count: Node,
    /// Whether a negative count rolls that many and negates them, and is not an error.
    pub(crate) signed_count: bool,
    pub(crate) sides: Sides,
    pub(crate) modifiers: Modifiers,
    pub(crate) span: Span,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Sides {
    Fixed(Faces),
    /// Already rounded to a whole number.
    Computed(Node),
}

/// A list with keep, drop or count modifiers.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Group {
    pub(crate) members: Members,
    pub(crate) modifiers: Modifiers,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Members {
    /// The list holds each member's value.
    Values(Vec<Node>),
    /// The list holds these terms' live dice.
    Dice(Vec<Dice>),
}

/// Characters of the text that was parsed. All spans are equal, so that two parts of an expression
/// compare by what they say.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Span {
    pub(crate) start: usize,
    pub(crate) end: usize,
}

impl PartialEq for Span {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Span {
    /// Points an error here, unless it already points somewhere.
    #[cold]
    pub(crate) fn blame(self, error: Error) -> Error {
        if error.span().is_some() || error.kind() == ErrorKind::Randomness {
            return error;
        }
        error
            .with_context(format_args!("at character {}", self.start + 1))
            .with_span(self.start..self.end)
    }
}

impl Node {
    pub(crate) fn has_dice(&self) -> bool {
        match self {
            Self::Number(_) => false,
            Self::Dice(_) => true,
            Self::Group(group) => match &group.members {
                Members::Values(members) => members.iter().any(Self::has_dice),
                Members::Dice(_) => true,
            },
            Self::Bracketed(inner) | Self::Apply(_, inner) => inner.has_dice(),
            Self::Chain(first, links) => {
                first.has_dice() || links.iter().any(|link| link.operand.has_dice())
            }
        }
    }

    /// The top-level terms, each with whether it is subtracted.
    pub(crate) fn terms(&self) -> Vec<(bool, &Node)> {
        match self {
            Self::Chain(first, links) if is_sum(links) => {
                let rest =
                    links.iter().map(|link| (link.operator == Operator::Subtract, &link.operand));
                core::iter::once((false, &**first)).chain(rest).collect()
            }
            _ => Vec::from([(false, self)]),
        }
    }
}

pub(crate) fn is_sum(links: &[Link]) -> bool {
    links.iter().all(|link| matches!(link.operator, Operator::Add | Operator::Subtract))
}

impl Dice {
    /// Refuses a reroll or explosion that every face would set off.
    pub(crate) fn check_ends(&self, faces: &Faces) -> Result<()> {
        for pass in &self.modifiers.passes {
            let (test, verb) = match pass {
                Pass::Reroll(Reroll { test, once: false }) => (test, "is rerolled"),
                Pass::Explode(Explosion { test, once: false, .. }) => (test, "explodes"),
                _ => continue,
            };
            if test.passes_every(faces) {
                let message =
                    format!("every face {verb}, so the roll would never end; narrow the test");
                return Err(Error::new(ErrorKind::Undefined, message));
            }
        }
        Ok(())
    }
}
