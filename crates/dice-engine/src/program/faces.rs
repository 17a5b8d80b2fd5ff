use smallvec::{SmallVec, smallvec};

use oddsmith_core::internal::Sort;

/// The equally likely faces of a die, in the order written. Ranges stay ranges, so that a short
/// text cannot take much memory.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Faces {
    runs: SmallVec<[Run; 1]>,
    pub(crate) count: u32,
    pub(crate) lowest: i64,
    pub(crate) highest: i64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Run {
    low: i64,
    high: i64,
    /// How many faces come before it.
    before: u32,
}

impl Faces {
    /// The faces 1 to `sides`; none if that is 0.
    pub(crate) fn numbered(sides: u32) -> Self {
        let (lowest, highest) = (1, sides.into());
        let runs = smallvec![Run { low: lowest, high: highest, before: 0 }];
        Self { runs, count: sides, lowest, highest }
    }

    /// From inclusive ranges that hold fewer than 2^32 faces in all.
    pub(crate) fn listed(ranges: impl IntoIterator<Item = (i64, i64)>) -> Self {
        let mut faces =
            Self { runs: SmallVec::new(), count: 0, lowest: i64::MAX, highest: i64::MIN };
        for (low, high) in ranges {
            faces.runs.push(Run { low, high, before: faces.count });
            faces.count += high.abs_diff(low) as u32 + 1;
            (faces.lowest, faces.highest) = (faces.lowest.min(low), faces.highest.max(high));
        }
        faces
    }

    #[inline]
    pub(crate) fn nth(&self, index: u32) -> i64 {
        let run = match &self.runs[..] {
            [only] => only,
            runs => &runs[runs.partition_point(|run| run.before <= index) - 1],
        };
        run.low + i64::from(index - run.before)
    }

    pub(crate) fn ranges(&self) -> impl ExactSizeIterator<Item = (i64, i64)> {
        self.runs.iter().map(|run| (run.low, run.high))
    }

    /// How many of them differ.
    pub(crate) fn distinct(&self) -> u64 {
        let mut ranges: SmallVec<[_; 1]> = self.ranges().collect();
        ranges.order();
        let (mut count, mut counted_to) = (0, None);
        for (low, high) in ranges {
            if counted_to < Some(high) {
                let from = counted_to.map_or(low, |last: i64| low.max(last + 1));
                (count, counted_to) = (count + high.abs_diff(from) + 1, Some(high));
            }
        }
        count
    }

    pub(crate) fn contains(&self, face: i64) -> bool {
        self.ranges().any(|(low, high)| (low..=high).contains(&face))
    }
}
