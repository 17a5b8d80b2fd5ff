//! Fractions to and from text.

use alloc::{format, string::String, string::ToString};
use core::fmt::{self, Display, Write};
use core::str::FromStr;

use num_bigint::{BigInt, BigUint, Sign};

use super::{Fraction, Parts, zero_denominator};
use crate::internal::limbs::{to_big, trimmed};
use crate::near_name::excerpt;
use crate::{Error, ErrorKind, Result};

/// Reading and reducing take time that grows with the square of the length.
const LONGEST_TEXT: usize = 700_000;

impl Fraction {
    /// Decimal text with so many places, rounded to the nearest, halves away from 0.
    pub fn decimal(&self, places: u8) -> impl Display + use<> {
        self.rounded(places, 0)
    }

    /// The value × 100 and `%`, rounded as by [`decimal`](Self::decimal): `16.7%`.
    pub fn percent(&self, places: u8) -> impl Display + use<> {
        self.rounded(places, 2) + "%"
    }

    /// The value × 10^`shift`, to so many places.
    fn rounded(&self, places: u8, shift: u32) -> String {
        let (numerator, denominator) = self.to_big();
        let scaled = numerator.magnitude() * BigUint::from(10u8).pow(u32::from(places) + shift);
        let units = (scaled * 2u8 + &denominator) / (denominator * 2u8);
        let sign = if self.is_negative() && units != BigUint::ZERO { "-" } else { "" };
        let places = usize::from(places);
        let mut text = format!("{sign}{:0>width$}", units.to_string(), width = places + 1);
        if places > 0 {
            text.insert(text.len() - places, '.');
        }
        text
    }

    fn write(&self, out: &mut impl Write) -> fmt::Result {
        if self.is_negative() {
            out.write_char('-')?;
        }
        match &self.0 {
            Parts::Small(small) if small.denominator == 1 => write!(out, "{}", small.numerator),
            Parts::Small(small) => write!(out, "{}/{}", small.numerator, small.denominator),
            Parts::Big(big) => {
                write_digits(big.numerator(), out)?;
                if big.denominator() == [1] {
                    return Ok(());
                }
                out.write_char('/')?;
                write_digits(big.denominator(), out)
            }
        }
    }
}

/// Printing is most of the cost of a big distribution, and num-bigint's is tuned for longer
/// numbers than those. This peels off 19 digits a pass, multiplying where that would divide.
fn write_digits(number: &[u64], out: &mut impl Write) -> fmt::Result {
    if number.len() > 400 {
        return write!(out, "{}", to_big(number));
    }
    let mut limbs = number.to_vec();
    let mut text = alloc::vec![b'0'; 20 * limbs.len() + 38];
    let mut start = text.len();
    while !limbs.is_empty() {
        // Two divisions in one pass, so that the processor can overlap them.
        let (mut low, mut high) = (0, 0);
        for limb in limbs.iter_mut().rev() {
            (*limb, low) = divide_by_group(low, *limb);
            (*limb, high) = divide_by_group(high, *limb);
        }
        for group in [low, high] {
            start -= 19;
            text[start..start + 19].copy_from_slice(&group_digits(group)[1..]);
        }
        limbs.truncate(trimmed(&limbs).len());
    }
    let text = str::from_utf8(&text[start..]).map_err(|_| fmt::Error)?;
    out.write_str(text.trim_start_matches('0'))
}

fn group_digits(group: u64) -> [u8; 20] {
    const PAIRS: [[u8; 2]; 100] = {
        let (mut pairs, mut n) = ([[0; 2]; 100], 0);
        while n < 100 {
            pairs[n as usize] = [b'0' + n / 10, b'0' + n % 10];
            n += 1;
        }
        pairs
    };
    let (mut digits, mut rest) = ([0; 20], group);
    for four in digits.as_chunks_mut::<4>().0.iter_mut().rev() {
        let low = (rest % 10_000) as usize;
        rest /= 10_000;
        let ([a, b], [c, d]) = (PAIRS[low / 100], PAIRS[low % 100]);
        *four = [a, b, c, d];
    }
    digits
}

/// `(high · 2^64 + low) / 10^19` and its remainder, by Möller and Granlund's reciprocal.
#[inline]
fn divide_by_group(high: u64, low: u64) -> (u64, u64) {
    const GROUP: u64 = 10u64.pow(19);
    const RECIPROCAL: u64 = (u128::MAX / GROUP as u128) as u64;
    let estimate = (u128::from(RECIPROCAL) * u128::from(high))
        .wrapping_add(u128::from(high) << 64 | u128::from(low));
    let quotient = ((estimate >> 64) as u64).wrapping_add(1);
    let remainder = low.wrapping_sub(quotient.wrapping_mul(GROUP));
    let over = remainder > estimate as u64;
    let quotient = quotient.wrapping_sub(over.into());
    let remainder =
        core::hint::select_unpredictable(over, remainder.wrapping_add(GROUP), remainder);
    if remainder >= GROUP { (quotient + 1, remainder - GROUP) } else { (quotient, remainder) }
}

/// Prints `n/d`, or `n` if whole. A precision, as in `{:.2}`, gives [`Fraction::decimal`].
impl Display for Fraction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = String::new();
        match (f.precision(), f.width()) {
            (None, None) if !f.sign_plus() => return self.write(f),
            (None, _) => self.write(&mut text)?,
            (Some(places), _) => text = self.rounded(places.min(255) as u8, 0),
        }
        let magnitude = text.trim_start_matches('-');
        f.pad_integral(magnitude.len() == text.len(), "", magnitude)
    }
}

impl fmt::Debug for Fraction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write(f)
    }
}

/// Reads `3`, `-7/2`, `0.95` or `.5` exactly. Spaces may surround it and the `/`.
/// A text of over 700,000 characters is a [`Limit`](ErrorKind::Limit) error.
impl FromStr for Fraction {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        if text.len() > LONGEST_TEXT {
            let message = format!("a fraction may have at most {LONGEST_TEXT} characters");
            return Err(Error::new(ErrorKind::Limit, message));
        }
        let malformed = || {
            let message = format!("`{}` is not a fraction such as 19/20 or 0.95", excerpt(text));
            Error::new(ErrorKind::Syntax, message)
        };
        let whole = |digits: &str| {
            let plain = digits.bytes().all(|byte| byte.is_ascii_digit());
            BigUint::parse_bytes(digits.as_bytes(), 10).filter(|_| plain).ok_or_else(malformed)
        };
        let signed = text.trim();
        let (sign, unsigned) = match signed.strip_prefix(['-', '−']) {
            Some(unsigned) => (Sign::Minus, unsigned),
            None => (Sign::Plus, signed.strip_prefix('+').unwrap_or(signed)),
        };
        let (numerator, denominator) = if let Some((over, under)) = unsigned.split_once('/') {
            (whole(over.trim_end())?, whole(under.trim_start())?)
        } else if let Some((units, decimals)) = unsigned.split_once('.') {
            (whole(&[units, decimals].concat())?, BigUint::from(10u8).pow(decimals.len() as u32))
        } else {
            (whole(unsigned)?, BigUint::ONE)
        };
        if denominator == BigUint::ZERO {
            return Err(Error::new(ErrorKind::Syntax, zero_denominator().message()));
        }
        Ok(Self::reduce_big(BigInt::from_biguint(sign, numerator), &denominator))
    }
}
