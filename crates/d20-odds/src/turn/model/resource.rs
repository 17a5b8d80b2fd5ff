//! Things with limited uses, and when to spend them.

use alloc::{vec, vec::Vec};
use core::fmt;
use core::str::FromStr;

use oddsmith_core::internal::{find_name, keywords};
use oddsmith_core::{Error, Result};

use super::{Flag, Gate, Outcome, StepName};
use crate::harm::{Damage, Dice};

keywords! {
    /// What spending a [`Resource`] does.
    #[non_exhaustive]
    pub enum ResourceKind("kind of resource") {
        /// See [`Resource::reroll`].
        Reroll = "reroll",
        /// See [`Resource::die`].
        Die = "die",
        /// See [`Resource::succeed`].
        Succeed = "succeed",
        /// See [`Resource::rider`].
        Rider = "rider",
        /// See [`Resource::reroll_damage`].
        RerollDamage = "reroll_damage",
        /// See [`Resource::reroll_die`].
        RerollDie = "reroll_die",
    }
}

impl ResourceKind {
    /// Whether it acts on a d20 roll, and not on a hit's damage.
    pub(crate) const fn aids_a_roll(self) -> bool {
        matches!(self, Self::Reroll | Self::Die | Self::Succeed)
    }
}

/// When a [`Resource`] that is on offer gets spent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Trigger {
    /// Whenever the outcome so far is this one: a miss or a critical failure for what acts on a
    /// roll, and a hit or a critical hit for what acts on damage.
    On(Outcome),
    /// Whenever that strictly raises the mean damage of all the rounds together, with every later
    /// choice made in the same way. The choice sees the d20s, but not this step's damage dice.
    /// It works at attacks only, and not for [`Resource::reroll_die`].
    Best,
}

impl From<Outcome> for Trigger {
    fn from(outcome: Outcome) -> Self {
        Self::On(outcome)
    }
}

/// Reads `best`, or the name of an [`Outcome`].
impl FromStr for Trigger {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let outcome = || text.parse().ok().map(Self::On);
        find_name(text, &[("best", Self::Best)]).or_else(outcome).ok_or_else(|| {
            Error::unknown_name(
                "trigger",
                text,
                ["hit", "crit", "miss", "critical_failure", "best"],
            )
        })
    }
}

impl fmt::Display for Trigger {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::On(outcome) => outcome.name(),
            Self::Best => "best",
        })
    }
}

/// Something with limited uses: by default once a round, at any attack.
///
/// Resources are offered in the order that the routine lists them, while their gate is open and a
/// use is left.
///
/// ```
/// use d20_odds::routine::{AttackStep, Outcome, Resource, Routine, Rules, Trigger};
/// use d20_odds::{Dice, Roll};
///
/// let sword = AttackStep::new(Roll::new(7), Dice::new(1, 8) + 4).count(2);
/// let paladin = Routine::new(Rules::Fifth).step(sword).rounds(3);
/// let one_smite = Resource::rider(Dice::new(2, 8).of_type("radiant")).per_fight(1);
/// let total = |trigger: Trigger| {
///     let odds = paladin.clone().resource(one_smite.clone().trigger(trigger)).odds(15)?;
///     Ok::<_, d20_odds::Error>(odds.total().decimal(2).to_string())
/// };
/// assert_eq!(total(Outcome::Hit.into())?, "44.17");
/// assert_eq!(total(Outcome::Crit.into())?, "39.27");
/// assert_eq!(total(Trigger::Best)?, "45.02");
/// # Ok::<(), d20_odds::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Resource {
    pub(crate) gate: Gate,
    pub(crate) at: Vec<StepName>,
    kind: ResourceKind,
    dice: Dice,
    damage: Damage,
    trigger: Trigger,
    set: Vec<Flag>,
    per_round: Option<u32>,
    per_fight: Option<u32>,
}

impl Resource {
    /// One of this kind, which adds no dice or damage. Those come with [`die`](Self::die) and
    /// [`rider`](Self::rider).
    pub fn new(kind: ResourceKind) -> Self {
        Self {
            gate: Gate::default(),
            at: vec![StepName::ATTACK],
            kind,
            dice: Dice::default(),
            damage: Damage::default(),
            trigger: Trigger::On(if kind.aids_a_roll() { Outcome::Miss } else { Outcome::Hit }),
            set: Vec::new(),
            per_round: None,
            per_fight: None,
        }
    }

