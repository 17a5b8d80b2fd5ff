//! Status conditions.

use super::{Event, Scene, Slot};
use crate::Ability::{self, *};
use crate::Status::{self, Burn, Paralysis, Poison, Sleep, Toxic};
use crate::battle::coverage::fight::uncovered;
use crate::{Effect, Result, Terrain, Type};

const MOST_TOXIC_TURNS: u8 = 15;

/// Whether an ability both stops and ends a status.
pub(super) fn is_proof(ability: Ability, status: Status) -> bool {
    match ability {
        Immunity | PastelVeil => matches!(status, Poison | Toxic),
        WaterVeil | WaterBubble | ThermalExchange => status == Burn,
        Limber => status == Paralysis,
        Insomnia | VitalSpirit => status == Sleep,
        _ => false,
    }
}

impl Scene<'_> {
    pub(super) fn inflict(
        &mut self,
        who: Slot,
        status: Status,
        source: Slot,
        cause: Effect,
    ) -> Result<()> {
        if !self.can_take(who, status, source, cause)? {
            return Ok(());
        }
        if source != who {
            match self.ability(who) {
                Some(FlowerVeil) if self.is_of_type(who, Type::Grass) => {
                    return Err(uncovered("Flower Veil against a status"));
                }
                Some(Synchronize) if cause != Effect::ToxicSpikes => {
                    return Err(uncovered(Synchronize));
                }
                _ => {}
            }
        }
        self.side_mut(who).status = Some(status);
        self.tell(Event::Status { who, status: Some(status), cause });
        Ok(())
    }

    pub(super) fn can_take(
        &mut self,
        who: Slot,
        status: Status,
        source: Slot,
        cause: Effect,
    ) -> Result<bool> {
        if self.side(who).status.is_some() || !self.stands(who) {
            return Ok(false);
        }
        let types = self.combatant(who).types();
        let immune = match status {
            Burn => types.contains(Type::Fire),
            Poison | Toxic => types.contains(Type::Poison) || types.contains(Type::Steel),
            Paralysis => types.contains(Type::Electric) && self.generation() >= 6,
            _ => false,
        };
        if immune {
            let poisons = matches!(status, Poison | Toxic) && cause != Effect::ToxicSpikes;
            let corrodes = poisons && self.has(source, Corrosion);
            return if corrodes { Err(uncovered(Corrosion)) } else { Ok(false) };
        }
        let shield = match self.ability(who) {
            Some(PurifyingSalt) => PurifyingSalt.into(),
            Some(LeafGuard) if self.is_sunny() => LeafGuard.into(),
            Some(ShieldsDown) if self.is_form(who, "Minior-Meteor") => ShieldsDown.into(),
            Some(ability) if is_proof(ability, status) => ability.into(),
            _ if self.is_on(Terrain::Misty) && self.is_grounded(who) => {
                Effect::Terrain(Terrain::Misty)
            }
            _ => return Ok(true),
        };
        self.acted(who, shield);
        Ok(false)
    }

    pub(super) fn cure(&mut self, who: Slot, cause: impl Into<Effect>) {
        if self.stands(who) && self.side_mut(who).status.take().is_some() {
            self.position[who].toxic_turns = 0;
            self.tell(Event::Status { who, status: None, cause: cause.into() });
        }
    }

    /// Ends just this status.
    pub(super) fn cure_of(&mut self, who: Slot, status: Status, cause: Effect) {
        if self.side(who).status == Some(status) {
            self.cure(who, cause);
        }
    }

    /// What poison and burns do on each turn.
    pub(super) fn suffer_status(&mut self, who: Slot) {
        let Some(status) = self.side(who).status else { return };
        let generation = self.generation();
        if status == Toxic {
            let turns = &mut self.position[who].toxic_turns;
            *turns = MOST_TOXIC_TURNS.min(*turns + 1);
        }
        let damage = match status {
            Poison | Toxic if self.has(who, PoisonHeal) => {
                return self.heal_by_part(who, 8, PoisonHeal);
            }
            Poison => self.share(who, if generation == 1 { 16 } else { 8 }),
            Toxic => u16::from(self.position[who].toxic_turns) * self.share(who, 16),
            Burn => self.share(who, if (2..=6).contains(&generation) { 8 } else { 16 }),
            _ => return,
        };
        if status == Burn && self.has(who, Heatproof) && self.stands(who) {
            self.acted(who, Heatproof);
            self.hurt(who, (damage / 2).max(1), status.into());
        } else {
            self.hurt(who, damage, status.into());
        }
    }
}
