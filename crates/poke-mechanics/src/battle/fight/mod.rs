//! The question that players ask: does it knock out, as a battle really goes?

mod fighter;
mod matchup;
mod odds;
mod play;
mod setting;
mod setup;
mod summary;

use alloc::vec::Vec;

pub use fighter::Fighter;
pub use matchup::{Matchup, MatchupGrid, Pairing};
pub use odds::FightOdds;
pub use play::PlayedFight;

use super::odds::Until;
use super::{Field, Hazards, MoveUse};
use crate::check::in_range;
use crate::{Budget, RandomSource, Result};
use setting::{Setting, setting_methods};

/// One or two attackers using listed moves on a defender, turn after turn, from the moment that all
/// are sent out.
///
/// Where an [`Attack`](crate::Attack) takes the state at the moment of a hit, a fight works that
/// state out: forms from items, abilities on entry, hazards, set-up moves, recoil, berries, weather,
/// status and the rest of the end of each turn, in each generation's order.
///
/// ```
/// # #[cfg(feature = "dex")] {
/// use poke_mechanics::{Fight, Hazards, Item, Move, Rules, Set};
///
/// let garchomp = Set::named(Rules::Gen9, "Garchomp")?.build()?;
/// let mew = Set::named(Rules::Gen9, "Mew")?.item(Item::Leftovers).build()?;
///
/// let fight = Fight::new(&garchomp, &mew).hazards(Hazards::STEALTH_ROCK);
/// let odds = fight.turn(Move::Earthquake).repeat(2).odds()?;
/// assert_eq!(odds.chance().to_string(), "1/256");
/// assert_eq!(odds.verdict().to_string(), "0.4% chance to 2HKO after Stealth Rock and Leftovers");
/// # }
/// # Ok::<(), poke_mechanics::Error>(())
/// ```
///
/// The defender does not act, nobody switches, and the moves are taken as given, whatever locks, PP
/// or Speed would say. A side effect that needs luck never happens. Anything else that could change
/// the answer is either played or refused.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[must_use]
pub struct Fight<'a> {
    attacker: Fighter<'a>,
    partner: Option<Fighter<'a>>,
    defender: Fighter<'a>,
    /// Turn after turn.
    moves: Vec<MoveUse>,
    listed_turns: usize,
    /// The first listed turn that does not have one move for each attacker, counted from 1.
    uneven_turn: Option<usize>,
    repeat: u8,
    setting: Setting,
}

/// Who fights, and with what.
impl<'a> Fight<'a> {
    /// One attacker against a defender, on an empty field. It still needs a [`turn`](Self::turn).
    #[inline]
    pub fn new(attacker: impl Into<Fighter<'a>>, defender: impl Into<Fighter<'a>>) -> Self {
        Self {
            attacker: attacker.into(),
            partner: None,
            defender: defender.into(),
            moves: Vec::new(),
            listed_turns: 0,
            uneven_turn: None,
            repeat: 1,
            setting: Setting::default(),
        }
    }

    /// One or two attackers against a defender. Two make it a double battle, from gen 3, in which
    /// each is the other's ally and they move in the order given.
    ///
    /// ```
    /// # #[cfg(feature = "dex")] {
    /// use poke_mechanics::{Fight, Move, Rules, Team};
    ///
    /// let paste = "Pelipper\nAbility: Drizzle\nLevel: 50\n\nUrshifu-Rapid-Strike\nLevel: 50\n\n\
    ///              Gholdengo @ Sitrus Berry\nLevel: 50\nEVs: 252 HP";
    /// let team = Team::parse(Rules::Gen9, paste)?;
    /// let fight = Fight::together([&team[0], &team[1]], &team[2])?;
    /// let odds = fight.turn_of([Move::WeatherBall, Move::SurgingStrikes]).odds()?;
    /// assert_eq!(odds.chance().to_string(), "4873/8192");
    /// # }
    /// # Ok::<(), poke_mechanics::Error>(())
    /// ```
    ///
    /// # Errors
    /// [`OutOfRange`](crate::ErrorKind::OutOfRange) for any other number of attackers.
    pub fn together(
        attackers: impl IntoIterator<Item: Into<Fighter<'a>>>,
        defender: impl Into<Fighter<'a>>,
    ) -> Result<Self> {
        // One too many is enough to refuse.
        let attackers: Vec<Fighter<'a>> = attackers.into_iter().take(3).map(Into::into).collect();
        in_range("the number of attackers", attackers.len(), 1..=2)?;
        Ok(Self { partner: attackers.get(1).copied(), ..Self::new(attackers[0], defender) })
    }

