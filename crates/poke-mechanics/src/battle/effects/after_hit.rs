//! What one hit changes for the next, apart from HP.

use crate::Ability::{self, *};
use crate::battle::hit::{Combatant, Hit, is_flagged};
use crate::battle::state::{Side, State, Terrain, Weather};
use crate::dex::tables::flag;
use crate::{Item, Move, Stat, Type};

/// Follows a hit that was not blocked.
pub(crate) fn after_hit(hit: &Hit<'_>, state: &mut State) {
    if hit.is(Move::PainSplit) {
        return;
    }
    if hit.resist_berry() {
        state.defender.item = None;
    }
    if hit.attacker.has(Protean) || hit.attacker.has(Libero) {
        state.attacker.types = hit.attacker.side.types;
    }
    if hit.bonded {
        after_bonded_hit(hit, &mut state.attacker);
    }
    defenders_ability(hit, state);
    if hit.defender.uses(Item::LuminousMoss) && hit.of(Type::Water) {
        change_stage(&hit.defender, &mut state.defender, Stat::Spd, 1);
        state.defender.item = None;
    }
    let last = hit.is_childs_hit() || !hit.bonded;
    let loose = || hit.defender.holds_loose_item() && !hit.defender.has(StickyHold);
    if hit.is(Move::KnockOff) && last && loose() {
        state.defender.item = None;
    }
    if hit.is_shielded() {
        let broken = if hit.defender.has(Disguise) { "Mimikyu-Busted" } else { "Eiscue-Noice" };
        if let Some(form) = hit.defender.species.and_then(|species| species.form_named(broken)) {
            state.defender.change_form(hit.defender.battler, form);
        }
    }
}

/// The stages that a move such as Overheat costs its user.
pub(crate) fn pay_self_drop(hit: &Hit<'_>, user: &mut Side) {
    let drop = hit.row.self_drop.cast_signed();
    if hit.name.is_some() {
        change_stage(&hit.attacker, user, hit.attacking_stat(), -drop);
    }
}

fn after_bonded_hit(hit: &Hit<'_>, user: &mut Side) {
    pay_self_drop(hit, user);
    if hit.is(Move::PowerUpPunch) {
        change_stage(&hit.attacker, user, Stat::Atk, 1);
    }
    let slowed = match hit.defender.side.ability {
        Some(CottonDown) => true,
        Some(Gooey | TanglingHair) => hit.touches(),
        _ => false,
    };
    if slowed && !hit.attacker.uses(Item::ClearAmulet) {
        change_stage(&hit.attacker, user, Stat::Spe, -1);
    }
}

fn defenders_ability(hit: &Hit<'_>, state: &mut State) {
    let Some(ability) = hit.defender.side.ability else { return };
    let mut change = |stat, by| change_stage(&hit.defender, &mut state.defender, stat, by);
    match ability {
        Stamina => change(Stat::Def, 1),
        WeakArmor if hit.physical => {
            change(Stat::Def, -1);
            change(Stat::Spe, if hit.generation >= 7 { 2 } else { 1 });
        }
        WaterCompaction if hit.of(Type::Water) => change(Stat::Def, 2),
        SandSpit if !state.field.weather.is_some_and(Weather::is_primal) => {
            state.field.weather = Some(Weather::Sand);
        }
        SeedSower => state.field.terrain = Some(Terrain::Grassy),
        Mummy | LingeringAroma | WanderingSpirit if hit.touches() => pass_on(hit, ability, state),
        _ => {}
    }
}

/// The attacker catches the defender's ability, and Wandering Spirit takes its own in exchange.
fn pass_on(hit: &Hit<'_>, ability: Ability, state: &mut State) {
    let own = state.attacker.ability;
    let flagged = |flags| own.is_some_and(|own| is_flagged(own, hit.action.rules, flags));
    if flagged(flag::FIXED) || hit.attacker.has_ability_shield(&hit.field) {
        return;
    }
    if ability == WanderingSpirit {
        let defender = &hit.defender;
        let held_fast = defender.is_dynamaxed() || defender.has_ability_shield(&hit.field);
        if flagged(flag::NO_SWAP) || held_fast {
            return;
        }
        state.defender.replace_ability(own);
    }
    state.attacker.replace_ability(Some(ability));
}

fn change_stage(who: &Combatant<'_>, side: &mut Side, stat: Stat, change: i8) {
    side.stages[stat] = who.stage_after(side.stages[stat], change);
}
