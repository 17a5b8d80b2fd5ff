//! What follows a modifier's word: amounts, tests and Avrae's selectors.

use oddsmith_core::{Error, ErrorKind, Result};

use super::atom::skip_key;
use super::cursor::{Cursor, fault, malformed};
use super::words::Meaning;
use super::{Form, Modifiers, Parser, Phrase};
use crate::Dialect;
use crate::number::Comparison;
use crate::rule::{Rule, Target, Word};
use crate::span::Span;

impl<'a> Parser<'a> {
    pub(super) fn arguments(
        &mut self,
        meaning: Meaning,
        rule: &mut Rule,
        modifiers: &mut Modifiers,
    ) -> Result<()> {
        if let Meaning::Rank { high, .. } = meaning {
            return self.rank(high, rule, modifiers);
        }
        match rule.word {
            Word::Sort { .. } => {}
            Word::AtLeast | Word::AtMost => {
                rule.number = self.signed_amount(modifiers)?;
                if rule.number.is_none() {
                    return Err(self
                        .cursor
                        .expected("the bound for each die, which is an integer"));
                }
            }
            Word::BestOf { .. } => rule.number = self.noted_amount(modifiers)?,
            Word::Matches { .. } => {
                rule.number = self.noted_amount(modifiers)?;
                self.operator_test(rule, modifiers)?;
            }
            _ if self.dialect == Dialect::Avrae => self.selector(rule, modifiers)?,
            Word::Count | Word::Failure if self.is_standard() && self.cursor.peek() == '"' => {
                self.symbol(rule)?
            }
            _ => {
                let start = self.cursor.at;
                self.test(rule, modifiers)?;
                self.check_test(start, rule)?;
            }
        }
        Ok(())
    }

    /// An integer without a sign, a bracket, a variable or a name, if one is here.
    pub(super) fn amount(&mut self) -> Result<Option<Phrase>> {
        let read: fn(&mut Self) -> Result<Phrase> = match self.cursor.peek() {
            '0'..='9' => Self::integer,
            '@' => Self::variable,
            '$' if self.is_standard() => Self::name,
            _ if self.at_bracket(&self.cursor) => Self::bracketed,
            _ => return Ok(None),
        };
        read(self).map(Some)
    }

    fn integer(&mut self) -> Result<Phrase> {
        let (start, integer) = (self.cursor.at, self.cursor.signed_integer()?);
        Ok(self.phrase(start, Form::Integer(integer.unwrap_or(0))))
    }

    /// Reads an amount into the list, and gives its place there.
    fn noted_amount(&mut self, modifiers: &mut Modifiers) -> Result<Option<usize>> {
        Ok(self.amount()?.map(|amount| modifiers.add_amount(amount)))
    }

    fn signed_amount(&mut self, modifiers: &mut Modifiers) -> Result<Option<usize>> {
        if at_signed_integer(&self.cursor) {
            return self.integer().map(|integer| Some(modifiers.add_amount(integer)));
        }
        self.noted_amount(modifiers)
    }

    fn rank(&mut self, high: bool, rule: &mut Rule, modifiers: &mut Modifiers) -> Result<()> {
        let lone_d = rule.word == Word::Pick { keep: false } && rule.span.range().len() == 1;
        let count = match self.noted_amount(modifiers)? {
            Some(count) => count,
            None if lone_d && self.dialect != Dialect::Foundry => {
                return Err(self.cursor.expected("how many to drop, as in `4d6d1`"));
            }
            None => modifiers.add_amount(self.phrase(self.cursor.at, Form::Integer(1))),
        };
        rule.target = Some(Target::Rank { high, count });
        Ok(())
    }

    /// An amount, which means "equal to it"; or an operator and an amount; or in Foundry a cap and
    /// then those.
    fn test(&mut self, rule: &mut Rule, modifiers: &mut Modifiers) -> Result<()> {
        let lone = self.noted_amount(modifiers)?;
        if lone.is_none() || self.dialect == Dialect::Foundry && rule.word.redraws() {
            self.operator_test(rule, modifiers)?;
        }
        match rule.target {
            Some(_) => rule.number = lone,
            None => rule.target = lone.map(|amount| Target::Compare(Comparison::EQUAL, amount)),
        }
        Ok(())
    }

    /// An operator and its amount. Without the amount nothing is read.
    fn operator_test(&mut self, rule: &mut Rule, modifiers: &mut Modifiers) -> Result<()> {
        let takes_bracket = !self.is_standard() || rule.word.is_count() && !rule.bare;
        let Some((comparison, amount)) = self.test_ahead(takes_bracket) else { return Ok(()) };
        if self.at_bracket(&amount.0) && !self.allows_bracket() {
            return Ok(());
        }
        self.cursor = amount.0;
        rule.target =
            self.signed_amount(modifiers)?.map(|amount| Target::Compare(comparison, amount));
        Ok(())
    }

