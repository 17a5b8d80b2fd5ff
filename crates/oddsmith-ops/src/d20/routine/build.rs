//! A routine's fields, and those of its target.

use d20_odds::routine::{Change, Effect, Lasts, Outcome, Persistent, Routine, Rules, Target};
use d20_odds::{CritRule, Defenses, Mode};
use oddsmith_core::Result;
use schemars::JsonSchema;
use serde::Deserialize;

use super::{ResourceFields, StepFields, each};
use crate::d20::fields::{DiceReader, count};
use crate::d20::{DamageField, DamageTypes};
use crate::request::Given;
use crate::values::{Entries, OneOrMany, OptionalText, Parsed};

/// The key of `resistances` and `weaknesses` that stands for every type.
const ALL_TYPES: &str = "all";

/// Steps that are played in every round, and what ties them together.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct RoutineFields {
    /// The default is `5e`.
    pub rules: Option<Parsed<Rules>>,
    /// The steps of a round, in order.
    pub steps: Vec<StepFields>,
    /// In 5e: what a critical hit does. The default is `double_dice`.
    pub crit_rule: Option<Parsed<CritRule>>,
    /// Each flag's name, and how long it lasts once it is set.
    pub flags: Option<Entries<Parsed<Lasts>>>,
    /// The flags that are set as round 1 begins.
    pub start: Option<Vec<String>>,
    /// What flags add to steps.
    pub changes: Option<Vec<ChangeFields>>,
    /// What steps do to flags.
    pub effects: Option<Vec<EffectFields>>,
    /// Things with limited uses, in the order in which they are offered.
    pub resources: Option<Vec<ResourceFields>>,
    /// Damages that each join the first hit of a round, as Sneak Attack does.
    pub riders: Option<Vec<DamageField>>,
    /// In Pathfinder: persistent damage that attacks inflict.
    pub persistent: Option<Vec<PersistentFields>>,
}

/// A condition on flags.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct GateFields {
    /// Only when all these flags are set.
    pub when: Option<Vec<String>>,
    /// Only when all these flags are clear.
    pub unless: Option<Vec<String>>,
}

/// Something that is added to steps while its gate is open.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct ChangeFields {
    /// More sources of advantage or disadvantage.
    pub mode: Option<OneOrMany<Parsed<Mode>>>,
    /// Added to the roll.
    pub modifier: Option<i32>,
    /// Dice added to the roll.
    pub bonus_dice: Option<String>,
    /// Dice taken off the roll.
    pub penalty_dice: Option<String>,
    /// Joins the step's damage.
    pub damage: Option<DamageField>,
    /// In 5e: more of the weapon's dice on a critical hit.
    #[schemars(range(min = 0, max = 100))]
    pub crit_dice: Option<u32>,
    /// Every hit is critical.
    pub auto_crit: Option<bool>,
    /// The names or kinds of the steps that it applies to. The default is every attack.
    pub at: Option<Vec<String>>,
    /// When it applies.
    #[serde(flatten)]
    pub gate: GateFields,
}

/// Sets and clears flags after a step.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct EffectFields {
    /// The outcome that it follows. The default is `always`.
    pub on: Option<Parsed<Outcome>>,
    /// The flags that it sets.
    pub set: Option<Vec<String>>,
    /// The flags that it clears. Setting wins over clearing.
    pub clear: Option<Vec<String>>,
    /// The names or kinds of the steps that it follows. The default is every attack.
    pub at: Option<Vec<String>>,
    /// When it applies.
    #[serde(flatten)]
    pub gate: GateFields,
}

/// Damage at the end of each round, until a flat check of 15 ends it.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct PersistentFields {
    /// The damage of each round.
    pub damage: DamageField,
    /// What inflicts it: `hit` (the default, doubled by a critical hit) or `crit`.
    pub on: Option<Parsed<Outcome>>,
    /// The names of the attacks that inflict it. The default is every attack.
    pub at: Option<Vec<String>>,
}

/// What the target of a routine or an area takes less or more of.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct RoutineDefenseFields {
    /// It takes half of these.
    pub resistant: Option<DamageTypes>,
    /// It takes double of these.
    pub vulnerable: Option<DamageTypes>,
    /// It takes none of these.
    pub immune: Option<DamageTypes>,
    /// Points taken off each type, or off `all`.
    pub resistances: Option<Entries<u32>>,
    /// Points added to each type, or to `all`.
    pub weaknesses: Option<Entries<u32>>,
}

