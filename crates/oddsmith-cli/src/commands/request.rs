use std::io::{self, Write};

use oddsmith_core::{Budget, Result};
use serde::Serialize;
use serde_json::{Map, Value};

use crate::batch::{self, Fields};
use crate::failure::{Failure, Outcome};

/// A `batch` request that is being put together from flags.
#[derive(Clone, Serialize)]
#[serde(transparent)]
pub(super) struct Request(Map<String, Value>);

impl Request {
    pub(super) fn new(op: &str, flags: &impl Serialize) -> Self {
        Self::object(flags).with("op", op)
    }

    /// An object for the inside of a request. Flags that were not given are left out.
    pub(super) fn object(flags: &impl Serialize) -> Self {
        Self(Map::new()).and(flags)
    }

    pub(super) fn and(self, flags: &impl Serialize) -> Self {
        let Ok(Value::Object(fields)) = serde_json::to_value(flags) else { return self };
        fields.into_iter().fold(self, |request, (key, value)| request.with(&key, value))
    }

    pub(super) fn with(mut self, key: &str, value: impl Serialize) -> Self {
        match serde_json::to_value(value) {
            Ok(Value::Null | Value::Bool(false)) | Err(_) => {}
            Ok(value) => _ = self.0.insert(key.to_owned(), value),
        }
        self
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    fn line(&self) -> String {
        Value::Object(self.0.clone()).to_string()
    }

    /// Reads it as `batch` would, every field of it.
    pub(super) fn read<T>(&self, read: impl FnOnce(&mut Fields<'_>) -> Result<T>) -> Result<T> {
        batch::read(&self.line(), read)
    }

    /// The reply line, and the error that it reports, if any.
    pub(super) fn answer(&self, budget: Budget) -> (String, Result<()>) {
        let mut reply = String::new();
        let outcome = batch::answer(Ok(&self.line()), &mut reply, budget);
        (reply, outcome)
    }

    /// Prints the reply, even one that reports an error.
    pub(super) fn print_reply(&self, budget: Budget) -> Outcome {
        let (reply, outcome) = self.answer(budget);
        io::stdout().write_all(reply.as_bytes())?;
        let text = self.0.get("expr").and_then(Value::as_str).map(str::to_owned);
        outcome.map_err(|error| Failure::Refused(error, text))
    }
}
