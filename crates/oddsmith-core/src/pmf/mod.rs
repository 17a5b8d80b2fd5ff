mod compose;
mod compound;
mod extremes;
mod fair;
mod fair_highest;
mod iter;
mod query;
mod reach;
mod repeat;
mod sum;

use alloc::{format, vec, vec::Vec};
use core::fmt;
use core::ops::RangeInclusive;

use crate::fraction::gcd::gcd_small;
use crate::internal::{Sort, Whole, limbs, weights::Weights};
use crate::{Budget, Error, ErrorKind, Probability, Result, cost};
pub use fair::FairDice;
pub use iter::{PmfIntoIter, PmfIter};
pub(crate) use sum::{Lattice, overflow};

/// The most outcomes that a distribution may have.
const MOST_OUTCOMES: usize = 1_000_000;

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
    /// Never empty, and in increasing order.
    outcomes: Vec<T>,
    /// One for each outcome. None is 0, and each is as wide as the total.
    weights: Weights,
    /// The sum of the weights.
    pub(crate) total: Whole,
}

impl<T: Ord + Clone> Pmf<T> {
    /// The distribution that always gives `outcome`.
    pub fn constant(outcome: T) -> Self {
        Self { outcomes: vec![outcome], weights: Weights::words(vec![1]), total: Whole::ONE }
    }

    /// From outcomes and their relative weights, in any order. Repeated outcomes are added up.
    ///
    /// ```
    /// let loot = oddsmith_core::Pmf::from_weights([("gold", 7), ("gem", 2), ("gold", 1)])?;
    /// assert_eq!(loot.chance("gem").to_string(), "1/5");
    /// # Ok::<(), oddsmith_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// [`Undefined`](ErrorKind::Undefined) if no weight is above 0; [`Limit`](ErrorKind::Limit)
    /// for over 1,000,000 outcomes.
    pub fn from_weights(weights: impl IntoIterator<Item = (T, u64)>) -> Result<Self> {
        Self::collect(weights.into_iter().map(|(outcome, weight)| (outcome, weight.into())))
    }

    pub(crate) fn collect(weights: impl Iterator<Item = (T, Whole)>) -> Result<Self> {
        let mut entries = Vec::with_capacity(weights.size_hint().0.min(MOST_OUTCOMES));
        for entry in weights.filter(|(_, weight)| !weight.is_zero()) {
            entries.push(entry);
            if entries.len() > 2 * MOST_OUTCOMES {
                merge_repeats(&mut entries)?;
            }
        }
        merge_repeats(&mut entries)?;
        if entries.is_empty() {
            return Err(no_outcomes());
        }
        let total = entries.iter().fold(Whole::ZERO, |sum, (_, weight)| sum + weight);
        let mut outcomes = Vec::with_capacity(entries.len());
        let mut weights = Weights::zeros(entries.len(), total.words() as usize);
        for (outcome, weight) in entries {
            limbs::add(weights.slot(outcomes.len()), weight.limbs());
            outcomes.push(outcome);
        }
        Ok(Self::from_sorted(outcomes, weights, total))
    }

    /// Cancels a factor common to all weights where that is cheap, to slow their growth.
    pub(crate) fn from_sorted(outcomes: Vec<T>, mut weights: Weights, mut total: Whole) -> Self {
        if outcomes.len() == 1 {
            (weights, total) = (Weights::words(vec![1]), Whole::ONE);
        }
        cancel_common_factor(&mut weights, &mut total);
        Self { outcomes, weights, total }
    }

    /// The distribution of a function of the outcome.
    ///
    /// ```
    /// let halved = oddsmith_core::Pmf::uniform(1..=6)?.map(|face| face / 2);
    /// assert_eq!(halved.chance(1).to_string(), "1/3");
    /// # Ok::<(), oddsmith_core::Error>(())
    /// ```
    pub fn map<U: Ord + Clone>(&self, function: impl FnMut(&T) -> U) -> Pmf<U> {
        self.relabelled(self.outcomes.iter().map(function).collect())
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
        pay_for_result(self.len() as u64, self.words(), budget)?;
        let mut outcomes = Vec::with_capacity(self.len());
        for outcome in &self.outcomes {
            outcomes.push(function(outcome)?);
        }
        Ok(self.relabelled(outcomes))
    }

