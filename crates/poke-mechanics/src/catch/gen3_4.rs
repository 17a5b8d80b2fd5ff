//! Gens 3 and 4. Every `/` drops the remainder.

use oddsmith_core::{Error, ErrorKind, Ratio, Result, Scale};

use super::bonus::in_a_byte;
use super::checks::{Checks, Shakes};
use super::{Ball, Catch, Throw};
use crate::{Game, Rules, Status};

/// b for each a that is not a certain catch. Gen 4's division by 0 acts as one by 1.
static B: [u16; 255] = {
    let (mut table, mut a) = ([0; 255], 0);
    while a < 255 {
        let divisor = if a == 0 { 1 } else { a as u32 };
        table[a] = (1_048_560 / (16_711_680 / divisor).isqrt().isqrt()) as u16;
        a += 1;
    }
    table
};

#[inline(always)]
pub(super) fn throw(catch: &Catch, ball: Ball) -> Result<Throw> {
    let (max_hp, hp) = catch.health()?;
    let with_ball = rate(catch, ball)?.scale_down(Ratio::over::<10>(tenths(catch, ball)?));
    let with_health = with_ball * (3 * max_hp - 2 * hp) / (3 * max_hp);
    let status_tenths = match (catch.status, catch.options.game) {
        // The game's bug.
        (Some(Status::Toxic), Some(Game::RubySapphire)) => 10,
        _ => catch.by_status(20, 15, 10),
    };
    let a = with_health.scale_down(Ratio::over::<10>(status_tenths));
    if a == 0 && catch.rules == Rules::Gen3 {
        let message = "gen 3 divides by zero here, because the modified catch rate is 0";
        return Err(Error::new(ErrorKind::Undefined, message));
    }
    let b = B.get(a as usize).map(|&b| u32::from(b));
    Ok(Throw { a, b, checks: Checks::Gen3(Shakes { passing: b, count: 4, critical: None }) })
}

/// The Safari Ball and the Apricorn balls change the catch rate itself.
#[inline(always)]
fn rate(catch: &Catch, ball: Ball) -> Result<u32> {
    let rate = i32::from(catch.catch_rate);
    Ok(in_a_byte(match ball {
        Ball::Safari => return Ok(safari_rate(catch)),
        Ball::Level => rate * catch.level_ball(u32::gt)? as i32,
        Ball::Lure if catch.fishing() => rate * 3,
        Ball::Moon if catch.moon_stone => rate * 4,
        Ball::Love if catch.in_love(|a, b| a != b)? => rate * 8,
        Ball::Fast if catch.fast()? => rate * 4,
        // The game's bug: no weight leaves the rate as it is.
        Ball::Heavy => catch.heavy_rate(&[(2048, 20), (3072, 30), (4096, 40)])?,
        _ => rate,
    }))
}

fn safari_rate(catch: &Catch) -> u32 {
    let rate = u32::from(catch.catch_rate);
    if catch.rules == Rules::Gen3 {
        let at_first = rate.scale_down(Ratio::of::<100, 1275>());
        let factor = catch.options.safari_factor.map_or(at_first, u32::from);
        return factor.scale_down(Ratio::of::<1275, 100>());
    }
    let stage = catch.options.safari_stage.unwrap_or(0);
    let steps = 2 + u32::from(stage.unsigned_abs());
    if stage >= 0 { rate * steps / 2 } else { rate * 2 / steps }
}

#[inline(always)]
fn tenths(catch: &Catch, ball: Ball) -> Result<u32> {
    Ok(match ball {
        Ball::Great | Ball::Safari | Ball::Sport => 15,
        Ball::Ultra => 20,
        Ball::Net if catch.water_or_bug()? => 30,
        Ball::Repeat if catch.registered => 30,
        Ball::Dive if catch.underwater() || catch.wet() && catch.rules == Rules::Gen4 => 35,
        Ball::Dusk if catch.dark => 35,
        Ball::Nest => 40u32.saturating_sub(catch.target_level()?).max(10),
        Ball::Timer => (10 + catch.turns_passed()).min(40),
        Ball::Quick if catch.turn == 1 => 40,
        _ => 10,
    })
}
