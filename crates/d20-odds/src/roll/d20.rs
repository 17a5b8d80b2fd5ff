//! One d20 roll, with everything that is added to it.

use core::mem::take;

use oddsmith_core::internal::{in_range, keywords};
use oddsmith_core::{Budget, Fraction, Pmf, RandomSource, Result};

use super::{Check, Prepared, Rolled};
use crate::exact::{self, narrow};
use crate::harm::{Dice, Player};

keywords! {
    /// One source of advantage or disadvantage.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum Mode("mode") {
        /// Neither.
        #[default]
        Normal = "normal",
        /// Two dice, keeping the higher.
        Advantage = "advantage" | "fortune",
        /// Two dice, keeping the lower.
        Disadvantage = "disadvantage" | "misfortune",
        /// Advantage with Elven Accuracy: three dice, keeping the highest.
        BestOfThree = "best_of_three",
    }
}

impl Mode {
    /// The mode that these sources come to. They never stack, and one of each side cancels them all.
    pub fn combined(sources: impl IntoIterator<Item = Self>) -> Self {
        sources.into_iter().fold(Roll::new(0), Roll::mode).get_mode()
    }
}

/// A d20 roll: the dice, the rules that change them, and what is added.
///
/// The *natural* is the die that is kept, after any reroll and [`min_roll`](Self::min_roll).
/// The *total* is the natural plus the modifier and bonus dice, less the penalty dice.
///
/// ```
/// use d20_odds::{Dice, Roll};
///
/// let blessed_halfling = Roll::new(3).reroll_one(true).bonus_dice(Dice::new(1, 4));
/// assert_eq!(blessed_halfling.mean()?.decimal(3).to_string(), "16.475");
///
/// // Sources never stack, and one of each side cancels them all.
/// let cancelled = Roll::new(0).advantage().advantage().disadvantage();
/// assert_eq!(cancelled.against(11).chance()?.to_string(), "1/2");
/// # Ok::<(), d20_odds::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Roll {
    pub(crate) modifier: i32,
    /// How many dice the sources of advantage call for; 1 if there are none.
    best_of: u8,
    disadvantage: bool,
    pub(super) reroll_one: bool,
    pub(super) min_roll: u8,
    pub(super) bonus: Dice,
    pub(super) penalty: Dice,
}

impl Roll {
    /// One d20 plus a modifier.
    pub const fn new(modifier: i32) -> Self {
        Self {
            modifier,
            best_of: 1,
            disadvantage: false,
            reroll_one: false,
            min_roll: 1,
            bonus: Dice::flat(0),
            penalty: Dice::flat(0),
        }
    }

    /// Adds a source. Sources never stack, and with one of each side a single die is rolled.
    #[must_use]
    pub fn mode(mut self, source: Mode) -> Self {
        match source {
            Mode::Normal => {}
            Mode::Advantage => self.best_of = self.best_of.max(2),
            Mode::BestOfThree => self.best_of = 3,
            Mode::Disadvantage => self.disadvantage = true,
        }
        self
    }

    /// Adds a source of advantage.
    #[must_use]
    pub fn advantage(self) -> Self {
        self.mode(Mode::Advantage)
    }

    /// Adds a source of disadvantage.
    #[must_use]
    pub fn disadvantage(self) -> Self {
        self.mode(Mode::Disadvantage)
    }

    /// Halfling Lucky: if any die shows 1, one such die is rolled again and the new face stands.
    #[must_use]
    pub fn reroll_one(mut self, reroll: bool) -> Self {
        self.reroll_one = reroll;
        self
    }

    /// A lower face counts as this one, from 1 to 20. Reliable Talent is 10.
    #[must_use]
    pub fn min_roll(mut self, face: u8) -> Self {
        self.min_roll = face;
        self
    }

    /// Adds dice to the total, as Bless does. Each call adds to those before.
    #[must_use]
    pub fn bonus_dice(mut self, dice: impl Into<Dice>) -> Self {
        self.bonus = take(&mut self.bonus) + dice.into();
        self
    }

    /// Takes dice off the total, as Bane does. Each call adds to those before.
    #[must_use]
    pub fn penalty_dice(mut self, dice: impl Into<Dice>) -> Self {
        self.penalty = take(&mut self.penalty) + dice.into();
        self
    }

    /// The check of this roll against a DC.
    pub const fn against(self, dc: i32) -> Check {
        Check::new(self, dc)
    }

    /// The distribution of the total.
    ///
    /// ```
    /// let totals = d20_odds::Roll::new(5).advantage().distribution()?;
    /// assert_eq!(totals.median(), 20);
    /// # Ok::<(), d20_odds::Error>(())
    /// ```
    ///
    /// # Errors
    /// [`OutOfRange`](crate::ErrorKind::OutOfRange) for a `min_roll` outside 1 to 20 or a die
    /// without sides; [`Limit`](crate::ErrorKind::Limit) if the default [`Budget`] runs out or a
    /// total does not fit `i64`.
    pub fn distribution(&self) -> Result<Pmf> {
        self.distribution_within(&mut Budget::default())
    }

    /// [`distribution`](Self::distribution) within a budget.
    ///
    /// # Errors
    /// As [`distribution`](Self::distribution).
    pub fn distribution_within(&self, budget: &mut Budget) -> Result<Pmf> {
        let Prepared { naturals, dice, flat } = self.prepare(budget)?;
        let fixed = naturals.try_map_within(|&face| narrow(i128::from(face) + flat), budget)?;
        dice.plus_within(&fixed, budget)
    }

