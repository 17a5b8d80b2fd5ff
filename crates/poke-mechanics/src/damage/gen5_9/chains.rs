//! The four chains of modifiers, each in its order. An ability or item is one arm of one `match`.

use oddsmith_core::{Ratio, Rounding, Scale};

use crate::Ability::{self, *};
use crate::Item::*;
use crate::Type::*;
use crate::damage::Weather::{Sand, Sun};
use crate::damage::side::{Side, mask};
use crate::damage::{Terrain, hit::Hit};
use crate::dex::tables::flag;
use crate::{Move, Species, Stat, Status, dex::national};

/// A product of factors in 4096ths that rounds, halves up, as it takes each in.
#[derive(Clone, Copy)]
struct Chain(u32);

impl Chain {
    const START: Self = Self(4096);

    #[inline]
    fn then(self, factor: Option<u32>) -> Self {
        let times = |factor| Self(self.0.scale(Ratio::over::<4096>(factor), Rounding::HalfUp));
        factor.map_or(self, times)
    }

    #[inline]
    fn when(self, condition: bool, factor: u32) -> Self {
        self.then(condition.then_some(factor))
    }
}

#[inline]
pub(super) fn power(hit: &Hit<'_>, power: u32) -> u32 {
    let (attacker, defender, field) = (&hit.attacker, &hit.defender, hit.setup.field);
    let ally =
        attacker.ally == Some(PowerSpot) || (attacker.ally == Some(Battery) && !hit.physical);
    let aura = |kind, ability| hit.of(kind) && hit.either_has(ability);
    Chain::START
        .then(power_of_ability(hit, power))
        .when(ally, 5325)
        .when(aura(Dark, DarkAura) || aura(Fairy, FairyAura), 5448)
        .when(defender.has(Heatproof) && hit.of(Fire) && hit.generation <= 8, 2048)
        .when(defender.has(DrySkin) && hit.of(Fire), 5120)
        .then(power_of_item(hit))
        .then(hit.own_factor())
        .when(field.helping_hand, 6144)
        .when(field.charge && hit.of(Electric), 8192)
        .then(power_of_terrain(hit))
        .when(terrain_shields(hit), 2048)
        .0
}

#[inline]
fn power_of_ability(hit: &Hit<'_>, power: u32) -> Option<u32> {
    let attacker = &hit.attacker;
    let sandy = || hit.of(Rock) || hit.of(Ground) || hit.of(Steel);
    Some(match attacker.ability? {
        Technician if power <= 60 => 6144,
        StrongJaw if hit.has(flag::BITE) => 6144,
        MegaLauncher if hit.has(flag::PULSE) => 6144,
        Sharpness if hit.has(flag::SLICING) => 6144,
        ToxicBoost if hit.physical && attacker.is_poisoned() => 6144,
        FlareBoost if !hit.physical && attacker.status() == Some(Status::Burn) => 6144,
        SheerForce if hit.has(flag::SECONDARY) => 5325,
        ToughClaws if makes_contact(hit) => 5325,
        PunkRock if hit.has(flag::SOUND) => 5325,
        SandForce if hit.during(Sand) && sandy() => 5325,
        Analytic if attacker.active => 5325,
        IronFist if hit.has(flag::PUNCH) => 4915,
        Reckless if hit.has(flag::RECOIL) => 4915,
        Aerilate | Pixilate | Refrigerate if hit.converted && hit.generation == 6 => 5325,
        Aerilate | Pixilate | Refrigerate | Galvanize if hit.converted => 4915,
        Normalize if hit.converted && hit.generation >= 7 => 4915,
        Rivalry if hit.are_rivals()? => 5120,
        Rivalry => 3072,
        SupremeOverlord => {
            [4096, 4506, 4915, 5325, 5734, 6144][usize::from(hit.setup.attacker.set.fainted_allies)]
        }
        _ => return None,
    })
}

#[inline]
fn power_of_item(hit: &Hit<'_>) -> Option<u32> {
    let attacker = &hit.attacker;
    let eon_move = || attacker.is_eon() && (hit.of(Psychic) || hit.of(Dragon));
    Some(match attacker.item? {
        _ if hit.has_type_item() || hit.has_orb() => 4915,
        SoulDew if hit.generation >= 7 && eon_move() => 4915,
        item if attacker.is(national::OGERPON) && mask(item) == attacker.form_type() => 4915,
        MuscleBand if hit.physical => 4505,
        WiseGlasses if !hit.physical => 4505,
        PunchingGlove if hit.has(flag::PUNCH) => 4506,
        _ if hit.spends_gem() && hit.generation == 5 => 6144,
        _ if hit.spends_gem() => 5325,
        _ => return None,
    })
}

