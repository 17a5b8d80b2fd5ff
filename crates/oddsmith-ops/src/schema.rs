//! The JSON Schema of the protocol.

use std::sync::LazyLock;

use schemars::generate::{SchemaGenerator, SchemaSettings};
use serde_json::{Map, Value, json};

use crate::Request;
use crate::protocol::ErrorReply;
use crate::request::{Visitor, visit_ops};

/// The JSON Schema (draft 7) of every op, whatever the features.
///
/// Its root validates a request line. Its key `ops` gives each op's `request` and `reply` as
/// references into `definitions`, where `ErrorReply` also stands.
pub const SCHEMA: &str = include_str!("../schema.json");

/// Parsed only when a request is at fault, to say what it should have been.
pub(crate) static PARSED: LazyLock<Value> =
    LazyLock::new(|| serde_json::from_str(SCHEMA).unwrap_or_default());

struct Generator {
    requests: SchemaGenerator,
    replies: SchemaGenerator,
    ops: Map<String, Value>,
    lines: Vec<Value>,
}

impl Visitor for Generator {
    fn op<R: Request>(&mut self) {
        let request = self.requests.subschema_for::<R>();
        let reply = self.replies.subschema_for::<R::Reply>();
        self.ops.insert(R::OP.into(), json!({"request": request, "reply": reply}));

        // A line is the request with `op` and `id` beside its fields.
        let name = R::schema_name();
        let fields = &self.requests.definitions()[&*name];
        let mut properties = json!({"op": {"const": R::OP}, "id": true});
        for field in fields["properties"].as_object().into_iter().flat_map(Map::keys) {
            properties[field] = json!({"$ref": format!("#/definitions/{name}/properties/{field}")});
        }
        let mut required = vec![json!("op")];
        required.extend(fields["required"].as_array().into_iter().flatten().cloned());
        self.lines.push(json!({
            "type": "object",
            "properties": properties,
            "required": required,
            "additionalProperties": false,
        }));
    }
}

/// What [`SCHEMA`] should hold, worked out from the types.
///
/// # Panics
/// If a type of a request and a type of a reply have one name.
pub fn generate_schema() -> Value {
    let mut generator = Generator {
        requests: SchemaSettings::draft07().for_deserialize().into_generator(),
        replies: SchemaSettings::draft07().for_serialize().into_generator(),
        ops: Map::new(),
        lines: Vec::new(),
    };
    visit_ops(&mut generator);
    generator.replies.subschema_for::<ErrorReply>();

    let mut definitions = generator.requests.take_definitions(true);
    for (name, mut definition) in generator.replies.take_definitions(true) {
        without_nulls(&mut definition);
        assert!(!definitions.contains_key(&name), "`{name}` names two types");
        definitions.insert(name, definition);
    }
    json!({
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "Oddsmith request",
        "oneOf": generator.lines,
        "ops": generator.ops,
        "definitions": definitions,
    })
}

/// An optional key of a reply is left out, and never null.
fn without_nulls(definition: &mut Value) {
    let required = definition["required"].as_array().cloned().unwrap_or_default();
    let Some(Value::Object(properties)) = definition.get_mut("properties") else { return };
    for (key, property) in properties {
        if required.iter().any(|name| name == key) {
            continue;
        }
        if let Some(Value::Array(types)) = property.get_mut("type") {
            types.retain(|name| name != "null");
            if let [only] = &types[..] {
                property["type"] = only.clone();
            }
        }
        if let Some(Value::Array(forms)) = property.get_mut("anyOf") {
            forms.retain(|form| form["type"] != "null");
        }
    }
}
