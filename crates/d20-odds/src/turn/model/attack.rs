//! An attack as a step of a routine.

use alloc::{boxed::Box, collections::BTreeSet};

use oddsmith_core::internal::keywords;

use super::{Common, Gate, SaveStep};
use crate::harm::Damage;
use crate::roll::Roll;

keywords! {
    /// A weapon's mastery property in the 5e rules of 2024.
    #[non_exhaustive]
    pub enum Mastery("mastery") {
        /// A hit that deals damage gives the next attack advantage, until the end of next round.
        Vex = "vex",
        /// On a hit the target makes the attack's [`save`](AttackStep::save). If it fails, every
        /// attack has advantage for the rest of the round.
        Topple = "topple",
        /// A miss deals the flat damage of the weapon's type.
        Graze = "graze",
        /// Does nothing here: give the extra attack a step.
        Nick = "nick",
        /// Refused, as it needs a second target.
        Cleave = "cleave",
        /// Refused, as a routine has no positions.
        Push = "push",
        /// Refused, as it acts on the target's own attacks.
        Sap = "sap",
        /// Refused, as a routine has no movement.
        Slow = "slow",
    }
}

keywords! {
    /// A feat, class feature, weapon trait or rune that bears on an attack.
    #[non_exhaustive]
    pub enum Feature("feature") {
        /// 5e: a miss gives the next attack advantage, until the end of next round.
        StudiedAttacks = "studied_attacks",
        /// 5e: once a round, the weapon's dice are rolled twice and the higher total is kept.
        SavageAttacker = "savage_attacker",
        /// 5e: once a round a low weapon die is rolled again, and a critical hit has one more.
        Piercer = "piercer",
        /// Pathfinder: the multiple attack penalty is −4 and −8, not −5 and −10.
        Agile = "agile",
        /// Pathfinder: it neither takes the multiple attack penalty nor adds to it.
        NoMap = "no_map",
        /// Pathfinder: a natural 19 that hits is a critical hit.
        Keen = "keen",
    }
}

/// An attack roll in a routine: a 5e attack, or a Pathfinder Strike.
///
/// Its *weapon* is the first dice of its damage. Any damage without a type has the weapon's: its
/// own, and that of riders, changes, critical hits and misses.
///
/// ```
/// use d20_odds::routine::{AttackStep, Feature, Routine, Rules};
/// use d20_odds::{Dice, Roll};
///
/// let pick = AttackStep::new(Roll::new(9), Dice::new(1, 6) + 4).fatal(10);
/// let dagger = AttackStep::new(Roll::new(9), Dice::new(1, 4) + 4).feature(Feature::Agile);
/// let odds = Routine::new(Rules::Pathfinder).step(pick).step(dagger).odds(15)?;
/// assert_eq!(odds.total().to_string(), "551/40");
/// # Ok::<(), d20_odds::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct AttackStep {
    pub(crate) common: Common,
    pub(crate) gate: Gate,
    roll: Roll,
    crit_on: u8,
    auto_crit: bool,
    crit_damage: Damage,
    miss_damage: Option<Damage>,
    crit_dice: Option<u32>,
    shift: Option<i32>,
    save: Option<Box<SaveStep>>,
    mastery: Option<Mastery>,
    features: BTreeSet<Feature>,
    deadly: Option<u32>,
    fatal: Option<u32>,
    /// Untyped damage follows the rule of a [`Turn`](crate::Turn), and not the weapon.
    pub(crate) typed_as_in_a_turn: bool,
}

impl AttackStep {
    /// An attack that is made once, and deals this damage on a hit.
    pub fn new(roll: Roll, damage: impl Into<Damage>) -> Self {
        Self {
            common: Common::new(damage.into()),
            gate: Gate::default(),
            roll,
            crit_on: 20,
            auto_crit: false,
            crit_damage: Damage::default(),
            miss_damage: None,
            crit_dice: None,
            shift: None,
            save: None,
            mastery: None,
            features: BTreeSet::new(),
            deadly: None,
            fatal: None,
            typed_as_in_a_turn: false,
        }
    }

    /// The lowest natural that is a critical hit, from 2 to 20. In Pathfinder it must also hit.
    #[must_use]
    pub fn crit_on(mut self, natural: u8) -> Self {
        self.crit_on = natural;
        self
    }

    /// Every hit is critical. A miss is still a miss.
    #[must_use]
    pub fn auto_crit(mut self, auto_crit: bool) -> Self {
        self.auto_crit = auto_crit;
        self
    }

