//! Every public item, used as a caller would, so that a break fails to compile.

use std::collections::HashSet;

use oddsmith_core::{
    Budget, Error, ErrorKind, Fraction, Pmf, Probability, RandomSource, Ratio, Result, Rounding,
    Scale, Scripted, Seeded, Tally,
};

fn shareable<T: Clone + std::fmt::Debug + Send + Sync>() {}

#[test]
fn values_can_be_shared_between_threads() {
    shareable::<(Budget, Error, Fraction, Pmf, Probability, Ratio, Scripted, Seeded, Tally)>();
    assert_eq!(size_of::<Result<()>>(), size_of::<usize>());
}

#[test]
fn errors_carry_a_kind_a_message_and_a_span() {
    let error = Error::out_of_range("level", 0, 1..=100).with_span(3..4).with_context("line 2");
    assert_eq!((error.kind(), error.span()), (ErrorKind::OutOfRange, Some(3..4)));
    assert_eq!(error.message(), "line 2: level must be from 1 to 100, not 0");
    assert_eq!((error.byte_span("é×é—x"), error.byte_span("é")), (Some(6..9), Some(2..2)));
    let boxed: Box<dyn std::error::Error + Send + Sync> =
        Error::new(ErrorKind::Limit, "big").into();
    assert_eq!(boxed.to_string(), "big");
    assert_eq!(Error::unknown_name("op", "rol", ["roll"]).kind(), ErrorKind::UnknownName);
    use ErrorKind::*;
    let kinds =
        [Syntax, OutOfRange, UnknownName, Unsupported, Limit, Undefined, Randomness, Cancelled];
    let names = "syntax out_of_range unknown_name unsupported limit undefined randomness cancelled";
    assert_eq!(kinds.map(|kind| kind.to_string()).join(" "), names);
}

#[test]
fn a_budget_spends_only_what_it_has() -> Result<()> {
    let mut budget = Budget::new(100);
    budget.spend(10)?;
    budget.spend_on_bytes(5)?;
    budget.afford(50)?;
    assert_eq!(budget.spend(51).unwrap_err().kind(), ErrorKind::Limit);
    assert_eq!((budget.limit(), budget.remaining()), (100, 50));
    assert!(Budget::unlimited().limit() > Budget::default().limit());
    Ok(())
}

#[test]
fn integers_scale_with_a_named_rounding() {
    const HALF: Ratio = Ratio::of::<1, 2>();
    assert_eq!((Ratio::new(2, 4), Ratio::over::<100>(50)), (Some(HALF), HALF));
    assert_eq!((HALF.numerator(), HALF.denominator()), (1, 2));
    let rules = [Rounding::Down, Rounding::HalfUp, Rounding::HalfDown];
    assert_eq!(rules.map(|rounding| (-7i32).scale(HALF, rounding)), [-3, -4, -3]);
    assert_eq!((7u8.scale_down(HALF), 7u16.checked_scale(HALF, Rounding::Down)), (3, Some(3)));
}

#[test]
fn fractions_and_probabilities() -> Result<()> {
    let x = Fraction::new(7, -2)?;
    let parts =
        [x.numerator(), x.denominator(), x.floor(), x.ceil(), x.abs() + &x, -x.pow(2)?.floor()];
    assert_eq!(parts.map(|part| part.to_i64()), [-7, 2, -4, -3, 0, -12].map(Some));
    assert_eq!((x.bits(), x.is_negative(), x.to_f64()), (3, true, -3.5));
    assert_eq!(x.recip(), Fraction::ONE.checked_div(&x));
    assert_eq!(
        [x.clone(), -&x].into_iter().sum::<Fraction>(),
        Fraction::ZERO - Fraction::default()
    );
    assert_eq!(format!("{x} {} {}", x.decimal(1), x.percent(0)), "-7/2 -3.5 -350%");

    let p = Probability::try_from(Fraction::from(1u8) * "0.25".parse::<Fraction>()?)?;
    assert_eq!((p.pow(2)?, p.to_f64()), (&p * &p, 0.25));
    assert_eq!(Fraction::from(p.at_least_once_in(2)?), Fraction::new(7, 16)?);
    assert_eq!(p.complement().as_fraction(), "3/4".parse::<Probability>()?.as_ref());
    assert_eq!(
        HashSet::from([Probability::ZERO, Probability::default(), Probability::ONE]).len(),
        2
    );
    assert_eq!(p.tries_for(&Probability::new(7, 16)?)?, 2);
    assert_eq!(p.tries_for_within(&Probability::new(1, 2)?, &mut Budget::default())?, 3);
    assert_eq!(p.percent(0).to_string(), "25%");
    Ok(())
}

