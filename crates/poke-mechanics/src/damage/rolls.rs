//! The random factor of a hit.

use oddsmith_core::Ratio;

use crate::Result;
use crate::check::unsupported;

/// The damage of one hit for each random factor, lowest factor first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Rolls {
    values: [u16; 39],
    len: u8,
}

impl Rolls {
    pub(super) const NONE: Self = Self::fixed(0);

    /// The outcome of a hit without a random factor.
    pub(super) const fn fixed(damage: u16) -> Self {
        let mut values = [0; 39];
        values[0] = damage;
        Self { values, len: 1 }
    }

    /// [`fixed`](Self::fixed), for a value that came out of a pipeline.
    pub(super) fn single(damage: u32) -> Result<Self> {
        Self::from_fn::<1>(|_| damage)
    }

    /// 217 to 255 over 255: the guide, and gens 1 and 2.
    #[inline]
    pub(super) fn over_255(finish: impl Fn(Ratio) -> u32) -> Result<Self> {
        Self::from_fn::<39>(|step| finish(Ratio::over::<255>(217 + step)))
    }

    /// 85 to 100 over 100: from gen 3.
    #[inline]
    pub(super) fn over_100(finish: impl Fn(Ratio) -> u32) -> Result<Self> {
        Self::from_fn::<16>(|step| finish(Ratio::over::<100>(85 + step)))
    }

    /// A higher factor never does less damage, so the last roll speaks for all.
    #[inline]
    fn from_fn<const LEN: usize>(damage: impl Fn(u32) -> u32) -> Result<Self> {
        let (mut values, mut highest) = ([0; 39], 0);
        for (step, value) in (0..).zip(&mut values[..LEN]) {
            highest = damage(step);
            *value = highest as u16;
        }
        if highest > u16::MAX.into() {
            return Err(unsupported(
                "a roll above 65535, where the games overflow, is not covered",
            ));
        }
        Ok(Self { values, len: if highest == 0 { 1 } else { LEN as u8 } })
    }

    #[inline]
    pub(super) fn as_slice(&self) -> &[u16] {
        &self.values[..usize::from(self.len)]
    }
}
