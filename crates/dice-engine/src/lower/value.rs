//! Arithmetic, functions and conditions.
//!
//! An operation's operands wait in a list, and a function that is not inlined then joins them. That
//! keeps the frames of a deep text small.

use alloc::{boxed::Box, sync::Arc, vec::Vec};

use oddsmith_core::Result;

use super::{Lowering, Scope, misfit};
use crate::number::{Comparison, Function, Number, Operator};
use crate::program::notes::{NumberNote, Piece};
use crate::program::{Arm, Dependent, Kind, Link, Node, NodeId};
use crate::span::Span;
use crate::syntax::{self, Callee, Form, Joint, Level, Phrase};

impl<'a> Lowering<'a> {
    #[inline(always)]
    pub(super) fn value(&mut self, phrase: &'a Phrase, scope: &Scope<'a>) -> Result<Node> {
        self.push(phrase, scope).map(|()| self.pop())
    }

    pub(super) fn values(&mut self, phrases: &'a [Phrase], scope: &Scope<'a>) -> Result<Vec<Node>> {
        let before = self.operands.len();
        for phrase in phrases {
            self.push(phrase, scope)?;
        }
        Ok(self.operands.split_off(before))
    }

    /// Adds the phrase's node to the operands.
    #[inline(never)]
    fn push(&mut self, phrase: &'a Phrase, outer: &Scope<'a>) -> Result<()> {
        let mut scope = *outer;
        let phrase = scope.enter(phrase, self.variables);
        let is_piece = scope.is_piece
            && !matches!(phrase.form, Form::Negated(_))
            && phrase.level() != Some(Level::Sum);
        if is_piece {
            scope.is_piece = matches!(phrase.form, Form::Call(Callee::If, _));
        }
        match &phrase.form {
            Form::Negated(inner) => {
                scope.negative = !scope.negative;
                self.push(inner, &scope)?;
                self.negate();
            }
            Form::Not { odd, operand } => {
                self.push(operand, &scope)?;
                self.not(*odd, operand, &scope);
            }
            Form::Chain(first, links) => {
                self.push(first, &scope)?;
                for link in links {
                    let subtracted = link.joint == Joint::Operator(Operator::Subtract);
                    // In place, since a second scope would enlarge every frame.
                    scope.negative ^= subtracted;
                    self.push(&link.operand, &scope)?;
                    scope.negative ^= subtracted;
                    self.note_link(link, &scope);
                }
                self.chain(links, &scope);
            }
            _ => self.atom(phrase, &scope)?,
        }
        if is_piece {
            self.note_piece(phrase, &scope);
        }
        Ok(())
    }

    #[inline(never)]
    fn pop(&mut self) -> Node {
        self.operands.pop().expect("each phrase leaves an operand")
    }

    fn last_id(&self) -> NodeId {
        self.operands[self.operands.len() - 1].id
    }

    #[inline(never)]
    fn atom(&mut self, phrase: &'a Phrase, scope: &Scope<'a>) -> Result<()> {
        let node = match &phrase.form {
            Form::Integer(_) | Form::Decimal(_) => Ok(self.number(phrase, scope)),
            Form::Call(Callee::If, arguments) => self.choice(phrase.span, arguments, scope),
            Form::Call(
                callee @ (Callee::Apply(_) | Callee::Join(_) | Callee::Clamp),
                arguments,
            ) => self.function(phrase.span, *callee, arguments, scope),
            Form::Call(callee, arguments) => {
                self.pool_function(phrase.span, *callee, arguments, scope)
            }
            Form::Name(slot, modifiers) => self.name(phrase.span, *slot, modifiers, scope),
            Form::Text(_) => Err(misfit(
                scope.at(phrase.span),
                "a text can only be a result, or a branch of an `if` that is one",
            )),
            _ => self.list(phrase, scope),
        };
        node.map(|node| self.operands.push(node))
    }

    /// Notes that the last operand is one of the things that the first result adds up.
    #[inline(never)]
    fn note_piece(&mut self, phrase: &'a Phrase, scope: &Scope<'a>) {
        let (mut inner_labels, mut is_rolled) = (Vec::<&Arc<str>>::new(), false);
        for part in self.variables.within(phrase) {
            match &part.form {
                Form::Labelled(_, label) => inner_labels.push(label),
                Form::Dice(_) | Form::Name(..) => is_rolled = true,
                _ => {}
            }
        }
        let only = inner_labels.first().copied().filter(|first| {
            inner_labels.iter().all(|label| label.to_lowercase() == first.to_lowercase())
        });
        let label = if scope.owns_label { scope.label } else { only.or(scope.label) }.cloned();
        let piece = Piece {
            place: scope.place(phrase.span),
            label,
            has_inner_label: !inner_labels.is_empty(),
            is_rolled,
            is_split: scope.is_piece,
        };
        self.notes.pieces.push((self.last_id(), piece));
    }

    #[inline(never)]
    fn number(&mut self, phrase: &Phrase, scope: &Scope<'a>) -> Node {
        let value = written_number(phrase).unwrap_or(Number::ZERO);
        let node = self.node(Kind::Number(value.clone()));
        if scope.lists_numbers {
            self.notes
                .numbers
                .push((node.id, NumberNote { place: scope.place(phrase.span), value }));
        }
        node
    }

    #[inline(never)]
    fn negate(&mut self) {
        let inner = Box::new(self.pop());
        let node = self.node(Kind::Apply(Function::Negate, inner));
        self.operands.push(node);
    }

