//! Walks the schema beside the reference requests, and spoils each field in turn.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::{ask, kind, reference};

/// One place in a request that has an answer, with the form that the schema gives its value.
struct Place<'a> {
    request: &'a Value,
    pointer: String,
    form: &'a Value,
}

impl Place<'_> {
    fn ask_with(&self, change: impl FnOnce(&mut Value)) -> (Value, Value) {
        let mut request = self.request.clone();
        change(request.pointer_mut(&self.pointer).unwrap());
        (ask(request.clone()), request)
    }
}

fn forms<'a>(root: &'a Value, schema: &'a Value) -> Vec<&'a Value> {
    if let Some(reference) = schema["$ref"].as_str() {
        return forms(root, root.pointer(&reference[1..]).unwrap());
    }
    match ["anyOf", "oneOf", "allOf"].iter().find_map(|key| schema[key].as_array()) {
        Some(choices) => choices.iter().flat_map(|choice| forms(root, choice)).collect(),
        None => vec![schema],
    }
}

/// Every object with named fields in `value`, which stands at `place`.
fn objects<'a>(root: &'a Value, place: Place<'a>, value: &Value, found: &mut Vec<Place<'a>>) {
    let Place { request, pointer, form } = place;
    for form in forms(root, form) {
        let inner = |key: &str, form| Place { request, pointer: format!("{pointer}/{key}"), form };
        match value {
            Value::Object(fields) if form["properties"].is_object() => {
                found.push(Place { request, pointer: pointer.clone(), form });
                for (key, value) in fields {
                    objects(root, inner(key, &form["properties"][key]), value, found);
                }
            }
            Value::Array(items) if !items.is_empty() && form["items"].is_object() => {
                objects(root, inner("0", &form["items"]), &items[0], found);
            }
            _ => {}
        }
    }
}

/// Calls `check` once for each place of each op at which the reference requests have an object.
fn for_each_object(mut check: impl FnMut(&Value, &Place<'_>)) {
    let (root, cases, mut seen) = (crate::schema::schema(), reference::cases(""), BTreeSet::new());
    let answered = |case: &&Value| case["expect"]["error"].is_null() && case["or_error"].is_null();
    for request in cases.iter().filter(answered).map(|case| &case["request"]) {
        let (op, mut found) = (request["op"].as_str().unwrap(), Vec::new());
        let top = Place { request, pointer: String::new(), form: &root["ops"][op]["request"] };
        objects(&root, top, request, &mut found);
        for place in found.iter().filter(|place| seen.insert((op, place.pointer.clone()))) {
            check(&root, place);
        }
    }
    assert!(seen.len() > 40);
}

#[test]
fn no_object_takes_an_unknown_field_or_a_list() {
    for_each_object(|_, place| {
        let (reply, request) = place.ask_with(|object| object["unheard_of"] = json!(1));
        assert_eq!(kind(&reply), "syntax", "{request}");
        assert!(reply["error"]["message"].as_str().unwrap().contains("`unheard_of`"), "{reply}");

        let nulls = vec![Value::Null; place.form["properties"].as_object().unwrap().len()];
        let (reply, request) = place.ask_with(|object| *object = nulls.into());
        assert_eq!(kind(&reply), "syntax", "{request}");
    });
}

#[test]
fn an_ill_typed_field_is_named_and_null_means_left_out() {
    for_each_object(|_, place| {
        let (plain, _) = place.ask_with(|_| {});
        let given = place.request.pointer(&place.pointer).unwrap();
        for key in place.form["properties"].as_object().unwrap().keys() {
            let (reply, request) = place.ask_with(|object| object[key] = json!(1.5));
            assert_eq!(kind(&reply), "syntax", "{request}");
            assert!(reply["error"]["message"].as_str().unwrap().contains(key), "{reply}");

            if given.get(key).is_none() && kind(&plain) == "ok" {
                let (reply, request) = place.ask_with(|object| object[key] = Value::Null);
                assert_eq!(kind(&reply), "ok", "{request}");
            }
        }
    });
}

/// The libraries judge the ranges, and the schema only reports them.
#[test]
fn a_number_just_outside_its_stated_range_is_refused() {
    let mut accepted = Vec::new();
    for_each_object(|root, place| {
        for (key, field) in place.form["properties"].as_object().unwrap() {
            for form in forms(root, field) {
                let below = form["minimum"].as_i64().map(|least| least - 1);
                let above = form["maximum"].as_i64().and_then(|most| most.checked_add(1));
                for number in below.into_iter().chain(above) {
                    let (reply, request) = place.ask_with(|object| object[key] = number.into());
                    if kind(&reply) == "ok" {
                        accepted.push(format!("{key}: {request}"));
                    }
                }
            }
        }
    });
    assert_eq!(accepted, [""; 0]);
}
