//! What each kind of work costs, in the units of a [`Budget`]: about a nanosecond each.
//!
//! A price decides whether a job is refused and which of two methods does it, never its answer.
//! Sizes are in 64-bit words, so that every target agrees.

use crate::{Budget, Result};

/// Units for each byte that a job keeps, which bounds memory along with time.
pub(crate) const KEPT_BYTE: u64 = 8;

/// Setting up one step of the engine.
pub(crate) const STEP: u64 = 100;
/// Finding a small state in a hash table.
pub(crate) const HASHED_VISIT: u64 = 12;
/// Finding an outcome in a tree.
pub(crate) const ORDERED_VISIT: u64 = 80;
/// From this many states on, a table has outgrown the processor's caches.
const CACHED_STATES: u64 = 20_000;
/// What a miss of those caches adds to a visit.
const CACHE_MISS: u64 = 200;
/// What a state is taken to hold, unless its owner says otherwise.
pub(crate) const STATE_BYTES: u64 = 32;
/// What a table holds for each state, beside the state and its weight.
const TABLE_BYTES: u64 = 24;
/// Allocating and freeing a row.
pub(crate) const ROW: u64 = 50;
/// What a row holds beside its weights.
pub(crate) const ROW_HEAD_WORDS: u64 = 10;
/// No row is longer, whatever the budget: 2 GiB, which a 32-bit target can still ask for.
const MOST_ROW_WORDS: u64 = (1 << 28) - 1;

/// A cost that is a product of sizes, held at `u64::MAX` where it would overflow.
#[inline]
pub fn product<const N: usize>(factors: [u64; N]) -> u64 {
    factors.into_iter().fold(1, u64::saturating_mul)
}

/// Adding a product of numbers of so many words to a weight, in place.
#[inline]
pub(crate) fn limb_work(a: u64, b: u64) -> u64 {
    4 + a.min(b) * (3 + a.max(b))
}

/// [`limb_work`] for one place of a row `width` words wide, where single words go much faster.
#[inline]
pub(crate) fn slot_work(width: u64, a: u64, b: u64) -> u64 {
    if width.max(a).max(b) == 1 { 1 } else { limb_work(a, b) }
}

/// The work of making the product of two numbers of so many words.
#[inline]
pub fn product_work(a: u64, b: u64) -> u64 {
    if a <= 1 && b <= 1 { 2 } else { product([a + 2, b + 2]).saturating_add(40) }
}

/// Dividing a number of `a` words by one of `b` words.
#[inline]
pub(crate) fn quotient_work(a: u64, b: u64) -> u64 {
    product([4, product_work(a, b)])
}

/// The greatest common divisor of numbers of so many words.
#[inline]
pub(crate) fn gcd_work(words: u64) -> u64 {
    if words <= 1 { 60 } else { product([words, 400 + 6 * words]) }
}

/// The work of bringing a fraction of so many words to lowest terms, and printing it.
#[inline]
pub fn reducing_work(words: u64) -> u64 {
    if words <= 1 { 100 } else { product([words, 700 + 24 * words]) }
}

/// One look-up among `known` states of so many bytes.
#[inline]
pub(crate) fn visit(base: u64, state_bytes: u64, known: u64) -> u64 {
    base + state_bytes / 4 + if known > CACHED_STATES { CACHE_MISS } else { 0 }
}

/// The memory of a step, which holds the states that it leaves and those that it reaches.
#[inline]
pub(crate) fn step_bytes(states: u64, state_bytes: u64, words: u64) -> u64 {
    let tables = product([states, state_bytes + TABLE_BYTES]);
    product([2, tables.saturating_add(product([8, words]))])
}

/// Pays for clearing a row. A row is often short-lived, so the budget need only be able to keep
/// it; whoever does keep many pays for them.
#[inline]
pub(crate) fn pay_for_row(words: u64, budget: &mut Budget) -> Result<()> {
    let keeping = if words > MOST_ROW_WORDS { u64::MAX } else { words * 8 * 3 * KEPT_BYTE };
    budget.afford(keeping)?;
    budget.spend(ROW + 2 * words)
}

/// Keeping so many weights of so many words.
#[inline]
pub(crate) fn keeping(len: u64, width: u64) -> u64 {
    product([len, width, 8, KEPT_BYTE])
}

// Products of polynomials.