    /// Added once on a critical hit, and never doubled or maximised.
    #[must_use]
    pub fn crit_damage(mut self, damage: impl Into<Damage>) -> Self {
        self.crit_damage = damage.into();
        self
    }

    /// Dealt on a miss, but not on Pathfinder's critical failure.
    #[must_use]
    pub fn miss_damage(mut self, damage: impl Into<Damage>) -> Self {
        self.miss_damage = Some(damage.into());
        self
    }

    /// 5e only: up to 100 more of the weapon's dice on a critical hit, as with Brutal Critical.
    /// Of the critical rules, only doubling the total covers them.
    #[must_use]
    pub fn crit_dice(mut self, dice: u32) -> Self {
        self.crit_dice = Some(dice);
        self
    }

    /// Pathfinder only, as [`DegreeCheck::shift`](crate::DegreeCheck::shift).
    #[must_use]
    pub fn shift(mut self, degrees: i32) -> Self {
        self.shift = Some(degrees);
        self
    }

    /// A save that the target makes after each repeat that hits, as against a poisoned blade. It
    /// has no `count` or `after` of its own.
    #[must_use]
    pub fn save(mut self, save: SaveStep) -> Self {
        self.save = Some(Box::new(save));
        self
    }

    /// 5e only: the weapon's mastery property.
    #[must_use]
    pub fn mastery(mut self, mastery: Mastery) -> Self {
        self.mastery = Some(mastery);
        self
    }

    /// Adds a feature.
    #[must_use]
    pub fn feature(mut self, feature: Feature) -> Self {
        self.features.insert(feature);
        self
    }

    /// Pathfinder's deadly trait, with a die of 2 to 100 sides. A critical hit adds one such die,
    /// or two for a weapon of three dice, or three for a greater one.
    #[must_use]
    pub fn deadly(mut self, sides: u32) -> Self {
        self.deadly = Some(sides);
        self
    }

    /// Pathfinder's fatal trait, with a die of 2 to 100 sides. On a critical hit the weapon's dice
    /// have that size, and one more is added after doubling.
    #[must_use]
    pub fn fatal(mut self, sides: u32) -> Self {
        self.fatal = Some(sides);
        self
    }

    step_methods!();

    pub(crate) fn typed_as_in_a_turn(mut self) -> Self {
        self.typed_as_in_a_turn = true;
        self
    }

    pub(crate) fn has(&self, feature: Feature) -> bool {
        self.features.contains(&feature)
    }
}

/// Reading back what was given.
impl AttackStep {
    /// The roll.
    pub const fn get_roll(&self) -> &Roll {
        &self.roll
    }

    /// What [`crit_on`](Self::crit_on) was given, or its default.
    pub const fn get_crit_on(&self) -> u8 {
        self.crit_on
    }

    /// What [`auto_crit`](Self::auto_crit) was given, or its default.
    pub const fn get_auto_crit(&self) -> bool {
        self.auto_crit
    }

    /// What [`crit_damage`](Self::crit_damage) was given, or its default.
    pub const fn get_crit_damage(&self) -> &Damage {
        &self.crit_damage
    }

    /// What [`miss_damage`](Self::miss_damage) was given, or its default.
    pub const fn get_miss_damage(&self) -> Option<&Damage> {
        self.miss_damage.as_ref()
    }

    /// What [`crit_dice`](Self::crit_dice) was given, or its default.
    pub const fn get_crit_dice(&self) -> Option<u32> {
        self.crit_dice
    }

    /// What [`shift`](Self::shift) was given, or its default.
    pub const fn get_shift(&self) -> Option<i32> {
        self.shift
    }

    /// What [`save`](Self::save) was given, or its default.
    pub fn get_save(&self) -> Option<&SaveStep> {
        self.save.as_deref()
    }

    /// What [`mastery`](Self::mastery) was given, or its default.
    pub const fn get_mastery(&self) -> Option<Mastery> {
        self.mastery
    }

    /// Its features.
    pub fn get_features(&self) -> impl ExactSizeIterator<Item = Feature> {
        self.features.iter().copied()
    }

    /// What [`deadly`](Self::deadly) was given, or its default.
    pub const fn get_deadly(&self) -> Option<u32> {
        self.deadly
    }

    /// What [`fatal`](Self::fatal) was given, or its default.
    pub const fn get_fatal(&self) -> Option<u32> {
        self.fatal
    }
}
