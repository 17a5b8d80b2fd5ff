//! The fields that describe a Pokémon.

use oddsmith_core::Result;
use poke_mechanics::{Ability, Gender, Item, Nature, PerStat, Pokemon, Rules, Set, Species};
use poke_mechanics::{Status, TeraType, Type};
use schemars::JsonSchema;
use serde::Deserialize;

use super::names::types;
use super::{BaseStats, Boosts, Dvs, Evs, FinishedStats, Ivs, StatExp};
use crate::Parsed;
use crate::request::{Given, syntax};
use crate::values::OptionalText;

/// A Pokémon in battle. A set from the op `team` can be passed as it is.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct PokemonFields {
    /// A Pokémon that is built already, which the other fields then change.
    #[serde(skip)]
    built: Option<Box<Pokemon>>,
    /// A species or form, such as `Rotom-Wash`.
    pub species: Option<String>,
    /// In place of `species`.
    pub base_stats: Option<BaseStats>,
    /// Any stats, in place of the computed ones. All six need no species.
    pub stats: Option<FinishedStats>,
    /// One type or two, in place of the species'.
    pub types: Option<Vec<Parsed<Type>>>,
    /// The default is 100.
    #[schemars(range(min = 1, max = 100))]
    pub level: Option<u8>,
    /// The default is Serious. Not in gens 1 and 2.
    pub nature: Option<Parsed<Nature>>,
    /// Not in gens 1 and 2.
    pub ivs: Option<Ivs>,
    /// Not in gens 1 and 2.
    pub evs: Option<Evs>,
    /// In `champions`, in place of `ivs` and `evs`.
    pub stat_points: Option<super::StatPoints>,
    /// Gens 1 and 2.
    pub dvs: Option<Dvs>,
    /// Gens 1 and 2.
    pub stat_exp: Option<StatExp>,
    /// Its stat stages.
    pub boosts: Option<Boosts>,
    /// Its HP now. The default is full.
    #[schemars(range(min = 1, max = 999))]
    pub hp: Option<u16>,
    /// Its status condition.
    pub status: Option<Parsed<Option<Status>>>,
    /// The item that it holds.
    pub item: Option<Parsed<Item>>,
    /// Its ability. The default is none.
    pub ability: Option<Parsed<Ability>>,
    /// Its ability's condition holds, as when Flash Fire is lit.
    pub ability_active: Option<bool>,
    /// Its partner's ability, in doubles.
    pub ally_ability: Option<Parsed<Ability>>,
    /// The default is the species', if that is fixed.
    pub gender: Option<Parsed<Gender>>,
    /// The type that it has Terastallized into.
    pub tera: Option<Parsed<TeraType>>,
    /// How many of its team have fainted.
    #[schemars(range(min = 0, max = 5))]
    pub fainted_allies: Option<u8>,
    /// Unused. A set from `team` has it.
    pub nickname: Option<String>,
    /// Unused. A set from `team` has it.
    pub moves: Option<Vec<String>>,
    /// Unused: it is the type that it could Terastallize into. A set from `team` has it.
    pub tera_type: Option<String>,
}

/// Starts from a Pokémon that is built already, such as one of a paste.
impl From<Pokemon> for PokemonFields {
    fn from(pokemon: Pokemon) -> Self {
        Self { built: Some(Box::new(pokemon)), ..Self::default() }
    }
}

/// What a Pokémon's stats grow from.
pub(super) enum Origin {
    Species(Species),
    BaseStats(PerStat<u8>),
}

impl Origin {
    pub(super) fn read(
        rules: Rules,
        species: &Option<String>,
        base_stats: &Option<BaseStats>,
    ) -> Result<Self> {
        match (species, base_stats) {
            (Some(name), None) => Species::named(rules, name).map(Self::Species),
            (None, Some(base_stats)) => base_stats.all_six().map(Self::BaseStats),
            (Some(_), Some(_)) => Err(syntax("give `species` or `base_stats`, not both")),
            (None, None) => Err(syntax("give `species` or `base_stats`")),
        }
    }
}

impl PokemonFields {
    /// The Pokémon that these fields describe.
    ///
    /// # Errors
    /// As [`Set::build`], and for a name that the rules lack.
    pub fn build(&self, rules: Rules) -> Result<Pokemon> {
        self.start(rules)?
            .given(self.stats, |set, stats| stats.set(set, Set::stat))
            .given(types(&self.types)?, Set::types)
            .given(self.level, Set::level)
            .given(self.nature.get()?, Set::nature)
            .given(self.ivs, |set, ivs| ivs.at_least_one().set(set, Set::iv))
            .given(self.evs, |set, evs| evs.at_least_one().set(set, Set::ev))
            .given(self.stat_points, |set, points| points.at_least_one().set(set, Set::stat_point))
            .given(self.dvs, |set, dvs| dvs.at_least_one().set(set, Set::dv))
            .given(self.stat_exp, |set, exp| exp.at_least_one().set(set, Set::stat_exp))
            .given(self.boosts, |set, boosts| boosts.set(set, Set::boost))
            .given(self.hp, Set::hp)
            .given(self.status.get()?, Set::status)
            .given(self.item.get()?, Set::item)
            .given(self.ability.get()?, Set::ability)
            .given(self.ability_active, Set::ability_active)
            .given(self.ally_ability.get()?, Set::ally_ability)
            .given(self.gender.get()?, Set::gender)
            .given(self.tera.get()?, Set::terastallized)
            .given(self.fainted_allies, Set::fainted_allies)
            .build()
    }

    /// As [`build`](Self::build), with an error that says whose fields these are.
    pub(super) fn build_as(&self, role: &str, rules: Rules) -> Result<Pokemon> {
        self.build(rules).map_err(|error| error.with_context(role))
    }

    fn start(&self, rules: Rules) -> Result<Set> {
        if self.species.is_some() || self.base_stats.is_some() {
            return Ok(match Origin::read(rules, &self.species, &self.base_stats)? {
                Origin::Species(species) => Set::new(species),
                Origin::BaseStats(base_stats) => Set::from_base_stats(rules, base_stats),
            });
        }
        match (&self.built, self.stats.and_then(|stats| stats.all_six())) {
            (Some(built), _) if built.rules() == rules => Ok(built.to_set()),
            (Some(built), _) => Err(syntax(format!("it was built for {}", built.rules()))),
            (None, Some(stats)) => Ok(Set::from_stats(rules, stats)),
            (None, None) => Err(syntax("give `species`, `base_stats` or all six `stats`")),
        }
    }

    /// For the ops that take no finished `stats` in place of a species.
    pub(super) fn grown(species: &Option<String>, base_stats: Option<BaseStats>) -> Result<Self> {
        if species.is_none() && base_stats.is_none() {
            return Err(syntax("give `species` or `base_stats`"));
        }
        Ok(Self { species: species.clone(), base_stats, ..Self::default() })
    }
}
