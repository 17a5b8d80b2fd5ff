//! Reads a [`Catch`] back.

use super::{Catch, Encounter};
use crate::{Game, Gender, Rules, Status, Types};

/// What was given.
impl Catch {
    /// The rules.
    pub const fn get_rules(&self) -> Rules {
        self.rules
    }

    /// The catch rate.
    pub const fn get_catch_rate(&self) -> u8 {
        self.catch_rate
    }

    /// What [`max_hp`](Self::max_hp) set.
    pub const fn get_max_hp(&self) -> Option<u16> {
        self.max_hp
    }

    /// What [`hp`](Self::hp) set.
    pub const fn get_hp(&self) -> Option<u16> {
        self.hp
    }

    /// What [`status`](Self::status) set.
    pub const fn get_status(&self) -> Option<Status> {
        self.status
    }

    /// What [`level`](Self::level) set.
    pub const fn get_level(&self) -> Option<u8> {
        self.level
    }

    /// What [`user_level`](Self::user_level) set.
    pub const fn get_user_level(&self) -> Option<u8> {
        self.user_level
    }

    /// What [`turn`](Self::turn) set.
    pub const fn get_turn(&self) -> u16 {
        self.turn
    }

    /// What [`encounter`](Self::encounter) set.
    pub const fn get_encounter(&self) -> Encounter {
        self.encounter
    }

    /// What [`dark`](Self::dark) set.
    pub const fn get_dark(&self) -> bool {
        self.dark
    }

    /// What [`registered`](Self::registered) set.
    pub const fn get_registered(&self) -> bool {
        self.registered
    }

    /// What [`types`](Self::types) set.
    pub const fn get_types(&self) -> Option<Types> {
        self.types
    }

    /// What [`weight_hg`](Self::weight_hg) set.
    pub const fn get_weight_hg(&self) -> Option<u16> {
        self.weight_hg
    }

    /// What [`base_speed`](Self::base_speed) set.
    pub const fn get_base_speed(&self) -> Option<u8> {
        self.base_speed
    }

    /// What [`moon_stone`](Self::moon_stone) set.
    pub const fn get_moon_stone(&self) -> bool {
        self.moon_stone
    }

    /// What [`flees`](Self::flees) set.
    pub const fn get_flees(&self) -> bool {
        self.flees
    }

    /// What [`ultra_beast`](Self::ultra_beast) set.
    pub const fn get_ultra_beast(&self) -> bool {
        self.ultra_beast
    }

    /// What [`same_species`](Self::same_species) set.
    pub const fn get_same_species(&self) -> bool {
        self.same_species
    }

    /// What [`gender`](Self::gender) set.
    pub const fn get_gender(&self) -> Option<Gender> {
        self.gender
    }

    /// What [`user_gender`](Self::user_gender) set.
    pub const fn get_user_gender(&self) -> Option<Gender> {
        self.user_gender
    }

    /// What [`dex_caught`](Self::dex_caught) set.
    pub const fn get_dex_caught(&self) -> u16 {
        self.dex_caught
    }

    /// What [`badges`](Self::badges) set.
    pub const fn get_badges(&self) -> u8 {
        self.badges
    }

    /// What [`game`](Self::game) set.
    pub const fn get_game(&self) -> Option<Game> {
        self.options.game
    }

    /// What [`safari_factor`](Self::safari_factor) set.
    pub const fn get_safari_factor(&self) -> Option<u8> {
        self.options.safari_factor
    }

    /// What [`safari_stage`](Self::safari_stage) set.
    pub const fn get_safari_stage(&self) -> Option<i8> {
        self.options.safari_stage
    }

    /// What [`capture_power`](Self::capture_power) set.
    pub const fn get_capture_power(&self) -> Option<u8> {
        self.options.capture_power
    }

    /// What [`catching_charm`](Self::catching_charm) set.
    pub const fn get_catching_charm(&self) -> Option<bool> {
        self.options.catching_charm
    }

    /// What [`off_guard`](Self::off_guard) set.
    pub const fn get_off_guard(&self) -> Option<bool> {
        self.options.off_guard
    }
}
