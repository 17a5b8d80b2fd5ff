//! Moves with rules of their own for type, stats or fixed damage. Each rule is one arm of a `match`.

use super::combatant::terrain_types;
use super::{Combatant, Hit};
use crate::Move::{self, *};
use crate::battle::state::{Terrain, Weather};
use crate::dex::national;
use crate::dex::tables::{flag, item_row::ItemKind};
use crate::pokemon::staged;
use crate::{Ability, Stat, TeraType, Type};

pub(crate) fn is_one_hit(name: Move) -> bool {
    matches!(name, Fissure | Guillotine | HornDrill | SheerCold)
}

/// Counter and its like.
pub(crate) fn returns_damage(name: Move) -> bool {
    matches!(name, Counter | MirrorCoat | Bide | MetalBurst | Comeuppance)
}

/// Fixed damage.
impl Hit<'_> {
    /// Damage that no formula touches.
    #[inline]
    pub(crate) fn fixed_damage(&self) -> Option<u16> {
        // All such moves have a power of 0 in the table.
        if self.row.power > 0 {
            return None;
        }
        let (attacker, defender) = (&self.attacker, &self.defender);
        if self.is_guardian_of_alola() {
            return Some((3 * defender.plain_hp() / 4).max(1));
        }
        let taken = self.action.used.damage_taken.unwrap_or(0);
        Some(match self.name? {
            SeismicToss | NightShade => attacker.level() as u16,
            DragonRage => 40,
            SonicBoom => 20,
            SuperFang | NaturesMadness | Ruination => (defender.plain_hp() / 2).max(1),
            Endeavor => defender.plain_hp().saturating_sub(attacker.side.hp),
            FinalGambit => attacker.side.hp,
            Counter | MirrorCoat | Bide => 2 * taken,
            MetalBurst | Comeuppance => 3 * taken / 2,
            Fissure | Guillotine | HornDrill | SheerCold => defender.side.hp,
            PainSplit => {
                let hp = defender.plain_hp();
                hp.saturating_sub(hp.midpoint(attacker.side.hp))
            }
            _ => return None,
        })
    }

    #[inline]
    pub(crate) fn has_fixed_damage(&self) -> bool {
        self.fixed_damage().is_some()
    }

    /// Whether the damage depends on how much HP the defender has left. If not, a hit asks only
    /// whether that is full.
    pub(crate) fn follows_defender_hp(&self) -> bool {
        let Some(name) = self.name else { return self.is_guardian_of_alola() };
        matches!(name, Brine | CrushGrip | WringOut | HardPress)
            || matches!(name, SuperFang | NaturesMadness | Ruination | Endeavor | PainSplit)
            || is_one_hit(name)
    }

    /// The percentage of the time that Fissure or its like hits, from gen 3.
    pub(crate) fn one_hit_accuracy(&self) -> u32 {
        let (attacker, defender) = (&self.attacker, &self.defender);
        let clumsy =
            self.is(SheerCold) && self.generation >= 7 && !attacker.types().contains(Type::Ice);
        let lead = attacker.level().saturating_sub(defender.level());
        (if clumsy { 20 } else { 30 } + lead).min(100)
    }

    /// Whether the move always leaves 1 HP.
    pub(crate) fn holds_back(&self) -> bool {
        self.is(FalseSwipe) || self.is(HoldBack)
    }
}