    fn allows_bracket(&mut self) -> bool {
        matches!(self.dialect, Dialect::Standard | Dialect::Avrae) || self.is_corrected()
    }

    /// Looks for an operator and an amount, and tells where the amount starts and ends.
    #[inline(never)]
    fn test_ahead(&self, takes_bracket: bool) -> Option<(Comparison, (Cursor<'a>, Cursor<'a>))> {
        let mut start = self.cursor;
        let mut comparison = start.test_operator()?;
        comparison.equal |= self.dialect == Dialect::Roll20;
        if self.is_standard() {
            start.skip_spaces();
        }
        let mut end = start;
        match start.peek() {
            '@' => _ = skip_key(&mut end, self.dialect).ok()?,
            '$' if self.is_standard() => {
                end.at += 1;
                end.title()?;
            }
            _ if takes_bracket && self.at_bracket(&start) => end.skip_brackets(),
            _ if at_signed_integer(&start) => {
                end.at += 1;
                end.skip_while(|letter| letter.is_ascii_digit());
                if end.peek() == '.' {
                    return None;
                }
            }
            _ => return None,
        }
        Some((comparison, (start, end)))
    }

    /// The test that touches the term, unless it is the start of a comparison. It is not read yet.
    pub(super) fn bare_count(&mut self) -> Option<Span> {
        if !matches!(self.dialect, Dialect::Standard | Dialect::Roll20) {
            return None;
        }
        let (_, (start, end)) = self.test_ahead(!self.is_standard())?;
        let counts_dice = matches!(end.peek(), 'd' | '@');
        (!counts_dice && (!self.at_bracket(&start) || self.allows_bracket()))
            .then(|| end.since(self.cursor.at))
    }

    /// Refuses a test that is missing where one is needed, and a `!=` that was meant to compare.
    #[inline(never)]
    fn check_test(&self, start: usize, rule: &Rule) -> Result<()> {
        let letters = &self.source.letters;
        let not_equal = letters[rule.span.start..start] == ['!']
            && letters.get(start) == Some(&'=')
            && letters.get(start + 1) != Some(&'=');
        let dice_follow = self.cursor.peek() == 'd' && self.cursor.ahead(1).is_ascii_digit();
        if not_equal && (rule.target.is_none() || dice_follow) {
            let message =
                "`!=` touching dice reads as an explosion; to compare, put a space before it";
            return Err(malformed(self.cursor.since(rule.span.start), message));
        }
        match self.dialect {
            _ if rule.target.is_some() || rule.word.redraws() => Ok(()),
            Dialect::Foundry => Err(fault(
                ErrorKind::Unsupported,
                rule.span,
                "a count without a test is not covered; write `cs>=5`",
            )),
            _ => Err(self.cursor.expected("a test such as `1` or `>=7`")),
        }
    }

    #[inline(never)]
    fn symbol(&mut self, rule: &mut Rule) -> Result<()> {
        let (start, text) = (self.cursor.at, self.quotation()?);
        let word = text.trim();
        if word.is_empty() || word.contains(' ') {
            return Err(malformed(
                self.cursor.since(start),
                "a count takes one word, as in `cs\"hit\"cs\"surge\"`",
            ));
        }
        rule.target = Some(Target::Symbol(word.to_lowercase().into()));
        Ok(())
    }

    fn selector(&mut self, rule: &mut Rule, modifiers: &mut Modifiers) -> Result<()> {
        match (self.cursor.peek(), self.cursor.ahead(1)) {
            (end @ ('h' | 'l'), _) => {
                self.cursor.at += 1;
                rule.target = self
                    .noted_amount(modifiers)?
                    .map(|count| Target::Rank { high: end == 'h', count });
            }
            ('=' | '≤' | '≥', _) | ('<' | '>', '=') => {}
            _ => self.test(rule, modifiers)?,
        }
        self.selector_fault(rule).map_or(Ok(()), Err)
    }

    #[inline(never)]
    fn selector_fault(&self, rule: &Rule) -> Option<Error> {
        match (&rule.target, rule.word) {
            (None, _) => Some(
                self.cursor.expected("a selector with its number: `3`, `<3`, `>3`, `h3` or `l3`"),
            ),
            (Some(Target::Rank { .. }), Word::Reroll { once: false } | Word::Explode { .. }) => {
                let message = "`h` and `l` with `rr` or `e` are not covered; select by value";
                Some(fault(ErrorKind::Unsupported, self.cursor.since(rule.span.start), message))
            }
            _ => None,
        }
    }
}

fn at_signed_integer(cursor: &Cursor<'_>) -> bool {
    let sign = matches!(cursor.peek(), '+' | '-');
    cursor.ahead(sign.into()).is_ascii_digit()
}
