//! Each dialect's modifier words. A new spelling is one entry here.

use crate::Dialect;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Word {
    Reroll {
        once: bool,
    },
    Explode {
        once: bool,
        compound: bool,
        penetrating: bool,
    },
    /// Keeps or drops so many from one end.
    Rank {
        keep: bool,
        high: bool,
    },
    /// Keeps or drops by one of Avrae's selectors.
    Select {
        keep: bool,
    },
    AddOne,
    AtLeast,
    AtMost,
    Count,
    /// After a count, takes 1 off for each die that passes.
    Failure,
    /// After a count, makes each die that passes score −1.
    FailureInstead,
    Sort {
        descending: bool,
    },
    Critical {
        success: bool,
    },
    /// Known in the dialect, but not covered.
    Later,
}

type Words = &'static [(&'static str, Word)];

const UNTIL: Word = Word::Reroll { once: false };
const ONCE: Word = Word::Reroll { once: true };
const EXPLODE: Word = Word::Explode { once: false, compound: false, penetrating: false };
const EXPLODE_ONCE: Word = Word::Explode { once: true, compound: false, penetrating: false };
const COMPOUND: Word = Word::Explode { once: false, compound: true, penetrating: false };
const PENETRATE: Word = Word::Explode { once: false, compound: false, penetrating: true };

const RANKS: Words = &[
    ("k", Word::Rank { keep: true, high: true }),
    ("kh", Word::Rank { keep: true, high: true }),
    ("kl", Word::Rank { keep: true, high: false }),
    ("d", Word::Rank { keep: false, high: false }),
    ("dl", Word::Rank { keep: false, high: false }),
    ("dh", Word::Rank { keep: false, high: true }),
];
const SORTS: Words = &[
    ("s", Word::Sort { descending: false }),
    ("sa", Word::Sort { descending: false }),
    ("sd", Word::Sort { descending: true }),
];
const CLAMPS: Words = &[("min", Word::AtLeast), ("max", Word::AtMost)];
const UNIQUE: Words = &[("u", Word::Later), ("uo", Word::Later)];

const STANDARD: Words = &[
    ("r", UNTIL),
    ("rr", UNTIL),
    ("ro", ONCE),
    ("!", EXPLODE),
    ("!o", EXPLODE_ONCE),
    ("!!", COMPOUND),
    ("!p", PENETRATE),
    ("!!p", Word::Explode { once: false, compound: true, penetrating: true }),
    ("cs", Word::Count),
    ("f", Word::Failure),
];
const ROLL20: Words = &[
    ("r", UNTIL),
    ("ro", ONCE),
    ("!", EXPLODE),
    ("!!", COMPOUND),
    ("!p", PENETRATE),
    ("cs", Word::Critical { success: true }),
    ("cf", Word::Critical { success: false }),
    ("f", Word::Failure),
];
const FOUNDRY: Words = &[
    ("r", ONCE),
    ("rr", UNTIL),
    ("x", EXPLODE),
    ("xo", EXPLODE_ONCE),
    ("cs", Word::Count),
    ("cf", Word::Count),
    ("df", Word::FailureInstead),
    ("sf", Word::Later),
    ("ms", Word::Later),
    ("even", Word::Later),
    ("odd", Word::Later),
];
const AVRAE: Words = &[
    ("rr", UNTIL),
    ("ro", ONCE),
    ("e", EXPLODE),
    ("ra", Word::AddOne),
    ("k", Word::Select { keep: true }),
    ("p", Word::Select { keep: false }),
    ("mi", Word::AtLeast),
    ("ma", Word::AtMost),
];

pub(super) fn words(dialect: Dialect) -> impl Iterator<Item = (&'static str, Word)> {
    let tables: &[Words] = match dialect {
        Dialect::Standard => &[STANDARD, RANKS, SORTS, CLAMPS, UNIQUE],
        Dialect::Roll20 => &[ROLL20, RANKS, SORTS, UNIQUE],
        Dialect::Foundry => &[FOUNDRY, RANKS, CLAMPS, UNIQUE],
        Dialect::Avrae => &[AVRAE, UNIQUE],
    };
    tables.iter().flat_map(|table| table.iter().copied())
}
