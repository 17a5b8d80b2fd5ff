//! What can change about one Pokémon.

use super::Battler;
use crate::{Ability, Item, PerStat, Species, Stat, Status, Type, Types};

/// The state of one Pokémon. What never changes is read from its [`Battler`].
///
/// The item and the abilities are those that it has, whether or not something switches them off.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Side {
    pub(crate) hp: u16,
    pub(crate) stages: PerStat<i8>,
    /// The stages of these two, which only a fight changes.
    pub(crate) accuracy: i8,
    pub(crate) evasion: i8,
    pub(crate) status: Option<Status>,
    pub(crate) item: Option<Item>,
    pub(crate) ability: Option<Ability>,
    /// Its partner's ability. [`Battler::ally_abilities`] count beside it.
    pub(crate) ally: Option<Ability>,
    /// Whether the ability's own trigger holds.
    pub(crate) active: bool,
    /// The stat that Protosynthesis or Quark Drive has settled on.
    pub(crate) best_stat: Option<Stat>,
    /// Its types apart from Terastallization.
    pub(crate) types: Types,
    /// The [`Species::entry`] of a form that it has changed into.
    pub(crate) form: Option<u16>,
    pub(crate) fainted_allies: u8,
    /// Grounded for good, by Smack Down or Thousand Arrows.
    pub(crate) smacked_down: bool,
    /// Gen 9's Protean or Libero has had its one use.
    pub(crate) protean_spent: bool,
    /// A Booster Energy that it holds is not yet spent: a fight spends it when the time comes.
    pub(crate) keeps_booster: bool,
}

impl Side {
    #[inline]
    pub(crate) fn new(battler: &Battler<'_>) -> Self {
        let set = &battler.pokemon.set;
        Self {
            hp: battler.get_hp(),
            stages: set.boosts,
            accuracy: 0,
            evasion: 0,
            status: set.status,
            item: set.item,
            ability: set.ability,
            ally: set.ally_ability,
            active: set.ability_active,
            best_stat: battler.conditions.best_stat,
            // A Pokémon without types is refused before any hit.
            types: battler.pokemon.types().unwrap_or(Type::Normal.into()),
            form: None,
            fainted_allies: set.fainted_allies,
            smacked_down: false,
            protean_spent: false,
            keeps_booster: false,
        }
    }

    /// The form that it is in now.
    #[inline]
    pub(crate) fn species(&self, battler: &Battler<'_>) -> Option<Species> {
        let given = battler.pokemon.species()?;
        Some(self.form.map_or(given, |entry| given.with_entry(entry)))
    }

    /// Takes another form, with its stats and types, and keeps the HP that was lost. Stats and
    /// types that the caller gave stay as given.
    pub(crate) fn change_form(&mut self, battler: &Battler<'_>, form: Species) {
        let max_before = self.max_hp(battler);
        self.form = (battler.pokemon.species() != Some(form)).then_some(form.entry());
        self.types = battler.pokemon.set.types.unwrap_or(form.types());
        if self.hp > 0 {
            self.hp = (self.hp + self.max_hp(battler)).saturating_sub(max_before).max(1);
        }
    }

    /// The stats of the form that it is in now, with the maximum HP apart from Dynamax.
    #[inline]
    pub(crate) fn stats(&self, battler: &Battler<'_>) -> PerStat<u16> {
        match self.form.and_then(|_| self.species(battler)) {
            Some(form) => battler.pokemon.stats_as(form),
            None => battler.pokemon.stats(),
        }
    }

    #[inline]
    pub(crate) fn max_hp(&self, battler: &Battler<'_>) -> u16 {
        battler.on_dynamax_scale(self.stats(battler).hp)
    }

    /// Has another ability from now on, whose trigger does not hold yet.
    pub(crate) fn replace_ability(&mut self, ability: Option<Ability>) {
        self.ability = ability;
        self.active = false;
    }
}
