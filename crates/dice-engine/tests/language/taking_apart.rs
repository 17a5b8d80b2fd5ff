use dice_engine::{Dialect, ErrorKind, Expr, Formula, Pmf, Result, Seeded};

#[test]
fn brackets_that_only_group_a_sum_hide_no_flat_number() -> Result<()> {
    for (text, dice, flat) in [
        ("(1d8+4)", "1d8", 4),
        ("(2d6+4)[fire]", "2d6", 4),
        ("((1d8+1)[a] + (2+1d4))", "1d8+1d4", 3),
        ("1d8-(1d4-1)", "1d8-1d4", 1),
        ("-(-1d8-4)", "1d8", 4),
        ("{1d8+4}", "1d8", 4),
        ("@sword+1", "1d8", 4),
        ("2*(1d8+4)", "2*(1d8+4)", 0),
        ("2d4u+if(1>0, 2, 3)", "2d4u", 2),
    ] {
        let expr = text.parse::<Formula>()?.bind(&[("sword", "1d8+3")])?;
        assert_eq!(expr.split_flat()?, (dice.parse::<Expr>()?.distribution()?, flat), "{text}");
    }
    for text in ["$r = 1d6; $r", "a: 1d6", "\"a\""] {
        assert_eq!(text.parse::<Expr>()?.split_flat().unwrap_err().kind(), ErrorKind::Unsupported);
    }
    Ok(())
}

#[test]
fn a_summand_is_rounded_before_it_is_subtracted() -> Result<()> {
    let expr: Expr = "(2d6 - 1d2/2[x])[fire] + 2*(1d4[cold]) + if(d2 = 1, 1, 2)".parse()?;
    assert!(expr.labels().eq(["fire", "x", "cold"]));
    let summands = expr.summands()?;
    let facts: Vec<_> = summands
        .iter()
        .map(|summand| {
            (summand.odds().min(), summand.plain_dice(), summand.label(), summand.has_inner_label())
        })
        .collect();
    let expected = [
        (2, Some((2, 6)), Some("fire"), false),
        (-1, None, Some("fire"), true),
        (2, None, None, true),
        (1, None, None, false),
    ];
    assert_eq!(facts, expected);
    Ok(())
}

/// Only a total has to fit a word, and not the sum of a pool on the way to it.
#[test]
fn the_three_evaluators_agree_on_huge_pools() -> Result<()> {
    let (big, most) = (1i64 << 62, i64::MAX);
    for (text, total) in [
        (format!("{{4d6min{big}}}kh1"), big),
        (format!("{{4d6min{big}}}cs>1"), 4),
        (format!("{{{most},{most}}}kh2/2"), most),
        (format!("{{4d[{big}]+1}}>1"), 4),
        (format!("$p = 4d[{big}]; $p/4"), big),
        (format!("largest_set(4d6min{big})"), 4),
    ] {
        let expr: Expr = text.parse()?;
        assert_eq!(expr.roll(&mut Seeded::new(1))?.total(), total, "{text}");
        assert_eq!(*expr.distribution()?, Pmf::constant(total), "{text}");
        assert_eq!(expr.simulate(5, 1)?.count(total), 5, "{text}");
    }
    Ok(())
}

#[test]
fn a_line_shows_symbols_matches_and_sets_not_taken() -> Result<()> {
    for (text, dialect, faces, shown) in [
        (r#"2d["hit hit",""]cs"hit""#, Dialect::Standard, &[1, 2][..], r#"("hit hit"✓×2, "") = 2"#),
        ("3d6mt", Dialect::Roll20, &[2, 5, 2], "(2✓, 5, 2) = 1"),
        ("2d6adv", Dialect::Foundry, &[1, 2, 6, 3], "(6 + 3, dropped 1, 2) = 9"),
        ("1d20+5 adv", Dialect::Avrae, &[3, 9], "(9, dropped 3) = 14"),
        (
            "{2d4,1d6}kl(1d1)",
            Dialect::Standard,
            &[4, 4, 1, 1],
            "(2d4: dropped 4, 4; 1d6: 1; 1d1: 1) = 1",
        ),
    ] {
        let roll = Expr::parse(text, dialect)?.replay(faces.iter().copied())?;
        assert_eq!(roll.to_string(), format!("{text} {shown}"));
    }
    Ok(())
}
