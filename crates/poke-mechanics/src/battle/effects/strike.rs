//! The damage of one hit.

use super::Slot::Defender;
use super::position::{Blow, MoveResult, Phase};
use super::{Draw, Event, FirstStrike, Scene};
use crate::Ability::{self, AngerShell, Berserk, InnardsOut, Libero, Protean};
use crate::battle::coverage::fight::uncovered;
use crate::battle::era::{self, Rolls};
use crate::battle::hit::{Hit, Strike};
use crate::dex::tables::flag;
use crate::{Effect, Item, Move, Result, Stat};

impl Scene<'_> {
    /// All that comes before the roll.
    pub(super) fn strike(&mut self, hit: &Hit<'_>) -> Result<Draw> {
        let rolls = era::rolls(hit)?;
        self.credit(hit)?;
        self.connect_blow(hit)?;
        if self.is_battle() && hit.has(flag::BREAKS_SCREENS) {
            self.end_screens(Defender, self.move_effect());
        }
        let play = &mut self.position.play;
        // In gen 1 every hit repeats the first.
        let times = if hit.generation == 1 { play.hits_left } else { 1 };
        play.hits_left -= times;
        play.strike = if play.hits_left > 0 { hit.next_strike() } else { Strike::default() };

        let may_endure = self.endurance().is_some() || self.uses(Defender, Item::FocusBand);
        let only_hp = rolls.as_slice()[0] > 0 && !may_endure && !self.counts_loss();
        Ok(Draw::Roll { rolls, times, only_hp })
    }

    /// What a hit that connects does whatever its roll.
    pub(super) fn connect_blow(&mut self, hit: &Hit<'_>) -> Result<()> {
        self.position.play.blow = Blow::of(hit);
        self.position.play.result = MoveResult::Hit;
        if hit.attacker.has(Protean) || hit.attacker.has(Libero) {
            self.side_mut(self.user()).types = hit.attacker.side.types;
        }
        if hit.resist_berry() { self.eat(Defender) } else { Ok(()) }
    }

    /// Takes in a [`Draw::Roll`] that is `only_hp`, but leaves the subtraction to the caller.
    pub(crate) fn settle_any_roll(&mut self) {
        self.position.phase = Phase::AfterHit;
        self.position.play.did_damage = true;
        self.position[Defender].this_turn.hurt = true;
    }

    pub(super) fn land(&mut self, damage: u16) -> Result<()> {
        let lethal = self.hp_at_most(Defender, damage);
        let endurance = self.endurance().filter(|_| lethal);
        if lethal && endurance.is_none() && self.uses(Defender, Item::FocusBand) {
            return Err(uncovered(Item::FocusBand));
        }
        if self.counts_loss() {
            let lost = match endurance {
                _ if !lethal => damage,
                Some(_) => self.exact_hp(Defender) - 1,
                None if self.counts_fatal_loss() => self.exact_hp(Defender),
                None => 0,
            };
            self.position.play.lost_to_hit = lost;
            self.position.play.lost = self.position.play.lost.saturating_add(lost);
        }
        self.position.play.did_damage |= damage > 0;
        self.position[Defender].this_turn.hurt |= damage > 0;
        match endurance {
            Some(_) => self.set_hp(Defender, 1),
            None => self.take_hp(Defender, damage),
        }
        let (critical, hp) = (self.blow().critical, self.side(Defender).hp);
        self.tell(Event::Hit { damage, critical, hp });
        if let Some(cause) = endurance {
            self.acted(Defender, cause);
            if cause == Item::FocusSash.into() {
                self.spend_item(Defender);
            }
        }
        Ok(())
    }

    /// What would leave the defender 1 HP.
    fn endurance(&self) -> Option<Effect> {
        let cause = match self.blow().name {
            Some(name @ (Move::FalseSwipe | Move::HoldBack)) => return Some(name.into()),
            _ if self.has(Defender, Ability::Sturdy) && self.generation() >= 5 => {
                Ability::Sturdy.into()
            }
            _ if self.uses(Defender, Item::FocusSash) => Item::FocusSash.into(),
            _ => return None,
        };
        self.is_at_full_hp(Defender).then_some(cause)
    }

    /// Whether any effect will ask how much HP the defender lost.
    fn counts_loss(&self) -> bool {
        let angry = matches!(self.ability(Defender), Some(Berserk | AngerShell));
        self.is_battle() && (angry || self.counts_fatal_loss())
    }

    /// The same, if it faints.
    fn counts_fatal_loss(&self) -> bool {
        self.blow().recoil().or(self.blow().drain()).is_some()
            || self.uses(self.user(), Item::ShellBell)
            || self.has(Defender, InnardsOut)
    }

    pub(super) fn note_first_strike(&mut self, hit: &Hit<'_>, fails: bool) -> Result<()> {
        let user = self.user();
        if self.record.first_strikes[user as usize].is_some() {
            return Ok(());
        }
        let uses_stats = !hit.has_fixed_damage();
        let attack = if hit.is(Move::BodyPress) { Stat::Def } else { hit.attacking_stat() };
        self.record.opener.get_or_insert(user);
        self.record.first_strikes[user as usize] = Some(FirstStrike {
            rolls: if fails { Rolls::NONE } else { era::rolls(hit)? },
            action: self.position.play.action,
            state: self.state(),
            called: hit.stand_in(),
            several_hits: hit.is_multi_hit() && !fails,
            critical: hit.critical,
            attack: (uses_stats && !hit.is(Move::FoulPlay)).then_some(attack),
            defense: uses_stats.then(|| hit.defending_stat()),
        });
        Ok(())
    }
}
