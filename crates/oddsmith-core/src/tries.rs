//! The least number of tries that reaches a confidence.
//!
//! That is the least n with failure^n ≤ doubt, where failure = 1 − chance and doubt =
//! 1 − confidence. The exact power may have billions of digits, so it is held between two bounds,
//! which are tightened until they decide. A true tie needs a power no longer than the doubt, and
//! is checked exactly.

use alloc::{format, vec};

use num_bigint::BigUint;

use crate::{Budget, Error, ErrorKind, Probability, Result, cost};

const MOST_TRIES: u32 = 1_000_000_000;

impl Probability {
    /// The least number of independent tries in which it happens at least once with this
    /// confidence. The answer is exact, even on a boundary.
    ///
    /// ```
    /// use oddsmith_core::Probability;
    ///
    /// let six = Probability::new(1, 6)?;
    /// assert_eq!(six.tries_for(&"0.5".parse()?)?, 4);
    /// assert_eq!(six.tries_for(&"11/36".parse()?)?, 2);
    /// # Ok::<(), oddsmith_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// [`Undefined`](ErrorKind::Undefined) if no number is enough; [`Limit`](ErrorKind::Limit) if
    /// it is over 1,000,000,000 or the default [`Budget`] runs out.
    pub fn tries_for(&self, confidence: &Self) -> Result<u32> {
        self.tries_for_within(confidence, &mut Budget::default())
    }

    /// [`tries_for`](Self::tries_for) within a budget.
    ///
    /// # Errors
    /// As [`tries_for`](Self::tries_for).
    pub fn tries_for_within(&self, confidence: &Self, budget: &mut Budget) -> Result<u32> {
        let never =
            |why| Err(Error::new(ErrorKind::Undefined, format!("no number of tries {why}")));
        if *confidence == Self::ZERO {
            return Ok(0);
        } else if *self == Self::ONE {
            return Ok(1);
        } else if *self == Self::ZERO {
            return never("is enough when the chance is 0");
        } else if *confidence == Self::ONE {
            return never("makes it certain; ask for a confidence below 1");
        }
        let (failure, doubt) = (Complement::of(self), Complement::of(confidence));
        let mut precision = failure.under.bits() + doubt.under.bits() + 64;
        let too_few = loop {
            budget.spend(cost::bounded_powers(precision / 64 + 1))?;
            match most_that_fall_short(&failure, &doubt, precision) {
                Some(tries) => break tries,
                None => precision *= 2,
            }
        };
        if too_few >= MOST_TRIES {
            let message = format!("that takes over {MOST_TRIES} tries; ask for less confidence");
            return Err(Error::new(ErrorKind::Limit, message));
        }
        Ok(too_few + 1)
    }
}

/// 1 − p, in lowest terms.
struct Complement {
    over: BigUint,
    under: BigUint,
}

impl Complement {
    fn of(chance: &Probability) -> Self {
        let (over, under) = chance.0.to_big();
        Self { over: &under - over.magnitude(), under }
    }

    fn bounds(&self, precision: u64) -> Bounds {
        let low = (&self.over << precision) / &self.under;
        Bounds { high: &low + 1u8, low }
    }

    fn is_power_of(&self, base: &Self, exponent: u32) -> bool {
        (base.under.bits() - 1).saturating_mul(exponent.into()) < self.under.bits()
            && base.under.pow(exponent) == self.under
            && base.over.pow(exponent) == self.over
    }
}

/// A number from `low` to `high`, in units of 2^−precision.
struct Bounds {
    low: BigUint,
    high: BigUint,
}

impl Bounds {
    fn times(&self, other: &Self, precision: u64) -> Self {
        let high = ((&self.high * &other.high) >> precision) + 1u8;
        Self { low: (&self.low * &other.low) >> precision, high }
    }
}

/// The greatest n below 2^30 with failure^n > doubt, bit by bit; `None` if the bounds are too loose.
fn most_that_fall_short(failure: &Complement, doubt: &Complement, precision: u64) -> Option<u32> {
    let goal = doubt.bounds(precision);
    let mut squares = vec![failure.bounds(precision)];
    while let Some(last) = squares.last().filter(|last| last.high >= goal.low)
        && squares.len() <= MOST_TRIES.ilog2() as usize
    {
        squares.push(last.times(last, precision));
    }
    let one = BigUint::ONE << precision;
    let (mut tries, mut power) = (0, Bounds { low: one.clone(), high: one });
    for (bit, square) in squares.iter().enumerate().rev() {
        let (more, next) = (tries | 1 << bit, power.times(square, precision));
        if next.low > goal.high {
            (tries, power) = (more, next);
        } else if next.high > goal.low && !doubt.is_power_of(failure, more) {
            return None;
        }
    }
    Some(tries)
}
