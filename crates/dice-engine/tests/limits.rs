//! Each limit at and beyond its value, and texts that are short to write but huge to work out.

use std::ops::ControlFlow;

use dice_engine::{Budget, Dialect, Error, ErrorKind, Expr, Result, Seeded, Simulation};

fn expr(text: &str) -> Expr {
    text.parse().unwrap()
}

fn total(text: &str) -> Result<i64> {
    text.parse::<Expr>()?.roll_total(&mut Seeded::new(1))
}

#[track_caller]
fn assert_limit<T>(result: Result<T>, named: &str) {
    let error: Error = result.err().expect("it should be refused");
    assert_eq!(error.kind(), ErrorKind::Limit, "{error}");
    assert!(error.message().contains(named), "{error}");
}

/// The units that a simulation spends, and how often it reports progress.
fn spent_and_reports(text: &str, trials: u64) -> (u64, u64) {
    let (mut budget, mut reports) = (Budget::default(), 0);
    let simulation = Simulation::new(trials, 1).budget(&mut budget).on_progress(|_| {
        reports += 1;
        ControlFlow::Continue(())
    });
    expr(text).simulate_with(simulation).unwrap();
    (budget.limit() - budget.remaining(), reports)
}

#[test]
fn what_is_written_may_reach_each_limit_but_not_pass_it() {
    let spaced = |length: usize| format!("1{}+1", " ".repeat(length - 3));
    let nested = |depth| format!("{}2{}", "(".repeat(depth), ")".repeat(depth));
    for (at, expected, beyond, named) in [
        (&*spaced(10_000), 2, &*spaced(10_001), "10000"),
        (&nested(100), 2, &nested(101), "100"),
        ("1000000d1", 1_000_000, "1000001d1", "1000000"),
        ("(1000*1000)d1", 1_000_000, "(1000*1000+1)d1", "1000000"),
        ("d1000000000cs>0", 1, "d1000000001cs>0", "1000000000"),
        ("d(1000000000)cs>0", 1, "d(1000000001)cs>0", "1000000000"),
        ("d[1..100000]cs>0", 1, "d[0,1..100000]cs>0", "100000"),
        ("9223372036854775807", i64::MAX, "9223372036854775808", "9223372036854775807"),
        ("-9223372036854775806-d1", -i64::MAX, "-9223372036854775807-d1", "9223372036854775807"),
    ] {
        assert_eq!(total(at), Ok(expected));
        assert_eq!(expr(at).distribution().unwrap().mode(), expected);
        assert_eq!(expr(at).simulate(1, 1).unwrap().count(expected), 1);
        assert_limit(total(beyond), named);
        assert_limit(beyond.parse().and_then(|expr: Expr| expr.distribution()), named);
        assert_limit(beyond.parse().and_then(|expr: Expr| expr.simulate(1, 1)), named);
    }
}

#[test]
fn a_roll_may_draw_ten_million_faces() {
    let ten_million = ["1000000d1"; 10].join("+");
    assert_eq!(total(&ten_million), Ok(10_000_000));
    assert_limit(total(&(ten_million + "+d1")), "10000000");
    assert_limit(total("100d1000000000r<1000000000"), "10000000");
}

#[test]
fn a_die_may_explode_a_thousand_times() {
    let deepest = expr("1d6!").explode_depth(1000).unwrap();
    assert_eq!(deepest.distribution().unwrap().max(), 6006);
    assert_eq!(deepest.replay([6; 1001]).unwrap().total(), 6006);
    assert_limit(deepest.explode_depth(1001), "1000");
}

#[test]
fn a_distribution_may_have_a_million_values() {
    assert_eq!(expr("d1000000").distribution().unwrap().outcomes().len(), 1_000_000);
    assert_limit(expr("d1000001").distribution(), "1000000");
    let duel = expr("d1000000 > d1000000").distribution().unwrap();
    assert_eq!(duel.chance(1).to_string(), "999999/2000000");
}

#[test]
fn a_hundred_brackets_fit_a_small_stack() {
    let wrappers = [
        ("(", ")", Dialect::Standard),
        ("-abs(0+1*", " >= 0)*-1", Dialect::Standard),
        ("(0+1*", ")d1kh1", Dialect::Standard),
        ("1d(0+1*", ")ro1kh1", Dialect::Standard),
        ("{0,0+1*", " > 0}kh1", Dialect::Standard),
        ("{1/2,0+1*-", " < 0}kh1", Dialect::Standard),
        ("(0,0+1*", ">0)kh1kl1", Dialect::Avrae),
    ];
    let work = move || {
        for (open, close, dialect) in wrappers {
            let text = format!("{}d1{}", open.repeat(100), close.repeat(100));
            let expr = Expr::parse(&text, dialect).unwrap();
            assert_eq!(expr.roll(&mut Seeded::new(1)).unwrap().total(), 1, "{open}");
            assert_eq!(expr.distribution().unwrap().mode(), 1);
            assert_eq!(expr.simulate(3000, 1).unwrap().count(1), 3000);
        }
        // The deepest that is rolled in columns, which live on the stack.
        let passes = "ro1min1".repeat(5) + "!o";
        let text = (0..5).fold("d1".to_owned(), |count, _| format!("({count})d1{passes}kh1"));
        assert_eq!(expr(&text).simulate(3000, 1).unwrap().count(1), 3000);
    };
    std::thread::Builder::new().stack_size(2 << 20).spawn(work).unwrap().join().unwrap();
}

