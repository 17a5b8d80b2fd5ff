//! The odds of a routine, as a caller reads them.

use alloc::vec::Vec;

use oddsmith_core::{Fraction, Pmf, Probability};

use crate::roll::Degree;
use crate::turn::model::Flag;

/// The odds of a [`Routine`](crate::routine::Routine) against one target.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RoutineOdds {
    pub(super) rounds: Vec<RoundOdds>,
    pub(super) total: Fraction,
    pub(super) steps: Vec<StepOdds>,
}

impl RoutineOdds {
    /// Each round, in order.
    pub fn rounds(&self) -> impl DoubleEndedIterator<Item = &RoundOdds> + ExactSizeIterator {
        self.rounds.iter()
    }

    /// One round, counted from 1.
    pub fn round(&self, number: u32) -> Option<&RoundOdds> {
        self.rounds.get(number.checked_sub(1)? as usize)
    }

    /// The mean damage of all the rounds together.
    pub fn total(&self) -> Fraction {
        self.total.clone()
    }

    /// Each round's [`kill_chance`](RoundOdds::kill_chance). Empty if the target has no hit points.
    pub fn kill_chances(&self) -> impl DoubleEndedIterator<Item = Probability> {
        self.rounds.iter().filter_map(RoundOdds::kill_chance)
    }

    /// How each step of the routine comes out in the first round.
    pub fn steps(&self) -> impl DoubleEndedIterator<Item = &StepOdds> + ExactSizeIterator {
        self.steps.iter()
    }
}

/// The odds of one round of a routine. Rounds are not independent of each other.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RoundOdds {
    pub(super) damage: Pmf,
    pub(super) mean: Fraction,
    pub(super) kill: Option<Probability>,
    pub(super) flags: Vec<(Flag, Probability)>,
    pub(super) spent: Vec<Fraction>,
}

impl RoundOdds {
    /// The damage taken in this round.
    pub const fn damage(&self) -> &Pmf {
        &self.damage
    }

    /// The mean of [`damage`](Self::damage).
    pub fn mean(&self) -> Fraction {
        self.mean.clone()
    }

    /// The chance that this round and those before deal the target's hit points, if it has any.
    pub fn kill_chance(&self) -> Option<Probability> {
        self.kill.clone()
    }

    /// The chance that a declared flag is set after the last step, before any runs out.
    pub fn flag_chance(&self, flag: impl Into<Flag>) -> Option<Probability> {
        let flag = flag.into();
        self.flag_chances().find(|(declared, _)| **declared == flag).map(|(_, chance)| chance)
    }

    /// Each declared flag with its [`flag_chance`](Self::flag_chance).
    pub fn flag_chances(&self) -> impl ExactSizeIterator<Item = (&Flag, Probability)> {
        self.flags.iter().map(|(flag, chance)| (flag, chance.clone()))
    }

    /// For each resource of the routine, the mean number of uses in this round.
    pub fn spent(&self) -> impl DoubleEndedIterator<Item = Fraction> + ExactSizeIterator {
        self.spent.iter().cloned()
    }
}

/// How one step of a routine comes out in the first round.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct StepOdds(pub(super) [Fraction; 4]);

impl StepOdds {
    /// How often it ends in this degree, on average. For a step with a count of 1 that is a chance.
    ///
    /// In 5e a miss or failed save is a failure, and a critical hit a critical success.
    pub fn times(&self, outcome: Degree) -> Fraction {
        self.0[outcome as usize].clone()
    }
}

/// How a routine does against one AC.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct RoutineRow {
    pub(super) ac: i32,
    pub(super) means: Vec<Fraction>,
    pub(super) total: Fraction,
    pub(super) kill: Vec<Probability>,
}

impl RoutineRow {
    /// The AC.
    pub const fn ac(&self) -> i32 {
        self.ac
    }

    /// The mean damage of each round.
    pub fn means(&self) -> impl DoubleEndedIterator<Item = Fraction> + ExactSizeIterator {
        self.means.iter().cloned()
    }

    /// The mean damage of all the rounds together.
    pub fn total(&self) -> Fraction {
        self.total.clone()
    }

    /// As [`RoutineOdds::kill_chances`].
    pub fn kill_chances(&self) -> impl DoubleEndedIterator<Item = Probability> + ExactSizeIterator {
        self.kill.iter().cloned()
    }
}
