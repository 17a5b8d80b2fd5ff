//! A parsed request. Unlike `serde_json::Value` it borrows its text and keeps repeated keys.

use std::borrow::Cow;
use std::fmt;

use oddsmith_core::Result;
use serde::de::{Deserialize, Deserializer, MapAccess, SeqAccess, Visitor};
use serde_json::value::RawValue;

use super::syntax;

#[derive(Clone, Debug)]
pub(crate) enum Json<'a> {
    Null,
    Bool(bool),
    Integer(i128),
    /// Any number with a fraction or an exponent, and an integer too big for 64 bits.
    Float(f64),
    Text(Cow<'a, str>),
    List(Vec<Json<'a>>),
    Object(Vec<(Cow<'a, str>, Json<'a>)>),
}

pub(super) struct Request<'a> {
    /// Kept as it was written, so that it is echoed exactly.
    pub(super) id: Option<&'a str>,
    pub(super) body: Json<'a>,
}

impl<'a> Request<'a> {
    pub(super) fn parse(text: &'a str) -> Result<Self> {
        super::plain::parse(text).map_or_else(|| Self::parse_fully(text), Ok)
    }

    pub(super) fn parse_fully(text: &'a str) -> Result<Self> {
        let mut parser = serde_json::Deserializer::from_str(text);
        let request = parser.deserialize_map(RequestVisitor);
        let request = request.and_then(|request| parser.end().map(|()| request));
        request.map_err(|cause| syntax(format!("the line is not one JSON object: {cause}")))
    }
}

struct RequestVisitor;

impl<'a> Visitor<'a> for RequestVisitor {
    type Value = Request<'a>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<M: MapAccess<'a>>(self, mut map: M) -> Result<Request<'a>, M::Error> {
        let (mut id, mut entries) = (None, Vec::with_capacity(8));
        while let Some(Json::Text(key)) = map.next_key()? {
            match &*key {
                "id" if id.is_none() => id = Some(map.next_value::<&RawValue>()?.get()),
                _ => entries.push((key, map.next_value()?)),
            }
        }
        Ok(Request { id, body: Json::Object(entries) })
    }
}

impl<'a> Deserialize<'a> for Json<'a> {
    fn deserialize<D: Deserializer<'a>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(JsonVisitor)
    }
}

struct JsonVisitor;

impl<'a> Visitor<'a> for JsonVisitor {
    type Value = Json<'a>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a JSON value")
    }

    fn visit_unit<E>(self) -> Result<Json<'a>, E> {
        Ok(Json::Null)
    }

    fn visit_bool<E>(self, value: bool) -> Result<Json<'a>, E> {
        Ok(Json::Bool(value))
    }

    fn visit_i64<E>(self, value: i64) -> Result<Json<'a>, E> {
        Ok(Json::Integer(value.into()))
    }

    fn visit_u64<E>(self, value: u64) -> Result<Json<'a>, E> {
        Ok(Json::Integer(value.into()))
    }

    fn visit_f64<E>(self, value: f64) -> Result<Json<'a>, E> {
        Ok(Json::Float(value))
    }

    fn visit_borrowed_str<E>(self, text: &'a str) -> Result<Json<'a>, E> {
        Ok(Json::Text(text.into()))
    }

    fn visit_str<E>(self, text: &str) -> Result<Json<'a>, E> {
        Ok(Json::Text(text.to_owned().into()))
    }

    fn visit_seq<S: SeqAccess<'a>>(self, mut list: S) -> Result<Json<'a>, S::Error> {
        std::iter::from_fn(|| list.next_element().transpose())
            .collect::<Result<_, _>>()
            .map(Json::List)
    }

    fn visit_map<M: MapAccess<'a>>(self, mut map: M) -> Result<Json<'a>, M::Error> {
        let mut entries = Vec::with_capacity(8);
        while let Some(Json::Text(key)) = map.next_key()? {
            entries.push((key, map.next_value()?));
        }
        Ok(Json::Object(entries))
    }
}
