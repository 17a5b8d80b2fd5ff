//! The commands that the README, the docs and `--help` show.

use std::path::Path;

use crate::{run, run_in, text};

/// Runs each `$ oddsmith` line of a page, and compares any output that is shown beneath it.
/// Returns how many there are.
fn check_page(path: &Path) -> usize {
    let page = std::fs::read_to_string(path).unwrap();
    let blocks = page.split("```console\n").skip(1).map(|rest| rest.split("```").next().unwrap());
    let examples: Vec<_> =
        blocks.flat_map(|block| block.strip_prefix("$ ").unwrap().split("\n$ ")).collect();
    for &example in &examples {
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
    examples.len()
}

#[test]
fn the_readme_and_docs_show_what_the_command_prints() {
    for page in ["README.md", "../../README.md", "../../docs/command.md", "../../docs/batch.md"] {
        assert!(check_page(Path::new(page)) > 0, "{page} shows no commands");
    }
    for folder in ["../../docs/command", "../../docs/ops"] {
        let pages = std::fs::read_dir(folder).unwrap().map(|page| page.unwrap().path());
        assert!(pages.map(|page| check_page(&page)).sum::<usize>() > 0, "{folder}");
    }
}

#[test]
fn every_example_in_the_help_runs() {
    let help = text(&run("--help").stdout).to_owned();
    let listed = help.lines().skip_while(|line| *line != "Commands:").skip(1);
    let names = listed.take_while(|line| !line.is_empty()).filter(|line| !line.starts_with("   "));
    let commands = names.filter_map(|line| line.split_whitespace().next());
    let commands: Vec<_> =
        commands.filter(|name| !["batch", "completions", "help"].contains(name)).collect();
    assert!(commands.contains(&"roll"));
    for command in commands.into_iter().chain([""]) {
        // Ten billion trials are for a release build.
        let help = text(&run(&format!("{command} --help")).stdout)
            .replace("\\\n", "")
            .replace("1e10", "1e6");
        let examples: Vec<_> =
            help.lines().filter_map(|line| line.strip_prefix("  oddsmith ")).collect();
        assert!(examples.len() >= 2, "{command}");
        for example in examples {
            let folder = tempfile::tempdir().unwrap();
            for paste in ["ours.txt", "theirs.txt"] {
                std::fs::write(folder.path().join(paste), "Garchomp\n- Earthquake").unwrap();
            }
            let output = run_in(folder.path(), example, b"");
            assert!(output.status.success(), "{example}: {}", text(&output.stderr));
        }
    }
}
