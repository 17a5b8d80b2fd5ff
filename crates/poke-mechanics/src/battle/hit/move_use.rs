//! A move, and how it is used.

use crate::dex::tables::flag::Flags;
use crate::dex::tables::move_row::{MoveRow, cells};
use crate::{Category, Error, ErrorKind, Move, MoveFlag, Result, Rules, Species, Type};

/// A move with what only the caller can know about this use of it. A plain [`Move`] converts.
///
/// A move that works only at the right moment, such as Sucker Punch, is taken to work.
///
/// ```
/// use poke_mechanics::{Category, Move, MoveFlag, MoveUse, Type};
///
/// let lucky = MoveUse::new(Move::RockBlast).hits(5).crit(true);
/// assert_eq!(lucky.get_hits(), Some(5));
///
/// let bloom_doom = MoveUse::new(Move::LeafBlade).z_move(true);
/// let made_up = MoveUse::custom(Type::Fire, 80).category(Category::Special).flags([MoveFlag::Sound]);
/// assert_ne!(bloom_doom, made_up);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[must_use]
pub struct MoveUse {
    /// `None` for a made-up move, which has a `kind` instead.
    name: Option<Move>,
    pub(crate) kind: Option<Type>,
    pub(crate) category: Option<Category>,
    pub(crate) power: Option<u16>,
    /// One bit for each of [`MoveFlag::ALL`].
    pub(crate) traits: Option<u16>,
    pub(crate) crit: bool,
    pub(crate) hits: Option<u8>,
    pub(crate) doubled: bool,
    pub(crate) streak: u32,
    pub(crate) single_target: bool,
    pub(crate) z_move: bool,
    pub(crate) stellar_spent: bool,
    pub(crate) damage_taken: Option<u16>,
    pub(crate) party: Option<Party>,
}

/// What Beat Up asks of a party.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Party {
    pub(super) base_attacks: [u8; Self::MOST as usize],
    /// One too many stands for any number that is.
    pub(crate) size: u8,
}

impl Party {
    pub(crate) const MOST: u8 = 6;
}

impl MoveUse {
    /// An ordinary use of a move.
    pub const fn new(name: Move) -> Self {
        Self::of(Some(name))
    }

    /// A made-up move of power 1 to 999 that always hits and has no rule of its own. From gen 4
    /// and in the guide it needs a [`category`](Self::category).
    pub const fn custom(kind: Type, power: u16) -> Self {
        Self::of(None).kind(kind).power(power)
    }

    const fn of(name: Option<Move>) -> Self {
        Self {
            name,
            kind: None,
            category: None,
            power: None,
            traits: None,
            crit: false,
            hits: None,
            doubled: false,
            streak: 0,
            single_target: false,
            z_move: false,
            stellar_spent: false,
            damage_taken: None,
            party: None,
        }
    }

    /// A type in place of the table's. Abilities and the move's own rule can still change it.
    pub const fn kind(mut self, kind: Type) -> Self {
        self.kind = Some(kind);
        self
    }

    /// A category in place of the table's, or in gens 1 to 3 of the type's.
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

    /// These flags, in place of all that the table gives the move.
    pub fn flags(mut self, flags: impl IntoIterator<Item = MoveFlag>) -> Self {
        self.traits = Some(flags.into_iter().fold(0, |bits, flag| bits | 1 << flag as u16));
        self
    }

    /// Whether the hit is critical.
    pub const fn crit(mut self, critical: bool) -> Self {
        self.crit = critical;
        self
    }

    /// The number of hits of a multi-hit move, or 1 to 10 for a made-up one.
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

    /// Whether it is used as a Z-Move, in gens 7 to 9. No crystal is needed, but one that is made
    /// for this move gives its own Z-Move.
    pub const fn z_move(mut self, z_move: bool) -> Self {
        self.z_move = z_move;
        self
    }

    /// Whether a Stellar user has used up its boost for this move's type.
    pub const fn stellar_spent(mut self, spent: bool) -> Self {
        self.stellar_spent = spent;
        self
    }

    /// The damage, 1 to 9999, that Counter, Mirror Coat, Bide, Metal Burst or Comeuppance answers.
    pub const fn damage_taken(mut self, damage: u16) -> Self {
        self.damage_taken = Some(damage);
        self
    }

