use dice_engine::Expr;
use oddsmith_core::Result;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Notation;
use crate::request::is_false;
use crate::{Context, Request, Seed, Text, Trials};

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
}

impl Request for SimulateRequest {
    const OP: &'static str = "simulate";
    type Reply = SimulateReply;

    fn answer(&self, context: &mut Context<'_>) -> Result<SimulateReply> {
        let expr = self.notation.parse()?;
        let (trials, clamped) = self.trials.get()?;
        let seed = context.seed(self.seed.as_ref())?;
        let tally = expr.simulate_with(context.simulation(trials, seed))?;
        Ok(SimulateReply {
            trials: tally.trials(),
            counts: tally.iter().collect(),
            seed: Text(seed),
            algorithm: Expr::SIMULATION_ALGORITHM,
            clamped,
        })
    }
}
