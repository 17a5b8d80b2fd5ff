//! Two teams, each Pokémon of one against each of the other.

use alloc::vec::Vec;
use core::cmp::Reverse;

use super::setting::{Setting, setting_methods};
use super::setup::MOST_TURNS;
use super::{Fight, FightOdds, Fighter};
use crate::battle::effects::{Record, Slot};
use crate::battle::odds::Until;
use crate::battle::{Field, Hazards, Race, TurnOrder};
use crate::check::in_range;
use crate::dex::tables::flag;
use crate::{Budget, Category, Error, Move, Probability, Result, cost};

const DEFAULT_TURNS: u8 = 4;

/// Each attacker's best move against each defender, found by one [`Fight`] for each damaging move
/// that it knows.
///
/// ```
/// # #[cfg(feature = "dex")] {
/// use poke_mechanics::{First, Matchup, Move, Rules, Team};
///
/// let ours = Team::parse(Rules::Gen9, "Garchomp\n- Earthquake\n- Stone Edge\n- Swords Dance")?;
/// let theirs = Team::parse(Rules::Gen9, "Heatran\n\nCharizard")?;
///
/// let grid = Matchup::new(&ours, &theirs).grid()?;
/// let best: Vec<_> = grid.pairings().filter_map(|pairing| pairing.best_move()).collect();
/// assert_eq!(best, [Move::Earthquake, Move::StoneEdge]);
/// assert!(grid.pairings().all(|pairing| pairing.order().is_ok_and(|it| it.first() == First::A)));
/// # }
/// # Ok::<(), poke_mechanics::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[must_use]
pub struct Matchup<'a> {
    attackers: Vec<Fighter<'a>>,
    defenders: Vec<Fighter<'a>>,
    turns: u8,
    setting: Setting,
}

/// The answer of a [`Matchup`].
#[derive(Clone, Debug)]
pub struct MatchupGrid {
    pairings: Vec<Pairing>,
}

/// One attacker against one defender of a [`Matchup`].
#[derive(Clone, Debug)]
pub struct Pairing {
    attacker: usize,
    defender: usize,
    best: Option<(Move, FightOdds)>,
    refused: Vec<(Move, Error)>,
    order: Result<TurnOrder>,
}

impl<'a> Matchup<'a> {
    /// Two teams, or any two lists of Pokémon, on an empty field.
    pub fn new(
        attackers: impl IntoIterator<Item: Into<Fighter<'a>>>,
        defenders: impl IntoIterator<Item: Into<Fighter<'a>>>,
    ) -> Self {
        Self {
            attackers: attackers.into_iter().map(Into::into).collect(),
            defenders: defenders.into_iter().map(Into::into).collect(),
            turns: DEFAULT_TURNS,
            setting: Setting::default(),
        }
    }

    /// The most turns, 1 to 10, that a move is given to knock out in. The default is 4.
    pub fn turns(mut self, turns: u8) -> Self {
        self.turns = turns;
        self
    }

    setting_methods!();

    /// Works out every pairing. A move that is refused is [kept](Pairing::refused) with its
    /// pairing, and spoils no other.
    ///
    /// # Errors
    /// As [`Fight::odds`], for what all the fights share: the rules, the field and the turns.
    pub fn grid(&self) -> Result<MatchupGrid> {
        self.grid_within(&mut Budget::default())
    }

    /// [`grid`](Self::grid) under a budget of your own, which all its fights share.
    ///
    /// # Errors
    /// As [`grid`](Self::grid).
    pub fn grid_within(&self, budget: &mut Budget) -> Result<MatchupGrid> {
        in_range("the number of turns", self.turns, 1..=MOST_TURNS)?;
        if let Some(defender) = self.defenders.first() {
            self.setting.check(defender.battler.pokemon.rules())?;
        }
        let count = self.attackers.len().saturating_mul(self.defenders.len());
        budget.spend_on_bytes(cost::PAIRING_BYTES.saturating_mul(count as u64))?;
        let mut pairings = Vec::with_capacity(count);
        for attacker in 0..self.attackers.len() {
            for defender in 0..self.defenders.len() {
                pairings.push(self.pairing(attacker, defender, budget));
            }
        }
        Ok(MatchupGrid { pairings })
    }

