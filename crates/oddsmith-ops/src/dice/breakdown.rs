//! The parts of a roll's reply.

use std::ops::Range;

use dice_engine::{Comparison, Constant, Die, Fate, Roll, Term};
use oddsmith_core::Fraction;
use schemars::JsonSchema;
use serde::Serialize;

use crate::request::is_false;
use crate::values::{Exact, Text};

/// The dice of one term.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct RolledTerm {
    /// The term as it was written.
    pub notation: String,
    /// Its label, as in `2d6[fire]`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub label: Option<String>,
    /// What it adds up to.
    pub total: i64,
    /// Its dice, kept or not.
    pub dice: Vec<RolledDie>,
    /// Its start and end in the text, counted in characters, or those of its variable.
    pub span: (usize, usize),
    /// How many faces its die has.
    pub sides: u32,
    /// −1 under an odd number of subtractions and minus signs, and otherwise 1.
    pub sign: i32,
    /// The key of the outermost variable that it lies in.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub variable: Option<String>,
}

/// One die of a roll.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct RolledDie {
    /// What it counts as.
    pub value: i64,
    /// The face as drawn, if a clamp, penetration or compounding changed it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub face: Option<i64>,
    /// `dropped`, `rerolled`, or `compounded` into the die before it. A kept die has none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fate: Option<Text<Fate>>,
    /// It brought in another die.
    #[serde(skip_serializing_if = "is_false")]
    pub exploded: bool,
    /// An explosion brought it in.
    #[serde(skip_serializing_if = "is_false")]
    pub extra: bool,
    /// What it adds to a count.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub successes: Option<i32>,
    /// Roll20's `cs` marks it.
    #[serde(skip_serializing_if = "is_false")]
    pub critical_success: bool,
    /// Roll20's `cf` marks it.
    #[serde(skip_serializing_if = "is_false")]
    pub critical_failure: bool,
    /// The text on its face, if it is a symbol die.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub symbols: Option<Box<str>>,
}

/// A number that a roll used, written out or in a variable.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct RolledNumber {
    /// Its start and end in the text, counted in characters, or those of its variable.
    pub span: (usize, usize),
    /// Its value, without its `sign`.
    pub value: Exact<Fraction>,
    /// −1 under an odd number of subtractions and minus signs, and otherwise 1.
    pub sign: i32,
    /// Its label, or that of the nearest brackets around it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub label: Option<String>,
    /// The key of the outermost variable that it lies in.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub variable: Option<String>,
}

/// A comparison that a roll made.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct RolledComparison {
    /// The start and end of its operator in the text, or those of its variable.
    pub span: (usize, usize),
    /// One of `=`, `!=`, `<`, `<=`, `>` and `>=`.
    pub operator: &'static str,
    /// The value on its left.
    pub left: Exact<Fraction>,
    /// The value on its right.
    pub right: Exact<Fraction>,
    /// Whether it is true.
    pub holds: bool,
    /// The key of the outermost variable that it lies in.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub variable: Option<String>,
}

pub(super) fn ends(span: Range<usize>) -> (usize, usize) {
    (span.start, span.end)
}

/// About how many bytes the reply for a roll takes.
pub(super) fn reply_bytes(roll: &Roll) -> u64 {
    const PART: u64 = 200;
    let texts = |texts: &[Option<&str>]| {
        texts.iter().flatten().map(|text| 3 * text.len() as u64).sum::<u64>()
    };
    let term = |term: Term<'_>| {
        let dice: u64 = term.dice().map(|die| text_bytes(die) + texts(&[term.symbols(die)])).sum();
        PART + texts(&[Some(term.notation()), term.label(), term.variable()]) + dice
    };
    let number = |number: Constant<'_>| {
        PART + texts(&[number.label(), number.variable()]) + number.value().bits()
    };
    let comparison = |made: Comparison<'_>| {
        PART + texts(&[made.variable()]) + made.left().bits() + made.right().bits()
    };
    roll.terms()
        .map(term)
        .chain(roll.constants().map(number))
        .chain(roll.comparisons().map(comparison))
        .sum()
}

/// About how much of a reply a die takes: it stands in `faces`, `text` and `terms`.
fn text_bytes(die: Die) -> u64 {
    const PLAIN_DIE: u64 = 12;
    const FURTHER_KEY: u64 = 16;
    let digits = |number: i64| u64::from(number.unsigned_abs().checked_ilog10().unwrap_or(0));
    let further_keys = [
        !die.is_kept(),
        die.exploded(),
        die.is_extra(),
        die.face() != die.value(),
        die.successes().is_some(),
    ];
    PLAIN_DIE
        + 2 * (digits(die.face()) + digits(die.value()))
        + FURTHER_KEY * further_keys.into_iter().map(u64::from).sum::<u64>()
}

impl RolledTerm {
    pub(super) fn new(term: Term<'_>) -> Self {
        Self {
            notation: term.notation().into(),
            label: term.label().map(String::from),
            total: term.total(),
            dice: term.dice().map(|die| RolledDie::new(die, term.symbols(die))).collect(),
            span: ends(term.span()),
            sides: term.sides(),
            sign: term.sign(),
            variable: term.variable().map(String::from),
        }
    }
}

impl RolledDie {
    fn new(die: Die, symbols: Option<&str>) -> Self {
        Self {
            value: die.value(),
            face: (die.face() != die.value()).then_some(die.face()),
            fate: (!die.is_kept()).then_some(Text(die.fate())),
            exploded: die.exploded(),
            extra: die.is_extra(),
            successes: die.successes(),
            critical_success: die.is_critical_success(),
            critical_failure: die.is_critical_failure(),
            symbols: symbols.map(Box::from),
        }
    }
}

impl RolledNumber {
    pub(super) fn new(number: Constant<'_>) -> Self {
        Self {
            span: ends(number.span()),
            value: Exact(number.value()),
            sign: number.sign(),
            label: number.label().map(String::from),
            variable: number.variable().map(String::from),
        }
    }
}

impl RolledComparison {
    pub(super) fn new(comparison: Comparison<'_>) -> Self {
        Self {
            span: ends(comparison.span()),
            operator: comparison.operator(),
            left: Exact(comparison.left()),
            right: Exact(comparison.right()),
            holds: comparison.holds(),
            variable: comparison.variable().map(String::from),
        }
    }
}
