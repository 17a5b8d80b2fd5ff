//! A typed reply as Python's values, with no JSON text between. pythonize would do this, but for
//! the fractions, which it would leave as strings.

use std::cell::RefCell;
use std::fmt::{self, Display};

use oddsmith_ops::internal::EXACT;
use pyo3::IntoPyObjectExt;
use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyList, PyString, PyTuple};
use rustc_hash::FxHashMap;
use serde::ser::{self, Impossible, Serialize};

use crate::fraction::Fractions;

type Object<'py> = Bound<'py, PyAny>;
type Result<T> = std::result::Result<T, Failure>;

pub(crate) fn to_python<'py>(py: Python<'py>, reply: &impl Serialize) -> PyResult<Object<'py>> {
    let fractions = RefCell::default();
    reply
        .serialize(Builder { py, fractions: &fractions, is_exact: false })
        .map_err(|failure| failure.0)
}

/// A key's string is made and hashed once, and then found by the address of its name.
fn key<'py>(py: Python<'py>, name: &'static str) -> Bound<'py, PyString> {
    thread_local! {
        static KEYS: RefCell<FxHashMap<*const str, Py<PyString>>> = RefCell::default();
    }
    KEYS.with_borrow_mut(|keys| {
        keys.entry(name).or_insert_with(|| PyString::intern(py, name).unbind()).bind(py).clone()
    })
}

#[derive(Debug)]
struct Failure(PyErr);

impl Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl std::error::Error for Failure {}

impl ser::Error for Failure {
    fn custom<T: Display>(message: T) -> Self {
        Self(PyRuntimeError::new_err(message.to_string()))
    }
}

#[derive(Clone, Copy)]
struct Builder<'a, 'py> {
    py: Python<'py>,
    fractions: &'a RefCell<Fractions<'py>>,
    /// The string to come is a fraction.
    is_exact: bool,
}

macro_rules! plain {
    ($($method:ident: $type:ty),*) => {$(
        fn $method(self, value: $type) -> Result<Object<'py>> {
            value.into_bound_py_any(self.py).map_err(Failure)
        }
    )*};
}

fn no_tagged_enums<T>(name: &str) -> Result<T> {
    Err(ser::Error::custom(format_args!("`{name}` is a tagged enum, which no reply has")))
}

impl<'a, 'py> ser::Serializer for Builder<'a, 'py> {
    type Ok = Object<'py>;
    type Error = Failure;
    type SerializeSeq = Items<'a, 'py>;
    type SerializeTuple = Items<'a, 'py>;
    type SerializeTupleStruct = Items<'a, 'py>;
    type SerializeMap = Fields<'a, 'py>;
    type SerializeStruct = Fields<'a, 'py>;
    type SerializeTupleVariant = Impossible<Object<'py>, Failure>;
    type SerializeStructVariant = Impossible<Object<'py>, Failure>;

    plain! {
        serialize_bool: bool, serialize_char: char, serialize_bytes: &[u8],
        serialize_i8: i8, serialize_i16: i16, serialize_i32: i32, serialize_i64: i64,
        serialize_u8: u8, serialize_u16: u16, serialize_u32: u32, serialize_u64: u64,
        serialize_i128: i128, serialize_u128: u128, serialize_f32: f32, serialize_f64: f64
    }

