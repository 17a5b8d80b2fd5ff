//! What a roll worked out: its dice terms, numbers and comparisons, and its total by label.

use alloc::{string::String, vec::Vec};
use core::ops::Range;

use oddsmith_core::Fraction;

use super::Roll;
use crate::number::{self, Number};
use crate::program::notes::{self, NumberNote, Place, TermNote};
use crate::program::roller::{Die, TermRecord};

/// One dice term of a [`Roll`], such as the `2d6[fire]` of `2d6[fire] + 3`.
#[derive(Clone, Copy, Debug)]
pub struct Term<'a> {
    note: &'a TermNote,
    record: &'a TermRecord,
    dice: &'a [Die],
}

/// One number of a [`Roll`], written out or in a variable, such as the `3` of `2d6 + 3`.
#[derive(Clone, Copy, Debug)]
pub struct Constant<'a>(&'a NumberNote);

/// One comparison that a [`Roll`] made, such as that of `1d20+5 >= 15`.
#[derive(Clone, Copy, Debug)]
pub struct Comparison<'a> {
    place: &'a Place,
    comparison: number::Comparison,
    sides: &'a [Number; 2],
}

impl Roll {
    /// The dice terms that were rolled, in the order finished: from left to right, except that those
    /// which compute a term's count, sides or amounts come before it.
    pub fn terms(&self) -> impl DoubleEndedIterator<Item = Term<'_>> + ExactSizeIterator {
        let (notes, all) = (&self.expr.program().notes, self.record());
        all.terms.iter().map(|record| Term {
            note: &notes.terms[record.term],
            record,
            dice: &all.dice[record.dice.clone()],
        })
    }

    /// The numbers that were worked out and are no part of a count, sides or amount.
    pub fn constants(&self) -> impl Iterator<Item = Constant<'_>> {
        let numbers = &self.expr.program().notes.numbers;
        self.record().values.iter().flat_map(|(id, _)| notes::on(numbers, *id)).map(Constant)
    }

    /// The comparisons that were made, in the order finished.
    ///
    /// ```
    /// use dice_engine::Expr;
    ///
    /// let roll = "1d20+5 >= 15".parse::<Expr>()?.replay([12])?;
    /// let check = roll.comparisons().next().unwrap();
    /// assert_eq!(format!("{} {} {}", check.left(), check.operator(), check.right()), "17 >= 15");
    /// assert!(check.holds());
    /// # Ok::<(), dice_engine::Error>(())
    /// ```
    pub fn comparisons(&self) -> impl Iterator<Item = Comparison<'_>> {
        let written = &self.expr.program().notes.comparisons;
        self.record().comparisons.iter().filter_map(|(id, comparison, sides)| {
            Some(Comparison {
                place: notes::on(written, *id).next()?,
                comparison: *comparison,
                sides,
            })
        })
    }

    /// The unrounded first result, shared out among its labels in order of first use. What has no
    /// label is under `""`, and a text has no shares. Labels that differ only in case are one.
    ///
    /// The result is split at `+` and `-`, through brackets, variables and the branch taken. Dice and
    /// the flat numbers after them share a label that only one of them has:
    ///
    /// ```
    /// use dice_engine::Expr;
    ///
    /// let roll = "1d8+4[slashing] + floor(2d6[fire]/2)".parse::<Expr>()?.replay([5, 3, 4])?;
    /// assert_eq!(roll.by_label(), [("slashing", 9.into()), ("fire", 3.into())]);
    /// # Ok::<(), dice_engine::Error>(())
    /// ```
    pub fn by_label(&self) -> Vec<(&str, Fraction)> {
        let written = &self.expr.program().notes.pieces;
        let pieces = self
            .record()
            .values
            .iter()
            .filter_map(|(id, value)| Some((notes::on(written, *id).next()?, value)));
        let pieces: Vec<_> = pieces.filter(|(piece, _)| !piece.is_split).collect();
        let mut shares = Vec::<(&str, String, Fraction)>::new();
        for run in pieces.chunk_by(|_, (next, _)| !next.is_rolled) {
            let of_run = run.iter().find_map(|(piece, _)| piece.label.as_deref());
            for (piece, value) in run {
                let label = piece.label.as_deref().or(of_run).unwrap_or("");
                let value = if piece.place.negative { -value.fraction() } else { value.fraction() };
                let lower = label.to_lowercase();
                match shares.iter_mut().find(|(_, known, _)| *known == lower) {
                    Some((.., share)) => *share += value,
                    None => shares.push((label, lower, value)),
                }
            }
        }
        shares.into_iter().map(|(label, _, share)| (label, share)).collect()
    }
}

