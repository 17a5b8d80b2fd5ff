//! What is refused before any hit is worked out, so that nothing is silently left out.

use alloc::format;

use super::setup::Setup;
use super::{Field, Terrain};
use crate::check::unsupported;
use crate::dex::tables::flag::{self, Flags};
use crate::dex::tables::item_row::ItemKind;
use crate::{Ability, Error, ErrorKind, Gender, Item, Move, Pokemon, Result, Rules, TeraType};

#[inline(always)]
pub(super) fn check(setup: &Setup<'_>) -> Result<()> {
    let Setup { rules, attacker, defender, field, .. } = *setup;
    if defender.side.rules != rules {
        let message =
            format!("the attacker is of {rules}, but the defender of {}", defender.rules());
        return Err(Error::new(ErrorKind::Syntax, message));
    }
    if !(attacker.side.ordinary && defender.side.ordinary) {
        check_pokemon(attacker, field).map_err(|error| error.with_context("the attacker"))?;
        check_pokemon(defender, field).map_err(|error| error.with_context("the defender"))?;
    }
    if let Some(name) = setup.name {
        check_move(setup, name)?;
    }
    if setup.most_hits() > 1 {
        check_later_hits(defender)?;
    }
    let guarded = || field.terrain == Some(Terrain::Psychic) || blocks_priority(defender.ability());
    if attacker.side.ability_flags & flag::PRIORITY != 0 && guarded() {
        refuse(attacker, flag::PRIORITY, "changes priority, which matters here")?;
    }
    if attacker.side.has(Ability::Rivalry) {
        let genders = [attacker, defender].map(Pokemon::battle_gender);
        if genders.contains(&None) && !genders.contains(&Some(Gender::Genderless)) {
            return Err(undefined("Rivalry", "the gender of both Pokémon"));
        }
    }
    Ok(())
}

/// Whatever this can refuse must also clear `Side::ordinary`.
#[cold]
fn check_pokemon(pokemon: &Pokemon, field: &Field) -> Result<()> {
    use Ability::*;

    let set = &pokemon.set;
    if pokemon.types().is_none() {
        return Err(Error::new(ErrorKind::Syntax, "a Pokémon without a species needs `types`"));
    }
    let ability = set.ability.or(set.ally_ability);
    if set.rules == Rules::Guide
        && (set.item.is_some() || ability.is_some() || set.status.is_some())
    {
        return Err(unsupported("the guide gives no numbers for an item, an ability or a status"));
    }
    if set.tera == Some(TeraType::Stellar) {
        return Err(unsupported("the Stellar type is not covered"));
    }
    match set.ally_ability {
        None => {}
        Some(_) if !field.doubles => {
            return Err(Error::new(ErrorKind::Syntax, "an ally's ability needs `doubles`"));
        }
        Some(Plus | Minus | FlowerGift | FriendGuard | Battery | PowerSpot) => {}
        Some(BeadsOfRuin | SwordOfRuin | TabletsOfRuin | VesselOfRuin) => {}
        Some(other) => return Err(unsupported(format_args!("{other} on an ally is not covered"))),
    }
    refuse(pokemon, flag::REFUSED, "can change the damage")
}

#[inline(always)]
fn check_move(setup: &Setup<'_>, name: Move) -> Result<()> {
    let sides = [setup.attacker, setup.defender];
    let by_formula = setup.used.power.is_none();
    if setup.rules == Rules::Guide {
        let powerless = by_formula && setup.row.power == 0;
        return if powerless {
            Err(undefined(name.name(), "a `power` in the guide"))
        } else {
            Ok(())
        };
    }
    if setup.has(flag::REFUSED) {
        return Err(unsupported(format_args!("{name} is not covered in {}", setup.rules)));
    }
    if by_formula && setup.has(flag::NEEDS_POWER) {
        return Err(undefined(name.name(), "a `power`"));
    }
    let weighed = |sides: &[&Pokemon]| {
        let known = sides.iter().all(|side| side.species().is_some());
        known.then_some(()).ok_or_else(|| undefined(name.name(), "a species' weight, or a `power`"))
    };
    match name {
        Move::GyroBall | Move::ElectroBall if by_formula => {
            refuse_either(sides, flag::SPEED, "can change Speed, which decides the power")
        }
        Move::LowKick | Move::GrassKnot if by_formula && setup.row.power == 0 => {
            refuse_either(sides, flag::WEIGHT, "changes weight, which decides the power")?;
            weighed(&[setup.defender])
        }
        Move::HeavySlam | Move::HeatCrash if by_formula => {
            refuse_either(sides, flag::WEIGHT, "changes weight, which decides the power")?;
            weighed(&sides)
        }
        Move::Fling => check_fling(setup.attacker),
        _ if !by_formula && super::moves::has_fixed_damage(name) => {
            Err(unsupported(format_args!("{name} does fixed damage, so it takes no `power`")))
        }
        _ => Ok(()),
    }
}

/// Whether a flung item still boosts the hit differs between the games.
fn check_fling(attacker: &Pokemon) -> Result<()> {
    use Item::*;

    let (Some(item), Some(row)) = (attacker.item(), attacker.side.item_row) else { return Ok(()) };
    let raises_damage =
        matches!(
            item,
            LightBall | ThickClub | DeepSeaTooth | SoulDew | ChoiceBand | ChoiceSpecs | ExpertBelt
        ) || matches!(item, LifeOrb | Metronome | MuscleBand | WiseGlasses | PunchingGlove)
            || super::side::orb(item).is_some()
            || super::side::mask(item).is_some();
    if raises_damage || row.kind != ItemKind::Plain {
        return Err(unsupported(format_args!("Fling with {item} is not covered")));
    }
    Ok(())
}

/// For a second hit or a second use.
pub(super) fn check_later_hits(defender: &Pokemon) -> Result<()> {
    refuse(defender, flag::REACTIVE, "can change the hits after the first")
}

pub(super) fn blocks_priority(ability: Option<Ability>) -> bool {
    matches!(ability, Some(Ability::Dazzling | Ability::QueenlyMajesty | Ability::ArmorTail))
}

pub(super) fn refuse_either(sides: [&Pokemon; 2], flag: Flags, effect: &str) -> Result<()> {
    sides.into_iter().try_for_each(|side| refuse(side, flag, effect))
}

/// Refuses a Pokémon whose ability or item has a flag.
#[inline]
pub(super) fn refuse(pokemon: &Pokemon, flag: Flags, effect: &str) -> Result<()> {
    let (by_ability, by_item) =
        (pokemon.side.ability_flags & flag, pokemon.side.item_flags() & flag);
    if by_ability | by_item == 0 {
        return Ok(());
    }
    let ability = pokemon.ability().filter(|_| by_ability != 0).map(Ability::name);
    let name = ability.or(pokemon.item().map(Item::name)).unwrap_or_default();
    Err(unsupported(format_args!("{name} {effect}, and is not covered")))
}

#[cold]
fn undefined(what: &str, needs: &str) -> Error {
    Error::new(ErrorKind::Undefined, format!("{what} needs {needs}"))
}
