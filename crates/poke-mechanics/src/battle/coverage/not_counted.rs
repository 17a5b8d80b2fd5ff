//! What a battle would do before, between or after the uses of a move, and an attack leaves out.

use alloc::vec::Vec;

use oddsmith_core::internal::Sort;

use crate::battle::hit::MoveUse;
use crate::battle::state::{Battler, Effect, Field, Terrain, Weather};
use crate::dex::tables::flag::{self, Flags};
use crate::{Move, Rules, Status};

const BETWEEN_MOVES: Flags = flag::ACTS_ON_ENTRY | flag::ACTS_ON_HIT | flag::ACTS_AT_END;

/// Each such effect once, by name.
pub(crate) fn not_counted(sides: [&Battler<'_>; 2], used: &MoveUse, field: &Field) -> Vec<Effect> {
    let rules = sides[0].pokemon.rules();
    let mut effects = Vec::new();
    for side in sides {
        of_pokemon(side, &mut effects);
    }
    if let Some(name) = used.name().filter(|&name| lingers(name, rules)) {
        effects.push(Effect::Move(name));
    }
    if let Some(weather @ (Weather::Sand | Weather::Hail)) = field.weather {
        effects.push(Effect::Weather(weather));
    }
    if let Some(terrain @ Terrain::Grassy) = field.terrain {
        effects.push(Effect::Terrain(terrain));
    }
    effects.order_by_key(|effect| effect.name());
    effects.dedup();
    effects
}

fn of_pokemon(battler: &Battler<'_>, effects: &mut Vec<Effect>) {
    let (set, rules) = (&battler.pokemon.set, battler.pokemon.rules());
    let abilities = set.ability.into_iter().chain(set.ally_ability);
    for ability in abilities.chain(battler.get_ally_abilities()) {
        if ability.row(rules).is_ok_and(|row| row.flags & BETWEEN_MOVES != 0) {
            effects.push(Effect::Ability(ability));
        }
    }
    if let Some(item) = set.item {
        let changes_form = set.species.is_some_and(|species| species.holding(item) != species);
        if changes_form || item.row(rules).is_ok_and(|row| row.flags & BETWEEN_MOVES != 0) {
            effects.push(Effect::Item(item));
        }
    }
    if let Some(status @ (Status::Burn | Status::Poison | Status::Toxic)) = set.status {
        effects.push(Effect::Status(status));
    }
}

/// Whether a move goes on hurting at the end of each turn.
fn lingers(name: Move, rules: Rules) -> bool {
    name == Move::SaltCure || name.row(rules).is_ok_and(|row| row.flags & flag::TRAPS != 0)
}
