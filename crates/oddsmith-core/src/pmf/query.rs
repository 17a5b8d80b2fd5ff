//! Questions put to a distribution.

use num_bigint::{BigInt, BigUint};
use num_traits::ToPrimitive;

use super::{Pmf, reduce::Reducer};
use crate::cost::product;
use crate::{Fraction, Probability, RandomSource, Result, random};

/// A working source leaves a sample undecided after this many words less than once in 2^200.
const MOST_SAMPLE_WORDS: u32 = 8;

impl<T: Ord + Clone> Pmf<T> {
    /// The outcomes in increasing order, each with its chance.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = (T, Probability)> + ExactSizeIterator {
        let reducer = Reducer::new(&self.total, self.entries.len());
        self.entries.iter().map(move |(outcome, weight)| (outcome.clone(), reducer.reduce(weight)))
    }

    /// The outcomes in increasing order, which costs nothing beside [`iter`](Self::iter).
    pub fn outcomes(&self) -> impl DoubleEndedIterator<Item = T> + ExactSizeIterator {
        self.entries.iter().map(|(outcome, _)| outcome.clone())
    }

    /// The work, in the units of a [`Budget`](crate::Budget), of listing and printing every
    /// chance. It can be far more than the work of finding them.
    pub fn printing_work(&self) -> u64 {
        let (outcomes, limbs) = (self.entries.len() as u64, self.limbs());
        let reducer = Reducer::new(&self.total, self.entries.len());
        let gcd = if reducer.needs_gcd() { 400 + 6 * limbs } else { 0 };
        // A limb is 39 bytes of text, counting the denominator's.
        let per_limb = 39 * 8 + (4 + reducer.primes()) * limbs + gcd;
        product([outcomes + 8, product([limbs, per_limb]).saturating_add(200)])
    }

    /// The least outcome.
    pub fn min(&self) -> T {
        self.entries[0].0.clone()
    }

    /// The greatest outcome.
    pub fn max(&self) -> T {
        self.entries[self.entries.len() - 1].0.clone()
    }

    /// The likeliest outcome; the least of them, if several tie.
    pub fn mode(&self) -> T {
        let likeliest = self.entries.iter().rev().max_by_key(|(_, weight)| weight);
        likeliest.unwrap_or(&self.entries[0]).0.clone()
    }

    /// The least outcome x for which [`at_most(x)`](Self::at_most) reaches `level`.
    pub fn quantile(&self, level: &Probability) -> T {
        let (numerator, denominator) = level.0.to_big();
        let needed = (numerator.magnitude() * &self.total + &denominator - 1u8) / denominator;
        let mut sum = BigUint::ZERO;
        let reached = self.entries.iter().find(|(_, weight)| {
            sum += weight;
            sum >= needed
        });
        reached.map_or_else(|| self.max(), |(outcome, _)| outcome.clone())
    }

    /// The [`quantile`](Self::quantile) at 1/2.
    pub fn median(&self) -> T {
        self.quantile(&Probability(Fraction::reduce_small(false, 1, 2)))
    }

    /// The chance of exactly this outcome.
    pub fn chance(&self, outcome: T) -> Probability {
        let found = self.entries.binary_search_by(|entry| entry.0.cmp(&outcome));
        found.map_or(Probability::ZERO, |index| self.over_total(self.entries[index].1.clone()))
    }

    /// The chance of this outcome or a greater one.
    pub fn at_least(&self, outcome: T) -> Probability {
        self.chance_that(|other| *other >= outcome)
    }

    /// The chance of this outcome or a lesser one.
    pub fn at_most(&self, outcome: T) -> Probability {
        self.chance_that(|other| *other <= outcome)
    }

    /// The chance that the condition holds.
    pub fn chance_that(&self, mut condition: impl FnMut(&T) -> bool) -> Probability {
        let chosen = self.entries.iter().filter(|(outcome, _)| condition(outcome));
        self.over_total(chosen.map(|(_, weight)| weight).sum())
    }

    /// The chance that this outcome is above an independent one from `other`. Ties do not count.
    pub fn beats(&self, other: &Self) -> Probability {
        let (mut wins, mut below) = (BigUint::ZERO, BigUint::ZERO);
        let mut rivals = other.entries.iter().peekable();
        for (outcome, weight) in &self.entries {
            while let Some((_, rival)) = rivals.next_if(|(rival, _)| rival < outcome) {
                below += rival;
            }
            wins += weight * &below;
        }
        Probability(Fraction::reduce_big(wins.into(), &(&self.total * &other.total)))
    }

    fn over_total(&self, weight: BigUint) -> Probability {
        Probability(Fraction::reduce_big(weight.into(), &self.total))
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
        if self.entries.len() == 1 {
            return Ok(self.min());
        }
        let mut digits = BigUint::ZERO;
        for words in 1..=MOST_SAMPLE_WORDS {
            digits = (digits << 32u8) + source.next_word()?;
            let low = &digits * &self.total;
            let high = (&low + &self.total - 1u8) >> (32 * words);
            let (low, mut sum) = (low >> (32 * words), BigUint::ZERO);
            let found = self.entries.iter().find(|(_, weight)| {
                sum += weight;
                sum > low
            });
            if let Some((outcome, _)) = found.filter(|_| sum > high) {
                return Ok(outcome.clone());
            }
        }
        Err(random::stuck())
    }
}

impl Pmf {
    /// The expected value.
    pub fn mean(&self) -> Fraction {
        Fraction::reduce_big(self.moment(1), &self.total) + Fraction::from(self.min())
    }

    /// The variance: the mean squared distance from the mean.
    pub fn variance(&self) -> Fraction {
        let first = self.moment(1);
        let spread = self.moment(2) * BigInt::from(self.total.clone()) - &first * &first;
        Fraction::reduce_big(spread, &(&self.total * &self.total))
    }

    /// The weighted sum of a power of each outcome's distance from the least.
    fn moment(&self, power: u32) -> BigInt {
        let least = self.min();
        let terms = self.entries.iter().map(|(outcome, weight)| {
            let distance = u128::from(outcome.abs_diff(least)).pow(power);
            distance.to_u64().map_or_else(|| weight * distance, |narrow| weight * narrow)
        });
        terms.sum::<BigUint>().into()
    }
}
