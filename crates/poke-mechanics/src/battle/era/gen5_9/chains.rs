//! The four chains of modifiers, each in its order. An ability or item is one arm of one `match`.

use crate::Ability::{self, *};
use crate::Item::*;
use crate::Type::*;
use crate::battle::hit::factor::*;
use crate::battle::hit::{Combatant, Hit, mask};
use crate::battle::state::Terrain;
use crate::battle::state::Weather::{Sand, Sun};
use crate::dex::{national, tables::flag};
use crate::{Move, Stat, Status};

#[inline]
pub(super) fn power(hit: &Hit<'_>, power: u32) -> Factor {
    let (allies, defender, field) = (&hit.attacker.allies, &hit.defender, &hit.field);
    NEUTRAL
        .then(power_of_ability(hit, power))
        .when(allies.contains(Battery) && !hit.physical, PLUS_30)
        .when(allies.contains(PowerSpot), PLUS_30)
        .when(allies.contains(SteelySpirit) && hit.of(Steel), PLUS_50)
        .then(power_of_aura(hit))
        .when(defender.has(Heatproof) && hit.of(Fire) && hit.generation <= 8, HALF)
        .when(defender.has(DrySkin) && hit.of(Fire), PLUS_25)
        .then(power_of_item(hit))
        .then(hit.own_factor())
        .when(field.helping_hand, PLUS_50)
        .when(field.charge && hit.of(Electric), DOUBLE)
        .then(power_of_terrain(hit))
        .when(terrain_shields(hit), HALF)
}

#[inline]
fn power_of_aura(hit: &Hit<'_>) -> Option<Factor> {
    let aura = match hit.kind? {
        Dark => DarkAura,
        Fairy => FairyAura,
        _ => return None,
    };
    hit.anyone_has(aura).then(|| if hit.anyone_has(AuraBreak) { THREE_QUARTERS } else { AURA })
}

#[inline]
fn power_of_ability(hit: &Hit<'_>, power: u32) -> Option<Factor> {
    let attacker = &hit.attacker;
    let sandy = || hit.of(Rock) || hit.of(Ground) || hit.of(Steel);
    Some(match attacker.side.ability? {
        Technician if power <= 60 => PLUS_50,
        StrongJaw if hit.has(flag::BITE) => PLUS_50,
        MegaLauncher if hit.has(flag::PULSE) => PLUS_50,
        Sharpness if hit.has(flag::SLICING) => PLUS_50,
        SteelySpirit if hit.of(Steel) => PLUS_50,
        ToxicBoost if hit.physical && attacker.is_poisoned() => PLUS_50,
        FlareBoost if !hit.physical && attacker.suffers(Status::Burn) => PLUS_50,
        SheerForce if hit.has(flag::SECONDARY) => PLUS_30,
        ToughClaws if hit.makes_contact() => PLUS_30,
        PunkRock if hit.has(flag::SOUND) => PLUS_30,
        SandForce if hit.during(Sand) && sandy() => PLUS_30,
        Analytic if attacker.side.active => PLUS_30,
        IronFist if hit.has(flag::PUNCH) => PLUS_20,
        Reckless if hit.has(flag::RECOIL) => PLUS_20,
        Aerilate | Pixilate | Refrigerate if hit.converted && hit.generation == 6 => PLUS_30,
        Aerilate | Pixilate | Refrigerate | Galvanize | Dragonize if hit.converted => PLUS_20,
        Normalize if hit.converted && hit.generation >= 7 => PLUS_20,
        Rivalry if hit.are_rivals()? => PLUS_25,
        Rivalry => THREE_QUARTERS,
        SupremeOverlord => {
            let by_fainted = [NEUTRAL, PLUS_10, PLUS_20, PLUS_30, PLUS_40, PLUS_50];
            by_fainted[usize::from(attacker.side.fainted_allies).min(5)]
        }
        _ => return None,
    })
}

#[inline]
fn power_of_item(hit: &Hit<'_>) -> Option<Factor> {
    let attacker = &hit.attacker;
    let eon_move = || attacker.is_eon() && (hit.of(Psychic) || hit.of(Dragon));
    Some(match attacker.side.item? {
        _ if hit.has_type_item() || hit.has_orb() => PLUS_20,
        SoulDew if hit.generation >= 7 && eon_move() => PLUS_20,
        item if attacker.is(national::OGERPON) && mask(item) == attacker.form_type() => PLUS_20,
        MuscleBand if hit.physical => BAND_OR_GLASSES,
        WiseGlasses if !hit.physical => BAND_OR_GLASSES,
        PunchingGlove if hit.has(flag::PUNCH) => PLUS_10,
        _ if hit.spends_gem() && hit.generation == 5 => PLUS_50,
        _ if hit.spends_gem() => PLUS_30,
        _ => return None,
    })
}

