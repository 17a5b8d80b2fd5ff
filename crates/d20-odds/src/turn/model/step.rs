//! The steps of a routine.

use super::{AttackStep, Gate, Outcome, StepName};
use crate::harm::{Damage, Dice};
use crate::roll::Roll;
use crate::turn::OnSuccess;

/// One step of a [`Routine`](super::Routine). Each kind converts into it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Step {
    /// An attack roll.
    Attack(AttackStep),
    /// A saving throw by the target.
    Save(SaveStep),
    /// Damage without a roll.
    Auto(AutoStep),
}

/// What every kind of step has.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Common {
    pub(crate) name: Option<StepName>,
    pub(crate) count: u32,
    pub(crate) after: Option<Outcome>,
    pub(crate) damage: Damage,
}

impl Common {
    pub(super) const fn new(damage: Damage) -> Self {
        Self { name: None, count: 1, after: None, damage }
    }
}

impl Step {
    pub(crate) const fn common(&self) -> &Common {
        match self {
            Self::Attack(step) => &step.common,
            Self::Save(step) => &step.common,
            Self::Auto(step) => &step.common,
        }
    }
}

/// What a roll must reach.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Dc {
    Fixed(i32),
    /// Follows from a fresh roll of this damage.
    Concentration(Dice),
}

/// A saving throw that the target makes. Its outcome is the target's: a success is bad for you.
///
/// Under Pathfinder's rules it is a basic save, for double, full, half or no damage.
///
/// ```
/// use d20_odds::routine::{Routine, Rules, SaveStep, Target};
/// use d20_odds::{Dice, Roll};
///
/// let fireball = SaveStep::new(Roll::new(9), 21).damage(Dice::new(6, 6));
/// let odds = Routine::new(Rules::Pathfinder).step(fireball).odds(Target::new())?;
/// assert_eq!(odds.round(1).unwrap().damage().max(), 72);
/// # Ok::<(), d20_odds::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct SaveStep {
    pub(crate) common: Common,
    pub(crate) gate: Gate,
    roll: Roll,
    pub(crate) dc: Dc,
    on_success: OnSuccess,
    evasion: bool,
    shift: Option<i32>,
}

impl SaveStep {
    /// The target makes this roll against a DC. There is no damage until some is given.
    pub fn new(roll: Roll, dc: i32) -> Self {
        Self::against(roll, Dc::Fixed(dc))
    }

    /// A 5e save to keep concentrating after this damage. The DC is half of a fresh roll of it,
    /// rounded down, but from 10 to 30.
    pub fn concentration(roll: Roll, damage_taken: impl Into<Dice>) -> Self {
        Self::against(roll, Dc::Concentration(damage_taken.into()))
    }

    fn against(roll: Roll, dc: Dc) -> Self {
        let (damage, gate, on_success) = Default::default();
        Self {
            common: Common::new(damage),
            gate,
            roll,
            dc,
            on_success,
            evasion: false,
            shift: None,
        }
    }

    /// The damage of a failed save.
    #[must_use]
    pub fn damage(mut self, damage: impl Into<Damage>) -> Self {
        self.common.damage = damage.into();
        self
    }

    /// What the target takes if it succeeds.
    #[must_use]
    pub fn on_success(mut self, effect: OnSuccess) -> Self {
        self.on_success = effect;
        self
    }

    /// In 5e, as [`Save::evasion`](crate::Save::evasion). In Pathfinder a success becomes a
    /// critical success, as with Juggernaut.
    #[must_use]
    pub fn evasion(mut self, evasion: bool) -> Self {
        self.evasion = evasion;
        self
    }

    /// Pathfinder only, as [`DegreeCheck::shift`](crate::DegreeCheck::shift).
    #[must_use]
    pub fn shift(mut self, degrees: i32) -> Self {
        self.shift = Some(degrees);
        self
    }

    step_methods!();

    /// The DC, unless it is a save for concentration.
    pub const fn get_dc(&self) -> Option<i32> {
        if let Dc::Fixed(dc) = self.dc { Some(dc) } else { None }
    }

    /// The damage that sets the DC, if it is a save for concentration.
    pub const fn get_concentration(&self) -> Option<&Dice> {
        if let Dc::Concentration(damage) = &self.dc { Some(damage) } else { None }
    }
}

/// Damage that needs no roll, such as a Magic Missile. It counts as a success.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct AutoStep {
    pub(crate) common: Common,
    pub(crate) gate: Gate,
}

impl AutoStep {
    /// A step that deals this damage.
    pub fn new(damage: impl Into<Damage>) -> Self {
        Self { common: Common::new(damage.into()), gate: Gate::default() }
    }

    step_methods!();
}

impl From<AttackStep> for Step {
    fn from(step: AttackStep) -> Self {
        Self::Attack(step)
    }
}

impl From<SaveStep> for Step {
    fn from(step: SaveStep) -> Self {
        Self::Save(step)
    }
}

impl From<AutoStep> for Step {
    fn from(step: AutoStep) -> Self {
        Self::Auto(step)
    }
}

/// Reading back what was given.
impl SaveStep {
    /// The target's roll.
    pub const fn get_roll(&self) -> &Roll {
        &self.roll
    }

    /// What [`on_success`](Self::on_success) was given, or its default.
    pub const fn get_on_success(&self) -> OnSuccess {
        self.on_success
    }

    /// What [`evasion`](Self::evasion) was given, or its default.
    pub const fn get_evasion(&self) -> bool {
        self.evasion
    }

    /// What [`shift`](Self::shift) was given, or its default.
    pub const fn get_shift(&self) -> Option<i32> {
        self.shift
    }
}
