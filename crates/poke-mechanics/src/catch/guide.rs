//! The GVN guide's formula, as it is written.

use oddsmith_core::Result;

use super::checks::{Checks, Shakes};
use super::{Ball, Catch, Throw};

/// b = ⌊65535 · (a/255)^¼⌋ for each a that is not a certain catch.
static B: [u16; 255] = {
    let (mut table, mut a) = ([0; 255], 0);
    while a < 255 {
        table[a] = (65535u128.pow(4) * a as u128 / 255).isqrt().isqrt() as u16;
        a += 1;
    }
    table
};

#[inline]
pub(super) fn throw(catch: &Catch, ball: Ball) -> Result<Throw> {
    let (max_hp, hp) = catch.health()?;
    let (ball_halves, status_halves) = (halves(catch, ball)?, catch.by_status(4, 3, 2));
    // The product is exact, and truncated once.
    let product = (3 * max_hp - 2 * hp) * u32::from(catch.catch_rate) * ball_halves * status_halves;
    let a = product / (3 * max_hp * 4);
    let b = B.get(a as usize).map(|&b| u32::from(b));
    // A draw equal to b passes here, and fails in the games.
    let shakes = Shakes { passing: b.map(|b| b + 1), count: 4, critical: None };
    Ok(Throw { a, b, checks: Checks::Guide(shakes) })
}

fn halves(catch: &Catch, ball: Ball) -> Result<u32> {
    Ok(match ball {
        Ball::Great => 3,
        Ball::Ultra => 4,
        Ball::Net if catch.water_or_bug()? => 6,
        Ball::Repeat if catch.registered => 6,
        Ball::Dive if catch.underwater() => 7,
        Ball::Dusk if catch.dark => 8,
        Ball::Nest => match catch.target_level()? {
            ..20 => 6,
            20..30 => 4,
            _ => 2,
        },
        Ball::Timer => 2 * (1 + catch.turns_passed() / 10).min(4),
        Ball::Quick => 2 * 4u32.saturating_sub(catch.turns_passed() / 5).max(1),
        _ => 2,
    })
}
