//! Arithmetic on the distributions of independent parts.

use alloc::vec::Vec;

use num_bigint::BigUint;
use oddsmith_core::{Budget, Pmf, Result};

use super::ranked::{limbs, product_work};
use crate::number::{Function, Number, Operator};

/// The distribution of a part of an expression: `Exact` only where `Whole` cannot hold it.
#[derive(Clone)]
pub(super) enum Values {
    Whole(Pmf),
    Exact(Pmf<Number>),
}

impl Values {
    pub(super) fn constant(number: &Number) -> Self {
        Self::from(Pmf::constant(number.clone()))
    }

    pub(super) fn len(&self) -> usize {
        match self {
            Self::Whole(pmf) => pmf.outcomes().len(),
            Self::Exact(pmf) => pmf.outcomes().len(),
        }
    }

    pub(super) fn whole(self) -> Option<Pmf> {
        if let Self::Whole(pmf) = self { Some(pmf) } else { None }
    }

    /// Values that have been rounded, held at the bounds of `i64`.
    pub(super) fn saturated(self) -> Pmf {
        match self {
            Self::Whole(pmf) => pmf,
            Self::Exact(pmf) => pmf.map(Number::saturated),
        }
    }

    pub(super) fn numbers(self, budget: &mut Budget) -> Result<Pmf<Number>> {
        match self {
            Self::Whole(pmf) => pmf.try_map_within(|&whole| Ok(Number::Whole(whole)), budget),
            Self::Exact(pmf) => Ok(pmf),
        }
    }

    pub(super) fn apply(self, function: Function, budget: &mut Budget) -> Result<Self> {
        match (&self, function) {
            (Self::Whole(pmf), Function::Negate) if pmf.min() > i64::MIN => {
                pmf.try_map_within(|whole| Ok(-whole), budget).map(Self::Whole)
            }
            (Self::Whole(pmf), Function::Abs) if pmf.min() > i64::MIN => {
                pmf.try_map_within(|whole| Ok(whole.abs()), budget).map(Self::Whole)
            }
            (Self::Whole(_), _) if function.is_rounding() => Ok(self),
            _ => {
                let numbers = self.numbers(budget)?;
                budget.spend(numbers.outcomes().map(|number| 200 + 3 * number.work()).sum())?;
                numbers.try_map_within(|number| Ok(number.apply(function)), budget).map(Self::from)
            }
        }
    }

    /// The sum of so many copies, at least one.
    pub(super) fn repeat(self, copies: u32, budget: &mut Budget) -> Result<Self> {
        let fits = |value: i64| value.checked_mul(copies.into()).is_some();
        match &self {
            _ if copies == 1 => Ok(self),
            Self::Whole(pmf) if fits(pmf.min()) && fits(pmf.max()) => {
                pmf.repeat_within(copies, budget).map(Self::Whole)
            }
            _ => (1..copies)
                .try_fold(self.clone(), |sum, _| sum.operate(Operator::Add, self.clone(), budget)),
        }
    }

    pub(super) fn operate(
        self,
        operator: Operator,
        other: Self,
        budget: &mut Budget,
    ) -> Result<Self> {
        if let (Self::Whole(a), Self::Whole(b)) = (&self, &other) {
            let at_corners = |exact: fn(i64, i64) -> Option<i64>| {
                [a.min(), a.max()]
                    .iter()
                    .all(|&x| exact(x, b.min()).and(exact(x, b.max())).is_some())
            };
            match operator {
                Operator::Add if at_corners(i64::checked_add) => {
                    return a.plus_within(b, budget).map(Self::Whole);
                }
                Operator::Multiply if at_corners(i64::checked_mul) => {
                    return a.combine_within(b, |x, y| Ok(x * y), budget).map(Self::Whole);
                }
                Operator::Min | Operator::Max | Operator::Compare(_) => {
                    return by_order(a, operator, b, budget).map(Self::Whole);
                }
                _ => {}
            }
        }
        let (a, b) = (self.numbers(budget)?, other.numbers(budget)?);
        let heaviest =
            |pmf: &Pmf<Number>| pmf.outcomes().map(|number| number.work()).max().unwrap_or(0);
        // An outcome is compared about 20 times on its way into order.
        let each = 300 + 4 * (heaviest(&a) + heaviest(&b));
        let (a_len, b_len) = (a.outcomes().len() as u64, b.outcomes().len() as u64);
        if matches!(operator, Operator::Min | Operator::Max | Operator::Compare(_)) {
            budget.spend((a_len + b_len).saturating_mul(each))?;
            return by_order(&a, operator, &b, budget).map(Self::from);
        }
        budget.spend((a_len * b_len).saturating_mul(each + 300))?;
        a.combine_within(&b, |x, y| x.operate(operator, y), budget).map(Self::from)
    }
}

impl From<Pmf<Number>> for Values {
    fn from(numbers: Pmf<Number>) -> Self {
        let all_whole = numbers.outcomes().all(|number| number.whole().is_some());
        if all_whole { Self::Whole(numbers.map(Number::saturated)) } else { Self::Exact(numbers) }
    }
}

/// An operation that depends only on which side is greater takes one pass, and not every pair.
fn by_order<T: Ord + Clone + From<bool>>(
    a: &Pmf<T>,
    operator: Operator,
    b: &Pmf<T>,
    budget: &mut Budget,
) -> Result<Pmf<T>> {
    let (mut weights, mut by_truth) = (Vec::new(), [BigUint::ZERO; 2]);
    let mut add = |outcome: T, weight: BigUint| match (operator, weights.last_mut()) {
        (Operator::Compare(_), _) => by_truth[usize::from(outcome == true.into())] += weight,
        (_, Some((last, sum))) if *last == outcome => *sum += weight,
        _ => weights.push((outcome, weight)),
    };
    for (swapped, own, other) in [(false, a, b), (true, b, a)] {
        let total: BigUint = other.big_weights().map(|(_, weight)| weight).sum();
        let (mut rivals, mut below) = (other.big_weights().peekable(), BigUint::ZERO);
        for (value, weight) in own.big_weights() {
            budget.spend(product_work(&weight, &total) + 64 * (limbs(&weight) + limbs(&total)))?;
            while let Some((_, rival)) = rivals.next_if(|(rival, _)| *rival < value) {
                below += rival;
            }
            let equal =
                rivals.peek().filter(|(rival, _)| *rival == value).map(|(_, tie)| tie.clone());
            let equal = equal.unwrap_or_default();
            let (outcome, beaten) = match operator {
                Operator::Min => (value.clone(), &total - &below - &equal),
                Operator::Compare(comparison) => {
                    let holds = if swapped { comparison.less } else { comparison.greater };
                    (holds.into(), below.clone())
                }
                _ => (value.clone(), below.clone()),
            };
            add(outcome, &weight * beaten);
            if !swapped {
                let tie = match operator {
                    Operator::Compare(comparison) => comparison.equal.into(),
                    _ => value,
                };
                add(tie, weight * equal);
            }
        }
    }
    weights.extend([false, true].map(T::from).into_iter().zip(by_truth));
    Pmf::from_big_weights(weights)?.try_map_within(|number| Ok(number.clone()), budget)
}
