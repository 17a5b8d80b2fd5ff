//! Gold, Silver and Crystal, which work in single bytes. Every `/` drops the remainder.

use alloc::format;

use oddsmith_core::{Error, ErrorKind, Result};

use super::bonus::in_a_byte;
use super::checks::Checks;
use super::{Ball, Catch, Throw};
use crate::Gender;

/// Up to each value of a, how many of 256 draws make a failed throw wobble once more.
#[rustfmt::skip]
const WOBBLES: [(u8, u8); 24] = [
    (1, 63), (2, 75), (3, 84), (4, 90), (5, 95), (7, 103), (10, 113), (15, 126),
    (20, 134), (30, 149), (40, 160), (50, 169), (60, 177), (80, 191), (100, 201), (120, 211),
    (140, 220), (160, 227), (180, 234), (200, 240), (220, 246), (240, 251), (254, 253), (255, 255),
];

pub(super) fn throw(catch: &Catch, ball: Ball) -> Result<Throw> {
    let rate = in_a_byte(rate(catch, ball)?);
    // The game's bug: a Level Ball skips HP and status, even when it gives no bonus.
    let a = if ball == Ball::Level { rate } else { by_health(catch, rate)? };
    let column = WOBBLES.partition_point(|&(up_to, _)| u32::from(up_to) < a);
    let checks = Checks::Gen2 { passing: a + 1, wobbling: WOBBLES[column].1.into() };
    Ok(Throw { a, b: None, checks })
}

fn by_health(catch: &Catch, rate: u32) -> Result<u32> {
    let (max_hp, hp) = catch.health()?;
    let (mut whole, mut left) = (3 * max_hp, 2 * hp);
    if whole > 255 {
        (whole, left) = (whole / 4 % 256, (left / 4 % 256).max(1));
    }
    if whole == 0 {
        let message = format!("gen 2 hangs on a ball thrown at a Pokémon with {max_hp} max HP");
        return Err(Error::new(ErrorKind::Undefined, message));
    }
    let a = (rate * (whole.wrapping_sub(left) % 256) / whole % 256).max(1);
    // The game's bug: burns, poison and paralysis add nothing.
    Ok((a + catch.by_status(10, 0, 0)).min(255))
}

/// The game's bugs: the Moon Ball never works, and the Love Ball wants the same gender.
fn rate(catch: &Catch, ball: Ball) -> Result<i32> {
    let rate = i32::from(catch.catch_rate);
    Ok(match ball {
        Ball::Great | Ball::Park => rate + rate / 2,
        Ball::Ultra => rate * 2,
        Ball::Level => rate * catch.level_ball(u32::gt)? as i32,
        Ball::Lure if catch.fishing() => rate * 3,
        Ball::Love if catch.in_love(|a, b| a == b && a != Gender::Genderless)? => rate * 8,
        Ball::Fast if catch.flees => rate * 4,
        Ball::Heavy => catch.heavy_rate(&[(1024, 0), (2048, 20), (3072, 30), (4096, 40)])?,
        _ => rate,
    })
}
