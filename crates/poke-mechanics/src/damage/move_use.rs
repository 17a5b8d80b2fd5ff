//! A move, and how it is used.

use alloc::format;

use crate::check::{in_range, only_in, unsupported};
use crate::dex::tables::{
    flag,
    move_row::{MoveRow, cells},
};
use crate::{Category, Error, ErrorKind, Move, Result, Rules, Type};

/// A move with what only the caller can know about this use of it. A plain [`Move`] converts.
///
/// A move that works only at the right moment, such as Sucker Punch, is taken to work.
///
/// ```
/// use poke_mechanics::{Category, Move, MoveUse, Type};
///
/// let lucky = MoveUse::new(Move::RockBlast).hits(5).crit(true);
/// let made_up = MoveUse::custom(Type::Fire, 80).category(Category::Special);
/// assert_ne!(lucky, made_up);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[must_use]
pub struct MoveUse {
    source: Source,
    category: Option<Category>,
    pub(super) power: Option<u16>,
    pub(super) crit: bool,
    pub(super) hits: Option<u8>,
    pub(super) doubled: bool,
    pub(super) streak: u32,
    pub(super) single_target: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Source {
    Named(Move),
    Custom(Type),
}

impl MoveUse {
    /// An ordinary use of a move.
    pub const fn new(name: Move) -> Self {
        Self::of(Source::Named(name), None)
    }

    /// A made-up move of power 1 to 999 that always hits, once, and has no other rule. From gen 4
    /// and in the guide it needs a [`category`](Self::category).
    pub const fn custom(kind: Type, power: u16) -> Self {
        Self::of(Source::Custom(kind), Some(power))
    }

    /// A made-up physical move. The type must be one that is physical in gens 1 to 3.
    pub(super) const fn physical(rules: Rules, kind: Type, power: u16) -> Self {
        let made_up = Self::custom(kind, power);
        if rules.generation() >= 4 { made_up.category(Category::Physical) } else { made_up }
    }

    const fn of(source: Source, power: Option<u16>) -> Self {
        let (crit, doubled, single_target) = (false, false, false);
        Self { source, category: None, power, crit, hits: None, doubled, streak: 0, single_target }
    }

    /// The category of a [`custom`](Self::custom) move. In gens 1 to 3 its type decides instead.
    pub const fn category(mut self, category: Category) -> Self {
        self.category = Some(category);
        self
    }

    /// A power of 1 to 999, in place of the table's or of the move's formula. This is how Rollout
    /// or Rage Fist gets more than its starting power; Magnitude and its like require it.
    pub const fn power(mut self, power: u16) -> Self {
        self.power = Some(power);
        self
    }

    /// Whether the hit is critical.
    pub const fn crit(mut self, critical: bool) -> Self {
        self.crit = critical;
        self
    }

    /// The number of hits of a multi-hit move.
    pub const fn hits(mut self, hits: u8) -> Self {
        self.hits = Some(hits);
        self
    }

    /// Whether the move's own condition holds: Pursuit on a fleeing target, Payback moving last.
    /// It is never guessed from Speed.
    pub const fn doubled(mut self, doubled: bool) -> Self {
        self.doubled = doubled;
        self
    }

    /// Earlier uses in a row, for the item Metronome.
    pub const fn streak(mut self, earlier_uses: u32) -> Self {
        self.streak = earlier_uses;
        self
    }

    /// In a double battle, whether only one target is left, so that a spread move loses nothing.
    pub const fn single_target(mut self, single: bool) -> Self {
        self.single_target = single;
        self
    }

    #[inline]
    pub(super) const fn name(&self) -> Option<Move> {
        match self.source {
            Source::Named(name) => Some(name),
            Source::Custom(_) => None,
        }
    }

    /// The move's row under these rules, once the options are known to fit it.
    #[inline(always)]
    pub(super) fn row(&self, rules: Rules) -> Result<&'static MoveRow> {
        let row = match self.source {
            Source::Named(_) if self.category.is_some() => {
                return Err(Error::new(ErrorKind::Syntax, "only a made-up move takes a category"));
            }
            Source::Named(name) => name.row(rules)?,
            Source::Custom(kind) => self.custom_row(rules, kind.check(rules)?)?,
        };
        let name = || self.name().map_or("a made-up move", Move::name);
        self.power.map(|power| in_range("the power", power, 1..=999)).transpose()?;
        if rules == Rules::Guide && (self.crit || self.doubled) {
            return Err(unsupported("the guide gives no numbers for a critical or doubled hit"));
        }
        if self.doubled && row.flags & (flag::DOUBLES_IF | flag::BOOST_IF) == 0 {
            let message = format!("`doubled` does not apply: {} has no such condition", name());
            return Err(Error::new(ErrorKind::OutOfRange, message));
        }
        if let Some(hits) = self.hits {
            let [least, most] = row.hits;
            if most == 1 {
                let message = format!("`hits` does not apply: {} is not a multi-hit move", name());
                return Err(Error::new(ErrorKind::OutOfRange, message));
            }
            let least = if row.flags & flag::MULTI_ACCURACY != 0 { 1 } else { least };
            in_range("the number of hits", hits, least..=most)?;
        }
        if row.category == Category::Status {
            let message = format!("{} is a status move, which does no damage", name());
            return Err(Error::new(ErrorKind::Undefined, message));
        }
        Ok(row)
    }

    fn custom_row(&self, rules: Rules, kind: Type) -> Result<&'static MoveRow> {
        only_in(rules, 4..=9, "categories apart from types", self.category.is_some())?;
        let by_type = (rules.generation() <= 3).then(|| category_of(kind));
        let missing = || Error::new(ErrorKind::Syntax, "a made-up move needs a `category`");
        let category = self.category.or(by_type).ok_or_else(missing)?;
        Ok(&CUSTOM_ROWS[kind as usize][category as usize])
    }
}

/// The rows of made-up moves, by type and category.
static CUSTOM_ROWS: [[MoveRow; 3]; Type::ALL.len()] = {
    // The power is a stand-in: one is always given, but not by a formula, as 0 would mean.
    let blank =
        cells::row([1, 9], (Type::Normal, Category::Physical, 1), 0, 0, [1, 1], [0; 4], (0, 0));
    let (mut rows, mut at) = ([[blank; 3]; Type::ALL.len()], 0);
    while at < 3 * rows.len() {
        rows[at / 3][at % 3] =
            MoveRow { kind: Type::ALL[at / 3], category: Category::ALL[at % 3], ..blank };
        at += 1;
    }
    rows
};

impl From<Move> for MoveUse {
    fn from(name: Move) -> Self {
        Self::new(name)
    }
}

/// The category of a type's moves in gens 1 to 3.
pub(super) fn category_of(kind: Type) -> Category {
    use Type::*;
    match kind {
        Fire | Water | Grass | Electric | Ice | Psychic | Dragon | Dark => Category::Special,
        _ => Category::Physical,
    }
}
