//! Gens 5 to 9, which work in 4096ths. Every `/` drops the remainder.

use oddsmith_core::{Ratio, Result, Rounding, Scale};

use super::checks::{Checks, Shakes};
use super::{Ball, Catch, Encounter, Throw};
use crate::{Game, Gender, Rules, Status, square_root};

const ONE: u32 = 4096;
const TENTH: u32 = 410;
const CERTAIN: u64 = 255 * ONE as u64;

/// x times so many 4096ths, to the nearest, halves up.
fn times(x: u64, multiplier: u32) -> u64 {
    x.scale(Ratio::over::<ONE>(multiplier), Rounding::HalfUp)
}

/// The quotient to the nearest, halves up.
fn nearest(dividend: u64, divisor: u64) -> u64 {
    (dividend + divisor / 2) / divisor
}

pub(super) fn throw(catch: &Catch, ball: Ball) -> Result<Throw> {
    let tier = [30, 150, 300, 450, 600].partition_point(|&caught| catch.dex_caught > caught);
    let a = modified_rate(catch, ball, tier)?;
    let charm = if catch.options.catching_charm == Some(true) { 2 } else { 1 };
    let critical = times(a.min(CERTAIN), 2048 * tier as u32 * charm) / (6 * u64::from(ONE));
    let b = (a < CERTAIN).then(|| shake_threshold(a, catch.rules));
    let count = if catch.rules == Rules::Gen5 { 3 } else { 4 };
    let shakes = Shakes { passing: b, count, critical: Some(critical as u8) };
    Ok(Throw { a: a as u32, b, checks: Checks::Gen5(shakes) })
}

fn modified_rate(catch: &Catch, ball: Ball, tier: usize) -> Result<u64> {
    let (rules, (max_hp, hp)) = (catch.rules, catch.health()?);
    let grass = match (rules, catch.encounter) {
        (Rules::Gen5, Encounter::DarkGrass) => [1229, 2048, 2867, 3277, 3686, ONE][tier],
        _ => ONE,
    };
    let x = u64::from((3 * max_hp - 2 * hp) * grass) * rate(catch, ball)?;

    let multiplier = multiplier(catch, ball)?;
    let mut x = if rules == Rules::Gen5 {
        // The game's bug: x is read as a signed 32-bit number, and the result wraps at 32 bits.
        let signed = i64::from(x as i32) * i64::from(multiplier);
        u64::from((signed + 2048).div_euclid(ONE.into()) as u32)
    } else {
        times(x, multiplier)
    };
    if rules == Rules::Gen9 {
        let badges_due = (catch.target_level()?.saturating_sub(21) / 5).min(8);
        let lacking = badges_due.saturating_sub(catch.badges.into());
        x = times(x, nearest(u64::from(ONE) * 4u64.pow(lacking), 5u64.pow(lacking)) as u32);
    }

    let a = x / u64::from(3 * max_hp);
    let a = a.scale_down(Ratio::over::<10>(low_level_tenths(catch)?));
    let a = times(a, catch.by_status(10240, 6144, ONE));
    with_powers(catch, a)
}

fn low_level_tenths(catch: &Catch) -> Result<u32> {
    Ok(match catch.rules {
        Rules::Gen8 => 30u32.saturating_sub(catch.target_level()?).max(10),
        Rules::Gen9 => 36u32.saturating_sub(2 * catch.target_level()?).max(10),
        _ => 10,
    })
}

fn with_powers(catch: &Catch, a: u64) -> Result<u64> {
    let power = usize::from(catch.options.capture_power.unwrap_or(0));
    let percent = |by_power: [u32; 4]| a.scale_down(Ratio::over::<100>(by_power[power]));
    Ok(match catch.rules {
        Rules::Gen5 => percent([100, 110, 120, 130]),
        Rules::Gen6 => percent([100, 150, 200, 250]),
        Rules::Gen7 => percent([100, 250, 250, 250]),
        Rules::Gen8 if catch.badges < 8 && catch.own_level()? < catch.target_level()? => {
            times(a, TENTH)
        }
        Rules::Gen9 => {
            let surprise = if catch.options.off_guard == Some(true) { 2 } else { 1 };
            let percent = Ratio::over::<100>([100, 110, 125, 200][power] * surprise);
            times(a, ONE.scale(percent, Rounding::HalfUp))
        }
        _ => a,
    })
}

fn shake_threshold(a: u64, rules: Rules) -> u32 {
    if a == 0 {
        return 0;
    }
    let ratio = nearest(CERTAIN * u64::from(ONE), a);
    let root = if rules == Rules::Gen5 {
        square_root::in_4096ths(square_root::in_4096ths(ratio))
    } else {
        // The games use floating point here. libm gives the same bits on every platform.
        let power = libm::pow(ratio as f64 / f64::from(ONE), 3.0 / 16.0);
        let power = if rules.generation() >= 8 { f64::from(power as f32) } else { power };
        libm::round(power * f64::from(ONE)) as u64
    };
    (nearest(1 << 40, root) / u64::from(ONE)) as u32
}

fn rate(catch: &Catch, ball: Ball) -> Result<u64> {
    if ball != Ball::Heavy {
        return Ok(catch.catch_rate.into());
    }
    let least = if catch.options.game == Some(Game::SunMoon) { 0 } else { 1 };
    Ok(catch.heavy_rate(&[(1000, 0), (2000, 20), (3000, 30)])?.max(least) as u64)
}

fn multiplier(catch: &Catch, ball: Ball) -> Result<u32> {
    let generation = catch.rules.generation();
    let (three, three_and_a_half) = (3 * ONE, 7 * ONE / 2);
    let (net_or_repeat, dusk) =
        if generation >= 7 { (three_and_a_half, three) } else { (three, three_and_a_half) };
    let opposite = |a, b| a != b && a != Gender::Genderless && b != Gender::Genderless;
    Ok(match ball {
        Ball::Beast if catch.ultra_beast => 5 * ONE,
        Ball::Beast => TENTH,
        _ if catch.ultra_beast && generation >= 7 => TENTH,
        Ball::Great => 3 * ONE / 2,
        Ball::Ultra => 2 * ONE,
        Ball::Net if catch.water_or_bug()? => net_or_repeat,
        Ball::Repeat if catch.registered => net_or_repeat,
        Ball::Dive if catch.wet() => three_and_a_half,
        Ball::Dusk if catch.dark => dusk,
        Ball::Nest if catch.target_level()? < 30 => (41 - catch.target_level()?) * ONE / 10,
        Ball::Timer => (ONE + 1229 * catch.turns_passed()).min(4 * ONE),
        Ball::Quick if catch.turn == 1 => 5 * ONE,
        Ball::Dream if catch.status == Some(Status::Sleep) => 4 * ONE,
        Ball::Level => catch.level_ball(u32::ge)? * ONE,
        Ball::Lure if catch.fishing() && generation == 7 => 5 * ONE,
        Ball::Lure if catch.fishing() || catch.wet() && generation == 9 => 4 * ONE,
        Ball::Moon if catch.moon_stone => 4 * ONE,
        Ball::Love if catch.in_love(opposite)? => 8 * ONE,
        Ball::Fast if catch.fast()? => 4 * ONE,
        _ => ONE,
    })
}