    /// On a miss, the lowest d20 is rolled again and the die to keep is chosen anew. A step takes
    /// one at most. In Pathfinder it is not offered for a roll with fortune or misfortune.
    pub fn reroll() -> Self {
        Self::new(ResourceKind::Reroll)
    }

    /// On a miss, these dice are added to the total, as with Precision Attack. It is offered only
    /// if their greatest value would raise the outcome.
    pub fn die(dice: impl Into<Dice>) -> Self {
        Self { dice: dice.into(), ..Self::new(ResourceKind::Die) }
    }

    /// A miss or a failed save becomes a success.
    pub fn succeed() -> Self {
        Self::new(ResourceKind::Succeed)
    }

    /// On a hit, this damage joins the hit's own, as with Sneak Attack or a smite.
    pub fn rider(damage: impl Into<Damage>) -> Self {
        Self { damage: damage.into(), ..Self::new(ResourceKind::Rider) }
    }

    /// On a hit, all the weapon's dice are rolled twice, and the higher total is kept. A step
    /// takes one at most.
    pub fn reroll_damage() -> Self {
        Self::new(ResourceKind::RerollDamage)
    }

    /// On a hit whose lowest weapon die shows at most half its sides, that die is rolled again. A
    /// step takes one at most.
    pub fn reroll_die() -> Self {
        Self::new(ResourceKind::RerollDie)
    }

    /// Pathfinder's Hero Point: one [`reroll`](Self::reroll) in the fight.
    pub fn hero_point() -> Self {
        Self::reroll().per_fight(1)
    }

    /// 5e's Heroic Inspiration: one [`reroll`](Self::reroll) in the fight.
    pub fn heroic_inspiration() -> Self {
        Self::reroll().per_fight(1)
    }

    /// The target's Legendary Resistance: it may [`succeed`](Self::succeed) at three saves.
    pub fn legendary_resistance() -> Self {
        Self::succeed().per_fight(3).at([StepName::SAVE])
    }

    /// When to spend it.
    #[must_use]
    pub fn trigger(mut self, trigger: impl Into<Trigger>) -> Self {
        self.trigger = trigger.into();
        self
    }

    /// Up to 1,000 uses in each round.
    #[must_use]
    pub fn per_round(mut self, uses: u32) -> Self {
        self.per_round = Some(uses);
        self
    }

    /// Up to 1,000 uses in all. Unless [`per_round`](Self::per_round) is given too, one round may
    /// take them all.
    #[must_use]
    pub fn per_fight(mut self, uses: u32) -> Self {
        self.per_fight = Some(uses);
        self
    }

    /// Adds a flag that spending it sets at once, such as a bonus action that is used up.
    #[must_use]
    pub fn set(mut self, flag: impl Into<Flag>) -> Self {
        self.set.push(flag.into());
        self
    }

    at_methods!();
    gate_methods!();
}

/// Reading back what was given.
impl Resource {
    /// What spending it does.
    pub const fn get_kind(&self) -> ResourceKind {
        self.kind
    }

    /// What it adds to a total: nothing, unless it is a die.
    pub const fn get_dice(&self) -> &Dice {
        &self.dice
    }

    /// What it adds to a hit: nothing, unless it is a rider.
    pub const fn get_damage(&self) -> &Damage {
        &self.damage
    }

    /// What [`trigger`](Self::trigger) was given, or its default.
    pub const fn get_trigger(&self) -> Trigger {
        self.trigger
    }

    /// Its limit in each round, which is 1 if no limit at all was given.
    pub const fn get_per_round(&self) -> Option<u32> {
        if self.per_round.is_none() && self.per_fight.is_none() { Some(1) } else { self.per_round }
    }

    /// Its limit in the fight.
    pub const fn get_per_fight(&self) -> Option<u32> {
        self.per_fight
    }

    /// The flags that spending it sets.
    pub fn get_set(&self) -> impl ExactSizeIterator<Item = &Flag> {
        self.set.iter()
    }
}
