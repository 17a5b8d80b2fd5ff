use dice_engine::{Die, Fate, Roll, Term};
use oddsmith_core::{Budget, Result};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Notation;
use crate::request::{exclude, is_false};
use crate::{Context, Request, Seed, Text};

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
}

/// The dice of one term.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct RolledTerm {
    /// The term as it was written.
    pub notation: String,
    /// Its label, as in `2d6[fire]`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub label: Option<String>,
    /// What it adds up to.
    pub total: i64,
    /// Its dice, kept or not.
    pub dice: Vec<RolledDie>,
}

/// One die of a roll.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct RolledDie {
    /// What it counts as.
    pub value: i64,
    /// The face as drawn, if a clamp, penetration or compounding changed it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub face: Option<i64>,
    /// `dropped`, `rerolled`, or `compounded` into the die before it. A kept die has none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fate: Option<Text<Fate>>,
    /// It brought in another die.
    #[serde(skip_serializing_if = "is_false")]
    pub exploded: bool,
    /// An explosion brought it in.
    #[serde(skip_serializing_if = "is_false")]
    pub extra: bool,
    /// What it adds to a count.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub successes: Option<i32>,
    /// Roll20's `cs` marks it.
    #[serde(skip_serializing_if = "is_false")]
    pub critical_success: bool,
    /// Roll20's `cf` marks it.
    #[serde(skip_serializing_if = "is_false")]
    pub critical_failure: bool,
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
        RollReply::new(self.roll(context)?, &mut context.budget)
    }
}

impl RollReply {
    pub(crate) fn new(roll: Roll, budget: &mut Budget) -> Result<Self> {
        let bytes = roll.terms().flat_map(|term| term.dice()).map(text_bytes).sum();
        budget.spend_on_bytes(bytes).map_err(|error| error.with_context("writing the reply"))?;
        Ok(Self {
            total: roll.total(),
            faces: roll.faces().collect(),
            terms: roll.terms().map(RolledTerm::new).collect(),
            truncated: roll.is_truncated(),
            text: Text(roll),
        })
    }
}

/// About how much of a reply a die takes: it stands in `faces`, `text` and `terms`.
fn text_bytes(die: Die) -> u64 {
    const PLAIN_DIE: u64 = 12;
    const FURTHER_KEY: u64 = 16;
    let digits = |number: i64| u64::from(number.unsigned_abs().checked_ilog10().unwrap_or(0));
    let further_keys = [
        !die.is_kept(),
        die.exploded(),
        die.is_extra(),
        die.face() != die.value(),
        die.successes().is_some(),
    ];
    PLAIN_DIE
        + 2 * (digits(die.face()) + digits(die.value()))
        + FURTHER_KEY * further_keys.into_iter().map(u64::from).sum::<u64>()
}

impl RolledTerm {
    fn new(term: Term<'_>) -> Self {
        Self {
            notation: term.notation().into(),
            label: term.label().map(String::from),
            total: term.total(),
            dice: term.dice().map(RolledDie::new).collect(),
        }
    }
}

impl RolledDie {
    fn new(die: Die) -> Self {
        Self {
            value: die.value(),
            face: (die.face() != die.value()).then_some(die.face()),
            fate: (!die.is_kept()).then_some(Text(die.fate())),
            exploded: die.exploded(),
            extra: die.is_extra(),
            successes: die.successes(),
            critical_success: die.is_critical_success(),
            critical_failure: die.is_critical_failure(),
        }
    }
}
