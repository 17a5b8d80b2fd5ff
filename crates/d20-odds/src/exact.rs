//! Arithmetic that is paid for from a budget, and the checks on sizes.

use alloc::{format, vec::Vec};
use core::fmt::Display;
use core::ops::RangeInclusive;

use oddsmith_core::{Budget, Error, ErrorKind, Fraction, Pmf, Result};

/// The most attacks in a turn, rounds in a fight and members in a group.
const MOST: u64 = 1000;

pub(crate) fn in_range<T>(what: &str, value: T, range: RangeInclusive<T>) -> Result<T>
where
    T: PartialOrd + Display,
{
    if range.contains(&value) { Ok(value) } else { Err(Error::out_of_range(what, value, range)) }
}

/// Checks a number of attacks, rounds or members.
pub(crate) fn check_count(what: &str, count: u64) -> Result<()> {
    if count > MOST {
        let message = format!("the number of {what} may be at most {MOST}, not {count}; use fewer");
        return Err(Error::new(ErrorKind::Limit, message));
    }
    in_range(&format!("the number of {what}"), count, 1..=MOST).map(drop)
}

pub(crate) fn narrow(total: i128) -> Result<i64> {
    let message = "a total would not fit 64 bits; use smaller numbers";
    i64::try_from(total).map_err(|_| Error::new(ErrorKind::Limit, message))
}

/// The sum of independent outcomes. Adding in pairs keeps all but the last few sums short.
pub(crate) fn sum(mut parts: Vec<Pmf>, budget: &mut Budget) -> Result<Pmf> {
    while parts.len() > 1 {
        let mut rest = core::mem::take(&mut parts).into_iter();
        while let Some(first) = rest.next() {
            parts.push(match rest.next() {
                Some(second) => first.plus_within(&second, budget)?,
                None => first,
            });
        }
    }
    Ok(parts.pop().unwrap_or_else(|| Pmf::constant(0)))
}

/// A floor on the memory of adding each part so many times, one at a time. It lets a turn that is
/// plainly too big be refused before the work starts.
pub(crate) fn bytes_of_running_sums<'a>(parts: impl Iterator<Item = (&'a Pmf, u32)>) -> u64 {
    let (mut outcomes, mut bits, mut bytes) = (1u64, 0, 0u64);
    for (part, count) in parts {
        let (gaps, part_bits) =
            (part.outcomes().len() as u64 - 1, part.chance(part.max()).as_fraction().bits());
        for _ in 0..count {
            (outcomes, bits) = (outcomes + gaps, bits + part_bits - 1);
            bytes = bytes.saturating_add(outcomes.saturating_mul(32 + bits / 8));
        }
    }
    bytes
}

pub(crate) fn negate(pmf: &Pmf, budget: &mut Budget) -> Result<Pmf> {
    pmf.try_map_within(|&value| narrow(-i128::from(value)), budget)
}

/// Pays for reducing and printing the chances or the mean of a distribution.
pub(crate) fn to_be_read<T: Ord + Clone>(pmf: Pmf<T>, budget: &mut Budget) -> Result<Pmf<T>> {
    budget.spend(pmf.printing_work()).map(|()| pmf)
}

fn limbs(fraction: &Fraction) -> u64 {
    fraction.bits().div_ceil(64)
}

/// The work of a sum or product of fractions, most of which goes into reducing it.
fn work(a: u64, b: u64) -> u64 {
    (a + b).saturating_mul(30 + 10 * a.min(b)) + 300 * a.min(b)
}

pub(crate) fn plus(a: &Fraction, b: &Fraction, budget: &mut Budget) -> Result<Fraction> {
    budget.spend(work(limbs(a), limbs(b))).map(|()| a + b)
}

pub(crate) fn times(a: &Fraction, b: &Fraction, budget: &mut Budget) -> Result<Fraction> {
    budget.spend(work(limbs(a), limbs(b))).map(|()| a * b)
}

pub(crate) fn power(base: &Fraction, exponent: u32, budget: &mut Budget) -> Result<Fraction> {
    if exponent == 1 {
        return Ok(base.clone());
    }
    let limbs = (base.bits() * u64::from(exponent)).div_ceil(64);
    budget.spend(limbs.saturating_mul(limbs + 100))?;
    base.pow(exponent)
}

/// Pays for printing an answer.
pub(crate) fn answer(fraction: Fraction, budget: &mut Budget) -> Result<Fraction> {
    let limbs = limbs(&fraction);
    budget.spend(limbs.saturating_mul(400 + 4 * limbs)).map(|()| fraction)
}
