//! What a fight does not cover. An effect that is refused only if it would act says so where it
//! would, through [`uncovered`].

use alloc::format;
use core::fmt::Display;

use super::move_name;
use crate::Ability::{self, *};
use crate::battle::hit::{Hit, MoveUse, is_one_hit, returns_damage};
use crate::battle::state::{Battler, Field, Weather};
use crate::check::unsupported;
use crate::dex::tables::{flag, move_row::MoveRow};
use crate::{Category, Error, ErrorKind, Item, Move, Pokemon, Result, Rules, Species};
use crate::{Stat, Status, Type};

#[cold]
pub(crate) fn uncovered(what: impl Display) -> Error {
    unsupported(format_args!("a fight does not cover {what}"))
}

fn refuse_if(refused: bool, what: impl Display) -> Result<()> {
    if refused { Err(uncovered(what)) } else { Ok(()) }
}

pub(crate) fn check_setting(rules: Rules, field: &Field) -> Result<()> {
    let has_fights = !matches!(rules, Rules::Guide | Rules::Champions);
    refuse_if(!has_fights, format_args!("the rules `{rules}`"))?;
    refuse_if(field.magic_room, "Magic Room")
}

/// All but its own ability, which is known only once it is sent out.
pub(crate) fn check_fighter(battler: &Battler<'_>, attacks: bool) -> Result<()> {
    let set = &battler.pokemon.set;
    refuse_if(set.status == Some(Status::Freeze), "the status `freeze`")?;
    refuse_if(attacks && set.status == Some(Status::Sleep), "an attacker with the status `sleep`")?;
    refuse_if(battler.conditions.dynamax, "Dynamax")?;
    refuse_if(battler.conditions.protected, "Protect")?;
    if let Some(item @ (Item::AbilityShield | Item::UtilityUmbrella | Item::BerserkGene)) = set.item
    {
        return Err(uncovered(item));
    }
    for ability in set.ally_ability.into_iter().chain(battler.get_ally_abilities()) {
        let acts = is_never_covered(ability) || needs_its_partner(ability) || has_steps(ability);
        refuse_if(acts, format_args!("{ability} on an ally that is not in the fight"))?;
    }
    Ok(())
}

pub(crate) fn check_ability(ability: Ability, has_partner: bool) -> Result<()> {
    refuse_if(is_never_covered(ability), ability)?;
    let joins = has_partner && needs_its_partner(ability);
    refuse_if(joins, format_args!("{ability} on one of two attackers"))
}

const fn is_never_covered(ability: Ability) -> bool {
    matches!(ability, Imposter | Moody | GulpMissile | NeutralizingGas)
        || matches!(ability, Ripen | Comatose | Mimicry | SpicySpray)
}

const fn needs_its_partner(ability: Ability) -> bool {
    matches!(ability, Commander | Costar | CuriousMedicine | Dancer | FlowerVeil | Hospitality)
        || matches!(ability, PastelVeil | PowerOfAlchemy | Receiver | SoulHeart | Symbiosis)
}

