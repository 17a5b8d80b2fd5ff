//! The steps of a routine.

use d20_odds::routine::{
    AttackStep, AutoStep, Feature, Mastery, Outcome, SaveStep, Step, StepKind,
};
use d20_odds::{OnSuccess, Roll};
use oddsmith_core::Result;
use schemars::JsonSchema;
use serde::Deserialize;

use super::{GateFields, given, refuse};
use crate::d20::fields::{DiceReader, count};
use crate::d20::{DamageField, RollFields};
use crate::request::{Given, syntax};
use crate::values::{OptionalText, Parsed};

/// One step of a routine. A field that its `kind` does not have is refused.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct StepFields {
    /// The default is `attack`.
    pub kind: Option<Parsed<StepKind>>,
    /// A name for `at` to find it by. Steps may share one.
    pub name: Option<String>,
    /// How many times in a row. A routine has at most 1,000 steps.
    #[schemars(range(min = 1, max = 1000))]
    pub count: Option<i32>,
    /// Only after some attack of this round was a `hit`, a `crit` or a `miss`.
    pub after: Option<Parsed<Outcome>>,
    /// The damage. Its labels are types, and its first dice are the weapon.
    pub damage: Option<DamageField>,
    /// Attacks: the lowest natural that is a critical hit. The default is 20.
    #[schemars(range(min = 2, max = 20))]
    pub crit_on: Option<u8>,
    /// Attacks: every hit is critical.
    pub auto_crit: Option<bool>,
    /// Attacks: added once to a critical hit.
    pub crit_damage: Option<DamageField>,
    /// Attacks: dealt on a miss.
    pub miss_damage: Option<DamageField>,
    /// Attacks in 5e: more of the weapon's dice on a critical hit.
    #[schemars(range(min = 0, max = 100))]
    pub crit_dice: Option<u32>,
    /// Attacks: a save that the target makes after each hit.
    pub save: Option<FollowingSaveFields>,
    /// Attacks in 5e: `vex`, `topple` (with `save`), `graze` or `nick`.
    pub mastery: Option<Parsed<Mastery>>,
    /// Attacks: feats, traits and runes.
    pub features: Option<Vec<Parsed<Feature>>>,
    /// Attacks in Pathfinder: the sides of the deadly die.
    #[schemars(range(min = 2, max = 100))]
    pub deadly: Option<u32>,
    /// Attacks in Pathfinder: the sides of the fatal die.
    #[schemars(range(min = 2, max = 100))]
    pub fatal: Option<u32>,
    /// Attacks and saves in Pathfinder: makes the outcome so many degrees better.
    pub shift: Option<i32>,
    /// Saves: the total that succeeds.
    pub dc: Option<i32>,
    /// Saves in 5e, in place of `dc`: the damage that threatens the target's concentration.
    pub concentration: Option<String>,
    /// Saves: what a success takes. The default is `half`.
    pub on_success: Option<Parsed<OnSuccess>>,
    /// Saves: Evasion, or in Pathfinder anything that makes a success critical.
    pub evasion: Option<bool>,
    /// The attack roll, or the target's saving throw.
    #[serde(flatten)]
    pub roll: RollFields,
    /// When the step is played.
    #[serde(flatten)]
    pub gate: GateFields,
}

/// A save that the target makes after each hit of an attack.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct FollowingSaveFields {
    /// A name for `at` to find it by.
    pub name: Option<String>,
    /// The damage of a failed save.
    pub damage: Option<DamageField>,
    /// The total that succeeds.
    pub dc: Option<i32>,
    /// In 5e, in place of `dc`: the damage that threatens the target's concentration.
    pub concentration: Option<String>,
    /// What a success takes. The default is `half`.
    pub on_success: Option<Parsed<OnSuccess>>,
    /// Evasion, or in Pathfinder anything that makes a success critical.
    pub evasion: Option<bool>,
    /// In Pathfinder: makes the outcome so many degrees better.
    pub shift: Option<i32>,
    /// The target's saving throw.
    #[serde(flatten)]
    pub roll: RollFields,
    /// When the save is made.
    #[serde(flatten)]
    pub gate: GateFields,
}

