//! A weapon's dice, where Savage Attacker or Piercer acts on them.
//!
//! With Piercer, 2d6 showing 2 and 5 has a low die: the 2 is rolled again, for 5 + 1d6. So the
//! odds must follow the total and the lowest die together.

use alloc::{collections::BTreeMap, vec::Vec};

use oddsmith_core::internal::{States, Whole};
use oddsmith_core::{Budget, Pmf, RandomSource, Result};

use super::{Amounts, Dice, Player};
use crate::exact::narrow;

/// All the weapon dice of one hit.
pub(crate) struct WeaponRoll {
    pub(crate) dice: Dice,
    /// Two sets are rolled. The higher total is kept, and the first of two equal ones.
    pub(crate) twice: bool,
    /// The lowest die of the kept set is rolled again if it shows at most half its sides.
    pub(crate) may_reroll_die: bool,
}

/// The total of a set of dice, and its lowest face if that is low enough to roll again.
type Handful = (i64, Option<i64>);

impl WeaponRoll {
    /// The count and sides of the dice, if a single one may be rolled again.
    fn single_dice(&self) -> Option<(u32, u32)> {
        self.dice.as_fair().filter(|_| self.may_reroll_die)
    }

    /// The distribution of whether a die was rolled again, and of the total.
    pub(crate) fn odds(&self, budget: &mut Budget) -> Result<Pmf<(bool, i64)>> {
        let Some((count, sides)) = self.single_dice() else {
            let once = self.dice.rolled(budget)?;
            let once = once.try_map_within(|&total| Ok((total, None)), budget)?;
            return self
                .kept(once, budget)?
                .try_map_within(|&(total, _)| Ok((false, total)), budget);
        };
        let die = Dice::new(1, sides).rolled(budget)?;
        let mut handfuls = States::new((0, None));
        for _ in 0..count {
            handfuls.step(budget, |&so_far, next| {
                (1..=sides).try_for_each(|face| {
                    next.add(with_face(so_far, face.into(), sides), 1, sides.into())
                })
            })?;
        }
        let kept = self.kept(handfuls.to_pmf(|&handful| handful, budget)?, budget)?;
        let without_lowest = kept.map(|&(total, low)| (low.is_some(), total - low.unwrap_or(0)));
        let with_face = |&(again, rest): &(bool, i64), face: &i64| {
            Ok((again, if again { rest + face } else { rest }))
        };
        without_lowest.combine_within(&die, with_face, budget)
    }

    /// The set that is kept. As the first it must at least tie the other, and as the second beat it.
    fn kept(&self, once: Pmf<Handful>, budget: &mut Budget) -> Result<Pmf<Handful>> {
        if !self.twice {
            return Ok(once);
        }
        let mut rivals = BTreeMap::<i64, Whole>::new();
        for (&(total, _), weight) in once.whole_weights() {
            *rivals.entry(total).or_default() += &weight;
        }
        let mut below = Whole::ZERO;
        for weight in rivals.values_mut() {
            let at_most = &below + weight;
            *weight = &at_most + &below;
            below = at_most;
        }
        let mut kept = Vec::new();
        for (&handful, weight) in once.whole_weights() {
            kept.push((handful, weight.times(&rivals[&handful.0], budget)?));
        }
        Pmf::from_whole_weights(kept, budget)
    }

    /// Whether a die was rolled again, and the total.
    pub(crate) fn play(
        &self,
        player: &mut Player<'_, impl RandomSource + ?Sized>,
    ) -> Result<(bool, i64)> {
        let mut kept = self.play_once(player)?;
        if self.twice {
            let second = self.play_once(player)?;
            if second.0 > kept.0 {
                kept = second;
            }
        }
        match (kept, self.single_dice()) {
            ((total, Some(lowest)), Some((_, sides))) => {
                let again = player.roll(&Dice::new(1, sides))?;
                Ok((true, narrow(i128::from(total - lowest) + i128::from(again))?))
            }
            ((total, _), _) => Ok((false, total)),
        }
    }

    fn play_once(&self, player: &mut Player<'_, impl RandomSource + ?Sized>) -> Result<Handful> {
        let Some((count, sides)) = self.single_dice() else {
            return Ok((player.roll(&self.dice)?, None));
        };
        let mut handful = (0, None);
        player.fair(count, sides, |face| handful = with_face(handful, face, sides))?;
        Ok(handful)
    }
}

fn with_face((total, lowest): Handful, face: i64, sides: u32) -> Handful {
    let is_lowest = 2 * face <= sides.into() && lowest.is_none_or(|lowest| face < lowest);
    (total + face, if is_lowest { Some(face) } else { lowest })
}
