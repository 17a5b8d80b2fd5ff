//! What each step costs, in units of the budget. No result depends on a price.

use oddsmith_core::{Budget, Result};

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
/// Checking that a term can end, for each range of its tests and of its faces.
pub(crate) const CHECK_OF_ENDS: u64 = 40;
/// Turning one modifier with a computed amount into a pass.
pub(crate) const RULE: u64 = 300;
/// Copying, comparing or testing one entry of a pool.
pub(crate) const ENTRY: u64 = 8;
/// The bytes of an entry of a pool, with the room to sort it.
const ENTRY_BYTES: u64 = 128;
/// So many entries use memory that the next trial uses again.
const FREE_ENTRIES: usize = 1024;
/// The bytes that a roll keeps for a die: its face, and what became of it.
pub(crate) const RECORDED_DIE_BYTES: u64 = 40;
/// The bytes of a live die in a group's list.
pub(crate) const LISTED_DIE_BYTES: u64 = 24;

/// Pays for so many more entries on a stack: for their memory only once it is tall.
pub(crate) fn make_room(entries: usize, more: usize, budget: &mut Budget) -> Result<()> {
    if entries + more > FREE_ENTRIES {
        budget.spend_on_bytes(more as u64 * ENTRY_BYTES)?;
    }
    budget.spend(more as u64 * ENTRY)
}

// Solving what is not plain.

/// Reading or copying one quantity of a state.
pub(crate) const CELL: u64 = 25;
/// Making a distribution of a few outcomes.
pub(crate) const SMALL_DISTRIBUTION: u64 = 400;
/// Finding the step of a quantity, for each other that it needs.
pub(crate) const ORDERING: u64 = 60;
/// The bytes of one item of a pool's flow, with those of its copies in a sweep.
pub(crate) const FLOW_BYTES: u64 = 256;
/// Taking the dice that show a face through one item of a flow.
pub(crate) const FLOW_ITEM: u64 = 6;
/// The bytes of a state of dice taken in turn, beside its lists.
pub(crate) const TURN_BYTES: u64 = 320;

/// The bytes of a state with so many quantities.
pub(crate) fn cells_bytes(cells: usize) -> u64 {
    136 + if cells > 3 { 40 * cells as u64 } else { 0 }
}

/// The bytes of a sweep's state of so many numbers.
pub(crate) fn sweep_bytes(numbers: usize) -> u64 {
    64 + if numbers > 6 { 8 * numbers as u64 } else { 0 }
}

/// Making one state of dice taken in turn, with so many numbers in its lists.
pub(crate) fn turn(numbers: usize) -> u64 {
    300 + 64 * numbers as u64
}

// Counting and arithmetic.

/// Finding a trial's results among so many rows of counts.
pub(crate) fn counting_row(rows: usize) -> u64 {
    12 * u64::from((rows + 2).ilog2())
}

/// The bytes of a row with so many results.
pub(crate) fn row_bytes(results: usize) -> u64 {
    96 + 8 * results as u64
}

/// One operation on a fraction of so many 64-bit words, beyond that on a whole number.
pub(crate) fn fraction(limbs: u64) -> u64 {
    if limbs == 1 { 300 } else { limbs * (2000 + 12 * limbs) }
}

// Solving plain nodes. The core's engine adds the price of its own steps.

/// Comparing two terms, or looking at one kind of die or one pass.
pub(crate) const LOOK: u64 = 20;
/// One pair of whole numbers in a product or a quotient.
pub(crate) const PAIR: u64 = 8;
/// How often an outcome is compared on its way into order.
pub(crate) const COMPARISONS_TO_SORT: u64 = 20;
/// What a face of a die holds, with the copies that its modifiers make.
pub(crate) const FACE_BYTES: u64 = 64;
/// One stretch of faces that no test tells apart.
pub(crate) const STRETCH: u64 = 100;
/// Taking the kinds of one part through a pass.
pub(crate) const PASS_OVER_KINDS: u64 = 2000;
/// Setting up the sum of the dice of one kind.
pub(crate) const SUM_OF_KIND: u64 = 1000;
/// Listing one value of one kind for a sweep, and keeping it with its worth.
pub(crate) const STOP: u64 = 2500;
/// Working out one branch of a sweep.
pub(crate) const BRANCH: u64 = 80;
/// Adding a kept die to a total.
pub(crate) const KEPT_TOTAL: u64 = 30;
/// What a kept total or a few kept values hold.
pub(crate) const KEPT_BYTES: u64 = 80;
/// How often a multiset is copied when two pools are joined.
pub(crate) const MULTISET_COPIES: u64 = 4;
/// Sorting one value in among the extremes that are held back.
pub(crate) const HELD_BACK: u64 = 40;

/// Setting up a pool whose size has so many cases.
pub(crate) fn pool(sizes: usize) -> u64 {
    5000 + 500 * sizes as u64
}

