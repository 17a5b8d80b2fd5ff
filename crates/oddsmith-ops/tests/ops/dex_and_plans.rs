//! No field of the dex, stats, catching and experience ops is silently ignored.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::{ask, kind};

/// For each field: the rest of a request in which it matters, and a value for it.
type Rows = Vec<(Value, &'static str, Value)>;

fn merged(base: &Value, more: &Value) -> Value {
    let mut merged = base.clone();
    for (key, value) in more.as_object().unwrap() {
        merged[key] = value.clone();
    }
    merged
}

/// Asserts that each row's value gives another answer, and that the rows cover the op's schema.
fn every_field_counts(op: &str, base: Value, rows: Rows) {
    let base = merged(&base, &json!({"op": op}));
    for (rest, field, value) in &rows {
        let request = merged(&base, rest);
        let (without, with) =
            (ask(request.clone()), ask(merged(&request, &json!({*field: value}))));
        assert_eq!([kind(&without), kind(&with)], ["ok"; 2], "{field}: {request} {without} {with}");
        assert_ne!(without, with, "{op} ignores `{field}`");
    }
    let schema = crate::schema::schema();
    let request = schema.pointer(&schema["ops"][op]["request"]["$ref"].as_str().unwrap()[1..]);
    let fields = request.unwrap()["properties"].as_object().unwrap().keys().map(String::as_str);
    let tried: BTreeSet<_> = rows.iter().map(|(_, field, _)| *field).collect();
    assert_eq!(tried, fields.collect(), "{op}");
}

macro_rules! rows {
    ($($field:ident: $value:tt $(in $rest:tt)?,)*) => {
        vec![$((rows!(@rest $($rest)?), stringify!($field), json!($value))),*]
    };
    (@rest) => { json!({}) };
    (@rest $rest:tt) => { json!($rest) };
}

#[test]
fn the_dex_and_stats() {
    let rows =
        rows! { rules: "gen1", name: "Mew", item: "Leftovers", game: "x_y" in {"name": "Dialga"}, };
    every_field_counts("species", json!({"rules": "gen6", "name": "Gengar"}), rows);
    let rows = rows! { rules: "gen5", name: "Tackle", };
    every_field_counts("move", json!({"rules": "gen6", "name": "Surf"}), rows);
    let rows = rows! { rules: "gen1", kind: "balls", };
    every_field_counts("names", json!({"rules": "gen6", "kind": "types"}), rows);
    let rows = rows! { rules: "gen1", paste: "Abra", };
    every_field_counts("team", json!({"rules": "gen6", "paste": "Mew"}), rows);

    let made_up = json!({"hp": 9, "atk": 9, "def": 9, "spa": 9, "spd": 9, "spe": 9});
    let other = merged(&made_up, &json!({"atk": 105}));
    let rows = rows! {
        rules: "gen1", species: "Abra", base_stats: other in {"species": null, "base_stats": made_up},
        level: 5, nature: "Bold", ivs: {"hp": 0}, evs: {"hp": 4}, boosts: {"atk": 1},
        stat_points: {"hp": 1} in {"rules": "champions"},
        dvs: {"atk": 0} in {"rules": "gen1"},
        stat_exp: {"atk": 0} in {"rules": "gen1"},
    };
    every_field_counts("stats", json!({"rules": "gen6", "species": "Mew"}), rows);
    let rows = rows! {
        rules: "gen1", species: "Abra", base_stats: other in {"species": null, "base_stats": made_up},
        nature: "Bold", observations: [{"level": 100, "stats": {"atk": 221}}],
    };
    let seen = json!([{"level": 100, "stats": {"atk": 220}}]);
    every_field_counts(
        "iv_range",
        json!({"rules": "gen6", "species": "Mew", "observations": seen}),
        rows,
    );
}

/// Each row names the ball that reads its field.
fn catch_rows() -> Rows {
    rows! {
        rules: "gen4", catch_rate: 90, hp: 1, status: "sleep",
        species: "Abra" in {"species": "Mew", "catch_rate": null},
        max_hp: 60 in {"hp": 50},
        level: 5 in {"ball": "nest"},
        user_level: 90 in {"ball": "level"},
        turn: 9 in {"ball": "timer"},
        encounter: "surf" in {"ball": "dive"},
        dark: true in {"ball": "dusk"},
        registered: true in {"ball": "repeat"},
        types: ["Bug"] in {"ball": "net", "types": ["Fire"]},
        weight_hg: 3000 in {"ball": "heavy", "weight_hg": 1},
        base_speed: 100 in {"ball": "fast", "base_speed": 1},
        moon_stone: true in {"ball": "moon"},
        flees: true in {"ball": "fast", "rules": "gen2"},
        ultra_beast: true,
        same_species: true in {"ball": "love", "gender": "male", "user_gender": "female"},
        gender: "female" in {"ball": "love", "same_species": true, "gender": "male", "user_gender": "male"},
        user_gender: "female" in {"ball": "love", "same_species": true, "gender": "male", "user_gender": "male"},
        dex_caught: 700,
        badges: 0 in {"rules": "gen9"},
        game: "sun_moon" in {"species": "Necrozma", "catch_rate": null},
        safari_factor: 20 in {"ball": "safari", "rules": "gen3"},
        safari_stage: 6 in {"ball": "safari", "rules": "gen4"},
        capture_power: 3,
        catching_charm: true in {"rules": "gen9", "dex_caught": 700},
        off_guard: true in {"rules": "gen9"},
    }
}

#[test]
fn catching() {
    let base =
        json!({"rules": "gen7", "catch_rate": 45, "max_hp": 99, "level": 40, "user_level": 9});
    let with = |more: Value| merged(&base, &more);
    let more = rows! { ball: "ultra", confidence: "0.5", balls: 3, };
    every_field_counts("catch", base.clone(), [catch_rows(), more].concat());
    let more = rows! { ball: "ultra", trials: 5, seed: 2, };
    every_field_counts(
        "catch_sim",
        with(json!({"trials": 9999, "seed": 1})),
        [catch_rows(), more].concat(),
    );

    let (mut ranked, mut ordered) = (catch_rows(), catch_rows());
    for ((ranked, ..), (ordered, ..)) in ranked.iter_mut().zip(&mut ordered) {
        if let Some(ball) = ranked.as_object_mut().unwrap().remove("ball") {
            *ordered = merged(ranked, &json!({"order": [[ball, 2]]}));
        }
    }
    every_field_counts("best_ball", base.clone(), ranked);
    let base = with(json!({"order": [["poke", 2]]}));
    ordered.extend(
        rows! { order: [["great", 2]], flee: "1/2", status_turns: 1 in {"status": "sleep"}, },
    );
    let more = rows! { bag: {"great": 1} in {"order": null, "bag": {"poke": 1}}, };
    every_field_counts("catch_plan", base.clone(), [ordered.clone(), more].concat());
    let more = rows! { hp_percent: [10, 20], hp_bar: "red", };
    every_field_counts("catch_range", base, [ordered, more].concat());
}

#[test]
fn experience() {
    let curve_rows = || rows! { curve: "slow", species: "Chansey", };
    let more = rows! { rules: "gen3" in {"level": 1}, level: 9, };
    let base = json!({"rules": "gen4", "species": "Mew", "level": 50});
    every_field_counts("exp_at", base, [curve_rows(), more].concat());

    // The levels are the same under all rules, which decide only what exists.
    let level_at =
        |rules| ask(json!({"op": "level_at", "rules": rules, "curve": "erratic", "exp": 9}));
    assert_eq!([kind(&level_at("gen2")), kind(&level_at("gen3"))], ["unknown_name", "ok"]);
    let level = |more| {
        ask(merged(
            &json!({"op": "level_at", "rules": "gen4", "species": "Mew", "exp": 900}),
            &more,
        ))
    };
    let replies =
        [json!({}), json!({"species": "Chansey"}), json!({"curve": "slow"}), json!({"exp": 9})]
            .map(level);
    assert_eq!(replies.iter().map(Value::to_string).collect::<BTreeSet<_>>().len(), 4);

    let gain_rows = || {
        rows! {
            rules: "gen6", species: "Abra", base_exp: 9, level: 9, user_level: 9, traded: true,
            foreign: true, lucky_egg: true, overdue: true, affection: true, exp_charm: true,
            game: "x_y" in {"rules": "gen6", "species": "Wurmple"},
            trainer: true in {"rules": "gen5"},
            participated: false in {"exp_share": true},
            participants: 2 in {"rules": "gen5"},
            exp_share: true in {"rules": "gen1"},
            exp_share_holders: 1 in {"rules": "gen5"},
            party_size: 2 in {"rules": "gen1", "exp_share": true},
        }
    };
    let base = json!({"rules": "gen9", "species": "Mew", "level": 30, "user_level": 20});
    every_field_counts("exp_gain", base.clone(), gain_rows());
    let more = rows! {
        to_level: 50, curve: "slow", user_species: "Chansey", exp: 900 in {"user_level": null, "exp": 0},
    };
    let base = merged(&base, &json!({"to_level": 40, "user_species": "Mew"}));
    every_field_counts("exp_plan", base, [gain_rows(), more].concat());
}

#[test]
fn a_ball_that_reads_no_hp_keeps_its_answer() {
    let request = json!({"op": "catch", "rules": "gen4", "species": "Abra", "level": 5, "hp": 500});
    assert_eq!(kind(&ask(request.clone())), "out_of_range");
    assert_eq!(ask(merged(&request, &json!({"ball": "master"})))["p"], "1");
}

#[test]
fn a_set_from_a_team_keeps_all_it_says_as_an_attacker() {
    let top_roll = |paste, used, defender| {
        let set = &ask(json!({"op": "team", "rules": "gen7", "paste": paste}))["sets"][0];
        let request = json!({"op": "damage", "rules": "gen7", "attacker": set, "move": used});
        ask(merged(&request, &json!({"defender": {"species": defender}})))["rolls"][15].clone()
    };
    assert_eq!(top_roll("Lopunny\nHappiness: 70", "Return", "Blissey"), 120);
    assert_eq!(top_roll("Magnezone\nHidden Power: Fire", "Hidden Power", "Ferrothorn"), 228);
    assert_eq!(top_roll("Magnezone\n- Hidden Power [Fire]", "Hidden Power", "Ferrothorn"), 228);
}
