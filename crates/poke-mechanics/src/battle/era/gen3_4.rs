//! Ruby and Platinum, as pret's disassemblies have them. Stat modifiers come before stages.

use super::rolls::{Rolls, roll_over_100};
use super::steps::{Steps, base};
use crate::Ability::*;
use crate::Item::*;
use crate::Type::{Electric, Fire, Ice, Rock};
use crate::battle::hit::Hit;
use crate::battle::state::Weather::{Sand, Sun};
use crate::dex::tables::flag;
use crate::pokemon::staged;
use crate::{Move, Result, Status, dex::national};

pub(super) fn rolls(hit: &Hit<'_>) -> Result<Rolls> {
    let technician = hit.attacker.has(Technician) && !hit.is(Move::Struggle);
    let damage = core_damage(hit, technician);
    if hit.generation == 3 { finish_gen3(hit, damage) } else { finish_gen4(hit, damage) }
}

/// Everything up to the critical hit counts, but for Technician.
pub(super) fn self_hit(hit: &Hit<'_>) -> Result<Rolls> {
    let damage = core_damage(hit, false);
    roll_over_100(damage).at_least(1).finish()
}

#[inline]
fn core_damage(hit: &Hit<'_>, technician: bool) -> u32 {
    let (attacker, field, gen3) = (&hit.attacker, &hit.field, hit.generation == 3);
    let power = if gen3 { power_gen3(hit) } else { power_gen4(hit, technician) };
    let burned = hit.physical && attacker.suffers(Status::Burn) && !attacker.has(Guts);
    let damage =
        base(attacker.level(), power.max(1), attack(hit), defense(hit)).when::<1, 2>(burned);

    let damage = match (hit.meets_screen() && !hit.critical, field.doubles, gen3) {
        (false, _, _) => damage,
        (true, false, _) => damage.times::<1, 2>(),
        (true, true, true) => damage.times::<1, 3>().times::<2, 1>(),
        (true, true, false) => damage.times::<2, 3>(),
    };
    let spreads = |flags| hit.has_two_targets() && hit.has(flags);
    let damage = damage
        .when::<1, 2>(gen3 && spreads(flag::HITS_FOES))
        .when::<3, 4>(!gen3 && spreads(flag::HITS_FOES | flag::HITS_ALL))
        .max((gen3 && hit.physical).into())
        .over::<2>(hit.weather_halves())
        .when::<1, 2>(hit.is(Move::SolarBeam) && hit.is_overcast())
        .when::<3, 2>(attacker.has(FlashFire) && attacker.side.active && hit.of(Fire));
    (damage + 2)
        .when::<2, 1>(hit.critical && !attacker.has(Sniper))
        .when::<3, 1>(hit.critical && attacker.has(Sniper))
}

fn power_gen3(hit: &Hit<'_>) -> u32 {
    hit.power().when::<3, 2>(hit.is_in_a_pinch())
}

fn power_gen4(hit: &Hit<'_>, technician: bool) -> u32 {
    let (attacker, defender, field) = (&hit.attacker, &hit.defender, &hit.field);
    let rivals = if attacker.has(Rivalry) { hit.are_rivals() } else { None };
    let power = hit
        .power()
        .when::<2, 1>(hit.doubles_power())
        .when::<12, 10>(attacker.has(Reckless) && hit.has(flag::RECOIL))
        .when::<2, 1>(field.charge && hit.of(Electric))
        .when::<3, 2>(field.helping_hand);
    power
        .when::<3, 2>(technician && power <= 60)
        .when::<12, 10>(hit.has_type_item() || hit.has_orb())
        .when::<2, 1>(attacker.uses(LightBall) && attacker.is(national::PIKACHU))
        .when::<11, 10>(attacker.uses(if hit.physical { MuscleBand } else { WiseGlasses }))
        .when::<1, 2>(meets_thick_fat(hit))
        .when::<3, 2>(hit.is_in_a_pinch())
        .when::<1, 2>(defender.has(Heatproof) && hit.of(Fire))
        .when::<5, 4>(defender.has(DrySkin) && hit.of(Fire))
        .when::<5, 4>(rivals == Some(true))
        .when::<3, 4>(rivals == Some(false))
        .when::<12, 10>(attacker.has(IronFist) && hit.has(flag::PUNCH))
}

