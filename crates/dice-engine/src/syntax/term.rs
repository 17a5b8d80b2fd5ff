//! Dice terms: the count, the sides and the faces.

use alloc::{boxed::Box, format, vec::Vec};

use oddsmith_core::{ErrorKind, Result};

use super::modifier::Target;
use super::{Parser, TermText, fault};
use crate::number::Function;
use crate::program::{Dice, Faces, Kind, Node, Sides};
use crate::{Dialect, limits};

impl Parser {
    /// Eats the `d` that makes what was just read a count of dice.
    pub(super) fn eat_die_letter(&mut self) -> bool {
        match self.dialect {
            Dialect::Standard => self.cursor.eat_spaced("d"),
            _ => self.cursor.eat("d"),
        }
    }

    pub(super) fn computed_count(&mut self, start: usize, count: Node) -> Result<Node> {
        let rounding =
            if self.dialect == Dialect::Roll20 { Function::Round } else { Function::Floor };
        let count = self.node(Kind::Apply(rounding, Box::new(count)));
        self.dice(start, count)
    }

    /// Reads what follows the `d`.
    pub(super) fn dice(&mut self, start: usize, count: Node) -> Result<Node> {
        if self.dialect == Dialect::Standard {
            self.cursor.skip_spaces();
        }
        let sides = self.sides(start)?;
        let faces = if let Sides::Fixed(faces) = &sides { Some(faces) } else { None };
        let modifiers = self.modifiers(Target::Dice { start, faces })?;
        let span = self.cursor.since(start);
        self.terms.push(TermText { bytes: self.cursor.bytes(span), label: None });
        let signed_count = self.dialect == Dialect::Foundry;
        let dice = Dice { count, signed_count, sides, modifiers, span };
        if let Err(error) = check_written(&dice) {
            self.defer(span.blame(error));
        }
        Ok(self.node(Kind::Dice(Box::new(dice))))
    }

    fn sides(&mut self, start: usize) -> Result<Sides> {
        if let Some(sides) = self.cursor.integer()? {
            let sides = limits::sides(sides, false)
                .map_err(|error| self.cursor.since(start).blame(error))?;
            return Ok(Sides::Fixed(Faces::numbered(sides)));
        }
        let opening = self.cursor.peek();
        if !"%f([{".contains(opening) {
            return Err(self
                .cursor
                .expected("the sides of the die, as in `d6`, `d%`, `dF` or `d[1,1,2]`"));
        }
        self.cursor.at += 1;
        Ok(Sides::Fixed(match opening {
            '%' if self.dialect == Dialect::Avrae => {
                Faces::listed((0..10).map(|n| (10 * n, 10 * n)))
            }
            '%' => Faces::numbered(100),
            'f' => Faces::listed([(-1, 1)]),
            '[' => self.faces("]")?,
            '{' => self.faces("}")?,
            _ => {
                let sides = self.nested(Self::expression)?;
                self.close(")", "an operator or `)`")?;
                return Ok(Sides::Computed(
                    self.node(Kind::Apply(Function::Floor, Box::new(sides))),
                ));
            }
        }))
    }

    fn faces(&mut self, closing: &str) -> Result<Faces> {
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
                self.close(closing, &format!("`,` or `{closing}`"))?;
                return Ok(Faces::listed(ranges));
            }
        }
    }

    fn face(&mut self) -> Result<i64> {
        self.cursor.skip_spaces();
        self.cursor
            .signed_integer()?
            .ok_or_else(|| self.cursor.expected("a face, which is an integer"))
    }
}

/// Checks what can be checked without rolling.
fn check_written(dice: &Dice) -> Result<()> {
    let count = match &dice.count.kind {
        Kind::Number(count) => limits::dice_count(count.saturated())?,
        _ => 0,
    };
    let Sides::Fixed(faces) = &dice.sides else { return Ok(()) };
    limits::sides(faces.count.into(), count > 0)?;
    dice.check_ends(faces)
}
