//! The exact odds of a routine, in four passes.
//!
//! Two attacks with Vex have two states, vexed or not.
//! 1. `graph` asks the step function, once for each state, for every way that the attack can end:
//!    a miss, a hit or a critical hit, each with its damage and its next state.
//! 2. `best` makes any choices, from the last step backwards. Here there are none.
//! 3. `course` carries the chance of each state forwards, which gives every mean.
//! 4. `totals` does the same with a row of damage in each state, for distributions and kills.

mod answers;
mod best;
mod course;
mod graph;
mod harms;
mod throws;
mod totals;

use alloc::vec::Vec;
use core::ops::RangeInclusive;

use indexmap::{IndexMap, IndexSet};
use oddsmith_core::internal::{Whole, reducing_work};
use oddsmith_core::{Budget, Fraction, Probability, Result};
use rustc_hash::FxBuildHasher;

pub use self::answers::{RoundOdds, RoutineOdds, RoutineRow, StepOdds};
use self::best::Policy;
use self::course::{Course, Report};
use self::graph::Graph;
use self::totals::Adder;
use super::model::{Routine, Target};
use super::plan::Plan;
use super::step::Next;
use crate::cost;
use crate::exact::check_sweep;

type Map<K, V> = IndexMap<K, V, FxBuildHasher>;
/// Numbers its members as they arrive.
type Numbered<T> = IndexSet<T, FxBuildHasher>;

impl Routine {
    /// The exact odds of each round against a target, or against an AC.
    ///
    /// # Errors
    /// A mistake in the routine is reported here, and the message starts with the part at fault,
    /// counted from 0: `resources[1]: ...`.
    ///
    /// | Kind | When |
    /// |---|---|
    /// | [`Syntax`](crate::ErrorKind::Syntax) | an attack on a target without an AC; a declared flag that nothing sets; Topple without a save; a rule that needs the weapon of a step that has none |
    /// | [`UnknownName`](crate::ErrorKind::UnknownName) | a flag that is not declared; a name or kind that fits no step |
    /// | [`OutOfRange`](crate::ErrorKind::OutOfRange) | no steps or rounds; a number outside its range |
    /// | [`Unsupported`](crate::ErrorKind::Unsupported) | something of the other game's rules; a resource with a trigger or at a step where it does not work |
    /// | [`Limit`](crate::ErrorKind::Limit) | too many parts; over 10,000 states after one step; the default [`Budget`] runs out |
    pub fn odds(&self, target: impl Into<Target>) -> Result<RoutineOdds> {
        self.odds_within(target, &mut Budget::default())
    }

    /// [`odds`](Self::odds) within a budget.
    ///
    /// # Errors
    /// As [`odds`](Self::odds).
    pub fn odds_within(
        &self,
        target: impl Into<Target>,
        budget: &mut Budget,
    ) -> Result<RoutineOdds> {
        let target = target.into();
        let mut graph = Graph::new(Plan::new(self)?, &target)?;
        let course = Course::new(&mut graph, Report::Full, budget)?;
        let total = course.total(budget)?;
        let mut kills = kill_chances(&graph, &course, &target, budget)?.into_iter();
        let adder = Adder::new(graph.harms.pmfs(), budget)?;
        let mut rounds = Vec::new();
        for round in course.rounds {
            let names = graph.plan.flags.iter().map(|(name, _)| name.clone());
            rounds.push(RoundOdds {
                damage: adder.damage(&round, budget)?,
                mean: round.mean,
                kill: kills.next(),
                flags: names.zip(round.flags).collect(),
                spent: round.spent,
            });
        }
        Ok(RoutineOdds {
            rounds,
            total,
            steps: course.outcomes.into_iter().map(StepOdds).collect(),
        })
    }

    /// The mean damage, and the chance to kill if the target has hit points, at each of up to 100
    /// ACs in place of its own. The best choices are made anew for each.
    ///
    /// ```
    /// use d20_odds::routine::{AttackStep, Routine, Rules, Target};
    /// use d20_odds::{Dice, Roll};
    ///
    /// let strikes = AttackStep::new(Roll::new(12), Dice::new(1, 8) + 4).count(2).deadly(8);
    /// let rows = Routine::new(Rules::Pathfinder).step(strikes).sweep(Target::new(), 15..=25)?;
    /// assert!(rows.is_sorted_by(|easier, harder| easier.total() > harder.total()));
    /// # Ok::<(), d20_odds::Error>(())
    /// ```
    ///
    /// # Errors
    /// [`OutOfRange`](crate::ErrorKind::OutOfRange) if the range is empty or has over 100 values,
    /// or as [`odds`](Self::odds).
    pub fn sweep(
        &self,
        target: impl Into<Target>,
        acs: RangeInclusive<i32>,
    ) -> Result<Vec<RoutineRow>> {
        self.sweep_within(target, acs, &mut Budget::default())
    }

