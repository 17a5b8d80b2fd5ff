//! The tables of abilities and items, each of which must have a class.

use crate::names::Named;
use crate::table::{Row, Table, flags, variant};
use crate::yields::Yields;

/// `classes.tsv`: whether each ability and item has a rule, is inert, or is refused.
pub struct Classes(Table);

impl Classes {
    pub fn new(table: Table) -> Self {
        for row in &table.rows {
            let name = &row["name"];
            match &row["class"] {
                "rule" => assert!(row.get("acts").is_some(), "say where {name} acts"),
                "inert" => {
                    assert!(row.get("reason").is_some(), "say why {name} is inert");
                    assert!(row.get("acts").is_none(), "{name} is inert, so it cannot act");
                }
                "refused" => assert!(row.get("reason").is_some(), "say why {name} is refused"),
                other => panic!("{name} is `{other}`, but a class is rule, inert or refused"),
            }
        }
        Self(table)
    }

    /// Fails unless the classes of this kind are for exactly the table's names, once each.
    fn check(&self, what: &str, table: &Table) {
        let names = table.names();
        let classed: Vec<_> = self.of(what).map(|row| &row["name"]).collect();
        for name in &names {
            let count = classed.iter().filter(|classed| *classed == name).count();
            assert!(count == 1, "the {what} {name} needs one line in classes.tsv, not {count}");
        }
        for name in classed {
            assert!(names.contains(&name), "classes.tsv names {name}, which is no {what}");
        }
    }

    fn of(&self, what: &str) -> impl Iterator<Item = &Row> {
        self.0.rows.iter().filter(move |row| &row["table"] == what)
    }

    /// A row's flags, with those that say where it acts.
    fn cells(&self, what: &str, row: &Row) -> String {
        let class = self.of(what).find(|class| class["name"] == row["name"]).expect("checked");
        let acts = class.list("acts").into_iter().filter_map(|place| match place {
            // Only the tests read these.
            "order" | "odds" | "form" => None,
            "hit" => Some("acts_hit"),
            "entry" => Some("acts_on_entry"),
            "on_hit" => Some("acts_on_hit"),
            "end_of_turn" => Some("acts_at_end"),
            other => panic!("{} cannot act in `{other}`", &row["name"]),
        });
        flags(row.list("flags").into_iter().chain(acts))
    }
}

pub fn abilities(table: &Table, classes: &Classes, aliases: &Table) -> String {
    classes.check("ability", table);
    let named = Named { file: "abilities", what: "ability", doc: "An ability, from gen 3 on." };
    named.code(table, aliases, |row| classes.cells("ability", row))
}

pub fn items(table: &Table, classes: &Classes, aliases: &Table, yields: &Yields) -> String {
    classes.check("item", table);
    let named = Named { file: "items", what: "item", doc: "A held item, from gen 2 on." };
    named.code(table, aliases, |row| {
        let kind = match row.get("kind") {
            Some(kind) => format!("{}({})", variant(kind), &row["type"]),
            None => "Plain".into(),
        };
        let locked_to = match row.get("locked_to") {
            Some("*") => "Everyone".into(),
            Some(species) => format!("Species({})", yields.number(species)),
            None => "Nobody".into(),
        };
        let gift = match row.get("gift_type") {
            Some(kind) => format!("Some(({kind}, {}))", row.number("gift_power")),
            None => "None".into(),
        };
        let (fling, flags) = (row.number("fling"), classes.cells("item", row));
        format!("{kind}, {locked_to}, {fling}, {gift}, {flags}")
    })
}
