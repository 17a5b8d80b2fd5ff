use alloc::{boxed::Box, format, vec::Vec};
use core::fmt;
use core::ops::{ControlFlow, Range};

use super::{Lanes, Stream};
use crate::{Budget, Error, ErrorKind, Result, Tally, cost};

/// A chunk of [`Simulation::run`] holds about this much work: enough to hide its set-up, and little
/// enough that progress is reported many times a second. Seeded counts depend on it.
const CHUNK_WORK: u64 = 1 << 22;
/// A chunk of heavy trials grows up to 16 times, to hold enough of them to fill wide vectors.
const FULL_VECTORS: u64 = 128;
const MOST_OUTCOMES: usize = 1_000_000;
/// The chunks that are rolled side by side have about this many outcomes in all, at most.
const MOST_HELD_OUTCOMES: u64 = 3_000_000;

/// How a run is cut up, and what it pays beforehand.
#[derive(Clone, Copy, Debug)]
pub struct Chunking {
    /// The trials of a chunk, above 0. It must not come from a price, if they draw from [`Chunk::lanes`].
    pub trials: u64,
    /// The least that a trial costs.
    pub work_per_trial: u64,
}

/// One part of a run.
#[derive(Clone, Debug)]
pub struct Chunk {
    seed: u64,
    number: u64,
    /// The numbers of its trials.
    pub trials: Range<u64>,
}

impl Chunk {
    /// How many trials it has.
    pub fn size(&self) -> u64 {
        self.trials.end - self.trials.start
    }

    /// The generator for all its trials together.
    #[inline]
    pub fn lanes(&self) -> Lanes {
        Lanes::new(self.seed, self.number)
    }

    /// The generator for one trial, whichever chunk that is in.
    #[inline]
    pub fn stream(&self, trial: u64) -> Stream {
        Stream::new(self.seed, trial)
    }
}

/// How to run many trials: how many, from which seed, on how many threads and who is watching.
///
/// Trials are rolled in fixed chunks, each seeded from the seed and its own number, so the counts
/// do not depend on the processor or the threads. Memory does not grow with the trials.
///
/// The game crates take one of these. [`run`](Self::run) is for a game of your own:
///
/// ```
/// use oddsmith_core::{Simulation, Tally};
///
/// let flips = Simulation::new(10_000, 1).run(1, |lanes, trials, _| {
///     let mut coins = vec![0; trials as usize];
///     lanes.fill_below(2, &mut coins)?;
///     let heads = coins.iter().map(|&coin| u64::from(coin)).sum();
///     Tally::from_counts([(true, heads), (false, trials - heads)])
/// })?;
/// assert!((4800..5200).contains(&flips.count(true)));
/// # Ok::<(), oddsmith_core::Error>(())
/// ```
pub struct Simulation<'a> {
    trials: u64,
    seed: u64,
    threads: usize,
    budget: Option<&'a mut Budget>,
    progress: Option<Box<dyn FnMut(u64) -> ControlFlow<()> + 'a>>,
}

impl<'a> Simulation<'a> {
    /// So many trials from this seed, on the calling thread, under the default [`Budget`].
    #[inline]
    pub fn new(trials: u64, seed: u64) -> Self {
        Self { trials, seed, threads: 1, budget: None, progress: None }
    }

    /// The number of trials.
    pub const fn trials(&self) -> u64 {
        self.trials
    }

    /// The seed.
    pub const fn seed(&self) -> u64 {
        self.seed
    }

    /// The most threads that it will use.
    pub const fn get_threads(&self) -> usize {
        self.threads
    }

    /// Uses up to so many threads, and at most 256; 0 means one for each core. Trials with a great
    /// many outcomes use fewer, to bound the memory.
    #[cfg(feature = "threads")]
    #[must_use]
    pub fn threads(mut self, threads: usize) -> Self {
        let cores = || std::thread::available_parallelism().map_or(1, usize::from);
        self.threads = if threads == 0 { cores() } else { threads }.min(256);
        self
    }

    /// Spends from this budget and not from a default one.
    #[must_use]
    pub fn budget(mut self, budget: &'a mut Budget) -> Self {
        self.budget = Some(budget);
        self
    }

    /// Calls `progress` on the calling thread, now and then and at the end, with the trials done so
    /// far. If it breaks, the run stops with a [`Cancelled`](ErrorKind::Cancelled) error.
    #[must_use]
    pub fn on_progress(mut self, progress: impl FnMut(u64) -> ControlFlow<()> + 'a) -> Self {
        self.progress = Some(Box::new(progress));
        self
    }

    /// Runs the trials, a chunk at a time.
    ///
    /// `roll` gets a generator, the number of trials to count, and a budget for any work beyond
    /// the `work_per_trial` units that are paid before the run starts. That figure also sets the
    /// size of the chunks, so keep it fixed where seeded counts must repeat.
    ///
    /// # Errors
    /// [`OutOfRange`](ErrorKind::OutOfRange) for 0 trials; [`Limit`](ErrorKind::Limit) if the
    /// budget runs out or over 1,000,000 distinct outcomes come up;
    /// [`Cancelled`](ErrorKind::Cancelled); or the error of the earliest chunk that fails.
    #[inline]
    pub fn run<T: Ord + Clone + Send>(
        self,
        work_per_trial: u64,
        roll: impl Fn(&mut Lanes, u64, &mut Budget) -> Result<Tally<T>> + Sync,
    ) -> Result<Tally<T>> {
        let work_per_trial = work_per_trial.max(1);
        let fewest_trials = (16 * CHUNK_WORK / work_per_trial).clamp(1, FULL_VECTORS);
        let trials = (CHUNK_WORK / work_per_trial).max(fewest_trials);
        self.run_in_chunks(Chunking { trials, work_per_trial }, |chunk, budget| {
            roll(&mut chunk.lanes(), chunk.size(), budget)
        })
    }

