//! Weather, terrain and screens, and what answers them.

use super::{Event, Scene, Slot};
use crate::Ability::{self, *};
use crate::battle::coverage::fight::uncovered;
use crate::{Effect, Item, Result, Stat, Terrain, Weather};

const TURNS: u8 = 5;
const EXTENDED_TURNS: u8 = 8;

impl Scene<'_> {
    /// The field's weather, unless Cloud Nine or Air Lock calms it.
    #[inline]
    pub(super) fn weather(&self) -> Option<Weather> {
        let calms = |ability| self.holder(&Slot::ALL, ability).is_some();
        self.position.field.weather.filter(|_| !calms(CloudNine) && !calms(AirLock))
    }

    pub(super) fn is_sunny(&self) -> bool {
        matches!(self.weather(), Some(Weather::Sun | Weather::HarshSun))
    }

    pub(super) fn is_rainy(&self) -> bool {
        matches!(self.weather(), Some(Weather::Rain | Weather::HeavyRain))
    }

    pub(super) fn is_on(&self, terrain: Terrain) -> bool {
        self.position.field.terrain == Some(terrain)
    }

    pub(super) fn start_weather(&mut self, who: Slot, weather: Weather, by: Ability) -> Result<()> {
        let old = self.position.field.weather;
        let endless = weather.is_primal() || self.generation() <= 5 || !self.is_battle();
        let outlasts = old.is_some_and(Weather::is_primal) && !weather.is_primal();
        let renews = endless && self.position.clocks.weather > 0;
        if outlasts || (old == Some(weather) && !renews) {
            return Ok(());
        }
        let rock = match weather {
            Weather::Rain => Item::DampRock,
            Weather::Sun => Item::HeatRock,
            Weather::Sand => Item::SmoothRock,
            _ => Item::IcyRock,
        };
        self.acted(who, by);
        self.position.clocks.weather = if endless { 0 } else { self.turns_with(who, rock) };
        self.position.field.weather = Some(weather);
        self.tell(Event::Weather { weather: Some(weather) });
        self.answer_weather();
        self.refuse_new_ice_face()
    }

    pub(super) fn end_weather(&mut self) {
        self.position.clocks.weather = 0;
        if self.position.field.weather.take().is_some() {
            self.tell(Event::Weather { weather: None });
            self.answer_weather();
        }
    }

    /// The weather of a primal ability ends with its last holder.
    pub(super) fn end_weather_of(&mut self, fainted: Slot) {
        let ability = match self.position.field.weather {
            Some(Weather::HeavyRain) => PrimordialSea,
            Some(Weather::HarshSun) => DesolateLand,
            Some(Weather::StrongWinds) => DeltaStream,
            _ => return,
        };
        if self.has(fainted, ability) && self.holder(&Slot::ALL, ability).is_none() {
            self.end_weather();
        }
    }

    pub(super) fn start_terrain(
        &mut self,
        who: Slot,
        terrain: Terrain,
        by: impl Into<Effect>,
    ) -> Result<()> {
        if self.is_on(terrain) {
            return Ok(());
        }
        self.acted(who, by);
        if self.is_battle() {
            self.position.clocks.terrain = self.turns_with(who, Item::TerrainExtender);
        }
        self.position.field.terrain = Some(terrain);
        self.tell(Event::Terrain { terrain: Some(terrain) });
        self.answer_terrain()
    }

    pub(super) fn end_terrain(&mut self) -> Result<()> {
        self.position.clocks.terrain = 0;
        if self.position.field.terrain.take().is_none() {
            return Ok(());
        }
        self.tell(Event::Terrain { terrain: None });
        self.answer_terrain()
    }

    pub(super) fn end_screens(&mut self, who: Slot, cause: Effect) {
        if self.drop_screens() {
            self.acted(who, cause);
        }
    }

    /// Gives whether any was up.
    pub(super) fn drop_screens(&mut self) -> bool {
        let field = &mut self.position.field;
        let were_up = field.reflect || field.light_screen || field.aurora_veil;
        (field.reflect, field.light_screen, field.aurora_veil) = (false, false, false);
        self.position.clocks.screens = 0;
        were_up
    }

    fn turns_with(&mut self, who: Slot, extender: Item) -> u8 {
        if !self.uses(who, extender) {
            return TURNS;
        }
        self.acted(who, extender);
        EXTENDED_TURNS
    }

    pub(super) fn answer_weather(&mut self) {
        for who in Slot::ALL {
            if self.has(who, Protosynthesis) {
                self.drive(who);
            }
        }
    }

    pub(super) fn answer_terrain(&mut self) -> Result<()> {
        let seed = self.position.field.terrain.map(|terrain| match terrain {
            Terrain::Electric => (Item::ElectricSeed, Stat::Def),
            Terrain::Grassy => (Item::GrassySeed, Stat::Def),
            Terrain::Misty => (Item::MistySeed, Stat::Spd),
            Terrain::Psychic => (Item::PsychicSeed, Stat::Spd),
        });
        for who in Slot::ALL {
            if self.has(who, QuarkDrive) {
                self.drive(who);
            }
            if let Some((seed, stat)) = seed
                && self.is_battle()
                && self.uses(who, seed)
                && self.stands(who)
            {
                self.spend_item(who);
                self.change(who, stat, 1, seed)?;
            }
        }
        Ok(())
    }

    /// Whether the field switches its Protosynthesis or Quark Drive on.
    pub(super) fn field_drives(&self, who: Slot) -> bool {
        if self.has(who, Protosynthesis) { self.is_sunny() } else { self.is_on(Terrain::Electric) }
    }

    /// Switches Protosynthesis or Quark Drive on or off. The best stat is fixed as it comes on.
    pub(super) fn drive(&mut self, who: Slot) {
        let on = self.side(who).active || self.field_drives(who);
        if !self.is_battle() || !self.stands(who) || on == self.position[who].driven {
            return;
        }
        self.position[who].driven = on;
        self.side_mut(who).best_stat = self.battler(who).conditions.best_stat;
        if let Some(ability) = self.ability(who).filter(|_| on) {
            self.side_mut(who).best_stat = Some(self.combatant(who).best_stat());
            self.acted(who, ability);
        }
    }

    pub(super) fn refuse_new_ice_face(&self) -> Result<()> {
        let snows = matches!(self.weather(), Some(Weather::Hail | Weather::Snow));
        let bare = |who| self.has(who, IceFace) && self.is_form(who, "Eiscue-Noice");
        if snows && Slot::ALL.into_iter().any(|who| bare(who) && self.stands(who)) {
            return Err(uncovered("an Ice Face that comes back"));
        }
        Ok(())
    }
}
