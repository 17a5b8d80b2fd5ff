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
    len: u8,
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
        &self.values[..self.len.into()]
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

// Each step gives what `Scale` would. While the factors are small it multiplies 16-bit numbers
// instead, for which even the oldest vector units have an instruction.
impl<const LEN: usize> Rolling<LEN> {
    /// The factors are the last `LEN` fractions over `D`, up to 1.
    #[inline(always)]
    fn start<const D: u32>(damage: u32) -> Self {
        let numerator = |step: usize| D - (LEN - 1 - step) as u32;
        if damage <= u32::from(u16::MAX) / D {
            let small = |step| damage as u16 * numerator(step) as u16 / D as u16;
            return Self(from_fn(|step| small(step).into()));
        }
        if damage.checked_mul(D).is_none() {
            return Self(from_fn(|step| damage.scale_down(Ratio::over::<D>(numerator(step)))));
        }
        Self(from_fn(|step| damage * numerator(step) / D))
    }

    #[inline(always)]
    fn scale<const D: u32>(self, numerator: u32, rounding: Rounding, offset: u32) -> Self {
        const SMALL: u32 = i16::MAX as u32;
        if numerator == D {
            return self;
        }
        if self.0[LEN - 1] | numerator > SMALL {
            return self.scale_wide(Ratio::over::<D>(numerator), rounding);
        }
        Self(from_fn(|step| ((self.0[step] & SMALL) * (numerator & SMALL) + offset) / D))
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
                Ok(Rolls { values, len: LEN as u8 })
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn narrow_arithmetic_gives_what_wide_does_on_both_sides_of_its_bounds() {
        for damage in (0..700).chain(32_760..32_775).chain([70_000, u32::MAX / 2]) {
            let wide = u64::from(damage);
            let game_boy = roll_over_255(damage).0.map(u64::from);
            assert!(game_boy.into_iter().eq((217..=255).map(|roll| wide * roll / 255)));
            for factor in
                [2048, 4096, 5324, 32_767, 32_768].into_iter().filter(|_| damage < 1 << 20)
            {
                let plain =
                    (85..=100).map(|roll| (wide * roll / 100 * u64::from(factor) + 2047) / 4096);
                let rolls = roll_over_100(damage).apply(factor).0.map(u64::from);
                assert!(rolls.into_iter().eq(plain), "{damage} by {factor}");
            }
        }
    }
}
