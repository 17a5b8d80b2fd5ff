//! When to spend a resource for the greatest mean damage, worked out from the end backwards.
//!
//! A paladin has one smite of 2d8 and two attacks left, each of which hits 60% of the time and is
//! critical 5% more. The last attack spends it on any hit, which makes a kept smite worth
//! 0.60 × 9 + 0.05 × 18 = 6.3 before that attack. So the one before spends it too, for 9 or 18.
//! With five attacks left a kept smite is worth more than 9, and only a critical hit gets it.

use alloc::{format, vec, vec::Vec};

use oddsmith_core::internal::Whole;
use oddsmith_core::{Budget, Error, ErrorKind, Result};

use super::graph::{Graph, Node, NodeId, StateId};
use super::{Map, Numbered, lcm};
use crate::cost;

/// The most states that can be reached after any one step.
const MOST_STATES: usize = 10_000;

/// The choices at which a resource is spent. Time counts the slots of all the rounds.
#[derive(Clone, Debug, Default)]
pub(super) struct Policy {
    spends: Numbered<(usize, NodeId)>,
}

impl Policy {
    /// Explores all that can be reached, and makes every choice in it.
    pub(super) fn best(graph: &mut Graph, budget: &mut Budget) -> Result<Self> {
        let roots = explore(graph, budget)?;
        let mut policy = Self::default();
        if !graph.plan.has_choices() {
            return Ok(policy);
        }
        let (means, _) = graph.harms.means(budget)?;
        let mut later = Worth { by_state: Map::default(), unit: Whole::ONE };
        for (time, roots) in roots.iter().enumerate().rev() {
            let scale = lcm(roots.iter().map(|&(_, root)| graph.scale(root)), budget)?;
            let known = Map::default();
            let mut step = Weighing { graph, means: &means, later: &later, known, spends: vec![] };
            let mut by_state = Map::default();
            for &(state, root) in roots {
                let worth = step.worth(root, budget)?;
                by_state.insert(state, worth.times(&(&scale / graph.scale(root)), budget)?);
            }
            budget.spend_on_bytes(step.spends.len() as u64 * cost::ENTRY_BYTES)?;
            policy.spends.extend(step.spends.into_iter().map(|choice| (time, choice)));
            later = Worth { by_state, unit: later.unit.times(&scale, budget)? };
        }
        Ok(policy)
    }

    pub(super) fn spends(&self, time: usize, choice: NodeId) -> bool {
        self.spends.contains(&(time, choice))
    }
}

/// For each time, the states that can be reached with their nodes. Without choices to make, it
/// stops once the rounds repeat.
fn explore(graph: &mut Graph, budget: &mut Budget) -> Result<Vec<Vec<(StateId, NodeId)>>> {
    let (slots, mut states, mut by_time) = (graph.slots(), vec![Graph::START], Vec::new());
    for _ in 0..graph.plan.rounds {
        let at_the_start = states.clone();
        for &slot in &slots {
            budget.spend_on_bytes((states.len() as u64 + 1) * cost::ENTRY_BYTES)?;
            let roots = states.iter().map(|&state| graph.root(slot, state, budget));
            let roots = roots.collect::<Result<Vec<_>>>()?;
            by_time.push(states.into_iter().zip(roots.iter().copied()).collect());
            states = graph.reach(roots, budget)?;
            if states.len() > MOST_STATES {
                let message = format!(
                    "this routine can be in over {MOST_STATES} states after one step; \
                     use fewer flags, resources or uses"
                );
                return Err(Error::new(ErrorKind::Limit, message));
            }
        }
        if states == at_the_start && !graph.plan.has_choices() {
            break;
        }
    }
    Ok(by_time)
}

/// The mean damage still to come from each state at one time. It is counted in parts, of which
/// `unit` make one of those that the harms' means are counted in.
struct Worth {
    /// Empty at the end of the fight.
    by_state: Map<StateId, Whole>,
    unit: Whole,
}

/// The choices of one slot.
struct Weighing<'a> {
    graph: &'a Graph,
    means: &'a [Whole],
    later: &'a Worth,
    known: Map<NodeId, Whole>,
    spends: Vec<NodeId>,
}

impl Weighing<'_> {
    /// The mean damage from a node on, in the parts of `later` and times the node's scale.
    fn worth(&mut self, node: NodeId, budget: &mut Budget) -> Result<Whole> {
        if let Some(worth) = self.known.get(&node) {
            return Ok(worth.clone());
        }
        let worth = match self.graph.node(node) {
            Node::End(ending) => {
                let now = product(&self.means[ending.harm], &self.later.unit, budget)?;
                now + self.later.by_state.get(&ending.state).unwrap_or(&Whole::ZERO)
            }
            Node::Chance(edges) => {
                edges.iter().map(|edge| self.along(edge, budget)).sum::<Result<_>>()?
            }
            Node::Choice { spend, keep } => {
                let (spent, kept) = (self.along(spend, budget)?, self.along(keep, budget)?);
                if spent > kept {
                    self.spends.push(node);
                }
                spent.max(kept)
            }
        };
        self.known.insert(node, worth.clone());
        Ok(worth)
    }

    fn along(&mut self, (child, weight): &(NodeId, Whole), budget: &mut Budget) -> Result<Whole> {
        let worth = self.worth(*child, budget)?;
        product(&worth, weight, budget)
    }
}

fn product(a: &Whole, b: &Whole, budget: &mut Budget) -> Result<Whole> {
    budget.spend(cost::weighted_sum(a.words(), b.words()))?;
    Ok(a * b)
}
