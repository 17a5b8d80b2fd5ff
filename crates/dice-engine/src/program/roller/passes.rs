//! What each modifier does to a term's dice.

use alloc::collections::BTreeSet;
use core::{cmp::Reverse, ops::Range};

use oddsmith_core::Result;
use smallvec::SmallVec;

use super::{Die, Fate, INLINE_DICE, Roller};
use crate::program::{Explosion, Faces, InTurn, Pass, Reroll, Selector};
use crate::{cost, limits};

/// More than a roll may draw.
const UNCAPPED: u32 = u32::MAX;

/// A live value that a selector may pick. `index` orders equals.
pub(super) struct Candidate<V> {
    pub(super) value: V,
    pub(super) index: usize,
    pub(super) picked: bool,
}

impl<V> Candidate<V> {
    pub(super) fn new(value: V, index: usize) -> Self {
        Self { value, index, picked: false }
    }
}

/// Marks the candidates that the selector picks. Their order may change.
pub(super) fn pick<V: Ord>(
    candidates: &mut [Candidate<V>],
    selector: &Selector,
    half_steps: impl Fn(&V) -> i128,
) {
    let tested = !selector.test.is_empty();
    for candidate in candidates.iter_mut() {
        candidate.picked = tested && selector.test.holds(half_steps(&candidate.value));
    }
    for (high, count) in [(true, selector.highest), (false, selector.lowest)] {
        let count = candidates.len().min(count as usize);
        if count > 0 && count < candidates.len() {
            candidates.select_nth_unstable_by(count - 1, |a, b| match high {
                true => (Reverse(&a.value), a.index).cmp(&(Reverse(&b.value), b.index)),
                false => (&a.value, a.index).cmp(&(&b.value, b.index)),
            });
        }
        candidates[..count].iter_mut().for_each(|candidate| candidate.picked = true);
    }
}

fn half_steps(value: &i64) -> i128 {
    2 * i128::from(*value)
}

