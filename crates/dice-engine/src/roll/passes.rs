//! What each modifier does to a term's dice.

use core::cmp::Reverse;

use oddsmith_core::Result;
use smallvec::SmallVec;

use super::roller::{INLINE_DICE, Roller};
use super::source::FaceSource;
use super::{Die, Fate};
use crate::program::{Explosion, Faces, Pass, Reroll, Selector};
use crate::{cost, limits};

/// A live value that a selector may pick. `index` orders equals.
pub(super) struct Entry<V> {
    pub(super) value: V,
    pub(super) index: usize,
    pub(super) picked: bool,
}

impl<V> Entry<V> {
    pub(super) fn new(value: V, index: usize) -> Self {
        Self { value, index, picked: false }
    }
}

/// Marks the entries that the selector picks. Their order may change.
pub(super) fn pick<V: Ord>(
    entries: &mut [Entry<V>],
    selector: &Selector,
    half_steps: impl Fn(&V) -> i128,
) {
    let tested = !selector.test.is_empty();
    for entry in entries.iter_mut() {
        entry.picked = tested && selector.test.holds(half_steps(&entry.value));
    }
    for (high, count) in [(true, selector.highest), (false, selector.lowest)] {
        let count = entries.len().min(count as usize);
        if count > 0 && count < entries.len() {
            entries.select_nth_unstable_by(count - 1, |a, b| match high {
                true => (Reverse(&a.value), a.index).cmp(&(Reverse(&b.value), b.index)),
                false => (&a.value, a.index).cmp(&(&b.value, b.index)),
            });
        }
        entries[..count].iter_mut().for_each(|entry| entry.picked = true);
    }
}

fn half_steps(value: &i64) -> i128 {
    2 * i128::from(*value)
}

impl Die {
    pub(super) fn discard(&mut self) {
        (self.fate, self.counted) = (Fate::Dropped, false);
    }
}

impl<S: FaceSource> Roller<'_, S> {
    /// Applies a pass to the dice from `start` on.
    pub(super) fn pass(&mut self, pass: &Pass, start: usize, faces: &Faces) -> Result<()> {
        self.budget.spend(cost::DIE_IN_PASS * (self.dice.len() - start + 1) as u64)?;
        match pass {
            Pass::Reroll(reroll) => {
                self.each_live(start, |roller, _| roller.reroll_last(reroll, faces))
            }
            Pass::Explode(explosion) => {
                self.each_live(start, |roller, _| roller.explode_last(explosion, faces))
            }
            Pass::Clamp { low, high } => {
                let live = self.dice[start..].iter_mut().filter(|die| die.is_kept());
                live.for_each(|die| die.value = die.value.clamp(*low, *high));
                Ok(())
            }
            Pass::Pick { keep, selector } => {
                let mut entries: SmallVec<[_; INLINE_DICE]> = self.live(start).collect();
                self.keep_or_drop(&mut entries, *keep, selector);
                Ok(())
            }
            Pass::RerollPicked(selector) => {
                let picked = self.picked(start, selector);
                self.each_live(start, |roller, index| match picked.binary_search(&index) {
                    Ok(_) => roller.redraw_last(faces),
                    Err(_) => Ok(()),
                })
            }
            Pass::InTurn(pass) => match *pass {},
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

    pub(super) fn live(&self, start: usize) -> impl Iterator<Item = Entry<i64>> {
        let live = self.dice.iter().enumerate().skip(start).filter(|(_, die)| die.is_kept());
        live.map(|(index, die)| Entry::new(die.value, index))
    }

    pub(super) fn keep_or_drop(
        &mut self,
        entries: &mut [Entry<i64>],
        keep: bool,
        selector: &Selector,
    ) {
        pick(entries, selector, half_steps);
        for entry in entries.iter().filter(|entry| entry.picked != keep) {
            self.dice[entry.index].discard();
        }
    }

    /// The places of the picked dice, in order.
    fn picked(&self, start: usize, selector: &Selector) -> SmallVec<[usize; INLINE_DICE]> {
        let mut entries: SmallVec<[_; INLINE_DICE]> = self.live(start).collect();
        pick(&mut entries, selector, half_steps);
        let picked = entries.iter().filter(|entry| entry.picked).map(|entry| entry.index);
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

    fn reroll_last(&mut self, reroll: &Reroll, faces: &Faces) -> Result<()> {
        while reroll.test.passes(self.last().value, faces) {
            self.redraw_last(faces)?;
            if reroll.once {
                break;
            }
        }
        Ok(())
    }

    fn explode_last(&mut self, explosion: &Explosion, faces: &Faces) -> Result<()> {
        let (first, mut tested) = (self.dice.len() - 1, self.last().value);
        let mut room = explosion.depth(self.depth);
        while explosion.test.passes(tested, faces) {
            if room == 0 {
                self.truncated |= !explosion.once || self.depth == 0;
                break;
            }
            room -= 1;
            self.last().exploded = true;
            let extra = Die { extra: true, ..Die::new(self.draw(faces)?) };
            self.dice.push(extra);
            self.budget.spend(cost::DIE * (1 + explosion.rerolls.len() as u64))?;
            for reroll in &explosion.rerolls {
                self.reroll_last(reroll, faces)?;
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
