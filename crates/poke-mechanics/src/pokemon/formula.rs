//! The stat formula and stages.

use oddsmith_core::{Ratio, Scale};

use crate::{Nature, PerStat, Stat};

/// What a Pokémon brings to its stats beside its species and level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Training {
    /// Gens 1 and 2. `spa` and `spd` are equal, and the HP DV is [`hp_dv`].
    GameBoy {
        dvs: PerStat<u8>,
        stat_exp: PerStat<u16>,
    },
    Modern {
        ivs: PerStat<u8>,
        evs: PerStat<u8>,
        nature: Nature,
    },
    /// Champions.
    Points {
        points: PerStat<u8>,
        nature: Nature,
    },
}

impl Training {
    #[inline(always)]
    pub(crate) fn stat(&self, stat: Stat, base: u8, level: u8) -> u16 {
        let (talent, effort, nature) = match self {
            Self::GameBoy { dvs, stat_exp } => {
                (2 * dvs[stat], root_rounded_up(stat_exp[stat]), Nature::Serious)
            }
            Self::Modern { ivs, evs, nature } => (ivs[stat], evs[stat], *nature),
            Self::Points { points, nature } => {
                let sum = u16::from(base) + u16::from(points[stat]);
                return match stat {
                    Stat::Hp => sum + 75,
                    _ => (sum + 20).scale_down(nature.factor(stat)),
                };
            }
        };
        let points = 2 * u16::from(base) + u16::from(talent) + u16::from(effort / 4);
        let grown = points.scale_down(Ratio::over::<100>(level.into()));
        match stat {
            Stat::Hp => grown + u16::from(level) + 10,
            _ => (grown + 5).scale_down(nature.factor(stat)),
        }
    }

    /// The IVs, the DVs or the stat points.
    pub(crate) fn talents_mut(&mut self) -> &mut PerStat<u8> {
        match self {
            Self::GameBoy { dvs, .. } => dvs,
            Self::Modern { ivs, .. } => ivs,
            Self::Points { points, .. } => points,
        }
    }
}

/// The games count up to the first square that is large enough, and stop at 255.
pub(super) fn root_rounded_up(stat_exp: u16) -> u8 {
    let root = stat_exp.checked_sub(1).map_or(0, |below| below.isqrt() + 1);
    u8::try_from(root).unwrap_or(u8::MAX)
}

/// The stats whose DVs lend their lowest bit to the HP DV, from its highest bit down.
pub(crate) const HP_DV_BITS: [Stat; 4] = [Stat::Atk, Stat::Def, Stat::Spe, Stat::Spa];

pub(crate) fn hp_dv(dvs: PerStat<u8>) -> u8 {
    HP_DV_BITS.iter().fold(0, |bits, &stat| (bits << 1) | (dvs[stat] & 1))
}

/// A stat after a stage from −6 to 6.
#[inline]
pub(crate) fn staged(generation: u8, value: u32, stage: i8) -> u32 {
    const GAME_BOY_DROPS: [u32; 6] = [66, 50, 40, 33, 28, 25];
    let steps = u32::from(stage.unsigned_abs());
    let scaled = match (generation, stage) {
        (_, 0..) => value.scale_down(Ratio::over::<2>(2 + steps)),
        (..=2, _) => value.scale_down(Ratio::over::<100>(GAME_BOY_DROPS[steps as usize - 1])),
        _ => 2 * value / (2 + steps),
    };
    if generation <= 2 { scaled.clamp(1, 999) } else { scaled.max(1) }
}