#[test]
fn short_texts_for_huge_jobs_run_out_of_a_small_budget() {
    let decimal = format!("0.{}", "123456789".repeat(500));
    let members: Vec<_> = (2..1000).map(|sides| format!("d{sides}")).collect();
    for text in [
        "(d1000)d(d1000)".to_owned(),
        "((d100)d100)d100".to_owned(),
        "1000d6*1000d6".to_owned(),
        "d100000/d100000".to_owned(),
        format!("10d6{}", "r1kh9".repeat(1900)),
        ["d6"; 3000].join("/"),
        format!("d100000*{decimal}"),
        format!("{{{}}}kh3", members.join(",")),
    ] {
        let (expr, budget) = (expr(&text), Budget::new(20_000_000));
        assert_limit(expr.distribution_within(&mut budget.clone()), "20000000 units");
        let simulated = expr.simulate_with(Simulation::new(10_000_000, 1).budget(&mut { budget }));
        assert_limit(simulated, "20000000 units");
    }
}

#[test]
fn a_division_costs_more_than_an_addition() {
    // A face beyond 32 bits has the trials rolled one at a time.
    let cost =
        |operator: &str| spent_and_reports(&format!("d[1,5000000000]{}", operator.repeat(99)), 9).0;
    for division in ["/1", "//-1", "%7"] {
        assert!(cost(division) > 4 * cost("+1"), "{division}");
    }
}

#[test]
fn a_long_test_is_paid_for_though_no_die_passes_it() {
    let rerolls: String = (0..1000).map(|index| format!("r{}", 100_000 + 2 * index)).collect();
    for dice in ["0d6", "10d6"] {
        let cost = |rerolls: &str| spent_and_reports(&format!("{dice}{rerolls}"), 10_000).0;
        assert!(cost(&rerolls) > 8 * cost("r100000"), "{dice}");
    }
}

#[test]
fn heavy_trials_report_progress_often() {
    for text in ["(d9000)d(d100)", "2000d1000000000"] {
        let (spent, reports) = spent_and_reports(text, 1000);
        assert!(reports > 2 && spent / reports < 20_000_000, "{text}: {reports} in {spent} units");
    }
}

#[test]
fn one_huge_trial_does_not_cost_a_block_of_them() {
    let (spent, _) = spent_and_reports("100000d6kh256", 1);
    assert!(spent < 20_000_000, "{spent}");
}

/// The estimate that refuses them also spaces the reports of progress.
#[test]
fn a_hopeless_run_is_refused_before_it_starts() {
    for text in ["(d9000)d(d100)", "d900r<900", "d100!>1", "(d200)d6kh50", "9d[1,3,5,7,9,11]"] {
        let thirtieth = Budget::new(spent_and_reports(text, 128).0 * 1000 / 30);
        let mut budget = thirtieth.clone();
        let simulation = Simulation::new(128_000, 1).budget(&mut budget);
        assert_limit(expr(text).simulate_with(simulation), "128000 trials");
        assert_eq!(budget, thirtieth, "{text}");
    }
}

#[test]
fn the_greatest_total_is_counted_past_a_block() {
    assert_eq!(expr("9223372036854775807").simulate(129, 1).unwrap().count(i64::MAX), 129);
}

#[test]
fn a_wide_spread_of_few_totals_pays_for_its_counters() {
    let cost = |factor: u32| spent_and_reports(&format!("(d2 == 1)*{factor} + d2"), 200_000).0;
    assert!(cost(900_000) > cost(200_000) + 1_000_000);
}

/// Its text says little of what a trial costs, so only the first chunks can tell.
#[test]
fn a_run_that_would_run_out_ends_early() {
    let mut budget = Budget::new(spent_and_reports("d1000*d1000", 1_000_000).0 * 200);
    let simulation = Simulation::new(budget.limit() / 4, 1).budget(&mut budget);
    assert_limit(expr("d1000*d1000").simulate_with(simulation), "trials");
    assert!(budget.remaining() > budget.limit() / 4, "{budget:?}");
}

#[test]
fn the_counts_do_not_depend_on_the_budget() {
    let (expr, (spent, _)) = (expr("(d99)d(d99)"), spent_and_reports("(d99)d(d99)", 20_000));
    let within =
        |units| expr.simulate_with(Simulation::new(20_000, 1).budget(&mut Budget::new(units)));
    assert_eq!(within(spent).unwrap(), expr.simulate(20_000, 1).unwrap());
    assert_limit(within(spent - 1), "units");
}

#[test]
fn big_questions_that_players_ask_are_answered() {
    for (text, dialect, least, most) in [
        ("100d100", Dialect::Standard, 100, 10_000),
        ("100d20kh50", Dialect::Standard, 50, 1000),
        ("100d6dl10dh10", Dialect::Standard, 80, 480),
        ("100d6/2+100d6/2", Dialect::Standard, 100, 600),
        ("20d10!!kh10", Dialect::Standard, 10, 1000),
        ("1000d6 > 1000d6", Dialect::Standard, 0, 1),
        ("10d20kh1kl1", Dialect::Avrae, 1, 39),
        ("20d20ph1pl1", Dialect::Avrae, 18, 380),
    ] {
        let odds = Expr::parse(text, dialect).unwrap().distribution().unwrap();
        assert_eq!((odds.min(), odds.max()), (least, most), "{text}");
    }
}
