//! Replies beside the reference values, whose origin `tests/reference/README.md` gives.

use serde_json::Value;

fn passes(case: &Value, reply: &Value) -> bool {
    let (expected, kind) = (case["expect"].as_object().unwrap(), &reply["error"]["kind"]);
    match expected.get("error").or(case.get("or_error").filter(|_| !kind.is_null())) {
        Some(error) => kind == error,
        None => kind.is_null() && expected.iter().all(|(key, value)| reply.get(key) == Some(value)),
    }
}

fn check(file: &str) {
    let lines = std::fs::read_to_string(format!("tests/reference/{file}.jsonl")).unwrap();
    let cases: Vec<Value> = lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let requests: String = cases.iter().map(|case| format!("{}\n", case["request"])).collect();
    let replies = crate::replies(requests.as_bytes());
    assert!(!cases.is_empty() && replies.len() == cases.len());
    let failed = cases.iter().zip(&replies).filter(|(case, reply)| !passes(case, reply));
    assert_eq!(failed.map(|(case, _)| case["id"].to_string()).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn dice() {
    ["dice-dist", "dice-roll", "dice-errors"].into_iter().for_each(check);
}

#[test]
fn d20() {
    check("d20");
}

#[test]
fn species_catching_and_experience() {
    ["poke-species", "poke-catch", "poke-exp"].into_iter().for_each(check);
}

#[test]
fn stats_and_damage() {
    check("poke-stats");
    for file in ["core", "named", "one-peer", "reports"] {
        check(&format!("poke-damage-{file}"));
    }
}
