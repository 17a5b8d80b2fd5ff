//! What carries over from one hit to the next.

use crate::damage::hit::{Hit, Moment};
use crate::damage::moves::follows_defender_hp;
use crate::{Ability, Item, Move};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct State {
    /// The defender's.
    hp: u16,
    item_gone: bool,
    /// Earlier uses that did damage, counted only as far as they change later ones.
    landed: u8,
    /// Whether this use has done damage and is yet to be counted.
    landing: bool,
    /// The defender's maximum HP and one, which spaces the indexes.
    stride: u16,
}

/// The rules of carrying over, as they apply to one attack.
pub(super) struct Carry {
    start: Moment,
    max_hp: u16,
    hp_per_turn: i16,
    /// What each use that does damage adds to the attacking stage.
    stage_step: i8,
    gem: bool,
    follows_hp: bool,
    holds_back: bool,
    sturdy: bool,
    focus_sash: bool,
    sitrus_berry: bool,
    /// Whether any hit that connects leaves the defender without its item.
    strips_item: bool,
}

impl State {
    /// A small number that differs between the states of one attack. The common ones come first.
    #[inline]
    pub(super) fn index(self) -> usize {
        let layer = 4 * usize::from(self.landed) + 2 * usize::from(self.landing);
        (layer + usize::from(self.item_gone)) * usize::from(self.stride) + usize::from(self.hp)
    }

    pub(super) fn has_fainted(self) -> bool {
        self.hp == 0
    }

    /// Once it has fainted nothing else matters, so all such states are one.
    fn fainted(self) -> Self {
        Self { hp: 0, item_gone: false, landed: 0, landing: false, ..self }
    }
}

impl Carry {
    pub(super) fn new(first: &Hit<'_>, hp_per_turn: i16) -> Self {
        let (attacker, defender) = (&first.attacker, &first.defender);
        let drop = first.setup.self_drop() as i8;
        let knocks_off = first.is(Move::KnockOff) && !defender.has(Ability::StickyHold);
        Self {
            start: Moment::start(first.setup),
            max_hp: defender.max_hp(),
            hp_per_turn,
            stage_step: match attacker.ability {
                Some(Ability::Contrary) => drop,
                Some(Ability::Simple) if first.generation >= 5 => -2 * drop,
                _ => -drop,
            },
            gem: first.spends_gem(),
            follows_hp: first.setup.name.is_some_and(follows_defender_hp),
            holds_back: first.holds_back(),
            sturdy: defender.has(Ability::Sturdy) && first.generation >= 5,
            focus_sash: defender.uses(Item::FocusSash),
            sitrus_berry: defender.uses(Item::SitrusBerry)
                && first.generation >= 4
                && !first.unnerves(),
            strips_item: first.resist_berry() || (knocks_off && defender.holds_loose_item()),
        }
    }

    pub(super) fn start(&self) -> State {
        let (hp, stride) = (self.start.defender_hp, self.max_hp + 1);
        State { hp, item_gone: false, landed: 0, landing: false, stride }
    }

    /// The moment of a hit that meets this state. States whose hits are alike get equal moments.
    pub(super) fn moment(&self, state: State, hit_number: u8, lucky: bool) -> Moment {
        // Most moves ask only whether the HP is full.
        let exact = self.follows_hp || state.hp == self.max_hp;
        Moment {
            defender_hp: if exact { state.hp } else { 1 },
            defender_item_gone: state.item_gone,
            attacker_item_gone: self.gem && state.landed > 0,
            stage_change: self.stage_step * state.landed as i8,
            hit_number,
            lucky,
        }
    }

    /// The state after a hit that connected.
    #[inline]
    pub(super) fn after_hit(&self, mut state: State, damage: u32) -> State {
        let full = state.hp == self.max_hp;
        state.hp = match u32::from(state.hp).saturating_sub(damage) {
            0 if self.holds_back || (full && self.sturdy) => 1,
            0 if full && self.focus_sash && !state.item_gone => {
                state.item_gone = true;
                1
            }
            0 => return state.fainted(),
            left => left as u16,
        };
        state.item_gone |= self.strips_item;
        state.landing |= damage > 0 && (self.stage_step != 0 || (self.gem && state.landed == 0));
        self.after_sitrus_berry(state)
    }

    /// The state after a use, hit or miss.
    pub(super) fn after_use(&self, mut state: State) -> State {
        if state.has_fainted() {
            return state;
        }
        state.landed += u8::from(core::mem::take(&mut state.landing));
        state.hp = state.hp.saturating_add_signed(self.hp_per_turn).min(self.max_hp);
        if state.has_fainted() { state.fainted() } else { self.after_sitrus_berry(state) }
    }

    #[inline]
    fn after_sitrus_berry(&self, mut state: State) -> State {
        if self.sitrus_berry && !state.item_gone && 2 * state.hp <= self.max_hp {
            (state.hp, state.item_gone) = (state.hp + self.max_hp / 4, true);
        }
        state
    }
}
