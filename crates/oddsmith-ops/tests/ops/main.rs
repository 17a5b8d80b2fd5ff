//! The ops, as a program that sends JSON meets them.

mod battle;
mod d20_and_catch;
mod d20_fields;
mod dex_and_plans;
mod dice;
mod fields;
mod protocol;
mod reference;
mod routines;
mod schema;
mod strain;

use oddsmith_ops::{Context, answer};
use serde_json::Value;

fn ask_line(line: &str) -> Value {
    serde_json::from_str(&answer(line, &mut Context::new())).unwrap()
}

fn ask(request: Value) -> Value {
    ask_line(&request.to_string())
}

/// The kind of a reply's error, or `ok`.
fn kind(reply: &Value) -> &str {
    reply["error"]["kind"].as_str().unwrap_or("ok")
}
