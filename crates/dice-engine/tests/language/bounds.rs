//! Texts that are short to write but deep or huge to work out.

use dice_engine::{Budget, Dialect, ErrorKind, Expr, Formula, Message, Result, Seeded, Simulation};

/// A release build needs far less than one that is not optimised.
const STACK: usize = if cfg!(debug_assertions) { 2 << 20 } else { 256 << 10 };

#[test]
fn every_accepted_depth_fits_a_small_stack() {
    let wrappers = [
        ("(", ")", Dialect::Standard),
        ("d(1 > 0+0*-", ")", Dialect::Standard),
        ("d(1=0 or 1=1 and not 1 < 0+0*1**-", "[a])", Dialect::Standard),
        ("1d1cs>=(1=0 or 1=1 and not 1 < 0+0*1**-", "[a])", Dialect::Standard),
        ("$p kh(1=0 or 1=1 and not 1 < 0+0*1**-", "[a])", Dialect::Standard),
        ("if(1=0 or 1=1 and not 1 < 0+0*1**-", "[a], 1, 0)", Dialect::Standard),
        ("{0, 1=0 or 1=1 and not 1 < 0+0*1**-", "[a]}kh1", Dialect::Standard),
        ("{1/2, 1 > 0+0*1**-", "}kh1", Dialect::Standard),
        ("(1 > 0+0*1**-", ")d1kh1", Dialect::Standard),
        ("{1,1}kh(1=0 or 1=1 and not 1 < 0+0*1**-", "[a])", Dialect::Standard),
        ("{1d1+0}cs>=(1=0 or 1=1 and not 1 < 0+0*1**-", "[a])", Dialect::Standard),
        ("{d1 + ", "}kh1", Dialect::Standard),
        ("sets(d1, $p > 0+0*1**-", ")", Dialect::Standard),
        ("-abs(0+1*", " >= 0)*-1", Dialect::Standard),
        ("(0,0+1*", ">0)kh1kl1", Dialect::Avrae),
        ("1d1r(1 > 0+0*-", ")=2", Dialect::Foundry),
    ];
    let work = move || -> Result<()> {
        for (open, close, dialect) in wrappers {
            let name = if open.contains('$') { "$p = d1; " } else { "" };
            let text = format!("{name}{}d1{}", open.repeat(100), close.repeat(100));
            let expr = Expr::parse(&text, dialect)?;
            assert!(expr.roll(&mut Seeded::new(1))?.to_string().ends_with("= 1"), "{open}");
            assert_eq!((expr.distribution()?.mode(), expr.simulate(300, 1)?.count(1)), (1, 300));
            assert_eq!(expr.warnings(), []);
            assert_eq!(expr.split_flat().is_ok(), name.is_empty());
        }
        let chain =
            |key: &str| Some(if key.len() < 100 { format!("0+1*-@{key}v") } else { "d1".into() });
        assert_eq!("@v".parse::<Formula>()?.bind(&chain)?.distribution()?.mode(), -1);
        Ok(())
    };
    std::thread::Builder::new().stack_size(STACK).spawn(work).unwrap().join().unwrap().unwrap();
}

#[test]
fn long_flat_texts_take_no_stack() -> Result<()> {
    for (text, total) in [
        (format!("{}1=1", "not ".repeat(2401)), 0),
        (format!("{}1=1", "1=0 or ".repeat(1400)), 1),
        (format!("if({}7)", "d1=0,1,".repeat(1400)), 7),
        (format!("$a=d1;$b=d1;$c=d1;{}0", "$a+$b-$c+".repeat(1000)), 1000),
    ] {
        let expr: Expr = text.parse()?;
        assert_eq!(
            (expr.roll_total(&mut Seeded::new(1))?, expr.distribution()?.mode()),
            (total, total)
        );
    }
    Ok(())
}

