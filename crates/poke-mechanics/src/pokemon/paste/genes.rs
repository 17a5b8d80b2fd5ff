//! How a paste's IVs and EVs become a set's, which is as Showdown has it.

use crate::pokemon::hidden_power;
use crate::pokemon::set::BEST_IV;
use crate::{PerStat, Set, Stat, Type};

/// Gens 1 and 2: a DV is half the IV, and stat experience is the square of the EVs.
pub(super) fn on_game_boy(mut set: Set, ivs: Option<PerStat<u8>>, evs: Option<PerStat<u8>>) -> Set {
    if let Some(ivs) = ivs {
        // The HP DV follows from these four.
        for stat in [Stat::Atk, Stat::Def, Stat::Spa, Stat::Spe] {
            set = set.dv(stat, ivs[stat] / 2);
        }
    }
    if let Some(evs) = evs {
        for stat in [Stat::Hp, Stat::Atk, Stat::Def, Stat::Spa, Stat::Spe] {
            set = set.stat_exp(stat, u16::from(evs[stat]).pow(2));
        }
    }
    set
}

/// The IVs of a set that lists none, if its first typed Hidden Power decides them.
pub(super) fn hidden_power_ivs(set: &Set) -> Option<PerStat<u8>> {
    use {Stat::*, Type::*};

    let kind = set.typed_hidden_power()?;
    match set.rules.generation() {
        2 => {
            let index = hidden_power::TYPES.iter().position(|&listed| listed == kind)? as u8;
            let (atk, def) = (2 * (12 + index / 4), 2 * (12 + index % 4));
            return Some(PerStat { atk, def, ..PerStat::splat(BEST_IV) });
        }
        3..=6 => {}
        // At level 100, Hyper Training hides the IVs behind the type.
        7 if set.level < 100 => {}
        _ => return None,
    }
    let even: &[Stat] = match kind {
        Bug => &[Atk, Def, Spd],
        Dragon => &[Atk],
        Electric => &[Spa],
        Fighting => &[Def, Spa, Spd, Spe],
        Fire => &[Atk, Spa, Spe],
        Flying => &[Hp, Atk, Def, Spa, Spd],
        Ghost => &[Def, Spd],
        Grass => &[Atk, Spa],
        Ground => &[Spa, Spd],
        Ice => &[Atk, Def],
        Poison => &[Def, Spa, Spd],
        Psychic => &[Atk, Spe],
        Rock => &[Def, Spd, Spe],
        Steel => &[Spd],
        Water => &[Atk, Def, Spa],
        _ => &[],
    };
    Some(PerStat::from_fn(|stat| BEST_IV - u8::from(even.contains(&stat))))
}
