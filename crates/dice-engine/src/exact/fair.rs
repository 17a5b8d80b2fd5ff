//! The everyday case: fair dice with no modifier but a keep, which need no pool.
//!
//! `8d6 + 2d8 - 1d6 + 4` is nine d6 and two d8 whose least total is 8 + 2 − 6 + 4. A subtracted
//! die has the same weights as an added one, so only its least value differs.

use oddsmith_core::internal::FairDice;
use oddsmith_core::{Budget, Pmf, Result};
use smallvec::SmallVec;

use super::window::Window;
use crate::limits;
use crate::number::Number;
use crate::program::{Dice, Kind, Node, Pass, Sides};

/// Numbers and faces below this add up without overflow, however many a text holds.
const SMALL: u64 = 1 << 28;

/// The fair dice and the whole numbers of a sum.
#[derive(Default)]
pub(super) struct FairSum<'a> {
    sizes: SmallVec<[FairDice; 4]>,
    least: i64,
    /// The term with the most outcomes, which a refusal points to.
    widest: Option<(u64, &'a Dice)>,
}

/// The term's dice and their lowest face, if both are written out and the faces run without a gap.
fn written(dice: &Dice) -> Option<(FairDice, i64)> {
    let (Kind::Number(count), Sides::Fixed(faces)) = (&dice.count.kind, &dice.sides) else {
        return None;
    };
    let count = u32::try_from(count.whole()?).ok()?;
    let fair = faces.ranges().len() == 1 && faces.count > 0 && !dice.modifiers.scoring.is_count();
    let small = count <= limits::MOST_DICE && faces.lowest.unsigned_abs() < SMALL;
    (fair && small).then_some((FairDice { count, sides: faces.count }, faces.lowest))
}

impl<'a> FairSum<'a> {
    /// Takes the term in, if it is of its sort.
    pub(super) fn take(&mut self, subtracted: bool, node: &'a Node) -> bool {
        match &node.kind {
            Kind::Number(Number::Whole(number)) if number.unsigned_abs() < SMALL => {
                self.least += if subtracted { -number } else { *number };
                true
            }
            Kind::Dice(dice) => self.take_dice(subtracted, dice),
            _ => false,
        }
    }

    fn take_dice(&mut self, subtracted: bool, term: &'a Dice) -> bool {
        let Some((dice, lowest)) = written(term).filter(|_| term.modifiers.passes.is_empty())
        else {
            return false;
        };
        let highest = lowest + i64::from(dice.sides - 1);
        self.least += i64::from(dice.count) * if subtracted { -highest } else { lowest };
        match self.sizes.iter_mut().find(|known| known.sides == dice.sides) {
            Some(known) => known.count = known.count.saturating_add(dice.count),
            None => self.sizes.push(dice),
        }
        let outcomes = u64::from(dice.count) * u64::from(dice.sides);
        if self.widest.is_none_or(|(most, _)| outcomes > most) {
            self.widest = Some((outcomes, term));
        }
        true
    }

    /// Its value, if it has no dice.
    pub(super) fn constant(&self) -> Option<i64> {
        self.sizes.is_empty().then_some(self.least)
    }

    pub(super) fn solve(&self, budget: &mut Budget) -> Result<Pmf> {
        FairDice::sum(&self.sizes, self.least, budget).map_err(|error| match self.widest {
            Some((_, term)) => term.span.blame(error),
            None => error,
        })
    }
}

/// The odds of one term, if it is fair dice of which all, the highest or the lowest are kept.
pub(super) fn term(term: &Dice, budget: &mut Budget) -> Option<Result<Pmf>> {
    let ((dice, lowest), passes) = (written(term)?, &term.modifiers.passes);
    if !passes.iter().all(Pass::is_rank) {
        return None;
    }
    let Window { above, take, below } = Window::new(dice.count, passes);
    let odds = if above == 0 {
        dice.sum_of_highest(take, i64::from(take) * lowest, budget)
    } else if below == 0 {
        // The lowest faces are the highest of their negatives.
        let highest = lowest + i64::from(dice.sides - 1);
        let negatives = dice.sum_of_highest(take, -i64::from(take) * highest, budget);
        negatives.map(|odds| odds.map(|total| -total))
    } else {
        return None;
    };
    Some(odds.map_err(|error| term.span.blame(error)))
}
