//! The op `area`.

use d20_odds::OnSuccess;
use d20_odds::routine::{Area, AreaTarget, Rules};
use oddsmith_core::{Budget, Fraction, Result};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{RoutineDefenseFields, each};
use crate::Context;
use crate::d20::fields::{DiceReader, count};
use crate::d20::{DamageField, RollFields};
use crate::request::{Given, Request, is_false};
use crate::values::{Chances, Exact, OptionalText, Parsed};

/// How many targets drop when each saves against one roll of damage.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct AreaRequest {
    /// The default is `5e`.
    pub rules: Option<Parsed<Rules>>,
    /// The total that saves.
    pub dc: i32,
    /// The damage, which is rolled once for all. Its labels are types.
    pub damage: DamageField,
    /// What a success takes. The default is `half`.
    pub on_success: Option<Parsed<OnSuccess>>,
    /// The targets: at most 100, with their counts.
    pub targets: Vec<AreaTargetFields>,
}

/// One target of an area, or several alike.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct AreaTargetFields {
    /// Its hit points.
    #[schemars(range(min = 1, max = i32::MAX))]
    pub hp: i32,
    /// How many such targets there are. The default is 1.
    #[schemars(range(min = 1, max = 100))]
    pub count: Option<i32>,
    /// Evasion, or in Pathfinder anything that makes a success critical.
    pub evasion: Option<bool>,
    /// In Pathfinder: makes its save so many degrees better.
    pub shift: Option<i32>,
    /// Its saving throw.
    #[serde(flatten)]
    pub roll: RollFields,
    /// Its defences.
    #[serde(flatten)]
    pub defenses: RoutineDefenseFields,
}

/// What an area does to its targets.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct AreaReply {
    /// The chance of each number of targets that take at least their `hp`.
    pub dropped: Chances,
    /// For each entry of `targets`: the chance that one of them drops.
    pub drops: Vec<Exact>,
    /// The mean damage to all the targets together, not capped by their `hp`.
    pub total: Exact<Fraction>,
    /// The default explosion depth cut some dice short.
    #[serde(skip_serializing_if = "is_false")]
    pub truncated: bool,
}

impl AreaTargetFields {
    fn read(&self, dice: &mut DiceReader<'_>) -> Result<AreaTarget> {
        Ok(AreaTarget::new(self.roll.read(dice)?, count("hp", self.hp)?)
            .given(self.count.map(|alike| count("count", alike)).transpose()?, AreaTarget::count)
            .given(self.evasion, AreaTarget::evasion)
            .given(self.shift, AreaTarget::shift)
            .defenses(self.defenses.read()))
    }
}

impl Request for AreaRequest {
    const OP: &'static str = "area";
    type Reply = AreaReply;

    fn answer(&self, context: &mut Context<'_>) -> Result<AreaReply> {
        let mut dice = DiceReader::new(&mut context.budget);
        let damage = dice.typed_damage(&self.damage, "damage")?;
        let area = Area::new(self.rules.get()?.unwrap_or_default(), damage, self.dc)
            .given(self.on_success.get()?, Area::on_success);
        let targets = each("targets", &self.targets, |target| target.read(&mut dice))?;
        let odds = targets.into_iter().fold(area, Area::target).odds_within(dice.budget)?;
        Ok(AreaReply {
            dropped: Chances(odds.dropped().clone()),
            drops: odds.drop_chances().map(Exact).collect(),
            total: Exact(odds.total()),
            truncated: dice.truncated,
        })
    }

    fn pay_to_write(reply: &AreaReply, budget: &mut Budget) -> Result<()> {
        reply.dropped.pay_to_write(budget)
    }
}
