//! No field of a d20 request is ignored in silence: each changes the reply, or is refused.

use std::collections::BTreeSet;

use oddsmith_ops::SCHEMA;
use serde_json::{Value, json};

use crate::{ask, kind};

/// Fields that rightly change nothing at some place, and why.
const INERT: [(&str, &str, &str); 2] = [
    ("StepFields", "name", "only `at` reads a name, and nothing here looks for this one"),
    ("FollowingSaveFields", "name", "the same"),
];

/// A value for a field that none of the requests below has already.
fn probe(field: &str) -> Value {
    match field {
        "modifier" | "count" | "successes" | "failures" | "crit_dice" => json!(2),
        "rounds" => json!(3),
        "shift" | "need" => json!(1),
        "per_round" | "per_fight" => json!(0),
        "dc" | "ac" | "ac_to" | "target" | "crit_on" | "min_roll" | "seed" => json!(17),
        "ac_from" | "hp" | "deadly" | "fatal" => json!(12),
        "reroll_one" | "naturals" | "evasion" | "auto_crit" | "no_rider" => json!(true),
        "resistant" | "vulnerable" | "immune" => json!(["fire"]),
        "resistances" | "weaknesses" => json!({"fire": 2}),
        "bonus_dice" | "penalty_dice" | "dice" | "concentration" | "rider" => json!("1d12"),
        "damage" | "crit_damage" | "miss_damage" => json!({"fire": "1d10+3"}),
        "mode" => json!("disadvantage"),
        "rules" => json!("pf2e"),
        "crit_rule" => json!("max_plus_roll"),
        "on_success" => json!("none"),
        "a_first" => json!("1/3"),
        "kind" => json!("succeed"),
        "name" => json!("other"),
        "mastery" => json!("graze"),
        "features" => json!(["savage_attacker"]),
        "after" | "on" | "trigger" => json!("crit"),
        "when" | "set" => json!(["late"]),
        "unless" | "clear" => json!(["early"]),
        "start" => json!(["early", "late"]),
        "at" => json!(["first"]),
        "flags" => json!({"early": "round", "late": "fight"}),
        "save" => json!({"dc": 12, "damage": "3"}),
        "riders" => json!(["1d4"]),
        "changes" => json!([{"modifier": 3}]),
        "effects" => json!([{"set": ["late"]}]),
        "resources" => json!([{"kind": "succeed"}]),
        "persistent" => json!([{"damage": "7"}]),
        "steps" | "attacks" => json!([{"damage": "9", "modifier": 4}]),
        "members" => json!([{}]),
        "targets" => json!([{"hp": 3}]),
        "a" | "b" => Value::Null,
        other => panic!("`{other}` needs a probe"),
    }
}

/// A routine in which `early` is set throughout, and `late` only as the fight goes on.
fn routine(rules: &str, more: Value) -> Value {
    let attack = json!({"modifier": 5, "damage": "1d6+2[fire]"});
    let mut routine = json!({
        "rules": rules,
        "flags": {"early": "fight", "late": "round"},
        "start": ["early"],
        "steps": [
            attack,
            {"kind": "save", "dc": 13, "damage": "2d4[fire]"},
            {"kind": "auto", "damage": "1"},
            {"name": "first", "modifier": 5, "damage": "1d4", "save": {"dc": 13, "damage": "2d4"}},
            {"name": "last", "damage": "5", "unless": ["late"]},
            {"kind": "auto", "damage": "4", "when": ["late"]},
        ],
        "changes": [{"modifier": 1, "damage": "1", "at": ["auto", "first"]}],
        "effects": [{"on": "miss", "at": ["last"], "set": ["late"]}],
        "resources": [{"kind": "die", "dice": "1d4"}, {"kind": "rider", "damage": "2"}, {"kind": "reroll"}],
    });
    if rules == "pf2e" {
        routine["persistent"] = json!([{"damage": "1d4"}]);
    }
    routine.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    routine
}

