//! The species table: battle data joined with the snapshot and its corrections.

use std::collections::HashMap;

use crate::table::{self, Row, Table, variant};

/// Forms whose values differ from their species' and that the snapshot names in another way.
const ALIASES: [(&str, &str); 6] = [
    ("Indeedee-F", "indeedee-female"),
    ("Necrozma-Dawn-Wings", "necrozma-dawn"),
    ("Necrozma-Dusk-Mane", "necrozma-dusk"),
    ("Tauros-Paldea-Aqua", "tauros-paldea-aqua-breed"),
    ("Tauros-Paldea-Blaze", "tauros-paldea-blaze-breed"),
    ("Tauros-Paldea-Combat", "tauros-paldea-combat-breed"),
];

pub struct Snapshot(HashMap<String, Row>);

impl Snapshot {
    pub fn new(table: Table) -> Self {
        Self(table.rows.into_iter().map(|row| (key(&row["name"]), row)).collect())
    }

    pub fn species(&self, name: &str) -> &Row {
        self.0.get(&key(name)).unwrap_or_else(|| panic!("the snapshot lacks {name}"))
    }

    /// A form that the snapshot lacks takes its species' values.
    fn form(&self, row: &Row) -> &Row {
        let alias = ALIASES.iter().find(|(name, _)| *name == &row["name"]);
        let name = alias.map_or(&row["name"], |(_, alias)| alias);
        self.0.get(&key(name)).unwrap_or_else(|| self.species(&row["base"]))
    }
}

fn key(name: &str) -> String {
    name.to_lowercase().replace('é', "e").chars().filter(char::is_ascii_alphanumeric).collect()
}

pub fn species(table: &Table, snapshot: &Snapshot, corrections: &Table) -> String {
    for correction in &corrections.rows {
        snapshot.species(&correction["name"]);
    }
    let names: String = table.entries().map(|rows| format!("{}\n", &rows[0]["name"])).collect();
    let entry = |rows: &[Row]| -> Vec<String> {
        let correction = corrections.rows.iter().find(|fix| fix["name"] == rows[0]["base"]);
        rows.iter().flat_map(|row| split(row, snapshot.form(row), correction)).collect()
    };
    format!(
        "use crate::dex::tables::species_row::{{SpeciesRow, cells::*}};\n\n\
         name_index!(\"\\\n{names}\");\n\n{}",
        table::rows("SpeciesRow", &table.entries().map(entry).collect::<Vec<_>>()),
    )
}

/// One row, or two if a correction ends within its generations.
fn split(row: &Row, snapshot: &Row, correction: Option<&Row>) -> Vec<String> {
    let (from, to) = (row.number("from"), row.number("to"));
    let last_corrected = correction.map_or(0, |correction| correction.number("to"));
    let parts =
        [(from, to.min(last_corrected), correction), (from.max(last_corrected + 1), to, None)];
    let parts = parts.into_iter().filter(|(from, to, _)| from <= to);
    parts.map(|(from, to, correction)| line([from, to], row, snapshot, correction)).collect()
}

fn line(generations: [u16; 2], row: &Row, snapshot: &Row, correction: Option<&Row>) -> String {
    let corrected =
        |column| correction.and_then(|fix| fix.get(column)).unwrap_or(&snapshot[column]);
    let stats = ["hp", "atk", "def", "spa", "spd", "spe"].map(|stat| row.number(stat));
    let types = row.list("types");
    let gender = match row.get("gender") {
        Some("none") => "Some(Genderless)".into(),
        _ => row.option("gender"),
    };
    let traits = [(row["name"] != row["base"], "FORM"), (&row["evolves"] == "1", "EVOLVES")];
    let flags: Vec<_> = traits.iter().filter(|(holds, _)| *holds).map(|(_, name)| *name).collect();
    format!(
        "row({generations:?}, [{}, {}], [{}, {}], {stats:?}, {gender}, ({}, {}, {}, [{}]), {}), // {}",
        snapshot.number("number"),
        row.number("weight_hg"),
        types[0],
        types[types.len() - 1],
        corrected("catch_rate"),
        variant(&snapshot["growth"]),
        snapshot.number("base_exp"),
        corrected("ev_yield").replace(',', ", "),
        if flags.is_empty() { "0".into() } else { flags.join(" | ") },
        &row["name"],
    )
}
