//! The random checks that a thrown ball must pass: their exact odds, one throw, and many.

use alloc::vec::Vec;

use oddsmith_core::{Lanes, Pmf, Probability, RandomSource, Result};

const BYTE: u32 = 1 << 8;
const WORD: u32 = 1 << 16;
/// In a count of shakes, the ball has stayed shut.
const CAUGHT: u8 = 4;

/// Each `passing` is how many values of a draw pass: those below it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Checks {
    None,
    /// A draw below `bound` catches on its lowest `by_status` values. On the next `by_rate`, a byte
    /// is drawn, and catches if it passes.
    Gen1 {
        bound: u32,
        by_status: u32,
        by_rate: u32,
        passing: u32,
        wobbles: u8,
    },
    /// One byte decides. Up to three more say how often a failed throw wobbles.
    Gen2 {
        passing: u32,
        wobbling: u32,
    },
    Guide(Shakes),
    Gen3(Shakes),
    Gen5(Shakes),
}

/// Several 16-bit draws, all of which must pass.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Shakes {
    /// `None` if the catch is certain, and nothing is drawn.
    pub(super) passing: Option<u32>,
    pub(super) count: u8,
    /// A byte below this makes a critical capture, which has only one check.
    pub(super) critical: Option<u8>,
}

/// A chance that is not in lowest terms.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Ways {
    pub(super) ways: u128,
    pub(super) out_of: u128,
}

/// A ball that has been thrown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Thrown {
    caught: bool,
    shakes: u8,
    critical: bool,
}

impl Thrown {
    /// Whether it caught.
    pub const fn caught(self) -> bool {
        self.caught
    }

    /// 4 if it caught. Otherwise, from 0 to 3, the wobbles seen in gens 1 to 4, and under other
    /// rules the shake checks that were passed.
    pub const fn shakes(self) -> u8 {
        self.shakes
    }

    /// Whether it was a critical capture, which may still fail.
    pub const fn critical(self) -> bool {
        self.critical
    }
}

/// `ways` is never above 2^`bits`.
#[inline]
fn dyadic(ways: u128, bits: u32) -> Probability {
    Probability::new(ways, 1 << bits).unwrap_or(Probability::ONE)
}

impl Checks {
    #[inline]
    pub(super) fn chance(self) -> Probability {
        match self {
            Self::None => Probability::ONE,
            Self::Gen1 { bound, by_status, by_rate, passing, .. } => {
                let ways = by_status * BYTE + by_rate * passing;
                Probability::new(ways.into(), (bound * BYTE).into()).unwrap_or(Probability::ONE)
            }
            Self::Gen2 { passing, .. } => dyadic(passing.into(), 8),
            Self::Guide(shakes) | Self::Gen3(shakes) | Self::Gen5(shakes) => shakes.chance(),
        }
    }

    /// The chance as ways out of a total that depends only on the rules and the ball.
    pub(super) fn ways(self) -> Ways {
        let (ways, out_of) = match self {
            Self::None => (1, 1),
            Self::Gen1 { bound, by_status, by_rate, passing, .. } => {
                ((by_status * BYTE + by_rate * passing).into(), (bound * BYTE).into())
            }
            Self::Gen2 { passing, .. } => (passing.into(), BYTE.into()),
            Self::Guide(shakes) | Self::Gen3(shakes) => (shakes.ways() >> 8, 1 << 64),
            Self::Gen5(shakes) => (shakes.ways(), 1 << 72),
        };
        Ways { ways, out_of }
    }

    pub(super) fn critical_chance(self) -> Option<Probability> {
        let Self::Gen5(Shakes { critical, .. }) = self else { return None };
        Some(dyadic(critical?.into(), 8))
    }

    pub(super) fn wobbles(self) -> Option<Pmf<u8>> {
        let weights: Vec<(u8, u64)> = match self {
            Self::Gen1 { bound, by_status, by_rate, passing, wobbles } => {
                let ways = by_status * BYTE + by_rate * passing;
                [(wobbles, (bound * BYTE - ways).into()), (CAUGHT, ways.into())].into()
            }
            Self::Gen2 { passing, wobbling } => {
                let failed = runs(wobbling, BYTE, 3).map(|ways| ways * u64::from(BYTE - passing));
                (0..).zip(failed).chain([(CAUGHT, u64::from(passing) << 24)]).collect()
            }
            Self::Gen3(Shakes { passing: Some(passing), .. }) => {
                (0..).zip(runs(passing, WORD, 4)).collect()
            }
            Self::Gen3(_) => [(CAUGHT, 1)].into(),
            Self::None | Self::Guide(_) | Self::Gen5(_) => return None,
        };
        Pmf::from_weights(weights).ok()
    }

