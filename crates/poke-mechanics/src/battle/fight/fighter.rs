//! A Pokémon as it is sent into a fight.

use crate::{Battler, Pokemon};

/// A Pokémon with what only a [`Fight`](crate::Fight) asks of it. A plain `&Pokemon` or a
/// [`Battler`] converts.
///
/// To start in the middle of a battle, give each Pokémon its HP, stages, status, item and form as
/// they are now, and say that it is already in:
///
/// ```
/// # #[cfg(feature = "dex")] {
/// use poke_mechanics::{Fight, Fighter, Move, Rules, Set, Status};
///
/// let gyarados = Set::named(Rules::Gen9, "Gyarados")?.build()?;
/// let blissey = Set::named(Rules::Gen9, "Blissey")?.hp(200).status(Status::Toxic).build()?;
///
/// // Its fifth turn of poison costs 5/16 of 651 HP.
/// let poisoned = Fighter::new(&blissey).already_in(true).toxic_turns(4);
/// let stall = Fight::new(Fighter::new(&gyarados).already_in(true), poisoned).turn(Move::Splash);
/// assert_eq!(stall.odds()?.chance().to_string(), "1");
/// # }
/// # Ok::<(), poke_mechanics::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[must_use]
pub struct Fighter<'a> {
    pub(super) battler: Battler<'a>,
    pub(super) already_in: bool,
    pub(super) toxic_turns: u8,
    pub(super) no_ability: bool,
}

impl<'a> Fighter<'a> {
    /// A Pokémon that is about to come in.
    #[inline]
    pub fn new(pokemon: impl Into<Battler<'a>>) -> Self {
        Self { battler: pokemon.into(), already_in: false, toxic_turns: 0, no_ability: false }
    }

    /// Whether it is already in battle: it meets no hazards, and its ability does not act on entry.
    pub fn already_in(mut self, already_in: bool) -> Self {
        self.already_in = already_in;
        self
    }

    /// The turns, 0 to 15, for which it has been hurt by being badly poisoned.
    pub fn toxic_turns(mut self, turns: u8) -> Self {
        self.toxic_turns = turns;
        self
    }

    /// Whether it has no ability. Otherwise a Pokémon built without one has its species' first.
    pub fn no_ability(mut self, none: bool) -> Self {
        self.no_ability = none;
        self
    }

    /// The Pokémon, with its battle conditions.
    pub const fn battler(&self) -> Battler<'a> {
        self.battler
    }

    /// What [`already_in`](Self::already_in) set.
    pub const fn get_already_in(&self) -> bool {
        self.already_in
    }

    /// What [`toxic_turns`](Self::toxic_turns) set.
    pub const fn get_toxic_turns(&self) -> u8 {
        self.toxic_turns
    }

    /// What [`no_ability`](Self::no_ability) set.
    pub const fn get_no_ability(&self) -> bool {
        self.no_ability
    }
}

impl<'a> From<&'a Pokemon> for Fighter<'a> {
    #[inline]
    fn from(pokemon: &'a Pokemon) -> Self {
        Self::new(pokemon)
    }
}

impl<'a> From<Battler<'a>> for Fighter<'a> {
    #[inline]
    fn from(battler: Battler<'a>) -> Self {
        Self::new(battler)
    }
}
