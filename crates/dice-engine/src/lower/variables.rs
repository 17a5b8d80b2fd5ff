//! The values of an input's variables, and the questions about a phrase that look through them.

use alloc::{collections::BTreeMap, format, sync::Arc, vec::Vec};

use oddsmith_core::{Error, ErrorKind, Result};

use crate::number::Number;
use crate::sheet::{Sheet, Value, Variable};
use crate::span::Span;
use crate::syntax::{self, DiceTerm, Die, Form, Input, Key, Phrase, Use};
use crate::{Dialect, limits};

/// Every variable that an input uses, itself or through others, by its key in lower case.
#[derive(Debug, Default)]
pub(crate) struct Variables(BTreeMap<Arc<str>, Binding>);

#[derive(Debug)]
struct Binding {
    given: Variable,
    meaning: Meaning,
}

#[derive(Debug)]
enum Meaning {
    Number(Phrase),
    Notation(Arc<Input>),
}

struct Binder<'a> {
    sheet: &'a dyn Sheet,
    dialect: Dialect,
    variables: Variables,
    /// The variables whose strings are being gone through.
    open: Vec<Arc<str>>,
    characters: &'a mut usize,
}

impl Variables {
    /// `characters` has the length of the request's text, and gains each string at each use.
    pub(crate) fn bind(input: &Input, sheet: &dyn Sheet, characters: &mut usize) -> Result<Self> {
        let mut binder = Binder {
            sheet,
            dialect: input.dialect,
            variables: Self::default(),
            open: Vec::new(),
            characters,
        };
        for used in &input.uses {
            binder.bind(used, 0).map_err(|error| used.span.blame(error))?;
        }
        Ok(binder.variables)
    }

    /// The values as they were given.
    pub(crate) fn given(&self) -> impl Iterator<Item = (&str, &Variable)> {
        self.0.iter().map(|(key, binding)| (&**key, &binding.given))
    }

    /// What a variable stands for, and the input that this is a part of unless it is a number.
    pub(crate) fn open(&self, key: &Key) -> (&Phrase, Option<&Input>) {
        match &self.0[&key.lower].meaning {
            Meaning::Number(number) => (number, None),
            Meaning::Notation(input) => (&input.results[0].1, Some(input)),
        }
    }

    /// What is left without the brackets, labels and variables around it.
    pub(crate) fn unwrapped<'a>(&'a self, mut phrase: &'a Phrase) -> &'a Phrase {
        loop {
            phrase = match &phrase.form {
                Form::Bracketed(inner) | Form::Labelled(inner, _) => inner,
                Form::Variable(key) => self.open(key).0,
                _ => return phrase,
            };
        }
    }

    /// An integer that is written out, or that a variable holds.
    pub(crate) fn integer(&self, phrase: &Phrase) -> Option<i64> {
        match &phrase.form {
            Form::Integer(integer) => Some(*integer),
            Form::Negated(inner) => self.integer(inner).map(|integer| -integer),
            Form::Variable(key) => self.integer(self.open(key).0),
            _ => None,
        }
    }

    /// The term's die, even if a variable supplies it; `None` if that holds something else.
    pub(crate) fn die<'a>(&'a self, term: &'a DiceTerm) -> Option<&'a Die> {
        let Die::Variable(key, _) = &term.die else { return Some(&term.die) };
        match &self.open(key).0.form {
            Form::Dice(held) if held.count.is_none() && held.modifiers.rules.is_empty() => {
                Some(&held.die)
            }
            _ => None,
        }
    }

    /// The term's sides, if they are written as an integer.
    pub(crate) fn sides(&self, term: &DiceTerm) -> Option<i64> {
        if let Die::Sides(sides) = self.die(term)? { self.integer(sides) } else { None }
    }

    /// The highest value that a die of the term can have, if that can be seen.
    pub(crate) fn highest(&self, term: &DiceTerm) -> Option<i64> {
        match self.die(term)? {
            _ if term.modifiers.has(|word| word.raises()) => None,
            Die::Faces(faces) => Some(faces.highest),
            Die::Symbols(symbols) => Some(symbols.sides().into()),
            _ => self.sides(term),
        }
    }

    pub(crate) fn has_one_die(&self, term: &DiceTerm) -> bool {
        term.count.as_ref().is_none_or(|count| self.integer(count) == Some(1))
    }

    /// The phrase and everything inside it.
    pub(crate) fn within<'a>(&'a self, phrase: &'a Phrase) -> impl Iterator<Item = &'a Phrase> {
        let mut unread = Vec::from([phrase]);
        core::iter::from_fn(move || {
            let (phrase, first_part) = (unread.pop()?, unread.len());
            match &phrase.form {
                Form::Variable(key) => unread.push(self.open(key).0),
                _ => phrase.parts(&mut unread),
            }
            unread[first_part..].reverse();
            Some(phrase)
        })
    }
}

impl Binder<'_> {
    /// The text that has the use stands inside `outer` brackets and variables.
    fn bind(&mut self, used: &Use, outer: u32) -> Result<()> {
        let key = &used.key;
        if self.open.contains(&key.lower) {
            return Err(Error::new(
                ErrorKind::Undefined,
                format!("the variable `{}` uses itself", key.written),
            ));
        }
        if !self.variables.0.contains_key(&key.lower) {
            let binding = self.look_up(key)?;
            self.variables.0.insert(key.lower.clone(), binding);
        }
        let Meaning::Notation(input) = &self.variables.0[&key.lower].meaning else { return Ok(()) };
        let (input, depth) = (input.clone(), outer + used.depth + 1);
        *self.characters += input.source.all().end;
        limits::text_length(*self.characters)?;
        limits::nesting(depth + input.depth)?;
        self.open.push(key.lower.clone());
        input.uses.iter().try_for_each(|used| self.bind(used, depth))?;
        self.open.pop();
        Ok(())
    }

    #[inline(never)]
    fn look_up(&self, key: &Key) -> Result<Binding> {
        let Some(given) = self.sheet.variable(&key.lower)? else {
            let known = self.sheet.variable_keys();
            return Err(Error::unknown_name(
                "variable",
                &key.written,
                known.iter().map(|key| &**key),
            ));
        };
        let meaning = match &given.0 {
            Value::Number(number) => number_phrase(number.clone().into()).map(Meaning::Number),
            Value::Notation(text) => {
                syntax::variable(text, self.dialect).map(|input| Meaning::Notation(Arc::new(input)))
            }
        };
        // A span in the variable's string would mean nothing in the request's text.
        let outside = |error: Error| {
            Error::new(error.kind(), format!("in the variable `{}`: {error}", key.written))
        };
        Ok(Binding { meaning: meaning.map_err(outside)?, given })
    }
}

fn number_phrase(number: Number) -> Result<Phrase> {
    if number.bits() > limits::MOST_BITS_IN_VARIABLE {
        return Err(limits::exceeded(
            "the bits of a number",
            limits::MOST_BITS_IN_VARIABLE,
            "round it",
        ));
    }
    let too_big = |_| limits::exceeded("a number", i64::MAX, "use a smaller one");
    number.apply(crate::number::Function::TowardsZero).total().map_err(too_big)?;
    let form = number.whole().map_or(Form::Decimal(number), Form::Integer);
    Ok(Phrase { form, span: Span::default() })
}
