//! Gens 5 to 9 and Champions, as @smogon/calc and Pokémon Showdown have them.

mod chains;

use super::rolls::{Rolls, roll_over_100};
use super::steps::{Steps, base};
use crate::battle::hit::Hit;
use crate::battle::hit::factor::*;
use crate::battle::state::Weather;
use crate::pokemon::staged;
use crate::{Ability, Move, Stat, Status, TeraType, Type};

/// The least power of a move that Terastallization favours.
const TERA_FLOOR: u32 = 60;

pub(super) fn rolls(hit: &Hit<'_>) -> Rolls {
    let (attacker, gen5) = (&hit.attacker, hit.generation == 5);

    let damage = base(attacker.level(), power(hit), attack(hit), defense(hit)) + 2;
    let damage = share(hit).map_or(damage, |share| share.apply(damage));
    let damage = weather(hit).map_or(damage, |weather| weather.apply(damage));
    let damage = damage.when::<2, 1>(hit.critical && gen5).when::<3, 2>(hit.critical && !gen5);

    let shrugs_off_burn = attacker.has(Ability::Guts) || (hit.is(Move::Facade) && !gen5);
    let burned = hit.physical && attacker.suffers(Status::Burn) && !shrugs_off_burn;
    let rolls = roll_over_100(damage)
        .apply(stab(hit))
        .over::<16>(1 << (4 + hit.effectiveness()))
        .when::<1, 2>(burned)
        // Quirk: gen 5 has its minimum before the final chain, so a hit can do 0.
        .at_least(gen5.into())
        .apply(chains::last(hit));
    let rolls = if hit.is_weakened_by_protect() { rolls.apply(QUARTER) } else { rolls };
    rolls.at_least((!gen5).into()).finish_wrapping()
}

/// Nothing counts but its own stats and stages.
pub(super) fn self_hit(hit: &Hit<'_>) -> Rolls {
    let own = &hit.attacker;
    let damage = base(own.level(), hit.power(), own.boosted(Stat::Atk), own.boosted(Stat::Def)) + 2;
    roll_over_100(damage).at_least(1).finish_wrapping()
}

#[inline]
fn power(hit: &Hit<'_>) -> u32 {
    let power = hit.power().when::<2, 1>(hit.doubles_power());
    let power = chains::power(hit, power).apply(power);
    power.max(if has_tera_floor(hit) { TERA_FLOOR } else { 1 })
}

#[inline]
fn has_tera_floor(hit: &Hit<'_>) -> bool {
    let favoured = match hit.attacker.tera {
        None => return false,
        Some(TeraType::Type(kind)) => hit.of(kind),
        Some(TeraType::Stellar) => hit.has_stellar_boost(),
    };
    let varies = matches!(hit.row.power, 0 | 150) && hit.powered.is_none();
    favoured && !(varies || hit.is_multi_hit_move() || hit.row.priority > 0)
}

#[inline]
fn attack(hit: &Hit<'_>) -> u32 {
    let value = hit.staged_attack().when::<3, 2>(hit.physical && hit.attacker.has(Ability::Hustle));
    chains::attack(hit).apply(value).max(1)
}

#[inline]
fn defense(hit: &Hit<'_>) -> u32 {
    let (stat, types) = (hit.defending_stat(), hit.defender.types());
    let value = staged(hit.generation, hit.defender.stat(stat), hit.defending_stage())
        .when::<3, 2>(hit.during(Weather::Sand) && stat == Stat::Spd && types.contains(Type::Rock))
        .when::<3, 2>(hit.during(Weather::Snow) && stat == Stat::Def && types.contains(Type::Ice));
    chains::defense(hit).apply(value).max(1)
}

/// What is left of a move for one of several targets, or for the child of Parental Bond.
#[inline]
fn share(hit: &Hit<'_>) -> Option<Factor> {
    match hit.generation {
        6 if hit.is_childs_hit() => Some(HALF),
        _ if hit.is_childs_hit() => Some(QUARTER),
        _ => hit.spreads().then_some(THREE_QUARTERS),
    }
}

#[inline]
fn weather(hit: &Hit<'_>) -> Option<Factor> {
    match hit.weather_halves() {
        1 => Some(HALF),
        3 => Some(PLUS_50),
        _ => None,
    }
}

#[inline]
fn stab(hit: &Hit<'_>) -> Factor {
    let attacker = &hit.attacker;
    let own = hit.kind.is_some_and(|kind| attacker.side.types.contains(kind));
    if hit.has_stellar_boost() && !hit.is_typeless() {
        return if own { DOUBLE } else { PLUS_20 };
    }
    let tera = matches!(attacker.tera, Some(TeraType::Type(kind)) if hit.of(kind));
    let adaptable = attacker.has(Ability::Adaptability) && hit.has_stab() && !attacker.is_stellar();
    match (own, tera) {
        (false, false) => NEUTRAL,
        (true, true) if adaptable => PLUS_125,
        (true, true) => DOUBLE,
        _ if adaptable => DOUBLE,
        _ => PLUS_50,
    }
}
