use oddsmith_core::{Budget, Fraction, Result};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Notation;
use crate::request::is_false;
use crate::{Chances, Context, Exact, Request};

/// The exact odds of a dice expression.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct DistRequest {
    /// The dice.
    #[serde(flatten)]
    pub notation: Notation,
}

/// The exact odds of a dice expression.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct DistReply {
    /// The chance of each total.
    pub pmf: Chances,
    /// The mean total.
    pub mean: Exact<Fraction>,
    /// The variance of the total.
    pub variance: Exact<Fraction>,
    /// The least total.
    pub min: i64,
    /// The greatest total.
    pub max: i64,
    /// The explosion depth cut a chain short.
    #[serde(skip_serializing_if = "is_false")]
    pub truncated: bool,
}

impl Request for DistRequest {
    const OP: &'static str = "dist";
    type Reply = DistReply;

    fn answer(&self, context: &mut Context<'_>) -> Result<DistReply> {
        let odds = self.notation.parse()?.distribution_within(&mut context.budget)?;
        Ok(DistReply {
            mean: Exact(odds.mean()),
            variance: Exact(odds.variance()),
            min: odds.min(),
            max: odds.max(),
            truncated: odds.is_truncated(),
            pmf: Chances(odds.into()),
        })
    }

    fn pay_to_write(reply: &DistReply, budget: &mut Budget) -> Result<()> {
        reply.pmf.pay_to_write(budget)
    }
}
