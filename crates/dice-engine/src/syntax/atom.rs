//! Numbers, variables, names, texts, calls and brackets.

use alloc::{boxed::Box, format, string::String, vec::Vec};

use oddsmith_core::{Error, Fraction, Result};

use super::cursor::{Cursor, malformed};
use super::modifier::Subject;
use super::{Callee, Form, Group, Key, Modifiers, Parser, Phrase, Setting, Use};
use crate::number::{Function, Operator};
use crate::span::Span;
use crate::{Dialect, limits};

/// Every dialect has the first [`COMMON_FUNCTIONS`].
const FUNCTIONS: [(&str, Callee); 16] = [
    ("floor", Callee::Apply(Function::Floor)),
    ("ceil", Callee::Apply(Function::Ceil)),
    ("abs", Callee::Apply(Function::Abs)),
    ("round", Callee::Apply(Function::Round)),
    ("trunc", Callee::Apply(Function::TowardsZero)),
    ("sign", Callee::Apply(Function::Sign)),
    ("min", Callee::Join(Operator::Min)),
    ("max", Callee::Join(Operator::Max)),
    ("pow", Callee::Join(Operator::Power)),
    ("clamp", Callee::Clamp),
    ("if", Callee::If),
    ("largest_set", Callee::LargestSet),
    ("set_value", Callee::SetValue),
    ("sets", Callee::Sets),
    ("longest_run", Callee::LongestRun),
    ("wins", Callee::Wins),
];
const COMMON_FUNCTIONS: usize = 10;

