use std::collections::BTreeMap;

use num_rational::BigRational;
use num_traits::{One, ToPrimitive, Zero};
use oddsmith_core::internal::{FairDice, Whole};
use oddsmith_core::{Budget, ErrorKind, Pmf, Probability, Scripted};
use proptest::prelude::*;

type Plain<T = i64> = BTreeMap<T, BigRational>;

fn whole(value: impl Into<num_bigint::BigInt>) -> BigRational {
    BigRational::from_integer(value.into())
}

fn gather<T: Ord>(chances: impl IntoIterator<Item = (T, BigRational)>) -> Plain<T> {
    let mut plain = Plain::new();
    for (outcome, chance) in chances {
        *plain.entry(outcome).or_insert_with(BigRational::zero) += chance;
    }
    plain
}

fn pairs<T: Ord, U: Ord>(a: &Plain<T>, b: &Plain, join: impl Fn(&T, i64) -> U) -> Plain<U> {
    let join = &join;
    gather(a.iter().flat_map(|(x, p)| b.iter().map(move |(y, q)| (join(x, *y), p * q))))
}

/// Compares text, so an unreduced chance fails too.
fn same(pmf: &Pmf, plain: &Plain) {
    let ours: Vec<_> = pmf.iter().map(|(outcome, chance)| (outcome, chance.to_string())).collect();
    let theirs: Vec<_> =
        plain.iter().map(|(&outcome, chance)| (outcome, chance.to_string())).collect();
    assert_eq!(ours, theirs);
}

/// Fair dice, runs, lopsided weights, huge weights and far-flung outcomes.
fn die() -> impl Strategy<Value = (Pmf, Plain)> {
    let weight = prop_oneof![3 => 1..4u64, 1 => 1..u64::MAX];
    let listed = |values: BoxedStrategy<i64>| prop::collection::vec((values, weight.clone()), 1..5);
    let weights = prop_oneof![
        (-3..3i64, 1..9i64, 1..4i64)
            .prop_map(|(from, n, step)| (0..n).map(|i| (from + i * step, 1)).collect()),
        (1..4u64)
            .prop_map(|low| (1..=12).map(|face| (face, if face < 3 { low } else { 7 })).collect()),
        listed((-4..6i64).boxed()),
        listed(prop_oneof![0..3i64, -1_000_000_000_000..1_000_000_000_000i64].boxed()),
    ];
    weights.prop_map(|weights: Vec<(i64, u64)>| {
        let total: BigRational = weights.iter().map(|&(_, weight)| whole(weight)).sum();
        let plain = gather(weights.iter().map(|&(value, weight)| (value, whole(weight) / &total)));
        (Pmf::from_weights(weights).unwrap(), plain)
    })
}

