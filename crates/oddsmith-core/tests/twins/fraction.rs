use num_bigint::{BigInt, BigUint};
use num_rational::BigRational;
use num_traits::{Signed, ToPrimitive, Zero};
use oddsmith_core::{ErrorKind, Fraction, Probability};
use proptest::prelude::*;

/// Sizes on both sides of every word boundary, with runs of zeros and ones.
fn natural() -> impl Strategy<Value = BigInt> {
    let digit = prop_oneof![3 => any::<u32>(), 1 => Just(0), 1 => Just(u32::MAX), 1 => 0..9u32];
    let digits = prop_oneof![0..6usize, 0..50usize].prop_flat_map(move |n| vec![digit.clone(); n]);
    digits.prop_map(|digits| BigUint::new(digits).into())
}

/// The same number twice, read from parts that share a factor.
fn pair() -> impl Strategy<Value = (Fraction, BigRational)> {
    (natural(), natural(), natural(), any::<bool>()).prop_map(|(over, under, shared, negative)| {
        let (shared, over) = (shared + 1, if negative { -over } else { over });
        let (over, under): (BigInt, BigInt) = (over * &shared, (under + 1) * shared);
        (format!("{over}/{under}").parse().unwrap(), BigRational::new(over, under))
    })
}

proptest! {
    #![proptest_config(crate::seeded(400))]

    #[test]
    fn arithmetic_matches_num_rational((a, x) in pair(), (b, y) in pair(), power in 0..5i32) {
        let quotient = (!y.is_zero()).then(|| (a.checked_div(&b).unwrap(), &x / &y));
        let results = [
            (&a + &b, &x + &y),
            (&a - &b, &x - &y),
            (&a - &a, BigRational::zero()),
            (&a * &b, &x * &y),
            (a.floor(), x.floor()),
            (a.ceil(), x.ceil()),
            (a.abs(), x.abs()),
            (a.numerator(), x.numer().clone().into()),
            (a.denominator(), x.denom().clone().into()),
            (a.pow(power as u32).unwrap(), x.pow(power)),
        ];
        for (ours, theirs) in results.into_iter().chain(quotient) {
            prop_assert_eq!(ours.to_string(), theirs.to_string());
            prop_assert_eq!(ours, theirs.to_string().parse().unwrap());
        }
        prop_assert_eq!(a.cmp(&b), x.cmp(&y));
        prop_assert_eq!(Some(a.to_f64()), x.to_f64());
    }
}

#[test]
fn floats_are_right_at_both_ends_of_their_range() {
    let two = |power| Fraction::from(2).pow(power).unwrap();
    let tiny = |over: i32, power| (Fraction::from(over) * two(power).recip().unwrap()).to_f64();
    assert_eq!(tiny(1, 1074), f64::from_bits(1));
    assert_eq!(tiny(1, 1075), 0.0);
    assert_eq!(tiny(3, 1075), f64::from_bits(2));
    assert_eq!(tiny(1, 1022), f64::MIN_POSITIVE);
    assert_eq!((two(1024) - two(971)).to_f64(), f64::MAX);
    assert_eq!((two(1024) - Fraction::ONE).to_f64(), f64::INFINITY);
    assert_eq!((two(5000) + Fraction::ONE).checked_div(&two(5001)).unwrap().to_f64(), 0.5);
}

#[test]
fn decimals_round_halves_away_from_zero() {
    let text =
        |fraction: &str, places| fraction.parse::<Fraction>().unwrap().decimal(places).to_string();
    assert_eq!([text("1/8", 2), text("-1/8", 2), text("-1/1000", 2)], ["0.13", "-0.13", "0.00"]);
    assert_eq!([text("5/2", 0), text("99.96", 1)], ["3", "100.0"]);
    let third = Fraction::new(1, -3).unwrap();
    assert_eq!(format!("{third:>6}|{third:7.2}|{:>6}", third.percent(0)), "  -1/3|  -0.33|  -33%");
}

#[test]
fn malformed_text_is_a_syntax_error() {
    for text in ["", ".", "1/", "/2", "1/0", "1/-2", "1e3", "1_0", "0,5", "1.5/2", "--1", "½"] {
        assert_eq!(text.parse::<Fraction>().unwrap_err().kind(), ErrorKind::Syntax, "{text}");
    }
    assert_eq!(" 19 / 20 ".parse::<Probability>(), ".95".parse());
    assert_eq!("-0.1".parse::<Probability>().unwrap_err().kind(), ErrorKind::OutOfRange);
    assert_eq!(Fraction::from(3).pow(u32::MAX).unwrap_err().kind(), ErrorKind::Limit);
}
