use std::collections::BTreeMap;

use dice_engine::presets::TrialCount;
use dice_engine::{
    Dialect, Error, ErrorKind, Expr, Formula, Fraction, Message, Mode, Outcome, Result, Rewrite,
    Roll, Seeded, Variable, WarningCode,
};

#[test]
fn values_can_be_shared_between_threads() {
    fn shareable<T: Clone + Send + Sync + Eq + std::hash::Hash + std::panic::RefUnwindSafe>() {}
    shareable::<(Formula, Message, Variable, Rewrite, dice_engine::Warning, dice_engine::JointTally)>(
    );
    shareable::<(Expr, Roll)>();
}

#[test]
fn one_formula_takes_any_sheet() -> Result<()> {
    let formula: Formula = "@{n}d6 + @Bonus + @bonus".parse()?;
    assert!(formula.variables().eq(["bonus", "n"]));
    let map = BTreeMap::from([
        ("N".to_owned(), Variable::from(2)),
        ("bonus".to_owned(), 0.25.try_into()?),
    ]);
    assert_eq!(formula.bind(&map)?.replay([1, 2])?.by_label(), [("", Fraction::new(7, 2)?)]);
    let lazy = |key: &str| Some(if key == "n" { "1" } else { "1d4" });
    assert_eq!(formula.bind(&lazy)?.replay([6, 1, 4])?.total(), 11);
    assert_ne!(formula.bind(&[("n", 1), ("bonus", 1)])?, formula.bind(&[("n", 1), ("bonus", 2)])?);
    assert_eq!(formula.bind(&[("n", 1), ("bonus", 1), ("unused", 5)])?.variables().count(), 2);
    Ok(())
}

#[test]
fn a_fault_in_a_variable_points_at_its_use() {
    let fault = |sheet: &[(&str, &str)]| {
        let error: Error = "10 + @hit".parse::<Formula>().unwrap().bind(sheet).unwrap_err();
        assert_eq!(error.span(), Some(5..9), "{error}");
        (error.kind(), error.message().to_owned())
    };
    assert!(fault(&[("hits", "1")]).1.contains("`hits`"));
    assert!(fault(&[("hit", "@b"), ("b", "1 +")]).1.contains("in the variable `b`"));
    for (value, kind) in [
        ("1d0", ErrorKind::OutOfRange),
        ("1 # note", ErrorKind::Syntax),
        ("$r", ErrorKind::Syntax),
        ("@hit", ErrorKind::Undefined),
    ] {
        assert_eq!(fault(&[("hit", value)]).0, kind, "{value}");
    }
    assert_eq!(fault(&[("hit", "1"), ("HIT", "2")]).0, ErrorKind::Syntax);
}

#[test]
fn a_variable_that_is_out_of_range_fails_only_where_it_is_rolled() -> Result<()> {
    let sheet = [("less", -1), ("one", 1), ("none", 0)];
    for dice in ["@{less}d6", "1d@none", "2d6kh@less", "1d6!>=@one", "1d@one r1"] {
        let bound = |skip| format!("if({skip}, 7, {dice})").parse::<Formula>()?.bind(&sheet);
        assert_eq!((bound(1)?.replay([])?.total(), bound(1)?.distribution()?.mode()), (7, 7));
        let kind = bound(0)?.distribution().unwrap_err().kind();
        assert_eq!(bound(0)?.roll(&mut Seeded::new(1)).unwrap_err().kind(), kind, "{dice}");
        assert_eq!(bound(0)?.simulate(9, 1).unwrap_err().kind(), kind, "{dice}");
    }
    Ok(())
}

#[test]
fn a_rewrite_replaces_the_one_before() -> Result<()> {
    let plain = "1d20+1d4".parse::<Expr>()?.explode_depth(3)?;
    let all = Rewrite::new().mode(Mode::Disadvantage).critical(true);
    let rewritten = plain.rewrite(all)?;
    assert_eq!((rewritten.get_rewrite(), rewritten.get_explode_depth()), (all, Some(3)));
    assert_eq!(rewritten.replay([9, 2, 5, 8, 1, 1])?.total(), 9);
    assert_eq!(rewritten.rewrite(Mode::Normal)?, plain);
    Ok(())
}

