//! A turn: the routine whose attacks are independent, but for one rider.
//!
//! It is played as a routine, and its odds take a shorter way. Three attacks without a rider are
//! one attack's distribution cubed. With a rider there are only two states, waiting and spent.

mod attack;
mod played;
mod sweep;

use alloc::vec::Vec;

use oddsmith_core::{Budget, Fraction, Pmf, Probability, RandomSource, Result};

use self::AttackOutcome::{Critical, Hit, Miss};
pub use self::attack::{Attack, AttackOutcome};
pub use self::played::{PlayedAttack, PlayedTurn};
pub use self::sweep::SweepRow;
use super::model::{Resource, Routine, StepName, Target};
use super::plan::Untyped;
use super::play::Encounter;
use crate::cost;
use crate::exact::{self, check_count};
use crate::harm::{Blow, CritRule, Damage, Defenses, Force, Player, Share};
use crate::rules::Rules;

/// The name of the steps that may carry the rider.
const CARRIER: StepName = StepName::new("carrier");

/// One turn of attacks against one target: from 1 to 1,000 of them, in the order they are made.
///
/// ```
/// use d20_odds::{Attack, Defenses, Dice, Roll, Turn};
///
/// let fists = Attack::new(Roll::new(5), Dice::flat(3)).count(2);
/// let turn = Turn::new([fists]).defenses(Defenses::new().resistant_to_all(true));
/// // Each hit is halved on its own, so two deal 2 and not 3.
/// assert_eq!(format!("{:?}", turn.odds(10)?.damage()), "{0: 1/25, 1: 8/25, 2: 16/25}");
/// # Ok::<(), d20_odds::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Turn {
    pub(crate) attacks: Vec<Attack>,
    rider: Option<Damage>,
    crit_rule: CritRule,
    defenses: Defenses,
}

/// The odds of a [`Turn`] against one AC.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TurnOdds {
    outcomes: Vec<Pmf<AttackOutcome>>,
    any_hit: Probability,
    any_crit: Probability,
    damage: Pmf,
}

impl Turn {
    /// A turn of these attacks.
    pub fn new(attacks: impl IntoIterator<Item = Attack>) -> Self {
        let (crit_rule, defenses) = Default::default();
        Self { attacks: attacks.into_iter().collect(), rider: None, crit_rule, defenses }
    }

    /// Damage that joins the turn's first hit, critical or not: Sneak Attack. It is doubled and
    /// halved along with that hit's own. Without a type, it has that of the attack's damage if
    /// that has exactly one.
    #[must_use]
    pub fn rider(mut self, damage: impl Into<Damage>) -> Self {
        self.rider = Some(damage.into());
        self
    }

    /// What a critical hit deals.
    #[must_use]
    pub fn crit_rule(mut self, rule: CritRule) -> Self {
        self.crit_rule = rule;
        self
    }

    /// The target's resistances, vulnerabilities and immunities.
    #[must_use]
    pub fn defenses(mut self, defenses: Defenses) -> Self {
        self.defenses = defenses;
        self
    }

    /// The chances to hit this AC, and the distribution of the damage taken.
    ///
    /// # Errors
    /// [`OutOfRange`](crate::ErrorKind::OutOfRange) if there are no attacks or one has a number
    /// outside its range; [`Limit`](crate::ErrorKind::Limit) for over 1,000 attacks, or if the
    /// default [`Budget`] runs out or a total does not fit `i64`.
    pub fn odds(&self, ac: i32) -> Result<TurnOdds> {
        self.odds_within(ac, &mut Budget::default())
    }

