//! A Pokémon as one hit sees it.

use super::Weather;
use crate::pokemon::staged;
use crate::tables::flag;
use crate::tables::item_row::{ItemKind, LockedTo};
use crate::{
    Ability, Gender, Item, PerStat, Pokemon, Species, Stat, Status, TeraType, Type, Types, national,
};

#[derive(Clone, Copy)]
pub(super) struct Side<'a> {
    pub(super) pokemon: &'a Pokemon,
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
}

impl<'a> Side<'a> {
    #[inline]
    pub(super) fn new(pokemon: &'a Pokemon, item_gone: bool) -> Self {
        let set = &pokemon.set;
        let paradox = matches!(set.ability, Some(Ability::Protosynthesis | Ability::QuarkDrive));
        let booster_spent = paradox && set.item == Some(Item::BoosterEnergy);
        let held = set.item.filter(|_| !item_gone && !booster_spent);
        let item = held.filter(|_| set.ability != Some(Ability::Klutz));
        Self {
            pokemon,
            hp: pokemon.hp(),
            stages: set.boosts,
            // A Pokémon without types has been refused.
            own_types: pokemon.types().unwrap_or(Type::Normal.into()),
            tera: if let Some(TeraType::Type(kind)) = set.tera { Some(kind) } else { None },
            ability: set.ability,
            ally: set.ally_ability,
            active: set.ability_active || booster_spent,
            holding: held.is_some(),
            item,
            item_kind: item.and(pokemon.item).map_or(ItemKind::Plain, |row| row.kind),
        }
    }

    /// What Mold Breaker and its like do to the defender.
    pub(super) fn break_abilities(&mut self) {
        self.ability = self.ability.filter(|_| self.pokemon.ability_flags & flag::UNBREAKABLE != 0);
        self.ally = self.ally.filter(|_| self.pokemon.ally_flags & flag::UNBREAKABLE != 0);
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
        self.ability == Some(ability)
    }

    #[inline]
    pub(super) fn uses(&self, item: Item) -> bool {
        self.item == Some(item)
    }

    /// Whether it is any form of the species with this national number.
    #[inline]
    pub(super) fn is(&self, number: u16) -> bool {
        self.species().is_some_and(|species| species.number() == number)
    }

    pub(super) fn is_eon(&self) -> bool {
        self.is(national::LATIAS) || self.is(national::LATIOS)
    }

    pub(super) fn is_bone_wielder(&self) -> bool {
        self.is(national::CUBONE) || self.is(national::MAROWAK)
    }

    #[inline]
    pub(super) fn species(&self) -> Option<Species> {
        self.pokemon.species()
    }

    /// The last of its species' types, which tells the forms of Tauros and Ogerpon apart.
    pub(super) fn form_type(&self) -> Option<Type> {
        self.species()?.types().iter().next_back()
    }

    /// Its current types.
    #[inline]
    pub(super) fn types(&self) -> Types {
        self.tera.map_or(self.own_types, Types::from)
    }

    #[inline]
    pub(super) fn level(&self) -> u32 {
        self.pokemon.level().get().into()
    }

    #[inline]
    pub(super) fn stat(&self, stat: Stat) -> u32 {
        self.pokemon.stats[stat].into()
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
        self.pokemon.stats.hp
    }

    /// Whether it is down to this part of its HP: 2 for a half.
    #[inline]
    pub(super) fn is_down_to(&self, part: u16) -> bool {
        part * self.hp <= self.max_hp()
    }

    #[inline]
    pub(super) fn status(&self) -> Option<Status> {
        self.pokemon.status()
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
        let locked = self.pokemon.item.is_some_and(|row| match row.locked_to {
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
