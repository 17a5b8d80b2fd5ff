//! What the tables say of a move.

use oddsmith_core::internal::keywords;

use super::tables::flag::{self, Flags};
use super::tables::move_row::MoveRow;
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

keywords! {
    /// Whom a move reaches in a double battle.
    #[non_exhaustive]
    pub enum Targets("spread") {
        /// It does not spread.
        One = "none",
        /// Both foes.
        Foes = "foes",
        /// Both foes and the partner.
        All = "all",
    }
}

keywords! {
    /// A trait of a move that some ability or item asks about.
    #[non_exhaustive]
    pub enum MoveFlag("move flag") {
        /// It touches the target.
        Contact = "contact",
        /// Iron Fist boosts it.
        Punch = "punch",
        /// Strong Jaw boosts it.
        Bite = "bite",
        /// Mega Launcher boosts it.
        Pulse = "pulse",
        /// Soundproof blocks it.
        Sound = "sound",
        /// Bulletproof blocks it.
        Bullet = "bullet",
        /// Sharpness boosts it.
        Slicing = "slicing",
        /// Wind Rider blocks it.
        Wind = "wind",
        /// It can hurt its user, so Reckless boosts it.
        Recoil = "recoil",
        /// It has a side effect, which Sheer Force trades for power.
        Secondary = "secondary",
        /// It heals its user, so Triage hastens it.
        Heal = "heal",
    }
}

impl MoveFlag {
    pub(crate) const fn bit(self) -> Flags {
        match self {
            Self::Contact => flag::CONTACT,
            Self::Punch => flag::PUNCH,
            Self::Bite => flag::BITE,
            Self::Pulse => flag::PULSE,
            Self::Sound => flag::SOUND,
            Self::Bullet => flag::BULLET,
            Self::Slicing => flag::SLICING,
            Self::Wind => flag::WIND,
            Self::Recoil => flag::RECOIL,
            Self::Secondary => flag::SECONDARY,
            Self::Heal => flag::HEAL,
        }
    }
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

    /// Its power as a Z-Move: in gens 7 to 9, of a move that does damage, Struggle apart.
    ///
    /// ```
    /// use poke_mechanics::{Move, Rules};
    ///
    /// assert_eq!(Move::DrainPunch.z_power(Rules::Gen7), Some(140));
    /// assert_eq!(Move::DrainPunch.max_power(Rules::Gen7), None);
    /// ```
    pub fn z_power(self, rules: Rules) -> Option<u16> {
        let power = self.row(rules).ok()?.z_power;
        (matches!(rules.in_tables(), 7..=9) && power > 0).then_some(power.into())
    }

    /// Its power as a Max Move: in gens 8 and 9, of a move that does damage, Struggle apart.
    pub fn max_power(self, rules: Rules) -> Option<u16> {
        let power = self.row(rules).ok()?.max_power;
        (matches!(rules.in_tables(), 8..=9) && power > 0).then_some(power.into())
    }

    /// Whether Pokémon Champions has it. [`Rules::Champions`] takes every move all the same.
    pub fn in_champions_roster(self) -> bool {
        self.row(Rules::Champions).is_ok_and(|row| row.flags & flag::IN_ROSTER != 0)
    }
}

impl MoveData {
    /// The type, unless it is the early games' `???`.
    pub fn kind(self) -> Option<Type> {
        (self.0.flags & flag::TYPELESS == 0).then_some(self.0.kind)
    }

    /// Physical, special or status.
    pub fn category(self) -> Category {
        self.0.category
    }

    /// The power, unless the move does no damage, a fixed amount, or has only a formula.
    pub fn power(self) -> Option<u16> {
        (self.0.power > 0).then_some(self.0.power.into())
    }

    /// The accuracy as a percentage, unless it cannot miss.
    pub fn accuracy(self) -> Option<u8> {
        (self.0.accuracy > 0).then_some(self.0.accuracy)
    }

    /// The fewest and the most hits of one use.
    pub fn hits(self) -> core::ops::RangeInclusive<u8> {
        self.0.hits[0]..=self.0.hits[1]
    }

    /// The priority, before any ability.
    pub fn priority(self) -> i8 {
        self.0.priority
    }

    /// Whom it reaches in a double battle.
    pub fn targets(self) -> Targets {
        match self.0.flags & (flag::HITS_ALL | flag::HITS_FOES) {
            0 => Targets::One,
            flag::HITS_FOES => Targets::Foes,
            _ => Targets::All,
        }
    }

    /// Whether it has this flag. Of a status move the table knows only [`MoveFlag::Heal`].
    pub fn has(self, flag: MoveFlag) -> bool {
        self.0.flags & flag.bit() != 0
    }

    /// Its flags, in the order of [`MoveFlag::ALL`].
    pub fn flags(self) -> impl DoubleEndedIterator<Item = MoveFlag> + Clone {
        MoveFlag::ALL.iter().copied().filter(move |&flag| self.has(flag))
    }
}