proptest! {
    #![proptest_config(crate::seeded(150))]

    #[test]
    fn sums_match_plain_convolution((a, x) in die(), (b, y) in die(), count in 0..7u32) {
        let repeated = (0..count).fold(gather([(0, BigRational::one())]), |sum, _| pairs(&sum, &x, |a, b| a + b));
        same(&a.repeat(count)?, &repeated);
        same(&a.repeat(count)?.plus(&b)?, &pairs(&repeated, &y, |a, b| a + b));
    }

    #[test]
    fn the_recurrence_matches_adding_one_at_a_time((a, _) in die(), count in 20..60u32) {
        prop_assume!(a.max() - a.min() < 100);
        let added = (1..count).try_fold(a.clone(), |sum, _| sum.plus(&a))?;
        prop_assert_eq!(a.repeat(count)?, added);
    }

    #[test]
    fn unlike_dice_match_adding_one_at_a_time(dice in prop::collection::vec((0..40u32, 1..13u32), 0..4)) {
        let (mut added, mut kinds) = (Pmf::constant(-7), Vec::new());
        for (count, sides) in dice {
            let die = Pmf::uniform(0..=i64::from(sides) - 1)?;
            added = (0..count).try_fold(added, |sum, _| sum.plus(&die))?;
            kinds.push(FairDice { count, sides });
        }
        prop_assert_eq!(FairDice::sum(&kinds, -7, &mut Budget::default())?, added);
    }

    /// Weights with a long common factor are not seen to be fair, and so go the general way.
    #[test]
    fn the_highest_of_fair_dice_match_the_general_way(sides in 2..9u32, count in 0..130u32, kept in 0..130u32) {
        let budget = &mut Budget::default();
        let faces = (0..sides.into()).map(|face| (face, Whole::from(u128::MAX / 2 + 1)));
        let disguised = Pmf::from_whole_weights(faces, budget)?;
        prop_assume!(sides.pow(2) * count * kept < 60_000);
        let fair = FairDice { count, sides }.sum_of_highest(kept, 0, budget)?;
        prop_assert_eq!(fair, disguised.sum_of_highest(count, kept)?);
    }

    #[test]
    fn long_chances_are_in_lowest_terms((a, _) in die(), count in 20..90u32) {
        prop_assume!(a.max() - a.min() < 100);
        let sum = a.repeat(count)?;
        let whole = |number: &Whole| format!("{number:?}").parse().unwrap();
        let listed = sum.whole_weights().zip(&sum).zip(sum.iter_f64()).step_by(37);
        for (((_, weight), (_, chance)), (_, float)) in listed {
            let plain = BigRational::new(whole(&weight), whole(&sum.denominator()));
            prop_assert_eq!(chance.to_string(), plain.to_string());
            prop_assert_eq!(Some(float), plain.to_f64());
        }
    }

    #[test]
    fn a_random_count_matches_taking_each_in_turn(
        (a, _) in die(),
        counts in prop::collection::vec((0..6u32, 1..u64::MAX), 1..4),
    ) {
        let counts = Pmf::from_weights(counts)?;
        prop_assert_eq!(a.repeat_randomly(&counts)?, counts.and_then(|&count| a.repeat(count))?);
    }

    #[test]
    fn keeping_the_highest_matches_sorting((a, x) in die(), count in 0..5u32, kept in 0..6u32) {
        let mut rolls = gather([(Vec::new(), BigRational::one())]);
        for _ in 0..count {
            rolls = pairs(&rolls, &x, |roll, face| {
                let mut roll = [&roll[..], &[face]].concat();
                roll.sort();
                roll
            });
        }
        let sums = rolls.into_iter().map(|(roll, p)| (roll.iter().rev().take(kept as usize).sum(), p));
        same(&a.sum_of_highest(count, kept)?, &gather(sums));
    }

    #[test]
    fn composition_matches_plain_sums((a, x) in die(), (b, y) in die(), (c, z) in die()) {
        same(&a.combine(&b, |a, b| *a.max(b))?, &pairs(&x, &y, |a, b| *a.max(&b)));
        let next = a.and_then(|value| Ok(if value % 2 == 0 { b.clone() } else { c.clone() }))?;
        let chances = x.iter().flat_map(|(value, p)| {
            (if value % 2 == 0 { &y } else { &z }).iter().map(move |(next, q)| (*next, p * q))
        });
        same(&next, &gather(chances));
    }

    #[test]
    fn queries_match_plain_sums((a, x) in die(), (b, y) in die(), level in 0..=8u128) {
        let mean: BigRational = x.iter().map(|(v, p)| whole(*v) * p).sum();
        let variance: BigRational = x.iter().map(|(v, p)| (whole(*v) - &mean).pow(2) * p).sum();
        let wins = pairs(&x, &y, |a, b| *a > b).remove(&true).unwrap_or_default();
        let at_most = |bound: i64| x.range(..=bound).map(|(_, p)| p).sum::<BigRational>();
        prop_assert_eq!(a.mean().to_string(), mean.to_string());
        prop_assert_eq!(a.variance().to_string(), variance.to_string());
        prop_assert_eq!(a.beats(&b).to_string(), wins.to_string());
        prop_assert_eq!(a.at_most(2).to_string(), at_most(2).to_string());
        prop_assert_eq!(a.at_least(3), a.at_most(2).complement());
        let quantile = x.keys().find(|&&v| at_most(v) >= whole(level) / whole(8));
        prop_assert_eq!(Some(&a.quantile(&Probability::new(level, 8)?)), quantile);
        prop_assert_eq!(Some(&a.mode()), x.keys().find(|v| Some(&x[v]) == x.values().max()));
    }
}

#[test]
fn long_sums_by_one_big_product_match_the_recurrence() {
    let d10 = Pmf::uniform(1..=10).unwrap();
    let halves = d10.repeat(150).unwrap().plus(&d10.repeat(140).unwrap()).unwrap();
    assert_eq!(halves, d10.repeat(290).unwrap());
}

/// Many faces with uneven weights take one way, and a fair die another.
#[test]
fn both_ways_of_keeping_match_sorting() {
    for weight in [|_| 1, |face| 1 + face * face % 7 * u64::from(u32::MAX)] as [fn(u64) -> u64; 2] {
        let die = Pmf::from_weights((1..=24).map(|face| (face as i64, weight(face)))).unwrap();
        let pair = die.combine(&die, |a, b| (a + b, *a.min(b))).unwrap();
        let sums = pair.combine(&pair, |a, b| a.0 + b.0 - a.1.min(b.1)).unwrap();
        assert_eq!(die.sum_of_highest(4, 3).unwrap(), sums);
    }
}

#[test]
fn a_sample_reads_more_words_only_on_a_boundary() {
    let d3 = Pmf::uniform(1..=3).unwrap();
    let third = 0x5555_5555;
    let scripts: [(&[u32], i64); 5] = [
        (&[0], 1),
        (&[third - 1], 1),
        (&[third, 0], 1),
        (&[third, third + 1], 2),
        (&[u32::MAX], 3),
    ];
    for (words, expected) in scripts {
        let mut source = Scripted::new(words.iter().copied());
        assert_eq!((d3.sample(&mut source), source.remaining()), (Ok(expected), 0));
    }
    let stuck = d3.sample(&mut Scripted::new([third; 100])).unwrap_err();
    assert_eq!(stuck.kind(), ErrorKind::Randomness);
}

#[test]
fn what_is_too_big_is_refused() {
    let d6 = Pmf::uniform(1..=6).unwrap();
    let huge = Pmf::from_weights([(0, 1), (i64::MAX, 1)]).unwrap();
    let refusals = [
        Pmf::uniform(i64::MIN..=i64::MAX),
        d6.repeat(u32::MAX),
        d6.repeat(100_000),
        d6.sum_of_highest(u32::MAX, 1),
        d6.sum_of_highest(100_000, 50_000),
        d6.plus_within(&d6, &mut Budget::new(10)),
        huge.plus(&d6),
        huge.repeat(2),
        huge.sum_of_highest(3, 2),
    ];
    for refusal in refusals {
        assert_eq!(refusal.unwrap_err().kind(), ErrorKind::Limit);
    }
}
