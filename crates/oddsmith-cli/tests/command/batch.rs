//! The protocol itself, and the dice ops' own fields.

use std::io::{BufRead, BufReader, Write};
use std::path::Path;

use serde_json::{Value, json};

use crate::{ask, finish, oddsmith, replies, run_in, text};

const D2: &str = r#"{"op":"dist","expr":"d2"}"#;

fn kinds(replies: &[Value]) -> Vec<&str> {
    replies.iter().map(|reply| reply["error"]["kind"].as_str().unwrap_or("ok")).collect()
}

#[test]
fn files_are_read_as_they_are_saved() {
    let input = format!("\u{feff}{D2}\r\n\r\n  \n{D2}");
    assert_eq!(kinds(&replies(input.as_bytes())), ["ok", "ok"]);
}

#[test]
fn a_bad_line_gets_an_error_and_the_next_is_served() {
    let padded = |length: usize| format!("{D2}{}\r\n", " ".repeat(length - D2.len())).into_bytes();
    let lines = [
        b"\xff\xfe\n".to_vec(),
        b"[1]\n{\"op\":\n".to_vec(),
        format!("{}\n", "[".repeat(100_000)).into_bytes(),
        format!("{{\"op\":\"dist\",\"expr\":{}\n", "[".repeat(100_000)).into_bytes(),
        padded(1 << 20),
        padded((1 << 20) + 1),
        padded(3 << 20),
        D2.into(),
    ];
    let expected = ["syntax", "syntax", "syntax", "syntax", "syntax", "ok", "limit", "limit", "ok"];
    assert_eq!(kinds(&replies(&lines.concat())), expected);
}

#[test]
fn no_field_is_ignored() {
    let faults = [
        (r#"{"op":"dits"}"#, "unknown_name", "`dist`"),
        (r#"{"op":"dist"}"#, "syntax", "`expr`"),
        (r#"{"op":"dist","expr":6}"#, "syntax", "`expr`"),
        (r#"{"op":"dist","expr":"d2","depth":1}"#, "syntax", "`depth`"),
        (r#"{"op":"dist","expr":"d2","expr":"d3"}"#, "syntax", "`expr`"),
        (r#"{"op":"dist","expr":"d2","explode_depth":1.5}"#, "syntax", "`explode_depth`"),
        (r#"{"op":"dist","expr":"d2","explode_depth":1001}"#, "limit", "1000"),
        (r#"{"op":"roll","expr":"d2","seed":1,"faces":[1]}"#, "syntax", "`seed`"),
        (r#"{"op":"roll","expr":"d2","seed":18446744073709551616}"#, "out_of_range", "`seed`"),
        (r#"{"op":"roll","expr":"d2","seed":"-1"}"#, "syntax", "`seed`"),
        (r#"{"op":"simulate","expr":"d2","trials":0}"#, "out_of_range", "`trials`"),
        (r#"{"op":"simulate","expr":"d2","trials":"many"}"#, "syntax", "trials"),
        (r#"{"op":"simulate","expr":"d2","trials":1000000000000}"#, "limit", "budget"),
    ];
    for (request, kind, named) in faults {
        let error = &replies(request.as_bytes())[0]["error"];
        assert_eq!(error["kind"], kind, "{request}");
        assert!(error["message"].as_str().unwrap().contains(named), "{request}: {error}");
    }
    assert_eq!(ask(json!({"op": "dist", "expr": "d2", "dialect": null}))["max"], 2);
}

#[test]
fn an_id_is_echoed_as_written_even_with_an_error() {
    let id = r#"{"n": 123456789012345678901234567890.50}"#;
    let output = run_in(
        Path::new("."),
        "batch",
        format!(r#"{{"op":"roll","expr":"2d","id":{id}}}"#).as_bytes(),
    );
    assert!(text(&output.stdout).starts_with(&format!(r#"{{"id":{id},"error":{{"kind":"syntax""#)));
    assert!(text(&output.stdout).ends_with("\"span\":[2,2]}}\n"));
}

#[test]
fn each_reply_comes_before_the_next_request_is_whole() {
    let mut child = oddsmith(Path::new(".")).arg("batch").spawn().unwrap();
    let (mut input, mut output) =
        (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()).lines());
    write!(input, "{D2}\n\n{{\"op\":").unwrap();
    assert!(output.next().unwrap().unwrap().contains(r#""max":2"#));
    writeln!(input, r#""dist","expr":"d3"}}"#).unwrap();
    assert!(output.next().unwrap().unwrap().contains(r#""max":3"#));
    drop(input);
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_closed_output_is_quiet() {
    for line in ["batch", "odds 300d6 --csv", "odds 3d6", "roll", "completions zsh"] {
        let (closed, pipe) = std::io::pipe().unwrap();
        drop(closed);
        let child = oddsmith(Path::new(".")).args(line.split(' ')).stdout(pipe).spawn().unwrap();
        let output = finish(child, if line == "batch" { D2.as_bytes() } else { b"d6" });
        assert_eq!((output.status.code(), text(&output.stderr)), (Some(0), ""), "{line}");
    }
}

#[test]
fn the_budget_is_a_flag_and_starts_afresh_for_each_request() {
    let requests = format!("{}\n{D2}\n{D2}", json!({"op": "dist", "expr": "100d6"}));
    let output = run_in(Path::new("."), "batch --budget 1e5", requests.as_bytes());
    let refused: Vec<_> =
        text(&output.stdout).lines().map(|line| line.contains("\"limit\"")).collect();
    assert_eq!(refused, [true, false, false]);
}

#[test]
fn a_roll_comes_with_its_breakdown() {
    let reply = ask(json!({"op": "roll", "expr": "2d6r1!kh2[\"fire\"]", "faces": [1, 3, 6, 2]}));
    let dice = json!([
        {"value": 1, "fate": "rerolled"},
        {"value": 6, "exploded": true},
        {"value": 2, "fate": "dropped", "extra": true},
        {"value": 3},
    ]);
    assert_eq!(
        reply["terms"],
        json!([{"notation": "2d6r1!kh2", "label": "\"fire\"", "total": 9, "dice": dice}])
    );
    assert_eq!(reply["text"], "2d6r1!kh2[\"fire\"] (6! + 3, dropped 2, rerolled 1) = 9");
}

#[test]
fn what_was_left_to_chance_can_be_repeated() {
    let roll = ask(json!({"op": "roll", "expr": "20d20!"}));
    assert_eq!(ask(json!({"op": "roll", "expr": "20d20!", "faces": roll["faces"]})), roll);
    let run = ask(json!({"op": "simulate", "expr": "d20", "trials": "25000 or so"}));
    assert_eq!((&run["trials"], &run["clamped"]), (&json!(10_000), &json!(true)));
    let again =
        ask(json!({"op": "simulate", "expr": "d20", "trials": 10_000, "seed": run["seed"]}));
    assert_eq!((&again["counts"], again.get("clamped")), (&run["counts"], None));
}

#[test]
fn odds_say_when_an_explosion_was_cut_short() {
    let truncated = |expr| ask(json!({"op": "dist", "expr": expr})).get("truncated").is_some();
    assert_eq!(["d6!", "d6!o", "d6!7", "d6"].map(truncated), [true, false, false, false]);
}
