//! One hit, with all that is settled before an era's formula starts.
//!
//! Take Sylveon with Pixilate, using Hyper Voice on a Kommo-o with Soundproof. [`Hit::new`] finds
//! which abilities, items and weather are in effect (`combatant`), and which move is really used
//! (`powered`). It makes the move Fairy, keeps it special, and reads two doublings off the chart
//! (`matchup`). [`Hit::is_blocked`] then finds Soundproof, so no formula runs.

mod action;
mod blocks;
mod combatant;
mod count;
pub(crate) mod factor;
mod matchup;
mod move_use;
mod moves;
mod power;
mod powered;
mod speed;
mod words;

pub(crate) use action::{Action, Strike};
pub(crate) use combatant::{Combatant, face_off, is_flagged};
pub use move_use::MoveUse;
pub(crate) use move_use::Party;
pub(crate) use moves::{is_one_hit, returns_damage};
pub(crate) use powered::Powered;
pub(crate) use speed::{Bracket, Chosen, Pace};
pub(crate) use words::{mask, orb};

use self::action::Opening;
use super::state::{Field, State, Weather};
use crate::Ability::*;
use crate::dex::tables::flag::{self, Flags};
use crate::dex::tables::move_row::MoveRow;
use crate::{Category, Move, Rules, Stat, Type};

pub(crate) struct Hit<'a> {
    pub(crate) action: &'a Action<'a>,
    pub(crate) strike: Strike,
    pub(crate) generation: u8,
    pub(crate) attacker: Combatant<'a>,
    pub(crate) defender: Combatant<'a>,
    pub(crate) field: Field,
    /// The field's weather, unless Cloud Nine or Air Lock calms it. Each side has its own view.
    pub(crate) weather: Option<Weather>,
    /// The move whose own rules count: none for a made-up move, a Z-Move or a Max Move, nor in
    /// the guide.
    pub(crate) name: Option<Move>,
    /// The row of the move that is really used.
    pub(crate) row: &'static MoveRow,
    pub(crate) flags: Flags,
    pub(crate) powered: Option<Powered>,
    /// The move's type. Struggle has none from gen 2, and Stellar counts as none.
    pub(crate) kind: Option<Type>,
    /// Whether Normalize, or Aerilate or its like, gave the move its type.
    pub(crate) converted: bool,
    /// The caller's category, or else the row's, before any rule.
    pub(crate) category: Category,
    pub(crate) physical: bool,
    /// Whether Parental Bond gives the use a second hit.
    pub(crate) bonded: bool,
    /// How often each of the defender's types doubles the damage. A halving counts −1.
    pub(crate) doublings: [i8; 2],
    /// Whether one of the defender's types takes nothing from the move's.
    pub(crate) immune: bool,
    pub(crate) critical: bool,
}

/// The steps, in order.
impl<'a> Hit<'a> {
    #[inline]
    fn new(action: &'a Action<'a>, state: &State, strike: Strike) -> Self {
        let mut hit = Self {
            action,
            strike,
            generation: action.rules.generation(),
            attacker: Combatant::new(action.attacker, &state.attacker),
            defender: Combatant::new(action.defender, &state.defender),
            field: state.field,
            weather: None,
            name: action.used.name(),
            row: action.row,
            flags: 0,
            powered: None,
            kind: None,
            converted: false,
            category: Category::Physical,
            physical: false,
            bonded: false,
            doublings: [0, 0],
            immune: false,
            critical: false,
        };
        hit.settle();
        hit
    }

    // Inlined, it makes the compiler copy both sides a field at a time.
    #[inline(never)]
    fn settle(&mut self) {
        self.weather = face_off(&mut self.attacker, &mut self.defender, &self.field);
        self.prepare_attacker();
        self.settle_move();
        self.settle_type();
        self.power_up();
        self.break_abilities();
        self.change_stages_first();
        self.settle_category();
        self.bonded = self.attacker.has(ParentalBond) && self.can_bond();
        self.keep_opening();
        self.follow_protean();
        self.settle_matchup();
        self.settle_critical();
    }

    #[inline]
    fn prepare_attacker(&mut self) {
        match self.attacker.side.ability {
            Some(StanceChange) if self.row.category != Category::Status => {
                self.attacker.draw_blade(&self.field);
            }
            Some(MegaSol) => self.attacker.weather = Some(Weather::Sun),
            _ => {}
        }
    }

    #[inline]
    fn settle_move(&mut self) {
        if self.action.rules == Rules::Guide {
            self.name = None;
        } else {
            if self.is(Move::NaturePower) {
                self.call_nature_power();
            }
            self.flags = self.action.used.flags_over(self.row);
        }
        self.category = self.action.used.category.unwrap_or(self.row.category);
    }

