//! Gens 5 to 9, as @smogon/calc and Pokémon Showdown have them. Factors are in 4096ths.

mod chains;

use oddsmith_core::{Ratio, Rounding, Scale};

use super::Weather;
use super::hit::Hit;
use super::rolls::{Rolls, roll_over_100};
use super::steps::{Steps, base};
use crate::dex::tables::flag;
use crate::pokemon::staged;
use crate::{Ability, Move, Result, Stat, Status, Type};

pub(super) fn rolls(hit: &Hit<'_>) -> Result<Rolls> {
    let (attacker, gen5) = (&hit.attacker, hit.generation == 5);
    let spreads = hit.has(flag::HITS_FOES | flag::HITS_ALL) || hit.expands();

    let damage = base(attacker.level(), power(hit), attack(hit), defense(hit)) + 2;
    let damage = if spreads && hit.has_two_targets() { apply(3072, damage) } else { damage };
    let damage = apply(2048 * hit.weather_halves(), damage);
    let damage = damage.when::<2, 1>(hit.critical && gen5).when::<3, 2>(hit.critical && !gen5);

    let shrugs_off_burn = attacker.has(Ability::Guts) || (hit.is(Move::Facade) && !gen5);
    let burned = hit.physical && attacker.status() == Some(Status::Burn) && !shrugs_off_burn;
    roll_over_100(damage)
        .apply(stab(hit))
        .over::<4>(hit.effectiveness.ratio().numerator())
        .when::<1, 2>(burned)
        // Quirk: gen 5 has its minimum before the final chain, so a hit can do 0.
        .at_least(gen5.into())
        .apply(chains::last(hit))
        .at_least((!gen5).into())
        .finish()
}

/// Nothing counts but its own stats and stages.
pub(super) fn self_hit(hit: &Hit<'_>) -> Result<Rolls> {
    let boosted = |stat| hit.attacker.boosted(hit.generation, stat);
    let damage =
        base(hit.attacker.level(), hit.power(), boosted(Stat::Atk), boosted(Stat::Def)) + 2;
    roll_over_100(damage).at_least(1).finish()
}

/// A half rounds down.
#[inline]
fn apply(factor: u32, value: u32) -> u32 {
    value.scale(Ratio::over::<4096>(factor), Rounding::HalfDown)
}

#[inline]
fn power(hit: &Hit<'_>) -> u32 {
    let power = hit.power().when::<2, 1>(hit.doubles_power());
    let power = apply(chains::power(hit, power), power);

    let row = hit.setup.row;
    let exempt = || hit.setup.is_multi_hit() || row.priority > 0 || matches!(row.power, 0 | 150);
    let tera_floor = hit.attacker.tera.is_some_and(|tera| hit.of(tera)) && !exempt();
    power.max(if tera_floor { 60 } else { 1 })
}

#[inline]
fn attack(hit: &Hit<'_>) -> u32 {
    let (owner, stat) = hit.attack_source();
    let value = staged(hit.generation, owner.stat(stat), hit.attacking_stage(owner.stages[stat]))
        .when::<3, 2>(hit.physical && hit.attacker.has(Ability::Hustle));
    apply(chains::attack(hit), value).max(1)
}

#[inline]
fn defense(hit: &Hit<'_>) -> u32 {
    let (stat, types) = (hit.defending_stat(), hit.defender.types());
    let value = staged(hit.generation, hit.defender.stat(stat), hit.defending_stage())
        .when::<3, 2>(hit.during(Weather::Sand) && stat == Stat::Spd && types.contains(Type::Rock))
        .when::<3, 2>(hit.during(Weather::Snow) && stat == Stat::Def && types.contains(Type::Ice));
    apply(chains::defense(hit), value).max(1)
}

#[inline]
fn stab(hit: &Hit<'_>) -> u32 {
    let (Some(kind), attacker) = (hit.kind, &hit.attacker) else { return 4096 };
    let (own, tera) = (attacker.own_types.contains(kind), attacker.tera == Some(kind));
    let adaptable = attacker.has(Ability::Adaptability) && hit.has_stab();
    match 4096 + 2048 * (u32::from(own) + u32::from(tera)) {
        6144 if adaptable => 8192,
        8192 if adaptable => 9216,
        plain => plain,
    }
}