#[inline]
fn power_of_terrain(hit: &Hit<'_>) -> Option<u32> {
    let favoured = match hit.setup.field.terrain? {
        Terrain::Electric => Electric,
        Terrain::Grassy => Grass,
        Terrain::Psychic => Psychic,
        Terrain::Misty => return None,
    };
    let factor = if hit.generation <= 7 { 6144 } else { 5325 };
    (hit.of(favoured) && hit.attacker_is_grounded()).then_some(factor)
}

#[inline]
fn terrain_shields(hit: &Hit<'_>) -> bool {
    let quake = matches!(hit.setup.name, Some(Move::Earthquake | Move::Bulldoze | Move::Magnitude));
    let weakened = (hit.on(Terrain::Misty) && hit.of(Dragon)) || (hit.on(Terrain::Grassy) && quake);
    weakened && hit.defender_is_grounded()
}

#[inline]
pub(super) fn attack(hit: &Hit<'_>) -> u32 {
    let (attacker, defender) = (&hit.attacker, &hit.defender);
    let dampened = match defender.ability {
        Some(ThickFat) => hit.of(Fire) || hit.of(Ice),
        Some(WaterBubble) => hit.of(Fire),
        Some(PurifyingSalt) => hit.of(Ghost),
        Some(Heatproof) => hit.of(Fire) && hit.generation >= 9,
        _ => false,
    };
    let ruin = if hit.physical { TabletsOfRuin } else { VesselOfRuin };
    Chain::START
        .then(attack_of_ability(hit))
        .when(hit.physical && has_flower_gift(hit, attacker), 6144)
        .when(dampened, 2048)
        .when(is_ruined(attacker, defender, ruin), 3072)
        .then(attack_of_item(hit))
        .0
}

#[inline]
fn attack_of_ability(hit: &Hit<'_>) -> Option<u32> {
    let (attacker, physical, special) = (&hit.attacker, hit.physical, !hit.physical);
    Some(match attacker.ability? {
        HugePower | PurePower if physical => 8192,
        WaterBubble if hit.of(Water) => 8192,
        Stakeout if attacker.active => 8192,
        Overgrow | Blaze | Torrent | Swarm if hit.is_in_a_pinch() => 6144,
        Guts if physical && attacker.status().is_some() => 6144,
        GorillaTactics if physical => 6144,
        SolarPower if special && hit.during(Sun) => 6144,
        Plus | Minus if special && matches!(attacker.ally, Some(Plus | Minus)) => 6144,
        FlashFire if attacker.active && hit.of(Fire) => 6144,
        Steelworker if hit.of(Steel) => 6144,
        DragonsMaw if hit.of(Dragon) => 6144,
        RockyPayload if hit.of(Rock) => 6144,
        Transistor if hit.of(Electric) && hit.generation == 8 => 6144,
        Transistor if hit.of(Electric) => 5325,
        SlowStart if physical && attacker.active => 2048,
        Defeatist if attacker.is_down_to(2) => 2048,
        OrichalcumPulse if physical && hit.during(Sun) => 5461,
        HadronEngine if special && hit.on(Terrain::Electric) => 5461,
        Protosynthesis | QuarkDrive if is_driven(hit, attacker, hit.attacking_stat()) => 5325,
        _ => return None,
    })
}

#[inline]
fn attack_of_item(hit: &Hit<'_>) -> Option<u32> {
    let (attacker, physical, special) = (&hit.attacker, hit.physical, !hit.physical);
    Some(match attacker.item? {
        ChoiceBand if physical => 6144,
        ChoiceSpecs if special => 6144,
        SoulDew if special && attacker.is_eon() && hit.generation <= 6 => 6144,
        ThickClub if physical && attacker.is_bone_wielder() => 8192,
        DeepSeaTooth if special && attacker.is(national::CLAMPERL) => 8192,
        LightBall if attacker.is(national::PIKACHU) => 8192,
        _ => return None,
    })
}

