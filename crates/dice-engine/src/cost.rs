//! What each step costs, in units of the budget. No result depends on a price.

// Rolling.

/// Drawing a die, or looking at one in a pass.
pub(crate) const DIE: u64 = 12;
/// Working out one node of a program.
pub(crate) const NODE: u64 = 12;
/// Taking one die through a pass.
pub(crate) const DIE_IN_PASS: u64 = 3 * DIE;
/// Putting one die to one count's test.
pub(crate) const TEST: u64 = 4;
/// A function such as `floor`, on a whole number.
pub(crate) const FUNCTION: u64 = 50;
/// A division, a remainder or a power of whole numbers, beyond an addition.
pub(crate) const DIVISION: u64 = 100;
/// Ranking one member of a group.
pub(crate) const MEMBER: u64 = 100;
/// Checking that a term with computed sides can end, for each character of the term.
pub(crate) const CHECK_PER_CHARACTER: u64 = 10;
/// The bytes that a roll keeps for a die: its face, and what became of it.
pub(crate) const RECORDED_DIE_BYTES: u64 = 32;
/// The bytes of a live die in a group's list.
pub(crate) const LISTED_DIE_BYTES: u64 = 24;

/// One operation on a fraction of so many 64-bit words, beyond that on a whole number.
pub(crate) fn fraction(limbs: u64) -> u64 {
    if limbs == 1 { 300 } else { limbs * (2000 + 12 * limbs) }
}
