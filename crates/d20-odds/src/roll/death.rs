//! Death saving throws.

use alloc::vec::Vec;

use oddsmith_core::internal::{in_range, keywords};
use oddsmith_core::{Budget, Pmf, RandomSource, Result};

use super::{PlayedDeathSaves, Roll};
use crate::exact;
use crate::harm::Player;

const DC: i32 = 10;
/// Two successes, two failures and one more.
const MOST_SAVES: usize = 5;

keywords! {
    /// How death saves end. They order from worst to best.
    pub enum Fate("fate") {
        /// Three failures.
        Dead = "dead",
        /// Three successes.
        Stable = "stable",
        /// A natural 20.
        Revived = "revived",
    }
}

/// Death saves, rolled until they end. A natural 1 is two failures, whatever the total.
///
/// ```
/// use d20_odds::{DeathSaves, Fate, Roll};
///
/// let fate = DeathSaves::new(Roll::new(0)).distribution()?;
/// assert_eq!(fate.at_least(Fate::Stable).percent(4).to_string(), "59.5125%");
/// # Ok::<(), d20_odds::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct DeathSaves {
    roll: Roll,
    successes: u8,
    failures: u8,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum State {
    Dying { successes: u8, failures: u8 },
    Over(Fate),
}

/// What one save does.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Mark {
    Failures(u8),
    Success,
    Revival,
}

impl Mark {
    fn of(natural: u8, margin: i128) -> Self {
        match (natural, margin) {
            (20, _) => Self::Revival,
            (1, _) => Self::Failures(2),
            (_, 0..) => Self::Success,
            _ => Self::Failures(1),
        }
    }
}

impl State {
    fn after(self, mark: Mark) -> Self {
        let Self::Dying { successes, failures } = self else { return self };
        match mark {
            Mark::Revival => Self::Over(Fate::Revived),
            Mark::Success if successes == 2 => Self::Over(Fate::Stable),
            Mark::Success => Self::Dying { successes: successes + 1, failures },
            Mark::Failures(more) if failures + more >= 3 => Self::Over(Fate::Dead),
            Mark::Failures(more) => Self::Dying { successes, failures: failures + more },
        }
    }

    fn fate(self) -> Option<Fate> {
        if let Self::Over(fate) = self { Some(fate) } else { None }
    }
}

impl DeathSaves {
    /// A creature that has just dropped, and makes each save with this roll.
    pub const fn new(roll: Roll) -> Self {
        Self { roll, successes: 0, failures: 0 }
    }

    /// The successes so far, from 0 to 2.
    #[must_use]
    pub fn successes(mut self, so_far: u8) -> Self {
        self.successes = so_far;
        self
    }

    /// The failures so far, from 0 to 2.
    #[must_use]
    pub fn failures(mut self, so_far: u8) -> Self {
        self.failures = so_far;
        self
    }

    /// The chance of each end.
    ///
    /// # Errors
    /// [`OutOfRange`](crate::ErrorKind::OutOfRange) for over two successes or failures, or as
    /// [`Roll::distribution`].
    pub fn distribution(&self) -> Result<Pmf<Fate>> {
        self.distribution_within(&mut Budget::default())
    }

    /// [`distribution`](Self::distribution) within a budget.
    ///
    /// # Errors
    /// As [`distribution`](Self::distribution).
    pub fn distribution_within(&self, budget: &mut Budget) -> Result<Pmf<Fate>> {
        let mut states = Pmf::constant(self.start()?);
        let marks = self.roll.prepare(budget)?.judge(DC, -1..=0, Mark::of, budget)?;
        for _ in 0..MOST_SAVES {
            states = states.combine_within(&marks, |state, &mark| Ok(state.after(mark)), budget)?;
        }
        // Nobody is still dying by now.
        exact::to_be_read(states.map(|state| state.fate().unwrap_or(Fate::Dead)), budget)
    }

    /// Rolls saves until they end.
    ///
    /// # Errors
    /// As [`distribution`](Self::distribution) and [`Roll::play`].
    pub fn play(&self, source: &mut (impl RandomSource + ?Sized)) -> Result<PlayedDeathSaves> {
        let (mut state, mut player) = (self.start()?, Player::new(source));
        let mut rolls = Vec::new();
        loop {
            let roll = self.roll.play_with(&mut player)?;
            state = state.after(Mark::of(roll.natural, roll.margin(DC)));
            rolls.push(roll);
            if let Some(fate) = state.fate() {
                return Ok(PlayedDeathSaves { rolls, fate });
            }
        }
    }

    fn start(&self) -> Result<State> {
        self.roll.check()?;
        let successes = in_range("successes", self.successes, 0..=2)?;
        Ok(State::Dying { successes, failures: in_range("failures", self.failures, 0..=2)? })
    }
}

/// Reading back what was given.
impl DeathSaves {
    /// The roll.
    pub const fn get_roll(&self) -> &Roll {
        &self.roll
    }

    /// What [`successes`](Self::successes) was given, or its default.
    pub const fn get_successes(&self) -> u8 {
        self.successes
    }

    /// What [`failures`](Self::failures) was given, or its default.
    pub const fn get_failures(&self) -> u8 {
        self.failures
    }
}
