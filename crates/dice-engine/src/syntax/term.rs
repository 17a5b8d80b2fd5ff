//! Dice terms: the count, the sides and the faces.

use alloc::{boxed::Box, format, sync::Arc, vec::Vec};

use oddsmith_core::{ErrorKind, Result};

use super::cursor::{fault, malformed};
use super::modifier::Subject;
use super::{DiceTerm, Die, Form, Modifiers, Parser, Phrase};
use crate::number::Function;
use crate::program::{Faces, Symbols};
use crate::{Dialect, limits};

impl Parser<'_> {
    /// Eats the `d` that makes what was just read a count of dice, or goes up to the `@` of a
    /// variable that holds the die.
    #[inline(never)]
    pub(super) fn eat_die_letter(&mut self) -> bool {
        let mut ahead = self.cursor;
        let spaced = self.is_standard() && ahead.skip_spaces();
        let is_prose = spaced && self.in_chat() && !ahead.at_word("d") && !ahead.at_word("df");
        let found = ahead.peek() == '@' || !is_prose && ahead.eat("d");
        if found {
            self.cursor = ahead;
        }
        found
    }

    /// Reads what follows the count and the `d`.
    #[inline(never)]
    pub(super) fn dice(&mut self, start: usize, count: Option<Box<Phrase>>) -> Result<Phrase> {
        let lettered = count
            .as_ref()
            .is_none_or(|count| self.source.letters[count.span.end..self.cursor.at].contains(&'d'));
        let mut term = self.counted(count);
        if lettered && self.is_standard() {
            self.cursor.skip_spaces();
        }
        if !lettered {
            self.die_variable(&mut term.die)?;
        } else if let Some(sides) = self.amount()? {
            term.die = Die::Sides(sides);
        } else {
            self.faces(&mut term.die)?;
        }
        term.modifiers = self.modifiers(Subject::Dice)?;
        Ok(self.phrase(start, Form::Dice(term)))
    }

    /// A term whose die and modifiers are still to be read.
    #[inline(never)]
    fn counted(&mut self, count: Option<Box<Phrase>>) -> Box<DiceTerm> {
        let count = count.map(|count| *count);
        let computed = count.as_ref().is_some_and(|count| !matches!(count.form, Form::Integer(_)));
        let dialect = self.dialect;
        let rounding = match dialect {
            Dialect::Roll20 => Function::Round,
            Dialect::Foundry if computed && self.is_corrected() => Function::AwayFromZero,
            _ => Function::Floor,
        };
        let die = Die::Sides(self.phrase(self.cursor.at, Form::Integer(0)));
        Box::new(DiceTerm { count, rounding, die, modifiers: Modifiers::default() })
    }

    #[inline(never)]
    fn die_variable(&mut self, die: &mut Die) -> Result<()> {
        let (key, span) = self.key()?;
        *die = Die::Variable(key, span);
        Ok(())
    }

    /// Sides that are not a number.
    #[inline(never)]
    fn faces(&mut self, die: &mut Die) -> Result<()> {
        let faces = match self.cursor.peek() {
            '[' | '{' => {
                *die = self.listed()?;
                return Ok(());
            }
            '%' if self.dialect == Dialect::Avrae => {
                Faces::listed((0..10).map(|n| (10 * n, 10 * n)))
            }
            '%' => Faces::numbered(100),
            'c' if self.dialect == Dialect::Foundry => Faces::listed([(0, 1)]),
            'f' if self.is_standard() && self.cursor.ahead(1) == '.' => {
                self.cursor.at += 2;
                match (self.cursor.peek(), self.cursor.ahead(1).is_ascii_digit()) {
                    ('1', false) => Faces::listed([(-1, 0), (0, 0), (0, 0), (0, 1)]),
                    ('2', false) => Faces::listed([(-1, 1)]),
                    _ => return Err(self.cursor.expected("`dF.1` or `dF.2`")),
                }
            }
            'f' => Faces::listed([(-1, 1)]),
            _ => {
                return Err(self
                    .cursor
                    .expected("the sides of the die, as in `d6`, `d%`, `dF` or `d[1,1,2]`"));
            }
        };
        self.cursor.at += 1;
        *die = Die::Faces(Box::new(faces));
        Ok(())
    }

    fn listed(&mut self) -> Result<Die> {
        let closing = if self.cursor.peek() == '[' { "]" } else { "}" };
        self.cursor.at += 1;
        self.cursor.skip_spaces();
        let die = if self.is_standard() && self.cursor.peek() == '"' {
            self.symbols()?
        } else {
            self.numbers()?
        };
        self.close(closing, &format!("`,` or `{closing}`"))?;
        Ok(die)
    }

    fn symbols(&mut self) -> Result<Die> {
        let mut texts = Vec::from([self.quotation()?]);
        while self.cursor.eat_spaced(",") {
            self.cursor.skip_spaces();
            texts.push(self.quotation()?);
        }
        Ok(Die::Symbols(Arc::new(Symbols::new(texts))))
    }

    fn numbers(&mut self) -> Result<Die> {
        let (mut ranges, mut count) = (Vec::new(), 0u64);
        loop {
            self.cursor.skip_spaces();
            let (start, low) = (self.cursor.at, self.face()?);
            let high = if self.cursor.eat_spaced("..") { self.face()? } else { low };
            let span = self.cursor.since(start);
            if low > high {
                let message = format!("the range runs backwards; write `{high}..{low}`");
                return Err(fault(ErrorKind::OutOfRange, span, message));
            }
            count = count.saturating_add(high.abs_diff(low) + 1);
            if count > limits::MOST_LISTED_FACES.into() {
                let instead = "use a numbered die and add to it";
                return Err(span.blame(limits::exceeded(
                    "listed faces",
                    limits::MOST_LISTED_FACES,
                    instead,
                )));
            }
            ranges.push((low, high));
            if !self.cursor.eat_spaced(",") {
                return Ok(Die::Faces(Box::new(Faces::listed(ranges))));
            }
        }
    }

    fn face(&mut self) -> Result<i64> {
        self.cursor.skip_spaces();
        if self.is_standard() && self.cursor.peek() == '"' {
            return Err(malformed(
                self.cursor.since(self.cursor.at),
                "a die's faces are all numbers or all texts",
            ));
        }
        self.cursor
            .signed_integer()?
            .ok_or_else(|| self.cursor.expected("a face, which is an integer"))
    }
}
