//! The engine for exact states, against maps of big numbers and of fractions.

use std::collections::BTreeMap;

use num_bigint::BigUint;
use oddsmith_core::internal::{Row, Rows, States, Whole};
use oddsmith_core::{Budget, ErrorKind, Fraction};
use proptest::collection::vec;
use proptest::prelude::*;

type Plain = BTreeMap<i64, BigUint>;

fn big(whole: &Whole) -> BigUint {
    format!("{whole:?}").parse().unwrap()
}

/// Words that are small, or near enough to the top to carry.
fn word() -> impl Strategy<Value = u64> {
    prop_oneof![0..4u64, 0..1000u64, any::<u64>(), u64::MAX - 2..]
}

fn whole() -> impl Strategy<Value = Whole> {
    let base = Whole::from(1u128 << 64);
    let from_words = move |words: Vec<u64>| {
        words.iter().fold(Whole::ZERO, |high, &low| high * &base + &low.into())
    };
    prop_oneof![4 => vec(word(), 0..5), 1 => vec(word(), 45..60)].prop_map(from_words)
}

fn row() -> impl Strategy<Value = Row> {
    let ways = prop_oneof![vec((-9..9i64, 0..9u64), 0..12), vec((-30..30i64, word()), 0..60)];
    (ways, prop_oneof![3 => Just(Whole::ONE), 1 => whole()]).prop_map(|(ways, factor)| {
        let mut row = Row::from_ways(ways, &mut Budget::default()).unwrap();
        row.scale(&factor, &mut Budget::default()).unwrap();
        row
    })
}

fn gather(weights: impl Iterator<Item = (i64, BigUint)>) -> Plain {
    let mut plain = Plain::new();
    for (number, weight) in weights.filter(|(_, weight)| *weight != BigUint::ZERO) {
        *plain.entry(number).or_default() += weight;
    }
    plain
}

/// The row's weights, once its total and bounds are seen to agree with them.
fn plain(row: &Row) -> Plain {
    let plain = gather(row.iter().map(|(number, weight)| (number, big(&weight))));
    assert_eq!(big(row.total()), plain.values().sum());
    assert_eq!(row.bounds(), plain.keys().copied().min().zip(plain.keys().copied().max()));
    plain
}

