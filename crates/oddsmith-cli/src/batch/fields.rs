//! Typed values out of a request. A field that nobody reads is an error, so none is ever ignored.

use std::borrow::Cow;
use std::str::FromStr;

use oddsmith_core::{Error, ErrorKind, Probability, Result, System};

use super::{Json, syntax};

const LONGEST_FRACTION: usize = 1000;

/// The fields of one object, and which of them have been read.
pub(crate) struct Fields<'a> {
    name: &'a str,
    entries: &'a [(Cow<'a, str>, Json<'a>)],
    read: u64,
    /// The [`sketch`] of every key, so that most absent fields are ruled out without a search.
    sketches: u64,
}

/// One bit, picked by a key's length and last letter.
#[inline(always)]
fn sketch(key: &str) -> u64 {
    1 << ((usize::from(key.bytes().next_back().unwrap_or(0)) + 11 * key.len()) % 64)
}

/// A type that a field can hold. `name` is the field's, for messages.
pub(crate) trait FromJson<'a>: Sized {
    fn from_json(json: &'a Json<'a>, name: &'a str) -> Result<Self>;
}

impl<'a> Json<'a> {
    /// Reads this value as an object, and checks that `read` left no field out.
    pub(crate) fn fields<T>(
        &'a self,
        name: &'a str,
        read: impl FnOnce(&mut Fields<'a>) -> Result<T>,
    ) -> Result<T> {
        let Json::Object(entries) = self else { return Err(self.mistyped(name, "an object")) };
        if entries.len() > u64::BITS as usize {
            return Err(syntax(format!("{name} has more fields than any that is known")));
        }
        let sketches = entries.iter().fold(0, |all, (key, _)| all | sketch(key));
        let mut fields = Fields { name, entries, read: 0, sketches };
        let value = read(&mut fields)?;
        fields.finish().map(|()| value)
    }

    /// The error for a field that holds this value and should hold `wanted`.
    #[cold]
    pub(crate) fn mistyped(&self, name: &str, wanted: &str) -> Error {
        let found = match self {
            Json::Null => "null".into(),
            Json::Bool(value) => value.to_string(),
            Json::Integer(value) => value.to_string(),
            Json::Float(value) => format!("{value:?}"),
            Json::Text(_) => "a string".into(),
            Json::List(_) => "a list".into(),
            Json::Object(_) => "an object".into(),
        };
        syntax(format!("`{name}` must be {wanted}, not {found}"))
    }
}

impl<'a> Fields<'a> {
    /// The field's value, unless it is left out or null.
    #[inline(always)]
    pub(crate) fn optional<T: FromJson<'a>>(&mut self, name: &'a str) -> Result<Option<T>> {
        if self.sketches & sketch(name) == 0 {
            return Ok(None);
        }
        let Some(index) = self.entries.iter().position(|(key, _)| key == name) else {
            return Ok(None);
        };
        self.read |= 1 << index;
        match &self.entries[index].1 {
            Json::Null => Ok(None),
            json => T::from_json(json, name).map(Some),
        }
    }

    #[inline]
    pub(crate) fn required<T: FromJson<'a>>(&mut self, name: &'a str) -> Result<T> {
        self.optional(name)?.ok_or_else(|| self.missing(name))
    }

    /// A boolean that is false when left out.
    #[inline(always)]
    pub(crate) fn flag(&mut self, name: &'a str) -> Result<bool> {
        Ok(self.optional(name)?.unwrap_or(false))
    }

    /// A string that a library type parses, such as a ball or a ruleset.
    #[inline(always)]
    pub(crate) fn parsed<T: FromStr<Err = Error>>(&mut self, name: &'a str) -> Result<Option<T>> {
        self.optional::<&str>(name)?.map(str::parse).transpose()
    }

    /// A nested object, every field of which `read` must read.
    #[inline]
    pub(crate) fn object<T>(
        &mut self,
        name: &'a str,
        read: impl FnOnce(&mut Fields<'a>) -> Result<T>,
    ) -> Result<Option<T>> {
        self.optional::<&Json>(name)?.map(|json| json.fields(name, read)).transpose()
    }

    /// The `seed` field, or a fresh seed if it is left out.
    pub(crate) fn seed_or_fresh(&mut self) -> Result<u64> {
        self.optional("seed")?.map_or_else(System::seed, |Seed(seed)| Ok(seed))
    }

    /// The error for a field that must be there. It points out a likely misspelling.
    #[cold]
    pub(crate) fn missing(&self, name: &str) -> Error {
        let unread: Vec<_> = self.unread().map(|key| format!("`{}`", shown(key))).collect();
        let others = if unread.is_empty() {
            String::new()
        } else {
            format!(", but has {}", unread.join(", "))
        };
        syntax(format!("{} lacks the field `{name}`{others}", self.name))
    }

    /// Checks that every field has been read. An op calls this before it starts on the work.
    #[inline]
    pub(crate) fn finish(&self) -> Result<()> {
        if self.read.trailing_ones() as usize == self.entries.len() {
            return Ok(());
        }
        let key = self.unread().next().unwrap_or_default();
        let repeated = self.entries.iter().filter(|(other, _)| other == key).count() > 1;
        let fault = if repeated { "repeats the field" } else { "has the unknown field" };
        Err(syntax(format!("{} {fault} `{}`", self.name, shown(key))))
    }

    fn unread(&self) -> impl Iterator<Item = &str> {
        let unread =
            self.entries.iter().enumerate().filter(|(index, _)| self.read >> index & 1 == 0);
        unread.map(|(_, (key, _))| &**key)
    }
}

