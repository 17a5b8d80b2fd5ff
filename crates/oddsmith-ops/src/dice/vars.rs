//! A character sheet as a request gives it.

use std::fmt;

use dice_engine::{Sheet, Variable};
use oddsmith_core::Result;
use oddsmith_core::internal::excerpt;
use schemars::json_schema;
use serde::de::{Deserialize, Deserializer, IgnoredAny, MapAccess, SeqAccess, Visitor};

use crate::request::syntax;
use crate::values::inline_schema;

/// An unknown variable is compared with so many keys, of at most so many bytes, to offer a near one.
const MOST_KEYS_OFFERED: usize = 2000;
const LONGEST_KEY_OFFERED: usize = 100;

/// The values of variables: an object whose nested keys join with `.`. Only those that are used
/// are checked.
#[derive(Clone, Debug, Default)]
pub struct Vars(Vec<(String, Held)>);

#[derive(Clone, Debug)]
enum Held {
    Variable(Variable),
    Float(f64),
    Object(Vars),
    Other,
}

impl Vars {
    /// Gives a key this value, in place of any that it has.
    pub fn set(&mut self, key: &str, value: impl Into<Variable>) {
        let key = key.to_lowercase();
        self.remove(&key);
        self.0.push((key, Held::Variable(value.into())));
    }

    fn remove(&mut self, key: &str) {
        self.0.retain(|(own, _)| own != key);
        for (own, held) in &mut self.0 {
            if let (Held::Object(inner), Some(rest)) = (held, inside(key, own)) {
                inner.remove(rest);
            }
        }
    }

    fn find<'a>(&'a self, key: &str, found: &mut Vec<&'a Held>) {
        for (own, held) in &self.0 {
            match (held, inside(key, own)) {
                _ if own == key => found.push(held),
                (Held::Object(inner), Some(rest)) => inner.find(rest, found),
                _ => {}
            }
        }
    }

    fn list_keys(&self, prefix: &str, keys: &mut Vec<String>) {
        for (own, held) in &self.0 {
            match held {
                _ if keys.len() == MOST_KEYS_OFFERED
                    || prefix.len() + own.len() > LONGEST_KEY_OFFERED => {}
                Held::Object(inner) => inner.list_keys(&format!("{prefix}{own}."), keys),
                Held::Variable(_) | Held::Float(_) => keys.push(format!("{prefix}{own}")),
                Held::Other => {}
            }
        }
    }
}

/// What is left of a key inside the object with the key `outer`.
fn inside<'a>(key: &'a str, outer: &str) -> Option<&'a str> {
    key.strip_prefix(outer)?.strip_prefix('.')
}

impl Sheet for Vars {
    fn variable(&self, key: &str) -> Result<Option<Variable>> {
        let mut found = Vec::new();
        self.find(key, &mut found);
        match found[..] {
            [] => Ok(None),
            [Held::Variable(variable)] => Ok(Some(variable.clone())),
            [Held::Float(number)] => Variable::try_from(*number).map(Some),
            [_] => Err(syntax(format!(
                "the variable `{}` holds neither a number nor a string",
                excerpt(key)
            ))),
            _ => Err(syntax(format!("the variable `{}` matches more than one key", excerpt(key)))),
        }
    }

    fn variable_keys(&self) -> Vec<String> {
        let mut keys = Vec::new();
        self.list_keys("", &mut keys);
        keys
    }
}

struct Reader;

impl<'de> Visitor<'de> for Reader {
    type Value = Held;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("any value")
    }

    fn visit_i64<E>(self, number: i64) -> Result<Held, E> {
        Ok(Held::Variable(number.into()))
    }

    fn visit_u64<E>(self, number: u64) -> Result<Held, E> {
        Ok(Held::Variable(number.into()))
    }

    fn visit_f64<E>(self, number: f64) -> Result<Held, E> {
        Ok(Held::Float(number))
    }

    fn visit_str<E>(self, notation: &str) -> Result<Held, E> {
        Ok(Held::Variable(notation.into()))
    }

    fn visit_bool<E>(self, _: bool) -> Result<Held, E> {
        Ok(Held::Other)
    }

    fn visit_unit<E>(self) -> Result<Held, E> {
        Ok(Held::Other)
    }

    fn visit_seq<L: SeqAccess<'de>>(self, items: L) -> Result<Held, L::Error> {
        IgnoredAny.visit_seq(items).map(|_| Held::Other)
    }

    fn visit_map<M: MapAccess<'de>>(self, mut fields: M) -> Result<Held, M::Error> {
        let mut entries = Vec::new();
        while let Some((key, held)) = fields.next_entry::<String, Held>()? {
            entries.push((key.to_lowercase(), held));
        }
        Ok(Held::Object(Vars(entries)))
    }
}

impl<'de> Deserialize<'de> for Held {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(Reader)
    }
}

impl<'de> Deserialize<'de> for Vars {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match Held::deserialize(deserializer)? {
            Held::Object(vars) => Ok(vars),
            _ => Err(serde::de::Error::custom("a sheet must be an object")),
        }
    }
}

inline_schema!([] Vars, |_| json_schema!({"type": "object", "additionalProperties": true}));
