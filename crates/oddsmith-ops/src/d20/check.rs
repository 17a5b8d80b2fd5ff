//! The ops `check`, `table` and `degrees`.

use d20_odds::{Check, Degree, DegreeCheck, Mode, Table};
use oddsmith_core::{Error, Fraction, Result};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::fields::{DiceReader, RollFields};
use crate::Context;
use crate::request::{Given, Request, is_false, syntax};
use crate::values::Exact;

/// The chance to pass a d20 check.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct CheckRequest {
    /// The total that passes.
    pub dc: Option<i32>,
    /// The face that passes, in place of `dc` and `modifier`.
    #[schemars(range(min = 1, max = 20))]
    pub target: Option<i32>,
    /// A natural 20 always passes, and a natural 1 always fails.
    pub naturals: Option<bool>,
    /// The roll.
    #[serde(flatten)]
    pub roll: RollFields,
}

/// The chance to pass.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct CheckReply {
    /// The chance to pass.
    pub p: Exact,
    /// The default explosion depth cut some dice short.
    #[serde(skip_serializing_if = "is_false")]
    pub truncated: bool,
}

impl CheckRequest {
    fn dc(&self) -> Result<i32> {
        match (self.dc, self.target) {
            (Some(dc), None) => Ok(dc),
            (None, None) => Err(syntax("give `dc` or `target`")),
            (Some(_), Some(_)) => Err(syntax("give `dc` or `target`, not both")),
            (None, Some(_)) if self.roll.modifier.is_some() => {
                Err(syntax("`target` has the `modifier` taken off already; give `dc` with it"))
            }
            (None, Some(face @ 1..=20)) => Ok(face),
            (None, Some(other)) => Err(Error::out_of_range("`target`", other, 1..=20)),
        }
    }
}

impl Request for CheckRequest {
    const OP: &'static str = "check";
    type Reply = CheckReply;

    fn answer(&self, context: &mut Context<'_>) -> Result<CheckReply> {
        let (dc, mut dice) = (self.dc()?, DiceReader::new(&mut context.budget));
        let check = self.roll.read(&mut dice)?.against(dc).given(self.naturals, Check::naturals);
        Ok(CheckReply { p: Exact(check.chance_within(dice.budget)?), truncated: dice.truncated })
    }
}

/// The chance of every target from 1 to 20: normal, with advantage and with disadvantage.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct TableRequest {
    /// Rerolls one die that shows 1, as Halfling Lucky does.
    pub reroll_one: Option<bool>,
    /// A lower face counts as this one.
    #[schemars(range(min = 1, max = 20))]
    pub min_roll: Option<u8>,
    /// Dice added to the total, such as Bless's `1d4`.
    pub bonus_dice: Option<String>,
    /// Dice taken off the total, such as Bane's `1d4`.
    pub penalty_dice: Option<String>,
    /// A natural 20 always passes, and a natural 1 always fails.
    pub naturals: Option<bool>,
}

/// The table of targets.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct TableReply {
    /// A row for each target.
    pub rows: Vec<TableRow>,
    /// The mean total in each mode.
    pub means: TableMeans,
    /// The default explosion depth cut some dice short.
    #[serde(skip_serializing_if = "is_false")]
    pub truncated: bool,
}

/// The chances to reach one target.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct TableRow {
    /// The total that passes.
    pub target: i32,
    /// With one die.
    pub normal: Exact,
    /// With the higher of two.
    pub advantage: Exact,
    /// With the lower of two.
    pub disadvantage: Exact,
    /// What advantage adds to the chance.
    pub gain: Exact<Fraction>,
}

/// The mean total in each mode.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct TableMeans {
    /// With one die.
    pub normal: Exact<Fraction>,
    /// With the higher of two.
    pub advantage: Exact<Fraction>,
    /// With the lower of two.
    pub disadvantage: Exact<Fraction>,
}

impl Request for TableRequest {
    const OP: &'static str = "table";
    type Reply = TableReply;

    fn answer(&self, context: &mut Context<'_>) -> Result<TableReply> {
        let Self { reroll_one, min_roll, bonus_dice, penalty_dice, naturals } = self.clone();
        let roll =
            RollFields { reroll_one, min_roll, bonus_dice, penalty_dice, ..RollFields::default() };
        let mut dice = DiceReader::new(&mut context.budget);
        let table = Table::new(roll.read(&mut dice)?).given(naturals, Table::naturals);

        let rows = table.rows_within(dice.budget)?.into_iter().map(|row| TableRow {
            target: row.dc(),
            normal: Exact(row.normal_chance()),
            advantage: Exact(row.advantage_chance()),
            disadvantage: Exact(row.disadvantage_chance()),
            gain: Exact(row.gain()),
        });
        let means = TableMeans {
            normal: Exact(table.mean_within(Mode::Normal, dice.budget)?),
            advantage: Exact(table.mean_within(Mode::Advantage, dice.budget)?),
            disadvantage: Exact(table.mean_within(Mode::Disadvantage, dice.budget)?),
        };
        Ok(TableReply { rows: rows.collect(), means, truncated: dice.truncated })
    }
}

/// The chance of each of Pathfinder 2e's degrees of success.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct DegreesRequest {
    /// The total that succeeds.
    pub dc: i32,
    /// Moves the result so many degrees up, or down if negative.
    pub shift: Option<i32>,
    /// The roll.
    #[serde(flatten)]
    pub roll: RollFields,
}

/// The chance of each degree of success.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct DegreesReply {
    /// The worst degree.
    pub critical_failure: Exact,
    /// A plain failure.
    pub failure: Exact,
    /// A plain success.
    pub success: Exact,
    /// The best degree.
    pub critical_success: Exact,
    /// The default explosion depth cut some dice short.
    #[serde(skip_serializing_if = "is_false")]
    pub truncated: bool,
}

impl Request for DegreesRequest {
    const OP: &'static str = "degrees";
    type Reply = DegreesReply;

    fn answer(&self, context: &mut Context<'_>) -> Result<DegreesReply> {
        let mut dice = DiceReader::new(&mut context.budget);
        let degrees = DegreeCheck::new(self.roll.read(&mut dice)?, self.dc)
            .given(self.shift, DegreeCheck::shift)
            .distribution_within(dice.budget)?;
        Ok(DegreesReply {
            critical_failure: Exact(degrees.chance(Degree::CriticalFailure)),
            failure: Exact(degrees.chance(Degree::Failure)),
            success: Exact(degrees.chance(Degree::Success)),
            critical_success: Exact(degrees.chance(Degree::CriticalSuccess)),
            truncated: dice.truncated,
        })
    }
}
