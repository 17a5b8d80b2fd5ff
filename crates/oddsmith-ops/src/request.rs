//! What every op is, and the list of them.

use oddsmith_core::{Budget, Error, ErrorKind, Result};
use schemars::JsonSchema;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::Context;

/// The request of one op.
pub trait Request: DeserializeOwned + JsonSchema {
    /// The op's name, such as `dist`.
    const OP: &'static str;

    /// Whether reading it outlasts answering it, so that the quick reader is worth its code.
    const TRIES_PLAIN_READER: bool = false;

    /// What it is answered with.
    type Reply: Serialize + JsonSchema + Send + 'static;

    /// Asks the library, spending from the context's budget.
    ///
    /// # Errors
    /// The library's, or [`Syntax`](ErrorKind::Syntax) for fields that exclude each other.
    fn answer(&self, context: &mut Context<'_>) -> Result<Self::Reply>;

    /// Pays for the text of a reply that can be long, before any of it is written.
    ///
    /// # Errors
    /// If the budget does not cover it.
    fn pay_to_write(_reply: &Self::Reply, _budget: &mut Budget) -> Result<()> {
        Ok(())
    }
}

/// Something that is done for each op, knowing its types.
pub trait Visitor {
    /// Visits one op.
    fn op<R: Request>(&mut self);
}

/// Visits every op of this build.
#[cfg_attr(not(feature = "dice"), allow(unused_variables))]
pub fn visit_ops(visitor: &mut impl Visitor) {
    #[cfg(feature = "dice")]
    crate::dice::visit_ops(visitor);
    #[cfg(feature = "d20")]
    crate::d20::visit_ops(visitor);
    #[cfg(feature = "poke")]
    crate::poke::visit_ops(visitor);
}

/// Lets a builder take an optional field, so that the default stays the library's.
pub(crate) trait Given: Sized {
    /// Calls `setter` if the field was given.
    #[inline]
    fn given<T>(self, field: Option<T>, setter: impl FnOnce(Self, T) -> Self) -> Self {
        match field {
            Some(value) => setter(self, value),
            None => self,
        }
    }
}

impl<B> Given for B {}

#[cold]
pub(crate) fn syntax(message: impl Into<String>) -> Error {
    Error::new(ErrorKind::Syntax, message)
}

/// Refuses the first of `others` that was given, since it has no place beside `field`.
pub(crate) fn exclude(field: &str, others: &[(&str, bool)]) -> Result<()> {
    match others.iter().find(|(_, given)| *given) {
        Some((other, _)) => Err(syntax(format!("`{field}` and `{other}` exclude each other"))),
        None => Ok(()),
    }
}

/// A field that this form of the request cannot do without.
pub(crate) fn required<'a, T>(field: &'a Option<T>, name: &str) -> Result<&'a T> {
    field.as_ref().ok_or_else(|| syntax(format!("`{name}` is missing")))
}

/// For `skip_serializing_if`: a reply has such a key only when it is true.
pub(crate) fn is_false(flag: &bool) -> bool {
    !flag
}
