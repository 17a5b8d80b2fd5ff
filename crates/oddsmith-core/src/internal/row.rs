//! The weights of a run of neighbouring numbers.

use core::ops::{Bound, Range, RangeBounds};

use super::Whole;
use super::limbs::add_multiple;
use super::weights::Weights;
use crate::pmf::{Lattice, no_outcomes, overflow, pay_for_result};
use crate::{Budget, Pmf, Result, cost};

/// A weight for each number of a range, for a state that is one small number. As a distribution,
/// its denominator is its [`total`](Self::total). It costs as much as the range is long, so values
/// that lie far apart belong in [`States`](super::States).
///
/// Three hits of 2 or 3 damage, where 3 is twice as likely, against 8 HP:
///
/// ```
/// use oddsmith_core::{Budget, internal::Row};
///
/// let budget = &mut Budget::default();
/// let hit = Row::from_ways([(2, 1), (3, 2)], budget)?;
/// let two_hits = hit.plus(&hit, budget)?;
/// assert_eq!(two_hits.weight_in(5..).to_u64(), Some(8));
/// let lethal = two_hits.weight_of_sum_at_least(&hit, 8, budget)?;
/// assert_eq!(lethal.chance_in(&hit.total().pow(3), budget)?.to_string(), "20/27");
/// # Ok::<(), oddsmith_core::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Row {
    /// The number that the first weight belongs to.
    first: i64,
    /// Neither the first nor the last is 0, and each is wide enough for the total.
    weights: Weights,
    total: Whole,
}

impl Row {
    /// One number, with a weight of 1. The default row is empty.
    #[inline]
    pub fn constant(number: i64) -> Self {
        Self { first: number, weights: Weights::words([1].into()), total: Whole::ONE }
    }

    /// From numbers and their weights, in any order. Repeats are added up.
    #[inline]
    pub fn from_ways<I>(ways: I, budget: &mut Budget) -> Result<Self>
    where
        I: IntoIterator<Item = (i64, u64), IntoIter: Clone>,
    {
        let ways = ways.into_iter().filter(|&(_, ways)| ways > 0);
        let (mut least, mut most, mut total) = (i64::MAX, i64::MIN, 0);
        for (number, ways) in ways.clone() {
            (least, most, total) = (least.min(number), most.max(number), total + u128::from(ways));
        }
        let mut row = Self::default();
        if total > 0 {
            row.make_room(least, most, total.into(), budget)?;
            for (number, ways) in ways {
                row.weights.add_product(row.place(number), &[ways], &[1]);
            }
        }
        Ok(row)
    }

    /// The weights of a distribution.
    pub fn from_pmf(pmf: &Pmf, budget: &mut Budget) -> Result<Self> {
        let mut row = Self::default();
        row.make_room(pmf.min(), pmf.max(), pmf.denominator(), budget)?;
        for (&number, weight) in pmf.entries() {
            let place = row.place(number);
            add_multiple(row.weights.slot(place), weight, 1);
        }
        Ok(row)
    }

    /// The distribution over the [`total`](Self::total). An empty row has none.
    pub fn into_pmf(self, budget: &mut Budget) -> Result<Pmf> {
        if self.is_empty() {
            return Err(no_outcomes());
        }
        pay_for_result(self.weights.terms().count() as u64, self.total.words(), budget)?;
        Lattice { least: self.first, step: 1 }.pmf(self.weights, self.total)
    }

    /// The sum of the weights.
    #[inline]
    pub fn total(&self) -> &Whole {
        &self.total
    }

