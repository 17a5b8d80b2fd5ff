//! The ops `bulk` and `least_evs`, which say where the EVs go.

use oddsmith_core::{Error, Fraction, Probability, Result};
use poke_mechanics::{Attack, Bulk, Effectiveness, Nature, Rules, Spread, Stat, Type};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::damage::not_counted;
use super::{BaseStats, FieldFields, Ivs, MoveField, PokemonFields};
use crate::Context;
use crate::request::{Request, exclude};
use crate::values::{Exact, OptionalText, Parsed};

/// The best split of EVs between HP and one defence.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct BulkRequest {
    /// The ruleset; not gen 1 or 2, nor `champions`.
    pub rules: Parsed<Rules>,
    /// A species or form, such as `Rotom-Wash`.
    pub species: Option<String>,
    /// In place of `species`.
    pub base_stats: Option<BaseStats>,
    /// One type or two, in place of the species'.
    pub types: Option<Vec<Parsed<Type>>>,
    /// The default is 100.
    #[schemars(range(min = 1, max = 100))]
    pub level: Option<u8>,
    /// The default is Serious.
    pub nature: Option<Parsed<Nature>>,
    /// Its IVs.
    pub ivs: Option<Ivs>,
    /// The EVs to split.
    #[schemars(range(min = 0, max = 510))]
    pub budget: u16,
    /// `def`, which is the default, or `spd`.
    pub stat: Option<String>,
    /// The attack to withstand. Without it, the GVN guide's measure is used.
    pub against: Option<AgainstFields>,
    /// For the guide's measure: the type's effectiveness.
    pub effectiveness: Option<Parsed<Effectiveness>>,
    /// For the guide's measure: the move has its user's type.
    pub stab: Option<bool>,
    /// For the guide's measure: how many hits are taken. The default is 1.
    #[schemars(range(min = 1, max = 10))]
    pub hits: Option<u8>,
}

/// An attack to withstand.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct AgainstFields {
    /// The Pokémon that uses the move.
    pub attacker: PokemonFields,
    /// The move.
    #[serde(rename = "move")]
    pub used: MoveField,
    /// The field of battle.
    pub field: Option<FieldFields>,
    /// How many times it is used. The default is 1.
    #[schemars(range(min = 1, max = 10))]
    pub uses: Option<u8>,
}

/// The best split.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct BulkReply {
    /// The EVs.
    pub evs: BulkSpread,
    /// The stats that they give.
    pub stats: BulkSpread,
    /// With `against`: the least chance of fainting.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ko: Option<Exact>,
    /// Without `against`: the GVN guide's measure.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub score: Option<Exact<Fraction>>,
    /// What in the request acts on entry, in answer to a hit or at the end of a turn, and is left
    /// out; the op `fight` plays it. The key is absent if there is nothing.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub not_counted: Vec<&'static str>,
}

/// A number for HP, and one for the defence that was asked about.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct BulkSpread {
    /// For HP.
    pub hp: u16,
    /// For Defence.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub def: Option<u16>,
    /// For Special Defence.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub spd: Option<u16>,
}

impl Request for BulkRequest {
    const OP: &'static str = "bulk";
    type Reply = BulkReply;

    fn answer(&self, context: &mut Context<'_>) -> Result<BulkReply> {
        let rules = self.rules.get()?;
        let stat = match self.stat.as_deref() {
            None | Some("def") => Stat::Def,
            Some("spd") => Stat::Spd,
            Some(other) => return Err(Error::unknown_name("defence", other, ["def", "spd"])),
        };
        let mut fields = PokemonFields::grown(&self.species, self.base_stats)?;
        fields.types = self.types.clone();
        fields.level = self.level;
        fields.nature = self.nature.clone();
        fields.ivs = self.ivs;
        let defender = fields.build(rules)?;
        let bulk = Bulk::new(&defender, stat, self.budget);

        let Some(against) = &self.against else {
            let effectiveness = self.effectiveness.get()?.unwrap_or_default();
            let stab = self.stab.unwrap_or_default();
            let best = bulk.by_measure(self.hits.unwrap_or(1), effectiveness, stab)?;
            return Ok(BulkReply {
                score: Some(Exact(best.score())),
                ..BulkReply::new(&best, stat)
            });
        };
        let measure = [
            ("effectiveness", self.effectiveness.is_some()),
            ("stab", self.stab.is_some()),
            ("hits", self.hits.is_some()),
        ];
        exclude("against", &measure)?;
        let attacker = against.attacker.build_as("attacker", rules)?;
        let attack = Attack::between(
            against.attacker.battler(&attacker)?,
            &defender,
            against.used.read(rules)?,
        )
        .field(FieldFields::read(&against.field)?);
        let best =
            bulk.against_attack_within(&attack, against.uses.unwrap_or(1), &mut context.budget)?;
        let (ko, not_counted) = (Some(Exact(best.chance())), not_counted(&attack));
        Ok(BulkReply { ko, not_counted, ..BulkReply::new(&best, stat) })
    }
}

impl BulkReply {
    fn new<T>(best: &Spread<T>, stat: Stat) -> Self {
        let spread = |hp: u16, defense: u16| BulkSpread {
            hp,
            def: (stat == Stat::Def).then_some(defense),
            spd: (stat == Stat::Spd).then_some(defense),
        };
        let stats = best.pokemon().stats();
        Self {
            evs: spread(best.hp_evs().into(), best.defense_evs().into()),
            stats: spread(stats.hp, stats[stat]),
            ko: None,
            score: None,
            not_counted: Vec::new(),
        }
    }
}

/// The fewest EVs with which an attack knocks out.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct LeastEvsRequest {
    /// The ruleset; not gen 1 or 2, nor `champions`.
    pub rules: Parsed<Rules>,
    /// The Pokémon that uses the move.
    pub attacker: PokemonFields,
    /// The Pokémon that takes it.
    pub defender: PokemonFields,
    /// The move.
    #[serde(rename = "move")]
    pub used: MoveField,
    /// The field of battle.
    pub field: Option<FieldFields>,
    /// How many times it is used. The default is 1.
    #[schemars(range(min = 1, max = 10))]
    pub uses: Option<u8>,
    /// The chance to reach. The default is 1.
    pub chance: Option<Parsed<Probability>>,
}

/// The fewest EVs.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct LeastEvsReply {
    /// The stat that the move uses.
    pub stat: &'static str,
    /// The fewest EVs in it that reach the chance. It is left out if none do.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub evs: Option<u8>,
    /// What in the request acts on entry, in answer to a hit or at the end of a turn, and is left
    /// out; the op `fight` plays it. The key is absent if there is nothing.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub not_counted: Vec<&'static str>,
}

impl Request for LeastEvsRequest {
    const OP: &'static str = "least_evs";
    type Reply = LeastEvsReply;

    fn answer(&self, context: &mut Context<'_>) -> Result<LeastEvsReply> {
        let rules = self.rules.get()?;
        let attacker = self.attacker.build_as("attacker", rules)?;
        let defender = self.defender.build_as("defender", rules)?;
        let (attacker, defender) =
            (self.attacker.battler(&attacker)?, self.defender.battler(&defender)?);
        let attack = Attack::between(attacker, defender, self.used.read(rules)?)
            .field(FieldFields::read(&self.field)?);
        let chance = self.chance.get()?.unwrap_or(Probability::ONE);
        let least =
            attack.least_evs_within(self.uses.unwrap_or(1), &chance, &mut context.budget)?;
        Ok(LeastEvsReply {
            stat: least.stat().name(),
            evs: least.evs(),
            not_counted: not_counted(&attack),
        })
    }
}
