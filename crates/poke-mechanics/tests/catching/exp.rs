//! The curves both ways, and the gain.

use poke_mechanics::ErrorKind::{OutOfRange, Syntax, UnknownName, Unsupported};
use poke_mechanics::{Curve, ExpGain, Rules};

use crate::kind;

#[test]
fn the_curves_end_at_their_published_totals() {
    let totals = Curve::ALL.iter().map(|curve| curve.exp_at(Rules::Guide, 100).unwrap());
    assert!(totals.eq([600_000, 800_000, 1_000_000, 1_059_860, 1_250_000, 1_640_000]));
}

#[test]
fn level_at_undoes_exp_at() {
    for (curve, level) in Curve::ALL.iter().flat_map(|curve| (2..=100).map(move |n| (curve, n))) {
        let total = curve.exp_at(Rules::Gen4, level).unwrap() as u32;
        let [before, at] = [total - 1, total].map(|exp| curve.level_at(Rules::Gen4, exp).unwrap());
        assert_eq!(
            (before.level().get(), before.to_next(), at.level().get()),
            (level - 1, 1, level)
        );
    }
    let beyond = Curve::Slow.level_at(Rules::Gen1, u32::MAX).unwrap();
    assert_eq!((beyond.level().get(), beyond.to_next()), (100, 0));
}

#[test]
fn level_1_underflows_in_gens_1_and_2() {
    let first = Rules::ALL[..5].iter().map(|&rules| Curve::MediumSlow.exp_at(rules, 1).unwrap());
    assert!(first.eq([-54, 16_777_162, 16_777_162, 1, 0]));
}

#[test]
fn exp_all_divides_by_the_participants_twice() {
    let gain = ExpGain::new(Rules::Gen1, 240, 7).exp_share(true).participated(false).party_size(4);
    assert_eq!([1, 2].map(|count| gain.participants(count).exp().unwrap()), [30, 15]);
}

#[test]
fn gen_5_wraps_at_32_bits() {
    let gain = |rules| ExpGain::new(rules, 608, 100).user_level(100).exp().unwrap();
    assert_eq!(gain(Rules::Gen7), 12_161);
    // 210^2.5 is about 639,000, which goes 6,720.6 times into 2^32.
    assert_eq!(gain(Rules::Gen5), 5440);
}

#[test]
fn the_greatest_gains_do_not_overflow() {
    let gain = ExpGain::new(Rules::Gen9, 999, 100).user_level(1).foreign(true).lucky_egg(true);
    let exp = gain.overdue(true).affection(true).exp_charm(true).exp().unwrap();
    let estimate = 19_980.0 * (210.0f64 / 111.0).powf(2.5) * 1.7 * 1.5 * 1.2 * 1.2 * 1.5;
    assert!((f64::from(exp) / estimate - 1.0).abs() < 0.001);
}

#[test]
fn faults_have_their_kinds() {
    let gain = |rules| ExpGain::new(rules, 100, 10);
    let exp_all = gain(Rules::Gen1).exp_share(true).participated(false);
    let faults = [
        (ExpGain::new(Rules::Gen4, 256, 10), OutOfRange),
        (ExpGain::new(Rules::Guide, 0, 10), OutOfRange),
        (ExpGain::new(Rules::Guide, 999, 101), OutOfRange),
        (gain(Rules::Gen4).user_level(0), OutOfRange),
        (gain(Rules::Gen6).participants(0), OutOfRange),
        (gain(Rules::Gen2).exp_share(true).exp_share_holders(0), OutOfRange),
        (gain(Rules::Gen2).exp_share(true).lucky_egg(true), OutOfRange),
        (exp_all.participants(6), OutOfRange),
        (exp_all.participants(2).party_size(2), OutOfRange),
        (gain(Rules::Gen1).party_size(0), OutOfRange),
        (gain(Rules::Gen7).participated(false), Syntax),
        (gain(Rules::Guide).participants(1), Unsupported),
        (gain(Rules::Gen1).lucky_egg(true), Unsupported),
        (gain(Rules::Gen2).party_size(6), Unsupported),
        (gain(Rules::Gen6).exp_share_holders(1), Unsupported),
        (gain(Rules::Gen4).overdue(true), Unsupported),
        (gain(Rules::Gen6).exp_charm(true), Unsupported),
    ];
    for (gain, expected) in faults {
        assert_eq!(kind(gain.exp()), Some(expected), "{gain:?}");
    }
    assert_eq!(kind(Curve::Erratic.level_at(Rules::Gen2, 5)), Some(UnknownName));
    assert_eq!(kind(Curve::Fast.exp_at(Rules::Gen2, 0)), Some(OutOfRange));
}
