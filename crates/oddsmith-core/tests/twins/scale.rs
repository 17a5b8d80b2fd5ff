use num_rational::BigRational;
use num_traits::{Signed, ToPrimitive};
use oddsmith_core::{Ratio, Rounding, Scale};
use proptest::prelude::*;

proptest! {
    #![proptest_config(crate::seeded(2000))]

    #[test]
    fn rounds_as_rationals_do(
        value in prop_oneof![any::<i64>(), -50..50i64],
        (over, under) in prop_oneof![(any::<u32>(), 1..=u32::MAX), (0..9u32, 1..9u32)],
    ) {
        let exact = BigRational::new(value.into(), under.into()) * BigRational::from_integer(over.into());
        let half = BigRational::new(1.into(), 2.into());
        let rules = [
            (Rounding::Down, exact.trunc()),
            (Rounding::HalfUp, exact.round()),
            (Rounding::HalfDown, (exact.abs() - half).ceil() * exact.signum()),
        ];
        for (rounding, expected) in rules {
            let ratio = Ratio::new(over, under).unwrap();
            let expected = expected.to_integer().to_i64();
            prop_assert_eq!(value.checked_scale(ratio, rounding), expected);
            let bound = if value < 0 { i64::MIN } else { i64::MAX };
            prop_assert_eq!(value.scale(ratio, rounding), expected.unwrap_or(bound));
        }
    }
}
