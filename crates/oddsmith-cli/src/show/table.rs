//! A table, aligned for a terminal or written as CSV.

use std::fmt::{Display, Write as _};
use std::io::{self, Write};

use clap::builder::styling::{AnsiColor, Style};
use oddsmith_core::{Fraction, Probability};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::{percent, plain, short_fraction};

const HEADING: Style = Style::new().bold();
const FAINT: Style = Style::new().dimmed();
const BARS: [AnsiColor; 4] =
    [AnsiColor::Cyan, AnsiColor::Yellow, AnsiColor::Magenta, AnsiColor::Green];
const GAP: usize = 2;
const WIDEST_TEXT: usize = 32;
const BAR_WIDTHS: std::ops::RangeInclusive<usize> = 6..=48;

pub(crate) enum Cell {
    Text(String),
    /// An integer, or a range of them.
    Whole(String),
    /// A percentage, with its fraction if there is room.
    Chance(Fraction),
    /// A percentage that is only an estimate.
    Share(Fraction),
    /// A decimal, with its fraction if there is room.
    Number(Fraction),
    /// A bar, on the one scale of all the table's bars. CSV leaves it out.
    Bar(f64),
}

impl Cell {
    pub(crate) fn text(text: impl Display) -> Self {
        Self::Text(plain(&text.to_string()))
    }

    pub(crate) fn whole(number: impl Display) -> Self {
        Self::Whole(number.to_string())
    }

    pub(crate) fn chance(chance: Probability) -> Self {
        Self::Chance(chance.into())
    }

    /// Its text, and the fraction that may follow.
    fn shown(&self) -> (String, Option<String>) {
        match self {
            Self::Text(text) | Self::Whole(text) => (text.clone(), None),
            Self::Chance(chance) => (percent(chance), short_fraction(chance)),
            Self::Share(share) => (percent(share), None),
            Self::Number(number) => (number.decimal(2).to_string(), short_fraction(number)),
            Self::Bar(_) => (String::new(), None),
        }
    }
}

/// Every row has a cell for each heading, and a column's cells are mostly of one kind.
pub(crate) struct Table {
    headings: Vec<String>,
    rows: Vec<Vec<Cell>>,
    is_continued: bool,
}

struct Column {
    width: usize,
    fraction_width: usize,
    left_aligned: bool,
    is_bar: bool,
}

impl Table {
    pub(crate) fn new(
        headings: impl IntoIterator<Item: Display>,
        rows: impl IntoIterator<Item: Into<Vec<Cell>>>,
    ) -> Self {
        let headings = headings.into_iter().map(|heading| plain(&heading.to_string())).collect();
        Self { headings, rows: rows.into_iter().map(Into::into).collect(), is_continued: false }
    }

    /// More rows of a table that has been written, so that CSV does not repeat its headings.
    pub(crate) fn continued(self) -> Self {
        Self { is_continued: true, ..self }
    }

    fn cells(&self, column: usize) -> impl Iterator<Item = &Cell> {
        self.rows.iter().map(move |row| &row[column])
    }

    /// Bars take what room is left. Where there is too little, fractions go, and then long text.
    fn fit(&self, room: usize) -> Vec<Column> {
        let measure = |column: usize, widest_text: usize, fractions: bool| {
            let shown: Vec<_> = self
                .cells(column)
                .map(|cell| (matches!(cell, Cell::Text(_)), cell.shown()))
                .collect();
            let width = |is_text, text: &str| {
                if is_text { text.width().min(widest_text) } else { text.width() }
            };
            let widths = shown.iter().map(|(is_text, (text, _))| width(*is_text, text));
            let fraction_widths =
                shown.iter().filter_map(|(_, (_, fraction))| Some(fraction.as_ref()?.len() + 1));
            Column {
                width: widths.fold(width(true, &self.headings[column]), usize::max),
                fraction_width: fraction_widths.max().filter(|_| fractions).unwrap_or(0),
                left_aligned: shown.iter().all(|(is_text, _)| *is_text),
                is_bar: self.cells(column).any(|cell| matches!(cell, Cell::Bar(_))),
            }
        };
        let mut columns = Vec::new();
        for (widest_text, fractions) in
            [(WIDEST_TEXT, true), (WIDEST_TEXT, false), (16, false), (8, false)]
        {
            columns = (0..self.headings.len())
                .map(|column| measure(column, widest_text, fractions))
                .collect();
            let used: usize =
                columns.iter().map(|column| column.width + column.fraction_width + GAP).sum();
            let bars = columns.iter().filter(|column| column.is_bar).count();
            let bar_width =
                ((room + GAP).saturating_sub(used) / bars.max(1)).min(*BAR_WIDTHS.end());
            columns
                .iter_mut()
                .filter(|column| column.is_bar)
                .for_each(|column| column.width = bar_width);
            if used + bars * BAR_WIDTHS.start() <= room + GAP {
                break;
            }
        }
        columns
    }

