use dice_engine::{Dialect, Expr, Formula, Message, Mode, Result, Rewrite, Roll, Variable};
use serde_json::json;

type Values = (Expr, Formula, Roll, Expr, u8);

fn values() -> Result<Values> {
    let formula: Formula = "1d20+@a*@b".parse()?;
    let sheet = [("a", Variable::try_from(0.5)?), ("b", "d4".into())];
    let bound = formula.bind(&sheet)?.rewrite(Rewrite::from(Mode::Advantage).critical(true))?;
    let roll = Expr::parse("1d20 adv", Dialect::Avrae)?.explode_depth(2)?.replay([3, 9])?;
    Ok((bound, formula, roll, "$r = d6; $r".parse()?, 77))
}

#[test]
fn the_long_form_is_pinned_in_three_formats() -> Result<()> {
    let hex = |bytes: &[u8]| bytes.iter().map(|byte| format!("{byte:02x}")).collect::<String>();
    let (values, config) = (values()?, bincode::config::standard());
    let (postcard, bincode) = (
        postcard::to_allocvec(&values).unwrap(),
        bincode::serde::encode_to_vec(&values, config).unwrap(),
    );
    let pinned: serde_json::Value = include_str!("../fixtures/long-form.json").parse().unwrap();
    let written = json!({"json": values, "postcard": hex(&postcard), "bincode": hex(&bincode)});
    assert_eq!(written, pinned, "{written}");
    assert_eq!(serde_json::from_value::<Values>(pinned["json"].clone()).unwrap(), values);
    assert_eq!(postcard::from_bytes::<Values>(&postcard).unwrap(), values);
    assert_eq!(bincode::serde::decode_from_slice::<Values, _>(&bincode, config).unwrap().0, values);
    Ok(())
}

/// The totals of the first edition are those of the release that stored the short form.
#[test]
fn the_short_form_keeps_its_meaning_where_a_dialect_was_corrected() -> Result<()> {
    for (text, dialect, first, current) in [
        ("3d10>(3+4)", "roll20", (&[7, 8, 1][..], 1), (&[7, 8, 1][..], 2)),
        ("1d6x>(4)", "foundry", (&[5], 1), (&[5, 2], 7)),
        ("(1d6-7)%3", "foundry", (&[3], 2), (&[3], -1)),
        ("(3/2)d6", "foundry", (&[4], 4), (&[4, 5], 9)),
        ("1d20 adv", "avrae", (&[3], 3), (&[3, 9], 9)),
    ] {
        let stored = json!({"text": text, "dialect": dialect, "explode_depth": null});
        let bytes = postcard::to_allocvec(&((text, dialect, None::<u32>), 77u8)).unwrap();
        let (old, after): (Expr, u8) = postcard::from_bytes(&bytes).unwrap();
        assert_eq!(
            (serde_json::from_value::<Expr>(stored.clone()).unwrap(), after),
            (old.clone(), 77)
        );
        assert_eq!(serde_json::to_value(&old).unwrap(), stored);

        let new = Expr::parse(text, dialect.parse()?)?;
        assert_ne!(old, new);
        for (expr, (faces, total)) in [(old, first), (new, current)] {
            assert_eq!(expr.replay(faces.iter().copied())?.total(), total, "{text}");
            for expr in [expr.rewrite(Rewrite::new().maximize(true))?, expr] {
                assert_eq!(
                    postcard::from_bytes::<Expr>(&postcard::to_allocvec(&expr).unwrap()).unwrap(),
                    expr
                );
            }
        }
    }
    Ok(())
}

#[test]
fn a_roll_from_a_message_opens_as_it_was_rolled() -> Result<()> {
    for dialect in [Dialect::Standard, Dialect::Avrae] {
        let message =
            Message::parse("/r 1d4[no adv here]; 1d20ro1+@a sneak adv", dialect, &[("a", 2)])?;
        let rolls = message.replay([4, 5, 9])?;
        assert_eq!(serde_json::from_value::<Vec<Vec<Roll>>>(json!(rolls)).unwrap(), rolls);
    }
    Ok(())
}

#[test]
fn settings_are_never_dropped() {
    for (dialect, settings) in [
        ("standard", json!({"critical": true})),
        ("standard/2", json!(null)),
        ("standard/2", json!({"lucky": true})),
        ("standard/3", json!({})),
    ] {
        let stored =
            json!({"text": "d6", "dialect": dialect, "explode_depth": null, "settings": settings});
        assert!(serde_json::from_value::<Expr>(stored).is_err(), "{dialect} {settings}");
    }
}
