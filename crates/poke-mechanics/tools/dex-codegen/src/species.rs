//! The species table: battle data joined with what catching and experience ask.

use crate::names::{self, number_of};
use crate::table::{self, Row, Table, array, flags, variant};
use crate::yields::{Form, GAMES, Yields};

/// The generations that have a table of base experience. Gen 9 shares gen 8's.
const BASE_EXP_GENERATIONS: [u16; 5] = [1, 5, 6, 7, 8];

struct Dex<'a> {
    names: Vec<&'a str>,
    gmax_moves: Vec<&'a str>,
    yields: &'a Yields,
}

pub fn species(
    table: &Table,
    yields: &Yields,
    aliases: &Table,
    item_forms: &Table,
    power_moves: &Table,
) -> String {
    let gmax_moves = crate::moves::of_kind(power_moves, "gmax");
    let gmax_moves = gmax_moves.iter().map(|row| &row["name"]).collect();
    let dex = Dex { names: table.names(), gmax_moves, yields };
    yields.check(&dex.names);

    let text: String = dex.names.iter().map(|name| format!("{name}\n")).collect();
    let entry = |rows: &[Row]| rows.iter().flat_map(|row| dex.lines(row)).collect();
    let forms: Vec<_> = item_forms.rows.iter().map(|row| dex.item_form(row)).collect();
    let by_game: Vec<_> = table.rows.iter().flat_map(|row| dex.game_lines(row)).collect();
    [
        "use crate::dex::tables::species_row::{GameRow, ItemForm, SpeciesRow, cells::*};\n".into(),
        format!("name_index!(\"\\\n{text}\");\n"),
        table::rows("SpeciesRow", &table.entries().map(entry).collect::<Vec<_>>()),
        array("ITEM_FORMS", "ItemForm", &forms),
        array("GAME_ROWS", "GameRow", &by_game),
        names::aliases("species", &dex.names, aliases),
    ]
    .join("\n")
}

fn form(row: &Row) -> Form<'_> {
    Form { name: &row["name"], base: &row["base"] }
}

impl Dex<'_> {
    /// A row of the table, split where a correction starts or ends.
    fn lines(&self, row: &Row) -> Vec<String> {
        let generations = row.number("from")..=row.number("to");
        let each: Vec<_> = generations.map(|at| (at, self.yields_in(row, at))).collect();
        let line =
            |run: &[(u16, String)]| self.line([run[0].0, run[run.len() - 1].0], row, &run[0].1);
        each.chunk_by(|a, b| a.1 == b.1).map(line).collect()
    }

    fn yields_in(&self, row: &Row, generation: u16) -> String {
        // Gens 1 and 2 have no EVs, and Champions has nothing to catch: each repeats its neighbour.
        let fact = |fact, at: u16| self.yields.fact(form(row), fact, at.min(9), None);
        let known = |name, at| fact(name, at).expect("the snapshot has it");
        let base_exp = BASE_EXP_GENERATIONS.map(|at| fact("base_exp", at).unwrap_or("0"));
        format!(
            "({}, {}, [{}], [{}])",
            known("catch_rate", generation),
            variant(known("growth", generation)),
            base_exp.join(", "),
            known("ev_yield", generation.max(3)).replace(',', ", "),
        )
    }

    fn line(&self, generations: [u16; 2], row: &Row, yields: &str) -> String {
        let stats = ["hp", "atk", "def", "spa", "spd", "spe"].map(|stat| row.number(stat));
        let types = row.list("types");
        let gender = match row.get("gender") {
            Some("none") => "Some(Genderless)".into(),
            _ => row.option("gender"),
        };
        let ordinary = row.list("abilities");
        let abilities =
            [ordinary.first().copied(), ordinary.get(1).copied(), row.get("hidden_ability")].map(
                |name| name.map_or("None".into(), |name| format!("Some(A::{})", variant(name))),
            );
        let gmax_move = row.get("gmax_move").map(|name| number_of(name, &self.gmax_moves));
        let mut names = row.list("flags");
        if row["name"] != row["base"] {
            names.push("form");
        }
        if &row["evolves"] == "1" {
            names.push("evolves");
        }
        format!(
            "row({generations:?}, [{}, {}, {}], [{}, {}], {stats:?}, ({gender}, [{}], {gmax_move:?}), \
             {yields}, {}), // {}",
            self.yields.number(&row["base"]),
            number_of(&row["base"], &self.names),
            row.number("weight_hg"),
            types[0],
            types[types.len() - 1],
            abilities.join(", "),
            flags(names),
            &row["name"],
        )
    }

    fn item_form(&self, row: &Row) -> String {
        let (holder, item) = row["name"].split_once(" @ ").expect("a holder and its item");
        format!(
            "item_form({}, {}, Item::{}, {}), // {}",
            row.generations(),
            number_of(holder, &self.names),
            variant(item),
            number_of(&row["form"], &self.names),
            &row["form"],
        )
    }

    /// A line for each game in which this form differs from the rest of that generation.
    fn game_lines(&self, row: &Row) -> Vec<String> {
        let mut lines = Vec::new();
        for (game, generation) in GAMES.into_iter().filter(|&(_, at)| row.holds_in(at)) {
            let facts = |game| {
                let fact = |fact| self.yields.fact(form(row), fact, generation, game);
                ["catch_rate", "base_exp"].map(|name| fact(name).expect("these games have both"))
            };
            let own = facts(Some(game));
            if own != facts(None) {
                let (name, own) = (&row["name"], own.join(", "));
                let entry = number_of(name, &self.names);
                lines.push(format!("game_row({entry}, {}, {own}), // {name}", variant(game)));
            }
        }
        lines
    }
}
