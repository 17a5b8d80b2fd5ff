//! What flags do to steps, and what steps do to flags.

use alloc::{vec, vec::Vec};

use oddsmith_core::internal::keywords;

use super::{Flag, Gate, StepName};
use crate::harm::{Damage, Dice};
use crate::roll::{Degree, Mode, Roll};

keywords! {
    /// A way for a step to come out, for whoever rolls. Attacks and saves have their own words for
    /// the same thing, and either will do.
    #[non_exhaustive]
    pub enum Outcome("outcome") {
        /// A hit, critical or not.
        Hit = "hit",
        /// A critical hit.
        Crit = "crit",
        /// A miss, critical or not.
        Miss = "miss",
        /// The same as a hit.
        Success = "success",
        /// The same as a critical hit.
        CriticalSuccess = "critical_success",
        /// The same as a miss.
        Failure = "failure",
        /// Pathfinder's worst degree.
        CriticalFailure = "critical_failure",
        /// A hit from which the target takes damage.
        DamagingHit = "damaging_hit",
        /// Any.
        Always = "always",
    }
}

impl Outcome {
    /// The attack's word for it.
    pub(crate) const fn of_an_attack(self) -> Self {
        match self {
            Self::Success => Self::Hit,
            Self::CriticalSuccess => Self::Crit,
            Self::Failure => Self::Miss,
            other => other,
        }
    }

    pub(crate) fn fits(self, degree: Degree, damaged: bool) -> bool {
        match self {
            Self::Hit | Self::Success => degree >= Degree::Success,
            Self::Crit | Self::CriticalSuccess => degree == Degree::CriticalSuccess,
            Self::Miss | Self::Failure => degree <= Degree::Failure,
            Self::CriticalFailure => degree == Degree::CriticalFailure,
            Self::DamagingHit => degree >= Degree::Success && damaged,
            Self::Always => true,
        }
    }
}

/// Something that is added to steps while its gate is open: by default to every attack, always.
/// A step ignores what it has no use for.
///
/// ```
/// use d20_odds::routine::{AttackStep, Change, Flag, Lasts, Routine, Rules};
/// use d20_odds::{Dice, Roll};
///
/// const HIDDEN: Flag = Flag::new("hidden");
/// let ambush = Routine::new(Rules::Fifth)
///     .step(AttackStep::new(Roll::new(5), Dice::new(1, 8) + 3))
///     .flag(HIDDEN, Lasts::Round)
///     .start(HIDDEN)
///     .change(Change::new().when(HIDDEN).advantage())
///     .rounds(2);
/// let means: Vec<_> = ambush.odds(15)?.rounds().map(|round| round.mean()).collect();
/// assert!(means[0] > means[1]);
/// # Ok::<(), d20_odds::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Change {
    pub(crate) gate: Gate,
    pub(crate) at: Vec<StepName>,
    roll: Roll,
    damage: Damage,
    crit_dice: Option<u32>,
    auto_crit: bool,
}

impl Change {
    /// A change that adds nothing yet.
    pub fn new() -> Self {
        let (gate, roll, damage) = Default::default();
        Self { gate, at: vec![StepName::ATTACK], roll, damage, crit_dice: None, auto_crit: false }
    }

    /// Adds a source of advantage or disadvantage to the roll.
    #[must_use]
    pub fn mode(mut self, source: Mode) -> Self {
        self.roll = self.roll.mode(source);
        self
    }

    /// Adds a source of advantage.
    #[must_use]
    pub fn advantage(self) -> Self {
        self.mode(Mode::Advantage)
    }

    /// Adds a source of disadvantage.
    #[must_use]
    pub fn disadvantage(self) -> Self {
        self.mode(Mode::Disadvantage)
    }

    /// The number that is added to the roll.
    #[must_use]
    pub fn modifier(mut self, modifier: i32) -> Self {
        self.roll.modifier = modifier;
        self
    }

    /// As [`Roll::bonus_dice`].
    #[must_use]
    pub fn bonus_dice(mut self, dice: impl Into<Dice>) -> Self {
        self.roll = self.roll.bonus_dice(dice);
        self
    }

    /// As [`Roll::penalty_dice`].
    #[must_use]
    pub fn penalty_dice(mut self, dice: impl Into<Dice>) -> Self {
        self.roll = self.roll.penalty_dice(dice);
        self
    }

