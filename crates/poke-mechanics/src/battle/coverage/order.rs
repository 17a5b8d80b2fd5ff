//! Where the order of a turn is not covered.

use super::given::{check_battler, check_field, check_same_rules};
use crate::battle::hit::Pace;
use crate::battle::state::{Battler, Field};
use crate::check::unsupported;
use crate::{Result, Rules};

/// The highest Speeds that the games order rightly.
const MOST_SPEED: u32 = 8191;
const MOST_SPEED_IN_TRICK_ROOM: u32 = 1808;

/// Checks what the caller gave.
pub(crate) fn check_racers(a: &Battler<'_>, b: &Battler<'_>, field: &Field) -> Result<()> {
    let rules = a.pokemon.rules();
    if rules == Rules::Guide {
        return Err(unsupported("the guide gives no rules for the order of a turn"));
    }
    check_field(field, rules)?;
    check_same_rules(a, b)?;
    check_battler(a, field)?;
    check_battler(b, field)
}

/// Checks the two Pokémon once it is known what is in effect.
pub(crate) fn check_order(a: &Pace, b: &Pace, field: &Field, generation: u8) -> Result<()> {
    if generation <= 3 && (a.quick_claw || b.quick_claw) {
        return Err(unsupported("Quick Claw is not covered in gens 2 and 3"));
    }
    if generation == 4 && a.is_late() && b.is_late() {
        return Err(unsupported("two Pokémon that both move late are not covered in gen 4"));
    }
    let most = if field.trick_room { MOST_SPEED_IN_TRICK_ROOM } else { MOST_SPEED };
    if a.speed.max(b.speed) > most {
        return Err(unsupported(format_args!(
            "a Speed above {most}, where the games overflow, is not covered"
        )));
    }
    Ok(())
}