#[test]
fn results_are_asked_for_by_title() -> Result<()> {
    let expr: Expr = r#"$r = 1d4; N: $r, is: if($r = 4, "top", "rest")"#.parse()?;
    assert!(expr.titles().eq(["N", "is"]) && expr.texts("IS")?.eq(["top", "rest"]));
    let roll = expr.replay([4])?;
    assert_eq!(roll.to_string(), format!("{expr} (4) = N: 4, is: top"));
    assert_eq!(roll.outcome("n")?, Outcome::Number(4));
    let (odds, tally) = (expr.joint_distribution()?, expr.simulate_joint(400, 1)?);
    assert_eq!((odds.first(), tally.first()), (expr.distribution()?, expr.simulate(400, 1)?));
    assert_eq!(tally.count("is", "top")?, tally.count("n", 4)?);
    for wrong in [odds.chance("is", "tip"), odds.chance("size", 1)] {
        assert_eq!(wrong.unwrap_err().kind(), ErrorKind::UnknownName);
    }
    assert_eq!(odds.chance("is", 0).unwrap_err().kind(), ErrorKind::Syntax);
    Ok(())
}

/// Each spelling that a warning offers is notation, or a message, with no warning of that kind.
#[test]
fn every_warning_offers_spellings_that_are_quiet() -> Result<()> {
    for (text, dialect, marked, code) in [
        ("8d10>=(5)", Dialect::Standard, ">=", WarningCode::BracketTarget),
        ("1d6r<(3)", Dialect::Standard, "<", WarningCode::BracketTarget),
        ("5+1d20>=15", Dialect::Standard, ">=15", WarningCode::CountInSum),
        ("$p = 4d6; {$p}>10", Dialect::Standard, ">10", WarningCode::GroupCount),
        ("6#4d6kh3", Dialect::Standard, "#", WarningCode::RepeatAsComment),
        ("6x 4d6kh3", Dialect::Standard, "x", WarningCode::RepeatAsProduct),
        ("2d666", Dialect::Standard, "666", WarningCode::DigitDice),
        ("4d6 k3 str", Dialect::Roll20, "k3", WarningCode::ModifierInComment),
    ] {
        let [warning] = &Expr::parse(text, dialect)?.warnings()[..] else { panic!("{text}") };
        assert_eq!((warning.code(), &text[warning.span()]), (code, marked));
        assert_eq!(Error::from(warning.clone()).code(), Some(code.name()));
        let offered: Vec<_> =
            warning.message().split_once(';').unwrap().1.split('`').skip(1).step_by(2).collect();
        assert_eq!(offered.len(), 2, "{warning}");
        for spelling in offered {
            let definition = if spelling.contains("$p") { "$p = 4d6; " } else { "" };
            assert_eq!(
                Message::parse(&format!("{definition}{spelling}"), dialect, &())?.warnings(),
                []
            );
        }
    }
    Ok(())
}

#[test]
fn a_count_of_trials_that_is_not_read_to_its_end_has_a_warning() {
    let rest = |text: &'static str| TrialCount::warning(text).map(|warning| &text[warning.span()]);
    assert_eq!(
        ["1e6", "1,000", "1 000", "3.7", " +25 ", "x"].map(rest),
        [Some("e6"), Some(",000"), Some(" 000"), Some(".7"), None, None]
    );
}

#[test]
fn a_message_takes_what_chat_brings() -> Result<()> {
    let message = Message::parse(
        "\u{feff}/R\u{a0}2#1d20\t+ 1 ADV,\r\nd4 # a, b; 1d20 sneak dis\n",
        Dialect::Standard,
        &(),
    )?;
    let items: Vec<_> = message
        .items()
        .map(|item| (item.text(), item.repeat(), item.mode(), item.comment()))
        .collect();
    let expected = [
        ("1d20\t+ 1", 2, Some(Mode::Advantage), None),
        ("d4", 1, None, Some("a, b")),
        ("1d20", 1, Some(Mode::Disadvantage), Some("sneak")),
    ];
    assert_eq!(items, expected);
    let rolls = message.roll(&mut Seeded::new(1))?;
    assert_eq!(message.replay(rolls.iter().flatten().flat_map(Roll::faces))?, rolls);
    // What follows the word is never dropped as a comment.
    assert!(Message::parse("1d20 adv +5", Dialect::Avrae, &()).is_err());
    Ok(())
}
