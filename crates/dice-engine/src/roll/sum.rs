//! Rolls a [`Sum`]: the same draws as the roller's, in whole numbers and with no tree to walk.
//!
//! For `4d6kh3+2` it draws 5, 3, 1, 6, notes each, takes off the 1 and adds the 2.

use oddsmith_core::{RandomSource, Result};
use smallvec::SmallVec;

use crate::program::roller::INLINE_DICE;
use crate::program::{Handful, Sum};

/// The total. `note` is given each face.
#[inline(always)]
pub(crate) fn total(
    sum: &Sum,
    source: &mut (impl RandomSource + ?Sized),
    mut note: impl FnMut(u32),
) -> Result<i64> {
    let mut total = sum.flat;
    for handful in sum.handfuls() {
        let mut draw =
            || source.below(handful.sides).map(|below| below + 1).inspect(|&face| note(face));
        let value = match handful.count - handful.kept {
            0 => {
                (0..handful.count).try_fold(0, |sum, _| draw().map(|face| sum + i64::from(face)))?
            }
            dropped if dropped == 1 || handful.kept == 1 => by_extreme(handful, draw)?,
            _ => by_sorting(handful, draw)?,
        };
        total += if handful.negative { -value } else { value };
    }
    Ok(total)
}

/// Keeps one die, or drops one.
#[inline(always)]
fn by_extreme(handful: &Handful, mut draw: impl FnMut() -> Result<u32>) -> Result<i64> {
    let (mut sum, mut lowest, mut highest) = (0, u32::MAX, 0);
    for _ in 0..handful.count {
        let face = draw()?;
        (sum, lowest, highest) = (sum + i64::from(face), lowest.min(face), highest.max(face));
    }
    let (best, worst) = if handful.high { (highest, lowest) } else { (lowest, highest) };
    Ok(if handful.kept == 1 { best.into() } else { sum - i64::from(worst) })
}

#[inline]
fn by_sorting(handful: &Handful, mut draw: impl FnMut() -> Result<u32>) -> Result<i64> {
    let mut faces = SmallVec::<[u32; INLINE_DICE]>::with_capacity(handful.count.into());
    for _ in 0..handful.count {
        faces.push(draw()?);
    }
    faces.sort_unstable();
    let kept = usize::from(handful.kept);
    let kept = if handful.high { &faces[faces.len() - kept..] } else { &faces[..kept] };
    Ok(kept.iter().map(|&face| i64::from(face)).sum())
}
