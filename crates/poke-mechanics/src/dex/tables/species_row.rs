use super::flag::Flags;
use crate::{Curve, Gender, Types};

#[derive(PartialEq, Eq, Hash)]
pub(crate) struct SpeciesRow {
    pub(crate) generations: [u8; 2],
    pub(crate) number: u16,
    pub(crate) weight_hg: u16,
    pub(crate) types: Types,
    pub(crate) base_stats: [u8; 6],
    pub(crate) gender: Option<Gender>,
    pub(crate) catch_rate: u8,
    pub(crate) curve: Curve,
    pub(crate) base_exp: u16,
    pub(crate) ev_yield: [u8; 6],
    pub(crate) flags: Flags,
}

impl super::Row for SpeciesRow {
    #[inline]
    fn generations(&self) -> [u8; 2] {
        self.generations
    }
}

/// What the generated rows are written with.
#[cfg(feature = "dex")]
pub(crate) mod cells {
    use super::SpeciesRow;
    pub(crate) use crate::{Curve::*, Gender::*, Type::*, dex::tables::flag::*};

    pub(crate) const fn row(
        generations: [u8; 2],
        [number, weight_hg]: [u16; 2],
        types: [crate::Type; 2],
        base_stats: [u8; 6],
        gender: Option<crate::Gender>,
        (catch_rate, curve, base_exp, ev_yield): (u8, crate::Curve, u16, [u8; 6]),
        flags: Flags,
    ) -> SpeciesRow {
        let types = crate::Types(types);
        SpeciesRow {
            generations,
            number,
            weight_hg,
            types,
            base_stats,
            gender,
            catch_rate,
            curve,
            base_exp,
            ev_yield,
            flags,
        }
    }
}