impl Place {
    fn sign(&self) -> i32 {
        if self.negative { -1 } else { 1 }
    }
}

impl<'a> Term<'a> {
    /// The term as it was written, without its label. A rewrite leaves it so.
    pub fn notation(&self) -> &'a str {
        &self.note.notation
    }

    /// Its label, or else that of the nearest brackets around it. Several are joined by `, `.
    pub fn label(&self) -> Option<&'a str> {
        self.note.place.label.as_deref()
    }

    /// Its dice, each followed by those that it led to; in order of value if it has a sort.
    pub fn dice(
        &self,
    ) -> impl DoubleEndedIterator<Item = Die> + ExactSizeIterator + Clone + use<'a> {
        self.dice.iter().copied()
    }

    /// Its sum or count, before any group around it keeps or drops. Only the dice of a term in a pool
    /// are used, so a sum of those that passes ±(2⁶³ − 1) is held there.
    pub fn total(&self) -> i64 {
        self.record.total
    }

    /// How many faces its die has.
    pub fn sides(&self) -> u32 {
        self.record.sides
    }

    /// The text that one of its dice shows, if they are symbol dice.
    pub fn symbols(&self, die: Die) -> Option<&'a str> {
        let symbols = self.note.symbols.as_ref()?;
        Some(symbols.text(die.value).unwrap_or(""))
    }

    /// −1 under an odd number of subtractions and minus signs, and otherwise 1.
    pub fn sign(&self) -> i32 {
        self.note.place.sign()
    }

    /// Its characters in the text that was parsed, or those of the [`variable`](Self::variable).
    pub fn span(&self) -> Range<usize> {
        self.note.place.span.range()
    }

    /// The key, as written, of the outermost variable that it lies in.
    pub fn variable(&self) -> Option<&'a str> {
        self.note.place.variable.as_deref()
    }
}

impl<'a> Constant<'a> {
    /// Its value, without its [`sign`](Self::sign).
    pub fn value(&self) -> Fraction {
        self.0.value.fraction()
    }

    /// As [`Term::label`].
    pub fn label(&self) -> Option<&'a str> {
        self.0.place.label.as_deref()
    }

    /// As [`Term::sign`].
    pub fn sign(&self) -> i32 {
        self.0.place.sign()
    }

    /// As [`Term::span`].
    pub fn span(&self) -> Range<usize> {
        self.0.place.span.range()
    }

    /// As [`Term::variable`].
    pub fn variable(&self) -> Option<&'a str> {
        self.0.place.variable.as_deref()
    }
}

impl<'a> Comparison<'a> {
    /// One of `=`, `!=`, `<`, `<=`, `>` and `>=`.
    pub fn operator(&self) -> &'static str {
        self.comparison.symbol()
    }

    /// The value on its left.
    pub fn left(&self) -> Fraction {
        self.sides[0].fraction()
    }

    /// The value on its right.
    pub fn right(&self) -> Fraction {
        self.sides[1].fraction()
    }

    /// Whether it is true.
    pub fn holds(&self) -> bool {
        self.comparison.holds(self.sides[0].cmp(&self.sides[1]))
    }

    /// As [`Term::span`], for its operator.
    pub fn span(&self) -> Range<usize> {
        self.place.span.range()
    }

    /// As [`Term::variable`].
    pub fn variable(&self) -> Option<&'a str> {
        self.place.variable.as_deref()
    }
}
