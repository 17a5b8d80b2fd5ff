//! The commands that the README, the docs and `--help` show.

use crate::{run, run_in, text};

/// Runs each `$ oddsmith` line of a page, and compares any output that is shown beneath it.
fn check_page(path: &str) {
    let page = std::fs::read_to_string(path).unwrap();
    let blocks = page.split("```console\n").skip(1).map(|rest| rest.split("```").next().unwrap());
    let examples: Vec<_> =
        blocks.flat_map(|block| block.strip_prefix("$ ").unwrap().split("\n$ ")).collect();
    assert!(!examples.is_empty(), "{path} shows no commands");
    for example in examples {
        let (line, shown) = example.split_once('\n').unwrap_or((example, ""));
        let (input, line) = line
            .strip_prefix("echo '")
            .and_then(|rest| rest.split_once("' | "))
            .unwrap_or(("", line));
        let folder = tempfile::tempdir().unwrap();
        let output =
            run_in(folder.path(), line.strip_prefix("oddsmith ").unwrap(), input.as_bytes());
        assert_eq!(
            output.status.success(),
            !shown.starts_with("error:"),
            "{line}: {}",
            text(&output.stderr)
        );
        if !shown.is_empty() {
            assert_eq!(
                text(&[output.stdout, output.stderr].concat()).trim_end(),
                shown.trim_end(),
                "{line}"
            );
        }
    }
}

#[test]
fn the_readme_and_docs_show_what_the_command_prints() {
    for page in ["README.md", "../../README.md", "../../docs/command.md", "../../docs/batch.md"] {
        check_page(page);
    }
}

#[test]
fn every_example_in_the_help_runs() {
    for command in ["", "roll", "odds", "sim", "check", "attack", "stats", "catch", "damage", "exp"]
    {
        // Ten billion trials are for a release build.
        let help = text(&run(&format!("{command} --help")).stdout)
            .replace("\\\n", "")
            .replace("1e10", "1e6");
        let examples: Vec<_> =
            help.lines().filter_map(|line| line.strip_prefix("  oddsmith ")).collect();
        assert!(examples.len() >= 2, "{command}");
        for example in examples {
            let output = run(example);
            assert!(output.status.success(), "{example}: {}", text(&output.stderr));
        }
    }
}

#[test]
fn the_batch_page_has_every_op() {
    let page = std::fs::read_to_string("../../docs/batch.md").unwrap();
    let table = include_str!("../../src/batch/mod.rs")
        .lines()
        .filter_map(|line| line.strip_prefix("    (\""));
    let ops: Vec<_> = table.filter_map(|rest| rest.split('"').next()).collect();
    assert!(ops.contains(&"dist"));
    assert_eq!(
        ops.into_iter().filter(|op| !page.contains(&format!("`{op}`"))).collect::<Vec<_>>(),
        [""; 0]
    );
}
