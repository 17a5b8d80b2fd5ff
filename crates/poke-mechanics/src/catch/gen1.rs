//! Red, Blue and Yellow. Every `/` drops the remainder.

use oddsmith_core::Result;

use super::checks::Checks;
use super::{Ball, Catch, Throw};

pub(super) fn throw(catch: &Catch, ball: Ball) -> Result<Throw> {
    let (max_hp, hp) = catch.health()?;
    let rate = u32::from(catch.catch_rate);
    let (bound, hp_divisor, wobble_divisor) = match ball {
        Ball::Great => (201, 8, 200),
        Ball::Ultra | Ball::Safari => (151, 12, 150),
        _ => (256, 12, 255),
    };
    let by_status = catch.by_status(25, 12, 0);
    let by_rate = (rate + 1).min(bound - by_status);
    let a = (255 * max_hp / hp_divisor / (hp / 4).max(1)).min(255);
    let wobbles = match a * (100 * rate / wobble_divisor) / 255 + catch.by_status(10, 5, 0) {
        ..10 => 0,
        10..30 => 1,
        30..70 => 2,
        70.. => 3,
    };
    let checks = Checks::Gen1 { bound, by_status, by_rate, passing: a + 1, wobbles };
    Ok(Throw { a, b: None, checks })
}
