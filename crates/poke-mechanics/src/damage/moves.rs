//! Moves with rules of their own. Each rule is one arm of one `match`.

use oddsmith_core::{Ratio, Rounding, Scale};

use super::hit::Hit;
use super::side::Side;
use super::{Terrain, Weather};
use crate::dex::tables::{flag, item_row::ItemKind};
use crate::{Ability, Item, Move, Move::*, Species, Stat, Status, Type, dex::national};

pub(super) fn has_fixed_damage(name: Move) -> bool {
    matches!(name, SeismicToss | NightShade | DragonRage | SonicBoom | FinalGambit)
        || matches!(name, SuperFang | NaturesMadness | Ruination | Endeavor)
}

/// Whether the damage depends on how much HP the defender has left.
pub(super) fn follows_defender_hp(name: Move) -> bool {
    matches!(name, Brine | CrushGrip | WringOut | HardPress)
        || matches!(name, SuperFang | NaturesMadness | Ruination | Endeavor)
}

impl Hit<'_> {
    /// Damage that no pipeline touches.
    #[inline]
    pub(super) fn fixed_damage(&self) -> Option<u16> {
        // All such moves have a power of 0 in the table.
        Some(match self.setup.name.filter(|_| self.setup.row.power == 0)? {
            SeismicToss | NightShade => self.attacker.level.into(),
            DragonRage => 40,
            SonicBoom => 20,
            SuperFang | NaturesMadness | Ruination => (self.defender.hp / 2).max(1),
            Endeavor => self.defender.hp.saturating_sub(self.attacker.hp),
            FinalGambit => self.attacker.hp,
            _ => return None,
        })
    }

    /// The power before any modifier: the caller's, the move's formula, or the table's.
    #[inline]
    pub(super) fn power(&self) -> u32 {
        match self.setup.used.power {
            Some(given) => given.into(),
            None => self.power_by_formula().unwrap_or(self.setup.row.power.into()),
        }
    }

    #[inline]
    fn power_by_formula(&self) -> Option<u32> {
        let (attacker, defender) = (&self.attacker, &self.defender);
        Some(match self.setup.name? {
            Return | Frustration => 102,
            HiddenPower => self.setup.attacker.hidden_power_in_battle().power().into(),
            Flail | Reversal => self.flail_power(),
            Eruption | WaterSpout | DragonEnergy => hp_share(attacker, 150).max(1),
            CrushGrip | WringOut => self.grip_power(120),
            HardPress => self.grip_power(100),
            LowKick | GrassKnot if self.generation >= 3 => {
                // Gen 4 asks for more than each limit, the others for at least as much.
                let weight = weight(defender)? - u32::from(self.generation == 4);
                20 + 20 * reached(&[100, 250, 500, 1000, 2000], weight) as u32
            }
            HeavySlam | HeatCrash => 20 + 20 * (weight(attacker)? / weight(defender)?).clamp(1, 5),
            GyroBall => (1 + 25 * self.speed(defender) / self.speed(attacker)).min(150),
            ElectroBall => {
                let times_faster = self.speed(attacker) / self.speed(defender);
                [40, 60, 80, 120, 150][times_faster.min(4) as usize]
            }
            Punishment => (60 + 20 * raised_stages(defender)).min(200),
            StoredPower | PowerTrip => 20 + 20 * raised_stages(attacker),
            TripleKick | TripleAxel => u32::from(self.setup.row.power) * u32::from(self.number),
            Fling => self.fling_power()?.into(),
            NaturalGift => self.natural_gift()?.1.into(),
            _ => return None,
        })
    }

    fn flail_power(&self) -> u32 {
        let (hp, max_hp) = (u32::from(self.attacker.hp), u32::from(self.attacker.max_hp()));
        let (share, limits) = match self.generation {
            // The Game Boy divides by one byte.
            2 if max_hp > 255 => (12 * hp / (max_hp / 4), [2, 5, 10, 17, 33]),
            4 => (hp_share(&self.attacker, 64), [2, 6, 13, 22, 43]),
            _ => (hp_share(&self.attacker, 48), [2, 5, 10, 17, 33]),
        };
        [200, 150, 100, 80, 40, 20][reached(&limits, share)]
    }

    fn grip_power(&self, most: u32) -> u32 {
        if self.generation == 4 {
            return 1 + hp_share(&self.defender, most);
        }
        let share = Ratio::over::<4096>(hp_share(&self.defender, 4096));
        (100 * most).scale(share, Rounding::HalfDown).scale_down(Ratio::of::<1, 100>()).max(1)
    }

    fn speed(&self, side: &Side) -> u32 {
        let item = match side.item {
            Some(Item::ChoiceScarf) => Ratio::of::<3, 2>(),
            Some(Item::IronBall | Item::MachoBrace) => Ratio::of::<1, 2>(),
            _ => Ratio::of::<1, 1>(),
        };
        let paralysis = match (side.status(), self.generation) {
            (Some(Status::Paralysis), ..=6) => Ratio::of::<1, 4>(),
            (Some(Status::Paralysis), _) => Ratio::of::<1, 2>(),
            _ => Ratio::of::<1, 1>(),
        };
        side.boosted(self.generation, Stat::Spe).scale_down(item).scale_down(paralysis).max(1)
    }

    fn fling_power(&self) -> Option<u8> {
        Some(self.attacker.item.and(self.attacker.item_row)?.fling).filter(|&power| power > 0)
    }

    fn natural_gift(&self) -> Option<(Type, u8)> {
        self.attacker.item.and(self.attacker.item_row)?.gift
    }

    /// Whether the move's own condition doubles its power before any modifier.
    #[inline(always)]
    pub(super) fn doubles_power(&self) -> bool {
        let (Some(name), status) = (self.setup.name, self.defender.status()) else { return false };
        match name {
            WeatherBall => self.weather.is_some(),
            SmellingSalts => status == Some(Status::Paralysis),
            WakeUpSlap => status == Some(Status::Sleep),
            Hex | InfernalParade => status.is_some(),
            Acrobatics => !self.attacker.holding || (self.of(Type::Flying) && self.spends_gem()),
            TerrainPulse => self.setup.field.terrain.is_some() && self.attacker_is_grounded(),
            RisingVoltage => self.on(Terrain::Electric) && self.defender_is_grounded(),
            Facade | Brine => self.generation <= 4 && self.own_factor().is_some(),
            _ => self.setup.used.doubled && self.has(flag::DOUBLES_IF),
        }
    }

    /// The move's own factor in the power chain of gens 5 to 9, in 4096ths.
    #[inline(always)]
    pub(super) fn own_factor(&self) -> Option<u32> {
        let (attacker, defender) = (&self.attacker, &self.defender);
        let burned_or_paralysed =
            matches!(attacker.status(), Some(Status::Burn | Status::Paralysis));
        Some(match self.setup.name? {
            Facade if burned_or_paralysed || attacker.is_poisoned() => 8192,
            Brine if defender.is_down_to(2) => 8192,
            Venoshock | BarbBarrage if defender.is_poisoned() => 8192,
            KnockOff if self.generation >= 6 && defender.holds_loose_item() => 6144,
            ExpandingForce if self.expands() => 6144,
            MistyExplosion if self.on(Terrain::Misty) && self.attacker_is_grounded() => 6144,
            Psyblade if self.on(Terrain::Electric) => 6144,
            GravApple if self.setup.field.gravity => 6144,
            CollisionCourse | ElectroDrift if self.is_super_effective() => 5461,
            SolarBeam | SolarBlade if self.is_overcast() => 2048,
            _ if self.setup.used.doubled && self.has(flag::BOOST_IF) => 8192,
            _ => return None,
        })
    }

    /// Expanding Force on its terrain, where it also hits both foes.
    #[inline]
    pub(super) fn expands(&self) -> bool {
        self.is(ExpandingForce) && self.on(Terrain::Psychic) && self.attacker_is_grounded()
    }

    /// Any weather but sun.
    pub(super) fn is_overcast(&self) -> bool {
        self.weather.is_some() && !self.during(Weather::Sun)
    }

    /// The type of a move that has a rule for it, even where the rule leaves the table's.
    #[inline]
    pub(super) fn own_type(&self) -> Option<Type> {
        let (attacker, item) = (&self.attacker, self.attacker.item_kind);
        let changed = match self.setup.name? {
            HiddenPower => Some(self.setup.attacker.hidden_power_in_battle().kind()),
            WeatherBall => self.weather.map(|weather| match weather {
                Weather::Sun | Weather::HarshSun => Type::Fire,
                Weather::Rain | Weather::HeavyRain => Type::Water,
                Weather::Sand => Type::Rock,
                Weather::Hail | Weather::Snow => Type::Ice,
            }),
            TerrainPulse => {
                let terrain = self.setup.field.terrain.filter(|_| self.attacker_is_grounded());
                terrain.map(|terrain| match terrain {
                    Terrain::Electric => Type::Electric,
                    Terrain::Grassy => Type::Grass,
                    Terrain::Misty => Type::Fairy,
                    Terrain::Psychic => Type::Psychic,
                })
            }
            name @ (Judgment | TechnoBlast | MultiAttack) => match (name, item) {
                (Judgment, ItemKind::Plate(kind))
                | (TechnoBlast, ItemKind::Drive(kind))
                | (MultiAttack, ItemKind::Memory(kind)) => Some(kind),
                _ => None,
            },
            NaturalGift => self.natural_gift().map(|(kind, _)| kind),
            RevelationDance => Some(attacker.types().first()),
            AuraWheel => {
                let form = attacker.species.is_some_and(Species::is_alternate_form);
                (form && attacker.is(national::MORPEKO)).then_some(Type::Dark)
            }
            RagingBull => attacker.form_type().filter(|_| attacker.is(national::TAUROS)),
            IvyCudgel => attacker.form_type().filter(|_| attacker.is(national::OGERPON)),
            TeraBlast => return attacker.tera,
            _ if self.has(flag::HIDDEN_POWER) => None,
            _ => return None,
        };
        changed.or(Some(self.setup.row.kind))
    }

    /// Whether the move is physical or special by the attacker's higher stat.
    #[inline]
    pub(super) fn picks_category(&self) -> bool {
        self.is(PhotonGeyser) || (self.is(TeraBlast) && self.attacker.tera.is_some())
    }

    /// Whose stat, and which, the move attacks with.
    #[inline]
    pub(super) fn attack_source(&self) -> (&Side, Stat) {
        match self.setup.name {
            Some(FoulPlay) => (&self.defender, Stat::Atk),
            Some(BodyPress) => (&self.attacker, Stat::Def),
            _ => (&self.attacker, self.attacking_stat()),
        }
    }

    pub(super) fn has_priority(&self) -> bool {
        let glides =
            self.is(GrassyGlide) && self.on(Terrain::Grassy) && self.attacker_is_grounded();
        glides || self.setup.row.priority > 0
    }

    #[inline]
    pub(super) fn fails(&self) -> bool {
        match self.setup.name {
            Some(Explosion | SelfDestruct | MistyExplosion) => self.either_has(Ability::Damp),
            Some(DreamEater) => self.defender.status() != Some(Status::Sleep),
            Some(Poltergeist) => !self.defender.holding,
            Some(SteelRoller) => self.setup.field.terrain.is_none(),
            Some(Fling) => self.fling_power().is_none(),
            Some(NaturalGift) => self.natural_gift().is_none(),
            _ => false,
        }
    }

    /// To gen 4, these halve the defence that they meet.
    #[inline]
    pub(super) fn explodes(&self) -> bool {
        self.is(Explosion) || self.is(SelfDestruct)
    }

    /// Quirk: in gen 2 these have no roll and are never critical.
    #[inline]
    pub(super) fn is_gen2_flail(&self) -> bool {
        self.generation == 2 && (self.is(Flail) || self.is(Reversal))
    }

    /// Whether the move always leaves 1 HP.
    pub(super) fn holds_back(&self) -> bool {
        self.is(FalseSwipe) || self.is(HoldBack)
    }
}

/// The share of `whole` that its remaining HP is.
fn hp_share(side: &Side, whole: u32) -> u32 {
    whole * u32::from(side.hp) / u32::from(side.max_hp())
}

fn weight(side: &Side) -> Option<u32> {
    side.species.map(|species| species.weight_hg().max(1).into())
}

/// How many of the limits a value reaches.
fn reached(limits: &[u32], value: u32) -> usize {
    limits.partition_point(|&limit| limit <= value)
}

fn raised_stages(side: &Side) -> u32 {
    side.stages.iter().map(|(_, &stage)| u32::from(stage.max(0).unsigned_abs())).sum()
}
