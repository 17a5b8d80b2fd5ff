//! What is covered for one hit, but not for several, or not for the odds of a knock-out.

use super::move_name;
use crate::Ability::*;
use crate::Item::*;
use crate::battle::hit::{Hit, is_one_hit, returns_damage};
use crate::check::unsupported;
use crate::dex::tables::flag;
use crate::{Ability, Item, Move, Result, Stat};

/// For a use that lands more than one hit.
pub(crate) fn check_several_hits(first: &Hit<'_>) -> Result<()> {
    if first.bonded && changes_its_second_hit(first) {
        let name = move_name(first);
        return Err(unsupported(format_args!("Parental Bond's second {name} is not covered")));
    }
    if first.most_hits() > 1 { check_later_hit(first) } else { Ok(()) }
}

fn changes_its_second_hit(first: &Hit<'_>) -> bool {
    match first.name {
        Some(Move::FakeOut | Move::PowerUpPunch) => false,
        Some(Move::SpectralThief | Move::ThousandArrows) => true,
        _ => first.has(flag::ONCE) || first.follows_defender_hp(),
    }
}

/// For any hit that follows another, in the same use or in the next.
fn check_later_hit(first: &Hit<'_>) -> Result<()> {
    let defender = &first.defender;
    let ability = defender.side.ability.filter(|ability| match ability {
        SpicySpray => first.physical,
        GulpMissile => {
            defender.is_form("Cramorant-Gulping") || defender.is_form("Cramorant-Gorging")
        }
        ColorChange => first.generation <= 4,
        _ => false,
    });
    let item = defender.side.item.filter(|item| match item {
        StarfBerry => true,
        GanlonBerry => first.defending_stat() == Stat::Def,
        ApicotBerry => first.defending_stat() == Stat::Spd,
        _ => false,
    });
    refuse("more than one hit against", ability, item)
}

/// For the odds of a knock-out within so many uses.
pub(crate) fn check_knock_out(first: &Hit<'_>, uses: u8) -> Result<()> {
    let (attacker, defender) = (&first.attacker, &first.defender);
    refuse("a knock-out against", None, defender.side.item.filter(|&item| item == FocusBand))?;
    let open_count = first.has(flag::MULTI_ACCURACY) && first.action.used.hits.is_none();
    if open_count && attacker.uses(LoadedDice) {
        return Err(not_covered(
            "a knock-out with Loaded Dice and no `hits` for",
            move_name(first),
        ));
    }
    if first.generation == 4 && first.is_multi_hit() {
        let item = defender.side.item.filter(|item| matches!(item, SitrusBerry | FocusSash));
        refuse("in gen 4, a knock-out by a multi-hit move against", None, item)?;
    }
    if uses > 1 || first.most_hits() > 1 {
        let pouch = defender.side.ability.filter(|&ability| ability == CheekPouch);
        let healing = defender.side.item.filter(|&item| heals_when_hit(item, first.generation));
        refuse("a knock-out by more than one hit against", pouch, healing)?;
    }
    if uses > 1 {
        check_later_hit(first)?;
        check_second_use_by(first)?;
        check_second_use_against(first)?;
    }
    Ok(())
}

/// All but the Sitrus Berry of gen 4 on, which is followed.
fn heals_when_hit(item: Item, generation: u8) -> bool {
    matches!(item, Berry | GoldBerry | BerryJuice | OranBerry | EnigmaBerry)
        || matches!(item, FigyBerry | WikiBerry | MagoBerry | AguavBerry | IapapaBerry)
        || (item == SitrusBerry && generation == 3)
}

