//! The random factor of a hit.

use core::array::from_fn;

use oddsmith_core::{Ratio, Scale};

use crate::Result;
use crate::battle::hit::factor::{Factor, NEUTRAL};
use crate::check::unsupported;

/// The damage of one hit for each random factor, lowest factor first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Rolls {
    /// Room for 39, and one more so that they move as whole vectors.
    values: [u16; 40],
    len: u8,
    /// Whether a step met numbers so big that they may have wrapped around.
    pub(crate) huge: bool,
}

impl Rolls {
    pub(crate) const NONE: Self = Self::fixed(0);

    /// The outcome of a hit without a random factor.
    pub(super) const fn fixed(damage: u16) -> Self {
        let mut values = [0; 40];
        values[0] = damage;
        Self { values, len: 1, huge: false }
    }

    #[inline]
    pub(crate) fn as_slice(&self) -> &[u16] {
        &self.values[..self.len.into()]
    }
}

/// A hit's damage for every random factor at once, as it goes through the steps after the roll.
///
/// While the numbers are small, no step lets a higher factor do less damage. So the last value
/// speaks for all, and a step multiplies 16-bit numbers, which even the oldest vector units can.
#[derive(Clone, Copy)]
pub(super) struct Rolling<const LEN: usize> {
    damage: [u32; LEN],
    huge: bool,
}

const SMALL: u32 = i16::MAX as u32;

/// A hit that has no random factor.
pub(super) fn no_roll(damage: u32) -> Rolling<1> {
    Rolling { damage: [damage], huge: false }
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

impl<const LEN: usize> Rolling<LEN> {
    /// The factors are the last `LEN` fractions over `D`, up to 1.
    #[inline(always)]
    fn start<const D: u32>(damage: u32) -> Self {
        let numerator = |step: usize| D - (LEN - 1 - step) as u32;
        let rolled = if damage <= u32::from(u16::MAX) / D {
            from_fn(|step| (damage as u16 * numerator(step) as u16 / D as u16).into())
        } else if damage.checked_mul(D).is_some() {
            from_fn(|step| damage * numerator(step) / D)
        } else {
            from_fn(|step| damage.scale_down(Ratio::over::<D>(numerator(step))))
        };
        Self { damage: rolled, huge: false }
    }

    #[inline(always)]
    fn is_small_beside(&self, numerator: u32) -> bool {
        !self.huge && self.damage[LEN - 1] | numerator <= SMALL
    }

    /// ×`numerator`/D for small numbers, with `offset` added before the division.
    #[inline(always)]
    fn scale_small<const D: u32>(self, numerator: u32, offset: u32) -> Self {
        if numerator == D {
            return self;
        }
        let scaled = |step: usize| ((self.damage[step] & SMALL) * (numerator & SMALL) + offset) / D;
        Self { damage: from_fn(scaled), huge: false }
    }

    #[cold]
    fn map_huge(self, step: impl Fn(u32) -> u32) -> Self {
        Self { damage: self.damage.map(step), huge: true }
    }

    /// ×`numerator`/D, dropping the remainder.
    #[inline(always)]
    pub(super) fn over<const D: u32>(self, numerator: u32) -> Self {
        if numerator == D || self.is_small_beside(numerator) {
            return self.scale_small::<D>(numerator, 0);
        }
        self.map_huge(|damage| damage.scale_down(Ratio::over::<D>(numerator)))
    }

    /// ×N/D if the condition holds, dropping the remainder.
    #[inline(always)]
    pub(super) fn when<const N: u32, const D: u32>(self, condition: bool) -> Self {
        if condition { self.over::<D>(N) } else { self }
    }

    /// What [`Factor::apply`] does, to each.
    #[inline(always)]
    pub(super) fn apply(self, factor: Factor) -> Self {
        if self.is_small_beside(factor.0) {
            return self.scale_small::<{ NEUTRAL.0 }>(factor.0, NEUTRAL.0 / 2 - 1);
        }
        self.map_huge(|damage| factor.apply(damage))
    }

    #[inline(always)]
    pub(super) fn at_least(self, least: u32) -> Self {
        if self.damage[0] >= least && !self.huge {
            return self;
        }
        Self { damage: from_fn(|step| self.damage[step].max(least)), ..self }
    }

    /// To gen 4, where what becomes of a roll above 65535 is not known.
    #[inline(always)]
    pub(super) fn finish(self) -> Result<Rolls> {
        if self.damage[LEN - 1] > u16::MAX.into() {
            return Err(unsupported(
                "a roll above 65535, where the games overflow, is not covered",
            ));
        }
        Ok(self.finish_wrapping())
    }

    /// Quirk: from gen 5 the games keep 16 bits of the damage.
    #[inline(always)]
    pub(super) fn finish_wrapping(self) -> Rolls {
        let kept: [u16; LEN] = from_fn(|step| self.damage[step] as u16);
        if kept[LEN - 1] == 0 && kept == [0; LEN] {
            return Rolls::NONE;
        }
        let mut values = [0; 40];
        values[..LEN].copy_from_slice(&kept);
        Rolls { values, len: LEN as u8, huge: self.huge || self.damage[LEN - 1] > SMALL }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn narrow_arithmetic_gives_what_wide_does_on_both_sides_of_its_bounds() {
        for damage in (0..700).chain(32_760..32_775).chain([70_000, u32::MAX / 2]) {
            let wide = u64::from(damage);
            let game_boy = roll_over_255(damage).damage.map(u64::from);
            assert!(game_boy.into_iter().eq((217..=255).map(|roll| wide * roll / 255)));
            for factor in
                [2048, 4096, 5324, 32_767, 32_768].into_iter().filter(|_| damage < 1 << 17)
            {
                let plain =
                    (85..=100).map(|roll| (wide * roll / 100 * u64::from(factor) + 2047) / 4096);
                let rolls = roll_over_100(damage).apply(Factor(factor)).damage.map(u64::from);
                assert!(rolls.into_iter().eq(plain), "{damage} by {factor}");
            }
        }
    }
}