    #[inline]
    fn settle_type(&mut self) {
        if self.is_typeless() || self.is_stellar_move() {
            return;
        }
        let (own_rule, listed) = (self.own_type(), self.listed_type());
        let conversion = match self.attacker.side.ability {
            Some(Normalize) if self.generation == 4 => Some(Type::Normal),
            _ if own_rule.is_some() => None,
            Some(Normalize) => Some(Type::Normal),
            Some(Aerilate) if listed == Type::Normal => Some(Type::Flying),
            Some(Dragonize) if listed == Type::Normal => Some(Type::Dragon),
            Some(Galvanize) if listed == Type::Normal => Some(Type::Electric),
            Some(Pixilate) if listed == Type::Normal => Some(Type::Fairy),
            Some(Refrigerate) if listed == Type::Normal => Some(Type::Ice),
            Some(LiquidVoice) if self.has(flag::SOUND) && !self.attacker.is_dynamaxed() => {
                Some(Type::Water)
            }
            _ => None,
        };
        self.converted = conversion.is_some();
        self.kind = conversion.or(own_rule).or(Some(listed));
    }

    #[inline]
    fn break_abilities(&mut self) {
        let ability = self.attacker.side.ability;
        let breaker = matches!(ability, Some(MoldBreaker | Teravolt | Turboblaze));
        if breaker || self.has(flag::IGNORES_ABILITY) {
            self.defender.break_abilities(&self.field);
        }
    }

    /// The stages that a move changes before it strikes.
    #[inline]
    fn change_stages_first(&mut self) {
        let (attacker, defender) = (&mut self.attacker, &mut self.defender);
        match self.name {
            Some(Move::MeteorBeam | Move::ElectroShot) if !self.strike.charged => {
                attacker.side.stages.spa = attacker.stage_after(attacker.side.stages.spa, 1);
            }
            Some(Move::SpectralThief) => {
                for &stat in Stat::ALL {
                    let stolen = defender.side.stages[stat].max(0);
                    defender.side.stages[stat] -= stolen;
                    attacker.side.stages[stat] =
                        attacker.stage_after(attacker.side.stages[stat], stolen);
                }
            }
            _ => {}
        }
    }

    #[inline]
    fn settle_category(&mut self) {
        let by_type = self.generation <= 3 && self.action.used.category.is_none();
        let category = self.kind.filter(|_| by_type).map_or(self.category, move_use::category_of);
        self.physical = category == Category::Physical;
        if self.picks_category() {
            self.physical = self.attacker.boosted(Stat::Atk) > self.attacker.boosted(Stat::Spa);
        } else if self.is(Move::ShellSideArm) && self.hurts_more_as_physical() {
            self.physical = true;
        }
    }

    #[inline]
    fn keep_opening(&mut self) {
        if let Some(opening) = self.strike.opening {
            self.kind = opening.kind;
            self.converted = opening.converted;
            self.physical = opening.physical;
            self.bonded = opening.bonded;
        }
    }

    #[inline]
    fn follow_protean(&mut self) {
        let attacker = &mut self.attacker;
        let protean = matches!(attacker.side.ability, Some(Protean | Libero));
        let free = attacker.tera.is_none() && !attacker.side.protean_spent;
        if let Some(kind) = self.kind.filter(|_| protean && free) {
            attacker.side.types = kind.into();
        }
    }

    #[inline]
    fn settle_critical(&mut self) {
        let merciless = self.attacker.has(Merciless) && self.defender.is_poisoned();
        let sure = self.action.used.crit || self.has(flag::ALWAYS_CRIT) || merciless;
        self.critical = (sure || self.strike.lucky) && self.can_be_critical();
    }

    fn can_be_critical(&self) -> bool {
        let armoured = matches!(self.defender.side.ability, Some(BattleArmor | ShellArmor));
        !(armoured || self.is_gen2_flail() || self.is_early_future_move() || self.is_shielded())
    }

    /// The hit that follows this one in the same use.
    pub(crate) fn next_strike(&self) -> Strike {
        let opening = self.strike.opening.unwrap_or_else(|| Opening {
            called: self.called(),
            kind: self.kind,
            converted: self.converted,
            physical: self.physical,
            bonded: self.bonded,
            blocked: self.is_blocked(),
            weakened_by_protect: self.is_weakened_by_protect(),
            doublings: self.lasting_doublings(),
        });
        let number = self.strike.number + 1;
        Strike { number, lucky: false, opening: Some(opening), ..self.strike }
    }
}
