//! What release 0.1.0 answered, programs may rely on. That release wrote both transcripts, so they
//! are never written again. An entry goes only when a wrong answer is corrected or a refusal lifted.
//!
//! `requests.txt` has each request to `batch` on one line and its reply on the next.
//! `commands.txt` has each command line after `$`, any input after `<`, the exit status after `?`,
//! and then the standard output.

mod reply;

use std::io::{Seek, Write};
use std::path::Path;
use std::process::Command;

/// The exit status and the standard output.
fn run(folder: &Path, arguments: &[String], input: &str) -> (i32, String) {
    let mut file = tempfile::tempfile().unwrap();
    file.write_all(input.as_bytes()).unwrap();
    file.rewind().unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_oddsmith"));
    command.current_dir(folder).env("COLUMNS", "80").env_remove("CLICOLOR_FORCE");
    let output = command.args(arguments).stdin(file).output().unwrap();
    (output.status.code().unwrap(), String::from_utf8(output.stdout).unwrap())
}

fn batch(requests: &str) -> String {
    let (status, replies) = run(Path::new("."), &["batch".into()], requests);
    assert_eq!(status, 0);
    replies
}

fn assert_none(differences: &[String]) {
    let first = &differences[..differences.len().min(40)];
    assert!(differences.is_empty(), "{} differ:\n\n{}", differences.len(), first.join("\n\n"));
}

#[test]
fn requests_get_the_released_replies() {
    let lines: Vec<_> = include_str!("requests.txt").lines().collect();
    let (entries, []) = lines.as_chunks::<2>() else { panic!("a request has no reply") };
    let requests: String = entries.iter().map(|[request, _]| format!("{request}\n")).collect();
    let replies = batch(&requests);
    assert_eq!(replies.lines().count(), entries.len());

    let mut differences = Vec::new();
    for ([request, released], today) in entries.iter().zip(replies.lines()) {
        if !reply::keeps(released, today) {
            differences.push(format!("{request:.400}\nwas {released:.400}\nnow {today:.400}"));
        }
    }
    assert_none(&differences);
}

/// JSON follows the rule of replies, and CSV is equal. Output for people may gain lines.
fn output_keeps(arguments: &[String], released: &str, today: &str) -> bool {
    let has = |word: &str| arguments.iter().any(|argument| argument == word);
    if has("--json") || has("batch") {
        released.lines().count() == today.lines().count()
            && released.lines().zip(today.lines()).all(|(old, new)| reply::keeps(old, new))
    } else if has("--csv") {
        released.lines().eq(today.lines())
    } else {
        let mut today = today.lines();
        released.lines().all(|old| today.any(|new| new == old))
    }
}

#[test]
fn command_lines_print_what_was_released() {
    let simulation = batch(r#"{"op":"simulate","expr":"1","trials":1}"#);
    let counts_may_differ = reply::algorithm(&simulation).unwrap() > 1;

    let mut differences = Vec::new();
    for entry in include_str!("commands.txt").split("$ oddsmith ").skip(1) {
        let (call, outcome) = entry.split_once("\n? ").unwrap();
        let (line, input) = call.split_once("\n< ").unwrap_or((call, ""));
        let (status, released) = outcome.split_once('\n').unwrap();
        let arguments = shlex::split(line).unwrap();

        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join("set.txt"), "Garchomp @ Life Orb\nJolly Nature\n")
            .unwrap();
        let (new_status, today) = run(folder.path(), &arguments, &input.replace("\n< ", "\n"));
        let is_drawn = std::fs::read_to_string(folder.path().join("plot.svg"))
            .is_ok_and(|plot| plot.contains("</svg>"));
        let is_free = counts_may_differ && arguments[0] == "sim" && !line.contains("--json");
        let is_kept = new_status.to_string() == status
            && is_drawn == line.contains("--svg plot.svg")
            && (is_free || output_keeps(&arguments, released, &today));
        if !is_kept {
            let (was, now) = (format!("{status}:\n{released}"), format!("{new_status}:\n{today}"));
            differences.push(format!("oddsmith {line}\nwas {was:.900}\nnow {now:.900}"));
        }
    }
    assert_none(&differences);
}
