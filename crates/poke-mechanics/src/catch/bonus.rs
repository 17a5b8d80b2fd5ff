//! The conditions of balls that several eras share.

use oddsmith_core::Result;

use super::{Catch, Encounter, needed};
use crate::{Gender, Type};

impl Catch {
    pub(super) fn water_or_bug(&self) -> Result<bool> {
        let types = needed("types", self.types)?;
        Ok(types.contains(Type::Water) || types.contains(Type::Bug))
    }

    pub(super) fn wet(&self) -> bool {
        matches!(self.encounter, Encounter::Surf | Encounter::Fish | Encounter::Underwater)
    }

    pub(super) fn fishing(&self) -> bool {
        self.encounter == Encounter::Fish
    }

    pub(super) fn underwater(&self) -> bool {
        self.encounter == Encounter::Underwater
    }

    pub(super) fn turns_passed(&self) -> u32 {
        u32::from(self.turn) - 1
    }

    pub(super) fn fast(&self) -> Result<bool> {
        Ok(needed("base_speed", self.base_speed)? >= 100)
    }

    /// Whether the two are of one species, and their genders suit the Love Ball.
    pub(super) fn in_love(&self, suit: fn(Gender, Gender) -> bool) -> Result<bool> {
        Ok(self.same_species
            && suit(needed("gender", self.gender)?, needed("user_gender", self.user_gender)?))
    }

    /// The Level Ball's multiplier. `outranks` compares a part of your level with the target's.
    pub(super) fn level_ball(&self, outranks: fn(&u32, &u32) -> bool) -> Result<u32> {
        let (target, own) = (self.target_level()?, self.own_level()?);
        Ok(match () {
            () if outranks(&(own / 4), &target) => 8,
            () if outranks(&(own / 2), &target) => 4,
            () if own > target => 2,
            () => 1,
        })
    }

    /// The catch rate in a Heavy Ball: what the heaviest class that the target reaches adds, or
    /// −20 if it reaches none.
    pub(super) fn heavy_rate(&self, classes: &[(u16, i32)]) -> Result<i32> {
        let weight = needed("weight_hg", self.weight_hg)?;
        let class = classes.iter().rfind(|&&(from, _)| weight >= from);
        Ok(i32::from(self.catch_rate) + class.map_or(-20, |&(_, added)| added))
    }
}

/// Gens 2 and 4 keep a changed catch rate in a byte. A negative one becomes 1, but 0 stays 0.
pub(super) fn in_a_byte(rate: i32) -> u32 {
    u32::try_from(rate).map_or(1, |rate| rate.min(255))
}
