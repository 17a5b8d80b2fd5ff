//! The odds of a roll's d20s, and of what a judge makes of them.
//!
//! With advantage, the natural is at most 10 in 10 × 10 of the 400 ways that two dice fall, and at
//! most 9 in 81 of them. So it is exactly 10 in 19.

use alloc::vec::Vec;
use core::ops::RangeInclusive;

use oddsmith_core::{Budget, Pmf, Probability, Result};

use super::Roll;
use crate::{cost, exact};

impl Roll {
    /// Of the ways that the d20s and a spare for the reroll can fall, those that keep at most
    /// `face`.
    fn ways_up_to(&self, face: u64) -> u64 {
        match self.d20s() {
            _ if face < self.min_roll.into() => 0,
            // Both dice are above the face; or one is, and a rerolled 1 is too.
            (_, true) => 8000 - (20 - face).pow(2) * if self.reroll_one { 22 } else { 20 },
            (count, false) => {
                let (all, without_ones) = (face.pow(count.into()), (face - 1).pow(count.into()));
                20 * without_ones + (all - without_ones) * if self.reroll_one { face } else { 20 }
            }
        }
    }

    fn naturals(&self) -> impl Iterator<Item = (u8, u64)> {
        (1..=20).map(|face| (face as u8, self.ways_up_to(face) - self.ways_up_to(face - 1)))
    }

    /// The natural, with the face that stays on the table if the lowest d20 is rolled again.
    pub(crate) fn naturals_and_others(&self, budget: &mut Budget) -> Result<Pmf<(u8, Option<u8>)>> {
        let (count, keep_lowest) = self.d20s();
        if !keep_lowest {
            let with_other = |(face, ways)| ((face, (count > 1).then_some(face)), ways);
            return Pmf::from_weights(self.naturals().map(with_other));
        }
        budget.spend(cost::D20_PAIRS)?;
        let mut ways = Vec::new();
        let mut count = |a: u8, b: u8, weight| {
            ways.push(((a.min(b).max(self.min_roll), Some(a.max(b))), weight));
        };
        for low in 1..=20 {
            for high in low..=20 {
                let orders = if low == high { 1 } else { 2 };
                if low == 1 && self.reroll_one {
                    (1..=20).for_each(|again| count(again, high, orders));
                } else {
                    count(low, high, 20 * orders);
                }
            }
        }
        Pmf::from_weights(ways)
    }

    /// Whether any dice are added or taken off.
    pub(super) fn has_dice(&self) -> bool {
        !self.bonus.is_flat() || !self.penalty.is_flat()
    }

    /// The chance that a natural and its total pass a test, for a roll without added dice. It
    /// does not allocate.
    pub(super) fn plain_chance(&self, passes: impl Fn(u8, i128) -> bool) -> Result<Probability> {
        self.check()?;
        let total = |face: u8| i128::from(face) + self.flat();
        let passing = self.naturals().filter(|&(face, _)| passes(face, total(face)));
        let ways: u64 = passing.map(|(_, ways)| ways).sum();
        Probability::new(ways.into(), self.ways_up_to(20).into())
    }

    pub(crate) fn prepare(&self, budget: &mut Budget) -> Result<Prepared> {
        self.check()?;
        let mut dice = self.bonus.rolled(budget)?;
        if !self.penalty.is_flat() {
            let penalty = exact::negate(&self.penalty.rolled(budget)?, budget)?;
            dice = dice.plus_within(&penalty, budget)?;
        }
        Ok(Prepared { naturals: Pmf::from_weights(self.naturals())?, dice, flat: self.flat() })
    }
}

/// A roll whose dice are worked out, ready for many DCs.
pub(crate) struct Prepared {
    pub(crate) naturals: Pmf<u8>,
    /// The bonus dice less the penalty dice.
    pub(crate) dice: Pmf,
    pub(crate) flat: i128,
}

impl Prepared {
    /// The distribution of a judgement of the natural and the margin, which is total − `dc`.
    /// A margin beyond `margins` must be judged as the nearest one in it is.
    pub(crate) fn judge<T: Ord + Clone>(
        &self,
        dc: i32,
        margins: RangeInclusive<i128>,
        judgement: impl Fn(u8, i128) -> T,
        budget: &mut Budget,
    ) -> Result<Pmf<T>> {
        let (least, most) = (margins.start() - 20, margins.end() - 1);
        let lead = |&dice: &i64| (i128::from(dice) + self.flat - i128::from(dc)).clamp(least, most);
        let leads = self.dice.try_map_within(|dice| Ok(lead(dice)), budget)?;
        let judge = |&face: &u8, lead: &i128| Ok(judgement(face, i128::from(face) + lead));
        exact::to_be_read(self.naturals.combine_within(&leads, judge, budget)?, budget)
    }
}
