//! The fields that the catching ops share.

use oddsmith_core::Result;
use poke_mechanics::{Catch, Encounter, Game, Gender, Rules, Species, Status, Type};
use schemars::JsonSchema;
use serde::Deserialize;

use super::names::types;
use crate::request::{Given, syntax};
use crate::values::{OptionalText, Parsed};

/// A wild Pokémon and its battle. A field without a default is needed only where a formula reads it.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct CatchFields {
    /// The ruleset.
    pub rules: Parsed<Rules>,
    /// Fills in `catch_rate`, `types`, `weight_hg`, `base_speed` and the balls' lists.
    pub species: Option<String>,
    /// Needed without `species`.
    #[schemars(range(min = 1, max = 255))]
    pub catch_rate: Option<u8>,
    /// Its greatest HP. Except for `best_ball`, `species` and `level` can stand in for it.
    #[schemars(range(min = 1, max = 999))]
    pub max_hp: Option<u16>,
    /// Its HP now. The default is full.
    #[schemars(range(min = 1, max = 999))]
    pub hp: Option<u16>,
    /// Its status condition.
    pub status: Option<Parsed<Option<Status>>>,
    /// Its level. Gens 8 and 9 always need it.
    #[schemars(range(min = 1, max = 100))]
    pub level: Option<u8>,
    /// Your own Pokémon's level.
    #[schemars(range(min = 1, max = 100))]
    pub user_level: Option<u8>,
    /// The turn, counted from 1.
    #[schemars(range(min = 1, max = 9999))]
    pub turn: Option<u16>,
    /// How it was met. The default is `land`.
    pub encounter: Option<Parsed<Encounter>>,
    /// It is night, or a cave.
    pub dark: Option<bool>,
    /// The species has been caught before.
    pub registered: Option<bool>,
    /// Its one or two types.
    pub types: Option<Vec<Parsed<Type>>>,
    /// Its weight, in 0.1 kg.
    #[schemars(range(min = 1, max = 9999))]
    pub weight_hg: Option<u16>,
    /// Its base Speed.
    #[schemars(range(min = 1, max = 255))]
    pub base_speed: Option<u8>,
    /// It is on the Moon Ball's list.
    pub moon_stone: Option<bool>,
    /// It is on the list of gen 2's Fast Ball.
    pub flees: Option<bool>,
    /// It is on the Beast Ball's list.
    pub ultra_beast: Option<bool>,
    /// Your own Pokémon is of the same species.
    pub same_species: Option<bool>,
    /// Its gender.
    pub gender: Option<Parsed<Gender>>,
    /// Your own Pokémon's gender.
    pub user_gender: Option<Parsed<Gender>>,
    /// How many species you have caught.
    #[schemars(range(min = 0, max = 9999))]
    pub dex_caught: Option<u16>,
    /// Your badges. The default is 8.
    #[schemars(range(min = 0, max = 8))]
    pub badges: Option<u8>,
    /// `yellow` in gen 1, `ruby_sapphire` in gen 3, `x_y` in gen 6, or `sun_moon` in gen 7.
    pub game: Option<Parsed<Game>>,
    /// Gen 3's Safari Zone, after bait and rocks.
    #[schemars(range(min = 0, max = 20))]
    pub safari_factor: Option<u8>,
    /// Gen 4's Safari Zone, after bait and mud.
    #[schemars(range(min = -6, max = 6))]
    pub safari_stage: Option<i8>,
    /// In gens 5, 6, 7 and 9.
    #[schemars(range(min = 0, max = 3))]
    pub capture_power: Option<u8>,
    /// You have the Catching Charm, in gens 8 and 9.
    pub catching_charm: Option<bool>,
    /// It was caught off guard, in gen 9.
    pub off_guard: Option<bool>,
}

impl CatchFields {
    /// The catch that these fields describe.
    ///
    /// # Errors
    /// For a name that the rules lack, or without a species or a catch rate.
    pub fn read(&self) -> Result<Catch> {
        let rules = self.rules.get()?;
        let catch = match (self.species()?, self.catch_rate) {
            (Some(species), rate) => Catch::from_species(species).given(rate, Catch::catch_rate),
            (None, Some(rate)) => Catch::new(rules, rate),
            (None, None) => return Err(syntax("give `species` or `catch_rate`")),
        };
        Ok(catch
            .given(self.max_hp, Catch::max_hp)
            .given(self.hp, Catch::hp)
            .given(self.status.get()?, Catch::status)
            .given(self.level, Catch::level)
            .given(self.user_level, Catch::user_level)
            .given(self.turn, Catch::turn)
            .given(self.encounter.get()?, Catch::encounter)
            .given(self.dark, Catch::dark)
            .given(self.registered, Catch::registered)
            .given(types(&self.types)?, Catch::types)
            .given(self.weight_hg, Catch::weight_hg)
            .given(self.base_speed, Catch::base_speed)
            .given(self.moon_stone, Catch::moon_stone)
            .given(self.flees, Catch::flees)
            .given(self.ultra_beast, Catch::ultra_beast)
            .given(self.same_species, Catch::same_species)
            .given(self.gender.get()?, Catch::gender)
            .given(self.user_gender.get()?, Catch::user_gender)
            .given(self.dex_caught, Catch::dex_caught)
            .given(self.badges, Catch::badges)
            .given(self.game.get()?, Catch::game)
            .given(self.safari_factor, Catch::safari_factor)
            .given(self.safari_stage, Catch::safari_stage)
            .given(self.capture_power, Catch::capture_power)
            .given(self.catching_charm, Catch::catching_charm)
            .given(self.off_guard, Catch::off_guard))
    }

    pub(super) fn species(&self) -> Result<Option<Species>> {
        let rules = self.rules.get()?;
        self.species.as_deref().map(|name| Species::named(rules, name)).transpose()
    }

    /// Asks about the catch, with a typical wild one's greatest HP if that is missing, which is
    /// then returned too.
    pub(super) fn ask<T>(
        &self,
        mut question: impl FnMut(&Catch) -> Result<T>,
    ) -> Result<(T, Option<u16>)> {
        let catch = self.read()?;
        let (None, Some(species), Some(level)) = (self.max_hp, self.species()?, self.level) else {
            return Ok((question(&catch)?, None));
        };
        let max_hp = species.typical_wild(level)?.stats().hp;
        match question(&catch.max_hp(max_hp)) {
            Ok(answer) => Ok((answer, Some(max_hp))),
            // A ball that reads no HP has always been answered, whatever `hp` says.
            Err(error) if self.hp > Some(max_hp) => {
                Ok((question(&catch).map_err(|_| error)?, None))
            }
            Err(error) => Err(error),
        }
    }
}
