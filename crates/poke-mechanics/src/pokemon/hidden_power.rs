use oddsmith_core::{Ratio, Scale};

use super::formula::Training;
use crate::dex::tables::flag;
use crate::{Move, PerStat, Set, Stat, Type};

/// The type and power that a Pokémon's IVs or DVs give Hidden Power.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct HiddenPower {
    kind: Type,
    power: u8,
}

/// The games' order of its types.
pub(crate) const TYPES: [Type; 16] = {
    use Type::*;
    [
        Fighting, Flying, Poison, Ground, Rock, Bug, Ghost, Steel, Fire, Water, Grass, Electric,
        Psychic, Ice, Dragon, Dark,
    ]
};

impl HiddenPower {
    /// The type.
    pub const fn kind(self) -> Type {
        self.kind
    }

    /// The power: 30 to 70, and always 60 from gen 6.
    pub const fn power(self) -> u8 {
        self.power
    }

    pub(crate) const fn with_kind(self, kind: Type) -> Self {
        Self { kind, ..self }
    }

    pub(crate) fn of(generation: u8, training: &Training) -> Self {
        use Stat::*;
        let (index, power) = match training {
            Training::GameBoy { dvs, .. } => {
                let high_bits = bits(dvs, &[Spa, Spe, Def, Atk], 3);
                (4 * (dvs.atk % 4) + dvs.def % 4, 31 + (5 * high_bits + dvs.spa % 4) / 2)
            }
            Training::Modern { ivs, .. } => {
                let sum = |bit| bits(ivs, &[Hp, Atk, Def, Spe, Spa, Spd], bit);
                let varied = 30 + sum(1).scale_down(Ratio::of::<40, 63>());
                (sum(0).scale_down(Ratio::of::<15, 63>()), if generation < 6 { varied } else { 60 })
            }
            // Champions counts every IV as perfect.
            Training::Points { .. } => (15, 60),
        };
        Self { kind: TYPES[usize::from(index)], power }
    }
}

impl Set {
    /// The type of the first typed Hidden Power among its moves.
    pub(crate) fn typed_hidden_power(&self) -> Option<Type> {
        let others = self.listing().moves.iter().filter(|&&known| known != Move::HiddenPower);
        let mut rows = others.filter_map(|known| known.row(self.rules).ok());
        rows.find(|row| row.flags & flag::HIDDEN_POWER != 0).map(|row| row.kind)
    }
}

/// One bit of each stat's value, weighed 1, 2, 4 and so on.
fn bits(values: &PerStat<u8>, stats: &[Stat], bit: u8) -> u8 {
    stats.iter().rev().fold(0, |sum, &stat| (sum << 1) | ((values[stat] >> bit) & 1))
}
