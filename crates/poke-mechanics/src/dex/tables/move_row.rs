use super::effects::Effects;
use super::flag::Flags;
use super::generated::moves::EFFECTS;
use crate::{Category, Type};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct MoveRow {
    pub(crate) generations: [u8; 2],
    pub(crate) kind: Type,
    pub(crate) category: Category,
    /// 0 if the damage is fixed or the power comes from a formula.
    pub(crate) power: u8,
    /// A percentage, or 0 if it always hits.
    pub(crate) accuracy: u8,
    pub(crate) priority: i8,
    /// The fewest and the most.
    pub(crate) hits: [u8; 2],
    pub(crate) crit_stage: u8,
    /// The stages that the user's attacking stat falls by.
    pub(crate) self_drop: u8,
    /// Its power as a Z-Move and as a Max Move, under the rules that have them; 0 if it has none.
    pub(crate) z_power: u8,
    pub(crate) max_power: u8,
    /// The number of its [`effects`](Self::effects), where 0 is none.
    pub(crate) effects: u8,
    pub(crate) flags: Flags,
}

impl MoveRow {
    pub(crate) fn effects(&self) -> &'static Effects {
        &EFFECTS[usize::from(self.effects)]
    }
}

/// What the generated rows are written with.
pub(crate) mod cells {
    use super::MoveRow;
    pub(crate) use crate::dex::tables::effects::cells::*;
    pub(crate) use crate::{Category::*, Type::*, dex::tables::flag::*};

    pub(crate) const fn row(
        generations: [u8; 2],
        (kind, category, power): (crate::Type, crate::Category, u8),
        accuracy: u8,
        priority: i8,
        hits: [u8; 2],
        [crit_stage, self_drop, z_power, max_power]: [u8; 4],
        (effects, flags): (u8, Flags),
    ) -> MoveRow {
        MoveRow {
            generations,
            kind,
            category,
            power,
            accuracy,
            priority,
            hits,
            crit_stage,
            self_drop,
            z_power,
            max_power,
            effects,
            flags,
        }
    }
}