    /// The 1 to 6 Pokémon that join in Beat Up, in order, the user included.
    pub fn party(mut self, members: impl IntoIterator<Item = Species>) -> Self {
        let mut party = Party::default();
        for member in members.into_iter().take(usize::from(Party::MOST) + 1) {
            if let Some(slot) = party.base_attacks.get_mut(usize::from(party.size)) {
                *slot = member.base_stats().atk;
            }
            party.size += 1;
        }
        self.party = Some(party);
        self
    }
}

/// What it was given.
impl MoveUse {
    /// The move, unless it is made up.
    #[inline]
    pub const fn name(&self) -> Option<Move> {
        self.name
    }

    /// What [`kind`](Self::kind) set.
    pub const fn get_kind(&self) -> Option<Type> {
        self.kind
    }

    /// What [`category`](Self::category) set.
    pub const fn get_category(&self) -> Option<Category> {
        self.category
    }

    /// What [`power`](Self::power) set.
    pub const fn get_power(&self) -> Option<u16> {
        self.power
    }

    /// What [`crit`](Self::crit) set.
    pub const fn get_crit(&self) -> bool {
        self.crit
    }

    /// What [`hits`](Self::hits) set.
    pub const fn get_hits(&self) -> Option<u8> {
        self.hits
    }

    /// What [`doubled`](Self::doubled) set.
    pub const fn get_doubled(&self) -> bool {
        self.doubled
    }

    /// What [`streak`](Self::streak) set.
    pub const fn get_streak(&self) -> u32 {
        self.streak
    }

    /// What [`single_target`](Self::single_target) set.
    pub const fn get_single_target(&self) -> bool {
        self.single_target
    }

    /// What [`z_move`](Self::z_move) set.
    pub const fn get_z_move(&self) -> bool {
        self.z_move
    }

    /// What [`stellar_spent`](Self::stellar_spent) set.
    pub const fn get_stellar_spent(&self) -> bool {
        self.stellar_spent
    }

    /// What [`damage_taken`](Self::damage_taken) set.
    pub const fn get_damage_taken(&self) -> Option<u16> {
        self.damage_taken
    }

    /// What [`flags`](Self::flags) set.
    pub fn get_flags(&self) -> Option<impl Iterator<Item = MoveFlag> + Clone + use<>> {
        let bits = self.traits?;
        Some(MoveFlag::ALL.iter().copied().filter(move |&flag| bits & 1 << flag as u16 != 0))
    }

    /// The size of the [`party`](Self::party), or 0.
    pub fn party_size(&self) -> u8 {
        self.party.map_or(0, |party| party.size)
    }
}

impl MoveUse {
    /// A made-up physical move.
    pub(crate) const fn physical(kind: Type, power: u16) -> Self {
        Self::custom(kind, power).category(Category::Physical)
    }

    /// The same use of another move.
    pub(crate) const fn renamed(self, name: Move) -> Self {
        Self { name: Some(name), ..self }
    }

    /// The move's row under these rules.
    #[inline(always)]
    pub(crate) fn row(&self, rules: Rules) -> Result<&'static MoveRow> {
        if let Some(kind) = self.kind {
            kind.check(rules)?;
        }
        match self.name {
            Some(name) => name.row(rules),
            None if self.category.is_none() && rules.generation() >= 4 => {
                Err(Error::new(ErrorKind::Syntax, "a made-up move needs a `category`"))
            }
            None => Ok(&MADE_UP),
        }
    }

    /// A row's flags, with the caller's traits in place of its own.
    #[inline]
    pub(crate) fn flags_over(&self, row: &MoveRow) -> Flags {
        let Some(given) = self.get_flags() else { return row.flags };
        let others = MoveFlag::ALL.iter().fold(row.flags, |flags, flag| flags & !flag.bit());
        given.fold(others, |flags, flag| flags | flag.bit())
    }
}

/// The row of a made-up move. Its type, category and power are stand-ins for the caller's.
static MADE_UP: MoveRow =
    cells::row([1, 9], (Type::Normal, Category::Physical, 1), 0, 0, [1, 1], [0; 4], (0, 0));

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
