//! The serialized form of a [`Pokemon`]. It is kept for good: `tests/fixtures/` pins it.
//!
//! It has 24 fixed fields. Whatever else a Pokémon has goes in a 25th, `more`, which is written only
//! if it is not empty. A format without field names cannot see that a field is missing, so in binary
//! formats the first field says whether it follows: the rules read `gen7+more` in place of `gen7`.

mod more;

use alloc::{boxed::Box, format, string::String, vec::Vec};
use core::fmt;

use serde::de::value::{MapAccessDeserializer, SeqAccessDeserializer};
use serde::de::{DeserializeSeed, Error as _, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::set::Listing;
use super::{Nature, Pokemon, Set, TeraType};
use crate::{
    Ability, Error, ErrorKind, Gender, Item, Move, PerStat, Result, Rules, Stat, Status, Types,
};
use more::More;

const MORE_FOLLOWS: &str = "+more";
/// Those of [`Stored`].
#[rustfmt::skip]
const FIELDS: &[&str] = &[
    "rules", "species", "base_stats", "level", "nature", "ivs", "evs", "dvs", "stat_exp", "stats",
    "boosts", "types", "hp", "status", "item", "ability", "ability_active", "ally_ability", "gender",
    "tera", "fainted_allies", "nickname", "moves", "tera_type", "more",
];

/// The fixed fields are always written, and never change. All but `rules` may be left out.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Pokemon", deny_unknown_fields)]
struct Stored {
    rules: String,
    species: Option<String>,
    base_stats: Option<PerStat<u8>>,
    level: Option<u8>,
    nature: Option<Nature>,
    ivs: Option<PerStat<u8>>,
    evs: Option<PerStat<u8>>,
    dvs: Option<PerStat<u8>>,
    stat_exp: Option<PerStat<u16>>,
    /// Only those that replace what would be worked out.
    stats: Option<PerStat<Option<u16>>>,
    boosts: Option<PerStat<i8>>,
    types: Option<Types>,
    hp: Option<u16>,
    status: Option<Status>,
    item: Option<Item>,
    ability: Option<Ability>,
    #[serde(default)]
    ability_active: bool,
    ally_ability: Option<Ability>,
    gender: Option<Gender>,
    tera: Option<TeraType>,
    #[serde(default)]
    fainted_allies: u8,
    nickname: Option<String>,
    #[serde(default)]
    moves: Vec<Move>,
    tera_type: Option<TeraType>,
    #[serde(default, skip_serializing_if = "More::is_empty")]
    more: More,
}

impl Serialize for Pokemon {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let set = &self.set;
        let more = More::of(set);
        let plain = more.is_empty() || serializer.is_human_readable();
        Stored {
            rules: format!("{}{}", set.rules, if plain { "" } else { MORE_FOLLOWS }),
            species: set.species.map(|species| species.name().into()),
            base_stats: set.base_stats.filter(|_| set.species.is_none()),
            level: Some(set.level),
            nature: set.nature,
            ivs: set.ivs,
            evs: set.evs,
            dvs: self.dvs(),
            stat_exp: set.stat_exp,
            stats: Some(set.stats).filter(|&stats| stats != PerStat::default()),
            boosts: Some(set.boosts).filter(|&boosts| boosts != PerStat::default()),
            types: set.types,
            hp: set.hp,
            status: set.status,
            item: set.item,
            ability: set.ability,
            ability_active: set.ability_active,
            ally_ability: set.ally_ability,
            gender: set.gender,
            tera: set.tera,
            fainted_allies: set.fainted_allies,
            nickname: set.listing().nickname.clone(),
            moves: set.listing().moves.clone(),
            tera_type: set.tera_type,
            more,
        }
        .serialize(serializer)
    }
}

/// Checks all that [`Set::build`] does. A species needs the `dex` feature.
impl<'de> Deserialize<'de> for Pokemon {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let stored = deserializer.deserialize_struct("Pokemon", FIELDS, StoredVisitor)?;
        stored.build().map_err(D::Error::custom)
    }
}

struct StoredVisitor;

impl<'de> Visitor<'de> for StoredVisitor {
    type Value = Stored;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a Pokémon")
    }

    fn visit_map<A: MapAccess<'de>>(self, fields: A) -> Result<Stored, A::Error> {
        Stored::deserialize(MapAccessDeserializer::new(fields))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut fields: A) -> Result<Stored, A::Error> {
        let fixed = Take { fields: &mut fields, left: FIELDS.len() - 1 };
        let mut stored = Stored::deserialize(SeqAccessDeserializer::new(fixed))?;
        if stored.rules.ends_with(MORE_FOLLOWS) {
            stored.more = fields.next_element()?.ok_or_else(|| A::Error::missing_field("more"))?;
        }
        Ok(stored)
    }
}

/// Ends a sequence early, so that the bytes after it are left for their owner.
struct Take<A> {
    fields: A,
    left: usize,
}

impl<'de, A: SeqAccess<'de>> SeqAccess<'de> for Take<A> {
    type Error = A::Error;

    fn next_element_seed<T: DeserializeSeed<'de>>(
        &mut self,
        seed: T,
    ) -> Result<Option<T::Value>, A::Error> {
        if self.left == 0 {
            return Ok(None);
        }
        self.left -= 1;
        self.fields.next_element_seed(seed)
    }
}

impl Stored {
    fn build(self) -> Result<Pokemon> {
        let fault = |message| Err(Error::new(ErrorKind::Syntax, message));
        let rules: Rules = self.rules.strip_suffix(MORE_FOLLOWS).unwrap_or(&self.rules).parse()?;
        let stats = self.stats.unwrap_or_default();
        let start = match (&self.species, self.base_stats) {
            (Some(_), Some(_)) => return fault("give `species` or `base_stats`, not both"),
            #[cfg(feature = "dex")]
            (Some(name), None) => Set::named(rules, name)?,
            #[cfg(not(feature = "dex"))]
            (Some(_), None) => return fault("a `species` needs the `dex` feature"),
            (None, Some(base_stats)) => Set::from_base_stats(rules, base_stats),
            (None, None) if Stat::ALL.iter().all(|&stat| stats[stat].is_some()) => {
                Set::blank(rules)
            }
            (None, None) => return fault("give `species`, `base_stats` or all six `stats`"),
        };
        if self.dvs.is_some_and(|dvs| dvs.spa != dvs.spd)
            || self.stat_exp.is_some_and(|stat_exp| stat_exp.spa != stat_exp.spd)
        {
            return fault("`spa` and `spd` share one DV and one stat experience");
        }
        let set = Set {
            level: self.level.unwrap_or(start.level),
            nature: self.nature,
            ivs: self.ivs,
            evs: self.evs,
            dvs: self.dvs.map_or(start.dvs, |dvs| dvs.map(Some)),
            stat_exp: self.stat_exp,
            stats,
            boosts: self.boosts.unwrap_or_default(),
            types: self.types,
            hp: self.hp,
            status: self.status,
            item: self.item,
            ability: self.ability,
            ability_active: self.ability_active,
            ally_ability: self.ally_ability,
            gender: self.gender,
            tera: self.tera,
            fainted_allies: self.fainted_allies,
            listing: Some(Box::new(Listing { nickname: self.nickname, moves: self.moves })),
            tera_type: self.tera_type,
            ..start
        };
        self.more.add_to(set).build()
    }
}
