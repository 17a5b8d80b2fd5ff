//! Enums whose variants have names.

/// Defines an enum with `ALL`, `name`, `Display`, a forgiving `FromStr` and serde by name.
///
/// ```text
/// keywords! {
///     /// Docs, and attributes such as `#[non_exhaustive]`.
///     pub enum Curve("curve") {            // what to call it in an error
///         /// Docs.
///         MediumFast = "medium_fast" | "cubic",   // its name, then other spellings
///     }
/// }
/// ```
macro_rules! keywords {
    (
        $(#[$attribute:meta])*
        $visibility:vis enum $enum:ident($what:literal) {
            $($(#[$variant_attribute:meta])* $variant:ident = $name:literal $(| $alias:literal)*,)+
        }
    ) => {
        $(#[$attribute])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        $visibility enum $enum {
            $(
                $(#[$variant_attribute])*
                #[doc = concat!("\n\nWritten `", $name, "`", $(" or `", $alias, "`",)* ".")]
                $variant,
            )+
        }

        impl $enum {
            /// Every variant, in the order of declaration.
            $visibility const ALL: &'static [Self] = &[$(Self::$variant),+];

            /// The name that it prints as and parses from.
            $visibility const fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)+
                }
            }
        }

        /// Ignores case, accents, spaces and punctuation.
        impl core::str::FromStr for $enum {
            type Err = oddsmith_core::Error;

            fn from_str(text: &str) -> oddsmith_core::Result<Self> {
                const NAMES: &[(&str, $enum)] =
                    &[$(($name, $enum::$variant), $(($alias, $enum::$variant),)*)+];
                match text {
                    $($name => Ok(Self::$variant),)+
                    _ => $crate::dex::name::find(text, NAMES).ok_or_else(|| {
                        let names = Self::ALL.iter().map(|known| known.name());
                        oddsmith_core::Error::unknown_name($what, text, names)
                    }),
                }
            }
        }

        written_as_name!($enum);
    };
}

/// `Display` and serde for a type that has `name` and `FromStr`.
macro_rules! written_as_name {
    ($type:ty) => {
        impl core::fmt::Display for $type {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                f.pad(self.name())
            }
        }

        #[cfg(feature = "serde")]
        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_str(self.name())
            }
        }

        #[cfg(feature = "serde")]
        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let name = alloc::string::String::deserialize(deserializer)?;
                name.parse().map_err(serde::de::Error::custom)
            }
        }
    };
}
