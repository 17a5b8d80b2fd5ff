//! The distributions of damage that a routine's steps can deal. None depends on the AC.

use alloc::{vec, vec::Vec};

use oddsmith_core::internal::Whole;
use oddsmith_core::{Budget, Fraction, Pmf, Result};

use super::{Map, common_denominator};
use crate::exact::{self, times};
use crate::harm::Defenses;
use crate::turn::plan::Plan;
use crate::turn::step::Dealt;
use crate::turn::strike::Strike;

/// The place of a distribution among the [`Harms`].
pub(super) type HarmId = usize;

/// The harm of a step that deals nothing.
pub(super) const NO_HARM: HarmId = 0;

/// One way for a strike to turn out, as far as later steps can tell.
#[derive(Clone, Debug)]
pub(super) struct Branch {
    pub(super) dealt: Dealt,
    pub(super) harm: HarmId,
    /// Its weight beside the strike's other branches.
    pub(super) weight: Whole,
}

#[derive(Clone, Debug)]
pub(super) struct Harms {
    defenses: Defenses,
    branches: Map<Strike, Vec<Branch>>,
    pmfs: Vec<Pmf>,
    means: Vec<Fraction>,
}

impl Harms {
    pub(super) fn new(defenses: Defenses) -> Self {
        let (pmfs, means) = (vec![Pmf::constant(0)], vec![Fraction::ZERO]);
        Self { defenses, branches: Map::default(), pmfs, means }
    }

    pub(super) fn pmfs(&self) -> &[Pmf] {
        &self.pmfs
    }

    /// The mean of each harm, as numerators over one denominator.
    pub(super) fn means(&self, budget: &mut Budget) -> Result<(Vec<Whole>, Whole)> {
        common_denominator(&self.means, budget)
    }

    pub(super) fn of(
        &mut self,
        strike: Strike,
        plan: &Plan,
        budget: &mut Budget,
    ) -> Result<&[Branch]> {
        if !self.branches.contains_key(&strike) {
            let branches = self.work_out(strike, plan, budget)?;
            self.branches.insert(strike, branches);
        }
        Ok(&self.branches[&strike])
    }

    fn work_out(
        &mut self,
        strike: Strike,
        plan: &Plan,
        budget: &mut Budget,
    ) -> Result<Vec<Branch>> {
        let mut weapons = Vec::new();
        if let Some(roll) = strike.weapon_roll(plan)? {
            for (rerolled, chance, given) in split(&roll.odds(budget)?, |&(rerolled, _)| rerolled) {
                weapons.push((rerolled, chance, Some(given.map(|&(_, total)| total))));
            }
        } else {
            weapons.push((false, Fraction::ONE, None));
        }
        let is_watched = strike.is_watched(plan);
        let (mut found, mut chances) = (Vec::new(), Vec::new());
        for (rerolled_die, chance, weapon) in weapons {
            let taken = strike.taken(plan, &self.defenses, weapon, budget)?;
            let taken = exact::to_be_read(taken, budget)?;
            for (damaged, share, given) in split(&taken, |&damage| is_watched && damage > 0) {
                found.push((Dealt { damaged, rerolled_die }, self.keep(given)));
                chances.push(times(&chance, &share, budget)?);
            }
        }
        let weighted = found.into_iter().zip(common_denominator(&chances, budget)?.0);
        Ok(weighted.map(|((dealt, harm), weight)| Branch { dealt, harm, weight }).collect())
    }

    fn keep(&mut self, pmf: Pmf) -> HarmId {
        if pmf.max() == 0 {
            return NO_HARM;
        }
        self.means.push(pmf.mean());
        self.pmfs.push(pmf);
        self.pmfs.len() - 1
    }
}

/// For each answer that a question can have: its chance, and the distribution given that answer.
fn split<T: Ord + Clone>(
    pmf: &Pmf<T>,
    question: impl Fn(&T) -> bool,
) -> impl Iterator<Item = (bool, Fraction, Pmf<T>)> {
    [false, true].into_iter().filter_map(move |answer| {
        let agrees = |outcome: &T| question(outcome) == answer;
        let given = pmf.given(agrees)?;
        Some((answer, pmf.chance_that(agrees).into(), given))
    })
}
