//! A Pokémon in battle.

use oddsmith_core::{Ratio, Scale};

use super::Allies;
use crate::dex::national;
use crate::{Ability, Pokemon, Stat};

/// A [`Pokemon`] with what only a battle can give it: Protect, Tailwind, Dynamax, its allies.
///
/// A plain `&Pokemon` converts. Nothing is checked until a question is asked; an option that the
/// Pokémon's rules lack is then [`Unsupported`](crate::ErrorKind::Unsupported).
///
/// ```
/// # #[cfg(feature = "dex")] {
/// use poke_mechanics::{Attack, Battler, Move, Rules, Set};
///
/// let machamp = Set::named(Rules::Gen8, "Machamp")?.build()?;
/// let snorlax = Set::named(Rules::Gen8, "Snorlax")?.build()?;
///
/// let giant = Battler::new(&snorlax).dynamax(true);
/// assert_eq!(giant.max_hp(), 2 * snorlax.stats().hp);
/// assert_eq!(Attack::between(&machamp, giant, Move::LowKick).damage()?.rolls(), [0]);
/// # }
/// # Ok::<(), poke_mechanics::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[must_use]
pub struct Battler<'a> {
    pub(crate) pokemon: &'a Pokemon,
    pub(crate) conditions: Conditions,
}

/// What a [`Battler`] adds to its Pokémon.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Conditions {
    pub(crate) hp: Option<u16>,
    pub(crate) allies: Option<Allies>,
    pub(crate) best_stat: Option<Stat>,
    pub(crate) protected: bool,
    pub(crate) foresight: bool,
    pub(crate) power_trick: bool,
    pub(crate) tailwind: bool,
    pub(crate) dynamax: bool,
}

impl<'a> Battler<'a> {
    /// The Pokémon as it was built.
    #[inline]
    pub fn new(pokemon: &'a Pokemon) -> Self {
        Self { pokemon, conditions: Conditions::default() }
    }

    /// Its current HP, from 1 to [`max_hp`](Self::max_hp), in place of the Pokémon's. Without this,
    /// Dynamax scales the Pokémon's current HP as it does the maximum.
    pub fn hp(mut self, hp: impl Into<Option<u16>>) -> Self {
        self.conditions.hp = hp.into();
        self
    }

    /// Up to six abilities on its side, each counted once, from gen 3. Unlike
    /// [`Set::ally_ability`](crate::Set::ally_ability), which it excludes, it needs no double battle.
    pub fn ally_abilities(mut self, abilities: impl IntoIterator<Item = Ability>) -> Self {
        self.conditions.allies = Some(abilities.into_iter().collect());
        self
    }

    /// The stat that Protosynthesis or Quark Drive raises, in place of the highest. Any but HP.
    pub fn best_stat(mut self, stat: impl Into<Option<Stat>>) -> Self {
        self.conditions.best_stat = stat.into();
        self
    }

    /// Whether it is behind Protect, from gen 2. With Dynamax this is Max Guard.
    pub fn protected(mut self, protected: bool) -> Self {
        self.conditions.protected = protected;
        self
    }

    /// Whether Foresight has exposed its Ghost type to Normal and Fighting moves, from gen 2.
    pub fn foresight(mut self, exposed: bool) -> Self {
        self.conditions.foresight = exposed;
        self
    }

    /// Whether Power Trick has swapped its Attack and Defense, from gen 4. The stages stay.
    pub fn power_trick(mut self, swapped: bool) -> Self {
        self.conditions.power_trick = swapped;
        self
    }

    /// Whether its side has Tailwind, from gen 4.
    pub fn tailwind(mut self, blowing: bool) -> Self {
        self.conditions.tailwind = blowing;
        self
    }

    /// Whether it has Dynamaxed, in gens 8 and 9: it has more HP, and its moves are Max Moves.
    pub fn dynamax(mut self, dynamax: bool) -> Self {
        self.conditions.dynamax = dynamax;
        self
    }
}

/// What it was given.
impl<'a> Battler<'a> {
    /// The Pokémon.
    pub const fn pokemon(&self) -> &'a Pokemon {
        self.pokemon
    }

    /// Its maximum HP, with Dynamax.
    #[inline]
    pub fn max_hp(&self) -> u16 {
        self.on_dynamax_scale(self.pokemon.stats().hp)
    }

    /// Its current HP, with Dynamax.
    #[inline]
    pub fn get_hp(&self) -> u16 {
        self.conditions.hp.unwrap_or_else(|| self.on_dynamax_scale(self.pokemon.hp()))
    }

    /// What [`ally_abilities`](Self::ally_abilities) set.
    pub fn get_ally_abilities(&self) -> impl Iterator<Item = Ability> + Clone {
        self.conditions.allies.iter().flat_map(Allies::as_slice).copied()
    }

    /// What [`best_stat`](Self::best_stat) set.
    pub const fn get_best_stat(&self) -> Option<Stat> {
        self.conditions.best_stat
    }

    /// What [`protected`](Self::protected) set.
    pub const fn get_protected(&self) -> bool {
        self.conditions.protected
    }

    /// What [`foresight`](Self::foresight) set.
    pub const fn get_foresight(&self) -> bool {
        self.conditions.foresight
    }

    /// What [`power_trick`](Self::power_trick) set.
    pub const fn get_power_trick(&self) -> bool {
        self.conditions.power_trick
    }

    /// What [`tailwind`](Self::tailwind) set.
    pub const fn get_tailwind(&self) -> bool {
        self.conditions.tailwind
    }

    /// What [`dynamax`](Self::dynamax) set.
    pub const fn get_dynamax(&self) -> bool {
        self.conditions.dynamax
    }

    /// Some of the Pokémon's own HP, as this battler counts it.
    #[inline]
    pub(crate) fn on_dynamax_scale(&self, hp: u16) -> u16 {
        let shedinja = || self.pokemon.species().is_some_and(|s| s.number() == national::SHEDINJA);
        if !self.conditions.dynamax || shedinja() {
            return hp;
        }
        hp.scale_down(Ratio::over::<100>(150 + 5 * u32::from(self.pokemon.dynamax_level())))
    }
}

impl<'a> From<&'a Pokemon> for Battler<'a> {
    #[inline]
    fn from(pokemon: &'a Pokemon) -> Self {
        Self::new(pokemon)
    }
}
