//! Whole fights. The simulator's answers are among the reference cases of `oddsmith-ops`.
#![cfg(feature = "dex")]

mod coverage;
mod limits;
mod matchup;
mod played;
mod request;
mod scene;

use poke_mechanics::{ErrorKind, Pokemon, Result, Rules, Team};

/// A set with `;` between its lines.
fn pokemon(rules: Rules, set: &str) -> Pokemon {
    Team::parse(rules, &set.replace(';', "\n")).unwrap()[0].clone()
}

fn kind<T>(result: Result<T>) -> Option<ErrorKind> {
    result.err().map(|error| error.kind())
}
