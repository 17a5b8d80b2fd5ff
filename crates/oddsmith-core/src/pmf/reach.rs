//! The chance that a running total has reached a target, repeat by repeat.
//!
//! Only the totals on one side of the target are kept: those short of it or, if they are fewer,
//! those near enough to the greatest to reach it. The chance after a + b repeats is one pass over
//! the totals of a and the running sums of b, so the first few repeats need half the products.

use alloc::{vec, vec::Vec};

use super::sum::fits_densely;
use super::{Pmf, words_of_power};
use crate::internal::{Sort, Whole, limbs, multiplier::Term, weights::Weights};
use crate::{Budget, Fraction, Probability, Result, cost};

impl Pmf {
    /// For each i from 1 to `repeats`, the chance that i independent repeats total at least
    /// `target`. A target that is out of reach, or sure to be reached, costs next to nothing.
    ///
    /// ```
    /// let chances = oddsmith_core::Pmf::uniform(1..=6)?.reach_chances(10, 3)?;
    /// assert_eq!(format!("{chances:?}"), "[0, 1/6, 5/8]");
    /// # Ok::<(), oddsmith_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// As [`plus`](Self::plus).
    pub fn reach_chances(&self, target: i64, repeats: u32) -> Result<Vec<Probability>> {
        self.reach_chances_within(target, repeats, &mut Budget::default())
    }

    /// [`reach_chances`](Self::reach_chances) within a budget, which also pays for printing them.
    ///
    /// # Errors
    /// As [`plus`](Self::plus).
    pub fn reach_chances_within(
        &self,
        target: i64,
        repeats: u32,
        budget: &mut Budget,
    ) -> Result<Vec<Probability>> {
        budget.spend_on_bytes(u64::from(repeats) * cost::CHANCE_BYTES)?;
        let step = self.step().max(1);
        let degree = self.degree(step);
        let mut chances = Vec::with_capacity(repeats as usize);
        let mut open = Vec::new();
        for count in 1..=repeats {
            // In steps above the least total: how many totals fall short, and how many there are.
            let gap = i128::from(target) - i128::from(count) * i128::from(self.min());
            let short = (gap.max(0) as u128).div_ceil(step.into());
            let all = u128::from(count) * u128::from(degree) + 1;
            chances.push(if short == 0 { Probability::ONE } else { Probability::ZERO });
            if 0 < short && short < all {
                budget.spend(cost::reach_chance(words_of_power(&self.total, count.into())))?;
                open.push(Open { count, short, reaching: all - short });
            }
        }
        let widest = |side: fn(&Open) -> u128| open.iter().map(side).max().unwrap_or(0);
        let (short, reaching) = (widest(|open| open.short), widest(|open| open.reaching));
        let window = u64::try_from(short.min(reaching)).unwrap_or(u64::MAX);
        let far_apart = cost::is_far_apart(window, degree, self.len() as u64);
        let found = if open.is_empty() {
            Vec::new()
        } else if far_apart || !fits_densely(window) {
            self.reach_sparsely(target, &open, budget)?
        } else {
            Side::new(self, reaching < short, window).chances(&open, budget)?
        };
        for (open, chance) in open.iter().zip(found) {
            chances[open.count as usize - 1] = chance;
        }
        Ok(chances)
    }

    /// The same chances for outcomes that lie too far apart for an array.
    fn reach_sparsely(
        &self,
        target: i64,
        open: &[Open],
        budget: &mut Budget,
    ) -> Result<Vec<Probability>> {
        // A total that has reached the target can only leave it if some outcome is negative.
        let ceiling = if self.min() < 0 { i64::MAX } else { target };
        let (mut totals, mut done) = (Self::constant(0), 0);
        let chance = |open: &Open| {
            while done < open.count {
                let sum = totals.plus_within(self, budget)?;
                totals = sum.try_map_within(|&total| Ok(total.min(ceiling)), budget)?;
                done += 1;
            }
            Ok(totals.at_least(target))
        };
        open.iter().map(chance).collect()
    }
}

/// A number of repeats after which some totals fall short and some do not.
struct Open {
    count: u32,
    short: u128,
    reaching: u128,
}

/// One repeat as a polynomial, counted from its least outcome up or from its greatest down.
struct Side<'a> {
    total: &'a Whole,
    from_the_top: bool,
    /// Powers from this one up never matter.
    window: u64,
    terms: Vec<Term>,
    /// The same terms, if they are many and have few gaps.
    dense: Option<Weights>,
}

