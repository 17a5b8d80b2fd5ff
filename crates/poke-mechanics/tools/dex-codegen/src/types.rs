//! The type charts.

use crate::table::{Row, Table};

/// In the order of the `Type` enum.
pub const TYPES: [&str; 18] = [
    "Normal", "Fire", "Water", "Electric", "Grass", "Ice", "Fighting", "Poison", "Ground",
    "Flying", "Psychic", "Bug", "Rock", "Ghost", "Dragon", "Dark", "Steel", "Fairy",
];

/// One chart for each generation, of halves: `4` is double damage and `1` is half.
pub fn types(table: &Table) -> String {
    let mut code = String::from("pub(crate) static CHARTS: [[[u8; 18]; 18]; 9] = [\n");
    for generation in 1..=9 {
        code += &format!("    [ // gen {generation}\n");
        for attacking in TYPES {
            let holds = |row: &&Row| row.holds_in(generation);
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
