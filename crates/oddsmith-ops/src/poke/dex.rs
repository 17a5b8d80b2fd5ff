//! The ops that look something up.

use oddsmith_core::Result;
use poke_mechanics::{Ability, Category, Curve, Game, Item, Move, MoveFlag, Rules, Species};
use poke_mechanics::{Targets, Type};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Stats;
use crate::Context;
use crate::request::Request;
use crate::values::{OptionalText, Parsed, Text};

/// What the dex says of a species.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct SpeciesRequest {
    /// The ruleset.
    pub rules: Parsed<Rules>,
    /// A species or form, such as `Rotom-Wash`.
    pub name: String,
    /// A held item. It asks for `item_form`.
    pub item: Option<String>,
    /// A game whose catch rates or base experience differ: `yellow`, `x_y` or `sun_moon`.
    pub game: Option<Parsed<Game>>,
}

/// A species' entry in the dex.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct SpeciesReply {
    /// Its name, as it is usually written.
    pub name: Text<Species>,
    /// The species that it is a form of, which may be itself.
    pub base: Text<Species>,
    /// Its number in the National Dex.
    pub number: u16,
    /// Its one or two types.
    pub types: Vec<Text<Type>>,
    /// Its base stats.
    pub base_stats: Stats,
    /// Its weight, in 0.1 kg.
    pub weight_hg: u16,
    /// Whether it can still evolve.
    pub evolves: bool,
    /// Its one or two ordinary abilities, from gen 3.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub abilities: Option<Vec<Text<Ability>>>,
    /// If it has one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hidden_ability: Option<Text<Ability>>,
    /// With `item`: the form that holding it gives, which may be itself.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub item_form: Option<Text<Species>>,
    /// In `champions`: whether that game has it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub in_roster: Option<bool>,
    /// Its catch rate, except in `champions`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub catch_rate: Option<u8>,
    /// Its growth curve, except in `champions`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub growth: Option<Text<Curve>>,
    /// The EVs for defeating it, from gen 3.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ev_yield: Option<Stats>,
    /// Its base experience, where the dex has it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub base_exp: Option<u16>,
}

impl Request for SpeciesRequest {
    const OP: &'static str = "species";
    type Reply = SpeciesReply;

    fn answer(&self, _: &mut Context<'_>) -> Result<SpeciesReply> {
        let rules = self.rules.get()?;
        let species = Species::named(rules, &self.name)?;
        let item = self.item.as_deref().map(|item| Item::named(rules, item)).transpose()?;
        let (catch_rate, base_exp) = match self.game.get()? {
            Some(game) => (species.catch_rate_in(game)?, species.base_exp_in(game)?),
            None => (species.catch_rate(), species.base_exp()),
        };
        let abilities: Vec<_> = species.abilities().map(Text).collect();
        let champions = rules == Rules::Champions;
        Ok(SpeciesReply {
            name: Text(species),
            base: Text(species.base()),
            number: species.number(),
            types: species.types().iter().map(Text).collect(),
            base_stats: species.base_stats().into(),
            weight_hg: species.weight_hg(),
            evolves: species.evolves(),
            abilities: (!abilities.is_empty()).then_some(abilities),
            hidden_ability: species.hidden_ability().map(Text),
            item_form: item.map(|item| Text(species.holding(item))),
            in_roster: champions.then(|| species.in_champions_roster()),
            catch_rate: (!champions).then_some(catch_rate),
            growth: (!champions).then(|| Text(species.curve())),
            ev_yield: species.ev_yield().map(Stats::from),
            base_exp,
        })
    }
}

/// What the dex says of a move.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct MoveRequest {
    /// The ruleset.
    pub rules: Parsed<Rules>,
    /// A move, such as `Drain Punch`.
    pub name: String,
}

/// A move's entry in the dex, before any rule of its own.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct MoveReply {
    /// Its name, as it is usually written.
    pub name: Text<Move>,
    /// Its type, which in the early games may be `???`.
    #[serde(rename = "type")]
    pub kind: &'static str,
    /// Physical, special or status.
    pub category: Text<Category>,
    /// Its power; 0 if it does no damage, a fixed amount, or has only a formula.
    pub power: u16,
    /// Its priority.
    pub priority: i8,
    /// The fewest and the most hits of one use.
    pub hits: [u8; 2],
    /// Whom it spreads to in a double battle: `none`, `foes` or `all`.
    pub spread: Text<Targets>,
    /// Its traits, such as `contact`.
    pub flags: Vec<Text<MoveFlag>>,
    /// A percentage, unless it cannot miss.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub accuracy: Option<u8>,
    /// Its power as a Z-Move, in gens 7 to 9.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub z_power: Option<u16>,
    /// Its power as a Max Move, in gens 8 and 9.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub max_power: Option<u16>,
    /// In `champions`: whether that game has it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub in_roster: Option<bool>,
}

impl Request for MoveRequest {
    const OP: &'static str = "move";
    type Reply = MoveReply;

    fn answer(&self, _: &mut Context<'_>) -> Result<MoveReply> {
        let rules = self.rules.get()?;
        let name = Move::named(rules, &self.name)?;
        let data = name.data(rules)?;
        Ok(MoveReply {
            name: Text(name),
            kind: data.kind().map_or("???", Type::name),
            category: Text(data.category()),
            power: data.power().unwrap_or(0),
            priority: data.priority(),
            hits: [*data.hits().start(), *data.hits().end()],
            spread: Text(data.targets()),
            flags: data.flags().map(Text).collect(),
            accuracy: data.accuracy(),
            z_power: name.z_power(rules),
            max_power: name.max_power(rules),
            in_roster: (rules == Rules::Champions).then(|| name.in_champions_roster()),
        })
    }
}
