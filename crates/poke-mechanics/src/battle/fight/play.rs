//! One way that a fight goes, drawn at random.

use alloc::vec::Vec;
use core::fmt;

use super::Fight;
use super::summary::{short_name, spoken};
use crate::battle::effects::{Band, Event, Record, Scene, Slot};
use crate::battle::state::Side;
use crate::{Item, Move, PerStat, RandomSource, Result, Species, Status};

/// One play of a [`Fight`]: what happened, and how it left each Pokémon.
///
/// It prints as a log for people, an event a line, whose wording may change. One seed gives one
/// play on every platform; a release that corrects or adds an effect may change it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct PlayedFight {
    events: Vec<Event>,
    /// By [`Slot`], as all are below.
    sides: [Side; 3],
    names: [&'static str; 3],
    knock_out_turn: Option<u8>,
}

impl PlayedFight {
    pub(super) fn of(fight: &Fight<'_>, source: &mut (impl RandomSource + ?Sized)) -> Result<Self> {
        fight.enter(&mut Record::of_events(), |script, start, record| {
            let mut scene = Scene::new(script, record, start, Band::point());
            while scene.position.turn < script.turns && !scene.position.is_over() {
                if let Some(draw) = scene.advance()? {
                    scene.settle(draw.pick(source)?)?;
                }
            }
            let end = scene.position;
            let name =
                |who: Slot| script.battlers[who as usize].pokemon.species().map(Species::name);
            let is_ambiguous = |who: Slot| {
                let in_fight = |other| other != Slot::Partner || script.has_partner;
                Slot::ALL.into_iter().any(|it| it != who && in_fight(it) && name(it) == name(who))
            };
            Ok(Self {
                events: record.log.take().unwrap_or_default(),
                sides: Slot::ALL.map(|who| end[who].side),
                names: Slot::ALL
                    .map(|who| name(who).filter(|_| !is_ambiguous(who)).unwrap_or(fight.role(who))),
                knock_out_turn: end.is_over().then_some(end.turn.max(1)),
            })
        })
    }

    /// What happened, in order.
    pub fn events(&self) -> impl DoubleEndedIterator<Item = Event> + ExactSizeIterator + Clone {
        self.events.iter().copied()
    }

    /// The turn, from 1, by whose end the defender had fainted, if it did.
    pub const fn knock_out_turn(&self) -> Option<u8> {
        self.knock_out_turn
    }

    /// A Pokémon's HP at the end. A second attacker that is not there has 0.
    pub const fn hp(&self, who: Slot) -> u16 {
        self.sides[who as usize].hp
    }

    /// Its stages at the end.
    pub const fn boosts(&self, who: Slot) -> PerStat<i8> {
        self.sides[who as usize].stages
    }

    /// Its status at the end.
    pub const fn status(&self, who: Slot) -> Option<Status> {
        self.sides[who as usize].status
    }

    /// What it holds at the end.
    pub const fn item(&self, who: Slot) -> Option<Item> {
        self.sides[who as usize].item
    }

    fn write_event(&self, f: &mut fmt::Formatter<'_>, event: Event) -> fmt::Result {
        let name = |who: Slot| self.names[who as usize];
        match event {
            Event::Turn { number } => write!(f, "Turn {number}"),
            Event::Used { who, used } => {
                write!(f, "{} uses {}", name(who), used.name().map_or("a made-up move", Move::name))
            }
            Event::Waited { who } => write!(f, "{} waits", name(who)),
            Event::Missed => f.write_str("it misses"),
            Event::Failed => f.write_str("it fails"),
            Event::Hit { damage, critical, hp } => {
                let hit = if critical { "a critical hit" } else { "a hit" };
                write!(f, "{hit} for {damage} leaves {} {hp} HP", name(Slot::Defender))
            }
            Event::Hurt { who, lost, hp, cause } => {
                write!(f, "{}: {} loses {lost} HP, to {hp}", spoken(cause), name(who))
            }
            Event::Healed { who, gained, hp, cause } => {
                write!(f, "{}: {} gains {gained} HP, to {hp}", spoken(cause), name(who))
            }
            Event::Stage { who, stat, stage, cause } => {
                write!(f, "{}: {} is at {stage:+} {}", spoken(cause), name(who), short_name(stat))
            }
            Event::Status { who, status: Some(status), cause } => {
                write!(f, "{}: {} gets the status {status}", spoken(cause), name(who))
            }
            Event::Status { who, status: None, cause } => {
                write!(f, "{}: {} is cured", spoken(cause), name(who))
            }
            Event::Item { who, item: Some(item), cause } => {
                write!(f, "{}: {} now holds {item}", spoken(cause), name(who))
            }
            Event::Item { who, item: None, cause } => {
                write!(f, "{}: {} no longer holds an item", spoken(cause), name(who))
            }
            Event::Form { who, form, cause } => {
                write!(f, "{}: {} becomes {form}", spoken(cause), name(who))
            }
            Event::Weather { weather: Some(weather) } => {
                write!(f, "the weather is {}", spoken(weather.into()))
            }
            Event::Weather { weather: None } => f.write_str("the weather ends"),
            Event::Terrain { terrain: Some(terrain) } => write!(f, "the terrain is {terrain}"),
            Event::Terrain { terrain: None } => f.write_str("the terrain ends"),
            Event::Acted { who, cause } => write!(f, "{} acts ({})", spoken(cause), name(who)),
            Event::Fainted { who } => write!(f, "{} faints", name(who)),
        }
    }
}

impl fmt::Display for PlayedFight {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (place, &event) in self.events.iter().enumerate() {
            match (place, event) {
                (0, Event::Turn { .. }) => {}
                (0, _) => f.write_str("Entry\n  ")?,
                (_, Event::Turn { .. }) => f.write_str("\n")?,
                _ => f.write_str("\n  ")?,
            }
            self.write_event(f, event)?;
        }
        Ok(())
    }
}
