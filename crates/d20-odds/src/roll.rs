//! One d20 roll, with everything that is added to it.

use core::mem::take;
use core::ops::RangeInclusive;

use oddsmith_core::{Budget, Fraction, Pmf, Probability, RandomSource, Result};

use crate::blow::Player;
use crate::exact::{self, in_range, narrow};
use crate::{Check, Dice, Rolled};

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
        match sources.into_iter().fold(Roll::new(0), Roll::mode).d20s() {
            (1, _) => Self::Normal,
            (_, true) => Self::Disadvantage,
            (2, false) => Self::Advantage,
            (_, false) => Self::BestOfThree,
        }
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
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Roll {
    modifier: i32,
    /// How many dice the sources of advantage call for; 1 if there are none.
    best_of: u8,
    disadvantage: bool,
    reroll_one: bool,
    min_roll: u8,
    bonus: Dice,
    penalty: Dice,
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
    /// # Errors
    /// [`Randomness`](crate::ErrorKind::Randomness) if the source fails, or as
    /// [`distribution`](Self::distribution).
    pub fn play(&self, source: &mut (impl RandomSource + ?Sized)) -> Result<Rolled> {
        self.check()?;
        self.play_with(&mut Player::new(source))
    }

    pub(crate) fn play_with(
        &self,
        Player { source, budget }: &mut Player<'_, impl RandomSource + ?Sized>,
    ) -> Result<Rolled> {
        let (count, keep_lowest) = self.d20s();
        let mut d20 = || source.below(20).map(|draw| draw as u8 + 1);
        let mut faces = [0; 3];
        let rolled = &mut faces[..count.into()];
        for face in rolled.iter_mut() {
            *face = d20()?;
        }
        let one = rolled.iter_mut().find(|face| self.reroll_one && **face == 1);
        let rerolled = one.is_some();
        if let Some(face) = one {
            *face = d20()?;
        }
        let keep = if keep_lowest { u8::min } else { u8::max };
        let natural = rolled.iter().copied().fold(rolled[0], keep).max(self.min_roll);
        let dice = self.bonus.play(*source, budget)? - self.penalty.play(*source, budget)?;
        let total = narrow(i128::from(natural) + self.flat() + dice)?;
        Ok(Rolled { faces, rerolled, natural, total })
    }

    pub(crate) fn check(&self) -> Result<()> {
        in_range("min_roll", self.min_roll, 1..=20)?;
        self.bonus.check().and_then(|()| self.penalty.check())
    }

    /// How many d20s are rolled, and whether the lowest is kept.
    fn d20s(&self) -> (u8, bool) {
        match (self.best_of, self.disadvantage) {
            (1, true) => (2, true),
            (_, true) => (1, false),
            (count, false) => (count, false),
        }
    }

    fn flat(&self) -> i128 {
        i128::from(self.modifier) + self.bonus.flat - self.penalty.flat
    }

    /// Of the ways that the d20s and a spare for the reroll can fall, those that keep at most
    /// `face`.
    fn ways_up_to(&self, face: u64) -> u64 {
        match self.d20s() {
            _ if face < self.min_roll.into() => 0,
            // Both dice are above the face; or one is, and a rerolled 1 is too.
            (_, true) => 8000 - (20 - face).pow(2) * if self.reroll_one { 22 } else { 20 },
            (count, false) => {
                let (all, without_ones) = (face.pow(count.into()), (face - 1).pow(count.into()));
                20 * without_ones + (all - without_ones) * if self.reroll_one { face } else { 20 }
            }
        }
    }

    fn naturals(&self) -> impl Iterator<Item = (u8, u64)> {
        (1..=20).map(|face| (face as u8, self.ways_up_to(face) - self.ways_up_to(face - 1)))
    }

    /// The chance that a natural and its total pass a test, if no dice are added. It does not
    /// allocate.
    pub(crate) fn plain_chance(
        &self,
        passes: impl Fn(u8, i128) -> bool,
    ) -> Option<Result<Probability>> {
        (self.bonus.is_flat() && self.penalty.is_flat()).then(|| {
            self.check()?;
            let total = |face: u8| i128::from(face) + self.flat();
            let passing = self.naturals().filter(|&(face, _)| passes(face, total(face)));
            let ways: u64 = passing.map(|(_, ways)| ways).sum();
            Probability::new(ways.into(), self.ways_up_to(20).into())
        })
    }

    pub(crate) fn prepare(&self, budget: &mut Budget) -> Result<Prepared> {
        self.check()?;
        let mut dice = self.bonus.rolled(budget)?;
        if !self.penalty.is_flat() {
            let penalty = exact::negate(&self.penalty.rolled(budget)?, budget)?;
            dice = dice.plus_within(&penalty, budget)?;
        }
        Ok(Prepared { naturals: Pmf::from_weights(self.naturals())?, dice, flat: self.flat() })
    }
}

/// A plain d20.
impl Default for Roll {
    fn default() -> Self {
        Self::new(0)
    }
}

/// A roll whose dice are worked out, ready for many DCs.
pub(crate) struct Prepared {
    naturals: Pmf<u8>,
    dice: Pmf,
    flat: i128,
}

impl Prepared {
    /// The distribution of a judgement of the natural and the margin, which is total − `dc`.
    /// A margin beyond `telling` must be judged as the nearest one in it is.
    pub(crate) fn judge<T: Ord + Clone>(
        &self,
        dc: i32,
        telling: RangeInclusive<i128>,
        judgement: impl Fn(u8, i128) -> T,
        budget: &mut Budget,
    ) -> Result<Pmf<T>> {
        let (least, most) = (telling.start() - 20, telling.end() - 1);
        let lead = |&dice: &i64| (i128::from(dice) + self.flat - i128::from(dc)).clamp(least, most);
        let leads = self.dice.try_map_within(|dice| Ok(lead(dice)), budget)?;
        let judge = |&face: &u8, lead: &i128| Ok(judgement(face, i128::from(face) + lead));
        exact::to_be_read(self.naturals.combine_within(&leads, judge, budget)?, budget)
    }
}
