//! The names of a table: its enum, and its aliases.

use crate::table::{self, Row, Table, variant};

/// A table whose names are the variants of a public enum.
pub struct Named<'a> {
    /// The table's file, such as `abilities`.
    pub file: &'a str,
    /// What to call one in a message, such as `ability`.
    pub what: &'a str,
    pub doc: &'a str,
}

impl Named<'_> {
    /// The enum, the aliases and the rows. `cells` writes what follows a row's generations.
    pub fn code(
        &self,
        table: &Table,
        aliases: &Table,
        mut cells: impl FnMut(&Row) -> String,
    ) -> String {
        let Self { file, what, doc } = *self;
        let (name, names) = (variant(what), table.names());
        let variants: String =
            names.iter().map(|name| format!("    {} {name:?}\n", variant(name))).collect();
        let mut sorted = names.clone();
        sorted.sort_unstable();
        let sorted: Vec<_> = sorted.into_iter().map(variant).collect();
        let mut row =
            |row: &Row| format!("row({}, {}), // {}", row.generations(), cells(row), &row["name"]);
        let entries: Vec<Vec<_>> =
            table.entries().map(|rows| rows.iter().map(&mut row).collect()).collect();
        format!(
            "use crate::dex::tables::{what}_row::{{{name}Row, cells::*}};\n\n\
             table_names! {{\n    /// {doc}\n    {name}({what:?}, {name}Row):\n{variants}    \
             [\n{}    ]\n}}\n\n{}\n{}",
            table::wrapped(&sorted, 6),
            table::rows(&format!("{name}Row"), &entries),
            self::aliases(file, &names, aliases),
        )
    }
}

/// A module with the index of a table's aliases, and the number of the name that each stands for.
pub fn aliases(file: &str, names: &[&str], aliases: &Table) -> String {
    let own: Vec<_> = aliases.rows.iter().filter(|row| &row["table"] == file).collect();
    let text: String = own.iter().map(|row| format!("{}\n", &row["alias"])).collect();
    let targets: Vec<_> = own.iter().map(|row| number_of(&row["name"], names)).collect();
    format!(
        "pub(crate) mod aliases {{\nname_index!(\"\\\n{text}\");\n\n\
         pub(crate) static TARGETS: [u16; {}] = [\n{}];\n}}\n",
        targets.len(),
        table::wrapped(&targets, 16),
    )
}

pub fn number_of(name: &str, names: &[&str]) -> usize {
    names.iter().position(|&known| known == name).unwrap_or_else(|| panic!("{name} has no row"))
}