#[inline]
pub(super) fn defense(hit: &Hit<'_>) -> u32 {
    let (defender, stat) = (&hit.defender, hit.defending_stat());
    let (def, spd) = (stat == Stat::Def, stat == Stat::Spd);
    let ability = match defender.ability {
        Some(MarvelScale) if def && defender.status().is_some() => Some(6144),
        Some(FurCoat) if def => Some(8192),
        Some(Protosynthesis | QuarkDrive) if is_driven(hit, defender, stat) => Some(5325),
        _ => None,
    };
    let item = match defender.item {
        Some(Eviolite) if defender.species.is_some_and(Species::evolves) => Some(6144),
        Some(AssaultVest) if spd => Some(6144),
        Some(SoulDew) if spd && defender.is_eon() && hit.generation <= 6 => Some(6144),
        Some(MetalPowder) if def && defender.is(national::DITTO) => Some(8192),
        Some(DeepSeaScale) if spd && defender.is(national::CLAMPERL) => Some(8192),
        _ => None,
    };
    let ruin = if def { SwordOfRuin } else { BeadsOfRuin };
    Chain::START
        .then(ability)
        .when(spd && has_flower_gift(hit, defender), 6144)
        .when(is_ruined(defender, &hit.attacker, ruin), 3072)
        .then(item)
        .0
}

/// The final chain.
#[inline]
pub(super) fn last(hit: &Hit<'_>) -> u32 {
    let (attacker, defender) = (&hit.attacker, &hit.defender);
    let screen = match (hit.setup.field.doubles, hit.generation) {
        (false, _) => 2048,
        (true, 5) => 2703,
        (true, _) => 2732,
    };
    let attackers_ability = match attacker.ability {
        Some(Neuroforce) if hit.is_super_effective() => Some(5120),
        Some(Sniper) if hit.critical => Some(6144),
        Some(TintedLens) if hit.is_resisted() => Some(8192),
        _ => None,
    };
    let defenders_ability = match defender.ability {
        Some(Multiscale | ShadowShield) if defender.hp == defender.max_hp() => Some(2048),
        Some(Fluffy) if makes_contact(hit) => Some(2048),
        Some(PunkRock) if hit.has(flag::SOUND) => Some(2048),
        Some(IceScales) if !hit.physical => Some(2048),
        Some(Filter | SolidRock | PrismArmor) if hit.is_super_effective() => Some(3072),
        _ => None,
    };
    let item = match (attacker.item, hit.setup.used.streak) {
        (Some(ExpertBelt), _) if hit.is_super_effective() => Some(4915),
        (Some(LifeOrb), _) => Some(5324),
        (Some(Metronome), streak @ ..5) => Some(4096 + 819 * streak),
        (Some(Metronome), _) => Some(8192),
        _ => None,
    };
    Chain::START
        .when(hit.meets_screen() && !hit.critical, screen)
        .then(attackers_ability)
        .then(defenders_ability)
        .when(defender.ally == Some(FriendGuard), 3072)
        .when(defender.has(Fluffy) && hit.of(Fire), 8192)
        .then(item)
        .when(hit.resist_berry(), 2048)
        .0
}

fn makes_contact(hit: &Hit<'_>) -> bool {
    hit.has(flag::CONTACT) && !(hit.has(flag::PUNCH) && hit.attacker.uses(PunchingGlove))
}

#[inline]
fn has_flower_gift(hit: &Hit<'_>, side: &Side) -> bool {
    let own = || side.has(FlowerGift) && side.is(national::CHERRIM);
    hit.during(Sun) && (own() || side.ally == Some(FlowerGift))
}

/// An ability "of Ruin" weakens everyone on the field who does not have it too.
#[inline]
fn is_ruined(side: &Side, foe: &Side, ruin: Ability) -> bool {
    (foe.has(ruin) || foe.ally == Some(ruin) || side.ally == Some(ruin)) && !side.has(ruin)
}

/// Whether Protosynthesis or Quark Drive is on, and this stat is the best after stages.
fn is_driven(hit: &Hit<'_>, side: &Side, stat: Stat) -> bool {
    let powered =
        if side.has(Protosynthesis) { hit.during(Sun) } else { hit.on(Terrain::Electric) };
    // Of equal stats the first wins, and `max_by_key` keeps the last.
    let candidates = Stat::ALL[1..].iter().rev();
    let best = || candidates.max_by_key(|&&stat| side.boosted(hit.generation, stat));
    (powered || side.active) && best() == Some(&stat)
}
