//! What a phrase inherits from those around it.

use alloc::sync::Arc;

use super::Variables;
use crate::program::notes::Place;
use crate::span::Span;
use crate::syntax::{Form, Input, Key, Phrase};

#[derive(Clone, Copy)]
pub(super) struct Scope<'a> {
    /// The request's, or a variable's.
    pub(super) input: &'a Input,
    /// The outermost variable, and where it is used.
    pub(super) variable: Option<(&'a Key, &'a Span)>,
    pub(super) label: Option<&'a Arc<str>>,
    /// No bracket lies between the label and the phrase.
    pub(super) owns_label: bool,
    pub(super) negative: bool,
    /// It is no part of a count, sides or amount.
    pub(super) lists_numbers: bool,
    /// The first result adds it up.
    pub(super) is_piece: bool,
    /// A critical hit repeats its dice.
    pub(super) doubles: bool,
}

impl<'a> Scope<'a> {
    pub(super) fn new(input: &'a Input) -> Self {
        Self {
            input,
            variable: None,
            label: None,
            owns_label: false,
            negative: false,
            lists_numbers: true,
            is_piece: false,
            doubles: false,
        }
    }

    /// Goes into the brackets, labels and variables around a phrase, and gives what they hold.
    #[inline(never)]
    pub(super) fn enter(&mut self, mut phrase: &'a Phrase, variables: &'a Variables) -> &'a Phrase {
        self.owns_label = false;
        loop {
            let inner = match &phrase.form {
                Form::Labelled(inner, label) => {
                    self.label = Some(label);
                    inner
                }
                Form::Bracketed(inner) => inner,
                Form::Group(group)
                    if group.members.len() == 1
                        && !group.is_list
                        && group.modifiers.rules.is_empty() =>
                {
                    &group.members[0]
                }
                Form::Variable(key) => self.enter_variable(key, &phrase.span, variables),
                _ => return phrase,
            };
            self.owns_label = matches!(phrase.form, Form::Labelled(..));
            phrase = inner;
        }
    }

    pub(super) fn enter_variable(
        &mut self,
        key: &'a Key,
        span: &'a Span,
        variables: &'a Variables,
    ) -> &'a Phrase {
        let (value, input) = variables.open(key);
        self.input = input.unwrap_or(self.input);
        self.variable.get_or_insert((key, span));
        value
    }

    /// For the parts of something that is one piece.
    pub(super) fn inside(&self) -> Self {
        Self { is_piece: false, ..*self }
    }

    /// For a count, sides or amount.
    pub(super) fn in_amount(&self) -> Self {
        Self { lists_numbers: false, is_piece: false, doubles: false, ..*self }
    }

    pub(super) fn negated_if(&self, negated: bool) -> Self {
        Self { negative: self.negative != negated, ..*self }
    }

    /// Where a span of this input lies in the request's text.
    pub(super) fn at(&self, span: Span) -> Span {
        self.variable.map_or(span, |(_, used)| *used)
    }

    pub(super) fn place(&self, span: Span) -> Place {
        let variable = self.variable.map(|(key, _)| key.written.clone());
        Place { span: self.at(span), variable, label: self.label.cloned(), negative: self.negative }
    }
}
