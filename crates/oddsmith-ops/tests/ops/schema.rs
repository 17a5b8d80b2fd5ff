//! The committed schema is that of the types, and the manual has all of it.

use oddsmith_ops::SCHEMA;
use oddsmith_ops::internal::{REQUEST_FORMS, generate_request_forms, generate_schema};
use serde_json::Value;

pub(crate) fn schema() -> Value {
    serde_json::from_str(SCHEMA).unwrap()
}

#[test]
fn the_committed_schema_is_current() {
    let current = serde_json::to_string_pretty(&generate_schema()).unwrap() + "\n";
    if std::env::var_os("UPDATE_SCHEMA").is_some() {
        std::fs::write("src/request_forms.json", generate_request_forms()).unwrap();
        return std::fs::write("schema.json", current).unwrap();
    }
    let is_current = current == SCHEMA && generate_request_forms() == REQUEST_FORMS;
    assert!(is_current, "schema.json is stale: run this test with UPDATE_SCHEMA=1");
}

#[test]
fn every_type_has_a_name_of_its_own_and_a_description() {
    for (name, definition) in schema()["definitions"].as_object().unwrap() {
        // That is how schemars tells two types of one name apart.
        assert!(!name.ends_with(|last: char| last.is_ascii_digit()), "{name}");
        assert!(definition["description"].is_string(), "{name}");
    }
}

#[test]
fn the_manual_names_every_op_and_every_field_of_a_request() {
    let pages = std::fs::read_dir("../../docs/ops").unwrap();
    let manual: String =
        pages.map(|page| std::fs::read_to_string(page.unwrap().path()).unwrap()).collect();
    let schema = schema();
    let ops = schema["ops"].as_object().unwrap().keys();
    let requests = schema["definitions"].as_object().unwrap().values();
    let requests = requests.filter(|definition| definition["additionalProperties"] == false);
    let fields = requests
        .filter_map(|request| request["properties"].as_object())
        .flat_map(|fields| fields.keys());
    let is_named = |name: &&String| {
        manual.contains(&format!("`{name}`")) || manual.contains(&format!("\"{name}\""))
    };
    assert_eq!(ops.chain(fields).filter(|name| !is_named(name)).collect::<Vec<_>>(), [""; 0]);
}
