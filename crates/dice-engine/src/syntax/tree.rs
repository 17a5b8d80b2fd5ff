//! What a text says, before its variables have values.

use alloc::{boxed::Box, string::String, sync::Arc, vec::Vec};

use super::Source;
use crate::number::{Function, Number, Operator};
use crate::program::{Faces, Symbols};
use crate::rule::{Rule, Word};
use crate::span::Span;
use crate::{Dialect, Mode};

/// A whole expression: definitions, results and a comment.
#[derive(Debug)]
pub(crate) struct Input {
    pub(crate) source: Arc<Source>,
    pub(crate) dialect: Dialect,
    /// The edition that it was read in, if another would have read it otherwise.
    pub(crate) edition: Option<Edition>,
    pub(crate) in_message: bool,
    /// All but the comment.
    pub(crate) span: Span,
    pub(crate) definitions: Vec<Phrase>,
    /// At least one. Either all have titles, or there is one without.
    pub(crate) results: Vec<(Option<String>, Phrase)>,
    pub(crate) comment: Comment,
    /// Avrae's `adv` or `dis`.
    pub(crate) mode: Option<Mode>,
    pub(crate) uses: Vec<Use>,
    /// The deepest that its brackets nest.
    pub(crate) depth: u32,
}

/// Stored expressions keep the meaning that they had when they were stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Edition {
    /// Before Roll20's and Foundry's tests took brackets, Foundry had its own `%` and rounding of
    /// counts, and Avrae its `adv` and `dis`.
    First,
    Current,
}

#[derive(Debug, Default)]
pub(crate) struct Comment {
    pub(crate) text: String,
    /// The `#` or `\` that starts it.
    pub(crate) mark: Option<Span>,
    /// Its first characters, if they would be modifiers but for the space before them.
    pub(crate) like_modifiers: Option<Span>,
}

/// One use of a variable, inside so many brackets.
#[derive(Debug)]
pub(crate) struct Use {
    pub(crate) key: Key,
    pub(crate) span: Span,
    pub(crate) depth: u32,
}

#[derive(Clone, Debug)]
pub(crate) struct Key {
    pub(crate) written: Arc<str>,
    pub(crate) lower: Arc<str>,
}

#[derive(Debug)]
pub(crate) struct Phrase {
    pub(crate) form: Form,
    pub(crate) span: Span,
}

#[derive(Debug)]
pub(crate) enum Form {
    Integer(i64),
    Decimal(Number),
    Text(String),
    Variable(Key),
    /// The number of a definition.
    Name(usize, Box<Modifiers>),
    Dice(Box<DiceTerm>),
    Group(Box<Group>),
    Bracketed(Box<Phrase>),
    /// Avrae's brackets with modifiers, which they hand to the list inside.
    HandedOn(Box<Phrase>, Box<Modifiers>),
    Labelled(Box<Phrase>, Arc<str>),
    Negated(Box<Phrase>),
    /// After a run of `not`s, which is odd or even.
    Not {
        odd: bool,
        operand: Box<Phrase>,
    },
    Call(Callee, Vec<Phrase>),
    /// Operators of one level, from left to right.
    Chain(Box<Phrase>, Vec<Link>),
}

