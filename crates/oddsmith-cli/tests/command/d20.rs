//! The d20 subcommands, the example builds and build files.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::{ask, run, run_in, text};

fn reply(line: &str) -> Value {
    serde_json::from_slice(&run(&format!("{line} --json")).stdout).unwrap()
}

/// What `oddsmith routine` says, on both streams, of a file with this name and content.
fn with_file(name: &str, content: &[u8], flags: &str) -> String {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join(name), content).unwrap();
    let output = run_in(folder.path(), &format!("routine {name} {flags}"), b"");
    text(&[output.stdout, output.stderr].concat()).into()
}

/// The mean damage in all, from a separate calculation in Python fractions.
const TOTALS: [(&str, &str); 8] = [
    ("rogue-2014", "6969/100"),
    ("barbarian-2014", "2747427903/16000000"),
    ("paladin-2014", "306968252079/3200000000"),
    ("fighter-2024", "5285929517765828307799021233/52428800000000000000000000"),
    ("battle-master-2024", "11028973543439680191709669/119439360000000000000000"),
    ("monk-2024", "42975351/800000"),
    ("fighter-pf2e", "252021597/1562500"),
    ("rogue-pf2e", "37841717659/320000000"),
];

#[test]
fn every_example_build_has_its_known_total() {
    let files = std::fs::read_dir("builds").unwrap().map(|file| file.unwrap().path());
    let names: BTreeSet<_> = files.map(|path| path.file_stem().unwrap().to_owned()).collect();
    assert_eq!(names, TOTALS.iter().map(|(name, _)| name.into()).collect());
    let listed = run("routine --examples").stdout;
    for (name, total) in TOTALS {
        assert!(text(&listed).contains(&format!("example:{name} ")), "{name}");
        assert_eq!(reply(&format!("routine example:{name}"))["total"], total, "{name}");
    }
}

#[test]
fn toml_and_json_files_are_the_op() {
    let request = json!({"op": "routine", "ac": 14, "steps": [{"modifier": 5, "damage": "1d6"}]});
    let toml = "ac = 14\n\n[[steps]]\nmodifier = 5\ndamage = '1d6'\n";
    let as_saved = format!("\u{feff}{}", toml.replace('\n', "\r\n"));
    let json = serde_json::to_string_pretty(&request).unwrap();
    for (name, content) in [("a.toml", toml), ("a.toml", &as_saved), ("a.JSON", &json)] {
        let printed = with_file(name, content.as_bytes(), "--json");
        assert_eq!(serde_json::from_str::<Value>(&printed).unwrap(), ask(request.clone()));
    }
}

#[test]
fn a_mistake_in_a_file_gets_its_line_and_its_cause() {
    let toml =
        |last: &str| format!("ac = 15\n[[steps]]\ndamage = '1d6'\n[[steps]]\nname = 'x'\n{last}\n");
    let json = |last: &str| {
        format!("{{\"ac\": 15,\n\"steps\": [\n{{}},\n{{\n\"name\": \"x\",\n{last}}}]}}")
    };
    for (name, content, cause) in [
        ("a.toml", toml("mastery = 'vexx'"), "did you mean `vex`"),
        ("a.toml", toml("modifer = 3"), "unknown field `modifer`"),
        ("a.toml", toml("count = 'two'"), "must be an integer"),
        ("a.toml", toml("crit_on = 1"), "from 2 to 20"),
        ("a.toml", toml("damage = '1d'"), "`damage`"),
        ("a.toml", toml("fatal = 10"), "belongs to the pf2e rules"),
        ("a.toml", toml("modifier = nan"), "decimal number"),
        ("a.toml", toml("damage = “1d6”"), "quotes must be straight"),
        ("a.toml", toml("name = 'y'"), "duplicate key"),
        ("a.json", json("\"mastery\": \"vexx\""), "did you mean `vex`"),
        ("a.json", json("\"count\": 1.5"), "must be an integer"),
        ("a.json", json("\"name\": \"y\""), "duplicate field"),
        ("a.json", json("count: 2"), "key must be a string"),
    ] {
        let said = with_file(name, content.as_bytes(), "");
        assert!(said.starts_with(&format!("error: {name}")), "{said}");
        assert!(said.contains("line 6") && said.contains(cause), "{said}");
    }
    assert!(with_file("a.toml", b"[[steps]]", "").contains("needs the target's --ac"));
    assert!(with_file("a.toml", b"op = 'duel'", "").contains("`op` must be `routine`"));
}

