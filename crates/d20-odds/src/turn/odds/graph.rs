//! Every way that a step can go from a state, found once and used in every round.
//!
//! An attack that hits on a 9, with a rider to be spent when that is best, is this graph:
//!
//! ```text
//! chance ─ 8 ── end: a miss
//!        ├ 11 ─ choice ─ spend ─ end: a hit with the rider, one use fewer
//!        │             └ keep ── end: a hit
//!        └ 1 ── choice ─ ...
//! ```
//!
//! Equal nodes are one node, so the twenty faces of a d20 come to three branches. Weights are
//! whole: those along all the paths from a node, with any choices made, multiply and add up to
//! that node's *scale*.

use alloc::{collections::BTreeMap, vec::Vec};

use oddsmith_core::internal::{Sort, Whole};
use oddsmith_core::{Budget, Result};

use super::harms::{HarmId, Harms, NO_HARM};
use super::throws::Throws;
use super::{Map, Numbered, lcm};
use crate::cost;
use crate::roll::Degree;
use crate::turn::model::Target;
use crate::turn::plan::Plan;
use crate::turn::state::{Set, State};
use crate::turn::step::{Next, Situation};

pub(super) type StateId = usize;
/// A node's children have lower numbers than it has.
pub(super) type NodeId = usize;
type Edge = (NodeId, Whole);

/// A place in the round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Slot {
    Step(usize),
    /// Flags run out, and uses come back.
    EndOfRound,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum Node {
    End(Ending),
    Chance(Vec<Edge>),
    Choice { spend: Edge, keep: Edge },
}

/// How a step came out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Ending {
    pub(super) state: StateId,
    /// `None` if the step was skipped.
    pub(super) outcome: Option<Degree>,
    pub(super) harm: HarmId,
    pub(super) spent: Set,
}

#[derive(Clone, Debug)]
pub(super) struct Graph {
    pub(super) plan: Plan,
    pub(super) harms: Harms,
    throws: Throws,
    states: Numbered<State>,
    nodes: Numbered<Node>,
    scales: Vec<Whole>,
    roots: Map<(Slot, StateId), NodeId>,
    known: Map<Next, NodeId>,
}

impl Graph {
    /// The state in which the first round begins.
    pub(super) const START: StateId = 0;

    pub(super) fn new(plan: Plan, target: &Target) -> Result<Self> {
        plan.check_target(target)?;
        let harms = Harms::new(target.get_defenses().clone());
        // Only a plan without attacks may lack an AC.
        Ok(Self::with_harms(plan, harms, target.get_ac().unwrap_or_default()))
    }

    /// Starts afresh against another AC, keeping what is known of damage.
    pub(super) fn against(self, ac: i32) -> Self {
        Self::with_harms(self.plan, self.harms, ac)
    }

    fn with_harms(plan: Plan, harms: Harms, ac: i32) -> Self {
        let states = Numbered::from_iter([plan.first_state()]);
        let (nodes, scales, roots, known) = Default::default();
        Self { plan, harms, throws: Throws::new(ac), states, nodes, scales, roots, known }
    }

    /// The slots of one round, in order.
    pub(super) fn slots(&self) -> Vec<Slot> {
        self.plan.order.iter().copied().map(Slot::Step).chain([Slot::EndOfRound]).collect()
    }

    pub(super) fn state(&self, id: StateId) -> &State {
        &self.states[id]
    }

    pub(super) fn node(&self, id: NodeId) -> &Node {
        &self.nodes[id]
    }

    pub(super) fn scale(&self, id: NodeId) -> &Whole {
        &self.scales[id]
    }

    /// The node for a slot that begins in this state.
    pub(super) fn root(
        &mut self,
        slot: Slot,
        from: StateId,
        budget: &mut Budget,
    ) -> Result<NodeId> {
        budget.spend(cost::VISIT)?;
        if let Some(&root) = self.roots.get(&(slot, from)) {
            return Ok(root);
        }
        self.pay_to_remember(budget)?;
        let mut state = self.states[from].clone();
        let root = match slot {
            Slot::Step(step) => match self.plan.begin(step, &state) {
                Some(begun) => self.follow(begun, budget)?,
                None => {
                    self.plan.skip(step, &mut state);
                    self.end(state, None, NO_HARM, Set::EMPTY)
                }
            },
            Slot::EndOfRound => {
                self.plan.end_round(&mut state);
                self.end(state, None, NO_HARM, Set::EMPTY)
            }
        };
        self.roots.insert((slot, from), root);
        Ok(root)
    }

    fn follow(&mut self, now: Situation, budget: &mut Budget) -> Result<NodeId> {
        let step = &self.plan.steps[now.step];
        let offers = self.plan.resources.len() + self.plan.changes.len() + step.effects.len();
        budget.spend(cost::SITUATION + cost::OFFER * offers as u64)?;
        self.explore(self.plan.next(now), budget)
    }

