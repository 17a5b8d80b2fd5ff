use super::flag::Flags;

#[derive(Debug, PartialEq, Eq, Hash)]
pub(crate) struct AbilityRow {
    pub(crate) generations: [u8; 2],
    pub(crate) flags: Flags,
}

/// What the generated rows are written with.
pub(crate) mod cells {
    pub(crate) use crate::dex::tables::flag::*;

    pub(crate) const fn row(generations: [u8; 2], flags: Flags) -> super::AbilityRow {
        super::AbilityRow { generations, flags }
    }
}
