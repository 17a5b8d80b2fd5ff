//! The ops `catch`, `catch_sim` and `best_ball`.

use oddsmith_core::{Fraction, Probability, Result};
use poke_mechanics::{Ball, Throw};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::CatchFields;
use crate::Context;
use crate::request::{Request, is_false};
use crate::values::{Chances, Exact, OptionalText, Parsed, Seed, Text, TextWarning, Trials};

/// The chance that one ball catches.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct CatchRequest {
    /// The wild Pokémon and its battle.
    #[serde(flatten)]
    pub catch: CatchFields,
    /// The default is `poke`.
    pub ball: Option<Parsed<Ball>>,
    /// Asks for the `throws` that make a catch this likely, such as `0.95`.
    pub confidence: Option<Parsed<Probability>>,
    /// Asks for the chance within so many balls.
    #[schemars(range(min = 0, max = 999))]
    pub balls: Option<u32>,
}

/// The odds of one throw.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct CatchReply {
    /// The chance to catch.
    pub p: Exact,
    /// The formula's modified catch rate, unless the ball always catches.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub a: Option<u32>,
    /// The formula's shake threshold, from gen 3, unless the catch is certain.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub b: Option<u32>,
    /// In gens 1 to 4, the chance of each number of shakes; 4 is caught.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub shakes: Option<Chances<u8>>,
    /// From gen 5, the chance of a critical capture.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub critical: Option<Exact>,
    /// The mean number of throws, unless it never catches.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub mean_throws: Option<Exact<Fraction>>,
    /// With `confidence`: the throws that reach it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub throws: Option<u32>,
    /// With `balls`: the chance within so many.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub p_within: Option<Exact>,
    /// For a Quick or Timer Ball: whether a later turn has another `p`. If so, see `catch_plan`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub turn_dependent: Option<bool>,
    /// The greatest HP, if it was worked out from `species` and `level`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub max_hp: Option<u16>,
}

impl Request for CatchRequest {
    const OP: &'static str = "catch";
    type Reply = CatchReply;

    fn answer(&self, context: &mut Context<'_>) -> Result<CatchReply> {
        let (confidence, ball) = (self.confidence.get()?, self.ball.get()?.unwrap_or_default());
        let ((throw, changes), max_hp) =
            self.catch.ask(|catch| Ok((catch.throw(ball)?, catch.changes_with_turn(ball)?)))?;
        let p_within = self.balls.map(|balls| throw.chance_in(balls)).transpose()?;
        let throws = confidence.map(|sure| throw.throws_for_within(&sure, &mut context.budget));
        Ok(CatchReply {
            p: Exact(throw.chance()),
            a: throw.modified_rate(),
            b: throw.shake_threshold(),
            shakes: throw.shakes().map(Chances),
            critical: throw.critical_chance().map(Exact),
            mean_throws: throw.mean_throws().map(Exact),
            throws: throws.transpose()?,
            p_within: p_within.map(Exact),
            turn_dependent: ball.counts_turns().then_some(changes),
            max_hp,
        })
    }
}

/// Many throws of one ball, played with the game's own checks.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct CatchSimRequest {
    /// The wild Pokémon and its battle.
    #[serde(flatten)]
    pub catch: CatchFields,
    /// The default is `poke`.
    pub ball: Option<Parsed<Ball>>,
    /// How many throws. A string is read as typed into a form, and is clamped to 10,000.
    pub trials: Trials,
    /// Repeats an earlier run. The default is a fresh one.
    pub seed: Option<Seed>,
}

/// How the throws went.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct CatchSimReply {
    /// How many throws were made.
    pub trials: u64,
    /// How many of them caught.
    pub caught: u64,
    /// The seed that repeats this run.
    pub seed: Text<u64>,
    /// It goes up in a release that changes a seed's counts.
    pub algorithm: u32,
    /// A string asked for more trials than it may.
    #[serde(skip_serializing_if = "is_false")]
    pub clamped: bool,
    /// A string of trials was not read to its end.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub warnings: Vec<TextWarning>,
    /// Just the codes of the warnings.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub warning_codes: Vec<Text<dice_engine::WarningCode>>,
    /// The greatest HP, if it was worked out from `species` and `level`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub max_hp: Option<u16>,
}

impl Request for CatchSimRequest {
    const OP: &'static str = "catch_sim";
    type Reply = CatchSimReply;

    fn answer(&self, context: &mut Context<'_>) -> Result<CatchSimReply> {
        let ball = self.ball.get()?.unwrap_or_default();
        let (trials, clamped) = self.trials.get()?;
        let seed = context.seed(self.seed.as_ref())?;
        let (throw, max_hp) = self.catch.ask(|catch| catch.throw(ball))?;
        let tally = throw.simulate_with(context.simulation(trials, seed))?;
        let (warnings, warning_codes) = TextWarning::lists(self.trials.warning());
        Ok(CatchSimReply {
            warnings,
            warning_codes,
            trials: tally.trials(),
            caught: tally.count(true),
            seed: Text(seed),
            algorithm: Throw::SIMULATION_ALGORITHM,
            clamped,
            max_hp,
        })
    }
}

/// Every ball, ranked by its chance to catch.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct BestBallRequest {
    /// The wild Pokémon and its battle.
    #[serde(flatten)]
    pub catch: CatchFields,
}

/// The balls, ranked.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct BestBallReply {
    /// Best first, and ties by name.
    pub balls: Vec<RankedBall>,
    /// The balls that need a field which was left out.
    pub undecided: Vec<Text<Ball>>,
    /// The balls for which the game has no answer.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub undefined: Vec<Text<Ball>>,
}

/// One ball of a ranking.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct RankedBall {
    /// The ball.
    pub ball: Text<Ball>,
    /// Its chance to catch.
    pub p: Exact,
}

impl Request for BestBallRequest {
    const OP: &'static str = "best_ball";
    type Reply = BestBallReply;

    fn answer(&self, _: &mut Context<'_>) -> Result<BestBallReply> {
        let ranking = self.catch.read()?.rank_balls()?;
        let row = |(ball, throw): (Ball, Throw)| RankedBall {
            ball: Text(ball),
            p: Exact(throw.chance()),
        };
        Ok(BestBallReply {
            balls: ranking.ranked().map(row).collect(),
            undecided: ranking.undecided().map(Text).collect(),
            undefined: ranking.undefined().map(Text).collect(),
        })
    }
}
