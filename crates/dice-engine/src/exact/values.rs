//! Arithmetic on the distributions of independent parts.

use alloc::vec::Vec;

use oddsmith_core::internal::{States, Whole, product, product_work};
use oddsmith_core::{Budget, Pmf, Result};

use crate::cost;
use crate::number::{Function, Number, Operator};

/// The distribution of a part of an expression: `Exact` only where `Whole` cannot hold it.
#[derive(Clone)]
pub(super) enum Values {
    Whole(Pmf),
    Exact(Pmf<Number>),
}

impl Values {
    pub(super) fn constant(number: &Number) -> Self {
        match number {
            Number::Whole(whole) => Self::Whole(Pmf::constant(*whole)),
            exact => Self::Exact(Pmf::constant(exact.clone())),
        }
    }

    pub(super) fn len(&self) -> usize {
        match self {
            Self::Whole(pmf) => pmf.len(),
            Self::Exact(pmf) => pmf.len(),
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
                budget.spend(
                    numbers.outcomes().map(|number| cost::function_of(number.work())).sum(),
                )?;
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

    /// Whether both are whole, and no division of one by the other can fail or overflow.
    pub(super) fn divides_plainly_by(&self, divisor: &Self) -> bool {
        let (Self::Whole(a), Self::Whole(b)) = (self, divisor) else { return false };
        a.min() > i64::MIN && b.min() > i64::MIN && b.outcomes().all(|divisor| divisor != 0)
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
                    return pairs(a, b, |x, y| x * y, budget).map(Self::Whole);
                }
                Operator::FloorDivide if self.divides_plainly_by(&other) => {
                    return pairs(a, b, |x, y| Function::Floor.of_quotient(x, y), budget)
                        .map(Self::Whole);
                }
                Operator::Modulo if self.divides_plainly_by(&other) => {
                    let modulo = |x: i64, y: i64| {
                        x.wrapping_sub(y.wrapping_mul(Function::Floor.of_quotient(x, y)))
                    };
                    return pairs(a, b, modulo, budget).map(Self::Whole);
                }
                Operator::Remainder if self.divides_plainly_by(&other) => {
                    return pairs(a, b, |x, y| x % y, budget).map(Self::Whole);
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
        let each = cost::ordering_of(heaviest(&a) + heaviest(&b));
        let (a_len, b_len) = (a.len() as u64, b.len() as u64);
        if matches!(operator, Operator::Min | Operator::Max | Operator::Compare(_)) {
            budget.spend((a_len + b_len).saturating_mul(each))?;
            return by_order(&a, operator, &b, budget).map(Self::from);
        }
        budget.spend(product([a_len, b_len, each + cost::fraction(1)]))?;
        a.combine_within(&b, |x, y| x.operate(operator, y), budget).map(Self::from)
    }
}

impl From<Pmf<Number>> for Values {
    fn from(numbers: Pmf<Number>) -> Self {
        let all_whole = numbers.outcomes().all(|number| number.whole().is_some());
        if all_whole { Self::Whole(numbers.map(Number::saturated)) } else { Self::Exact(numbers) }
    }
}

/// The distribution of a function of two independent whole numbers.
pub(super) fn pairs(
    a: &Pmf,
    b: &Pmf,
    function: impl Fn(i64, i64) -> i64,
    budget: &mut Budget,
) -> Result<Pmf> {
    match (a.len(), b.len()) {
        (_, 1) => return a.try_map_within(|&x| Ok(function(x, b.min())), budget),
        (1, _) => return b.try_map_within(|&y| Ok(function(a.min(), y)), budget),
        (a_len, b_len) => budget.spend(product([a_len as u64, b_len as u64, cost::PAIR]))?,
    }
    let sure = (&Whole::ONE, &Whole::ONE);
    let mut numbers = States::new(0).state_bytes(8);
    numbers.step(budget, |_, next| next.add_pmf(a, sure, |&x| Ok(x)))?;
    numbers.step(budget, |&x, next| next.add_pmf(b, sure, |&y| Ok(function(x, y))))?;
    Pmf::from_whole_weights(numbers.iter().map(|(&number, weight)| (number, weight)), budget)
}

/// An operation that depends only on which side is greater takes one pass, and not every pair.
fn by_order<T: Ord + Clone + From<bool>>(
    a: &Pmf<T>,
    operator: Operator,
    b: &Pmf<T>,
    budget: &mut Budget,
) -> Result<Pmf<T>> {
    let (a_total, b_total) = (a.denominator(), b.denominator());
    let each = 3 * product_work(a_total.words(), b_total.words())
        + cost::weight(&a_total)
        + cost::weight(&b_total);
    budget.spend(product([(a.len() + b.len()) as u64, each]))?;
    let (mut ours, mut theirs) = (a.whole_weights().peekable(), b.whole_weights().peekable());
    let (mut a_below, mut b_below) = (Whole::ZERO, Whole::ZERO);
    let (mut weights, mut holding) = (Vec::new(), Whole::ZERO);
    while let Some(value) =
        [ours.peek(), theirs.peek()].into_iter().flatten().map(|next| next.0).min()
    {
        let x = ours.next_if(|next| next.0 == value).map_or(Whole::ZERO, |next| next.1);
        let y = theirs.next_if(|next| next.0 == value).map_or(Whole::ZERO, |next| next.1);
        match operator {
            Operator::Compare(holds) => {
                let cases = [
                    (holds.greater, &x, &b_below),
                    (holds.less, &y, &a_below),
                    (holds.equal, &x, &y),
                ];
                for (_, one, other) in cases.into_iter().filter(|case| case.0) {
                    holding += &(one * other);
                }
            }
            Operator::Min => {
                let (a_above, b_from) = (&a_total - &a_below - &x, &b_total - &b_below);
                weights.push((value.clone(), &x * &b_from + &(&y * &a_above)));
            }
            _ => weights.push((value.clone(), &x * &(&b_below + &y) + &(&y * &a_below))),
        }
        a_below += &x;
        b_below += &y;
    }
    if let Operator::Compare(_) = operator {
        weights.extend([(false.into(), a_total * &b_total - &holding), (true.into(), holding)]);
    }
    Pmf::from_whole_weights(weights, budget)
}
