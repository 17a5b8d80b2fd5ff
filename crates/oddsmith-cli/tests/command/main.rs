//! The built command, run as people and programs run it.

mod batch;
mod d20;
mod dex_and_plans;
mod dice;
mod manual;
mod output;

use std::io::Write;
use std::path::Path;
use std::process::{Child, Command, Output, Stdio};

use serde_json::Value;

fn oddsmith(folder: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_oddsmith"));
    command
        .current_dir(folder)
        .env("COLUMNS", "80")
        .env_remove("CLICOLOR_FORCE")
        .env_remove("NO_COLOR");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

/// The input is written beside the reading, so that neither pipe fills up.
fn finish(mut child: Child, input: &[u8]) -> Output {
    let mut pipe = child.stdin.take().unwrap();
    std::thread::scope(|scope| {
        scope.spawn(move || pipe.write_all(input));
        child.wait_with_output().unwrap()
    })
}

/// Runs a line as a shell would split it.
fn run_in(folder: &Path, line: &str, input: &[u8]) -> Output {
    finish(oddsmith(folder).args(shlex::split(line).unwrap()).spawn().unwrap(), input)
}

fn run(line: &str) -> Output {
    run_in(tempfile::tempdir().unwrap().path(), line, b"")
}

fn text(bytes: &[u8]) -> &str {
    str::from_utf8(bytes).unwrap()
}

fn replies(input: &[u8]) -> Vec<Value> {
    let output = run_in(Path::new("."), "batch", input);
    assert!(output.status.success() && output.stderr.is_empty(), "{}", text(&output.stderr));
    text(&output.stdout).lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn ask(request: Value) -> Value {
    replies(request.to_string().as_bytes()).remove(0)
}