/// Up to this many terms in one factor, single words are simply multiplied out.
pub(crate) const SHORT_FACTOR: usize = 24;
/// So is one of at most so many terms, if they lie within so long a span.
pub(crate) const SPARSE_TERMS: usize = 16;
pub(crate) const SPARSE_SPAN: usize = 128;
/// A sum whose range has more places than this for each pair of outcomes goes pair by pair.
pub(crate) const PLACES_PER_PAIR: u64 = 16;

#[inline]
pub(crate) fn word_product(long: u64, short: u64) -> u64 {
    product([long + 4, short])
}

/// Adding one term of so many words, times one weight, to a product.
pub(crate) fn term_work(term: u64, weight: u64) -> u64 {
    3 + term * (2 + weight)
}

/// Clearing a product and reading it out.
pub(crate) fn clearing(len: u64, width: u64) -> u64 {
    product([len, 2 + width])
}

/// A product limb by limb, from each factor's length and width.
pub(crate) fn columns_product((len_a, width_a): (u64, u64), (len_b, width_b): (u64, u64)) -> u64 {
    let per_pair_of_limbs = product([len_a, len_b, 3]) / 4 + 6 * (len_a + len_b);
    product([per_pair_of_limbs, width_a, width_b]).saturating_add(200 * (width_a + width_b))
}

/// Whether a factor has enough terms, and few enough gaps, to be multiplied limb by limb.
pub(crate) fn suits_columns(terms: usize, len: usize) -> bool {
    terms >= 8 && len <= 2 * terms
}

/// One product of long numbers, which splits them in halves and so beats the square law.
pub(crate) fn split_product(a: u64, b: u64) -> u64 {
    let mut short = a.min(b).max(1);
    let mut parts = a.max(b).div_ceil(short);
    while short > 32 {
        (short, parts) = (short.div_ceil(2), parts.saturating_mul(3));
    }
    product([parts, short, short, 2]).saturating_add(product([a.saturating_add(b), 20]))
}

// Distributions.

/// What an outcome is taken to hold beside its weight, with the room to sort it.
const OUTCOME_BYTES: u64 = 48;
/// What one chance in a list of answers holds, and its text.
pub(crate) const CHANCE_BYTES: u64 = 96;
/// A whole `repeat` costs about as much as this many steps of Horner's rule.
pub(crate) const STEPS_PER_REPEAT: usize = 8;
/// A pass over running sums for one more repeat costs about as much as this many terms.
pub(crate) const TERMS_PER_SUMMED_REPEAT: u32 = 8;
/// What a stored distribution may spend on being opened, for each bit that it was stored in.
#[cfg(feature = "serde")]
pub(crate) const STORED_BIT: u64 = 1024;

#[inline]
pub(crate) fn result_bytes(outcomes: u64, width: u64) -> u64 {
    product([outcomes, product([width, 8]).saturating_add(OUTCOME_BYTES)])
}

/// The few reductions behind a mean, a variance or a chance.
#[inline]
pub(crate) fn reading(width: u64) -> u64 {
    product([width, width, 64])
}

/// Reducing and printing every chance, over a denominator with so many known odd primes.
pub(crate) fn printing(outcomes: u64, width: u64, primes: u64, needs_gcd: bool) -> u64 {
    /// A word of the numerator and one of the denominator, in decimal.
    const TEXT_BYTES: u64 = 39;
    let gcd = if needs_gcd && width > 2 { gcd_work(width) } else { 0 };
    let each = product([width, TEXT_BYTES * KEPT_BYTE + (4 + primes) * width]);
    product([outcomes + 8, each.saturating_add(gcd).saturating_add(200)])
}

/// So many weights of a sum of fair dice of so many sizes.
pub(crate) fn fair_sum(len: u64, sizes: u64, width: u64) -> u64 {
    product([len, sizes + 2, 8 + 2 * width])
}

/// Whether a repeat is long and dense enough for its recurrence to be worth setting up.
pub(crate) fn recurrence_may_pay(degree: u64, outcomes: u64, width: u64) -> bool {
    degree / outcomes < 64 && degree * width > 64
}

/// A repeat by its recurrence.
pub(crate) fn recurrence(degree: u64, lags: u64, width: u64, face_width: u64) -> u64 {
    product([degree + 1, lags + 2, 90 + 3 * (width + 2) * (face_width + 1)])
}

/// A repeat by squaring, where all the smaller squares together cost about as much as the last.
pub(crate) fn squaring(degree: u64, width: u64) -> u64 {
    let half = product([degree / 2 + 1, width]);
    product([2, split_product(half, half).min(product([half, half]) / 3)])
}

