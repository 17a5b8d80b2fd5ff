//! The parts of the d20 and catching ops that the reference values do not cover.

use serde_json::{Value, json};

use crate::ask;

/// The request with more fields.
fn with(request: &Value, more: Value) -> Value {
    let mut request = request.clone();
    request.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    request
}

#[test]
fn damage_types_are_rounded_on_their_own() {
    let damage = json!({"Fire": "3", "FIRE": "4", "cold": "5", "acid": "9", "force": "1"});
    let save = json!({"op": "save", "dc": 99, "damage": damage, "immune": ["acid", "sonic"]});
    let mean = |more| ask(with(&save, more))["mean"].clone();
    assert_eq!(mean(json!({"resistant": ["fire", "Cold"], "vulnerable": ["force"]})), "7");
    assert_eq!(mean(json!({"resistant": true})), "5");
}

#[test]
fn a_plain_rider_takes_the_type_of_a_one_type_attack() {
    let greatest = |damage| {
        let attacks = json!([{"damage": damage, "min_roll": 20, "crit_damage": "1"}]);
        let turn = json!({"op": "attack", "ac": 1, "attacks": attacks, "rider": "1d1+4"});
        ask(with(&turn, json!({"resistant": ["fire"]})))["pmf"].clone()
    };
    assert_eq!(greatest(json!({"fire": "3"})), json!([[5, "1"]]));
    assert_eq!(greatest(json!({"fire": "3", "cold": "0"})), json!([[8, "1"]]));
}

#[test]
fn a_sweep_agrees_with_attack() {
    let attacks = json!([{"modifier": 5, "damage": "1d8+3", "count": 2, "mode": "fortune"}]);
    let turn = json!({"attacks": attacks, "rider": "2d6", "resistant": true});
    let sweep = ask(with(&turn, json!({"op": "attack_sweep", "ac_from": 14, "ac_to": 16})));
    let one = ask(with(&turn, json!({"op": "attack", "ac": 16})));
    let row = json!({"ac": 16, "mean": one["mean"], "any_hit": one["any_hit"], "any_crit": one["any_crit"]});
    assert_eq!((sweep["rows"].as_array().unwrap().len(), &sweep["rows"][2]), (3, &row));
}

#[test]
fn dice_that_were_cut_short_are_flagged() {
    let flag =
        |dice| ask(json!({"op": "check", "dc": 15, "bonus_dice": dice}))["truncated"].clone();
    assert_eq!([flag("1d4!"), flag("1d4")], [json!(true), Value::Null]);
}

#[test]
fn balls_are_ranked() {
    let reply = ask(
        json!({"op": "best_ball", "rules": "gen3", "species": "Rayquaza", "max_hp": 200, "hp": 1}),
    );
    let best: Vec<_> = (0..4).map(|place| &reply["balls"][place]["ball"]).collect();
    assert_eq!(best, ["master", "ultra", "great", "dive"]);
    assert_eq!((&reply["undecided"], &reply["undefined"]), (&json!(["nest"]), &json!(["safari"])));
}

#[test]
fn a_simulation_repeats_from_the_seed_that_it_reports() {
    let request = json!({"op": "catch_sim", "rules": "gen2", "catch_rate": 45, "max_hp": 60, "trials": 100_000});
    let first = ask(request.clone());
    assert_eq!(ask(with(&request, json!({"seed": first["seed"]}))), first);
    // The chance is 1/16, and the standard deviation 77.
    assert!((5500..7000).contains(&first["caught"].as_u64().unwrap()));
}

#[test]
fn faults_have_their_kinds() {
    let attack = json!({"op": "attack", "ac": 15, "attacks": [{"damage": "1d8"}]});
    let sweep =
        json!({"op": "attack_sweep", "ac_from": 1, "ac_to": 100, "attacks": attack["attacks"]});
    let catch = json!({"op": "catch", "rules": "gen4", "catch_rate": 45, "max_hp": 50});
    let faults = [
        (&attack, json!({"ac": 1u64 << 31}), "out_of_range"),
        (&attack, json!({"hp": 0}), "out_of_range"),
        (&attack, json!({"hp": 9, "rounds": 1001}), "limit"),
        (&attack, json!({"naturals": true}), "syntax"),
        (&attack, json!({"immune": true}), "syntax"),
        (&attack, json!({"rider": 3}), "syntax"),
        (&attack, json!({"rider": {"fire": "1d"}}), "syntax"),
        (&attack, json!({"attacks": [{"damage": "1", "count": 0}]}), "out_of_range"),
        (&attack, json!({"attacks": [{"damage": "1", "mdoe": "advantage"}]}), "syntax"),
        (&attack, json!({"attacks": [{"damage": "100d100", "count": 1000}]}), "limit"),
        (&sweep, json!({"ac_to": 101}), "out_of_range"),
        (&sweep, json!({"hp": 10}), "syntax"),
        (&json!({"op": "table"}), json!({"mode": "advantage"}), "syntax"),
        (&catch, json!({"op": "best_ball", "ball": "poke"}), "syntax"),
        (&catch, json!({"op": "catch_sim", "trials": 5, "balls": 3}), "syntax"),
        (&catch, json!({"op": "catch_sim", "trials": 0}), "out_of_range"),
        (&catch, json!({"op": "catch_sim", "trials": u64::MAX}), "limit"),
        (&catch, json!({"off_guard": false}), "unsupported"),
        (&catch, json!({"game": "sun_moon"}), "unknown_name"),
        (&catch, json!({"rules": "guide", "catch_rate": 1, "confidence": "0.5"}), "limit"),
    ];
    for (request, more, kind) in faults {
        let request = with(request, more);
        assert_eq!(ask(request.clone())["error"]["kind"], kind, "{request}");
    }
}
