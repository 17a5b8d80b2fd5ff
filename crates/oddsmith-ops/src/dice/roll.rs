use dice_engine::{Outcome, Roll, WarningCode};
use oddsmith_core::{Budget, Fraction, Result};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::breakdown::reply_bytes;
use super::{Notation, ResultValue, RolledComparison, RolledNumber, RolledTerm, results};
use crate::Context;
use crate::request::{Request, exclude, is_false};
use crate::values::{Exact, Seed, Text, TextWarning};

/// One roll of a dice expression, with every die shown.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct RollRequest {
    /// The dice.
    #[serde(flatten)]
    pub notation: Notation,
    /// Replays a roll from its faces, in the order drawn.
    pub faces: Option<Vec<i64>>,
    /// Rolls the same on every machine. With neither this nor `faces`, the roll is fresh.
    pub seed: Option<Seed>,
}

/// One roll.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct RollReply {
    /// The result.
    pub total: i64,
    /// Every face, in the order drawn. They replay the roll.
    pub faces: Vec<i64>,
    /// The roll as a line for people. Its wording may change.
    pub text: Text<Roll>,
    /// Each term that has dice.
    pub terms: Vec<RolledTerm>,
    /// The explosion depth cut a chain short.
    #[serde(skip_serializing_if = "is_false")]
    pub truncated: bool,
    /// The titles of the results, if there are titles or a text. The keys above describe the first
    /// result, and a text by its number.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub titles: Vec<String>,
    /// Each result, in the order of `titles`.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub values: Vec<ResultValue>,
    /// Each number that is no part of a count, sides or amount.
    pub numbers: Vec<RolledNumber>,
    /// Each comparison that was made.
    pub comparisons: Vec<RolledComparison>,
    /// The unrounded first result, shared out among its labels. A text has none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub by_label: Option<Vec<(String, Exact<Fraction>)>>,
    /// The comment, without its mark.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub comment: Option<String>,
    /// The parts of the text that are probably not what was meant.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub warnings: Vec<TextWarning>,
    /// Just the codes of the warnings.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub warning_codes: Vec<Text<WarningCode>>,
}

impl RollRequest {
    /// The roll alone, without the reply's breakdown of it.
    ///
    /// # Errors
    /// As [`Request::answer`].
    pub fn roll(&self, context: &mut Context<'_>) -> Result<Roll> {
        let expr = self.notation.parse()?;
        match &self.faces {
            Some(faces) => {
                exclude("faces", &[("seed", self.seed.is_some())])?;
                expr.replay_within(faces.iter().copied(), &mut context.budget)
            }
            None => {
                context.play(self.seed.as_ref(), |source, budget| expr.roll_within(source, budget))
            }
        }
    }
}

impl Request for RollRequest {
    const OP: &'static str = "roll";
    type Reply = RollReply;

    fn answer(&self, context: &mut Context<'_>) -> Result<RollReply> {
        let mut reply = RollReply::new(self.roll(context)?, &mut context.budget)?;
        (reply.warnings, reply.warning_codes) = TextWarning::lists(reply.text.expr().warnings());
        Ok(reply)
    }
}

impl RollReply {
    /// Without its warnings.
    pub(crate) fn new(roll: Roll, budget: &mut Budget) -> Result<Self> {
        budget
            .spend_on_bytes(reply_bytes(&roll))
            .map_err(|error| error.with_context("writing the reply"))?;
        let titles = results::titles(roll.expr());
        let is_number = matches!(roll.outcomes().next(), Some(Outcome::Number(_)));
        let shares = || {
            roll.by_label().into_iter().map(|(label, share)| (label.into(), Exact(share))).collect()
        };
        Ok(Self {
            total: roll.total(),
            faces: roll.faces().collect(),
            terms: roll.terms().map(RolledTerm::new).collect(),
            truncated: roll.is_truncated(),
            values: roll.outcomes().take(titles.len()).map(ResultValue::from).collect(),
            titles,
            numbers: roll.constants().map(RolledNumber::new).collect(),
            comparisons: roll.comparisons().map(RolledComparison::new).collect(),
            by_label: is_number.then(shares),
            comment: roll.expr().comment().map(String::from),
            warnings: Vec::new(),
            warning_codes: Vec::new(),
            text: Text(roll),
        })
    }
}