#[inline]
fn power_of_terrain(hit: &Hit<'_>) -> Option<Factor> {
    let favoured = match hit.field.terrain? {
        Terrain::Electric => Electric,
        Terrain::Grassy => Grass,
        Terrain::Psychic => Psychic,
        Terrain::Misty => return None,
    };
    let factor = if hit.generation <= 7 { PLUS_50 } else { PLUS_30 };
    (hit.of(favoured) && hit.attacker_is_grounded()).then_some(factor)
}

#[inline]
fn terrain_shields(hit: &Hit<'_>) -> bool {
    let quake = matches!(hit.name, Some(Move::Earthquake | Move::Bulldoze | Move::Magnitude));
    let weakened = (hit.on(Terrain::Misty) && hit.of(Dragon)) || (hit.on(Terrain::Grassy) && quake);
    weakened && hit.defender_is_grounded()
}

#[inline]
pub(super) fn attack(hit: &Hit<'_>) -> Factor {
    let (attacker, defender) = (&hit.attacker, &hit.defender);
    let dampened = match defender.side.ability {
        Some(ThickFat) => hit.of(Fire) || hit.of(Ice),
        Some(WaterBubble) => hit.of(Fire),
        Some(PurifyingSalt) => hit.of(Ghost),
        Some(Heatproof) => hit.of(Fire) && hit.generation >= 9,
        _ => false,
    };
    let ruin = if hit.physical { TabletsOfRuin } else { VesselOfRuin };
    NEUTRAL
        .then(attack_of_ability(hit))
        .when(hit.physical && has_flower_gift(attacker), PLUS_50)
        .when(dampened, HALF)
        .when(is_ruined(attacker, defender, ruin), THREE_QUARTERS)
        .then(attack_of_item(hit))
}

#[inline]
fn attack_of_ability(hit: &Hit<'_>) -> Option<Factor> {
    let (attacker, physical, special) = (&hit.attacker, hit.physical, !hit.physical);
    let paired = || attacker.allies.contains(Plus) || attacker.allies.contains(Minus);
    // Quirk: gen 7's Slow Start also halves a special Z-Move.
    let slowed = || physical || (hit.generation == 7 && hit.powered.is_some());
    Some(match attacker.side.ability? {
        HugePower | PurePower if physical => DOUBLE,
        WaterBubble if hit.of(Water) => DOUBLE,
        Stakeout if attacker.side.active => DOUBLE,
        Overgrow | Blaze | Torrent | Swarm if hit.is_in_a_pinch() => PLUS_50,
        Guts if physical && attacker.has_status() => PLUS_50,
        GorillaTactics if physical && !attacker.is_dynamaxed() => PLUS_50,
        SolarPower if special && hit.during(Sun) => PLUS_50,
        Plus | Minus if special && paired() => PLUS_50,
        FlashFire if attacker.side.active && hit.of(Fire) => PLUS_50,
        Steelworker if hit.of(Steel) => PLUS_50,
        FireMane if hit.of(Fire) => PLUS_50,
        DragonsMaw if hit.of(Dragon) => PLUS_50,
        RockyPayload if hit.of(Rock) => PLUS_50,
        Transistor if hit.of(Electric) && hit.generation == 8 => PLUS_50,
        Transistor if hit.of(Electric) => PLUS_30,
        SlowStart if attacker.side.active && slowed() => HALF,
        Defeatist if attacker.is_down_to(2) => HALF,
        OrichalcumPulse if physical && hit.during(Sun) => PLUS_A_THIRD,
        HadronEngine if special && hit.on(Terrain::Electric) => PLUS_A_THIRD,
        Protosynthesis | QuarkDrive if attacker.is_driven(hit.attacking_stat()) => PLUS_30,
        _ => return None,
    })
}

#[inline]
fn attack_of_item(hit: &Hit<'_>) -> Option<Factor> {
    let (attacker, physical, special) = (&hit.attacker, hit.physical, !hit.physical);
    Some(match attacker.side.item? {
        ChoiceBand if physical => PLUS_50,
        ChoiceSpecs if special => PLUS_50,
        SoulDew if special && attacker.is_eon() && hit.generation <= 6 => PLUS_50,
        ThickClub if physical && attacker.is_bone_wielder() => DOUBLE,
        DeepSeaTooth if special && attacker.is(national::CLAMPERL) => DOUBLE,
        LightBall if attacker.is(national::PIKACHU) => DOUBLE,
        _ => return None,
    })
}

