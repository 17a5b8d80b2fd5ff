use core::fmt::{self, Display};
use core::ops::Mul;
use core::str::FromStr;

use crate::fraction::zero_denominator;
use crate::{Error, Fraction, Result};

/// An exact chance: a [`Fraction`] from 0 to 1.
///
/// ```
/// use oddsmith_core::Probability;
///
/// let six = Probability::new(1, 6)?;
/// assert_eq!((&six * &six).to_string(), "1/36");
/// assert_eq!(six.at_least_once_in(4)?.to_string(), "671/1296");
/// assert_eq!(six.complement().percent(1).to_string(), "83.3%");
/// assert!("1.5".parse::<Probability>().is_err());
/// # Ok::<(), oddsmith_core::Error>(())
/// ```
#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Probability(pub(crate) Fraction);

impl Probability {
    /// Never.
    pub const ZERO: Self = Self(Fraction::ZERO);
    /// Always.
    pub const ONE: Self = Self(Fraction::ONE);

    /// The chance of `favourable` out of `total` equally likely outcomes. It does not allocate.
    ///
    /// # Errors
    /// [`Undefined`](crate::ErrorKind::Undefined) if `total` is 0;
    /// [`OutOfRange`](crate::ErrorKind::OutOfRange) if `favourable` is above it.
    #[inline]
    pub fn new(favourable: u128, total: u128) -> Result<Self> {
        if total == 0 {
            return Err(zero_denominator());
        }
        if favourable > total {
            return Err(Error::out_of_range("the favourable outcomes", favourable, 0..=total));
        }
        Ok(Self(Fraction::reduce_small(false, favourable, total)))
    }

    /// The chance as a plain number, for any other arithmetic.
    pub const fn as_fraction(&self) -> &Fraction {
        &self.0
    }

    /// The chance that it does not happen.
    #[must_use]
    pub fn complement(&self) -> Self {
        Self(&Fraction::ONE - &self.0)
    }

    /// The chance that it happens in every one of so many independent tries.
    ///
    /// # Errors
    /// As [`Fraction::pow`].
    pub fn pow(&self, tries: u32) -> Result<Self> {
        self.0.pow(tries).map(Self)
    }

    /// The chance that it happens in at least one of so many independent tries.
    ///
    /// # Errors
    /// As [`Fraction::pow`].
    pub fn at_least_once_in(&self, tries: u32) -> Result<Self> {
        Ok(self.complement().pow(tries)?.complement())
    }

    /// The nearest `f64`.
    pub fn to_f64(&self) -> f64 {
        self.0.to_f64()
    }

    /// Text such as `16.7%`, rounded to the nearest, halves up.
    pub fn percent(&self, places: u8) -> impl Display + use<> {
        self.0.percent(places)
    }
}

/// The chance that two independent things both happen.
impl Mul for &Probability {
    type Output = Probability;

    fn mul(self, other: &Probability) -> Probability {
        Probability(&self.0 * &other.0)
    }
}

/// The chance that two independent things both happen.
impl Mul for Probability {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        &self * &other
    }
}

impl TryFrom<Fraction> for Probability {
    type Error = Error;

    fn try_from(fraction: Fraction) -> Result<Self> {
        if fraction.is_negative() || fraction > Fraction::ONE {
            let shown = crate::near_name::excerpt(&alloc::format!("{fraction}"));
            return Err(Error::out_of_range("a probability", shown, 0..=1));
        }
        Ok(Self(fraction))
    }
}

impl From<Probability> for Fraction {
    fn from(probability: Probability) -> Self {
        probability.0
    }
}

impl AsRef<Fraction> for Probability {
    fn as_ref(&self) -> &Fraction {
        &self.0
    }
}

/// Reads what [`Fraction`] reads, from 0 to 1.
impl FromStr for Probability {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        text.parse::<Fraction>()?.try_into()
    }
}

/// Prints as a [`Fraction`] does.
impl Display for Probability {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Display::fmt(&self.0, f)
    }
}

impl fmt::Debug for Probability {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(&self.0, f)
    }
}
