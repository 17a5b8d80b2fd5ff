//! One hit of gens 1 to 9, with all that is settled before an era's pipeline starts.

use super::move_use::category_of;
use super::refusal::blocks_priority;
use super::setup::Setup;
use super::side::{Side, orb};
use super::{Terrain, Weather};
use crate::dex::tables::flag::{self, Flags};
use crate::dex::tables::item_row::ItemKind;
use crate::{Ability, Category, Effectiveness, Gender, Item, Move, Pokemon, Stat, Status, Type};

/// What can differ between the hits of one attack.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Moment {
    pub(super) defender_hp: u16,
    pub(super) defender_item_gone: bool,
    pub(super) attacker_item_gone: bool,
    /// How far earlier uses have moved the stage of the attacking stat.
    pub(super) stage_change: i8,
    /// Counted from 1 within the use.
    pub(super) hit_number: u8,
    /// Whether luck makes it critical.
    pub(super) lucky: bool,
}

impl Moment {
    #[inline]
    pub(super) fn start(setup: &Setup<'_>) -> Self {
        Self {
            defender_hp: setup.defender.side.hp,
            defender_item_gone: false,
            attacker_item_gone: false,
            stage_change: 0,
            hit_number: 1,
            lucky: false,
        }
    }
}

pub(super) struct Hit<'a> {
    pub(super) setup: &'a Setup<'a>,
    pub(super) generation: u8,
    pub(super) number: u8,
    pub(super) attacker: Side,
    pub(super) defender: Side,
    /// The weather in effect, with harsh sun as sun and heavy rain as rain.
    pub(super) weather: Option<Weather>,
    /// The move's type. Struggle has none from gen 2.
    pub(super) kind: Option<Type>,
    /// Whether Normalize, or Aerilate or its like, gave the move its type.
    pub(super) converted: bool,
    pub(super) physical: bool,
    /// The chart's factor for each of the defender's types, in halves.
    pub(super) halves: [u8; 2],
    pub(super) effectiveness: Effectiveness,
    pub(super) critical: bool,
}

/// The steps before the pipeline, in order.
impl<'a> Hit<'a> {
    #[inline]
    pub(super) fn new(setup: &'a Setup<'a>, moment: &Moment) -> Self {
        let mut hit = Self {
            setup,
            generation: setup.rules.generation(),
            number: moment.hit_number,
            attacker: setup.attacker.side,
            defender: setup.defender.side,
            weather: None,
            kind: Some(setup.row.kind),
            converted: false,
            physical: setup.row.category == Category::Physical,
            halves: [2, 2],
            effectiveness: Effectiveness::Neutral,
            critical: false,
        };
        hit.settle(moment);
        hit
    }

    // Inlined, it makes the compiler copy both sides a field at a time.
    #[inline(never)]
    fn settle(&mut self, moment: &Moment) {
        self.defender.hp = moment.defender_hp;
        if moment.attacker_item_gone {
            self.attacker.lose_item();
        }
        if moment.defender_item_gone {
            self.defender.lose_item();
        }
        if moment.stage_change != 0 {
            let stat = self.attacking_stat();
            self.attacker.stages[stat] =
                (self.attacker.stages[stat] + moment.stage_change).clamp(-6, 6);
        }
        self.break_abilities();
        self.settle_weather();
        self.settle_type();
        self.settle_category();
        self.follow_protean();
        self.settle_effectiveness();
        self.settle_critical(moment.lucky);
    }

    #[inline]
    fn break_abilities(&mut self) {
        use Ability::{MoldBreaker, Teravolt, Turboblaze};
        let breaker = matches!(self.attacker.ability, Some(MoldBreaker | Teravolt | Turboblaze));
        if breaker || self.has(flag::IGNORES_ABILITY) {
            self.defender.break_abilities();
        }
    }

