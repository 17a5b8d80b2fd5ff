//! Each dialect's modifier words. A new spelling is one entry here.

use crate::Dialect;
use crate::rule::Word;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Meaning {
    Is(Word),
    /// Keeps or drops so many from one end.
    Rank {
        keep: bool,
        high: bool,
    },
    /// Known in the dialect, but not covered.
    Later,
}

use Meaning::{Is, Later, Rank};

type Words = &'static [(&'static str, Meaning)];

const UNTIL: Meaning = Is(Word::Reroll { once: false });
const ONCE: Meaning = Is(Word::Reroll { once: true });
const EXPLODE: Meaning = Is(Word::Explode { once: false, compound: false, penetrating: false });
const EXPLODE_ONCE: Meaning = Is(Word::Explode { once: true, compound: false, penetrating: false });
const COMPOUND: Meaning = Is(Word::Explode { once: false, compound: true, penetrating: false });
const PENETRATE: Meaning = Is(Word::Explode { once: false, compound: false, penetrating: true });

const RANKS: Words = &[
    ("k", Rank { keep: true, high: true }),
    ("kh", Rank { keep: true, high: true }),
    ("kl", Rank { keep: true, high: false }),
    ("d", Rank { keep: false, high: false }),
    ("dl", Rank { keep: false, high: false }),
    ("dh", Rank { keep: false, high: true }),
];
const SORTS: Words = &[
    ("s", Is(Word::Sort { descending: false })),
    ("sa", Is(Word::Sort { descending: false })),
    ("sd", Is(Word::Sort { descending: true })),
];
const CLAMPS: Words = &[("min", Is(Word::AtLeast)), ("max", Is(Word::AtMost))];
const UNIQUE: Words = &[("u", Later), ("uo", Later)];

const STANDARD: Words = &[
    ("r", UNTIL),
    ("rr", UNTIL),
    ("ro", ONCE),
    ("!", EXPLODE),
    ("!o", EXPLODE_ONCE),
    ("!!", COMPOUND),
    ("!p", PENETRATE),
    ("!!p", Is(Word::Explode { once: false, compound: true, penetrating: true })),
    ("cs", Is(Word::Count)),
    ("f", Is(Word::Failure)),
    ("u", Is(Word::Unique { once: false })),
    ("uo", Is(Word::Unique { once: true })),
];
const ROLL20: Words = &[
    ("r", UNTIL),
    ("ro", ONCE),
    ("!", EXPLODE),
    ("!!", COMPOUND),
    ("!p", PENETRATE),
    ("cs", Is(Word::Critical { success: true })),
    ("cf", Is(Word::Critical { success: false })),
    ("m", Is(Word::Matches { counted: false })),
    ("mt", Is(Word::Matches { counted: true })),
    ("f", Is(Word::Failure)),
];
const FOUNDRY: Words = &[
    ("r", ONCE),
    ("rr", UNTIL),
    ("x", EXPLODE),
    ("xo", EXPLODE_ONCE),
    ("cs", Is(Word::Count)),
    ("cf", Is(Word::Count)),
    ("df", Is(Word::FailureInstead)),
    ("adv", Is(Word::BestOf { high: true })),
    ("dis", Is(Word::BestOf { high: false })),
    ("sf", Later),
    ("ms", Later),
    ("even", Later),
    ("odd", Later),
];
const AVRAE: Words = &[
    ("rr", UNTIL),
    ("ro", ONCE),
    ("e", EXPLODE),
    ("ra", Is(Word::AddOne)),
    ("k", Is(Word::Pick { keep: true })),
    ("p", Is(Word::Pick { keep: false })),
    ("mi", Is(Word::AtLeast)),
    ("ma", Is(Word::AtMost)),
];

pub(super) fn words(dialect: Dialect) -> impl Iterator<Item = (&'static str, Meaning)> {
    let tables: &[Words] = match dialect {
        Dialect::Standard => &[STANDARD, RANKS, SORTS, CLAMPS],
        Dialect::Roll20 => &[ROLL20, RANKS, SORTS, UNIQUE],
        Dialect::Foundry => &[FOUNDRY, RANKS, CLAMPS, UNIQUE],
        Dialect::Avrae => &[AVRAE, UNIQUE],
    };
    tables.iter().flat_map(|table| table.iter().copied())
}
