//! Conversions to and from num-rational 0.4 and num-bigint 0.4.

use num_bigint::{BigInt, BigUint};
use num_rational::BigRational;

use crate::fraction::zero_denominator;
use crate::internal::{Whole, limbs};
use crate::{Error, Fraction, Pmf, Probability, Result};

impl From<Fraction> for BigRational {
    fn from(fraction: Fraction) -> Self {
        let (numerator, denominator) = fraction.to_big();
        Self::new_raw(numerator, denominator.into())
    }
}

impl From<Probability> for BigRational {
    fn from(probability: Probability) -> Self {
        probability.0.into()
    }
}

/// Fails only for a denominator of 0, which `BigRational::new_raw` allows.
impl TryFrom<BigRational> for Fraction {
    type Error = Error;

    fn try_from(ratio: BigRational) -> Result<Self> {
        let (numerator, denominator) = ratio.into_raw();
        match denominator.cmp(&BigInt::ZERO) {
            core::cmp::Ordering::Equal => Err(zero_denominator()),
            core::cmp::Ordering::Less => Ok(Self::reduce_big(-numerator, denominator.magnitude())),
            core::cmp::Ordering::Greater => {
                Ok(Self::reduce_big(numerator, denominator.magnitude()))
            }
        }
    }
}

impl TryFrom<BigRational> for Probability {
    type Error = Error;

    fn try_from(ratio: BigRational) -> Result<Self> {
        Fraction::try_from(ratio)?.try_into()
    }
}

impl<T: Ord + Clone> Pmf<T> {
    /// [`from_weights`](Self::from_weights) for weights of any size.
    ///
    /// # Errors
    /// As [`from_weights`](Self::from_weights).
    pub fn from_big_weights(weights: impl IntoIterator<Item = (T, BigUint)>) -> Result<Self> {
        Self::collect(
            weights.into_iter().map(|(outcome, weight)| (outcome, Whole::from_big(&weight))),
        )
    }

    /// The outcomes in increasing order, with whole weights in proportion to their chances.
    /// The weights may share a factor, and which one may change between releases.
    pub fn big_weights(&self) -> impl DoubleEndedIterator<Item = (T, BigUint)> + ExactSizeIterator {
        self.entries().map(|(outcome, weight)| (outcome.clone(), limbs::to_big(weight)))
    }
}
