//! The ops `routine` and `routine_sweep`.

use d20_odds::Degree;
use d20_odds::routine::{RoutineOdds, StepOdds};
use oddsmith_core::{Budget, Fraction, Probability, Result};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{RoutineDefenseFields, RoutineFields};
use crate::Context;
use crate::d20::fields::DiceReader;
use crate::request::{Request, is_false};
use crate::values::{Chances, Entries, Exact};

/// The exact odds of rounds in which later rolls depend on earlier ones, in 5e or Pathfinder 2e.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct RoutineRequest {
    /// The target's armour class, which any attack needs.
    pub ac: Option<i32>,
    /// The target's hit points. They ask for `kill`.
    #[schemars(range(min = 1, max = i32::MAX))]
    pub hp: Option<i32>,
    /// How many rounds are played. The default is 1.
    #[schemars(range(min = 1, max = 1000))]
    pub rounds: Option<i32>,
    /// The routine.
    #[serde(flatten)]
    pub routine: RoutineFields,
    /// The target's defences.
    #[serde(flatten)]
    pub defenses: RoutineDefenseFields,
}

/// The odds of a routine, round by round.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct RoutineReply {
    /// By round: the chance of each amount of damage in that round.
    pub pmfs: Vec<Chances>,
    /// By round: the mean damage.
    pub means: Vec<Exact<Fraction>>,
    /// The sum of `means`.
    pub total: Exact<Fraction>,
    /// With `hp`: the chance to have dealt that much by each round.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub kill: Option<Vec<Exact>>,
    /// For each of the request's `flags`, by round: the chance that it is set after the last step.
    pub flags: Entries<Vec<Exact>>,
    /// For each entry of `resources`, by round: the mean number of uses.
    pub spent: Vec<Vec<Exact<Fraction>>>,
    /// For each entry of `steps`: how it ends in round 1.
    pub outcomes: Vec<StepOutcomes>,
    /// The default explosion depth cut some dice short.
    #[serde(skip_serializing_if = "is_false")]
    pub truncated: bool,
}

/// How often a step ends in each degree, on average. With a `count` of 1 these are chances.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct StepOutcomes {
    /// Pathfinder's worst degree.
    pub critical_failure: Exact<Fraction>,
    /// A miss, or a failed save.
    pub failure: Exact<Fraction>,
    /// An ordinary hit, or a passed save.
    pub success: Exact<Fraction>,
    /// A critical hit, or Pathfinder's best save.
    pub critical_success: Exact<Fraction>,
}

impl StepOutcomes {
    fn of(step: &StepOdds) -> Self {
        Self {
            critical_failure: Exact(step.times(Degree::CriticalFailure)),
            failure: Exact(step.times(Degree::Failure)),
            success: Exact(step.times(Degree::Success)),
            critical_success: Exact(step.times(Degree::CriticalSuccess)),
        }
    }
}

impl Request for RoutineRequest {
    const OP: &'static str = "routine";
    type Reply = RoutineReply;

    fn answer(&self, context: &mut Context<'_>) -> Result<RoutineReply> {
        let mut dice = DiceReader::new(&mut context.budget);
        let routine = self.routine.read(self.rounds, &mut dice)?;
        let odds = routine.odds_within(self.defenses.target(self.ac, self.hp)?, dice.budget)?;
        let flags = routine.get_flags().map(|(flag, _)| {
            let chances = odds.rounds().filter_map(|round| round.flag_chance(flag));
            (flag.to_string(), chances.map(Exact).collect())
        });
        Ok(RoutineReply {
            pmfs: odds.rounds().map(|round| Chances(round.damage().clone())).collect(),
            means: odds.rounds().map(|round| Exact(round.mean())).collect(),
            total: Exact(odds.total()),
            kill: kill(self.hp, odds.kill_chances()),
            flags: Entries(flags.collect()),
            spent: spent_by_resource(&odds, routine.get_resources().len()),
            outcomes: odds.steps().map(StepOutcomes::of).collect(),
            truncated: dice.truncated,
        })
    }

    fn pay_to_write(reply: &RoutineReply, budget: &mut Budget) -> Result<()> {
        reply.pmfs.iter().try_for_each(|pmf| pmf.pay_to_write(budget))
    }
}

fn kill(hp: Option<i32>, chances: impl Iterator<Item = Probability>) -> Option<Vec<Exact>> {
    hp.map(|_| chances.map(Exact).collect())
}

fn spent_by_resource(odds: &RoutineOdds, resources: usize) -> Vec<Vec<Exact<Fraction>>> {
    let mut spent = vec![Vec::new(); resources];
    for round in odds.rounds() {
        for (by_round, uses) in spent.iter_mut().zip(round.spent()) {
            by_round.push(Exact(uses));
        }
    }
    spent
}

/// The mean damage of a routine against each AC of a range.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct RoutineSweepRequest {
    /// The first armour class.
    pub ac_from: i32,
    /// The last armour class. A sweep has at most 100.
    pub ac_to: i32,
    /// The target's hit points. They ask for `kill`.
    #[schemars(range(min = 1, max = i32::MAX))]
    pub hp: Option<i32>,
    /// How many rounds are played. The default is 1.
    #[schemars(range(min = 1, max = 1000))]
    pub rounds: Option<i32>,
    /// The routine.
    #[serde(flatten)]
    pub routine: RoutineFields,
    /// The target's defences.
    #[serde(flatten)]
    pub defenses: RoutineDefenseFields,
}

/// A routine, by AC.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct RoutineSweepReply {
    /// A row for each armour class.
    pub rows: Vec<RoutineSweepRow>,
    /// The default explosion depth cut some dice short.
    #[serde(skip_serializing_if = "is_false")]
    pub truncated: bool,
}

/// A routine against one AC.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct RoutineSweepRow {
    /// The armour class.
    pub ac: i32,
    /// By round: the mean damage.
    pub means: Vec<Exact<Fraction>>,
    /// The sum of `means`.
    pub total: Exact<Fraction>,
    /// With `hp`: the chance to have dealt that much by each round.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub kill: Option<Vec<Exact>>,
}

impl Request for RoutineSweepRequest {
    const OP: &'static str = "routine_sweep";
    type Reply = RoutineSweepReply;

    fn answer(&self, context: &mut Context<'_>) -> Result<RoutineSweepReply> {
        let mut dice = DiceReader::new(&mut context.budget);
        let routine = self.routine.read(self.rounds, &mut dice)?;
        let target = self.defenses.target(None, self.hp)?;
        let sweep = routine.sweep_within(target, self.ac_from..=self.ac_to, dice.budget)?;
        let rows = sweep.iter().map(|row| RoutineSweepRow {
            ac: row.ac(),
            means: row.means().map(Exact).collect(),
            total: Exact(row.total()),
            kill: kill(self.hp, row.kill_chances()),
        });
        Ok(RoutineSweepReply { rows: rows.collect(), truncated: dice.truncated })
    }
}
