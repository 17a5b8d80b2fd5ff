//! The multipliers of gens 5 to 9, and of Speed.

/// A multiplier in 4096ths. A *chain* of them starts at [`NEUTRAL`] and is applied once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Factor(pub(crate) u32);

pub(crate) const QUARTER: Factor = Factor(1024);
pub(crate) const HALF: Factor = Factor(2048);
pub(crate) const GEN5_DOUBLES_SCREEN: Factor = Factor(2703);
pub(crate) const DOUBLES_SCREEN: Factor = Factor(2732);
pub(crate) const THREE_QUARTERS: Factor = Factor(3072);
pub(crate) const NEUTRAL: Factor = Factor(4096);
/// A hair under [`PLUS_10`].
pub(crate) const BAND_OR_GLASSES: Factor = Factor(4505);
pub(crate) const PLUS_10: Factor = Factor(4506);
pub(crate) const PLUS_20: Factor = Factor(4915);
pub(crate) const PLUS_25: Factor = Factor(5120);
/// A hair under [`PLUS_30`].
pub(crate) const LIFE_ORB: Factor = Factor(5324);
pub(crate) const PLUS_30: Factor = Factor(5325);
/// A little under [`PLUS_A_THIRD`].
pub(crate) const AURA: Factor = Factor(5448);
pub(crate) const PLUS_A_THIRD: Factor = Factor(5461);
pub(crate) const PLUS_40: Factor = Factor(5734);
pub(crate) const PLUS_50: Factor = Factor(6144);
pub(crate) const DOUBLE: Factor = Factor(8192);
/// Adaptability on a type that is both its own and its Tera type.
pub(crate) const PLUS_125: Factor = Factor(9216);

impl Factor {
    /// The item Metronome's, after so many uses in a row.
    pub(crate) const fn metronome(streak: u32) -> Self {
        const STEP: u32 = PLUS_20.0 - NEUTRAL.0;
        if streak < 5 { Self(NEUTRAL.0 + STEP * streak) } else { DOUBLE }
    }

    /// Takes another factor into a chain. A half rounds up.
    #[inline]
    pub(crate) fn then(self, factor: Option<Self>) -> Self {
        match factor {
            // No chain reaches 2^18, nor a factor 2^14.
            Some(factor) => Self((self.0 * factor.0 + NEUTRAL.0 / 2) / NEUTRAL.0),
            None => self,
        }
    }

    /// Takes another factor into a chain, if the condition holds.
    #[inline]
    pub(crate) fn when(self, condition: bool, factor: Self) -> Self {
        self.then(condition.then_some(factor))
    }

    /// Multiplies a value. A half rounds down. Quirk: the games keep 32 bits of the product.
    #[inline]
    pub(crate) fn apply(self, value: u32) -> u32 {
        let product = u64::from(value.wrapping_mul(self.0));
        ((product + u64::from(NEUTRAL.0 / 2 - 1)) / u64::from(NEUTRAL.0)) as u32
    }
}
