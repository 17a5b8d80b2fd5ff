//! A routine made ready to play: checked, with flags as bits, and with nothing in it but steps,
//! changes, effects and resources.

mod draft;
mod step;

use alloc::vec::Vec;

use oddsmith_core::{Error, ErrorKind, Result};

pub(crate) use draft::Draft;
pub(crate) use step::{Action, PlannedStep, Untyped};

use super::model::{Flag, Outcome, ResourceKind, Target, Trigger};
use super::state::{Durations, Gate, Set, State, Uses};
use crate::harm::{CritRule, Damage, Dice};
use crate::roll::Roll;
use crate::rules::Rules;

#[derive(Clone, Debug)]
pub(crate) struct Plan {
    pub(crate) rules: Rules,
    pub(crate) crit_rule: CritRule,
    pub(crate) rounds: u32,
    pub(crate) steps: Vec<PlannedStep>,
    /// The steps of one round by their places in `steps`, with each repeat.
    pub(crate) order: Vec<usize>,
    pub(crate) changes: Vec<PlannedChange>,
    /// The routine's own come first.
    pub(crate) resources: Vec<PlannedResource>,
    /// How many of the resources are the routine's own.
    pub(crate) listed_resources: usize,
    /// The flags that have names, with their bits. Those that the routine declares come first.
    pub(crate) flags: Vec<(Flag, Set)>,
    pub(crate) declared_flags: usize,
    pub(crate) durations: Durations,
    /// The flags that are set as the first round begins.
    start: Set,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct PlannedChange {
    pub(crate) gate: Gate,
    pub(crate) roll: Roll,
    pub(crate) damage: Damage,
    pub(crate) crit_dice: u32,
    pub(crate) auto_crit: bool,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct PlannedEffect {
    pub(crate) gate: Gate,
    pub(crate) on: Outcome,
    pub(crate) set: Set,
    pub(crate) clear: Set,
}

impl PlannedEffect {
    pub(crate) const fn sets(flags: Set, on: Outcome) -> Self {
        Self { gate: Gate::OPEN, on, set: flags, clear: Set::EMPTY }
    }

    pub(crate) const fn clears(flags: Set, on: Outcome) -> Self {
        Self { gate: Gate::OPEN, on, set: Set::EMPTY, clear: flags }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct PlannedResource {
    pub(crate) gate: Gate,
    pub(crate) kind: ResourceKind,
    /// What a `die` adds to the total.
    pub(crate) dice: Dice,
    /// What a `rider` adds to the hit.
    pub(crate) damage: Damage,
    pub(crate) trigger: Trigger,
    pub(crate) set: Set,
    pub(crate) limits: Uses,
}

impl Plan {
    pub(crate) fn check_target(&self, target: &Target) -> Result<()> {
        if target.get_ac().is_none() && self.steps.iter().any(PlannedStep::is_attack) {
            return Err(Error::new(ErrorKind::Syntax, "an attack needs the target's `ac`"));
        }
        target.check()
    }

    pub(crate) fn first_state(&self) -> State {
        let mut state = State::new(self.limits());
        state.set(self.start, self.durations);
        state
    }

    pub(crate) fn end_round(&self, state: &mut State) {
        state.end_round(self.limits(), self.durations);
    }

    pub(crate) fn flag(&self, name: &Flag) -> Option<Set> {
        self.flags.iter().find(|(known, _)| known == name).map(|&(_, flag)| flag)
    }

    /// Whether some resource is to be spent when that is best.
    pub(crate) fn has_choices(&self) -> bool {
        self.resources.iter().any(|resource| resource.trigger == Trigger::Best)
    }

    /// Those of some resources that are of one kind.
    pub(crate) fn of_kind(&self, resources: Set, kind: ResourceKind) -> Set {
        resources.iter().filter(|&resource| self.resources[resource].kind == kind).collect()
    }

    fn limits(&self) -> impl Iterator<Item = Uses> {
        self.resources.iter().map(|resource| resource.limits)
    }
}
