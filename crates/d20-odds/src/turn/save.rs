//! A saving throw against damage.

use oddsmith_core::internal::keywords;
use oddsmith_core::{Budget, Pmf, Probability, RandomSource, Result};

use crate::harm::{Amounts, Blow, Damage, DamageType, Defenses, Force, Player, Share};
use crate::roll::{Check, Degree, Rolled};
use crate::rules::Rules;

keywords! {
    /// What a target that makes its save still takes.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum OnSuccess("effect on a success") {
        /// Half the damage.
        #[default]
        Half = "half",
        /// No damage.
        Nothing = "none",
    }
}

impl OnSuccess {
    /// What a target takes after a save that came out so. In Pathfinder the save is a basic one,
    /// and evasion has had its effect on the outcome already.
    pub(crate) fn share(self, outcome: Degree, evasion: bool, rules: Rules) -> Share {
        let evades = evasion && rules == Rules::Fifth && self == Self::Half;
        match outcome {
            Degree::CriticalFailure => Share::Double,
            Degree::Failure if evades => Share::Half,
            Degree::Failure => Share::Full,
            Degree::Success if self == Self::Half && !evades => Share::Half,
            Degree::Success | Degree::CriticalSuccess => Share::Nothing,
        }
    }
}

/// One target's saving throw against damage. There are no critical hits.
///
/// ```
/// use d20_odds::{Dice, Roll, Save};
///
/// let fireball = Save::new(Roll::new(4).against(15), Dice::new(8, 6));
/// assert_eq!(fireball.odds()?.damage().mean().to_string(), "167/8");
/// assert_eq!(fireball.evasion(true).odds()?.damage().mean().to_string(), "55/8");
/// # Ok::<(), d20_odds::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Save {
    check: Check,
    damage: Damage,
    on_success: OnSuccess,
    evasion: bool,
    defenses: Defenses,
}

/// The odds of a [`Save`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SaveOdds {
    pass: Probability,
    damage: Pmf,
}

impl Save {
    /// The target makes this check, and takes half the damage if it passes.
    pub fn new(check: Check, damage: impl Into<Damage>) -> Self {
        let (on_success, defenses) = Default::default();
        Self { check, damage: damage.into(), on_success, evasion: false, defenses }
    }

    /// What the target takes if it passes.
    #[must_use]
    pub fn on_success(mut self, effect: OnSuccess) -> Self {
        self.on_success = effect;
        self
    }

    /// Where a success would halve the damage, the target takes none, and half on a failure.
    #[must_use]
    pub fn evasion(mut self, evasion: bool) -> Self {
        self.evasion = evasion;
        self
    }

    /// The target's resistances, vulnerabilities and immunities.
    #[must_use]
    pub fn defenses(mut self, defenses: Defenses) -> Self {
        self.defenses = defenses;
        self
    }

    /// The chance to pass, and the distribution of the damage taken.
    ///
    /// # Errors
    /// As [`Roll::distribution`](crate::Roll::distribution).
    pub fn odds(&self) -> Result<SaveOdds> {
        self.odds_within(&mut Budget::default())
    }

    /// [`odds`](Self::odds) within a budget.
    ///
    /// # Errors
    /// As [`Roll::distribution`](crate::Roll::distribution).
    pub fn odds_within(&self, budget: &mut Budget) -> Result<SaveOdds> {
        self.damage.check()?;
        self.defenses.check()?;
        let passing = self.check.passing(budget)?;
        let damage =
            passing.and_then_within(|&passed, budget| self.taken(passed, budget), budget)?;
        Ok(SaveOdds { pass: passing.chance(true), damage })
    }

    /// Rolls the save, and then the damage if any is due.
    ///
    /// # Errors
    /// As [`Roll::play`](crate::Roll::play).
    pub fn play(&self, source: &mut (impl RandomSource + ?Sized)) -> Result<PlayedSave> {
        self.damage.check()?;
        self.defenses.check()?;
        let save = self.check.play(source)?;
        let damage = self.taken(save.outcome, &mut Player::new(source))?;
        Ok(PlayedSave { roll: save.roll, passed: save.outcome, damage })
    }

    fn taken<A: Amounts>(&self, passed: bool, amounts: &mut A) -> Result<A::Amount> {
        let outcome = if passed { Degree::Success } else { Degree::Failure };
        let share = self.on_success.share(outcome, self.evasion, Rules::Fifth);
        let mut blow = Blow::new(Rules::Fifth, Force::Plain(share));
        blow.add(&self.damage, DamageType::UNNAMED, amounts.budget())?;
        blow.taken(&self.defenses, None, amounts)
    }
}

impl SaveOdds {
    /// The chance that the target passes.
    pub fn pass_chance(&self) -> Probability {
        self.pass.clone()
    }

    /// The damage that the target takes.
    pub const fn damage(&self) -> &Pmf {
        &self.damage
    }
}

/// A [`Save`] that has been rolled.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PlayedSave {
    roll: Rolled,
    passed: bool,
    damage: i64,
}

impl PlayedSave {
    /// The target's roll.
    pub const fn roll(&self) -> Rolled {
        self.roll
    }

    /// Whether the target passed.
    pub const fn passed(&self) -> bool {
        self.passed
    }

    /// The damage taken.
    pub const fn damage(&self) -> i64 {
        self.damage
    }
}

/// Reading back what was given.
impl Save {
    /// The target's check.
    pub const fn get_check(&self) -> &Check {
        &self.check
    }

    /// The damage of a failed save.
    pub const fn get_damage(&self) -> &Damage {
        &self.damage
    }

    /// What [`on_success`](Self::on_success) was given, or its default.
    pub const fn get_on_success(&self) -> OnSuccess {
        self.on_success
    }

    /// What [`evasion`](Self::evasion) was given, or its default.
    pub const fn get_evasion(&self) -> bool {
        self.evasion
    }

    /// What [`defenses`](Self::defenses) was given, or its default.
    pub const fn get_defenses(&self) -> &Defenses {
        &self.defenses
    }
}
