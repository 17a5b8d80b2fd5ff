//! The hardest known requests, and usual ones at ten times their size. Benchmarks time them.

use oddsmith_ops::{Budget, Context, answer};
use serde_json::Value;

use crate::kind;

#[test]
fn each_is_answered_or_runs_out_of_a_small_budget() {
    for line in include_str!("strain.jsonl").lines() {
        let reply = answer(line, &mut Context::new().budget(Budget::new(5_000_000)));
        let reply: Value = serde_json::from_str(&reply).unwrap();
        assert!(matches!(kind(&reply), "ok" | "limit"), "{}: {}", reply["id"], reply["error"]);
    }
}

#[test]
fn ten_times_the_usual_size_is_answered() {
    for line in include_str!("growth.jsonl").lines() {
        let reply: Value = serde_json::from_str(&answer(line, &mut Context::new())).unwrap();
        assert_eq!(kind(&reply), "ok", "{}: {}", reply["id"], reply["error"]);
    }
}
