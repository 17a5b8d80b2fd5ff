//! A roll as one line of text.

use core::fmt::{self, Display, Formatter};

use super::{Roll, Term};
use crate::{Die, Fate};

/// Prints `2d6+3 (2 + 5) = 10`. With several terms, each is named: `d8+d4 (d8: 7; d4: 2) = 9`.
/// An exploded die is marked `!`, a success `✓` and a failure `✗`. Results have their titles, and a
/// comment comes last.
impl Display for Roll {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let (notation, comment) = self.expr.notation_and_comment();
        f.write_str(notation)?;
        let (program, dice) = (self.expr.program(), &self.record().dice);
        let is_titled = self.expr.titles().next().is_some();
        let has_symbols = program.notes.terms.iter().any(|term| term.symbols.is_some());
        let shows_only_the_total = !is_titled
            && !has_symbols
            && matches!(dice[..], [die] if die.is_kept() && die.value == self.total);
        if !dice.is_empty() && !shows_only_the_total {
            for (index, term) in self.terms().enumerate() {
                f.write_str(if index == 0 { " (" } else { "; " })?;
                if program.notes.terms.len() > 1 {
                    write!(f, "{}: ", term.notation())?;
                }
                term.fmt(f)?;
            }
            f.write_str(")")?;
        }
        for (index, (result, outcome)) in program.results.iter().zip(self.outcomes()).enumerate() {
            f.write_str(if index == 0 { " = " } else { ", " })?;
            if let Some(title) = &result.title {
                write!(f, "{title}: ")?;
            }
            write!(f, "{outcome}")?;
        }
        f.write_str(comment)
    }
}

/// Prints its dice: `5 + 3 + 6, dropped 1`.
impl Display for Term<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let mut written = false;
        for (fate, heading) in
            [(Fate::Kept, ""), (Fate::Dropped, "dropped "), (Fate::Rerolled, "rerolled ")]
        {
            for (index, die) in self.dice().filter(|die| die.fate == fate).enumerate() {
                match index {
                    0 => write!(f, "{}{heading}", if written { ", " } else { "" })?,
                    _ if die.is_kept() && !die.counted => f.write_str(" + ")?,
                    _ => f.write_str(", ")?,
                }
                write_die(die, self.symbols(die), f)?;
                written = true;
            }
        }
        if written { Ok(()) } else { f.write_str("none") }
    }
}

fn write_die(die: Die, symbols: Option<&str>, f: &mut Formatter<'_>) -> fmt::Result {
    match symbols {
        Some(symbols) => write!(f, "\"{symbols}\"")?,
        None => write!(f, "{}", die.value)?,
    }
    if die.exploded {
        f.write_str("!")?;
    }
    match die.successes() {
        Some(1) => f.write_str("✓"),
        Some(-1) => f.write_str("✗"),
        Some(score @ 2..) => write!(f, "✓×{score}"),
        Some(score @ ..-1) => write!(f, "✗×{}", -score),
        _ => Ok(()),
    }
}