    fn serialize_str(self, text: &str) -> Result<Object<'py>> {
        if self.is_exact {
            return self.fractions.borrow_mut().make(self.py, text).map_err(Failure);
        }
        Ok(PyString::new(self.py, text).into_any())
    }

    fn serialize_newtype_struct<T>(self, name: &'static str, value: &T) -> Result<Object<'py>>
    where
        T: Serialize + ?Sized,
    {
        value.serialize(Self { is_exact: name == EXACT, ..self })
    }

    fn serialize_some<T: Serialize + ?Sized>(self, value: &T) -> Result<Object<'py>> {
        value.serialize(self)
    }

    fn serialize_none(self) -> Result<Object<'py>> {
        Ok(self.py.None().into_bound(self.py))
    }

    fn serialize_unit(self) -> Result<Object<'py>> {
        self.serialize_none()
    }

    fn serialize_unit_struct(self, _: &'static str) -> Result<Object<'py>> {
        self.serialize_none()
    }

    fn serialize_unit_variant(self, _: &str, _: u32, name: &'static str) -> Result<Object<'py>> {
        Ok(key(self.py, name).into_any())
    }

    fn serialize_seq(self, length: Option<usize>) -> Result<Items<'a, 'py>> {
        Ok(Items { builder: self, items: Vec::with_capacity(length.unwrap_or(0)) })
    }

    fn serialize_tuple(self, length: usize) -> Result<Items<'a, 'py>> {
        self.serialize_seq(Some(length))
    }

    fn serialize_tuple_struct(self, _: &str, length: usize) -> Result<Items<'a, 'py>> {
        self.serialize_seq(Some(length))
    }

    fn serialize_map(self, _: Option<usize>) -> Result<Fields<'a, 'py>> {
        Ok(Fields { builder: self, fields: PyDict::new(self.py), key: None })
    }

    fn serialize_struct(self, _: &str, _: usize) -> Result<Fields<'a, 'py>> {
        self.serialize_map(None)
    }

    fn serialize_newtype_variant<T>(self, name: &str, _: u32, _: &str, _: &T) -> Result<Self::Ok>
    where
        T: Serialize + ?Sized,
    {
        no_tagged_enums(name)
    }

    fn serialize_tuple_variant(
        self,
        name: &str,
        _: u32,
        _: &str,
        _: usize,
    ) -> Result<Self::SerializeTupleVariant> {
        no_tagged_enums(name)
    }

    fn serialize_struct_variant(
        self,
        name: &str,
        _: u32,
        _: &str,
        _: usize,
    ) -> Result<Self::SerializeStructVariant> {
        no_tagged_enums(name)
    }
}

/// A list or a tuple in the making.
struct Items<'a, 'py> {
    builder: Builder<'a, 'py>,
    items: Vec<Object<'py>>,
}

macro_rules! items {
    ($($trait:ident::$method:ident => $class:ident),*) => {$(
        impl<'py> ser::$trait for Items<'_, 'py> {
            type Ok = Object<'py>;
            type Error = Failure;

            fn $method<T: Serialize + ?Sized>(&mut self, item: &T) -> Result<()> {
                self.items.push(item.serialize(self.builder)?);
                Ok(())
            }

            fn end(self) -> Result<Object<'py>> {
                $class::new(self.builder.py, self.items).map(Bound::into_any).map_err(Failure)
            }
        }
    )*};
}

items! {
    SerializeSeq::serialize_element => PyList,
    SerializeTuple::serialize_element => PyTuple,
    SerializeTupleStruct::serialize_field => PyTuple
}

/// A dict in the making.
struct Fields<'a, 'py> {
    builder: Builder<'a, 'py>,
    fields: Bound<'py, PyDict>,
    key: Option<Object<'py>>,
}

impl<'py> ser::SerializeMap for Fields<'_, 'py> {
    type Ok = Object<'py>;
    type Error = Failure;

    fn serialize_key<T: Serialize + ?Sized>(&mut self, key: &T) -> Result<()> {
        self.key = Some(key.serialize(self.builder)?);
        Ok(())
    }

    fn serialize_value<T: Serialize + ?Sized>(&mut self, value: &T) -> Result<()> {
        self.fields.set_item(self.key.take(), value.serialize(self.builder)?).map_err(Failure)
    }

    fn end(self) -> Result<Object<'py>> {
        Ok(self.fields.into_any())
    }
}

impl<'py> ser::SerializeStruct for Fields<'_, 'py> {
    type Ok = Object<'py>;
    type Error = Failure;

    fn serialize_field<T>(&mut self, name: &'static str, value: &T) -> Result<()>
    where
        T: Serialize + ?Sized,
    {
        let value = value.serialize(self.builder)?;
        self.fields.set_item(key(self.builder.py, name), value).map_err(Failure)
    }

    fn end(self) -> Result<Object<'py>> {
        Ok(self.fields.into_any())
    }
}
