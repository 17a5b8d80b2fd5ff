//! Whom a routine is played against.

use oddsmith_core::Result;
use oddsmith_core::internal::in_range;

use crate::exact::MOST_NUMBER;
use crate::harm::Defenses;

/// The one target of a routine. A whole number converts into a target with that AC.
///
/// ```
/// use d20_odds::{Defenses, routine::Target};
///
/// let skeleton = Target::new().ac(13).hp(13).defenses(Defenses::new().vulnerable("bludgeoning"));
/// assert_eq!(skeleton.get_ac(), Target::from(13).get_ac());
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Target {
    ac: Option<i32>,
    hp: Option<u32>,
    defenses: Defenses,
}

impl Target {
    /// A target of which nothing is known. That will do for a routine without attacks.
    pub fn new() -> Self {
        Self::default()
    }

    /// Its armour class.
    #[must_use]
    pub fn ac(mut self, ac: i32) -> Self {
        self.ac = Some(ac);
        self
    }

    /// Its hit points, from 1 to 2³¹ − 1. They ask for the chance to kill, and change nothing
    /// else: every round is played in full.
    #[must_use]
    pub fn hp(mut self, hp: u32) -> Self {
        self.hp = Some(hp);
        self
    }

    /// Its resistances, weaknesses, vulnerabilities and immunities.
    #[must_use]
    pub fn defenses(mut self, defenses: Defenses) -> Self {
        self.defenses = defenses;
        self
    }

    pub(crate) fn check(&self) -> Result<()> {
        if let Some(hp) = self.hp {
            in_range("hp", hp, 1..=MOST_NUMBER)?;
        }
        self.defenses.check()
    }
}

impl From<i32> for Target {
    fn from(ac: i32) -> Self {
        Self::new().ac(ac)
    }
}

impl From<&Self> for Target {
    fn from(target: &Self) -> Self {
        target.clone()
    }
}

/// Reading back what was given.
impl Target {
    /// Its armour class.
    pub const fn get_ac(&self) -> Option<i32> {
        self.ac
    }

    /// Its hit points.
    pub const fn get_hp(&self) -> Option<u32> {
        self.hp
    }

    /// Its defenses.
    pub const fn get_defenses(&self) -> &Defenses {
        &self.defenses
    }
}
