//! The questions that one ball answers.

use oddsmith_core::internal::Chunking;
use oddsmith_core::{Budget, Fraction, Pmf, Probability, RandomSource, Result, Simulation, Tally};

use super::Thrown;
use super::checks::Checks;
use crate::check::in_range;
use crate::cost;

/// The simulated throws that share one stream of draws. A seed's counts depend on it.
const CHUNK_THROWS: u64 = 1 << 22;

/// One kind of ball thrown at one target, from [`Catch::throw`](crate::Catch::throw).
///
/// The odds take each random draw to be uniform and independent. A cartridge takes consecutive
/// draws from one generator, which in gen 1 visibly moves them.
///
/// ```
/// use poke_mechanics::{Ball, Catch, Rules, Seeded};
///
/// let throw = Catch::new(Rules::Gen2, 45).max_hp(60).hp(20).throw(Ball::Great)?;
/// assert_eq!(throw.chance().to_string(), "53/256");
/// assert_eq!(throw.chance_in(5)?.percent(0).to_string(), "69%");
///
/// let thrown = throw.play(&mut Seeded::new(1))?;
/// assert_eq!(thrown.caught(), thrown.shakes() == 4);
/// assert!((20_000..21_500).contains(&throw.simulate(100_000, 1)?.count(true)));
/// # Ok::<(), poke_mechanics::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Throw {
    pub(super) a: u32,
    pub(super) b: Option<u32>,
    pub(super) checks: Checks,
}

impl Throw {
    /// Goes up in any release that changes the counts which [`simulate`](Self::simulate) gives
    /// for a seed.
    pub const SIMULATION_ALGORITHM: u32 = 2;

    pub(super) const ALWAYS: Self = Self { a: 0, b: None, checks: Checks::None };

    /// The chance that it catches. It does not allocate.
    #[inline]
    pub fn chance(&self) -> Probability {
        self.checks.chance()
    }

    /// The chance that one of so many balls catches, if every throw is alike.
    ///
    /// # Errors
    /// [`OutOfRange`](crate::ErrorKind::OutOfRange) for over 999 balls.
    pub fn chance_in(&self, balls: u32) -> Result<Probability> {
        self.chance().at_least_once_in(in_range("balls", balls, 0..=999)?)
    }

    /// The mean number of throws up to the catch; `None` if it never catches.
    pub fn mean_throws(&self) -> Option<Fraction> {
        self.chance().as_fraction().recip()
    }

    /// The least number of throws that catches with this confidence, if every throw is alike.
    /// It is exact, even on a boundary.
    ///
    /// # Errors
    /// As [`Probability::tries_for`].
    pub fn throws_for(&self, confidence: &Probability) -> Result<u32> {
        self.chance().tries_for(confidence)
    }

    /// [`throws_for`](Self::throws_for) within a budget.
    ///
    /// # Errors
    /// As [`Probability::tries_for`].
    pub fn throws_for_within(&self, confidence: &Probability, budget: &mut Budget) -> Result<u32> {
        self.chance().tries_for_within(confidence, budget)
    }

    /// Gens 1 to 4: the wobbles seen before the target breaks out, where 4 means caught.
    /// `None` under other rules, and for a ball that always catches.
    pub fn shakes(&self) -> Option<Pmf<u8>> {
        self.checks.wobbles()
    }

    /// From gen 5: the chance of a critical capture. `None` under other rules, and for a ball that
    /// always catches.
    pub fn critical_chance(&self) -> Option<Probability> {
        self.checks.critical_chance()
    }

    /// The value that formulas call *a*: the catch rate after ball, HP and status. From gen 5 it is
    /// in 4096ths, and it is capped only in gens 1 and 2. `None` for a ball that always catches.
    #[inline]
    pub fn modified_rate(&self) -> Option<u32> {
        (self.checks != Checks::None).then_some(self.a)
    }

    /// The value that formulas call *b*, with which each shake check compares a 16-bit draw.
    /// `None` in gens 1 and 2, and if the ball or the modified rate makes the catch certain.
    #[inline]
    pub const fn shake_threshold(&self) -> Option<u32> {
        self.b
    }

    /// Throws it once, making the rules' own checks in their order.
    ///
    /// # Errors
    /// [`Randomness`](crate::ErrorKind::Randomness) if the source fails.
    pub fn play(&self, source: &mut (impl RandomSource + ?Sized)) -> Result<Thrown> {
        self.checks.play(source)
    }

    /// Throws it many times, and counts `true` for each catch.
    ///
    /// Every throw makes the rules' own checks against random draws; none starts from the exact
    /// chance. One seed gives the same counts on every platform.
    ///
    /// # Errors
    /// As [`Simulation::run`]. The default budget allows about 4,000,000,000 throws.
    pub fn simulate(&self, trials: u64, seed: u64) -> Result<Tally<bool>> {
        self.simulate_with(Simulation::new(trials, seed))
    }

    /// [`simulate`](Self::simulate) with threads, a budget or a progress callback.
    ///
    /// # Errors
    /// As [`Simulation::run`].
    pub fn simulate_with(&self, simulation: Simulation<'_>) -> Result<Tally<bool>> {
        let chunking = Chunking { trials: CHUNK_THROWS, work_per_trial: cost::SIMULATED_THROW };
        simulation.run_in_chunks(chunking, |chunk, _| {
            let caught = self.checks.count_caught(chunk.size(), &mut chunk.lanes())?;
            Tally::from_counts([(false, chunk.size() - caught), (true, caught)])
        })
    }
}
