//! Terms in which what happens to a die hangs on the dice before it: `u`, Foundry's caps, and its
//! `adv` and `dis`.
//!
//! The dice go through the passes one at a time, and each pass remembers what it has to. In
//! `3d6r1=1`, that is whether the one reroll is still unused: a first die of 1 uses it up, and the
//! other two then stand as drawn. Only a keep or drop has to wait for all the dice, so the passes
//! are cut into stretches there.

use alloc::{collections::BTreeMap, vec, vec::Vec};

use oddsmith_core::internal::{Map, Sort, States, Whole};
use oddsmith_core::{Budget, Pmf, Result};

use super::term::Known;
use crate::exact::Solver;
use crate::exact::kept::Multiset;
use crate::program::{BestOf, Explosion, Faces, InTurn, Pass, Reroll, Scoring, Selector};
use crate::{cost, limits};

/// The draws that a pass has made under its cap, or the values that `u` has seen, in order.
type Memory = Vec<i64>;
/// The live dice that a die has become, and what each pass of the stretch remembers afterwards.
type Outcome = (Vec<i64>, Vec<Memory>);

/// By a die's value, or none for a fresh one, and by the memories: its noted face and its outcome.
type Outcomes = Map<(Option<i64>, Vec<Memory>), Pmf<(i64, Outcome)>>;

#[derive(Clone, Default, PartialEq, Eq, Hash)]
struct Turn {
    /// The last is next.
    waiting: Vec<i64>,
    done: Vec<i64>,
    memories: Vec<Memory>,
    /// Of the first faces, if `adv` or `dis` chooses by it.
    first_sum: i128,
}

/// How much has to be known about the dice that are through a stretch.
#[derive(Clone, Copy)]
enum Detail<'a> {
    Order,
    Values,
    Total(&'a Scoring),
}

struct Term<'a> {
    solver: &'a Solver,
    faces: &'a Faces,
    fresh: Pmf,
}

pub(super) fn total(solver: &Solver, known: &Known<'_>, budget: &mut Budget) -> Result<Pmf> {
    let states = run(solver, known, Detail::Total(&known.modifiers.scoring), budget)?;
    states.to_pmf(|turn| turn.done.first().copied().unwrap_or(0), budget)
}

pub(super) fn live_values(
    solver: &Solver,
    known: &Known<'_>,
    budget: &mut Budget,
) -> Result<Pmf<Multiset>> {
    let multiset = |turn: &Turn| {
        turn.done.chunk_by(|a, b| a == b).map(|set| (set[0], set.len() as u32)).collect()
    };
    run(solver, known, Detail::Values, budget)?.to_pmf(multiset, budget)
}

fn run(
    solver: &Solver,
    known: &Known<'_>,
    wanted: Detail<'_>,
    budget: &mut Budget,
) -> Result<States<Turn>> {
    let mut states = States::new(Turn::default()).state_bytes(cost::TURN_BYTES);
    if known.count == 0 {
        return Ok(states);
    }
    let term = Term {
        solver,
        faces: &known.faces,
        fresh: solver.kinds(1, &known.faces, &[], budget)?.0.remove(0),
    };
    let (mut rest, mut is_first) = (&known.modifiers.passes[..], true);
    loop {
        let length = rest.iter().take_while(|pass| !matches!(pass, Pass::Pick { .. })).count();
        let (stretch, after) = rest.split_at(length);
        let detail = match after {
            [] => wanted,
            _ if after.iter().any(|pass| matches!(pass, Pass::InTurn(_))) => Detail::Order,
            _ => Detail::Values,
        };
        let mut outcomes = Outcomes::default();
        if is_first {
            let best_of = known.modifiers.best_of;
            for _ in 0..known.count {
                term.next_die(
                    &mut states,
                    stretch,
                    (detail, Some(best_of.is_some())),
                    &mut outcomes,
                    budget,
                )?;
            }
            if let Some(best_of) = best_of {
                states = best_set(&states, best_of, budget)?;
            }
        }
        while states.states().any(|turn| !turn.waiting.is_empty()) {
            term.next_die(&mut states, stretch, (detail, None), &mut outcomes, budget)?;
        }
        let [Pass::Pick { keep, selector }, after @ ..] = after else { return Ok(states) };
        states.step(budget, |turn, next| {
            next.budget().spend(cost::turn(turn.done.len()) * 4)?;
            next.go(Turn { waiting: left_by(&turn.done, *keep, selector), ..Turn::default() })
        })?;
        (rest, is_first) = (after, false);
    }
}

/// The values that a keep or drop leaves, the last first.
fn left_by(values: &[i64], keep: bool, selector: &Selector) -> Vec<i64> {
    let mut picked = vec![false; values.len()];
    for (high, count) in [(true, selector.highest), (false, selector.lowest)] {
        let mut order: Vec<usize> = (0..values.len()).collect();
        order.order_by_key(|&index| if high { !values[index] } else { values[index] });
        order.into_iter().take(count as usize).for_each(|index| picked[index] = true);
    }
    values
        .iter()
        .zip(picked)
        .rev()
        .filter(|(_, picked)| *picked == keep)
        .map(|(&value, _)| value)
        .collect()
}