/// The highest `kept` of some fair dice: a power for each face, the terms, and the running sums.
pub(crate) fn fair_highest(sides: u64, kept: u64, width: u64) -> u64 {
    let powers = product_work(width, width);
    let products = product([kept, 2, limb_work(width, width.min(kept))]);
    let terms = product([kept, kept / 2 + 1, limb_work(width, kept / 96 + 1)]);
    let sums = product([kept - 1, kept, 2 + width]);
    product([sides, [powers, products, terms, sums].into_iter().fold(0, u64::saturating_add)])
}

/// The sizes of a sum of the highest few of many repeats.
pub(crate) struct Highest {
    pub(crate) faces: u64,
    pub(crate) kept: u64,
    pub(crate) degree: u64,
    /// The words of a weight of the result, of one face, and of `kept` repeats.
    pub(crate) width: u64,
    pub(crate) face_width: u64,
    pub(crate) power_width: u64,
}

impl Highest {
    pub(crate) fn coefficients(&self) -> u64 {
        let steps = product([self.kept, 8, 60 + self.width * self.face_width]);
        product([
            self.faces,
            steps.saturating_add(product([3, split_product(self.width, self.width)])),
        ])
    }

    /// Horner's rule takes a pass for each face, each kept repeat and each term of the die.
    pub(crate) fn by_horner(&self, terms: u64) -> u64 {
        let per_place = product([self.kept, terms / 2 + 2, 8 + self.width * self.face_width]);
        self.passes(per_place).saturating_add(product([self.faces, self.faces, 60]))
    }

    pub(crate) fn by_powers(&self) -> u64 {
        let Self { kept, width, power_width, .. } = *self;
        let raising = product([kept, kept, 8 + power_width * power_width / 4]) / 3;
        self.passes(raising.saturating_add(product([kept, 8 + width * power_width / 2])))
    }

    fn passes(&self, per_place: u64) -> u64 {
        product([self.faces, self.degree / 4 + 1, per_place])
    }

    /// For fair dice. Only hundreds of kept dice with few sides make their binomials too long.
    #[inline]
    pub(crate) fn fair_is_cheapest(&self) -> bool {
        self.kept < 96 || fair_highest(self.faces, self.kept, self.width) <= self.by_horner(2)
    }

    pub(crate) fn keeping_sums(&self) -> u64 {
        product([3, keeping(self.degree + 1, self.width)])
    }

    pub(crate) fn keeping_powers(&self) -> u64 {
        product([self.kept, keeping(self.degree, self.power_width)]) / 2
    }
}

/// Whether totals lie so far apart that a map of them beats a row.
pub(crate) fn is_far_apart(window: u64, degree: u64, outcomes: u64) -> bool {
    window > 50_000 && degree / outcomes > 64
}

/// Finding, reducing and printing one chance to reach a target.
pub(crate) fn reach_chance(width: u64) -> u64 {
    product([width, 1500 + 12 * width]).saturating_add(2000)
}

/// The totals before and after a repeat, and their running sums.
pub(crate) fn keeping_reach(len: u64, width: u64) -> u64 {
    product([4, keeping(len, width + 1)])
}

/// Adding one term, times so many totals, to the next totals.
pub(crate) fn reach_term(len: u64, term: u64, width: u64) -> u64 {
    product([len, 4 + term * (3 + width)]).saturating_add(20)
}

/// The pass over totals and running sums that gives one chance.
pub(crate) fn reach_pass(len: u64, width: u64, summed_width: u64) -> u64 {
    product([len, width + 4, 6 + 2 * summed_width])
}

/// Bounding a chance to every power of two up to 2^30, in numbers of so many words.
pub(crate) fn bounded_powers(words: u64) -> u64 {
    product([128, words + 10, words + 10])
}

// Simulations.

/// Merging a chunk's counts into the run's, for each outcome so far.
#[cfg(feature = "bulk")]
pub(crate) const MERGED_OUTCOME: u64 = 16;

/// A low estimate of what the rest of a run will spend, so that a hopeless one ends early. It is 0
/// until a thirty-second of the budget has gone, which makes a fair sample.
#[cfg(feature = "bulk")]
pub(crate) fn rest_of_run(spent: u64, limit: u64, done: u64, trials: u64) -> u64 {
    if spent < limit / 32 {
        return 0;
    }
    let at_this_rate = u128::from(spent) * u128::from(trials - done) / u128::from(done);
    u64::try_from(at_this_rate / 4 * 3).unwrap_or(u64::MAX)
}
