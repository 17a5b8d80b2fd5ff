//! The ops `contest` and `group`, in which several creatures roll.

use std::cmp::Ordering;

use d20_odds::{Check, Contest, Group};
use oddsmith_core::{Budget, Result};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::fields::{DiceReader, RollFields, each};
use crate::Context;
use crate::request::{Given, Request, is_false};
use crate::values::{Chances, Exact};

/// The chances of two d20 rolls against each other.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct ContestRequest {
    /// The roll whose chances are given.
    pub a: RollFields,
    /// Its rival.
    pub b: RollFields,
}

/// How a contest ends, for `a`.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct ContestReply {
    /// Its total is higher.
    pub win: Exact,
    /// The totals are equal.
    pub tie: Exact,
    /// Its total is lower.
    pub lose: Exact,
    /// The default explosion depth cut some dice short.
    #[serde(skip_serializing_if = "is_false")]
    pub truncated: bool,
}

impl Request for ContestRequest {
    const OP: &'static str = "contest";
    type Reply = ContestReply;

    fn answer(&self, context: &mut Context<'_>) -> Result<ContestReply> {
        let mut dice = DiceReader::new(&mut context.budget);
        let a = self.a.read(&mut dice).map_err(|error| error.with_context("side a"))?;
        let b = self.b.read(&mut dice).map_err(|error| error.with_context("side b"))?;
        let order = Contest::new(a, b).distribution_within(dice.budget)?;
        Ok(ContestReply {
            win: Exact(order.chance(Ordering::Greater)),
            tie: Exact(order.chance(Ordering::Equal)),
            lose: Exact(order.chance(Ordering::Less)),
            truncated: dice.truncated,
        })
    }
}

/// The chance that enough of a group pass a check.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct GroupRequest {
    /// The total that passes.
    pub dc: i32,
    /// Each member's roll; 1 to 1,000 of them.
    pub members: Vec<RollFields>,
    /// How many must pass. The default is half, rounded up.
    #[schemars(range(min = 0, max = 1000))]
    pub need: Option<u32>,
    /// A natural 20 always passes, and a natural 1 always fails.
    pub naturals: Option<bool>,
}

/// How a group does.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct GroupReply {
    /// The chance that enough pass.
    pub p: Exact,
    /// The chance of each number of members passing.
    pub pmf: Chances,
    /// The default explosion depth cut some dice short.
    #[serde(skip_serializing_if = "is_false")]
    pub truncated: bool,
}

impl Request for GroupRequest {
    const OP: &'static str = "group";
    type Reply = GroupReply;

    fn answer(&self, context: &mut Context<'_>) -> Result<GroupReply> {
        let mut dice = DiceReader::new(&mut context.budget);
        let members = each(&self.members, "member", |member| {
            Ok(member.read(&mut dice)?.against(self.dc).given(self.naturals, Check::naturals))
        })?;
        let odds = Group::new(members).given(self.need, Group::need).odds_within(dice.budget)?;
        Ok(GroupReply {
            p: Exact(odds.chance()),
            pmf: Chances(odds.passes().clone()),
            truncated: dice.truncated,
        })
    }

    fn pay_to_write(reply: &GroupReply, budget: &mut Budget) -> Result<()> {
        reply.pmf.pay_to_write(budget)
    }
}
