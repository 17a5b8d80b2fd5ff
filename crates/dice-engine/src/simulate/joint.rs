//! Trials with several results, rolled one at a time.

use alloc::{collections::BTreeMap, vec::Vec};

use oddsmith_core::{Budget, Result, Simulation, Tally};

use crate::cost;
use crate::program::Program;
use crate::roll::{Random, Roller};

/// What a trial is taken to be worth for each result and each draw.
/// This sizes the chunks, and so is part of the algorithm, unlike a price.
const WEIGHT_OF_DRAW: u64 = 8;

pub(crate) fn run(
    program: &Program,
    depth: u32,
    simulation: Simulation<'_>,
) -> Result<Tally<Vec<i64>>> {
    let weight = WEIGHT_OF_DRAW * (program.results.len() as u64 + first_draws(program, depth));
    simulation.run(weight, |lanes, trials, budget| {
        let (mut counts, mut results) = (BTreeMap::<Vec<i64>, u64>::new(), Vec::new());
        let mut roller = Roller::new(Random(lanes), depth, budget);
        for _ in 0..trials {
            results.clear();
            roller.results(program, |result| results.push(result))?;
            roller.budget.spend(cost::counting_row(counts.len()))?;
            if let Some(count) = counts.get_mut(&results) {
                *count += 1;
            } else {
                roller.budget.spend_on_bytes(cost::row_bytes(results.len()))?;
                counts.insert(results.clone(), 1);
            }
        }
        Tally::from_counts(counts)
    })
}

/// The draws of one sample trial, which has a seed of its own.
fn first_draws(program: &Program, depth: u32) -> u64 {
    let (mut source, mut budget) = (oddsmith_core::Seeded::new(0), Budget::default());
    let mut roller = Roller::new(Random(&mut source), depth, &mut budget);
    // An error counts only if it happens in the run itself.
    let _ = roller.total(program);
    roller.draws.into()
}
