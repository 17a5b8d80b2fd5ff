//! What carries over from one hit to the next.

use alloc::{vec, vec::Vec};

use crate::battle::effects::{after_hit, pay_self_drop};
use crate::battle::era::{self, Rolls};
use crate::battle::hit::{Action, Strike};
use crate::battle::state::{Side, State};
use crate::{Ability, Item, Result, Rules};

/// The defender's HP, and the number of the [`Layer`] that holds all else.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Position {
    hp: u16,
    layer: u16,
    /// The defender's maximum HP and one, which spaces the indexes.
    stride: u16,
}

#[derive(Clone, Copy, PartialEq, Eq)]
struct Layer {
    /// With the defender's HP as it was at the start.
    state: State,
    strike: Strike,
    /// The attacker as this use will leave it, once it has paid for it.
    paid: Option<Side>,
    /// What the defender's Sitrus Berry would heal, or 0.
    sitrus: u16,
}

/// What one hit does, whatever its roll.
#[derive(Clone, Copy)]
pub(super) struct Landing {
    /// The layer after a roll of 0, and after any other.
    layers: [u16; 2],
    holds_back: bool,
    sturdy: bool,
    focus_sash: bool,
    disguise_cost: u16,
}

/// The rules of carrying over, as they apply to one attack.
pub(super) struct Carry<'a> {
    action: &'a Action<'a>,
    layers: Vec<Layer>,
    max_hp: u16,
    hp_per_turn: i16,
    follows_hp: bool,
    /// The last layer that a use ended in, and the one that it led to.
    last_ending: (u16, u16),
}

impl Position {
    /// A small number that differs between the positions of one attack.
    #[inline]
    pub(super) fn index(self) -> usize {
        usize::from(self.layer) * usize::from(self.stride) + usize::from(self.hp)
    }

    pub(super) fn has_fainted(self) -> bool {
        self.hp == 0
    }

    /// Once it has fainted nothing else matters, so all such positions are one.
    fn fainted(self) -> Self {
        Self { hp: 0, layer: 0, ..self }
    }
}

impl<'a> Carry<'a> {
    pub(super) fn new(action: &'a Action<'a>, start: &State, hp_per_turn: i16) -> Self {
        let strike = action.first_strike();
        let first = action.hit(start, strike);
        let defender = &first.defender;
        let eats =
            defender.uses(Item::SitrusBerry) && first.generation >= 4 && !first.attacker.unnerves();
        let ripeness = if defender.has(Ability::Ripen) { 2 } else { 1 };
        let sitrus = if eats { (defender.stats.hp / 4) * ripeness } else { 0 };
        Self {
            action,
            layers: vec![Layer { state: *start, strike, paid: None, sitrus }],
            max_hp: defender.max_hp(),
            hp_per_turn,
            follows_hp: first.follows_defender_hp(),
            last_ending: (0, 0),
        }
    }

    pub(super) fn start(&self) -> Position {
        Position { hp: self.layers[0].state.defender.hp, layer: 0, stride: self.max_hp + 1 }
    }

    /// The position that stands for all whose hits are like this one's.
    pub(super) fn alike(&self, at: Position) -> Position {
        let exact = self.follows_hp || at.hp == self.max_hp;
        if exact { at } else { Position { hp: 1, ..at } }
    }

    pub(super) fn hit(&mut self, at: Position, lucky: bool) -> Result<(Rolls, Landing)> {
        let mut layer = self.layers[usize::from(at.layer)];
        let mut state = layer.state;
        state.defender.hp = at.hp;
        let hit = self.action.hit(&state, Strike { lucky, ..layer.strike });
        let lands = self.action.rules != Rules::Guide && !hit.is_blocked();
        if hit.is_multi_hit() {
            layer.strike = hit.next_strike();
        }
        if lands {
            after_hit(&hit, &mut layer.state);
        }
        let mut paid = layer.state.attacker;
        if !hit.bonded {
            pay_self_drop(&hit, &mut paid);
        }
        paid.item = paid.item.filter(|_| !hit.spends_gem());
        let owes = lands && paid != layer.state.attacker;
        let hurt = if owes { Layer { paid: Some(paid), ..layer } } else { layer };
        let unhurt = if hit.is_shielded() { hurt } else { layer };

        let disguised = lands && hit.is_shielded() && hit.defender.has(Ability::Disguise);
        let pays = disguised && hit.generation >= 8;
        let landing = Landing {
            layers: [self.number_of(unhurt), self.number_of(hurt)],
            holds_back: hit.holds_back(),
            sturdy: hit.defender.has(Ability::Sturdy) && hit.generation >= 5,
            focus_sash: hit.defender.uses(Item::FocusSash),
            disguise_cost: if pays { (hit.defender.stats.hp / 8).max(1) } else { 0 },
        };
        Ok((era::rolls(&hit)?, landing))
    }

    #[inline]
    pub(super) fn after_hit(&mut self, at: Position, landing: &Landing, damage: u32) -> Position {
        let full = at.hp == self.max_hp;
        let mut at = Position { layer: landing.layers[usize::from(damage > 0)], ..at };
        at.hp = match u32::from(at.hp).saturating_sub(damage) {
            0 if landing.holds_back || (full && landing.sturdy) => 1,
            0 if full && landing.focus_sash => {
                at.layer = self.without_item(at.layer);
                1
            }
            left => (left as u16).saturating_sub(landing.disguise_cost),
        };
        self.after_hp_change(at)
    }

    /// The position after a use, hit or miss.
    pub(super) fn after_use(&mut self, mut at: Position) -> Position {
        if at.has_fainted() {
            return at;
        }
        if self.last_ending.0 != at.layer {
            let mut layer = self.layers[usize::from(at.layer)];
            layer.state.attacker = layer.paid.take().unwrap_or(layer.state.attacker);
            layer.strike = self.action.first_strike();
            self.last_ending = (at.layer, self.number_of(layer));
        }
        at.layer = self.last_ending.1;
        at.hp = at.hp.saturating_add_signed(self.hp_per_turn).min(self.max_hp);
        self.after_hp_change(at)
    }

    #[inline]
    fn after_hp_change(&mut self, mut at: Position) -> Position {
        if at.has_fainted() {
            return at.fainted();
        }
        let layer = &self.layers[usize::from(at.layer)];
        if layer.sitrus > 0 && layer.state.defender.item.is_some() && 2 * at.hp <= self.max_hp {
            at.hp += layer.sitrus;
            at.layer = self.without_item(at.layer);
        }
        at
    }

    fn without_item(&mut self, number: u16) -> u16 {
        let mut layer = self.layers[usize::from(number)];
        layer.state.defender.item = None;
        self.number_of(layer)
    }

    fn number_of(&mut self, layer: Layer) -> u16 {
        let known = self.layers.iter().rposition(|known| *known == layer);
        if known.is_none() {
            self.layers.push(layer);
        }
        known.unwrap_or(self.layers.len() - 1) as u16
    }
}