    /// Damage that joins the step's own, as Hex does. The critical rule covers it.
    #[must_use]
    pub fn damage(mut self, damage: impl Into<Damage>) -> Self {
        self.damage = damage.into();
        self
    }

    /// Adds to an attack's [`crit_dice`](super::AttackStep::crit_dice).
    #[must_use]
    pub fn crit_dice(mut self, dice: u32) -> Self {
        self.crit_dice = Some(dice);
        self
    }

    /// Every hit is critical.
    #[must_use]
    pub fn auto_crit(mut self, auto_crit: bool) -> Self {
        self.auto_crit = auto_crit;
        self
    }

    at_methods!();
    gate_methods!();
}

impl Default for Change {
    fn default() -> Self {
        Self::new()
    }
}

/// Sets and clears flags after a step: by default after every attack.
///
/// All the effects of a step look at the flags as the step left them. Then all their clearing is
/// done, and then all their setting.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Effect {
    pub(crate) gate: Gate,
    pub(crate) at: Vec<StepName>,
    on: Outcome,
    set: Vec<Flag>,
    clear: Vec<Flag>,
}

impl Effect {
    /// An effect of this outcome, which does nothing yet.
    pub fn on(outcome: Outcome) -> Self {
        let (gate, set, clear) = Default::default();
        Self { gate, at: vec![StepName::ATTACK], on: outcome, set, clear }
    }

    /// Adds a flag to set.
    #[must_use]
    pub fn set(mut self, flag: impl Into<Flag>) -> Self {
        self.set.push(flag.into());
        self
    }

    /// Adds a flag to clear.
    #[must_use]
    pub fn clear(mut self, flag: impl Into<Flag>) -> Self {
        self.clear.push(flag.into());
        self
    }

    at_methods!();
    gate_methods!();
}

/// An effect of any outcome.
impl Default for Effect {
    fn default() -> Self {
        Self::on(Outcome::Always)
    }
}

/// Pathfinder's persistent damage, which an attack inflicts.
///
/// It is dealt after the last step of each round, and then a flat check of 15 ends it. Entries do
/// not know of each other, so give each type once.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Persistent {
    pub(crate) at: Vec<StepName>,
    damage: Damage,
    on: Outcome,
}

impl Persistent {
    /// Inflicted by any attack that hits, and doubled once a critical hit has inflicted it.
    pub fn new(damage: impl Into<Damage>) -> Self {
        Self { at: vec![StepName::ATTACK], damage: damage.into(), on: Outcome::Hit }
    }

    /// What inflicts it: a hit or a critical hit. What only critical hits inflict is not doubled.
    #[must_use]
    pub fn on(mut self, outcome: Outcome) -> Self {
        self.on = outcome;
        self
    }

    at_methods!();
}

/// Reading back what was given.
impl Change {
    /// The sources, modifier and dice that it adds to a roll.
    pub const fn get_roll(&self) -> &Roll {
        &self.roll
    }

    /// What [`damage`](Self::damage) was given, or its default.
    pub const fn get_damage(&self) -> &Damage {
        &self.damage
    }

    /// What [`crit_dice`](Self::crit_dice) was given, or its default.
    pub const fn get_crit_dice(&self) -> Option<u32> {
        self.crit_dice
    }

    /// What [`auto_crit`](Self::auto_crit) was given, or its default.
    pub const fn get_auto_crit(&self) -> bool {
        self.auto_crit
    }
}

/// Reading back what was given.
impl Effect {
    /// The outcome that it follows.
    pub const fn get_on(&self) -> Outcome {
        self.on
    }

    /// The flags that it sets.
    pub fn get_set(&self) -> impl ExactSizeIterator<Item = &Flag> {
        self.set.iter()
    }

    /// The flags that it clears.
    pub fn get_clear(&self) -> impl ExactSizeIterator<Item = &Flag> {
        self.clear.iter()
    }
}

/// Reading back what was given.
impl Persistent {
    /// The damage of each round.
    pub const fn get_damage(&self) -> &Damage {
        &self.damage
    }

    /// What [`on`](Self::on) was given, or its default.
    pub const fn get_on(&self) -> Outcome {
        self.on
    }
}
