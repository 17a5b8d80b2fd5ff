//! How a reply may differ from the released one: keys may be added, a `message` may be reworded,
//! and a simulation's counts may change once `algorithm` is raised. All else is equal byte for byte.

use std::collections::BTreeMap;

use serde_json::value::RawValue;

/// An object's keys and the text of their values, in the order written.
fn members(text: &str) -> Option<Vec<(String, &str)>> {
    let members: BTreeMap<String, &RawValue> = serde_json::from_str(text).ok()?;
    let mut members: Vec<_> = members.into_iter().map(|(key, value)| (key, value.get())).collect();
    members.sort_by_key(|(_, value)| value.as_ptr());
    Some(members)
}

fn items(text: &str) -> Option<Vec<&str>> {
    let items: Vec<&RawValue> = serde_json::from_str(text).ok()?;
    Some(items.into_iter().map(RawValue::get).collect())
}

pub(crate) fn algorithm(reply: &str) -> Option<u32> {
    members(reply)?.into_iter().find(|(key, _)| key == "algorithm")?.1.parse().ok()
}

pub(crate) fn keeps(released: &str, today: &str) -> bool {
    if released == today {
        return true;
    }
    if let (Some(released), Some(today)) = (items(released), items(today)) {
        return released.len() == today.len()
            && released.iter().zip(today).all(|(released, today)| keeps(released, today));
    }
    let (Some(old_members), Some(new_members)) = (members(released), members(today)) else {
        return false;
    };
    let raised = algorithm(today) > algorithm(released);
    let mut new_members = new_members.into_iter();
    old_members.into_iter().all(|(key, old)| {
        let Some((_, new)) = new_members.find(|(new_key, _)| *new_key == key) else {
            return false;
        };
        match key.as_str() {
            "message" => new.starts_with('"'),
            "algorithm" | "counts" | "caught" if raised => true,
            "id" => old == new,
            _ => keeps(old, new),
        }
    })
}

#[test]
fn only_the_promised_changes_pass() {
    let released = r#"{"a":[{"b":1}],"message":"x","counts":[1],"algorithm":1}"#;
    let changed = |from, to| keeps(released, &released.replace(from, to));
    assert!(changed(r#""b":1"#, r#""new":0,"b":1"#));
    assert!(changed(r#""x""#, r#""y""#));
    assert!(changed(r#"[1],"algorithm":1"#, r#"[2],"algorithm":2"#));

    assert!(!changed(r#""b":1"#, ""));
    assert!(!changed(r#""b":1"#, r#""b":1.0"#));
    assert!(!changed(r#"{"b":1}"#, r#"{"b":1},{"b":1}"#));
    assert!(!changed("[1]", "[2]"));
    assert!(!changed(r#""algorithm":1"#, r#""algorithm":0"#));
    assert!(!changed(r#""message":"x","counts":[1]"#, r#""counts":[1],"message":"x""#));
}
