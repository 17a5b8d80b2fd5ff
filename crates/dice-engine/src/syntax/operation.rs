//! Operators, signs and labels. Only a level that the text uses takes a frame of the stack.

use alloc::{boxed::Box, vec::Vec};

use oddsmith_core::{ErrorKind, Result};

use super::cursor::{fault, malformed};
use super::{Form, Joint, Level, Link, Parser, Phrase};
use crate::Dialect;
use crate::number::Operator;
use crate::span::Span;

impl Parser<'_> {
    pub(super) fn expression(&mut self) -> Result<Phrase> {
        self.operation(None)
    }

    /// An operand, and then the operators that bind more tightly than `outer`.
    fn operation(&mut self, outer: Option<Level>) -> Result<Phrase> {
        self.cursor.skip_spaces();
        let start = self.cursor.at;
        let negates = self.is_standard() && outer < Some(Level::Not) && self.cursor.at_word("not");
        let mut left = if negates { self.negation()? } else { self.signed()? };
        while let Some((joint, span)) = self.joint(outer, &left) {
            let operand = self.operation(Some(joint.level()))?;
            self.link(start, &mut left, Link { joint, span, operand })?;
        }
        Ok(left)
    }

    /// Reads the next operator, if it binds more tightly than `outer`.
    #[inline(never)]
    fn joint(&mut self, outer: Option<Level>, left: &Phrase) -> Option<(Joint, Span)> {
        let mut ahead = self.cursor;
        let spaced = ahead.skip_spaces();
        let (start, standard) = (ahead.at, self.is_standard());
        let could_be_prose = spaced && self.in_chat();
        let logic = standard && spaced && (!could_be_prose || left.is_condition());
        let (joint, length) = match ahead.peek() {
            'o' if logic && ahead.at_word("or") => (Joint::Or, 2),
            'a' if logic && ahead.at_word("and") => (Joint::And, 3),
            'x' if standard && (!could_be_prose || ahead.at_word("x")) => {
                (Joint::Operator(Operator::Multiply), 1)
            }
            '+' => (Joint::Operator(Operator::Add), 1),
            '-' => (Joint::Operator(Operator::Subtract), 1),
            '*' if ahead.ahead(1) == '*' => (Joint::Operator(Operator::Power), 2),
            '*' => (Joint::Operator(Operator::Multiply), 1),
            '/' if ahead.ahead(1) == '/' => (Joint::Operator(Operator::FloorDivide), 2),
            '/' => (Joint::Operator(Operator::Divide), 1),
            '%' => (Joint::Operator(self.remainder()), 1),
            _ => (Joint::Operator(Operator::Compare(ahead.comparison()?)), 0),
        };
        if Some(joint.level()) <= outer {
            return None;
        }
        self.cursor.at = ahead.at + length;
        Some((joint, self.cursor.since(start)))
    }

    fn remainder(&mut self) -> Operator {
        let dialect = self.dialect;
        if dialect == Dialect::Roll20 || dialect == Dialect::Foundry && self.is_corrected() {
            Operator::Remainder
        } else {
            Operator::Modulo
        }
    }

    /// Adds an operation to `left`, whose text begins at `start`.
    #[inline(never)]
    fn link(&self, start: usize, left: &mut Phrase, link: Link) -> Result<()> {
        let level = link.joint.level();
        let goes_on = left.level() == Some(level);
        match level {
            Level::Or | Level::And => {
                check_condition(left)?;
                check_condition(&link.operand)?;
            }
            Level::Comparison if goes_on && self.dialect != Dialect::Avrae => {
                let message = if self.is_standard() {
                    "comparisons do not chain; name the roll and use `and`: `$r = 1d20; 5 < $r and $r < 15`"
                } else {
                    "comparisons do not chain; the standard dialect can name a roll and use `and`"
                };
                return Err(malformed(self.cursor.since(link.span.start), message));
            }
            Level::Power if matches!(self.dialect, Dialect::Foundry | Dialect::Avrae) => {
                return Err(fault(
                    ErrorKind::Unsupported,
                    link.span,
                    "this dialect has no `**`; write `pow(a, b)`",
                ));
            }
            Level::Power if goes_on => {
                return Err(malformed(
                    link.span,
                    "powers do not chain; write `(2**3)**2` or `2**(3**2)`",
                ));
            }
            Level::Power
                if self.source.letters[start..left.span.start].contains(&'-')
                    || matches!(left.form, Form::Negated(_)) =>
            {
                return Err(malformed(
                    link.span,
                    "a sign before a power needs brackets: `-(2**2)` or `(-2)**2`",
                ));
            }
            _ => {}
        }
        match &mut left.form {
            Form::Chain(_, links) if goes_on => links.push(link),
            form => {
                let first =
                    Phrase { form: core::mem::replace(form, Form::Integer(0)), span: left.span };
                *form = Form::Chain(Box::new(first), Vec::from([link]));
            }
        }
        left.span = self.cursor.since(start);
        Ok(())
    }

    #[inline(never)]
    fn negation(&mut self) -> Result<Phrase> {
        let (start, mut odd) = (self.cursor.at, false);
        while self.cursor.at_word("not") {
            self.cursor.eat("not");
            self.cursor.skip_spaces();
            odd = !odd;
        }
        let operand = Box::new(self.operation(Some(Level::Not))?);
        check_condition(&operand)?;
        Ok(self.phrase(start, Form::Not { odd, operand }))
    }

    /// An atom with its signs and labels.
    #[inline(never)]
    fn signed(&mut self) -> Result<Phrase> {
        let (start, mut negative) = (self.cursor.at, false);
        while matches!(self.cursor.peek(), '+' | '-' | ' ') {
            negative ^= self.cursor.peek() == '-';
            self.cursor.at += 1;
        }
        let atom = self.atom()?;
        self.dress(start, negative, atom)
    }

    /// Reads an atom's labels, and gives it its sign.
    #[inline(never)]
    fn dress(&mut self, start: usize, negative: bool, mut atom: Phrase) -> Result<Phrase> {
        let mut labels = Vec::new();
        while self.cursor.eat_spaced("[") {
            let label = self.cursor.skip_while(|letter| letter != ']');
            labels.push(self.cursor.text(label).trim());
            self.close("]", "`]` to end the label")?;
        }
        if !labels.is_empty() {
            atom = self
                .phrase(atom.span.start, Form::Labelled(Box::new(atom), labels.join(", ").into()));
        }
        Ok(if negative { self.phrase(start, Form::Negated(Box::new(atom))) } else { atom })
    }
}

fn check_condition(operand: &Phrase) -> Result<()> {
    if operand.is_condition() {
        return Ok(());
    }
    let message = "`and`, `or` and `not` take a comparison, a count, a name or a variable, as in \
        `1d20 >= 15 and 1d6 = 6`; to add dice, write `+`";
    Err(malformed(operand.span, message))
}
