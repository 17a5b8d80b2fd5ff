//! Rolls one dice term.

use alloc::vec::Vec;

use oddsmith_core::Result;
use oddsmith_core::internal::Sort;

use super::{Die, Fate, Roller, TermRecord};
use crate::number::Number;
use crate::program::{
    BestOf, Dice, Display, Faces, Kind, Matches, Modifiers, Pass, Scoring, Sides,
};
use crate::{cost, limits};

impl<'a> Roller<'a> {
    /// The term's value, and where its dice begin. They are listed only if something needs them.
    ///
    /// Only the dice of a `pooled` term matter, so its value is held at the limit and cannot fail.
    #[inline(never)]
    pub(super) fn term(&mut self, dice: &'a Dice, pooled: bool) -> Result<(i64, usize)> {
        let count = match &dice.count.kind {
            Kind::Number(count) => count.saturated(),
            _ => self.value(&dice.count)?.saturated(),
        };
        let sides = match &dice.sides {
            Sides::Fixed(_) => 0,
            Sides::Computed(sides) => self.value(sides)?.saturated(),
        };
        let rolled = match &dice.computed {
            None => self.roll_term(dice, (count, sides), &dice.modifiers, pooled),
            Some(rules) => {
                let amounts = self.amounts(&rules.amounts)?;
                self.roll_computed(dice, (count, sides), &amounts, pooled)
            }
        };
        rolled.map_err(|error| dice.span.blame(error))
    }

    #[inline(never)]
    fn roll_computed(
        &mut self,
        dice: &Dice,
        numbers: (i64, i64),
        amounts: &[Number],
        pooled: bool,
    ) -> Result<(i64, usize)> {
        let modifiers = dice.modifiers_for(amounts, self.budget)?;
        self.roll_term(dice, numbers, &modifiers, pooled)
    }

    #[inline(never)]
    fn roll_term(
        &mut self,
        dice: &Dice,
        (count, sides): (i64, i64),
        modifiers: &Modifiers,
        pooled: bool,
    ) -> Result<(i64, usize)> {
        let numbered;
        let faces = match &dice.sides {
            Sides::Fixed(faces) => faces,
            Sides::Computed(_) => {
                numbered = Faces::numbered(limits::sides(sides, false)?);
                &numbered
            }
        };
        if !dice.is_checked {
            let ranges: usize =
                modifiers.passes.iter().filter_map(Pass::test).map(|test| 1 + test.len()).sum();
            self.budget.spend(cost::CHECK_OF_ENDS * (1 + ranges * faces.ranges().len()) as u64)?;
            modifiers.check_ends(faces)?;
        }
        let sign = if dice.signed_count && count < 0 { -1 } else { 1 };
        let count = limits::dice_count(count.saturating_mul(sign))?;
        limits::sides(faces.count.into(), count > 0)?;

        let start = self.dice.len();
        let sum = self.roll_dice(count, faces, modifiers, pooled)? * i128::from(sign);
        let total = limits::total(if pooled {
            sum.clamp((-i64::MAX).into(), i64::MAX.into())
        } else {
            sum
        })?;
        if let Some(record) = &mut self.record {
            show(&mut self.dice[start..], &modifiers.display);
            record.terms.push(TermRecord {
                term: dice.term,
                dice: start..self.dice.len(),
                sides: faces.count,
                total,
            });
        }
        Ok((total, start))
    }

