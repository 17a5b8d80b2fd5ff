//! Two changes to how serde reads a request. `op` and `id` are passed over, and a struct is read
//! only from an object: serde would also take a list, and give its items to the fields in order.

use std::borrow::Cow;
use std::fmt;
use std::mem::replace;

use serde::de::value::StrDeserializer;
use serde::de::{DeserializeSeed, IgnoredAny, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, forward_to_deserialize_any};

/// A string that is borrowed from the line unless it has escapes.
#[derive(Debug, Deserialize)]
#[serde(transparent)]
pub(super) struct Key<'a>(#[serde(borrow)] pub(super) Cow<'a, str>);

/// The request's own fields: its object without one `op` and one `id`.
pub(super) struct RequestFields<T>(pub(super) T);

impl<'de, D: Deserializer<'de>> Deserializer<'de> for RequestFields<D> {
    type Error = D::Error;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, D::Error> {
        self.0.deserialize_map(RequestFields(visitor))
    }

    forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf option unit
        unit_struct newtype_struct seq tuple tuple_struct map struct enum identifier ignored_any
    }
}

impl<'de, V: Visitor<'de>> Visitor<'de> for RequestFields<V> {
    type Value = V::Value;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<M: MapAccess<'de>>(self, fields: M) -> Result<V::Value, M::Error> {
        self.0.visit_map(WithoutEnvelope { fields, met_op: false, met_id: false })
    }
}

struct WithoutEnvelope<M> {
    fields: M,
    met_op: bool,
    met_id: bool,
}

impl<'de, M: MapAccess<'de>> WithoutEnvelope<M> {
    fn next_own_key(&mut self) -> Result<Option<Cow<'de, str>>, M::Error> {
        while let Some(Key(key)) = self.fields.next_key()? {
            let met = match &*key {
                "op" => &mut self.met_op,
                "id" => &mut self.met_id,
                _ => return Ok(Some(key)),
            };
            if replace(met, true) {
                return Err(serde::de::Error::custom(format_args!("duplicate field `{key}`")));
            }
            self.fields.next_value::<IgnoredAny>()?;
        }
        Ok(None)
    }
}

impl<'de, M: MapAccess<'de>> MapAccess<'de> for WithoutEnvelope<M> {
    type Error = M::Error;

    fn next_key_seed<S: DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, M::Error> {
        self.next_own_key()?.map(|key| seed.deserialize(StrDeserializer::new(&key))).transpose()
    }

    fn next_value_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<S::Value, M::Error> {
        self.fields.next_value_seed(Objects(seed))
    }
}

/// For `deserialize_with` on a flattened struct that holds objects: serde sets such fields aside
/// and reads them later, out of the reach of [`RequestFields`].
pub(crate) fn flattened<'de, T: Deserialize<'de>, D: Deserializer<'de>>(
    fields: D,
) -> Result<T, D::Error> {
    T::deserialize(Flattened(fields))
}

struct Flattened<D>(D);

impl<'de, D: Deserializer<'de>> Deserializer<'de> for Flattened<D> {
    type Error = D::Error;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, D::Error> {
        self.0.deserialize_any(Objects(visitor))
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        name: &'static str,
        fields: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, D::Error> {
        self.0.deserialize_struct(name, fields, Objects(visitor))
    }

    forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf option unit
        unit_struct newtype_struct seq tuple tuple_struct map enum identifier ignored_any
    }
}

/// Wraps each of serde's parts in turn, so that the rule holds at any depth.
struct Objects<T>(T);

macro_rules! forward {
    (plain: $($plain:ident)*; nested: $($nested:ident)*) => {
        $(fn $plain<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, D::Error> {
            self.0.$plain(visitor)
        })*
        $(fn $nested<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, D::Error> {
            self.0.$nested(Objects(visitor))
        })*
    };
}

impl<'de, D: Deserializer<'de>> Deserializer<'de> for Objects<D> {
    type Error = D::Error;

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _name: &'static str,
        _fields: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, D::Error> {
        self.deserialize_map(visitor)
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(
        self,
        _name: &'static str,
        visitor: V,
    ) -> Result<V::Value, D::Error> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        name: &'static str,
        variants: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, D::Error> {
        self.0.deserialize_enum(name, variants, visitor)
    }

    forward! {
        plain: deserialize_bool deserialize_str deserialize_string deserialize_ignored_any
            deserialize_i8 deserialize_i16 deserialize_i32 deserialize_i64
            deserialize_u8 deserialize_u16 deserialize_u32 deserialize_u64;
        nested: deserialize_any deserialize_option deserialize_seq deserialize_map
    }

    forward_to_deserialize_any! {
        f32 f64 char bytes byte_buf unit unit_struct tuple tuple_struct identifier
    }
}

macro_rules! visit {
    ($($method:ident($($value:ident: $type:ty)?))*) => {$(
        fn $method<E: serde::de::Error>(self $(, $value: $type)?) -> Result<V::Value, E> {
            self.0.$method($($value)?)
        }
    )*};
}

impl<'de, V: Visitor<'de>> Visitor<'de> for Objects<V> {
    type Value = V::Value;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.expecting(f)
    }

    visit! {
        visit_none() visit_unit() visit_bool(value: bool) visit_i64(value: i64)
        visit_u64(value: u64) visit_f64(value: f64) visit_str(value: &str)
        visit_borrowed_str(value: &'de str)
    }

    fn visit_some<D: Deserializer<'de>>(self, value: D) -> Result<V::Value, D::Error> {
        self.0.visit_some(Objects(value))
    }

    fn visit_seq<L: SeqAccess<'de>>(self, items: L) -> Result<V::Value, L::Error> {
        self.0.visit_seq(Objects(items))
    }

    fn visit_map<M: MapAccess<'de>>(self, fields: M) -> Result<V::Value, M::Error> {
        self.0.visit_map(Objects(fields))
    }
}

impl<'de, S: DeserializeSeed<'de>> DeserializeSeed<'de> for Objects<S> {
    type Value = S::Value;

    fn deserialize<D: Deserializer<'de>>(self, value: D) -> Result<S::Value, D::Error> {
        self.0.deserialize(Objects(value))
    }
}

impl<'de, L: SeqAccess<'de>> SeqAccess<'de> for Objects<L> {
    type Error = L::Error;

    fn next_element_seed<S: DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, L::Error> {
        self.0.next_element_seed(Objects(seed))
    }
}

impl<'de, M: MapAccess<'de>> MapAccess<'de> for Objects<M> {
    type Error = M::Error;

    fn next_key_seed<S: DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, M::Error> {
        self.0.next_key_seed(seed)
    }

    fn next_value_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<S::Value, M::Error> {
        self.0.next_value_seed(Objects(seed))
    }
}