    /// With styles, which the stream takes out where colour is not wanted.
    pub(super) fn render(&self, room: usize) -> String {
        let columns = self.fit(room);
        let lengths = self
            .rows
            .iter()
            .flatten()
            .filter_map(|cell| if let Cell::Bar(length) = cell { Some(*length) } else { None });
        let longest = lengths.fold(f64::MIN_POSITIVE, f64::max);
        let mut out = Aligned::default();
        for (heading, column) in self.headings.iter().zip(&columns) {
            out.cell(&shortened(heading, column.width), HEADING, column, None);
        }
        out.end_line();
        for row in &self.rows {
            let mut colours = BARS.iter().cycle().map(|colour| colour.on_default());
            for (cell, column) in row.iter().zip(&columns) {
                let ((text, fraction), style) = match cell {
                    Cell::Bar(length) => {
                        ((bar(length / longest, column.width), None), colours.next())
                    }
                    _ => (cell.shown(), None),
                };
                out.cell(
                    &shortened(&text, column.width),
                    style.unwrap_or_default(),
                    column,
                    fraction,
                );
            }
            out.end_line();
        }
        out.text
    }

    /// A chance or a fraction takes two columns: the nearest float, and the exact value.
    pub(super) fn write_csv(&self, out: impl Write) -> io::Result<()> {
        let mut writer = csv::Writer::from_writer(out);
        let is_exact = |cell: &Cell| matches!(cell, Cell::Chance(_) | Cell::Number(_));
        let widths: Vec<usize> = (0..self.headings.len())
            .map(|column| match self.cells(column).any(|cell| matches!(cell, Cell::Bar(_))) {
                true => 0,
                false => 1 + usize::from(self.cells(column).any(is_exact)),
            })
            .collect();
        let mut write = |cells: &mut dyn Iterator<Item = [String; 2]>| {
            let fields = cells.zip(&widths).flat_map(|(pair, &width)| pair.into_iter().take(width));
            writer.write_record(fields).map_err(|error| match error.into_kind() {
                csv::ErrorKind::Io(error) => error,
                other => io::Error::other(format!("{other:?}")),
            })
        };
        if !self.is_continued {
            write(
                &mut self
                    .headings
                    .iter()
                    .map(|heading| [inert(heading), inert(&format!("{heading} (exact)"))]),
            )?;
        }
        for row in &self.rows {
            write(&mut row.iter().map(|cell| match cell {
                Cell::Text(text) => [inert(text), String::new()],
                Cell::Whole(number) => [number.clone(), number.clone()],
                Cell::Chance(exact) | Cell::Number(exact) | Cell::Share(exact) => {
                    [format!("{:?}", exact.to_f64()), exact.to_string()]
                }
                Cell::Bar(_) => Default::default(),
            }))?;
        }
        writer.flush()
    }
}

/// Lines of cells. Padding is written only when something follows it.
#[derive(Default)]
struct Aligned {
    text: String,
    padding: usize,
}

impl Aligned {
    fn put(&mut self, text: &str, style: Style) {
        if !text.is_empty() {
            let padding = std::mem::take(&mut self.padding);
            // Writing to a string cannot fail.
            let _ = write!(self.text, "{:padding$}{style}{text}{style:#}", "");
        }
    }

    fn cell(&mut self, text: &str, style: Style, column: &Column, fraction: Option<String>) {
        let spare = column.width.saturating_sub(text.width());
        let before = if column.left_aligned || column.is_bar { 0 } else { spare };
        self.padding += before;
        self.put(text, style);
        let fraction = fraction
            .filter(|_| column.fraction_width > 0)
            .map_or(String::new(), |text| format!(" {text}"));
        self.put(&fraction, FAINT);
        self.padding += spare - before + column.fraction_width - fraction.len() + GAP;
    }

    fn end_line(&mut self) {
        self.padding = 0;
        self.text.push('\n');
    }
}

pub(super) fn shortened(text: &str, width: usize) -> String {
    if text.width() <= width {
        return text.to_owned();
    }
    let mut used = 1;
    let fits = |letter: &char| {
        used += letter.width().unwrap_or(0);
        used <= width
    };
    text.chars().take_while(fits).chain(['…']).collect()
}

/// A bar drawn in eighths of a character.
fn bar(share: f64, width: usize) -> String {
    let eighths = (share * (8 * width) as f64).round() as usize;
    let tip = "▏▎▍▌▋▊▉".chars().take(eighths % 8).last();
    std::iter::repeat_n('█', eighths / 8).chain(tip).collect()
}

/// Text that a spreadsheet will not take for a formula.
fn inert(text: &str) -> String {
    let quote = if text.trim_start().starts_with(['=', '+', '-', '@']) { "'" } else { "" };
    format!("{quote}{text}")
}
