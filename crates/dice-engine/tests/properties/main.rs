//! Generated expressions, checked three ways against each other: rolled, solved and simulated.

mod enumeration;
mod notation;
mod programs;
mod simulation;

use dice_engine::{Dialect, Expr, Fraction, Outcome, Seeded};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(1);
    ProptestConfig {
        cases,
        rng_seed,
        failure_persistence: None,
        max_global_rejects: 100_000,
        ..Default::default()
    }
}

/// The text with the spaces, capitals and invisible marks that pasting brings.
fn pasted(text: &str) -> String {
    format!("\u{feff} {}\r\n", text.to_uppercase().replace(' ', "\u{a0}\t"))
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn printing_then_parsing_changes_nothing(expr in notation::expr(), seed: u64) {
        let messy = Expr::parse(&pasted(&expr.to_string()), expr.dialect())?;
        let again = Expr::parse(&messy.to_string(), messy.dialect())?;
        prop_assert_eq!(&again, &messy);
        prop_assert_eq!(again.to_string(), expr.to_string().to_uppercase());
        let roll = |expr: &Expr| {
            let roll = expr.clone().explode_depth(2)?.roll(&mut Seeded::new(seed));
            roll.map(|roll| (roll.total(), roll.faces().collect::<Vec<_>>()))
        };
        prop_assert_eq!(roll(&again).map_err(|error| error.kind()), roll(&expr).map_err(|error| error.kind()));
    }

    #[test]
    fn the_labels_of_a_roll_add_up_to_its_total(expr in prop_oneof![notation::expr(), programs::expr()], seed: u64) {
        let Ok(roll) = expr.roll(&mut Seeded::new(seed)) else { return Ok(()) };
        prop_assert_eq!(&expr.replay(roll.faces())?, &roll);
        if roll.outcomes().next() == Some(Outcome::Number(roll.total())) {
            let sum: Fraction = roll.by_label().into_iter().map(|(_, share)| share).sum();
            let rounded = if expr.dialect() == Dialect::Avrae && sum.is_negative() { sum.ceil() } else { sum.floor() };
            prop_assert_eq!(rounded.to_i64(), Some(roll.total()));
        }
    }

    #[test]
    fn a_roll_its_replay_and_its_bare_total_agree(expr in notation::expr(), seed: u64) {
        let roll = expr.roll(&mut Seeded::new(seed));
        prop_assert_eq!(roll.clone().map(|roll| roll.total()), expr.roll_total(&mut Seeded::new(seed)));
        if let Ok(roll) = roll {
            prop_assert_eq!(&expr.replay(roll.faces())?, &roll);
            let mut shown: Vec<_> = roll.terms().flat_map(|term| term.dice()).map(|die| die.face()).collect();
            let mut drawn: Vec<_> = roll.faces().collect();
            shown.sort_unstable();
            drawn.sort_unstable();
            prop_assert_eq!(shown, drawn);
        }
    }
}
