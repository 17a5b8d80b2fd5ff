//! A turn against a range of ACs. Means add, so no row needs the turn's distribution.

use alloc::vec::Vec;
use core::ops::RangeInclusive;

use oddsmith_core::{Budget, Fraction, Pmf, Probability, Result};

use super::AttackOutcome::{self, Critical, Hit, Miss};
use super::{Attack, Turn};
use crate::exact::{self, check_sweep, plus, times};
use crate::roll::Prepared;

/// How a [`Turn`] does against one AC.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct SweepRow {
    ac: i32,
    mean: Fraction,
    any_hit: Probability,
    any_crit: Probability,
}

/// What does not depend on the AC: an attack's roll, and its mean damage by outcome.
struct Entry {
    roll: Prepared,
    alone: [Fraction; 3],
    with_rider: Option<[Fraction; 3]>,
}

impl Turn {
    /// The mean damage and the chances to hit at each of up to 100 ACs. It is far cheaper than
    /// [`odds`](Self::odds) at each.
    ///
    /// ```
    /// use d20_odds::{Attack, Dice, Roll, Turn};
    ///
    /// let sweep = |to_hit, flat| {
    ///     Turn::new([Attack::new(Roll::new(to_hit), Dice::new(2, 6) + flat)]).sweep(10..=25)
    /// };
    /// let (plain, power) = (sweep(7, 4)?, sweep(7 - 5, 4 + 10)?);
    /// let stops_paying = plain.iter().zip(&power).find(|(a, b)| a.mean() > b.mean());
    /// assert_eq!(stops_paying.map(|(row, _)| row.ac()), Some(18));
    /// # Ok::<(), d20_odds::Error>(())
    /// ```
    ///
    /// # Errors
    /// [`OutOfRange`](crate::ErrorKind::OutOfRange) if the range is empty or has over 100 values, or as
    /// [`odds`](Self::odds).
    pub fn sweep(&self, acs: RangeInclusive<i32>) -> Result<Vec<SweepRow>> {
        self.sweep_within(acs, &mut Budget::default())
    }

    /// [`sweep`](Self::sweep) within a budget.
    ///
    /// # Errors
    /// As [`sweep`](Self::sweep).
    pub fn sweep_within(
        &self,
        acs: RangeInclusive<i32>,
        budget: &mut Budget,
    ) -> Result<Vec<SweepRow>> {
        check_sweep(&acs)?;
        self.check()?;
        let entries = self.attacks.iter().map(|attack| self.entry(attack, budget));
        let entries = entries.collect::<Result<Vec<_>>>()?;
        acs.map(|ac| self.row(&entries, ac, budget)).collect()
    }

    fn entry(&self, attack: &Attack, budget: &mut Budget) -> Result<Entry> {
        let roll = attack.roll.prepare(budget)?;
        let mut means = |with_rider| -> Result<_> {
            let mut mean = |outcome| -> Result<_> {
                let taken = self.taken(attack, outcome, with_rider, budget)?;
                Ok(exact::to_be_read(taken, budget)?.mean())
            };
            Ok([mean(Miss)?, mean(Hit)?, mean(Critical)?])
        };
        let with_rider = if self.may_carry_rider(attack) { Some(means(true)?) } else { None };
        Ok(Entry { roll, alone: means(false)?, with_rider })
    }

    fn row(&self, entries: &[Entry], ac: i32, budget: &mut Budget) -> Result<SweepRow> {
        let attacks = || self.attacks.iter().zip(entries);
        let outcomes = attacks().map(|(attack, entry)| attack.outcomes(&entry.roll, ac, budget));
        let outcomes = outcomes.collect::<Result<Vec<_>>>()?;
        // `by_rider` is what the rider adds from this attack on, if it is still waiting.
        let (mut mean, mut by_rider) = (Fraction::ZERO, Fraction::ZERO);
        for ((attack, entry), outcomes) in attacks().zip(&outcomes).rev() {
            let alone = weigh(outcomes, &entry.alone, budget)?;
            mean = plus(&mean, &times(&alone, &attack.count.into(), budget)?, budget)?;
            if let Some(with_rider) = &entry.with_rider {
                let added = plus(&weigh(outcomes, with_rider, budget)?, &-alone, budget)?;
                let miss = outcomes.chance(Miss);
                for _ in 0..attack.count {
                    let later = times(miss.as_fraction(), &by_rider, budget)?;
                    by_rider = plus(&added, &later, budget)?;
                }
            }
        }
        Ok(SweepRow {
            ac,
            mean: exact::answer(plus(&mean, &by_rider, budget)?, budget)?,
            any_hit: self.at_least_one(Hit, &outcomes, budget)?,
            any_crit: self.at_least_one(Critical, &outcomes, budget)?,
        })
    }
}

fn weigh(
    outcomes: &Pmf<AttackOutcome>,
    means: &[Fraction; 3],
    budget: &mut Budget,
) -> Result<Fraction> {
    outcomes.iter().try_fold(Fraction::ZERO, |sum, (outcome, chance)| {
        plus(&sum, &times(chance.as_fraction(), &means[outcome as usize], budget)?, budget)
    })
}

impl SweepRow {
    /// The AC.
    pub const fn ac(&self) -> i32 {
        self.ac
    }

    /// The mean damage taken in the turn.
    pub fn mean(&self) -> Fraction {
        self.mean.clone()
    }

    /// The chance of at least one hit in the turn.
    pub fn any_hit_chance(&self) -> Probability {
        self.any_hit.clone()
    }

    /// The chance of at least one critical hit in the turn.
    pub fn any_crit_chance(&self) -> Probability {
        self.any_crit.clone()
    }
}
