use super::{Class, flag::Flags};

#[derive(Debug, PartialEq, Eq, Hash)]
pub(crate) struct AbilityRow {
    pub(crate) generations: [u8; 2],
    pub(crate) class: Class,
    pub(crate) flags: Flags,
}

/// What the generated rows are written with.
pub(crate) mod cells {
    pub(crate) use crate::dex::tables::{Class::*, flag::*};

    pub(crate) const fn row(
        generations: [u8; 2],
        class: super::Class,
        flags: Flags,
    ) -> super::AbilityRow {
        super::AbilityRow { generations, class, flags }
    }
}
