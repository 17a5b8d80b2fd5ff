//! The libraries' values as replies write them.

use std::borrow::Cow;
use std::cell::RefCell;
use std::fmt::{self, Display};
use std::ops::Deref;

use oddsmith_core::{Budget, Fraction, Pmf, Probability, Result};
use rustc_hash::FxHashMap;
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Serialize, Serializer};

use super::inline_schema;

/// The name of the newtype that a fraction's string is serialized in, and of its schema. By it a
/// package can give fractions in its language's own form.
pub const EXACT: &str = "Fraction";

/// A shorter fraction is quicker to print than to look up.
const SHORT_FRACTION_BITS: u64 = 384;

/// Anything printable, written as a string.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Text<T>(pub T);

/// A fraction or a chance, written as a string in lowest terms: `"3/4"`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Exact<T = Probability>(pub T);

/// A distribution, written as a list of `[outcome, chance]` in increasing order.
#[derive(Clone, Debug)]
pub struct Chances<T: Ord + Clone = i64>(pub Pmf<T>);

impl<T> Deref for Text<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0
    }
}

impl<T> Deref for Exact<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0
    }
}

impl<T: Ord + Clone> Deref for Chances<T> {
    type Target = Pmf<T>;

    fn deref(&self) -> &Pmf<T> {
        &self.0
    }
}

impl<T: Display> Serialize for Text<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0)
    }
}

impl<T: Display> Serialize for Exact<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_newtype_struct(EXACT, &Text(&self.0))
    }
}

impl<T: Ord + Clone> Chances<T> {
    pub(crate) fn pay_to_write(&self, budget: &mut Budget) -> Result<()> {
        budget.spend(self.printing_work())
    }
}

impl<T: Ord + Clone + Serialize> Serialize for Chances<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let printed = RefCell::default();
        serializer.collect_seq(
            self.iter().map(|(outcome, chance)| (outcome, Exact(Chance(chance, &printed)))),
        )
    }
}

/// A chance, with the digits of each long number that its distribution has printed so far.
/// Denominators repeat, as do the numerators of a symmetric one, and copying beats printing.
struct Chance<'a>(Probability, &'a RefCell<FxHashMap<Fraction, String>>);

impl Display for Chance<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (fraction, mut printed) = (self.0.as_fraction(), self.1.borrow_mut());
        if fraction.bits() <= SHORT_FRACTION_BITS {
            return fraction.fmt(f);
        }
        f.write_str(printed.entry(fraction.numerator()).or_insert_with_key(Fraction::to_string))?;
        f.write_str("/")?;
        f.write_str(printed.entry(fraction.denominator()).or_insert_with_key(Fraction::to_string))
    }
}

impl<T> JsonSchema for Exact<T> {
    fn schema_name() -> Cow<'static, str> {
        EXACT.into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({
            "description": "An exact number in lowest terms, such as `3/4`, `1` or `-7/2`.",
            "type": "string",
            "pattern": "^-?[0-9]+(/[0-9]+)?$",
        })
    }
}

inline_schema!([T] Text<T>, |_| json_schema!({"type": "string"}));
inline_schema!([T: Ord + Clone + JsonSchema] Chances<T>, |generator| {
    generator.subschema_for::<Vec<(T, Exact)>>()
});
