//! One dice term whose count, sides and amounts are known.

use alloc::{boxed::Box, vec, vec::Vec};

use oddsmith_core::{Budget, Pmf, Result};

use super::sweep::{self, Item, Loose, Query, Tally};
use super::{counts, in_turn};
use crate::exact::Solver;
use crate::exact::kept::Multiset;
use crate::number::Number;
use crate::program::{Dice, Faces, Kind, Modifiers, Node, Scoring, Sides};
use crate::{cost, limits};

/// A term with nothing left to compute.
#[derive(Clone)]
pub(super) struct Known<'a> {
    pub(super) dice: &'a Dice,
    pub(super) count: u32,
    /// Foundry's negative count.
    negated: bool,
    pub(super) faces: Faces,
    pub(super) modifiers: Modifiers,
}

impl<'a> Known<'a> {
    /// From the values of its [`arguments`](super::plan::arguments). It fails as a roll would.
    pub(super) fn new(
        dice: &'a Dice,
        arguments: &[Number],
        budget: &mut Budget,
    ) -> Result<Box<Self>> {
        let (faces, amounts) = match &dice.sides {
            Sides::Fixed(faces) => (Ok(faces.clone()), &arguments[1..]),
            Sides::Computed(_) => (
                limits::sides(arguments[1].saturated(), false).map(Faces::numbered),
                &arguments[2..],
            ),
        };
        let (modifiers, faces, count) =
            (dice.modifiers_for(amounts, budget)?, faces?, arguments[0].saturated());
        budget.spend(
            cost::SMALL_DISTRIBUTION + cost::CHECK_OF_ENDS * dice.span.range().len() as u64,
        )?;
        modifiers.check_ends(&faces)?;
        let negated = dice.signed_count && count < 0;
        let count = limits::dice_count(if negated { count.saturating_abs() } else { count })?;
        limits::sides(faces.count.into(), count > 0)?;
        Ok(Box::new(Self { dice, count, negated, faces, modifiers }))
    }

    /// The same as a node's term. It is plain if its modifiers are.
    pub(super) fn to_dice(&self) -> Dice {
        Dice {
            count: Node::new(self.dice.count.id, Kind::Number(Number::Whole(self.count.into()))),
            signed_count: false,
            sides: Sides::Fixed(self.faces.clone()),
            symbols: None,
            modifiers: self.modifiers.clone(),
            computed: None,
            is_checked: true,
            span: self.dice.span,
            term: self.dice.term,
        }
    }

    /// The values of its live dice.
    pub(super) fn live_values(
        &self,
        solver: &Solver,
        budget: &mut Budget,
    ) -> Result<Pmf<Multiset>> {
        if self.modifiers.depend_on_order() {
            return in_turn::live_values(solver, self, budget);
        }
        let mut dice = self.to_dice();
        dice.modifiers.scoring = Scoring::default();
        solver.live_values(&dice, budget)
    }

    fn total(&self, solver: &Solver, budget: &mut Budget) -> Result<Pmf> {
        let scoring = &self.modifiers.scoring;
        if self.modifiers.are_plain() {
            return solver.term(&self.to_dice(), budget);
        } else if self.modifiers.depend_on_order() {
            return in_turn::total(solver, self, budget);
        }
        let tally = match &scoring.matches {
            None => Tally::Worth(Box::new(|_, value| Ok(scoring.score(value)))),
            Some(matches) => {
                Tally::Sets(matches.least.into(), Box::new(|value| Ok(matches.passes(value))))
            }
        };
        let queries = [Query { flow: vec![Item::Source(0)], own: 1, tally }];
        let Some(loose) = Loose::of_term(self) else {
            return self
                .live_values(solver, budget)?
                .try_map_within(|values| score(values, scoring), budget);
        };
        let totals = match counts::solve(solver, core::slice::from_ref(&loose), &queries, budget)? {
            Some(totals) => totals,
            None => sweep::solve(solver, &[loose], &queries, budget)?,
        };
        totals.try_map_within(|totals| Ok(totals[0]), budget)
    }
}

pub(super) fn total(
    solver: &Solver,
    dice: &Dice,
    arguments: &[Number],
    budget: &mut Budget,
) -> Result<Pmf> {
    let known = Known::new(dice, arguments, budget)?;
    let total = known.total(solver, budget)?;
    if known.negated { total.try_map_within(|total| Ok(-total), budget) } else { Ok(total) }
}

fn score(values: &Multiset, scoring: &Scoring) -> Result<i64> {
    let scores: Vec<i128> = match &scoring.matches {
        Some(matches) => values
            .iter()
            .map(|&(value, dice)| (dice >= matches.least && matches.passes(value)).into())
            .collect(),
        None => values
            .iter()
            .map(|&(value, dice)| i128::from(scoring.score(value)) * i128::from(dice))
            .collect(),
    };
    limits::total(scores.into_iter().sum())
}
