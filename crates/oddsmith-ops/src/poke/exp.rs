//! The ops `exp_at`, `level_at` and `exp_gain`.

use oddsmith_core::Result;
use poke_mechanics::{Curve, ExpGain, Rules};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::request::Given;
use crate::{Context, Parsed, Request};

/// The total experience at a level.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct ExpAtRequest {
    /// The ruleset.
    pub rules: Parsed<Rules>,
    /// The growth curve.
    pub curve: Parsed<Curve>,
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
        let (rules, curve) = (self.rules.get()?, self.curve.get()?);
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
    /// The growth curve.
    pub curve: Parsed<Curve>,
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
        let (rules, curve) = (self.rules.get()?, self.curve.get()?);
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
    /// The defeated Pokémon's base experience; to 255 in gens 1 to 4.
    #[schemars(range(min = 1, max = 999))]
    pub base_exp: u16,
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

impl Request for ExpGainRequest {
    const OP: &'static str = "exp_gain";
    type Reply = ExpGainReply;

    fn answer(&self, _: &mut Context<'_>) -> Result<ExpGainReply> {
        let gain = ExpGain::new(self.rules.get()?, self.base_exp, self.level)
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
            .given(self.exp_charm, ExpGain::exp_charm);
        Ok(ExpGainReply { exp: gain.exp()? })
    }
}
