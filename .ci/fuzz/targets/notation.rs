//! Dice notation and chat: the parser, the stored forms, and the roller, the solver and the simulator against one another.
//! `DIALECT` names the one dialect to read; without it, each text is read in all four.
#![no_main]

use std::sync::LazyLock;

use dice_engine::{
    Budget, Dialect, Error, ErrorKind, Expr, Formula, Fraction, Message, Mode, Outcome,
    Probability, Rewrite, Roll, Seeded, Simulation,
};

static DIALECTS: LazyLock<Vec<Dialect>> = LazyLock::new(|| match std::env::var("DIALECT") {
    Ok(name) => vec![name.parse().unwrap()],
    Err(_) => Dialect::ALL.to_vec(),
});

/// What follows a `|` is the variable `v`.
fn sheet(rest: &str) -> [(&str, &str); 5] {
    [("n", "2"), ("h", "1/2"), ("d", "d4"), ("s", r#"d["a","b","a a"]"#), ("v", rest)]
}

libfuzzer_sys::fuzz_target!(|input: &str| {
    let (text, rest) = input.split_once('|').unwrap_or((input, "1d20"));
    let (sheet, seed) = (sheet(rest), input.len());
    let rewrite =
        Rewrite::from(Mode::ALL[seed % 3]).critical(seed % 7 == 0).maximize(seed % 11 == 0);
    for &dialect in &*DIALECTS {
        let read = |text: &str| Formula::parse(text, dialect)?.bind(&sheet);
        if !text.contains('@') {
            assert_eq!(Expr::parse(text, dialect), read(text));
        }
        match read(text).and_then(|expr| expr.rewrite(rewrite)) {
            Err(error) => check_span(error.span(), text),
            Ok(expr) => {
                assert_eq!(
                    read(&expr.to_string()).and_then(|again| again.rewrite(rewrite)).as_ref(),
                    Ok(&expr)
                );
                expr.warnings().iter().for_each(|warning| check_span(Some(warning.span()), text));
                cross_check(
                    &expr.explode_depth([0, 1, 2, 9][seed % 4]).unwrap(),
                    text,
                    seed as u64,
                );
            }
        }
        match Message::parse(text, dialect, &sheet) {
            Err(error) => check_span(error.span(), text),
            Ok(message) => check_message(&message, text, seed as u64),
        }
    }
});

fn check_message(message: &Message, text: &str, seed: u64) {
    for item in message.items() {
        let typed: String = text.chars().take(item.span().end).skip(item.span().start).collect();
        assert_eq!(item.text(), typed);
    }
    message.warnings().iter().for_each(|warning| check_span(Some(warning.span()), text));
    if let Ok(rolls) = message.roll_within(&mut Seeded::new(seed), &mut budget()) {
        assert_eq!(
            message.replay(rolls.iter().flatten().flat_map(Roll::faces)).as_ref(),
            Ok(&rolls)
        );
        rolls.iter().filter_map(|rolls| rolls.first()).for_each(|roll| check_roll(roll, text));
    }
}

fn check_roll(roll: &Roll, text: &str) {
    assert!(!roll.to_string().contains(char::is_control));
    roll.terms().for_each(|term| check_span(Some(term.span()), text));
    roll.constants().for_each(|number| check_span(Some(number.span()), text));
    if roll.outcomes().next() == Some(Outcome::Number(roll.total())) {
        let sum: Fraction = roll.by_label().into_iter().map(|(_, share)| share).sum();
        assert!([sum.floor(), sum.ceil()].contains(&roll.total().into()), "{sum}");
    }
    let stored = postcard::to_allocvec(roll).unwrap();
    assert_eq!(&postcard::from_bytes::<Roll>(&stored).unwrap(), roll);
}

fn check_span(span: Option<std::ops::Range<usize>>, text: &str) {
    if let Some(span) = span {
        assert!(span.start <= span.end && span.end <= text.chars().count(), "{span:?}");
    }
}

fn budget() -> Budget {
    Budget::new(300_000)
}

fn cross_check(expr: &Expr, text: &str, seed: u64) {
    let odds = expr.distribution_within(&mut budget());
    let _ = (expr.split_flat_within(&mut budget()), expr.summands_within(&mut budget()));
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
        check_roll(&roll, text);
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
