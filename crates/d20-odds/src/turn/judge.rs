//! From a natural and a total to an outcome.

use oddsmith_core::Result;

use crate::roll::Degree;
use crate::rules::Rules;

/// How a step's roll is read. In 5e a miss or failed save is a [`Degree::Failure`].
#[derive(Clone, Copy, Debug)]
pub(crate) enum Judge {
    FifthAttack {
        crit_on: u8,
    },
    /// The total alone decides: a 5e save, or a flat check.
    PassOrFail,
    PathfinderAttack {
        crit_on: u8,
        shift: i32,
    },
    PathfinderSave {
        shift: i32,
    },
}

impl Judge {
    /// Margins further from 0 than this are all judged alike.
    pub(crate) const REACH: i128 = 10;

    pub(crate) fn attack(rules: Rules, crit_on: u8, shift: Option<i32>) -> Result<Self> {
        let shift = checked_shift(shift, rules)?;
        Ok(match rules {
            Rules::Fifth => Self::FifthAttack { crit_on },
            Rules::Pathfinder => Self::PathfinderAttack { crit_on, shift },
        })
    }

    pub(crate) fn save(rules: Rules, shift: Option<i32>) -> Result<Self> {
        let shift = checked_shift(shift, rules)?;
        Ok(match rules {
            Rules::Fifth => Self::PassOrFail,
            Rules::Pathfinder => Self::PathfinderSave { shift },
        })
    }

    /// `margin` is the total less the AC or DC. With `lifted`, a success is a critical one.
    pub(crate) fn outcome(self, natural: u8, margin: i128, lifted: bool) -> Degree {
        let degree = match self {
            Self::FifthAttack { .. } if natural == 1 => Degree::Failure,
            Self::FifthAttack { crit_on } if natural >= crit_on => Degree::CriticalSuccess,
            Self::FifthAttack { .. } | Self::PassOrFail if margin < 0 => Degree::Failure,
            Self::FifthAttack { .. } | Self::PassOrFail => Degree::Success,
            Self::PathfinderAttack { crit_on, shift } => {
                let keen = natural >= crit_on;
                lift(Degree::by_margin(margin), keen).with_natural(natural).shifted(shift)
            }
            Self::PathfinderSave { shift } => {
                Degree::by_margin(margin).with_natural(natural).shifted(shift)
            }
        };
        lift(degree, lifted)
    }
}

/// Turns a success into a critical success, if `lifted`.
pub(crate) fn lift(degree: Degree, lifted: bool) -> Degree {
    if lifted && degree == Degree::Success { Degree::CriticalSuccess } else { degree }
}

/// The DC to keep concentrating after this damage. Halving rounds down.
pub(crate) fn concentration_dc(damage: i64) -> i32 {
    (damage / 2).clamp(10, 30) as i32
}

fn checked_shift(given: Option<i32>, rules: Rules) -> Result<i32> {
    let Some(degrees) = given else { return Ok(0) };
    rules.require(Rules::Pathfinder, "shift")?;
    Ok(degrees)
}
