//! The modifiers after a dice term, a group or a name: which word stands here, and whether it may.

use alloc::{format, vec::Vec};

use oddsmith_core::{ErrorKind, Result};

use super::cursor::{END, fault, malformed};
use super::words::{Meaning, words};
use super::{Form, Input, Modifiers, Parser, Setting};
use crate::Dialect;
use crate::rule::{Rule, Word};
use crate::span::Span;

/// What the modifiers stand on.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Subject {
    Dice,
    Group,
    Name,
}

impl Parser<'_> {
    #[inline(never)]
    pub(super) fn modifiers(&mut self, subject: Subject) -> Result<Modifiers> {
        let mut modifiers = Modifiers::default();
        while self.modifier(subject, &mut modifiers)? {}
        Ok(modifiers)
    }

    /// Reads one more modifier, if one is here.
    fn modifier(&mut self, subject: Subject, modifiers: &mut Modifiers) -> Result<bool> {
        let Some((meaning, mut rule)) = self.opening(subject, modifiers)? else { return Ok(false) };
        self.arguments(meaning, &mut rule, modifiers)?;
        rule.span.end = self.cursor.at;
        modifiers.rules.push(rule);
        Ok(true)
    }

    /// Reads a modifier's word, which a bare count leaves out.
    #[inline(never)]
    fn opening(&mut self, subject: Subject, so_far: &Modifiers) -> Result<Option<(Meaning, Rule)>> {
        if subject != Subject::Name
            && let Some(span) = self.bare_count()
        {
            if so_far.is_counted() {
                let test = self.cursor.text(span);
                let message = format!(
                    "only the first count may leave out `cs`; to compare, put a space before `{test}`"
                );
                return Err(malformed(span, message));
            }
            return Ok(Some((
                Meaning::Is(Word::Count),
                Rule { bare: true, ..Rule::new(Word::Count, span) },
            )));
        }
        let Some((meaning, span)) = self.word(subject) else { return Ok(None) };
        let (kind, complaint) = match meaning {
            Meaning::Later => (ErrorKind::Unsupported, "is not covered"),
            Meaning::Is(word) => match self.misplaced(word, subject, so_far) {
                Some(fault) => fault,
                None => return Ok(Some((meaning, Rule::new(word, span)))),
            },
            Meaning::Rank { keep, .. } => {
                match self.misplaced(Word::Pick { keep }, subject, so_far) {
                    Some(fault) => fault,
                    None => return Ok(Some((meaning, Rule::new(Word::Pick { keep }, span)))),
                }
            }
        };
        Err(fault(kind, span, format!("`{}` {complaint}", self.cursor.text(span))))
    }

    /// The longest modifier word that is here.
    fn word(&mut self, subject: Subject) -> Option<(Meaning, Span)> {
        let mut ahead = self.cursor;
        let spaced = self.is_standard() && ahead.skip_spaces();
        let first = u8::try_from(ahead.peek()).ok()?;
        if !first.is_ascii_lowercase() && first != b'!' {
            return None;
        }
        let here = words(self.dialect)
            .filter(|(spelling, _)| spelling.as_bytes()[0] == first && ahead.looking_at(spelling));
        let (spelling, meaning) = here.max_by_key(|(spelling, _)| spelling.len())?;
        let compares = (spaced || subject == Subject::Name) && ahead.looking_at("!=");
        let is_prose = self.in_chat() && ahead.peek() != '!' && !ahead.at_word(spelling);
        if compares || spaced && (spelling == "d" || is_prose) {
            return None;
        }
        self.cursor.at = ahead.at + spelling.len();
        Some((meaning, self.cursor.since(ahead.at)))
    }

    /// What is wrong with a word on this subject, or after what came before it.
    fn misplaced(
        &self,
        word: Word,
        subject: Subject,
        so_far: &Modifiers,
    ) -> Option<(ErrorKind, &'static str)> {
        let (counted, foundry) = (so_far.is_counted(), self.dialect == Dialect::Foundry);
        let is_match = |word| word == Word::Matches { counted: true };
        let is_best_of = |word| matches!(word, Word::BestOf { .. });
        let clamped = so_far.has(|word| matches!(word, Word::AtLeast | Word::AtMost));
        Some(if subject != Subject::Dice && !word.is_count() && !word.is_pick() {
            (
                ErrorKind::Syntax,
                "cannot stand on a group or a name, which take only keep, drop and counts",
            )
        } else if word == Word::Failure && !counted {
            (
                ErrorKind::Syntax,
                "needs a count before it, as in `5d10cs>=6f1`; a comment starts with `#`",
            )
        } else if is_match(word) && counted || word.is_count() && so_far.has(is_match) {
            (ErrorKind::Syntax, "is a second count, and `mt` must be the only one")
        } else if is_best_of(word) && so_far.has(is_best_of) {
            (ErrorKind::Unsupported, "after another `adv` or `dis` is not covered")
        } else if foundry && counted && word != Word::FailureInstead && !is_best_of(word) {
            (ErrorKind::Unsupported, "after a count is not covered; put the count last")
        } else if foundry && (word.redraws() || word == Word::Count) && clamped {
            (ErrorKind::Unsupported, "after `min` or `max` is not covered")
        } else if counted
            && self.is_standard()
            && !word.is_count()
            && !matches!(word, Word::Sort { .. })
        {
            (ErrorKind::Syntax, "cannot follow a count; put the count last")
        } else {
            return None;
        })
    }

    /// The first characters of the comment that starts here, if they would be modifiers of the dice
    /// term before it but for the space.
    pub(super) fn like_modifiers(&self, input: &Input) -> Option<Span> {
        let Form::Dice(term) = &input.results.last()?.1.last_atom().form else { return None };
        let span = { self.cursor }
            .skip_while(|letter| letter.is_ascii_alphanumeric() || "<>=!".contains(letter));
        let mut trial = Parser::new(self.source, span, self.dialect, Setting::Alone);
        let mut modifiers = Modifiers { rules: term.modifiers.rules.clone(), amounts: Vec::new() };
        while trial.modifier(Subject::Dice, &mut modifiers).ok()? {}
        let has_digit = self.source.letters[span.range()].iter().any(char::is_ascii_digit);
        (has_digit && trial.cursor.peek() == END).then_some(span)
    }
}
