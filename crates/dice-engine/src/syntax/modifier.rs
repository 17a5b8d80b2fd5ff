//! The modifiers after a dice term or a group.

use alloc::{format, vec::Vec};

use oddsmith_core::{ErrorKind, Result};

use super::words::{Word, words};
use super::{Parser, fault};
use crate::Dialect;
use crate::number::Comparison;
use crate::program::{Explosion, Faces, Modifiers, Pass, Reroll, Selector, Span, Test};

#[derive(Clone, Copy)]
pub(super) enum Target<'a> {
    /// `faces` is `None` for computed sides.
    Dice {
        start: usize,
        faces: Option<&'a Faces>,
    },
    Group,
}

impl Parser {
    pub(super) fn modifiers(&mut self, target: Target<'_>) -> Result<Modifiers> {
        let (mut modifiers, mut passes) = (Modifiers::default(), Vec::new());
        loop {
            let start = self.cursor.at;
            if let Some((comparison, number)) = self.bare_count()? {
                self.check_bare_count(target, start, number, &modifiers, &passes)?;
                modifiers.scoring.counts.push((Test::new(comparison, number), 1));
            } else if let Some((word, span)) = self.word() {
                self.check_place(word, span, target, &modifiers, &passes)?;
                if let Some(pass) = self.modifier(word, span, &mut modifiers)? {
                    passes.push((pass, self.cursor.since(span.start)));
                }
            } else {
                modifiers.passes = self.arrange(passes);
                return Ok(modifiers);
            }
        }
    }

    /// The longest modifier word that is here.
    fn word(&mut self) -> Option<(Word, Span)> {
        let dialect = self.dialect;
        self.cursor.attempt(|cursor| {
            let spaced = dialect == Dialect::Standard && cursor.skip_spaces();
            if !cursor.peek().is_ascii_lowercase() && cursor.peek() != '!' {
                return None;
            }
            let here = words(dialect).filter(|(spelling, _)| cursor.looking_at(spelling));
            let (spelling, word) = here.max_by_key(|(spelling, _)| spelling.len())?;
            let prose = word == Word::Later && cursor.ahead(spelling.len()).is_alphabetic();
            if spaced && (spelling == "d" || cursor.looking_at("!=") || prose) {
                return None;
            }
            let start = cursor.at;
            cursor.at += spelling.len();
            Some((word, cursor.since(start)))
        })
    }

    /// Refuses a word that cannot stand on this target, or after what came before it.
    fn check_place(
        &self,
        word: Word,
        span: Span,
        target: Target<'_>,
        so_far: &Modifiers,
        passes: &[(Pass, Span)],
    ) -> Result<()> {
        let (counted, foundry) = (so_far.scoring.is_count(), self.dialect == Dialect::Foundry);
        let failure = matches!(word, Word::Failure | Word::FailureInstead);
        let scores = failure || word == Word::Count;
        let picks = matches!(word, Word::Rank { .. } | Word::Select { .. });
        let draws = matches!(word, Word::Reroll { .. } | Word::Explode { .. });
        let clamped = || passes.iter().any(|(pass, _)| matches!(pass, Pass::Clamp { .. }));
        let (kind, complaint) = if word == Word::Later {
            (ErrorKind::Unsupported, "is not covered")
        } else if matches!(target, Target::Group) && !scores && !picks {
            (ErrorKind::Syntax, "cannot stand on a group, which takes only keep, drop and counts")
        } else if failure && !counted {
            (
                ErrorKind::Syntax,
                "needs a count before it, as in `5d10cs>=6f1`; a comment starts with `#`",
            )
        } else if foundry && counted && !failure {
            (ErrorKind::Unsupported, "after a count is not covered; put the count last")
        } else if foundry && (draws || word == Word::Count) && clamped() {
            (ErrorKind::Unsupported, "after `min` or `max` is not covered")
        } else if counted
            && self.dialect == Dialect::Standard
            && !scores
            && !matches!(word, Word::Sort { .. })
        {
            (ErrorKind::Syntax, "cannot follow a count; put the count last")
        } else {
            return Ok(());
        };
        Err(fault(kind, span, format!("`{}` {complaint}", self.cursor.text(span))))
    }

    /// Reads what follows the word. What is not a pass goes straight into `modifiers`.
    fn modifier(
        &mut self,
        word: Word,
        span: Span,
        modifiers: &mut Modifiers,
    ) -> Result<Option<Pass>> {
        let Modifiers { scoring, display, .. } = modifiers;
        match word {
            Word::Count => scoring.counts.push((self.required_test(span)?, 1)),
            Word::Failure => scoring.counts.push((self.required_test(span)?, -1)),
            Word::FailureInstead => scoring.failure.join(self.required_test(span)?),
            Word::Sort { descending } => display.sort_descending = Some(descending),
            Word::Critical { success: true } => {
                display.critical_success.join(self.required_test(span)?)
            }
            Word::Critical { success: false } => {
                display.critical_failure.join(self.required_test(span)?)
            }
            _ => return self.pass(word, span).map(Some),
        }
        Ok(None)
    }

