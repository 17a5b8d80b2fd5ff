use super::flag::Flags;
use crate::Type;

#[derive(Debug, PartialEq, Eq, Hash)]
pub(crate) struct ItemRow {
    pub(crate) generations: [u8; 2],
    pub(crate) kind: ItemKind,
    pub(crate) locked_to: LockedTo,
    /// The power of Fling, or 0 if it cannot be flung.
    pub(crate) fling: u8,
    /// The type and power of Natural Gift.
    pub(crate) gift: Option<(Type, u8)>,
    pub(crate) flags: Flags,
}

/// The families of items that have one member for each type.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum ItemKind {
    Plain,
    Boost(Type),
    Plate(Type),
    Gem(Type),
    Drive(Type),
    Memory(Type),
    Resist(Type),
}

/// Whom Knock Off cannot take the item from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum LockedTo {
    Nobody,
    /// By national number.
    Species(u16),
    Everyone,
}

/// What the generated rows are written with.
pub(crate) mod cells {
    pub(crate) use super::{ItemKind::*, LockedTo::*};
    pub(crate) use crate::{Type::*, dex::tables::flag::*};

    pub(crate) const fn row(
        generations: [u8; 2],
        kind: super::ItemKind,
        locked_to: super::LockedTo,
        fling: u8,
        gift: Option<(crate::Type, u8)>,
        flags: Flags,
    ) -> super::ItemRow {
        super::ItemRow { generations, kind, locked_to, fling, gift, flags }
    }
}