#[test]
fn fractions_mix_with_integers() -> Result<()> {
    let mut x = (Fraction::new(1, 2)? * 3 + 1u8).abs() / Fraction::from(5usize);
    assert_eq!((1 - &x, 1 / &x), (x.clone(), 2.into()));
    x += 2;
    x *= Fraction::from(-2isize);
    x -= &Fraction::ONE;
    x /= 2;
    assert_eq!((i8::try_from(&x)?, i128::try_from(Fraction::from(i128::MIN))?), (-3, i128::MIN));
    for misfit in [x.clone(), x.clone() / -2, 256.into()] {
        assert_eq!(u8::try_from(misfit).unwrap_err().kind(), ErrorKind::OutOfRange);
    }
    assert_eq!([x.clone(), x].into_iter().product::<Fraction>(), 9.into());
    Ok(())
}

#[test]
fn a_distribution_is_a_collection() -> Result<()> {
    let die = Pmf::from_weights([("a", 1), ("b", 3)])?;
    let listed = [("a", Probability::new(1, 4)?), ("b", Probability::new(3, 4)?)];
    assert_eq!((die.len(), die.iter_f64().next_back()), (2, Some(("b", 0.75))));
    assert!((&die).into_iter().eq(listed.clone()));
    assert!(die.into_iter().rev().eq(listed.into_iter().rev()));
    Ok(())
}

#[test]
fn distributions() -> Result<()> {
    let (d2, budget) = (Pmf::uniform(1..=2)?, &mut Budget::default());
    let two = Pmf::from_weights([(2, 1), (3, 2), (4, 1)])?;
    let twice = Pmf::constant(2);
    let ways = [
        d2.plus(&d2),
        d2.plus_within(&d2, budget),
        d2.repeat(2),
        d2.repeat_within(2, budget),
        d2.repeat_randomly(&twice),
        d2.repeat_randomly_within(&twice, budget),
        d2.sum_of_highest(2, 2),
        d2.sum_of_highest_within(2, 3, budget),
        d2.combine(&d2, |a, b| a + b),
        d2.combine_within(&d2, |a, b| Ok(a + b), budget),
        d2.and_then(|a| Ok(d2.map(|b| a + b))),
        d2.and_then_within(|a, budget| d2.try_map_within(|b| Ok(a + b), budget), budget),
    ];
    assert!(ways.into_iter().all(|way| way == Ok(two.clone())));

    let quarter = Probability::new(1, 4)?;
    let chances = [
        two.chance(2),
        two.at_most(2),
        two.at_least(4),
        two.chance_that(|&n| n > 3),
        d2.beats(&d2),
    ];
    assert!(chances.iter().all(|chance| *chance == quarter));
    assert_eq!(
        [two.min(), two.quantile(&quarter), two.median(), two.mode(), two.max()],
        [2, 2, 3, 3, 4]
    );
    assert_eq!((two.mean(), two.variance()), (3.into(), Fraction::new(1, 2)?));
    assert_eq!((two.iter().next_back(), two.outcomes().len()), (Some((4, quarter.clone())), 3));
    assert_eq!(two.given(|&n| n != 3), Some(d2.map(|n| 2 * n)));
    assert_eq!(Pmf::from(&quarter), two.map(|&n| n == 2));
    assert_eq!(d2.reach_chances(4, 2)?, [Probability::ZERO, quarter]);
    assert_eq!(d2.reach_chances_within(1, 1, budget)?, [Probability::ONE]);
    assert_eq!(two.sample(&mut Scripted::new([1 << 31]))?, 3);
    assert!(d2.repeat(1000)?.printing_work() > 100 * two.printing_work());
    Ok(())
}

#[test]
fn tallies() -> Result<()> {
    let mut tally = Tally::new();
    assert_eq!((tally.mean(), &tally), (None, &Tally::default()));
    tally.merge(Tally::from_counts([(4, 1), (9, 0), (1, 1), (4, 2)])?)?;
    assert_eq!(
        (tally.iter().collect::<Vec<_>>(), tally.trials(), tally.count(9)),
        (vec![(1, 1), (4, 3)], 4, 0)
    );
    assert_eq!((tally.share(4), tally.mean()), (Fraction::new(3, 4)?, Some(Fraction::new(13, 4)?)));
    assert_eq!(
        tally.merge(Tally::from_counts([(0, u64::MAX)])?).unwrap_err().kind(),
        ErrorKind::Limit
    );
    Ok(())
}

/// The words come from a separate ChaCha8 in Python. They must never change.
#[test]
fn the_seeded_stream_is_pinned() -> Result<()> {
    let mut source = Seeded::new(1);
    let words = (0..70).map(|_| source.next_word()).collect::<Result<Vec<_>>>()?;
    assert_eq!([words[0], words[1], words[69]], [2699648719, 1638484553, 3490483871]);
    let mut generator = <Seeded as oddsmith_core::rand_core::SeedableRng>::seed_from_u64(1);
    assert_eq!(rand::Rng::next_u64(&mut generator), 1638484553 << 32 | 2699648719);
    assert_eq!(source.clone().next_word(), source.next_word());
    Ok(())
}