#[inline]
pub(super) fn defense(hit: &Hit<'_>) -> Factor {
    let (defender, stat) = (&hit.defender, hit.defending_stat());
    let (def, spd) = (stat == Stat::Def, stat == Stat::Spd);
    let ability = match defender.side.ability {
        Some(MarvelScale) if def && defender.has_status() => Some(PLUS_50),
        Some(GrassPelt) if def && hit.on(Terrain::Grassy) => Some(PLUS_50),
        Some(FurCoat) if def => Some(DOUBLE),
        Some(Protosynthesis | QuarkDrive) if defender.is_driven(stat) => Some(PLUS_30),
        _ => None,
    };
    let item = match defender.side.item {
        Some(Eviolite) if defender.evolves() => Some(PLUS_50),
        Some(AssaultVest) if spd => Some(PLUS_50),
        Some(SoulDew) if spd && defender.is_eon() && hit.generation <= 6 => Some(PLUS_50),
        Some(MetalPowder) if def && defender.is(national::DITTO) => Some(DOUBLE),
        Some(DeepSeaScale) if spd && defender.is(national::CLAMPERL) => Some(DOUBLE),
        _ => None,
    };
    let ruin = if def { SwordOfRuin } else { BeadsOfRuin };
    NEUTRAL
        .then(ability)
        .when(spd && has_flower_gift(defender), PLUS_50)
        .when(is_ruined(defender, &hit.attacker, ruin), THREE_QUARTERS)
        .then(item)
}

/// The final chain.
#[inline]
pub(super) fn last(hit: &Hit<'_>) -> Factor {
    let (attacker, defender) = (&hit.attacker, &hit.defender);
    let screen = match (hit.field.doubles, hit.generation) {
        (false, _) => HALF,
        (true, 5) => GEN5_DOUBLES_SCREEN,
        (true, _) => DOUBLES_SCREEN,
    };
    let attackers_ability = match attacker.side.ability {
        Some(Neuroforce) if hit.is_super_effective() => Some(PLUS_25),
        Some(Sniper) if hit.critical => Some(PLUS_50),
        Some(TintedLens) if hit.is_resisted() => Some(DOUBLE),
        _ => None,
    };
    let defenders_ability = match defender.side.ability {
        Some(Multiscale | ShadowShield) if defender.is_at_full_hp() => Some(HALF),
        Some(Fluffy | AuraGuard) if hit.makes_contact() => Some(HALF),
        Some(PunkRock) if hit.has(flag::SOUND) => Some(HALF),
        Some(IceScales) if !hit.physical => Some(HALF),
        Some(Filter | SolidRock | PrismArmor) if hit.is_super_effective() => Some(THREE_QUARTERS),
        _ => None,
    };
    let item = match attacker.side.item {
        Some(ExpertBelt) if hit.is_super_effective() => Some(PLUS_20),
        Some(LifeOrb) => Some(LIFE_ORB),
        Some(Metronome) => Some(Factor::metronome(hit.strike.streak.into())),
        _ => None,
    };
    let fells_giants =
        matches!(hit.name, Some(Move::BehemothBlade | Move::BehemothBash | Move::DynamaxCannon));
    NEUTRAL
        .when(fells_giants && defender.is_dynamaxed(), DOUBLE)
        .when(hit.meets_screen() && !hit.critical, screen)
        .then(attackers_ability)
        .then(defenders_ability)
        .when(defender.allies.contains(FriendGuard), THREE_QUARTERS)
        .when(defender.has(Fluffy) && hit.of(Fire), DOUBLE)
        .then(item)
        .when(hit.resist_berry(), if defender.has(Ripen) { QUARTER } else { HALF })
}

#[inline]
fn has_flower_gift(side: &Combatant<'_>) -> bool {
    let own = || side.has(FlowerGift) && side.is(national::CHERRIM);
    side.during(Sun) && (own() || side.allies.contains(FlowerGift))
}

/// An ability "of Ruin" weakens everyone on the field who does not have it too.
#[inline]
fn is_ruined(side: &Combatant<'_>, foe: &Combatant<'_>, ruin: Ability) -> bool {
    (foe.side_has(ruin) || side.allies.contains(ruin)) && !side.has(ruin)
}
