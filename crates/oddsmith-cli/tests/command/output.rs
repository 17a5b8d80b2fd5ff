//! What people see. After a change on purpose, `INSTA_UPDATE=always cargo test` rewrites the snapshots.

use serde_json::json;

use crate::{ask, finish, oddsmith, run, run_in, text};

fn transcript(lines: &[&str]) -> String {
    let one = |line: &&str| {
        let output = run(line);
        let errors: String =
            text(&output.stderr).lines().map(|line| format!("! {line}\n")).collect();
        let status =
            output.status.code().filter(|&code| code != 0).map(|code| format!("[status {code}]\n"));
        format!(
            "$ oddsmith {line}\n{}{errors}{}\n",
            text(&output.stdout),
            status.unwrap_or_default()
        )
    };
    lines.iter().map(one).collect()
}

#[test]
fn dice() {
    let shown = transcript(&[
        "roll 2d6 + 3 --seed 1",
        "roll -1d4+2 --seed 1",
        "roll '2d6![=fire]+d4' --faces 6,2,1,3 --csv",
        "roll 4dF --faces -1,0,1,1",
        "roll 5d10cs>=7f1 --faces 7,1,3,10,2",
        "odds 2d4 --at-least 7",
        "odds 100d6 50d12",
        "odds -1d2 --explode-depth 1 'd2![a,\"b\"]' --csv",
        "sim 2d4 --trials 10 --seed 1",
        "sim d3 --trials 1,000 --seed 1 --csv",
    ]);
    insta::assert_snapshot!(shown);
}

#[test]
fn d20() {
    let shown = transcript(&[
        "check --dc 15 --modifier 7 --advantage",
        "check --dc 12 --modifier -1 --best-of-three --bonus-dice 1d4 --csv",
        "check --target 11 --advantage --disadvantage --table",
        "attack --ac 16 --modifier 7 --damage 1d4+4 --hp 15 --rounds 3",
        "attack --modifier 7 --advantage --damage 1d6+4 --rider 3d6 --ac-to 14",
    ]);
    insta::assert_snapshot!(shown);
}

#[test]
fn pokemon() {
    let shown = transcript(&[
        "stats Tyranitar --rules guide --level 61 --nature adamant --evs '6 HP / 252 Atk' --boosts spe=2",
        "stats mew --rules gen1 --dvs atk=0 --csv",
        "catch Dialga --rules gen4 --level 47 --hp 1 --status sleep",
        "catch --catch-rate 3 --max-hp 200 --hp 1 --rules gen4 --status sleep --ball ultra --balls 20",
        "damage 'Tyranitar @ Choice Band; Adamant Nature; EVs: 252 Atk' Crunch 'Bronzong; EVs: 252 HP' \
         --rules gen4 --uses 2 --crit-chance auto",
        "damage Chansey 'Seismic Toss' Gyarados --rules gen9",
        "exp --rules gen4",
        "exp Garchomp --rules gen4 --exp 200000",
        "exp --rules gen1 --base-exp 103 --level 40 --exp-share",
    ]);
    insta::assert_snapshot!(shown);
}

#[test]
fn errors() {
    let shown = transcript(&[
        "roll 2d6>=7",
        "roll '2d6[火] + 1d4 + str'",
        "odds 'd6 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 6/(d4-1)'",
        "odds 2d --json",
        "odds 300d6 --budget 1e5",
        "sim d6 --trials 2.5",
        "check --dc 10 --bonus-dice 1d4+",
        "check --table --modifier 3",
        "catch Dailga --rules gen4 --level 47",
        "stats Mew --rules gen2 --nature Adamant",
        "damage 'Mew; EVs: 252 Attach' Tackle Mew --rules gen9",
        "exp Garchmp --rules gen4",
    ]);
    insta::assert_snapshot!(shown);
}

#[test]
fn json_is_the_reply_of_batch() {
    let attacks = json!([{"modifier": 5, "damage": "1d8", "count": 2}]);
    let pairs = [
        ("roll 4d6kh3 --seed 7", json!({"op": "roll", "expr": "4d6kh3", "seed": 7})),
        (
            "odds 2d6x --dialect foundry",
            json!({"op": "dist", "expr": "2d6x", "dialect": "foundry"}),
        ),
        (
            "sim 3d6 --trials 2e7 --seed 7 --threads 3",
            json!({"op": "simulate", "expr": "3d6", "trials": 20_000_000, "seed": 7}),
        ),
        ("check --dc 15 --advantage", json!({"op": "check", "dc": 15, "mode": "advantage"})),
        ("check --table --lucky", json!({"op": "table", "reroll_one": true})),
        (
            "attack --ac 15 --modifier 5 --damage 1d8 --count 2",
            json!({"op": "attack", "ac": 15, "attacks": attacks}),
        ),
        (
            "attack --modifier 5 --damage 1d8 --count 2",
            json!({"op": "attack_sweep", "ac_from": 10, "ac_to": 25, "attacks": attacks}),
        ),
        ("stats Mew --rules gen3", json!({"op": "stats", "rules": "gen3", "species": "Mew"})),
        (
            "catch Dialga --rules gen4 --level 47",
            json!({"op": "best_ball", "rules": "gen4", "species": "Dialga", "level": 47, "max_hp": 158}),
        ),
        (
            "catch Mew --rules gen2 --max-hp 30 --ball great",
            json!({"op": "catch", "rules": "gen2", "species": "Mew", "max_hp": 30, "ball": "great"}),
        ),
        (
            "damage Mew Surf Onix --rules gen2",
            json!({"op": "damage", "rules": "gen2", "attacker": {"species": "Mew"}, "defender": {"species": "Onix"}, "move": "Surf"}),
        ),
        (
            "exp slow --rules gen5 --level 9",
            json!({"op": "exp_at", "rules": "gen5", "curve": "slow", "level": 9}),
        ),
    ];
    for (line, request) in pairs {
        let output = run(&format!("{line} --json"));
        assert!(output.status.success(), "{line}: {}", text(&output.stderr));
        assert_eq!(
            serde_json::from_slice::<serde_json::Value>(&output.stdout).unwrap(),
            ask(request),
            "{line}"
        );
    }
}

