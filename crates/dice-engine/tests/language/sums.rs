//! The quick ways to read and roll a sum, beside the parser and the roller.

use dice_engine::{Dialect, Expr, Formula, Seeded};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const TERM: &str =
    "([0-9]{1,7}|[0-9]?[dD][0-9]{1,2}((kh|kl|dl|dh)[0-5]?)?|[1-3][0-9]d6kh[0-9]{1,2})";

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
        let quick = Expr::parse(&text, dialect);
        prop_assert_eq!(&quick, &Formula::parse(&text, dialect).and_then(|formula| formula.bind(&())));
        if let Ok(quick) = quick {
            // A product is no sum, so this goes through the roller.
            let plain = Expr::parse(&format!("1*({text})"), dialect)?.roll(&mut Seeded::new(seed))?;
            let roll = quick.roll(&mut Seeded::new(seed))?;
            prop_assert_eq!(roll.total(), plain.total());
            prop_assert_eq!(quick.roll_total(&mut Seeded::new(seed))?, plain.total());
            prop_assert!(roll.faces().eq(plain.faces()));
            prop_assert!(roll.terms().flat_map(|term| term.dice()).eq(plain.terms().flat_map(|term| term.dice())));
        }
    }
}
