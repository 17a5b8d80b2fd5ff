//! A Pokémon as one hit sees it: with only the abilities, item and weather that are in effect.

use core::mem::swap;

use crate::Ability::{self, *};
use crate::battle::state::{Allies, Battler, Field, Side, Terrain, Weather};
use crate::dex::national;
use crate::dex::tables::flag::{self, Flags};
use crate::dex::tables::item_row::{ItemKind, ItemRow, LockedTo};
use crate::pokemon::staged;
use crate::{Gender, Item, PerStat, Rules, Species, Stat, Status, TeraType, Type, Types};

#[derive(Clone, Copy)]
pub(crate) struct Combatant<'a> {
    pub(crate) battler: &'a Battler<'a>,
    /// Its state, less what is switched off. Its ally is among `allies`.
    pub(crate) side: Side,
    pub(crate) rules: Rules,
    pub(crate) species: Option<Species>,
    /// After Power Trick and Wonder Room. `hp` is the maximum apart from Dynamax.
    pub(crate) stats: PerStat<u16>,
    pub(crate) tera: Option<TeraType>,
    pub(crate) allies: Allies,
    /// What it holds, working or not.
    pub(crate) held: Option<Item>,
    pub(crate) item_kind: ItemKind,
    /// The weather for its own moves and ability, which Utility Umbrella can keep off.
    pub(crate) weather: Option<Weather>,
}

/// Settles what is in effect on both sides. Gives the field's weather, unless that is calmed.
#[inline]
pub(crate) fn face_off(
    a: &mut Combatant<'_>,
    b: &mut Combatant<'_>,
    field: &Field,
) -> Option<Weather> {
    if a.side_has(NeutralizingGas) || b.side_has(NeutralizingGas) {
        a.breathe_gas(field);
        b.breathe_gas(field);
    }
    let calms = |side: &Combatant<'_>| side.side_has(CloudNine) || side.side_has(AirLock);
    let weather = field.weather.filter(|_| !calms(a) && !calms(b));
    a.settle(field, weather);
    b.settle(field, weather);
    weather
}

/// The steps of [`face_off`].
impl<'a> Combatant<'a> {
    #[inline(always)]
    pub(crate) fn new(battler: &'a Battler<'a>, side: &Side) -> Self {
        let mut allies = battler.conditions.allies.unwrap_or(Allies::NONE);
        if let Some(ally) = side.ally {
            allies.push(ally);
        }
        Self {
            battler,
            side: *side,
            rules: battler.pokemon.rules(),
            species: side.species(battler),
            stats: side.stats(battler),
            tera: battler.pokemon.terastallized(),
            allies,
            held: side.item,
            item_kind: ItemKind::Plain,
            weather: None,
        }
    }

    #[cold]
    fn breathe_gas(&mut self, field: &Field) {
        let rules = self.rules;
        let stays = |ability| ability == NeutralizingGas || is_flagged(ability, rules, flag::FIXED);
        self.switch_off(field, stays);
    }

    /// What Mold Breaker and its like do to the defender.
    pub(super) fn break_abilities(&mut self, field: &Field) {
        let rules = self.rules;
        self.switch_off(field, |ability| !is_flagged(ability, rules, flag::BREAKABLE));
    }

    fn switch_off(&mut self, field: &Field, stays: impl Fn(Ability) -> bool) {
        if !self.has_ability_shield(field) {
            self.side.ability = self.side.ability.filter(|&ability| stays(ability));
        }
        self.allies.retain(stays);
    }

    /// Klutz cannot switch this item off.
    pub(crate) fn has_ability_shield(&self, field: &Field) -> bool {
        self.held == Some(Item::AbilityShield) && !field.magic_room
    }

    #[inline]
    pub(crate) fn settle(&mut self, field: &Field, weather: Option<Weather>) {
        if let Some(item) = self.held {
            self.settle_item(item, field);
        }
        self.weather = match weather {
            None | Some(Weather::StrongWinds) => None,
            Some(Weather::Sand | Weather::Hail | Weather::Snow) => weather,
            Some(_) if self.uses(Item::UtilityUmbrella) => None,
            Some(Weather::Sun | Weather::HarshSun) => Some(Weather::Sun),
            Some(Weather::Rain | Weather::HeavyRain) => Some(Weather::Rain),
        };
        match self.side.ability {
            Some(Forecast) if self.is(national::CASTFORM) => self.follow_forecast(),
            Some(Mimicry) => self.side.types = field.terrain.map_or(self.side.types, terrain_types),
            Some(Protosynthesis) => {
                self.side.active |= matches!(weather, Some(Weather::Sun | Weather::HarshSun));
            }
            Some(QuarkDrive) => self.side.active |= field.terrain == Some(Terrain::Electric),
            _ => {}
        }
        self.swap_stats(field);
    }

