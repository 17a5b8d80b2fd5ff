//! Dice notation: the parser, and the roller, the solver and the simulator against one another.
//! `DIALECT` names the one dialect to read; without it, each text is read in all four.
#![no_main]

use std::sync::LazyLock;

use dice_engine::{Budget, Dialect, Error, ErrorKind, Expr, Probability, Seeded, Simulation};

static DIALECTS: LazyLock<Vec<Dialect>> = LazyLock::new(|| match std::env::var("DIALECT") {
    Ok(name) => vec![name.parse().unwrap()],
    Err(_) => Dialect::ALL.to_vec(),
});

libfuzzer_sys::fuzz_target!(|text: &str| {
    for &dialect in &*DIALECTS {
        match Expr::parse(text, dialect) {
            Err(error) => check_span(&error, text),
            Ok(expr) => {
                assert_eq!(Expr::parse(&expr.to_string(), dialect).as_ref(), Ok(&expr));
                let depth = [0, 1, 2, 9][text.len() % 4];
                cross_check(&expr.explode_depth(depth).unwrap(), text.len() as u64);
            }
        }
    }
});

fn check_span(error: &Error, text: &str) {
    if let Some(span) = error.span() {
        assert!(span.start <= span.end && span.end <= text.chars().count(), "{error:?}");
    }
}

fn budget() -> Budget {
    Budget::new(300_000)
}

fn cross_check(expr: &Expr, seed: u64) {
    let odds = expr.distribution_within(&mut budget());
    let _ = expr.split_flat_within(&mut budget());
    // What happens in play must have a chance, and nothing can fail in play that was solved.
    let check = |played: Result<i64, &Error>| match (played, &odds) {
        (Ok(total), Ok(odds)) => assert_ne!(odds.chance(total), Probability::ZERO, "{total}"),
        (Err(error), Ok(_)) => assert_eq!(error.kind(), ErrorKind::Limit, "{error}"),
        (_, Err(_)) => {}
    };

    for seed in seed..seed + 3 {
        let roll = expr.roll_within(&mut Seeded::new(seed), &mut budget());
        check(roll.as_ref().map(|roll| roll.total()));
        let Ok(roll) = roll else { break };
        assert_eq!(expr.replay(roll.faces()).as_ref(), Ok(&roll));
        assert_eq!(expr.roll_total(&mut Seeded::new(seed)), Ok(roll.total()));
        assert!(!roll.to_string().contains(char::is_control));
        assert!(!roll.is_truncated() || odds.as_ref().map_or(true, |odds| odds.is_truncated()));
    }

    match expr.simulate_with(Simulation::new(70, seed).budget(&mut budget())) {
        Ok(tally) => {
            assert_eq!(tally.iter().map(|(_, count)| count).sum::<u64>(), 70);
            tally.iter().for_each(|(total, _)| check(Ok(total)));
        }
        Err(error) => check(Err(&error)),
    }
}