    /// Whether no number has any weight.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.weights.limbs.is_empty()
    }

    /// The least and the greatest number that have weight.
    #[inline]
    pub fn bounds(&self) -> Option<(i64, i64)> {
        (!self.is_empty()).then(|| (self.first, self.last()))
    }

    /// The numbers that have weight, in increasing order, with their weights.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = (i64, Whole)> + Clone {
        let terms = self.weights.terms();
        terms.map(|(place, weight)| (self.first + place as i64, Whole::from_limbs(weight)))
    }

    /// The weight of the numbers in a range.
    #[inline]
    pub fn weight_in(&self, range: impl RangeBounds<i64>) -> Whole {
        self.weights.sum(self.places(range))
    }

    /// Whether any number in a range has weight.
    #[inline]
    pub fn has_weight_in(&self, range: impl RangeBounds<i64>) -> bool {
        !self.weights.without_zeros(self.places(range)).is_empty()
    }

    /// The sum of weight × distance above `floor`, which no number may be below.
    pub fn weighted_sum_above(&self, floor: i64) -> Whole {
        let mut sum = Whole::ZERO;
        for (place, weight) in self.weights.terms() {
            sum.add_product(weight, &[(self.first + place as i64).abs_diff(floor)]);
        }
        sum
    }

    /// The weight that [`plus`](Self::plus) would give to `target` and above, in one pass.
    #[inline]
    pub fn weight_of_sum_at_least(
        &self,
        other: &Self,
        target: i64,
        budget: &mut Budget,
    ) -> Result<Whole> {
        if other.is_empty() {
            return Ok(Whole::ZERO);
        }
        let (ours, theirs) = (&self.weights, &other.weights);
        let each = cost::limb_work(ours.width as u64, theirs.width as u64);
        budget.spend(cost::product([(ours.len() + theirs.len()) as u64, each]))?;
        // Our numbers from `start` on reach the target with their greatest, and those from `sure`
        // on with any. In between, each step up brings in one more of theirs.
        let gap = i128::from(target) - i128::from(other.first);
        let (start, sure) =
            (self.count_below(gap - theirs.len() as i128 + 1), self.count_below(gap));
        let enough =
            other.count_below(i128::from(target) - i128::from(self.first) - start as i128 + 1);
        if let (Some(_), 1, 1) = (other.total.to_u64(), ours.width, theirs.width) {
            let (lower, upper) = theirs.limbs.split_at(enough);
            let (mut sum, mut reaching) = (0, upper.iter().sum::<u64>());
            for (&weight, &more) in ours.limbs[start..sure].iter().zip(lower.iter().rev()) {
                reaching += more;
                sum += u128::from(weight) * u128::from(reaching);
            }
            return Ok(ours.sum(sure..ours.len()) * &other.total + &sum.into());
        }
        let mut sum = ours.sum(sure..ours.len()) * &other.total;
        let mut reaching = theirs.sum(enough..theirs.len());
        for (place, more) in (start..sure).zip((0..enough).rev()) {
            reaching.add_product(theirs.get(more), &[1]);
            sum.add_product(ours.get(place), reaching.limbs());
        }
        Ok(sum)
    }

    /// The weights of the sum of a number from each row.
    #[inline]
    pub fn plus(&self, other: &Self, budget: &mut Budget) -> Result<Self> {
        let mut sum = Self::default();
        sum.add_sum(self, other, &Whole::ONE, budget)?;
        Ok(sum)
    }

    /// Adds the weights of `a.plus(b)`, each times `factor`.
    pub fn add_sum(
        &mut self,
        a: &Self,
        b: &Self,
        factor: &Whole,
        budget: &mut Budget,
    ) -> Result<()> {
        if a.is_empty() || b.is_empty() || factor.is_zero() {
            return Ok(());
        }
        let least = a.first.checked_add(b.first).ok_or_else(overflow)?;
        let most = a.last().checked_add(b.last()).ok_or_else(overflow)?;
        let product_total = a.total.times(&b.total, budget)?;
        let total = product_total.times(factor, budget)? + &self.total;
        self.make_room(least, most, total, budget)?;
        let (offset, sum) = (self.place(least), &mut self.weights);
        if let (1, Some(factor)) = (sum.width, factor.to_u64())
            && a.weights.is_short_beside(&b.weights)
        {
            return sum.add_word_product(offset, &a.weights, &b.weights, factor, budget);
        }
        let width = (product_total.words() as usize).max(a.weights.width).max(b.weights.width);
        let product = a.weights.times(&b.weights, width, budget)?;
        budget.spend(cost::product([
            product.len() as u64,
            cost::limb_work(width as u64, factor.words()),
        ]))?;
        sum.add_scaled(offset, (&product, 0..product.len()), factor.limbs());
        Ok(())
    }

    /// Adds the weights of `other`, each times `factor`, to the numbers `shift` above theirs.
    pub fn add(
        &mut self,
        other: &Self,
        shift: i64,
        factor: &Whole,
        budget: &mut Budget,
    ) -> Result<()> {
        self.add_part(other, .., shift, factor, budget)
    }

    /// [`add`](Self::add) for those numbers of `other` that lie in a range.
    #[inline]
    pub fn add_part(
        &mut self,
        other: &Self,
        range: impl RangeBounds<i64>,
        shift: i64,
        factor: &Whole,
        budget: &mut Budget,
    ) -> Result<()> {
        let places = other.weights.without_zeros(other.places(range));
        if places.is_empty() || factor.is_zero() {
            return Ok(());
        }
        let moved =
            |place: usize| (other.first + place as i64).checked_add(shift).ok_or_else(overflow);
        let (least, most) = (moved(places.start)?, moved(places.end - 1)?);
        let each =
            cost::slot_work(self.weights.width as u64, other.weights.width as u64, factor.words());
        budget.spend(cost::product([places.len() as u64 + 4, each]))?;
        let added = match places.len() == other.weights.len() {
            true => other.total.times(factor, budget)?,
            false => other.weights.sum(places.clone()).times(factor, budget)?,
        };
        self.make_room(least, most, added + &self.total, budget)?;
        let offset = self.place(least);
        self.weights.add_scaled(offset, (&other.weights, places), factor.limbs());
        Ok(())
    }

    /// Adds to the weight of one number.
    #[inline]
    pub fn add_weight(&mut self, number: i64, weight: &Whole, budget: &mut Budget) -> Result<()> {
        if !weight.is_zero() {
            budget.spend(cost::product_work(self.total.words(), 1))?;
            self.make_room(number, number, &self.total + weight, budget)?;
            let place = self.place(number);
            add_multiple(self.weights.slot(place), weight.limbs(), 1);
        }
        Ok(())
    }

    /// Multiplies every weight.
    pub fn scale(&mut self, factor: &Whole, budget: &mut Budget) -> Result<()> {
        let unscaled = core::mem::take(self);
        self.add(&unscaled, 0, factor, budget)
    }

    /// Adds `by` to every number.
    #[inline]
    pub fn shift(&mut self, by: i64) -> Result<()> {
        if !self.is_empty() {
            self.last().checked_add(by).ok_or_else(overflow)?;
            self.first = self.first.checked_add(by).ok_or_else(overflow)?;
        }
        Ok(())
    }

    /// Takes out the numbers from `at` up, and returns them.
    pub fn split_off(&mut self, at: i64) -> Self {
        match self.count_below(at.into()) {
            0 => core::mem::take(self),
            kept if kept == self.weights.len() => Self::default(),
            kept => {
                let (total, width) =
                    (self.weights.sum(kept..self.weights.len()), self.weights.width);
                let limbs = self.weights.limbs.split_off(kept * width);
                self.total -= &total;
                let mut upper = Self { first: at, weights: Weights { width, limbs }, total };
                self.trim();
                upper.trim();
                upper
            }
        }
    }

    /// Moves the weight of the numbers below `least` onto it, and of those above `most` onto that.
    pub fn clamp(&mut self, least: i64, most: i64) {
        let Some((first, last)) = self.bounds() else { return };
        let len = self.weights.len();
        if last > most {
            let top = self.count_below(most.into());
            self.merge_into(top, top + 1..len);
            self.weights.resize(top + 1);
        }
        if first < least {
            let bottom = self.count_below(least.into()).min(self.weights.len() - 1);
            self.merge_into(bottom, 0..bottom);
            self.weights.limbs.drain(..bottom * self.weights.width);
        }
        self.first = first.clamp(least, most);
    }

    /// The weights of a function of the number. The function is called twice for each.
    pub fn map(&self, mut function: impl FnMut(i64) -> i64, budget: &mut Budget) -> Result<Self> {
        let (mut least, mut most, mut mapped) = (i64::MAX, i64::MIN, Self::default());
        for (place, _) in self.weights.terms() {
            let number = function(self.first + place as i64);
            (least, most) = (least.min(number), most.max(number));
        }
        if !self.is_empty() {
            budget.spend(cost::product([self.words(), cost::limb_work(1, 1)]))?;
            mapped.make_room(least, most, self.total.clone(), budget)?;
        }
        for (place, weight) in self.weights.terms() {
            let place = mapped.place(function(self.first + place as i64));
            add_multiple(mapped.weights.slot(place), weight, 1);
        }
        Ok(mapped)
    }

    /// The words of memory that it holds.
    #[inline]
    pub fn words(&self) -> u64 {
        self.weights.limbs.len() as u64
    }

    #[inline]
    fn last(&self) -> i64 {
        self.first + (self.weights.len() as i64 - 1)
    }

    #[inline]
    fn place(&self, number: i64) -> usize {
        (number - self.first) as usize
    }

    #[inline]
    fn places(&self, range: impl RangeBounds<i64>) -> Range<usize> {
        let start = match range.start_bound() {
            Bound::Included(&least) => self.count_below(least.into()),
            Bound::Excluded(&below) => self.count_below(i128::from(below) + 1),
            Bound::Unbounded => 0,
        };
        let end = match range.end_bound() {
            Bound::Included(&most) => self.count_below(i128::from(most) + 1),
            Bound::Excluded(&above) => self.count_below(above.into()),
            Bound::Unbounded => self.weights.len(),
        };
        start.min(end)..end
    }

    /// How many of its places belong to numbers below this one.
    #[inline]
    fn count_below(&self, number: i128) -> usize {
        (number - i128::from(self.first)).clamp(0, self.weights.len() as i128) as usize
    }

    fn merge_into(&mut self, place: usize, others: Range<usize>) {
        let sum = self.weights.sum(others);
        add_multiple(self.weights.slot(place), sum.limbs(), 1);
    }

    /// Drops the zeros at both ends of a row that has some weight.
    fn trim(&mut self) {
        let used = self.weights.without_zeros(0..self.weights.len());
        self.weights.resize(used.end);
        self.weights.limbs.drain(..used.start * self.weights.width);
        self.first += used.start as i64;
    }

    /// Stretches the row over `least..=most`, and widens it for a new total. It pays for clearing
    /// the memory, and refuses a row that the budget could not keep.
    #[inline]
    fn make_room(
        &mut self,
        least: i64,
        most: i64,
        total: Whole,
        budget: &mut Budget,
    ) -> Result<()> {
        let (first, last) = self.bounds().unwrap_or((least, most));
        let (least, most) = (least.min(first), most.max(last));
        let width = total.words().max(self.weights.width as u64);
        let words = cost::product([most.abs_diff(least).saturating_add(1), width]);
        if words > self.words() {
            cost::pay_for_row(words, budget)?;
            let (len, width) = (most.abs_diff(least) as usize + 1, width as usize);
            let old = core::mem::replace(&mut self.weights, Weights::zeros(len, width));
            self.weights.add_scaled(first.abs_diff(least) as usize, (&old, 0..old.len()), &[1]);
        }
        (self.first, self.total) = (least, total);
        Ok(())
    }
}