impl RoutineFields {
    pub(super) fn read(&self, rounds: Option<i32>, dice: &mut DiceReader<'_>) -> Result<Routine> {
        let mut routine = Routine::new(self.rules.get()?.unwrap_or_default())
            .given(rounds.map(|rounds| count("rounds", rounds)).transpose()?, Routine::rounds)
            .given(self.crit_rule.get()?, Routine::crit_rule);
        for (name, lasts) in self.flags.iter().flat_map(|flags| &flags.0) {
            let lasts = lasts.get().map_err(|error| error.with_context("flags"))?;
            routine = routine.flag(name.as_str(), lasts);
        }
        let steps = each("steps", &self.steps, |step| step.read(dice))?;
        let changes = each("changes", self.changes.iter().flatten(), |change| change.read(dice))?;
        let effects = each("effects", self.effects.iter().flatten(), EffectFields::read)?;
        let resources = each("resources", self.resources.iter().flatten(), |one| one.read(dice))?;
        let riders =
            each("riders", self.riders.iter().flatten(), |r| dice.typed_damage(r, "damage"))?;
        let lasting = each("persistent", self.persistent.iter().flatten(), |one| one.read(dice))?;

        routine = self.start.iter().flatten().cloned().fold(routine, Routine::start);
        routine = steps.into_iter().fold(routine, Routine::step);
        routine = changes.into_iter().fold(routine, Routine::change);
        routine = effects.into_iter().fold(routine, Routine::effect);
        routine = resources.into_iter().fold(routine, Routine::resource);
        routine = riders.into_iter().fold(routine, Routine::rider);
        Ok(lasting.into_iter().fold(routine, Routine::persistent))
    }
}

impl GateFields {
    /// Puts the gate on a builder, with that builder's two setters.
    pub(super) fn shut<B>(&self, on: B, when: fn(B, String) -> B, unless: fn(B, String) -> B) -> B {
        let gated = self.when.iter().flatten().cloned().fold(on, when);
        self.unless.iter().flatten().cloned().fold(gated, unless)
    }
}

impl ChangeFields {
    fn read(&self, dice: &mut DiceReader<'_>) -> Result<Change> {
        let mut change = self.gate.shut(Change::new(), Change::when, Change::unless);
        for source in self.mode.iter().flat_map(|sources| &sources.0) {
            change = change.mode(source.get()?);
        }
        Ok(change
            .given(self.modifier, Change::modifier)
            .given(dice.added(&self.bonus_dice, "bonus_dice")?, Change::bonus_dice)
            .given(dice.added(&self.penalty_dice, "penalty_dice")?, Change::penalty_dice)
            .given(dice.optional_typed(&self.damage, "damage")?, Change::damage)
            .given(self.crit_dice, Change::crit_dice)
            .given(self.auto_crit, Change::auto_crit)
            .given(self.at.clone(), Change::at))
    }
}

impl EffectFields {
    fn read(&self) -> Result<Effect> {
        let mut effect = self.on.get()?.map(Effect::on).unwrap_or_default();
        effect = self.gate.shut(effect, Effect::when, Effect::unless);
        effect = self.set.iter().flatten().cloned().fold(effect, Effect::set);
        effect = self.clear.iter().flatten().cloned().fold(effect, Effect::clear);
        Ok(effect.given(self.at.clone(), Effect::at))
    }
}

impl PersistentFields {
    fn read(&self, dice: &mut DiceReader<'_>) -> Result<Persistent> {
        Ok(Persistent::new(dice.typed_damage(&self.damage, "damage")?)
            .given(self.on.get()?, Persistent::on)
            .given(self.at.clone(), Persistent::at))
    }
}

impl RoutineDefenseFields {
    pub(super) fn read(&self) -> Defenses {
        use Defenses as D;
        let mut all = D::new();
        all = DamageTypes::add(&self.resistant, all, D::resistant, D::resistant_to_all);
        all = DamageTypes::add(&self.vulnerable, all, D::vulnerable, D::vulnerable_to_all);
        all = DamageTypes::add(&self.immune, all, D::immune, D::immune_to_all);
        all = add_points(&self.resistances, all, D::resistance, D::resistance_to_all);
        add_points(&self.weaknesses, all, D::weakness, D::weakness_to_all)
    }

    pub(super) fn target(&self, ac: Option<i32>, hp: Option<i32>) -> Result<Target> {
        let hp = hp.map(|hp| count("hp", hp)).transpose()?;
        Ok(Target::new().given(ac, Target::ac).given(hp, Target::hp).defenses(self.read()))
    }
}

fn add_points(
    field: &Option<Entries<u32>>,
    mut defenses: Defenses,
    to_one: fn(Defenses, &str, u32) -> Defenses,
    to_all: fn(Defenses, u32) -> Defenses,
) -> Defenses {
    for (name, points) in field.iter().flat_map(|entries| &entries.0) {
        defenses = if name.trim().eq_ignore_ascii_case(ALL_TYPES) {
            to_all(defenses, *points)
        } else {
            to_one(defenses, name, *points)
        };
    }
    defenses
}
