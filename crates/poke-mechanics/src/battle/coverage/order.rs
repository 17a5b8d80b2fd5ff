//! Where the order of a turn is not covered.

use crate::Result;
use crate::battle::hit::Pace;
use crate::battle::state::Field;
use crate::check::unsupported;

/// The highest Speeds that the games order rightly.
const MOST_SPEED: u32 = 8191;
const MOST_SPEED_IN_TRICK_ROOM: u32 = 1808;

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
