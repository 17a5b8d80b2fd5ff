//! The part of a stored Pokémon that can grow: a map of only those entries that it has.

use alloc::string::String;
use core::fmt;

use serde::de::{Error as _, MapAccess, Visitor};
use serde::ser::SerializeMap;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{PerStat, Set, Type};

/// Defines [`More`]. Each entry is written with its name in every format, so a new one can be added
/// anywhere, but none may change its name or type.
macro_rules! entries {
    ($($name:ident: $type:ty,)+) => {
        #[derive(Default, PartialEq)]
        pub(super) struct More {
            $($name: Option<$type>,)+
        }

        impl Serialize for More {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                let count = 0 $(+ usize::from(self.$name.is_some()))+;
                let mut map = serializer.serialize_map(Some(count))?;
                $(if let Some(value) = &self.$name {
                    map.serialize_entry(stringify!($name), value)?;
                })+
                map.end()
            }
        }

        impl<'de> Visitor<'de> for More {
            type Value = Self;

            fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str("a map of a Pokémon's further fields")
            }

            fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
                while let Some(key) = map.next_key::<String>()? {
                    match key.as_str() {
                        $(stringify!($name) => {
                            if self.$name.replace(map.next_value()?).is_some() {
                                return Err(A::Error::duplicate_field(stringify!($name)));
                            }
                        })+
                        _ => return Err(A::Error::unknown_field(&key, &[$(stringify!($name)),+])),
                    }
                }
                Ok(self)
            }
        }
    };
}

entries! {
    stat_points: PerStat<u8>,
    happiness: u8,
    hidden_power_type: Type,
    dynamax_level: u8,
    gigantamax: bool,
    weight_hg: u16,
    evolves: bool,
}

impl<'de> Deserialize<'de> for More {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self::default())
    }
}

impl More {
    pub(super) fn of(set: &Set) -> Self {
        Self {
            stat_points: set.stat_points,
            happiness: set.happiness,
            hidden_power_type: set.hidden_power_type,
            dynamax_level: set.dynamax_level,
            gigantamax: set.gigantamax.then_some(true),
            weight_hg: set.weight_hg,
            evolves: set.evolves,
        }
    }

    pub(super) fn add_to(self, set: Set) -> Set {
        Set {
            stat_points: self.stat_points,
            happiness: self.happiness,
            hidden_power_type: self.hidden_power_type,
            dynamax_level: self.dynamax_level,
            gigantamax: self.gigantamax.unwrap_or(set.gigantamax),
            weight_hg: self.weight_hg,
            evolves: self.evolves,
            ..set
        }
    }

    pub(super) fn is_empty(&self) -> bool {
        *self == Self::default()
    }
}
