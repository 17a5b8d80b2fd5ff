//! Exact knock-out odds.

mod carry;
mod fight;
mod uses;
mod weights;

use alloc::vec::Vec;
use core::fmt;

pub use uses::Uses;

use super::Damage;
use super::hit::Action;
use super::state::State;
use crate::{Budget, Probability, Result};

/// The exact chances that a defender faints within each number of uses of a move.
///
/// It prints the line that players know, for the first use that can knock out:
/// `150-177 (44.3 - 52.3%) -- 19.5% chance to 2HKO`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct KnockOut {
    damage: Damage,
    /// One for each use, and there is at least one use.
    chances: Vec<Probability>,
}

pub(super) fn work_out(
    action: &Action<'_>,
    start: &State,
    uses: &Uses,
    budget: &mut Budget,
) -> Result<KnockOut> {
    Ok(KnockOut {
        damage: Damage::of(action, start)?,
        chances: fight::chances(action, start, uses, budget)?,
    })
}

impl KnockOut {
    /// The chance that it has fainted by the end of the last use.
    pub fn chance(&self) -> Probability {
        self.chances.last().cloned().unwrap_or_default()
    }

    /// The chance that it has fainted by the end of use 1, of use 2, and so on.
    pub fn chances(
        &self,
    ) -> impl DoubleEndedIterator<Item = Probability> + ExactSizeIterator + Clone {
        self.chances.iter().cloned()
    }

    /// The damage of the first use.
    pub fn damage(&self) -> &Damage {
        &self.damage
    }
}

impl fmt::Display for KnockOut {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} -- ", self.damage)?;
        let possible = (1..).zip(&self.chances).find(|&(_, chance)| *chance != Probability::ZERO);
        let Some((uses, chance)) = possible else {
            return match self.chances.len() {
                1 => f.write_str("no OHKO"),
                uses => write!(f, "no KO in {uses} uses"),
            };
        };
        // A chance that is neither 0 nor 1 never prints as either.
        match alloc::format!("{}", chance.percent(1)).as_str() {
            _ if *chance == Probability::ONE => f.write_str("guaranteed ")?,
            "0.0%" => f.write_str("under 0.1% chance to ")?,
            "100.0%" => f.write_str("over 99.9% chance to ")?,
            percent => write!(f, "{percent} chance to ")?,
        }
        if uses == 1 { f.write_str("OHKO") } else { write!(f, "{uses}HKO") }
    }
}
