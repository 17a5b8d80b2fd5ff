//! An attack that has been checked, from which any of its hits can be worked out.

use super::hit::{Hit, Moment};
use super::rolls::Rolls;
use super::{Attack, Damage, Field, MoveUse, gen1_2, gen3_4, gen5_9, guide, refusal};
use crate::dex::tables::{flag::Flags, move_row::MoveRow};
use crate::{Ability, Item, Move, Pokemon, Result, Rules};

pub(super) struct Setup<'a> {
    pub(super) rules: Rules,
    pub(super) attacker: &'a Pokemon,
    pub(super) defender: &'a Pokemon,
    pub(super) used: &'a MoveUse,
    pub(super) field: &'a Field,
    /// `None` for a made-up move, and in the guide, where a move has no rule of its own.
    pub(super) name: Option<Move>,
    pub(super) row: &'static MoveRow,
    /// The row's, but none in the guide.
    flags: Flags,
}

impl<'a> Setup<'a> {
    #[inline(always)]
    pub(super) fn new(attack: &'a Attack<'a>) -> Result<Self> {
        let Attack { attacker, defender, used, field } = attack;
        let rules = attacker.side.rules;
        field.check(rules)?;
        let row = used.row(rules)?;
        let mut setup = Self {
            rules,
            attacker,
            defender,
            used,
            field,
            name: used.name(),
            row,
            flags: row.flags,
        };
        refusal::check(&setup)?;
        if rules == Rules::Guide {
            (setup.name, setup.flags) = (None, 0);
        }
        Ok(setup)
    }

    #[inline]
    pub(super) fn has(&self, flags: Flags) -> bool {
        self.flags & flags != 0
    }

    /// The stages that a use costs the attacking stat.
    pub(super) fn self_drop(&self) -> u8 {
        if self.rules == Rules::Guide { 0 } else { self.row.self_drop }
    }

    #[inline]
    pub(super) fn is_multi_hit(&self) -> bool {
        self.row.hits[1] > 1
    }

    /// The most hits that one use lands.
    #[inline]
    pub(super) fn most_hits(&self) -> u8 {
        self.used.hits.unwrap_or(self.row.hits[1])
    }

    #[inline(always)]
    pub(super) fn damage(&self) -> Result<Damage> {
        let start = Moment::start(self);
        let hit = Hit::new(self, &start);
        let max_hp = Some(hit.defender.max_hp());
        if self.is_multi_hit() {
            return self.multi_hit_damage(&hit, start);
        }
        Ok(Damage::single(hit.rolls()?, max_hp))
    }

    #[inline(never)]
    fn multi_hit_damage(&self, hit: &Hit<'_>, start: Moment) -> Result<Damage> {
        let (first, max_hp) = (hit.rolls()?, Some(hit.defender.max_hp()));
        // No multi-hit move asks more of the defender's HP than whether it is full.
        let defender_hp = start.defender_hp.min(self.defender.stats().hp - 1);
        let later = |number| {
            let (defender_item_gone, hit_number) = (hit.resist_berry(), number);
            let moment = Moment { defender_hp, defender_item_gone, hit_number, ..start };
            if number > self.most_hits() {
                Ok(Rolls::NONE)
            } else {
                Hit::new(self, &moment).rolls()
            }
        };
        let fewest = hit.hit_counts().next().map_or(1, |(hits, _)| hits);
        let hits = [fewest, self.most_hits()];
        Ok(Damage { first, later: Some([later(2)?, later(3)?]), hits, max_hp })
    }
}

impl Hit<'_> {
    /// Sends the hit down its era's pipeline.
    #[inline]
    pub(super) fn rolls(&self) -> Result<Rolls> {
        if self.setup.rules == Rules::Guide {
            return guide::rolls(self);
        }
        if self.is_blocked() {
            return Ok(Rolls::NONE);
        }
        if let Some(damage) = self.fixed_damage() {
            return Ok(Rolls::fixed(damage));
        }
        match self.generation {
            ..=2 => gen1_2::rolls(self),
            3..=4 => gen3_4::rolls(self),
            5.. => gen5_9::rolls(self),
        }
    }

    /// Each number of hits that one use may land, fewest first, with its weight.
    pub(super) fn hit_counts(&self) -> impl Iterator<Item = (u8, u32)> + Clone + use<> {
        let open = self.setup.used.hits.is_none() && self.setup.row.hits == [2, 5];
        let (fewest, weights): (u8, &[u32]) = if !open || self.attacker.has(Ability::SkillLink) {
            (self.setup.most_hits(), &[1])
        } else if self.attacker.uses(Item::LoadedDice) {
            (4, &[1, 1])
        } else if self.generation <= 4 {
            (2, &[3, 3, 1, 1])
        } else {
            (2, &[7, 7, 3, 3])
        };
        (fewest..).zip(weights.iter().copied())
    }
}
