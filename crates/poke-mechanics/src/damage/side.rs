//! A Pokémon as one hit sees it.

use super::Weather;
use crate::dex::tables::flag::{self, Flags};
use crate::dex::tables::item_row::{ItemKind, ItemRow, LockedTo};
use crate::pokemon::staged;
use crate::{
    Ability, Gender, Item, PerStat, Pokemon, Result, Rules, Set, Species, Stat, Status, TeraType,
    Type, Types, dex::national,
};

/// A [`Pokemon`] keeps one ready, and each hit changes a copy of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Side {
    pub(super) species: Option<Species>,
    /// The national number, or 0.
    number: u16,
    pub(super) level: u8,
    pub(crate) stats: PerStat<u16>,
    status: Option<Status>,
    pub(super) hp: u16,
    pub(super) stages: PerStat<i8>,
    /// Its types apart from Terastallization.
    pub(super) own_types: Types,
    pub(super) tera: Option<Type>,
    /// Its ability, unless that is switched off; and likewise its ally's.
    pub(super) ability: Option<Ability>,
    pub(super) ally: Option<Ability>,
    /// Whether the ability's own trigger holds.
    pub(super) active: bool,
    /// Whether it holds anything, working or not.
    pub(super) holding: bool,
    /// Its item, if that has any effect.
    pub(super) item: Option<Item>,
    pub(super) item_kind: ItemKind,
    /// The row of the item that it was given.
    pub(super) item_row: Option<&'static ItemRow>,
    pub(super) ability_flags: Flags,
    ally_flags: Flags,
    /// Whether it has nothing that `refusal` could object to, whatever the attack.
    pub(super) ordinary: bool,
    pub(super) rules: Rules,
}

impl Side {
    /// Fails if the rules lack the set's item or one of its abilities.
    #[inline]
    pub(crate) fn new(set: &Set, stats: PerStat<u16>) -> Result<Self> {
        let item_row = set.item.map(|item| item.row(set.rules)).transpose()?;
        let flags = |ability: Option<Ability>| -> Result<Flags> {
            ability.map_or(Ok(0), |ability| Ok(ability.row(set.rules)?.flags))
        };
        let paradox = matches!(set.ability, Some(Ability::Protosynthesis | Ability::QuarkDrive));
        let booster_spent = paradox && set.item == Some(Item::BoosterEnergy);
        let held = set.item.filter(|_| !booster_spent);
        let item = held.filter(|_| set.ability != Some(Ability::Klutz));
        let (ability_flags, typed) =
            (flags(set.ability)?, set.types.is_some() || set.species.is_some());
        let refused = (ability_flags | item_row.map_or(0, |row| row.flags)) & flag::REFUSED != 0;
        let stellar = set.tera == Some(TeraType::Stellar);
        Ok(Self {
            ordinary: typed
                && !refused
                && !stellar
                && set.ally_ability.is_none()
                && set.rules != Rules::Guide,
            rules: set.rules,
            species: set.species,
            number: set.species.map_or(0, Species::number),
            level: set.level,
            stats,
            status: set.status,
            hp: set.hp.unwrap_or(stats.hp),
            stages: set.boosts,
            // A Pokémon without types is refused before any hit.
            own_types: set.types.or(set.species.map(Species::types)).unwrap_or(Type::Normal.into()),
            tera: if let Some(TeraType::Type(kind)) = set.tera { Some(kind) } else { None },
            ability: set.ability,
            ally: set.ally_ability,
            active: set.ability_active || booster_spent,
            holding: held.is_some(),
            item,
            item_kind: item.and(item_row).map_or(ItemKind::Plain, |row| row.kind),
            item_row,
            ability_flags,
            ally_flags: flags(set.ally_ability)?,
        })
    }

    pub(super) fn lose_item(&mut self) {
        (self.holding, self.item, self.item_kind) = (false, None, ItemKind::Plain);
    }

    #[inline]
    pub(super) fn item_flags(&self) -> Flags {
        self.item_row.map_or(0, |row| row.flags)
    }

    /// What Mold Breaker and its like do to the defender.
    pub(super) fn break_abilities(&mut self) {
        self.ability = self.ability.filter(|_| self.ability_flags & flag::UNBREAKABLE != 0);
        self.ally = self.ally.filter(|_| self.ally_flags & flag::UNBREAKABLE != 0);
    }

