//! Reads a tab-separated table, and writes the pieces of Rust that all tables share.

use std::{collections::HashMap, fmt::Display, fs, ops::Index, path::Path};

pub struct Table {
    pub rows: Vec<Row>,
}

pub struct Row(HashMap<String, String>);

impl Table {
    pub fn read(path: &Path) -> Self {
        let text = fs::read_to_string(path).unwrap_or_else(|why| panic!("{path:?}: {why}"));
        let mut lines = text.lines().map(|line| line.split('\t').map(String::from));
        let heads: Vec<_> = lines.next().expect("a line of headings").collect();
        Self { rows: lines.map(|cells| Row(heads.iter().cloned().zip(cells).collect())).collect() }
    }

    /// The rows of each name, which stand together.
    pub fn entries(&self) -> impl Iterator<Item = &[Row]> {
        self.rows.chunk_by(|a, b| a["name"] == b["name"])
    }

    /// Each name once, in order.
    pub fn names(&self) -> Vec<&str> {
        self.entries().map(|rows| &rows[0]["name"]).collect()
    }
}

impl Index<&str> for Row {
    type Output = str;

    fn index(&self, column: &str) -> &str {
        self.0.get(column).unwrap_or_else(|| panic!("no `{column}` in {:?}", self.0))
    }
}

impl Row {
    /// The cell, unless it is `-`.
    pub fn get(&self, column: &str) -> Option<&str> {
        Some(&self[column]).filter(|&cell| cell != "-")
    }

    pub fn number(&self, column: &str) -> u16 {
        self[column].parse().unwrap_or_else(|_| panic!("bad `{column}` in {:?}", self.0))
    }

    pub fn list(&self, column: &str) -> Vec<&str> {
        self.get(column).map_or_else(Vec::new, |cell| cell.split(',').collect())
    }

    /// `Some(Variant)` or `None`.
    pub fn option(&self, column: &str) -> String {
        self.get(column).map_or_else(|| "None".into(), |cell| format!("Some({})", variant(cell)))
    }

    pub fn holds_in(&self, generation: u16) -> bool {
        (self.number("from")..=self.number("to")).contains(&generation)
    }

    /// The generations in which the row holds, as the first argument of its constructor.
    pub fn generations(&self) -> String {
        format!("[{}, {}]", self.number("from"), self.number("to"))
    }
}

/// `King's Rock` as `KingsRock`, `medium_fast` as `MediumFast`.
pub fn variant(name: &str) -> String {
    let name = name.replace('\'', "").to_lowercase();
    let words = name.split(|letter: char| !letter.is_ascii_alphanumeric());
    let capitalised = words.filter_map(|word| word.split_at_checked(1));
    capitalised.map(|(first, rest)| first.to_uppercase() + rest).collect()
}

/// A name without accents, case or punctuation.
pub fn key(name: &str) -> String {
    name.to_lowercase().replace('é', "e").chars().filter(char::is_ascii_alphanumeric).collect()
}

/// Flags joined into one value. `own_rule` is only a note to the reader of a table.
pub fn flags<S: AsRef<str>>(names: impl IntoIterator<Item = S>) -> String {
    let names = names.into_iter().map(|name| name.as_ref().to_uppercase());
    let names: Vec<_> = names.filter(|name| name != "OWN_RULE").collect();
    if names.is_empty() { "0".into() } else { names.join(" | ") }
}

/// A static array with one element on each line.
pub fn array(name: &str, element: &str, lines: &[String]) -> String {
    let body: String = lines.iter().map(|line| format!("    {line}\n")).collect();
    format!("pub(crate) static {name}: [{element}; {}] = [\n{body}];\n", lines.len())
}

/// Values for the inside of an array, several on each line.
pub fn wrapped(values: &[impl Display], per_line: usize) -> String {
    let line = |values: &[_]| values.iter().map(|value| format!(" {value},")).collect::<String>();
    values.chunks(per_line).map(|values| format!("   {}\n", line(values))).collect()
}

/// `ROWS`, and `FIRST_ROW`, which says where each name's rows start.
pub fn rows(row_type: &str, entries: &[Vec<String>]) -> String {
    let mut starts = vec![0];
    for entry in entries {
        starts.push(starts[starts.len() - 1] + entry.len());
    }
    format!(
        "{}\npub(crate) static FIRST_ROW: [u16; {}] = [\n{}];\n",
        array("ROWS", row_type, &entries.concat()),
        starts.len(),
        wrapped(&starts, 16),
    )
}