    /// [`sweep`](Self::sweep) within a budget.
    ///
    /// # Errors
    /// As [`sweep`](Self::sweep).
    pub fn sweep_within(
        &self,
        target: impl Into<Target>,
        acs: RangeInclusive<i32>,
        budget: &mut Budget,
    ) -> Result<Vec<RoutineRow>> {
        check_sweep(&acs)?;
        let target = target.into().ac(*acs.start());
        let mut graph = Graph::new(Plan::new(self)?, &target)?;
        let mut rows = Vec::new();
        for ac in acs {
            graph = graph.against(ac);
            let course = Course::new(&mut graph, Report::Means, budget)?;
            rows.push(RoutineRow {
                ac,
                total: course.total(budget)?,
                kill: kill_chances(&graph, &course, &target, budget)?,
                means: course.rounds.into_iter().map(|round| round.mean).collect(),
            });
        }
        Ok(rows)
    }
}

impl Plan {
    /// Only the chance to kill by each round.
    pub(super) fn kill_chances(
        self,
        target: &Target,
        budget: &mut Budget,
    ) -> Result<Vec<Probability>> {
        let mut graph = Graph::new(self, target)?;
        let course = Course::new(&mut graph, Report::Means, budget)?;
        kill_chances(&graph, &course, target, budget)
    }
}

fn kill_chances(
    graph: &Graph,
    course: &Course,
    target: &Target,
    budget: &mut Budget,
) -> Result<Vec<Probability>> {
    let Some(hp) = target.get_hp() else { return Ok(Vec::new()) };
    Adder::new(graph.harms.pmfs(), budget)?.kill_chances(course, hp, budget)
}

/// The best choices of a whole fight, for one who plays it.
#[derive(Clone, Debug)]
pub(super) struct Adviser {
    graph: Graph,
    policy: Policy,
}

impl Adviser {
    pub(super) fn new(plan: Plan, target: &Target, budget: &mut Budget) -> Result<Self> {
        let mut graph = Graph::new(plan, target)?;
        let policy = Policy::best(&mut graph, budget)?;
        Ok(Self { graph, policy })
    }

    /// Whether to spend at a choice. Rounds, and places in a round's order, count from 0.
    pub(super) fn spends(
        &mut self,
        (round, place): (u32, usize),
        choice: &Next,
        budget: &mut Budget,
    ) -> Result<bool> {
        // Equal nodes are one, so this finds the very node that the policy has weighed.
        let node = self.graph.explore(choice.clone(), budget)?;
        let time = round as usize * (self.graph.plan.order.len() + 1) + place;
        Ok(self.policy.spends(time, node))
    }
}

fn gcd<'a>(numbers: impl IntoIterator<Item = &'a Whole>, budget: &mut Budget) -> Result<Whole> {
    let mut common = Whole::ZERO;
    for number in numbers {
        if common.is_zero() {
            common = number.clone();
        } else if common != Whole::ONE {
            pay_for_gcd(&common, number, budget)?;
            common = common.gcd(number);
        }
    }
    Ok(common)
}

fn lcm<'a>(numbers: impl IntoIterator<Item = &'a Whole>, budget: &mut Budget) -> Result<Whole> {
    let mut common = Whole::ONE;
    for number in numbers {
        if *number != common {
            pay_for_gcd(&common, number, budget)?;
            common = common.lcm(number);
        }
    }
    Ok(common)
}

fn pay_for_gcd(a: &Whole, b: &Whole, budget: &mut Budget) -> Result<()> {
    let words = a.words().max(b.words());
    budget.spend(if words == 1 { cost::SMALL_GCD } else { reducing_work(words) })
}

/// Fractions from 0 up, as numerators over their least common denominator.
fn common_denominator(fractions: &[Fraction], budget: &mut Budget) -> Result<(Vec<Whole>, Whole)> {
    let parts: Vec<_> = fractions.iter().map(Whole::parts_of).collect();
    let common = lcm(parts.iter().map(|(_, denominator)| denominator), budget)?;
    let scaled = parts.iter().map(|(above, below)| above.times(&(&common / below), budget));
    Ok((scaled.collect::<Result<_>>()?, common))
}
