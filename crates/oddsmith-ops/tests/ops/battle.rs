//! No field of a battle request is silently ignored, and what an answer leaves out is named.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::{ask, kind, reference};

/// Each object of the battle ops, with the keys under which a request has it.
const OBJECTS: [(&str, &[&str]); 5] = [
    ("PokemonFields", &["attacker", "defender", "a", "b"]),
    ("MoveFields", &["move", "a_move", "b_move"]),
    ("FieldFields", &["field"]),
    ("KnockOutFields", &["ko"]),
    ("RawFields", &["raw"]),
];

/// A set from `team` has these, and no rule reads them.
const INERT: [&str; 2] = ["nickname", "tera_type"];

fn gen7(attacker: Value, used: &str, defender: &str) -> Value {
    let defender = json!({ "species": defender });
    json!({"op": "damage", "rules": "gen7", "attacker": attacker, "move": used, "defender": defender})
}

fn range(request: Value) -> [u64; 2] {
    let reply = ask(request);
    [0, 15].map(|at| reply["rolls"][at].as_u64().unwrap())
}

fn unhappy_return() -> Value {
    gen7(json!({"species": "Lopunny", "happiness": 70}), "Return", "Blissey")
}

fn typed_hidden_powers() -> [Value; 2] {
    let declared = json!({"species": "Magnezone", "hidden_power_type": "Fire"});
    let known = json!({"species": "Magnezone", "moves": ["Hidden Power [Fire]"]});
    [declared, known].map(|attacker| gen7(attacker, "Hidden Power", "Ferrothorn"))
}

#[test]
fn each_field_changes_some_answer_or_is_listed_as_inert() {
    let schema = crate::schema::schema();
    let cases = reference::cases("poke-damage").into_iter().map(|mut case| case["request"].take());
    let requests: Vec<_> = cases.chain([unhappy_return()]).chain(typed_hidden_powers()).collect();
    for (object, keys) in OBJECTS {
        let fields = schema["definitions"][object]["properties"].as_object().unwrap().keys();
        let mut idle: BTreeSet<_> = fields.map(String::as_str).collect();
        for request in &requests {
            for &key in keys {
                idle.retain(|field| !changes_the_answer(request, key, field));
            }
        }
        idle.retain(|field| !INERT.contains(field));
        assert_eq!(idle, BTreeSet::new(), "{object}");
    }
}

fn changes_the_answer(request: &Value, key: &str, field: &str) -> bool {
    if request[key].get(field).is_none() {
        return false;
    }
    let mut without = request.clone();
    without[key].as_object_mut().unwrap().remove(field);
    let reply = ask(request.clone());
    kind(&reply) == "ok" && reply != ask(without)
}

#[test]
fn return_and_frustration_follow_happiness() {
    assert_eq!(range(unhappy_return()), [102, 120]);
    let frustrated = json!({"species": "Lopunny", "happiness": 255 - 70});
    assert_eq!(range(gen7(frustrated, "Frustration", "Blissey")), [102, 120]);
    for used in ["Return", "Frustration"] {
        assert_eq!(range(gen7(json!({"species": "Lopunny"}), used, "Blissey")), [367, 433]);
    }
}

#[test]
fn hidden_power_keeps_the_type_of_its_set() {
    for request in typed_hidden_powers() {
        assert_eq!(range(request), [192, 228]);
    }
}

#[test]
fn what_an_attack_leaves_out_is_named_and_changes_no_value() {
    let crunch = |op, defender: Value, weather: Value| {
        let attacker = json!({"species": "Tyranitar", "nature": "Adamant"});
        let mut request =
            json!({"op": op, "rules": "gen4", "attacker": attacker, "move": "Crunch"});
        request["defender"] = defender;
        request["field"] = json!({ "weather": weather });
        match op {
            "damage" => request["ko"] = json!({"uses": 3}),
            _ => request["uses"] = 3.into(),
        }
        ask(request)
    };
    let bare = json!({"species": "Bronzong", "evs": {"hp": 252}});
    let fed = json!({"species": "Bronzong", "evs": {"hp": 252}, "item": "Leftovers"});
    for op in ["damage", "least_evs"] {
        let mut reply = crunch(op, fed.clone(), "sand".into());
        let named = reply.as_object_mut().unwrap().remove("not_counted");
        assert_eq!(named, Some(json!(["Leftovers", "sand"])));
        assert_eq!(reply, crunch(op, bare.clone(), Value::Null));
    }

    let against = json!({"attacker": {"species": "Mawile", "item": "Mawilite"}, "move": "Bite"});
    let bulk =
        json!({"op": "bulk", "rules": "gen7", "species": "Mew", "budget": 8, "against": against});
    assert_eq!(ask(bulk)["not_counted"], json!(["Mawilite"]));
}
