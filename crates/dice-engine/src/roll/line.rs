//! A roll as one line of text.

use core::fmt::{self, Display, Formatter};

use super::{Die, Fate, Roll, Term};

/// Prints `2d6+3 (2 + 5) = 10`. With several terms, each is named: `d8+d4 (d8: 7; d4: 2) = 9`.
/// An exploded die is marked `!`, a success `✓` and a failure `✗`. A comment comes last.
impl Display for Roll {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let parsed = &*self.expr.parsed;
        let (notation, comment) = parsed.text.split_at(parsed.notation_end);
        f.write_str(notation)?;
        let shows_only_the_total =
            matches!(self.dice[..], [die] if die.is_kept() && die.value == self.total);
        if !self.dice.is_empty() && !shows_only_the_total {
            for (index, term) in self.terms().enumerate() {
                f.write_str(if index == 0 { " (" } else { "; " })?;
                if parsed.terms.len() > 1 {
                    write!(f, "{}: ", term.notation)?;
                }
                term.fmt(f)?;
            }
            f.write_str(")")?;
        }
        write!(f, " = {}{comment}", self.total)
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
                write_die(die, f)?;
                written = true;
            }
        }
        if written { Ok(()) } else { f.write_str("none") }
    }
}

fn write_die(die: Die, f: &mut Formatter<'_>) -> fmt::Result {
    write!(f, "{}", die.value)?;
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
