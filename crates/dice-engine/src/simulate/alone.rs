//! Trials rolled one at a time, for what cannot be rolled in columns.
//!
//! Each trial has a stream of its own, so the counts are the same however the run is cut up.

use alloc::vec::Vec;

use oddsmith_core::internal::{Chunk, Chunking, Map};
use oddsmith_core::{Budget, Result, Seeded, Simulation, Tally};

use super::counter::Counter;
use crate::cost;
use crate::program::Program;
use crate::program::roller::{Random, Roller};

/// Counts the first result.
pub(super) fn totals(program: &Program, depth: u32, simulation: Simulation<'_>) -> Result<Tally> {
    run(program, depth, simulation, |chunk, budget| {
        let mut counter = Counter::new((i64::MIN, i64::MAX), chunk.size());
        for trial in chunk.trials.clone() {
            let total =
                Roller::new(&mut Random(&mut chunk.stream(trial)), depth, budget).total(program)?;
            budget.spend(counter.add_one(total))?;
        }
        counter.finish()
    })
}

/// Counts all the results together.
pub(super) fn rows(
    program: &Program,
    depth: u32,
    simulation: Simulation<'_>,
) -> Result<Tally<Vec<i64>>> {
    run(program, depth, simulation, |chunk, budget| {
        let (mut counts, mut row) = (Map::<Vec<i64>, u64>::default(), Vec::new());
        for trial in chunk.trials.clone() {
            row.clear();
            Roller::new(&mut Random(&mut chunk.stream(trial)), depth, budget)
                .results(program, |result| row.push(result))?;
            budget.spend(cost::counting_row(counts.len()))?;
            if let Some(count) = counts.get_mut(&row) {
                *count += 1;
            } else {
                budget.spend_on_bytes(cost::row_bytes(row.len()))?;
                counts.insert(row.clone(), 1);
            }
        }
        Tally::from_counts(counts)
    })
}

fn run<T: Ord + Clone + Send>(
    program: &Program,
    depth: u32,
    simulation: Simulation<'_>,
    roll: impl Fn(&Chunk, &mut Budget) -> Result<Tally<T>> + Sync,
) -> Result<Tally<T>> {
    let work = likely_work(program, depth);
    let chunking = Chunking { trials: (cost::CHUNK / work).max(1), work_per_trial: work };
    simulation.run_in_chunks(chunking, |chunk, budget| {
        // The run has paid `work` for each trial already, so the rolls may spend that first.
        let prepaid = chunk.size() * work;
        let mut allowance = Budget::new(budget.limit());
        allowance.spend(budget.limit() - budget.remaining() - prepaid)?;
        let tally = roll(&chunk, &mut allowance);
        budget.spend(budget.remaining().saturating_sub(allowance.remaining()))?;
        tally
    })
}

/// A low estimate of a trial's work. It sets the size of a chunk, and so how often progress is
/// reported, and it has a hopeless run refused at once.
///
/// The text cannot tell, since counts may be computed and rerolls may go on and on, so it is
/// measured, on a seed and a budget of its own.
fn likely_work(program: &Program, depth: u32) -> u64 {
    let (mut source, mut budget) = (Seeded::new(0), Budget::new(cost::LONGEST_SAMPLE));
    let (mut trials, mut spent) = (0, 0);
    while trials < cost::SAMPLE_TRIALS && spent < cost::FAIR_SAMPLE {
        // An error counts only if it happens in the run itself.
        let _ = Roller::new(&mut Random(&mut source), depth, &mut budget).total(program);
        (trials, spent) = (trials + 1, budget.limit() - budget.remaining());
    }
    1 << (spent / trials).max(1).ilog2()
}