    /// [`odds`](Self::odds) within a budget.
    ///
    /// # Errors
    /// As [`odds`](Self::odds).
    pub fn odds_within(&self, ac: i32, budget: &mut Budget) -> Result<TurnOdds> {
        self.check()?;
        let outcomes = |attack: &Attack| attack.outcomes(&attack.roll.prepare(budget)?, ac, budget);
        let outcomes = self.attacks.iter().map(outcomes).collect::<Result<Vec<_>>>()?;
        let (mut independent, mut carriers) = (Vec::new(), Vec::new());
        for (attack, outcomes) in self.attacks.iter().zip(&outcomes) {
            let alone = outcomes.and_then_within(
                |&outcome, budget| self.taken(attack, outcome, false, budget),
                budget,
            )?;
            if self.may_carry_rider(attack) {
                carriers.push((attack, outcomes, alone));
            } else {
                independent.push(alone.repeat_within(attack.count, budget)?);
            }
        }
        if !carriers.is_empty() {
            independent.push(self.with_rider(&carriers, budget)?);
        }
        Ok(TurnOdds {
            damage: exact::sum(independent, budget)?,
            any_hit: self.at_least_one(Hit, &outcomes, budget)?,
            any_crit: self.at_least_one(Critical, &outcomes, budget)?,
            outcomes,
        })
    }

    /// The damage of the attacks that can carry the rider, each given with its outcomes and its
    /// damage without the rider. It works back from the last, keeping what the rest of the turn
    /// deals if the rider is still waiting, and if it is spent.
    fn with_rider(
        &self,
        carriers: &[(&Attack, &Pmf<AttackOutcome>, Pmf)],
        budget: &mut Budget,
    ) -> Result<Pmf> {
        let steps = carriers.iter().rev().map(|(attack, _, alone)| (alone, attack.count));
        let bytes = exact::bytes_of_running_sums(steps).saturating_mul(cost::SUMS_PER_CARRIER);
        budget.clone().spend_on_bytes(bytes)?;
        let (mut waiting, mut spent) = (Pmf::constant(0), Pmf::constant(0));
        for (index, (attack, outcomes, alone)) in carriers.iter().enumerate().rev() {
            let mut taken = |outcome| self.taken(attack, outcome, true, budget);
            let blows = [taken(Miss)?, taken(Hit)?, taken(Critical)?];
            for earlier in (0..attack.count).rev() {
                let rest = |outcome| if outcome == Miss { &waiting } else { &spent };
                waiting = outcomes.and_then_within(
                    |&outcome, budget| blows[outcome as usize].plus_within(rest(outcome), budget),
                    budget,
                )?;
                if (index, earlier) != (0, 0) {
                    spent = alone.plus_within(&spent, budget)?;
                }
            }
        }
        Ok(waiting)
    }

    /// Plays the turn: each attack's roll, and then its damage.
    ///
    /// # Errors
    /// [`Randomness`](crate::ErrorKind::Randomness) if the source fails, or as
    /// [`odds`](Self::odds).
    pub fn play(&self, ac: i32, source: &mut (impl RandomSource + ?Sized)) -> Result<PlayedTurn> {
        self.check()?;
        let target = Target::from(ac).defenses(self.defenses.clone());
        let round =
            Encounter::new(&self.to_routine(), target)?.next_with(&mut Player::new(source))?;
        let attacks = round.steps().filter_map(|step| {
            Some(PlayedAttack {
                roll: step.roll()?,
                outcome: AttackOutcome::of(step.outcome()),
                damage: step.damage(),
                carried_rider: step.spent().next().is_some(),
            })
        });
        Ok(PlayedTurn { attacks: attacks.collect(), damage: round.damage() })
    }

    /// The same attacks as a routine of one round, to add flags, resources or rounds to. The
    /// rider is its first resource. The defenses are left out, as they belong to its [`Target`].
    ///
    /// ```
    /// use d20_odds::routine::Resource;
    /// use d20_odds::{Attack, Dice, Roll, Turn};
    ///
    /// let turn = Turn::new([Attack::new(Roll::new(7), Dice::new(1, 6) + 4)]).rider(Dice::new(3, 6));
    /// let plain = turn.odds(15)?.damage().mean();
    /// assert_eq!(turn.to_routine().odds(15)?.total(), plain);
    /// assert!(turn.to_routine().resource(Resource::heroic_inspiration()).odds(15)?.total() > plain);
    /// # Ok::<(), d20_odds::Error>(())
    /// ```
    pub fn to_routine(&self) -> Routine {
        let mut routine = Routine::new(Rules::Fifth).crit_rule(self.crit_rule);
        for attack in &self.attacks {
            let step = attack.to_step();
            routine = routine.step(if attack.no_rider { step } else { step.name(CARRIER) });
        }
        match &self.rider {
            Some(rider) if self.attacks.iter().any(|attack| !attack.no_rider) => {
                routine.resource(Resource::rider(rider.clone()).at([CARRIER]))
            }
            _ => routine,
        }
    }

