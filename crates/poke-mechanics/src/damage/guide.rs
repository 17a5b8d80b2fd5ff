//! The GVN guide's formula, read left to right with every division truncated.

use oddsmith_core::Scale;

use super::hit::Hit;
use super::rolls::{Rolls, roll_over_255};
use super::steps::{Steps, base};
use crate::Result;

pub(super) fn rolls(hit: &Hit<'_>) -> Result<Rolls> {
    let damage = capped_base(hit).scale_down(hit.effectiveness.ratio());
    roll(damage.when::<3, 2>(hit.has_stab()))
}

pub(super) fn self_hit(hit: &Hit<'_>) -> Result<Rolls> {
    roll(capped_base(hit))
}

fn capped_base(hit: &Hit<'_>) -> u32 {
    let attack = hit.attacker.boosted(hit.generation, hit.attacking_stat());
    let defense = hit.defender.boosted(hit.generation, hit.defending_stat());
    // The guide prints 977, a slip for the games' 997.
    base(hit.attacker.level(), hit.power(), attack, defense).min(997) + 2
}

/// There is no minimum: a roll can be 0.
fn roll(damage: u32) -> Result<Rolls> {
    roll_over_255(damage).finish()
}
