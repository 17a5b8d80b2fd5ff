//! Exact odds. `branches` follows any fight, and `steady` is its fast path. A knock-out is a fight
//! with few effects, and `plain` is the fast path of one with none.

mod branches;
mod plain;
mod steady;
mod uses;

use alloc::vec::Vec;
use core::fmt;

use oddsmith_core::internal::{Row, Whole};
pub use uses::Uses;

use super::Damage;
use super::effects::{Position, Record, Script};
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

/// A knock-out is a fight with all but a few effects turned off.
pub(super) fn work_out(
    action: &Action<'_>,
    start: &State,
    uses: &Uses,
    budget: &mut Budget,
) -> Result<KnockOut> {
    let first = action.hit(start, action.first_strike());
    let damage = Damage::from_first_hit(&first, start)?;
    let script = uses.script(&first, budget)?;
    let chances = if plain::applies(&first) {
        plain::chances(&script, start, &damage.first, budget)?
    } else {
        let start = Position::of_hit(&script, start);
        play(&script, &start, &mut Record::default(), Until::TheEnd, budget)?.chances
    };
    Ok(KnockOut { damage, chances })
}

/// How far a fight is played.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Until {
    TheEnd,
    /// To the first turn on which the defender may faint.
    AKnockOut,
}

impl Until {
    /// Whether another turn follows those that have these chances.
    fn goes_on(self, script: &Script<'_>, chances: &[Probability]) -> bool {
        let may_be_over = || chances.last().is_some_and(|chance| *chance != Probability::ZERO);
        chances.len() < script.turns.into() && !(self == Self::AKnockOut && may_be_over())
    }
}

/// How a fight ends. All the weights are over one total.
#[derive(Clone)]
pub(super) struct Ending {
    /// That the defender has fainted by the end of each turn. There is at least one.
    pub(super) chances: Vec<Probability>,
    /// The defender's HP above 0, and the weight of 0.
    pub(super) standing: Row,
    pub(super) fainted: Whole,
    /// That of a partner that is not there is empty.
    pub(super) attacker_hp: [Row; 2],
}

/// Follows every way that a script can go from a position.
pub(super) fn play(
    script: &Script<'_>,
    start: &Position,
    record: &mut Record,
    until: Until,
    budget: &mut Budget,
) -> Result<Ending> {
    match steady::play(script, start, record, until, budget)? {
        Some(ending) => Ok(ending),
        None => branches::play(script, start, record, until, budget),
    }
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
        write_chance(f, chance)?;
        write_hits_to_knock_out(f, uses)
    }
}

/// `guaranteed `, or `19.5% chance to `. A chance that is neither 0 nor 1 never prints as either.
pub(super) fn write_chance(f: &mut fmt::Formatter<'_>, chance: &Probability) -> fmt::Result {
    match alloc::format!("{}", chance.percent(1)).as_str() {
        _ if *chance == Probability::ONE => f.write_str("guaranteed "),
        "0.0%" => f.write_str("under 0.1% chance to "),
        "100.0%" => f.write_str("over 99.9% chance to "),
        percent => write!(f, "{percent} chance to "),
    }
}

pub(super) fn write_hits_to_knock_out(f: &mut fmt::Formatter<'_>, hits: usize) -> fmt::Result {
    if hits == 1 { f.write_str("OHKO") } else { write!(f, "{hits}HKO") }
}
