//! The end of a turn, in each generation's order.

use super::Slot::{Attacker, Defender};
use super::position::{Phase, ThisTurn};
use super::{Draw, Scene, Slot};
use crate::Ability::*;
use crate::battle::coverage::fight::uncovered;
use crate::{Item, Move, Result, Stat, Status, Terrain, Type, Weather};

/// Counts a clock down, and gives whether it has just run out.
fn ticks_out(turns_left: &mut u8) -> bool {
    let last = *turns_left == 1;
    *turns_left = turns_left.saturating_sub(1);
    last
}

/// The orders.
impl Scene<'_> {
    /// The luck that the end of this turn may need, which is drawn before it begins.
    pub(super) fn draw_for_end_of_turn(&self) -> Option<Draw> {
        if self.position.trap.is_some_and(|trap| trap.turns.is_none()) {
            return Some(Draw::Trap {
                fewest: if self.generation() >= 5 { 4 } else { 2 },
                most: 5,
            });
        }
        let may_harvest = |&who: &Slot| {
            let member = &self.position[who];
            // The weather may yet make it eat its berry.
            let may_eat = member.side.item.is_some() && self.position.field.weather.is_some();
            self.has(who, Harvest)
                && self.is_battle()
                && member.this_turn.harvest.is_none()
                && (member.eaten.is_some() || may_eat)
                && self.stands(who)
        };
        Slot::ALL.into_iter().find(may_harvest).map(Draw::Harvest)
    }

    pub(super) fn end_turn(&mut self) -> Result<()> {
        if self.is_battle() {
            match self.generation() {
                ..=2 => self.end_turn_in_gens_1_2()?,
                3..=4 => self.end_turn_in_gens_3_4()?,
                5.. => self.end_turn_from_gen_5()?,
            }
        }
        for who in Slot::ALL {
            let stakes_out = self.is_battle() && self.has(who, Stakeout);
            let member = &mut self.position[who];
            member.side.active &= !stakes_out;
            member.chews = member.this_turn.ate_berry;
            member.this_turn = ThisTurn::default();
        }
        self.position.lead = None;
        self.position.turn += 1;
        self.position.phase =
            if self.stands(Defender) { Phase::Move(Attacker) } else { Phase::Over };
        Ok(())
    }

    fn end_turn_in_gens_1_2(&mut self) -> Result<()> {
        if self.stands(Defender) {
            self.suffer_status(Attacker);
        }
        if !self.position[Attacker].this_turn.fainted {
            self.suffer_status(Defender);
        }
        let order = self.by_speed();
        self.count_weather();
        order.clone().for_each(|who| self.feel_weather(who));
        order.clone().try_for_each(|who| self.recover(who))?;
        order.clone().try_for_each(|who| self.use_hp_item(who))?;
        self.count_down()
    }

    fn end_turn_in_gens_3_4(&mut self) -> Result<()> {
        let order = self.by_speed();
        self.count_weather();
        order.clone().for_each(|who| self.feel_weather(who));
        for who in order {
            self.recover(who)?;
            if self.generation() == 3 {
                self.use_hp_item(who)?;
            }
            self.suffer_status(who);
            if who == Defender {
                self.squeeze();
            }
            self.late_effects(who)?;
        }
        self.count_down()?;
        self.white_herbs()?;
        self.check()
    }

    fn end_turn_from_gen_5(&mut self) -> Result<()> {
        let order = self.by_speed();
        self.count_weather();
        if self.position.field.weather.is_some() {
            order.clone().for_each(|who| self.feel_weather(who));
            if self.generation() >= 7 {
                self.check()?;
            }
        }
        order.clone().try_for_each(|who| self.recover(who))?;
        order.clone().for_each(|who| self.suffer_status(who));
        self.squeeze();
        self.rub_in_salt();
        self.count_down()?;
        order.clone().try_for_each(|who| self.late_effects(who))?;
        for who in order {
            self.follow_hp_with_form(who)?;
            self.switch_hunger(who)?;
        }
        self.white_herbs()?;
        self.check()
    }
}

