//! What a release stored must open whole in every later one. That release wrote the fixtures, so they
//! are never written again. Those that end in `-2` have what the second release added.
//!
//! A line of `values.tsv` has a value's name, its JSON, and its bytes in the other formats as hex.
//! `names.json` lists every variant of each enum, all of which were stored as just that string.
//! `species.txt` has every species that a stored Pokémon could name, with the last rules that had it.

mod formats;
mod values;

use std::collections::BTreeMap;
use std::fmt::Display;

use formats::Format;
use oddsmith::{d20, d20::routine, dice, poke};
use values::{Stored, Visitor};

/// Opens the bytes alone, and twice in the middle of a tuple. What follows them is in turn a 0, a 1
/// and a long number, any of which a reader that looks for a new field could mistake for one.
fn assert_opens<T: Stored>(name: &str, format: Format, bytes: &[u8], value: &T) {
    assert_eq!(format.open(bytes).as_ref(), Ok(value), "{name} in {format:?}");
    for neighbour in [0, 1, u64::MAX] {
        let number = format.write(&neighbour);
        let longer = format.tuple(&[&number, bytes, bytes, &number]);
        let expected = (neighbour, value.clone(), value.clone(), neighbour);
        assert_eq!(format.open(&longer), Ok(expected), "{name} inside a tuple in {format:?}");
    }
}

/// The lines that no value has claimed yet, by name.
struct Fixtures(BTreeMap<&'static str, &'static str>);

impl Visitor for Fixtures {
    fn visit<T: Stored>(&mut self, name: &str, value: T) {
        let columns: Vec<_> = self.0.remove(name).expect(name).split('\t').collect();
        assert_eq!(columns.len(), Format::ALL.len());
        for (format, column) in Format::ALL.into_iter().zip(columns) {
            let released = match format {
                Format::Json => column.into(),
                _ => hex::decode(column).unwrap(),
            };
            assert_opens(name, format, &released, &value);
            assert_opens(&format!("today's {name}"), format, &format.write(&value), &value);
        }
    }
}

#[test]
fn released_values_open_whole() {
    let lines = include_str!("values.tsv").lines().map(|line| line.split_once('\t').unwrap());
    let mut fixtures = Fixtures(lines.collect());
    values::visit_all(&mut fixtures).unwrap();
    assert_eq!(fixtures.0.into_keys().collect::<Vec<_>>(), [""; 0]);
}

fn assert_names_open<T: Stored + Display>(names: &[String]) {
    for name in names {
        let value: T = Format::Json.open(&Format::Json.write(name)).expect(name);
        assert_eq!(value.to_string(), *name);
        for format in Format::ALL {
            assert_opens(name, format, &format.write(name), &value);
            assert_eq!(format.write(&value), format.write(name), "{name} in {format:?}");
        }
    }
}

#[test]
fn released_variants_open_by_name() {
    let mut names: BTreeMap<&str, Vec<String>> =
        serde_json::from_str(include_str!("names.json")).unwrap();
    let added: BTreeMap<&str, Vec<String>> =
        serde_json::from_str(include_str!("names-2.json")).unwrap();
    added.into_iter().for_each(|(key, added)| names.entry(key).or_default().extend(added));
    macro_rules! check {
        ($($library:ident: $($enum:ident)*;)*) => {$($(
            let key = concat!(stringify!($library), "::", stringify!($enum));
            assert_names_open::<$library::$enum>(&names.remove(key).expect(key));
        )*)*};
    }
    check! {
        d20: AttackOutcome CritRule Degree Fate Mode OnSuccess;
        dice: Dialect Mode;
        poke: Ability Ball Category Curve Effectiveness Encounter Game Gender Item Move Nature;
        poke: Rules Stat Status TeraType Terrain Type Weather First HpBar MoveFlag Targets;
        routine: Feature Lasts Mastery Outcome ResourceKind Rules StepKind;
    }
    assert_eq!(names.into_keys().collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn every_released_species_opens() {
    for species in include_str!("species.txt").lines().chain(include_str!("species-2.txt").lines())
    {
        let (rules, name) = species.split_once(' ').unwrap();
        let stored = serde_json::json!({ "rules": rules, "species": name });
        let pokemon: poke::Pokemon = serde_json::from_value(stored).expect(species);
        assert_eq!(pokemon.species().map(poke::Species::name), Some(name));
    }
}
