//! The formulas. Each era's reads from top to bottom as its list of steps.

mod gen1_2;
mod gen3_4;
mod gen5_9;
mod guide;
mod rolls;
mod steps;

pub(crate) use rolls::Rolls;

use super::hit::{Hit, factor};
use crate::{Result, Rules};

/// The damage of one hit for each random factor.
#[inline]
pub(crate) fn rolls(hit: &Hit<'_>) -> Result<Rolls> {
    if hit.action.rules == Rules::Guide {
        return guide::rolls(hit);
    }
    if hit.is_blocked() || hit.is_shielded() {
        return Ok(Rolls::NONE);
    }
    if let Some(damage) = hit.fixed_damage() {
        let weakened = damage > 0 && hit.is_weakened_by_protect();
        let quarter = || factor::QUARTER.apply(damage.into()).max(1) as u16;
        return Ok(Rolls::fixed(if weakened { quarter() } else { damage }));
    }
    match hit.generation {
        ..=2 => gen1_2::rolls(hit),
        3..=4 => gen3_4::rolls(hit),
        5.. => Ok(gen5_9::rolls(hit)),
    }
}

/// The same for a confused Pokémon that hits itself.
pub(crate) fn self_hit(hit: &Hit<'_>) -> Result<Rolls> {
    match hit.generation {
        _ if hit.action.rules == Rules::Guide => guide::self_hit(hit),
        ..=2 => gen1_2::self_hit(hit),
        3..=4 => gen3_4::self_hit(hit),
        5.. => Ok(gen5_9::self_hit(hit)),
    }
}