    /// The node for what a step is waiting for.
    pub(super) fn explore(&mut self, next: Next, budget: &mut Budget) -> Result<NodeId> {
        if let Some(&node) = self.known.get(&next) {
            return Ok(node);
        }
        self.pay_to_remember(budget)?;
        let mut edges = Vec::new();
        let node = match &next {
            Next::Roll(now, draw) => {
                for (stage, weight) in self.throws.of(&self.plan, now, *draw, budget)?.to_vec() {
                    let mut then = now.clone();
                    self.plan.resume(&mut then, stage);
                    edges.push((self.follow(then, budget)?, weight));
                }
                self.chance(edges, budget)?
            }
            Next::Damage(now, outcome) => {
                let strike = self.plan.strike(now, *outcome);
                for branch in self.harms.of(strike, &self.plan, budget)?.to_vec() {
                    self.pay_to_remember(budget)?;
                    let (state, spent) = self.plan.finish(now.clone(), *outcome, branch.dealt);
                    edges
                        .push((self.end(state, Some(*outcome), branch.harm, spent), branch.weight));
                }
                self.chance(edges, budget)?
            }
            Next::Choice { spend, keep } => {
                let spend = self.follow(spend.clone(), budget)?;
                let keep = self.follow(keep.clone(), budget)?;
                let scale = lcm([self.scale(spend), self.scale(keep)], budget)?;
                let edge = |child| (child, &scale / self.scale(child));
                self.number(Node::Choice { spend: edge(spend), keep: edge(keep) }, scale)
            }
        };
        self.known.insert(next, node);
        Ok(node)
    }

    fn end(&mut self, state: State, outcome: Option<Degree>, harm: HarmId, spent: Set) -> NodeId {
        let state = self.states.insert_full(state).0;
        self.number(Node::End(Ending { state, outcome, harm, spent }), Whole::ONE)
    }

    /// A node that goes to each child in proportion to its weight.
    fn chance(&mut self, edges: Vec<Edge>, budget: &mut Budget) -> Result<NodeId> {
        let mut weights = BTreeMap::<NodeId, Whole>::new();
        for (child, weight) in edges {
            *weights.entry(child).or_default() += &weight;
        }
        if let (1, Some(&only)) = (weights.len(), weights.keys().next()) {
            return Ok(only);
        }
        let common = super::gcd(weights.values(), budget)?;
        let below = lcm(weights.keys().map(|&child| self.scale(child)), budget)?;
        let (mut edges, mut total) = (Vec::new(), Whole::ZERO);
        for (child, weight) in weights {
            budget.spend(cost::weighted_sum(weight.words(), below.words()))?;
            let weight = &weight / &common;
            total += &weight;
            edges.push((child, &below / self.scale(child) * &weight));
        }
        Ok(self.number(Node::Chance(edges), total * &below))
    }

    fn number(&mut self, node: Node, scale: Whole) -> NodeId {
        let (id, is_new) = self.nodes.insert_full(node);
        if is_new {
            self.scales.push(scale);
        }
        id
    }

    fn pay_to_remember(&self, budget: &mut Budget) -> Result<()> {
        let uses = self.plan.resources.len() as u64;
        budget.spend_on_bytes(cost::SITUATION_BYTES + uses * cost::USES_BYTES)
    }

    /// The endings under a node, with weights over its scale. `spends` makes each choice.
    pub(super) fn endings(
        &self,
        root: NodeId,
        spends: impl Fn(NodeId) -> bool,
        budget: &mut Budget,
    ) -> Result<Vec<(Ending, Whole)>> {
        let (mut endings, mut waiting) = (Vec::new(), BTreeMap::from([(root, Whole::ONE)]));
        while let Some((node, weight)) = waiting.pop_last() {
            let edges = match self.node(node) {
                Node::End(ending) => {
                    endings.push((*ending, weight));
                    continue;
                }
                Node::Chance(edges) => edges.as_slice(),
                Node::Choice { spend, .. } if spends(node) => core::slice::from_ref(spend),
                Node::Choice { keep, .. } => core::slice::from_ref(keep),
            };
            for (child, share) in edges {
                budget.spend(cost::weighted_sum(weight.words(), share.words()))?;
                *waiting.entry(*child).or_default() += &(&weight * share);
            }
        }
        Ok(endings)
    }

    /// The states that some nodes can lead to, whatever is chosen, in increasing order.
    pub(super) fn reach(&self, roots: Vec<NodeId>, budget: &mut Budget) -> Result<Vec<StateId>> {
        let (mut seen, mut states) = (Numbered::from_iter(roots), Vec::new());
        let mut visited = 0;
        while let Some(&node) = seen.get_index(visited) {
            visited += 1;
            budget.spend(cost::VISIT)?;
            match self.node(node) {
                Node::End(ending) => states.push(ending.state),
                Node::Chance(edges) => {
                    budget.spend(cost::OFFER * edges.len() as u64)?;
                    seen.extend(edges.iter().map(|&(child, _)| child));
                }
                Node::Choice { spend, keep } => seen.extend([spend.0, keep.0]),
            }
        }
        states.order();
        states.dedup();
        Ok(states)
    }
}
