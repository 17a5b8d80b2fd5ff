use dice_engine::{Expr, JointTally, WarningCode};
use oddsmith_core::{Error, Result};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Notation, ResultValue, results};
use crate::Context;
use crate::request::{Request, is_false};
use crate::values::{Seed, Text, TextWarning, Trials};

/// Many rolls of a dice expression, counted by total.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct SimulateRequest {
    /// The dice.
    #[serde(flatten)]
    pub notation: Notation,
    /// How many rolls. A string is read as typed into a form, and is clamped to 10,000.
    pub trials: Trials,
    /// Repeats an earlier run. The default is a fresh one.
    pub seed: Option<Seed>,
}

/// What came up.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct SimulateReply {
    /// How many rolls were made.
    pub trials: u64,
    /// Each total that came up, with how often.
    pub counts: Vec<(i64, u64)>,
    /// The seed that repeats this run.
    pub seed: Text<u64>,
    /// It goes up in a release that changes a seed's counts.
    pub algorithm: u32,
    /// A string asked for more trials than it may.
    #[serde(skip_serializing_if = "is_false")]
    pub clamped: bool,
    /// The titles of the results, if there are titles or a text. The keys above describe the first
    /// result, and a text by its number.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub titles: Vec<String>,
    /// Each combination of the results that came up, with how often.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub joint_counts: Vec<(Vec<ResultValue>, u64)>,
    /// The parts of the text that are probably not what was meant.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub warnings: Vec<TextWarning>,
    /// Just the codes of the warnings.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub warning_codes: Vec<Text<WarningCode>>,
    /// The counts behind `joint_counts`.
    #[serde(skip)]
    pub joint_tally: Option<JointTally>,
}

impl Request for SimulateRequest {
    const OP: &'static str = "simulate";
    type Reply = SimulateReply;

    fn answer(&self, context: &mut Context<'_>) -> Result<SimulateReply> {
        let expr = self.notation.parse()?;
        let (trials, clamped) = self.trials.get()?;
        let seed = context.seed(self.seed.as_ref())?;
        if let (Some(true), Some(warning)) = (self.notation.strict, self.trials.warning()) {
            return Err(Error::from(warning).with_context("`trials`"));
        }
        let (warnings, warning_codes) =
            TextWarning::lists(expr.warnings().into_iter().chain(self.trials.warning()));
        let (titles, simulation) = (results::titles(&expr), context.simulation(trials, seed));
        let (tally, joint_counts, joint_tally) = if titles.is_empty() {
            (expr.simulate_with(simulation)?, Vec::new(), None)
        } else {
            let joint = expr.simulate_joint_with(simulation)?;
            (joint.first(), results::rows(joint.iter(), &mut context.budget)?, Some(joint))
        };
        Ok(SimulateReply {
            trials: tally.trials(),
            counts: tally.iter().collect(),
            seed: Text(seed),
            algorithm: Expr::SIMULATION_ALGORITHM,
            clamped,
            titles,
            joint_counts,
            warnings,
            warning_codes,
            joint_tally,
        })
    }
}
