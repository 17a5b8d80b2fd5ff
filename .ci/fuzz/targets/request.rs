//! `oddsmith batch`: any bytes in, and one JSON object a line out.
#![no_main]
#![allow(dead_code, unused_imports)]

#[path = "../../../crates/oddsmith-cli/src/batch/mod.rs"]
mod batch;

use std::collections::BTreeMap;

use oddsmith_core::Budget;
use serde_json::value::RawValue;

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let mut output = Vec::new();
    batch::serve(input, &mut output, &Budget::new(1_000_000)).unwrap();
    let is_blank = |line| {
        str::from_utf8(line).is_ok_and(|line| line.trim_start_matches('\u{feff}').trim().is_empty())
    };
    let requests = input.split(|&byte| byte == b'\n').filter(|line| !is_blank(line));
    let replies = str::from_utf8(&output).unwrap().lines();
    assert_eq!(replies.clone().count(), requests.count());
    for reply in replies {
        serde_json::from_str::<BTreeMap<String, &RawValue>>(reply).unwrap();
    }
});
