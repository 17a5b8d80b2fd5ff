//! `oddsmith batch` as a process: its lines, its pipes and its flag.

use std::io::{BufRead, BufReader, Write};
use std::path::Path;

use serde_json::{Value, json};

use crate::{finish, oddsmith, replies, run_in, text};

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
