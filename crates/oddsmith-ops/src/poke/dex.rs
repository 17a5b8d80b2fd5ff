//! The ops that look something up.

use oddsmith_core::Result;
use poke_mechanics::{Curve, Rules, Species, Type};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Stats;
use crate::{Context, Parsed, Request, Text};

/// What the dex says of a species.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct SpeciesRequest {
    /// The ruleset.
    pub rules: Parsed<Rules>,
    /// A species or form, such as `Rotom-Wash`.
    pub name: String,
}

/// A species' entry in the dex.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct SpeciesReply {
    /// Its name, as it is usually written.
    pub name: Text<Species>,
    /// Its number in the National Dex.
    pub number: u16,
    /// Its one or two types.
    pub types: Vec<Text<Type>>,
    /// Its base stats.
    pub base_stats: Stats,
    /// Its weight, in 0.1 kg.
    pub weight_hg: u16,
    /// Its catch rate.
    pub catch_rate: u8,
    /// Its growth curve.
    pub growth: Text<Curve>,
    /// The EVs for defeating it, from gen 3.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ev_yield: Option<Stats>,
    /// Its base experience, where the dex has it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub base_exp: Option<u16>,
}

impl Request for SpeciesRequest {
    const OP: &'static str = "species";
    type Reply = SpeciesReply;

    fn answer(&self, _: &mut Context<'_>) -> Result<SpeciesReply> {
        let species = Species::named(self.rules.get()?, &self.name)?;
        Ok(SpeciesReply {
            name: Text(species),
            number: species.number(),
            types: species.types().iter().map(Text).collect(),
            base_stats: species.base_stats().into(),
            weight_hg: species.weight_hg(),
            catch_rate: species.catch_rate(),
            growth: Text(species.curve()),
            ev_yield: species.ev_yield().map(Stats::from),
            base_exp: species.base_exp(),
        })
    }
}