    pub(super) fn play(self, source: &mut (impl RandomSource + ?Sized)) -> Result<Thrown> {
        let mut critical = false;
        let shakes = match self {
            Self::None => CAUGHT,
            Self::Gen1 { bound, by_status, by_rate, passing, wobbles } => {
                let first = source.below(bound)?;
                let caught = first < by_status
                    || first < by_status + by_rate && source.below(BYTE)? < passing;
                if caught { CAUGHT } else { wobbles }
            }
            Self::Gen2 { passing, wobbling } => match source.below(BYTE)? < passing {
                true => CAUGHT,
                false => run(wobbling, BYTE, 3, source)?,
            },
            Self::Guide(shakes) | Self::Gen3(shakes) | Self::Gen5(shakes) => {
                if let Some(below) = shakes.critical {
                    critical = source.below(BYTE)? < below.into();
                }
                let count = if critical { 1 } else { shakes.count };
                let passed = match shakes.passing {
                    Some(passing) => run(passing, WORD, count, source)?,
                    None => count,
                };
                if passed == count { CAUGHT } else { passed }
            }
        };
        Ok(Thrown { caught: shakes == CAUGHT, shakes, critical })
    }

    /// How many of so many throws catch. Each check is made for all the throws that have passed
    /// those before it, with a fresh draw for each.
    pub(super) fn count_caught(self, throws: u64, lanes: &mut Lanes) -> Result<u64> {
        let mut passes = |throws, passing, bound| {
            count_below(throws, [passing], bound, lanes).map(|[passed]| passed)
        };
        match self {
            Self::None => Ok(throws),
            Self::Gen1 { bound, by_status, by_rate, passing, .. } => {
                let limits = [by_status, by_status + by_rate];
                let [at_once, either] = count_below(throws, limits, bound, lanes)?;
                let [later] = count_below(either - at_once, [passing], BYTE, lanes)?;
                Ok(at_once + later)
            }
            Self::Gen2 { passing, .. } => passes(throws, passing, BYTE),
            Self::Guide(shakes) | Self::Gen3(shakes) | Self::Gen5(shakes) => {
                let Some(passing) = shakes.passing else { return Ok(throws) };
                let critical = match shakes.critical {
                    Some(below @ 1..) => passes(throws, below.into(), BYTE)?,
                    _ => 0,
                };
                let mut left = throws - critical;
                for _ in 0..shakes.count {
                    left = passes(left, passing, WORD)?;
                }
                Ok(left + passes(critical, passing, WORD)?)
            }
        }
    }
}

impl Shakes {
    /// The ways to pass the one check of a critical capture, and to pass all, in 2^64ths. `None` if
    /// the catch is certain.
    #[inline]
    fn passes(self) -> Option<[u64; 2]> {
        let once = u64::from(self.passing.filter(|&passing| passing < WORD)?);
        Some([once << 48, once.pow(3) * if self.count == 4 { once } else { WORD.into() }])
    }

    /// The chance in 2^72ths.
    #[inline]
    fn ways(self) -> u128 {
        let Some([once, all]) = self.passes() else { return 1 << 72 };
        let critical = u128::from(self.critical.unwrap_or(0));
        critical * u128::from(once) + (256 - critical) * u128::from(all)
    }

    #[inline]
    fn chance(self) -> Probability {
        match (self.passes(), self.critical) {
            (None, _) => Probability::ONE,
            (Some(_), Some(1..)) => dyadic(self.ways(), 72),
            (Some([_, all]), _) => dyadic(all.into(), 64),
        }
    }
}

/// For each length from 0 to `most`, the ways that `most` draws begin with exactly so many passes.
/// `passing` is from 1 to `bound` − 1.
fn runs(passing: u32, bound: u32, most: u32) -> impl Iterator<Item = u64> {
    let (passing, bound) = (u64::from(passing), u64::from(bound));
    (0..=most).map(move |passes| match most - passes {
        0 => passing.pow(most),
        rest => passing.pow(passes) * (bound - passing) * bound.pow(rest - 1),
    })
}

/// Draws until a check fails or `most` have passed, and counts the passes.
fn run(
    passing: u32,
    bound: u32,
    most: u8,
    source: &mut (impl RandomSource + ?Sized),
) -> Result<u8> {
    let mut passes = 0;
    while passes < most && source.below(bound)? < passing {
        passes += 1;
    }
    Ok(passes)
}

/// Makes so many draws below `bound`, and counts those below each limit.
fn count_below<const N: usize>(
    mut draws: u64,
    limits: [u32; N],
    bound: u32,
    lanes: &mut Lanes,
) -> Result<[u64; N]> {
    // Small enough to stay in the first cache, and for 16-bit counters.
    const BATCH: usize = 4096;
    let (mut buffer, mut counts) = ([0; BATCH], [0; N]);
    while draws > 0 {
        let batch = &mut buffer[..draws.min(BATCH as u64) as usize];
        lanes.fill_below(bound, batch)?;
        for (count, limit) in counts.iter_mut().zip(limits) {
            let below =
                |limit| batch.iter().fold(0u16, |n, &draw| n.wrapping_add((draw < limit).into()));
            *count += u16::try_from(limit).map_or(batch.len() as u64, |limit| below(limit).into());
        }
        draws -= batch.len() as u64;
    }
    Ok(counts)
}