    /// The mean total.
    ///
    /// # Errors
    /// As [`distribution`](Self::distribution).
    pub fn mean(&self) -> Result<Fraction> {
        self.mean_within(&mut Budget::default())
    }

    /// [`mean`](Self::mean) within a budget.
    ///
    /// # Errors
    /// As [`distribution`](Self::distribution).
    pub fn mean_within(&self, budget: &mut Budget) -> Result<Fraction> {
        exact::answer(self.distribution_within(budget)?.mean(), budget)
    }

    /// Rolls it: the d20s, any reroll, the bonus dice and then the penalty dice.
    ///
    /// ```
    /// use d20_odds::{Roll, Seeded};
    ///
    /// let rolled = Roll::new(5).advantage().play(&mut Seeded::new(7))?;
    /// assert_eq!(rolled.faces().max(), Some(rolled.natural()));
    /// assert_eq!(rolled.total(), i64::from(rolled.natural()) + 5);
    /// # Ok::<(), d20_odds::Error>(())
    /// ```
    ///
    /// # Errors
    /// [`Randomness`](crate::ErrorKind::Randomness) if the source fails, or as
    /// [`distribution`](Self::distribution).
    pub fn play(&self, source: &mut (impl RandomSource + ?Sized)) -> Result<Rolled> {
        self.check()?;
        self.play_with(&mut Player::new(source))
    }

    pub(crate) fn play_with(
        &self,
        player: &mut Player<'_, impl RandomSource + ?Sized>,
    ) -> Result<Rolled> {
        let mut faces = [0; 3];
        let rolled = &mut faces[..self.d20s().0.into()];
        for face in rolled.iter_mut() {
            *face = player.d20()?;
        }
        let one = rolled.iter_mut().find(|face| self.reroll_one && **face == 1);
        let rerolled = one.is_some();
        if let Some(face) = one {
            *face = player.d20()?;
        }
        let natural = self.natural_of(rolled.iter().copied());
        let dice = self.bonus.play(player)? - self.penalty.play(player)?;
        let total = narrow(i128::from(natural) + self.flat() + dice)?;
        Ok(Rolled { total, natural, faces, rerolled })
    }

    /// What becomes of a roll when its lowest d20 is rolled again and shows `face`.
    pub(crate) fn with_lowest_replaced(&self, mut rolled: Rolled, face: u8) -> Result<Rolled> {
        let added = i128::from(rolled.total) - i128::from(rolled.natural);
        if let Some(lowest) = rolled.faces.iter_mut().filter(|face| **face != 0).min() {
            *lowest = face;
        }
        rolled.natural = self.natural_of(rolled.faces());
        rolled.total = narrow(i128::from(rolled.natural) + added)?;
        Ok(rolled)
    }

    /// The natural, when the d20s show these faces.
    pub(crate) fn natural_of(&self, faces: impl Iterator<Item = u8>) -> u8 {
        let kept = if self.d20s().1 { faces.min() } else { faces.max() };
        kept.unwrap_or(1).max(self.min_roll)
    }

    /// This roll with another's sources, modifier and dice added.
    pub(crate) fn plus(mut self, other: &Self) -> Self {
        self.best_of = self.best_of.max(other.best_of);
        self.disadvantage |= other.disadvantage;
        self.bonus_dice(other.bonus.clone() + other.modifier).penalty_dice(other.penalty.clone())
    }

    pub(crate) fn check(&self) -> Result<()> {
        in_range("min_roll", self.min_roll, 1..=20)?;
        self.bonus.check().and_then(|()| self.penalty.check())
    }

    /// How many d20s are rolled, and whether the lowest is kept.
    pub(super) const fn d20s(&self) -> (u8, bool) {
        match (self.best_of, self.disadvantage) {
            (1, true) => (2, true),
            (_, true) => (1, false),
            (count, false) => (count, false),
        }
    }

    pub(super) fn flat(&self) -> i128 {
        i128::from(self.modifier) + self.bonus.flat - self.penalty.flat
    }
}

/// A plain d20.
impl Default for Roll {
    fn default() -> Self {
        Self::new(0)
    }
}

/// Reading back what was given.
impl Roll {
    /// The modifier.
    pub const fn get_modifier(&self) -> i32 {
        self.modifier
    }

    /// What its sources of advantage and disadvantage come to.
    pub const fn get_mode(&self) -> Mode {
        match self.d20s() {
            (1, _) => Mode::Normal,
            (_, true) => Mode::Disadvantage,
            (2, false) => Mode::Advantage,
            (_, false) => Mode::BestOfThree,
        }
    }

    /// What [`reroll_one`](Self::reroll_one) was given, or its default.
    pub const fn get_reroll_one(&self) -> bool {
        self.reroll_one
    }

    /// What [`min_roll`](Self::min_roll) was given, or its default.
    pub const fn get_min_roll(&self) -> u8 {
        self.min_roll
    }

    /// All its bonus dice.
    pub const fn get_bonus_dice(&self) -> &Dice {
        &self.bonus
    }

    /// All its penalty dice.
    pub const fn get_penalty_dice(&self) -> &Dice {
        &self.penalty
    }
}
