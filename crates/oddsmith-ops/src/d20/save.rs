//! The ops `save` and `death_saves`.

use d20_odds::{Check, DeathSaves, Fate, OnSuccess, Save};
use oddsmith_core::{Budget, Fraction, Result};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::DamageWarnings;
use super::fields::{Crits, DamageField, DefenseFields, DiceReader, KillFields, RollFields};
use crate::Context;
use crate::request::{Given, Request, is_false};
use crate::values::{Chances, Exact, OptionalText, Parsed};

/// The damage of an effect that allows a saving throw.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct SaveRequest {
    /// The total that saves.
    pub dc: i32,
    /// The damage on a failed save.
    pub damage: DamageField,
    /// What a successful save takes. The default is `half`.
    pub on_success: Option<Parsed<OnSuccess>>,
    /// The target has Evasion.
    pub evasion: Option<bool>,
    /// A natural 20 always passes, and a natural 1 always fails.
    pub naturals: Option<bool>,
    /// The target's roll.
    #[serde(flatten)]
    pub roll: RollFields,
    /// The target's defences.
    #[serde(flatten)]
    pub defenses: DefenseFields,
    /// The target's hit points.
    #[serde(flatten)]
    pub kill: KillFields,
}

/// The odds of a saving throw and its damage.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct SaveReply {
    /// The chance that the target saves.
    pub p: Exact,
    /// The chance of each amount of damage.
    pub pmf: Chances,
    /// The mean damage.
    pub mean: Exact<Fraction>,
    /// With `hp`: the chance to have dealt that much by each round.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub kill: Option<Vec<Exact>>,
    /// The default explosion depth cut some dice short.
    #[serde(skip_serializing_if = "is_false")]
    pub truncated: bool,
    /// Any warnings.
    #[serde(flatten)]
    pub warned: DamageWarnings,
}

impl Request for SaveRequest {
    const OP: &'static str = "save";
    type Reply = SaveReply;

    fn answer(&self, context: &mut Context<'_>) -> Result<SaveReply> {
        self.kill.check()?;
        let mut dice = DiceReader::new(&mut context.budget);
        let roll = self.roll.read(&mut dice)?;
        let check = roll.against(self.dc).given(self.naturals, Check::naturals);
        let odds = Save::new(check, dice.damage(&self.damage, "damage", Crits::Never)?)
            .given(self.on_success.get()?, Save::on_success)
            .given(self.evasion, Save::evasion)
            .defenses(self.defenses.read())
            .odds_within(dice.budget)?;
        Ok(SaveReply {
            p: Exact(odds.pass_chance()),
            kill: self.kill.chances(odds.damage(), dice.budget)?,
            pmf: Chances(odds.damage().clone()),
            mean: Exact(odds.damage().mean()),
            truncated: dice.truncated,
            warned: DamageWarnings::of_save(&self.damage, &self.defenses.read()),
        })
    }

    fn pay_to_write(reply: &SaveReply, budget: &mut Budget) -> Result<()> {
        reply.pmf.pay_to_write(budget)
    }
}

/// How death saving throws end.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct DeathSavesRequest {
    /// The successes so far.
    #[schemars(range(min = 0, max = 2))]
    pub successes: Option<u8>,
    /// The failures so far.
    #[schemars(range(min = 0, max = 2))]
    pub failures: Option<u8>,
    /// Each roll.
    #[serde(flatten)]
    pub roll: RollFields,
}

/// The chance of each end.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct DeathSavesReply {
    /// Three successes.
    pub stable: Exact,
    /// A natural 20.
    pub revived: Exact,
    /// Three failures.
    pub dead: Exact,
    /// The default explosion depth cut some dice short.
    #[serde(skip_serializing_if = "is_false")]
    pub truncated: bool,
}

impl Request for DeathSavesRequest {
    const OP: &'static str = "death_saves";
    type Reply = DeathSavesReply;

    fn answer(&self, context: &mut Context<'_>) -> Result<DeathSavesReply> {
        let mut dice = DiceReader::new(&mut context.budget);
        let fates = DeathSaves::new(self.roll.read(&mut dice)?)
            .given(self.successes, DeathSaves::successes)
            .given(self.failures, DeathSaves::failures)
            .distribution_within(dice.budget)?;
        Ok(DeathSavesReply {
            stable: Exact(fates.chance(Fate::Stable)),
            revived: Exact(fates.chance(Fate::Revived)),
            dead: Exact(fates.chance(Fate::Dead)),
            truncated: dice.truncated,
        })
    }
}
