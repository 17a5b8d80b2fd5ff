//! From flags to the fields of a request.

use std::collections::BTreeMap;

use oddsmith_core::{Error, ErrorKind, Fraction};

pub(super) const RULES: &str = "The ruleset: gen1 to gen9, champions, or guide for the GVN guide";

/// Copies flags to the fields that have their names.
///
/// - `numbers` are `Option<i64>`, so that one which is far too big gets its field's range.
/// - `switches` are `bool`. One that is off is left out.
/// - `texts` are `Option<String>`, which the field parses.
macro_rules! copy_flags {
    ($flags:expr => $fields:expr; $($kind:ident: $($name:ident),+;)+) => {
        $($($fields.$name = copy_flags!(@$kind $flags, $fields, $name);)+)+
    };
    (@numbers $flags:expr, $fields:expr, $name:ident) => {
        $flags
            .$name
            .map(|number| oddsmith_ops::internal::narrow(&$fields, stringify!($name), number))
            .transpose()?
    };
    (@switches $flags:expr, $fields:expr, $name:ident) => {
        $flags.$name.then_some(true)
    };
    (@texts $flags:expr, $fields:expr, $name:ident) => {
        $flags.$name.as_deref().map(Into::into)
    };
}

/// The error for flags that do not go together, where clap cannot tell.
pub(super) fn misuse(message: impl Into<String>) -> Error {
    Error::new(ErrorKind::Syntax, message)
}

/// Reads a whole number as people write big ones: `1000000`, `1,000,000`, `1_000_000` or `1e6`.
pub(crate) fn count(text: &str) -> Result<u64, String> {
    let read = || {
        let (digits, exponent) = text.trim().split_once(['e', 'E']).unwrap_or((text, "0"));
        // A comma elsewhere, as in `1,5e6`, could be a decimal point.
        if digits.trim().split(',').skip(1).any(|group| group.len() != 3) {
            return None;
        }
        let digits: Fraction = digits.replace([',', '_'], "").parse().ok()?;
        let count = digits * Fraction::from(10u128.checked_pow(exponent.parse().ok()?)?);
        u64::try_from(count.to_i64()?).ok()
    };
    read().ok_or_else(|| "expected a whole number below 9e18, such as 5000 or 1e10".into())
}

/// Stats with their numbers, either way round: `hp=6,atk=252` or `6 HP / 252 Atk`.
#[derive(Clone, PartialEq)]
pub(super) struct Spread(BTreeMap<String, i64>);

impl Spread {
    /// The request checks the names.
    pub(super) fn pairs(&self) -> impl Iterator<Item = (&str, i64)> {
        self.0.iter().map(|(stat, &number)| (&**stat, number))
    }
}

impl std::str::FromStr for Spread {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let mut spread = BTreeMap::new();
        for part in text.split([',', '/']) {
            let words: Vec<_> = part
                .split(|letter: char| letter.is_whitespace() || "=:".contains(letter))
                .filter(|word| !word.is_empty())
                .collect();
            let read = |stat: &str, number: &str| Some((stat.to_lowercase(), number.parse().ok()?));
            let entry = match words[..] {
                [first, second] => read(first, second).or_else(|| read(second, first)),
                _ => None,
            };
            let (stat, number) = entry.ok_or("expected stats with numbers, as in hp=6,atk=252")?;
            if spread.insert(stat, number).is_some() {
                return Err("a stat is given twice");
            }
        }
        Ok(Self(spread))
    }
}

/// A [`Spread`] flag as one of the request's objects of stats.
macro_rules! spread {
    ($flag:expr, $object:ty) => {
        $flag.as_ref().map(|spread| <$object>::from_pairs(spread.pairs())).transpose()?
    };
}
