//! What each kind of work costs, in the units of a [`Budget`](crate::Budget): about a nanosecond
//! each. A price decides whether a job is refused, never its answer.

// Catch plans.

/// Bringing a plan's chance to lowest terms and printing it. Its denominator is mostly a power of
/// two, which costs only a shift, so it is the odd part that is dear.
pub(crate) fn plan_chance(bits: u64, odd_bits: u64) -> u64 {
    use oddsmith_core::internal::reducing_work;

    (reducing_work(bits / 64) / 5).saturating_add(reducing_work(odd_bits / 64))
}

/// Making the checks of one simulated throw.
pub(crate) const SIMULATED_THROW: u64 = 1;
/// Working out one throw's formula.
pub(crate) const THROW: u64 = 150;
/// Finding what is left of a bag among the other leftovers.
pub(crate) const BAG_VISIT: u64 = 600;
/// What the table keeps of one choice of ball.
pub(crate) const BAG_CHOICE_BYTES: u64 = 16;
/// What it keeps of one leftover bag for a while, beside the weights.
pub(crate) const BAG_BYTES: u64 = 160;
/// Finding an order's chances among those of the other HPs, for each distinct throw.
pub(crate) const CHANCE_VISIT: u64 = 60;
/// What is kept of each of those chances.
pub(crate) const CHANCE_BYTES: u64 = 16;

// Fights and knock-outs.

/// Playing a position on to its next draw.
pub(crate) const SCENE: u64 = 1200;
/// What the engine keeps of one position, beside its row.
pub(crate) const POSITION_BYTES: u64 = 256;
/// For each pair of words, bringing one chance to lowest terms and printing it.
pub(crate) const REDUCING: u64 = 24;
/// What a grid keeps of one pairing, and of the reply that is written from it.
pub(crate) const PAIRING_BYTES: u64 = 16_384;
