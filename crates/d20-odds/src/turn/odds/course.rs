//! The course of a fight under a policy: how likely each state is at each step, and so every mean.
//! No distribution of damage is needed for that.

use alloc::{vec, vec::Vec};

use oddsmith_core::internal::{States, Whole};
use oddsmith_core::{Budget, Fraction, Probability, Result};

use super::best::Policy;
use super::graph::{Ending, Graph, Slot, StateId};
use super::{Map, gcd, lcm};
use crate::cost;
use crate::exact::{answer, plus};
use crate::roll::Degree;

/// What one slot does to each state that can meet it.
pub(super) struct Moves {
    /// Each state's weights add up to `out_of`.
    pub(super) by_state: Map<StateId, Vec<(Ending, Whole)>>,
    pub(super) out_of: Whole,
}

/// The chance of each state, in lowest terms.
pub(super) struct Chances {
    pub(super) weights: Vec<(StateId, Whole)>,
    pub(super) out_of: Whole,
}

pub(super) struct Round {
    pub(super) start: Chances,
    pub(super) moves: Vec<Moves>,
    pub(super) mean: Fraction,
    /// By declared flag. Empty unless it is a full report.
    pub(super) flags: Vec<Probability>,
    /// By listed resource. Empty unless it is a full report.
    pub(super) spent: Vec<Fraction>,
}

pub(super) struct Course {
    pub(super) rounds: Vec<Round>,
    /// By step of the routine and by degree, in the first round. Zeros unless it is a full report.
    pub(super) outcomes: Vec<[Fraction; 4]>,
}

/// How much is to be counted.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Report {
    Means,
    Full,
}

impl Course {
    pub(super) fn new(graph: &mut Graph, report: Report, budget: &mut Budget) -> Result<Self> {
        let policy = Policy::best(graph, budget)?;
        let entries = graph.plan.steps.iter().filter(|step| !step.is_added).count();
        let mut walk = Walk {
            means: graph.harms.means(budget)?,
            graph,
            policy,
            report,
            time: 0,
            outcomes: vec![Default::default(); entries],
        };
        let mut start = Chances { weights: vec![(Graph::START, Whole::ONE)], out_of: Whole::ONE };
        let mut rounds = Vec::new();
        for _ in 0..walk.graph.plan.rounds {
            let (round, end) = walk.round(start, budget)?;
            rounds.push(round);
            start = end;
        }
        Ok(Self { rounds, outcomes: walk.outcomes })
    }

    /// The mean damage of all the rounds.
    pub(super) fn total(&self, budget: &mut Budget) -> Result<Fraction> {
        let mut means = self.rounds.iter().map(|round| &round.mean);
        answer(means.try_fold(Fraction::ZERO, |sum, mean| plus(&sum, mean, budget))?, budget)
    }
}

struct Walk<'a> {
    graph: &'a mut Graph,
    policy: Policy,
    report: Report,
    /// The harms' means, over one denominator.
    means: (Vec<Whole>, Whole),
    time: usize,
    outcomes: Vec<[Fraction; 4]>,
}