    pub(crate) fn check(&self) -> Result<()> {
        let count = self.attacks.iter().map(|attack| u64::from(attack.count.max(1))).sum();
        check_count("attacks", count)?;
        self.attacks.iter().try_for_each(Attack::check)?;
        self.defenses.check()?;
        self.rider.iter().try_for_each(Damage::check)
    }

    pub(crate) fn may_carry_rider(&self, attack: &Attack) -> bool {
        self.rider.is_some() && !attack.no_rider
    }

    /// The damage taken from one attack that came out this way.
    pub(crate) fn taken(
        &self,
        attack: &Attack,
        outcome: AttackOutcome,
        with_rider: bool,
        budget: &mut Budget,
    ) -> Result<Pmf> {
        let untyped = Untyped::in_a_turn(attack.get_damage());
        let force = match outcome {
            Miss | Hit => Force::Plain(Share::Full),
            Critical => Force::Critical(self.crit_rule),
        };
        let mut blow = Blow::new(Rules::Fifth, force);
        if outcome == Miss {
            blow.add(attack.get_miss_damage(), untyped.own.borrowed(), budget)?;
        } else {
            blow.add(attack.get_damage(), untyped.own.borrowed(), budget)?;
            if with_rider && let Some(rider) = &self.rider {
                blow.add(rider, untyped.added.borrowed(), budget)?;
            }
        }
        if outcome == Critical {
            blow.add_extra(attack.get_crit_damage(), untyped.critical.borrowed(), budget)?;
        }
        blow.taken(&self.defenses, None, budget)
    }

    /// The chance that some attack comes out this well or better.
    pub(crate) fn at_least_one(
        &self,
        wanted: AttackOutcome,
        outcomes: &[Pmf<AttackOutcome>],
        budget: &mut Budget,
    ) -> Result<Probability> {
        let mut none = Fraction::ONE;
        for (attack, outcomes) in self.attacks.iter().zip(outcomes) {
            let worse = outcomes.chance_that(|&outcome| outcome < wanted);
            let every_time = exact::power(worse.as_fraction(), attack.count, budget)?;
            none = exact::times(&none, &every_time, budget)?;
        }
        exact::answer(Fraction::ONE - none, budget)?.try_into()
    }
}

impl TurnOdds {
    /// The damage that the target takes in the turn.
    pub const fn damage(&self) -> &Pmf {
        &self.damage
    }

    /// For each [`Attack`] of the turn, the chance that it hits, critically or not, when it is
    /// made once.
    pub fn hit_chances(&self) -> impl DoubleEndedIterator<Item = Probability> + ExactSizeIterator {
        self.outcomes.iter().map(|outcomes| outcomes.at_least(Hit))
    }

    /// For each [`Attack`] of the turn, the chance of a critical hit when it is made once.
    pub fn crit_chances(&self) -> impl DoubleEndedIterator<Item = Probability> + ExactSizeIterator {
        self.outcomes.iter().map(|outcomes| outcomes.chance(Critical))
    }

    /// The chance of at least one hit in the turn.
    pub fn any_hit_chance(&self) -> Probability {
        self.any_hit.clone()
    }

    /// The chance of at least one critical hit in the turn.
    pub fn any_crit_chance(&self) -> Probability {
        self.any_crit.clone()
    }
}

/// Reading back what was given.
impl Turn {
    /// The attacks, in order.
    pub fn get_attacks(&self) -> impl ExactSizeIterator<Item = &Attack> {
        self.attacks.iter()
    }

    /// What [`rider`](Self::rider) was given, or its default.
    pub const fn get_rider(&self) -> Option<&Damage> {
        self.rider.as_ref()
    }

    /// What [`crit_rule`](Self::crit_rule) was given, or its default.
    pub const fn get_crit_rule(&self) -> CritRule {
        self.crit_rule
    }

    /// What [`defenses`](Self::defenses) was given, or its default.
    pub const fn get_defenses(&self) -> &Defenses {
        &self.defenses
    }
}
