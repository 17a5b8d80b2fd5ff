//! Reads the commonest texts, such as `1d20+5`, `4d6kh3` and `3d6!`, straight into a [`Sum`].
//!
//! It takes only what is already tidy, and outside the standard dialect only what all read alike.
//! Anything else, faults included, is left to the parser.

use crate::Dialect;
use crate::program::{Handful, Redraw, Run, Sum};

/// Numbers stay far from any limit.
const MOST_DIGITS: usize = 6;

#[inline]
pub(crate) fn sum(text: &str, dialect: Dialect) -> Option<Sum> {
    let (mut rest, mut sum, mut negative) = (text.as_bytes(), Sum::default(), false);
    if rest.len() > 100 {
        return None;
    }
    loop {
        let count = number(&mut rest);
        if let [b'd' | b'D', after @ ..] = rest {
            rest = after;
            let mut dice = Handful::new(count.unwrap_or(1), number(&mut rest)?, negative)?;
            if !matches!(rest, [] | [b' ' | b'+' | b'-', ..]) {
                dice = modified(dice, &mut rest, dialect == Dialect::Standard)?;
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

/// Reads the modifiers, if they stand in the order in which a [`Handful`] applies them.
fn modified(mut dice: Handful, rest: &mut &[u8], is_standard: bool) -> Option<Handful> {
    if is_standard {
        dice = redrawn(dice, rest)?;
        if let Some(after) = rest.strip_prefix(b"min") {
            *rest = after;
            dice.least = face(rest, dice)?;
        }
    }
    if let [verb @ (b'k' | b'd'), end @ (b'h' | b'l'), after @ ..] = *rest {
        *rest = after;
        let (high, picked) = (*end == b'h', number(rest).filter(|&picked| picked > 0)?);
        dice = match verb {
            b'k' => dice.keeping(high, picked),
            _ => dice.dropping(high, picked).filter(|_| is_standard)?,
        };
    }
    if is_standard && matches!(rest, [b'<' | b'>', ..]) {
        dice = dice.counting(test(rest, dice)?)?;
    }
    Some(dice)
}

fn redrawn(dice: Handful, rest: &mut &[u8]) -> Option<Handful> {
    let redraw;
    (redraw, *rest) = match *rest {
        [b'r', b'o', after @ ..] => (Redraw::Once, after),
        [b'r', b'r', after @ ..] | [b'r', after @ ..] => (Redraw::Until, after),
        [b'!', after @ ..] => (Redraw::Explode, after),
        _ => return Some(dice),
    };
    if redraw == Redraw::Explode && !matches!(rest, [b'<' | b'>' | b'0'..=b'9', ..]) {
        let highest = dice.sides.try_into().ok()?;
        return dice.redrawing(redraw, Run { low: highest, high: highest });
    }
    dice.redrawing(redraw, test(rest, dice)?)
}

/// Reads a face, after any of `<`, `<=`, `>` and `>=`.
fn test(rest: &mut &[u8], dice: Handful) -> Option<Run> {
    let (operator, strict);
    (operator, strict, *rest) = match *rest {
        [operator @ (b'<' | b'>'), b'=', after @ ..] => (*operator, 0, after),
        [operator @ (b'<' | b'>'), after @ ..] => (*operator, 1, after),
        after => (b'=', 0, after),
    };
    let face = face(rest, dice)?;
    Some(match operator {
        b'<' => Run { low: 1, high: face - strict },
        b'>' => Run { low: face.checked_add(strict)?, high: u16::MAX },
        _ => Run { low: face, high: face },
    })
}

fn face(rest: &mut &[u8], dice: Handful) -> Option<u16> {
    number(rest).filter(|face| (1..=dice.sides).contains(face))?.try_into().ok()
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
