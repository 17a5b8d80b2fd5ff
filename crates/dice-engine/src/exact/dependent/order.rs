//! Puts a plan's quantities in steps, each as late as it can be, so that states stay few.
//!
//! Readings that share dice are one step, which comes after all that any of them needs. That cannot
//! be if one of them needs another, as in `$p cs=($p kh1)`. Then the dice of the one that is needed
//! are *listed*: their values go into the state, and each reading of them is a step of its own.

use alloc::{vec, vec::Vec};

use oddsmith_core::internal::Sort;
use oddsmith_core::{Budget, Result};

use super::plan::{Plan, Quantity, Slot};
use crate::cost;

pub(super) struct Step {
    pub(super) work: Work,
    pub(super) inputs: Vec<Slot>,
    pub(super) outputs: Vec<Slot>,
}

pub(super) enum Work {
    Value(Slot),
    /// Lists a source's values.
    List(Slot),
    /// Works out readings together, with those of their sources that are not listed.
    Read {
        loose: Vec<Slot>,
    },
}

pub(super) fn steps(plan: &Plan<'_>, budget: &mut Budget) -> Result<Vec<Step>> {
    let mut listed = vec![false; plan.len()];
    loop {
        let (steps, step_of) = unordered(plan, &listed, budget)?;
        let circle = match in_order(plan, steps, &step_of) {
            Ok(steps) => return Ok(steps),
            Err(circle) => circle,
        };
        // Only the sharing of loose dice can close a circle, so one of these has some.
        let has_loose = |slot: &&Slot| sources(plan, **slot).any(|source| !listed[source]);
        let needed =
            *circle.iter().rev().find(has_loose).expect("a quantity needs only earlier ones");
        sources(plan, needed).for_each(|source| listed[source] = true);
    }
}

fn sources(plan: &Plan<'_>, slot: Slot) -> impl Iterator<Item = Slot> {
    let question = if let Quantity::Reading(question) = &plan.quantities[slot] {
        Some(question)
    } else {
        None
    };
    question.into_iter().flat_map(|question| question.sources())
}

/// The steps, and for each quantity the place of its own.
fn unordered(
    plan: &Plan<'_>,
    listed: &[bool],
    budget: &mut Budget,
) -> Result<(Vec<Option<Step>>, Vec<usize>)> {
    // Quantities that share a step point to one another, down to the earliest.
    let mut shares_with: Vec<Slot> = (0..plan.len()).collect();
    let earliest = |shares_with: &mut [Slot], mut slot: Slot| {
        while shares_with[slot] != slot {
            shares_with[slot] = shares_with[shares_with[slot]];
            slot = shares_with[slot];
        }
        slot
    };
    for slot in 0..plan.len() {
        budget.spend(
            cost::ORDERING * (1 + plan.needs[slot].len() + sources(plan, slot).count()) as u64,
        )?;
        for source in sources(plan, slot).filter(|&source| !listed[source]) {
            let (a, b) = (earliest(&mut shares_with, slot), earliest(&mut shares_with, source));
            shares_with[a.max(b)] = a.min(b);
        }
    }
    let step_of: Vec<usize> =
        (0..plan.len()).map(|slot| earliest(&mut shares_with, slot)).collect();

    let mut steps: Vec<Option<Step>> = (0..plan.len()).map(|_| None).collect();
    for (slot, quantity) in plan.quantities.iter().enumerate() {
        let is_source = matches!(quantity, Quantity::Dice(..) | Quantity::Member(_));
        let work = match quantity {
            _ if listed[slot] => Work::List(slot),
            Quantity::Dice(..) | Quantity::Member(_) | Quantity::Reading(_) => {
                Work::Read { loose: Vec::new() }
            }
            _ => Work::Value(slot),
        };
        let step = steps[step_of[slot]].get_or_insert(Step {
            work,
            inputs: Vec::new(),
            outputs: Vec::new(),
        });
        step.inputs.extend(&plan.needs[slot]);
        step.inputs.extend(sources(plan, slot).filter(|&source| listed[source]));
        match &mut step.work {
            Work::Read { loose } if is_source => loose.push(slot),
            _ => step.outputs.push(slot),
        }
    }
    Ok((steps, step_of))
}

/// The steps that the results and the definitions need, each after those that it needs; or else
/// quantities that need each other in a circle.
fn in_order(
    plan: &Plan<'_>,
    mut steps: Vec<Option<Step>>,
    step_of: &[usize],
) -> Result<Vec<Step>, Vec<Slot>> {
    let (mut ordered, mut is_open) = (Vec::new(), vec![false; plan.len()]);
    let required = (0..plan.len()).filter(|&slot| plan.is_required(slot));
    for root in plan.results.iter().copied().chain(required) {
        // Each quantity that is waited for, with how many inputs of its step have been seen to.
        let mut path = Vec::from([(root, 0)]);
        while let Some((slot, seen)) = path.pop() {
            let place = step_of[slot];
            let Some(step) = &steps[place] else { continue };
            if seen == 0 && is_open[place] {
                let start = path
                    .iter()
                    .position(|&(earlier, _)| step_of[earlier] == place)
                    .map_or(0, |index| index + 1);
                return Err(path[start..].iter().map(|&(slot, _)| slot).chain([slot]).collect());
            }
            is_open[place] = true;
            match step.inputs.get(seen) {
                Some(&input) => path.extend([(slot, seen + 1), (input, 0)]),
                None => ordered.extend(steps[place].take()),
            }
        }
    }
    for step in &mut ordered {
        step.inputs.order();
        step.inputs.dedup();
    }
    Ok(ordered)
}
