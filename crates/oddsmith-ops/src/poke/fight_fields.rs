//! What a fight adds to the fields of a Pokémon, and to those of the field of battle.

use oddsmith_core::Result;
use poke_mechanics::{Ability, Fighter, Hazards, Pokemon, Rules};
use schemars::JsonSchema;
use serde::Deserialize;

use super::{FieldFields, PokemonFields};
use crate::request::Given;
use crate::values::{FromText, OptionalText, Parsed};

/// A Pokémon as it is sent into a fight. A set from the op `team` can be passed as it is.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct FighterFields {
    /// Its state before it comes in.
    #[serde(flatten, deserialize_with = "crate::protocol::flattened")]
    pub pokemon: PokemonFields,
    /// Its ability, or `none`. The default is its species' first.
    pub ability: Option<Parsed<Option<Ability>>>,
    /// It is already in battle: it meets no hazards, and its ability does not act on entry.
    pub already_in: Option<bool>,
    /// The turns for which the status `toxic` has hurt it. The default is 0.
    #[schemars(range(min = 0, max = 15))]
    pub toxic_turns: Option<u8>,
}

impl FromText for Option<Ability> {
    fn from_text(text: &str) -> Result<Self> {
        if text.trim().eq_ignore_ascii_case("none") { Ok(None) } else { text.parse().map(Some) }
    }
}

impl From<PokemonFields> for FighterFields {
    fn from(pokemon: PokemonFields) -> Self {
        Self { pokemon, ..Self::default() }
    }
}

impl FighterFields {
    pub(super) fn build(&self, rules: Rules) -> Result<Pokemon> {
        let pokemon = self.pokemon.build(rules)?;
        match self.ability.get()? {
            Some(ability) => pokemon.to_set().ability(ability).build(),
            None => Ok(pokemon),
        }
    }

    /// `pokemon` is what [`build`](Self::build) gave.
    pub(super) fn fighter<'a>(&self, pokemon: &'a Pokemon) -> Result<Fighter<'a>> {
        Ok(Fighter::new(self.pokemon.battler(pokemon)?)
            .no_ability(self.ability.get()? == Some(None))
            .given(self.already_in, Fighter::already_in)
            .given(self.toxic_turns, Fighter::toxic_turns))
    }
}

/// The field of a fight, before anyone comes in.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct FightFieldFields {
    /// What a single hit can meet.
    #[serde(flatten)]
    pub field: FieldFields,
    /// Stealth Rock is on the defender's side, from gen 4.
    pub stealth_rock: Option<bool>,
    /// The layers of Spikes on the defender's side, from gen 2, which has only one.
    #[schemars(range(min = 0, max = 3))]
    pub spikes: Option<u8>,
    /// The layers of Toxic Spikes on the defender's side, from gen 4.
    #[schemars(range(min = 0, max = 2))]
    pub toxic_spikes: Option<u8>,
    /// Sticky Web is on the defender's side, from gen 6.
    pub sticky_web: Option<bool>,
    /// The turns that the weather has left, the first included. By default it does not end.
    #[schemars(range(min = 1, max = 8))]
    pub weather_turns: Option<u8>,
    /// The same for the terrain.
    #[schemars(range(min = 1, max = 8))]
    pub terrain_turns: Option<u8>,
    /// The same for the screens.
    #[schemars(range(min = 1, max = 8))]
    pub screen_turns: Option<u8>,
}

impl FightFieldFields {
    pub(super) fn hazards(&self) -> Hazards {
        Hazards::new()
            .given(self.stealth_rock, Hazards::stealth_rock)
            .given(self.spikes, Hazards::spikes)
            .given(self.toxic_spikes, Hazards::toxic_spikes)
            .given(self.sticky_web, Hazards::sticky_web)
    }
}
