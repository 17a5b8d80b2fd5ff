//! The dice ops' own fields.

use serde_json::json;

use crate::ask;

#[test]
fn a_roll_comes_with_its_breakdown() {
    let reply = ask(json!({"op": "roll", "expr": "2d6r1!kh2[\"fire\"]", "faces": [1, 3, 6, 2]}));
    let dice = json!([
        {"value": 1, "fate": "rerolled"},
        {"value": 6, "exploded": true},
        {"value": 2, "fate": "dropped", "extra": true},
        {"value": 3},
    ]);
    assert_eq!(
        reply["terms"],
        json!([{"notation": "2d6r1!kh2", "label": "\"fire\"", "total": 9, "dice": dice,
            "span": [0, 9], "sides": 6, "sign": 1}])
    );
    assert_eq!(reply["text"], "2d6r1!kh2[\"fire\"] (6! + 3, dropped 2, rerolled 1) = 9");
}

#[test]
fn what_was_left_to_chance_can_be_repeated() {
    let roll = ask(json!({"op": "roll", "expr": "20d20!"}));
    assert_eq!(ask(json!({"op": "roll", "expr": "20d20!", "faces": roll["faces"]})), roll);
    let run = ask(json!({"op": "simulate", "expr": "d20", "trials": "25000 or so"}));
    assert_eq!((&run["trials"], &run["clamped"]), (&json!(10_000), &json!(true)));
    let again =
        ask(json!({"op": "simulate", "expr": "d20", "trials": 10_000, "seed": run["seed"]}));
    assert_eq!((&again["counts"], again.get("clamped")), (&run["counts"], None));
}

#[test]
fn odds_say_when_an_explosion_was_cut_short() {
    let truncated = |expr| ask(json!({"op": "dist", "expr": expr})).get("truncated").is_some();
    assert_eq!(["d6!", "d6!o", "d6!7", "d6"].map(truncated), [true, false, false, false]);
}

#[test]
fn a_string_of_trials_that_is_not_read_to_its_end_has_a_warning() {
    for trials in ["1e6", "1,000"] {
        let run = ask(json!({"op": "simulate", "expr": "d6", "trials": trials}));
        assert_eq!(
            (&run["trials"], &run["warning_codes"]),
            (&json!(1), &json!(["trials_cut_short"]))
        );
        let strict = ask(json!({"op": "simulate", "expr": "d6", "trials": trials, "strict": true}));
        assert_eq!(strict["error"]["code"], "trials_cut_short");
    }
    let throws = json!({"op": "catch_sim", "rules": "gen4", "catch_rate": 45, "max_hp": 9, "hp": 9, "trials": "1e6"});
    assert_eq!(ask(throws)["warning_codes"], json!(["trials_cut_short"]));
}

#[test]
fn a_key_must_match_once_and_hold_a_value() {
    let roll = |vars: &str| {
        crate::ask_line(&format!(r#"{{"op":"roll","expr":"@a.b*10**17","vars":{vars}}}"#))
    };
    assert_eq!(
        roll(r#"{"A":{"b":0.30000000000000004},"c":1,"c":[]}"#)["total"],
        30_000_000_000_000_004i64
    );
    for vars in [
        r#"{"a":{"b":1},"a.B":1}"#,
        r#"{"a.b":1,"a.b":2}"#,
        r#"{"a":{"b":{}}}"#,
        r#"{"a.b":null}"#,
        "[]",
    ] {
        assert_eq!(crate::kind(&roll(vars)), "syntax", "{vars}");
    }
    assert_eq!(crate::kind(&roll(r#"{"a.b":1e19}"#)), "limit");
}

/// A field that the schema has but this table lacks fails the test.
#[test]
fn every_field_changes_the_reply() {
    let changes = json!({
        "expr": ["d6", "d8"], "text": ["d6", "d8"], "dialect": ["30d6>4", "roll20"], "explode_depth": ["9d2!", 0],
        "vars": ["@a", {"a": 1}], "mode": ["d20", "advantage"], "critical": ["d6", true],
        "maximize": ["9d6", true], "strict": ["d66", true], "seed": ["99d6", 2], "trials": ["d6", 7],
        "faces": ["d1000000", [7]],
    });
    let schema = crate::schema::schema();
    for op in ["dist", "roll", "simulate", "message"] {
        let reference = schema["ops"][op]["request"]["$ref"].as_str().unwrap();
        let fields = schema.pointer(&reference[1..]).unwrap()["properties"].as_object().unwrap();
        for field in fields.keys() {
            let [dice, value] = &changes[field].as_array().expect(field)[..] else { panic!() };
            let mut request =
                json!({"op": op, "expr": dice, "text": dice, "seed": 1, "trials": 99});
            let is_wanted = |key: &String| {
                key == "op" || fields.contains_key(key) && (key != "seed" || field != "faces")
            };
            request.as_object_mut().unwrap().retain(|key, _| is_wanted(key));
            let plain = ask(request.clone());
            request[field] = value.clone();
            let changed = ask(request);
            assert_ne!(plain, changed, "{op} {field}");
            assert!(crate::kind(&plain) == "ok" || crate::kind(&changed) == "ok", "{op} {field}");
        }
    }
}
