//! The quick ways to read and roll a sum, beside the parser and the roller.

use dice_engine::{Dialect, ErrorKind, Expr, Formula, RandomSource, Roll, Seeded};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const TERM: &str =
    "([0-9]{1,7}|[0-9]?[dD][0-9]{1,2}((kh|kl|dl|dh)[0-5]?)?|[1-3][0-9]d6kh[0-9]{1,2})";
const MODIFIED: &str = "[0-6]?d(1|2|4|6|10|70000)((r|rr|ro|!|!!|x|e)((<|<=|>|>=|=)?[0-7])?)?(min[0-7])?\
    ((kh|kl|dl|dh)[0-8])?((cs)?(<|<=|>|>=)[0-7])?";

fn rolls_as_any_other(text: &str, dialect: Dialect, seed: u64) -> Result<(), TestCaseError> {
    let quick = Expr::parse(text, dialect);
    prop_assert_eq!(&quick, &Formula::parse(text, dialect).and_then(|formula| formula.bind(&())));
    let Ok(quick) = quick else { return Ok(()) };
    for quick in [quick.clone(), quick.explode_depth(seed as u32 % 3)?] {
        // A product is no sum, so this goes through the roller.
        let plain = Expr::parse(&format!("1*({text})"), dialect)?;
        let plain =
            plain.explode_depth(quick.get_explode_depth().unwrap_or(Expr::ROLLING_DEPTH))?;
        let plain = plain.roll(&mut Seeded::new(seed))?;
        let roll = quick.roll(&mut Seeded::new(seed))?;
        prop_assert_eq!((roll.total(), roll.is_truncated()), (plain.total(), plain.is_truncated()));
        prop_assert_eq!(quick.roll_total(&mut Seeded::new(seed))?, plain.total());
        prop_assert!(roll.faces().eq(plain.faces()));
        let dice = |roll: &Roll| roll.terms().flat_map(|term| term.dice()).collect::<Vec<_>>();
        prop_assert_eq!(dice(&roll), dice(&plain));
    }
    Ok(())
}

#[test]
fn a_source_that_is_stuck_on_a_rerolled_face_gets_an_error() {
    struct Stuck;
    impl RandomSource for Stuck {
        fn next_word(&mut self) -> dice_engine::Result<u32> {
            Ok(0)
        }
    }
    let error = "1d4r1".parse::<Expr>().unwrap().roll_total(&mut Stuck).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Limit);
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1500,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    })]

    #[test]
    fn a_sum_rolls_as_any_other_expression(
        text in proptest::string::string_regex(&format!("{TERM}(([+-]| [+-] | \\+){TERM}){{0,7}}")).unwrap(),
        dialect in proptest::sample::select(Dialect::ALL),
        seed: u64,
    ) {
        rolls_as_any_other(&text, dialect, seed)?;
    }

    #[test]
    fn so_does_one_with_modifiers(
        text in proptest::string::string_regex(&format!("{MODIFIED}(([+-]| [+-] )({MODIFIED}|[0-9])){{0,2}}")).unwrap(),
        dialect in prop_oneof![Just(Dialect::Standard), proptest::sample::select(Dialect::ALL)],
        seed: u64,
    ) {
        rolls_as_any_other(&text, dialect, seed)?;
    }
}
