//! Many rolls at once.
//!
//! A million trials of `4d6kh3 + 2` are rolled in blocks of 4096. Each of the four dice is a
//! *column* of bytes with one *lane* for each trial, so one vector instruction draws, compares or
//! adds dozens of dice. [`shape`] has shown beforehand that every value fits a byte, [`columns`]
//! rolls the block, and [`counter`] counts its totals.
//!
//! [`run`] chooses the way:
//!
//! 1. What has a shape is rolled in columns, of the narrowest integers that it fits.
//! 2. Several results, or parts that have a shape where the whole has none, are counted together
//!    as [`digits`].
//! 3. Anything else is rolled one trial at a time, [`alone`].
//!
//! Seeded counts depend on the constants of this folder, and on nothing in `cost`. If one changes,
//! `Expr::SIMULATION_ALGORITHM` must go up.

mod alone;
mod arithmetic;
mod chains;
mod columns;
mod counter;
mod digits;
mod explode;
mod lane;
mod loops;
mod names;
mod packed;
mod shape;
mod stages;
mod terms;

use alloc::vec::Vec;

use oddsmith_core::internal::{Chunk, Chunking};
use oddsmith_core::{Budget, Result, Simulation, Tally};

use crate::cost;
use crate::program::Program;
use columns::Columns;
use counter::Counter;
use digits::Digits;
use lane::Lane;
use loops::{STRIDE, Spares};
use shape::{Analysis, List, Shape};

/// A block cannot be interrupted, so a trial with this many loops is not rolled in columns.
const MOST_LOOPS: u64 = 1 << 24;
/// The loops × trials of a chunk: about a millisecond's worth.
const CHUNK_LOOPS: u64 = 1 << 22;
/// A chunk grows up to this many times, to have enough trials for each counter that it clears.
const MOST_CHUNK_GROWTH: u64 = 64;
const TRIALS_PER_COUNTER: u64 = 256;
/// With more possible totals than this, a chunk stays short, since each trial may bring a new one.
const MOST_COUNTERS: u64 = 1 << 21;

/// What an expression works out once for all its simulations, since it would be a fifth of a small
/// one.
#[derive(Clone)]
pub(crate) struct Setup {
    depth: u32,
    shape: Option<Shape>,
}

impl Setup {
    /// For explosions cut at `depth`.
    pub(crate) fn new(program: &Program, depth: u32) -> Self {
        let analysis = Analysis::new(depth, &[]);
        Self {
            depth,
            shape: program.plain().and_then(|root| analysis.applied(program.rounding, root)),
        }
    }
}

/// Counts the first result.
pub(crate) fn run(program: &Program, setup: &Setup, simulation: Simulation<'_>) -> Result<Tally> {
    let depth = setup.depth;
    let names = names::shapes(program, depth).filter(|_| !program.maximized);
    let Some(names) = names else { return alone::totals(program, depth, simulation) };
    let analysis = Analysis::new(depth, &names);
    let shape = setup.shape.or_else(|| {
        // The other results are not rolled, so they must be known not to fail.
        let mut shapes =
            program.results.iter().map(|result| analysis.applied(program.rounding, &result.node));
        shapes.next()?.filter(|_| shapes.all(|shape| shape.is_some()))
    });
    if let Some(plan) = shape.and_then(|shape| Plan::new(program, analysis, None, shape)) {
        return simulation
            .run_in_chunks(plan.chunking(), |chunk, budget| plan.roll(&chunk, budget));
    }
    if let Some(parts) = program.plain().and_then(|root| Digits::of_parts(root, analysis))
        && let Some(plan) = Plan::new(program, analysis, Some(&parts), parts.shape)
    {
        return simulation.run_in_chunks(plan.chunking(), |chunk, budget| {
            parts.totals(program, &plan.roll(&chunk, budget)?, budget)
        });
    }
    alone::totals(program, depth, simulation)
}

/// Counts all the results together.
pub(crate) fn run_jointly(
    program: &Program,
    depth: u32,
    simulation: Simulation<'_>,
) -> Result<Tally<Vec<i64>>> {
    if let Some(names) = names::shapes(program, depth).filter(|_| !program.maximized)
        && let analysis = Analysis::new(depth, &names)
        && let Some(results) = Digits::of_results(program, analysis)
        && let Some(plan) = Plan::new(program, analysis, Some(&results), results.shape)
    {
        return simulation.run_in_chunks(plan.chunking(), |chunk, budget| {
            results.rows(&plan.roll(&chunk, budget)?, budget)
        });
    }
    alone::rows(program, depth, simulation)
}

/// How a program is rolled in columns.
struct Plan<'a> {
    program: &'a Program,
    analysis: Analysis<'a>,
    /// What is counted, if not the first result.
    digits: Option<&'a Digits<'a>>,
    shape: Shape,
}

impl<'a> Plan<'a> {
    fn new(
        program: &'a Program,
        analysis: Analysis<'a>,
        digits: Option<&'a Digits<'a>>,
        counted: Shape,
    ) -> Option<Self> {
        let shape =
            analysis.names.iter().fold(counted, |shape, name: &List| shape.beside(name.each));
        (shape.loops < MOST_LOOPS).then_some(Self { program, analysis, digits, shape })
    }

    fn lane_bytes(&self) -> usize {
        match self.shape.peak {
            ..=0x7e => 1,
            0x7f..=0x7ffe => 2,
            _ => 4,
        }
    }

    #[inline]
    fn chunking(&self) -> Chunking {
        let (usual, counters) = (CHUNK_LOOPS / (self.shape.loops + 1), self.shape.spread() as u64);
        let longest = MOST_CHUNK_GROWTH * usual;
        let trials = if counters <= MOST_COUNTERS.min(longest) {
            (TRIALS_PER_COUNTER * counters).clamp(usual, longest)
        } else {
            usual.min(MOST_COUNTERS / 2)
        };
        let trials = trials.max(1).next_multiple_of(STRIDE as u64);
        Chunking { trials, work_per_trial: self.work_per_trial() }
    }

    fn work_per_trial(&self) -> u64 {
        cost::trial_in_columns(self.shape.loops, self.lane_bytes())
    }

    fn roll(&self, chunk: &Chunk, budget: &mut Budget) -> Result<Tally> {
        match self.lane_bytes() {
            1 => self.roll_blocks::<i8>(chunk, budget),
            2 => self.roll_blocks::<i16>(chunk, budget),
            _ => self.roll_blocks::<i32>(chunk, budget),
        }
    }

    fn roll_blocks<T: Lane>(&self, chunk: &Chunk, budget: &mut Budget) -> Result<Tally> {
        let trials = chunk.size();
        let longest = trials.min(T::BLOCK as u64) as usize;
        let spares = Spares::<T>::new(longest.next_multiple_of(STRIDE));
        let prepaid = trials * self.work_per_trial();
        let mut columns = Columns::new(chunk.lanes(), &spares, self.analysis, prepaid, budget);
        let mut counter = Counter::new((self.shape.low, self.shape.high), trials);
        for done in (0..trials).step_by(longest) {
            let block = (trials - done).min(longest as u64) as usize;
            let totals = &mut *spares.take(block.next_multiple_of(STRIDE));
            columns.define(&self.program.definitions, totals.len())?;
            if let Some(digits) = self.digits {
                digits.roll(&mut columns, totals)?;
            } else {
                columns.applied(self.program.rounding, &self.program.results[0].node, totals)?;
            }
            columns.single_lanes_done += counter.add(&mut columns.loops, totals, block);
            columns.settle()?;
        }
        counter.finish()
    }
}