    #[inline]
    fn settle_item(&mut self, item: Item, field: &Field) {
        use Item::{ChoiceBand, ChoiceScarf, ChoiceSpecs};

        let dormant = self.is_dynamaxed() && matches!(item, ChoiceBand | ChoiceScarf | ChoiceSpecs);
        if field.magic_room || self.has(Klutz) || dormant {
            self.side.item = None;
        } else if self.has_own_booster() && !self.side.keeps_booster {
            // It was spent on entry.
            (self.held, self.side.item) = (None, None);
            self.side.active = true;
        } else if let Some(row) = self.item_row() {
            self.item_kind = row.kind;
        }
    }

    fn follow_forecast(&mut self) {
        self.side.types = Types::from(match self.weather {
            Some(Weather::Sun) => Type::Fire,
            Some(Weather::Rain) => Type::Water,
            Some(Weather::Hail | Weather::Snow) => Type::Ice,
            _ => Type::Normal,
        });
    }

    #[inline]
    fn swap_stats(&mut self, field: &Field) {
        if self.battler.conditions.power_trick {
            swap(&mut self.stats.atk, &mut self.stats.def);
        }
        if field.wonder_room {
            swap(&mut self.stats.def, &mut self.stats.spd);
        }
    }

    /// Stance Change: Aegislash attacks in its other form.
    #[cold]
    pub(super) fn draw_blade(&mut self, field: &Field) {
        let shield = self.species.filter(|species| species.name() == "Aegislash");
        if let Some(blade) = shield.and_then(|species| species.form_named("Aegislash-Blade")) {
            self.species = Some(blade);
            self.stats = self.battler.pokemon.stats_as(blade);
            self.swap_stats(field);
        }
    }
}

/// Who it is.
impl Combatant<'_> {
    #[inline]
    pub(crate) fn has(&self, ability: Ability) -> bool {
        matches!(self.side.ability, Some(own) if own == ability)
    }

    /// Whether it or an ally has an ability.
    #[inline]
    pub(crate) fn side_has(&self, ability: Ability) -> bool {
        self.has(ability) || self.allies.contains(ability)
    }

    /// Whether it holds an item, and that works.
    #[inline]
    pub(crate) fn uses(&self, item: Item) -> bool {
        matches!(self.side.item, Some(own) if own == item)
    }

    /// The row of its item, if that works.
    #[inline]
    pub(crate) fn item_row(&self) -> Option<&'static ItemRow> {
        self.side.item?.row(self.rules).ok()
    }

    /// Whether it is any form of the species with this national number.
    #[inline]
    pub(crate) fn is(&self, number: u16) -> bool {
        self.species.is_some_and(|species| species.number() == number)
    }

    /// Whether it is in just this form.
    pub(crate) fn is_form(&self, name: &str) -> bool {
        self.species.is_some_and(|species| species.name() == name)
    }

    pub(crate) fn is_eon(&self) -> bool {
        self.is(national::LATIAS) || self.is(national::LATIOS)
    }

    pub(crate) fn is_bone_wielder(&self) -> bool {
        self.is(national::CUBONE) || self.is(national::MAROWAK)
    }

    /// The last of its species' types, which tells the forms of Tauros and Ogerpon apart.
    pub(crate) fn form_type(&self) -> Option<Type> {
        self.species?.types().iter().next_back()
    }

    /// Its current types. Stellar leaves it its own.
    #[inline]
    pub(crate) fn types(&self) -> Types {
        match self.tera {
            Some(TeraType::Type(kind)) => kind.into(),
            _ => self.side.types,
        }
    }

    #[inline]
    pub(crate) fn is_stellar(&self) -> bool {
        matches!(self.tera, Some(TeraType::Stellar))
    }

    #[inline]
    pub(crate) fn is_dynamaxed(&self) -> bool {
        self.battler.conditions.dynamax
    }

    #[inline]
    pub(crate) fn level(&self) -> u32 {
        self.battler.pokemon.set.level.into()
    }

    pub(crate) fn gender(&self) -> Option<Gender> {
        self.battler.pokemon.gender().or_else(|| self.species?.gender())
    }

    /// Whether Eviolite works for it.
    pub(crate) fn evolves(&self) -> bool {
        self.battler.pokemon.set.evolves.unwrap_or(self.species.is_some_and(Species::evolves))
    }

    /// Its weight in tenths of a kilogram, if that is known.
    pub(crate) fn weight(&self) -> Option<u32> {
        let given = self.battler.pokemon.set.weight_hg;
        let weight = u32::from(given.or(self.species.map(Species::weight_hg))?);
        let weight = match self.side.ability {
            Some(HeavyMetal) => 2 * weight,
            Some(LightMetal) => weight / 2,
            _ => weight,
        };
        Some(if self.uses(Item::FloatStone) { weight / 2 } else { weight }.max(1))
    }
}