/// Requests that have answers, each with the places of its objects and their types.
fn requests() -> Vec<(Value, Vec<(&'static str, &'static str)>)> {
    let attack = json!({"modifier": 5, "damage": {"fire": "1d6"}});
    let turn = |more: Value| {
        let mut turn = json!({"attacks": [attack], "rider": "2"});
        turn.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
        turn
    };
    let parts = vec![
        ("", "RoutineRequest"),
        ("/steps/0", "StepFields"),
        ("/steps/1", "StepFields"),
        ("/steps/2", "StepFields"),
        ("/steps/3/save", "FollowingSaveFields"),
        ("/changes/0", "ChangeFields"),
        ("/effects/0", "EffectFields"),
        ("/resources/0", "ResourceFields"),
        ("/resources/1", "ResourceFields"),
        ("/resources/2", "ResourceFields"),
    ];
    let area = |rules| json!({"op": "area", "rules": rules, "dc": 14, "damage": "3d6[fire]", "targets": [{"hp": 9}]});
    let side = |rules| routine(rules, json!({"ac": 14, "hp": 30}));
    let duel = |rules| json!({"op": "duel", "rounds": 2, "a": side(rules), "b": side(rules)});
    let mut all = vec![
        (json!({"op": "check", "dc": 12}), vec![("", "CheckRequest")]),
        (json!({"op": "check", "target": 1}), vec![("", "CheckRequest")]),
        (json!({"op": "table"}), vec![("", "TableRequest")]),
        (json!({"op": "degrees", "dc": 12}), vec![("", "DegreesRequest")]),
        (json!({"op": "death_saves"}), vec![("", "DeathSavesRequest")]),
        (
            json!({"op": "contest", "a": {}, "b": {}}),
            vec![("", "ContestRequest"), ("/a", "RollFields"), ("/b", "RollFields")],
        ),
        (
            json!({"op": "group", "dc": 12, "members": [{}, {"modifier": 15}, {}]}),
            vec![("", "GroupRequest"), ("/members/0", "RollFields")],
        ),
        (
            turn(json!({"op": "attack", "ac": 14, "hp": 5})),
            vec![("", "AttackRequest"), ("/attacks/0", "AttackFields")],
        ),
        (
            turn(json!({"op": "attack_sweep", "ac_from": 14, "ac_to": 15})),
            vec![("", "AttackSweepRequest")],
        ),
        (
            json!({"op": "save", "dc": 12, "damage": {"fire": "2d6"}, "hp": 5}),
            vec![("", "SaveRequest")],
        ),
        (
            json!({"op": "save", "dc": 22, "modifier": 1, "damage": {"fire": "2d6"}, "hp": 5}),
            vec![("", "SaveRequest")],
        ),
    ];
    for rules in ["5e", "pf2e"] {
        let mut parts = parts.clone();
        parts.extend((rules == "pf2e").then_some(("/persistent/0", "PersistentFields")));
        let sweep = json!({"op": "routine_sweep", "ac_from": 14, "ac_to": 15, "rounds": 2});
        let play = json!({"op": "routine_play", "ac": 14, "rounds": 40, "seed": 1});
        all.extend([
            (routine(rules, json!({"op": "routine", "ac": 14, "rounds": 2})), parts),
            (routine(rules, sweep), vec![("", "RoutineSweepRequest")]),
            (routine(rules, play), vec![("", "RoutinePlayRequest")]),
            (area(rules), vec![("", "AreaRequest"), ("/targets/0", "AreaTargetFields")]),
            (duel(rules), vec![("", "DuelRequest"), ("/a", "DuelSide"), ("/b", "DuelSide")]),
        ]);
    }
    all
}

#[test]
fn every_field_changes_some_reply_or_is_refused() {
    let schema: Value = serde_json::from_str(SCHEMA).unwrap();
    let (mut heeded, mut ignored) = (BTreeSet::new(), BTreeSet::new());
    for (request, places) in requests() {
        let plain = ask(request.clone());
        assert_eq!(kind(&plain), "ok", "{request}: {plain}");
        for (pointer, name) in places {
            for field in schema["definitions"][name]["properties"].as_object().unwrap().keys() {
                let mut changed = request.clone();
                changed.pointer_mut(pointer).unwrap()[field] = probe(field);
                let (reply, key) = (ask(changed.clone()), (name, field.as_str()));
                if kind(&reply) == "ok" && reply != plain {
                    heeded.insert(key);
                } else if reply == plain && changed != request {
                    ignored.insert(key);
                }
            }
        }
    }
    let is_inert =
        |key: &&(&str, &str)| INERT.iter().any(|&(name, field, _)| (name, field) == **key);
    let unheeded = ignored.difference(&heeded).filter(|key| !is_inert(key));
    assert_eq!(unheeded.collect::<Vec<_>>(), [&("", ""); 0]);
}
