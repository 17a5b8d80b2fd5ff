//! A saving throw against damage.

use oddsmith_core::{Budget, Pmf, Probability, RandomSource, Result};

use crate::blow::{Amounts, Blow, Force, Player};
use crate::{Check, Damage, Defenses, PlayedSave};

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
#[derive(Clone, Debug, PartialEq, Eq)]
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
        let save = self.check.play(source)?;
        let damage = self.taken(save.outcome, &mut Player::new(source))?;
        Ok(PlayedSave { roll: save.roll, passed: save.outcome, damage })
    }

    fn taken<A: Amounts>(&self, passed: bool, amounts: &mut A) -> Result<A::Amount> {
        let force = match (self.on_success, self.evasion, passed) {
            (OnSuccess::Half, true, true) | (OnSuccess::Nothing, _, true) => {
                return amounts.sum([].into());
            }
            (OnSuccess::Half, true, false) | (OnSuccess::Half, false, true) => Force::Half,
            (_, _, false) => Force::Full,
        };
        Blow::plain(&self.damage, force).taken(&self.defenses, amounts)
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
