//! A routine played with real dice.

use alloc::{boxed::Box, vec::Vec};

use oddsmith_core::{Budget, Error, ErrorKind, RandomSource, Result};

use super::judge::concentration_dc;
use super::model::{Dc, Routine, Target};
use super::odds::Adviser;
use super::plan::{Action, Plan};
use super::played::{PlayedRound, PlayedStep, Spent};
use super::state::State;
use super::step::{Dealt, Draw, Next, Situation, Stage, Throw};
use crate::cost;
use crate::exact::narrow;
use crate::harm::Player;
use crate::roll::{Degree, Rolled};

impl Routine {
    /// Plays all its rounds. A resource that is spent when that is best makes the very choices
    /// that [`odds`](Self::odds) counts on.
    ///
    /// # Errors
    /// [`Randomness`](ErrorKind::Randomness) if the source fails, or as [`odds`](Self::odds).
    pub fn play(
        &self,
        target: impl Into<Target>,
        source: &mut (impl RandomSource + ?Sized),
    ) -> Result<Vec<PlayedRound>> {
        self.play_within(target, source, &mut Budget::default())
    }

    /// [`play`](Self::play) within a budget.
    ///
    /// # Errors
    /// As [`play`](Self::play).
    pub fn play_within(
        &self,
        target: impl Into<Target>,
        source: &mut (impl RandomSource + ?Sized),
        budget: &mut Budget,
    ) -> Result<Vec<PlayedRound>> {
        let mut encounter = Encounter::new_within(self, target, budget)?;
        (0..self.get_rounds()).map(|_| encounter.play_round_within(source, budget)).collect()
    }
}

/// A routine that is played one round at a time, for a game loop.
///
/// ```
/// use d20_odds::routine::{AttackStep, Encounter, Mastery, Routine, Rules};
/// use d20_odds::{Dice, Roll, Seeded};
///
/// let rapier = AttackStep::new(Roll::new(7), Dice::new(1, 8) + 4).mastery(Mastery::Vex);
/// let fighter = Routine::new(Rules::Fifth).step(rapier.count(2)).rounds(10);
///
/// let (mut encounter, mut dice, mut hp) = (Encounter::new(&fighter, 15)?, Seeded::new(1), 40);
/// while hp > 0 && encounter.rounds_left() > 0 {
///     for attack in encounter.play_round(&mut dice)?.steps() {
///         println!("{:?}: {} for {}", attack.roll(), attack.outcome(), attack.damage());
///         hp -= attack.damage();
///     }
/// }
/// assert!(hp <= 0);
/// # Ok::<(), d20_odds::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Encounter {
    plan: Plan,
    target: Target,
    /// Only for a routine with choices to make.
    adviser: Option<Box<Adviser>>,
    state: State,
    rounds_played: u32,
}

impl Encounter {
    /// Checks the routine, and works out any best choices.
    ///
    /// # Errors
    /// As [`Routine::odds`].
    pub fn new(routine: &Routine, target: impl Into<Target>) -> Result<Self> {
        Self::new_within(routine, target, &mut Budget::default())
    }

    /// [`new`](Self::new) within a budget.
    ///
    /// # Errors
    /// As [`Routine::odds`].
    pub fn new_within(
        routine: &Routine,
        target: impl Into<Target>,
        budget: &mut Budget,
    ) -> Result<Self> {
        let (plan, target) = (Plan::new(routine)?, target.into());
        plan.check_target(&target)?;
        let mut adviser = None;
        if plan.has_choices() {
            adviser = Some(Box::new(Adviser::new(plan.clone(), &target, budget)?));
        }
        Ok(Self { state: plan.first_state(), plan, target, adviser, rounds_played: 0 })
    }

    /// How many of the routine's rounds have yet to be played.
    pub const fn rounds_left(&self) -> u32 {
        self.plan.rounds - self.rounds_played
    }

    /// Plays the next round. After an error, that round is still to be played.
    ///
    /// # Errors
    /// [`Undefined`](ErrorKind::Undefined) if no round is left; or as
    /// [`Roll::play`](crate::Roll::play).
    pub fn play_round(&mut self, source: &mut (impl RandomSource + ?Sized)) -> Result<PlayedRound> {
        self.play_round_within(source, &mut Budget::default())
    }

    /// [`play_round`](Self::play_round) within a budget.
    ///
    /// # Errors
    /// As [`play_round`](Self::play_round).
    pub fn play_round_within(
        &mut self,
        source: &mut (impl RandomSource + ?Sized),
        budget: &mut Budget,
    ) -> Result<PlayedRound> {
        let mut player = Player::new(source);
        (player.budget, player.shown) = (budget.clone(), Some(Vec::new()));
        let round = self.next_with(&mut player);
        *budget = player.budget;
        round
    }

