//! Reads a [`Set`] back.

use super::{Nature, Set, TeraType};
use crate::{Ability, Gender, Item, Move, PerStat, Rules, Species, Status, Type, Types};

/// What was given.
impl Set {
    /// The rules.
    pub const fn get_rules(&self) -> Rules {
        self.rules
    }

    /// The species, unless it was made from raw numbers.
    pub const fn get_species(&self) -> Option<Species> {
        self.species
    }

    /// The base stats, unless it was made from finished stats.
    pub const fn get_base_stats(&self) -> Option<PerStat<u8>> {
        self.base_stats
    }

    /// What [`level`](Self::level) set.
    pub const fn get_level(&self) -> u8 {
        self.level
    }

    /// What [`nature`](Self::nature) set.
    pub const fn get_nature(&self) -> Option<Nature> {
        self.nature
    }

    /// What [`ivs`](Self::ivs) set.
    pub const fn get_ivs(&self) -> Option<PerStat<u8>> {
        self.ivs
    }

    /// What [`evs`](Self::evs) set.
    pub const fn get_evs(&self) -> Option<PerStat<u8>> {
        self.evs
    }

    /// What [`stat_points`](Self::stat_points) set.
    pub const fn get_stat_points(&self) -> Option<PerStat<u8>> {
        self.stat_points
    }

    /// What [`dv`](Self::dv) set.
    pub const fn get_dvs(&self) -> PerStat<Option<u8>> {
        self.dvs
    }

    /// The finished stats that were given.
    pub const fn get_stats(&self) -> PerStat<Option<u16>> {
        self.stats
    }

    /// What [`stat_exp`](Self::stat_exp) set.
    pub const fn get_stat_exp(&self) -> Option<PerStat<u16>> {
        self.stat_exp
    }

    /// What [`boosts`](Self::boosts) set.
    pub const fn get_boosts(&self) -> PerStat<i8> {
        self.boosts
    }

    /// What [`types`](Self::types) set.
    pub const fn get_types(&self) -> Option<Types> {
        self.types
    }

    /// What [`hp`](Self::hp) set.
    pub const fn get_hp(&self) -> Option<u16> {
        self.hp
    }

    /// What [`status`](Self::status) set.
    pub const fn get_status(&self) -> Option<Status> {
        self.status
    }

    /// What [`item`](Self::item) set.
    pub const fn get_item(&self) -> Option<Item> {
        self.item
    }

    /// What [`ability`](Self::ability) set.
    pub const fn get_ability(&self) -> Option<Ability> {
        self.ability
    }

    /// What [`ability_active`](Self::ability_active) set.
    pub const fn get_ability_active(&self) -> bool {
        self.ability_active
    }

    /// What [`ally_ability`](Self::ally_ability) set.
    pub const fn get_ally_ability(&self) -> Option<Ability> {
        self.ally_ability
    }

    /// What [`gender`](Self::gender) set.
    pub const fn get_gender(&self) -> Option<Gender> {
        self.gender
    }

    /// What [`terastallized`](Self::terastallized) set.
    pub const fn get_terastallized(&self) -> Option<TeraType> {
        self.tera
    }

    /// What [`fainted_allies`](Self::fainted_allies) set.
    pub const fn get_fainted_allies(&self) -> u8 {
        self.fainted_allies
    }

    /// What [`happiness`](Self::happiness) set.
    pub const fn get_happiness(&self) -> Option<u8> {
        self.happiness
    }

    /// What [`hidden_power_type`](Self::hidden_power_type) set.
    pub const fn get_hidden_power_type(&self) -> Option<Type> {
        self.hidden_power_type
    }

    /// What [`dynamax_level`](Self::dynamax_level) set.
    pub const fn get_dynamax_level(&self) -> Option<u8> {
        self.dynamax_level
    }

    /// What [`gigantamax`](Self::gigantamax) set.
    pub const fn get_gigantamax(&self) -> bool {
        self.gigantamax
    }

    /// What [`weight_hg`](Self::weight_hg) set.
    pub const fn get_weight_hg(&self) -> Option<u16> {
        self.weight_hg
    }

    /// What [`evolves`](Self::evolves) set.
    pub const fn get_evolves(&self) -> Option<bool> {
        self.evolves
    }

    /// What [`tera_type`](Self::tera_type) set.
    pub const fn get_tera_type(&self) -> Option<TeraType> {
        self.tera_type
    }

    /// What [`nickname`](Self::nickname) set.
    pub fn get_nickname(&self) -> Option<&str> {
        self.listing().nickname.as_deref()
    }

    /// What [`moves`](Self::moves) set.
    pub fn get_moves(&self) -> impl DoubleEndedIterator<Item = Move> + ExactSizeIterator + Clone {
        self.listing().moves.iter().copied()
    }
}