/// Type.
impl Hit<'_> {
    /// The caller's type, or else the table's.
    #[inline]
    pub(super) fn listed_type(&self) -> Type {
        self.action.used.kind.unwrap_or(self.row.kind)
    }

    /// Whether the move has no type: no STAB, and nothing resists it.
    #[inline]
    pub(crate) fn is_typeless(&self) -> bool {
        match self.name {
            Some(Struggle) => self.generation >= 2,
            Some(Bide) => self.generation == 4,
            _ => self.is_early_future_move(),
        }
    }

    /// To gen 4 these have no type, and are never critical.
    #[inline]
    pub(super) fn is_early_future_move(&self) -> bool {
        matches!(self.name, Some(FutureSight | DoomDesire)) && self.generation <= 4
    }

    /// Whether the move is of the Stellar type.
    #[inline]
    pub(crate) fn is_stellar_move(&self) -> bool {
        match self.name {
            Some(TeraBlast) => self.attacker.is_stellar(),
            Some(TeraStarstorm) => self.attacker.is_form("Terapagos-Stellar"),
            _ => false,
        }
    }

    /// The type of a move that has a rule for it, even where the rule leaves the listed one.
    #[inline]
    pub(super) fn own_type(&self) -> Option<Type> {
        let (attacker, item) = (&self.attacker, self.attacker.item_kind);
        let changed = match self.name? {
            HiddenPower if self.action.used.kind.is_none() => {
                Some(attacker.battler.pokemon.hidden_power_in_battle().kind())
            }
            WeatherBall => self.weather_ball_type(),
            TerrainPulse => {
                let terrain = self.field.terrain.filter(|_| self.attacker_is_grounded());
                terrain.map(|terrain| terrain_types(terrain).first())
            }
            name @ (Judgment | TechnoBlast | MultiAttack) => match (name, item) {
                (Judgment, ItemKind::Plate(kind))
                | (TechnoBlast, ItemKind::Drive(kind))
                | (MultiAttack, ItemKind::Memory(kind)) => Some(kind),
                _ => None,
            },
            NaturalGift => self.natural_gift().map(|(kind, _)| kind),
            RevelationDance => Some(attacker.types().first()),
            AuraWheel => attacker.is_form("Morpeko-Hangry").then_some(Type::Dark),
            RagingBull => attacker.form_type().filter(|_| attacker.is(national::TAUROS)),
            IvyCudgel => attacker.form_type().filter(|_| attacker.is(national::OGERPON)),
            TeraBlast => match attacker.tera? {
                TeraType::Type(kind) => Some(kind),
                TeraType::Stellar => None,
            },
            _ if self.has(flag::HIDDEN_POWER) => None,
            _ => return None,
        };
        changed.or(Some(self.listed_type()))
    }

    pub(super) fn weather_ball_type(&self) -> Option<Type> {
        match self.attacker.weather? {
            Weather::Sun | Weather::HarshSun => Some(Type::Fire),
            Weather::Rain | Weather::HeavyRain => Some(Type::Water),
            Weather::Sand => Some(Type::Rock),
            Weather::Hail | Weather::Snow => Some(Type::Ice),
            Weather::StrongWinds => None,
        }
    }
}

/// Category and stats.
impl Hit<'_> {
    /// Whether the move is physical or special by the attacker's higher stat.
    #[inline]
    pub(super) fn picks_category(&self) -> bool {
        let terastallized = self.attacker.tera.is_some();
        match self.name {
            Some(PhotonGeyser) => true,
            Some(TeraBlast) => terastallized,
            Some(TeraStarstorm) => terastallized && self.is_stellar_move(),
            Some(_) => false,
            None => self.is_light_that_burns_the_sky(),
        }
    }

    /// Shell Side Arm's choice. Quirk: under Wonder Room it swaps the stages, and not the stats.
    pub(super) fn hurts_more_as_physical(&self) -> bool {
        let (attacker, defender) = (&self.attacker, &self.defender);
        let (defense, special_defense) = match self.field.wonder_room {
            false => (defender.boosted(Stat::Def), defender.boosted(Stat::Spd)),
            true => (defender.boosted(Stat::Spd), defender.boosted(Stat::Def)),
        };
        attacker.boosted(Stat::Atk) * special_defense > attacker.boosted(Stat::Spa) * defense
    }

    /// Whose stat, and which, the move attacks with.
    #[inline]
    pub(crate) fn attack_source(&self) -> (&Combatant<'_>, Stat) {
        match self.name {
            Some(FoulPlay) => (&self.defender, Stat::Atk),
            // Quirk: Wonder Room has moved its Defense here, and it takes this stat's stage.
            Some(BodyPress) if self.field.wonder_room => (&self.attacker, Stat::Spd),
            Some(BodyPress) => (&self.attacker, Stat::Def),
            _ => (&self.attacker, self.attacking_stat()),
        }
    }

    /// From gen 5, the attacking stat after what counts of its stage.
    #[inline]
    pub(crate) fn staged_attack(&self) -> u32 {
        let (owner, stat) = self.attack_source();
        staged(self.generation, owner.stat(stat), self.attacking_stage(owner.stage(stat)))
    }
}

/// Single moves.
impl Hit<'_> {
    /// Expanding Force on its terrain, where it also hits both foes.
    #[inline]
    pub(crate) fn expands(&self) -> bool {
        self.is(ExpandingForce) && self.on(Terrain::Psychic) && self.attacker_is_grounded()
    }

    pub(super) fn is_ash_shuriken(&self) -> bool {
        self.is(WaterShuriken)
            && self.attacker.has(Ability::BattleBond)
            && self.attacker.is_form("Greninja-Ash")
    }

    /// To gen 4, these halve the defence that they meet.
    #[inline]
    pub(crate) fn explodes(&self) -> bool {
        self.is(Explosion) || self.is(SelfDestruct)
    }

    /// Quirk: in gen 2 these have no roll and are never critical.
    #[inline]
    pub(crate) fn is_gen2_flail(&self) -> bool {
        self.generation == 2 && (self.is(Flail) || self.is(Reversal))
    }
}