#[test]
fn tables_fit_the_terminal() {
    let folder = tempfile::tempdir().unwrap();
    for columns in [50, 60, 120] {
        let mut command = oddsmith(folder.path());
        command.env("COLUMNS", columns.to_string()).args([
            "odds",
            "4d6kh3[a label that goes on and on]",
            "3d6",
        ]);
        let output = finish(command.spawn().unwrap(), b"");
        let widest =
            text(&output.stdout).lines().take(17).map(|line| line.chars().count()).max().unwrap();
        assert!((columns - 4..=columns).contains(&widest), "{widest} in {columns}");
    }
}

#[test]
fn colour_follows_the_environment() {
    let coloured = |variables: &[&str]| {
        let mut command = oddsmith(".".as_ref());
        command.args(["odds", "d2"]).envs(variables.iter().map(|name| (name, "1")));
        finish(command.spawn().unwrap(), b"").stdout.contains(&0x1b)
    };
    assert_eq!(
        [&[][..], &["CLICOLOR_FORCE"], &["CLICOLOR_FORCE", "NO_COLOR"]].map(coloured),
        [false, true, false]
    );
}

#[test]
fn a_label_stays_text() {
    let folder = tempfile::tempdir().unwrap();
    let label = "d2[<script>&\u{1b}c\u{ffff}\n]";
    for line in [
        format!("odds '{label}' d3 --svg plot.svg"),
        format!("roll '{label}'"),
        format!("roll '{label}+'"),
    ] {
        let output = run_in(folder.path(), &line, b"");
        let shown = [output.stdout, output.stderr].concat();
        assert!(
            text(&shown).contains("d2[<script>&\u{fffd}c\u{fffd} ]") && !shown.contains(&0x1b),
            "{line}"
        );
    }
    let svg = std::fs::read_to_string(folder.path().join("plot.svg")).unwrap();
    assert!(svg.contains("d2[&lt;script&gt;&amp;\u{fffd}c\u{fffd} ]") && !svg.contains("<script"));
}

#[test]
fn plots_are_labelled() {
    let plots = [
        ("sim 5 --trials 10", ["observed", "exact", "chance (%)"]),
        ("odds d2*4000000000000000000 -4000000000000000000", ["total", "chance (%)", "4e18"]),
        ("attack --ac 15 --damage 0", ["Damage by AC", "armour class", "One turn against AC 15"]),
        ("catch Abra --rules gen3 --level 9", ["Chance to catch Abra", "HP left", "ultra"]),
        ("exp --rules gen4", ["Growth curves", "level", "fluctuating"]),
    ];
    for (line, labels) in plots {
        let folder = tempfile::tempdir().unwrap();
        assert!(
            run_in(folder.path(), &format!("{line} --svg plot.svg"), b"").status.success(),
            "{line}"
        );
        let svg = std::fs::read_to_string(folder.path().join("plot.svg")).unwrap();
        assert!(labels.iter().all(|label| svg.contains(label)), "{line}");
    }
}

#[test]
fn the_prompt_saves_the_last_five_rolls_and_replaces_no_file() {
    let folder = tempfile::tempdir().unwrap();
    let output = run_in(
        folder.path(),
        "roll --prompt",
        b"1\n2\r\n3\n\n4\n5\n6d1\nsave my rolls.txt\n7\nsave my rolls.txt\n",
    );
    let saved = std::fs::read_to_string(folder.path().join("my rolls.txt")).unwrap();
    assert_eq!(saved, "6d1 (1 + 1 + 1 + 1 + 1 + 1) = 6\n5 = 5\n4 = 4\n3 = 3\n2 = 2\n");
    assert!(!output.status.success() && text(&output.stderr).starts_with("error: my rolls.txt: "));
}

#[test]
fn a_set_can_come_from_a_file() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("set.txt"), "\u{feff}Mew @ Life Orb\r\nEVs: 252 SpA\r\n")
        .unwrap();
    let from_file = run_in(folder.path(), "damage @set.txt Surf Onix --rules gen9", b"");
    assert!(from_file.status.success());
    assert_eq!(
        from_file.stdout,
        run("damage 'Mew @ Life Orb; EVs: 252 SpA' Surf Onix --rules gen9").stdout
    );
}
