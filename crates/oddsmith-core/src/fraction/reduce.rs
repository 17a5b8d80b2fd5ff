//! Weights over one denominator, brought to lowest terms. The denominator is mostly a product of
//! dice sizes, so its few primes are found once and no weight needs a gcd.
//!
//! For 100d6 the denominator is 2¹⁰⁰·3¹⁰⁰. The weight 5050 has one 2, which a shift takes out, and
//! one pass over its limbs shows that it has no 3.

use alloc::vec::Vec;

use super::Fraction;
use super::gcd::gcd;
use crate::internal::Whole;
use crate::internal::limbs::{self, OddDivisor, trimmed};

/// The primes up to here are always tried.
const SMALL_PRIMES: u64 = 101;
/// With fewer weights than this, a gcd of two words for each beats finding the primes.
const MANY_WEIGHTS: usize = 32;

#[derive(Clone, Debug)]
pub(crate) struct Reducer {
    total: Whole,
    /// Whether the total is short enough for a plain gcd, and so was not factored.
    short: bool,
    /// Each with its exponent in the total.
    odd_primes: Vec<(Prime, u64)>,
    /// What is left of the total without the primes that were tried.
    cofactor: Whole,
}

#[derive(Clone, Copy, Debug)]
struct Prime {
    value: OddDivisor,
    /// Its greatest power that fits a word, and that power's exponent.
    power: OddDivisor,
    exponent: u32,
}

impl Prime {
    fn new(value: OddDivisor) -> Self {
        let exponent = u64::MAX.ilog(value.get());
        Self { value, power: value.pow(exponent), exponent }
    }

    /// Divides `number` by the prime as often as it can, up to `most` times, and `other` as often.
    /// It returns how often.
    #[inline]
    fn cancel(self, number: &mut [u64], other: &mut [u64], most: u64) -> u64 {
        let mut count = 0;
        loop {
            let allowed = (most - count).min(self.exponent.into()) as u32;
            let (mut residue, mut found) = (self.power.residue(trimmed(number)), 0);
            while found < allowed
                && let Some(quotient) = self.value.quotient(residue)
            {
                (residue, found) = (quotient, found + 1);
            }
            if found > 0 {
                let divisor = self.value.pow(found);
                divisor.divide(number);
                divisor.divide(other);
            }
            count += u64::from(found);
            if found < self.exponent {
                return count;
            }
        }
    }
}

impl Reducer {
    /// For about so many weights.
    pub(crate) fn new(total: &Whole, weights: usize) -> Self {
        let short = total.words() == 1 || total.words() == 2 && weights < MANY_WEIGHTS;
        let mut reducer =
            Self { total: total.clone(), short, odd_primes: Vec::new(), cofactor: Whole::ONE };
        if short {
            return reducer;
        }
        let mut rest = total.limbs().to_vec();
        limbs::shift_right(&mut rest, limbs::trailing_zeros(total.limbs()));
        // A die with p sides tends to give p outcomes, which bounds the primes worth trying.
        for candidate in (3..=SMALL_PRIMES.max(weights as u64)).step_by(2).map(OddDivisor::new) {
            rest.truncate(trimmed(&rest).len());
            if rest == [1] {
                break;
            }
            if candidate.quotient(candidate.residue(&rest)).is_some() {
                let prime = Prime::new(candidate);
                reducer.odd_primes.push((prime, prime.cancel(&mut rest, &mut [], u64::MAX)));
            }
        }
        reducer.cofactor = Whole::from_vec(rest);
        reducer
    }

    /// Whether some factor is left that only a gcd can cancel.
    pub(crate) fn needs_gcd(&self) -> bool {
        self.cofactor != Whole::ONE || self.short && self.total != Whole::ONE
    }

    pub(crate) fn primes(&self) -> u64 {
        self.odd_primes.len() as u64
    }

    /// `weight`, which has no zeros at its high end, over the total.
    #[inline]
    pub(crate) fn reduce(&self, weight: &[u64]) -> Fraction {
        match (limbs::to_u128(weight), self.total.to_u128()) {
            (Some(0), _) => Fraction::ZERO,
            (Some(weight), Some(total)) if self.short => {
                Fraction::reduce_small(false, weight, total)
            }
            _ => self.reduce_long(weight),
        }
    }

    fn reduce_long(&self, weight: &[u64]) -> Fraction {
        let total = self.total.limbs();
        let mut parts = [weight, total].concat();
        let (numerator, denominator) = parts.split_at_mut(weight.len());
        let twos = limbs::trailing_zeros(weight).min(limbs::trailing_zeros(total));
        limbs::shift_right(numerator, twos);
        limbs::shift_right(denominator, twos);
        for &(prime, most) in &self.odd_primes {
            prime.cancel(numerator, denominator, most);
        }
        if self.needs_gcd() {
            let (numerator, denominator) = (limbs::to_big(numerator), limbs::to_big(denominator));
            let rest = if self.short { denominator.clone() } else { self.cofactor.to_big() };
            let common = gcd(&numerator, &rest);
            return Fraction::big((numerator / &common).into(), denominator / common);
        }
        Fraction::from_limbs(false, parts, weight.len())
    }
}
