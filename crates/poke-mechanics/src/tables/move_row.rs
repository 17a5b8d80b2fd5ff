use super::flag::Flags;
use crate::Type;

keywords! {
    /// Which stats a move uses. In gens 1 to 3 its type decides.
    pub enum Category("category") {
        /// Attack against Defense.
        Physical = "physical",
        /// Sp. Atk against Sp. Def.
        Special = "special",
        /// It does no damage.
        Status = "status",
    }
}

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
    pub(crate) flags: Flags,
}

/// What the generated rows are written with.
pub(crate) mod cells {
    use super::MoveRow;
    pub(crate) use crate::{Category::*, Type::*, tables::flag::*};

    pub(crate) const fn row(
        generations: [u8; 2],
        (kind, category, power): (crate::Type, crate::Category, u8),
        accuracy: u8,
        priority: i8,
        hits: [u8; 2],
        [crit_stage, self_drop]: [u8; 2],
        flags: Flags,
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
            flags,
        }
    }
}
