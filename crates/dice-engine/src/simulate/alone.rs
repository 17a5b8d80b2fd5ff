//! Trials rolled one at a time, for what cannot be rolled in columns.

use oddsmith_core::{Budget, Lanes, Result, Seeded, Simulation, Tally};

use super::counter::Counter;
use super::lane::{Lane, Loops, STRIDE};
use crate::program::Program;
use crate::roll::{Random, Roller};

/// The most trials, and the most work, that go into finding what a trial costs.
const SAMPLE_TRIALS: u64 = 16;
const SAMPLE_WORK: u64 = 1 << 26;

pub(super) fn run(program: &Program, depth: u32, simulation: Simulation<'_>) -> Result<Tally> {
    let work = likely_work(program, depth);
    simulation.run(work, |lanes, trials, budget| {
        // The run has paid `work` for each trial already, so the rolls may spend that first.
        let prepaid = trials * work;
        let mut allowance = Budget::new(budget.limit());
        allowance.spend(budget.limit() - budget.remaining() - prepaid)?;
        let tally = roll(program, depth, lanes, trials, &mut allowance);
        budget.spend(budget.remaining().saturating_sub(allowance.remaining()))?;
        tally
    })
}

/// A low estimate of a trial's work. It sets the size of a chunk, and so how often progress is
/// reported, and it has a hopeless run refused at once.
///
/// The text cannot tell, since counts may be computed and rerolls may go on and on, so it is
/// measured. That uses a seed and a budget of its own, for the counts must not depend on the
/// caller's budget; and it is rounded coarsely, for they should outlast a change in some price.
fn likely_work(program: &Program, depth: u32) -> u64 {
    let (mut source, mut budget) = (Seeded::new(0), Budget::new(SAMPLE_WORK));
    let mut trials = 0;
    while trials < SAMPLE_TRIALS && budget.remaining() > SAMPLE_WORK - SAMPLE_WORK / 1024 {
        // An error counts only if it happens in the run itself.
        let _ = Roller::new(Random(&mut source), depth, &mut budget).total(program);
        trials += 1;
    }
    let spent = SAMPLE_WORK - budget.remaining();
    1 << (spent / trials).max(1).ilog2()
}

fn roll(
    program: &Program,
    depth: u32,
    lanes: &mut Lanes,
    trials: u64,
    budget: &mut Budget,
) -> Result<Tally> {
    let (mut counter, mut loops, mut totals) = (Counter::default(), Loops::new(), [0; STRIDE]);
    let mut roller = Roller::new(Random(lanes), depth, budget);
    for done in (0..trials).step_by(STRIDE) {
        let totals = &mut totals[..(trials - done).min(STRIDE as u64) as usize];
        for total in totals.iter_mut() {
            *total = roller.total(program)?;
        }
        counter.add::<i64, STRIDE>(&mut loops, totals, totals.len(), (i64::MIN, i64::MAX));
    }
    budget.spend(loops.lanes_done / i64::PER_UNIT)?;
    counter.finish()
}