    /// These weights with a new outcome for each.
    fn relabelled<U: Ord + Clone>(&self, labels: Vec<U>) -> Pmf<U> {
        if labels.is_sorted_by(|a, b| a < b) {
            return Pmf {
                outcomes: labels,
                weights: self.weights.clone(),
                total: self.total.clone(),
            };
        }
        let mut labels: Vec<(U, usize)> = labels.into_iter().zip(0..).collect();
        labels.order_by(|a, b| a.0.cmp(&b.0));
        let distinct = labels.chunk_by(|a, b| a.0 == b.0).count();
        let mut outcomes = Vec::with_capacity(distinct);
        let mut weights = Weights::zeros(distinct, self.weights.width);
        for (label, place) in labels {
            if outcomes.last() != Some(&label) {
                outcomes.push(label);
            }
            limbs::add_multiple(weights.slot(outcomes.len() - 1), self.weights.get(place), 1);
        }
        Pmf::from_sorted(outcomes, weights, self.total.clone())
    }

    /// The distribution given that the condition holds, or `None` if it never does.
    ///
    /// ```
    /// let reroll_ones = oddsmith_core::Pmf::uniform(1..=6)?.given(|&face| face > 1).unwrap();
    /// assert_eq!(reroll_ones.mean().to_string(), "4");
    /// # Ok::<(), oddsmith_core::Error>(())
    /// ```
    pub fn given(&self, mut condition: impl FnMut(&T) -> bool) -> Option<Self> {
        let (mut outcomes, mut weights) = (Vec::new(), Weights::zeros(0, self.weights.width));
        for (outcome, weight) in self.entries().filter(|(outcome, _)| condition(outcome)) {
            outcomes.push(outcome.clone());
            weights.push(weight);
        }
        let total = weights.sum(0..outcomes.len());
        (!outcomes.is_empty()).then(|| Self::from_sorted(outcomes, weights, total))
    }

    /// The sum of the [`whole_weights`](Self::whole_weights). Like them, it promises nothing.
    #[doc(hidden)]
    pub fn denominator(&self) -> Whole {
        self.total.clone()
    }

    /// The outcomes in increasing order, with their weights.
    #[doc(hidden)]
    pub fn whole_weights(
        &self,
    ) -> impl DoubleEndedIterator<Item = (&T, Whole)> + ExactSizeIterator + Clone {
        self.entries().map(|(outcome, weight)| (outcome, Whole::from_limbs(weight)))
    }

    /// [`from_weights`](Self::from_weights) for weights of any size. It pays for the result.
    #[doc(hidden)]
    pub fn from_whole_weights(
        weights: impl IntoIterator<Item = (T, Whole)>,
        budget: &mut Budget,
    ) -> Result<Self> {
        let pmf = Self::collect(weights.into_iter())?;
        pay_for_result(pmf.len() as u64, pmf.words(), budget)?;
        Ok(pmf)
    }
}

impl<T> Pmf<T> {
    #[inline]
    pub(crate) fn entries(
        &self,
    ) -> impl DoubleEndedIterator<Item = (&T, &[u64])> + ExactSizeIterator + Clone {
        self.outcomes.iter().zip(self.weights.iter())
    }

    /// The length of the denominator in 64-bit words.
    fn words(&self) -> u64 {
        self.weights.width as u64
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
        let weights = Weights::words(vec![1; count as usize]);
        Ok(Lattice { least: *range.start(), step: 1 }.gapless_pmf(weights, count.into()))
    }
}

/// `true` with this chance, else `false`.
impl From<&Probability> for Pmf<bool> {
    fn from(chance: &Probability) -> Self {
        let (favourable, total) = chance.0.to_wholes();
        let (mut outcomes, mut weights) = (Vec::new(), Weights::zeros(0, total.words() as usize));
        for (outcome, weight) in [(false, &total - &favourable), (true, favourable)] {
            if !weight.is_zero() {
                outcomes.push(outcome);
                weights.push(weight.limbs());
            }
        }
        Self { outcomes, weights, total }
    }
}

