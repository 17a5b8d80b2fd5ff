//! The ops `attack` and `attack_sweep`.

use d20_odds::{Attack, CritRule, Turn};
use oddsmith_core::{Budget, Fraction, Result};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::fields::{Crits, DiceReader, count, each};
use super::{DamageField, DamageWarnings, DefenseFields, KillFields, RollFields};
use crate::Context;
use crate::request::{Given, Request, is_false};
use crate::values::{Chances, Exact, OptionalText, Parsed};

/// One attack of a turn, or several alike.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct AttackFields {
    /// The damage on a hit.
    pub damage: DamageField,
    /// How many times in a row. A turn has at most 1,000 attacks.
    #[schemars(range(min = 1, max = 1000))]
    pub count: Option<i32>,
    /// The lowest natural that is a critical hit. The default is 20.
    #[schemars(range(min = 2, max = 20))]
    pub crit_on: Option<u8>,
    /// Every hit is critical.
    pub auto_crit: Option<bool>,
    /// Added once to a critical hit.
    pub crit_damage: Option<DamageField>,
    /// Dealt on a miss.
    pub miss_damage: Option<DamageField>,
    /// It neither carries nor uses up the rider.
    pub no_rider: Option<bool>,
    /// The attack roll.
    #[serde(flatten)]
    pub roll: RollFields,
}

/// A turn of attacks.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct TurnFields {
    /// The attacks, in order.
    pub attacks: Vec<AttackFields>,
    /// Added to the first hit of the turn, as Sneak Attack is.
    pub rider: Option<DamageField>,
    /// What a critical hit does. The default is `double_dice`.
    pub crit_rule: Option<Parsed<CritRule>>,
}

impl AttackFields {
    fn read(&self, dice: &mut DiceReader<'_>) -> Result<Attack> {
        let roll = self.roll.read(dice)?;
        let damage = dice.damage(&self.damage, "damage", Crits::Repeat)?;
        let on_crit = dice.optional_damage(&self.crit_damage, "crit_damage", Crits::Never)?;
        let on_miss = dice.optional_damage(&self.miss_damage, "miss_damage", Crits::Never)?;
        Ok(Attack::new(roll, damage)
            .given(self.count.map(|times| count("count", times)).transpose()?, Attack::count)
            .given(self.crit_on, Attack::crit_on)
            .given(self.auto_crit, Attack::auto_crit)
            .given(on_crit, Attack::crit_damage)
            .given(on_miss, Attack::miss_damage)
            .given(self.no_rider, Attack::no_rider))
    }
}

impl TurnFields {
    fn read(&self, dice: &mut DiceReader<'_>) -> Result<Turn> {
        Ok(Turn::new(each(&self.attacks, "attack", |attack| attack.read(dice))?)
            .given(self.crit_rule.get()?, Turn::crit_rule)
            .given(dice.optional_damage(&self.rider, "rider", Crits::Repeat)?, Turn::rider))
    }
}

/// The exact damage of a turn of attacks against one AC.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct AttackRequest {
    /// The target's armour class.
    pub ac: i32,
    /// The turn.
    #[serde(flatten)]
    pub turn: TurnFields,
    /// The target's defences.
    #[serde(flatten)]
    pub defenses: DefenseFields,
    /// The target's hit points.
    #[serde(flatten)]
    pub kill: KillFields,
}

/// The odds of a turn of attacks.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct AttackReply {
    /// The chance to hit, for each entry of `attacks`.
    pub hit: Vec<Exact>,
    /// The chance of a critical hit, for each entry of `attacks`.
    pub crit: Vec<Exact>,
    /// The chance that at least one attack hits.
    pub any_hit: Exact,
    /// The chance of at least one critical hit.
    pub any_crit: Exact,
    /// The chance of each amount of damage.
    pub pmf: Chances,
    /// The mean damage.
    pub mean: Exact<Fraction>,
    /// With `hp`: the chance to have dealt that much by each round.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub kill: Option<Vec<Exact>>,
    /// The default explosion depth cut some dice short.
    #[serde(skip_serializing_if = "is_false")]
    pub truncated: bool,
    /// Any warnings.
    #[serde(flatten)]
    pub warned: DamageWarnings,
}

impl Request for AttackRequest {
    const OP: &'static str = "attack";
    type Reply = AttackReply;

    fn answer(&self, context: &mut Context<'_>) -> Result<AttackReply> {
        self.kill.check()?;
        let mut dice = DiceReader::new(&mut context.budget);
        let turn = self.turn.read(&mut dice)?.defenses(self.defenses.read());
        let odds = turn.odds_within(self.ac, dice.budget)?;
        Ok(AttackReply {
            hit: odds.hit_chances().map(Exact).collect(),
            crit: odds.crit_chances().map(Exact).collect(),
            any_hit: Exact(odds.any_hit_chance()),
            any_crit: Exact(odds.any_crit_chance()),
            kill: self.kill.chances(odds.damage(), dice.budget)?,
            pmf: Chances(odds.damage().clone()),
            mean: Exact(odds.damage().mean()),
            truncated: dice.truncated,
            warned: DamageWarnings::of_turn(&self.turn, turn.get_defenses()),
        })
    }

    fn pay_to_write(reply: &AttackReply, budget: &mut Budget) -> Result<()> {
        reply.pmf.pay_to_write(budget)
    }
}

/// The mean damage of a turn of attacks against each AC of a range.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct AttackSweepRequest {
    /// The first armour class.
    pub ac_from: i32,
    /// The last armour class. A sweep has at most 100.
    pub ac_to: i32,
    /// The turn.
    #[serde(flatten)]
    pub turn: TurnFields,
    /// The target's defences.
    #[serde(flatten)]
    pub defenses: DefenseFields,
}

/// A turn of attacks, by AC.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct AttackSweepReply {
    /// A row for each armour class.
    pub rows: Vec<AttackSweepRow>,
    /// The default explosion depth cut some dice short.
    #[serde(skip_serializing_if = "is_false")]
    pub truncated: bool,
    /// Any warnings.
    #[serde(flatten)]
    pub warned: DamageWarnings,
}

/// A turn of attacks against one AC.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct AttackSweepRow {
    /// The armour class.
    pub ac: i32,
    /// The mean damage.
    pub mean: Exact<Fraction>,
    /// The chance that at least one attack hits.
    pub any_hit: Exact,
    /// The chance of at least one critical hit.
    pub any_crit: Exact,
}

impl Request for AttackSweepRequest {
    const OP: &'static str = "attack_sweep";
    type Reply = AttackSweepReply;

    fn answer(&self, context: &mut Context<'_>) -> Result<AttackSweepReply> {
        let mut dice = DiceReader::new(&mut context.budget);
        let turn = self.turn.read(&mut dice)?.defenses(self.defenses.read());
        let sweep = turn.sweep_within(self.ac_from..=self.ac_to, dice.budget)?;
        let rows = sweep.iter().map(|row| AttackSweepRow {
            ac: row.ac(),
            mean: Exact(row.mean()),
            any_hit: Exact(row.any_hit_chance()),
            any_crit: Exact(row.any_crit_chance()),
        });
        Ok(AttackSweepReply {
            rows: rows.collect(),
            truncated: dice.truncated,
            warned: DamageWarnings::of_turn(&self.turn, turn.get_defenses()),
        })
    }
}