    pub(super) fn next_with(
        &mut self,
        player: &mut Player<'_, impl RandomSource + ?Sized>,
    ) -> Result<PlayedRound> {
        if self.rounds_left() == 0 {
            let message = "all the routine's rounds have been played; give it more";
            return Err(Error::new(ErrorKind::Undefined, message));
        }
        let (mut state, mut steps, mut damage) = (self.state.clone(), Vec::new(), 0);
        for place in 0..self.plan.order.len() {
            player.budget.spend(cost::PLAYED_STEP)?;
            let step = self.plan.order[place];
            let Some(begun) = self.plan.begin(step, &state) else {
                self.plan.skip(step, &mut state);
                continue;
            };
            let (played, after) = self.play_step(place, begun, player)?;
            damage += i128::from(played.damage);
            steps.push(played);
            state = after;
        }
        let set = self.plan.flags.iter().filter(|(_, flag)| state.flags().meets(*flag));
        let flags = set.map(|(name, _)| name.clone()).collect();
        let round = PlayedRound { steps, damage: narrow(damage)?, flags };
        self.plan.end_round(&mut state);
        self.state = state;
        self.rounds_played += 1;
        Ok(round)
    }

    /// Answers what the step function asks for, until the step is over.
    fn play_step(
        &mut self,
        place: usize,
        mut now: Situation,
        player: &mut Player<'_, impl RandomSource + ?Sized>,
    ) -> Result<(PlayedStep, State)> {
        let step = &self.plan.steps[now.step];
        let mut played = PlayedStep {
            entry: step.entry,
            kind: step.kind(),
            name: step.name.clone(),
            dc: self.dc(&step.action, player)?,
            rolls: Vec::new(),
            outcome: Degree::Success,
            spent: Vec::new(),
            damage_dice: Vec::new(),
            damage: 0,
        };
        loop {
            let next = self.plan.next(now);
            let spends = match (&next, &mut self.adviser) {
                (Next::Choice { .. }, Some(adviser)) => {
                    adviser.spends((self.rounds_played, place), &next, &mut player.budget)?
                }
                _ => false,
            };
            now = match next {
                Next::Roll(mut now, draw) => {
                    let throw = self.throw(&now, draw, &mut played, player)?;
                    self.plan.resume(&mut now, Stage::Rolled(throw));
                    now
                }
                Next::Choice { spend, .. } if spends => spend,
                Next::Choice { keep, .. } => keep,
                Next::Damage(now, outcome) => {
                    played.outcome = outcome;
                    let state = self.deal(now, &mut played, player)?;
                    return Ok((played, state));
                }
            };
        }
    }

    fn dc(
        &self,
        action: &Action,
        player: &mut Player<'_, impl RandomSource + ?Sized>,
    ) -> Result<Option<i32>> {
        Ok(match action {
            Action::Attack(_) => self.target.get_ac(),
            Action::Save { dc: Dc::Fixed(dc), .. } => Some(*dc),
            Action::Save { dc: Dc::Concentration(damage), .. } => {
                Some(concentration_dc(narrow(damage.play(player)? + damage.flat)?))
            }
            Action::Auto(_) => None,
        })
    }

    fn throw(
        &self,
        now: &Situation,
        draw: Draw,
        played: &mut PlayedStep,
        player: &mut Player<'_, impl RandomSource + ?Sized>,
    ) -> Result<Throw> {
        let roll = self.plan.roll(now, &mut player.budget)?;
        let rolled = match (draw, played.roll()) {
            (Draw::Reroll(_), Some(so_far)) => roll.with_lowest_replaced(so_far, player.d20()?)?,
            (Draw::Die(_, resource), Some(so_far)) => {
                let dice = &self.plan.resources[resource].dice;
                let total = narrow(i128::from(so_far.total) + dice.play(player)? + dice.flat)?;
                Rolled { total, ..so_far }
            }
            _ => roll.play_with(player)?,
        };
        played.rolls.push(rolled);
        Ok(Throw {
            natural: rolled.natural,
            other: rolled.faces().max().filter(|_| rolled.faces().count() > 1),
            lead: rolled.margin(played.dc.unwrap_or(0)) - i128::from(rolled.natural),
        })
    }

    /// Rolls the damage and ends the step.
    fn deal(
        &self,
        now: Situation,
        played: &mut PlayedStep,
        player: &mut Player<'_, impl RandomSource + ?Sized>,
    ) -> Result<State> {
        // What has been shown so far belongs to the roll.
        player.take_shown();
        let strike = self.plan.strike(&now, played.outcome);
        let (mut rerolled_die, mut weapon) = (false, None);
        if let Some(roll) = strike.weapon_roll(&self.plan)? {
            let (again, total) = roll.play(player)?;
            (rerolled_die, weapon) = (again, Some(total));
        }
        played.damage = strike.taken(&self.plan, self.target.get_defenses(), weapon, player)?;
        played.damage_dice = player.take_shown();
        let dealt = Dealt { damaged: played.damage > 0, rerolled_die };
        let (state, spent) = self.plan.finish(now, played.outcome, dealt);
        played.spent.extend(spent.iter().map(|resource| Spent {
            index: (resource < self.plan.listed_resources).then_some(resource),
            kind: self.plan.resources[resource].kind,
        }));
        Ok(state)
    }
}
