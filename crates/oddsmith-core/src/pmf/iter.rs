//! Listing a distribution.

use alloc::vec;
use core::iter::{Enumerate, FusedIterator};
use core::slice;

use super::Pmf;
use crate::fraction::{float, reduce::Reducer};
use crate::internal::weights::Weights;
use crate::{Probability, cost};

impl<T: Ord + Clone> Pmf<T> {
    /// The number of outcomes, which is never 0.
    #[expect(clippy::len_without_is_empty, reason = "a distribution is never empty")]
    pub fn len(&self) -> usize {
        self.outcomes.len()
    }

    /// The outcomes in increasing order, each with its chance.
    ///
    /// ```
    /// let coin = oddsmith_core::Pmf::from_weights([("heads", 3), ("tails", 1)])?;
    /// let lines: Vec<_> = coin.iter().map(|(side, chance)| format!("{side} {chance}")).collect();
    /// assert_eq!(lines, ["heads 3/4", "tails 1/4"]);
    /// # Ok::<(), oddsmith_core::Error>(())
    /// ```
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = (T, Probability)> + ExactSizeIterator {
        self.into_iter()
    }

    /// The outcomes in increasing order, each with the `f64` nearest to its chance. For a plot, this
    /// is faster than [`iter`](Self::iter), which brings every chance to lowest terms.
    ///
    /// ```
    /// let two_coins = oddsmith_core::Pmf::uniform(0..=1)?.repeat(2)?;
    /// assert!(two_coins.iter_f64().eq([(0, 0.25), (1, 0.5), (2, 0.25)]));
    /// # Ok::<(), oddsmith_core::Error>(())
    /// ```
    pub fn iter_f64(&self) -> impl DoubleEndedIterator<Item = (T, f64)> + ExactSizeIterator {
        let total = self.total.limbs();
        self.entries()
            .map(move |(outcome, weight)| (outcome.clone(), float::nearest(weight, total)))
    }

    /// The outcomes in increasing order, which costs nothing beside [`iter`](Self::iter).
    pub fn outcomes(&self) -> impl DoubleEndedIterator<Item = T> + ExactSizeIterator {
        self.outcomes.iter().cloned()
    }

    /// The work, in the units of a [`Budget`](crate::Budget), of listing and printing every
    /// chance. It can be far more than the work of finding them.
    pub fn printing_work(&self) -> u64 {
        let reducer = Reducer::new(&self.total, self.len());
        cost::printing(self.len() as u64, self.words(), reducer.primes(), reducer.needs_gcd())
    }
}

/// The outcomes of a borrowed [`Pmf`] in increasing order, each with its chance.
#[derive(Clone, Debug)]
pub struct PmfIter<'a, T> {
    outcomes: Enumerate<slice::Iter<'a, T>>,
    weights: &'a Weights,
    reducer: Reducer,
}

/// The outcomes of a [`Pmf`] in increasing order, each with its chance.
#[derive(Clone, Debug)]
pub struct PmfIntoIter<T> {
    outcomes: Enumerate<vec::IntoIter<T>>,
    weights: Weights,
    reducer: Reducer,
}

impl<'a, T: Clone> IntoIterator for &'a Pmf<T> {
    type Item = (T, Probability);
    type IntoIter = PmfIter<'a, T>;

    fn into_iter(self) -> PmfIter<'a, T> {
        let reducer = Reducer::new(&self.total, self.outcomes.len());
        PmfIter { outcomes: self.outcomes.iter().enumerate(), weights: &self.weights, reducer }
    }
}

impl<T: Clone> IntoIterator for Pmf<T> {
    type Item = (T, Probability);
    type IntoIter = PmfIntoIter<T>;

    fn into_iter(self) -> PmfIntoIter<T> {
        let reducer = Reducer::new(&self.total, self.outcomes.len());
        PmfIntoIter {
            outcomes: self.outcomes.into_iter().enumerate(),
            weights: self.weights,
            reducer,
        }
    }
}

macro_rules! iterator {
    ($iterator:ty, $owned:expr) => {
        impl<T: Clone> Iterator for $iterator {
            type Item = (T, Probability);

            #[inline]
            fn next(&mut self) -> Option<Self::Item> {
                let (place, outcome) = self.outcomes.next()?;
                Some(($owned(outcome), Probability(self.reducer.reduce(self.weights.get(place)))))
            }

            fn size_hint(&self) -> (usize, Option<usize>) {
                self.outcomes.size_hint()
            }
        }

        impl<T: Clone> DoubleEndedIterator for $iterator {
            fn next_back(&mut self) -> Option<Self::Item> {
                let (place, outcome) = self.outcomes.next_back()?;
                Some(($owned(outcome), Probability(self.reducer.reduce(self.weights.get(place)))))
            }
        }

        impl<T: Clone> ExactSizeIterator for $iterator {}
        impl<T: Clone> FusedIterator for $iterator {}
    };
}

iterator!(PmfIter<'_, T>, T::clone);
iterator!(PmfIntoIter<T>, core::convert::identity);