    fn pairing(&self, attacker: usize, defender: usize, budget: &mut Budget) -> Pairing {
        let duel = Fight::new(self.attackers[attacker], self.defenders[defender]);
        let duel = Fight { setting: self.setting, ..duel };
        let pokemon = duel.attacker.battler.pokemon;
        let (mut best, mut refused) = (None::<(Move, FightOdds)>, Vec::new());
        for known in pokemon.moves() {
            let Ok(row) = known.row(pokemon.rules()) else { continue };
            if row.category == Category::Status {
                continue;
            }
            // A move that needs more turns than the best so far has lost already.
            let turns = best.as_ref().map_or(self.turns.into(), |(_, odds)| odds.chances().len());
            let rests = |turn: usize| turn % 2 == 1 && row.flags & flag::CANT_USE_TWICE != 0;
            let moves = (0..turns).map(|turn| if rests(turn) { Move::Splash } else { known });
            match FightOdds::of(&moves.fold(duel.clone(), Fight::turn), Until::AKnockOut, budget) {
                Ok(odds) if best.as_ref().is_none_or(|(_, best)| beats(&odds, best)) => {
                    best = Some((known, odds));
                }
                Ok(_) => {}
                Err(error) => refused.push((known, error)),
            }
        }
        let order = order(duel, best.as_ref().map(|&(used, _)| used));
        Pairing { attacker, defender, best, refused, order }
    }
}

/// Sooner is better, then surer, then more damage at first.
fn beats(odds: &FightOdds, best: &FightOdds) -> bool {
    let rank = |odds: &FightOdds| {
        let chance = odds.chance();
        let turns = if chance == Probability::ZERO { usize::MAX } else { odds.chances().len() };
        (Reverse(turns), chance, odds.range().map(|range| range.start() + range.end()))
    };
    rank(odds) > rank(best)
}

/// Who moves first once both have come in.
fn order(duel: Fight<'_>, used: Option<Move>) -> Result<TurnOrder> {
    let race = Race::new(duel.attacker.battler, duel.defender.battler);
    let race = used.map_or(race, |used| race.a_move(used));
    duel.turn(Move::Splash).enter(&mut Record::default(), |_, start, _| {
        let sides = [Slot::Attacker, Slot::Defender].map(|who| start[who].side);
        race.field(start.field).order_of(sides)
    })
}

/// What it was given.
impl<'a> Matchup<'a> {
    /// The attackers.
    pub fn attackers(&self) -> impl ExactSizeIterator<Item = Fighter<'a>> + Clone {
        self.attackers.iter().copied()
    }

    /// The defenders.
    pub fn defenders(&self) -> impl ExactSizeIterator<Item = Fighter<'a>> + Clone {
        self.defenders.iter().copied()
    }

    /// What [`turns`](Self::turns) set.
    pub const fn get_turns(&self) -> u8 {
        self.turns
    }
}

impl MatchupGrid {
    /// The first attacker against each defender, then the second, and so on.
    pub fn pairings(
        &self,
    ) -> impl DoubleEndedIterator<Item = &Pairing> + ExactSizeIterator + Clone {
        self.pairings.iter()
    }

    /// One pairing, by the places of the two in their lists, from 0.
    pub fn pairing(&self, attacker: usize, defender: usize) -> Option<&Pairing> {
        let place = |it: &Pairing| (it.attacker, it.defender);
        let found = self.pairings.binary_search_by_key(&(attacker, defender), place);
        found.ok().map(|found| &self.pairings[found])
    }
}

impl Pairing {
    /// The attacker's place in its list, from 0.
    pub const fn attacker(&self) -> usize {
        self.attacker
    }

    /// The defender's place in its list, from 0.
    pub const fn defender(&self) -> usize {
        self.defender
    }

    /// The move that can knock out soonest; of those the likeliest to, and then the one with the
    /// most damage at first. There is none if the attacker knows no damaging move that is covered.
    pub fn best_move(&self) -> Option<Move> {
        self.best.as_ref().map(|&(used, _)| used)
    }

    /// The fight in which that move is used on every turn that it can be, played to the first turn
    /// on which it can knock out.
    pub fn odds(&self) -> Option<&FightOdds> {
        self.best.as_ref().map(|(_, odds)| odds)
    }

    /// The moves whose fight was refused, and why. Any of them might have been the best.
    pub fn refused(&self) -> impl ExactSizeIterator<Item = (Move, &Error)> + Clone {
        self.refused.iter().map(|(used, error)| (*used, error))
    }

    /// Who moves first once both have come in: `a` is the attacker with its best move, and `b` the
    /// defender with a move of priority 0.
    ///
    /// # Errors
    /// As [`Fight::odds`] for the two Pokémon, and as [`Race::order`].
    pub fn order(&self) -> Result<&TurnOrder, &Error> {
        self.order.as_ref()
    }
}