proptest! {
    #![proptest_config(crate::seeded(300))]

    #[test]
    fn wholes_are_big_numbers(a in whole(), b in whole(), exponent in 0..6u32) {
        let (x, y) = (big(&a), big(&b));
        prop_assert_eq!(big(&(&a + &b)), &x + &y);
        prop_assert_eq!(&(&a + &b) - &b, a.clone());
        prop_assert_eq!(big(&(&a * &b)), &x * &y);
        prop_assert_eq!(big(&a.pow(exponent)), x.pow(exponent));
        prop_assert_eq!((a.cmp(&b), a.bits()), (x.cmp(&y), x.bits()));
        if !b.is_zero() {
            let (quotient, rest) = a.div_rem(&b);
            prop_assert_eq!((big(&quotient), big(&rest)), (&x / &y, &x % &y));
        }
    }

    #[test]
    fn rows_add_up(a in row(), b in row(), mut c in row(), factor in whole(), at in -40..40i64) {
        let budget = &mut Budget::default();
        let (x, y, z) = (plain(&a), plain(&b), plain(&c));
        let sum = gather(x.iter().flat_map(|(i, v)| y.iter().map(move |(j, w)| (i + j, v * w))));
        prop_assert_eq!(&plain(&a.plus(&b, budget)?), &sum);
        let reaching = a.weight_of_sum_at_least(&b, at, budget)?;
        prop_assert_eq!(big(&reaching), sum.range(at..).map(|(_, weight)| weight).sum());
        c.add_sum(&a, &b, &factor, budget)?;
        let scale = big(&factor);
        let scaled = sum.into_iter().map(|(number, weight)| (number, weight * &scale));
        prop_assert_eq!(plain(&c), gather(scaled.chain(z)));
    }

    #[test]
    fn rows_are_cut_and_clamped(mut a in row(), at in -40..40i64, len in 0..30i64) {
        let (mut x, mut clamped) = (plain(&a), a.clone());
        let clamp = |number: i64| number.clamp(at, at + len);
        clamped.clamp(at, at + len);
        prop_assert_eq!(plain(&clamped), gather(x.iter().map(|(&i, w)| (clamp(i), w.clone()))));
        prop_assert_eq!(plain(&clamped), plain(&a.map(clamp, &mut Budget::default())?));
        let inside = x.range(at..=at + len).map(|(_, weight)| weight).sum();
        prop_assert_eq!(big(&a.weight_in(at..=at + len)), inside);
        let (mut part, budget) = (Row::constant(0), &mut Budget::default());
        part.add_part(&a, at..=at + len, -at, &3u64.into(), budget)?;
        part.add_weight(at, &u64::MAX.into(), budget)?;
        let moved = x.range(at..=at + len).map(|(number, weight)| (number - at, weight * 3u8));
        let others = [(0, 1u8.into()), (at, u64::MAX.into())];
        prop_assert_eq!(plain(&part), gather(moved.chain(others)));
        prop_assert_eq!(plain(&a.split_off(at)), x.split_off(&at));
        prop_assert_eq!(plain(&a), x);
    }

    /// A walk over five cases, each with branches of its own that add to a number.
    #[test]
    fn steps_agree_with_fractions(
        branches in vec(vec((0..5usize, -2..3i64, word(), word()), 0..4), 5),
        steps in 0..5,
    ) {
        let budget = &mut Budget::default();
        let mut plain = BTreeMap::from([((0, 0), Fraction::ONE)]);
        let (mut states, mut rows) = (States::new((0, 0)), Rows::new(0, Row::constant(0)));
        for _ in 0..steps {
            for ((case, number), chance) in std::mem::take(&mut plain) {
                for &(to, added, ways, out_of) in branches[case].iter().filter(|b| b.2 > 0) {
                    let sum = plain.entry((to, number + added)).or_default();
                    *sum = &*sum + &chance * Fraction::new(ways.into(), out_of.max(1).into())?;
                }
            }
            states.step(budget, |&(case, number): &(usize, i64), next| {
                branches[case].iter().try_for_each(|&(to, added, ways, out_of)| {
                    next.add((to, number + added), ways, out_of.max(1))
                })
            })?;
            rows.step(budget, |&case: &usize, row, next| {
                branches[case].iter().try_for_each(|&(to, added, ways, out_of)| {
                    let chance = (&ways.into(), &out_of.max(1).into());
                    next.add_sum(to, row, &Row::constant(added), chance)
                })
            })?;
        }
        let mut over = |weight: Whole, denominator| weight.over(denominator, budget).unwrap();
        let by_states = states.iter().map(|(&state, w)| (state, over(w, states.denominator())));
        prop_assert_eq!(&by_states.collect::<BTreeMap<_, _>>(), &plain);
        let cells = rows.iter().flat_map(|(&case, row)| row.iter().map(move |(n, w)| ((case, n), w)));
        let by_rows = cells.map(|(state, weight)| (state, over(weight, rows.denominator())));
        prop_assert_eq!(by_rows.collect::<BTreeMap<_, _>>(), plain);
    }
}

#[test]
fn what_is_too_big_is_refused() {
    let far_apart = Row::from_ways([(i64::MIN, 1), (i64::MAX, 1)], &mut Budget::unlimited());
    assert_eq!(far_apart.unwrap_err().kind(), ErrorKind::Limit);
    let endless = States::new(0).step(&mut Budget::new(1_000_000), |_, next| {
        (0..u64::MAX).try_for_each(|state| next.add(state, 1, u64::MAX))
    });
    assert_eq!(endless.unwrap_err().kind(), ErrorKind::Limit);
}
