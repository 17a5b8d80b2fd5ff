//! The subcommands for d20 games.

pub(crate) mod area;
pub(crate) mod attack;
pub(crate) mod check;
pub(crate) mod death_saves;
pub(crate) mod degrees;
pub(crate) mod duel;
pub(crate) mod group;
pub(crate) mod routine;
pub(crate) mod save;

mod builds;
mod defenses;
mod file;
mod roll;

use oddsmith_core::Probability;
use oddsmith_ops::internal::Exact;

use super::{Output, TRUNCATED};
use crate::failure::Outcome;
use crate::show::{Cell, Table, chance};

/// A row with a bar for each way that something can end.
fn ends<'a>(of: &str, ends: impl IntoIterator<Item = (&'a str, &'a Probability)>) -> Table {
    let row = |(end, chance): (&str, &Probability)| {
        [Cell::text(end), Cell::chance(chance.clone()), Cell::Bar(chance.to_f64())]
    };
    Table::new([of, "chance", ""], ends.into_iter().map(row))
}

fn note_kills(kill: Option<&[Exact]>, output: &Output) -> Outcome {
    for (round, dead) in (1..).zip(kill.unwrap_or_default()) {
        output.screen().note(format_args!("Dead by round {round}: {}", chance(&dead.0)))?;
    }
    Ok(())
}

fn note_truncation(truncated: bool, output: &Output) -> Outcome {
    if truncated && !output.json {
        output.screen().note(TRUNCATED)?;
    }
    Ok(())
}
