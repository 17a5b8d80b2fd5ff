use alloc::{boxed::Box, format, sync::Arc, vec::Vec};

use oddsmith_core::{Budget, Error, ErrorKind, Result};

use super::node::plain_height_over;
use super::{Explosion, Faces, Modifiers, Node, Pass, Reroll, Rules, Span, Symbols};
use crate::cost;
use crate::number::Number;

#[derive(Clone, Debug)]
pub(crate) struct Dice {
    /// Already rounded to a whole number.
    pub(crate) count: Node,
    /// Whether a negative count rolls that many and negates them, and is not an error.
    pub(crate) signed_count: bool,
    pub(crate) sides: Sides,
    pub(crate) symbols: Option<Arc<Symbols>>,
    pub(crate) modifiers: Modifiers,
    /// What stands in for `modifiers` if an amount is not known beforehand.
    pub(crate) computed: Option<Box<Rules>>,
    /// Its faces are fixed and it is known to end. A count that is a number is in range.
    pub(crate) is_checked: bool,
    pub(crate) span: Span,
    /// Its place among the program's notes on terms.
    pub(crate) term: usize,
}

/// Terms compare by what they roll, and not by where they stand.
impl PartialEq for Dice {
    fn eq(&self, other: &Self) -> bool {
        (&self.count, self.signed_count, &self.sides)
            == (&other.count, other.signed_count, &other.sides)
            && (&self.symbols, &self.modifiers, &self.computed)
                == (&other.symbols, &other.modifiers, &other.computed)
    }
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
        self.plain_height().is_some()
    }

    pub(super) fn plain_height(&self) -> Option<u8> {
        let height = match &self.sides {
            Sides::Fixed(_) => plain_height_over([&self.count]).filter(|_| self.is_checked),
            Sides::Computed(sides) => plain_height_over([&self.count, sides]),
        };
        height.filter(|_| self.computed.is_none() && self.modifiers.are_plain())
    }

    /// Its modifiers, given the values of any computed amounts.
    pub(crate) fn modifiers_for(
        &self,
        amounts: &[Number],
        budget: &mut Budget,
    ) -> Result<Modifiers> {
        let Some(rules) = &self.computed else { return Ok(self.modifiers.clone()) };
        // Joining tests takes longer the more there are, and a word is looked for on every face.
        let (count, sides) = (
            rules.list.len() as u64,
            self.symbols.as_ref().map_or(0, |symbols| u64::from(symbols.sides())),
        );
        budget.spend(count * (cost::RULE + cost::TEST * count + cost::MEMBER * sides))?;
        budget.spend(amounts.iter().map(Number::work).sum::<u64>() * 3)?;
        rules.modifiers(amounts, self.symbols.as_deref())
    }

    pub(crate) fn check_ends(&self, faces: &Faces) -> Result<()> {
        self.modifiers.check_ends(faces)
    }
}

impl Modifiers {
    /// Refuses a reroll or explosion that every face would set off.
    pub(crate) fn check_ends(&self, faces: &Faces) -> Result<()> {
        for pass in &self.passes {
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