    #[inline]
    fn settle_weather(&mut self) {
        let calmed = || self.either_has(Ability::CloudNine) || self.either_has(Ability::AirLock);
        self.weather =
            self.setup.field.weather.filter(|_| !calmed()).map(|weather| match weather {
                Weather::HarshSun => Weather::Sun,
                Weather::HeavyRain => Weather::Rain,
                plain => plain,
            });
        self.attacker.follow_forecast(self.weather);
        self.defender.follow_forecast(self.weather);
    }

    #[inline]
    fn settle_type(&mut self) {
        if self.is(Move::Struggle) && self.generation >= 2 {
            self.kind = None;
            return;
        }
        let (own_rule, listed) = (self.own_type(), self.setup.row.kind);
        let conversion = match self.attacker.ability {
            Some(Ability::Normalize) if self.generation == 4 => Some(Type::Normal),
            _ if own_rule.is_some() => None,
            Some(Ability::Normalize) => Some(Type::Normal),
            Some(Ability::Aerilate) if listed == Type::Normal => Some(Type::Flying),
            Some(Ability::Pixilate) if listed == Type::Normal => Some(Type::Fairy),
            Some(Ability::Refrigerate) if listed == Type::Normal => Some(Type::Ice),
            Some(Ability::Galvanize) if listed == Type::Normal => Some(Type::Electric),
            Some(Ability::LiquidVoice) if self.has(flag::SOUND) => Some(Type::Water),
            _ => None,
        };
        self.converted = conversion.is_some();
        self.kind = conversion.or(own_rule).or(Some(listed));
    }

    #[inline]
    fn settle_category(&mut self) {
        if self.generation <= 3 {
            self.physical = self.kind.is_none_or(|kind| category_of(kind) == Category::Physical);
        } else if self.picks_category() {
            let boosted = |stat| self.attacker.boosted(self.generation, stat);
            self.physical = boosted(Stat::Atk) > boosted(Stat::Spa);
        }
    }

    #[inline]
    fn follow_protean(&mut self) {
        let protean = matches!(self.attacker.ability, Some(Ability::Protean | Ability::Libero));
        if let Some(kind) = self.kind.filter(|_| protean && self.attacker.tera.is_none()) {
            self.attacker.own_types = kind.into();
        }
    }

    #[inline]
    fn settle_effectiveness(&mut self) {
        let Some(kind) = self.kind else { return };
        let scrappy = matches!(self.attacker.ability, Some(Ability::Scrappy | Ability::MindsEye));
        let halves = |defending| match (kind, defending) {
            (Type::Normal | Type::Fighting, Type::Ghost) if scrappy => 2,
            (_, Type::Water) if self.is(Move::FreezeDry) => 4,
            (Type::Ground, Type::Flying) if self.defender_is_grounded() => 2,
            _ => kind.halves_against(self.generation, defending),
        };
        let types = self.defender.types();
        let weighed_down = self.defender.uses(Item::IronBall) && !self.setup.field.gravity;
        let flattened = weighed_down && kind == Type::Ground && types.contains(Type::Flying);
        if !(flattened && self.generation >= 5) {
            self.halves = [halves(types.first()), types.second().map_or(2, halves)];
            self.effectiveness = Effectiveness::of(self.halves);
        }
    }

    #[inline]
    fn settle_critical(&mut self, lucky: bool) {
        let armoured =
            matches!(self.defender.ability, Some(Ability::BattleArmor | Ability::ShellArmor));
        let critical = lucky || self.setup.used.crit || self.has(flag::ALWAYS_CRIT);
        self.critical = critical && !armoured && !self.is_gen2_flail();
    }

    /// Whether the hit does nothing at all.
    #[inline(always)]
    pub(super) fn is_blocked(&self) -> bool {
        // Gen 1's moves of fixed damage never look at the chart.
        if self.generation == 1 && self.fixed_damage().is_some() {
            return false;
        }
        let primal_weather = self.weather.and(self.setup.field.weather);
        let blocked_type = match self.kind {
            Some(Type::Ground) => !self.defender_is_grounded(),
            Some(Type::Fire) => primal_weather == Some(Weather::HeavyRain),
            Some(Type::Water) => primal_weather == Some(Weather::HarshSun),
            _ => false,
        };
        let on_psychic_terrain = self.on(Terrain::Psychic) && self.defender_is_grounded();
        let guarded = on_psychic_terrain || blocks_priority(self.defender.ability);
        self.effectiveness == Effectiveness::Immune
            || blocked_type
            || self.ability_blocks()
            || (guarded && self.has_priority())
            || self.fails()
    }