#[derive(Debug)]
pub(crate) struct Link {
    pub(crate) joint: Joint,
    /// Of the operator alone.
    pub(crate) span: Span,
    pub(crate) operand: Phrase,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Joint {
    Or,
    And,
    Operator(Operator),
}

/// How tightly an operator binds.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Level {
    Or,
    And,
    Not,
    Comparison,
    Sum,
    Product,
    Power,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Callee {
    Apply(Function),
    /// `min`, `max` and `pow`, which join their arguments.
    Join(Operator),
    Clamp,
    If,
    LargestSet,
    SetValue,
    Sets,
    LongestRun,
    Wins,
}

#[derive(Debug)]
pub(crate) struct DiceTerm {
    pub(crate) count: Option<Phrase>,
    /// How a computed count is made whole.
    pub(crate) rounding: Function,
    pub(crate) die: Die,
    pub(crate) modifiers: Modifiers,
}

#[derive(Debug)]
pub(crate) enum Die {
    Sides(Phrase),
    Faces(Box<Faces>),
    Symbols(Arc<Symbols>),
    /// A variable that holds `d` and the sides.
    Variable(Key, Span),
}

#[derive(Debug)]
pub(crate) struct Group {
    pub(crate) members: Vec<Phrase>,
    /// Avrae's `(a, b)`, whose members are values even if there is only one.
    pub(crate) is_list: bool,
    pub(crate) modifiers: Modifiers,
}

#[derive(Debug, Default)]
pub(crate) struct Modifiers {
    pub(crate) rules: Vec<Rule>,
    pub(crate) amounts: Vec<Phrase>,
}

impl Joint {
    pub(crate) fn level(self) -> Level {
        match self {
            Self::Or => Level::Or,
            Self::And => Level::And,
            Self::Operator(Operator::Compare(_)) => Level::Comparison,
            Self::Operator(Operator::Add | Operator::Subtract) => Level::Sum,
            Self::Operator(Operator::Power) => Level::Power,
            Self::Operator(_) => Level::Product,
        }
    }
}

impl Modifiers {
    pub(crate) fn has(&self, wanted: impl Fn(Word) -> bool) -> bool {
        self.rules.iter().any(|rule| wanted(rule.word))
    }

    pub(crate) fn is_counted(&self) -> bool {
        self.has(Word::is_count)
    }

    /// Gives the amount's place.
    pub(super) fn add_amount(&mut self, amount: Phrase) -> usize {
        self.amounts.push(amount);
        self.amounts.len() - 1
    }
}

impl Phrase {
    /// Leaves a 0 in its place.
    pub(super) fn take(&mut self) -> Self {
        Self { form: core::mem::replace(&mut self.form, Form::Integer(0)), span: self.span }
    }

    /// The level of its outermost operators, if it is a chain.
    pub(crate) fn level(&self) -> Option<Level> {
        let Form::Chain(_, links) = &self.form else { return None };
        links.first().map(|link| link.joint.level())
    }

    /// Its own modifiers, if it is something that takes them.
    pub(crate) fn modifiers(&self) -> Option<&Modifiers> {
        match &self.form {
            Form::Name(_, modifiers) | Form::HandedOn(_, modifiers) => Some(modifiers),
            Form::Dice(term) => Some(&term.modifiers),
            Form::Group(group) => Some(&group.modifiers),
            _ => None,
        }
    }

    /// The atom that its text ends with, along with that atom's labels.
    pub(crate) fn last_atom(&self) -> &Self {
        let mut phrase = self;
        loop {
            phrase = match &phrase.form {
                Form::Negated(operand) | Form::Not { operand, .. } => operand,
                Form::Chain(first, links) => links.last().map_or(first, |link| &link.operand),
                _ => return phrase,
            };
        }
    }

    /// Appends the phrases just inside it, in the order written.
    pub(crate) fn parts<'a>(&'a self, parts: &mut Vec<&'a Self>) {
        match &self.form {
            Form::Dice(term) => {
                parts.extend(&term.count);
                if let Die::Sides(sides) = &term.die {
                    parts.push(sides);
                }
            }
            Form::Group(group) => parts.extend(&group.members),
            Form::Bracketed(inner)
            | Form::HandedOn(inner, _)
            | Form::Labelled(inner, _)
            | Form::Negated(inner)
            | Form::Not { operand: inner, .. } => parts.push(inner),
            Form::Call(_, arguments) => parts.extend(arguments),
            Form::Chain(first, links) => {
                parts.push(first);
                parts.extend(links.iter().map(|link| &link.operand));
            }
            _ => {}
        }
        if let Some(modifiers) = self.modifiers() {
            parts.extend(&modifiers.amounts);
        }
    }

    /// Whether `and`, `or` and `not` take it.
    pub(super) fn is_condition(&self) -> bool {
        let mut phrase = self;
        while let Form::Bracketed(inner) | Form::Labelled(inner, _) = &phrase.form {
            phrase = inner;
        }
        matches!(phrase.form, Form::Name(..) | Form::Variable(_) | Form::Not { .. })
            || phrase.level().is_some_and(|level| level <= Level::Comparison)
            || phrase.modifiers().is_some_and(Modifiers::is_counted)
    }
}
