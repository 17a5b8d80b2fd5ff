//! The stored forms. A fraction or probability is its text, `"3/4"`; a distribution is a list of
//! `[outcome, "n/d"]`, and a tally a list of `[outcome, count]`, both in increasing order.

use alloc::{string::String, vec::Vec};

use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::internal::Whole;
use crate::pmf::pay_for_result;
use crate::{Budget, Error, ErrorKind, Fraction, Pmf, Probability, Result, Tally, cost};

macro_rules! as_text {
    ($($number:ty),*) => {$(
        impl Serialize for $number {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> Deserialize<'de> for $number {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                String::deserialize(deserializer)?.parse().map_err(D::Error::custom)
            }
        }
    )*};
}

as_text!(Fraction, Probability);

impl<T: Ord + Clone + Serialize> Serialize for Pmf<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}

impl<'de, T: Ord + Clone + Deserialize<'de>> Deserialize<'de> for Pmf<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        pmf_of_chances(Vec::deserialize(deserializer)?).map_err(D::Error::custom)
    }
}

fn pmf_of_chances<T: Ord + Clone>(chances: Vec<(T, Probability)>) -> Result<Pmf<T>> {
    let invalid = |message| Err(Error::new(ErrorKind::Syntax, message));
    if !chances.is_sorted_by(|a, b| a.0 < b.0) {
        return invalid("a distribution's outcomes must be in increasing order, each once");
    }
    // Unrelated denominators would make a short text need a huge common one. A real
    // distribution's is about as long as its longest, so the allowance grows with the text.
    let stored_bits: u64 = chances.iter().map(|(_, chance)| chance.0.bits()).sum();
    let allowance = Budget::new(Budget::default().limit() + cost::STORED_BIT * stored_bits);
    let mut total = Whole::ONE;
    for (_, chance) in &chances {
        let denominator = chance.0.to_wholes().1;
        let rest = total.div_rem(&denominator).1;
        if !rest.is_zero() {
            total *= &(&denominator / &rest.gcd(&denominator));
            pay_for_result(chances.len() as u64, total.words(), &mut allowance.clone())?;
        }
    }
    let weight = |(outcome, chance): (T, Probability)| {
        let (numerator, denominator) = chance.0.to_wholes();
        (outcome, numerator * &(&total / &denominator))
    };
    let weights: Vec<_> = chances.into_iter().map(weight).collect();
    if weights.iter().fold(Whole::ZERO, |sum, (_, weight)| sum + weight) != total {
        return invalid("a distribution's chances must add up to 1");
    }
    Pmf::collect(weights.into_iter())
}

impl<T: Ord + Clone + Serialize> Serialize for Tally<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}

impl<'de, T: Ord + Clone + Deserialize<'de>> Deserialize<'de> for Tally<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::from_counts(Vec::deserialize(deserializer)?).map_err(D::Error::custom)
    }
}