impl Parser<'_> {
    pub(super) fn atom(&mut self) -> Result<Phrase> {
        let (start, standard) = (self.cursor.at, self.is_standard());
        let coin = self.dialect == Dialect::Foundry && self.cursor.looking_at("dc");
        let read: fn(&mut Self) -> Result<Phrase> = match (self.cursor.peek(), self.cursor.ahead(1))
        {
            ('0'..='9', _) | ('.', '0'..='9') => Self::number,
            ('(', _) if self.dialect == Dialect::Avrae => Self::list,
            _ if self.at_bracket(&self.cursor) => Self::bracketed,
            ('{', _) => Self::braced,
            ('@', _) => Self::variable,
            ('$', _) if standard => Self::modified_name,
            ('"', _) if standard => Self::text,
            ('d', next) if next == 'f' || coin || !next.is_alphabetic() => {
                self.cursor.at += 1;
                return self.dice(start, None);
            }
            (letter, _) if letter.is_alphabetic() => Self::call,
            _ => return Err(self.cursor.expected("a number, a die such as `d6`, or `(`")),
        };
        let atom = read(self)?;
        let may_count = matches!(
            atom.form,
            Form::Integer(_) | Form::Bracketed(_) | Form::Variable(_) | Form::Call(..)
        );
        if may_count && self.eat_die_letter() {
            self.dice(start, Some(Box::new(atom)))
        } else {
            Ok(atom)
        }
    }

    fn number(&mut self) -> Result<Phrase> {
        let start = self.cursor.at;
        let whole = self.cursor.integer()?.unwrap_or(0);
        if self.cursor.peek() != '.' || !self.cursor.ahead(1).is_ascii_digit() {
            return Ok(self.phrase(start, Form::Integer(whole)));
        }
        self.cursor.at += 1;
        self.cursor.skip_while(|letter| letter.is_ascii_digit());
        let decimal: Fraction = self.cursor.text(self.cursor.since(start)).parse()?;
        Ok(self.phrase(start, Form::Decimal(decimal.into())))
    }

    /// Roll20's `[[ ]]` are brackets too.
    pub(super) fn at_bracket(&self, cursor: &Cursor<'_>) -> bool {
        let closed = || self.source.letters[cursor.at..].windows(2).any(|pair| pair == [']', ']']);
        cursor.peek() == '('
            || self.dialect == Dialect::Roll20 && cursor.looking_at("[[") && closed()
    }

    pub(super) fn bracketed(&mut self) -> Result<Phrase> {
        let (start, round) = (self.cursor.at, self.cursor.peek() == '(');
        self.cursor.at += if round { 1 } else { 2 };
        let inner = Box::new(self.nested(Self::expression)?);
        let (closing, wanted) =
            if round { (")", "an operator or `)`") } else { ("]]", "an operator or `]]`") };
        self.close(closing, wanted)?;
        Ok(self.phrase(start, Form::Bracketed(inner)))
    }

    /// Avrae's round brackets: `(a)`, or one of the lists `(a, b)`, `(a,)` and `()`.
    fn list(&mut self) -> Result<Phrase> {
        let (start, mut members) = (self.cursor.at, Vec::new());
        self.cursor.at += 1;
        self.descend()?;
        let is_list = loop {
            self.cursor.skip_spaces();
            if self.cursor.peek() == ')' {
                break true;
            }
            members.push(self.expression()?);
            if !self.cursor.eat_spaced(",") {
                break members.len() > 1;
            }
        };
        self.nesting -= 1;
        self.close(")", "an operator or `)`")?;
        let modifiers = self.modifiers(Subject::Group)?;
        let only = if is_list { None } else { members.pop().map(Box::new) };
        let form = match only {
            Some(inner) if modifiers.rules.is_empty() => Form::Bracketed(inner),
            Some(inner) => Form::HandedOn(inner, Box::new(modifiers)),
            None => Form::Group(Box::new(Group { members, is_list, modifiers })),
        };
        Ok(self.phrase(start, form))
    }

    fn braced(&mut self) -> Result<Phrase> {
        let start = self.cursor.at;
        self.cursor.at += 1;
        let members = self.nested(Self::members)?;
        self.close("}", "an operator, `,` or `}`")?;
        let modifiers = self.modifiers(Subject::Group)?;
        Ok(self.phrase(start, Form::Group(Box::new(Group { members, is_list: false, modifiers }))))
    }

    fn members(&mut self) -> Result<Vec<Phrase>> {
        let mut members = Vec::new();
        loop {
            members.push(self.expression()?);
            if !self.cursor.eat_spaced(",") {
                return Ok(members);
            }
        }
    }

    fn call(&mut self) -> Result<Phrase> {
        let (word, callee) = self.callee()?;
        self.close("(", "`(` after the function's name")?;
        let arguments = self.nested(Self::members)?;
        self.close(")", "`,` or `)`")?;
        self.check_arguments(word, callee, arguments.len())?;
        Ok(self.phrase(word.start, Form::Call(callee, arguments)))
    }

    #[inline(never)]
    fn callee(&mut self) -> Result<(Span, Callee)> {
        let word = self.cursor.skip_while(|letter| letter.is_alphabetic() || letter == '_');
        let name = self.cursor.text(word).to_ascii_lowercase();
        let functions =
            if self.is_standard() { &FUNCTIONS[..] } else { &FUNCTIONS[..COMMON_FUNCTIONS] };
        match functions.iter().find(|(known, _)| *known == name) {
            Some(&(_, callee)) => Ok((word, callee)),
            None => Err(word.blame(Error::unknown_name(
                "function",
                &name,
                functions.iter().map(|(known, _)| *known),
            ))),
        }
    }

    #[inline(never)]
    fn check_arguments(&self, word: Span, callee: Callee, given: usize) -> Result<()> {
        let (fits, wanted) = match callee {
            Callee::Join(Operator::Power) => (given == 2, "a number and an exponent"),
            Callee::Join(_) => (true, ""),
            Callee::Clamp => (given == 3, "a number, a low bound and a high bound"),
            Callee::If => (
                given >= 3 && given % 2 == 1,
                "conditions, each with its value, and then a value for when none holds",
            ),
            Callee::Sets => (given == 2, "a pool and the size of a set"),
            Callee::Wins => (given == 2, "two pools"),
            _ => (given == 1, "one argument"),
        };
        if fits {
            return Ok(());
        }
        Err(malformed(
            self.cursor.since(word.start),
            format!("`{}` takes {wanted}", self.cursor.text(word)),
        ))
    }

    pub(super) fn variable(&mut self) -> Result<Phrase> {
        let (key, span) = self.key()?;
        Ok(Phrase { form: Form::Variable(key), span })
    }

    /// Reads `@key` or `@{key}`, and notes the use.
    #[inline(never)]
    pub(super) fn key(&mut self) -> Result<(Key, Span)> {
        let start = self.cursor.at;
        let written = skip_key(&mut self.cursor, self.dialect)?;
        let written = self.cursor.text(written);
        let key = Key { written: written.into(), lower: written.to_lowercase().into() };
        let span = self.cursor.since(start);
        self.uses.push(Use { key: key.clone(), span, depth: self.nesting });
        Ok((key, span))
    }

    fn modified_name(&mut self) -> Result<Phrase> {
        let (start, slot) = (self.cursor.at, self.slot()?);
        let modifiers = Box::new(self.modifiers(Subject::Name)?);
        Ok(self.phrase(start, Form::Name(slot, modifiers)))
    }

    pub(super) fn name(&mut self) -> Result<Phrase> {
        let (start, slot) = (self.cursor.at, self.slot()?);
        Ok(self.phrase(start, Form::Name(slot, Box::<Modifiers>::default())))
    }

    /// Reads `$name`, and gives the number of its definition.
    #[inline(never)]
    fn slot(&mut self) -> Result<usize> {
        let start = self.cursor.at;
        self.cursor.at += 1;
        let title =
            self.cursor.title().ok_or_else(|| self.cursor.expected("a name such as `$roll`"))?;
        let (name, span) = (self.cursor.text(title).to_ascii_lowercase(), self.cursor.since(start));
        if self.setting == Setting::Variable {
            return Err(malformed(span, "a variable cannot hold a name"));
        }
        let slot = self.names.iter().position(|known| *known == name);
        slot.ok_or_else(|| {
            span.blame(Error::unknown_name("name", &name, self.names.iter().map(String::as_str)))
        })
    }

    fn text(&mut self) -> Result<Phrase> {
        let (start, text) = (self.cursor.at, self.quotation()?);
        Ok(self.phrase(start, Form::Text(text)))
    }

    /// What stands between two `"`.
    pub(super) fn quotation(&mut self) -> Result<String> {
        if !self.cursor.eat("\"") {
            return Err(self.cursor.expected("a text in quotes, like the faces before it"));
        }
        let text = self.cursor.skip_while(|letter| letter != '"');
        self.close("\"", "`\"` to end the text")?;
        if text.range().len() > limits::LONGEST_QUOTATION {
            return Err(text.blame(limits::exceeded(
                "the characters in a text",
                limits::LONGEST_QUOTATION,
                "shorten it",
            )));
        }
        Ok(self.cursor.text(text).into())
    }
}

/// Skips a variable from its `@`, and tells where its key was.
pub(super) fn skip_key(cursor: &mut Cursor<'_>, dialect: Dialect) -> Result<Span> {
    cursor.at += 1;
    if cursor.eat("{") {
        let key = cursor.skip_while(|letter| letter != '}');
        return if cursor.eat("}") {
            Ok(key)
        } else {
            Err(cursor.expected("`}` to end the variable"))
        };
    }
    if !cursor.peek().is_ascii_alphabetic() && cursor.peek() != '_' {
        return Err(cursor.expected("a key, as in `@str` or `@{hit die}`"));
    }
    let (start, inside) =
        (cursor.at, |letter: char| letter.is_ascii_alphanumeric() || letter == '_');
    loop {
        cursor.skip_while(inside);
        match (cursor.peek(), cursor.ahead(1)) {
            ('.', next) if inside(next) => cursor.at += 1,
            ('-', 'a'..='z') if dialect == Dialect::Foundry => cursor.at += 1,
            _ => return Ok(cursor.since(start)),
        }
    }
}
