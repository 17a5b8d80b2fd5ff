//! Where variables get their values.

use alloc::{collections::BTreeMap, format, string::String, vec::Vec};
use core::fmt;

use oddsmith_core::{Error, ErrorKind, Fraction, Result};

/// The value of a variable: a number, or notation such as `1d6+2`, which acts as if in brackets
/// and is rolled afresh at each use.
///
/// Integers, [`Fraction`]s and strings turn into one with `into`, and floats with `try_into`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Variable(pub(crate) Value);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Value {
    Number(Fraction),
    Notation(String),
}

/// Lends an expression the values of its variables. Only the keys that are used are asked for.
///
/// A closure is a sheet, and so is a map or a list of pairs, whose keys match in any letter case.
/// `()` is the empty sheet.
///
/// ```
/// use dice_engine::Formula;
///
/// let attack: Formula = "1d20 + @str + @bless".parse()?;
/// let from_pairs = attack.bind(&[("STR", "3"), ("bless", "1d4")])?;
/// assert_eq!(from_pairs.replay([10, 2])?.total(), 15);
///
/// let from_closure = attack.bind(&|key: &str| Some(if key == "str" { 3 } else { 0 }))?;
/// assert_eq!(from_closure.replay([10])?.total(), 13);
/// # Ok::<(), dice_engine::Error>(())
/// ```
pub trait Sheet {
    /// The value of a key, which comes in lower case and without its `@`.
    ///
    /// # Errors
    /// Any, if the sheet has the key but no usable value for it.
    fn variable(&self, key: &str) -> Result<Option<Variable>>;

    /// The keys that it has, so that an error can offer a near one. By default there are none.
    fn variable_keys(&self) -> Vec<String> {
        Vec::new()
    }
}

impl<F: Fn(&str) -> Option<V>, V: Into<Variable>> Sheet for F {
    fn variable(&self, key: &str) -> Result<Option<Variable>> {
        Ok(self(key).map(Into::into))
    }
}

impl Sheet for () {
    fn variable(&self, _: &str) -> Result<Option<Variable>> {
        Ok(None)
    }
}

/// The value of the one pair whose key is `key` in some letter case.
fn only_match<'a, V: Clone + Into<Variable> + 'a>(
    pairs: impl Iterator<Item = (&'a str, &'a V)>,
    key: &str,
) -> Result<Option<Variable>> {
    let is_key = |known: &str| {
        known.eq_ignore_ascii_case(key) || !known.is_ascii() && known.to_lowercase() == key
    };
    let mut matches = pairs.filter(|(known, _)| is_key(known));
    match (matches.next(), matches.next()) {
        (Some(_), Some(_)) => Err(Error::new(
            ErrorKind::Syntax,
            format!("the variable `{key}` is given twice; letter case does not tell keys apart"),
        )),
        (only, _) => Ok(only.map(|(_, value)| value.clone().into())),
    }
}

macro_rules! sheet_of_pairs {
    ($collection:ty $(, $($parameter:tt)+)?) => {
        impl<K: AsRef<str>, V: Clone + Into<Variable> $(, $($parameter)+)?> Sheet for $collection {
            fn variable(&self, key: &str) -> Result<Option<Variable>> {
                only_match(self.iter().map(|(key, value)| (key.as_ref(), value)), key)
            }

            fn variable_keys(&self) -> Vec<String> {
                self.iter().map(|(key, _)| key.as_ref().into()).collect()
            }
        }
    };
}

sheet_of_pairs!([(K, V)]);
sheet_of_pairs!([(K, V); N], const N: usize);
sheet_of_pairs!(Vec<(K, V)>);
sheet_of_pairs!(BTreeMap<K, V>);
#[cfg(feature = "std")]
sheet_of_pairs!(std::collections::HashMap<K, V, S>, S);

/// Lets a sheet of no fixed size be a `dyn Sheet`.
pub(crate) struct Lent<'a, S: ?Sized>(pub(crate) &'a S);

impl<S: Sheet + ?Sized> Sheet for Lent<'_, S> {
    fn variable(&self, key: &str) -> Result<Option<Variable>> {
        self.0.variable(key)
    }

    fn variable_keys(&self) -> Vec<String> {
        self.0.variable_keys()
    }
}

macro_rules! from_number {
    ($($number:ty),+) => {$(
        impl From<$number> for Variable {
            fn from(number: $number) -> Self {
                Self(Value::Number(number.into()))
            }
        }
    )+};
}

from_number!(i8, i16, i32, i64, u8, u16, u32, u64, Fraction);

impl From<String> for Variable {
    fn from(notation: String) -> Self {
        Self(Value::Notation(notation))
    }
}

impl From<&str> for Variable {
    fn from(notation: &str) -> Self {
        String::from(notation).into()
    }
}

/// Reads a float as its shortest spelling, so `0.1` is 1/10.
impl TryFrom<f64> for Variable {
    type Error = Error;

    fn try_from(number: f64) -> Result<Self> {
        format!("{number}").parse::<Fraction>().map(Self::from)
    }
}

/// Prints the number as a fraction, or the notation as it was given.
impl fmt::Display for Variable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Value::Number(number) => number.fmt(f),
            Value::Notation(notation) => f.pad(notation),
        }
    }
}
