//! The op `speed`.

use oddsmith_core::Result;
use poke_mechanics::{Battler, Race, Rules};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{FieldFields, MoveField, PokemonFields};
use crate::Context;
use crate::request::{Given, Request, syntax};
use crate::values::{Exact, Parsed};

/// A Pokémon's Speed and priority, and the exact chance that it moves before another.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct SpeedRequest {
    /// The ruleset; not `guide`.
    pub rules: Parsed<Rules>,
    /// The first Pokémon.
    pub a: PokemonFields,
    /// The second Pokémon.
    pub b: Option<PokemonFields>,
    /// The move of `a`, which may be a status move. The default is a damaging move of priority 0.
    pub a_move: Option<MoveField>,
    /// The move of `b`.
    pub b_move: Option<MoveField>,
    /// The field of battle.
    pub field: Option<FieldFields>,
}

/// The order of a turn.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct SpeedReply {
    /// The Speed of `a`, with all that changes it.
    pub a_speed: u16,
    /// The priority of its move, with its ability.
    pub a_priority: i8,
    /// With `b`: its Speed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub b_speed: Option<u16>,
    /// With `b`: the priority of its move.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub b_priority: Option<i8>,
    /// With `b`: `a`, `b` or `tie`, if no Quick Claw or Quick Draw fires.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub first: Option<&'static str>,
    /// With `b`: the chance that `a` moves first.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub a_first: Option<Exact>,
}

impl Request for SpeedRequest {
    const OP: &'static str = "speed";
    type Reply = SpeedReply;

    fn answer(&self, _: &mut Context<'_>) -> Result<SpeedReply> {
        let rules = self.rules.get()?;
        let a = self.a.build_as("a", rules)?;
        let a = self.a.battler(&a)?;
        let Some(b_fields) = &self.b else { return self.alone(a, rules) };
        let b = b_fields.build_as("b", rules)?;
        let read = |used: &Option<MoveField>| used.as_ref().map(|used| used.read(rules));
        let order = Race::new(a, b_fields.battler(&b)?)
            .given(read(&self.a_move).transpose()?, Race::a_move)
            .given(read(&self.b_move).transpose()?, Race::b_move)
            .field(FieldFields::read(&self.field)?)
            .order()?;
        Ok(SpeedReply {
            a_speed: order.a_speed(),
            a_priority: order.a_priority(),
            b_speed: Some(order.b_speed()),
            b_priority: Some(order.b_priority()),
            first: Some(order.first().name()),
            a_first: Some(Exact(order.a_first())),
        })
    }
}

impl SpeedRequest {
    fn alone(&self, a: Battler<'_>, rules: Rules) -> Result<SpeedReply> {
        if self.b_move.is_some() {
            return Err(syntax("`b_move` needs `b`"));
        }
        let field = FieldFields::read(&self.field)?;
        let a_speed = a.speed(field)?;
        let a_priority = match &self.a_move {
            Some(used) => a.priority(used.read(rules)?, field)?,
            None => 0,
        };
        let (b_speed, b_priority, first, a_first) = (None, None, None, None);
        Ok(SpeedReply { a_speed, a_priority, b_speed, b_priority, first, a_first })
    }
}
