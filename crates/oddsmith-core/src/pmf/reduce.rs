//! Many weights over one denominator, brought to lowest terms. The denominator is a product of
//! dice sizes, so its few primes are found once and no weight needs a gcd.

use alloc::vec::Vec;

use num_bigint::BigUint;
use num_traits::ToPrimitive;

use crate::fraction::gcd::gcd;
use crate::{Fraction, Probability};

pub(super) struct Reducer<'a> {
    total: &'a BigUint,
    twos: u64,
    odd_primes: Vec<(Prime, u64)>,
    /// What is left of the total without the primes that were tried.
    cofactor: BigUint,
}

#[derive(Clone, Copy)]
struct Prime {
    value: u64,
    /// Its greatest power that fits a word, and that power's exponent.
    power: u64,
    exponent: u64,
}

impl Prime {
    fn new(value: u64) -> Self {
        let exponent = u64::MAX.ilog(value);
        Self { value, power: value.pow(exponent), exponent: exponent.into() }
    }

    /// Divides `number` by the prime as often as it can, up to `most` times, and counts how often.
    fn strip(self, number: &mut BigUint, most: u64) -> u64 {
        let mut count = 0;
        loop {
            let mut rest = number.iter_u64_digits().rev().fold(0, |rest, limb| {
                ((u128::from(rest) << 64 | u128::from(limb)) % u128::from(self.power)) as u64
            });
            let mut found = 0;
            while found < self.exponent.min(most - count) && rest.is_multiple_of(self.value) {
                rest /= self.value;
                found += 1;
            }
            if found > 0 {
                *number /= self.value.pow(found as u32);
            }
            count += found;
            if found < self.exponent {
                return count;
            }
        }
    }
}

impl<'a> Reducer<'a> {
    pub(super) fn new(total: &'a BigUint, outcomes: usize) -> Self {
        let twos = total.trailing_zeros().unwrap_or(0);
        let (mut cofactor, mut odd_primes) = (total >> twos, Vec::new());
        if total.bits() > 128 {
            // A die with p sides tends to give p outcomes, which bounds the primes worth trying.
            for candidate in (3..outcomes.max(256) as u64 + 1).step_by(2) {
                if cofactor == BigUint::ONE {
                    break;
                }
                let prime = Prime::new(candidate);
                match prime.strip(&mut cofactor, u64::MAX) {
                    0 => {}
                    count => odd_primes.push((prime, count)),
                }
            }
        }
        Self { total, twos, odd_primes, cofactor }
    }

    /// Whether some factor is left that only a gcd can cancel.
    pub(super) fn needs_gcd(&self) -> bool {
        self.cofactor != BigUint::ONE
    }

    pub(super) fn primes(&self) -> u64 {
        self.odd_primes.len() as u64
    }

    /// `weight`, which is above 0, over the total.
    pub(super) fn reduce(&self, weight: &BigUint) -> Probability {
        if let (Some(weight), Some(total)) = (weight.to_u128(), self.total.to_u128()) {
            return Probability(Fraction::reduce_small(false, weight, total));
        }
        let twos = weight.trailing_zeros().unwrap_or(0).min(self.twos);
        let (mut numerator, mut denominator) = (weight >> twos, self.total >> twos);
        for &(prime, most) in &self.odd_primes {
            match prime.strip(&mut numerator, most) {
                0 => {}
                count if count <= prime.exponent => denominator /= prime.value.pow(count as u32),
                count => denominator /= BigUint::from(prime.value).pow(count as u32),
            }
        }
        if self.needs_gcd() {
            let common = gcd(&numerator, &self.cofactor);
            (numerator, denominator) = (numerator / &common, denominator / common);
        }
        Probability(Fraction::big(numerator.into(), denominator))
    }
}
