use std::fmt;

use dice_engine::Warning;
use dice_engine::presets::TrialCount;
use oddsmith_core::Result;
use schemars::json_schema;
use serde::de::{self, Deserialize, Deserializer, Unexpected, Visitor};

use super::inline_schema;

/// How many trials to simulate.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Trials {
    /// So many.
    Count(u64),
    /// A string as typed into a form, which [`TrialCount`] reads.
    Typed(String),
}

impl Trials {
    /// The warning for a string that is not read to its end.
    pub(crate) fn warning(&self) -> Option<Warning> {
        if let Self::Typed(text) = self { TrialCount::warning(text) } else { None }
    }

    /// The number, and whether a typed one was clamped.
    pub(crate) fn get(&self) -> Result<(u64, bool)> {
        match self {
            Self::Count(count) => Ok((*count, false)),
            Self::Typed(text) => {
                let count: TrialCount = text.parse()?;
                Ok((count.get(), count.was_clamped()))
            }
        }
    }
}

impl Default for Trials {
    fn default() -> Self {
        Self::Count(0)
    }
}

impl<'de> Deserialize<'de> for Trials {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct Reader;
        impl Visitor<'_> for Reader {
            type Value = Trials;

            fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str("an integer or a string")
            }

            fn visit_u64<E>(self, count: u64) -> Result<Trials, E> {
                Ok(Trials::Count(count))
            }

            fn visit_f64<E: de::Error>(self, count: f64) -> Result<Trials, E> {
                if count < 2f64.powi(64) {
                    return Err(E::invalid_type(Unexpected::Float(count), &self));
                }
                // More than any budget allows, which the run will say.
                Ok(Trials::Count(u64::MAX))
            }

            fn visit_str<E>(self, text: &str) -> Result<Trials, E> {
                Ok(Trials::Typed(text.into()))
            }
        }
        deserializer.deserialize_any(Reader)
    }
}

inline_schema!([] Trials, |_| {
    json_schema!({"type": ["integer", "string"], "format": "uint64", "minimum": 1})
});
