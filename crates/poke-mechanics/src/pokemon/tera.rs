use core::str::FromStr;

use oddsmith_core::internal::written_as_name;

use crate::{Error, Result, Type, dex::name::Key};

/// What a Pokémon can Terastallize into. Make it from a [`Type`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum TeraType {
    /// An ordinary type.
    Type(Type),
    /// It keeps its own types, and each type of move is boosted once.
    Stellar,
}

impl TeraType {
    /// The name that it prints as and parses from.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Type(kind) => kind.name(),
            Self::Stellar => "Stellar",
        }
    }
}

impl From<Type> for TeraType {
    fn from(kind: Type) -> Self {
        Self::Type(kind)
    }
}

/// Ignores case, accents, spaces and punctuation.
impl FromStr for TeraType {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        if Key::of(text) == Key::of(Self::Stellar.name()) {
            return Ok(Self::Stellar);
        }
        text.parse().map(Self::Type)
    }
}

written_as_name!(TeraType);