#[test]
fn a_name_stays_text_in_tables_and_plots() {
    let build = b"ac = 9\n[[steps]]\nname = \"=1+\\u001b[2J\"\n";
    assert!(!with_file("a.toml", build, "").contains('\u{1b}'));
    assert!(!with_file("a.toml", build, "--play --csv").contains(",=1"));
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("a&b.toml"), build).unwrap();
    for by in ["round", "ac", "damage"] {
        let line = format!("routine 'a&b.toml' example:rogue-2014 --by {by} --svg {by}.svg");
        assert!(run_in(folder.path(), &line, b"").status.success());
        let svg = std::fs::read_to_string(folder.path().join(format!("{by}.svg"))).unwrap();
        assert!(svg.contains("a&amp;b") && svg.contains("rogue-2014"));
    }
}

/// A value for a flag that none of the lines below has already.
fn probe(flag: &str, command: &str) -> &'static str {
    match flag {
        "--dc" | "--ac" | "--ac-to" | "--target" | "--crit-on" | "--min-roll" | "--seed" => "17",
        "--a-ac" | "--b-ac" | "--a-hp" | "--b-hp" | "--hp" | "--ac-from" => "12",
        "--modifier" | "--count" | "--successes" | "--failures" | "--rounds" => "2",
        "--shift" | "--need" | "--a-first" | "--budget" => "1",
        "--damage" | "--crit-damage" | "--miss-damage" | "--rider" => "1d10",
        "--bonus-dice" | "--penalty-dice" => "1d4",
        "--a" | "--b" | "--member" => "3,advantage",
        "--resistant" | "--vulnerable" if ["attack", "save"].contains(&command) => "",
        "--resistant" | "--vulnerable" | "--immune" => "piercing",
        "--resistances" | "--weaknesses" => "all=2",
        "--crit-rule" => "double_total",
        "--on-success" => "none",
        "--rules" => "pf2e",
        "--by" => "damage",
        "--svg" => "plot.svg",
        _ => "",
    }
}

#[test]
fn every_flag_changes_the_output_or_is_refused() {
    let mut ignored = Vec::new();
    for line in [
        "check --dc 12 --penalty-dice 1d12",
        "degrees --dc 12",
        "contest --a 1 --b 2",
        "group --dc 12 --member 15 --member 0 --member 1",
        "death-saves",
        "attack --damage 1d6+1 --ac 14 --hp 5",
        "attack --damage 1d6+1 --ac-from 14",
        "save --dc 12 --penalty-dice 1d12 --damage 2d6 --hp 5",
        "area --dc 12 --damage 2d6[piercing] --hp 6",
        "duel example:rogue-2014 example:rogue-2014",
        "routine example:rogue-2014",
        "routine example:rogue-2014 --by ac",
        "routine example:rogue-2014 --play --seed 1 --rounds 20",
        "routine example:rogue-2014 --print",
    ] {
        let command = line.split(' ').next().unwrap();
        let (plain, help) = (run(line), run(&format!("{command} --help")).stdout);
        assert!(plain.status.success(), "{line}: {}", text(&plain.stderr));
        let listed = text(&help).lines().filter_map(|line| line.strip_prefix("      --"));
        for flag in listed.map(|rest| format!("--{}", rest.split(' ').next().unwrap())) {
            let folder = tempfile::tempdir().unwrap();
            let changed = format!("{line} {flag} {}", probe(&flag, command));
            let output = run_in(folder.path(), &changed, b"");
            assert!(!text(&output.stderr).contains("a value is required"), "{flag} needs a probe");
            if output == plain && !folder.path().join("plot.svg").exists() {
                ignored.push(changed);
            }
        }
    }
    assert_eq!(ignored, [""; 0]);
}

#[test]
fn subcommands_ask_what_batch_would() {
    let lucky = json!({"modifier": -1, "mode": "advantage", "reroll_one": true, "min_roll": 3, "bonus_dice": "1d4", "penalty_dice": "1d6"});
    let words = "-1,advantage,reroll-one,min-roll=3,bonus-dice=1d4,penalty-dice=1d6";
    for (line, request) in [
        (
            format!("contest --a {words} --b 2"),
            json!({"op": "contest", "a": lucky, "b": {"modifier": 2}}),
        ),
        (
            format!("group --dc 9 --member {words}"),
            json!({"op": "group", "dc": 9, "members": [lucky]}),
        ),
        ("degrees --dc 9 --shift -1".into(), json!({"op": "degrees", "dc": 9, "shift": -1})),
        ("death-saves --failures 1".into(), json!({"op": "death_saves", "failures": 1})),
        (
            "area --dc 9 --damage 3d6 --hp 4,9 --resistant all".into(),
            json!({"op": "area", "dc": 9, "damage": "3d6", "targets": [{"hp": 4, "resistant": true}, {"hp": 9, "resistant": true}]}),
        ),
    ] {
        assert_eq!(reply(&line), ask(request), "{line}");
    }
    // Each side's flags describe that side, and so go to the other's routine.
    let duel = reply("duel example:rogue-2014 example:rogue-2014 --a-hp 1000 --b-ac 1 --rounds 3");
    assert!(duel["b_wins"] == "0" && duel["a_wins"] != "0", "{duel}");
}
