//! The part of a line that every op shares: `op` and `id`.

use std::fmt;

use oddsmith_core::{Error, ErrorKind, Result};
use schemars::JsonSchema;
use serde::Deserializer;
use serde::de::{DeserializeOwned, IgnoredAny, MapAccess};
use serde_json::value::RawValue;

use super::objects::{Key, RequestFields};
use super::{fault, plain};
use crate::request::{Request, Visitor, syntax, visit_ops};

/// The most bytes that a request line may have.
pub const LONGEST_LINE: usize = 1 << 20;

/// A line whose op is known, and whose other fields are yet to be read.
#[derive(Debug)]
pub struct Envelope<'a> {
    line: &'a str,
    op: Option<Key<'a>>,
    id: Option<&'a str>,
}

impl<'a> Envelope<'a> {
    /// Finds the op and the id.
    ///
    /// # Errors
    /// If the line is too long, or is not one JSON object.
    pub fn open(line: &'a str) -> Result<Self> {
        if line.len() > LONGEST_LINE {
            let message =
                format!("a line may have at most {LONGEST_LINE} bytes; send a smaller request");
            return Err(Error::new(ErrorKind::Limit, message));
        }
        let line = line.trim_start_matches('\u{feff}').trim();
        match leading_op(line) {
            Some(op) => Ok(Self { line, op: Some(Key(op.into())), id: None }),
            None => Self::search(line),
        }
    }

    /// Goes through the whole line, and so also checks that it is JSON.
    fn search(line: &'a str) -> Result<Self> {
        let mut reader = serde_json::Deserializer::from_str(line);
        let found = reader.deserialize_map(Self { line, op: None, id: None });
        found.and_then(|found| reader.end().map(|()| found)).map_err(|cause| not_json(line, &cause))
    }

    /// The op, if the line names one.
    pub fn op(&self) -> Option<&str> {
        self.op.as_ref().map(|op| &*op.0)
    }

    /// The id as it was written, so that it is echoed exactly.
    pub fn id(&self) -> Option<&'a str> {
        self.id
    }

    /// Reads an op's request, the quick way where it has one.
    pub(super) fn request<R: Request>(&self) -> Result<R> {
        if R::TRIES_PLAIN_READER
            && let Some(request) = plain::read(self.line)
        {
            return Ok(request);
        }
        self.read()
    }

    /// Reads every other field.
    ///
    /// # Errors
    /// If one is unknown, repeated, missing or ill-typed, or a number does not fit.
    pub fn read<R: DeserializeOwned + JsonSchema>(&self) -> Result<R> {
        let mut reader = serde_json::Deserializer::from_str(self.line);
        let request = R::deserialize(RequestFields(&mut reader));
        request
            .and_then(|request| reader.end().map(|()| request))
            .map_err(|cause| self.explain(&R::schema_name(), &cause))
    }

    #[cold]
    fn explain(&self, request: &str, cause: &serde_json::Error) -> Error {
        match Self::search(self.line) {
            Ok(_) => fault::explain(self.line, request, cause),
            Err(not_json) => not_json,
        }
    }

    /// The error for a line that no op took.
    #[cold]
    pub fn unknown_op(&self) -> Error {
        struct Names(Vec<&'static str>);
        impl Visitor for Names {
            fn op<R: Request>(&mut self) {
                self.0.push(R::OP);
            }
        }
        match (Self::search(self.line), self.op()) {
            (Err(not_json), _) => not_json,
            (Ok(_), None) => syntax("the request needs the field `op`, with the name of an op"),
            (Ok(_), Some(op)) => {
                let mut names = Names(Vec::new());
                visit_ops(&mut names);
                Error::unknown_name("op", op, names.0)
            }
        }
    }
}

/// The op of a line that starts with it and has no id. Most do, and are then read only once.
fn leading_op(line: &str) -> Option<&str> {
    let rest = line.strip_prefix(r#"{"op":"#)?.trim_ascii_start().strip_prefix('"')?;
    let op = &rest[..rest.bytes().position(|byte| byte == b'"')?];
    // An escape could spell `id` too. Without an early exit, the search takes whole vectors.
    let has_escape = rest.bytes().fold(false, |found, byte| found | (byte == b'\\'));
    (!has_escape && !rest.contains(r#""id""#)).then_some(op)
}

#[cold]
fn not_json(line: &str, cause: &serde_json::Error) -> Error {
    let advice = if line.contains("}\r{") {
        "; end each request with a line feed, not a bare carriage return"
    } else if line.contains(['“', '”']) {
        "; JSON needs straight quotes"
    } else if line.contains('\0') {
        "; it looks like UTF-16, so save it as UTF-8"
    } else {
        ""
    };
    syntax(format!("the line is not one JSON object: {}{advice}", fault::brief(cause)))
}

impl<'a> serde::de::Visitor<'a> for Envelope<'a> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<M: MapAccess<'a>>(mut self, mut fields: M) -> Result<Self, M::Error> {
        while let Some(Key(key)) = fields.next_key()? {
            match &*key {
                "id" if self.id.is_none() => {
                    self.id = Some(fields.next_value::<&RawValue>()?.get());
                }
                "op" if self.op.is_none() => {
                    // An op that is no string counts as missing, and the id is still found.
                    self.op = serde_json::from_str(fields.next_value::<&RawValue>()?.get()).ok();
                }
                _ => _ = fields.next_value::<IgnoredAny>()?,
            }
        }
        Ok(self)
    }
}