    /// [`run`](Self::run) for Oddsmith's own crates. It promises nothing.
    #[doc(hidden)]
    #[inline]
    pub fn run_in_chunks<T: Ord + Clone + Send>(
        mut self,
        chunking: Chunking,
        roll: impl Fn(Chunk, &mut Budget) -> Result<Tally<T>> + Sync,
    ) -> Result<Tally<T>> {
        let Self { trials, seed, .. } = self;
        if trials == 0 {
            return Err(Error::out_of_range("trials", 0, 1..=u64::MAX));
        }
        let mut default_budget = Budget::default();
        let budget = self.budget.take().unwrap_or(&mut default_budget);
        let refusal = |error: Error| error.with_context(format_args!("{trials} trials"));
        budget.spend(trials.saturating_mul(chunking.work_per_trial)).map_err(refusal)?;
        let chunk = |number: u64| {
            let first = number * chunking.trials;
            Chunk { seed, number, trials: first..trials.min(first.saturating_add(chunking.trials)) }
        };

        // The first chunk runs alone, and shows how much memory the others will take.
        let before = budget.remaining();
        let mut tally = roll(chunk(0), budget)?;
        self.report(&tally, chunk(0).size())?;
        if trials <= chunking.trials {
            return Ok(tally);
        }
        let at_once = (MOST_HELD_OUTCOMES / (tally.iter().len() as u64 + 1)).max(1);
        let threads = self.threads.min(at_once as usize);
        let wave = if threads == 1 { 1 } else { at_once.min(8 * threads as u64) };
        let chunks = trials.div_ceil(chunking.trials);
        for first in (1..chunks).step_by(wave as usize) {
            let (wave, allowance) = (first..chunks.min(first + wave), budget.clone());
            let roll_chunk = |number: u64| {
                let mut budget = allowance.clone();
                let counts = roll(chunk(number), &mut budget);
                (allowance.remaining().saturating_sub(budget.remaining()), counts)
            };
            // Settled in order, so that the first error is the same however many threads ran.
            for (number, (spent, counts)) in
                wave.clone().zip(share_out(wave.clone(), threads, roll_chunk))
            {
                let done = chunk(number).trials.start;
                let to_come =
                    cost::rest_of_run(before - budget.remaining(), budget.limit(), done, trials);
                budget.afford(to_come).map_err(refusal)?;
                budget.spend(spent)?;
                tally.merge(counts?)?;
                budget.spend(cost::MERGED_OUTCOME * tally.iter().len() as u64)?;
                check_outcomes(&tally)?;
            }
            self.report(&tally, chunk(wave.end - 1).trials.end)?;
        }
        Ok(tally)
    }

    #[inline]
    fn report<T: Ord + Clone>(&mut self, tally: &Tally<T>, done: u64) -> Result<()> {
        check_outcomes(tally)?;
        match self.progress.as_mut().map(|progress| progress(done)) {
            Some(ControlFlow::Break(())) => {
                Err(Error::new(ErrorKind::Cancelled, format!("cancelled after {done} trials")))
            }
            _ => Ok(()),
        }
    }
}

#[inline]
fn check_outcomes<T: Ord + Clone>(tally: &Tally<T>) -> Result<()> {
    if tally.iter().len() > MOST_OUTCOMES {
        let message = format!(
            "over {MOST_OUTCOMES} distinct totals came up; use fewer trials or smaller dice"
        );
        return Err(Error::new(ErrorKind::Limit, message));
    }
    Ok(())
}

/// Each chunk's result, in order.
#[cfg(feature = "threads")]
fn share_out<R: Send>(chunks: Range<u64>, threads: usize, job: impl Fn(u64) -> R + Sync) -> Vec<R> {
    if threads == 1 {
        return chunks.map(job).collect();
    }
    let queue = std::sync::Mutex::new(chunks);
    let take = || queue.lock().ok()?.next();
    let work = || core::iter::from_fn(take).map(|chunk| (chunk, job(chunk))).collect::<Vec<_>>();
    let mut results = std::thread::scope(|scope| {
        // Where a thread cannot be started, the others do its share.
        let spawn = |_| std::thread::Builder::new().spawn_scoped(scope, work).ok();
        let helpers: Vec<_> = (1..threads).filter_map(spawn).collect();
        let mut results = work();
        for helper in helpers {
            results.extend(helper.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
        }
        results
    });
    results.sort_by_key(|&(chunk, _)| chunk);
    results.into_iter().map(|(_, result)| result).collect()
}

#[cfg(not(feature = "threads"))]
fn share_out<R>(chunks: Range<u64>, _threads: usize, job: impl Fn(u64) -> R) -> Vec<R> {
    chunks.map(job).collect()
}

impl fmt::Debug for Simulation<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Simulation")
            .field("trials", &self.trials)
            .field("seed", &self.seed)
            .field("threads", &self.threads)
            .field("budget", &self.budget)
            .finish_non_exhaustive()
    }
}
