use dice_engine::{JointOdds, WarningCode};
use oddsmith_core::{Budget, Fraction, Result};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Notation, ResultValue, results};
use crate::Context;
use crate::request::{Request, is_false};
use crate::values::{Chances, Exact, Text, TextWarning};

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
    /// The titles of the results, if there are titles or a text. The keys above describe the first
    /// result, and a text by its number.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub titles: Vec<String>,
    /// The chance of each combination of the results.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub joint: Vec<(Vec<ResultValue>, Exact)>,
    /// The parts of the text that are probably not what was meant.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub warnings: Vec<TextWarning>,
    /// Just the codes of the warnings.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub warning_codes: Vec<Text<WarningCode>>,
    /// The odds behind `joint`.
    #[serde(skip)]
    pub joint_odds: Option<JointOdds>,
}

impl Request for DistRequest {
    const OP: &'static str = "dist";
    type Reply = DistReply;

    fn answer(&self, context: &mut Context<'_>) -> Result<DistReply> {
        let (expr, budget) = (self.notation.parse()?, &mut context.budget);
        let (titles, (warnings, warning_codes)) =
            (results::titles(&expr), TextWarning::lists(expr.warnings()));
        let (odds, joint, joint_odds) = if titles.is_empty() {
            (expr.distribution_within(budget)?, Vec::new(), None)
        } else {
            let odds = expr.joint_distribution_within(budget)?;
            budget.spend(odds.numbered().printing_work())?;
            let rows = results::rows(
                odds.iter().map(|(outcomes, chance)| (outcomes, Exact(chance))),
                budget,
            )?;
            (odds.first(), rows, Some(odds))
        };
        Ok(DistReply {
            mean: Exact(odds.mean()),
            variance: Exact(odds.variance()),
            min: odds.min(),
            max: odds.max(),
            truncated: odds.is_truncated(),
            pmf: Chances(odds.into()),
            titles,
            joint,
            warnings,
            warning_codes,
            joint_odds,
        })
    }

    fn pay_to_write(reply: &DistReply, budget: &mut Budget) -> Result<()> {
        reply.pmf.pay_to_write(budget)
    }
}
