//! `roll`, `odds`, `sim` and `message`.

use std::collections::BTreeSet;

use serde_json::Value;

use crate::{run, run_in, text};

/// The standard output and error of a command that reads `input`, and whether it left any file.
fn piped(line: &str, input: impl AsRef<[u8]>) -> (String, String, bool) {
    let folder = tempfile::tempdir().unwrap();
    let output = run_in(folder.path(), line, input.as_ref());
    assert_eq!(output.status.success(), !text(&output.stderr).contains("error"), "{line}");
    (
        text(&output.stdout).into(),
        text(&output.stderr).into(),
        folder.path().read_dir().unwrap().count() > 0,
    )
}

#[test]
fn a_pipe_rolls_each_line_however_it_ends() {
    for end in ["\n", "\r", "\r\n"] {
        let input = ["\u{feff}1d1+5 # to hit", "", "# a note", "2d1+3", "1d1"].join(end);
        assert_eq!(piped("roll", &input).0, "1d1+5 (1) = 6 # to hit\n2d1+3 (1 + 1) = 5\n1d1 = 1\n");
        assert!(piped("roll", input + end + "1d").1.starts_with("error: line 6: "));
    }
}

#[test]
fn a_pipe_takes_no_commands_unless_asked() {
    let input = "1d1\nsave made.txt\nquit\n2d6\n";
    let (out, error, wrote) = piped("roll", input);
    assert_eq!((&*out, wrote), ("1d1 = 1\n", false));
    assert!(error.starts_with("error: line 2: "), "{error}");
    assert_eq!(
        piped("roll --prompt", input),
        ("1d1 = 1\nSaved to made.txt\n".into(), String::new(), true)
    );
}

#[test]
fn a_pipe_gives_json_or_one_table() {
    let replies = piped("roll --json", "2d1\n\n3d1\n1/0\n").0;
    let replies: Vec<Value> = replies.lines().map(|line| line.parse().unwrap()).collect();
    assert_eq!((&replies[0]["total"], &replies[1]["total"]), (&2.into(), &3.into()));
    assert!(replies[2]["error"]["message"].as_str().unwrap().starts_with("line 4: "));
    let table = "line,term,label,face,value,fate\n1,d1,a,1,1,kept\n3,2d1kh1,,1,1,kept\n3,2d1kh1,,1,1,dropped\n";
    assert_eq!(piped("roll --csv", "d1[a]\n#\n2d1kh1").0, table);
}

#[test]
fn a_pipe_in_another_encoding_says_so() {
    let utf16: Vec<u8> = "\u{feff}2d6\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert!(piped("roll", utf16).1.contains("line 1 is not UTF-8"));
}

#[test]
fn a_warning_marks_its_span_and_strict_makes_it_an_error() {
    for command in ["roll", "odds", "sim --trials 9", "message"] {
        let warning = piped(&format!("{command} '5+1d20>=15'"), "").1;
        assert!(
            warning.starts_with("warning: ") && warning.ends_with("  5+1d20>=15\n        ^^^^\n"),
            "{warning}"
        );
        assert!(
            piped(&format!("{command} '5+1d20>=15' --strict --json"), "")
                .0
                .contains(r#""code":"count_in_sum""#)
        );
    }
}

#[test]
fn a_variable_replaces_that_of_the_sheet() {
    let folder = tempfile::tempdir().unwrap();
    let roll = |sheet: &str, flags: &str| {
        std::fs::write(folder.path().join("sheet.json"), sheet).unwrap();
        let output =
            run_in(folder.path(), &format!("roll @str.mod+@prof --sheet sheet.json {flags}"), b"");
        text(&[output.stdout, output.stderr].concat()).to_owned()
    };
    let sheet = "\u{feff}{\r\n\"Str\": {\"mod\": 3}, \"prof\": 2, \"items\": [null]}";
    assert_eq!(roll(sheet, ""), "@str.mod+@prof = 5\n");
    assert_eq!(roll(sheet, "--var STR.mod=-1 --var @prof=2*5"), "@str.mod+@prof = 9\n");
    assert!(roll(sheet, "--var prof=1 --var Prof=2").contains("twice"));
    assert!(roll("str: 3", "").contains("sheet.json: it is not one JSON object"));
}

#[test]
fn results_with_titles_and_texts_are_tables_and_charts() {
    let dice = r#"'$r = 1d2; n: $r, is: if($r = 2, "=high", "<low>")'"#;
    assert_eq!(
        piped(&format!("odds {dice} --csv"), "").0,
        "n,is,chance,chance (exact)\n1,<low>,0.5,1/2\n2,'=high,0.5,1/2\n"
    );
    for command in ["odds", "sim --trials 50"] {
        let folder = tempfile::tempdir().unwrap();
        let output = run_in(folder.path(), &format!("{command} {dice} --svg plot.svg"), b"");
        assert_eq!(
            text(&output.stdout).matches("<low>").count(),
            if command == "odds" { 2 } else { 3 }
        );
        assert!(
            std::fs::read_to_string(folder.path().join("plot.svg"))
                .unwrap()
                .contains("&lt;low&gt;")
        );
    }
    assert!(piped(&format!("odds {dice} d6"), "").1.contains("cannot be compared"));
    assert!(piped(r#"odds '"a"' --at-least 1"#, "").1.contains("is a text"));
}

/// A flag that the help lists but this table lacks fails the test.
#[test]
fn every_flag_changes_what_is_printed_or_written() {
    let shared = [
        ("dialect", "'30d6>4'", "roll20"),
        ("explode-depth", "'9d2!'", "0"),
        ("var", "@a", "a=1"),
        ("sheet", "@a", "sheet.json"),
        ("mode", "d20", "advantage"),
        ("critical", "d6", ""),
        ("maximize", "9d6", ""),
        ("strict", "d66", ""),
        ("json", "d6", ""),
        ("csv", "d6", ""),
        ("budget", "9d6", "1"),
        ("seed", "99d6", "2"),
        ("faces", "d1000", "7"),
        ("at-least", "d6", "3"),
        ("svg", "d6", "plot.svg"),
        ("trials", "d6", "77"),
        ("prompt", "", ""),
    ];
    // The counts are the same on any number of threads, which the library's tests check.
    let inert = ["threads", "help"];
    for command in ["roll", "odds", "sim", "message"] {
        let help = text(&run(&format!("{command} --help")).stdout).to_owned();
        let words = help.split("Examples:").next().unwrap().split_whitespace();
        let flags: BTreeSet<_> = words.filter_map(|word| word.strip_prefix("--")).collect();
        for flag in flags.iter().filter(|flag| !inert.contains(flag)) {
            let (_, dice, value) = shared.iter().find(|(name, ..)| name == flag).expect(flag);
            let seen = |extra: &str| {
                let folder = tempfile::tempdir().unwrap();
                std::fs::write(folder.path().join("sheet.json"), r#"{"a": 1}"#).unwrap();
                let free = |other: &str| {
                    flags.contains(other) && !extra.contains(other) && !extra.contains("faces")
                };
                let fixed = [("seed", "--seed 1"), ("trials", "--trials 99")]
                    .map(|(name, flag)| if free(name) { flag } else { "" });
                let output = run_in(
                    folder.path(),
                    &format!("{command} {dice} {} {extra}", fixed.join(" ")),
                    b"help",
                );
                assert_ne!(output.status.code(), Some(2), "{command} {extra}");
                (output.stdout, folder.path().read_dir().unwrap().count())
            };
            assert_ne!(seen(""), seen(&format!("--{flag} {value}")), "{command} --{flag}");
        }
    }
}
