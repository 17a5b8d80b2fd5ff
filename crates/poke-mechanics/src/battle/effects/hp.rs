//! Reading and changing HP, for a whole band of the defender's HP at once.
//!
//! Say that the defender has between 150 and 175 of 320 HP, and holds a Sitrus Berry. The scene is
//! played for 150, with a slack of 25. The berry asks "is it at 160 or less?". The answer is yes,
//! and would be the same up to 10 HP higher, so the slack shrinks to 10. The berry adds 80. That one
//! run has now shown that all of 150 to 160 move up by 80, and a second run starts from 161.
//!
//! This holds only while every effect reads the defender's HP through this module.

use core::cell::Cell;
use core::ops::RangeInclusive;

use super::{Event, Scene, Slot};
use crate::{Ability, Effect};

/// The values of the defender's HP that a scene stands for.
#[derive(Clone)]
pub(crate) struct Band {
    /// How much higher it could have been at the start, with every step going the same way.
    slack: Cell<u16>,
    /// How much lower.
    depth: Cell<u16>,
    /// Whether it has since been set to one value, such as 0, from wherever in the band it began.
    pinned: bool,
}

impl Band {
    pub(crate) const fn new(slack: u16, pinned: bool) -> Self {
        Self { slack: Cell::new(slack), depth: Cell::new(u16::MAX), pinned }
    }

    /// All the HP that turns out to fare as the position's does.
    pub(crate) const fn widest() -> Self {
        Self::new(u16::MAX, false)
    }

    /// Its values, for a scene that began with this HP.
    pub(crate) fn around(&self, hp: i64) -> RangeInclusive<i64> {
        hp - i64::from(self.depth.get())..=hp + i64::from(self.slack.get())
    }

    /// Just the HP that the position gives.
    pub(crate) const fn point() -> Self {
        Self::new(0, false)
    }

    pub(crate) fn slack(&self) -> u16 {
        self.slack.get()
    }

    pub(crate) const fn is_pinned(&self) -> bool {
        self.pinned
    }

    /// Narrows it to the values that are on the same side of a limit as `hp` is.
    #[inline]
    fn narrow(&self, who: Slot, hp: u16, limit: u16) {
        if who != Slot::Defender || self.pinned {
            return;
        }
        match limit.checked_sub(hp) {
            Some(slack) => self.slack.set(self.slack.get().min(slack)),
            None => self.depth.set(self.depth.get().min(hp - limit - 1)),
        }
    }
}

/// Reading.
impl Scene<'_> {
    #[inline]
    pub(super) fn hp_at_most(&self, who: Slot, limit: u16) -> bool {
        let hp = self.side(who).hp;
        self.band.narrow(who, hp, limit);
        hp <= limit
    }

    pub(super) fn exact_hp(&self, who: Slot) -> u16 {
        let hp = self.side(who).hp;
        self.band.narrow(who, hp, hp);
        self.band.narrow(who, hp, hp.saturating_sub(1));
        hp
    }

    #[inline]
    pub(super) fn stands(&self, who: Slot) -> bool {
        !self.hp_at_most(who, 0)
    }

    #[inline]
    pub(super) fn max_hp(&self, who: Slot) -> u16 {
        self.position[who].max_hp
    }

    #[inline]
    pub(super) fn is_at_full_hp(&self, who: Slot) -> bool {
        !self.hp_at_most(who, self.max_hp(who) - 1)
    }

    /// Whether it is down to this part of its HP: 2 for a half.
    #[inline]
    pub(super) fn is_down_to(&self, who: Slot, part: u16) -> bool {
        self.hp_at_most(who, self.max_hp(who) / part)
    }

    /// This part of its maximum HP apart from Dynamax, rounded down. In a battle, at least 1.
    #[inline]
    pub(super) fn share(&self, who: Slot, part: u16) -> u16 {
        match self.is_battle() {
            true => (self.max_hp(who) / part).max(1),
            false => self.side(who).stats(self.battler(who)).hp / part,
        }
    }
}

/// Changing.
impl Scene<'_> {
    pub(super) fn set_hp(&mut self, who: Slot, hp: u16) {
        self.side_mut(who).hp = hp;
        self.band.pinned |= who == Slot::Defender;
    }

    /// Takes HP away, and no more.
    #[inline]
    pub(super) fn take_hp(&mut self, who: Slot, amount: u16) {
        if self.hp_at_most(who, amount) {
            self.set_hp(who, 0);
        } else {
            self.side_mut(who).hp -= amount;
        }
    }

    /// Adds HP, and no more.
    #[inline]
    pub(super) fn give_hp(&mut self, who: Slot, amount: u16) {
        let max_hp = self.max_hp(who);
        if amount < max_hp && self.hp_at_most(who, max_hp - amount - 1) {
            self.side_mut(who).hp += amount;
        } else {
            self.set_hp(who, max_hp);
        }
    }

    /// Damage that is no hit, which Magic Guard stops.
    pub(super) fn hurt(&mut self, who: Slot, amount: u16, cause: Effect) {
        if self.is_battle() && self.stands(who) && self.has(who, Ability::MagicGuard) {
            self.acted(who, Ability::MagicGuard);
        } else {
            self.pay(who, amount, cause);
        }
    }

    /// Costs a part of the maximum HP: 8 for an eighth.
    pub(super) fn hurt_by_part(&mut self, who: Slot, part: u16, cause: impl Into<Effect>) {
        self.hurt(who, self.share(who, part), cause.into());
    }

    /// A loss of HP that nothing stops.
    pub(super) fn pay(&mut self, who: Slot, amount: u16, cause: Effect) {
        if !self.stands(who) {
            return;
        }
        let before = self.side(who).hp;
        self.take_hp(who, amount);
        self.position[who].this_turn.hurt = true;
        let hp = self.side(who).hp;
        self.tell(Event::Hurt { who, lost: before - hp, hp, cause });
        if !self.stands(who) {
            self.faint(who);
        }
    }

    pub(super) fn heal(&mut self, who: Slot, amount: u16, cause: Effect) {
        if !self.stands(who) || !self.can_heal(who) || self.is_at_full_hp(who) {
            return;
        }
        let before = self.side(who).hp;
        self.give_hp(who, amount);
        let hp = self.side(who).hp;
        self.tell(Event::Healed { who, gained: hp - before, hp, cause });
    }

    pub(super) fn heal_by_part(&mut self, who: Slot, part: u16, cause: impl Into<Effect>) {
        self.heal(who, self.share(who, part), cause.into());
    }

    pub(super) fn can_heal(&self, who: Slot) -> bool {
        who != Slot::Defender || self.position.psychic_noise_turns == 0
    }

    /// What follows from reaching 0 HP.
    pub(super) fn faint(&mut self, who: Slot) {
        self.position[who].this_turn.fainted = true;
        self.tell(Event::Fainted { who });
        if self.is_battle() {
            self.end_weather_of(who);
        }
    }
}
