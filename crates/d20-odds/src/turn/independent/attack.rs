//! One attack of a turn.

use oddsmith_core::internal::{in_range, keywords};
use oddsmith_core::{Budget, Pmf, Result};

use crate::harm::Damage;
use crate::roll::{Degree, Prepared, Roll};
use crate::turn::judge::Judge;
use crate::turn::model::AttackStep;

keywords! {
    /// How an attack roll came out. They order from worst to best.
    pub enum AttackOutcome("attack outcome") {
        /// A natural 1, or a total under the AC.
        Miss = "miss",
        /// An ordinary hit.
        Hit = "hit",
        /// A critical hit.
        Critical = "critical",
    }
}

impl AttackOutcome {
    pub(super) const fn of(degree: Degree) -> Self {
        match degree {
            Degree::CriticalFailure | Degree::Failure => Self::Miss,
            Degree::Success => Self::Hit,
            Degree::CriticalSuccess => Self::Critical,
        }
    }
}

/// An attack roll and its damage. Put it in a [`Turn`](crate::Turn) to ask about it.
///
/// A natural 1 misses. A natural in the critical range is a critical hit whatever the AC.
///
/// ```
/// use d20_odds::{Attack, Dice, Roll, Turn};
///
/// let greataxe = Attack::new(Roll::new(9).advantage(), Dice::new(1, 12) + 5)
///     .count(2)
///     .crit_on(19)
///     .crit_damage(Dice::new(1, 12));
/// let odds = Turn::new([greataxe]).odds(17)?;
/// assert_eq!(odds.any_crit_chance().percent(2).to_string(), "34.39%");
/// # Ok::<(), d20_odds::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Attack {
    pub(crate) roll: Roll,
    damage: Damage,
    pub(crate) count: u32,
    crit_on: u8,
    auto_crit: bool,
    crit_damage: Damage,
    miss_damage: Damage,
    pub(crate) no_rider: bool,
}

impl Attack {
    /// An attack that is made once, and deals this damage on a hit.
    pub fn new(roll: Roll, damage: impl Into<Damage>) -> Self {
        Self {
            roll,
            damage: damage.into(),
            count: 1,
            crit_on: 20,
            auto_crit: false,
            crit_damage: Damage::default(),
            miss_damage: Damage::default(),
            no_rider: false,
        }
    }

    /// Makes the attack so many times in a row, at least once.
    #[must_use]
    pub fn count(mut self, times: u32) -> Self {
        self.count = times;
        self
    }

    /// The lowest natural that is a critical hit, from 2 to 20.
    #[must_use]
    pub fn crit_on(mut self, natural: u8) -> Self {
        self.crit_on = natural;
        self
    }

    /// Every hit is critical, as on a paralysed target within 5 feet. A miss is still a miss.
    #[must_use]
    pub fn auto_crit(mut self, auto_crit: bool) -> Self {
        self.auto_crit = auto_crit;
        self
    }

    /// Added once on a critical hit, and never doubled or maximised: Brutal Critical.
    /// Without a type, it has that of the attack's damage if that has exactly one.
    #[must_use]
    pub fn crit_damage(mut self, damage: impl Into<Damage>) -> Self {
        self.crit_damage = damage.into();
        self
    }

    /// Dealt on any miss, a natural 1 included: Graze. It is not a hit, and it does not take the
    /// attack's damage type, so name its own.
    #[must_use]
    pub fn miss_damage(mut self, damage: impl Into<Damage>) -> Self {
        self.miss_damage = damage.into();
        self
    }

    /// This attack neither carries nor uses up the turn's rider.
    #[must_use]
    pub fn no_rider(mut self, no_rider: bool) -> Self {
        self.no_rider = no_rider;
        self
    }

    pub(crate) fn check(&self) -> Result<()> {
        in_range("count", self.count, 1..=1000)?;
        in_range("crit_on", self.crit_on, 2..=20)?;
        self.roll.check()?;
        [&self.damage, &self.crit_damage, &self.miss_damage].into_iter().try_for_each(Damage::check)
    }

    /// `roll` is this attack's own.
    pub(crate) fn outcomes(
        &self,
        roll: &Prepared,
        ac: i32,
        budget: &mut Budget,
    ) -> Result<Pmf<AttackOutcome>> {
        let judge = Judge::FifthAttack { crit_on: self.crit_on };
        let outcome =
            |natural, margin| AttackOutcome::of(judge.outcome(natural, margin, self.auto_crit));
        roll.judge(ac, -1..=0, outcome, budget)
    }

    /// The same attack as a step of a routine.
    pub(super) fn to_step(&self) -> AttackStep {
        AttackStep::new(self.roll.clone(), self.damage.clone())
            .count(self.count)
            .crit_on(self.crit_on)
            .auto_crit(self.auto_crit)
            .crit_damage(self.crit_damage.clone())
            .miss_damage(self.miss_damage.clone())
            .typed_as_in_a_turn()
    }
}

/// Reading back what was given.
impl Attack {
    /// The roll.
    pub const fn get_roll(&self) -> &Roll {
        &self.roll
    }

    /// The damage of a hit.
    pub const fn get_damage(&self) -> &Damage {
        &self.damage
    }

    /// What [`count`](Self::count) was given, or its default.
    pub const fn get_count(&self) -> u32 {
        self.count
    }

    /// What [`crit_on`](Self::crit_on) was given, or its default.
    pub const fn get_crit_on(&self) -> u8 {
        self.crit_on
    }

    /// What [`auto_crit`](Self::auto_crit) was given, or its default.
    pub const fn get_auto_crit(&self) -> bool {
        self.auto_crit
    }

    /// What [`crit_damage`](Self::crit_damage) was given, or its default.
    pub const fn get_crit_damage(&self) -> &Damage {
        &self.crit_damage
    }

    /// What [`miss_damage`](Self::miss_damage) was given, or its default.
    pub const fn get_miss_damage(&self) -> &Damage {
        &self.miss_damage
    }

    /// What [`no_rider`](Self::no_rider) was given, or its default.
    pub const fn get_no_rider(&self) -> bool {
        self.no_rider
    }
}
