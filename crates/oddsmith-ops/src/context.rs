//! What a request is answered with, apart from its own fields.

use std::fmt;
use std::ops::ControlFlow;

use oddsmith_core::{Budget, RandomSource, Result, Seeded, Simulation};

use crate::values::Seed;

/// The budget, the source of fresh randomness, the threads and the progress callback.
///
/// ```
/// # #[cfg(feature = "dice")] {
/// use oddsmith_ops::{Budget, Context, answer};
///
/// let mut frugal = Context::new().budget(Budget::new(10_000));
/// assert!(answer(r#"{"op":"dist","expr":"500d20"}"#, &mut frugal).contains(r#""limit""#));
/// # }
/// ```
pub struct Context<'a> {
    pub(crate) budget: Budget,
    source: Option<&'a mut dyn RandomSource>,
    #[cfg(feature = "threads")]
    threads: usize,
    progress: Option<&'a mut dyn FnMut(u64) -> ControlFlow<()>>,
}

impl<'a> Context<'a> {
    /// The default budget, the system's randomness, and the calling thread alone.
    pub fn new() -> Self {
        Self {
            budget: Budget::default(),
            source: None,
            #[cfg(feature = "threads")]
            threads: 1,
            progress: None,
        }
    }

    /// The work allowed. [`answer`](crate::answer) gives each line all of it.
    #[must_use]
    pub fn budget(mut self, budget: Budget) -> Self {
        self.budget = budget;
        self
    }

    /// Where a request without a seed gets its randomness.
    #[must_use]
    pub fn source(mut self, source: &'a mut dyn RandomSource) -> Self {
        self.source = Some(source);
        self
    }

    /// Simulates on so many threads; 0 means one for each core. The counts stay the same.
    #[cfg(feature = "threads")]
    #[must_use]
    pub fn threads(mut self, threads: usize) -> Self {
        self.threads = threads;
        self
    }

    /// Tells `progress` now and then how many trials are done. It can break to cancel them.
    #[must_use]
    pub fn on_progress(mut self, progress: &'a mut dyn FnMut(u64) -> ControlFlow<()>) -> Self {
        self.progress = Some(progress);
        self
    }

    /// What is left of the budget. It is for the command, and promises nothing.
    #[doc(hidden)]
    pub fn budget_mut(&mut self) -> &mut Budget {
        &mut self.budget
    }

    /// Calls `play` with the stream of `seed`, or with fresh randomness if there is none.
    pub(crate) fn play<T>(
        &mut self,
        seed: Option<&Seed>,
        play: impl FnOnce(&mut dyn RandomSource, &mut Budget) -> Result<T>,
    ) -> Result<T> {
        match (seed, &mut self.source) {
            (Some(seed), _) => play(&mut Seeded::new(seed.get()?), &mut self.budget),
            (None, Some(source)) => play(*source, &mut self.budget),
            // A generator that was kept would give forked processes the same rolls.
            #[cfg(feature = "system")]
            (None, None) => play(&mut oddsmith_core::System::new(), &mut self.budget),
            #[cfg(not(feature = "system"))]
            (None, None) => Err(oddsmith_core::Error::new(
                oddsmith_core::ErrorKind::Randomness,
                "this build has no source of randomness; give a seed",
            )),
        }
    }

    /// The seed that was given, or a fresh one.
    pub(crate) fn seed(&mut self, given: Option<&Seed>) -> Result<u64> {
        match given {
            Some(seed) => seed.get(),
            None => self.play(None, |source, _| {
                Ok(u64::from(source.next_word()?) << 32 | u64::from(source.next_word()?))
            }),
        }
    }

    pub(crate) fn simulation(&mut self, trials: u64, seed: u64) -> Simulation<'_> {
        let simulation = Simulation::new(trials, seed).budget(&mut self.budget);
        #[cfg(feature = "threads")]
        let simulation = simulation.threads(self.threads);
        match &mut self.progress {
            Some(progress) => simulation.on_progress(progress),
            None => simulation,
        }
    }
}

impl Default for Context<'_> {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Context<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Context").field("budget", &self.budget).finish_non_exhaustive()
    }
}
