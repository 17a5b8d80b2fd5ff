use smallvec::{SmallVec, smallvec};

use oddsmith_core::internal::Sort;

use super::Faces;
use crate::number::{Comparison, Number};

/// Far beyond any value, yet safe to shift.
const ENDLESS: i128 = 1 << 100;

/// The values that set a modifier off.
///
/// Its ranges are in half-steps (see `Number::half_steps`), so one test serves both dice and the
/// fractional members of a group.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Test {
    /// Inclusive, apart and in order.
    ranges: SmallVec<[(i128, i128); 1]>,
    /// A modifier written without a test takes the lowest or highest face, whatever the die.
    lowest_face: bool,
    highest_face: bool,
}

impl Test {
    /// With a number that is not whole, it is exact only for whole values.
    pub(crate) fn new(comparison: Comparison, number: &Number) -> Self {
        let (at, strict) = (number.half_steps(), i128::from(!comparison.equal));
        let low = if comparison.less { -ENDLESS } else { at + strict };
        let high = if comparison.greater { ENDLESS } else { at - strict };
        Self { ranges: smallvec![(low, high)], ..Self::default() }
    }

    /// Passes these values, which are in increasing order.
    pub(crate) fn among(values: impl Iterator<Item = i64>) -> Self {
        let ranges = values.map(|value| (2 * i128::from(value), 2 * i128::from(value))).collect();
        Self { ranges, ..Self::default() }
    }

    pub(crate) fn any() -> Self {
        Self { ranges: smallvec![(-ENDLESS, ENDLESS)], ..Self::default() }
    }

    pub(crate) fn lowest_face() -> Self {
        Self { lowest_face: true, ..Self::default() }
    }

    pub(crate) fn highest_face() -> Self {
        Self { highest_face: true, ..Self::default() }
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.ranges.is_empty() && !self.lowest_face && !self.highest_face
    }

    /// How many separate ranges were written.
    pub(crate) fn len(&self) -> usize {
        self.ranges.len()
    }

    /// Makes it pass whatever `other` passes too.
    pub(crate) fn join(&mut self, other: Self) {
        self.lowest_face |= other.lowest_face;
        self.highest_face |= other.highest_face;
        self.ranges.extend(other.ranges);
        self.ranges.order();
        self.ranges.dedup_by(|next, kept| {
            let overlap = next.0 <= kept.1;
            kept.1 = if overlap { kept.1.max(next.1) } else { kept.1 };
            overlap
        });
    }

    #[inline]
    fn range_around(&self, half_steps: i128) -> Option<(i128, i128)> {
        let index = self.ranges.partition_point(|range| range.1 < half_steps);
        self.ranges.get(index).copied().filter(|range| range.0 <= half_steps)
    }

    /// For counts and selectors, whose tests are always written out.
    #[inline]
    pub(crate) fn holds(&self, half_steps: i128) -> bool {
        self.range_around(half_steps).is_some()
    }

    #[inline]
    pub(crate) fn passes(&self, value: i64, faces: &Faces) -> bool {
        self.lowest_face && value == faces.lowest
            || self.highest_face && value == faces.highest
            || self.holds(2 * i128::from(value))
    }

    pub(crate) fn passes_every(&self, faces: &Faces) -> bool {
        let covers = |(mut next, high): (i64, i64)| loop {
            if !self.passes(next, faces) {
                return false;
            }
            let range = self.range_around(2 * i128::from(next));
            match range.map_or(next.into(), |range| range.1 >> 1) {
                end if end >= high.into() => return true,
                end => next = end as i64 + 1,
            }
        };
        faces.count > 0 && faces.ranges().all(covers)
    }

    /// About how many faces pass: the lowest or the highest may be counted twice.
    pub(crate) fn passing(&self, faces: &Faces) -> u64 {
        let within = |(from, to): (i64, i64)| {
            let shared = faces.ranges().map(move |(low, high)| (low.max(from), high.min(to)));
            shared.filter(|(low, high)| low <= high).map(|(low, high)| high.abs_diff(low) + 1)
        };
        self.whole_ranges(Some(faces)).flat_map(within).sum()
    }

    /// The whole numbers that pass, as inclusive ranges that may overlap.
    pub(crate) fn whole_ranges(&self, faces: Option<&Faces>) -> impl Iterator<Item = (i64, i64)> {
        let narrow = |bound: i128| bound.clamp(i64::MIN.into(), i64::MAX.into()) as i64;
        let written = self.ranges.iter().map(|&(low, high)| ((low + 1) >> 1, high >> 1));
        let written = written.filter(|&(low, high)| low <= high.min(i64::MAX.into()));
        let lowest = faces.filter(|_| self.lowest_face).map(|faces| (faces.lowest, faces.lowest));
        let highest =
            faces.filter(|_| self.highest_face).map(|faces| (faces.highest, faces.highest));
        written.map(move |(low, high)| (narrow(low), narrow(high))).chain(lowest).chain(highest)
    }
}
