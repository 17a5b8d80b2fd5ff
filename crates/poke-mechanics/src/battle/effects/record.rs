//! What is kept of a fight beside its positions.

use alloc::vec::Vec;

use super::{Event, Slot};
use crate::battle::era::Rolls;
use crate::battle::hit::Strike;
use crate::battle::state::State;
use crate::{Effect, Stat};

/// It is shared by all the branches of a fight, and so holds what happens in any of them.
#[derive(Default)]
pub(crate) struct Record {
    /// Each effect that took part, and how, in the order met. `None` if nobody will ask.
    pub(crate) parts: Option<Vec<(Effect, Part)>>,
    /// Only a fight that is played has one.
    pub(crate) log: Option<Vec<Event>>,
    /// Each attacker's first, and the attacker whose came first.
    pub(crate) first_strikes: [Option<FirstStrike>; 2],
    pub(crate) opener: Option<Slot>,
    /// Whether any attacker spends a turn charging, recharging or loafing.
    pub(crate) has_waited: bool,
    /// The last ordinary and the last lucky hit whose effects were noted.
    pub(super) credited: [Option<(u8, State, Strike)>; 2],
}

/// How an effect took part.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Part {
    /// It changed the defender's HP.
    Residual,
    /// It changed a hit, or the state of this Pokémon.
    Shaped(Slot),
    Other,
}

/// The first hit of a damaging move, supposing that it neither misses nor is critical by luck.
#[derive(Clone, Copy, Debug)]
pub(crate) struct FirstStrike {
    pub(crate) rolls: Rolls,
    /// The number of its action.
    pub(crate) action: u8,
    pub(crate) state: State,
    /// The Z-Move that it became.
    pub(crate) called: Option<&'static str>,
    pub(crate) several_hits: bool,
    pub(crate) critical: bool,
    /// The attacker's and the defender's stat in use. Fixed damage uses neither, and Foul Play
    /// none of the attacker's.
    pub(crate) attack: Option<Stat>,
    pub(crate) defense: Option<Stat>,
}

impl Record {
    /// One that keeps what took part.
    pub(crate) fn of_parts() -> Self {
        Self { parts: Some(Vec::new()), ..Self::default() }
    }

    /// One that keeps a log.
    pub(crate) fn of_events() -> Self {
        Self { log: Some(Vec::new()), ..Self::default() }
    }

    #[inline]
    pub(super) fn tell(&mut self, event: Event) {
        match event {
            Event::Hurt { who, cause, .. } | Event::Healed { who, cause, .. } => {
                self.note(cause, if who == Slot::Defender { Part::Residual } else { Part::Other });
            }
            Event::Stage { who, cause, .. }
            | Event::Status { who, cause, .. }
            | Event::Acted { who, cause } => self.note(cause, Part::Shaped(who)),
            Event::Item { cause, .. } | Event::Form { cause, .. } => self.note(cause, Part::Other),
            Event::Waited { .. } => self.has_waited = true,
            _ => {}
        }
        if let Some(log) = &mut self.log {
            log.push(event);
        }
    }

    pub(super) fn note(&mut self, effect: Effect, part: Part) {
        if let Some(parts) = &mut self.parts
            && !parts.contains(&(effect, part))
        {
            parts.push((effect, part));
        }
    }

    /// Whether it would be news.
    pub(super) fn lacks(&self, effect: Effect, part: Part) -> bool {
        self.parts.as_ref().is_some_and(|parts| !parts.contains(&(effect, part)))
    }
}
