//! Arithmetic, functions and conditions.

use alloc::{boxed::Box, sync::Arc, vec::Vec};

use oddsmith_core::Result;

use super::{Lowering, Scope, misfit};
use crate::number::{Comparison, Function, Number, Operator};
use crate::program::notes::{NumberNote, Piece};
use crate::program::{Arm, Dependent, Kind, Link, Node};
use crate::span::Span;
use crate::syntax::{self, Callee, Form, Joint, Level, Phrase};

impl<'a> Lowering<'a> {
    pub(super) fn value(&mut self, phrase: &'a Phrase, outer: &Scope<'a>) -> Result<Node> {
        let mut scope = *outer;
        let phrase = scope.enter(phrase, self.variables);
        if scope.is_piece
            && !matches!(phrase.form, Form::Negated(_))
            && phrase.level() != Some(Level::Sum)
        {
            return self.piece(phrase, &scope);
        }
        self.unwrapped(phrase, &scope)
    }

    /// Each form has a function of its own, which keeps the stack of a deep text small.
    fn unwrapped(&mut self, phrase: &'a Phrase, scope: &Scope<'a>) -> Result<Node> {
        match &phrase.form {
            Form::Integer(_) | Form::Decimal(_) => Ok(self.number(phrase, scope)),
            Form::Negated(inner) => self.negation(inner, scope),
            Form::Not { odd, operand } => self.not(*odd, operand, scope),
            Form::Chain(first, links) if phrase.level() < Some(Level::Not) => {
                self.logic(first, links, scope)
            }
            Form::Chain(first, links) => self.chain(first, links, scope),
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
        }
    }

    #[inline(never)]
    fn piece(&mut self, phrase: &'a Phrase, scope: &Scope<'a>) -> Result<Node> {
        let is_split = matches!(phrase.form, Form::Call(Callee::If, _));
        let node = self.unwrapped(phrase, &Scope { is_piece: is_split, ..*scope })?;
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
            is_split,
        };
        self.notes.pieces.push((node.id, piece));
        Ok(node)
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
    fn negation(&mut self, inner: &'a Phrase, scope: &Scope<'a>) -> Result<Node> {
        let inner = Box::new(self.value(inner, &scope.negated_if(true))?);
        Ok(self.node(Kind::Apply(Function::Negate, inner)))
    }

    #[inline(never)]
    fn not(&mut self, odd: bool, operand: &'a Phrase, scope: &Scope<'a>) -> Result<Node> {
        let span = scope.at(operand.span);
        self.not_damage(span, "`not`");
        let operand = self.value(operand, scope)?;
        let comparison = if odd { Comparison::EQUAL } else { Comparison::UNEQUAL };
        let zero = self.whole(0);
        Ok(self.joined(Vec::from([operand, zero]), Operator::Compare(comparison), span))
    }

    /// `a or b` is `if(a, 1, b, 1, 0)`, and `and` stops likewise at the first 0.
    #[inline(never)]
    fn logic(
        &mut self,
        first: &'a Phrase,
        links: &'a [syntax::Link],
        scope: &Scope<'a>,
    ) -> Result<Node> {
        self.not_damage(scope.at(links[0].span), "`and` or `or`");
        let (stops_at, mut arms) = (links[0].joint == Joint::Or, Vec::new());
        for operand in [first].into_iter().chain(links.iter().map(|link| &link.operand)) {
            let condition = self.value(operand, scope)?;
            arms.push(Arm { condition, when: stops_at, branch: self.whole(stops_at.into()) });
        }
        let otherwise = self.whole((!stops_at).into());
        Ok(self.dependent(Dependent::If(arms, otherwise)))
    }

    #[inline(never)]
    fn chain(
        &mut self,
        first: &'a Phrase,
        links: &'a [syntax::Link],
        scope: &Scope<'a>,
    ) -> Result<Node> {
        let first = Box::new(self.value(first, scope)?);
        let mut lowered = Vec::with_capacity(links.len());
        for link in links {
            let subtracted = link.joint == Joint::Operator(Operator::Subtract);
            let operand = self.value(&link.operand, &scope.negated_if(subtracted))?;
            self.link(link, operand, scope, &mut lowered);
        }
        Ok(self.node(Kind::Chain(first, lowered)))
    }

    #[inline(never)]
    fn link(
        &mut self,
        link: &syntax::Link,
        operand: Node,
        scope: &Scope<'a>,
        links: &mut Vec<Link>,
    ) {
        let Joint::Operator(operator) = link.joint else { return };
        if let Operator::Compare(_) = operator {
            self.not_damage(scope.at(link.span), "a comparison");
            self.notes.comparisons.push((operand.id, scope.place(link.span)));
        }
        let span = scope.at(Span { start: link.span.start, end: link.operand.span.end });
        links.push(Link { operator, operand, span });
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

    pub(super) fn values(&mut self, phrases: &'a [Phrase], scope: &Scope<'a>) -> Result<Vec<Node>> {
        let mut nodes = Vec::with_capacity(phrases.len());
        for phrase in phrases {
            nodes.push(self.value(phrase, scope)?);
        }
        Ok(nodes)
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
            let is_long = matches!(&left, Number::Exact(fraction) if fraction.bits() > 64);
            if is_long || matches!(link.operator, Operator::Compare(_)) {
                return None;
            }
            left.operate(link.operator, &constant(&link.operand)?).ok()
        }),
        _ => None,
    }
}
