//! The op `team`.

use oddsmith_core::Result;
use poke_mechanics::{Ability, Gender, Item, Move, Nature, PerStat, Pokemon, Rules, Species};
use poke_mechanics::{Team, TeraType, Type};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Stats;
use crate::Context;
use crate::request::{Request, is_false};
use crate::values::{Parsed, Text};

/// The sets of a pasted team.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct TeamRequest {
    /// The ruleset.
    pub rules: Parsed<Rules>,
    /// The team, as Showdown or PKHeX exports it, or in Showdown's packed or JSON form.
    pub paste: String,
}

/// The sets of a team.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct TeamReply {
    /// The sets, in the order of the paste.
    pub sets: Vec<TeamSet>,
    /// The team itself.
    #[serde(skip)]
    pub team: Team,
}

/// One set of a team. It can be passed as an `attacker` or a `defender`.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct TeamSet {
    /// If the paste has one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub nickname: Option<String>,
    /// Its species or form.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(required)]
    pub species: Option<Text<Species>>,
    /// If the paste has one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub gender: Option<Text<Gender>>,
    /// If the paste has one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub item: Option<Text<Item>>,
    /// If the paste has one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ability: Option<Text<Ability>>,
    /// If the paste has one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tera_type: Option<Text<TeraType>>,
    /// If the paste has it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub happiness: Option<u8>,
    /// If the paste has a `Hidden Power:` line.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hidden_power_type: Option<Text<Type>>,
    /// If the paste has one below 10.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub dynamax_level: Option<u8>,
    /// It would Gigantamax.
    #[serde(skip_serializing_if = "is_false")]
    pub gigantamax: bool,
    /// Its level.
    pub level: u8,
    /// Its moves.
    pub moves: Vec<Text<Move>>,
    /// From gen 3.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub nature: Option<Text<Nature>>,
    /// From gen 3.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ivs: Option<Stats>,
    /// From gen 3.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub evs: Option<Stats>,
    /// In `champions`, in place of `ivs` and `evs`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stat_points: Option<Stats>,
    /// In gens 1 and 2.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub dvs: Option<SetDvs>,
    /// In gens 1 and 2.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stat_exp: Option<SetStatExp>,
    /// Its finished stats.
    pub stats: Stats,
}

/// A set's DVs. `spc` is Special.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
#[allow(missing_docs)]
pub struct SetDvs {
    pub atk: u8,
    pub def: u8,
    pub spe: u8,
    pub spc: u8,
}

/// A set's stat experience. `spc` is Special.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
#[allow(missing_docs)]
pub struct SetStatExp {
    pub hp: u16,
    pub atk: u16,
    pub def: u16,
    pub spe: u16,
    pub spc: u16,
}

impl Request for TeamRequest {
    const OP: &'static str = "team";
    type Reply = TeamReply;

    fn answer(&self, _: &mut Context<'_>) -> Result<TeamReply> {
        let team = Team::parse(self.rules.get()?, &self.paste)?;
        Ok(TeamReply { sets: team.iter().map(TeamSet::new).collect(), team })
    }
}

impl TeamSet {
    fn new(pokemon: &Pokemon) -> Self {
        let dvs = |PerStat { atk, def, spe, spa, .. }| SetDvs { atk, def, spe, spc: spa };
        let stat_exp =
            |PerStat { hp, atk, def, spe, spa, .. }| SetStatExp { hp, atk, def, spe, spc: spa };
        Self {
            nickname: pokemon.nickname().map(String::from),
            species: pokemon.species().map(Text),
            gender: pokemon.gender().map(Text),
            item: pokemon.item().map(Text),
            ability: pokemon.ability().map(Text),
            tera_type: pokemon.tera_type().map(Text),
            happiness: pokemon.happiness(),
            hidden_power_type: pokemon.hidden_power_type().map(Text),
            dynamax_level: pokemon.to_set().get_dynamax_level(),
            gigantamax: pokemon.gigantamax(),
            level: pokemon.level().get(),
            moves: pokemon.moves().map(Text).collect(),
            nature: pokemon.nature().map(Text),
            ivs: pokemon.ivs().map(Stats::from),
            evs: pokemon.evs().map(Stats::from),
            stat_points: pokemon.stat_points().map(Stats::from),
            dvs: pokemon.dvs().map(dvs),
            stat_exp: pokemon.stat_exp().map(stat_exp),
            stats: pokemon.stats().into(),
        }
    }
}
