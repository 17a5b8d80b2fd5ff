mod columns;
mod compose;
mod compound;
mod dense;
mod extremes;
mod query;
mod reach;
mod reduce;
mod repeat;
mod sum;

use alloc::{format, vec, vec::Vec};
use core::fmt;
use core::ops::RangeInclusive;

use num_bigint::BigUint;
use num_traits::ToPrimitive;

use crate::cost::product;
use crate::fraction::gcd::gcd_small;
use crate::internal::Whole;
use crate::{Budget, Error, ErrorKind, Probability, Result};
pub(crate) use sum::overflow;

/// The most outcomes that a distribution may have.
const MOST_OUTCOMES: usize = 1_000_000;
/// The bytes that an outcome takes beside its limbs.
const OUTCOME_BYTES: u64 = 48;

/// An exact distribution: finitely many outcomes, each with a chance above 0.
///
/// It is immutable, and holds whole weights over one denominator, so a chance is reduced only
/// when it is asked for. It has at most 1,000,000 outcomes.
///
/// ```
/// use oddsmith_core::Pmf;
///
/// let d6 = Pmf::uniform(1..=6)?;
/// let ability_score = d6.sum_of_highest(4, 3)?;
/// assert_eq!(ability_score.mean().to_string(), "15869/1296");
/// assert_eq!(ability_score.mode(), 13);
/// assert_eq!(ability_score.beats(&d6.repeat(3)?).percent(1).to_string(), "62.2%");
///
/// // Roll a d4, then that many d6.
/// let total = Pmf::uniform(1..=4)?.and_then(|&count| d6.repeat(count as u32))?;
/// assert_eq!(total.chance(24).to_string(), "1/5184");
/// # Ok::<(), oddsmith_core::Error>(())
/// ```
#[derive(Clone)]
pub struct Pmf<T = i64> {
    /// Never empty, in increasing order of outcome, without zeros.
    pub(crate) entries: Vec<(T, BigUint)>,
    /// The sum of the weights.
    pub(crate) total: BigUint,
}

impl<T: Ord + Clone> Pmf<T> {
    /// The distribution that always gives `outcome`.
    pub fn constant(outcome: T) -> Self {
        Self { entries: vec![(outcome, BigUint::ONE)], total: BigUint::ONE }
    }

    /// From outcomes and their relative weights, in any order. Repeated outcomes are added up.
    ///
    /// # Errors
    /// [`Undefined`](ErrorKind::Undefined) if no weight is above 0; [`Limit`](ErrorKind::Limit)
    /// for over 1,000,000 outcomes.
    pub fn from_weights(weights: impl IntoIterator<Item = (T, u64)>) -> Result<Self> {
        Self::collect(weights.into_iter().map(|(outcome, weight)| (outcome, weight.into())))
    }

    pub(crate) fn collect(weights: impl Iterator<Item = (T, BigUint)>) -> Result<Self> {
        let mut entries = Vec::new();
        for entry in weights.filter(|(_, weight)| *weight != BigUint::ZERO) {
            entries.push(entry);
            if entries.len() > 2 * MOST_OUTCOMES {
                merge_repeats(&mut entries);
                check_outcomes(entries.len() as u64)?;
            }
        }
        merge_repeats(&mut entries);
        check_outcomes(entries.len() as u64)?;
        if entries.is_empty() {
            let message = "a distribution needs an outcome whose weight is above 0";
            return Err(Error::new(ErrorKind::Undefined, message));
        }
        let total = entries.iter().map(|(_, weight)| weight).sum();
        Ok(Self::from_sorted(entries, total))
    }

    /// Cancels a factor common to all weights where that is cheap, to slow their growth.
    pub(crate) fn from_sorted(mut entries: Vec<(T, BigUint)>, mut total: BigUint) -> Self {
        let mut common = if entries.len() == 1 { 1 } else { total.to_u128().unwrap_or(1) };
        for (_, weight) in &entries {
            if common == 1 {
                break;
            }
            common = gcd_small(common, weight.to_u128().unwrap_or(1));
        }
        if common > 1 {
            entries.iter_mut().for_each(|(_, weight)| *weight /= common);
            total /= common;
        }
        if let [(_, weight)] = &mut entries[..] {
            (*weight, total) = (BigUint::ONE, BigUint::ONE);
        }
        Self { entries, total }
    }

    /// The distribution of a function of the outcome.
    pub fn map<U: Ord + Clone>(&self, mut function: impl FnMut(&T) -> U) -> Pmf<U> {
        let mapped = self.entries.iter().map(|(value, weight)| (function(value), weight.clone()));
        let mut entries = mapped.collect();
        merge_repeats(&mut entries);
        Pmf::from_sorted(entries, self.total.clone())
    }

    /// [`map`](Self::map) with a function that can fail, paid for from a budget.
    ///
    /// # Errors
    /// The function's first error; [`Limit`](ErrorKind::Limit) if the budget runs out.
    pub fn try_map_within<U: Ord + Clone>(
        &self,
        mut function: impl FnMut(&T) -> Result<U>,
        budget: &mut Budget,
    ) -> Result<Pmf<U>> {
        pay_for_result(self.entries.len() as u64, self.limbs(), budget)?;
        // That paid for outcomes of one word, but not for wider ones or the room to sort them.
        let wider = size_of::<U>().saturating_sub(8);
        budget.spend_on_bytes(product([self.entries.len() as u64, wider as u64, 2]))?;
        let mapped = self.entries.iter().map(|(v, weight)| Ok((function(v)?, weight.clone())));
        let mut entries = mapped.collect::<Result<_>>()?;
        merge_repeats(&mut entries);
        Ok(Pmf::from_sorted(entries, self.total.clone()))
    }

