//! Numbers for outcomes that have an order, but may have no hash.
//!
//! A `BTreeMap` would do, but each of the dozens of types of outcome would get a large copy of it.
//! Here the outcomes stay in the order of their arrival, and only their numbers are kept sorted.

use alloc::{vec, vec::Vec};

use super::states::Places;
use crate::cost;

/// A run that grows this long is cut in two, so that inserting moves little.
const LONGEST_RUN: usize = 512;

pub(crate) struct Ordered<T> {
    outcomes: Vec<T>,
    sorted: Runs,
}

/// One list of numbers, in pieces.
struct Runs {
    runs: Vec<Vec<u32>>,
    /// The first number of each run but the first.
    starts: Vec<u32>,
}

impl<T> Ordered<T> {
    pub(crate) fn new() -> Self {
        Self { outcomes: Vec::new(), sorted: Runs { runs: vec![Vec::new()], starts: Vec::new() } }
    }

    pub(super) fn len(&self) -> usize {
        self.outcomes.len()
    }

    /// The outcomes in increasing order, each with its number.
    pub(super) fn into_sorted(self) -> impl Iterator<Item = (T, usize)> {
        let mut outcomes: Vec<_> = self.outcomes.into_iter().map(Some).collect();
        let places = self.sorted.runs.concat().into_iter().map(|place| place as usize);
        places.filter_map(move |place| Some((outcomes[place].take()?, place)))
    }
}

impl<T: Ord> Places<T> for Ordered<T> {
    const VISIT: u64 = cost::ORDERED_VISIT;

    fn place(&mut self, outcome: T) -> usize {
        let compare = |&place: &u32| self.outcomes[place as usize].cmp(&outcome);
        let run = self.sorted.starts.partition_point(|start| compare(start).is_le());
        match self.sorted.runs[run].binary_search_by(compare) {
            Ok(index) => self.sorted.runs[run][index] as usize,
            Err(index) => {
                self.sorted.insert(run, index, self.outcomes.len() as u32);
                self.outcomes.push(outcome);
                self.outcomes.len() - 1
            }
        }
    }
}

impl Runs {
    fn insert(&mut self, run: usize, index: usize, place: u32) {
        self.runs[run].insert(index, place);
        if self.runs[run].len() == LONGEST_RUN {
            let upper = self.runs[run].split_off(LONGEST_RUN / 2);
            self.starts.insert(run, upper[0]);
            self.runs.insert(run + 1, upper);
        }
    }
}

#[cfg(test)]
mod tests {
    use alloc::collections::BTreeMap;

    use super::*;

    #[test]
    fn it_numbers_and_sorts_as_a_tree_does() {
        let arrivals: [fn(i64) -> i64; 3] = [|n| n / 2, |n| -n, |n| n * n * 7919 % 4001];
        for arrival in arrivals {
            let (mut ordered, mut tree) = (Ordered::new(), BTreeMap::new());
            for outcome in (0..6000).map(arrival) {
                let next = tree.len();
                assert_eq!(ordered.place(outcome), *tree.entry(outcome).or_insert(next));
            }
            assert!(ordered.into_sorted().eq(tree));
        }
    }
}