fn shown(key: &str) -> String {
    key.chars().take(48).flat_map(char::escape_debug).collect()
}

impl<'a> FromJson<'a> for &'a Json<'a> {
    fn from_json(json: &'a Json<'a>, _: &'a str) -> Result<Self> {
        Ok(json)
    }
}

impl<'a> FromJson<'a> for bool {
    fn from_json(json: &'a Json<'a>, name: &'a str) -> Result<Self> {
        let Json::Bool(value) = json else { return Err(json.mistyped(name, "true or false")) };
        Ok(*value)
    }
}

impl<'a> FromJson<'a> for &'a str {
    fn from_json(json: &'a Json<'a>, name: &'a str) -> Result<Self> {
        let Json::Text(text) = json else { return Err(json.mistyped(name, "a string")) };
        Ok(text)
    }
}

impl<'a, T: FromJson<'a>> FromJson<'a> for Vec<T> {
    fn from_json(json: &'a Json<'a>, name: &'a str) -> Result<Self> {
        let Json::List(items) = json else { return Err(json.mistyped(name, "a list")) };
        items.iter().map(|item| T::from_json(item, name)).collect()
    }
}

impl<'a> FromJson<'a> for Probability {
    fn from_json(json: &'a Json<'a>, name: &'a str) -> Result<Self> {
        let Json::Text(text) = json else {
            return Err(json.mistyped(name, r#"a fraction in a string, such as "19/20" or "0.95""#));
        };
        if text.chars().count() > LONGEST_FRACTION {
            let message = format!("`{name}` may have at most {LONGEST_FRACTION} characters");
            return Err(Error::new(ErrorKind::Limit, message));
        }
        text.parse().map_err(|error: Error| error.with_context(format_args!("`{name}`")))
    }
}

/// An integer from `LEAST` to `MOST`, so that the message gives the field's own range.
#[derive(Clone, Copy)]
pub(crate) struct Within<T, const LEAST: i128, const MOST: i128>(pub(crate) T);

impl<'a, T: TryFrom<i128>, const LEAST: i128, const MOST: i128> FromJson<'a>
    for Within<T, LEAST, MOST>
{
    #[inline]
    fn from_json(json: &'a Json<'a>, name: &'a str) -> Result<Self> {
        let outside = |value: &dyn std::fmt::Display| {
            Error::out_of_range(&format!("`{name}`"), value, LEAST..=MOST)
        };
        match *json {
            Json::Integer(value) => {
                let narrow = T::try_from(value).ok().filter(|_| (LEAST..=MOST).contains(&value));
                narrow.map(Self).ok_or_else(|| outside(&value))
            }
            Json::Float(value) if value.abs() >= 2f64.powi(63) => {
                Err(outside(&format_args!("{value:e}")))
            }
            _ => Err(json.mistyped(name, "an integer")),
        }
    }
}

macro_rules! integers {
    ($($integer:ty),*) => {$(
        impl<'a> FromJson<'a> for $integer {
            #[inline]
            fn from_json(json: &'a Json<'a>, name: &'a str) -> Result<Self> {
                type Whole = Within<$integer, { <$integer>::MIN as i128 }, { <$integer>::MAX as i128 }>;
                Whole::from_json(json, name).map(|whole| whole.0)
            }
        }
    )*};
}

integers!(u8, u16, u32, u64, i8, i16, i32, i64);

/// An integer or a string of digits, since JavaScript loses integers above 2^53.
pub(crate) struct Seed(pub(crate) u64);

impl<'a> FromJson<'a> for Seed {
    fn from_json(json: &'a Json<'a>, name: &'a str) -> Result<Self> {
        let Json::Text(digits) = json else { return u64::from_json(json, name).map(Self) };
        if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
            return Err(syntax(format!("`{name}` must be an integer or a string of digits")));
        }
        let outside = |_| Error::out_of_range("`seed`", shown(digits), 0..=u64::MAX);
        digits.parse().map(Self).map_err(outside)
    }
}
