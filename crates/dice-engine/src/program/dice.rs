use alloc::{format, vec::Vec};

use oddsmith_core::{Error, ErrorKind, Result};

use super::{Explosion, Faces, Modifiers, Node, Pass, Reroll, Span};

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

impl Dice {
    pub(crate) fn is_plain(&self) -> bool {
        let plain_sides = match &self.sides {
            Sides::Fixed(_) => true,
            Sides::Computed(sides) => sides.is_plain(),
        };
        self.count.is_plain() && plain_sides && self.modifiers.are_plain()
    }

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
