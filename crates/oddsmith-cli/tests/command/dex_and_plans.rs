//! No flag of the subcommands for the dex, stats, catching and experience is silently dropped.

use std::collections::BTreeSet;

use crate::{run, run_in, text};

/// The standard output, and whether a plot was written.
fn result(line: &str) -> (String, bool) {
    let folder = tempfile::tempdir().unwrap();
    let output = run_in(folder.path(), line, b"Mew");
    assert!(output.status.success(), "{line}: {}", text(&output.stderr));
    (text(&output.stdout).to_owned(), folder.path().join("plot.svg").exists())
}

/// Each row is `the rest | flag and value | what it replaces`. Asserts that the flag changes the
/// result, and that the rows cover the subcommand's help.
fn every_flag_counts(command: &str, rows: &str) {
    // These belong to every subcommand, and most of these need no budget.
    let mut tried = BTreeSet::from(["--help", "--budget", "--json", "--csv"]);
    for (place, row) in rows.trim().lines().enumerate() {
        let mut parts = row.split('|').map(str::trim);
        let [rest, flag, replaced] = [(); 3].map(|()| parts.next().unwrap_or(""));
        let with = format!("{command} {rest} {flag}");
        assert_ne!(result(&format!("{command} {rest} {replaced}")), result(&with), "{with}");
        if place == 0 {
            let outputs = ["", "--json", "--csv"].map(|output| result(&format!("{with} {output}")));
            assert_eq!(BTreeSet::from(outputs).len(), 3, "{with}");
        }
        tried.insert(flag.split(' ').next().unwrap());
    }
    let help = run(&format!("{command} --help"));
    let starts = text(&help.stdout)
        .lines()
        .filter(|line| line.starts_with("      --") || line.starts_with("  -h"));
    let flags =
        starts.filter_map(|line| line.split_whitespace().find(|word| word.starts_with("--")));
    assert_eq!(tried, flags.collect(), "{command}");
}

#[test]
fn the_dex_and_stats() {
    every_flag_counts(
        "species",
        "Gengar | --rules gen1 | --rules gen6
        Gengar --rules gen6 | --item Gengarite
        Dialga --rules gen6 | --game x_y",
    );
    every_flag_counts("move", "Surf | --rules gen5 | --rules gen6");
    every_flag_counts("names", "types | --rules gen5 | --rules gen6");
    every_flag_counts(
        "team",
        "| --rules gen1 | --rules gen6
        --rules gen6 | --text Abra
        --rules gen6 | --export",
    );
    every_flag_counts(
        "stats",
        "Mew | --rules gen1 | --rules gen6
        --rules gen6 | --base-stats hp=1,atk=1,def=1,spa=1,spd=1,spe=1 | Mew
        Mew --rules gen6 | --level 5
        Mew --rules gen6 | --nature Bold
        Mew --rules gen6 | --evs hp=4
        Mew --rules gen6 | --ivs hp=0
        Mew --rules gen6 | --boosts atk=1
        Mew --rules champions | --stat-points hp=1
        Mew --rules gen1 | --dvs atk=0
        Mew --rules gen1 | --stat-exp atk=0",
    );
    every_flag_counts(
        "ivs",
        "Mew --level 100 --stats atk=220 | --rules gen1 | --rules gen6
        --rules gen6 --level 100 --stats atk=220 | --base-stats hp=1,atk=1,def=1,spa=1,spd=1,spe=1 | Mew
        Mew --rules gen6 --stats atk=220 | --level 99 | --level 100
        Mew --rules gen6 --level 100 | --stats atk=221 | --stats atk=220
        Mew --rules gen6 --level 100 --stats atk=220 | --nature Bold
        Mew --rules gen6 --level 100 --stats atk=220 | --evs atk=4
        Mew --rules gen1 --level 100 --stats atk=221 | --stat-exp atk=0",
    );
}

