//! Checks what the caller gave against its ranges, and against what the rules have.

use alloc::format;
use core::ops::RangeInclusive;

use crate::battle::hit::{Action, MoveUse, Party, returns_damage};
use crate::battle::state::{Allies, Battler, Conditions, Field, Terrain, Weather};
use crate::check::{in_range, not_champions, only_in, unsupported};
use crate::dex::tables::{flag, move_row::MoveRow};
use crate::{Error, ErrorKind, Move, Result, Rules, Stat};

/// The action, if the rules have all that it names.
#[inline(always)]
pub(crate) fn admit<'a>(
    attacker: &'a Battler<'a>,
    defender: &'a Battler<'a>,
    used: &'a MoveUse,
    field: &Field,
) -> Result<Action<'a>> {
    let rules = attacker.pokemon.rules();
    check_field(field, rules)?;
    let row = checked_row(used, attacker)?;
    check_same_rules(attacker, defender)?;
    check_battler(attacker, field).map_err(|error| error.with_context("the attacker"))?;
    check_battler(defender, field).map_err(|error| error.with_context("the defender"))?;
    Ok(Action { rules, attacker, defender, used, row })
}

#[inline(always)]
pub(crate) fn check_same_rules(one: &Battler<'_>, other: &Battler<'_>) -> Result<()> {
    let (one, other) = (one.pokemon.rules(), other.pokemon.rules());
    if one != other {
        return Err(syntax(format!("one Pokémon is of {one}, but the other of {other}")));
    }
    Ok(())
}

#[inline(always)]
pub(crate) fn check_field(field: &Field, rules: Rules) -> Result<()> {
    if *field == Field::new() { Ok(()) } else { check_busy_field(field, rules) }
}

fn check_busy_field(field: &Field, rules: Rules) -> Result<()> {
    if rules == Rules::Guide {
        return Err(unsupported("the guide gives no numbers for anything on the field"));
    }
    if let Some(weather) = field.weather {
        let generations = match weather {
            Weather::Sun | Weather::Rain | Weather::Sand => 2..=9,
            Weather::Hail => 3..=8,
            Weather::Snow => 9..=9,
            Weather::HarshSun | Weather::HeavyRain | Weather::StrongWinds => 6..=9,
        };
        only_in(rules, generations, format_args!("the weather `{weather}`"), true)?;
        not_in_champions(rules, weather.name(), weather.is_primal())?;
    }
    if rules.generation() >= 7 {
        return Ok(());
    }
    only_in(rules, 7..=9, "Psychic Terrain", field.terrain == Some(Terrain::Psychic))?;
    only_in(rules, 6..=9, "terrain", field.terrain.is_some())?;
    only_in(rules, 7..=9, "Aurora Veil", field.aurora_veil)?;
    only_in(rules, 3..=9, "double battles", field.doubles)?;
    only_in(rules, 3..=9, "Helping Hand", field.helping_hand)?;
    only_in(rules, 3..=9, "Charge", field.charge)?;
    only_in(rules, 4..=9, "Gravity", field.gravity)?;
    only_in(rules, 4..=9, "Trick Room", field.trick_room)?;
    only_in(rules, 5..=9, "Wonder Room", field.wonder_room)?;
    only_in(rules, 5..=9, "Magic Room", field.magic_room)
}

#[inline(always)]
pub(crate) fn check_battler(battler: &Battler<'_>, field: &Field) -> Result<()> {
    let set = &battler.pokemon.set;
    if set.species.is_none() && set.types.is_none() {
        return Err(syntax("a Pokémon without a species needs `types`"));
    }
    if set.rules == Rules::Guide {
        check_for_the_guide(battler)?;
    }
    if set.ally_ability.is_some() && !field.doubles {
        return Err(syntax("an ally's ability needs `doubles`"));
    }
    if battler.conditions != Conditions::default() {
        check_conditions(battler)?;
    }
    Ok(())
}

fn check_for_the_guide(battler: &Battler<'_>) -> Result<()> {
    let set = &battler.pokemon.set;
    if set.item.is_some() || set.ability.or(set.ally_ability).is_some() || set.status.is_some() {
        return Err(unsupported("the guide gives no numbers for an item, an ability or a status"));
    }
    Ok(())
}

