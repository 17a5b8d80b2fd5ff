//! Stored expressions and rolls, in postcard and in JSON: whatever opens is stored again unchanged.
#![no_main]

use dice_engine::{Budget, Expr, Roll, Seeded};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let rolls = [postcard::from_bytes::<Roll>(bytes).ok(), serde_json::from_slice(bytes).ok()];
    let exprs = [postcard::from_bytes::<Expr>(bytes).ok(), serde_json::from_slice(bytes).ok()];
    let of_rolls = rolls.into_iter().flatten().map(|roll| roll.expr().clone());
    for expr in exprs.into_iter().flatten().chain(of_rolls) {
        let stored = postcard::to_allocvec(&(&expr, 77u8)).unwrap();
        assert_eq!(postcard::from_bytes(&stored).ok(), Some((expr.clone(), 77u8)));
        if let Ok(roll) = expr.roll_within(&mut Seeded::new(1), &mut Budget::new(100_000)) {
            let stored = serde_json::to_string(&roll).unwrap();
            assert_eq!(serde_json::from_str::<Roll>(&stored).unwrap(), roll);
        }
    }
});