#[test]
fn catching() {
    every_flag_counts(
        "catch",
        "Abra --level 40 | --rules gen4 | --rules gen7
        Onix --rules gen7 | --level 5 | --level 40
        Onix --rules gen7 --level 40 | --hp 1
        Onix --rules gen7 --level 40 --ball poke | --hp red | --hp 10-20%
        Onix --rules gen7 --level 40 --ball poke | --any-iv
        Onix --rules gen7 --level 40 --hp 50 --json | --max-hp 60
        Onix --rules gen7 --level 40 | --status sleep
        Onix --rules gen7 --level 40 | --catch-rate 3
        Onix --rules gen7 --level 40 | --types Bug,Rock
        Onix --rules gen7 --level 40 | --weight-hg 1
        Onix --rules gen7 --level 40 | --base-speed 100
        Onix --rules gen7 --level 40 | --moon-stone
        Onix --rules gen2 --level 40 | --flees
        Onix --rules gen7 --level 40 | --ultra-beast
        Onix --rules gen7 --level 40 | --ball ultra
        Onix --rules gen7 --level 40 | --confidence 0.5
        Onix --rules gen7 --level 40 --ball poke | --balls 3
        Onix --rules gen7 --level 40 --ball poke | --trials 100
        Onix --rules gen7 --level 40 --ball poke --trials 100 | --seed 2 | --seed 1
        Onix --rules gen7 --level 40 | --svg plot.svg
        Onix --rules gen7 --level 40 --json | --svg plot.svg
        Onix --rules gen7 --level 40 --bag poke=2 --json | --svg plot.svg
        Onix --rules gen7 --level 40 --ball poke --trials 9 --seed 1 | --svg plot.svg
        Onix --rules gen7 --level 40 | --bag poke=1,ultra=1 | --order poke=1,ultra=1
        Onix --rules gen7 --level 40 | --order 'ultra, 2 poke' | --order 'ultra, 3 poke'
        Onix --rules gen7 --level 40 --bag poke=2 --status sleep | --status-turns 1
        Onix --rules gen7 --level 40 --order poke=2 --hp red --json | --flee 0.5
        Onix --rules gen7 --level 40 | --turn 9
        Onix --rules gen7 --level 40 | --encounter surf
        Onix --rules gen7 --level 40 | --dark
        Onix --rules gen7 --level 40 | --registered
        Onix --rules gen7 --level 40 | --user-level 90
        Onix --rules gen7 --level 40 --gender male --user-gender female | --same-species
        Onix --rules gen7 --level 40 --same-species --user-gender female | --gender male
        Onix --rules gen7 --level 40 --same-species --gender female | --user-gender male
        Onix --rules gen7 --level 40 | --dex-caught 700
        Onix --rules gen9 --level 40 | --badges 0
        Necrozma --rules gen7 --level 40 | --game sun_moon
        Onix --rules gen3 --level 40 | --safari-factor 20
        Onix --rules gen4 --level 40 | --safari-stage 6
        Onix --rules gen7 --level 40 | --capture-power 3
        Onix --rules gen9 --level 40 --dex-caught 700 | --catching-charm
        Onix --rules gen9 --level 40 | --off-guard",
    );
}

#[test]
fn experience() {
    every_flag_counts(
        "exp",
        "Mew --level 1 | --rules gen3 | --rules gen4
        Mew --rules gen4 | --level 9
        Mew --rules gen4 | --exp 900
        Mew --rules gen4 | --svg plot.svg
        Mew --rules gen4 --level 9 | --base-exp 64
        Wurmple --rules gen6 --level 30 --traded | --game x_y
        Mew --rules gen9 --level 30 | --user-level 9 | --user-level 20
        Mew --rules gen6 --level 30 --traded | --trainer
        Mew --rules gen6 --level 30 --trainer | --traded
        Mew --rules gen6 --level 30 --trainer | --foreign
        Mew --rules gen6 --level 30 --exp-share | --benched
        Mew --rules gen1 --level 30 --trainer | --participants 2
        Mew --rules gen1 --level 30 --trainer | --exp-share
        Mew --rules gen5 --level 30 --user-level 9 | --exp-share-holders 1
        Mew --rules gen1 --level 30 --exp-share | --party-size 2
        Mew --rules gen9 --level 30 --user-level 9 | --lucky-egg
        Mew --rules gen9 --level 30 --user-level 9 | --overdue
        Mew --rules gen9 --level 30 --user-level 9 | --affection
        Mew --rules gen9 --level 30 --user-level 9 | --exp-charm
        Mew --rules gen9 --level 30 --user-level 9 --curve fast | --to-level 20 | --to-level 30
        Mew --rules gen9 --level 30 --to-level 20 --curve fast | --exp 900 | --exp 0
        Mew --rules gen9 --level 30 --user-level 9 --to-level 20 --user-species Mew | --curve fast
        Mew --rules gen9 --level 30 --user-level 9 --to-level 20 | --user-species Chansey | --user-species Mew",
    );
    let gain = result("exp Blissey --rules gen9 --level 50 --user-level 50 --json");
    assert_eq!(gain.0, "{\"exp\":6351}\n");
}

#[test]
fn flags_that_do_not_go_together_are_refused() {
    let onix = "catch Onix --rules gen7 --level 40";
    for line in [
        format!("{onix} --flee 0.5"),
        format!("{onix} --ball poke --flee 0.5"),
        format!("{onix} --confidence 0.5 --flee 0.5"),
        format!("{onix} --ball poke --status sleep --status-turns 1"),
        format!("{onix} --bag poke=1 --order poke=1"),
        format!("{onix} --bag poke=1 --ball poke"),
        format!("{onix} --bag poke=1 --balls 2"),
        format!("{onix} --bag poke=1 --confidence 0.5"),
        format!("{onix} --bag poke=1 --seed 1"),
        format!("{onix} --ball poke --seed 1"),
        format!("{onix} --ball poke --trials 9 --hp red"),
        format!("{onix} --ball poke --hp red --balls 2"),
        "exp Mew --rules gen9 --level 9 --exp 9".into(),
        "exp Mew --rules gen9 --level 9 --user-level 9 --exp 9".into(),
        "exp Mew --rules gen9 --level 9 --user-level 9 --curve fast".into(),
        "exp Mew --rules gen9 --level 9 --user-level 9 --svg plot.svg".into(),
        "exp Mew --rules gen9 --user-level 9".into(),
        "exp fast --rules gen4 --level 9 --base-exp 9".into(),
        "ivs Mew --rules gen9 --level 9 --stats hp=30 --stats hp=31".into(),
    ] {
        assert!(!run(&line).status.success(), "{line}");
    }
}
