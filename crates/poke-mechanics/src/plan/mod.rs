//! Planning EVs: to survive an attack, or to make one knock out.

mod bulk;
mod least_evs;

pub use bulk::{Bulk, Spread};
pub use least_evs::LeastEvs;

use crate::check::{not_champions, only_in};
use crate::pokemon::EV_TOTAL;
use crate::{Pokemon, Result, Stat};

/// Fewer EVs than this add nothing to a stat.
const STEP: usize = 4;

/// The EVs that are left for some stats, once the others have theirs.
fn spare_evs(pokemon: &Pokemon, stats: &[Stat]) -> Result<u16> {
    only_in(pokemon.rules(), 3..=9, "EVs", true)?;
    not_champions(pokemon.rules(), "EVs")?;
    let mut evs = pokemon.evs().unwrap_or_default();
    for &stat in stats {
        evs[stat] = 0;
    }
    Ok(EV_TOTAL - evs.total())
}

/// The multiples of 4 that one stat can take from so many spare EVs.
fn choices(spare: u16) -> impl Iterator<Item = u8> {
    (0..=spare.min(252) as u8).step_by(STEP)
}
