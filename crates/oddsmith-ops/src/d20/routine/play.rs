//! The op `routine_play`.

use d20_odds::routine::{PlayedRound, PlayedStep, ResourceKind, StepKind};
use d20_odds::{Degree, Rolled};
use oddsmith_core::{Budget, Result};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{RoutineDefenseFields, RoutineFields};
use crate::Context;
use crate::d20::fields::DiceReader;
use crate::request::{Request, is_false};
use crate::values::{Seed, Text};

/// The bytes of a played step in a reply, beside its name and its dice.
const STEP_BYTES: u64 = 400;
/// The bytes of a die or a flag in a reply, beside its name.
const ITEM_BYTES: u64 = 48;

/// Plays a routine with real dice, and shows every roll.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct RoutinePlayRequest {
    /// The target's armour class, which any attack needs.
    pub ac: Option<i32>,
    /// How many rounds are played. The default is 1.
    #[schemars(range(min = 1, max = 1000))]
    pub rounds: Option<i32>,
    /// The same seed gives the same rolls. Without one they are fresh.
    pub seed: Option<Seed>,
    /// The routine.
    #[serde(flatten)]
    pub routine: RoutineFields,
    /// The target's defences.
    #[serde(flatten)]
    pub defenses: RoutineDefenseFields,
}

/// A routine, as the dice fell.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct RoutinePlayReply {
    /// Each round.
    pub rounds: Vec<PlayedRoutineRound>,
    /// The default explosion depth cut some dice short.
    #[serde(skip_serializing_if = "is_false")]
    pub truncated: bool,
}

/// One played round.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct PlayedRoutineRound {
    /// The steps that were not skipped.
    pub steps: Vec<PlayedRoutineStep>,
    /// The damage taken from all of them.
    pub damage: i64,
    /// The named flags that were set after the last step.
    pub flags: Vec<String>,
}

/// One played step.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct PlayedRoutineStep {
    /// Its place in `steps`, from 0. An attack's `save` has the attack's; `persistent` has none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub index: Option<usize>,
    /// `attack`, `save` or `auto`.
    pub kind: Text<StepKind>,
    /// The name that it was given.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    /// The AC or DC of its roll.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub dc: Option<i32>,
    /// The roll as it first fell, and then after each reroll or added die.
    pub rolls: Vec<PlayedD20Roll>,
    /// The degree of success, for whoever rolled.
    pub outcome: Text<Degree>,
    /// The resources that it spent.
    pub spent: Vec<PlayedResource>,
    /// Every die that was rolled for its damage.
    pub damage_dice: Vec<PlayedDamageDie>,
    /// The damage taken from it.
    pub damage: i64,
}

/// One d20 roll.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct PlayedD20Roll {
    /// The faces of the d20s.
    pub faces: Vec<u8>,
    /// The face that counts.
    pub natural: u8,
    /// The natural with everything added.
    pub total: i64,
}

/// One use of a resource.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct PlayedResource {
    /// Its place in `resources`, from 0. What a shorthand brings has none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub index: Option<usize>,
    /// What it did.
    pub kind: Text<ResourceKind>,
}

/// One die of damage, or one term that is not plain dice.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct PlayedDamageDie {
    /// The sides of a plain die.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sides: Option<u32>,
    /// What it came to.
    pub value: i64,
}

impl Request for RoutinePlayRequest {
    const OP: &'static str = "routine_play";
    type Reply = RoutinePlayReply;

    fn answer(&self, context: &mut Context<'_>) -> Result<RoutinePlayReply> {
        let mut dice = DiceReader::new(&mut context.budget);
        let routine = self.routine.read(self.rounds, &mut dice)?;
        let (truncated, target) = (dice.truncated, self.defenses.target(self.ac, None)?);
        let rounds = context.play(self.seed.as_ref(), |source, budget| {
            let played = routine.play_within(target, source, budget)?;
            played.iter().map(|played| round(played, budget)).collect()
        })?;
        Ok(RoutinePlayReply { rounds, truncated })
    }
}

fn round(played: &PlayedRound, budget: &mut Budget) -> Result<PlayedRoutineRound> {
    for flag in played.flags() {
        budget.spend_on_bytes(ITEM_BYTES + 2 * flag.as_str().len() as u64)?;
    }
    Ok(PlayedRoutineRound {
        steps: played.steps().map(|played| step(played, budget)).collect::<Result<_>>()?,
        damage: played.damage(),
        flags: played.flags().map(ToString::to_string).collect(),
    })
}

fn step(played: &PlayedStep, budget: &mut Budget) -> Result<PlayedRoutineStep> {
    let items = played.damage_dice().len() + 2 * played.rolls().len() + played.spent().len();
    let name = played.name().map_or(0, |name| name.as_str().len());
    budget.spend_on_bytes(STEP_BYTES + ITEM_BYTES * items as u64 + 2 * name as u64)?;
    let d20 = |roll: Rolled| PlayedD20Roll {
        faces: roll.faces().collect(),
        natural: roll.natural(),
        total: roll.total(),
    };
    let spent =
        played.spent().map(|one| PlayedResource { index: one.index(), kind: Text(one.kind()) });
    let dice =
        played.damage_dice().map(|die| PlayedDamageDie { sides: die.sides(), value: die.value() });
    Ok(PlayedRoutineStep {
        index: played.index(),
        kind: Text(played.kind()),
        name: played.name().map(ToString::to_string),
        dc: played.dc(),
        rolls: played.rolls().map(d20).collect(),
        outcome: Text(played.outcome()),
        spent: spent.collect(),
        damage_dice: dice.collect(),
        damage: played.damage(),
    })
}