fn merge_repeats<T: Ord>(entries: &mut Vec<(T, Whole)>) -> Result<()> {
    entries.order_by(|a, b| a.0.cmp(&b.0));
    entries.dedup_by(|next, kept| {
        let same = next.0 == kept.0;
        if same {
            kept.1 += &next.1;
        }
        same
    });
    check_outcomes(entries.len() as u64)
}

/// It also makes the weights exactly as wide as the total.
fn cancel_common_factor(weights: &mut Weights, total: &mut Whole) {
    let mut common = total.to_u128().unwrap_or(1);
    for weight in weights.iter() {
        if common == 1 {
            break;
        }
        common = gcd_small(common, limbs::to_u128(weight).unwrap_or(1));
    }
    if common > 1 {
        for weight in weights.limbs.chunks_exact_mut(weights.width) {
            let smaller = Whole::from_limbs(weight) / &common.into();
            weight.fill(0);
            limbs::add(weight, smaller.limbs());
        }
        *total = &*total / &common.into();
    }
    weights.set_width(total.words() as usize);
}

/// An upper bound on the words of `base` to a power, within a hundredth or so.
fn words_of_power(base: &Whole, exponent: u64) -> u64 {
    if base.bits().saturating_mul(exponent) <= 64 {
        return 1;
    }
    let bits_in_64ths = match base.to_u64() {
        // Each squaring of the leading bits, rounded up, gives one more binary place of the logarithm.
        Some(word @ 1..) => {
            let mut leading = u128::from(word << word.leading_zeros() >> 33) + 1;
            let mut logarithm = u64::from(word.ilog2());
            for _ in 0..6 {
                leading = ((leading * leading) >> 30) + 1;
                let place = u32::from(leading >> 31 > 0);
                (leading, logarithm) = ((leading >> place) + 1, 2 * logarithm + u64::from(place));
            }
            logarithm + 1
        }
        _ => base.bits().saturating_mul(64),
    };
    bits_in_64ths.saturating_mul(exponent) / (64 * 64) + 1
}

#[cold]
pub(crate) fn no_outcomes() -> Error {
    Error::new(ErrorKind::Undefined, "a distribution needs an outcome whose weight is above 0")
}

#[inline]
pub(crate) fn check_outcomes(count: u64) -> Result<()> {
    if count > MOST_OUTCOMES as u64 {
        let message = format!(
            "the distribution would have over {MOST_OUTCOMES} distinct values; \
             use smaller numbers, or simulate"
        );
        return Err(Error::new(ErrorKind::Limit, message));
    }
    Ok(())
}

/// Refuses too many outcomes, and a denominator too long to reduce within the budget, because
/// reading a mean or a chance takes none.
#[inline]
pub(crate) fn check_result(outcomes: u64, words: u64, budget: &Budget) -> Result<()> {
    check_outcomes(outcomes)?;
    Budget::new(budget.limit()).afford(cost::reading(words))
}

/// Checks a result, and pays for its memory.
#[inline]
pub(crate) fn pay_for_result(outcomes: u64, words: u64, budget: &mut Budget) -> Result<()> {
    check_result(outcomes, words, budget)?;
    budget.spend_on_bytes(cost::result_bytes(outcomes, words))
}

/// Compares chances, whatever the denominators.
impl<T: PartialEq> PartialEq for Pmf<T> {
    fn eq(&self, other: &Self) -> bool {
        if self.outcomes != other.outcomes {
            return false;
        }
        if self.total == other.total {
            return self.weights.limbs == other.weights.limbs;
        }
        let mut pairs = self.weights.iter().zip(other.weights.iter());
        pairs
            .all(|(a, b)| Whole::from_limbs(a) * &other.total == Whole::from_limbs(b) * &self.total)
    }
}

impl<T: Eq> Eq for Pmf<T> {}

impl<T: Ord + Clone + fmt::Debug> fmt::Debug for Pmf<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_map().entries(self.iter()).finish()
    }
}