    #[inline(never)]
    fn not(&mut self, odd: bool, operand: &Phrase, scope: &Scope<'a>) {
        let span = scope.at(operand.span);
        self.not_damage(span, "`not`");
        let comparison = if odd { Comparison::EQUAL } else { Comparison::UNEQUAL };
        let sides = Vec::from([self.pop(), self.whole(0)]);
        let node = self.joined(sides, Operator::Compare(comparison), span);
        self.operands.push(node);
    }

    /// For a link whose operand is the last.
    #[inline(never)]
    fn note_link(&mut self, link: &syntax::Link, scope: &Scope<'a>) {
        match link.joint {
            Joint::Or | Joint::And => self.not_damage(scope.at(link.span), "`and` or `or`"),
            Joint::Operator(Operator::Compare(_)) => {
                self.not_damage(scope.at(link.span), "a comparison");
                self.notes.comparisons.push((self.last_id(), scope.place(link.span)));
            }
            Joint::Operator(_) => {}
        }
    }

    /// Joins the last operands: one for each link, and the one before those.
    #[inline(never)]
    fn chain(&mut self, links: &[syntax::Link], scope: &Scope<'a>) {
        let first = self.operands.len() - links.len() - 1;
        let node = if let joint @ (Joint::Or | Joint::And) = links[0].joint {
            let conditions = self.operands.split_off(first);
            self.logic(conditions, joint == Joint::Or)
        } else {
            let lowered = links.iter().zip(self.operands.drain(first + 1..));
            let links = lowered.filter_map(|(link, operand)| {
                let Joint::Operator(operator) = link.joint else { return None };
                let span = scope.at(Span { start: link.span.start, end: link.operand.span.end });
                Some(Link { operator, operand, span })
            });
            let links = links.collect();
            let first = Box::new(self.pop());
            self.node(Kind::Chain(first, links))
        };
        self.operands.push(node);
    }

    /// `a or b` is `if(a, 1, b, 1, 0)`, and `and` stops likewise at the first 0.
    fn logic(&mut self, conditions: Vec<Node>, stops_at: bool) -> Node {
        let arm =
            |condition| Arm { condition, when: stops_at, branch: self.whole(stops_at.into()) };
        let arms = conditions.into_iter().map(arm).collect();
        let otherwise = self.whole((!stops_at).into());
        self.dependent(Dependent::If(arms, otherwise))
    }

    #[inline(never)]
    fn choice(&mut self, span: Span, arguments: &'a [Phrase], scope: &Scope<'a>) -> Result<Node> {
        self.not_damage(scope.at(span), "`if`");
        let mut arms = Vec::new();
        for pair in arguments.chunks_exact(2) {
            let condition = self.value(&pair[0], &scope.inside())?;
            arms.push(Arm { condition, when: true, branch: self.value(&pair[1], scope)? });
        }
        let otherwise = self.value(&arguments[arguments.len() - 1], scope)?;
        Ok(self.dependent(Dependent::If(arms, otherwise)))
    }

    #[inline(never)]
    fn function(
        &mut self,
        span: Span,
        callee: Callee,
        arguments: &'a [Phrase],
        scope: &Scope<'a>,
    ) -> Result<Node> {
        let arguments = self.values(arguments, scope)?;
        Ok(self.call(scope.at(span), callee, arguments))
    }

    #[inline(never)]
    fn call(&mut self, span: Span, callee: Callee, mut arguments: Vec<Node>) -> Node {
        match callee {
            Callee::Join(operator) => self.joined(arguments, operator, span),
            Callee::Apply(function) => {
                self.node(Kind::Apply(function, Box::new(arguments.remove(0))))
            }
            _ => {
                let clamped = Box::new(arguments.remove(0));
                let bounds = [Operator::Max, Operator::Min].into_iter().zip(arguments);
                let links =
                    bounds.map(|(operator, operand)| Link { operator, operand, span }).collect();
                self.node(Kind::Chain(clamped, links))
            }
        }
    }

    /// At least one member, joined by one operator, as in `max(a, b, c)`.
    #[inline(never)]
    pub(super) fn joined(
        &mut self,
        mut members: Vec<Node>,
        operator: Operator,
        span: Span,
    ) -> Node {
        let first = members.remove(0);
        let links: Vec<_> =
            members.into_iter().map(|operand| Link { operator, operand, span }).collect();
        if links.is_empty() { first } else { self.node(Kind::Chain(Box::new(first), links)) }
    }
}

pub(super) fn written_number(phrase: &Phrase) -> Option<Number> {
    match &phrase.form {
        Form::Integer(integer) => Some(Number::Whole(*integer)),
        Form::Decimal(decimal) => Some(decimal.clone()),
        _ => None,
    }
}

/// The value of a node that rolls nothing, compares nothing and cannot fail. It gives up on long
/// fractions, since no budget pays for this.
pub(super) fn constant(node: &Node) -> Option<Number> {
    match &node.kind {
        Kind::Number(number) => Some(number.clone()),
        Kind::Apply(function, inner) => Some(constant(inner)?.apply(*function)),
        Kind::Chain(first, links) => links.iter().try_fold(constant(first)?, |left, link| {
            let is_long = matches!(left, Number::Big(_));
            if is_long || matches!(link.operator, Operator::Compare(_)) {
                return None;
            }
            left.operate(link.operator, &constant(&link.operand)?).ok()
        }),
        _ => None,
    }
}
