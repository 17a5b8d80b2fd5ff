//! The tables of moves, Z-Moves and Max Moves.

use crate::names::Named;
use crate::table::{Row, Table, array, flags, variant};
use crate::types::TYPES;

pub fn moves(table: &Table, aliases: &Table) -> String {
    // Few moves have effects and many share them, so a row holds only their number.
    let mut all_effects = vec![NO_EFFECTS.to_owned()];
    let doc = "A move. Z-Moves and Max Moves are not listed.";
    let code = Named { file: "moves", what: "move", doc }.code(table, aliases, |row| {
        let own = effects(row);
        if !all_effects.contains(&own) {
            all_effects.push(own.clone());
        }
        let number = all_effects.iter().position(|known| *known == own).expect("just added");
        let (least, most) = row["hits"].split_once('-').unwrap_or((&row["hits"], &row["hits"]));
        let small = ["crit_stage", "self_drop", "z_power", "max_power"].map(|at| row.number(at));
        format!(
            "{}, {}, {}, [{least}, {most}], {small:?}, ({number}, {})",
            kind_category_and_power(row),
            row.get("accuracy").unwrap_or("0"),
            &row["priority"],
            move_flags(row),
        )
    });
    format!("{code}\n{}", array("EFFECTS", "Effects", &all_effects))
}

fn kind_category_and_power(row: &Row) -> String {
    let kind = if &row["type"] == "???" { "Normal" } else { &row["type"] };
    format!("({kind}, {}, {})", variant(&row["category"]), row.number("power"))
}

fn move_flags(row: &Row) -> String {
    let mut names = row.list("flags");
    match row.get("spread") {
        Some("all") => names.push("hits_all"),
        Some(_) => names.push("hits_foes"),
        None => {}
    }
    if row["name"].starts_with("Hidden Power") {
        names.push("hidden_power");
    }
    if &row["type"] == "???" {
        names.push("typeless");
    }
    flags(names)
}

const NO_EFFECTS: &str = "effects(None, None, [0; 7], [0; 7], None),";

fn effects(row: &Row) -> String {
    let share = |column| match row.get(column) {
        Some(fraction) => format!("Some([{}])", fraction.replace('/', ", ")),
        None => "None".into(),
    };
    let side_effect = match row.number("side_chance") {
        0 => "None".into(),
        chance => format!(
            "side_effect({chance}, {}, {}, {})",
            stages(row, "side_stages"),
            stages(row, "side_own_stages"),
            row.option("side_status").replace("Some(", "Some(crate::Status::"),
        ),
    };
    let (recoil, drain) = (share("recoil"), share("drain"));
    let (own, late) = (stages(row, "own_stages"), stages(row, "late_stages"));
    format!("effects({recoil}, {drain}, {own}, {late}, {side_effect}),")
}

/// `atk+1,def-1` as an array.
fn stages(row: &Row, column: &str) -> String {
    const STATS: [&str; 7] = ["atk", "def", "spa", "spd", "spe", "accuracy", "evasion"];
    let changes = row.list(column);
    if changes.is_empty() {
        return "[0; 7]".into();
    }
    let change = |stat| changes.iter().find_map(|change| change.strip_prefix(stat));
    let by_stat = STATS.map(|stat| change(stat).map_or(0, |by| by.parse::<i8>().expect("a stage")));
    format!("{by_stat:?}")
}

pub fn of_kind<'a>(power_moves: &'a Table, kind: &str) -> Vec<&'a Row> {
    power_moves.rows.iter().filter(|row| &row["kind"] == kind).collect()
}

pub fn power_moves(table: &Table) -> String {
    let entry = |row: &Row| {
        let (name, crit_stage) = (&row["name"], row.number("crit_stage"));
        let (core, flags) = (kind_category_and_power(row), move_flags(row));
        format!("power_move({name:?}, {core}, {crit_stage}, {flags})")
    };
    let line = |row: &Row| format!("{},", entry(row));
    let by_type = |kind| {
        let rows = of_kind(table, kind);
        TYPES.map(|kind| line(rows.iter().find(|row| &row["type"] == kind).expect("one of each")))
    };
    let crystal = |row: &Row| {
        let (item, replaced) = (variant(&row["crystal"]), variant(&row["replaces"]));
        format!("(Item::{item}, Move::{replaced}, {}),", entry(row))
    };
    let gmax: Vec<_> = of_kind(table, "gmax").into_iter().map(line).collect();
    let crystals: Vec<_> = of_kind(table, "crystal").into_iter().map(crystal).collect();
    [
        "use crate::dex::tables::power_move::{PowerMove, cells::*};\n".into(),
        array("Z_MOVES", "PowerMove", &by_type("z")),
        array("CRYSTAL_MOVES", "(Item, Move, PowerMove)", &crystals),
        array("MAX_MOVES", "PowerMove", &by_type("max")),
        array("GMAX_MOVES", "PowerMove", &gmax),
    ]
    .join("\n")
}