    #[inline(always)]
    fn ability_blocks(&self) -> bool {
        use {Ability::*, Type::*};

        let Some(ability) = self.defender.ability else { return false };
        let frozen = self.defender.status() == Some(Status::Freeze);
        match ability {
            EarthEater => self.of(Ground),
            FlashFire => self.of(Fire) && !(frozen && self.generation <= 4),
            WellBakedBody => self.of(Fire),
            WaterAbsorb | DrySkin => self.of(Water),
            StormDrain => self.of(Water) && self.generation >= 5,
            VoltAbsorb | MotorDrive => self.of(Electric),
            LightningRod => self.of(Electric) && self.generation >= 5,
            SapSipper => self.of(Grass),
            Soundproof => self.has(flag::SOUND),
            Bulletproof => self.has(flag::BULLET),
            WindRider => self.has(flag::WIND),
            // Quirk: gen 4's Fire Fang gets through.
            WonderGuard if self.generation == 4 && self.is(Move::FireFang) => false,
            WonderGuard => !self.is_super_effective() && self.kind.is_some(),
            _ => false,
        }
    }
}

/// The words that the pipelines are written in.
impl Hit<'_> {
    #[inline]
    pub(super) fn is(&self, name: Move) -> bool {
        matches!(self.setup.name, Some(own) if own == name)
    }

    /// Whether the move has a flag.
    #[inline]
    pub(super) fn has(&self, flags: Flags) -> bool {
        self.setup.has(flags)
    }

    /// Whether the move is of a type.
    #[inline]
    pub(super) fn of(&self, kind: Type) -> bool {
        matches!(self.kind, Some(own) if own == kind)
    }

    #[inline]
    pub(super) fn during(&self, weather: Weather) -> bool {
        matches!(self.weather, Some(own) if own == weather)
    }

    #[inline]
    pub(super) fn on(&self, terrain: Terrain) -> bool {
        matches!(self.setup.field.terrain, Some(own) if own == terrain)
    }

    #[inline]
    pub(super) fn either_has(&self, ability: Ability) -> bool {
        self.attacker.has(ability) || self.defender.has(ability)
    }

    #[inline]
    pub(super) fn attacker_is_grounded(&self) -> bool {
        self.attacker.is_grounded(self.setup.field.gravity)
    }

    #[inline]
    pub(super) fn defender_is_grounded(&self) -> bool {
        self.defender.is_grounded(self.setup.field.gravity)
    }

    #[inline]
    pub(super) fn is_super_effective(&self) -> bool {
        self.effectiveness > Effectiveness::Neutral
    }

    #[inline]
    pub(super) fn is_resisted(&self) -> bool {
        self.effectiveness < Effectiveness::Neutral
    }

    /// Whether the move is of one of the attacker's current types.
    #[inline]
    pub(super) fn has_stab(&self) -> bool {
        self.kind.is_some_and(|kind| self.attacker.types().contains(kind))
    }

    #[inline]
    pub(super) fn attacking_stat(&self) -> Stat {
        if self.physical { Stat::Atk } else { Stat::Spa }
    }

    #[inline]
    pub(super) fn defending_stat(&self) -> Stat {
        if self.physical || self.has(flag::HITS_DEF) { Stat::Def } else { Stat::Spd }
    }

    /// From gen 3, what counts of the stage on the attacking side.
    #[inline]
    pub(super) fn attacking_stage(&self, stage: i8) -> i8 {
        let ignored = self.defender.has(Ability::Unaware) || (self.critical && stage < 0);
        if ignored { 0 } else { stage }
    }

    /// From gen 3, what counts of the defender's stage.
    #[inline]
    pub(super) fn defending_stage(&self) -> i8 {
        let stage = self.defender.stage(self.generation, self.defending_stat());
        let ignored = self.attacker.has(Ability::Unaware) || self.has(flag::IGNORES_STAGES);
        if ignored || (self.critical && stage > 0) { 0 } else { stage }
    }

    /// Whether a screen is up that covers the move. Critical hits are for each era to judge.
    #[inline]
    pub(super) fn meets_screen(&self) -> bool {
        let field = self.setup.field;
        let up =
            field.aurora_veil || if self.physical { field.reflect } else { field.light_screen };
        up && !self.has(flag::BREAKS_SCREENS) && !self.attacker.has(Ability::Infiltrator)
    }

    /// Whether a move that reaches more than one target would be weakened for it.
    #[inline]
    pub(super) fn has_two_targets(&self) -> bool {
        self.setup.field.doubles && !self.setup.used.single_target
    }

    /// Overgrow and its like.
    #[inline]
    pub(super) fn is_in_a_pinch(&self) -> bool {
        let kind = match self.attacker.ability {
            Some(Ability::Overgrow) => Type::Grass,
            Some(Ability::Blaze) => Type::Fire,
            Some(Ability::Torrent) => Type::Water,
            Some(Ability::Swarm) => Type::Bug,
            _ => return false,
        };
        self.of(kind) && self.attacker.is_down_to(3)
    }

    /// Charcoal, a plate or their like, of the move's type.
    #[inline]
    pub(super) fn has_type_item(&self) -> bool {
        // To gen 4, Struggle is Normal as far as items go.
        let kind = self.kind.or((self.generation <= 4).then_some(Type::Normal));
        matches!(self.attacker.item_kind, ItemKind::Boost(k) | ItemKind::Plate(k) if Some(k) == kind)
    }

    #[inline]
    pub(super) fn has_orb(&self) -> bool {
        self.attacker.item.and_then(orb).is_some_and(|(owner, kind)| {
            self.attacker.is(owner) && (self.of(kind) || self.of(Type::Dragon))
        })
    }

    /// Whether a gem boosts the move, and so is spent.
    #[inline]
    pub(super) fn spends_gem(&self) -> bool {
        use Move::{FirePledge, GrassPledge, WaterPledge};
        matches!(self.attacker.item_kind, ItemKind::Gem(kind) if self.of(kind))
            && !matches!(self.setup.name, Some(FirePledge | GrassPledge | WaterPledge))
            && self.fixed_damage().is_none()
    }

    /// Whether the defender's berry weakens the hit, and so is spent.
    #[inline]
    pub(super) fn resist_berry(&self) -> bool {
        matches!(self.defender.item_kind, ItemKind::Resist(kind) if self.of(kind))
            && (self.is_super_effective() || self.of(Type::Normal))
            && !self.unnerves()
            && self.fixed_damage().is_none()
    }

    /// Whether the attacker keeps the defender from eating a berry.
    pub(super) fn unnerves(&self) -> bool {
        use Ability::{AsOneGlastrier, AsOneSpectrier, Unnerve};
        matches!(self.attacker.ability, Some(Unnerve | AsOneGlastrier | AsOneSpectrier))
    }

    /// Whether the genders are the same. `None` if either is genderless.
    pub(super) fn are_rivals(&self) -> Option<bool> {
        let gender = |side: &Pokemon| side.battle_gender().filter(|&g| g != Gender::Genderless);
        Some(gender(self.setup.attacker)? == gender(self.setup.defender)?)
    }

    /// What sun or rain does to Fire and Water, in halves.
    #[inline]
    pub(super) fn weather_halves(&self) -> u32 {
        match (self.weather, self.kind) {
            (Some(Weather::Sun), _) if self.is(Move::HydroSteam) => 3,
            (Some(Weather::Sun), Some(Type::Fire)) | (Some(Weather::Rain), Some(Type::Water)) => 3,
            (Some(Weather::Sun), Some(Type::Water)) | (Some(Weather::Rain), Some(Type::Fire)) => 1,
            _ => 2,
        }
    }
}
