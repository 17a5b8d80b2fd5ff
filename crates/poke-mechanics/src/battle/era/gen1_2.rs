//! Red and Crystal, as pret's disassemblies have them.

use super::rolls::{Rolls, no_roll, roll_over_255};
use super::steps::{Steps, base};
use crate::battle::hit::Hit;
use crate::battle::state::Weather;
use crate::{Error, ErrorKind, Item, Move, Result, Status, dex::national};

pub(super) fn rolls(hit: &Hit<'_>) -> Result<Rolls> {
    let gen2 = hit.generation == 2;
    let (attack, defense) = stats(hit);
    let attack = attack.when::<2, 1>(has_doubling_item(hit));
    let (attack, defense) = fit_in_a_byte(hit, attack, defense);
    let (attack, defense) = metal_powder(hit, attack, defense);
    let defense = if hit.explodes() { defense.times::<1, 2>().max(1) } else { defense };

    let level = hit.attacker.level().when::<2, 1>(hit.critical && !gen2);
    let damage = base(level, hit.power(), attack, divisor(hit, defense)?)
        .when::<110, 100>(hit.has_type_item())
        .when::<2, 1>(hit.critical && gen2);
    let mut damage = (damage.min(997) + 2)
        .over::<2>(hit.weather_halves())
        .when::<1, 2>(hit.is(Move::SolarBeam) && hit.during(Weather::Rain))
        .when::<3, 2>(hit.has_stab());
    for halves in hit.type_steps() {
        damage = damage.over::<2>(halves).max(gen2.into());
    }

    if hit.is_gen2_flail() {
        return no_roll(damage).finish();
    }
    // The games skip the roll for 1, which is the only damage that it could bring to 0.
    roll_over_255(damage).at_least(damage.min(1)).when::<2, 1>(hit.doubles_power()).finish()
}

/// It has no roll, and no item counts.
pub(super) fn self_hit(hit: &Hit<'_>) -> Result<Rolls> {
    let (attack, defense) = stats(hit);
    let (attack, defense) = fit_in_a_byte(hit, attack, defense);
    let damage = base(hit.attacker.level(), hit.power(), attack, divisor(hit, defense)?);
    no_roll(damage.min(997) + 2).finish()
}

/// Attack and defence after stages, burn and screens, all of which a critical hit may skip.
fn stats(hit: &Hit<'_>) -> (u32, u32) {
    let (attacker, defender) = (&hit.attacker, &hit.defender);
    let (attacking, defending) = (hit.attacking_stat(), hit.defending_stat());
    let ahead = attacker.side.stages[attacking] > defender.side.stages[defending];
    if hit.critical && (hit.generation == 1 || !ahead) {
        return (attacker.stat(attacking), defender.stat(defending));
    }
    let burned = hit.physical && attacker.suffers(Status::Burn);
    (
        attacker.boosted(attacking).when::<1, 2>(burned).max(1),
        defender.boosted(defending).when::<2, 1>(hit.meets_screen()),
    )
}

fn has_doubling_item(hit: &Hit<'_>) -> bool {
    match hit.attacker.side.item {
        Some(Item::ThickClub) => hit.physical && hit.attacker.is_bone_wielder(),
        Some(Item::LightBall) => !hit.physical && hit.attacker.is(national::PIKACHU),
        _ => false,
    }
}

/// Quirk: the games quarter both stats only once, so one of 1024 or more wraps around.
fn fit_in_a_byte(hit: &Hit<'_>, attack: u32, defense: u32) -> (u32, u32) {
    if attack <= 255 && defense <= 255 {
        return (attack, defense);
    }
    let least_defense = u32::from(hit.generation == 2);
    (attack.times::<1, 4>().max(1) % 256, defense.times::<1, 4>().max(least_defense) % 256)
}

fn metal_powder(hit: &Hit<'_>, attack: u32, defense: u32) -> (u32, u32) {
    if !(hit.defender.uses(Item::MetalPowder) && hit.defender.is(national::DITTO)) {
        return (attack, defense);
    }
    match defense.times::<3, 2>() {
        raised @ ..=255 => (attack, raised),
        raised => (attack.times::<1, 2>().max(1), raised.times::<1, 2>()),
    }
}

fn divisor(hit: &Hit<'_>, defense: u32) -> Result<u32> {
    if defense == 0 && hit.generation == 1 {
        let message = "the defence comes out as 0 here, and gen 1 freezes dividing by it";
        return Err(Error::new(ErrorKind::Undefined, message));
    }
    Ok(defense.max(1))
}
