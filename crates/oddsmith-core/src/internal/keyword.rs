//! Enums whose variants have names, and names as people type them.

/// Defines an enum with `ALL`, `name`, `Display`, a forgiving `FromStr` and, under the calling
/// crate's `serde` feature, serde by name. Variants are ordered as they are declared.
///
/// ```text
/// keywords! {
///     /// Docs, and attributes such as `#[non_exhaustive]`.
///     pub enum Curve("curve") {                   // what to call it in an error
///         /// Docs.
///         MediumFast = "medium_fast" | "cubic",   // its name, then other spellings
///     }
/// }
/// ```
#[doc(hidden)]
#[macro_export]
macro_rules! __keywords {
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
            type Err = $crate::Error;

            fn from_str(text: &str) -> $crate::Result<Self> {
                const NAMES: &[(&str, $enum)] =
                    &[$(($name, $enum::$variant), $(($alias, $enum::$variant),)*)+];
                match text {
                    $($name => Ok(Self::$variant),)+
                    _ => $crate::internal::find_name(text, NAMES).ok_or_else(|| {
                        let names = Self::ALL.iter().map(|known| known.name());
                        $crate::Error::unknown_name($what, text, names)
                    }),
                }
            }
        }

        $crate::internal::written_as_name!($enum);
    };
}

/// `Display` and serde for a type that has `name` and `FromStr`.
#[doc(hidden)]
#[macro_export]
macro_rules! __written_as_name {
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

/// The letter under each accented one from U+00C0 and from U+1E00; `?` where there is none.
const LATIN: &[u8; 0xC0] = b"\
    aaaaaa?ceeeeiiii?nooooo??uuuuy??aaaaaa?ceeeeiiii?nooooo??uuuuy?y\
    aaaaaaccccccccdd??eeeeeeeeeegggggggghh??iiiiiiiii???jjkk?llllll?\
    ???nnnnnn???oooooo??rrrrrrsssssssstttt??uuuuuuuuuuuuwwyyyzzzzzz?";
const LATIN_ADDITIONAL: &[u8; 0x100] = b"\
    aabbbbbbccddddddddddeeeeeeeeeeffgghhhhhhhhhhiiiikkkkkkllllllllmm\
    mmmmnnnnnnnnoooooooopppprrrrrrrrssssssssssttttttttuuuuuuuuuuvvvv\
    wwwwwwwwwwxxxxyyzzzzzzhtwy??????aaaaaaaaaaaaaaaaaaaaaaaaeeeeeeee\
    eeeeeeeeiiiioooooooooooooooooooooooouuuuuuuuuuuuuuyyyyyyyy??????";

/// The lower-case ASCII letter or digit that a character stands for.
#[inline]
pub fn fold_letter(letter: char) -> Option<u8> {
    let code = letter as usize;
    let byte = match letter {
        '\0'..='\x7F' => letter as u8,
        '♀' => b'f',
        '♂' => b'm',
        'À'..='ſ' => LATIN[code - 0xC0],
        'Ơ' | 'ơ' => b'o',
        'Ư' | 'ư' => b'u',
        '\u{1E00}'..='\u{1EFF}' => LATIN_ADDITIONAL[code - 0x1E00],
        // Full-width ASCII, as East Asian keyboards type it.
        '！'..='～' => (code - 0xFEE0) as u8,
        _ => return None,
    };
    byte.is_ascii_alphanumeric().then_some(byte.to_ascii_lowercase())
}

/// The first of a few names that matches the text, whatever its case, accents and punctuation.
pub fn find_name<T: Copy>(text: &str, names: &[(&str, T)]) -> Option<T> {
    names.iter().find(|(name, _)| letters(name).eq(letters(text))).map(|&(_, value)| value)
}

fn letters(text: &str) -> impl Iterator<Item = char> {
    text.chars().filter_map(|letter| match fold_letter(letter) {
        Some(plain) => Some(plain.into()),
        // Unicode counts the apostrophe ʼ and its kin as letters.
        None => (letter.is_alphanumeric() && !matches!(letter, 'ʹ'..='ʿ')).then_some(letter),
    })
}
