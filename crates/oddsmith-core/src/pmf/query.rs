//! Questions put to a distribution.

use num_bigint::BigUint;

use super::Pmf;
use crate::internal::{Whole, limbs};
use crate::{Fraction, Probability, RandomSource, Result, random};

/// A working source leaves a sample undecided after this many words less than once in 2^200.
const MOST_SAMPLE_WORDS: u32 = 8;

impl<T: Ord + Clone> Pmf<T> {
    /// The least outcome.
    pub fn min(&self) -> T {
        self.outcomes[0].clone()
    }

    /// The greatest outcome.
    pub fn max(&self) -> T {
        self.outcomes[self.len() - 1].clone()
    }

    /// The likeliest outcome; the least of them, if several tie.
    pub fn mode(&self) -> T {
        let likeliest = self.entries().rev().max_by(|a, b| limbs::compare(a.1, b.1));
        likeliest.map_or(&self.outcomes[0], |(outcome, _)| outcome).clone()
    }

    /// The least outcome x for which [`at_most(x)`](Self::at_most) reaches `level`.
    pub fn quantile(&self, level: &Probability) -> T {
        let (numerator, denominator) = level.0.to_wholes();
        let needed = (numerator * &self.total + &denominator - &Whole::ONE) / &denominator;
        self.first_to_reach(&needed).0.clone()
    }

    /// The least outcome at which the weights so far add up to `needed`, and their sum.
    fn first_to_reach(&self, needed: &Whole) -> (&T, Whole) {
        let mut sum = Whole::ZERO;
        for (outcome, weight) in self.entries() {
            sum.add_product(weight, &[1]);
            if sum >= *needed {
                return (outcome, sum);
            }
        }
        (&self.outcomes[self.len() - 1], sum)
    }

    /// The [`quantile`](Self::quantile) at 1/2.
    pub fn median(&self) -> T {
        self.quantile(&Probability(Fraction::reduce_small(false, 1, 2)))
    }

    /// The chance of exactly this outcome.
    pub fn chance(&self, outcome: T) -> Probability {
        let found = self.outcomes.binary_search(&outcome);
        found
            .map_or(Probability::ZERO, |place| self.over_total(&self.weights.sum(place..place + 1)))
    }

    /// The chance of this outcome or a greater one.
    pub fn at_least(&self, outcome: T) -> Probability {
        let below = self.outcomes.partition_point(|other| *other < outcome);
        self.over_total(&self.weights.sum(below..self.len()))
    }

    /// The chance of this outcome or a lesser one.
    pub fn at_most(&self, outcome: T) -> Probability {
        let within = self.outcomes.partition_point(|other| *other <= outcome);
        self.over_total(&self.weights.sum(0..within))
    }

    /// The chance that the condition holds.
    pub fn chance_that(&self, mut condition: impl FnMut(&T) -> bool) -> Probability {
        let mut sum = Whole::ZERO;
        for (_, weight) in self.entries().filter(|(outcome, _)| condition(outcome)) {
            sum.add_product(weight, &[1]);
        }
        self.over_total(&sum)
    }

    /// The chance that this outcome is above an independent one from `other`. Ties do not count.
    pub fn beats(&self, other: &Self) -> Probability {
        let (mut wins, mut below) = (Whole::ZERO, Whole::ZERO);
        let mut rivals = other.entries().peekable();
        for (outcome, weight) in self.entries() {
            while let Some((_, rival)) = rivals.next_if(|&(rival, _)| rival < outcome) {
                below.add_product(rival, &[1]);
            }
            wins.add_product(weight, below.limbs());
        }
        Probability(Fraction::from_wholes(&wins, &(&self.total * &other.total)))
    }

    fn over_total(&self, weight: &Whole) -> Probability {
        Probability(Fraction::from_wholes(weight, &self.total))
    }

    /// Draws one outcome, with exactly its chance.
    ///
    /// The words are read as the binary digits of a number from 0 to 1, until they show in which
    /// outcome's share it lies; one word nearly always does. A constant draws none. That rule is
    /// the same in every release.
    ///
    /// # Errors
    /// [`Randomness`](crate::ErrorKind::Randomness) if the source fails or is stuck.
    pub fn sample(&self, source: &mut (impl RandomSource + ?Sized)) -> Result<T> {
        if self.len() == 1 {
            return Ok(self.min());
        }
        let (mut digits, total) = (BigUint::ZERO, self.total.to_big());
        for words in 1..=MOST_SAMPLE_WORDS {
            digits = (digits << 32u8) + source.next_word()?;
            let low = &digits * &total;
            let high = Whole::from_big(&((&low + &total - 1u8) >> (32 * words)));
            let low = Whole::from_big(&(low >> (32 * words)));
            let (outcome, sum) = self.first_to_reach(&(low + &Whole::ONE));
            if sum > high {
                return Ok(outcome.clone());
            }
        }
        Err(random::stuck())
    }
}

impl Pmf {
    /// The expected value.
    pub fn mean(&self) -> Fraction {
        Fraction::from_wholes(&self.moment(1), &self.total) + self.min()
    }

    /// The variance: the mean squared distance from the mean.
    pub fn variance(&self) -> Fraction {
        let spread = self.moment(2) * &self.total - &self.moment(1).pow(2);
        Fraction::from_wholes(&spread, &self.total.pow(2))
    }

    /// The weighted sum of a power of each outcome's distance from the least.
    fn moment(&self, power: u32) -> Whole {
        let (least, mut sum) = (self.min(), Whole::ZERO);
        for (outcome, weight) in self.entries() {
            let distance = u128::from(outcome.abs_diff(least)).pow(power);
            sum.add_product(weight, Whole::from(distance).limbs());
        }
        sum
    }
}
