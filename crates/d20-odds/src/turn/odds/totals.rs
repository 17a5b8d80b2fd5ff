//! The damage so far, state by state: over one round for its distribution, and over all of them
//! for the chance to kill.

use alloc::{vec, vec::Vec};

use oddsmith_core::internal::{Row, Rows, States, Whole};
use oddsmith_core::{Budget, Pmf, Probability, Result};

use super::course::{Chances, Course, Moves, Round};
use super::graph::StateId;
use super::harms::{HarmId, NO_HARM};
use crate::exact::narrow;

/// Damage whose greatest value is this many times its number of values leaves rows mostly empty.
const SPARSE: i64 = 200;

/// The harms of a routine, ready to be added up.
pub(super) struct Adder<'a> {
    pmfs: &'a [Pmf],
    /// The same as rows, unless their values lie far apart.
    rows: Option<Vec<Row>>,
}

/// The weight of each state with each total of damage.
enum Totals<'a> {
    /// Between steps every key has [`NO_HARM`].
    Dense {
        totals: Rows<(StateId, HarmId)>,
        harms: &'a [Row],
    },
    Sparse {
        totals: States<(StateId, i64)>,
        harms: &'a [Pmf],
    },
}

impl<'a> Adder<'a> {
    pub(super) fn new(pmfs: &'a [Pmf], budget: &mut Budget) -> Result<Self> {
        if pmfs.iter().any(|pmf| pmf.max() / SPARSE >= pmf.outcomes().len() as i64) {
            return Ok(Self { pmfs, rows: None });
        }
        let rows = pmfs.iter().map(|pmf| Row::from_pmf(pmf, budget)).collect::<Result<_>>()?;
        Ok(Self { pmfs, rows: Some(rows) })
    }

    /// The distribution of one round's damage.
    pub(super) fn damage(&self, round: &Round, budget: &mut Budget) -> Result<Pmf> {
        let mut totals = self.start(&round.start, budget)?;
        for moves in &round.moves {
            totals.step(moves, None, budget)?;
        }
        match totals {
            Totals::Dense { totals, .. } => totals.merged(budget)?.into_pmf(budget),
            Totals::Sparse { totals, .. } => totals.to_pmf(|&(_, total)| total, budget),
        }
    }

    /// By round, the chance that the damage so far is at least `hp`.
    pub(super) fn kill_chances(
        &self,
        course: &Course,
        hp: u32,
        budget: &mut Budget,
    ) -> Result<Vec<Probability>> {
        let hp = i64::from(hp);
        let steps = course.rounds.iter().flat_map(|round| &round.moves);
        if steps.map(|moves| self.greatest(moves)).fold(0, i64::saturating_add) < hp {
            return Ok(vec![Probability::ZERO; course.rounds.len()]);
        }
        let mut standing = self.start(&course.rounds[0].start, budget)?;
        let mut chances = Vec::new();
        for round in &course.rounds {
            // Once the target is surely down there is nothing left to follow.
            if chances.last() == Some(&Probability::ONE) {
                chances.push(Probability::ONE);
                continue;
            }
            for moves in &round.moves {
                standing.step(moves, Some(hp), budget)?;
            }
            chances.push(standing.chance_below(hp, budget)?.complement());
        }
        Ok(chances)
    }

    fn greatest(&self, moves: &Moves) -> i64 {
        let endings = moves.by_state.values().flatten();
        endings.map(|(ending, _)| self.pmfs[ending.harm].max()).max().unwrap_or(0)
    }

    fn start(&self, chances: &Chances, budget: &mut Budget) -> Result<Totals<'_>> {
        let Chances { weights, out_of } = chances;
        let Some(harms) = &self.rows else {
            let totals = States::new(()).then(budget, |(), next| {
                weights
                    .iter()
                    .try_for_each(|(state, ways)| next.add_whole((*state, 0), ways, out_of))
            })?;
            return Ok(Totals::Sparse { totals, harms: self.pmfs });
        };
        let mut totals = Rows::new(Default::default(), Row::constant(0));
        totals.step(budget, |_, zero, next| {
            let mut weights = weights.iter();
            weights.try_for_each(|(state, ways)| next.add((*state, NO_HARM), zero, (ways, out_of)))
        })?;
        Ok(Totals::Dense { totals, harms })
    }
}

impl Totals<'_> {
    /// Plays one slot. Totals that have reached `hp` are let go.
    fn step(&mut self, moves: &Moves, hp: Option<i64>, budget: &mut Budget) -> Result<()> {
        let Moves { by_state, out_of } = moves;
        match self {
            Self::Dense { totals, harms } => {
                // Adding a harm costs far more than adding rows. So first gather the rows that
                // take the same harm into the same state.
                totals.step(budget, |(state, _), row, next| {
                    if let Some(hp) = hp {
                        row.split_off(hp);
                    }
                    by_state[state].iter().try_for_each(|(ending, ways)| {
                        next.add((ending.state, ending.harm), row, (ways, out_of))
                    })
                })?;
                totals.step(budget, |&(state, harm), row, next| {
                    next.add_sum((state, NO_HARM), row, &harms[harm], (&Whole::ONE, &Whole::ONE))
                })
            }
            Self::Sparse { totals, harms } => totals.step(budget, |&(state, total), next| {
                if hp.is_some_and(|hp| total >= hp) {
                    return Ok(());
                }
                by_state[&state].iter().try_for_each(|(ending, ways)| {
                    next.add_pmf(&harms[ending.harm], (ways, out_of), |&damage| {
                        Ok((ending.state, narrow(i128::from(total) + i128::from(damage))?))
                    })
                })
            }),
        }
    }

    fn chance_below(&self, hp: i64, budget: &mut Budget) -> Result<Probability> {
        match self {
            Self::Dense { totals, .. } => {
                let weight: Whole = totals.iter().map(|(_, row)| row.weight_in(..hp)).sum();
                weight.chance_in(totals.denominator(), budget)
            }
            Self::Sparse { totals, .. } => totals.chance_that(|&(_, total)| total < hp, budget),
        }
    }
}