#[cold]
fn check_conditions(battler: &Battler<'_>) -> Result<()> {
    let (given, set) = (&battler.conditions, &battler.pokemon.set);
    let rules = set.rules;
    in_games(rules, 3..=9, "allies' abilities", given.allies.is_some())?;
    in_games(rules, 2..=9, "Protect", given.protected)?;
    in_games(rules, 2..=9, "Foresight", given.foresight)?;
    in_games(rules, 4..=9, "Power Trick", given.power_trick)?;
    in_games(rules, 4..=9, "Tailwind", given.tailwind)?;
    in_games(rules, 8..=9, "Dynamax", given.dynamax)?;
    in_games(rules, 9..=9, "a best stat", given.best_stat.is_some())?;
    not_in_champions(rules, "Dynamax", given.dynamax)?;

    if given.dynamax && set.tera.is_some() {
        return Err(syntax("a Pokémon cannot both Dynamax and Terastallize"));
    }
    if given.best_stat == Some(Stat::Hp) {
        let others = Stat::ALL[1..].iter().map(|stat| stat.name());
        return Err(Error::unknown_name("best stat", Stat::Hp.name(), others));
    }
    if let Some(allies) = &given.allies {
        if set.ally_ability.is_some() {
            return Err(syntax("give `ally_ability` or `ally_abilities`, not both"));
        }
        if allies.as_slice().len() > Allies::MOST {
            return Err(out_of_range("`ally_abilities` takes at most 6 abilities"));
        }
        for ability in allies.as_slice() {
            ability.row(rules)?;
        }
    }
    in_range("the current HP", battler.get_hp(), 1..=battler.max_hp())?;
    Ok(())
}

/// The move's row under its user's rules, once the options are known to fit it.
#[inline(always)]
pub(crate) fn checked_row(used: &MoveUse, user: &Battler<'_>) -> Result<&'static MoveRow> {
    let row = used.row(user.pokemon.rules())?;
    if used.name().is_none_or(|name| *used != MoveUse::new(name)) {
        check_options_exist(used, user)?;
        check_options_fit(used, row)?;
    }
    Ok(row)
}

fn check_options_exist(used: &MoveUse, user: &Battler<'_>) -> Result<()> {
    let rules = user.pokemon.rules();
    if rules == Rules::Guide {
        let named = used.name().is_some();
        let altered = named && (used.kind.is_some() || used.category.is_some());
        let lacks = |what, given| in_games(rules, 1..=9, what, given);
        lacks("a critical or doubled hit", used.crit || used.doubled)?;
        lacks("a named move of another type or category", altered)?;
        lacks("a move's `flags`", used.traits.is_some())?;
        lacks("the `hits` of a made-up move", used.hits.is_some() && !named)?;
        lacks("`damage_taken` or `party`", used.damage_taken.is_some() || used.party.is_some())?;
    }
    in_games(rules, 7..=9, "Z-Moves", used.z_move)?;
    in_games(rules, 9..=9, "the Stellar type", used.stellar_spent)?;
    not_in_champions(rules, "Z-Moves", used.z_move)?;
    not_in_champions(rules, "the Stellar type", used.stellar_spent)?;
    if used.z_move && user.conditions.dynamax {
        return Err(syntax("a Dynamaxed Pokémon cannot use a Z-Move"));
    }
    Ok(())
}

fn check_options_fit(used: &MoveUse, row: &MoveRow) -> Result<()> {
    let does_not_apply = |option: &str, reason: &str| {
        let name = used.name().map_or("a made-up move", Move::name);
        Err(out_of_range(format!("`{option}` does not apply: {name} {reason}")))
    };
    if let Some(power) = used.power {
        in_range("the power", power, 1..=999)?;
    }
    if used.doubled && row.flags & (flag::DOUBLES_IF | flag::BOOST_IF) == 0 {
        return does_not_apply("doubled", "has no such condition");
    }
    if let Some(hits) = used.hits {
        let allowed = match row.hits {
            _ if used.name().is_none() => 1..=10,
            [_, 1] => return does_not_apply("hits", "has no number of hits to choose"),
            [_, most] if row.flags & flag::MULTI_ACCURACY != 0 => 1..=most,
            [fewest, most] => fewest..=most,
        };
        in_range("the number of hits", hits, allowed)?;
    }
    if let Some(damage) = used.damage_taken {
        if !used.name().is_some_and(returns_damage) {
            return does_not_apply("damage_taken", "does not answer damage");
        }
        in_range("the damage taken", damage, 1..=9999)?;
    }
    if let Some(party) = used.party {
        if used.name() != Some(Move::BeatUp) {
            return does_not_apply("party", "is not Beat Up");
        }
        if !(1..=Party::MOST).contains(&party.size) {
            return Err(out_of_range("a `party` has from 1 to 6 Pokémon"));
        }
    }
    Ok(())
}

/// Refuses what only some generations of the games have, and the guide does not.
#[inline]
fn in_games(rules: Rules, generations: RangeInclusive<u8>, what: &str, given: bool) -> Result<()> {
    if given && rules == Rules::Guide {
        return Err(unsupported(format_args!("the guide gives no numbers for {what}")));
    }
    only_in(rules, generations, what, given)
}

#[inline]
fn not_in_champions(rules: Rules, what: &str, given: bool) -> Result<()> {
    if given { not_champions(rules, what) } else { Ok(()) }
}

#[cold]
fn syntax(message: impl core::fmt::Display) -> Error {
    Error::new(ErrorKind::Syntax, format!("{message}"))
}

#[cold]
fn out_of_range(message: impl core::fmt::Display) -> Error {
    Error::new(ErrorKind::OutOfRange, format!("{message}"))
}
