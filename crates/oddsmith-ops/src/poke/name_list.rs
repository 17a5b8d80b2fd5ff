//! The op `names`.

use oddsmith_core::internal::find_name;
use oddsmith_core::{Error, Result};
use poke_mechanics::{Ability, Ball, Curve, Item, Move, Nature, Rules, Species, Type};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::Context;
use crate::request::Request;
use crate::values::Parsed;

type Lister = fn(Rules) -> Vec<&'static str>;

const KINDS: [(&str, Lister); 8] = [
    ("species", |rules| Species::all(rules).map(Species::name).collect()),
    ("moves", |rules| listed(rules, Move::ALL, Move::exists_in, Move::name)),
    ("items", |rules| listed(rules, Item::ALL, Item::exists_in, Item::name)),
    ("abilities", |rules| listed(rules, Ability::ALL, Ability::exists_in, Ability::name)),
    ("natures", |rules| listed(rules, Nature::ALL, Nature::exists_in, Nature::name)),
    ("balls", |rules| listed(rules, Ball::ALL, Ball::exists_in, Ball::name)),
    ("curves", |rules| listed(rules, Curve::ALL, Curve::exists_in, Curve::name)),
    ("types", |rules| listed(rules, Type::ALL, Type::exists_in, Type::name)),
];

/// Every name of one kind that a ruleset has, as for completing what is typed.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct NamesRequest {
    /// The ruleset.
    pub rules: Parsed<Rules>,
    /// `species`, `moves`, `items`, `abilities`, `natures`, `balls`, `curves` or `types`.
    pub kind: String,
}

/// The names.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct NamesReply {
    /// In order of name; none if the rules lack the kind.
    pub names: Vec<&'static str>,
}

impl Request for NamesRequest {
    const OP: &'static str = "names";
    type Reply = NamesReply;

    fn answer(&self, _: &mut Context<'_>) -> Result<NamesReply> {
        let rules = self.rules.get()?;
        let unknown = || Error::unknown_name("kind", &self.kind, KINDS.map(|(kind, _)| kind));
        let mut names = find_name(&self.kind, &KINDS).ok_or_else(unknown)?(rules);
        names.sort_unstable();
        Ok(NamesReply { names })
    }
}

fn listed<T: Copy>(
    rules: Rules,
    all: &[T],
    exists_in: fn(T, Rules) -> bool,
    name: fn(T) -> &'static str,
) -> Vec<&'static str> {
    all.iter().copied().filter(|&one| exists_in(one, rules)).map(name).collect()
}
