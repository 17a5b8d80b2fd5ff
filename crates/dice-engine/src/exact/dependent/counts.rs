//! Readings that are all sums or counts, where each die just adds one small vector.
//!
//! For `$p cs>=5` and `$p cs1` on `60d6`, a die adds (1, 0), (0, 1) or (0, 0). Neither count can
//! pass 60, so as two digits of base 61 those are 61, 1 and 0, and the pool is a sum of 60 such dice.

use alloc::{vec, vec::Vec};

use oddsmith_core::{Budget, Pmf, Result};

use super::sweep::{Item, Loose, Query, Tally};
use crate::cost;
use crate::exact::Solver;

/// The answers in the order of the queries, if they are of this kind and fit a word as digits.
pub(super) fn solve(
    solver: &Solver,
    sources: &[Loose<'_>],
    queries: &[Query<'_>],
    budget: &mut Budget,
) -> Result<Option<Pmf<Vec<i64>>>> {
    let is_count = |query: &Query<'_>| {
        matches!(query.tally, Tally::Worth(_))
            && query.flow.iter().all(|item| matches!(item, Item::Source(_)))
    };
    if !queries.iter().all(is_count) || sources.iter().any(|source| !source.ranks().is_empty()) {
        return Ok(None);
    }
    let mut dice = Vec::new();
    for (index, source) in sources.iter().enumerate() {
        let vectors = |values: &Pmf, budget: &mut Budget| {
            budget.spend_on_bytes(values.len() as u64 * cost::row_bytes(queries.len()))?;
            budget.spend(values.len() as u64 * queries.iter().map(Query::work).sum::<u64>())?;
            values.try_map_within(
                |&value| queries.iter().map(|query| worth(query, index, value)).collect(),
                budget,
            )
        };
        match source {
            Loose::Fixed(kinds) => {
                for (values, count) in kinds {
                    dice.push((
                        Vec::from([vectors(values, budget)?]),
                        Pmf::constant(vec![1]),
                        *count,
                    ));
                }
            }
            Loose::Term { count: 0, .. } => {}
            Loose::Term { count, faces, per_die, .. } => {
                let (kinds, sizes) = solver.kinds(1, faces, per_die, budget)?;
                dice.push((
                    kinds.iter().map(|values| vectors(values, budget)).collect::<Result<_>>()?,
                    sizes,
                    *count,
                ));
            }
        }
    }
    let Some(digits) = Digits::new(&dice, queries.len()) else { return Ok(None) };

    let mut total = Pmf::constant(0);
    for (kinds, sizes, count) in &dice {
        let kinds: Vec<Pmf> =
            kinds.iter().map(|vectors| vectors.map(|vector| digits.pack(vector))).collect();
        let add_up = |sizes: &Vec<u32>, budget: &mut Budget| {
            let mut sum = Pmf::constant(0);
            for (kind, &size) in kinds.iter().zip(sizes).filter(|(_, size)| **size > 0) {
                sum = sum.plus_within(&kind.repeat_within(size, budget)?, budget)?;
            }
            Ok(sum)
        };
        let one = crate::exact::for_each_case(sizes, add_up, budget)?;
        total = total.plus_within(&one.repeat_within(*count, budget)?, budget)?;
    }
    budget.spend_on_bytes(total.len() as u64 * cost::row_bytes(queries.len()))?;
    total.try_map_within(|&packed| Ok(digits.unpack(packed)), budget).map(Some)
}

/// What one die adds to a query, which may have its source more than once.
fn worth(query: &Query<'_>, source: usize, value: i64) -> Result<i64> {
    let times = query
        .flow
        .iter()
        .filter(|item| matches!(item, Item::Source(own) if *own == source))
        .count();
    match &query.tally {
        Tally::Worth(worth) if times > 0 => Ok(worth(source, value)?.saturating_mul(times as i64)),
        _ => Ok(0),
    }
}

/// The vectors of each kind, how many of each kind one die becomes, and how many such dice there are.
type Like = (Vec<Pmf<Vec<i64>>>, Pmf<Vec<u32>>, u32);

/// For each query, the least that it can come to, and how many values it can have.
struct Digits(Vec<(i64, i64)>);

impl Digits {
    fn new(dice: &[Like], queries: usize) -> Option<Self> {
        let (mut digits, mut reach) = (Vec::new(), 1i64);
        for query in 0..queries {
            // The range takes in 0, and so holds every sum on the way.
            let (mut least, mut most) = (0i64, 0i64);
            for (kinds, sizes, count) in dice {
                for (kind, vectors) in kinds.iter().enumerate() {
                    let dice = i64::from(*count)
                        * i64::from(sizes.whole_weights().map(|(sizes, _)| sizes[kind]).max()?);
                    let worths = vectors.whole_weights().map(|(vector, _)| vector[query]);
                    least = least.checked_add(worths.clone().min()?.min(0).checked_mul(dice)?)?;
                    most = most.checked_add(worths.max()?.max(0).checked_mul(dice)?)?;
                }
            }
            let base = most.checked_sub(least)?.checked_add(1)?;
            reach = reach.checked_mul(base)?;
            digits.push((least, base));
        }
        Some(Self(digits))
    }

    /// A digit may be negative; the sum is still right.
    fn pack(&self, vector: &[i64]) -> i64 {
        self.0.iter().zip(vector).fold(0, |packed, ((_, base), digit)| packed * base + digit)
    }

    fn unpack(&self, mut packed: i64) -> Vec<i64> {
        let mut vector = vec![0; self.0.len()];
        for (digit, (least, base)) in vector.iter_mut().zip(&self.0).rev() {
            *digit = least + (packed.rem_euclid(*base) - least.rem_euclid(*base)).rem_euclid(*base);
            packed = (packed - *digit) / base;
        }
        vector
    }
}
