//! What follows a move's last hit, or its failure.

use super::Slot::{Attacker, Defender};
use super::moves::stellar_bit;
use super::position::{MoveResult, Phase, Play, ZEffect};
use super::{Scene, Scope, Slot};
use crate::Ability::*;
use crate::Move::*;
use crate::battle::coverage::fight::uncovered;
use crate::dex::tables::flag;
use crate::{Effect, Item, Result, Stat, Type};

impl Scene<'_> {
    pub(super) fn after_move(&mut self) -> Result<Phase> {
        let user = self.user();
        match self.script.scope {
            Scope::Battle => self.after_move_in_battle(user)?,
            Scope::Hits { hp_per_turn } => self.after_use(hp_per_turn)?,
        }
        Ok(self.after_move_of(user))
    }

    /// All that ends a use outside a battle.
    fn after_use(&mut self, hp_per_turn: i16) -> Result<()> {
        if self.position.play.did_damage && !self.blow().bonded {
            self.pay_self_drop()?;
        }
        if self.position.play.did_damage && self.blow().gem {
            self.spend_item(Attacker);
        }
        if self.stands(Defender) {
            match hp_per_turn {
                ..0 => self.take_hp(Defender, hp_per_turn.unsigned_abs()),
                0 => {}
                1.. => self.give_hp(Defender, hp_per_turn.unsigned_abs()),
            }
            self.use_sitrus_berry()?;
        }
        self.position.play = Play::default();
        Ok(())
    }

    fn after_move_in_battle(&mut self, user: Slot) -> Result<()> {
        match self.position.play.result {
            MoveResult::Hit => self.after_hits(user)?,
            MoveResult::Failed => self.after_failure(user)?,
            MoveResult::Worked => {}
        }
        self.remember_move(user)?;
        let discharges = self.generation() <= 8 || self.blow().of_type(Type::Electric);
        if user == Attacker && discharges {
            self.position.field.charge = false;
        }
        self.position.play = Play::default();
        self.white_herbs()?;
        self.check()
    }

    fn after_hits(&mut self, user: Slot) -> Result<()> {
        let blow = *self.blow();
        if self.recoil(user) {
            self.check()?;
        }
        if !blow.sheer_force && self.stands(Defender) {
            self.defender_answers_move(user)?;
        }
        if let Some(effects) = blow.effects {
            self.change_stages(user, effects.late_stages, user, self.move_effect())?;
        }
        if blow.z_effect == Some(ZEffect::RaisesAllStats) {
            for &stat in &Stat::ALL[1..] {
                self.change(user, stat, 1, self.move_effect())?;
            }
        }
        if !blow.sheer_force && self.stands(user) {
            self.user_answers_move(user)?;
        }
        if blow.gem {
            self.spend_item(user);
        }
        Ok(())
    }

    /// Gives whether the move has any.
    fn recoil(&mut self, user: Slot) -> bool {
        let (play, max_hp) = (self.position.play, self.max_hp(user));
        let recoil = match (play.blow.name, play.blow.recoil()) {
            (Some(Struggle), _) => {
                self.pay(user, self.move_share(max_hp, [1, 4]), Effect::Recoil);
                return true;
            }
            (Some(Chloroblast), _) if play.did_damage => max_hp.div_ceil(2),
            (_, Some(share)) if play.lost > 0 => self.move_share(play.lost, share),
            _ => return false,
        };
        if self.has(user, RockHead) {
            self.acted(user, RockHead);
        } else {
            self.hurt(user, recoil, Effect::Recoil);
        }
        true
    }

    fn defender_answers_move(&mut self, user: Slot) -> Result<()> {
        let blow = *self.blow();
        match self.ability(Defender) {
            Some(Berserk) if self.fell_to_half() => self.change(Defender, Stat::Spa, 1, Berserk)?,
            Some(AngerShell) if self.fell_to_half() => {
                for &stat in &Stat::ALL[1..] {
                    let by = if matches!(stat, Stat::Def | Stat::Spd) { -1 } else { 1 };
                    self.change(Defender, stat, by, AngerShell)?;
                }
            }
            Some(ColorChange) => self.refuse_color_change()?,
            Some(Pickpocket) if blow.contact && self.side(Defender).item.is_none() => {
                let loose = self.side(user).item.is_some_and(|item| !self.is_bound(user, item));
                if loose && !blow.gem && !self.has(user, StickyHold) {
                    return Err(uncovered(Pickpocket));
                }
            }
            _ => {}
        }
        let berry = if blow.physical { Item::KeeBerry } else { Item::MarangaBerry };
        if self.uses(Defender, berry) && self.can_eat(Defender) {
            self.eat(Defender)?;
        }
        Ok(())
    }

    /// Whether the defender is at half, and would not be with the HP that it lost to the move.
    fn fell_to_half(&self) -> bool {
        let half = self.max_hp(Defender) / 2;
        let was_at_half = match half.checked_sub(self.position.play.lost) {
            Some(limit) => self.hp_at_most(Defender, limit),
            None => false,
        };
        self.hp_at_most(Defender, half) && !was_at_half
    }

    fn user_answers_move(&mut self, user: Slot) -> Result<()> {
        let lost = self.position.play.lost;
        match self.item(user) {
            Some(Item::LifeOrb) => self.hurt_by_part(user, 10, Item::LifeOrb),
            Some(Item::ShellBell) if lost > 0 => {
                self.heal(user, (lost / 8).max(1), Item::ShellBell.into());
            }
            Some(Item::ThroatSpray) if self.blow().has(flag::SOUND) => {
                self.spend_item(user);
                self.change(user, Stat::Spa, 1, Item::ThroatSpray)?;
            }
            _ => {}
        }
        let empty_handed = self.side(user).item.is_none();
        if self.has(user, Magician) && empty_handed && self.loose_item().is_some() {
            return Err(uncovered(Magician));
        }
        Ok(())
    }

    fn after_failure(&mut self, user: Slot) -> Result<()> {
        let play = self.position.play;
        if play.blow.has(flag::CRASH) {
            if self.generation() <= 4 {
                return Err(uncovered(format_args!(
                    "the crash of {} to gen 4",
                    self.move_effect()
                )));
            }
            self.hurt_by_part(user, 2, self.move_effect());
        }
        if play.blow.has(flag::SELF_DESTRUCT) && !play.damped {
            self.pay(user, u16::MAX, self.move_effect());
        }
        self.pay_for_blast(user);
        Ok(())
    }

    /// What later moves ask of this one. Only what some move of the fight asks is kept, so that
    /// positions which differ in nothing else are merged.
    fn remember_move(&mut self, user: Slot) -> Result<()> {
        let Play { action, result, blow, .. } = self.position.play;
        if result != MoveResult::Failed
            && blow.has(flag::DANCE)
            && self.holder(&[Defender], Dancer).is_some()
        {
            return Err(uncovered(Dancer));
        }
        let hit = result == MoveResult::Hit;
        let counts_streak = hit && self.side(user).item == Some(Item::Metronome);
        let streak = counts_streak.then(|| (action, self.streak_of(user, action) + 1));
        let stellar = hit && self.is_terastallized(user) && self.combatant(user).is_stellar();
        let member = &mut self.position[user];
        member.streak = streak;
        member.recharging = hit && blow.has(flag::RECHARGE);
        member.stumbled = result == MoveResult::Failed && self.script.lists_tantrum();
        if stellar {
            member.stellar_spent |= stellar_bit(blow.kind);
        }
        member.uncovered_after = blow.name.filter(|name| {
            matches!(name, Rollout | IceBall | FuryCutter | EchoedVoice)
                || matches!(name, BurnUp | DoubleShock | RelicSong)
        });
        Ok(())
    }
}
