//! The GVN guide's formula, read left to right with every division truncated.

use super::rolls::{Rolls, roll_over_255};
use super::steps::{Steps, base};
use crate::Result;
use crate::battle::hit::Hit;

pub(super) fn rolls(hit: &Hit<'_>) -> Result<Rolls> {
    let damage =
        capped_base(hit).over::<4>(if hit.immune { 0 } else { 1 << (2 + hit.effectiveness()) });
    roll(damage.when::<3, 2>(hit.has_stab()))
}

pub(super) fn self_hit(hit: &Hit<'_>) -> Result<Rolls> {
    roll(capped_base(hit))
}

fn capped_base(hit: &Hit<'_>) -> u32 {
    let attack = hit.attacker.boosted(hit.attacking_stat());
    let defense = hit.defender.boosted(hit.defending_stat());
    // The guide's formula caps at 997, as the games do; the 977 of one of its asides is a slip.
    base(hit.attacker.level(), hit.power(), attack, defense).min(997) + 2
}

/// There is no minimum: a roll can be 0.
fn roll(damage: u32) -> Result<Rolls> {
    roll_over_255(damage).finish()
}
