//! The damage of one use of a move.

use core::fmt;
use core::ops::RangeInclusive;

use super::rolls::Rolls;

/// The damage of one use of a move, hit by hit. It is not capped at the defender's HP.
///
/// It prints as players know it, `150-177 (44.3 - 52.3%)`, with the percentages cut, not rounded.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Damage {
    pub(super) first: Rolls,
    /// Of a multi-hit move: the second hit, and the third, which all later ones equal.
    pub(super) later: Option<[Rolls; 2]>,
    /// The fewest and the most hits that may land.
    pub(super) hits: [u8; 2],
    pub(super) max_hp: Option<u16>,
}

impl Damage {
    #[inline(always)]
    pub(super) fn single(first: Rolls, max_hp: Option<u16>) -> Self {
        Self { first, later: None, hits: [1, 1], max_hp }
    }

    /// The first hit's damage for each random factor, lowest first. All are equally likely.
    ///
    /// There are 39 in the guide and in gens 1 and 2, and then 16. There is one if the move has no
    /// random factor, and just `[0]` if every roll is 0.
    #[inline]
    pub fn rolls(&self) -> &[u16] {
        self.first.as_slice()
    }

    /// Whether the move is one that can hit more than once.
    pub fn is_multi_hit(&self) -> bool {
        self.later.is_some()
    }

    /// The rolls of each hit: five lists if a count of 2 to 5 was left open. Later hits meet a
    /// defender that is no longer at full HP and has eaten its resist berry.
    pub fn hit_rolls(&self) -> impl DoubleEndedIterator<Item = &[u16]> + ExactSizeIterator + Clone {
        (0..usize::from(self.hits[1])).map(|hit| match &self.later {
            Some(later) if hit > 0 => later[hit.min(2) - 1].as_slice(),
            _ => self.rolls(),
        })
    }

    /// The whole use's damage, from the fewest hits at their lowest to the most at their highest.
    pub fn range(&self) -> RangeInclusive<u32> {
        let fewest = self.hit_rolls().take(self.hits[0].into());
        let least = fewest.map(|rolls| u32::from(rolls[0])).sum();
        least..=self.hit_rolls().map(|rolls| u32::from(rolls[rolls.len() - 1])).sum()
    }

    /// The defender's maximum HP. Only a [`RawAttack`](crate::RawAttack) can lack it.
    pub fn max_hp(&self) -> Option<u16> {
        self.max_hp
    }
}

impl fmt::Display for Damage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (least, most) = self.range().into_inner();
        write!(f, "{least}-{most}")?;
        let Some(max_hp) = self.max_hp else { return Ok(()) };
        // Cut, so that 100.0% is shown only for a hit that does knock out.
        let [low, high] = [least, most].map(|damage| damage * 1000 / u32::from(max_hp));
        write!(f, " ({}.{} - {}.{}%)", low / 10, low % 10, high / 10, high % 10)
    }
}

impl fmt::Debug for Damage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let hit_rolls: alloc::vec::Vec<_> = self.hit_rolls().collect();
        let mut fields = f.debug_struct("Damage");
        fields.field("hit_rolls", &hit_rolls).field("max_hp", &self.max_hp).finish()
    }
}