    /// Adds a turn in which the one attacker uses a [`Move`](crate::Move) or a [`MoveUse`].
    /// Splash passes a turn.
    #[inline]
    pub fn turn(self, used: impl Into<MoveUse>) -> Self {
        self.turn_of([used])
    }

    /// Adds a turn, with one move for each attacker.
    #[inline]
    pub fn turn_of(mut self, moves: impl IntoIterator<Item: Into<MoveUse>>) -> Self {
        let (before, width) = (self.moves.len(), self.attackers().len());
        self.moves.extend(moves.into_iter().take(width + 1).map(Into::into));
        self.listed_turns += 1;
        if self.moves.len() != before + width {
            self.uneven_turn.get_or_insert(self.listed_turns);
        }
        self
    }

    /// How many times the listed turns are played. A fight has 1 to 10 turns in all.
    pub fn repeat(mut self, times: u8) -> Self {
        self.repeat = times;
        self
    }
}

/// Where, and with how much luck.
impl Fight<'_> {
    setting_methods!();
}

/// The questions.
impl Fight<'_> {
    /// The exact chance that the defender has fainted by each turn, and how the fight ends.
    ///
    /// # Errors
    /// As [`Attack::damage`](crate::Attack::damage) for each Pokémon and each hit, and:
    /// - [`Syntax`](crate::ErrorKind::Syntax): a turn without one move for each attacker; a move's
    ///   `streak`; a count of turns for something that is not there; an ally's ability on one of
    ///   two attackers.
    /// - [`OutOfRange`](crate::ErrorKind::OutOfRange): a number outside the range of its setter.
    /// - [`Undefined`](crate::ErrorKind::Undefined): Gigaton Hammer or Blood Moon twice in a row;
    ///   a second Z-Move.
    /// - [`Unsupported`](crate::ErrorKind::Unsupported): an effect that is not covered, which the
    ///   message names. Most are refused only if they would act.
    /// - [`Limit`](crate::ErrorKind::Limit): the default [`Budget`] runs out, which takes many
    ///   turns of recoil or drain.
    pub fn odds(&self) -> Result<FightOdds> {
        self.odds_within(&mut Budget::default())
    }

    /// [`odds`](Self::odds) under a budget of your own.
    ///
    /// # Errors
    /// As [`odds`](Self::odds).
    pub fn odds_within(&self, budget: &mut Budget) -> Result<FightOdds> {
        FightOdds::of(self, Until::TheEnd, budget)
    }

    /// Plays the fight once, with a log of what happened. Each way that it can go has the chance
    /// that [`odds`](Self::odds) counts.
    ///
    /// ```
    /// # #[cfg(feature = "dex")] {
    /// use poke_mechanics::{Event, Fight, Move, Rules, Seeded, Set, Slot};
    ///
    /// let garchomp = Set::named(Rules::Gen9, "Garchomp")?.build()?;
    /// let mew = Set::named(Rules::Gen9, "Mew")?.build()?;
    ///
    /// let played = Fight::new(&garchomp, &mew).turn(Move::Earthquake).repeat(4).play(&mut Seeded::new(1))?;
    /// assert_eq!((played.knock_out_turn(), played.hp(Slot::Defender)), (Some(3), 0));
    /// assert_eq!(played.events().filter(|event| matches!(event, Event::Hit { .. })).count(), 3);
    /// # }
    /// # Ok::<(), poke_mechanics::Error>(())
    /// ```
    ///
    /// # Errors
    /// As [`odds`](Self::odds), but an effect that is refused only if it would act is refused only
    /// if it does so in this play; and [`Randomness`](crate::ErrorKind::Randomness) if the source
    /// fails.
    pub fn play(&self, source: &mut (impl RandomSource + ?Sized)) -> Result<PlayedFight> {
        PlayedFight::of(self, source)
    }
}

/// What it was given.
impl<'a> Fight<'a> {
    /// The one or two attackers.
    pub fn attackers(&self) -> impl ExactSizeIterator<Item = Fighter<'a>> + Clone + use<'a> {
        let both = [self.attacker, self.partner.unwrap_or(self.attacker)];
        both.into_iter().take(1 + usize::from(self.partner.is_some()))
    }

    /// The defender.
    pub const fn defender(&self) -> Fighter<'a> {
        self.defender
    }

    /// The listed moves, turn after turn, and in each turn attacker after attacker.
    pub fn moves(&self) -> impl ExactSizeIterator<Item = MoveUse> + Clone {
        self.moves.iter().copied()
    }

    /// What [`repeat`](Self::repeat) set.
    pub const fn get_repeat(&self) -> u8 {
        self.repeat
    }
}