    #[inline]
    fn roll_dice(
        &mut self,
        count: u32,
        faces: &Faces,
        modifiers: &Modifiers,
        listed: bool,
    ) -> Result<i128> {
        let Modifiers { best_of, passes, scoring, .. } = modifiers;
        let (start, mut sum) = (self.dice.len(), 0);
        if passes.is_empty()
            && best_of.is_none()
            && scoring.is_sum()
            && !listed
            && self.record.is_none()
        {
            for _ in 0..count {
                sum += i128::from(self.draw(faces)?);
            }
            return Ok(sum);
        }
        self.first_faces(count, faces)?;
        if let Some(best_of) = best_of.filter(|_| count > 0) {
            self.further_sets(best_of, count, faces)?;
        }
        for pass in passes {
            self.pass(pass, start, faces)?;
        }
        let dice = &mut self.dice[start..];
        self.budget.spend(scoring_work(scoring, dice.len()))?;
        Ok(match &scoring.matches {
            Some(matches) => count_matches(dice, matches),
            None => dice.iter_mut().map(|die| score(die, scoring)).sum(),
        })
    }

    #[inline]
    fn first_faces(&mut self, count: u32, faces: &Faces) -> Result<()> {
        for _ in 0..count {
            let die = Die::new(self.draw(faces)?);
            self.dice.push(die);
        }
        Ok(())
    }

    /// Draws the sets after the first, and drops all but the best.
    fn further_sets(
        &mut self,
        BestOf { sets, high }: BestOf,
        count: u32,
        faces: &Faces,
    ) -> Result<()> {
        let (size, mut best) = (count as usize, self.dice.len() - count as usize);
        for _ in 1..sets {
            let next = self.dice.len();
            self.budget.spend_on_bytes(u64::from(count) * cost::LISTED_DIE_BYTES)?;
            self.first_faces(count, faces)?;
            let sum = |set: usize| {
                self.dice[set..set + size].iter().map(|die| i128::from(die.value)).sum::<i128>()
            };
            let is_better = if high { sum(next) > sum(best) } else { sum(next) < sum(best) };
            let worse = if is_better { core::mem::replace(&mut best, next) } else { next };
            self.dice[worse..worse + size].iter_mut().for_each(Die::discard);
        }
        Ok(())
    }
}

pub(super) fn scoring_work(scoring: &Scoring, dice: usize) -> u64 {
    let sorting = if scoring.matches.is_some() { cost::MEMBER } else { 0 };
    (cost::TEST * scoring.counts.len() as u64 + sorting) * dice as u64
}

/// What the die adds to its term. A count is noted on the die.
#[inline]
pub(super) fn score(die: &mut Die, scoring: &Scoring) -> i128 {
    if !die.is_kept() {
        return 0;
    }
    if scoring.is_sum() {
        return die.value.into();
    }
    let score = scoring.score(die.value);
    if scoring.is_count() || scoring.failure.holds(2 * i128::from(die.value)) {
        die.note_score(score);
    }
    score.into()
}

/// The first die of each match scores 1.
fn count_matches(dice: &mut [Die], wanted: &Matches) -> i128 {
    let mut live: Vec<&mut Die> = dice.iter_mut().filter(|die| die.is_kept()).collect();
    live.order_by_key(|die| die.value);
    let mut matches = 0;
    for set in live.chunk_by_mut(|a, b| a.value == b.value) {
        let is_match = wanted.passes(set[0].value) && set.len() >= wanted.least as usize;
        set.iter_mut().for_each(|die| die.note_score(0));
        set[0].note_score(is_match.into());
        matches += i128::from(is_match);
    }
    matches
}

/// Applies the modifiers that are for display only.
fn show(dice: &mut [Die], display: &Display) {
    if !display.critical_success.is_empty() || !display.critical_failure.is_empty() {
        for die in dice.iter_mut() {
            die.critical_success = display.critical_success.holds(2 * i128::from(die.face));
            die.critical_failure = display.critical_failure.holds(2 * i128::from(die.face));
        }
    }
    if let Some(descending) = display.sort_descending {
        // A compounded die stays behind the die that it went into.
        let mut key = 0;
        let keys = dice.iter().map(|die| {
            key = if die.fate == Fate::Compounded { key } else { die.value };
            if descending { !key } else { key }
        });
        let mut keys = keys.collect::<Vec<_>>().into_iter();
        dice.sort_by_cached_key(|_| keys.next());
    }
}
