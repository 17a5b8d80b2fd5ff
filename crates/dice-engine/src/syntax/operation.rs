//! Operators, signs and labels. Operations that lack their last operand wait in a list, so only
//! brackets take stack: at the `3` of `1 + 2 * 3`, the list holds `1 +` and `2 *`.

use alloc::{boxed::Box, vec::Vec};

use oddsmith_core::{ErrorKind, Result};

use super::cursor::{fault, malformed};
use super::{Form, Joint, Level, Link, Parser, Phrase};
use crate::Dialect;
use crate::number::Operator;
use crate::span::Span;

/// An operation whose last operand is still being read.
enum Waiting {
    Not { start: usize, odd: bool },
    Link { start: usize, left: Phrase, joint: Joint, span: Span },
}

impl Waiting {
    fn level(&self) -> Level {
        match self {
            Self::Not { .. } => Level::Not,
            Self::Link { joint, .. } => joint.level(),
        }
    }
}

impl Parser<'_> {
    pub(super) fn expression(&mut self) -> Result<Phrase> {
        let mut waiting = Vec::new();
        loop {
            let signs = self.before_atom(&mut waiting);
            let mut operand = self.atom()?;
            if self.after_atom(signs, &mut operand, &mut waiting)? {
                return Ok(operand);
            }
        }
    }

    /// Reads any `not`s and signs. It tells where the signs start, and whether they negate.
    #[inline(never)]
    fn before_atom(&mut self, waiting: &mut Vec<Waiting>) -> (usize, bool) {
        self.cursor.skip_spaces();
        let outer = waiting.last().map(Waiting::level);
        if self.is_standard() && outer < Some(Level::Not) && self.cursor.at_word("not") {
            let (start, mut odd) = (self.cursor.at, false);
            while self.cursor.at_word("not") {
                self.cursor.eat("not");
                self.cursor.skip_spaces();
                odd = !odd;
            }
            waiting.push(Waiting::Not { start, odd });
        }
        let (start, mut negative) = (self.cursor.at, false);
        while matches!(self.cursor.peek(), '+' | '-' | ' ') {
            negative ^= self.cursor.peek() == '-';
            self.cursor.at += 1;
        }
        (start, negative)
    }

    /// Completes the operations that end with this atom. If no operator follows, that is all of
    /// them: it then returns true, and `operand` has become the whole expression.
    #[inline(never)]
    fn after_atom(
        &mut self,
        (mut start, negative): (usize, bool),
        operand: &mut Phrase,
        waiting: &mut Vec<Waiting>,
    ) -> Result<bool> {
        let mut last = self.dress(start, negative, operand.take())?;
        loop {
            if let Some((joint, span)) = self.joint(waiting.last().map(Waiting::level), &last) {
                waiting.push(Waiting::Link { start, left: last, joint, span });
                return Ok(false);
            }
            (start, last) = match waiting.pop() {
                Some(Waiting::Link { start, mut left, joint, span }) => {
                    self.link(start, &mut left, Link { joint, span, operand: last })?;
                    (start, left)
                }
                Some(Waiting::Not { start, odd }) => {
                    check_condition(&last)?;
                    (start, self.phrase(start, Form::Not { odd, operand: Box::new(last) }))
                }
                None => {
                    *operand = last;
                    return Ok(true);
                }
            };
        }
    }

    /// Reads the next operator, if it binds more tightly than `outer`.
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
            _ => left.form = Form::Chain(Box::new(left.take()), Vec::from([link])),
        }
        left.span = self.cursor.since(start);
        Ok(())
    }

    /// Reads an atom's labels, and gives it its sign.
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
