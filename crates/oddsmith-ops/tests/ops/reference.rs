//! Replies beside the reference values, whose origin `tests/reference/README.md` gives.

use serde_json::Value;

fn passes(case: &Value, reply: &Value) -> bool {
    let (expected, kind) = (case["expect"].as_object().unwrap(), &reply["error"]["kind"]);
    match expected.get("error").or(case.get("or_error").filter(|_| !kind.is_null())) {
        Some(error) => kind == error,
        None => kind.is_null() && expected.iter().all(|(key, value)| reply.get(key) == Some(value)),
    }
}

/// The cases of every file whose name starts with `prefix`.
pub(crate) fn cases(prefix: &str) -> Vec<Value> {
    let files = std::fs::read_dir("tests/reference").unwrap().map(|file| file.unwrap().file_name());
    let mut names: Vec<_> = files.map(|name| name.into_string().unwrap()).collect();
    names.retain(|name| name.starts_with(prefix) && name.ends_with(".jsonl"));
    names.sort();
    let mut cases = Vec::new();
    for name in names {
        let lines = std::fs::read_to_string(format!("tests/reference/{name}")).unwrap();
        cases.extend(lines.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()));
    }
    assert!(!cases.is_empty());
    cases
}

fn check(prefix: &str) {
    let failed = cases(prefix)
        .into_iter()
        .filter(|case| !passes(case, &crate::ask(case["request"].clone())));
    assert_eq!(failed.map(|case| case["id"].to_string()).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn dice() {
    check("dice");
}

#[test]
fn d20() {
    check("d20");
}

#[test]
fn pokemon() {
    check("poke");
}
