use oddsmith_core::{Budget, ErrorKind, Fraction, Probability};
use proptest::prelude::*;

fn chance(text: &str) -> Probability {
    text.parse().unwrap()
}

fn one_by_one(chance: &Probability, confidence: &Probability) -> u32 {
    (0..).find(|&tries| chance.at_least_once_in(tries).unwrap() >= *confidence).unwrap()
}

proptest! {
    #![proptest_config(crate::seeded(200))]

    #[test]
    fn tries_match_counting_up(over in 1..=40u128, more in 0..60u128, sure in 0..1000u128) {
        let chance = Probability::new(over, over + more).unwrap();
        let confidence = Probability::new(sure, 1000).unwrap();
        prop_assert_eq!(chance.tries_for(&confidence).unwrap(), one_by_one(&chance, &confidence));
    }

    #[test]
    fn a_boundary_and_its_nearest_neighbours_are_told_apart(
        over in 1..1u128 << 60,
        under in prop_oneof![Just(1u128 << 64), 1u128 << 64..1 << 65],
        tries in 1..60u32,
        digits in 200..2000u32,
    ) {
        let chance = Probability::new(over, under).unwrap();
        let boundary = Fraction::from(chance.at_least_once_in(tries).unwrap());
        let hair = Fraction::new(1, 10).unwrap().pow(digits).unwrap();
        let tries_for = |level: Fraction| chance.tries_for(&level.try_into().unwrap()).unwrap();
        prop_assert_eq!(tries_for(&boundary - &hair), tries);
        prop_assert_eq!(tries_for(&boundary + &hair), tries + 1);
        prop_assert_eq!(tries_for(boundary), tries);
    }
}

#[test]
fn the_ends_of_both_ranges() {
    let tries = |p, level| chance(p).tries_for(&chance(level)).map_err(|error| error.kind());
    assert_eq!([tries("0", "0"), tries("1", "0"), tries("1", "1")], [Ok(0), Ok(0), Ok(1)]);
    assert_eq!([tries("0", "0.1"), tries("0.9", "1")], [Err(ErrorKind::Undefined); 2]);
    // 1 − (1 − 10^−9)^(10^9) is 0.632120559012..., and one try fewer gives 0.632120558644...
    assert_eq!(tries("0.000000001", "0.6321205590"), Ok(1_000_000_000));
    assert_eq!(tries("0.000000001", "0.6321205591"), Err(ErrorKind::Limit));
    assert_eq!(tries("1/18446744073709551616", "0.5"), Err(ErrorKind::Limit));
}

#[test]
fn a_huge_confidence_is_paid_for() {
    let nines = chance(&format!("0.{}", "9".repeat(5000)));
    assert_eq!(chance("0.9").tries_for(&nines), Ok(5000));
    let refusal = chance("0.9").tries_for_within(&nines, &mut Budget::new(1_000_000));
    assert_eq!(refusal.unwrap_err().kind(), ErrorKind::Limit);
}
