use std::collections::BTreeMap;

use num_bigint::BigInt;
use num_rational::BigRational;
use oddsmith_core::{Budget, ErrorKind, Pmf, Probability};
use proptest::prelude::*;

/// Every total of every repeat, with nothing dropped.
fn plain(weights: &[(i64, u64)], target: i64, repeats: u32) -> Vec<String> {
    let mut totals = BTreeMap::from([(0, BigInt::from(1))]);
    let repeat = |_| {
        for (total, ways) in std::mem::take(&mut totals) {
            for (outcome, weight) in weights {
                *totals.entry(total + outcome).or_default() += &ways * weight;
            }
        }
        let reached = totals.range(target..).map(|(_, ways)| ways).sum();
        BigRational::new(reached, totals.values().sum()).to_string()
    };
    (0..repeats).map(repeat).collect()
}

/// Long and short, on a lattice or far apart, with and without negative outcomes.
fn weights() -> impl Strategy<Value = Vec<(i64, u64)>> {
    let weight = || prop_oneof![3 => 1..4u64, 1 => 1..u64::MAX];
    let far = prop_oneof![-1..3i64, 0..1_000_000_000_000i64];
    let near = (prop::collection::vec((0..50i64, weight()), 1..60), -9..9i64, 1..4i64);
    prop_oneof![
        3 => near.prop_map(|(weights, from, step)| {
            weights.into_iter().map(|(at, weight)| (from + at * step, weight)).collect()
        }),
        1 => prop::collection::vec((far, weight()), 1..4),
    ]
}

proptest! {
    #![proptest_config(crate::seeded(300))]

    #[test]
    fn reach_chances_match_whole_sums(weights in weights(), repeats in 0..10u32, at in -5..110i64) {
        let pmf = Pmf::from_weights(weights.clone()).unwrap();
        let target = pmf.max() * i64::from(repeats) * at / 100;
        let ours = pmf.reach_chances(target, repeats).unwrap();
        let ours: Vec<_> = ours.iter().map(Probability::to_string).collect();
        prop_assert_eq!(ours, plain(&weights, target, repeats));
    }
}

#[test]
fn a_target_out_of_reach_or_barely_in_it_is_cheap() {
    let die = Pmf::uniform(1..=1000).unwrap();
    let within = |target| die.reach_chances_within(target, 1000, &mut Budget::new(30_000_000));
    assert_eq!(within(i64::MAX).unwrap(), vec![Probability::ZERO; 1000]);
    assert_eq!(within(i64::MIN).unwrap(), vec![Probability::ONE; 1000]);
    let all_the_greatest = Probability::new(1, 1000).unwrap().pow(1000).unwrap();
    assert_eq!(within(1_000_000).unwrap()[998..], [Probability::ZERO, all_the_greatest]);
    assert_eq!(within(500_000).unwrap_err().kind(), ErrorKind::Limit);
    assert_eq!(die.reach_chances(5, u32::MAX).unwrap_err().kind(), ErrorKind::Limit);
}

#[test]
fn outcomes_at_the_ends_of_the_range_do_not_overflow() {
    let ends = Pmf::from_weights([(i64::MIN, 1), (0, 1), (i64::MAX, 1)]).unwrap();
    assert_eq!(ends.reach_chances(1, 1).unwrap()[0].to_string(), "1/3");
    assert_eq!(ends.reach_chances(1, 2).unwrap_err().kind(), ErrorKind::Limit);
}

proptest! {
    #![proptest_config(crate::seeded(100))]

    /// Long, uneven factors of several limbs, which are multiplied column by column.
    #[test]
    fn long_sums_match_pair_by_pair(a in weights(), b in weights(), powers in (1..4u32, 1..4u32)) {
        let wide = |weights, power| Pmf::from_weights(weights).unwrap().sum_of_highest(power, 1).unwrap();
        let (a, b) = (wide(a, powers.0), wide(b, powers.1));
        prop_assert_eq!(a.plus(&b).unwrap(), a.combine(&b, |x, y| x + y).unwrap());
    }
}
