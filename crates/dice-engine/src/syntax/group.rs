//! Brackets: plain parentheses, groups in braces, and Avrae's lists.

use alloc::{boxed::Box, vec::Vec};

use oddsmith_core::{ErrorKind, Result};

use super::modifier::Target;
use super::{Parser, fault};
use crate::Dialect;
use crate::number::{Function, Operator};
use crate::program::{Dice, Group, Kind, Members, Modifiers, Node};

fn group(members: Members, modifiers: Modifiers) -> Kind {
    Kind::Group(Box::new(Group { members, modifiers }))
}

impl Parser {
    pub(super) fn parenthesised(&mut self) -> Result<Node> {
        let start = self.cursor.at;
        self.cursor.at += 1;
        let (mut members, is_list) = self.nested(Self::parenthesised_members)?;
        self.close(")", "an operator or `)`")?;
        let only = if is_list { None } else { members.pop() };
        match only {
            Some(count) if self.eat_die_letter() => self.computed_count(start, count),
            Some(inner) if self.dialect != Dialect::Avrae => Ok(inner),
            Some(inner) => {
                let modifiers = self.modifiers(Target::Group)?;
                Ok(self.node(pass_on(inner, modifiers)))
            }
            None => {
                let modifiers = self.modifiers(Target::Group)?;
                Ok(self.node(group(Members::Values(members), modifiers)))
            }
        }
    }

    /// The members, and whether they make a list: `(a, b)`, `(a,)` or `()`.
    fn parenthesised_members(&mut self) -> Result<(Vec<Node>, bool)> {
        let (mut members, lists) = (Vec::new(), self.dialect == Dialect::Avrae);
        loop {
            self.cursor.skip_spaces();
            if lists && self.cursor.peek() == ')' {
                return Ok((members, true));
            }
            members.push(self.expression()?);
            if !(lists && self.cursor.eat_spaced(",")) {
                let is_list = members.len() > 1;
                return Ok((members, is_list));
            }
        }
    }

    pub(super) fn braced(&mut self) -> Result<Node> {
        let start = self.cursor.at;
        self.cursor.at += 1;
        let members = self.nested(Self::members)?;
        self.close("}", "an operator, `,` or `}`")?;
        let mut modifiers = self.modifiers(Target::Group)?;
        let span = self.cursor.since(start);
        if modifiers == Modifiers::default() {
            return Ok(self.joined(members, Operator::Add, span));
        }
        let ([only], false) = (&members[..], self.dialect == Dialect::Foundry) else {
            return Ok(self.node(group(Members::Values(members), modifiers)));
        };
        let Some(dice) = pooled_dice(only, &mut modifiers) else {
            let message = "a group of one takes modifiers only if it is dice joined by `+`, or, \
                for a count, one dice term plus or minus a number; put `,` between its members";
            self.defer(fault(ErrorKind::Unsupported, span, message));
            return Ok(self.joined(members, Operator::Add, span));
        };
        Ok(self.node(group(Members::Dice(dice), modifiers)))
    }
}

/// The terms whose dice make up a group of one. A number added to each die moves into the tests.
fn pooled_dice(member: &Node, modifiers: &mut Modifiers) -> Option<Vec<Dice>> {
    let mut terms = member.terms();
    if let [_, (subtracted, Node { kind: Kind::Number(number), .. })] = terms[..]
        && modifiers.passes.is_empty()
    {
        let number = if subtracted { number.apply(Function::Negate) } else { number.clone() };
        modifiers.scoring.counts.iter_mut().for_each(|(test, _)| test.shift(number.half_steps()));
        terms.pop();
    }
    let uncounted_dice = |term: (bool, &Node)| match (term.0, &term.1.kind) {
        (false, Kind::Dice(dice)) if !dice.modifiers.scoring.is_count() => Some(Dice::clone(dice)),
        _ => None,
    };
    terms.into_iter().map(uncounted_dice).collect()
}

/// Avrae's parentheses hand their modifiers to the list inside. Anything else is a list of one.
fn pass_on(inner: Node, modifiers: Modifiers) -> Kind {
    match inner.kind {
        _ if modifiers.passes.is_empty() => inner.kind,
        Kind::Dice(mut dice) => {
            dice.modifiers.passes.extend(modifiers.passes);
            Kind::Dice(dice)
        }
        Kind::Group(mut group) => {
            group.modifiers.passes.extend(modifiers.passes);
            Kind::Group(group)
        }
        _ => group(Members::Values(Vec::from([inner])), modifiers),
    }
}
