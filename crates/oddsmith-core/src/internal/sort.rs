//! Sorting that costs a download little.
//!
//! Each type and order gets a copy of the standard library's sort, and the hundred copies would be a
//! tenth of the wasm module. There, one copy sorts the places of the items instead.

use alloc::vec::Vec;
use core::cmp::Ordering;

/// The stable sorts of a slice.
pub trait Sort<T> {
    /// As [`slice::sort_by`].
    fn order_by(&mut self, compare: impl FnMut(&T, &T) -> Ordering);

    /// As [`slice::sort_by_key`].
    #[inline]
    fn order_by_key<K: Ord>(&mut self, mut key: impl FnMut(&T) -> K) {
        self.order_by(|a, b| key(a).cmp(&key(b)));
    }

    /// As [`slice::sort`].
    #[inline]
    fn order(&mut self)
    where
        T: Ord,
    {
        self.order_by(T::cmp);
    }
}

impl<T> Sort<T> for [T] {
    #[inline]
    fn order_by(&mut self, compare: impl FnMut(&T, &T) -> Ordering) {
        if cfg!(target_family = "wasm") { by_places(self, compare) } else { self.sort_by(compare) }
    }
}

fn by_places<T>(items: &mut [T], mut compare: impl FnMut(&T, &T) -> Ordering) {
    if items.len() > 1 {
        let swaps = swaps(items.len(), &mut |a, b| compare(&items[a], &items[b]));
        swaps.into_iter().enumerate().for_each(|(place, other)| items.swap(place, other));
    }
}

/// For each place in turn, the one to swap it with.
#[inline(never)]
fn swaps(len: usize, compare: &mut dyn FnMut(usize, usize) -> Ordering) -> Vec<usize> {
    let mut wanted: Vec<usize> = (0..len).collect();
    wanted.sort_by(|&a, &b| compare(a, b));
    // Where each item is by then, and which item each place then holds.
    let (mut place_of, mut item_at): (Vec<_>, Vec<_>) = (0..len).map(|item| (item, item)).unzip();
    for (place, wanted) in wanted.iter_mut().enumerate() {
        let (other, displaced) = (place_of[*wanted], item_at[place]);
        (place_of[displaced], item_at[other], *wanted) = (other, displaced, other);
    }
    wanted
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sorting_places_is_a_stable_sort() {
        for len in 0..200u32 {
            let mut items: Vec<_> = (0..len).map(|n| ((n * n * 31 + n * len) % 23, n)).collect();
            let mut expected = items.clone();
            expected.sort_by_key(|item| item.0);
            by_places(&mut items, |a, b| a.0.cmp(&b.0));
            assert_eq!(items, expected);
        }
    }
}