#[test]
fn a_source_that_fails_or_sticks_is_an_error() {
    struct Unplugged;
    impl oddsmith_core::rand_core::TryRng for Unplugged {
        type Error = std::fmt::Error;
        fn try_next_u32(&mut self) -> Result<u32, Self::Error> {
            Err(std::fmt::Error)
        }
        fn try_next_u64(&mut self) -> Result<u64, Self::Error> {
            Err(std::fmt::Error)
        }
        fn try_fill_bytes(&mut self, _: &mut [u8]) -> Result<(), Self::Error> {
            Err(std::fmt::Error)
        }
    }
    let mut stuck = Scripted::new([u32::MAX; 1000]);
    assert_eq!(
        [Unplugged.below(6), stuck.below(6)].map(|draw| draw.unwrap_err().kind()),
        [ErrorKind::Randomness; 2]
    );
    assert!(stuck.remaining() > 0);
    assert_eq!(stuck.below(0).unwrap_err().kind(), ErrorKind::OutOfRange);
}

#[cfg(feature = "system")]
#[test]
fn the_system_does_not_repeat_itself() -> Result<()> {
    use oddsmith_core::System;
    let mut source = System::default();
    let words = (0..200).map(|_| source.next_word()).collect::<Result<HashSet<_>>>()?;
    assert!(words.len() > 190 && System::new().below(1)? == 0);
    assert_ne!(System::seed()?, System::seed()?);
    Ok(())
}

#[cfg(feature = "threads")]
#[test]
fn a_run_reports_its_earliest_error_on_any_number_of_threads() {
    use oddsmith_core::{Lanes, Simulation};
    let roll = |lanes: &mut Lanes, trials, _: &mut Budget| {
        let mut draw = [0];
        lanes.fill_below(10, &mut draw)?;
        match draw {
            [0] => Err(Error::new(ErrorKind::Undefined, lanes.next_word()?.to_string())),
            [draw] => Tally::from_counts([(draw, trials)]),
        }
    };
    let run = |threads| {
        let (budget, go_on) = (&mut Budget::unlimited(), |_| std::ops::ControlFlow::Continue(()));
        Simulation::new(200, 1)
            .threads(threads)
            .budget(budget)
            .on_progress(go_on)
            .run(1 << 30, roll)
    };
    assert_eq!(run(1).unwrap_err(), run(4).unwrap_err());
}

#[cfg(feature = "threads")]
#[test]
fn chunks_with_many_outcomes_are_not_all_held_at_once() -> Result<()> {
    use std::sync::atomic::{AtomicU64, Ordering::SeqCst};
    let (rolled, mut reported, budget) = (AtomicU64::new(0), 0, &mut Budget::unlimited());
    let simulation = oddsmith_core::Simulation::new(8, 1).threads(64).budget(budget);
    assert_eq!((simulation.trials(), simulation.seed(), simulation.get_threads()), (8, 1, 64));
    let watch = |_| {
        assert!(rolled.load(SeqCst) - reported <= 3);
        reported = rolled.load(SeqCst);
        std::ops::ControlFlow::Continue(())
    };
    simulation.on_progress(watch).run(1 << 30, |_, _, _| {
        rolled.fetch_add(1, SeqCst);
        Tally::from_counts((0..900_000).map(|outcome| (outcome, 1)))
    })?;
    assert_eq!(reported, 8);
    Ok(())
}

#[cfg(feature = "num-rational-04")]
#[test]
fn num_rational_bridges() -> Result<()> {
    use num_rational::BigRational;
    let half = Probability::try_from(BigRational::new_raw((-2).into(), (-4).into()))?;
    assert_eq!(BigRational::from(half.clone()), BigRational::from(Fraction::new(1, 2)?));
    assert!(Fraction::try_from(BigRational::new_raw(1.into(), 0.into())).is_err());
    let coin = Pmf::from(&half);
    assert_eq!(Pmf::from_big_weights(coin.big_weights())?, coin);
    Ok(())
}

#[cfg(feature = "serde")]
#[test]
fn stored_forms_are_pinned_and_checked() -> Result<()> {
    type Stored = (Fraction, Probability, Pmf, Tally);
    let values: Stored = (
        Fraction::new(-7, 2)?.pow(61)?,
        Probability::new(3, 4)?,
        Pmf::from_weights([(-1, 1), (0, 2), (5, 3)])?,
        Tally::from_counts([(1, 10), (6, 12)])?,
    );
    let stored = include_str!("fixtures/stored.json");
    assert_eq!(serde_json::from_str::<Stored>(stored).unwrap(), values);
    assert_eq!(serde_json::to_value(values).unwrap(), stored.parse::<serde_json::Value>().unwrap());
    for (right, wrong) in
        [("3/4", "5/4"), ("3/4", "3/0"), ("1/6", "1/7"), ("[5,", "[0,"), ("10]", "-1]")]
    {
        assert!(serde_json::from_str::<Stored>(&stored.replace(right, wrong)).is_err(), "{wrong}");
    }
    Ok(())
}
