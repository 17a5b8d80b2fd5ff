//! Arithmetic that is paid for from a budget, and the checks on sizes.

use alloc::{format, vec::Vec};
use core::ops::RangeInclusive;

use oddsmith_core::{Budget, Error, ErrorKind, Fraction, Pmf, Result};

use crate::cost;

/// The most attacks in a turn, steps in a routine, rounds in a fight and members in a group.
const MOST: u64 = 1000;
/// The most ACs in a sweep.
const MOST_ACS: i64 = 100;
/// The most hit points, resistance or weakness of a routine's target.
pub(crate) const MOST_NUMBER: u32 = i32::MAX as u32;

/// Checks a number of attacks, steps, rounds or members.
pub(crate) fn check_count(what: &str, count: u64) -> Result<()> {
    check_limit(what, count, MOST)?;
    if count == 0 {
        return Err(Error::out_of_range(&format!("the number of {what}"), count, 1..=MOST));
    }
    Ok(())
}

pub(crate) fn check_limit(what: &str, count: u64, most: u64) -> Result<()> {
    if count > most {
        let message = format!("the number of {what} may be at most {most}, not {count}; use fewer");
        return Err(Error::new(ErrorKind::Limit, message));
    }
    Ok(())
}

pub(crate) fn check_sweep(acs: &RangeInclusive<i32>) -> Result<()> {
    let (from, to) = (i64::from(*acs.start()), i64::from(*acs.end()));
    if (from..from + MOST_ACS).contains(&to) {
        return Ok(());
    }
    let last = (from + MOST_ACS - 1).min(i32::MAX.into());
    let message = format!(
        "a sweep has from 1 to {MOST_ACS} ACs, so the last must be from {from} to {last}, not {to}"
    );
    Err(Error::new(ErrorKind::OutOfRange, message))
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
            bytes = bytes.saturating_add(outcomes.saturating_mul(cost::OUTCOME_BYTES + bits / 8));
        }
    }
    bytes
}

pub(crate) fn negate(pmf: &Pmf, budget: &mut Budget) -> Result<Pmf> {
    pmf.try_map_within(|&value| narrow(-i128::from(value)), budget)
}

/// Pays for reducing and printing the chances or the mean of a distribution.
pub(crate) fn to_be_read<T: Ord + Clone>(pmf: Pmf<T>, budget: &mut Budget) -> Result<Pmf<T>> {
    budget.spend(pmf.printing_work())?;
    Ok(pmf)
}

fn limbs(fraction: &Fraction) -> u64 {
    fraction.bits().div_ceil(64)
}

pub(crate) fn plus(a: &Fraction, b: &Fraction, budget: &mut Budget) -> Result<Fraction> {
    budget.spend(cost::fraction_arithmetic(limbs(a), limbs(b)))?;
    Ok(a + b)
}

pub(crate) fn times(a: &Fraction, b: &Fraction, budget: &mut Budget) -> Result<Fraction> {
    budget.spend(cost::fraction_arithmetic(limbs(a), limbs(b)))?;
    Ok(a * b)
}

pub(crate) fn power(base: &Fraction, exponent: u32, budget: &mut Budget) -> Result<Fraction> {
    if exponent == 1 {
        return Ok(base.clone());
    }
    let limbs = (base.bits() * u64::from(exponent)).div_ceil(64);
    budget.spend(cost::power(limbs))?;
    base.pow(exponent)
}

/// Pays for printing an answer.
pub(crate) fn answer(fraction: Fraction, budget: &mut Budget) -> Result<Fraction> {
    budget.spend(cost::printing(limbs(&fraction)))?;
    Ok(fraction)
}