/// Whether any step of a fight, beside the hit itself, names an ability.
#[rustfmt::skip]
const fn has_steps(ability: Ability) -> bool {
    matches!(
        ability,
        // On entry.
        Drizzle | Drought | OrichalcumPulse | SandStream | SnowWarning | PrimordialSea
        | DesolateLand | DeltaStream | ElectricSurge | GrassySurge | MistySurge | PsychicSurge
        | HadronEngine | Intimidate | SupersweetSyrup | IntrepidSword | DauntlessShield
        | EmbodyAspectTeal | EmbodyAspectWellspring | EmbodyAspectHearthflame
        | EmbodyAspectCornerstone | Download | Trace | ScreenCleaner | SlowStart | Protosynthesis
        | QuarkDrive | ShieldsDown | Schooling | TeraformZero
        // In a move.
        | Truant | StanceChange | Protean | Libero | WaterAbsorb | VoltAbsorb | DrySkin
        | EarthEater | StormDrain | LightningRod | MotorDrive | SapSipper | WindRider
        | WellBakedBody | NoGuard | SandVeil | SnowCloak | SkillLink | Berserk | AngerShell
        | RockHead | LiquidOoze | Damp | ParentalBond | SheerForce | MoldBreaker | Teravolt
        | Turboblaze
        // In a hit.
        | Disguise | IceFace | Sturdy | AngerPoint | SereneGrace | ShieldDust | AromaVeil
        | RoughSkin | IronBarbs | Aftermath | InnardsOut | Stamina | WeakArmor | WaterCompaction
        | Justified | ThermalExchange | Rattled | SteamEngine | Gooey | TanglingHair | CottonDown
        | SandSpit | SeedSower
        // At any time.
        | LongReach | StickyHold | Contrary | Simple | ClearBody | WhiteSmoke | FullMetalBody
        | HyperCutter | BigPecks | MirrorArmor | Defiant | Competitive | GuardDog | InnerFocus
        | Oblivious | OwnTempo | Scrappy | PurifyingSalt | LeafGuard | Immunity | WaterVeil
        | WaterBubble | Limber | Insomnia | VitalSpirit | MagicGuard | Klutz | Unburden | Unnerve
        | AsOneGlastrier | AsOneSpectrier | CheekPouch | Gluttony
        // At the end of a turn.
        | CloudNine | AirLock | SandRush | SandForce | IceBody | Overcoat | RainDish | SolarPower
        | Hydration | PoisonHeal | Heatproof | SpeedBoost | BadDreams | Harvest | PowerConstruct
        | ZenMode | HungerSwitch
    )
}

/// A form's stats and types could not be told from those that were given in their place.
pub(crate) fn check_change_of_form(pokemon: &Pokemon, form: Species) -> Result<()> {
    let set = &pokemon.set;
    let own_numbers = Stat::ALL.iter().any(|&stat| pokemon.replaced_stat(stat).is_some())
        || set.base_stats != set.species.map(Species::base_stats)
        || set.types.is_some();
    refuse_if(own_numbers, format_args!("a change to {form} with stats or types that were given"))
}

/// For each listed move, whether or not the fight reaches it.
pub(crate) fn check_listed(used: &MoveUse) -> Result<()> {
    if used.streak != 0 {
        let message = "a move in a fight takes no `streak`: the fight counts it";
        return Err(Error::new(ErrorKind::Syntax, message));
    }
    Ok(())
}

/// For each listed move too, unless it may stand for a turn that its user loses.
pub(crate) fn check_move(used: &MoveUse, row: &MoveRow) -> Result<()> {
    use Move::*;

    let Some(name) = used.name() else { return Ok(()) };
    if row.category == Category::Status {
        let covered = row.flags & flag::ONLY_STAGES != 0 || matches!(name, Splash | BellyDrum);
        refuse_if(!covered, format_args!("the status move {name}"))?;
        if *used != MoveUse::new(name) {
            let message = format!("{name} is a status move, which takes no options in a fight");
            return Err(Error::new(ErrorKind::Undefined, message));
        }
    } else if used.category == Some(Category::Status) {
        return Err(uncovered(format_args!("{name} as a status move")));
    }
    let refused = matches!(name, FutureSight | DoomDesire | Fling | NaturalGift | Present | SpitUp)
        || matches!(name, TrumpCard | Magnitude | BeatUp | Uproar | SyrupBomb | SkyDrop)
        || matches!(name, SpectralThief | Psywave)
        || returns_damage(name);
    refuse_if(refused, name)
}

pub(crate) fn check_two_turn_move(hit: &Hit<'_>) -> Result<()> {
    let name = move_name(hit);
    refuse_if(hit.generation <= 2, format_args!("the two-turn move {name} in gens 1 and 2"))?;
    let with = match hit.attacker.side.ability {
        Some(ability @ (Protean | Libero | Truant)) => ability.name(),
        _ if hit.attacker.uses(Item::Metronome) => Item::Metronome.name(),
        _ => return Ok(()),
    };
    Err(uncovered(format_args!("the two-turn move {name} with {with}")))
}

