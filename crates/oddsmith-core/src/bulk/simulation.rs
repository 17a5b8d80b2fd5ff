use alloc::{boxed::Box, format, vec::Vec};
use core::fmt;
use core::ops::{ControlFlow, Range};

use super::Lanes;
use crate::{Budget, Error, ErrorKind, Result, Tally};

/// About how much work goes into one chunk: enough to hide its set-up, and little enough that
/// progress is reported many times a second.
const CHUNK_WORK: u64 = 1 << 22;
/// A chunk of heavy trials grows up to 16 times, to hold enough of them to fill wide vectors.
const FULL_VECTORS: u64 = 128;
const MOST_OUTCOMES: usize = 1_000_000;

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

    /// Uses up to so many threads, and at most 256; 0 means one for each core.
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
    /// the `work_per_trial` units that are paid before the run starts.
    ///
    /// # Errors
    /// [`OutOfRange`](ErrorKind::OutOfRange) for 0 trials; [`Limit`](ErrorKind::Limit) if the
    /// budget runs out or over 1,000,000 distinct outcomes come up;
    /// [`Cancelled`](ErrorKind::Cancelled); or the error of the earliest chunk that fails.
    #[inline]
    pub fn run<T: Ord + Clone + Send>(
        mut self,
        work_per_trial: u64,
        roll: impl Fn(&mut Lanes, u64, &mut Budget) -> Result<Tally<T>> + Sync,
    ) -> Result<Tally<T>> {
        let Self { trials, seed, threads, .. } = self;
        if trials == 0 {
            return Err(Error::out_of_range("trials", 0, 1..=u64::MAX));
        }
        let mut default_budget = Budget::default();
        let budget = self.budget.take().unwrap_or(&mut default_budget);
        let work_per_trial = work_per_trial.max(1);
        let work = trials.saturating_mul(work_per_trial);
        budget.spend(work).map_err(|error| error.with_context(format_args!("{trials} trials")))?;
        if work <= CHUNK_WORK {
            let tally = roll(&mut Lanes::new(seed, 0), trials, budget)?;
            return self.report(&tally, trials).map(|()| tally);
        }

        let fewest_trials = (16 * CHUNK_WORK / work_per_trial).clamp(1, FULL_VECTORS);
        let chunk_trials = (CHUNK_WORK / work_per_trial).max(fewest_trials);
        let chunks = trials.div_ceil(chunk_trials);
        let wave = if threads == 1 { 1 } else { 8 * threads as u64 };
        let mut tally = Tally::new();
        for first in (0..chunks).step_by(wave as usize) {
            let (wave, allowance) = (first..chunks.min(first + wave), budget.clone());
            let done = wave.end.saturating_mul(chunk_trials).min(trials);
            let roll_chunk = |chunk: u64| {
                let mut budget = allowance.clone();
                let trials = chunk_trials.min(trials - chunk * chunk_trials);
                let counts = roll(&mut Lanes::new(seed, chunk), trials, &mut budget);
                (allowance.remaining().saturating_sub(budget.remaining()), counts)
            };
            // Settled in order, so that the first error is the same however many threads ran.
            for (spent, counts) in share_out(wave, threads, roll_chunk) {
                budget.spend(spent)?;
                tally.merge(counts?)?;
                budget.spend(16 * tally.iter().len() as u64)?;
                check_outcomes(&tally)?;
            }
            self.report(&tally, done)?;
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
