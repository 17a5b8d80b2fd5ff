//! The static tables, and the shape of their rows.
//!
//! A name has one row for each run of generations in which nothing about it changes. Rows hold no
//! pointers, so the tables cost nothing at start-up.

/// Defines the enum of a table's names, with its look-ups.
macro_rules! table_names {
    (
        $(#[$attribute:meta])*
        $enum:ident($what:literal, $row:ty): $($variant:ident $name:literal)+ [$($sorted:ident,)+]
    ) => {
        $(#[$attribute])*
        ///
        /// A variant stands for the name under every ruleset. New names come last, so its number
        /// stays, but the order of the variants means nothing.
        #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum $enum {
            $(#[doc = $name] $variant,)+
        }

        name_index!(concat!($($name, "\n"),+));

        impl $enum {
            /// Every variant, in order of name.
            pub const ALL: &'static [Self] = &[$(Self::$sorted),+];

            fn find(name: &str) -> Option<Self> {
                static BY_NUMBER: &[$enum] = &[$($enum::$variant),+];
                let alias = || Some(aliases::TARGETS[aliases::NAMES.find(name)?].into());
                NAMES.find(name).or_else(alias).map(|number| BY_NUMBER[number])
            }

            /// The name as the games spell it.
            pub fn name(self) -> &'static str {
                NAMES.name(self as usize)
            }

            /// Looks a name up under one ruleset. Case, accents, spaces and punctuation are ignored,
            /// and Showdown's aliases and the old games' spellings are understood.
            ///
            /// # Errors
            /// [`UnknownName`](crate::ErrorKind::UnknownName), with the nearest name that the rules
            /// have.
            pub fn named(rules: $crate::Rules, name: &str) -> $crate::Result<Self> {
                let Some(found) = Self::find(name) else {
                    let known = Self::ALL.iter().filter(|known| known.exists_in(rules));
                    return Err($crate::Error::unknown_name($what, name, known.map(|k| k.name())));
                };
                found.row(rules).map(|_| found)
            }

            /// Whether these rules have it. What a later game dropped still counts.
            pub fn exists_in(self, rules: $crate::Rules) -> bool {
                $crate::dex::tables::row_of(&ROWS, &FIRST_ROW, self as usize, rules).is_some()
            }

            #[inline]
            pub(crate) fn row(self, rules: $crate::Rules) -> $crate::Result<&'static $row> {
                $crate::dex::tables::row_of(&ROWS, &FIRST_ROW, self as usize, rules)
                    .ok_or_else(|| $crate::check::not_in(rules, $what, self))
            }
        }

        impl $crate::dex::tables::Row for $row {
            #[inline]
            fn generations(&self) -> [u8; 2] {
                self.generations
            }
        }

        /// Ignores case, accents, spaces and punctuation.
        impl core::str::FromStr for $enum {
            type Err = $crate::Error;

            fn from_str(name: &str) -> $crate::Result<Self> {
                Self::find(name).ok_or_else(|| {
                    $crate::Error::unknown_name($what, name, Self::ALL.iter().map(|k| k.name()))
                })
            }
        }

        // A derived `Debug` would add a pointer to relocate for each variant.
        impl core::fmt::Debug for $enum {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                f.pad(self.name())
            }
        }

        oddsmith_core::internal::written_as_name!($enum);
    };
}

pub(crate) mod ability_row;
pub(crate) mod effects;
pub(crate) mod flag;
pub(crate) mod item_row;
pub(crate) mod move_row;
pub(crate) mod power_move;
pub(crate) mod species_row;

#[rustfmt::skip]
mod generated {
    pub(crate) mod abilities;
    pub(crate) mod items;
    pub(crate) mod moves;
    pub(crate) mod power_moves;
    #[cfg(feature = "dex")]
    pub(crate) mod species;
    pub(crate) mod types;
}

#[cfg(feature = "dex")]
pub(crate) use generated::species;
pub(crate) use generated::types::CHARTS;
pub use generated::{abilities::Ability, items::Item, moves::Move};

use crate::Rules;

pub(crate) trait Row {
    /// The first and last generation in which the row holds, where 10 is Champions.
    fn generations(&self) -> [u8; 2];

    #[inline]
    fn holds_in(&self, rules: Rules) -> bool {
        let [from, to] = self.generations();
        (from..=to).contains(&rules.in_tables())
    }
}

/// The row that holds for the name with this number.
#[inline]
pub(crate) fn row_of<R: Row>(
    rows: &'static [R],
    first_row: &[u16],
    number: usize,
    rules: Rules,
) -> Option<&'static R> {
    let rows = &rows[usize::from(first_row[number])..usize::from(first_row[number + 1])];
    rows.iter().find(|row| row.holds_in(rules))
}