    fn pass(&mut self, word: Word, span: Span) -> Result<Pass> {
        Ok(match word {
            Word::Reroll { once: true } if self.dialect == Dialect::Avrae => {
                Pass::RerollPicked(self.selector()?)
            }
            Word::Reroll { once } => {
                Pass::Reroll(Reroll { test: self.trigger(span, Test::lowest_face)?, once })
            }
            Word::Explode { once, compound, penetrating } => {
                let test = self.trigger(span, Test::highest_face)?;
                Pass::Explode(Explosion { test, once, compound, penetrating, rerolls: Vec::new() })
            }
            Word::Rank { keep, high } => {
                let count = match self.rank_count()? {
                    None if span.end - span.start == 1 && !keep => {
                        return Err(self.cursor.expected("how many to drop, as in `4d6d1`"));
                    }
                    Some(0) if self.dialect == Dialect::Foundry => 1,
                    count => count.unwrap_or(1),
                };
                Pass::Pick { keep, selector: from_end(high, count) }
            }
            Word::Select { keep } => Pass::Pick { keep, selector: self.selector()? },
            Word::AddOne => Pass::AddOne(self.selector()?),
            _ => match (self.cursor.signed_integer()?, word == Word::AtLeast) {
                (Some(low), true) => Pass::Clamp { low, high: i64::MAX },
                (Some(high), false) => Pass::Clamp { low: i64::MIN, high },
                (None, _) => {
                    return Err(self
                        .cursor
                        .expected("the bound for each die, which is an integer"));
                }
            },
        })
    }

    /// No roll has 2^30 dice, so a greater number picks the same.
    fn rank_count(&mut self) -> Result<Option<u32>> {
        Ok(self.cursor.integer()?.map(|count| count.min(1 << 30) as u32))
    }

    /// An operator and its integer. Without the integer nothing is read.
    fn operator_test(&mut self) -> Result<Option<(Comparison, i64)>> {
        let start = self.cursor.at;
        if let Some(mut comparison) = self.cursor.test_operator() {
            comparison.equal |= self.dialect == Dialect::Roll20;
            if self.dialect == Dialect::Standard {
                self.cursor.skip_spaces();
            }
            if let Some(number) =
                self.cursor.signed_integer()?.filter(|_| self.cursor.peek() != '.')
            {
                return Ok(Some((comparison, number)));
            }
        }
        self.cursor.at = start;
        Ok(None)
    }

    fn test(&mut self) -> Result<Option<Test>> {
        let test = match self.cursor.integer()? {
            Some(number) => Some((Comparison::EQUAL, number)),
            None => self.operator_test()?,
        };
        Ok(test.map(|(comparison, number)| Test::new(comparison, number)))
    }

    fn required_test(&mut self, word: Span) -> Result<Test> {
        self.test()?.ok_or_else(|| match self.dialect {
            Dialect::Foundry => fault(
                ErrorKind::Unsupported,
                word,
                "a count without a test is not covered; write `cs>=5`",
            ),
            _ => self.cursor.expected("a test such as `1` or `>=7`"),
        })
    }

    /// What sets a reroll or an explosion off.
    fn trigger(&mut self, word: Span, default: fn() -> Test) -> Result<Test> {
        if self.dialect == Dialect::Avrae {
            let selector = self.selector()?;
            if matches!(
                self.cursor.text(self.cursor.since(word.end)).as_bytes(),
                [b'h' | b'H' | b'l' | b'L', ..]
            ) {
                let message = "`h` and `l` with `rr` or `e` are not covered; select by value";
                return Err(fault(ErrorKind::Unsupported, self.cursor.since(word.start), message));
            }
            return Ok(selector.test);
        }
        let not_equal = self.cursor.text(word) == "!"
            && self.cursor.peek() == '='
            && self.cursor.ahead(1) != '=';
        let numbered = self.cursor.peek().is_ascii_digit();
        let test = self.test()?;
        let dice_follow = self.cursor.peek() == 'd' && self.cursor.ahead(1).is_ascii_digit();
        if not_equal && (test.is_none() || dice_follow) {
            let message =
                "`!=` touching dice reads as an explosion; to compare, put a space before it";
            return Err(fault(ErrorKind::Syntax, self.cursor.since(word.start), message));
        }
        if self.dialect == Dialect::Foundry && numbered && self.operator_test()?.is_some() {
            let message =
                "a cap on rerolls or explosions is not covered; leave the first number out";
            return Err(fault(ErrorKind::Unsupported, self.cursor.since(word.start), message));
        }
        Ok(test.unwrap_or_else(default))
    }

