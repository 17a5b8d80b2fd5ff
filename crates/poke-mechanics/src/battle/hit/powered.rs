//! Moves that are used in place of the chosen one: Z-Moves, Max Moves, and Nature Power's.

use super::Hit;
use crate::battle::state::Terrain;
use crate::dex::tables::{flag, power_move::PowerMove};
use crate::{Category, Move, Type};

/// A Z-Move or a Max Move.
#[derive(Clone, Copy)]
pub(crate) struct Powered {
    pub(crate) name: &'static str,
    pub(super) power: u8,
}

impl Hit<'_> {
    /// Whether the caller asks for a Z-Move or a Max Move.
    #[inline]
    pub(crate) fn is_to_be_powered(&self) -> bool {
        self.action.used.z_move || self.attacker.is_dynamaxed()
    }

    /// Replaces the move, once its type is known. Only the category is left of it.
    #[inline]
    pub(super) fn power_up(&mut self) {
        let replaceable = || self.row.category != Category::Status && !self.is(Move::Struggle);
        if self.is_to_be_powered() && replaceable() {
            self.replace_move();
        }
    }

    #[cold]
    fn replace_move(&mut self) {
        let own = self.attacker.held.zip(self.name).filter(|_| self.action.used.z_move);
        let own = own.and_then(|(crystal, name)| PowerMove::of_crystal(crystal, name));
        let (new, shared_power) = match own {
            Some(own) => (own, 0),
            None if self.action.used.z_move => (self.z_move(), self.row.z_power),
            None => (self.max_move(), self.row.max_power),
        };
        if own.is_some() {
            self.category = new.row.category;
        }
        let power = if new.row.power > 0 { new.row.power } else { shared_power };
        self.powered = Some(Powered { name: new.name, power });
        self.name = None;
        self.row = &new.row;
        self.flags = new.row.flags;
        self.kind = Some(new.row.kind);
        self.converted = false;
    }

    /// No ability changes a Z-Move's type.
    fn z_move(&self) -> &'static PowerMove {
        let by_weather = self.weather_ball_type().filter(|_| self.is(Move::WeatherBall));
        let kind = if self.has(flag::HIDDEN_POWER) { Type::Normal } else { self.listed_type() };
        PowerMove::z_move(by_weather.unwrap_or(kind))
    }

    fn max_move(&self) -> &'static PowerMove {
        let kind = self.kind.unwrap_or(self.listed_type());
        let giant = self.attacker.species.filter(|_| self.attacker.battler.pokemon.gigantamax());
        let own = giant.and_then(|species| species.gmax_move()).filter(|own| own.row.kind == kind);
        own.unwrap_or(PowerMove::max_move(kind))
    }

    fn is_z_move(&self, name: &str) -> bool {
        self.powered.is_some_and(|powered| powered.name == name)
    }

    #[inline]
    pub(super) fn is_guardian_of_alola(&self) -> bool {
        self.is_z_move("Guardian of Alola")
    }

    #[inline]
    pub(super) fn is_light_that_burns_the_sky(&self) -> bool {
        self.is_z_move("Light That Burns the Sky")
    }

    /// Before gen 6 the move depends on the scenery, so it stays a status move.
    #[cold]
    pub(super) fn call_nature_power(&mut self) {
        let by_terrain = match self.field.terrain {
            Some(Terrain::Electric) => Move::Thunderbolt,
            Some(Terrain::Grassy) => Move::EnergyBall,
            Some(Terrain::Misty) => Move::Moonblast,
            Some(Terrain::Psychic) => Move::Psychic,
            None => Move::TriAttack,
        };
        let called = self.strike.opening.and_then(|opening| opening.called).unwrap_or(by_terrain);
        let calls = self.generation >= 6 && !self.is_to_be_powered();
        if calls && let Ok(row) = called.row(self.action.rules) {
            self.name = Some(called);
            self.row = row;
        }
    }

    /// The move that Nature Power has called.
    #[inline]
    pub(crate) fn called(&self) -> Option<Move> {
        self.name.filter(|_| self.name != self.action.used.name())
    }

    /// The name of the move that is used in place of the chosen one, if any.
    #[inline]
    pub(crate) fn stand_in(&self) -> Option<&'static str> {
        self.powered.map(|powered| powered.name).or_else(|| self.called().map(Move::name))
    }
}
