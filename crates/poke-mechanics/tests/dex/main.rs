//! The dex, stats, pastes and stored forms.
#![cfg(feature = "dex")]

mod layouts;
mod stats;
#[cfg(feature = "serde")]
mod stored;
mod tables;
mod team;

use poke_mechanics::{ErrorKind, Pokemon, Result, Rules, Set, Team};
use proptest::test_runner::{Config, RngSeed};

fn named(rules: Rules, species: &str) -> Set {
    Set::named(rules, species).unwrap()
}

/// The one set of a paste.
fn only(rules: Rules, paste: &str) -> Pokemon {
    let [pokemon] = &*Team::parse(rules, paste).unwrap() else { panic!("not one set: {paste}") };
    pokemon.clone()
}

fn kind<T>(result: Result<T>) -> Option<ErrorKind> {
    result.err().map(|error| error.kind())
}

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
