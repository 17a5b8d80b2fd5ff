//! How the defender's ability and item answer a hit.

use super::Slot::{Attacker, Defender};
use super::{Band, Position, Record, Scene, Script, Slot};
use crate::Ability::{self, *};
use crate::battle::coverage::fight::uncovered;
use crate::battle::hit::{Hit, is_flagged};
use crate::battle::state::{Side, State};
use crate::dex::tables::flag;
use crate::{Item, Move, Result, Stat, Terrain, Type, Weather};

/// The state that the next hit of a use meets, apart from HP, after one that was not blocked.
pub(crate) fn after_hit(hit: &Hit<'_>, state: &mut State) -> Result<()> {
    if !is_answered(hit) {
        return Ok(());
    }
    let script = Script::of_one_use(hit.action);
    let mut record = Record::default();
    let position = Position::of_hit(&script, state);
    let mut scene = Scene::new(&script, &mut record, position, Band::point());
    scene.position.play.hits_left = u8::from(!hit.is_childs_hit());
    // Whether the defender would still stand is not asked.
    scene.set_hp(Defender, scene.max_hp(Defender));
    scene.connect_blow(hit)?;
    scene.answer_hit()?;
    let defender = Side { hp: state.defender.hp, ..*scene.side(Defender) };
    *state = State { attacker: *scene.side(Attacker), defender, field: scene.position.field };
    Ok(())
}

/// Whether [`after_hit`] may change anything.
#[inline]
pub(crate) fn is_answered(hit: &Hit<'_>) -> bool {
    let answers = matches!(
        hit.defender.side.ability,
        Some(Stamina | WeakArmor | WaterCompaction | SandSpit | SeedSower)
            | Some(Mummy | LingeringAroma | WanderingSpirit | Disguise | IceFace)
    );
    let item_goes = || hit.resist_berry() || hit.is(Move::KnockOff);
    answers
        || hit.bonded
        || (hit.defender.held.is_some() && (hit.defender.uses(Item::LuminousMoss) || item_goes()))
}

/// Outside a battle.
impl Scene<'_> {
    /// The few answers that count for the later hits of a use, and for later uses.
    pub(super) fn answer_hit(&mut self) -> Result<()> {
        if self.blow().is(Move::PainSplit) || !self.stands(Defender) {
            self.position.play.blow.shielded = false;
            return Ok(());
        }
        if self.blow().bonded {
            self.pay_self_drop()?;
            if self.blow().is(Move::PowerUpPunch) {
                self.change(Attacker, Stat::Atk, 1, Move::PowerUpPunch)?;
            }
        }
        self.position.play.did_damage |= self.blow().shielded;
        self.defenders_ability(Attacker)?;
        if self.uses(Defender, Item::LuminousMoss) {
            self.defenders_item(Attacker)?;
        }
        if self.blow().is(Move::KnockOff) {
            self.take_item_if(|_, _| true);
        }
        self.break_shield()
    }

    /// The one item that heals.
    pub(super) fn use_sitrus_berry(&mut self) -> Result<()> {
        if self.generation() >= 4 && self.uses(Defender, Item::SitrusBerry) {
            self.use_hp_item(Defender)?;
        }
        Ok(())
    }

    /// The user catches the defender's ability, and Wandering Spirit takes its own in exchange.
    fn pass_on(&mut self, ability: Ability, user: Slot) -> Result<()> {
        let own = self.side(user).ability;
        let flagged = |flags| own.is_some_and(|own| is_flagged(own, self.script.rules, flags));
        let shielded = |who| self.combatant(who).has_ability_shield(&self.position.field);
        let swaps = ability == WanderingSpirit;
        let held_fast = || self.battler(Defender).conditions.dynamax || shielded(Defender);
        let resists = flagged(flag::FIXED) || shielded(user) || !self.stands(user);
        if own == Some(ability) || resists || (swaps && (flagged(flag::NO_SWAP) || held_fast())) {
            return Ok(());
        }
        if self.is_battle() {
            return Err(uncovered(ability));
        }
        if swaps {
            self.side_mut(Defender).replace_ability(own);
        }
        self.side_mut(user).replace_ability(Some(ability));
        Ok(())
    }
}

