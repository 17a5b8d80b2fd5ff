//! What follows each hit, in order, and what the move itself does in it.

use oddsmith_core::{Ratio, Rounding, Scale};

use super::Slot::Defender;
use super::position::{Phase, Trap, ZEffect};
use super::{Scene, Slot};
use crate::Ability::*;
use crate::Move::*;
use crate::battle::coverage::fight::uncovered;
use crate::dex::tables::flag;
use crate::dex::tables::item_row::ItemKind;
use crate::{Effect, Item, Result, Stat, Status, Terrain};

const PSYCHIC_NOISE_TURNS: u8 = 2;

impl Scene<'_> {
    pub(super) fn after_hit(&mut self) -> Result<Phase> {
        let user = self.user();
        if !self.stands(Defender) {
            self.faint(Defender);
        }
        if self.is_battle() {
            self.after_hit_in_battle(user)?;
        } else {
            self.answer_hit()?;
            self.use_sitrus_berry()?;
        }
        let play = &mut self.position.play;
        (play.lost_to_hit, play.blow.critical) = (0, false);
        let goes_on = play.hits_left > 0 && self.stands(user) && self.stands(Defender);
        Ok(if goes_on { Phase::NextHit } else { Phase::AfterMove })
    }

    fn after_hit_in_battle(&mut self, user: Slot) -> Result<()> {
        if self.blow().has(flag::SELF_DESTRUCT) || self.blow().is(FinalGambit) {
            self.pay(user, u16::MAX, self.move_effect());
        }
        self.drain(user);
        self.own_effect(user)?;
        self.feel_hit()?;
        if !self.blow().sheer_force {
            if let Some(effects) = self.blow().effects {
                self.change_stages(user, effects.own_stages, user, self.move_effect())?;
            }
            self.sure_side_effects(user)?;
        }
        if self.generation() <= 4 {
            self.last_effect(user)?;
        }
        self.hurt_user(user)?;
        self.defenders_ability(user)?;
        self.defenders_item(user)?;
        if self.generation() >= 5 {
            self.last_effect(user)?;
        }
        if !self.is_childs_hit() {
            self.pay_for_blast(user);
        }
        self.break_shield()?;
        self.check()
    }

    fn is_childs_hit(&self) -> bool {
        self.blow().bonded && self.position.play.hits_left == 0
    }

    /// Of Parental Bond's two hits, only the second takes an item.
    pub(super) fn may_take_item(&self) -> bool {
        !self.blow().bonded || self.is_childs_hit()
    }

    /// A move's share of some HP, for recoil or drain.
    pub(super) fn move_share(&self, hp: u16, [numerator, denominator]: [u8; 2]) -> u16 {
        let (exact, denominator) = (u32::from(hp) * u32::from(numerator), u32::from(denominator));
        let half = if self.generation() >= 5 { denominator } else { 0 };
        (((2 * exact + half) / (2 * denominator)) as u16).max(1)
    }

    fn drain(&mut self, user: Slot) {
        let lost = self.position.play.lost_to_hit;
        let Some(share) = self.blow().drain().filter(|_| lost > 0) else { return };
        let mut drained = self.move_share(lost, share);
        // Quirk: to gen 4 Dream Eater is safe from it.
        let oozes = self.generation() >= 5 || !self.blow().is(DreamEater);
        if oozes && self.has(Defender, LiquidOoze) {
            return self.hurt(user, drained, LiquidOoze.into());
        }
        if self.uses(user, Item::BigRoot) && !self.is_at_full_hp(user) {
            self.acted(user, Item::BigRoot);
            drained = match self.generation() {
                ..=4 => drained.scale_down(Ratio::of::<13, 10>()),
                5.. => drained.scale(Ratio::over::<4096>(5324), Rounding::HalfDown),
            };
        }
        self.heal(user, drained, Effect::Drain);
    }

    fn own_effect(&mut self, user: Slot) -> Result<()> {
        let cause = self.move_effect();
        if self.blow().has(flag::TRAPS) {
            self.trap(user);
        }
        if self.blow().z_effect == Some(ZEffect::EndsTerrain) {
            self.clear_terrain(user)?;
        }
        match self.blow().name {
            Some(ClearSmog) if self.stands(Defender) => {
                self.clear_stages(Defender, |stage| stage != 0, cause)?;
            }
            Some(SmackDown | ThousandArrows) if !self.is_grounded_to_all() => {
                self.side_mut(Defender).smacked_down = true;
                self.acted(Defender, cause);
            }
            Some(SteelRoller) => self.clear_terrain(user)?,
            Some(SmellingSalts) => self.cure_of(Defender, Status::Paralysis, cause),
            Some(WakeUpSlap) => self.cure_of(Defender, Status::Sleep, cause),
            Some(BugBite | Pluck) if self.stands(user) => {
                if let Some(berry) = self.take_item_if(|scene, item| scene.is_berry(item)) {
                    self.enjoy(user, berry)?;
                }
            }
            Some(Incinerate) => {
                self.take_item_if(|scene, item| scene.is_berry(item) || scene.is_burnt_gem(item));
            }
            _ => {}
        }
        Ok(())
    }

    /// Whether the defender is grounded, even once its ability is back on.
    fn is_grounded_to_all(&self) -> bool {
        let levitates = matches!(self.side(Defender).ability, Some(Levitate | Eelevate));
        self.is_grounded(Defender) && !(levitates && self.blow().mutes_defender)
    }

    fn is_burnt_gem(&self, item: Item) -> bool {
        let row = item.row(self.script.rules);
        self.generation() >= 6 && row.is_ok_and(|row| matches!(row.kind, ItemKind::Gem(_)))
    }

    fn clear_terrain(&mut self, user: Slot) -> Result<()> {
        if self.position.field.terrain.is_some() {
            self.acted(user, self.move_effect());
        }
        self.end_terrain()
    }

    /// The move takes the defender's item, if it wants that one and can.
    pub(super) fn take_item_if(&mut self, wants: impl Fn(&Self, Item) -> bool) -> Option<Item> {
        self.side(Defender).item.filter(|&item| self.may_take_item() && wants(self, item))?;
        let item = self.loose_item()?;
        self.set_item(Defender, None, self.move_effect());
        Some(item)
    }

    fn trap(&mut self, user: Slot) {
        let Some(by) = self.blow().name else { return };
        if self.position.trap.is_some() || !self.stands(Defender) {
            return;
        }
        let (generation, item) = (self.generation(), self.item(user));
        let part = match (item, generation) {
            (Some(Item::BindingBand), ..=5) => 8,
            (Some(Item::BindingBand), 6..) => 6,
            (_, ..=5) => 16,
            (_, 6..) => 8,
        };
        let gripped = if generation >= 5 { 7 } else { 5 };
        let turns = (item == Some(Item::GripClaw)).then_some(gripped);
        self.position.trap = Some(Trap { by, user, part, turns });
        self.acted(Defender, by);
        if let Some(item @ (Item::BindingBand | Item::GripClaw)) = item {
            self.acted(user, item);
        }
    }

    /// Whether a side effect of this percentage always happens.
    fn is_sure(&mut self, percent: u8, user: Slot) -> bool {
        let graced = (50..100).contains(&percent) && self.has(user, SereneGrace);
        if graced {
            self.acted(user, SereneGrace);
        }
        self.generation() >= 3 && (percent >= 100 || graced)
    }

    fn sure_side_effects(&mut self, user: Slot) -> Result<()> {
        let (cause, blow) = (self.move_effect(), *self.blow());
        let side_effect = blow.effects.and_then(|effects| effects.side_effect);
        if let Some(effect) = side_effect.filter(|effect| self.is_sure(effect.chance, user)) {
            self.change_stages(user, effect.own_stages, user, cause)?;
            let is_for_defender = effect.stages != Default::default() || effect.status.is_some();
            if is_for_defender && self.is_open_to_side_effects() {
                self.change_stages(Defender, effect.stages, user, cause)?;
                if let Some(status) = effect.status {
                    self.inflict(Defender, status, user, cause)?;
                }
            }
        }
        match blow.z_effect {
            Some(ZEffect::SetsPsychicTerrain) => self.start_terrain(user, Terrain::Psychic, cause),
            Some(ZEffect::Paralyses) if self.is_open_to_side_effects() => {
                self.inflict(Defender, Status::Paralysis, user, cause)
            }
            _ => self.named_side_effect(user, cause),
        }
    }

    /// The side effects that are more than a stage or a status.
    fn named_side_effect(&mut self, user: Slot, cause: Effect) -> Result<()> {
        let Some(name @ (SaltCure | SparklingAria | PsychicNoise | BurningJealousy | DireClaw)) =
            self.blow().name
        else {
            return Ok(());
        };
        if (name == DireClaw && !self.has(user, SereneGrace)) || !self.is_open_to_side_effects() {
            return Ok(());
        }
        match name {
            SaltCure => {
                self.position.salt_cured = true;
                self.acted(Defender, cause);
            }
            SparklingAria => self.cure_of(Defender, Status::Burn, cause),
            PsychicNoise if self.has(Defender, AromaVeil) => self.acted(Defender, AromaVeil),
            PsychicNoise if self.can_heal(Defender) => {
                self.position.psychic_noise_turns = PSYCHIC_NOISE_TURNS;
                self.acted(Defender, cause);
            }
            BurningJealousy
                if self.position[Defender].this_turn.raised
                    && self.can_take(Defender, Status::Burn, user, cause)? =>
            {
                return Err(uncovered("the burn of Burning Jealousy"));
            }
            DireClaw if self.side(Defender).status.is_none() => {
                return Err(uncovered("Dire Claw with Serene Grace"));
            }
            _ => {}
        }
        Ok(())
    }

    fn is_open_to_side_effects(&mut self) -> bool {
        if !self.stands(Defender) {
            return false;
        }
        let shield = match self.ability(Defender) {
            Some(ShieldDust) => ShieldDust.into(),
            _ if self.uses(Defender, Item::CovertCloak) => Effect::Item(Item::CovertCloak),
            _ => return true,
        };
        self.acted(Defender, shield);
        false
    }

    /// What the move does once the defender has answered it.
    fn last_effect(&mut self, user: Slot) -> Result<()> {
        match self.blow().name.filter(|_| self.stands(user)) {
            Some(KnockOff) => drop(self.take_item_if(|_, _| true)),
            Some(Thief | Covet) if self.side(user).item.is_none() => {
                if let Some(item) = self.take_item_if(|scene, item| !scene.is_bound(user, item)) {
                    if self.generation() <= 2 {
                        return Err(uncovered("a theft in gen 2"));
                    }
                    self.set_item(user, Some(item), self.move_effect());
                    self.answer_terrain()?;
                }
            }
            Some(IceSpinner) => self.clear_terrain(user)?,
            Some(TeraBlast) if self.combatant(user).is_stellar() => {
                return Err(uncovered("the stages that a Stellar Tera Blast costs"));
            }
            _ => {}
        }
        Ok(())
    }

    /// The cost of Steel Beam and Mind Blown.
    pub(super) fn pay_for_blast(&mut self, user: Slot) {
        if matches!(self.blow().name, Some(SteelBeam | MindBlown)) {
            self.hurt(user, self.max_hp(user).div_ceil(2), self.move_effect());
        }
    }

    /// The stages that a move such as Overheat costs the stat that it attacks with.
    pub(super) fn pay_self_drop(&mut self) -> Result<()> {
        let stat = if self.blow().physical { Stat::Atk } else { Stat::Spa };
        self.change(self.user(), stat, -self.blow().self_drop.cast_signed(), self.move_effect())
    }
}
