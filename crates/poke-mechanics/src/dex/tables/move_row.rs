use super::flag::{Flags, TYPELESS};
use crate::{Move, Result, Rules, Type};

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

/// A move's entry in one ruleset's table, before any rule of its own.
///
/// ```
/// use poke_mechanics::{Category, Move, Rules};
///
/// assert_eq!(Move::Crunch.data(Rules::Gen3)?.category(), Category::Special);
/// assert_eq!(Move::Crunch.data(Rules::Gen4)?.category(), Category::Physical);
/// assert_eq!(Move::Surf.data(Rules::Gen5)?.power(), Some(95));
/// # Ok::<(), poke_mechanics::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct MoveData(&'static MoveRow);

impl Move {
    /// Its type, category, power and so on under these rules.
    ///
    /// # Errors
    /// [`UnknownName`](crate::ErrorKind::UnknownName) if the move came after them.
    pub fn data(self, rules: Rules) -> Result<MoveData> {
        self.row(rules).map(MoveData)
    }
}

impl MoveData {
    /// The type, unless it is the early games' `???`.
    pub fn kind(self) -> Option<Type> {
        (self.0.flags & TYPELESS == 0).then_some(self.0.kind)
    }

    /// Physical, special or status.
    pub fn category(self) -> Category {
        self.0.category
    }

    /// The power, unless the move does no damage, a fixed amount, or has only a formula.
    pub fn power(self) -> Option<u16> {
        (self.0.power > 0).then_some(self.0.power.into())
    }

    /// The accuracy as a percentage, unless it always hits. Status moves have none here.
    pub fn accuracy(self) -> Option<u8> {
        (self.0.accuracy > 0).then_some(self.0.accuracy)
    }

    /// The fewest and the most hits of one use.
    pub fn hits(self) -> core::ops::RangeInclusive<u8> {
        self.0.hits[0]..=self.0.hits[1]
    }
}

/// What the generated rows are written with.
pub(crate) mod cells {
    use super::MoveRow;
    pub(crate) use crate::{Category::*, Type::*, dex::tables::flag::*};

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