/// How it is.
impl Combatant<'_> {
    #[inline]
    pub(crate) fn stat(&self, stat: Stat) -> u32 {
        self.stats[stat].into()
    }

    /// A stat's stage. Gen 4's Simple doubles it here, where later games double each change.
    #[inline]
    pub(crate) fn stage(&self, stat: Stat) -> i8 {
        let stage = self.side.stages[stat];
        let simple = self.has(Simple) && self.rules.generation() == 4;
        if simple { (2 * stage).clamp(-6, 6) } else { stage }
    }

    /// A stat after its stage.
    pub(crate) fn boosted(&self, stat: Stat) -> u32 {
        staged(self.rules.generation(), self.stat(stat), self.stage(stat))
    }

    /// The stage that a stat would have after a change, which Contrary reverses and Simple doubles.
    pub(crate) fn stage_after(&self, stage: i8, change: i8) -> i8 {
        let change = match self.side.ability {
            Some(Contrary) => -change,
            Some(Simple) if self.rules.generation() >= 5 => 2 * change,
            _ => change,
        };
        (stage + change).clamp(-6, 6)
    }

    /// The stat that Protosynthesis or Quark Drive would raise.
    pub(crate) fn best_stat(&self) -> Stat {
        // Of equal stats the first wins, and `max_by_key` keeps the last.
        let candidates = Stat::ALL[1..].iter().copied().rev();
        let highest = || candidates.max_by_key(|&stat| self.boosted(stat));
        self.side.best_stat.or_else(highest).unwrap_or(Stat::Atk)
    }

    /// Whether Protosynthesis or Quark Drive is on, and raises this stat.
    pub(crate) fn is_driven(&self, stat: Stat) -> bool {
        let paradox = self.has(Protosynthesis) || self.has(QuarkDrive);
        paradox && self.side.active && self.best_stat() == stat
    }

    #[inline]
    pub(crate) fn max_hp(&self) -> u16 {
        self.battler.on_dynamax_scale(self.stats.hp)
    }

    /// Its HP as the moves that take a share of it read it: apart from Dynamax, rounded up.
    pub(crate) fn plain_hp(&self) -> u16 {
        let scaled = u32::from(self.side.hp) * u32::from(self.stats.hp);
        scaled.div_ceil(self.max_hp().into()) as u16
    }

    #[inline]
    pub(crate) fn is_at_full_hp(&self) -> bool {
        self.side.hp == self.max_hp()
    }

    /// Whether it is down to this part of its HP: 2 for a half.
    #[inline]
    pub(crate) fn is_down_to(&self, part: u16) -> bool {
        part * self.side.hp <= self.max_hp()
    }

    #[inline]
    pub(crate) fn suffers(&self, status: Status) -> bool {
        self.side.status == Some(status)
    }

    #[inline]
    pub(crate) fn has_status(&self) -> bool {
        self.side.status.is_some()
    }

    pub(crate) fn is_poisoned(&self) -> bool {
        self.suffers(Status::Poison) || self.suffers(Status::Toxic)
    }

    /// Asleep, as far as a foe's move can tell.
    pub(crate) fn seems_asleep(&self) -> bool {
        self.suffers(Status::Sleep) || self.has(Comatose)
    }

    #[inline]
    pub(crate) fn during(&self, weather: Weather) -> bool {
        matches!(self.weather, Some(own) if own == weather)
    }

    /// Held down by Gravity, Iron Ball or Smack Down.
    #[inline]
    pub(crate) fn is_held_down(&self, field: &Field) -> bool {
        field.gravity || self.uses(Item::IronBall) || self.side.smacked_down
    }

    /// Kept up by an ability or item.
    #[inline]
    pub(crate) fn floats(&self) -> bool {
        self.has(Levitate) || self.has(Eelevate) || self.uses(Item::AirBalloon)
    }

    #[inline]
    pub(crate) fn is_grounded(&self, field: &Field) -> bool {
        self.is_held_down(field) || !(self.floats() || self.types().contains(Type::Flying))
    }

    /// Whether its side keeps the other from eating berries.
    pub(crate) fn unnerves(&self) -> bool {
        self.side_has(Unnerve) || self.side_has(AsOneGlastrier) || self.side_has(AsOneSpectrier)
    }

    /// Whether it holds a Booster Energy that its ability can spend.
    #[inline]
    fn has_own_booster(&self) -> bool {
        self.held == Some(Item::BoosterEnergy) && (self.has(Protosynthesis) || self.has(QuarkDrive))
    }

    /// Whether it holds something that Knock Off can take.
    pub(crate) fn holds_loose_item(&self) -> bool {
        let row = self.held.and_then(|item| item.row(self.rules).ok());
        row.is_some_and(|row| match row.locked_to {
            LockedTo::Nobody => !(self.side.keeps_booster && self.has_own_booster()),
            LockedTo::Species(number) => !self.is(number),
            LockedTo::Everyone => false,
        })
    }
}

pub(crate) fn is_flagged(ability: Ability, rules: Rules, flags: Flags) -> bool {
    ability.row(rules).is_ok_and(|row| row.flags & flags != 0)
}

/// The type of Terrain Pulse, and of a Pokémon with Mimicry.
pub(super) fn terrain_types(terrain: Terrain) -> Types {
    Types::from(match terrain {
        Terrain::Electric => Type::Electric,
        Terrain::Grassy => Type::Grass,
        Terrain::Misty => Type::Fairy,
        Terrain::Psychic => Type::Psychic,
    })
}
