//! Each clever algorithm beside a simple twin.

mod engine;
mod fraction;
mod pmf;
mod reach;
mod scale;
mod tries;

use proptest::test_runner::{Config, RngSeed};

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
