//! Two routines that race each other.

use alloc::vec::Vec;

use oddsmith_core::{Budget, Error, ErrorKind, Fraction, Probability, Result};

use super::model::{Routine, Target};
use super::plan::Plan;
use crate::exact::{answer, check_count, plus, times};

/// Two sides take turns with their routines, and the first to deal the other's hit points wins.
/// Neither touches the other's flags or resources.
///
/// ```
/// use d20_odds::routine::{AttackStep, Duel, Routine, Rules, Target};
/// use d20_odds::{Dice, Probability, Roll};
///
/// let knight = Routine::new(Rules::Fifth).step(AttackStep::new(Roll::new(5), Dice::new(1, 8) + 3));
/// let twin = Target::new().ac(16).hp(12);
///
/// let duel = Duel::new((knight.clone(), twin.clone()), (knight, twin), 10);
/// assert_eq!(duel.odds()?.a_wins(), duel.odds()?.b_wins());
/// let ambush = duel.a_first(Probability::ONE).odds()?;
/// assert!(ambush.a_wins() > ambush.b_wins());
/// # Ok::<(), d20_odds::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Duel {
    a: (Routine, Target),
    b: (Routine, Target),
    rounds: u32,
    a_first: Option<Probability>,
}

/// The odds of a [`Duel`]. The three chances add up to 1.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct DuelOdds {
    a_wins: Probability,
    b_wins: Probability,
    neither: Probability,
}

impl Duel {
    /// Each side is a routine with its **opponent** as the target, which needs hit points. They
    /// fight for up to `rounds`, in place of the routines' own.
    pub const fn new(a: (Routine, Target), b: (Routine, Target), rounds: u32) -> Self {
        Self { a, b, rounds, a_first: None }
    }

    /// The chance that side `a` acts first in every round. It is a half unless given.
    #[must_use]
    pub fn a_first(mut self, chance: Probability) -> Self {
        self.a_first = Some(chance);
        self
    }

    /// The chance that each side wins.
    ///
    /// # Errors
    /// [`Syntax`](ErrorKind::Syntax) if a target has no hit points, or as [`Routine::odds`].
    pub fn odds(&self) -> Result<DuelOdds> {
        self.odds_within(&mut Budget::default())
    }

    /// [`odds`](Self::odds) within a budget.
    ///
    /// # Errors
    /// As [`odds`](Self::odds).
    pub fn odds_within(&self, budget: &mut Budget) -> Result<DuelOdds> {
        check_count("rounds", self.rounds.into())?;
        let a = self.plan(&self.a).map_err(|error| error.with_context("a"))?;
        let b = self.plan(&self.b).map_err(|error| error.with_context("b"))?;
        let (a, b) = (a.kill_chances(&self.a.1, budget)?, b.kill_chances(&self.b.1, budget)?);
        let a_first = self.a_first.clone().map_or_else(|| Probability::new(1, 2), Ok)?;
        let a_wins = wins(&a, &b, &a_first, budget)?;
        let b_wins = wins(&b, &a, &a_first.complement(), budget)?;
        let neither = Fraction::ONE - plus(&a_wins, &b_wins, budget)?;
        Ok(DuelOdds {
            a_wins: answer(a_wins, budget)?.try_into()?,
            b_wins: answer(b_wins, budget)?.try_into()?,
            neither: answer(neither, budget)?.try_into()?,
        })
    }

    fn plan(&self, (routine, opponent): &(Routine, Target)) -> Result<Plan> {
        let mut plan = Plan::new(routine)?;
        plan.rounds = self.rounds;
        plan.check_target(opponent)?;
        if opponent.get_hp().is_none() {
            return Err(Error::new(ErrorKind::Syntax, "a duel needs the opponent's `hp`"));
        }
        Ok(plan)
    }
}

/// The chance that one side wins, from each side's chance to have dealt enough by each round.
fn wins(
    ours: &[Probability],
    theirs: &[Probability],
    first: &Probability,
    budget: &mut Budget,
) -> Result<Fraction> {
    let (we_finish, they_finish) = (in_each_round(ours, budget)?, in_each_round(theirs, budget)?);
    let mut wins = Fraction::ZERO;
    for ((we_finish, they_finish), by_now) in we_finish.iter().zip(&they_finish).zip(theirs) {
        // They need more rounds, or they would finish in this one and we act first.
        let too_late = times(they_finish, first.as_fraction(), budget)?;
        let in_time = plus(by_now.complement().as_fraction(), &too_late, budget)?;
        wins = plus(&wins, &times(we_finish, &in_time, budget)?, budget)?;
    }
    Ok(wins)
}

/// From the chance by each round to the chance in each round.
fn in_each_round(by_round: &[Probability], budget: &mut Budget) -> Result<Vec<Fraction>> {
    let (mut before, mut each) = (Fraction::ZERO, Vec::new());
    for by_now in by_round {
        each.push(plus(by_now.as_fraction(), &-before, budget)?);
        before = by_now.clone().into();
    }
    Ok(each)
}

impl DuelOdds {
    /// The chance that side `a` wins.
    pub fn a_wins(&self) -> Probability {
        self.a_wins.clone()
    }

    /// The chance that side `b` wins.
    pub fn b_wins(&self) -> Probability {
        self.b_wins.clone()
    }

    /// The chance that both still stand after the last round.
    pub fn neither(&self) -> Probability {
        self.neither.clone()
    }
}

/// Reading back what was given.
impl Duel {
    /// Side `a`'s routine and opponent.
    pub const fn get_a(&self) -> (&Routine, &Target) {
        (&self.a.0, &self.a.1)
    }

    /// Side `b`'s routine and opponent.
    pub const fn get_b(&self) -> (&Routine, &Target) {
        (&self.b.0, &self.b.1)
    }

    /// The most rounds that it lasts.
    pub const fn get_rounds(&self) -> u32 {
        self.rounds
    }

    /// What [`a_first`](Self::a_first) was given.
    pub const fn get_a_first(&self) -> Option<&Probability> {
        self.a_first.as_ref()
    }
}
