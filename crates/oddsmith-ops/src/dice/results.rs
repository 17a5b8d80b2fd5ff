//! The results of a roll that has titles or texts.

use dice_engine::{Expr, Outcome};
use oddsmith_core::{Budget, Result};
use schemars::JsonSchema;
use serde::Serialize;

/// The bytes of a row of results, and of each result in it, beside any text.
const ROW_BYTES: u64 = 96;
const RESULT_BYTES: u64 = 32;

/// What one result of a roll came to.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(untagged)]
pub enum ResultValue {
    /// A total.
    Number(i64),
    /// A text.
    Text(String),
}

impl From<Outcome<'_>> for ResultValue {
    fn from(outcome: Outcome<'_>) -> Self {
        match outcome {
            Outcome::Number(number) => Self::Number(number),
            text => Self::Text(text.to_string()),
        }
    }
}

pub(super) fn titles(expr: &Expr) -> Vec<String> {
    expr.titles().map(String::from).collect()
}

/// Pays for each row as it is kept and written.
pub(super) fn rows<'a, T>(
    rows: impl Iterator<Item = (Vec<Outcome<'a>>, T)>,
    budget: &mut Budget,
) -> Result<Vec<(Vec<ResultValue>, T)>> {
    let bytes = |outcome: &Outcome<'_>| {
        RESULT_BYTES + if let Outcome::Text(text) = outcome { 3 * text.len() as u64 } else { 0 }
    };
    let row = |(outcomes, weight): (Vec<Outcome<'a>>, T)| {
        budget.spend_on_bytes(ROW_BYTES + outcomes.iter().map(bytes).sum::<u64>())?;
        Ok((outcomes.into_iter().map(ResultValue::from).collect(), weight))
    };
    rows.map(row).collect::<Result<_>>().map_err(|error| error.with_context("writing the reply"))
}
