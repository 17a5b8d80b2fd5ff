//! Enums whose variants have names. The macro is not in the core, where it would be public for good.

/// Defines an enum with `ALL`, `name`, `Display`, `FromStr` and serde by name.
macro_rules! keywords {
    (
        $(#[$attribute:meta])*
        pub enum $enum:ident($what:literal) {
            $($(#[$variant_attribute:meta])* $variant:ident = $name:literal $(| $alias:literal)*,)+
        }
    ) => {
        $(#[$attribute])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum $enum {
            $(
                $(#[$variant_attribute])*
                #[doc = concat!("\n\nWritten `", $name, "`", $(" or `", $alias, "`",)* ".")]
                $variant,
            )+
        }

        impl $enum {
            /// Every variant, in the order of declaration.
            pub const ALL: &'static [Self] = &[$(Self::$variant),+];

            /// The name that it prints as and parses from.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)+
                }
            }
        }

        /// Ignores case, spaces, hyphens and underscores.
        impl core::str::FromStr for $enum {
            type Err = oddsmith_core::Error;

            fn from_str(text: &str) -> oddsmith_core::Result<Self> {
                let names = [$(($name, Self::$variant), $(($alias, Self::$variant),)*)+];
                $crate::keyword::find($what, text, &names)
            }
        }

        impl core::fmt::Display for $enum {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                f.pad(self.name())
            }
        }

        #[cfg(feature = "serde")]
        impl serde::Serialize for $enum {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_str(self.name())
            }
        }

        #[cfg(feature = "serde")]
        impl<'de> serde::Deserialize<'de> for $enum {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let name = alloc::string::String::deserialize(deserializer)?;
                name.parse().map_err(serde::de::Error::custom)
            }
        }
    };
}

pub(crate) fn find<T: Copy>(what: &str, text: &str, names: &[(&str, T)]) -> crate::Result<T> {
    let found = names.iter().find(|(name, _)| letters(name).eq(letters(text)));
    let unknown = || crate::Error::unknown_name(what, text, names.iter().map(|&(name, _)| name));
    found.map(|&(_, value)| value).ok_or_else(unknown)
}

fn letters(text: &str) -> impl Iterator<Item = char> {
    let kept = text.chars().filter(|&letter| !letter.is_whitespace() && !"-_".contains(letter));
    kept.map(|letter| letter.to_ascii_lowercase())
}
