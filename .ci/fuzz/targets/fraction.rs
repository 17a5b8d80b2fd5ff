//! Fractions: two texts parted by `;` are read, printed and put through the laws of arithmetic.
#![no_main]

use oddsmith_core::{Fraction, Probability};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let (left, right) = text.split_once(';').unwrap_or((text, "7/3"));
    let (Some(a), Some(b)) = (read(left), read(right)) else { return };
    assert_eq!(&(&a + &b) - &b, a);
    assert_eq!((&a - &b).is_negative(), a < b);
    if let Some(quotient) = a.checked_div(&b) {
        assert_eq!(&quotient * &b, a);
    }
});

fn read(text: &str) -> Option<Fraction> {
    let chance = text.parse::<Probability>();
    let fraction: Fraction = text.parse().ok()?;
    let (zero, one) = (Fraction::from(0), Fraction::from(1));
    assert_eq!(chance.is_ok(), zero <= fraction && fraction <= one);
    assert_eq!(fraction.to_string().parse().as_ref(), Ok(&fraction));
    assert!(fraction.floor() <= fraction && fraction < &fraction.floor() + &one);
    assert!(!fraction.to_f64().is_nan());
    let rounded: Fraction = fraction.decimal(3).to_string().parse().unwrap();
    assert!((&rounded - &fraction).abs() <= Fraction::new(1, 2000).unwrap());
    Some(fraction)
}
