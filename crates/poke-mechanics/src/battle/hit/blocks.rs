//! What stops a hit, or takes it in the defender's place.

use super::{Hit, is_one_hit};
use crate::Ability::*;
use crate::Move::*;
use crate::Type::{self, Electric, Fire, Grass, Ground, Water};
use crate::battle::state::{Terrain, Weather};
use crate::dex::tables::flag;
use crate::{Rules, Status};

/// What Protect lets through.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Passes {
    Nothing,
    AQuarter,
    All,
}

impl Hit<'_> {
    /// Whether the hit does nothing at all.
    #[inline(always)]
    pub(crate) fn is_blocked(&self) -> bool {
        if let Some(opening) = self.strike.opening {
            return opening.blocked;
        }
        if self.passes_protect() == Passes::Nothing {
            return true;
        }
        if self.is(PainSplit) {
            return self.defender.has(GoodAsGold);
        }
        // Gen 1's moves of fixed damage never look at the chart, but for the one-hit moves.
        if self.generation == 1 && self.has_fixed_damage() && !self.name.is_some_and(is_one_hit) {
            return false;
        }
        self.immune
            || self.type_is_blocked()
            || self.ability_blocks()
            || self.priority_is_blocked()
            || self.fails()
    }

    #[inline]
    fn passes_protect(&self) -> Passes {
        if !self.defender.battler.conditions.protected {
            return Passes::All;
        }
        let ignores_protect = self.has(flag::IGNORES_PROTECT);
        if self.defender.is_dynamaxed() {
            let named = matches!(self.name, Some(Feint | FutureSight | DoomDesire));
            let g_max = ignores_protect && self.powered.is_some();
            return if named || g_max { Passes::All } else { Passes::Nothing };
        }
        let champions = self.action.rules == Rules::Champions;
        match self.attacker.side.ability {
            _ if ignores_protect => Passes::All,
            Some(UnseenFist) if self.makes_contact() && !champions => Passes::All,
            Some(UnseenFist | PiercingDrill) if self.makes_contact() => Passes::AQuarter,
            _ if self.powered.is_some() => Passes::AQuarter,
            _ => Passes::Nothing,
        }
    }

    /// Whether Protect lets only a quarter of the damage through.
    #[inline]
    pub(crate) fn is_weakened_by_protect(&self) -> bool {
        match self.strike.opening {
            Some(opening) => opening.weakened_by_protect,
            None => self.passes_protect() == Passes::AQuarter,
        }
    }

    #[inline]
    fn type_is_blocked(&self) -> bool {
        match self.kind {
            Some(Ground) => self.is_out_of_reach() && !self.is(ThousandArrows),
            Some(Fire) => self.weather == Some(Weather::HeavyRain),
            Some(Water) => self.weather == Some(Weather::HarshSun),
            _ => false,
        }
    }

    /// Whether the defender's ability is the first thing to stop the move.
    pub(crate) fn is_absorbed(&self) -> bool {
        let by_weather = self.type_is_blocked() && !self.of(Ground);
        let by_type = self.immune || self.type_is_blocked();
        // In the other generations the ability comes before the chart.
        let chart_first = (4..=6).contains(&self.generation);
        self.ability_blocks()
            && !(by_weather
                || (by_type && chart_first)
                || self.priority_is_blocked()
                || self.fails())
    }

    /// Whether the defender's ability is proof against the move.
    #[inline(always)]
    pub(crate) fn ability_blocks(&self) -> bool {
        let Some(ability) = self.defender.side.ability else { return false };
        let frozen = self.defender.suffers(Status::Freeze);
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
            Sturdy => self.name.is_some_and(is_one_hit),
            // Quirk: gen 4's Fire Fang gets through.
            WonderGuard if self.generation == 4 && self.is(FireFang) => false,
            WonderGuard => !self.is_super_effective() && !self.is_typeless(),
            _ => false,
        }
    }

    #[inline]
    fn priority_is_blocked(&self) -> bool {
        if self.priority() <= 0 {
            return false;
        }
        let defender = &self.defender;
        let pranks = self.called().is_some() && self.attacker.has(Prankster);
        (self.on(Terrain::Psychic) && self.defender_is_grounded())
            || [Dazzling, QueenlyMajesty, ArmorTail].into_iter().any(|a| defender.side_has(a))
            || (pranks && self.generation >= 7 && defender.types().contains(Type::Dark))
    }

    /// Whether the move's own rule stops it.
    #[inline]
    pub(crate) fn fails(&self) -> bool {
        let Some(name) = self.name else { return false };
        let defender = &self.defender;
        match name {
            Explosion | SelfDestruct | MistyExplosion => self.anyone_has(Damp),
            DreamEater => !defender.seems_asleep(),
            Poltergeist => defender.held.is_none(),
            SteelRoller => self.field.terrain.is_none(),
            Fling => self.fling_power().is_none(),
            NaturalGift => self.natural_gift().is_none(),
            LowKick | GrassKnot | HeavySlam | HeatCrash => defender.is_dynamaxed(),
            Fissure | Guillotine | HornDrill | SheerCold => self.one_hit_move_fails(),
            SkyDrop => {
                const TOO_HEAVY: u32 = 2000;
                let heavy = self.generation >= 6 && defender.weight() >= Some(TOO_HEAVY);
                heavy || self.field.gravity || defender.types().contains(Type::Flying)
            }
            Synchronoise => !self.attacker.types().iter().any(|t| defender.types().contains(t)),
            _ => false,
        }
    }

    fn one_hit_move_fails(&self) -> bool {
        let (attacker, defender) = (&self.attacker, &self.defender);
        let outclassed = match self.generation {
            1 => defender.speed(&self.field) > attacker.speed(&self.field),
            _ => defender.level() > attacker.level(),
        };
        let icy =
            self.is(SheerCold) && self.generation >= 7 && defender.types().contains(Type::Ice);
        outclassed || icy || defender.is_dynamaxed()
    }

    /// Whether a Disguise or an Ice Face takes the hit, which then lands for no damage.
    #[inline]
    pub(crate) fn is_shielded(&self) -> bool {
        let shielded = match self.defender.side.ability {
            Some(Disguise) => self.defender.is_form("Mimikyu"),
            Some(IceFace) => self.physical && self.defender.is_form("Eiscue"),
            _ => false,
        };
        shielded && !self.is(PainSplit)
    }
}