impl<'a> Side<'a> {
    fn new(pmf: &'a Pmf, from_the_top: bool, window: u64) -> Self {
        let (end, step) = (if from_the_top { pmf.max() } else { pmf.min() }, pmf.step());
        let term = |(outcome, weight): (&i64, Whole)| {
            let power = outcome.abs_diff(end) / step;
            (power < window).then(|| Term::new(power as usize, weight))
        };
        let mut terms: Vec<_> = pmf.whole_weights().filter_map(term).collect();
        terms.order_by_key(|term| term.power);
        let len = terms.last().map_or(0, |term| term.power + 1);
        let dense = cost::suits_columns(terms.len(), len).then(|| {
            let mut dense = Weights::zeros(len, pmf.weights.width);
            for term in &terms {
                dense.add_term(0, &[1], term);
            }
            dense
        });
        Self { total: &pmf.total, from_the_top, window, terms, dense }
    }

    /// How many of `count` repeats go into the running sums. The pass over those costs as much as
    /// that many terms do, so they stop growing before it would rival a product.
    fn summed(&self, count: u32) -> u32 {
        (count / 2).min(self.terms.len() as u32 / cost::TERMS_PER_SUMMED_REPEAT)
    }

    /// The number of powers kept after so many repeats, and the limbs of each.
    fn size(&self, count: u32) -> (u64, u64) {
        let degree = self.terms.last().map_or(0, |term| term.power as u64);
        let len = (degree * u64::from(count) + 1).min(self.window);
        (len, words_of_power(self.total, count.into()))
    }

    fn pay(&self, last: u32, budget: &mut Budget) -> Result<()> {
        let most = last - self.summed(last);
        let (len, width) = self.size(most);
        budget.spend(cost::keeping_reach(len, width))?;
        for count in 1..=most {
            let ((before, limbs), (len, width)) = (self.size(count - 1), self.size(count));
            let products = self.terms.iter().map(|term| {
                cost::reach_term(before.min(len - term.power as u64), term.size.words(), limbs)
            });
            budget.spend(products.fold(0, u64::saturating_add))?;
            let summed = self.size(self.summed(count.saturating_mul(2).min(last))).1;
            budget.spend(cost::reach_pass(len, width, summed))?;
        }
        Ok(())
    }

    fn chances(&self, open: &[Open], budget: &mut Budget) -> Result<Vec<Probability>> {
        self.pay(open.last().map_or(0, |open| open.count), budget)?;
        let mut totals = Weights::words(vec![1]);
        let mut sums = running_sums(&totals);
        let (mut in_totals, mut in_sums) = (0, 0);
        let chance = |open: &Open| {
            let summed = self.summed(open.count);
            loop {
                if in_sums < summed && in_totals == summed {
                    (sums, in_sums) = (running_sums(&totals), summed);
                }
                if in_totals + summed == open.count {
                    break;
                }
                in_totals += 1;
                totals = self.times(&totals, in_totals);
            }
            let kept = if self.from_the_top { open.reaching } else { open.short } as usize;
            let mut weight = vec![0; self.size(open.count).1 as usize];
            for (power, part) in totals.terms().take_while(|&(power, _)| power < kept) {
                limbs::add_product(
                    &mut weight,
                    part,
                    sums.get((kept - 1 - power).min(sums.len() - 1)),
                );
            }
            let (weight, total) = (Whole::from_vec(weight), self.total.pow(open.count));
            let weight = if self.from_the_top { weight } else { &total - &weight };
            Probability(Fraction::from_wholes(&weight, &total))
        };
        Ok(open.iter().map(chance).collect())
    }

    /// The totals of `count` repeats, from those of one fewer.
    fn times(&self, totals: &Weights, count: u32) -> Weights {
        let (len, width) = self.size(count);
        if let Some(dense) = &self.dense {
            return totals.times_by_columns(dense, len as usize, width as usize);
        }
        let mut next = Weights::zeros(len as usize, width as usize);
        for (power, limbs) in totals.terms() {
            let kept = self.terms.iter().take_while(|term| power + term.power < len as usize);
            for term in kept {
                next.add_term(power, limbs, term);
            }
        }
        next
    }
}

/// For each power, the weight of it and all below it.
fn running_sums(totals: &Weights) -> Weights {
    let mut sums = totals.clone();
    sums.accumulate();
    sums
}
