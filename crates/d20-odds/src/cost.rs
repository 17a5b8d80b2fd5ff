//! What each step of the work costs, in the units of a [`Budget`](crate::Budget). Prices decide
//! only what is refused, and never a result.

/// Drawing one die.
pub(crate) const DRAW: u64 = 30;
/// Setting up a draw from a distribution, counted in draws.
pub(crate) const DRAWS_TO_SAMPLE: u64 = 8;
/// The bytes of one die that is kept to be shown.
pub(crate) const SHOWN_DIE_BYTES: u64 = 48;
/// The bytes of one face of a die's distribution.
pub(crate) const FACE_BYTES: u64 = 56;
/// The bytes of one outcome of a distribution, beside its weight.
pub(crate) const OUTCOME_BYTES: u64 = 32;
/// Sorting one part of a damage by type, and setting up its sums.
pub(crate) const DAMAGE_PART: u64 = 2000;
/// The distributions that a turn keeps for each attack that may carry its rider.
pub(crate) const SUMS_PER_CARRIER: u64 = 3;

/// Playing one step of a routine, with the record that is kept of it.
pub(crate) const PLAYED_STEP: u64 = 3000;
/// Taking a step from one situation to the next, and looking that up.
pub(crate) const SITUATION: u64 = 900;
/// Weighing one resource or effect against a situation.
pub(crate) const OFFER: u64 = 20;
/// The bytes of a situation or state that is remembered, beside its counts of uses.
pub(crate) const SITUATION_BYTES: u64 = 600;
/// The bytes of one resource's counts of uses.
pub(crate) const USES_BYTES: u64 = 16;
/// Looking up one state at one step.
pub(crate) const VISIT: u64 = 300;
/// The bytes of one entry in a list of states or choices.
pub(crate) const ENTRY_BYTES: u64 = 32;
/// The bytes of one way that a step can end from one state.
pub(crate) const MOVE_BYTES: u64 = 120;
/// Copying one outcome of a distribution.
pub(crate) const COPIED_OUTCOME: u64 = 100;
/// The greatest common divisor of two words.
pub(crate) const SMALL_GCD: u64 = 100;
/// Enumerating the d20s of a roll with disadvantage.
pub(crate) const D20_PAIRS: u64 = 200_000;
/// One target's damage from one roll of one type.
pub(crate) const AREA_TARGET: u64 = 400;
/// The bytes of one target's damage at each degree of its save.
pub(crate) const AREA_TARGET_BYTES: u64 = 64;

/// A product of whole numbers of so many limbs, added to a sum that is kept.
pub(crate) const fn weighted_sum(a: u64, b: u64) -> u64 {
    a.saturating_mul(b).saturating_mul(2).saturating_add(200 + 64 * (a + b))
}

/// A sum or product of fractions of so many limbs. Most of it goes into reducing the result.
pub(crate) fn fraction_arithmetic(a: u64, b: u64) -> u64 {
    (a + b).saturating_mul(30 + 10 * a.min(b)) + 300 * a.min(b)
}

/// Raising a fraction to a power that has so many limbs.
pub(crate) const fn power(limbs: u64) -> u64 {
    limbs.saturating_mul(limbs + 100)
}

/// Printing a fraction of so many limbs.
pub(crate) const fn printing(limbs: u64) -> u64 {
    limbs.saturating_mul(400 + 4 * limbs)
}
