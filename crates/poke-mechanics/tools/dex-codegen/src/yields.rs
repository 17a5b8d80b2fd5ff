//! What catching and experience ask of a species: the snapshot, the older tables of base
//! experience, and the corrections to both.

use std::collections::HashMap;

use crate::table::{Row, Table, key};

/// Forms whose values differ from their species' and that PokeAPI names in another way.
const ALIASES: [(&str, &str); 6] = [
    ("Indeedee-F", "indeedee-female"),
    ("Necrozma-Dawn-Wings", "necrozma-dawn"),
    ("Necrozma-Dusk-Mane", "necrozma-dusk"),
    ("Tauros-Paldea-Aqua", "tauros-paldea-aqua-breed"),
    ("Tauros-Paldea-Blaze", "tauros-paldea-blaze-breed"),
    ("Tauros-Paldea-Combat", "tauros-paldea-combat-breed"),
];

/// The games whose data differ from their generation's.
pub const GAMES: [(&str, u16); 3] = [("yellow", 1), ("x_y", 6), ("sun_moon", 7)];

pub struct Yields {
    snapshot: HashMap<String, Row>,
    /// By national number and form.
    base_exp: HashMap<(u16, String), Row>,
    corrections: Table,
}

/// A form, and the species that it belongs to.
#[derive(Clone, Copy)]
pub struct Form<'a> {
    pub name: &'a str,
    pub base: &'a str,
}

impl Yields {
    pub fn new(snapshot: Table, base_exp: Table, corrections: Table) -> Self {
        let by_name = |row: Row| (key(&row["name"]), row);
        let by_number = |row: Row| ((row.number("number"), key(&row["form"])), row);
        Self {
            snapshot: snapshot.rows.into_iter().map(by_name).collect(),
            base_exp: base_exp.rows.into_iter().map(by_number).collect(),
            corrections,
        }
    }

    /// Fails on a correction that nothing would read.
    pub fn check(&self, names: &[&str]) {
        for fix in &self.corrections.rows {
            let (name, place, fact) = (&fix["name"], &fix["where"], &fix["fact"]);
            let placed = GAMES.iter().any(|&(game, _)| game == place)
                || (1..=9).any(|generation| covers(place, generation));
            let known = ["catch_rate", "growth", "base_exp", "ev_yield"].contains(&fact);
            assert!(names.contains(&name) && placed && known, "bad correction of {name}");
        }
    }

    pub fn number(&self, species: &str) -> u16 {
        self.species(species).number("number")
    }

    fn species(&self, name: &str) -> &Row {
        self.snapshot.get(&key(name)).unwrap_or_else(|| panic!("the snapshot lacks {name}"))
    }

    /// One fact in a generation, or in one of its games.
    pub fn fact(
        &self,
        form: Form,
        fact: &str,
        generation: u16,
        game: Option<&str>,
    ) -> Option<&str> {
        let listed = self.listed(form, fact, generation)?;
        // A species' correction holds for those of its forms that had the same value.
        let like_species = self.listed(Form { name: form.base, ..form }, fact, generation);
        let inherited = (like_species == Some(listed)).then_some(form.base);
        let correction = |holds: &dyn Fn(&str) -> bool| {
            let fixes = || self.corrections.rows.iter().filter(|fix| &fix["fact"] == fact);
            let of = |name| fixes().find(|fix| &fix["name"] == name && holds(&fix["where"]));
            of(form.name).or_else(|| of(inherited?)).map(|fix| &fix["value"])
        };
        let in_game = correction(&|place| Some(place) == game);
        Some(in_game.or(correction(&|place| covers(place, generation))).unwrap_or(listed))
    }

    /// The fact before any correction. A form that is not listed takes its species' value.
    fn listed(&self, form: Form, fact: &str, generation: u16) -> Option<&str> {
        let alias = ALIASES.iter().find(|(name, _)| *name == form.name);
        let name = key(alias.map_or(form.name, |(_, alias)| alias));
        match (fact, generation) {
            ("base_exp", 2..=4) => None,
            ("base_exp", ..=7) => {
                let (number, column) = (self.number(form.base), format!("gen{generation}"));
                let of = |name| self.base_exp.get(&(number, name))?.get(&column);
                of(name).or_else(|| of(String::new()))
            }
            _ => Some(&self.snapshot.get(&name).unwrap_or_else(|| self.species(form.base))[fact]),
        }
    }
}

/// Whether `5` or `1-5` includes a generation.
fn covers(place: &str, generation: u16) -> bool {
    let (from, to) = place.split_once('-').unwrap_or((place, place));
    matches!((from.parse(), to.parse()), (Ok(from), Ok(to)) if (from..=to).contains(&generation))
}
