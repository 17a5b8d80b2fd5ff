//! What comes of playing a routine.

use alloc::vec::Vec;

use super::model::{Flag, ResourceKind, StepKind, StepName};
use crate::harm::RolledDie;
use crate::roll::{Degree, Rolled};

/// One round of a routine, as the dice fell.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct PlayedRound {
    pub(super) steps: Vec<PlayedStep>,
    pub(super) damage: i64,
    pub(super) flags: Vec<Flag>,
}

impl PlayedRound {
    /// The steps that were not skipped, in order.
    pub fn steps(&self) -> impl DoubleEndedIterator<Item = &PlayedStep> + ExactSizeIterator {
        self.steps.iter()
    }

    /// The damage taken from all of them.
    pub const fn damage(&self) -> i64 {
        self.damage
    }

    /// The named flags that were set after the last step, before any ran out.
    pub fn flags(&self) -> impl DoubleEndedIterator<Item = &Flag> + ExactSizeIterator {
        self.flags.iter()
    }
}

/// One step of a [`PlayedRound`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct PlayedStep {
    pub(super) entry: Option<usize>,
    pub(super) kind: StepKind,
    pub(super) name: Option<StepName>,
    pub(super) dc: Option<i32>,
    pub(super) rolls: Vec<Rolled>,
    pub(super) outcome: Degree,
    pub(super) spent: Vec<Spent>,
    pub(super) damage_dice: Vec<RolledDie>,
    pub(super) damage: i64,
}

impl PlayedStep {
    /// Which of the routine's steps it is, counted from 0. A save that follows an attack has the
    /// attack's number. Persistent damage and its flat check have none.
    pub const fn index(&self) -> Option<usize> {
        self.entry
    }

    /// What kind of step it is.
    pub const fn kind(&self) -> StepKind {
        self.kind
    }

    /// The name that the step was given.
    pub const fn name(&self) -> Option<&StepName> {
        self.name.as_ref()
    }

    /// The AC or DC that the roll was made against.
    pub const fn dc(&self) -> Option<i32> {
        self.dc
    }

    /// The roll as it first fell, and then after each reroll or added die.
    pub fn rolls(&self) -> impl DoubleEndedIterator<Item = Rolled> + ExactSizeIterator {
        self.rolls.iter().copied()
    }

    /// The roll as it stood in the end, if the step has one.
    pub fn roll(&self) -> Option<Rolled> {
        self.rolls.last().copied()
    }

    /// How it came out for whoever rolled.
    pub const fn outcome(&self) -> Degree {
        self.outcome
    }

    /// The resources that it spent, in the order that the routine lists them.
    pub fn spent(&self) -> impl DoubleEndedIterator<Item = Spent> + ExactSizeIterator {
        self.spent.iter().copied()
    }

    /// Every die that was rolled for its damage, those that were not kept included.
    pub fn damage_dice(&self) -> impl DoubleEndedIterator<Item = RolledDie> + ExactSizeIterator {
        self.damage_dice.iter().copied()
    }

    /// The damage taken from it.
    pub const fn damage(&self) -> i64 {
        self.damage
    }
}

/// One use of a resource in a [`PlayedStep`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Spent {
    pub(super) index: Option<usize>,
    pub(super) kind: ResourceKind,
}

impl Spent {
    /// Which of the routine's resources it is, counted from 0. Those of shorthands have none.
    pub const fn index(&self) -> Option<usize> {
        self.index
    }

    /// What it did.
    pub const fn kind(&self) -> ResourceKind {
        self.kind
    }
}
