//! Objects with a number for each stat.

use oddsmith_core::{Error, Result};
use poke_mechanics::{PerStat, Stat};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::protocol::narrow;
use crate::request::syntax;

/// Defines an object of a request, any key of which may be left out.
macro_rules! per_stat {
    ($(#[$doc:meta])* $name:ident: $number:ty, $least:literal..=$most:literal { $($key:ident: $stat:ident),* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, Deserialize, JsonSchema)]
        #[serde(deny_unknown_fields)]
        #[non_exhaustive]
        pub struct $name {
            $(
                #[allow(missing_docs)]
                #[schemars(range(min = $least, max = $most))]
                pub $key: Option<$number>,
            )*
        }

        impl $name {
            /// From keys with their numbers, such as `("atk", 2)`.
            ///
            /// # Errors
            /// If there is no such key, or a number does not fit.
            pub fn from_pairs<'a>(pairs: impl IntoIterator<Item = (&'a str, i64)>) -> Result<Self> {
                let mut object = Self::default();
                for (key, number) in pairs {
                    match key {
                        $(stringify!($key) => object.$key = Some(narrow(&object, key, number)?),)*
                        _ => return Err(unknown_stat(key, &[$(stringify!($key)),*])),
                    }
                }
                Ok(object)
            }

            /// Calls `setter` for each stat that was given.
            #[inline]
            #[allow(dead_code, reason = "base stats are only taken whole")]
            pub(crate) fn set<B>(&self, mut builder: B, setter: impl Fn(B, Stat, $number) -> B) -> B {
                $(if let Some(number) = self.$key {
                    builder = setter(builder, Stat::$stat, number);
                })*
                builder
            }
        }
    };
}

#[cold]
fn unknown_stat(key: &str, known: &[&str]) -> Error {
    syntax(Error::unknown_name("stat", key, known.iter().copied()).message())
}

per_stat! {
    /// The base stats of a made-up species. All six are needed.
    BaseStats: u8, 1..=255 { hp: Hp, atk: Atk, def: Def, spa: Spa, spd: Spd, spe: Spe }
}
per_stat! {
    /// Finished stats, as the game shows them.
    FinishedStats: u16, 1..=999 { hp: Hp, atk: Atk, def: Def, spa: Spa, spd: Spd, spe: Spe }
}
per_stat! {
    /// IVs. One that is left out is 31.
    Ivs: u8, 0..=31 { hp: Hp, atk: Atk, def: Def, spa: Spa, spd: Spd, spe: Spe }
}
per_stat! {
    /// EVs. One that is left out is 0.
    Evs: u8, 0..=255 { hp: Hp, atk: Atk, def: Def, spa: Spa, spd: Spd, spe: Spe }
}
per_stat! {
    /// The stat points of `champions`, 66 in all. One that is left out is 0.
    StatPoints: u8, 0..=32 { hp: Hp, atk: Atk, def: Def, spa: Spa, spd: Spd, spe: Spe }
}
per_stat! {
    /// Stat stages. One that is left out is 0.
    Boosts: i8, -6..=6 { atk: Atk, def: Def, spa: Spa, spd: Spd, spe: Spe }
}
per_stat! {
    /// The DVs of gens 1 and 2, where `spc` is Special. One that is left out is 15.
    Dvs: u8, 0..=15 { atk: Atk, def: Def, spe: Spe, spc: Spa }
}
per_stat! {
    /// The stat experience of gens 1 and 2, where `spc` is Special. One that is left out is 65,535.
    StatExp: u16, 0..=65535 { hp: Hp, atk: Atk, def: Def, spe: Spe, spc: Spa }
}

// An object of training always names some stat to the library, even if it is empty, so that rules
// without that kind of training refuse it.
impl Ivs {
    pub(super) fn at_least_one(self) -> Self {
        Self { atk: self.atk.or(Some(31)), ..self }
    }
}

impl Evs {
    pub(super) fn at_least_one(self) -> Self {
        Self { atk: self.atk.or(Some(0)), ..self }
    }
}

impl StatPoints {
    pub(super) fn at_least_one(self) -> Self {
        Self { atk: self.atk.or(Some(0)), ..self }
    }
}

impl Dvs {
    pub(super) fn at_least_one(self) -> Self {
        Self { atk: self.atk.or(Some(15)), ..self }
    }
}

impl StatExp {
    pub(super) fn at_least_one(self) -> Self {
        Self { atk: self.atk.or(Some(u16::MAX)), ..self }
    }
}

impl BaseStats {
    pub(super) fn all_six(&self) -> Result<PerStat<u8>> {
        let all = || Some([self.hp?, self.atk?, self.def?, self.spa?, self.spd?, self.spe?].into());
        all().ok_or_else(|| syntax("`base_stats` must have all six stats"))
    }
}

impl FinishedStats {
    pub(super) fn all_six(&self) -> Option<PerStat<u16>> {
        Some([self.hp?, self.atk?, self.def?, self.spa?, self.spd?, self.spe?].into())
    }
}

/// A number for each of the six stats.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Stats {
    /// HP.
    pub hp: u16,
    /// Attack.
    pub atk: u16,
    /// Defence.
    pub def: u16,
    /// Special Attack.
    pub spa: u16,
    /// Special Defence.
    pub spd: u16,
    /// Speed.
    pub spe: u16,
}

impl<T: Into<u16>> From<PerStat<T>> for Stats {
    fn from(values: PerStat<T>) -> Self {
        let PerStat { hp, atk, def, spa, spd, spe } = values.map(Into::into);
        Self { hp, atk, def, spa, spd, spe }
    }
}
