//! The library beside brute force.

mod checks;
mod plain;
mod played;
mod routine_brute;
mod routine_model;
mod routines;
mod turns;

use proptest::test_runner::{Config, RngSeed};

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
