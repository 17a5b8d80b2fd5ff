//! The ops `exp_at`, `level_at`, `exp_gain` and `exp_plan`.

use oddsmith_core::Result;
use poke_mechanics::{Curve, ExpGain, Game, Rules, Species};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::Context;
use crate::request::{Given, Request, syntax};
use crate::values::{OptionalText, Parsed};

/// The curve that was given outright, or else that of the species in the named field.
fn curve(
    rules: Rules,
    curve: &Option<Parsed<Curve>>,
    species: &Option<String>,
    field: &str,
) -> Result<Curve> {
    let species = species.as_deref().map(|name| Species::named(rules, name)).transpose()?;
    let curve = curve.get()?.or(species.map(Species::curve));
    curve.ok_or_else(|| syntax(format!("give `curve` or `{field}`")))
}

/// The total experience at a level.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct ExpAtRequest {
    /// The ruleset.
    pub rules: Parsed<Rules>,
    /// The growth curve. Needed without `species`.
    pub curve: Option<Parsed<Curve>>,
    /// Fills in `curve`.
    pub species: Option<String>,
    /// The level.
    #[schemars(range(min = 1, max = 100))]
    pub level: u8,
}

/// The total experience at a level.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct ExpAtReply {
    /// The total. At level 1 some games have a negative one.
    pub exp: i32,
}

impl Request for ExpAtRequest {
    const OP: &'static str = "exp_at";
    type Reply = ExpAtReply;

    fn answer(&self, _: &mut Context<'_>) -> Result<ExpAtReply> {
        let rules = self.rules.get()?;
        let curve = curve(rules, &self.curve, &self.species, "species")?;
        Ok(ExpAtReply { exp: curve.exp_at(rules, self.level)? })
    }
}

/// The level that a total of experience reaches.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct LevelAtRequest {
    /// The ruleset.
    pub rules: Parsed<Rules>,
    /// The growth curve. Needed without `species`.
    pub curve: Option<Parsed<Curve>>,
    /// Fills in `curve`.
    pub species: Option<String>,
    /// The total experience.
    pub exp: u32,
}

/// The level reached.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct LevelAtReply {
    /// The level.
    pub level: u8,
    /// The experience that the next level still needs.
    pub to_next: u32,
}

impl Request for LevelAtRequest {
    const OP: &'static str = "level_at";
    type Reply = LevelAtReply;

    fn answer(&self, _: &mut Context<'_>) -> Result<LevelAtReply> {
        let rules = self.rules.get()?;
        let curve = curve(rules, &self.curve, &self.species, "species")?;
        let progress = curve.level_at(rules, self.exp)?;
        Ok(LevelAtReply { level: progress.level().get(), to_next: progress.to_next() })
    }
}

/// The experience that one party member gains for a defeated Pokémon.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct ExpGainRequest {
    /// The ruleset.
    pub rules: Parsed<Rules>,
    /// The defeated Pokémon. It fills in `base_exp`, except in gens 2 to 4 and `guide`.
    pub species: Option<String>,
    /// A game whose base experience differs: `x_y` or `sun_moon`.
    pub game: Option<Parsed<Game>>,
    /// The defeated Pokémon's base experience; to 255 in gens 1 to 4.
    #[schemars(range(min = 1, max = 999))]
    pub base_exp: Option<u16>,
    /// The defeated Pokémon's level.
    #[schemars(range(min = 1, max = 100))]
    pub level: u8,
    /// The receiver's level, which gens 5 and 7 to 9 need.
    #[schemars(range(min = 1, max = 100))]
    pub user_level: Option<u8>,
    /// It was a trainer's.
    pub trainer: Option<bool>,
    /// The receiver has another original trainer.
    pub traded: Option<bool>,
    /// The receiver comes from a game in another language.
    pub foreign: Option<bool>,
    /// The receiver fought. The default is true.
    pub participated: Option<bool>,
    /// How many fought and have not fainted. The default is 1.
    #[schemars(range(min = 1, max = 6))]
    pub participants: Option<u8>,
    /// Gen 1: Exp. All is in the bag. Gens 2 to 5: the receiver holds Exp. Share. Later: it is on.
    pub exp_share: Option<bool>,
    /// In gens 2 to 5, how many hold Exp. Share, the receiver included.
    #[schemars(range(min = 0, max = 6))]
    pub exp_share_holders: Option<u8>,
    /// In gen 1, with `exp_share`. The default is 6.
    #[schemars(range(min = 1, max = 6))]
    pub party_size: Option<u8>,
    /// The receiver holds a Lucky Egg, from gen 2.
    pub lucky_egg: Option<bool>,
    /// The receiver is past the level at which it evolves, from gen 6.
    pub overdue: Option<bool>,
    /// The receiver has high affection, from gen 6.
    pub affection: Option<bool>,
    /// You have the Exp. Charm, in gens 8 and 9.
    pub exp_charm: Option<bool>,
}

