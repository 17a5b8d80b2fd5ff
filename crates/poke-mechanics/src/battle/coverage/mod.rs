//! The one place that refuses, so that nothing is silently left out.
//!
//! [`admit`] checks what the caller gave against the rules. [`check_hit`] checks a hit once it is
//! known what is in effect, so an ability that is switched off, or on the wrong side, is never
//! refused. `repeats` holds the stricter checks for several hits and for odds, and `not_counted`
//! names what one use of a move leaves out by design.

pub(crate) mod fight;
mod given;
mod not_counted;
mod order;
mod repeats;

use alloc::format;

pub(crate) use given::{admit, check_battler, check_field, check_same_rules, checked_row};
pub(crate) use not_counted::not_counted;
pub(crate) use order::{check_order, check_racers};
pub(crate) use repeats::{
    check_auto_accuracy, check_auto_crit_chance, check_knock_out, check_several_hits,
};

use super::hit::{Combatant, Hit, orb, returns_damage};
use crate::check::unsupported;
use crate::dex::tables::{flag, item_row::ItemKind};
use crate::{Ability, Category, Error, ErrorKind, Gender, Item, Move, Result, Rules};

/// Refuses a hit that has no answer, or one that is not covered.
#[inline(always)]
pub(crate) fn check_hit(hit: &Hit<'_>) -> Result<()> {
    if hit.category == Category::Status || hit.row.category == Category::Status {
        check_status_move(hit)?;
    }
    check_move(hit)?;
    if hit.attacker.has(Ability::Rivalry) {
        let genders = [hit.attacker.gender(), hit.defender.gender()];
        if genders.contains(&None) && !genders.contains(&Some(Gender::Genderless)) {
            return Err(needs("Rivalry", "the gender of both Pokémon"));
        }
    }
    Ok(())
}

#[cold]
fn check_status_move(hit: &Hit<'_>) -> Result<()> {
    if hit.is(Move::PainSplit) && !hit.is_to_be_powered() {
        return Ok(());
    }
    let message = format!("{} is a status move, which does no damage", move_name(hit));
    Err(Error::new(ErrorKind::Undefined, message))
}

#[inline(always)]
fn check_move(hit: &Hit<'_>) -> Result<()> {
    use Move::*;

    let (used, rules, what) = (hit.action.used, hit.action.rules, || move_name(hit));
    let by_formula = used.power.is_none();
    if rules == Rules::Guide && by_formula && hit.row.power == 0 {
        return Err(needs(what(), "a `power` in the guide"));
    }
    if !by_formula && hit.has_fixed_damage() {
        return Err(unsupported(format_args!(
            "{} does fixed damage, so it takes no `power`",
            what()
        )));
    }
    let Some(name) = hit.name else { return Ok(()) };
    let weighed = |side: &Combatant<'_>| match side.weight() {
        Some(_) => Ok(()),
        None => Err(needs(what(), "a species or a `weight_hg`")),
    };
    match (name, hit.generation) {
        (Psywave, _) | (BeatUp | SpitUp, ..=4) | (Present | TripleKick, 2) => {
            Err(unsupported(format_args!("{name} is not covered in {rules}")))
        }
        _ if by_formula && hit.has(flag::NEEDS_POWER) => Err(needs(what(), "a `power`")),
        _ if returns_damage(name) && used.damage_taken.is_none() => {
            Err(needs(what(), "the `damage_taken`"))
        }
        (BeatUp, _) if used.party.is_none() => Err(needs(what(), "a `party`")),
        (LowKick | GrassKnot, 3..) if by_formula => weighed(&hit.defender),
        (HeavySlam | HeatCrash, _) if by_formula => {
            weighed(&hit.attacker).and(weighed(&hit.defender))
        }
        (SkyDrop, 6..) => weighed(&hit.defender),
        (Fling, ..=4) => check_early_fling(&hit.attacker),
        _ => Ok(()),
    }
}

/// Whether a flung item still boosts the hit is not known of gen 4.
fn check_early_fling(attacker: &Combatant<'_>) -> Result<()> {
    use Item::*;

    let Some(item) = attacker.side.item else { return Ok(()) };
    let raises_damage = matches!(item, LightBall | ThickClub | DeepSeaTooth | SoulDew)
        || matches!(item, ChoiceBand | ChoiceSpecs | MuscleBand | WiseGlasses)
        || matches!(item, ExpertBelt | LifeOrb | Metronome)
        || orb(item).is_some();
    if raises_damage || attacker.item_kind != ItemKind::Plain {
        return Err(unsupported(format_args!("Fling with {item} is not covered to gen 4")));
    }
    Ok(())
}

fn move_name(hit: &Hit<'_>) -> &'static str {
    hit.stand_in().or(hit.action.used.name().map(Move::name)).unwrap_or("a made-up move")
}

#[cold]
fn needs(what: &str, needed: &str) -> Error {
    Error::new(ErrorKind::Undefined, format!("{what} needs {needed}"))
}