impl Scene<'_> {
    /// What answers the hit itself, before its side effects.
    pub(super) fn feel_hit(&mut self) -> Result<()> {
        let blow = *self.blow();
        if blow.critical && self.has(Defender, AngerPoint) {
            self.change(Defender, Stat::Atk, 12, AngerPoint)?;
        }
        match self.item(Defender) {
            Some(Item::EnigmaBerry) if blow.super_effective && self.generation() >= 4 => {
                if self.stands(Defender) && self.can_heal(Defender) && self.can_eat(Defender) {
                    self.eat(Defender)?;
                    self.heal_by_part(Defender, 4, Item::EnigmaBerry);
                }
                Ok(())
            }
            Some(Item::StickyBarb) if blow.contact && self.side(self.user()).item.is_none() => {
                Err(uncovered("a Sticky Barb that changes hands"))
            }
            _ => Ok(()),
        }
    }

    pub(super) fn hurt_user(&mut self, user: Slot) -> Result<()> {
        let contact = self.blow().contact;
        match self.ability(Defender) {
            Some(ability @ (RoughSkin | IronBarbs)) if contact => {
                self.hurt_by_part(user, if self.generation() == 3 { 16 } else { 8 }, ability);
            }
            Some(Aftermath) if contact && !self.stands(Defender) => {
                match self.holder(&Slot::ALL, Damp) {
                    Some(damp) => self.acted(damp, Damp),
                    None => self.hurt_by_part(user, 4, Aftermath),
                }
            }
            Some(InnardsOut) if !self.stands(Defender) => {
                self.hurt(user, self.position.play.lost, InnardsOut.into());
            }
            Some(PerishBody) if contact => return Err(uncovered(PerishBody)),
            _ => {}
        }
        if contact && self.uses(Defender, Item::RockyHelmet) {
            self.hurt_by_part(user, 6, Item::RockyHelmet);
        }
        Ok(())
    }

    pub(super) fn defenders_ability(&mut self, user: Slot) -> Result<()> {
        use Type::{Bug, Dark, Fire, Ghost, Water};

        let Some(ability) = self.ability(Defender) else { return Ok(()) };
        let blow = *self.blow();
        match (ability, blow.kind) {
            (Stamina, _) => self.change(Defender, Stat::Def, 1, ability),
            (WeakArmor, _) if blow.physical => {
                self.change(Defender, Stat::Def, -1, ability)?;
                let speed = if self.generation() >= 7 { 2 } else { 1 };
                self.change(Defender, Stat::Spe, speed, ability)
            }
            (WaterCompaction, Some(Water)) => self.change(Defender, Stat::Def, 2, ability),
            (SandSpit, _) => self.start_weather(Defender, Weather::Sand, ability),
            (SeedSower, _) => self.start_terrain(Defender, Terrain::Grassy, ability),
            (Mummy | LingeringAroma | WanderingSpirit, _) if blow.contact => {
                self.pass_on(ability, user)
            }
            // Outside a battle the next two count only for Parental Bond, and the rest never.
            _ if !(self.is_battle() || blow.bonded) => Ok(()),
            (Gooey | TanglingHair, _) if blow.contact => {
                self.lower(user, Stat::Spe, Defender, ability.into())
            }
            (CottonDown, _) => (Defender.foes().iter())
                .try_for_each(|&foe| self.lower(foe, Stat::Spe, Defender, ability.into())),
            _ if !self.is_battle() => Ok(()),
            (Justified, Some(Dark)) | (ThermalExchange, Some(Fire)) => {
                self.change(Defender, Stat::Atk, 1, ability)
            }
            (Rattled, Some(Bug | Dark | Ghost)) => self.change(Defender, Stat::Spe, 1, ability),
            (SteamEngine, Some(Fire | Water)) => self.change(Defender, Stat::Spe, 6, ability),
            (ColorChange, _) if self.generation() <= 4 => self.refuse_color_change(),
            _ => Ok(()),
        }
    }

    pub(super) fn refuse_color_change(&self) -> Result<()> {
        let is_new = self.blow().kind.is_some_and(|kind| !self.is_of_type(Defender, kind));
        let changes = is_new && self.stands(Defender) && !self.is_terastallized(Defender);
        if changes { Err(uncovered(ColorChange)) } else { Ok(()) }
    }

    pub(super) fn defenders_item(&mut self, user: Slot) -> Result<()> {
        use Item::*;

        let Some(item) = self.item(Defender) else { return Ok(()) };
        let blow = *self.blow();
        let raised: &[(Stat, i8)] = match item {
            AirBalloon if self.stands(Defender) => {
                self.set_item(Defender, None, item.into());
                return Ok(());
            }
            JabocaBerry | RowapBerry if blow.physical == (item == JabocaBerry) => {
                if self.stands(user) && !self.has(user, MagicGuard) && self.can_eat(Defender) {
                    self.eat(Defender)?;
                    self.hurt_by_part(user, 8, item);
                }
                return Ok(());
            }
            WeaknessPolicy if blow.super_effective => &[(Stat::Atk, 2), (Stat::Spa, 2)],
            AbsorbBulb if blow.of_type(Type::Water) => &[(Stat::Spa, 1)],
            LuminousMoss if blow.of_type(Type::Water) => &[(Stat::Spd, 1)],
            CellBattery if blow.of_type(Type::Electric) => &[(Stat::Atk, 1)],
            Snowball if blow.of_type(Type::Ice) => &[(Stat::Atk, 1)],
            _ => return Ok(()),
        };
        if self.stands(Defender) {
            self.spend_item(Defender);
        }
        raised.iter().try_for_each(|&(stat, by)| self.change(Defender, stat, by, item))
    }
}
