//! The exact answer of a fight.

use alloc::{format, vec::Vec};
use core::fmt;
use core::ops::RangeInclusive;

use oddsmith_core::internal::{Row, Sort, Whole};

use super::Fight;
use super::summary::Summary;
use crate::battle::effects::Record;
use crate::battle::odds::{self, Ending, Until};
use crate::{Budget, Effect, ErrorKind, Pmf, Probability, Result};

/// The exact odds of a [`Fight`].
///
/// It prints the line that players know, whose wording may change:
/// `0 Atk Garchomp Earthquake vs. 0 HP / 0 Def Mew: 135-160 (39.5 - 46.9%) -- 0.4% chance to 2HKO
/// after Stealth Rock and Leftovers`.
#[derive(Clone)]
pub struct FightOdds {
    ending: Ending,
    summary: Summary,
}

impl FightOdds {
    pub(super) fn of(fight: &Fight<'_>, until: Until, budget: &mut Budget) -> Result<Self> {
        let odds = fight.enter(&mut Record::of_parts(), |script, start, record| {
            let ending = odds::play(script, &start, record, until, budget)?;
            Ok(Self { ending, summary: Summary::new(script, &start, record) })
        });
        odds.map_err(|error| match error.kind() {
            ErrorKind::Limit => {
                let advice = "fewer turns, or no accuracy or critical hits";
                error.with_context(format!("this fight can go too many ways (try {advice})"))
            }
            _ => error,
        })
    }

    /// The chance that the defender has fainted by the end of the last turn.
    pub fn chance(&self) -> Probability {
        self.ending.chances.last().cloned().unwrap_or_default()
    }

    /// The chance that it has fainted by the end of turn 1, of turn 2, and so on. A faint on entry
    /// counts for turn 1.
    pub fn chances(
        &self,
    ) -> impl DoubleEndedIterator<Item = Probability> + ExactSizeIterator + Clone {
        self.ending.chances.iter().cloned()
    }

    /// The rolls of the first hit of the first damaging move that is carried out, supposing that it
    /// neither misses nor is critical by luck. They are `[0]` if it fails, is blocked, or meets a
    /// Disguise or an Ice Face.
    pub fn rolls(&self) -> Option<&[u16]> {
        Some(self.summary.opening.as_ref()?.rolls.as_slice())
    }

    /// That move's least and most damage: of all its hits, as [`Damage::range`](crate::Damage::range)
    /// gives them, or of the first if `Damage` does not cover the later ones.
    pub fn range(&self) -> Option<RangeInclusive<u32>> {
        Some(self.summary.opening.as_ref()?.range.clone())
    }

    /// The defender's maximum HP as the first turn starts.
    pub fn max_hp(&self) -> u16 {
        self.summary.max_hp
    }

    /// The defender's HP when the fight ends, 0 included.
    pub fn hp(&self) -> Pmf {
        distribution(&self.ending.standing, &self.ending.fainted)
    }

    /// Each attacker's HP when the fight ends.
    pub fn attacker_hp(&self) -> impl ExactSizeIterator<Item = Pmf> + Clone {
        let attackers = if self.ending.attacker_hp[1].is_empty() { 1 } else { 2 };
        self.ending.attacker_hp[..attackers].iter().map(|hp| distribution(hp, &Whole::ZERO))
    }

    /// The chance that each attacker has fainted when the fight ends.
    pub fn attacker_chances(&self) -> impl ExactSizeIterator<Item = Probability> + Clone {
        self.attacker_hp().map(|hp| hp.chance(0))
    }

    /// What changed a hit or the state with a chance above 0, each once, sorted by name.
    pub fn effects(&self) -> impl ExactSizeIterator<Item = Effect> + Clone + use<> {
        let mut effects: Vec<Effect> = self.summary.parts.iter().map(|&(it, _)| it).collect();
        effects.order_by_key(|effect| effect.name());
        effects.dedup_by_key(|effect| effect.name());
        effects.into_iter()
    }

    /// The end of the printed line, for the first turn that can knock out:
    /// `0.4% chance to 2HKO after Stealth Rock and Leftovers`.
    pub fn verdict(&self) -> impl fmt::Display {
        self.summary.verdict(&self.ending.chances)
    }
}

/// A row of HP, with more weight at 0. It is never empty, and far too short to pass any limit.
fn distribution(row: &Row, at_zero: &Whole) -> Pmf {
    let (mut row, budget) = (row.clone(), &mut Budget::unlimited());
    let pmf = row.add_weight(0, at_zero, budget).and_then(|()| row.into_pmf(budget));
    pmf.unwrap_or_else(|_| Pmf::constant(0))
}

impl fmt::Display for FightOdds {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} -- {}", self.summary, self.verdict())
    }
}

impl fmt::Debug for FightOdds {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let effects: Vec<Effect> = self.effects().collect();
        let mut fields = f.debug_struct("FightOdds");
        fields.field("chances", &self.ending.chances).field("rolls", &self.rolls());
        fields.field("effects", &effects).finish_non_exhaustive()
    }
}
