//! The ops `stats` and `iv_range`.

use oddsmith_core::Result;
use poke_mechanics::{IvSearch, Nature, Observation, PerStat, Pokemon, Rules, Type};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::StatPoints;
use super::pokemon::Origin;
use super::{BaseStats, Boosts, Dvs, Evs, FinishedStats, Ivs, PokemonFields, StatExp, Stats};
use crate::Context;
use crate::request::{Given, Request};
use crate::values::{OptionalText, Parsed, Text};

/// A Pokémon's stats.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct StatsRequest {
    /// The ruleset.
    pub rules: Parsed<Rules>,
    /// A species or form, such as `Rotom-Wash`.
    pub species: Option<String>,
    /// In place of `species`.
    pub base_stats: Option<BaseStats>,
    /// The default is 100; `champions` has only 50.
    #[schemars(range(min = 1, max = 100))]
    pub level: Option<u8>,
    /// The default is Serious. Not in gens 1 and 2.
    pub nature: Option<Parsed<Nature>>,
    /// Not in gens 1 and 2.
    pub ivs: Option<Ivs>,
    /// Not in gens 1 and 2.
    pub evs: Option<Evs>,
    /// In `champions`, in place of `ivs` and `evs`.
    pub stat_points: Option<StatPoints>,
    /// Gens 1 and 2.
    pub dvs: Option<Dvs>,
    /// Gens 1 and 2.
    pub stat_exp: Option<StatExp>,
    /// Stat stages. They ask for `boosted`.
    pub boosts: Option<Boosts>,
}

/// A Pokémon's stats.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct StatsReply {
    /// Its stats.
    pub stats: Stats,
    /// With `boosts`: its stats at those stages.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub boosted: Option<Stats>,
    /// Its Hidden Power, where the rules have the move.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hidden_power: Option<HiddenPowerReply>,
    /// The Pokémon itself.
    #[serde(skip)]
    pub pokemon: Pokemon,
}

/// A Pokémon's Hidden Power.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct HiddenPowerReply {
    /// Its type.
    #[serde(rename = "type")]
    pub kind: Text<Type>,
    /// Its power.
    pub power: u16,
}

impl Request for StatsRequest {
    const OP: &'static str = "stats";
    type Reply = StatsReply;

    fn answer(&self, _: &mut Context<'_>) -> Result<StatsReply> {
        let mut fields = PokemonFields::grown(&self.species, self.base_stats)?;
        fields.level = self.level;
        fields.nature = self.nature.clone();
        fields.ivs = self.ivs;
        fields.evs = self.evs;
        fields.stat_points = self.stat_points;
        fields.dvs = self.dvs;
        fields.stat_exp = self.stat_exp;
        fields.boosts = self.boosts;
        let pokemon = fields.build(self.rules.get()?)?;
        Ok(StatsReply {
            stats: pokemon.stats().into(),
            boosted: self.boosts.map(|_| pokemon.boosted().into()),
            hidden_power: pokemon.hidden_power().map(|hidden| HiddenPowerReply {
                kind: Text(hidden.kind()),
                power: hidden.power().into(),
            }),
            pokemon,
        })
    }
}

/// The IVs that fit a Pokémon's stats as they were seen.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct IvRangeRequest {
    /// The ruleset.
    pub rules: Parsed<Rules>,
    /// A species or form, such as `Rotom-Wash`.
    pub species: Option<String>,
    /// In place of `species`.
    pub base_stats: Option<BaseStats>,
    /// The default is Serious. Not in gens 1 and 2.
    pub nature: Option<Parsed<Nature>>,
    /// What was seen; 1 to 100 times.
    pub observations: Vec<ObservationFields>,
}

/// A Pokémon's stats at one level.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct ObservationFields {
    /// Its level then.
    #[schemars(range(min = 1, max = 100))]
    pub level: u8,
    /// Any of its stats then.
    pub stats: Option<FinishedStats>,
    /// Its EVs then. Not in gens 1 and 2.
    pub evs: Option<Evs>,
    /// Its stat experience then, in gens 1 and 2.
    pub stat_exp: Option<StatExp>,
}

/// The values that fit.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct IvRangeReply {
    /// From gen 3.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ivs: Option<FittingIvs>,
    /// In gens 1 and 2.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub dvs: Option<FittingDvs>,
}

/// For each stat the IVs that fit, which may be none.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
#[allow(missing_docs)]
pub struct FittingIvs {
    pub hp: Vec<u8>,
    pub atk: Vec<u8>,
    pub def: Vec<u8>,
    pub spa: Vec<u8>,
    pub spd: Vec<u8>,
    pub spe: Vec<u8>,
}

/// For each stat the DVs that fit, which may be none. `spc` is Special.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
#[allow(missing_docs)]
pub struct FittingDvs {
    pub hp: Vec<u8>,
    pub atk: Vec<u8>,
    pub def: Vec<u8>,
    pub spe: Vec<u8>,
    pub spc: Vec<u8>,
}

impl ObservationFields {
    fn read(&self) -> Observation {
        Observation::new(self.level)
            .given(self.stats, |seen, stats| stats.set(seen, Observation::stat))
            .given(self.evs, |seen, evs| evs.at_least_one().set(seen, Observation::ev))
            .given(self.stat_exp, |seen, exp| exp.at_least_one().set(seen, Observation::stat_exp))
    }
}

impl Request for IvRangeRequest {
    const OP: &'static str = "iv_range";
    type Reply = IvRangeReply;

    fn answer(&self, _: &mut Context<'_>) -> Result<IvRangeReply> {
        let rules = self.rules.get()?;
        let search = match Origin::read(rules, &self.species, &self.base_stats)? {
            Origin::Species(species) => IvSearch::new(species),
            Origin::BaseStats(base_stats) => IvSearch::from_base_stats(rules, base_stats),
        };
        let search = search.given(self.nature.get()?, IvSearch::nature);
        let observations = self.observations.iter().map(ObservationFields::read);
        let PerStat { hp, atk, def, spa, spd, spe } =
            observations.fold(search, IvSearch::observation).solve()?;
        Ok(if rules.generation() <= 2 {
            IvRangeReply { ivs: None, dvs: Some(FittingDvs { hp, atk, def, spe, spc: spa }) }
        } else {
            IvRangeReply { ivs: Some(FittingIvs { hp, atk, def, spa, spd, spe }), dvs: None }
        })
    }
}
