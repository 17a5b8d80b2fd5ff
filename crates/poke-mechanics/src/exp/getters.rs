//! Reads an [`ExpGain`] back.

use super::ExpGain;
use crate::{Game, Rules};

/// What was given.
impl ExpGain {
    /// The rules.
    pub const fn get_rules(&self) -> Rules {
        self.rules
    }

    /// The defeated Pokémon's base experience.
    pub const fn get_base_exp(&self) -> u16 {
        self.base_exp
    }

    /// The defeated Pokémon's level.
    pub const fn get_level(&self) -> u8 {
        self.level
    }

    /// What [`game`](Self::game) set.
    pub const fn get_game(&self) -> Option<Game> {
        self.game
    }

    /// What [`user_level`](Self::user_level) set.
    pub const fn get_user_level(&self) -> Option<u8> {
        self.user_level
    }

    /// What [`trainer`](Self::trainer) set.
    pub const fn get_trainer(&self) -> bool {
        self.trainer
    }

    /// What [`traded`](Self::traded) set.
    pub const fn get_traded(&self) -> bool {
        self.traded
    }

    /// What [`foreign`](Self::foreign) set.
    pub const fn get_foreign(&self) -> bool {
        self.foreign
    }

    /// What [`participated`](Self::participated) set.
    pub const fn get_participated(&self) -> Option<bool> {
        self.participated
    }

    /// What [`participants`](Self::participants) set.
    pub const fn get_participants(&self) -> Option<u8> {
        self.participants
    }

    /// What [`exp_share`](Self::exp_share) set.
    pub const fn get_exp_share(&self) -> Option<bool> {
        self.exp_share
    }

    /// What [`exp_share_holders`](Self::exp_share_holders) set.
    pub const fn get_exp_share_holders(&self) -> Option<u8> {
        self.exp_share_holders
    }

    /// What [`party_size`](Self::party_size) set.
    pub const fn get_party_size(&self) -> Option<u8> {
        self.party_size
    }

    /// What [`lucky_egg`](Self::lucky_egg) set.
    pub const fn get_lucky_egg(&self) -> Option<bool> {
        self.lucky_egg
    }

    /// What [`overdue`](Self::overdue) set.
    pub const fn get_overdue(&self) -> Option<bool> {
        self.overdue
    }

    /// What [`affection`](Self::affection) set.
    pub const fn get_affection(&self) -> Option<bool> {
        self.affection
    }

    /// What [`exp_charm`](Self::exp_charm) set.
    pub const fn get_exp_charm(&self) -> Option<bool> {
        self.exp_charm
    }
}