/// For the first hit of each move that is carried out.
#[inline]
pub(crate) fn check_hit(hit: &Hit<'_>) -> Result<()> {
    if hit.is(Move::LastRespects) && hit.attacker.has(SupremeOverlord) {
        let given = hit.attacker.battler.pokemon.set.fainted_allies;
        let mourns = hit.attacker.side.fainted_allies != given;
        refuse_if(mourns, "Last Respects with Supreme Overlord once the partner has fainted")?;
    }
    if hit.generation >= 5 {
        return Ok(());
    }
    let (name, several) = (move_name(hit), hit.most_hits() > 1);
    let sashed = several && hit.defender.uses(Item::FocusSash);
    refuse_if(sashed, format_args!("the hits of {name} against Focus Sash to gen 4"))?;
    refuse_if(hit.generation <= 3 && hit.is(Move::Struggle), "Struggle to gen 3")?;
    let traps = hit.generation <= 2 && hit.has(flag::TRAPS);
    refuse_if(traps, format_args!("the trap of {name} in gens 1 and 2"))?;
    refuse_if(hit.generation == 1 && several, format_args!("the hits of {name} in gen 1"))
}

/// For a hit as it would meet the user's own partner.
pub(crate) fn check_partner(hit: &Hit<'_>) -> Result<()> {
    let (name, partner) = (move_name(hit), &hit.defender);
    if hit.has(flag::HITS_ALL) {
        let off_the_ground = hit.of(Type::Ground) && !hit.defender_is_grounded();
        let spared = hit.immune || off_the_ground || partner.has(Telepathy);
        return refuse_if(!spared, format_args!("{name}, which would hit the user's partner"));
    }
    let drawn_by = match partner.side.ability {
        Some(StormDrain) if hit.of(Type::Water) => StormDrain,
        Some(LightningRod) if hit.of(Type::Electric) && hit.generation >= 4 => LightningRod,
        _ => return Ok(()),
    };
    let tracks =
        hit.is(Move::SnipeShot) || hit.attacker.has(Stalwart) || hit.attacker.has(PropellerTail);
    let drawn = !tracks && !hit.has(flag::HITS_FOES);
    refuse_if(drawn, format_args!("{name}, which the partner's {drawn_by} would draw"))
}

/// For a move whose chance to hit is to be drawn, and that No Guard does not settle.
pub(crate) fn check_accuracy(hit: &Hit<'_>) -> Result<()> {
    let (attacker, defender) = (&hit.attacker, &hit.defender);
    if hit.row.accuracy == 0 {
        return Ok(());
    }
    let snows = defender.during(Weather::Hail) || defender.during(Weather::Snow);
    let by_ability = match (attacker.side.ability, defender.side.ability) {
        (Some(ability @ (CompoundEyes | Hustle)), _) | (_, Some(ability @ TangledFeet)) => {
            Some(ability)
        }
        (Some(MegaSol), _) if hit.has(flag::WEATHER_ACCURACY) => Some(MegaSol),
        (_, Some(SandVeil)) if defender.during(Weather::Sand) => Some(SandVeil),
        (_, Some(SnowCloak)) if snows => Some(SnowCloak),
        _ => attacker.side_has(VictoryStar).then_some(VictoryStar),
    };
    let by_item = match (attacker.side.item, defender.side.item) {
        (Some(item @ (Item::WideLens | Item::ZoomLens)), _)
        | (_, Some(item @ (Item::BrightPowder | Item::LaxIncense))) => Some(item),
        _ => None,
    };
    let cause = match by_ability.map(Ability::name).or(by_item.map(Item::name)) {
        Some(name) => name,
        None if hit.field.gravity => "Gravity",
        None if hit.generation <= 2 && hit.name.is_some_and(is_one_hit) => move_name(hit),
        None => return Ok(()),
    };
    Err(uncovered(format_args!("the chance to hit with {cause}")))
}

pub(crate) fn check_crit_chance(hit: &Hit<'_>) -> Result<()> {
    match hit.attacker.side.item {
        Some(item @ (Item::Leek | Item::Stick | Item::LuckyPunch)) => {
            Err(uncovered(format_args!("the chance of a critical hit with {item}")))
        }
        _ => Ok(()),
    }
}
