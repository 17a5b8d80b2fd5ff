//! Entry hazards.

use super::Scene;
use super::Slot::{Attacker, Defender};
use crate::check::{in_range, only_in};
use crate::{Ability, Effect, Item, Result, Rules, Stat, Status, Type};

/// The entry hazards on the defender's side of a [`Fight`](crate::Fight).
///
/// ```
/// use poke_mechanics::Hazards;
///
/// let stacked = Hazards::new().stealth_rock(true).spikes(3);
/// assert_eq!(stacked.get_spikes(), 3);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[must_use]
pub struct Hazards {
    stealth_rock: bool,
    spikes: u8,
    toxic_spikes: u8,
    sticky_web: bool,
}

impl Hazards {
    /// Stealth Rock alone.
    pub const STEALTH_ROCK: Self = Self::new().stealth_rock(true);

    /// None.
    pub const fn new() -> Self {
        Self { stealth_rock: false, spikes: 0, toxic_spikes: 0, sticky_web: false }
    }

    /// Stealth Rock, from gen 4.
    pub const fn stealth_rock(mut self, laid: bool) -> Self {
        self.stealth_rock = laid;
        self
    }

    /// Up to three layers of Spikes, from gen 2, which has only one.
    pub const fn spikes(mut self, layers: u8) -> Self {
        self.spikes = layers;
        self
    }

    /// Up to two layers of Toxic Spikes, from gen 4.
    pub const fn toxic_spikes(mut self, layers: u8) -> Self {
        self.toxic_spikes = layers;
        self
    }

    /// Sticky Web, from gen 6.
    pub const fn sticky_web(mut self, laid: bool) -> Self {
        self.sticky_web = laid;
        self
    }

    /// What [`stealth_rock`](Self::stealth_rock) set.
    pub const fn get_stealth_rock(&self) -> bool {
        self.stealth_rock
    }

    /// What [`spikes`](Self::spikes) set.
    pub const fn get_spikes(&self) -> u8 {
        self.spikes
    }

    /// What [`toxic_spikes`](Self::toxic_spikes) set.
    pub const fn get_toxic_spikes(&self) -> u8 {
        self.toxic_spikes
    }

    /// What [`sticky_web`](Self::sticky_web) set.
    pub const fn get_sticky_web(&self) -> bool {
        self.sticky_web
    }

    pub(crate) fn check(self, rules: Rules) -> Result<()> {
        only_in(rules, 4..=9, "Stealth Rock", self.stealth_rock)?;
        only_in(rules, 2..=9, "Spikes", self.spikes > 0)?;
        only_in(rules, 4..=9, "Toxic Spikes", self.toxic_spikes > 0)?;
        only_in(rules, 6..=9, "Sticky Web", self.sticky_web)?;
        let most_spikes = if rules.generation() == 2 { 1 } else { 3 };
        in_range("the layers of Spikes", self.spikes, 0..=most_spikes)?;
        in_range("the layers of Toxic Spikes", self.toxic_spikes, 0..=2).map(drop)
    }
}

impl Scene<'_> {
    pub(super) fn meet_hazards(&mut self, hazards: Hazards) -> Result<()> {
        if hazards == Hazards::new() {
            return Ok(());
        }
        if self.uses(Defender, Item::HeavyDutyBoots) {
            self.acted(Defender, Item::HeavyDutyBoots);
            return Ok(());
        }
        let defender = self.combatant(Defender);
        if hazards.stealth_rock {
            let halves = |kind| u32::from(Type::Rock.halves_against(self.generation(), kind));
            let types = defender.types();
            let quarters = halves(types.first()) * types.second().map_or(2, halves);
            let damage = u32::from(self.max_hp(Defender)) * quarters / (4 * 8);
            self.hurt(Defender, damage.max(1) as u16, Effect::StealthRock);
        }
        if !defender.is_grounded(&self.position.field) {
            return Ok(());
        }
        if hazards.spikes > 0 {
            self.hurt_by_part(Defender, [8, 6, 4][usize::from(hazards.spikes) - 1], Effect::Spikes);
        }
        // Quirk: gen 4's Magic Guard keeps the poison off too.
        let guarded = self.generation() == 4 && self.has(Defender, Ability::MagicGuard);
        if hazards.toxic_spikes > 0 && !guarded {
            let status = if hazards.toxic_spikes == 2 { Status::Toxic } else { Status::Poison };
            self.inflict(Defender, status, Attacker, Effect::ToxicSpikes)?;
        }
        if hazards.sticky_web {
            self.lower(Defender, Stat::Spe, Attacker, Effect::StickyWeb)?;
        }
        Ok(())
    }
}
