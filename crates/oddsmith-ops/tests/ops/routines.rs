//! What the reference values do not cover of routines, and the warnings that point to them.

use serde_json::{Value, json};

use crate::{ask, kind};

fn attack(entry: Value, more: Value) -> Value {
    let mut request = json!({"op": "attack", "ac": 15, "attacks": [entry]});
    request.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    ask(request)
}

fn routine(more: Value) -> Value {
    let mut request =
        json!({"op": "routine", "ac": 15, "steps": [{"modifier": 7, "damage": "1d8+4"}]});
    request.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    ask(request)
}

#[test]
fn brackets_and_labels_do_not_repeat_a_flat_number() {
    for damage in ["1d8+4", "(1d8+4)", "(1d8+4)[fire]", "((1d8)+(4))"] {
        assert_eq!(attack(json!({"modifier": 7, "damage": damage}), json!({}))["mean"], "23/4");
    }
}

#[test]
fn a_label_that_the_defences_miss_is_warned_of() {
    let save = |damage: Value, immune| {
        ask(json!({"op": "save", "dc": 15, "damage": damage, "immune": [immune]}))
    };
    let (warned, plain) = (save(json!("8d6[Fire]"), "fire"), save(json!("8d6"), "fire"));
    assert_eq!(warned["pmf"], plain["pmf"]);
    assert_eq!(warned["warning_codes"], json!(["label_is_not_a_type"]));
    assert!(warned["warnings"][0]["message"].as_str().unwrap().contains("`routine`"));
    assert!(save(json!({"fire": "8d6[cold]"}), "fire")["warnings"].is_array());
    for quiet in
        [plain, save(json!("8d6[fire]"), "cold"), save(json!({"fire": "8d6[fire]"}), "fire")]
    {
        assert!(quiet.get("warnings").is_none() && quiet.get("warning_codes").is_none(), "{quiet}");
    }

    let fields = |entry, more| -> Vec<Value> {
        let warnings = attack(entry, more)["warnings"].as_array().cloned().unwrap_or_default();
        warnings.iter().map(|warning| warning["field"].clone()).collect()
    };
    let labelled = json!({"damage": "1[fire]", "crit_damage": "1[fire]", "miss_damage": "1[fire]"});
    assert_eq!(
        fields(labelled, json!({"resistant": ["fire"], "rider": "1d6[fire]"})),
        ["attacks[0].damage", "attacks[0].crit_damage", "attacks[0].miss_damage", "rider"]
    );
    let graze = json!({"damage": {"slashing": "2d6+4"}, "miss_damage": "4"});
    assert_eq!(fields(graze.clone(), json!({"immune": ["slashing"]})), ["attacks[0].miss_damage"]);
    assert_eq!(fields(graze.clone(), json!({"resistant": true})), [""; 0]);
    // A plain rider has the attack's one type, so this label says nothing else.
    let sword = json!({"damage": {"fire": "1d6"}});
    assert_eq!(fields(sword, json!({"immune": ["fire"], "rider": "1d6[fire]"})), [""; 0]);

    let sweep = json!({"op": "attack_sweep", "ac_from": 1, "ac_to": 2, "attacks": [graze], "immune": ["slashing"]});
    assert_eq!(ask(sweep)["warning_codes"], json!(["label_is_not_a_type"]));
}

#[test]
fn an_error_starts_with_the_part_at_fault() {
    let step = json!({"damage": "1d6"});
    for (more, start) in [
        (json!({"steps": [step, {"damage": "1d"}]}), "steps[1]: `damage`: "),
        (json!({"steps": [step, {"deadly": 8}]}), "steps[1]: `deadly` belongs to"),
        (json!({"steps": [{"save": {"dc": 9, "when": ["x"]}}]}), "steps[0]: save: unknown flag"),
        (
            json!({"resources": [{"kind": "reroll"}, {"kind": "hero_pont"}]}),
            "resources[1]: unknown kind",
        ),
        (json!({"changes": [{"at": []}]}), "changes[0]: `at` must"),
    ] {
        let reply = routine(more);
        assert!(reply["error"]["message"].as_str().unwrap().starts_with(start), "{reply}");
    }
}

#[test]
fn exploding_dice_are_marked_as_cut_short() {
    assert_eq!(routine(json!({"riders": ["1d2!"]}))["truncated"], true);
    assert_eq!(routine(json!({"resources": [{"kind": "die", "dice": "1d2!"}]}))["truncated"], true);
    assert!(routine(json!({})).get("truncated").is_none());
}

#[test]
fn damage_whose_values_lie_far_apart_is_still_exact() {
    let with = |damage, hp| {
        routine(
            json!({"steps": [{"damage": damage, "count": 2, "mastery": "vex"}], "rounds": 3, "hp": hp}),
        )
    };
    let (near, far) = (with("1d3", 7), with("1d3*100000000", 700_000_000));
    assert_eq!(far["kill"], near["kill"]);
    assert_eq!(far["pmfs"][2][4], json!([400_000_000, near["pmfs"][2][4][1]]));
}

#[test]
fn a_seed_plays_the_same_way_every_time() {
    let play = |seed| {
        routine(json!({"op": "routine_play", "rounds": 30, "seed": seed, "riders": ["2d6"]}))
    };
    let played = play(1);
    assert_eq!(played, play(1));
    assert_ne!(played, play(2));
    for round in played["rounds"].as_array().unwrap() {
        let step = &round["steps"][0];
        let dice = step["damage_dice"]
            .as_array()
            .unwrap()
            .iter()
            .map(|die| die["value"].as_i64().unwrap());
        let hits = step["rolls"][0]["total"].as_i64().unwrap() >= 15;
        assert_eq!(round["damage"], if hits { dice.sum::<i64>() + 4 } else { 0 });
    }
}

/// Each is answered or refused, and never runs away.
#[test]
fn huge_routines_end() {
    let best = |kind| json!({"kind": kind, "trigger": "best", "per_fight": 1000});
    let budget = oddsmith_ops::Budget::new(50_000_000);
    for more in [
        json!({"resources": vec![best("rider"); 32]}),
        json!({"resources": vec![json!({"kind": "die", "dice": "1d1000", "trigger": "best"}); 32]}),
        json!({"rounds": 1000, "hp": 100_000, "steps": [{"damage": "1d8", "count": 1000, "mastery": "vex"}]}),
        json!({"steps": [{"damage": "100d100", "crit_dice": 100, "features": ["piercer", "savage_attacker"]}]}),
        json!({"op": "routine_play", "rounds": 1000, "steps": [{"damage": "100d6", "count": 1000}]}),
    ] {
        let mut request = json!({"op": "routine", "ac": 15, "steps": [{"damage": "1d8"}]});
        request.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
        let mut context = oddsmith_ops::Context::new().budget(budget.clone());
        let reply = serde_json::from_str(&oddsmith_ops::answer(&request.to_string(), &mut context));
        assert_eq!(kind(&reply.unwrap()), "limit", "{request}");
    }
    let overflowing =
        json!({"steps": [{"kind": "auto", "damage": "9223372036854775807", "count": 2}]});
    assert_eq!(kind(&routine(overflowing)), "limit");
}
