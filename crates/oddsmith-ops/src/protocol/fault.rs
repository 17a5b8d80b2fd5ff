//! Says what is wrong with a request that could not be read, by comparing it with the schema.
//!
//! For `"attacker":{"level":300}` serde knows only that 300 is no `u8`. The schema gives
//! "`attacker.level` must be from 1 to 100, not 300", and the kind `out_of_range`.

use std::fmt::Display;
use std::ops::RangeInclusive;

use oddsmith_core::{Error, Result};
use schemars::JsonSchema;
use serde_json::{Map, Number, Value};

use crate::request::syntax;
use crate::schema::PARSED;

/// So much of a request's own text is quoted in a message.
const LONGEST_QUOTE: usize = 160;

/// Why `line` is not a `request`. Where the schema sees no fault, as in a repeated field, this is
/// serde's `cause`.
pub(super) fn explain(line: &str, request: &str, cause: &serde_json::Error) -> Error {
    if let Ok(mut fields) = serde_json::from_str::<Map<String, Value>>(line) {
        fields.remove("op");
        fields.remove("id");
        if let Err(fault) = check_object(&fields, &PARSED["definitions"][request], "") {
            return fault;
        }
    }
    syntax(brief(cause))
}

/// Narrows a number for the `field` of an object of fields, for callers who do not go through JSON.
///
/// # Errors
/// [`OutOfRange`](oddsmith_core::ErrorKind::OutOfRange), with the field's range, if it does not fit.
pub fn narrow<F: JsonSchema, T: TryFrom<i64>>(_fields: &F, field: &str, number: i64) -> Result<T> {
    T::try_from(number).map_err(|_| {
        let schema = &PARSED["definitions"][&*F::schema_name()]["properties"][field];
        Error::out_of_range(&format!("`{field}`"), number, range(schema))
    })
}

/// A message that may quote the request, cut short and without control characters.
pub(super) fn brief(text: impl Display) -> String {
    let text = text.to_string();
    let shown =
        |letter: char| if letter.is_control() { char::REPLACEMENT_CHARACTER } else { letter };
    text.chars().take(LONGEST_QUOTE).map(shown).collect()
}

fn check(value: &Value, schema: &Value, path: &str) -> Result<()> {
    let forms = forms(schema);
    let fitting = forms.iter().filter(|form| types(form).any(|name| has_type(value, name)));
    let mut first_fault = None;
    for form in fitting {
        match check_form(value, form, path) {
            Ok(()) => return Ok(()),
            Err(fault) => first_fault = first_fault.or(Some(fault)),
        }
    }
    if forms.iter().any(|form| form.get("type").is_none()) {
        return Ok(());
    }
    Err(first_fault.unwrap_or_else(|| mistyped(value, &forms, path)))
}

/// The forms that a value may take, with references followed.
fn forms(schema: &Value) -> Vec<&Value> {
    if let Some(reference) = schema["$ref"].as_str() {
        return PARSED.pointer(reference.trim_start_matches('#')).map(forms).unwrap_or_default();
    }
    match ["anyOf", "oneOf", "allOf"].iter().find_map(|key| schema[key].as_array()) {
        Some(choices) => choices.iter().flat_map(forms).collect(),
        None => vec![schema],
    }
}

fn types(form: &Value) -> impl Iterator<Item = &str> {
    let listed = form["type"].as_array().into_iter().flatten();
    listed.chain([&form["type"]]).filter_map(Value::as_str)
}

fn has_type(value: &Value, name: &str) -> bool {
    match (value, name) {
        (Value::Number(number), "integer") => whole(number).is_some(),
        (Value::Null, "null")
        | (Value::Bool(_), "boolean")
        | (Value::Number(_), "number")
        | (Value::String(_), "string")
        | (Value::Array(_), "array")
        | (Value::Object(_), "object") => true,
        _ => false,
    }
}

/// serde_json reads an integer that is too big for 64 bits as a float.
fn whole(number: &Number) -> Option<i128> {
    let huge = number.as_f64().filter(|float| float.abs() >= 2f64.powi(63));
    number.as_i128().or(huge.map(|float| if float < 0.0 { i128::MIN } else { i128::MAX }))
}

fn check_form(value: &Value, form: &Value, path: &str) -> Result<()> {
    match value {
        Value::Number(number) if whole(number).is_some_and(|n| !range(form).contains(&n)) => {
            Err(Error::out_of_range(&format!("`{path}`"), number, range(form)))
        }
        Value::String(name) => match form["enum"].as_array() {
            Some(known) if !known.contains(value) => {
                let known = known.iter().filter_map(Value::as_str);
                Err(Error::unknown_name(&format!("`{path}`"), name, known))
            }
            _ => Ok(()),
        },
        Value::Array(items) => items.iter().enumerate().try_for_each(|(index, item)| {
            let schema = form["items"].get(index).unwrap_or(&form["items"]);
            check(item, schema, &format!("{path}[{index}]"))
        }),
        Value::Object(fields) => check_object(fields, form, path),
        _ => Ok(()),
    }
}

fn check_object(fields: &Map<String, Value>, form: &Value, path: &str) -> Result<()> {
    let owner = if path.is_empty() { "the request".into() } else { format!("`{path}`") };
    let (known, others) = (&form["properties"], &form["additionalProperties"]);
    if let Some(key) = fields.keys().find(|key| *others == false && known.get(key).is_none()) {
        let known = known.as_object().into_iter().flat_map(Map::keys).map(String::as_str);
        return Err(syntax(format!("{owner} has an {}", Error::unknown_name("field", key, known))));
    }
    for name in form["required"].as_array().into_iter().flatten().filter_map(Value::as_str) {
        if fields.get(name).is_none_or(Value::is_null) {
            return Err(syntax(format!("{owner} lacks the field `{name}`")));
        }
    }
    fields.iter().try_for_each(|(key, value)| {
        let dot = if path.is_empty() { "" } else { "." };
        check(value, known.get(key).unwrap_or(others), &format!("{path}{dot}{}", brief(key)))
    })
}

fn range(form: &Value) -> RangeInclusive<i128> {
    let (least, most) = match form["format"].as_str() {
        Some("int32") => (i32::MIN.into(), i32::MAX.into()),
        Some("uint32") => (0, u32::MAX.into()),
        Some("uint64") => (0, u64::MAX.into()),
        _ => (i64::MIN.into(), i64::MAX.into()),
    };
    let bound = |key: &str| form[key].as_number().and_then(Number::as_i128);
    bound("minimum").unwrap_or(least)..=bound("maximum").unwrap_or(most)
}

fn mistyped(value: &Value, forms: &[&Value], path: &str) -> Error {
    let mut wanted = Vec::new();
    for name in forms.iter().flat_map(|form| types(form)) {
        let words = match name {
            "boolean" => "true or false",
            "integer" => "an integer",
            "number" => "a number",
            "string" => "a string",
            "array" => "a list",
            "object" => "an object",
            _ => continue,
        };
        if !wanted.contains(&words) {
            wanted.push(words);
        }
    }
    let found = match value {
        Value::String(_) => "a string".into(),
        Value::Array(_) => "a list".into(),
        Value::Object(_) => "an object".into(),
        _ => value.to_string(),
    };
    syntax(format!("`{path}` must be {}, not {found}", wanted.join(" or ")))
}
