//! The routine itself.

use alloc::vec::Vec;

use super::{Change, Effect, Flag, Lasts, Persistent, Resource, Step};
use crate::harm::{CritRule, Damage};
use crate::rules::Rules;

/// Steps that are played in order, round after round, against one target. A later roll may depend
/// on an earlier one. The [module](crate::routine) explains the model.
///
/// ```
/// use d20_odds::routine::{AttackStep, Mastery, Routine, Rules, Target};
/// use d20_odds::{Dice, Roll};
///
/// let rapier = AttackStep::new(Roll::new(7), Dice::new(1, 8) + 4).mastery(Mastery::Vex);
/// let fighter = Routine::new(Rules::Fifth).step(rapier.count(2)).rounds(3);
///
/// let odds = fighter.odds(Target::new().ac(15).hp(40))?;
/// assert_eq!(odds.total().decimal(1).to_string(), "43.0");
/// assert_eq!(odds.kill_chances().last().unwrap().percent(0).to_string(), "64%");
/// # Ok::<(), d20_odds::Error>(())
/// ```
///
/// It may have 1,000 steps (with their counts) and 1,000 rounds, and 32 each of flags, changes,
/// effects, resources, riders and persistent damages.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Routine {
    rules: Rules,
    rounds: u32,
    crit_rule: Option<CritRule>,
    steps: Vec<Step>,
    flags: Vec<(Flag, Lasts)>,
    start: Vec<Flag>,
    changes: Vec<Change>,
    effects: Vec<Effect>,
    resources: Vec<Resource>,
    riders: Vec<Damage>,
    persistent: Vec<Persistent>,
}

impl Routine {
    /// One round under these rules, with no steps yet.
    pub const fn new(rules: Rules) -> Self {
        Self {
            rules,
            rounds: 1,
            crit_rule: None,
            steps: Vec::new(),
            flags: Vec::new(),
            start: Vec::new(),
            changes: Vec::new(),
            effects: Vec::new(),
            resources: Vec::new(),
            riders: Vec::new(),
            persistent: Vec::new(),
        }
    }

    /// Adds a step, after those before.
    #[must_use]
    pub fn step(mut self, step: impl Into<Step>) -> Self {
        self.steps.push(step.into());
        self
    }

    /// How many rounds are played. Flags and uses carry over from each into the next.
    #[must_use]
    pub fn rounds(mut self, rounds: u32) -> Self {
        self.rounds = rounds;
        self
    }

    /// 5e only: what a critical hit deals. Pathfinder always doubles the total.
    #[must_use]
    pub fn crit_rule(mut self, rule: CritRule) -> Self {
        self.crit_rule = Some(rule);
        self
    }

    /// Declares a flag, which something must set. The odds report its chance in each round.
    ///
    /// A flag that a shorthand brings needs no declaring, unless it is to be reported or to last
    /// for another time.
    #[must_use]
    pub fn flag(mut self, flag: impl Into<Flag>, lasts: Lasts) -> Self {
        self.flags.push((flag.into(), lasts));
        self
    }

    /// Adds a flag that is set as the first round begins.
    #[must_use]
    pub fn start(mut self, flag: impl Into<Flag>) -> Self {
        self.start.push(flag.into());
        self
    }

    /// Adds a change.
    #[must_use]
    pub fn change(mut self, change: Change) -> Self {
        self.changes.push(change);
        self
    }

    /// Adds an effect.
    #[must_use]
    pub fn effect(mut self, effect: Effect) -> Self {
        self.effects.push(effect);
        self
    }

    /// Adds a resource, to be offered after those before.
    #[must_use]
    pub fn resource(mut self, resource: Resource) -> Self {
        self.resources.push(resource);
        self
    }

    /// Adds damage that joins the first hit of each round, as Sneak Attack does. It is a
    /// [`Resource::rider`] that comes after all resources, and whose uses are not reported.
    #[must_use]
    pub fn rider(mut self, damage: impl Into<Damage>) -> Self {
        self.riders.push(damage.into());
        self
    }

    /// Pathfinder only: adds persistent damage.
    #[must_use]
    pub fn persistent(mut self, damage: Persistent) -> Self {
        self.persistent.push(damage);
        self
    }
}

/// Reading back what was given.
impl Routine {
    /// The rules that it follows.
    pub const fn get_rules(&self) -> Rules {
        self.rules
    }

    /// What [`rounds`](Self::rounds) was given, or its default.
    pub const fn get_rounds(&self) -> u32 {
        self.rounds
    }

    /// What [`crit_rule`](Self::crit_rule) was given, or its default.
    pub const fn get_crit_rule(&self) -> Option<CritRule> {
        self.crit_rule
    }

    /// The steps, in order.
    pub fn get_steps(&self) -> impl ExactSizeIterator<Item = &Step> {
        self.steps.iter()
    }

    /// The declared flags.
    pub fn get_flags(&self) -> impl ExactSizeIterator<Item = (&Flag, Lasts)> {
        self.flags.iter().map(|(flag, lasts)| (flag, *lasts))
    }

    /// The flags that are set at the start.
    pub fn get_start(&self) -> impl ExactSizeIterator<Item = &Flag> {
        self.start.iter()
    }

    /// The changes.
    pub fn get_changes(&self) -> impl ExactSizeIterator<Item = &Change> {
        self.changes.iter()
    }

    /// The effects.
    pub fn get_effects(&self) -> impl ExactSizeIterator<Item = &Effect> {
        self.effects.iter()
    }

    /// The resources, in order.
    pub fn get_resources(&self) -> impl ExactSizeIterator<Item = &Resource> {
        self.resources.iter()
    }

    /// The riders, in order.
    pub fn get_riders(&self) -> impl ExactSizeIterator<Item = &Damage> {
        self.riders.iter()
    }

    /// The persistent damages.
    pub fn get_persistent(&self) -> impl ExactSizeIterator<Item = &Persistent> {
        self.persistent.iter()
    }
}