impl Roller<'_> {
    /// Applies a pass to the dice from `start` on.
    pub(super) fn pass(&mut self, pass: &Pass, start: usize, faces: &Faces) -> Result<()> {
        self.budget.spend(cost::DIE_IN_PASS * (self.dice.len() - start + 1) as u64)?;
        match pass {
            Pass::Reroll(reroll) => self.reroll(reroll, UNCAPPED, start, faces),
            Pass::InTurn(InTurn::Reroll(reroll, cap)) => self.reroll(reroll, *cap, start, faces),
            Pass::Explode(explosion) => self.explode(explosion, UNCAPPED, start, faces),
            Pass::InTurn(InTurn::Explode(explosion, cap)) => {
                self.explode(explosion, *cap, start, faces)
            }
            Pass::InTurn(InTurn::Unique(reroll)) => self.make_unique(reroll, start, faces),
            Pass::Clamp { low, high } => {
                let live = self.dice[start..].iter_mut().filter(|die| die.is_kept());
                live.for_each(|die| die.value = die.value.clamp(*low, *high));
                Ok(())
            }
            Pass::Pick { keep, selector } => {
                let mut candidates: SmallVec<[_; INLINE_DICE]> =
                    self.live(start..self.dice.len()).collect();
                self.keep_or_drop(&mut candidates, *keep, selector);
                Ok(())
            }
            Pass::RerollPicked(selector) => {
                let picked = self.picked(start, selector);
                self.each_live(start, |roller, index| match picked.binary_search(&index) {
                    Ok(_) => roller.redraw_last(faces),
                    Err(_) => Ok(()),
                })
            }
            Pass::AddOne(selector) => {
                let Some(&first) = self.picked(start, selector).first() else { return Ok(()) };
                if self.depth == 0 {
                    self.truncated = true;
                    return Ok(());
                }
                let extra = Die { extra: true, ..Die::new(self.draw(faces)?) };
                self.dice[first].exploded = true;
                self.dice.insert(first + 1, extra);
                Ok(())
            }
        }
    }

    pub(super) fn live(&self, dice: Range<usize>) -> impl Iterator<Item = Candidate<i64>> {
        let live = dice.clone().zip(&self.dice[dice]).filter(|(_, die)| die.is_kept());
        live.map(|(index, die)| Candidate::new(die.value, index))
    }

    pub(super) fn keep_or_drop(
        &mut self,
        candidates: &mut [Candidate<i64>],
        keep: bool,
        selector: &Selector,
    ) {
        pick(candidates, selector, half_steps);
        for candidate in candidates.iter().filter(|candidate| candidate.picked != keep) {
            self.dice[candidate.index].discard();
        }
    }

    /// The places of the picked dice, in order.
    fn picked(&self, start: usize, selector: &Selector) -> SmallVec<[usize; INLINE_DICE]> {
        let mut candidates: SmallVec<[_; INLINE_DICE]> =
            self.live(start..self.dice.len()).collect();
        pick(&mut candidates, selector, half_steps);
        let picked =
            candidates.iter().filter(|candidate| candidate.picked).map(|candidate| candidate.index);
        let mut picked: SmallVec<_> = picked.collect();
        picked.sort_unstable();
        picked
    }

    /// Lays the dice down again one by one, so that `visit`, which is given each live die's old
    /// place, can add dice just after it.
    fn each_live(
        &mut self,
        start: usize,
        mut visit: impl FnMut(&mut Self, usize) -> Result<()>,
    ) -> Result<()> {
        let before = SmallVec::<[Die; INLINE_DICE]>::from_slice(&self.dice[start..]);
        self.dice.truncate(start);
        let mut before = (start..).zip(before.iter().copied()).peekable();
        while let Some((index, die)) = before.next() {
            let place = self.dice.len();
            self.dice.push(die);
            if die.is_kept() {
                visit(self, index)?;
            }
            // What was compounded into a die stays just behind it, even if it is then rerolled.
            let chain =
                core::iter::from_fn(|| before.next_if(|(_, die)| die.fate == Fate::Compounded));
            let added = self.dice.len() - place - 1;
            self.dice.extend(chain.map(|(_, die)| die));
            if self.dice.len() > place + 1 + added {
                self.dice[place + 1..].rotate_left(added);
            }
        }
        Ok(())
    }

    fn last(&mut self) -> &mut Die {
        let last = self.dice.len() - 1;
        &mut self.dice[last]
    }

    fn redraw_last(&mut self, faces: &Faces) -> Result<()> {
        let fresh = Die { extra: self.last().extra, ..Die::new(self.draw(faces)?) };
        if self.record.is_some() {
            self.last().fate = Fate::Rerolled;
            self.dice.push(fresh);
        } else {
            *self.last() = fresh;
        }
        Ok(())
    }

    /// `cap` is the most dice that the pass may draw.
    fn reroll(&mut self, reroll: &Reroll, mut cap: u32, start: usize, faces: &Faces) -> Result<()> {
        self.each_live(start, |roller, _| roller.reroll_last(reroll, &mut cap, faces))
    }

    fn explode(
        &mut self,
        explosion: &Explosion,
        mut cap: u32,
        start: usize,
        faces: &Faces,
    ) -> Result<()> {
        self.each_live(start, |roller, _| roller.explode_last(explosion, &mut cap, faces))
    }

    fn make_unique(
        &mut self,
        Reroll { test, once }: &Reroll,
        start: usize,
        faces: &Faces,
    ) -> Result<()> {
        // The earlier values that a die may not show, and how many faces are not among them.
        let (mut taken, mut free) = (BTreeSet::new(), faces.distinct());
        self.each_live(start, |roller, _| {
            roller.budget.spend(cost::MEMBER + faces.ranges().len() as u64)?;
            while taken.contains(&roller.last().value) {
                if free == 0 && !once {
                    return Err(limits::no_face_left());
                }
                roller.budget.spend(cost::MEMBER)?;
                roller.redraw_last(faces)?;
                if *once {
                    break;
                }
            }
            let value = roller.last().value;
            if test.passes(value, faces) && taken.insert(value) && faces.contains(value) {
                free -= 1;
            }
            Ok(())
        })
    }

    fn reroll_last(&mut self, reroll: &Reroll, cap: &mut u32, faces: &Faces) -> Result<()> {
        while *cap > 0 && reroll.test.passes(self.last().value, faces) {
            *cap -= 1;
            self.redraw_last(faces)?;
            if reroll.once {
                break;
            }
        }
        Ok(())
    }

    fn explode_last(&mut self, explosion: &Explosion, cap: &mut u32, faces: &Faces) -> Result<()> {
        let (first, mut tested) = (self.dice.len() - 1, self.last().value);
        let mut room = explosion.depth(self.depth);
        while *cap > 0 && explosion.test.passes(tested, faces) {
            if room == 0 {
                self.truncated |= !explosion.once || self.depth == 0;
                break;
            }
            (room, *cap) = (room - 1, *cap - 1);
            self.last().exploded = true;
            let extra = Die { extra: true, ..Die::new(self.draw(faces)?) };
            self.dice.push(extra);
            self.budget.spend(cost::DIE * (1 + explosion.rerolls.len() as u64))?;
            for reroll in &explosion.rerolls {
                self.reroll_last(reroll, &mut { UNCAPPED }, faces)?;
            }
            tested = self.last().face;
            let worth = tested - i64::from(explosion.penetrating);
            self.last().value = worth;
            if explosion.compound {
                self.last().fate = Fate::Compounded;
                self.dice[first].value =
                    limits::total(i128::from(self.dice[first].value) + i128::from(worth))?;
            }
        }
        Ok(())
    }
}
