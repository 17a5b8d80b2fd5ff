//! What is the same in every way that a fight can go.

use super::{Chance, Slot};
use crate::battle::hit::Action;
use crate::battle::state::Battler;
use crate::{Move, Rules};

pub(crate) struct Script<'a> {
    pub(crate) scope: Scope,
    pub(crate) rules: Rules,
    /// By [`Slot`]. The attacker stands in for a partner that is not there.
    pub(crate) battlers: [&'a Battler<'a>; 3],
    pub(crate) has_partner: bool,
    /// The listed moves, turn after turn. The list is played round and round.
    pub(crate) actions: &'a [Action<'a>],
    pub(crate) turns: u8,
    pub(crate) accuracy: Luck,
    pub(crate) crits: Luck,
}

/// Which effects count.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Scope {
    /// All of them.
    Battle,
    /// Only what [`Uses`](crate::Uses) lists, and so many HP after each use.
    Hits { hp_per_turn: i16 },
}

/// Where the chance to hit, or that of a critical hit, comes from.
#[derive(Clone)]
pub(crate) enum Luck {
    /// Every move hits, and none is critical by luck.
    Off,
    Given(Chance),
    /// From the game's rules, for each hit.
    Tables,
}

impl Luck {
    /// The size of a given chance.
    #[inline]
    pub(crate) fn bits(&self) -> u64 {
        if let Self::Given(chance) = self { chance.out_of.bits() } else { 0 }
    }
}

impl<'a> Script<'a> {
    /// One use of a move that hits, with nothing around it.
    pub(crate) fn of_one_use(action: &'a Action<'a>) -> Self {
        Self {
            scope: Scope::Hits { hp_per_turn: 0 },
            rules: action.rules,
            battlers: [action.attacker, action.attacker, action.defender],
            has_partner: false,
            actions: core::slice::from_ref(action),
            turns: 1,
            accuracy: Luck::Off,
            crits: Luck::Off,
        }
    }

    /// The number of the action that is listed for a user on a turn.
    pub(super) fn listed(&self, turn: u8, user: Slot) -> u8 {
        let place = if self.has_partner { 2 * turn + user as u8 } else { turn };
        place % self.actions.len() as u8
    }

    /// Whether any move asks how its user's last one went.
    pub(super) fn lists_tantrum(&self) -> bool {
        let asks = |name| matches!(name, Some(Move::StompingTantrum | Move::TemperFlare));
        self.actions.iter().any(|action| asks(action.used.name()))
    }
}
