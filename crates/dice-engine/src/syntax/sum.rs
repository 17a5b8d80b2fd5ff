//! Reads the commonest texts, such as `1d20+5` and `4d6kh3`, straight into a [`Sum`].
//!
//! It takes only what every dialect reads alike and what is already tidy. Anything else, faults
//! included, is left to the parser.

use crate::program::{Handful, Sum};

/// Numbers stay far from any limit.
const MOST_DIGITS: usize = 6;

#[inline]
pub(crate) fn sum(text: &str) -> Option<Sum> {
    let (mut rest, mut sum, mut negative) = (text.as_bytes(), Sum::default(), false);
    if rest.len() > 100 {
        return None;
    }
    loop {
        let count = number(&mut rest);
        if let [b'd' | b'D', after @ ..] = rest {
            rest = after;
            let mut dice = Handful::new(count.unwrap_or(1), number(&mut rest)?, negative)?;
            if let [b'k', end @ (b'h' | b'l'), after @ ..] = rest {
                rest = after;
                dice = dice.keeping(*end == b'h', number(&mut rest).filter(|&kept| kept > 0)?);
            }
            sum.add_dice(dice)?;
        } else {
            let flat = i64::from(count?);
            sum.flat += if negative { -flat } else { flat };
        }
        (negative, rest) = match rest {
            [] => return Some(sum),
            [b' ', sign @ (b'+' | b'-'), b' ', after @ ..] | [sign @ (b'+' | b'-'), after @ ..] => {
                (*sign == b'-', after)
            }
            _ => return None,
        };
    }
}

/// Reads up to [`MOST_DIGITS`] digits. A further one is then a misfit.
#[inline]
fn number(rest: &mut &[u8]) -> Option<u32> {
    let digits = rest.iter().take(MOST_DIGITS).take_while(|byte| byte.is_ascii_digit()).count();
    let (number, after) = rest.split_at(digits);
    *rest = after;
    (digits > 0)
        .then(|| number.iter().fold(0, |number, digit| 10 * number + u32::from(digit - b'0')))
}
