//! Exact odds beside the sum over every sequence of draws.

use std::collections::{BTreeMap, VecDeque};

use dice_engine::{
    Budget, Dialect, Error, ErrorKind, Expr, Fraction, RandomSource, Result, Scripted,
};
use proptest::prelude::*;

/// Gives its draws, and then notes the size of the die that is asked for next.
struct Prefix<'a> {
    draws: std::slice::Iter<'a, u32>,
    next_die: Option<u32>,
}

impl RandomSource for Prefix<'_> {
    fn next_word(&mut self) -> Result<u32> {
        unreachable!("dice are drawn with `below`")
    }

    fn below(&mut self, bound: u32) -> Result<u32> {
        self.draws.next().copied().ok_or_else(|| {
            self.next_die = Some(bound);
            Error::new(ErrorKind::Randomness, "")
        })
    }
}

#[derive(Default)]
struct Enumerated {
    /// By the results, as they print.
    chances: BTreeMap<String, Fraction>,
    /// The chance of the sequences not reached. A reroll without end always leaves some.
    unreached: Fraction,
    errors: Vec<ErrorKind>,
    truncated: bool,
}

fn enumerate(expr: &Expr, most_rolls: usize) -> Enumerated {
    let (mut found, mut open) = (Enumerated::default(), VecDeque::from([(Vec::new(), 1i128)]));
    for _ in 0..most_rolls {
        let Some((draws, ways)) = open.pop_front() else { break };
        let mut source = Prefix { draws: draws.iter(), next_die: None };
        match (expr.roll(&mut source), source.next_die) {
            (_, Some(sides)) if ways < 1 << 100 => {
                open.extend(
                    (0..sides)
                        .map(|draw| ([&draws[..], &[draw]].concat(), ways * i128::from(sides))),
                );
            }
            (_, Some(_)) => open.push_back((draws, ways)),
            (Err(error), _) => found.errors.push(error.kind()),
            (Ok(roll), _) => {
                assert_eq!(expr.roll_total(&mut Scripted::new(draws)), Ok(roll.total()));
                let sum = found
                    .chances
                    .entry(format!("{:?}", roll.outcomes().collect::<Vec<_>>()))
                    .or_default();
                *sum = &*sum + Fraction::new(1, ways).unwrap();
                found.truncated |= roll.is_truncated();
            }
        }
    }
    found.unreached = open.into_iter().map(|(_, ways)| Fraction::new(1, ways).unwrap()).sum();
    found
}

/// Whether every sequence was reached, so that the check was one of equality.
fn check(expr: &Expr, most_rolls: usize) -> bool {
    let found = enumerate(expr, most_rolls);
    let whole = found.unreached == Fraction::ZERO;
    let odds = match expr.joint_distribution_within(&mut Budget::new(400_000_000)) {
        Ok(odds) => odds,
        Err(error) => {
            assert!(!whole || !found.errors.is_empty(), "{expr:?} fails only when solved: {error}");
            return whole;
        }
    };
    assert_eq!(found.errors, [], "{expr:?}");
    let exact: BTreeMap<_, _> =
        odds.iter().map(|(results, chance)| (format!("{results:?}"), chance)).collect();
    for (results, least) in &found.chances {
        let chance = exact.get(results).map(|chance| chance.as_fraction());
        assert!(chance >= Some(least), "{expr:?} at {results}: {chance:?}, not {least}");
    }
    assert_eq!(expr.distribution(), Ok(odds.first()), "{expr:?}");
    // Both add up to 1, so with nothing unreached they are equal.
    assert!(odds.is_truncated() || !found.truncated, "{expr:?}");
    whole
}

proptest! {
    #![proptest_config(crate::seeded(700))]

    #[test]
    fn exact_odds_equal_the_enumeration(expr in crate::notation::expr()) {
        // Only cases that were enumerated to the end count towards the number asked for.
        prop_assume!(check(&expr, 2500));
    }

    #[test]
    fn exact_odds_of_programs_equal_the_enumeration(expr in crate::programs::expr()) {
        prop_assume!(check(&expr, 2500));
    }

    /// Many programs have some chance of an error, and then no odds to compare.
    #[test]
    fn so_do_those_of_programs_that_cannot_fail(expr in crate::programs::expr()) {
        prop_assume!(expr.distribution_within(&mut Budget::new(20_000_000)).is_ok());
        prop_assume!(check(&expr, 2500));
    }
}

#[test]
fn each_method_equals_the_enumeration() {
    let cases = [
        ("7d4dl2dh2", Dialect::Standard),
        ("5d4kh3cs<=2", Dialect::Standard),
        ("4d5kl2cs2cs4", Dialect::Standard),
        ("3d3!pkh3ro2", Dialect::Standard),
        ("4d3kh3ro1kl2ro3dl1", Dialect::Standard),
        ("4d[1,1000000000000,3]kh2", Dialect::Standard),
        ("{d2,d3,d2+1,d2*2,d2-1,d2*3,d2+2,3,d[0,5],d2}dl1dh1", Dialect::Standard),
        ("{d2,d3,d2+1,d2*2,d2-1,d2*3,d2+2,3,d[0,5],d2}dh2>=2", Dialect::Standard),
        ("{6/d4,d4/3,1.5}dl1", Dialect::Standard),
        ("d4*4000000000000000000/4000000000000000000", Dialect::Standard),
        ("d3-d3+d3+d3-d3+d3/2+d3/2", Dialect::Standard),
        ("$p = 5d4; a: $p kh2, b: $p cs1, c: longest_run($p), d: set_value($p)", Dialect::Standard),
        (
            "$p = 3d4; $q = 2d3!; a: wins($p, $q), b: wins($q dh1, $p), c: sets($p + $q, 2)",
            Dialect::Standard,
        ),
        ("$p = 4d3; $q = 2df; a: $p cs3f1 + $q, b: {$p + $q + $q}cs<2", Dialect::Standard),
        ("$p = 3d3; $q = ($p cs>1)d3; {$p + $q}kh3 + $p cs=($p kh1)", Dialect::Standard),
        ("longest_run({d6/2, d4/2, d3, 1.5})", Dialect::Standard),
        ("2d3advx2=3kh2r1<3", Dialect::Foundry),
        ("(d5-3)d3kh1", Dialect::Foundry),
        ("3d3e3k>1pl1", Dialect::Avrae),
        ("(d4/2,d3,d3)kh1kl1k1", Dialect::Avrae),
    ];
    for (text, dialect) in cases {
        let Ok(expr) = Expr::parse(text, dialect).and_then(|expr| expr.explode_depth(2)) else {
            panic!("{text} does not parse");
        };
        assert!(check(&expr, 100_000), "{text} was not enumerated to the end");
    }
}
