//! The odds of the d20 rolls that a step asks for.

use alloc::vec::Vec;

use oddsmith_core::internal::Whole;
use oddsmith_core::{Budget, Pmf, Result};

use super::Map;
use crate::roll::Roll;
use crate::turn::judge::{Judge, concentration_dc};
use crate::turn::model::{Dc, ResourceKind};
use crate::turn::plan::{Action, Plan};
use crate::turn::state::Set;
use crate::turn::step::{Draw, Situation, Stage, Throw};

/// A step, its changes, what it draws, and whether more than the outcome matters.
type Question = (usize, Set, Draw, bool);

/// Remembers each draw, as most states of a step roll the same dice.
#[derive(Clone, Debug)]
pub(super) struct Throws {
    ac: i32,
    known: Map<Question, Vec<(Stage, Whole)>>,
}

impl Throws {
    pub(super) fn new(ac: i32) -> Self {
        Self { ac, known: Map::default() }
    }

    /// The stages that a draw can lead to, with their weights.
    pub(super) fn of(
        &mut self,
        plan: &Plan,
        now: &Situation,
        draw: Draw,
        budget: &mut Budget,
    ) -> Result<&[(Stage, Whole)]> {
        let is_open = plan.may_change_roll(now);
        let question = (now.step, now.changes, draw, is_open);
        if !self.known.contains_key(&question) {
            let stage = |&throw: &Throw| {
                Ok(if is_open {
                    Stage::Rolled(throw)
                } else {
                    Stage::Decided(plan.judge(now, throw))
                })
            };
            let stages = self.throws(plan, now, draw, budget)?.try_map_within(stage, budget)?;
            let stages = stages.whole_weights().map(|(&stage, weight)| (stage, weight));
            self.known.insert(question, stages.collect());
        }
        Ok(&self.known[&question])
    }

    fn throws(
        &self,
        plan: &Plan,
        now: &Situation,
        draw: Draw,
        budget: &mut Budget,
    ) -> Result<Pmf<Throw>> {
        match draw {
            Draw::First => self.first(plan, now.step, &plan.roll(now, budget)?, budget),
            Draw::Reroll(throw) => {
                let roll = plan.roll(now, budget)?;
                let with_face = |face| {
                    let natural = roll.natural_of(throw.other.into_iter().chain([face]));
                    (Throw { natural, ..throw }, 1)
                };
                Pmf::from_weights((1..=20).map(with_face))
            }
            Draw::Die(throw, resource) => {
                let dice = &plan.resources[resource].dice;
                let with_dice = |&rolled: &i64| {
                    Ok(Throw { lead: throw.lead + i128::from(rolled) + dice.flat, ..throw })
                };
                dice.rolled(budget)?.try_map_within(with_dice, budget)
            }
        }
    }

    fn first(
        &self,
        plan: &Plan,
        step: usize,
        roll: &Roll,
        budget: &mut Budget,
    ) -> Result<Pmf<Throw>> {
        let step = &plan.steps[step];
        let dcs = match &step.action {
            Action::Save { dc: Dc::Fixed(dc), .. } => Pmf::constant(*dc),
            Action::Save { dc: Dc::Concentration(damage), .. } => {
                damage.distribution_within(budget)?.map(|&damage| concentration_dc(damage))
            }
            Action::Attack(_) | Action::Auto(_) => Pmf::constant(self.ac),
        };
        // Beyond these leads, no natural and no added dice can make a difference.
        let (mut least, mut most) = (-Judge::REACH - 20, Judge::REACH);
        for resource in plan.of_kind(step.resources, ResourceKind::Die).iter() {
            let dice = &plan.resources[resource].dice;
            least -= (dice.greatest() + dice.flat).max(0);
            most -= (dice.least() + dice.flat).min(0);
        }
        let added = roll.prepare(budget)?;
        let lead = |&dice: &i64, &dc: &i32| {
            Ok((i128::from(dice) + added.flat - i128::from(dc)).clamp(least, most))
        };
        let leads = added.dice.combine_within(&dcs, lead, budget)?;
        let d20s = if plan.of_kind(step.resources, ResourceKind::Reroll).is_empty() {
            added.naturals.map(|&natural| (natural, None))
        } else {
            roll.naturals_and_others(budget)?
        };
        d20s.combine_within(
            &leads,
            |&(natural, other), &lead| Ok(Throw { natural, other, lead }),
            budget,
        )
    }
}