#[test]
fn variables_count_towards_the_length_and_the_depth() {
    let kind = |text: &str, value: String| {
        text.parse::<Formula>().unwrap().bind(&[("v", value)]).map_err(|error| error.kind()).err()
    };
    let nested = |depth| format!("{}1{}", "(".repeat(depth), ")".repeat(depth));
    assert_eq!(
        (kind("(@v)", nested(98)), kind("(@v)", nested(99))),
        (None, Some(ErrorKind::Limit))
    );
    let long = |length: usize| format!("1{}", " ".repeat(length - 1));
    assert_eq!(
        (kind("@v+@v ", long(4997)), kind("@v+@v  ", long(4997))),
        (None, Some(ErrorKind::Limit))
    );
    assert!(Message::parse("@v; @v", Dialect::Standard, &[("v", long(4998))]).is_err());
}

#[test]
fn huge_jobs_run_out_of_a_small_budget() -> Result<()> {
    let doubled: String =
        (1..100).map(|name| format!("$p{name} = $p{0} + $p{0}; ", name - 1)).collect();
    let squared: String =
        (1..100).map(|name| format!("$p{name} = $p{0} * $p{0}; ", name - 1)).collect();
    for (text, dialect) in [
        (format!("$p0 = d6; {doubled}$p99"), Dialect::Standard),
        (format!("$p0 = d6+1; {squared}$p99 > 0"), Dialect::Standard),
        ("$p = 1000000d6; largest_set($p) + $p kh5".into(), Dialect::Standard),
        ("wins(5000d1000, 5000d1000)".into(), Dialect::Standard),
        ("$p = 900d100; $p cs=($p kh1)".into(), Dialect::Standard),
        ("900d1000u".into(), Dialect::Standard),
        ("a: d100000, b: d100000, c: d100000".into(), Dialect::Standard),
        ("99d6adv9999".into(), Dialect::Foundry),
        ("d1rr999999999=1".into(), Dialect::Foundry),
        ("999d2x999999>0".into(), Dialect::Foundry),
        ("5000d1000mt".into(), Dialect::Roll20),
    ] {
        let (expr, budget) = (Expr::parse(&text, dialect)?, Budget::new(3_000_000));
        assert_eq!(
            expr.distribution_within(&mut budget.clone()).unwrap_err().kind(),
            ErrorKind::Limit,
            "{text}"
        );
        let simulated = expr.simulate_with(Simulation::new(1_000_000, 1).budget(&mut { budget }));
        assert_eq!(simulated.unwrap_err().kind(), ErrorKind::Limit, "{text}");
    }
    Ok(())
}

/// Each would pass the budget if its rolls or its names' values were listed together.
#[test]
fn big_questions_that_players_ask_are_answered() -> Result<()> {
    let chained: String =
        (1..100).map(|name| format!("$r{name} = $r{} + d2*1; ", name - 1)).collect();
    for (text, dialect, mean) in [
        ("$p = 40d10; $p cs<(1d6+2) + $p cs10".into(), Dialect::Standard, "22"),
        (
            "$p = 30d10; $q = 9d1; $t = 1d2; $p cs>($q kl1) + 0*$p kh$t".into(),
            Dialect::Standard,
            "27",
        ),
        (
            "$a = d100; $b = d100; $c = d100; $d = d100; $e = d100; $a + $b + $c + $d + $e".into(),
            Dialect::Standard,
            "505/2",
        ),
        (format!("$r0 = 0; {chained}$r99"), Dialect::Standard, "297/2"),
        ("$p = 30d10; $q = 2d2; $p cs>=9 + $q cs=($q kh1)".into(), Dialect::Standard, "15/2"),
        ("$p = 10d6!; $p cs6 - $p cs>5 + 0*$p kh2".into(), Dialect::Standard, "0"),
        ("60d10df1".into(), Dialect::Foundry, "318"),
        ("40d20mt1<20 - 40d20mt1".into(), Dialect::Roll20, "0"),
    ] {
        assert_eq!(Expr::parse(&text, dialect)?.distribution()?.mean().to_string(), mean, "{text}");
    }
    Ok(())
}
