//! Python's values as JSON text, so that the ops' one reader judges every request.

use std::io::Write;

use oddsmith_ops::{Error, ErrorKind, LONGEST_LINE};
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyByteArray, PyBytes, PyDict, PyFloat, PyInt, PyMapping};
use pyo3::types::{PySequence, PyString};

use crate::error::raise;
use crate::fraction;

/// Deeper than the reader goes, and shallow enough for any thread's stack.
const DEEPEST: usize = 130;

pub(crate) fn to_json(value: &Bound<'_, PyAny>) -> PyResult<String> {
    let mut writer = Writer(Vec::with_capacity(256));
    writer.value(value, 0)?;
    Ok(String::from_utf8(writer.0)?)
}

/// The request line of an op.
pub(crate) fn to_line(op: &str, fields: &Bound<'_, PyDict>) -> PyResult<String> {
    let mut writer = Writer(Vec::with_capacity(256));
    write!(writer.0, r#"{{"op":"{op}""#)?;
    writer.fields(fields, 0)?;
    Ok(String::from_utf8(writer.0)?)
}

struct Writer(Vec<u8>);

impl Writer {
    fn value(&mut self, value: &Bound<'_, PyAny>, depth: usize) -> PyResult<()> {
        if depth > DEEPEST {
            return Err(syntax("the request is nested too deeply, or contains itself"));
        }
        self.make_room(0)?;
        if let Ok(text) = value.cast::<PyString>() {
            self.string(text)
        } else if let Ok(flag) = value.cast::<PyBool>() {
            Ok(write!(self.0, "{}", flag.is_true())?)
        } else if let Ok(fields) = value.cast::<PyDict>() {
            self.object(fields, depth)
        } else if value.is_none() {
            Ok(write!(self.0, "null")?)
        } else if let Ok(number) = value.cast::<PyFloat>() {
            self.float(number.value())
        } else if let Ok(number) = value.extract::<i128>() {
            Ok(write!(self.0, "{number}")?)
        } else if value.is_instance_of::<PyInt>() {
            Err(raise(Error::new(ErrorKind::OutOfRange, "an integer has more than 128 bits")))
        } else {
            self.other(value, depth)
        }
    }

    fn other(&mut self, value: &Bound<'_, PyAny>, depth: usize) -> PyResult<()> {
        let is_bytes = value.is_instance_of::<PyBytes>() || value.is_instance_of::<PyByteArray>();
        if value.is_instance(fraction::class(value.py())?)? {
            let too_long =
                |_| raise(Error::new(ErrorKind::Limit, "a fraction has too many digits"));
            self.string(&value.str().map_err(too_long)?)
        } else if let Ok(mapping) = value.cast::<PyMapping>() {
            let fields = PyDict::new(value.py());
            fields.update(mapping)?;
            self.object(&fields, depth)
        } else if value.cast::<PySequence>().is_ok() && !is_bytes {
            self.list(value, depth)
        } else {
            Err(syntax(format!("a request cannot hold a `{}`", value.get_type().name()?)))
        }
    }

    fn float(&mut self, number: f64) -> PyResult<()> {
        let Some(number) = serde_json::Number::from_f64(number) else {
            return Err(syntax(format!("a request cannot hold {number}")));
        };
        Ok(write!(self.0, "{number}")?)
    }

    fn string(&mut self, text: &Bound<'_, PyString>) -> PyResult<()> {
        let text = text.to_str().map_err(|_| raise(not_unicode()))?;
        self.make_room(text.len())?;
        Ok(serde_json::to_writer(&mut self.0, text).map_err(std::io::Error::from)?)
    }

    fn list(&mut self, items: &Bound<'_, PyAny>, depth: usize) -> PyResult<()> {
        self.0.push(b'[');
        for (index, item) in items.try_iter()?.enumerate() {
            if index > 0 {
                self.0.push(b',');
            }
            self.value(&item?, depth + 1)?;
        }
        self.0.push(b']');
        Ok(())
    }

    fn object(&mut self, fields: &Bound<'_, PyDict>, depth: usize) -> PyResult<()> {
        self.0.push(b'{');
        self.fields(fields, depth)
    }

    /// Ends an object that has been begun.
    fn fields(&mut self, fields: &Bound<'_, PyDict>, depth: usize) -> PyResult<()> {
        for (key, value) in fields {
            if !self.0.ends_with(b"{") {
                self.0.push(b',');
            }
            self.string(key.cast().map_err(|_| syntax("the keys of a request must be strings"))?)?;
            self.0.push(b':');
            self.value(&value, depth + 1)?;
        }
        self.0.push(b'}');
        Ok(())
    }

    /// Stops early, since a few shared lists or a `range` can stand for any amount of text.
    fn make_room(&self, bytes: usize) -> PyResult<()> {
        if self.0.len() + bytes > LONGEST_LINE {
            let message = format!("a request may have at most {LONGEST_LINE} bytes as JSON");
            return Err(raise(Error::new(ErrorKind::Limit, message)));
        }
        Ok(())
    }
}

pub(crate) fn not_unicode() -> Error {
    Error::new(ErrorKind::Syntax, "a string has a lone surrogate, so it is not Unicode text")
}

fn syntax(message: impl Into<String>) -> PyErr {
    raise(Error::new(ErrorKind::Syntax, message))
}
