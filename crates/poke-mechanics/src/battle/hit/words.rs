//! The words that the formulas are written in.

use super::Hit;
use crate::battle::state::{Terrain, Weather};
use crate::dex::national;
use crate::dex::tables::flag::{self, Flags};
use crate::dex::tables::item_row::ItemKind;
use crate::{Ability, Gender, Item, Move, Stat, Type};

/// The move.
impl Hit<'_> {
    #[inline]
    pub(crate) fn is(&self, name: Move) -> bool {
        matches!(self.name, Some(own) if own == name)
    }

    /// Whether the move has any of some flags.
    #[inline]
    pub(crate) fn has(&self, flags: Flags) -> bool {
        self.flags & flags != 0
    }

    /// Whether the move is of a type.
    #[inline]
    pub(crate) fn of(&self, kind: Type) -> bool {
        matches!(self.kind, Some(own) if own == kind)
    }

    /// Whether the move is of one of the attacker's current types.
    #[inline]
    pub(crate) fn has_stab(&self) -> bool {
        self.kind.is_some_and(|kind| self.attacker.types().contains(kind))
    }

    /// Whether a Stellar attacker still has its boost for this move's type.
    #[inline]
    pub(crate) fn has_stellar_boost(&self) -> bool {
        self.attacker.is_stellar()
            && (!self.strike.stellar_spent || self.attacker.is_form("Terapagos-Stellar"))
    }

    /// Whether the move counts as contact for Tough Claws, Fluffy and their like.
    pub(crate) fn makes_contact(&self) -> bool {
        let contact = self.has(flag::CONTACT) || (self.is(Move::ShellSideArm) && self.physical);
        let gloved = self.has(flag::PUNCH) && self.attacker.uses(Item::PunchingGlove);
        contact && !gloved && !self.attacker.has(Ability::LongReach)
    }

    /// Whether the attacker is exposed to what answers contact, which Protective Pads prevent.
    pub(crate) fn touches(&self) -> bool {
        self.makes_contact() && !self.attacker.uses(Item::ProtectivePads)
    }

    /// Whether a move that reaches more than one target would be weakened for it.
    #[inline]
    pub(crate) fn has_two_targets(&self) -> bool {
        self.field.doubles && !self.action.used.single_target
    }

    /// Whether it does hit more than one target.
    #[inline]
    pub(crate) fn spreads(&self) -> bool {
        let starstorm = || self.is(Move::TeraStarstorm) && self.is_stellar_move();
        self.has_two_targets()
            && (self.has(flag::HITS_FOES | flag::HITS_ALL) || self.expands() || starstorm())
    }
}

/// The field.
impl Hit<'_> {
    /// Whether the attacker's move is used in some weather.
    #[inline]
    pub(crate) fn during(&self, weather: Weather) -> bool {
        self.attacker.during(weather)
    }

    /// Any weather but sun.
    pub(crate) fn is_overcast(&self) -> bool {
        self.attacker.weather.is_some() && !self.during(Weather::Sun)
    }

    /// What sun or rain does to Fire and Water, in halves.
    #[inline]
    pub(crate) fn weather_halves(&self) -> u32 {
        let weather = match self.attacker.side.ability {
            _ if self.is(Move::HydroSteam) && self.during(Weather::Sun) => return 3,
            Some(Ability::MegaSol) if !self.defender.uses(Item::UtilityUmbrella) => {
                self.attacker.weather
            }
            // It is the defender's Utility Umbrella that keeps this factor off.
            _ => self.defender.weather,
        };
        match (weather, self.kind) {
            (Some(Weather::Sun), Some(Type::Fire)) | (Some(Weather::Rain), Some(Type::Water)) => 3,
            (Some(Weather::Sun), Some(Type::Water)) | (Some(Weather::Rain), Some(Type::Fire)) => 1,
            _ => 2,
        }
    }

    #[inline]
    pub(crate) fn on(&self, terrain: Terrain) -> bool {
        matches!(self.field.terrain, Some(own) if own == terrain)
    }

    /// Whether either Pokémon or an ally has an ability.
    #[inline]
    pub(crate) fn anyone_has(&self, ability: Ability) -> bool {
        self.attacker.side_has(ability) || self.defender.side_has(ability)
    }

    #[inline]
    pub(crate) fn attacker_is_grounded(&self) -> bool {
        self.attacker.is_grounded(&self.field)
    }

    #[inline]
    pub(crate) fn defender_is_grounded(&self) -> bool {
        self.defender.is_grounded(&self.field)
    }

    /// Whether a screen is up that covers the move. Critical hits are for each era to judge.
    #[inline]
    pub(crate) fn meets_screen(&self) -> bool {
        let field = &self.field;
        let own = if self.physical { field.reflect } else { field.light_screen };
        (own || field.aurora_veil)
            && !self.has(flag::BREAKS_SCREENS)
            && !self.attacker.has(Ability::Infiltrator)
    }
}

