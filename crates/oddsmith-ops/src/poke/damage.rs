//! The ops `damage` and `confusion`.

use oddsmith_core::{Budget, Error, ErrorKind, Result};
use poke_mechanics::{Attack, Battler, Damage, Effect, KnockOut, MoveUse, Rules};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{FieldFields, KnockOutFields, MoveField, PokemonFields, RawFields};
use crate::Context;
use crate::request::{Request, exclude, required};
use crate::values::{Chances, Exact, Parsed, Text};

/// The damage of a move, and the exact chance to knock out.
///
/// It has one of three shapes: `attacker`, `defender` and `move`; `raw`; or `attacker` and
/// `self_hit`.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct DamageRequest {
    /// The ruleset.
    pub rules: Parsed<Rules>,
    /// The Pokémon that uses the move.
    pub attacker: Option<Box<PokemonFields>>,
    /// The Pokémon that takes it.
    pub defender: Option<Box<PokemonFields>>,
    /// The move.
    #[serde(rename = "move")]
    pub used: Option<MoveField>,
    /// The field of battle.
    pub field: Option<FieldFields>,
    /// Asks for `ko` and `summary`.
    pub ko: Option<KnockOutFields>,
    /// Bare numbers, in place of the Pokémon, the move and the field.
    pub raw: Option<RawFields>,
    /// The attacker hits itself in confusion.
    pub self_hit: Option<bool>,
}

/// The damage of a move.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct DamageReply {
    /// The first hit's damage for each random factor, lowest first and equally likely.
    pub rolls: Vec<u16>,
    /// For a multi-hit move, one such list for each hit.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hit_rolls: Option<Vec<Vec<u16>>>,
    /// If asked: the chance that the defender has fainted by the end of each use.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ko: Option<Vec<Exact>>,
    /// With `ko`: a line for people. Its wording may change.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub summary: Option<Text<KnockOut>>,
    /// The greatest HP of the `defender`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub max_hp: Option<u16>,
    /// The Z-Move, Max Move or move of Nature Power that was used in place of `move`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub used: Option<&'static str>,
    /// What in the request acts on entry, in answer to a hit or at the end of a turn, and is left
    /// out; the op `fight` plays it. The key is absent if there is nothing.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub not_counted: Vec<&'static str>,
    /// The library's own answer.
    #[serde(skip)]
    pub damage: Box<Damage>,
}

impl Request for DamageRequest {
    const OP: &'static str = "damage";
    const TRIES_PLAIN_READER: bool = true;
    type Reply = DamageReply;

    fn answer(&self, context: &mut Context<'_>) -> Result<DamageReply> {
        let rules = self.rules.get()?;
        match (&self.raw, self.self_hit) {
            (Some(raw), _) => self.raw(raw, rules, &mut context.budget),
            (None, Some(true)) => self.self_hit(rules),
            (None, _) => self.attack(rules, context),
        }
    }
}

impl DamageRequest {
    fn attack(&self, rules: Rules, context: &mut Context<'_>) -> Result<DamageReply> {
        let attacker_fields = required(&self.attacker, "attacker")?;
        let attacker = attacker_fields.build_as("attacker", rules)?;
        let defender_fields = required(&self.defender, "defender")?;
        let defender = defender_fields.build_as("defender", rules)?;
        self.answer_between(
            attacker_fields.battler(&attacker)?,
            defender_fields.battler(&defender)?,
            required(&self.used, "move")?.read(rules)?,
            context,
        )
    }

    /// Answers for Pokémon and a move that are built already. Of the request only `field` and `ko`
    /// are read.
    #[doc(hidden)]
    #[inline]
    pub fn answer_between(
        &self,
        attacker: Battler<'_>,
        defender: Battler<'_>,
        used: MoveUse,
        context: &mut Context<'_>,
    ) -> Result<DamageReply> {
        let attack =
            Attack::between(attacker, defender, used).field(FieldFields::read(&self.field)?);
        let mut reply = match &self.ko {
            Some(ko) => {
                DamageReply::with_odds(attack.knock_out_within(ko.read()?, &mut context.budget)?)
            }
            None => DamageReply::new(&attack.damage()?),
        };
        reply.max_hp = Some(defender.max_hp());
        reply.not_counted = not_counted(&attack);
        Ok(reply)
    }

    fn raw(&self, raw: &RawFields, rules: Rules, budget: &mut Budget) -> Result<DamageReply> {
        let others = [
            ("attacker", self.attacker.is_some()),
            ("defender", self.defender.is_some()),
            ("move", self.used.is_some()),
            ("field", self.field.is_some()),
            ("self_hit", self.self_hit == Some(true)),
        ];
        exclude("raw", &others)?;
        let attack = raw.read(rules)?;
        Ok(match &self.ko {
            Some(ko) => DamageReply::with_odds(attack.knock_out_within(ko.read()?, budget)?),
            None => DamageReply::new(&attack.damage()?),
        })
    }

    fn self_hit(&self, rules: Rules) -> Result<DamageReply> {
        let fields = required(&self.attacker, "attacker")?;
        let attacker = fields.build_as("attacker", rules)?;
        let field = FieldFields::read(&self.field)?;
        exclude(
            "self_hit",
            &[("defender", self.defender.is_some()), ("move", self.used.is_some())],
        )?;
        if self.ko.is_some() {
            return Err(Error::new(ErrorKind::Unsupported, "`ko` is not covered for a `self_hit`"));
        }
        Ok(DamageReply::new(&fields.battler(&attacker)?.self_hit(field)?))
    }
}

/// The names of what an attack leaves out.
pub(super) fn not_counted(attack: &Attack<'_>) -> Vec<&'static str> {
    attack.not_counted().map(Effect::name).collect()
}

impl DamageReply {
    fn new(damage: &Damage) -> Self {
        let hit_rolls = || damage.hit_rolls().map(<[u16]>::to_vec).collect();
        Self {
            rolls: damage.rolls().to_vec(),
            hit_rolls: damage.is_multi_hit().then(hit_rolls),
            ko: None,
            summary: None,
            max_hp: None,
            used: damage.used(),
            not_counted: Vec::new(),
            damage: Box::new(*damage),
        }
    }

    fn with_odds(knock_out: KnockOut) -> Self {
        let mut reply = Self::new(knock_out.damage());
        reply.ko = Some(knock_out.chances().map(Exact).collect());
        reply.summary = Some(Text(knock_out));
        reply
    }
}

/// What a spell of confusion costs, by the GVN guide.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct ConfusionRequest {
    /// The ruleset, which must be `guide`.
    pub rules: Parsed<Rules>,
    /// The confused Pokémon.
    pub attacker: PokemonFields,
}

/// The odds of a spell of confusion.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct ConfusionReply {
    /// The chance of each number of self-hits.
    pub hits: Chances,
    /// The chance of each total of their damage.
    pub pmf: Chances,
}

impl Request for ConfusionRequest {
    const OP: &'static str = "confusion";
    type Reply = ConfusionReply;

    fn answer(&self, _: &mut Context<'_>) -> Result<ConfusionReply> {
        let attacker = self.attacker.build_as("attacker", self.rules.get()?)?;
        let confusion = self.attacker.battler(&attacker)?.confusion()?;
        Ok(ConfusionReply {
            hits: Chances(confusion.hits().clone()),
            pmf: Chances(confusion.damage().clone()),
        })
    }

    fn pay_to_write(reply: &ConfusionReply, budget: &mut Budget) -> Result<()> {
        reply.hits.pay_to_write(budget)?;
        reply.pmf.pay_to_write(budget)
    }
}
