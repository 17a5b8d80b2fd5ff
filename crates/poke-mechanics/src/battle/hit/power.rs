//! A move's power before any ability or item.

use super::factor::{self, Factor};
use super::{Combatant, Hit};
use crate::Move::*;
use crate::battle::state::Terrain;
use crate::dex::tables::flag;
use crate::{Status, Type};

/// Return's and Frustration's best, which they have when no happiness is given.
const BEST_AFFECTION: u8 = u8::MAX;

impl Hit<'_> {
    /// The caller's power, the move's formula, or the table's.
    #[inline]
    pub(crate) fn power(&self) -> u32 {
        match (self.action.used.power, self.powered) {
            (Some(given), _) => given.into(),
            (None, Some(powered)) => powered.power.into(),
            (None, None) => self.power_by_formula().unwrap_or(self.row.power.into()),
        }
    }

    #[inline]
    fn power_by_formula(&self) -> Option<u32> {
        let (attacker, defender) = (&self.attacker, &self.defender);
        let pokemon = attacker.battler.pokemon;
        let speed = |side: &Combatant<'_>| side.speed(&self.field);
        Some(match self.name? {
            Return => affection_power(pokemon.happiness()),
            Frustration => affection_power(pokemon.happiness().map(|happy| u8::MAX - happy)),
            HiddenPower => pokemon.hidden_power_in_battle().power().into(),
            Flail | Reversal => self.flail_power(),
            Eruption | WaterSpout | DragonEnergy => hp_share(attacker, 150).max(1),
            CrushGrip | WringOut => self.grip_power(120),
            HardPress => self.grip_power(100),
            LowKick | GrassKnot if self.generation >= 3 => {
                // Gen 4 asks for more than each limit, the others for at least as much.
                let weight = defender.weight()? - u32::from(self.generation == 4);
                20 + 20 * reached(&[100, 250, 500, 1000, 2000], weight) as u32
            }
            HeavySlam | HeatCrash => {
                20 + 20 * (attacker.weight()? / defender.weight()?).clamp(1, 5)
            }
            GyroBall => (1 + 25 * speed(defender) / speed(attacker)).min(150),
            ElectroBall => {
                let times_faster = speed(attacker) / speed(defender);
                [40, 60, 80, 120, 150][times_faster.min(4) as usize]
            }
            Punishment => (60 + 20 * raised_stages(defender)).min(200),
            StoredPower | PowerTrip => 20 + 20 * raised_stages(attacker),
            TripleKick | TripleAxel => u32::from(self.row.power) * u32::from(self.strike.number),
            LastRespects => u32::from(self.row.power) * u32::from(1 + attacker.side.fainted_allies),
            BeatUp => {
                let base_attacks = self.action.used.party?.base_attacks;
                5 + u32::from(*base_attacks.get(usize::from(self.strike.number) - 1)?) / 10
            }
            WaterShuriken if self.is_ash_shuriken() => 20,
            TeraBlast if attacker.is_stellar() => 100,
            Fling => self.fling_power()?.into(),
            NaturalGift => self.natural_gift()?.1.into(),
            _ => return None,
        })
    }

    fn flail_power(&self) -> u32 {
        let (hp, max_hp) = (u32::from(self.attacker.side.hp), u32::from(self.attacker.max_hp()));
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
        let share = Factor(hp_share(&self.defender, factor::NEUTRAL.0));
        (share.apply(100 * most) / 100).max(1)
    }

    pub(super) fn fling_power(&self) -> Option<u8> {
        Some(self.attacker.item_row()?.fling).filter(|&power| power > 0)
    }

    pub(super) fn natural_gift(&self) -> Option<(Type, u8)> {
        self.attacker.item_row()?.gift
    }

    /// Whether the move's own condition doubles its power before any modifier.
    #[inline(always)]
    pub(crate) fn doubles_power(&self) -> bool {
        let Some(name) = self.name else { return false };
        let (attacker, defender) = (&self.attacker, &self.defender);
        match name {
            WeatherBall => attacker.weather.is_some(),
            SmellingSalts => defender.suffers(Status::Paralysis),
            WakeUpSlap => defender.seems_asleep(),
            Hex | InfernalParade => defender.has_status() || defender.seems_asleep(),
            Acrobatics => attacker.held.is_none() || (self.of(Type::Flying) && self.spends_gem()),
            TerrainPulse => self.field.terrain.is_some() && self.attacker_is_grounded(),
            RisingVoltage => self.on(Terrain::Electric) && self.defender_is_grounded(),
            Facade | Brine => self.generation <= 4 && self.own_factor().is_some(),
            Assurance if self.is_childs_hit() => true,
            _ => self.strike.doubled && self.has(flag::DOUBLES_IF),
        }
    }

    /// The move's own factor in the power chain of gens 5 to 9.
    #[inline(always)]
    pub(crate) fn own_factor(&self) -> Option<Factor> {
        use factor::{DOUBLE, HALF, PLUS_50, PLUS_A_THIRD};

        let (attacker, defender) = (&self.attacker, &self.defender);
        Some(match self.name? {
            Facade if attacker.suffers(Status::Burn) || attacker.suffers(Status::Paralysis) => {
                DOUBLE
            }
            Facade if attacker.is_poisoned() => DOUBLE,
            Brine if defender.is_down_to(2) => DOUBLE,
            Venoshock | BarbBarrage if defender.is_poisoned() => DOUBLE,
            KnockOff if self.generation >= 6 && defender.holds_loose_item() => PLUS_50,
            ExpandingForce if self.expands() => PLUS_50,
            MistyExplosion if self.on(Terrain::Misty) && self.attacker_is_grounded() => PLUS_50,
            Psyblade if self.on(Terrain::Electric) => PLUS_50,
            GravApple if self.field.gravity => PLUS_50,
            CollisionCourse | ElectroDrift if self.is_super_effective() => PLUS_A_THIRD,
            SolarBeam | SolarBlade if self.is_overcast() => HALF,
            _ if self.strike.doubled && self.has(flag::BOOST_IF) => DOUBLE,
            _ => return None,
        })
    }
}

fn affection_power(affection: Option<u8>) -> u32 {
    (10 * u32::from(affection.unwrap_or(BEST_AFFECTION)) / 25).max(1)
}

/// The share of `whole` that its remaining HP is.
fn hp_share(combatant: &Combatant<'_>, whole: u32) -> u32 {
    whole * u32::from(combatant.side.hp) / u32::from(combatant.max_hp())
}

/// How many of the limits a value reaches.
fn reached(limits: &[u32], value: u32) -> usize {
    limits.partition_point(|&limit| limit <= value)
}

fn raised_stages(combatant: &Combatant<'_>) -> u32 {
    let side = &combatant.side;
    let stages = side.stages.iter().map(|(_, &stage)| stage).chain([side.accuracy, side.evasion]);
    stages.map(|stage| u32::from(stage.max(0).unsigned_abs())).sum()
}