    #[inline]
    pub(super) fn follow_forecast(&mut self, weather: Option<Weather>) {
        if self.has(Ability::Forecast) && self.is(national::CASTFORM) {
            self.own_types = Types::from(match weather {
                Some(Weather::Sun) => Type::Fire,
                Some(Weather::Rain) => Type::Water,
                Some(Weather::Hail | Weather::Snow) => Type::Ice,
                _ => Type::Normal,
            });
        }
    }

    #[inline]
    pub(super) fn has(&self, ability: Ability) -> bool {
        matches!(self.ability, Some(own) if own == ability)
    }

    #[inline]
    pub(super) fn uses(&self, item: Item) -> bool {
        matches!(self.item, Some(own) if own == item)
    }

    /// Whether it is any form of the species with this national number.
    #[inline]
    pub(super) fn is(&self, number: u16) -> bool {
        self.number == number
    }

    pub(super) fn is_eon(&self) -> bool {
        self.is(national::LATIAS) || self.is(national::LATIOS)
    }

    pub(super) fn is_bone_wielder(&self) -> bool {
        self.is(national::CUBONE) || self.is(national::MAROWAK)
    }

    /// The last of its species' types, which tells the forms of Tauros and Ogerpon apart.
    pub(super) fn form_type(&self) -> Option<Type> {
        self.species?.types().iter().next_back()
    }

    /// Its current types.
    #[inline]
    pub(super) fn types(&self) -> Types {
        self.tera.map_or(self.own_types, Types::from)
    }

    #[inline]
    pub(super) fn level(&self) -> u32 {
        self.level.into()
    }

    #[inline]
    pub(super) fn stat(&self, stat: Stat) -> u32 {
        self.stats[stat].into()
    }

    /// A stat's stage. Gen 4's Simple doubles it here, where later games double each change.
    #[inline]
    pub(super) fn stage(&self, generation: u8, stat: Stat) -> i8 {
        let simple = generation == 4 && self.has(Ability::Simple);
        if simple { (2 * self.stages[stat]).clamp(-6, 6) } else { self.stages[stat] }
    }

    pub(super) fn boosted(&self, generation: u8, stat: Stat) -> u32 {
        staged(generation, self.stat(stat), self.stage(generation, stat))
    }

    #[inline]
    pub(super) fn max_hp(&self) -> u16 {
        self.stats.hp
    }

    /// Whether it is down to this part of its HP: 2 for a half.
    #[inline]
    pub(super) fn is_down_to(&self, part: u16) -> bool {
        part * self.hp <= self.max_hp()
    }

    #[inline]
    pub(super) fn status(&self) -> Option<Status> {
        self.status
    }

    pub(super) fn is_poisoned(&self) -> bool {
        matches!(self.status(), Some(Status::Poison | Status::Toxic))
    }

    #[inline]
    pub(super) fn is_grounded(&self, gravity: bool) -> bool {
        let floats = self.types().contains(Type::Flying)
            || self.has(Ability::Levitate)
            || self.uses(Item::AirBalloon);
        gravity || self.uses(Item::IronBall) || !floats
    }

    /// Whether it holds something that Knock Off can take.
    pub(super) fn holds_loose_item(&self) -> bool {
        let locked = self.item_row.is_some_and(|row| match row.locked_to {
            LockedTo::Nobody => false,
            LockedTo::Species(number) => self.is(number),
            LockedTo::Everyone => true,
        });
        self.holding && !locked
    }
}

impl Pokemon {
    pub(super) fn battle_gender(&self) -> Option<Gender> {
        self.gender().or_else(|| self.species()?.gender())
    }
}

/// The species that an orb works for, and the type that it boosts beside Dragon.
pub(super) fn orb(item: Item) -> Option<(u16, Type)> {
    match item {
        Item::AdamantOrb | Item::AdamantCrystal => Some((national::DIALGA, Type::Steel)),
        Item::LustrousOrb | Item::LustrousGlobe => Some((national::PALKIA, Type::Water)),
        Item::GriseousOrb | Item::GriseousCore => Some((national::GIRATINA, Type::Ghost)),
        _ => None,
    }
}

/// The [`form_type`](Side::form_type) of the Ogerpon that a mask belongs to.
pub(super) fn mask(item: Item) -> Option<Type> {
    match item {
        Item::CornerstoneMask => Some(Type::Rock),
        Item::HearthflameMask => Some(Type::Fire),
        Item::WellspringMask => Some(Type::Water),
        _ => None,
    }
}