/// Reweighs one set of dice as the best of several. If sets with its sum have the weight w, and
/// worse ones b, the best has that sum in (b + w)ⁿ − bⁿ ways, which those sets share as before.
fn best_set(
    states: &States<Turn>,
    BestOf { sets, high }: BestOf,
    budget: &mut Budget,
) -> Result<States<Turn>> {
    let rank = |turn: &Turn| if high { turn.first_sum } else { -turn.first_sum };
    let mut weights = BTreeMap::<i128, Whole>::new();
    states.iter().for_each(|(turn, weight)| *weights.entry(rank(turn)).or_default() += &weight);
    let (mut worse, mut worse_ways) = (Whole::ZERO, Whole::ZERO);
    for weight in weights.values_mut() {
        worse += weight;
        let ways = worse.pow_within(sets, budget)?;
        *weight = &(&ways - &worse_ways) / &*weight;
        worse_ways = ways;
    }
    states.then(budget, |turn, next| {
        next.add_whole(Turn { first_sum: 0, ..turn.clone() }, &weights[&rank(turn)], &Whole::ONE)
    })
}

impl Term<'_> {
    /// Takes one more die through the stretch: a waiting one, or with `draws` a fresh one, whose face
    /// may be noted.
    fn next_die(
        &self,
        states: &mut States<Turn>,
        stretch: &[Pass],
        (detail, draws): (Detail<'_>, Option<bool>),
        known: &mut Outcomes,
        budget: &mut Budget,
    ) -> Result<()> {
        states.step(budget, |turn, next| {
            let (value, waiting) = match turn.waiting.split_last() {
                Some((&value, waiting)) => (Some(value), waiting),
                None if draws.is_some() => (None, &[][..]),
                None => return next.go(turn.clone()),
            };
            let key = (value, turn.memories.clone());
            if !known.contains_key(&key) {
                let first = value.map_or_else(|| self.fresh.clone(), Pmf::constant);
                let from_face = |&face: &i64, budget: &mut Budget| {
                    let noted = if draws == Some(true) { face } else { 0 };
                    self.through(stretch, face, &turn.memories, budget)?
                        .try_map_within(|outcome| Ok((noted, outcome.clone())), budget)
                };
                known.insert(key.clone(), first.and_then_within(from_face, next.budget())?);
            }
            let outcomes = &known[&key];
            let size = turn.waiting.len()
                + turn.done.len()
                + turn.memories.iter().map(|memory| 1 + memory.len()).sum::<usize>();
            next.budget().spend(outcomes.len() as u64 * cost::turn(size))?;
            next.add_pmf(outcomes, (&Whole::ONE, &Whole::ONE), |(face, (dice, memories))| {
                let done = detail.join(&turn.done, dice)?;
                Ok(Turn {
                    waiting: waiting.to_vec(),
                    done,
                    memories: memories.clone(),
                    first_sum: turn.first_sum + i128::from(*face),
                })
            })
        })
    }

    fn through(
        &self,
        stretch: &[Pass],
        value: i64,
        memories: &[Memory],
        budget: &mut Budget,
    ) -> Result<Pmf<Outcome>> {
        let mut memories = memories.to_vec();
        memories.resize(stretch.len(), Memory::new());
        let mut outcomes = Pmf::constant((vec![value], memories));
        for (index, pass) in stretch.iter().enumerate() {
            let apply = |(dice, memories): &Outcome, budget: &mut Budget| {
                let mut so_far = Pmf::constant((Vec::new(), memories.clone()));
                for &die in dice {
                    let add = |(done, memories): &Outcome, budget: &mut Budget| {
                        let more = self.pass(pass, die, &memories[index], budget)?;
                        budget.spend(
                            more.len() as u64
                                * cost::turn(done.len() + stretch.len() + memories[index].len()),
                        )?;
                        let after = |(more, memory): &(Vec<i64>, Memory)| {
                            let mut memories = memories.clone();
                            memories[index].clone_from(memory);
                            Ok(([&done[..], more].concat(), memories))
                        };
                        more.try_map_within(after, budget)
                    };
                    so_far = crate::exact::for_each_case(&so_far, add, budget)?;
                }
                Ok(so_far)
            };
            outcomes = crate::exact::for_each_case(&outcomes, apply, budget)?;
        }
        Ok(outcomes)
    }

    /// The live dice that one die becomes in one pass, and what the pass remembers then.
    fn pass(
        &self,
        pass: &Pass,
        value: i64,
        memory: &Memory,
        budget: &mut Budget,
    ) -> Result<Pmf<(Vec<i64>, Memory)>> {
        let drawn = memory.first().map_or(0, |&drawn| drawn as u32);
        let forgetful = |values: Pmf| values.map(|&value| (vec![value], Memory::new()));
        Ok(match pass {
            Pass::Clamp { low, high } => forgetful(Pmf::constant(value.clamp(*low, *high))),
            Pass::Reroll(Reroll { test, once }) => forgetful(self.redrawn(
                value,
                *once,
                |value| test.passes(value, self.faces),
                budget,
            )?),
            Pass::InTurn(InTurn::Unique(Reroll { test, once })) => {
                let values = self.redrawn(
                    value,
                    *once,
                    |value| memory.binary_search(&value).is_ok(),
                    budget,
                )?;
                values.map(|&value| {
                    let mut taken = memory.clone();
                    if let (Err(place), true) =
                        (taken.binary_search(&value), test.passes(value, self.faces))
                    {
                        taken.insert(place, value);
                    }
                    (vec![value], taken)
                })
            }
            Pass::InTurn(InTurn::Reroll(reroll, cap)) => self
                .capped_reroll(reroll, value, cap - drawn, budget)?
                .map(|&(value, more)| (vec![value], vec![(drawn + more).into()])),
            Pass::Explode(explosion) => self
                .chain(explosion, value, u32::MAX, budget)?
                .map(|(dice, _)| (dice.clone(), Memory::new())),
            Pass::InTurn(InTurn::Explode(explosion, cap)) => self
                .chain(explosion, value, cap - drawn, budget)?
                .map(|(dice, more)| (dice.clone(), vec![(drawn + more).into()])),
            Pass::Pick { .. } | Pass::RerollPicked(_) | Pass::AddOne(_) => {
                unreachable!("a stretch has no pick, and Avrae has no pass in turn")
            }
        })
    }

    /// A value that is drawn again, once or for as long as it is `refused`.
    fn redrawn(
        &self,
        value: i64,
        once: bool,
        refused: impl Fn(i64) -> bool,
        budget: &mut Budget,
    ) -> Result<Pmf> {
        if !refused(value) {
            return Ok(Pmf::constant(value));
        }
        budget.spend(self.fresh.len() as u64 * cost::turn(1))?;
        self.fresh.given(|&face| once || !refused(face)).ok_or_else(limits::no_face_left)
    }

    /// The value, and the draws that it took.
    fn capped_reroll(
        &self,
        reroll: &Reroll,
        value: i64,
        cap: u32,
        budget: &mut Budget,
    ) -> Result<Pmf<(i64, u32)>> {
        let most = if reroll.once { cap.min(1) } else { cap };
        let goes_on =
            |&(value, draws): &(i64, u32)| draws < most && reroll.test.passes(value, self.faces);
        self.draw_while((value, 0), goes_on, |&(_, draws), face| Ok((face, draws + 1)), budget)
    }

    /// The live dice, and the draws that they took.
    fn chain(
        &self,
        explosion: &Explosion,
        value: i64,
        cap: u32,
        budget: &mut Budget,
    ) -> Result<Pmf<(Vec<i64>, u32)>> {
        let (depth, passes) =
            (explosion.depth(self.solver.depth), |value| explosion.test.passes(value, self.faces));
        let goes_on = |&(_, draws, hit): &(Vec<i64>, u32, bool)| {
            if hit && draws == depth && draws < cap && (!explosion.once || depth == 0) {
                self.solver.truncated.set(true);
            }
            hit && draws < depth.min(cap)
        };
        let add = |(dice, draws, _): &(Vec<i64>, u32, bool), face: i64| {
            let (mut dice, worth) = (dice.clone(), face - i64::from(explosion.penetrating));
            match explosion.compound {
                true => dice[0] = limits::total(i128::from(dice[0]) + i128::from(worth))?,
                false => dice.push(worth),
            }
            Ok((dice, draws + 1, passes(face)))
        };
        Ok(self
            .draw_while((vec![value], 0, passes(value)), goes_on, add, budget)?
            .map(|(dice, draws, _)| (dice.clone(), *draws)))
    }

    fn draw_while<T: Ord + Clone>(
        &self,
        start: T,
        goes_on: impl Fn(&T) -> bool,
        add: impl Fn(&T, i64) -> Result<T>,
        budget: &mut Budget,
    ) -> Result<Pmf<T>> {
        let (mut cases, mut draws) = (Pmf::constant(start), 0);
        while cases.whole_weights().filter(|(case, _)| goes_on(case)).count() > 0 {
            draws += 1;
            let draw = |case: &T, budget: &mut Budget| {
                let goes_on = goes_on(case);
                budget
                    .spend(cost::turn(draws) * if goes_on { self.fresh.len() as u64 } else { 1 })?;
                if goes_on {
                    self.fresh.try_map_within(|&face| add(case, face), budget)
                } else {
                    Ok(Pmf::constant(case.clone()))
                }
            };
            cases = cases.and_then_within(draw, budget)?;
        }
        Ok(cases)
    }
}

impl Detail<'_> {
    fn join(self, done: &[i64], more: &[i64]) -> Result<Vec<i64>> {
        let mut all = [done, more].concat();
        match self {
            Self::Order => {}
            Self::Values => all.order(),
            Self::Total(scoring) => {
                let scores = more.iter().map(|&value| scoring.score(value));
                all =
                    vec![limits::total(done.iter().copied().chain(scores).map(i128::from).sum())?];
            }
        }
        Ok(all)
    }
}
