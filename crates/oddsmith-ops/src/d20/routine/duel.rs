//! The op `duel`.

use d20_odds::routine::{Duel, Routine, Target};
use oddsmith_core::{Probability, Result};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{RoutineDefenseFields, RoutineFields};
use crate::Context;
use crate::d20::fields::{DiceReader, count};
use crate::request::{Given, Request, is_false};
use crate::values::{Exact, OptionalText, Parsed};

/// Which of two routines is the first to deal the other's hit points.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct DuelRequest {
    /// One side.
    pub a: DuelSide,
    /// The other side.
    pub b: DuelSide,
    /// The most rounds that they fight.
    #[schemars(range(min = 1, max = 1000))]
    pub rounds: i32,
    /// The chance that `a` acts first in every round. The default is `1/2`.
    pub a_first: Option<Parsed<Probability>>,
}

/// A routine, with the armour class, hit points and defences of its opponent.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct DuelSide {
    /// The opponent's armour class, which any attack needs.
    pub ac: Option<i32>,
    /// The opponent's hit points.
    #[schemars(range(min = 1, max = i32::MAX))]
    pub hp: i32,
    /// This side's routine.
    #[serde(flatten)]
    pub routine: RoutineFields,
    /// The opponent's defences.
    #[serde(flatten)]
    pub defenses: RoutineDefenseFields,
}

/// How a duel ends.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct DuelReply {
    /// The chance that `a` wins.
    pub a_wins: Exact,
    /// The chance that `b` wins.
    pub b_wins: Exact,
    /// The chance that both still stand after the last round.
    pub neither: Exact,
    /// The default explosion depth cut some dice short.
    #[serde(skip_serializing_if = "is_false")]
    pub truncated: bool,
}

impl DuelSide {
    fn read(&self, dice: &mut DiceReader<'_>) -> Result<(Routine, Target)> {
        Ok((self.routine.read(None, dice)?, self.defenses.target(self.ac, Some(self.hp))?))
    }
}

impl Request for DuelRequest {
    const OP: &'static str = "duel";
    type Reply = DuelReply;

    fn answer(&self, context: &mut Context<'_>) -> Result<DuelReply> {
        let mut dice = DiceReader::new(&mut context.budget);
        let a = self.a.read(&mut dice).map_err(|error| error.with_context("a"))?;
        let b = self.b.read(&mut dice).map_err(|error| error.with_context("b"))?;
        let a_first = self.a_first.get().map_err(|error| error.with_context("`a_first`"))?;
        let duel = Duel::new(a, b, count("rounds", self.rounds)?).given(a_first, Duel::a_first);
        let odds = duel.odds_within(dice.budget)?;
        Ok(DuelReply {
            a_wins: Exact(odds.a_wins()),
            b_wins: Exact(odds.b_wins()),
            neither: Exact(odds.neither()),
            truncated: dice.truncated,
        })
    }
}
