//! The random factor of a hit.

use core::array::from_fn;

use oddsmith_core::{Ratio, Rounding, Scale};

use crate::Result;
use crate::check::unsupported;

/// The damage of one hit for each random factor, lowest factor first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Rolls {
    /// Room for 39, and one more so that they move as whole vectors.
    values: [u16; 40],
    len: usize,
}

impl Rolls {
    pub(super) const NONE: Self = Self::fixed(0);

    /// The outcome of a hit without a random factor.
    pub(super) const fn fixed(damage: u16) -> Self {
        let mut values = [0; 40];
        values[0] = damage;
        Self { values, len: 1 }
    }

    #[inline]
    pub(super) fn as_slice(&self) -> &[u16] {
        &self.values[..self.len]
    }
}

/// A hit's damage for every random factor at once, as it goes through the steps after the roll.
///
/// No step lets a higher factor do less damage, so the last value speaks for all.
#[derive(Clone, Copy)]
pub(super) struct Rolling<const LEN: usize>([u32; LEN]);

/// A hit that has no random factor.
pub(super) fn no_roll(damage: u32) -> Rolling<1> {
    Rolling([damage])
}

/// 217 to 255 over 255: the guide, and gens 1 and 2.
#[inline(always)]
pub(super) fn roll_over_255(damage: u32) -> Rolling<39> {
    Rolling::start::<255>(damage)
}

/// 85 to 100 over 100: from gen 3.
#[inline(always)]
pub(super) fn roll_over_100(damage: u32) -> Rolling<16> {
    Rolling::start::<100>(damage)
}

// Each step gives what `Scale` would. While no product can overflow it works in plain 32-bit
// arithmetic instead, which compiles to vector instructions.
impl<const LEN: usize> Rolling<LEN> {
    /// The factors are the last `LEN` fractions over `D`, up to 1.
    #[inline(always)]
    fn start<const D: u32>(damage: u32) -> Self {
        let numerator = |step: usize| D - (LEN - 1 - step) as u32;
        if damage.checked_mul(D).is_none() {
            return Self(from_fn(|step| damage.scale_down(Ratio::over::<D>(numerator(step)))));
        }
        Self(from_fn(|step| damage * numerator(step) / D))
    }

    #[inline(always)]
    fn scale<const D: u32>(self, numerator: u32, rounding: Rounding, offset: u32) -> Self {
        if numerator == D {
            return self;
        }
        if u64::from(self.0[LEN - 1]) * u64::from(numerator) + u64::from(D) > u32::MAX.into() {
            return self.scale_wide(Ratio::over::<D>(numerator), rounding);
        }
        Self(from_fn(|step| (self.0[step] * numerator + offset) / D))
    }

    #[cold]
    fn scale_wide(self, factor: Ratio, rounding: Rounding) -> Self {
        Self(self.0.map(|damage| damage.scale(factor, rounding)))
    }

    /// ×`numerator`/D, dropping the remainder.
    #[inline(always)]
    pub(super) fn over<const D: u32>(self, numerator: u32) -> Self {
        self.scale::<D>(numerator, Rounding::Down, 0)
    }

    /// ×N/D if the condition holds, dropping the remainder.
    #[inline(always)]
    pub(super) fn when<const N: u32, const D: u32>(self, condition: bool) -> Self {
        if condition { self.over::<D>(N) } else { self }
    }

    /// A factor in 4096ths, by which a half rounds down.
    #[inline(always)]
    pub(super) fn apply(self, factor: u32) -> Self {
        self.scale::<4096>(factor, Rounding::HalfDown, 2047)
    }

    #[inline(always)]
    pub(super) fn at_least(self, least: u32) -> Self {
        if self.0[0] >= least { self } else { Self(from_fn(|step| self.0[step].max(least))) }
    }

    #[inline(always)]
    pub(super) fn finish(self) -> Result<Rolls> {
        match self.0[LEN - 1] {
            0 => Ok(Rolls::NONE),
            0x1_0000.. => {
                Err(unsupported("a roll above 65535, where the games overflow, is not covered"))
            }
            _ => {
                let mut values = [0; 40];
                values[..LEN].copy_from_slice(&from_fn::<_, LEN, _>(|step| self.0[step] as u16));
                Ok(Rolls { values, len: LEN })
            }
        }
    }
}
