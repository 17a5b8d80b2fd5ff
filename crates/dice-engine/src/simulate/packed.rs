//! Some lanes of a column, picked by a mask of bits and packed side by side.
//!
//! If the mask of `[6, 2, 6, 1]` picks the sixes, adding the packed column `[3, 5]` gives
//! `[9, 2, 11, 1]`. That goes eight lanes at a time, by a table and without a branch.

use bytemuck::{cast_slice, cast_slice_mut};
use fearless_simd::{Simd, dispatch, prelude::*, u8x16, u16x8};
use smallvec::{SmallVec, smallvec};

use super::lane::Lane;
use super::loops::{Loops, has_look_ups};

/// What is packed must have room for this many lanes beyond those that it holds, so that one check
/// of bounds covers a whole word of the mask.
pub(super) const OVERHANG: usize = 72;

/// A bit for each lane.
pub(super) struct Mask(SmallVec<[u64; 12]>);

impl Mask {
    /// Picks those of the first `len` lanes whose values lie in any of the ranges.
    pub(super) fn new<T: Lane>(
        loops: &mut Loops,
        column: &[T],
        len: usize,
        ranges: &[(T, T)],
    ) -> Self {
        let mut bits: SmallVec<_> = smallvec![0; len.div_ceil(64)];
        let words = &mut bits[..];
        for &range in ranges {
            loops.lanes_done += len as u64;
            dispatch!(loops.level, simd => pick(simd, column, range, words));
        }
        if let Some(last) = words.last_mut() {
            *last &= u64::MAX >> (len.next_multiple_of(64) - len);
        }
        Self(bits)
    }

    pub(super) fn count(&self, loops: &Loops) -> usize {
        let words = &self.0[..];
        dispatch!(loops.level, _ => words.iter().map(|word| word.count_ones() as usize).sum())
    }

    /// Adds the packed values to the picked lanes of `column`, in order.
    pub(super) fn add_packed<T: Lane>(&self, loops: &Loops, packed: &[T], column: &mut [T]) {
        let words = &self.0[..];
        dispatch!(loops.level, simd => if T::BYTES == 2 && has_look_ups(simd) {
            add_packed(simd, words, cast_slice(packed), cast_slice_mut(column));
        } else {
            for (place, &value) in places(words).zip(packed) {
                column[place] = column[place].add(value);
            }
        });
    }
}

#[inline(always)]
fn pick<S: Simd, T: Lane>(simd: S, column: &[T], (low, high): (T, T), words: &mut [u64]) {
    for (word, lanes) in words.iter_mut().zip(column.as_chunks().0) {
        *word |= T::within(simd, lanes, low, high);
    }
}

/// The places of the set bits, one by one.
#[inline(always)]
fn places(words: &[u64]) -> impl Iterator<Item = usize> {
    words.iter().enumerate().flat_map(|(index, &word)| {
        let rests = core::iter::successors(Some(word), |rest| Some(rest & rest.wrapping_sub(1)));
        rests
            .take_while(|&rest| rest != 0)
            .map(move |rest| 64 * index + rest.trailing_zeros() as usize)
    })
}

#[inline(always)]
fn shuffled<S: Simd>(simd: S, lanes: &[u16], order: &[u8; 16]) -> u16x8<S> {
    let bytes: u8x16<S> = u16x8::from_slice(simd, &lanes[..8]).bitcast();
    bytes.swizzle_dyn_precise(u8x16::load_array_ref(simd, order)).bitcast()
}

#[inline(always)]
fn add_packed<S: Simd>(simd: S, words: &[u64], mut packed: &[u16], column: &mut [u16]) {
    for (word, lanes) in words.iter().zip(column.as_chunks_mut::<64>().0) {
        let (next, mut used) = (&packed[..OVERHANG], 0);
        for (byte, lanes) in word.to_le_bytes().into_iter().zip(lanes.as_chunks_mut::<8>().0) {
            let spread = shuffled(simd, &next[used % 64..], &ORDERS[usize::from(byte)]);
            *lanes = (u16x8::load_array_ref(simd, lanes) + spread).to_array();
            used += byte.count_ones() as usize;
        }
        packed = &packed[used..];
    }
}

/// For each mask of eight 16-bit lanes, where each byte comes from. A place past the end gives 0.
static ORDERS: [[u8; 16]; 256] = {
    let (mut orders, mut mask) = ([[u8::MAX; 16]; 256], 0);
    while mask < 256 {
        let (mut byte, mut packed) = (0, 0);
        while byte < 16 {
            if mask >> (byte / 2) & 1 == 1 {
                orders[mask][byte] = packed;
                packed += 1;
            }
            byte += 1;
        }
        mask += 1;
    }
    orders
};

#[cfg(test)]
mod tests {
    use alloc::vec::Vec;

    use fearless_simd::Level;

    use super::*;

    fn check<T: Lane>(mut loops: Loops, most: i64, len: usize) {
        let column: Vec<T> = (0..1024).map(|lane| T::wrap(lane * lane / 7 % 10 - 2)).collect();
        let mask = Mask::new(&mut loops, &column, len, &[(T::wrap(-1), T::wrap(most))]);
        let picked = |&lane: &u16| (-1..=most).contains(&column[usize::from(lane)].into());
        let expected: Vec<u16> = (0..len as u16).filter(picked).collect();
        assert_eq!(mask.count(&loops), expected.len());

        let packed: Vec<T> =
            (0..(expected.len() + OVERHANG) as i64).map(|n| T::wrap(n % 99)).collect();
        let (mut sums, mut plain) = (column.clone(), column.clone());
        mask.add_packed(&loops, &packed, &mut sums);
        for (&lane, &value) in expected.iter().zip(&packed) {
            plain[usize::from(lane)] = plain[usize::from(lane)].add(value);
        }
        assert!(sums == plain);
    }

    #[test]
    fn masks_do_what_a_filter_does() {
        for (most, len) in [(-1, 1024), (3, 1000), (9, 1024), (9, 1), (-5, 70)] {
            check::<i8>(Loops::new(), most, len);
            check::<i16>(Loops::new(), most, len);
            check::<i16>(Loops { level: Level::baseline(), lanes_done: 0 }, most, len);
            check::<i32>(Loops::new(), most, len);
        }
    }
}
