//! The quantities that a program's odds are conditioned on, and what each needs to be known first.
//!
//! They are its names, the readings of its pools and the amounts of those, and its results. A pool
//! is spelled out as a flow from its sources, which are dice terms and the members of groups: with
//! `$a = 2d6`, the pool `{$a + 1d8}kh2` is the source `2d6`, the source `1d8`, and a pick over both.

use alloc::{vec, vec::Vec};

use oddsmith_core::internal::Sort;
use oddsmith_core::{Budget, Result};

use crate::cost;
use crate::number::{Function, Number};
use crate::program::{
    Definition, Dependent, Dice, Kind, Link, Measure, Node, Pool, Program, Reading, Rules, Sides,
};

/// The number of a quantity.
pub(super) type Slot = usize;

#[derive(Clone, PartialEq)]
pub(super) enum Input {
    Known(Number),
    Slot(Slot),
}

pub(super) enum Quantity<'a> {
    Value(&'a Node),
    /// A result, made whole unless it is wanted as it is.
    Result(&'a Node, Option<Function>),
    /// One more operation of a chain, so that a long sum of names forgets each as it goes.
    Link(Slot, &'a Link),
    /// That a named pool's amounts to keep and drop are in range.
    Check(&'a Rules, Vec<Input>),
    Reading(Question<'a>),
    /// A source of a pool, with its count, its sides and its amounts.
    Dice(&'a Dice, Vec<Input>),
    /// Likewise a source.
    Member(&'a Node),
}

#[derive(Clone, PartialEq)]
pub(super) enum Flow<'a> {
    Source(Slot),
    /// It acts on what so many items before it have left.
    Pick {
        over: usize,
        rules: &'a Rules,
        amounts: Vec<Input>,
    },
}

#[derive(PartialEq)]
pub(super) struct Question<'a> {
    pub(super) flow: Vec<Flow<'a>>,
    /// How much of the flow is the pool's own, and not its rival's.
    pub(super) own: usize,
    pub(super) measure: &'a Measure,
    pub(super) amounts: Vec<Input>,
}

pub(super) struct Plan<'a> {
    pub(super) quantities: Vec<Quantity<'a>>,
    /// For each quantity, the others that it reads. A reading's sources are not among them.
    pub(super) needs: Vec<Vec<Slot>>,
    pub(super) results: Vec<Slot>,
    /// Whether each is worked out in every roll.
    required: Vec<bool>,
    /// By id, the nodes that are quantities.
    slots: Vec<Option<Slot>>,
    names: Vec<(Slot, Vec<Flow<'a>>)>,
}

/// A chain that reads more quantities than this is split into links.
const MOST_READ_AT_ONCE: usize = 2;

impl Question<'_> {
    pub(super) fn sources(&self) -> impl Iterator<Item = Slot> {
        self.flow
            .iter()
            .filter_map(|item| if let Flow::Source(slot) = item { Some(*slot) } else { None })
    }
}

impl<'a> Plan<'a> {
    pub(super) fn new(
        program: &'a Program,
        results: &[&'a Node],
        rounding: Option<Function>,
        budget: &mut Budget,
    ) -> Result<Self> {
        let ids = program.unused_id.0 as usize;
        budget.spend(cost::LOOK * ids as u64)?;
        let mut plan = Self {
            quantities: Vec::new(),
            needs: Vec::new(),
            results: Vec::new(),
            required: Vec::new(),
            slots: vec![None; ids],
            names: Vec::new(),
        };
        for definition in &program.definitions {
            let (mut slot, mut flow) = (0, Vec::new());
            match definition {
                Definition::Value(node) => {
                    slot = plan.hoist(node, budget)?;
                    plan.required[slot] = true;
                }
                Definition::Pool(pool) => plan.flow(pool, &mut flow, true, budget)?,
            }
            plan.names.push((slot, flow));
        }
        for node in results {
            let needs = plan.needs_of(node, budget)?;
            let slot = plan.add(Quantity::Result(node, rounding), needs, true);
            plan.results.push(slot);
        }
        Ok(plan)
    }

    pub(super) fn len(&self) -> usize {
        self.quantities.len()
    }

    pub(super) fn is_required(&self, slot: Slot) -> bool {
        self.required[slot]
    }

    pub(super) fn slot_of(&self, node: &Node) -> Option<Slot> {
        self.slots[node.id.0 as usize]
    }

    #[inline(never)]
    fn add(&mut self, quantity: Quantity<'a>, needs: Vec<Slot>, required: bool) -> Slot {
        self.quantities.push(quantity);
        self.needs.push(needs);
        self.required.push(required);
        self.len() - 1
    }

    /// Makes a node a quantity, if it is not one already.
    fn hoist(&mut self, node: &'a Node, budget: &mut Budget) -> Result<Slot> {
        let needs = self.needs_of(node, budget)?;
        Ok(self.slot_of(node).unwrap_or_else(|| self.add(Quantity::Value(node), needs, false)))
    }

    fn inputs(
        &mut self,
        nodes: impl IntoIterator<Item = &'a Node>,
        budget: &mut Budget,
    ) -> Result<Vec<Input>> {
        let mut inputs = Vec::new();
        for node in nodes {
            inputs.push(match &node.kind {
                Kind::Number(number) => Input::Known(number.clone()),
                _ => Input::Slot(self.hoist(node, budget)?),
            });
        }
        Ok(inputs)
    }

    fn needs_of(&mut self, node: &'a Node, budget: &mut Budget) -> Result<Vec<Slot>> {
        let mut needs = Vec::new();
        self.refer(node, &mut needs, budget)?;
        needs.order();
        needs.dedup();
        Ok(needs)
    }

    /// Adds the quantities that a node reads.
    fn refer(&mut self, node: &'a Node, needs: &mut Vec<Slot>, budget: &mut Budget) -> Result<()> {
        let slot = match &node.kind {
            _ if node.is_plain() => None,
            Kind::Number(_) | Kind::Group(_) => None,
            Kind::Apply(_, inner) => return self.refer(inner, needs, budget),
            Kind::Dice(dice) => return self.refer_to_arguments(dice, needs, budget),
            Kind::Chain(first, links) => self.chain(first, links, needs, budget)?,
            Kind::Dependent(dependent) => match &**dependent {
                Dependent::Name(name) => Some(self.names[*name].0),
                Dependent::Reading(reading) => Some(self.reading(reading, budget)?),
                Dependent::If(arms, otherwise) => {
                    for arm in arms {
                        self.refer(&arm.condition, needs, budget)?;
                        self.refer(&arm.branch, needs, budget)?;
                    }
                    return self.refer(otherwise, needs, budget);
                }
            },
        };
        self.slots[node.id.0 as usize] = slot;
        needs.extend(slot);
        Ok(())
    }

    #[inline(never)]
    fn refer_to_arguments(
        &mut self,
        dice: &'a Dice,
        needs: &mut Vec<Slot>,
        budget: &mut Budget,
    ) -> Result<()> {
        arguments(dice).try_for_each(|node| self.refer(node, needs, budget))
    }

    /// The slot of its last link, if it is split.
    #[inline(never)]
    fn chain(
        &mut self,
        first: &'a Node,
        links: &'a [Link],
        needs: &mut Vec<Slot>,
        budget: &mut Budget,
    ) -> Result<Option<Slot>> {
        let mut parts = vec![Vec::new(); 1 + links.len()];
        self.refer(first, &mut parts[0], budget)?;
        for (link, part) in links.iter().zip(&mut parts[1..]) {
            self.refer(&link.operand, part, budget)?;
        }
        Ok(self.split(first, links, parts, needs))
    }

    #[inline(never)]
    fn split(
        &mut self,
        first: &'a Node,
        links: &'a [Link],
        mut parts: Vec<Vec<Slot>>,
        needs: &mut Vec<Slot>,
    ) -> Option<Slot> {
        let mut all = parts.concat();
        all.order();
        all.dedup();
        if all.len() <= MOST_READ_AT_ONCE {
            needs.append(&mut all);
            return None;
        }
        for part in &mut parts {
            part.order();
            part.dedup();
        }
        let first_needs = parts.remove(0);
        let mut last = self
            .slot_of(first)
            .unwrap_or_else(|| self.add(Quantity::Value(first), first_needs, false));
        for (link, mut needs) in links.iter().zip(parts) {
            needs.insert(0, last);
            last = self.add(Quantity::Link(last, link), needs, false);
        }
        Some(last)
    }

    #[inline(never)]
    fn reading(
        &mut self,
        Reading { pool, measure }: &'a Reading,
        budget: &mut Budget,
    ) -> Result<Slot> {
        let mut flow = Vec::new();
        self.flow(pool, &mut flow, false, budget)?;
        let own = flow.len();
        if let Some(rival) = measure.rival() {
            self.flow(rival, &mut flow, false, budget)?;
        }
        let amounts = self.inputs(measure.amounts(), budget)?;
        self.ask(Question { flow, own, measure, amounts }, budget)
    }

    /// The same question about the same dice has the same answer.
    #[inline(never)]
    fn ask(&mut self, question: Question<'a>, budget: &mut Budget) -> Result<Slot> {
        budget.spend(cost::LOOK * (self.len() * question.flow.len()) as u64)?;
        if let Some(slot) = self
            .quantities
            .iter()
            .position(|known| matches!(known, Quantity::Reading(known) if *known == question))
        {
            return Ok(slot);
        }
        let mut needs = slots_among(&question.amounts);
        for item in &question.flow {
            if let Flow::Pick { amounts, .. } = item {
                needs.append(&mut slots_among(amounts));
            }
        }
        Ok(self.add(Quantity::Reading(question), needs, false))
    }

    /// `required` is whether the pool is rolled in every roll.
    fn flow(
        &mut self,
        pool: &'a Pool,
        flow: &mut Vec<Flow<'a>>,
        required: bool,
        budget: &mut Budget,
    ) -> Result<()> {
        match pool {
            Pool::Dice(dice) => {
                let inputs = self.inputs(arguments(dice), budget)?;
                let needs = slots_among(&inputs);
                flow.push(Flow::Source(self.add(Quantity::Dice(dice, inputs), needs, required)));
            }
            Pool::Values(members) => {
                for member in members {
                    let needs = self.needs_of(member, budget)?;
                    flow.push(Flow::Source(self.add(Quantity::Member(member), needs, required)));
                }
            }
            Pool::Name(name) => {
                let named = &self.names[*name].1;
                let size = |item: &Flow<'_>| {
                    if let Flow::Pick { amounts, .. } = item { 1 + amounts.len() } else { 1 }
                };
                budget.spend_on_bytes(
                    cost::FLOW_BYTES * named.iter().map(size).sum::<usize>() as u64,
                )?;
                flow.extend_from_slice(named);
            }
            Pool::Joined(pools) => {
                pools.iter().try_for_each(|pool| self.flow(pool, flow, required, budget))?
            }
            Pool::Picked(pool, rules) => {
                let start = flow.len();
                self.flow(pool, flow, required, budget)?;
                let amounts = self.inputs(&rules.amounts, budget)?;
                if required {
                    self.add(Quantity::Check(rules, amounts.clone()), slots_among(&amounts), true);
                }
                flow.push(Flow::Pick { over: flow.len() - start, rules, amounts });
            }
        }
        Ok(())
    }
}

/// A term's count, its sides if they are computed, and its computed amounts.
pub(super) fn arguments(dice: &Dice) -> impl Iterator<Item = &Node> {
    let sides = if let Sides::Computed(sides) = &dice.sides { Some(sides) } else { None };
    [&dice.count]
        .into_iter()
        .chain(sides)
        .chain(dice.computed.iter().flat_map(|rules| &rules.amounts))
}

fn slots_among(inputs: &[Input]) -> Vec<Slot> {
    inputs
        .iter()
        .filter_map(|input| if let Input::Slot(slot) = input { Some(*slot) } else { None })
        .collect()
}
