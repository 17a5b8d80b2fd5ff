//! The JSON ops: any text in, and one JSON object on one line out.
#![no_main]

use std::collections::BTreeMap;

use oddsmith_ops::{Budget, Context, answer};
use serde_json::value::RawValue;

libfuzzer_sys::fuzz_target!(|line: &str| {
    let reply = answer(line, &mut Context::new().budget(Budget::new(1_000_000)));
    assert!(!reply.contains(['\n', '\r']));
    serde_json::from_str::<BTreeMap<String, &RawValue>>(&reply).unwrap();
});