/// The experience gained.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct ExpGainReply {
    /// For one party member.
    pub exp: u32,
}

impl ExpGainRequest {
    fn read(&self) -> Result<ExpGain> {
        let rules = self.rules.get()?;
        let species =
            self.species.as_deref().map(|name| Species::named(rules, name)).transpose()?;
        let gain = match (self.base_exp, species) {
            (Some(base_exp), _) => ExpGain::new(rules, base_exp, self.level),
            (None, Some(species)) => ExpGain::from_species(species, self.level)?,
            (None, None) => return Err(syntax("give `base_exp` or `species`")),
        };
        Ok(gain
            .given(self.game.get()?, ExpGain::game)
            .given(self.user_level, ExpGain::user_level)
            .given(self.trainer, ExpGain::trainer)
            .given(self.traded, ExpGain::traded)
            .given(self.foreign, ExpGain::foreign)
            .given(self.participated, ExpGain::participated)
            .given(self.participants, ExpGain::participants)
            .given(self.exp_share, ExpGain::exp_share)
            .given(self.exp_share_holders, ExpGain::exp_share_holders)
            .given(self.party_size, ExpGain::party_size)
            .given(self.lucky_egg, ExpGain::lucky_egg)
            .given(self.overdue, ExpGain::overdue)
            .given(self.affection, ExpGain::affection)
            .given(self.exp_charm, ExpGain::exp_charm))
    }
}

impl Request for ExpGainRequest {
    const OP: &'static str = "exp_gain";
    type Reply = ExpGainReply;

    fn answer(&self, _: &mut Context<'_>) -> Result<ExpGainReply> {
        Ok(ExpGainReply { exp: self.read()?.exp()? })
    }
}

/// How often one Pokémon must be defeated to reach a level.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct ExpPlanRequest {
    /// One battle. Its `user_level` is the level that the receiver starts at.
    #[serde(flatten)]
    pub gain: ExpGainRequest,
    /// The level to reach.
    #[schemars(range(min = 1, max = 100))]
    pub to_level: u8,
    /// The receiver's growth curve. Needed without `user_species`.
    pub curve: Option<Parsed<Curve>>,
    /// The receiver, which fills in `curve`.
    pub user_species: Option<String>,
    /// In place of `user_level`: the total experience that the receiver starts with.
    pub exp: Option<u32>,
}

/// The battles that reach the level.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct ExpPlanReply {
    /// How many must be defeated. It may be 0.
    pub defeats: u32,
    /// The level at the end.
    pub level: u8,
    /// The total experience at the end.
    pub exp: u32,
    /// A row for each level at which a battle starts.
    pub steps: Vec<ExpPlanStep>,
}

/// The battles that start at one level.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct ExpPlanStep {
    /// The receiver's level.
    pub level: u8,
    /// What each battle gives.
    pub gain: u32,
    /// How many there are.
    pub defeats: u32,
}

impl Request for ExpPlanRequest {
    const OP: &'static str = "exp_plan";
    type Reply = ExpPlanReply;

    fn answer(&self, _: &mut Context<'_>) -> Result<ExpPlanReply> {
        let gain = self.gain.read()?;
        let curve = curve(gain.get_rules(), &self.curve, &self.user_species, "user_species")?;
        let plan = match (self.gain.user_level, self.exp) {
            (Some(level), None) => gain.plan_from_level(curve, level, self.to_level)?,
            (None, Some(exp)) => gain.plan_from_exp(curve, exp, self.to_level)?,
            _ => return Err(syntax("give exactly one of `user_level` and `exp`")),
        };
        let steps = plan.steps().map(|step| ExpPlanStep {
            level: step.level().get(),
            gain: step.gain(),
            defeats: step.defeats(),
        });
        Ok(ExpPlanReply {
            defeats: plan.defeats(),
            level: plan.level().get(),
            exp: plan.exp(),
            steps: steps.collect(),
        })
    }
}