fn attack(hit: &Hit<'_>) -> u32 {
    let (attacker, stat, gen3) = (&hit.attacker, hit.attacking_stat(), hit.generation == 3);
    let (physical, special) = (hit.physical, !hit.physical);
    let item = match attacker.side.item {
        None => None,
        Some(SeaIncense) if gen3 && hit.has_type_item() => Some(105),
        Some(_) if gen3 && hit.has_type_item() => Some(110),
        Some(LightBall) if gen3 && special && attacker.is(national::PIKACHU) => Some(200),
        Some(ChoiceBand) if physical => Some(150),
        Some(ChoiceSpecs) if special => Some(150),
        Some(SoulDew) if special && attacker.is_eon() => Some(150),
        Some(DeepSeaTooth) if special && attacker.is(national::CLAMPERL) => Some(200),
        Some(ThickClub) if physical && attacker.is_bone_wielder() => Some(200),
        Some(_) => None,
    };
    // Quirk: in gen 3 the other half of the pair may be anywhere on the field.
    let paired = |other| attacker.allies.contains(other) || (gen3 && hit.defender.has(other));
    let raised_by_half = match attacker.side.ability {
        Some(Hustle) => physical,
        Some(Guts) => physical && attacker.has_status(),
        Some(Plus) => special && paired(Minus),
        Some(Minus) => special && paired(Plus),
        Some(SolarPower) => special && hit.during(Sun),
        _ => false,
    };
    let flower_gift = attacker.side_has(FlowerGift);
    let value = attacker
        .stat(stat)
        .when::<2, 1>(physical && matches!(attacker.side.ability, Some(HugePower | PurePower)))
        .when::<1, 2>(physical && attacker.has(SlowStart) && attacker.side.active)
        .over::<100>(item.unwrap_or(100))
        .when::<1, 2>(gen3 && meets_thick_fat(hit))
        .when::<3, 2>(raised_by_half)
        .when::<3, 2>(physical && flower_gift && hit.during(Sun));
    staged(hit.generation, value, hit.attacking_stage(attacker.stage(stat)))
}

fn defense(hit: &Hit<'_>) -> u32 {
    let (defender, physical, special) = (&hit.defender, hit.physical, !hit.physical);
    let sand_shield = hit.generation == 4 && hit.during(Sand) && defender.types().contains(Rock);
    let flower_gift = defender.side_has(FlowerGift);
    let value = defender
        .stat(hit.defending_stat())
        .when::<3, 2>(special && defender.uses(SoulDew) && defender.is_eon())
        .when::<2, 1>(special && defender.uses(DeepSeaScale) && defender.is(national::CLAMPERL))
        .when::<2, 1>(physical && defender.uses(MetalPowder) && defender.is(national::DITTO))
        .when::<3, 2>(physical && defender.has(MarvelScale) && defender.has_status())
        .when::<3, 2>(special && sand_shield)
        .when::<3, 2>(special && flower_gift && hit.during(Sun))
        .when::<1, 2>(hit.explodes());
    staged(hit.generation, value, hit.defending_stage())
}

fn meets_thick_fat(hit: &Hit<'_>) -> bool {
    hit.defender.has(ThickFat) && (hit.of(Fire) || hit.of(Ice))
}

/// The roll comes last.
fn finish_gen3(hit: &Hit<'_>, damage: u32) -> Result<Rolls> {
    let field = &hit.field;
    let damage = damage
        .when::<2, 1>(hit.doubles_power())
        .when::<2, 1>(field.charge && hit.of(Electric) && !hit.has(flag::HIDDEN_POWER))
        .when::<3, 2>(field.helping_hand)
        .when::<3, 2>(hit.has_stab());
    let [first_type, second_type] = hit.type_steps();
    let damage = damage.over::<2>(first_type).max(1).over::<2>(second_type).max(1);
    roll_over_100(damage).at_least(1).finish()
}

/// The roll comes before STAB and types.
fn finish_gen4(hit: &Hit<'_>, damage: u32) -> Result<Rolls> {
    let (attacker, super_effective) = (&hit.attacker, hit.is_super_effective());
    let streak = if attacker.uses(Metronome) { hit.strike.streak.min(10).into() } else { 0 };
    let damage = damage.when::<13, 10>(attacker.uses(LifeOrb)).over::<10>(10 + streak);

    let [first_type, second_type] = hit.type_steps();
    roll_over_100(damage)
        .at_least(1)
        .when::<3, 2>(hit.has_stab() && !attacker.has(Adaptability))
        .when::<2, 1>(hit.has_stab() && attacker.has(Adaptability))
        .over::<2>(first_type)
        .at_least(1)
        .over::<2>(second_type)
        .at_least(1)
        .when::<3, 4>(
            super_effective && matches!(hit.defender.side.ability, Some(Filter | SolidRock)),
        )
        .at_least(1)
        .when::<12, 10>(super_effective && attacker.uses(ExpertBelt))
        .when::<2, 1>(hit.is_resisted() && attacker.has(TintedLens))
        .when::<1, 2>(hit.resist_berry())
        .at_least(1)
        .finish()
}
