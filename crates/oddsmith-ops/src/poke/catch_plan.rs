//! The ops `catch_plan` and `catch_range`.

use oddsmith_core::{Fraction, Probability, Result};
use poke_mechanics::{Bag, Ball, HpBar, WildHp};
use schemars::{JsonSchema, json_schema};
use serde::{Deserialize, Serialize};

use super::CatchFields;
use crate::Context;
use crate::request::{Given, Request, syntax};
use crate::values::{Entries, Exact, OptionalText, Parsed, Text, inline_schema, names};

names!(listed: HpBar);

/// How the schema describes the count of a ball.
struct Count;

inline_schema!([] Count, |_| {
    json_schema!({"type": "integer", "format": "uint32", "minimum": 0, "maximum": 999})
});

/// What may happen between the throws of a plan.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct BetweenThrows {
    /// The status holds for so many throws. The default is that it lasts.
    #[schemars(range(min = 0, max = 999))]
    pub status_turns: Option<u32>,
    /// The chance that the target leaves after each failed throw. The default is 0.
    pub flee: Option<Parsed<Probability>>,
}

impl BetweenThrows {
    fn add_to(&self, bag: Bag) -> Result<Bag> {
        Ok(bag.given(self.status_turns, Bag::status_turns).given(self.flee.get()?, Bag::flee))
    }
}

fn in_order(runs: &[(Parsed<Ball>, u32)]) -> Result<Bag> {
    let runs = runs.iter().map(|(ball, count)| Ok((ball.get()?, *count)));
    Ok(Bag::in_order(runs.collect::<Result<Vec<_>>>()?))
}

/// Several balls thrown turn after turn, in the best order or in a given one.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct CatchPlanRequest {
    /// The wild Pokémon and its battle, at the first throw.
    #[serde(flatten)]
    pub catch: CatchFields,
    /// How many of each ball, 1 to 999 in all, to be thrown in the best order.
    #[schemars(with = "Option<Entries<Count>>")]
    pub bag: Option<Entries<u32>>,
    /// In place of `bag`: runs of a ball and a count, to be thrown in this order.
    #[schemars(with = "Option<Vec<(Parsed<Ball>, Count)>>")]
    pub order: Option<Vec<(Parsed<Ball>, u32)>>,
    /// What may happen between throws.
    #[serde(flatten)]
    pub between: BetweenThrows,
}

/// What comes of the balls.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct CatchPlanReply {
    /// Runs of a ball and a count, up to the last throw that can be reached.
    pub order: Vec<(Text<Ball>, u32)>,
    /// The chance of a catch.
    pub p: Exact,
    /// The chance of a catch so far, after each throw.
    pub by_throw: Vec<Exact>,
    /// The balls used on average, caught or not.
    pub mean_balls: Exact<Fraction>,
    /// With `flee`: the chance that it flees.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fled: Option<Exact>,
    /// The greatest HP, if it was worked out from `species` and `level`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub max_hp: Option<u16>,
}

impl Request for CatchPlanRequest {
    const OP: &'static str = "catch_plan";
    type Reply = CatchPlanReply;

    fn answer(&self, context: &mut Context<'_>) -> Result<CatchPlanReply> {
        let bag = self.between.add_to(match (&self.bag, &self.order) {
            (Some(Entries(counts)), None) => {
                let counts = counts.iter().map(|(ball, count)| Ok((ball.parse()?, *count)));
                Bag::new(counts.collect::<Result<Vec<_>>>()?)
            }
            (None, Some(order)) => in_order(order)?,
            _ => return Err(syntax("give exactly one of `bag` and `order`")),
        })?;
        let (plan, max_hp) =
            self.catch.ask(|catch| catch.plan_within(&bag, &mut context.budget))?;
        Ok(CatchPlanReply {
            order: plan.order().map(|(ball, count)| (Text(ball), count)).collect(),
            p: Exact(plan.chance().clone()),
            by_throw: plan.by_throw().map(|(_, so_far)| Exact(so_far.clone())).collect(),
            mean_balls: Exact(plan.mean_balls().clone()),
            fled: self.between.flee.is_some().then(|| Exact(plan.fled().clone())),
            max_hp,
        })
    }
}

/// An order of balls against a target whose HP is not known.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct CatchRangeRequest {
    /// The wild Pokémon and its battle. Without `max_hp`, every HP IV or DV of `species` counts.
    #[serde(flatten)]
    pub catch: CatchFields,
    /// Runs of a ball and a count, to be thrown in this order; 1 to 999 balls in all.
    #[schemars(with = "Vec<(Parsed<Ball>, Count)>")]
    pub order: Vec<(Parsed<Ball>, u32)>,
    /// In place of `hp`: the least and greatest percentage of its HP that it may have, 0 to 100.
    #[schemars(inner(range(min = 0, max = 100)))]
    pub hp_percent: Option<[u8; 2]>,
    /// In place of `hp`: the colour of its HP bar.
    pub hp_bar: Option<Parsed<HpBar>>,
    /// What may happen between throws.
    #[serde(flatten)]
    pub between: BetweenThrows,
}

/// The chance of a catch, over every pair of a hidden value and an HP that fits.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct CatchRangeReply {
    /// How many pairs fit.
    pub pairs: u32,
    /// The chance in the worst case.
    pub least: Exact,
    /// The chance in the best case.
    pub greatest: Exact,
    /// The mean chance, each pair weighing the same.
    pub mean: Exact,
}

impl CatchRangeRequest {
    /// What these fields say of the target's HP.
    ///
    /// # Errors
    /// For a name that the rules lack, or without a way to the greatest HP.
    pub fn wild_hp(&self) -> Result<WildHp> {
        let hp = match (self.catch.max_hp, self.catch.species()?) {
            (Some(_), _) => WildHp::new(),
            (None, Some(species)) => WildHp::of(species),
            (None, None) => return Err(syntax("give `max_hp`, or `species` and `level`")),
        };
        Ok(hp
            .given(self.hp_bar.get()?, WildHp::bar)
            .given(self.hp_percent, |hp, [least, most]| hp.percent(least..=most)))
    }
}

impl Request for CatchRangeRequest {
    const OP: &'static str = "catch_range";
    type Reply = CatchRangeReply;

    fn answer(&self, context: &mut Context<'_>) -> Result<CatchRangeReply> {
        let (catch, bag) = (self.catch.read()?, self.between.add_to(in_order(&self.order)?)?);
        let range = catch.range_within(self.wild_hp()?, &bag, &mut context.budget)?;
        Ok(CatchRangeReply {
            pairs: range.pairs(),
            least: Exact(range.least().clone()),
            greatest: Exact(range.greatest().clone()),
            mean: Exact(range.mean().clone()),
        })
    }
}