    fn selector(&mut self) -> Result<Selector> {
        let selector = match (self.cursor.peek(), self.cursor.ahead(1)) {
            (end @ ('h' | 'l'), _) => {
                self.cursor.at += 1;
                self.rank_count()?.map(|count| from_end(end == 'h', count))
            }
            ('0'..='9', _) | ('<' | '>', '0'..='9' | '-' | '+') => {
                self.test()?.map(|test| Selector { test, ..Selector::default() })
            }
            _ => None,
        };
        selector.ok_or_else(|| {
            self.cursor.expected("a selector with its number: `3`, `<3`, `>3`, `h3` or `l3`")
        })
    }

    /// A test that touches the term, where it cannot be the start of a comparison.
    fn bare_count(&mut self) -> Result<Option<(Comparison, i64)>> {
        let start = self.cursor.at;
        if !matches!(self.dialect, Dialect::Standard | Dialect::Roll20) {
            return Ok(None);
        }
        let count = self.operator_test()?.filter(|_| self.cursor.peek() != 'd');
        self.cursor.at = if count.is_some() { self.cursor.at } else { start };
        Ok(count)
    }

    fn check_bare_count(
        &self,
        target: Target<'_>,
        start: usize,
        number: i64,
        so_far: &Modifiers,
        passes: &[(Pass, Span)],
    ) -> Result<()> {
        let span = self.cursor.since(start);
        let test = self.cursor.text(span);
        if so_far.scoring.is_count() {
            let message = format!(
                "only the first count may leave out `cs`; to compare, put a space before `{test}`"
            );
            return Err(fault(ErrorKind::Syntax, span, message));
        }
        let raises = |(pass, _): &(Pass, Span)| {
            matches!(
                pass,
                Pass::Explode(Explosion { compound: true, .. })
                    | Pass::Clamp { high: i64::MAX, .. }
            )
        };
        match target {
            Target::Dice { start: term_start, faces: Some(faces) }
                if self.dialect == Dialect::Standard
                    && number > faces.highest
                    && !passes.iter().any(raises) =>
            {
                let term = self.cursor.text(Span { start: term_start, end: start });
                let operator = test.trim_end_matches(|letter: char| {
                    letter.is_ascii_digit() || " +-−–".contains(letter)
                });
                let message = format!(
                    "`{term}{test}` counts dice, and no face is as high as {number}; write \
                     `{term} {operator} {number}` to compare the total, or `{term}cs{test}` to count"
                );
                Err(fault(ErrorKind::Syntax, span, message))
            }
            _ => Ok(()),
        }
    }

    /// Puts the passes in the dialect's order, and joins neighbours of one kind.
    fn arrange(&mut self, mut written: Vec<(Pass, Span)>) -> Vec<Pass> {
        if self.dialect == Dialect::Roll20 {
            written.sort_by_key(|(pass, _)| match pass {
                Pass::Reroll(_) => 0,
                Pass::Explode(_) => 1,
                _ => 2,
            });
        }
        let explodes = |pass: &Pass| matches!(pass, Pass::Explode(_) | Pass::AddOne(_));
        let mut passes: Vec<Pass> = Vec::with_capacity(written.len());
        for (pass, span) in written {
            let Some(mut pass) = join(passes.last_mut(), pass, self.dialect) else { continue };
            if explodes(&pass) && passes.iter().any(explodes) {
                let message = "a second kind of explosion on one term is not covered";
                self.defer(fault(ErrorKind::Unsupported, span, message));
            } else if let (Pass::Explode(explosion), Dialect::Roll20) = (&mut pass, self.dialect) {
                explosion.rerolls.extend(passes.iter().filter_map(|earlier| match earlier {
                    Pass::Reroll(reroll) => Some(reroll.clone()),
                    _ => None,
                }));
            }
            passes.push(pass);
        }
        for pass in &mut passes {
            if let Pass::RerollPicked(selector) = pass
                && selector.by_value()
            {
                *pass = Pass::Reroll(Reroll { test: selector.test.clone(), once: true });
            }
        }
        passes
    }
}

fn from_end(high: bool, count: u32) -> Selector {
    let (highest, lowest) = if high { (count, 0) } else { (0, count) };
    Selector { highest, lowest, ..Selector::default() }
}

/// Joins `next` to the pass before it, or else gives it back.
fn join(last: Option<&mut Pass>, next: Pass, dialect: Dialect) -> Option<Pass> {
    let kind = |explosion: &Explosion| (explosion.once, explosion.compound, explosion.penetrating);
    match (last.filter(|_| dialect != Dialect::Foundry), next) {
        (Some(Pass::Reroll(last)), Pass::Reroll(next)) if last.once == next.once => {
            last.test.join(next.test)
        }
        (Some(Pass::Explode(last)), Pass::Explode(next)) if kind(last) == kind(&next) => {
            last.test.join(next.test)
        }
        (Some(Pass::RerollPicked(last)), Pass::RerollPicked(next))
        | (Some(Pass::AddOne(last)), Pass::AddOne(next)) => {
            last.join(next);
        }
        (Some(Pass::Pick { keep: kept, selector: last }), Pass::Pick { keep, selector })
            if dialect == Dialect::Avrae && *kept == keep =>
        {
            last.join(selector);
        }
        (_, next) => return Some(next),
    }
    None
}
