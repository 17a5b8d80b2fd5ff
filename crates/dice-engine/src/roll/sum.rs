//! Rolls a [`Sum`]: the same draws as the roller's, in whole numbers and with no tree to walk.
//!
//! For `4d6kh3+2` it draws 5, 3, 1, 6, notes each, takes off the 1 and adds the 2.

use oddsmith_core::{RandomSource, Result};
use smallvec::SmallVec;

use crate::limits;
use crate::program::roller::INLINE_DICE;
use crate::program::{Handful, Redraw, Run, Sum};

type Values = SmallVec<[u32; INLINE_DICE]>;

/// How far explosions may go, and how far redraws have gone.
struct Redraws {
    depth: u32,
    draws: u32,
    truncated: bool,
}

/// The total, and whether `depth` cut an explosion short. `note` is given each face.
#[inline(always)]
pub(crate) fn total(
    sum: &Sum,
    depth: u32,
    source: &mut (impl RandomSource + ?Sized),
    mut note: impl FnMut(u32),
) -> Result<(i64, bool)> {
    let (mut total, mut redraws) = (sum.flat, Redraws { depth, draws: sum.dice, truncated: false });
    for handful in sum.handfuls() {
        let mut draw =
            || source.below(handful.sides).map(|below| below + 1).inspect(|&face| note(face));
        let value = match u32::from(handful.count).saturating_sub(handful.kept) {
            _ if !handful.is_as_drawn() => by_listing(handful, &mut redraws, draw)?,
            0 => {
                (0..handful.count).try_fold(0, |sum, _| draw().map(|face| sum + i64::from(face)))?
            }
            dropped if dropped == 1 || handful.kept == 1 => by_extreme(handful, draw)?,
            _ => by_listing(handful, &mut redraws, draw)?,
        };
        total += if handful.negative { -value } else { value };
    }
    Ok((total, redraws.truncated))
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
fn by_listing(
    handful: &Handful,
    redraws: &mut Redraws,
    mut draw: impl FnMut() -> Result<u32>,
) -> Result<i64> {
    let mut values = Values::with_capacity(handful.count.into());
    for _ in 0..handful.count {
        values.push(draw()?);
    }
    if let Some((redraw, run)) = handful.redraw {
        redraws.apply(redraw, run, &mut values, draw)?;
    }
    let worth = |value: &u32| {
        let value = (*value).max(handful.least.into());
        handful.counted.map_or(i64::from(value), |run| run.contains(value).into())
    };
    Ok(kept(handful, &mut values).iter().map(worth).sum())
}

/// Raising the low faces afterwards changes no rank.
fn kept<'a>(handful: &Handful, values: &'a mut [u32]) -> &'a [u32] {
    let dropped = values.len().saturating_sub(handful.kept as usize);
    if dropped > 0 {
        values.sort_unstable();
    }
    if handful.high { &values[dropped..] } else { &values[..values.len() - dropped] }
}

impl Redraws {
    /// Finishes each die before the next. Dice that explosions add go to the end.
    #[inline]
    fn apply(
        &mut self,
        redraw: Redraw,
        run: Run,
        values: &mut Values,
        mut draw: impl FnMut() -> Result<u32>,
    ) -> Result<()> {
        let most = match redraw {
            Redraw::Once => 1,
            Redraw::Until => u32::MAX,
            Redraw::Explode => self.depth,
        };
        for die in 0..values.len() {
            let (mut face, mut room) = (values[die], most);
            while run.contains(face) {
                if room == 0 {
                    self.truncated |= redraw == Redraw::Explode;
                    break;
                }
                if self.draws == limits::MOST_DRAWS {
                    return Err(limits::too_many_draws());
                }
                (face, room, self.draws) = (draw()?, room - 1, self.draws + 1);
                match redraw {
                    Redraw::Explode => values.push(face),
                    _ => values[die] = face,
                }
            }
        }
        Ok(())
    }
}
