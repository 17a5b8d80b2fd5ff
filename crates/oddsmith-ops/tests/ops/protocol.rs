//! What every op shares: the envelope, the errors and the context.

use std::ops::ControlFlow;

use oddsmith_core::Seeded;
use oddsmith_ops::{Budget, Context, LONGEST_LINE, answer};
use serde_json::json;

use crate::{ask, ask_line, kind};

#[test]
fn no_field_is_ignored() {
    let faults = [
        (r#"{"op":"dits"}"#, "unknown_name", "`dist`"),
        (r#"{"op":"dist"}"#, "syntax", "`expr`"),
        (r#"{"op":"dist","expr":6}"#, "syntax", "`expr`"),
        (r#"{"op":"dist","expr":"d2","depth":1}"#, "syntax", "`depth`"),
        (r#"{"op":"dist","expr":"d2","expr":"d3"}"#, "syntax", "`expr`"),
        (r#"{"op":"dist","expr":"d2","explode_depth":1.5}"#, "syntax", "`explode_depth`"),
        (r#"{"op":"dist","expr":"d2","explode_depth":1001}"#, "limit", "1000"),
        (r#"{"op":"roll","expr":"d2","seed":1,"faces":[1]}"#, "syntax", "`seed`"),
        (r#"{"op":"roll","expr":"d2","seed":18446744073709551616}"#, "out_of_range", "`seed`"),
        (r#"{"op":"roll","expr":"d2","seed":"-1"}"#, "syntax", "`seed`"),
        (r#"{"op":"simulate","expr":"d2","trials":0}"#, "out_of_range", "trials"),
        (r#"{"op":"simulate","expr":"d2","trials":"many"}"#, "syntax", "trials"),
        (r#"{"op":"simulate","expr":"d2","trials":1000000000000}"#, "limit", "budget"),
    ];
    for (request, kind, named) in faults {
        let error = &ask_line(request)["error"];
        assert_eq!(error["kind"], kind, "{request}");
        assert!(error["message"].as_str().unwrap().contains(named), "{request}: {error}");
    }
    assert_eq!(ask(json!({"op": "dist", "expr": "d2", "dialect": null}))["max"], 2);
}

#[test]
fn a_fault_is_named_by_its_path_with_its_own_range() {
    let message = |attacker| {
        let request = json!({"op": "confusion", "rules": "guide", "attacker": attacker});
        ask(request)["error"]["message"].clone()
    };
    assert_eq!(message(json!({"level": 300})), "`attacker.level` must be from 1 to 100, not 300");
    assert_eq!(
        message(json!({"evs": [1, 2, 3, 4, 5, 6]})),
        "`attacker.evs` must be an object, not a list"
    );
    assert_eq!(message(json!({"types": [1]})), "`attacker.types[0]` must be a string, not 1");
    assert_eq!(
        message(json!({"levl": 5})),
        "`attacker` has an unknown field `levl`; did you mean `level`?"
    );
}

#[test]
fn op_and_id_may_stand_anywhere_but_only_once() {
    let reply = |line| answer(line, &mut Context::new());
    for line in [
        r#"{"op":"check","dc":11,"id":null}"#,
        r#"{"op": "check", "\u0069d": null, "dc": 11}"#,
        r#"{ "dc":11, "id":null, "op":"\u0063heck" }"#,
    ] {
        assert_eq!(reply(line), r#"{"id":null,"p":"1/2"}"#, "{line}");
    }
    for line in [
        r#"{"op":"check","dc":11,"op":"check"}"#,
        r#"{"id":1,"op":"check","dc":11,"id":2}"#,
        r#"{"op":"check","dc":11} {}"#,
        r#"{"op":"chek","dc":"#,
        r#"{"op":7}"#,
        "",
    ] {
        assert_eq!(kind(&ask_line(line)), "syntax", "{line}");
    }
    assert_eq!(kind(&ask_line(&" ".repeat(LONGEST_LINE + 1))), "limit");
}

#[test]
fn a_reply_is_one_line_of_text() {
    let request = json!({"op": "dist", "expr": "d2", "dialect": "\u{1b}\u{85}\u{2028}\n"});
    let roll = json!({"op": "roll", "expr": "d2[a\u{7f}\u{9b}\u{2029}]"});
    for request in [request, roll] {
        let reply = answer(&request.to_string(), &mut Context::new());
        assert!(
            !reply.contains(|c: char| c.is_control() || "\u{2028}\u{2029}".contains(c)),
            "{reply}"
        );
    }
}

#[test]
fn the_context_lends_its_source_its_budget_and_its_progress() {
    let fresh =
        answer(r#"{"op":"roll","expr":"9d20"}"#, &mut Context::new().source(&mut Seeded::new(5)));
    assert_eq!(fresh, answer(r#"{"op":"roll","expr":"9d20","seed":5}"#, &mut Context::new()));

    let mut frugal = Context::new().budget(Budget::new(100_000));
    assert!(answer(r#"{"op":"dist","expr":"900d6"}"#, &mut frugal).contains(r#""limit""#));
    assert!(answer(r#"{"op":"dist","expr":"d2"}"#, &mut frugal).contains(r#""pmf""#));
    assert_eq!(frugal.budget_mut().remaining(), 100_000);

    let mut cancel = |_| ControlFlow::Break(());
    let mut watched = Context::new().on_progress(&mut cancel);
    let reply = answer(r#"{"op":"simulate","expr":"d6","trials":1000}"#, &mut watched);
    assert!(reply.contains(r#""cancelled""#));
}