    /// The distribution given that the condition holds, or `None` if it never does.
    pub fn given(&self, mut condition: impl FnMut(&T) -> bool) -> Option<Self> {
        Self::collect(self.entries.iter().filter(|(outcome, _)| condition(outcome)).cloned()).ok()
    }

    /// The sum of the [`whole_weights`](Self::whole_weights). Like them, it promises nothing.
    #[doc(hidden)]
    pub fn denominator(&self) -> Whole {
        Whole::from_big(&self.total)
    }

    /// The outcomes in increasing order, with their weights.
    #[doc(hidden)]
    pub fn whole_weights(
        &self,
    ) -> impl DoubleEndedIterator<Item = (&T, Whole)> + ExactSizeIterator + Clone {
        self.entries.iter().map(|(outcome, weight)| (outcome, Whole::from_big(weight)))
    }

    /// [`from_weights`](Self::from_weights) for weights of any size. It pays for the result.
    #[doc(hidden)]
    pub fn from_whole_weights(
        weights: impl IntoIterator<Item = (T, Whole)>,
        budget: &mut Budget,
    ) -> Result<Self> {
        let pmf =
            Self::collect(weights.into_iter().map(|(outcome, weight)| (outcome, weight.to_big())))?;
        pay_for_result(pmf.entries.len() as u64, pmf.limbs(), budget)?;
        Ok(pmf)
    }

    /// The length of the denominator in 64-bit words.
    pub(crate) fn limbs(&self) -> u64 {
        limbs(&self.total)
    }
}

impl Pmf {
    /// Every number of the range, equally likely: `Pmf::uniform(1..=6)` is a die.
    ///
    /// # Errors
    /// [`OutOfRange`](ErrorKind::OutOfRange) if the range is empty; [`Limit`](ErrorKind::Limit) if
    /// it holds over 1,000,000 numbers.
    pub fn uniform(range: RangeInclusive<i64>) -> Result<Self> {
        if range.is_empty() {
            return Err(Error::new(ErrorKind::OutOfRange, format!("the range {range:?} is empty")));
        }
        let count = range.end().abs_diff(*range.start()).saturating_add(1);
        check_outcomes(count)?;
        let entries = range.map(|value| (value, BigUint::ONE)).collect();
        Ok(Self { entries, total: count.into() })
    }
}

/// `true` with this chance, else `false`.
impl From<&Probability> for Pmf<bool> {
    fn from(chance: &Probability) -> Self {
        let (favourable, total) = chance.0.to_big();
        let favourable = favourable.into_parts().1;
        let mut entries = vec![(false, &total - &favourable), (true, favourable)];
        entries.retain(|(_, weight)| *weight != BigUint::ZERO);
        Self { entries, total }
    }
}

fn merge_repeats<T: Ord>(entries: &mut Vec<(T, BigUint)>) {
    entries.sort_by(|a, b| a.0.cmp(&b.0));
    entries.dedup_by(|next, kept| {
        let same = next.0 == kept.0;
        if same {
            kept.1 += &next.1;
        }
        same
    });
}

pub(crate) fn limbs(number: &BigUint) -> u64 {
    number.bits().div_ceil(64).max(1)
}

/// An upper bound on the limbs of `base` to a power, within a hundredth or so.
pub(crate) fn limbs_of_power(base: &BigUint, exponent: u64) -> u64 {
    let bits_in_64ths = match base.bits() {
        ..=64 => base.pow(64).bits(),
        bits => bits.saturating_mul(64),
    };
    bits_in_64ths.saturating_mul(exponent) / (64 * 64) + 1
}

fn check_outcomes(count: u64) -> Result<()> {
    if count > MOST_OUTCOMES as u64 {
        let message = format!(
            "the distribution would have over {MOST_OUTCOMES} distinct values; \
             use smaller numbers, or simulate"
        );
        return Err(Error::new(ErrorKind::Limit, message));
    }
    Ok(())
}

/// Pays for a result's memory. It also refuses a denominator too long to reduce within the
/// budget, because reading a mean or a chance takes none.
pub(crate) fn pay_for_result(outcomes: u64, limbs: u64, budget: &mut Budget) -> Result<()> {
    check_outcomes(outcomes)?;
    Budget::new(budget.limit()).afford(product([limbs, limbs, 64]))?;
    budget
        .spend_on_bytes(product([outcomes, limbs.saturating_mul(8).saturating_add(OUTCOME_BYTES)]))
}

/// Compares chances, whatever the denominators.
impl<T: PartialEq> PartialEq for Pmf<T> {
    fn eq(&self, other: &Self) -> bool {
        let same = |(a, b): (&(T, BigUint), &(T, BigUint))| {
            a.0 == b.0 && &a.1 * &other.total == &b.1 * &self.total
        };
        self.entries.len() == other.entries.len()
            && self.entries.iter().zip(&other.entries).all(same)
    }
}

impl<T: Eq> Eq for Pmf<T> {}

impl<T: Ord + Clone + fmt::Debug> fmt::Debug for Pmf<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_map().entries(self.iter()).finish()
    }
}
