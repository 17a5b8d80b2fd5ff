//! The tables of abilities, items, moves and types.

use crate::species::Snapshot;
use crate::table::{self, Row, Table, variant};

/// In the order of the `Type` enum.
const TYPES: [&str; 18] = [
    "Normal", "Fire", "Water", "Electric", "Grass", "Ice", "Fighting", "Poison", "Ground",
    "Flying", "Psychic", "Bug", "Rock", "Ghost", "Dragon", "Dark", "Steel", "Fairy",
];

pub fn abilities(table: &Table) -> String {
    let doc = "An ability, from gen 3 on.";
    named("ability", "Ability", doc, table, |row| flags(row.list("flags")))
}

pub fn items(table: &Table, snapshot: &Snapshot) -> String {
    named("item", "Item", "A held item, from gen 2 on.", table, |row| {
        let kind = match row.get("kind") {
            Some(kind) => format!("{}({})", variant(kind), &row["type"]),
            None => "Plain".into(),
        };
        let locked_to = match row.get("locked_to") {
            Some("*") => "Everyone".into(),
            Some(species) => format!("Species({})", snapshot.species(species).number("number")),
            None => "Nobody".into(),
        };
        let gift = match row.get("gift_type") {
            Some(kind) => format!("Some(({kind}, {}))", row.number("gift_power")),
            None => "None".into(),
        };
        let (fling, flags) = (row.number("fling"), flags(row.list("flags")));
        format!("{kind}, {locked_to}, {fling}, {gift}, {flags}")
    })
}

pub fn moves(table: &Table) -> String {
    named("move", "Move", "A move. Z-Moves and Max Moves are not listed.", table, |row| {
        let (least, most) = row["hits"].split_once('-').unwrap_or((&row["hits"], &row["hits"]));
        let mut names = row.list("flags");
        names.extend(row.get("spread").map(|s| if s == "all" { "hits_all" } else { "hits_foes" }));
        names.extend(row["name"].starts_with("Hidden Power").then_some("hidden_power"));
        let typeless = &row["type"] == "???";
        names.extend(typeless.then_some("typeless"));
        format!(
            "({}, {}, {}), {}, {}, [{least}, {most}], [{}, {}], {}",
            if typeless { "Normal" } else { &row["type"] },
            variant(&row["category"]),
            row.number("power"),
            row.get("accuracy").unwrap_or("0"),
            &row["priority"],
            row.number("crit_stage"),
            row.number("self_drop"),
            flags(names),
        )
    })
}

/// One chart for each generation, of halves: `4` is double damage and `1` is half.
pub fn types(table: &Table) -> String {
    let mut code = String::from("pub(crate) static CHARTS: [[[u8; 18]; 18]; 9] = [\n");
    for generation in 1..=9 {
        code += &format!("    [ // gen {generation}\n");
        for attacking in TYPES {
            let holds = |row: &&Row| (row.number("from")..=row.number("to")).contains(&generation);
            let row = table.rows.iter().filter(holds).find(|row| &row["name"] == attacking);
            let halves = TYPES.map(|defending| {
                let listed = |column| row.is_some_and(|row| row.list(column).contains(&defending));
                let columns = [("double", 4), ("half", 1), ("immune", 0)];
                columns.into_iter().find(|&(column, _)| listed(column)).map_or(2, |(_, n)| n)
            });
            code += &format!("        {halves:?}, // {attacking}\n");
        }
        code += "    ],\n";
    }
    code + "];\n"
}

/// An enum of the table's names, and its rows.
fn named(
    what: &str,
    name: &str,
    doc: &str,
    table: &Table,
    cells: impl Fn(&Row) -> String,
) -> String {
    let line = |rows: &[Row]| format!("    {} {:?}\n", variant(&rows[0]["name"]), &rows[0]["name"]);
    let variants: String = table.entries().map(line).collect();
    let row =
        |row: &Row| format!("row({}, {}), // {}", row.generations(), cells(row), &row["name"]);
    let entries: Vec<Vec<_>> = table.entries().map(|rows| rows.iter().map(row).collect()).collect();
    format!(
        "use crate::dex::tables::{what}_row::{{{name}Row, cells::*}};\n\n\
         table_names! {{\n    /// {doc}\n    {name}({what:?}, {name}Row):\n{variants}}}\n\n{}",
        table::rows(&format!("{name}Row"), &entries),
    )
}

/// `own_rule` only notes that a pipeline has an entry for the name, so no code reads it.
fn flags(mut names: Vec<&str>) -> String {
    names.retain(|&name| name != "own_rule");
    if names.is_empty() { "0".into() } else { names.join(" | ").to_uppercase() }
}
