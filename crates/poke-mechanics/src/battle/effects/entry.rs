//! Coming into battle.

use super::Slot::{Attacker, Defender, Partner};
use super::position::Phase;
use super::{Hazards, Scene, Slot};
use crate::Ability::{self, *};
use crate::battle::coverage::fight::{check_ability, uncovered};
use crate::battle::hit::is_flagged;
use crate::dex::tables::effects::Stages;
use crate::dex::tables::flag;
use crate::{Item, Result, Species, Stat, Terrain, Weather};

const SLOW_START_TURNS: u8 = 5;

impl Scene<'_> {
    /// All that happens before the first turn, none of which needs luck. `already_in` goes by slot.
    pub(crate) fn enter(&mut self, hazards: Hazards, already_in: [bool; 3]) -> Result<()> {
        for who in self.by_speed().filter(|&who| !already_in[who as usize]) {
            if who == Defender {
                self.meet_hazards(hazards)?;
            }
            if !self.stands(Defender) {
                self.position.phase = Phase::Over;
                return Ok(());
            }
            self.start_ability(who)?;
            if self.position.field.trick_room && self.uses(who, Item::RoomService) {
                self.spend_item(who);
                self.change(who, Stat::Spe, -1, Item::RoomService)?;
            }
        }
        for who in self.evolving(Species::is_primal) {
            self.evolve(who)?;
        }
        for who in Slot::ALL {
            if matches!(self.ability(who), Some(ShieldsDown | Schooling)) {
                self.follow_hp_with_form(who)?;
            }
        }
        self.answer_weather();
        self.answer_terrain()?;
        self.white_herbs()?;
        self.check()?;
        for who in self.evolving(Species::is_mega) {
            self.evolve(who)?;
            self.white_herbs()?;
            self.check()?;
        }
        self.teraform()
    }

    /// By Speed, those whose item gives them a form of some sort.
    fn evolving(&self, is_of_sort: fn(Species) -> bool) -> impl Iterator<Item = Slot> + use<> {
        let mut evolves = Slot::ALL.map(|who| {
            self.stands(who) && self.evolution(who).is_some_and(|(form, _)| is_of_sort(form))
        });
        // A side has one Mega Evolution.
        if self.evolution(Attacker).is_some_and(|(form, _)| form.is_mega() && is_of_sort(form)) {
            evolves[Partner as usize] = false;
        }
        let order = evolves.contains(&true).then(|| self.by_speed());
        order.into_iter().flatten().filter(move |&who| evolves[who as usize])
    }

    /// The Mega or Primal form that its item can give it.
    fn evolution(&self, who: Slot) -> Option<(Species, Item)> {
        let (item, species) = (self.side(who).item?, self.species(who)?);
        // Every Mega Stone and orb is bound to its species, which is the quicker thing to ask.
        let form = self.is_bound(who, item).then(|| species.holding(item))?;
        let possible = form.is_primal() || (form.is_mega() && !self.is_terastallized(who));
        (possible && form != species).then_some((form, item))
    }

    fn evolve(&mut self, who: Slot) -> Result<()> {
        let Some((form, item)) = self.evolution(who) else { return Ok(()) };
        self.change_form(who, form, item.into())?;
        self.gain_ability(who, form.abilities().next()).map_err(|it| it.with_context(item))?;
        self.start_ability(who)
    }

    fn gain_ability(&mut self, who: Slot, ability: Option<Ability>) -> Result<()> {
        if let Some(ability) = ability {
            check_ability(ability, self.script.has_partner && who != Defender)?;
        }
        if self.side(who).ability != ability {
            self.side_mut(who).replace_ability(ability);
            self.position[who].slow_start_turns = 0;
        }
        Ok(())
    }

    fn teraform(&mut self) -> Result<()> {
        let field = self.position.field;
        if let Some(who) = self.holder(&Slot::ALL, TeraformZero)
            && (field.weather.is_some() || field.terrain.is_some())
        {
            self.acted(who, TeraformZero);
            self.end_weather();
            self.end_terrain()?;
            self.check()?;
        }
        Ok(())
    }

    /// What an ability does as its holder comes in, or gains it.
    fn start_ability(&mut self, who: Slot) -> Result<()> {
        let Some(ability) = self.ability(who) else { return Ok(()) };
        let snow = if self.generation() >= 9 { Weather::Snow } else { Weather::Hail };
        match ability {
            Drizzle => self.start_weather(who, Weather::Rain, ability),
            Drought | OrichalcumPulse => self.start_weather(who, Weather::Sun, ability),
            SandStream => self.start_weather(who, Weather::Sand, ability),
            SnowWarning => self.start_weather(who, snow, ability),
            PrimordialSea => self.start_weather(who, Weather::HeavyRain, ability),
            DesolateLand => self.start_weather(who, Weather::HarshSun, ability),
            DeltaStream => self.start_weather(who, Weather::StrongWinds, ability),
            ElectricSurge | HadronEngine => self.start_terrain(who, Terrain::Electric, ability),
            GrassySurge => self.start_terrain(who, Terrain::Grassy, ability),
            MistySurge => self.start_terrain(who, Terrain::Misty, ability),
            PsychicSurge => self.start_terrain(who, Terrain::Psychic, ability),
            Intimidate => who.foes().iter().try_for_each(|&foe| self.intimidate(foe, who)),
            SupersweetSyrup => who.foes().iter().try_for_each(|&foe| {
                let fall = Stages { evasion: -1, ..Stages::default() };
                self.change_stages(foe, fall, who, ability.into()).map(drop)
            }),
            IntrepidSword | EmbodyAspectHearthflame => self.change(who, Stat::Atk, 1, ability),
            DauntlessShield | EmbodyAspectCornerstone => self.change(who, Stat::Def, 1, ability),
            EmbodyAspectWellspring => self.change(who, Stat::Spd, 1, ability),
            EmbodyAspectTeal => self.change(who, Stat::Spe, 1, ability),
            WindRider if self.battler(who).conditions.tailwind => {
                self.change(who, Stat::Atk, 1, ability)
            }
            Download => self.download(who),
            Trace => self.trace(who),
            ScreenCleaner => {
                self.end_screens(who, ability.into());
                Ok(())
            }
            SlowStart => {
                self.side_mut(who).active = true;
                self.position[who].slow_start_turns = SLOW_START_TURNS;
                self.acted(who, ability);
                Ok(())
            }
            IceFace => self.refuse_new_ice_face(),
            _ => Ok(()),
        }
    }

    fn download(&mut self, who: Slot) -> Result<()> {
        let foes = who.foes().iter().filter(|&&foe| self.stands(foe));
        let total = |stat| foes.clone().map(|&foe| self.combatant(foe).boosted(stat)).sum::<u32>();
        let stat = if total(Stat::Def) < total(Stat::Spd) { Stat::Atk } else { Stat::Spa };
        self.change(who, stat, 1, Download)
    }

    fn trace(&mut self, who: Slot) -> Result<()> {
        if who == Defender && self.position.field.doubles {
            return Err(uncovered("Trace on the defender of a double battle"));
        }
        let rules = self.script.rules;
        let traced = self.ability(who.foes()[0]);
        let traced = traced.filter(|&it| it != Trace && !is_flagged(it, rules, flag::NO_TRACE));
        if traced.is_none() {
            return Ok(());
        }
        self.acted(who, Trace);
        self.gain_ability(who, traced)?;
        if self.generation() >= 4 { self.start_ability(who) } else { Ok(()) }
    }
}
