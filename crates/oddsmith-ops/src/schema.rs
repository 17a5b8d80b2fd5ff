//! The JSON Schema of the protocol.

use std::sync::LazyLock;

use schemars::generate::{SchemaGenerator, SchemaSettings};
use serde_json::{Map, Value, json};

use crate::protocol::ErrorReply;
use crate::request::{Request, Visitor, visit_ops};

/// The JSON Schema (draft 7) of every op, whatever the features.
///
/// Its root validates a request line. Its key `ops` gives each op's `request` and `reply` as
/// references into `definitions`, where `ErrorReply` also stands.
pub const SCHEMA: &str = include_str!("../schema.json");

/// The definitions of the requests without their prose, which the wasm module need not carry.
pub const REQUEST_FORMS: &str = include_str!("request_forms.json");

/// Parsed only when a request is at fault, to say what it should have been.
pub(crate) static PARSED: LazyLock<Value> =
    LazyLock::new(|| serde_json::from_str(REQUEST_FORMS).unwrap_or_default());

struct Generator {
    requests: SchemaGenerator,
    replies: SchemaGenerator,
    ops: Map<String, Value>,
    lines: Vec<Value>,
}

impl Generator {
    fn of_every_op() -> Self {
        let mut generator = Self {
            requests: SchemaSettings::draft07().for_deserialize().into_generator(),
            replies: SchemaSettings::draft07().for_serialize().into_generator(),
            ops: Map::new(),
            lines: Vec::new(),
        };
        visit_ops(&mut generator);
        generator
    }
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
    let mut generator = Generator::of_every_op();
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

/// What [`REQUEST_FORMS`] should hold, with a line for each definition.
pub fn generate_request_forms() -> String {
    let definitions = Generator::of_every_op().requests.take_definitions(true);
    let line = |(name, mut definition): (String, Value)| {
        without_prose(&mut definition);
        format!("{}:{definition}", json!(name))
    };
    let lines: Vec<_> = definitions.into_iter().map(line).collect();
    format!("{{\"definitions\":{{\n{}\n}}}}\n", lines.join(",\n"))
}

fn without_prose(schema: &mut Value) {
    match schema {
        Value::Object(keys) => {
            // A field may have such a name too, but its value is a schema.
            keys.retain(|key, value| {
                value.is_object() || key != "description" && key != "examples"
            });
            keys.values_mut().for_each(without_prose);
        }
        Value::Array(items) => items.iter_mut().for_each(without_prose),
        _ => {}
    }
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
