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