impl Walk<'_> {
    /// One round, and the chances with which the next begins.
    fn round(&mut self, start: Chances, budget: &mut Budget) -> Result<(Round, Chances)> {
        let (is_full, is_first) = (self.report == Report::Full, self.time == 0);
        let mut states = States::new(()).then(budget, |(), next| {
            let mut weights = start.weights.iter();
            weights.try_for_each(|(state, weight)| next.add_whole(*state, weight, &start.out_of))
        })?;
        // Sums so far, kept over the denominator of `states`.
        let mut damage = Whole::ZERO;
        let mut spent =
            vec![Whole::ZERO; if is_full { self.graph.plan.listed_resources } else { 0 }];
        let (mut all_moves, mut flags) = (Vec::new(), Vec::new());
        for slot in self.graph.slots() {
            if slot == Slot::EndOfRound && is_full {
                flags = self.flags(&states, budget)?;
            }
            let moves = self.moves(slot, &states, budget)?;
            let endings = states.then(budget, |state, next| {
                let mut endings = moves.by_state[state].iter();
                endings.try_for_each(|(ending, ways)| next.add_whole(*ending, ways, &moves.out_of))
            })?;
            damage = damage.times(&moves.out_of, budget)?;
            for (ending, weight) in endings.iter() {
                damage += &weight.times(&self.means.0[ending.harm], budget)?;
            }
            for (resource, uses) in spent.iter_mut().enumerate() {
                let more =
                    endings.weigh(|ending| ending.spent.contains(resource).into(), budget)?;
                *uses = uses.times(&moves.out_of, budget)? + &more;
            }
            if is_full && is_first {
                self.count_outcomes(slot, &endings, budget)?;
            }
            states = endings.then(budget, |ending, next| next.go(ending.state))?;
            all_moves.push(moves);
            self.time += 1;
        }
        let out_of = states.denominator();
        let mean = damage.over(&out_of.times(&self.means.1, budget)?, budget)?;
        let spent = spent.iter().map(|uses| uses.over(out_of, budget)).collect::<Result<_>>()?;
        Ok((Round { start, moves: all_moves, mean, flags, spent }, Chances::of(&states, budget)?))
    }

    fn moves(
        &mut self,
        slot: Slot,
        states: &States<StateId>,
        budget: &mut Budget,
    ) -> Result<Moves> {
        let roots = states.states().map(|&state| self.graph.root(slot, state, budget));
        let roots = roots.collect::<Result<Vec<_>>>()?;
        let scale = lcm(roots.iter().map(|&root| self.graph.scale(root)), budget)?;
        let mut by_state = Map::default();
        for (&state, root) in states.states().zip(roots) {
            let spends = |choice| self.policy.spends(self.time, choice);
            let mut endings = self.graph.endings(root, spends, budget)?;
            budget.spend_on_bytes((endings.len() as u64 + 1) * cost::MOVE_BYTES)?;
            let factor = &scale / self.graph.scale(root);
            for (_, ways) in &mut endings {
                *ways = ways.times(&factor, budget)?;
            }
            by_state.insert(state, endings);
        }
        // Dice that this policy never rolls leave a common factor.
        let common = gcd(by_state.values().flatten().map(|(_, ways)| ways), budget)?;
        by_state.values_mut().flatten().for_each(|(_, ways)| *ways = &*ways / &common);
        Ok(Moves { by_state, out_of: &scale / &common })
    }

    fn flags(&self, states: &States<StateId>, budget: &mut Budget) -> Result<Vec<Probability>> {
        let plan = &self.graph.plan;
        let chance = |&(_, flag): &(_, _)| {
            states.chance_that(|&state| self.graph.state(state).flags().meets(flag), budget)
        };
        plan.flags[..plan.declared_flags].iter().map(chance).collect()
    }

    fn count_outcomes(
        &mut self,
        slot: Slot,
        endings: &States<Ending>,
        budget: &mut Budget,
    ) -> Result<()> {
        let Slot::Step(step) = slot else { return Ok(()) };
        let step = &self.graph.plan.steps[step];
        let Some(entry) = step.entry.filter(|_| !step.is_added) else { return Ok(()) };
        for (&degree, times) in Degree::ALL.iter().zip(&mut self.outcomes[entry]) {
            let chance = endings.chance_that(|ending| ending.outcome == Some(degree), budget)?;
            *times = plus(times, chance.as_fraction(), budget)?;
        }
        Ok(())
    }
}

impl Chances {
    fn of(states: &States<StateId>, budget: &mut Budget) -> Result<Self> {
        let mut weights: Vec<_> = states.iter().map(|(&state, weight)| (state, weight)).collect();
        let common = gcd(weights.iter().map(|(_, weight)| weight), budget)?;
        for (_, weight) in &mut weights {
            budget.spend(cost::weighted_sum(weight.words(), common.words()))?;
            *weight = &*weight / &common;
        }
        Ok(Self { weights, out_of: states.denominator() / &common })
    }
}
