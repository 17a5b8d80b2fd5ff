//! A library's value that a request gives as a string.

use std::fmt;
use std::marker::PhantomData;

use oddsmith_core::{Error, ErrorKind, Probability, Result};
use schemars::json_schema;
use serde::de::{Deserialize, Deserializer, Visitor};

use super::inline_schema;
use crate::request::syntax;

const LONGEST_FRACTION: usize = 1000;

/// A value that is written as a string, such as a ruleset, an item or a chance.
///
/// A string that does not parse is kept as its error, which answering the request then reports.
///
/// ```
/// use oddsmith_core::Probability;
/// use oddsmith_ops::internal::Parsed;
///
/// assert_eq!(Parsed::<Probability>::from("0.95").get()?.to_string(), "19/20");
/// assert!(Parsed::<Probability>::from("likely").get().is_err());
/// # Ok::<(), oddsmith_ops::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Parsed<T>(Result<T>);

/// How a type is read from a request's string.
pub trait FromText: Clone {
    /// Whether the string may be a fraction, which a package then also takes in its own form.
    const IS_FRACTION: bool = false;

    /// Parses it.
    ///
    /// # Errors
    /// The library's.
    fn from_text(text: &str) -> Result<Self>;

    /// The usual spellings, where they are few.
    fn examples() -> Vec<String> {
        Vec::new()
    }
}

/// Lets requests give these types by name. Those that are `listed` have an `ALL` for the schema.
macro_rules! names {
    (listed: $($listed:ty),* $(; unlisted: $($unlisted:ty),*)?) => {
        $(impl $crate::values::FromText for $listed {
            fn from_text(text: &str) -> oddsmith_core::Result<Self> {
                text.parse()
            }

            fn examples() -> Vec<String> {
                Self::ALL.iter().map(ToString::to_string).collect()
            }
        })*
        $($(impl $crate::values::FromText for $unlisted {
            fn from_text(text: &str) -> oddsmith_core::Result<Self> {
                text.parse()
            }
        })*)?
    };
}
pub(crate) use names;

impl FromText for Probability {
    const IS_FRACTION: bool = true;

    fn from_text(text: &str) -> Result<Self> {
        if text.chars().count() > LONGEST_FRACTION {
            let message = format!("a fraction may have at most {LONGEST_FRACTION} characters");
            return Err(Error::new(ErrorKind::Limit, message));
        }
        text.parse()
    }
}

impl<T: Clone> Parsed<T> {
    /// A value that needs no parsing.
    pub const fn new(value: T) -> Self {
        Self(Ok(value))
    }

    /// The value.
    ///
    /// # Errors
    /// The reason why its string does not parse.
    #[inline]
    pub fn get(&self) -> Result<T> {
        self.0.clone()
    }
}

/// [`Parsed::get`] for a field that may be left out.
pub(crate) trait OptionalText<T> {
    fn get(&self) -> Result<Option<T>>;
}

impl<T: Clone> OptionalText<T> for Option<Parsed<T>> {
    #[inline]
    fn get(&self) -> Result<Option<T>> {
        self.as_ref().map(Parsed::get).transpose()
    }
}

impl<T: FromText> From<&str> for Parsed<T> {
    fn from(text: &str) -> Self {
        Self(T::from_text(text))
    }
}

/// A required field that is yet to be given.
impl<T> Default for Parsed<T> {
    fn default() -> Self {
        let name = std::any::type_name::<T>().rsplit("::").next().unwrap_or_default();
        Self(Err(syntax(format!("the request lacks its `{name}`"))))
    }
}

impl<'de, T: FromText> Deserialize<'de> for Parsed<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct Reader<T>(PhantomData<T>);
        impl<T: FromText> Visitor<'_> for Reader<T> {
            type Value = Parsed<T>;

            fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str("a string")
            }

            fn visit_str<E>(self, text: &str) -> Result<Parsed<T>, E> {
                Ok(text.into())
            }
        }
        deserializer.deserialize_str(Reader(PhantomData))
    }
}

// Examples and not an enum, since names are read in any case and have other spellings.
inline_schema!([T: FromText] Parsed<T>, |_| match T::examples() {
    _ if T::IS_FRACTION => json_schema!({"type": "string", "format": "fraction"}),
    examples if examples.is_empty() => json_schema!({"type": "string"}),
    examples => json_schema!({"type": "string", "examples": examples}),
});