impl StepFields {
    pub(super) fn read(&self, dice: &mut DiceReader<'_>) -> Result<Step> {
        let kind = self.kind.get()?.unwrap_or_default();
        self.check_fields_of(kind)?;
        let times = self.count.map(|times| count("count", times)).transpose()?;
        let (name, after) = (self.name.as_deref(), self.after.get()?);
        Ok(match kind {
            StepKind::Attack => {
                let attack =
                    self.gate.shut(self.attack(dice)?, AttackStep::when, AttackStep::unless);
                let attack = attack.given(name, AttackStep::name).given(times, AttackStep::count);
                attack.given(after, AttackStep::after).into()
            }
            StepKind::Save => {
                let save = self.save_fields().read(dice)?;
                save.given(times, SaveStep::count).given(after, SaveStep::after).into()
            }
            StepKind::Auto => {
                let damage = dice.optional_typed(&self.damage, "damage")?.unwrap_or_default();
                let auto = self.gate.shut(AutoStep::new(damage), AutoStep::when, AutoStep::unless);
                let auto = auto.given(name, AutoStep::name).given(times, AutoStep::count);
                auto.given(after, AutoStep::after).into()
            }
            _ => return Err(syntax(format!("this op takes no step of the kind `{kind}`"))),
        })
    }

    fn check_fields_of(&self, kind: StepKind) -> Result<()> {
        let owner = format_args!("a step of kind `{kind}`");
        if kind != StepKind::Attack {
            refuse(owner, &given!(self; crit_on, auto_crit, crit_damage, miss_damage, crit_dice))?;
            refuse(owner, &given!(self; save, mastery, features, deadly, fatal))?;
        }
        if kind != StepKind::Save {
            refuse(owner, &given!(self; dc, concentration, on_success, evasion))?;
        }
        if kind == StepKind::Auto {
            refuse(owner, &given!(self; shift))?;
            refuse(owner, &given!(self.roll; modifier, mode, reroll_one, min_roll))?;
            refuse(owner, &given!(self.roll; bonus_dice, penalty_dice))?;
        }
        Ok(())
    }

    fn attack(&self, dice: &mut DiceReader<'_>) -> Result<AttackStep> {
        let damage = dice.optional_typed(&self.damage, "damage")?.unwrap_or_default();
        let mut attack = AttackStep::new(self.roll.read(dice)?, damage)
            .given(self.crit_on, AttackStep::crit_on)
            .given(self.auto_crit, AttackStep::auto_crit)
            .given(dice.optional_typed(&self.crit_damage, "crit_damage")?, AttackStep::crit_damage)
            .given(dice.optional_typed(&self.miss_damage, "miss_damage")?, AttackStep::miss_damage)
            .given(self.crit_dice, AttackStep::crit_dice)
            .given(self.shift, AttackStep::shift)
            .given(self.mastery.get()?, AttackStep::mastery)
            .given(self.deadly, AttackStep::deadly)
            .given(self.fatal, AttackStep::fatal);
        for feature in self.features.iter().flatten() {
            attack = attack.feature(feature.get()?);
        }
        if let Some(save) = &self.save {
            attack = attack.save(save.read(dice).map_err(|error| error.with_context("save"))?);
        }
        Ok(attack)
    }

    fn save_fields(&self) -> FollowingSaveFields {
        let Self {
            name, damage, dc, concentration, on_success, evasion, shift, roll, gate, ..
        } = self.clone();
        FollowingSaveFields {
            name,
            damage,
            dc,
            concentration,
            on_success,
            evasion,
            shift,
            roll,
            gate,
        }
    }
}

impl FollowingSaveFields {
    fn read(&self, dice: &mut DiceReader<'_>) -> Result<SaveStep> {
        let save = self.against(self.roll.read(dice)?, dice)?;
        Ok(self
            .gate
            .shut(save, SaveStep::when, SaveStep::unless)
            .given(self.name.as_deref(), SaveStep::name)
            .given(dice.optional_typed(&self.damage, "damage")?, SaveStep::damage)
            .given(self.on_success.get()?, SaveStep::on_success)
            .given(self.evasion, SaveStep::evasion)
            .given(self.shift, SaveStep::shift))
    }

    fn against(&self, roll: Roll, dice: &mut DiceReader<'_>) -> Result<SaveStep> {
        match (self.dc, dice.added(&self.concentration, "concentration")?) {
            (Some(dc), None) => Ok(SaveStep::new(roll, dc)),
            (None, Some(damage)) => Ok(SaveStep::concentration(roll, damage)),
            (None, None) => Err(syntax("a save needs `dc`")),
            (Some(_), Some(_)) => Err(syntax("give `dc` or `concentration`, not both")),
        }
    }
}
