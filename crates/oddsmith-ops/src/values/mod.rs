//! The kinds of value that requests and replies are made of.

mod choices;
mod exact;
mod parsed;
mod seed;
#[cfg(feature = "dice")]
mod trials;
#[cfg(feature = "dice")]
mod warning;

pub use choices::{Entries, NameOr, OneOrMany};
pub use exact::{Chances, EXACT, Exact, Text};
pub use parsed::{FromText, Parsed};
pub(crate) use parsed::{OptionalText, names};
pub use seed::Seed;
#[cfg(feature = "dice")]
pub use trials::Trials;
#[cfg(feature = "dice")]
pub use warning::TextWarning;

/// Implements `JsonSchema` for a type whose schema is written where it is used.
macro_rules! inline_schema {
    ([$($generics:tt)*] $type:ty, |$generator:pat_param| $schema:expr) => {
        impl<$($generics)*> schemars::JsonSchema for $type {
            fn inline_schema() -> bool {
                true
            }

            fn schema_name() -> std::borrow::Cow<'static, str> {
                std::any::type_name::<Self>().into()
            }

            fn json_schema($generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
                $schema
            }
        }
    };
}
pub(crate) use inline_schema;