/// The steps.
impl Scene<'_> {
    fn count_weather(&mut self) {
        if ticks_out(&mut self.position.clocks.weather) {
            self.end_weather();
        }
    }

    fn feel_weather(&mut self, who: Slot) {
        let Some(weather) = self.weather() else { return };
        let ability = self.ability(who);
        match (weather, ability) {
            (Weather::Sand, Some(SandVeil | SandRush | SandForce)) => {}
            (Weather::Sand, _) => {
                let part = if self.generation() == 2 { 8 } else { 16 };
                self.buffet(who, weather, part, &[Type::Rock, Type::Ground, Type::Steel]);
            }
            (Weather::Hail | Weather::Snow, Some(IceBody)) => self.heal_by_part(who, 16, IceBody),
            (Weather::Hail, Some(SnowCloak)) => {}
            (Weather::Hail, _) => self.buffet(who, weather, 16, &[Type::Ice]),
            (_, Some(RainDish)) if self.is_rainy() => self.heal_by_part(who, 16, RainDish),
            (_, Some(DrySkin)) if self.is_rainy() => self.heal_by_part(who, 8, DrySkin),
            (_, Some(ability @ (DrySkin | SolarPower))) if self.is_sunny() => {
                self.hurt_by_part(who, 8, ability);
            }
            _ => {}
        }
    }

    /// Sand or hail.
    fn buffet(&mut self, who: Slot, weather: Weather, part: u16, spared: &[Type]) {
        let types = self.combatant(who).types();
        let hidden = matches!(self.charging(who), Some(Move::Dig | Move::Dive));
        if hidden || spared.iter().any(|&kind| types.contains(kind)) || !self.stands(who) {
            return;
        }
        if self.has(who, Overcoat) {
            self.acted(who, Overcoat);
        } else if self.uses(who, Item::SafetyGoggles) {
            self.acted(who, Item::SafetyGoggles);
        } else {
            self.hurt_by_part(who, part, weather);
        }
    }

    fn recover(&mut self, who: Slot) -> Result<()> {
        if self.is_on(Terrain::Grassy) && self.is_grounded(who) && !self.is_out_of_reach(who) {
            self.heal_by_part(who, 16, Terrain::Grassy);
        }
        match self.ability(who) {
            Some(Hydration) if self.is_rainy() => self.cure(who, Hydration),
            Some(ShedSkin) if self.side(who).status.is_some() && self.stands(who) => {
                return Err(uncovered("Shed Skin with a status"));
            }
            _ => {}
        }
        match self.item(who) {
            Some(Item::Leftovers) => self.heal_by_part(who, 16, Item::Leftovers),
            Some(Item::BlackSludge) if self.is_of_type(who, Type::Poison) => {
                self.heal_by_part(who, 16, Item::BlackSludge);
            }
            Some(Item::BlackSludge) => self.hurt_by_part(who, 8, Item::BlackSludge),
            _ => {}
        }
        Ok(())
    }

    fn is_out_of_reach(&self, who: Slot) -> bool {
        use Move::{Bounce, Dig, Dive, Fly, PhantomForce, ShadowForce};
        matches!(self.charging(who), Some(Bounce | Dig | Dive | Fly | PhantomForce | ShadowForce))
    }

    fn squeeze(&mut self) {
        let Some(mut trap) = self.position.trap.take() else { return };
        if let Some(turns @ 1..) = trap.turns.filter(|_| self.stands(trap.user)) {
            trap.turns = Some(turns - 1);
            self.position.trap = Some(trap);
            self.hurt_by_part(Defender, trap.part.into(), trap.by);
        }
    }

    fn rub_in_salt(&mut self) {
        if self.position.salt_cured {
            let corrodes =
                [Type::Water, Type::Steel].iter().any(|&it| self.is_of_type(Defender, it));
            self.hurt_by_part(Defender, if corrodes { 4 } else { 8 }, Move::SaltCure);
        }
    }

    fn count_down(&mut self) -> Result<()> {
        ticks_out(&mut self.position.psychic_noise_turns);
        if ticks_out(&mut self.position.clocks.screens) {
            self.drop_screens();
        }
        if ticks_out(&mut self.position.clocks.terrain) { self.end_terrain() } else { Ok(()) }
    }

    fn late_effects(&mut self, who: Slot) -> Result<()> {
        if !self.stands(who) {
            return Ok(());
        }
        if ticks_out(&mut self.position[who].slow_start_turns) {
            self.side_mut(who).active = false;
        }
        match self.ability(who) {
            Some(SpeedBoost) => self.change(who, Stat::Spe, 1, SpeedBoost)?,
            // No attacker sleeps.
            Some(BadDreams)
                if who != Defender && self.side(Defender).status == Some(Status::Sleep) =>
            {
                self.hurt_by_part(Defender, 8, BadDreams);
            }
            Some(Harvest) => self.harvest(who),
            Some(CudChew) if self.position[who].chews => return Err(uncovered(CudChew)),
            Some(Pickup) if self.can_pick_up(who) => return Err(uncovered(Pickup)),
            _ => {}
        }
        match self.item(who) {
            Some(orb @ Item::FlameOrb) => self.inflict(who, Status::Burn, who, orb.into())?,
            Some(orb @ Item::ToxicOrb) => self.inflict(who, Status::Toxic, who, orb.into())?,
            Some(Item::StickyBarb) => self.hurt_by_part(who, 8, Item::StickyBarb),
            _ => {}
        }
        Ok(())
    }

    fn harvest(&mut self, who: Slot) {
        let grows = self.is_sunny() || self.position[who].this_turn.harvest == Some(true);
        if grows
            && self.side(who).item.is_none()
            && let Some(berry) = self.position[who].eaten.take()
        {
            self.set_item(who, Some(berry), Harvest.into());
        }
    }

    fn can_pick_up(&self, who: Slot) -> bool {
        let dropped =
            |other| other != who && self.position[other].this_turn.used_item && self.stands(other);
        self.generation() >= 5
            && self.side(who).item.is_none()
            && Slot::ALL.into_iter().any(dropped)
    }
}
