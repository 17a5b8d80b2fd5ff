use std::fmt;

use oddsmith_core::{Error, Result};
use schemars::json_schema;
use serde::de::{Deserialize, Deserializer, Visitor};

use super::inline_schema;
use crate::request::syntax;

/// A seed: an integer, or a string of digits, since JavaScript loses integers above 2^53.
#[derive(Clone, Debug)]
pub struct Seed(Result<u64>);

impl Seed {
    pub(crate) fn get(&self) -> Result<u64> {
        self.0.clone()
    }
}

impl From<u64> for Seed {
    fn from(seed: u64) -> Self {
        Self(Ok(seed))
    }
}

fn from_digits(digits: &str) -> Result<u64> {
    if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(syntax("`seed` must be an integer or a string of digits"));
    }
    digits
        .parse()
        .map_err(|_| Error::out_of_range("`seed`", format_args!("{digits:.48}"), 0..=u64::MAX))
}

impl<'de> Deserialize<'de> for Seed {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct Reader;
        impl Visitor<'_> for Reader {
            type Value = Seed;

            fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str("an integer or a string of digits")
            }

            fn visit_u64<E>(self, seed: u64) -> Result<Seed, E> {
                Ok(seed.into())
            }

            fn visit_str<E>(self, digits: &str) -> Result<Seed, E> {
                Ok(Seed(from_digits(digits)))
            }
        }
        deserializer.deserialize_any(Reader)
    }
}

inline_schema!([] Seed, |_| {
    json_schema!({"type": ["integer", "string"], "format": "uint64", "minimum": 0})
});
