//! Damage and planning. The reference cases run through the command's `batch`.
#![cfg(feature = "dex")]

mod coverage;
mod early_games;
mod knock_out;
mod limits;
mod plan;
mod several_hits;

use poke_mechanics::{Attack, ErrorKind, MoveUse, Result, Rules, Set};
use proptest::test_runner::{Config, RngSeed};

fn named(rules: Rules, species: &str) -> Set {
    Set::named(rules, species).unwrap()
}

/// The highest roll of the first hit on an empty field.
fn top_roll(attacker: Set, defender: Set, used: impl Into<MoveUse>) -> u16 {
    let (attacker, defender) = (attacker.build().unwrap(), defender.build().unwrap());
    *Attack::new(&attacker, &defender, used).damage().unwrap().rolls().last().unwrap()
}

fn kind<T>(result: Result<T>) -> Option<ErrorKind> {
    result.err().map(|error| error.kind())
}

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