fn check_second_use_by(first: &Hit<'_>) -> Result<()> {
    use Move::{ElectroShot, MeteorBeam, PainSplit, SpectralThief, TeraBlast, ThousandArrows};

    let attacker = &first.attacker;
    let changes_the_battle = first.name.is_some_and(|name| {
        matches!(name, PainSplit | MeteorBeam | ElectroShot | SpectralThief | ThousandArrows)
            || returns_damage(name)
            || (name == TeraBlast && attacker.is_stellar())
    });
    if first.has(flag::ONCE) || first.powered.is_some() || changes_the_battle {
        return Err(not_covered("a second use of", move_name(first)));
    }
    let lasting = attacker.is_form("Terapagos-Stellar") || first.is_typeless();
    if first.has_stellar_boost() && !lasting {
        return Err(not_covered("a second use after", "the Stellar boost is spent"));
    }
    let item = attacker.side.item.filter(|item| match item {
        Metronome => true,
        WhiteHerb => first.row.self_drop > 0,
        _ => false,
    });
    refuse("a second use with", None, item)
}

fn check_second_use_against(first: &Hit<'_>) -> Result<()> {
    let defender = &first.defender;
    if defender.battler.conditions.protected {
        return Err(not_covered("a second use against", "Protect"));
    }
    let ability = defender.side.ability.filter(|ability| {
        matches!(ability, Mummy | LingeringAroma | WanderingSpirit)
            || matches!(ability, Pickpocket | AngerShell | ColorChange)
    });
    let item = defender.side.item.filter(|item| match item {
        KeeBerry | MarangaBerry => true,
        WhiteHerb => defender.has(WeakArmor),
        _ => false,
    });
    refuse("a second use against", ability, item)
}

/// For taking the chance to hit from the table.
pub(crate) fn check_auto_accuracy(hit: &Hit<'_>, uses: u8) -> Result<()> {
    let (attacker, defender) = (&hit.attacker, &hit.defender);
    if hit.powered.is_some() {
        return Ok(());
    }
    let in_weather = attacker.weather.is_some()
        || defender.weather.is_some()
        || (uses > 1 && defender.has(SandSpit));
    let reason = match hit.name {
        _ if hit.field.gravity => Some("under Gravity"),
        _ if hit.has(flag::MULTI_ACCURACY) => Some("for a move that checks it on each hit"),
        _ if hit.has(flag::WEATHER_ACCURACY) && in_weather => Some("for this move in weather"),
        Some(name) if is_one_hit(name) && hit.generation <= 2 => {
            Some("for a one-hit move to gen 2")
        }
        _ => None,
    };
    if let Some(reason) = reason {
        return Err(not_covered("`auto` accuracy", reason));
    }
    let aims = attacker.side.ability.filter(|a| matches!(a, CompoundEyes | Hustle | NoGuard));
    refuse(
        "`auto` accuracy with",
        aims.or(attacker.side_has(VictoryStar).then_some(VictoryStar)),
        attacker.side.item.filter(|item| matches!(item, WideLens | ZoomLens | MicleBerry)),
    )?;
    refuse(
        "`auto` accuracy against",
        defender.side.ability.filter(|a| matches!(a, SandVeil | SnowCloak | TangledFeet | NoGuard)),
        defender.side.item.filter(|item| matches!(item, BrightPowder | LaxIncense)),
    )
}

/// For taking the chance of a critical hit from the rules.
pub(crate) fn check_auto_crit_chance(hit: &Hit<'_>) -> Result<()> {
    let item = hit.attacker.side.item;
    let lucky = item.filter(|item| matches!(item, Leek | Stick | LuckyPunch | LansatBerry));
    refuse("the `auto` critical chance with", None, lucky)
}

/// Refuses the ability or the item, if there is one.
fn refuse(question: &str, ability: Option<Ability>, item: Option<Item>) -> Result<()> {
    match ability.map(Ability::name).or(item.map(Item::name)) {
        Some(name) => Err(not_covered(question, name)),
        None => Ok(()),
    }
}

#[cold]
fn not_covered(question: &str, cause: &str) -> crate::Error {
    unsupported(format_args!("{question} {cause} is not covered"))
}
