//! Laying answers out: text, tables, CSV and plots.

mod bins;
mod svg;
mod table;

use std::fmt::Display;
use std::io::{self, Write};

use oddsmith_core::Fraction;

pub(crate) use bins::Bins;
pub(crate) use svg::{Plot, save_svg};
pub(crate) use table::{Cell, Table};

/// A fraction this long or shorter is shown beside its decimal.
const SHORT_FRACTION: usize = 13;

/// Standard output, as text for a person or as CSV.
pub(crate) struct Screen {
    csv: bool,
}

impl Screen {
    pub(crate) fn new(csv: bool) -> Self {
        Self { csv }
    }

    /// A line of text. CSV has none.
    pub(crate) fn line(&self, text: impl Display) -> io::Result<()> {
        if self.csv { Ok(()) } else { writeln!(io::stdout(), "{}", plain(&text.to_string())) }
    }

    /// A line that must not be lost, so beside CSV it goes to standard error.
    pub(crate) fn note(&self, text: impl Display) -> io::Result<()> {
        if self.csv {
            writeln!(io::stderr(), "{}", plain(&text.to_string()))
        } else {
            self.line(text)
        }
    }

    /// The table that CSV holds.
    pub(crate) fn table(&self, table: &Table) -> io::Result<()> {
        if self.csv { table.write_csv(io::stdout().lock()) } else { self.aside(table) }
    }

    /// A table that only a person gets.
    pub(crate) fn aside(&self, table: &Table) -> io::Result<()> {
        if self.csv {
            Ok(())
        } else {
            anstream::stdout().write_all(table.render(width()).as_bytes())
        }
    }
}

fn width() -> usize {
    let asked = std::env::var("COLUMNS").ok().and_then(|columns| columns.parse::<u16>().ok());
    let terminal = || terminal_size::terminal_size_of(io::stdout()).map(|(width, _)| width.0);
    asked.filter(|&columns| columns > 0).or_else(terminal).unwrap_or(80).into()
}

/// A user's text on one line, with nothing that a terminal would obey or XML would reject.
pub(crate) fn plain(text: &str) -> String {
    let shown = |letter: char| match letter {
        _ if letter.is_whitespace() => ' ',
        '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}' => {
            char::REPLACEMENT_CHARACTER
        }
        _ if letter.is_control() => char::REPLACEMENT_CHARACTER,
        _ => letter,
    };
    text.chars().map(shown).collect()
}

/// Two decimals, but never 0% or 100% for what is not.
pub(crate) fn percent(share: &Fraction) -> String {
    match share.percent(2).to_string() {
        text if text == "0.00%" && *share > Fraction::ZERO => "<0.01%".into(),
        text if text == "100.00%" && *share < Fraction::ONE => ">99.99%".into(),
        text => text,
    }
}

/// The fraction, unless it is whole or too long to read.
fn short_fraction(number: &Fraction) -> Option<String> {
    let text = (number.bits() <= 64).then(|| number.to_string())?;
    (text.contains('/') && text.len() <= SHORT_FRACTION).then_some(text)
}

fn with_fraction(rounded: String, number: &Fraction) -> String {
    short_fraction(number).map_or(rounded.clone(), |exact| format!("{rounded} ({exact})"))
}

/// `16.67% (1/6)`.
pub(crate) fn chance(chance: &impl AsRef<Fraction>) -> String {
    with_fraction(percent(chance.as_ref()), chance.as_ref())
}

/// `3.50 (7/2)`.
pub(crate) fn number(number: &Fraction) -> String {
    with_fraction(number.decimal(2).to_string(), number)
}