/// The stats.
impl Hit<'_> {
    #[inline]
    pub(crate) fn attacking_stat(&self) -> Stat {
        if self.physical { Stat::Atk } else { Stat::Spa }
    }

    #[inline]
    pub(crate) fn defending_stat(&self) -> Stat {
        if self.physical || self.has(flag::HITS_DEF) { Stat::Def } else { Stat::Spd }
    }

    /// From gen 3, what counts of the stage on the attacking side.
    #[inline]
    pub(crate) fn attacking_stage(&self, stage: i8) -> i8 {
        let ignored = self.defender.has(Ability::Unaware) || (self.critical && stage < 0);
        if ignored { 0 } else { stage }
    }

    /// From gen 3, what counts of the defender's stage.
    #[inline]
    pub(crate) fn defending_stage(&self) -> i8 {
        let stage = self.defender.stage(self.defending_stat());
        let ignored = self.attacker.has(Ability::Unaware) || self.has(flag::IGNORES_STAGES);
        if ignored || (self.critical && stage > 0) { 0 } else { stage }
    }
}

/// Abilities and items that more than one era has.
impl Hit<'_> {
    /// Overgrow and its like.
    #[inline]
    pub(crate) fn is_in_a_pinch(&self) -> bool {
        let kind = match self.attacker.side.ability {
            Some(Ability::Overgrow) => Type::Grass,
            Some(Ability::Blaze) => Type::Fire,
            Some(Ability::Torrent) => Type::Water,
            Some(Ability::Swarm) => Type::Bug,
            _ => return false,
        };
        self.of(kind) && self.attacker.is_down_to(3)
    }

    /// Whether the genders are the same. `None` if either is genderless.
    pub(crate) fn are_rivals(&self) -> Option<bool> {
        let attackers = self.attacker.gender().filter(|&gender| gender != Gender::Genderless)?;
        let defenders = self.defender.gender().filter(|&gender| gender != Gender::Genderless)?;
        Some(attackers == defenders)
    }

    /// Charcoal, a plate or their like, of the move's type.
    #[inline]
    pub(crate) fn has_type_item(&self) -> bool {
        let (ItemKind::Boost(kind) | ItemKind::Plate(kind)) = self.attacker.item_kind else {
            return false;
        };
        // To gen 4, Struggle is Normal as far as items go.
        self.of(kind) || (kind == Type::Normal && self.is(Move::Struggle) && self.generation <= 4)
    }

    #[inline]
    pub(crate) fn has_orb(&self) -> bool {
        self.attacker.side.item.and_then(orb).is_some_and(|(owner, kind)| {
            self.attacker.is(owner) && (self.of(kind) || self.of(Type::Dragon))
        })
    }

    /// Whether a gem boosts the move, and so is spent.
    #[inline]
    pub(crate) fn spends_gem(&self) -> bool {
        use Move::{FirePledge, GrassPledge, WaterPledge};
        matches!(self.attacker.item_kind, ItemKind::Gem(kind) if self.of(kind))
            && !matches!(self.name, Some(FirePledge | GrassPledge | WaterPledge))
            && !self.has_fixed_damage()
    }

    /// Whether the defender's berry weakens the hit, and so is spent.
    #[inline]
    pub(crate) fn resist_berry(&self) -> bool {
        matches!(self.defender.item_kind, ItemKind::Resist(kind) if self.of(kind))
            && (self.is_super_effective() || self.of(Type::Normal))
            && !self.attacker.unnerves()
            && !self.has_fixed_damage()
    }
}

/// The species that an orb works for, and the type that it boosts beside Dragon.
pub(crate) fn orb(item: Item) -> Option<(u16, Type)> {
    match item {
        Item::AdamantOrb | Item::AdamantCrystal => Some((national::DIALGA, Type::Steel)),
        Item::LustrousOrb | Item::LustrousGlobe => Some((national::PALKIA, Type::Water)),
        Item::GriseousOrb | Item::GriseousCore => Some((national::GIRATINA, Type::Ghost)),
        _ => None,
    }
}

/// The [`form_type`](super::Combatant::form_type) of the Ogerpon that a mask belongs to.
pub(crate) fn mask(item: Item) -> Option<Type> {
    match item {
        Item::CornerstoneMask => Some(Type::Rock),
        Item::HearthflameMask => Some(Type::Fire),
        Item::WellspringMask => Some(Type::Water),
        _ => None,
    }
}
