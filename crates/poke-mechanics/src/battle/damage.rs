//! The damage of one use of a move.

use core::fmt;
use core::ops::RangeInclusive;

use super::coverage;
use super::effects::after_hit;
use super::era::{self, Rolls};
use super::hit::{Action, Hit};
use super::state::State;
use crate::Result;

/// The damage of one use of a move, hit by hit. It is not capped at the defender's HP.
///
/// It prints as players know it, `150-177 (44.3 - 52.3%)`, with the percentages cut, not rounded.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Damage {
    pub(super) first: Rolls,
    /// Of a multi-hit move.
    later: Option<LaterHits>,
    /// The fewest and the most hits that may land.
    hits: [u8; 2],
    pub(super) max_hp: Option<u16>,
    used: Option<&'static str>,
}

const MOST_LATER_HITS: usize = 9;

/// The rolls of the hits after the first, end to end. A hit like the one before shares its rolls,
/// so there is room in gens 1 and 2 too, whose hits have 39 rolls but are all alike.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct LaterHits {
    rolls: [u16; 16 * MOST_LATER_HITS],
    /// Where each hit's rolls start and end.
    spans: [[u8; 2]; MOST_LATER_HITS],
}

impl LaterHits {
    const NONE: Self = Self { rolls: [0; 16 * MOST_LATER_HITS], spans: [[0; 2]; MOST_LATER_HITS] };

    fn get(&self, index: usize) -> &[u16] {
        let [start, end] = self.spans[index];
        &self.rolls[start.into()..end.into()]
    }

    /// Hits are set in order.
    fn set(&mut self, index: usize, rolls: &[u16]) {
        let previous = index.saturating_sub(1);
        self.spans[index] = self.spans[previous];
        if self.get(previous) != rolls {
            let start = self.spans[previous][1];
            self.rolls[start.into()..][..rolls.len()].copy_from_slice(rolls);
            self.spans[index] = [start, start + rolls.len() as u8];
        }
    }
}

impl Damage {
    /// Works out each hit of a use, supposing that the defender outlasts them all.
    #[inline(always)]
    pub(super) fn of(action: &Action<'_>, state: &State) -> Result<Self> {
        Self::from_first_hit(&action.hit(state, action.first_strike()), state)
    }

    #[inline(always)]
    pub(super) fn from_first_hit(hit: &Hit<'_>, state: &State) -> Result<Self> {
        coverage::check_hit(hit)?;
        if hit.is_multi_hit() {
            return Self::of_several_hits(hit.action.hit(state, hit.strike), *state);
        }
        let (first, max_hp) = (era::rolls(hit)?, Some(hit.defender.max_hp()));
        Ok(Self { first, later: None, hits: [1, 1], max_hp, used: hit.stand_in() })
    }

    #[inline(never)]
    fn of_several_hits(mut hit: Hit<'_>, mut state: State) -> Result<Self> {
        coverage::check_several_hits(&hit)?;
        let (first, max_hp, used) = (era::rolls(&hit)?, hit.defender.max_hp(), hit.stand_in());
        let hits = [hit.hit_counts().next().map_or(1, |(fewest, _)| fewest), hit.most_hits()];
        let mut later = LaterHits::NONE;
        for index in 0..usize::from(hits[1] - 1) {
            if !hit.is_blocked() {
                after_hit(&hit, &mut state)?;
                // No later hit asks more of the defender's HP than whether it is full.
                state.defender.hp = state.defender.hp.min(max_hp - 1);
            }
            hit = hit.action.hit(&state, hit.next_strike());
            later.set(index, era::rolls(&hit)?.as_slice());
        }
        Ok(Self { first, later: Some(later), hits, max_hp: Some(max_hp), used })
    }

    pub(super) fn single(first: Rolls, max_hp: u16) -> Self {
        Self { first, later: None, hits: [1, 1], max_hp: Some(max_hp), used: None }
    }

    /// The first hit's damage for each random factor, lowest factor first. All are equally likely.
    ///
    /// There are 39 in the guide and in gens 1 and 2, and then 16. There is one if the move has no
    /// random factor, and just `[0]` if every roll is 0. They rise, unless they wrap around at
    /// 65536, as they do from gen 5.
    #[inline]
    pub fn rolls(&self) -> &[u16] {
        self.first.as_slice()
    }

    /// Whether the move is one that can hit more than once, or Parental Bond makes it so.
    pub fn is_multi_hit(&self) -> bool {
        self.later.is_some()
    }

    /// The rolls of each hit: five lists if a count of 2 to 5 was left open. Later hits meet a
    /// defender that is no longer at full HP, has eaten its resist berry, and has answered with
    /// Stamina, Weak Armor, Mummy or their like. Healing between the hits is not counted.
    pub fn hit_rolls(&self) -> impl DoubleEndedIterator<Item = &[u16]> + ExactSizeIterator + Clone {
        (0..usize::from(self.hits[1])).map(|hit| match &self.later {
            Some(later) if hit > 0 => later.get(hit - 1),
            _ => self.rolls(),
        })
    }

    /// The whole use's damage, from the fewest hits at their lowest to the most at their highest.
    pub fn range(&self) -> RangeInclusive<u32> {
        let fewest = self.hit_rolls().take(self.hits[0].into());
        let least = fewest.filter_map(|rolls| rolls.iter().copied().min()).map(u32::from).sum();
        let most = self.hit_rolls().filter_map(|rolls| rolls.iter().copied().max());
        least..=most.map(u32::from).sum()
    }

    /// The defender's maximum HP. Only a [`RawAttack`](crate::RawAttack) can lack it.
    pub fn max_hp(&self) -> Option<u16> {
        self.max_hp
    }

    /// The name of the move that was used in place of the chosen one: a Z-Move, a Max Move, or the
    /// move that Nature Power calls.
    pub fn used(&self) -> Option<&'static str> {
        self.used
    }
}

impl fmt::Display for Damage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_range(f, self.range(), self.max_hp)
    }
}

/// `150-177 (44.3 - 52.3%)`.
pub(super) fn write_range(
    f: &mut fmt::Formatter<'_>,
    range: RangeInclusive<u32>,
    max_hp: Option<u16>,
) -> fmt::Result {
    let (least, most) = range.into_inner();
    write!(f, "{least}-{most}")?;
    let Some(max_hp) = max_hp else { return Ok(()) };
    // Cut, so that 100.0% is shown only for a hit that does knock out.
    let [low, high] = [least, most].map(|damage| damage * 1000 / u32::from(max_hp));
    write!(f, " ({}.{} - {}.{}%)", low / 10, low % 10, high / 10, high % 10)
}

impl fmt::Debug for Damage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let hit_rolls: alloc::vec::Vec<_> = self.hit_rolls().collect();
        let mut fields = f.debug_struct("Damage");
        fields.field("hit_rolls", &hit_rolls).field("max_hp", &self.max_hp).finish()
    }
}
