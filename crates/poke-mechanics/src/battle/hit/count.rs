//! How many hits a use lands.

use super::Hit;
use crate::dex::tables::flag;
use crate::{Ability, Item, Move};

impl Hit<'_> {
    /// Whether the move hits more than once by its own nature, apart from Parental Bond.
    #[inline]
    pub(crate) fn is_multi_hit_move(&self) -> bool {
        let several = self.row.hits[1] > 1 || self.action.used.hits > Some(1);
        (several || self.is(Move::BeatUp)) && self.powered.is_none()
    }

    /// Whether the use is told hit by hit.
    #[inline]
    pub(crate) fn is_multi_hit(&self) -> bool {
        self.bonded || self.is_multi_hit_move()
    }

    pub(super) fn can_bond(&self) -> bool {
        let exempt = self.has(flag::NO_BOND) || self.powered.is_some() || self.is(Move::PainSplit);
        !(exempt || self.is_multi_hit_move() || self.spreads())
    }

    /// Whether this is the second hit of Parental Bond.
    #[inline]
    pub(crate) fn is_childs_hit(&self) -> bool {
        self.bonded && self.strike.number == 2
    }

    /// The number of hits, unless luck decides it.
    fn settled_hits(&self) -> Option<u8> {
        match self.action.used.hits {
            _ if self.bonded => Some(2),
            _ if self.powered.is_some() => Some(1),
            Some(given) => Some(given),
            None if self.is(Move::BeatUp) => Some(self.action.used.party_size()),
            None if self.is_ash_shuriken() => Some(3),
            None if self.row.hits == [2, 5] && !self.attacker.has(Ability::SkillLink) => None,
            None => Some(self.row.hits[1]),
        }
    }

    /// The most hits that the use lands.
    pub(crate) fn most_hits(&self) -> u8 {
        self.settled_hits().unwrap_or(self.row.hits[1])
    }

    /// Each number of hits that the use may land, fewest first, with its weight.
    pub(crate) fn hit_counts(&self) -> impl Iterator<Item = (u8, u32)> + Clone + use<> {
        let (fewest, weights): (u8, &[u32]) = match self.settled_hits() {
            Some(hits) => (hits, &[1]),
            None if self.attacker.uses(Item::LoadedDice) => (4, &[1, 1]),
            None if self.generation <= 4 => (2, &[3, 3, 1, 1]),
            None => (2, &[7, 7, 3, 3]),
        };
        (fewest..).zip(weights.iter().copied())
    }
}