/// Running a stage on one case, with so many different values.
pub(crate) fn case(values: usize) -> u64 {
    5000 + 2000 * values as u64
}

/// Making and storing a multiset of so many different values.
pub(crate) fn multiset(values: usize) -> u64 {
    300 + 40 * values as u64
}

/// Joining the cases of the sizes of so many kinds with those of one more part.
pub(crate) fn joining_sizes(cases: usize, more: usize, kinds: usize) -> u64 {
    3000 + cases as u64 * more as u64 * (400 + 32 * kinds as u64)
}

/// What a state of a sweep holds.
pub(crate) fn sweep_state_bytes(kinds: usize) -> u64 {
    40 + 4 * kinds as u64
}

/// Keeping the branches of one state, with ways of so many words.
pub(crate) fn branches(count: u32, words: u64) -> u64 {
    u64::from(count) * (10 + words) * KEPT_WORD
}

/// Keeping one more weight as long as this one.
pub(crate) fn weight(weight: &oddsmith_core::internal::Whole) -> u64 {
    weight.words() * KEPT_WORD
}

/// What the budget asks for eight bytes.
const KEPT_WORD: u64 = 64;

/// Applying a function to a number whose operations cost `work`, and sorting the result in.
pub(crate) fn function_of(work: u64) -> u64 {
    200 + 3 * work
}

/// Sorting in the result of two numbers whose operations together cost `work`.
pub(crate) fn ordering_of(work: u64) -> u64 {
    300 + 4 * work
}

/// Adding up so many fractions, each with a multiple, whose denominators grow on the way.
pub(crate) fn adding_fractions(count: usize, each: u64) -> u64 {
    (4 + count as u64).pow(2) * each
}

/// Whether so many values within a span are close enough for a row of their totals.
pub(crate) fn suits_a_row(span: u64, values: usize) -> bool {
    span <= 100 + 8 * values as u64
}

/// Whether there are so many kinds, and so few drops, that holding back beats a sweep.
pub(crate) fn suits_holding_back(kinds: usize, dropped: u32) -> bool {
    kinds > 8 && dropped <= 2
}

// Simulating.

/// The work of a chunk of trials that are rolled one at a time.
pub(crate) const CHUNK: u64 = 1 << 22;
/// Finding what such a trial costs takes at most so many trials, stops once they have done
/// `FAIR_SAMPLE`, and gives up on one that passes `LONGEST_SAMPLE`.
pub(crate) const SAMPLE_TRIALS: u64 = 16;
pub(crate) const FAIR_SAMPLE: u64 = 1 << 16;
pub(crate) const LONGEST_SAMPLE: u64 = 1 << 26;
/// Drawing a column, in plain loops over as many bytes. It costs the same in lanes of any width.
pub(crate) const DRAW_LOOPS: u64 = 4;
/// Dividing a column, in plain loops over it.
pub(crate) const DIVISION_LOOPS: u64 = 16;
/// Taking one new die of a chain back to its lane, and setting up a round of them.
pub(crate) const EXPLODED_LANE: u64 = 1;
pub(crate) const EXPLOSION_ROUND: u64 = 100;
/// A round of dice that are owed, in plain loops over its column.
pub(crate) const EXPLOSION_LOOPS: u64 = 4;
/// Clearing one counter, and reading it out.
pub(crate) const TABLE_PLACE: u64 = 2;

/// Unpacking so many digits of a joint outcome, keeping them, and sorting the result in.
pub(crate) fn unpacking(digits: usize) -> u64 {
    100 + 64 * digits as u64
}

/// Loops over so many lanes of so many bytes, on the narrowest vectors.
#[inline]
pub(crate) fn loops(lanes: u64, bytes: usize) -> u64 {
    lanes.saturating_mul(bytes as u64) / 16
}

/// The least that a trial of so many loops costs.
#[inline]
pub(crate) fn trial_in_columns(count: u64, bytes: usize) -> u64 {
    1 + loops(count, bytes)
}

/// What a draw from 32 bits adds. For the widest dice, many words are rejected.
pub(crate) fn wide_draw(sides: u32) -> u64 {
    if sides < 1 << 24 { 1 } else { 4 }
}

/// A draw with sides of its own, of which this is the most.
pub(crate) fn draw_of_its_own(sides: u32) -> u64 {
    if sides < 1 << 24 { 2 } else { 10 }
}

/// Counting so many trials in a table of so many counters, which the caches hold less and less of.
#[inline]
pub(crate) fn counting(trials: u64, counters: u64) -> u64 {
    match counters {
        ..=100 => trials / 2,
        101..=100_000 => trials,
        _ => 4 * trials,
    }
}

/// Counting one trial in a map of so many totals, with its share of sorting them.
#[inline]
pub(crate) fn hashed_total(totals: usize) -> u64 {
    if totals <= 10_000 { 12 } else { 100 }
}
