//! Reads pools face by face, from the highest down, without ever listing their rolls.
//!
//! Take `largest_set(5d6)`. At the face 6, any k of the 5 dice may show it, in C(5, k) ways; the
//! state is then the 5 − k dice left and a best set of k. At the face 5 the same is asked of those
//! left, and so on. Rolls with the same dice left and the same best set are one state from then on.
//!
//! A state is a row of numbers: the dice left of each kind, and then for each query a counter for
//! each of its keeps and drops, and what its [`Tally`] has to remember.

use alloc::{boxed::Box, collections::BTreeMap, vec, vec::Vec};

use oddsmith_core::internal::{Map, Next, States, Whole};
use oddsmith_core::{Budget, Pmf, Result};
use smallvec::SmallVec;

use super::term::Known;
use crate::cost;
use crate::exact::Solver;
use crate::exact::pool::is_per_die;
use crate::exact::sweep::{each_number_shown, times_power};
use crate::program::{End, Faces, Pass, Selector};

type State = SmallVec<[i64; 6]>;

/// Dice that are independent of each other.
pub(super) enum Loose<'a> {
    /// Its passes that treat each die alone, and then its keeps and drops from one end.
    Term { count: u32, faces: &'a Faces, per_die: &'a [Pass], ranks: Vec<(bool, End)> },
    /// Distributions, each with how many entries have it.
    Fixed(Vec<(Pmf, u32)>),
}

pub(super) struct Query<'a> {
    pub(super) flow: Vec<Item>,
    /// How much of the flow is the pool's own, and not its rival's.
    pub(super) own: usize,
    pub(super) tally: Tally<'a>,
}

#[derive(Clone, Copy)]
pub(super) enum Item {
    Source(usize),
    /// It acts on what the items from there on have left.
    Pick {
        from: usize,
        keep: bool,
        end: End,
    },
}

pub(super) enum Tally<'a> {
    /// Adds up what each entry is worth, by its source and value.
    Worth(Box<dyn Fn(usize, i64) -> Result<i64> + 'a>),
    /// Counts the values that so many entries show and that pass a test.
    Sets(i64, Box<dyn Fn(i64) -> Result<bool> + 'a>),
    LargestSet,
    SetValue,
    LongestRun,
    Wins,
}

/// No sum of such values that a budget allows can overflow.
pub(super) fn is_small(value: i64) -> bool {
    value.unsigned_abs() < 1 << 31
}

impl<'a> Loose<'a> {
    pub(super) fn of_term(known: &'a Known<'_>) -> Option<Self> {
        let (passes, faces) = (&known.modifiers.passes, &known.faces);
        let (per_die, rest) =
            passes.split_at(passes.iter().take_while(|pass| is_per_die(pass)).count());
        let rank = |pass: &Pass| match pass {
            Pass::Pick { keep, selector } if *selector == Selector::default() => {
                Some((*keep, End { high: true, count: 0 }))
            }
            Pass::Pick { keep, selector } => Some((*keep, selector.end()?)),
            _ => None,
        };
        let stays_small = |pass: &Pass| match pass {
            Pass::Clamp { low, high } => is_small(0.clamp(*low, *high)),
            Pass::Explode(explosion) => {
                !explosion.compound
                    || is_small(faces.lowest.abs().max(faces.highest).saturating_mul(1024))
            }
            _ => true,
        };
        let fits = known.modifiers.best_of.is_none()
            && is_small(faces.lowest)
            && is_small(faces.highest)
            && per_die.iter().all(stays_small);
        fits.then_some(Self::Term {
            count: known.count,
            faces,
            per_die,
            ranks: rest.iter().map(rank).collect::<Option<_>>()?,
        })
    }

    pub(super) fn ranks(&self) -> &[(bool, End)] {
        if let Self::Term { ranks, .. } = self { ranks } else { &[] }
    }
}

impl Query<'_> {
    /// The work of following it through one face.
    pub(super) fn work(&self) -> u64 {
        let length = |(index, item): (usize, &Item)| {
            if let Item::Pick { from, .. } = item { 1 + index - from } else { 1 }
        };
        cost::FLOW_ITEM * (1 + self.flow.iter().enumerate().map(length).sum::<usize>() as u64)
    }
}

impl Tally<'_> {
    /// How many numbers it remembers. Its answer is the first.
    fn memory(&self) -> usize {
        match self {
            Self::Worth(_) | Self::Sets(..) | Self::LargestSet => 1,
            Self::SetValue | Self::LongestRun => 2,
            Self::Wins => 4,
        }
    }
}

/// One query on its way through the faces.
struct Reader<'q> {
    /// The query's, with each source's own keeps and drops after it.
    flow: Vec<Item>,
    own: usize,
    tally: &'q Tally<'q>,
    /// Where its counters begin in a state, and where its tally's memory does.
    counters: usize,
    memory: usize,
    /// At the current face, what an entry from each item is worth. For sets, whether the face counts.
    worths: Vec<i64>,
}

/// A kind of die that can show the current face.
struct Showing {
    kind: usize,
    source: usize,
    weight: Whole,
    /// It has no lower face, so all that are left show this one.
    is_last: bool,
    /// By the dice left, the ways in which each number of them can show it.
    ways: Map<u32, Vec<(u32, Whole)>>,
}

/// The answers in the order of the queries.
pub(super) fn solve(
    solver: &Solver,
    sources: &[Loose<'_>],
    queries: &[Query<'_>],
    budget: &mut Budget,
) -> Result<Pmf<Vec<i64>>> {
    let (kinds, sizes) = kinds(solver, sources, budget)?;
    let mut width = kinds.len();
    let mut readers: Vec<_> =
        queries.iter().map(|query| Reader::new(query, sources, &mut width)).collect();
    let ranks: usize = sources.iter().map(|source| source.ranks().len()).sum();
    let work = queries.iter().map(Query::work).sum::<u64>() * (1 + ranks as u64)
        + cost::FLOW_ITEM * sources.len() as u64;
    let mut states = first_states(&kinds, &sizes, &readers, (width, work), budget)?;

    let mut faces = BTreeMap::<i64, Vec<Showing>>::new();
    for (kind, (source, values)) in kinds.iter().enumerate() {
        budget.spend(values.len() as u64 * cost::STOP)?;
        for (index, (&face, weight)) in values.whole_weights().enumerate() {
            faces.entry(face).or_default().push(Showing {
                kind,
                source: *source,
                weight,
                is_last: index == 0,
                ways: Map::default(),
            });
        }
    }
    let mut previous = None;
    for (face, mut showing) in faces.into_iter().rev() {
        readers.iter_mut().try_for_each(|reader| reader.come_to(face))?;
        let mut step = FaceStep {
            face,
            follows: previous == Some(face + 1),
            readers: &readers,
            work,
            shown: vec![0; sources.len()],
            flowing: Vec::new(),
        };
        states.step(budget, |state, next| step.branch(state, &mut showing, next))?;
        previous = Some(face);
    }
    budget.spend_on_bytes(states.len() as u64 * cost::row_bytes(queries.len()))?;
    states.to_pmf(|state| readers.iter().map(|reader| state[reader.memory]).collect(), budget)
}

/// Each kind of die with its source, and how many dice there are of each.
#[expect(clippy::type_complexity)]
fn kinds(
    solver: &Solver,
    sources: &[Loose<'_>],
    budget: &mut Budget,
) -> Result<(Vec<(usize, Pmf)>, Pmf<Vec<u32>>)> {
    let (mut kinds, mut sizes) = (Vec::new(), Pmf::constant(Vec::new()));
    for (index, source) in sources.iter().enumerate() {
        let (more, counts) = match source {
            Loose::Term { count: 0, .. } => continue,
            Loose::Term { count, faces, per_die, .. } => {
                solver.kinds(*count, faces, per_die, budget)?
            }
            Loose::Fixed(fixed) => (
                fixed.iter().map(|(values, _)| values.clone()).collect(),
                Pmf::constant(fixed.iter().map(|&(_, count)| count).collect()),
            ),
        };
        kinds.extend(more.into_iter().map(|values| (index, values)));
        budget.spend(cost::joining_sizes(sizes.len(), counts.len(), kinds.len()))?;
        sizes = sizes.combine_within(&counts, |a, b| Ok([&a[..], b].concat()), budget)?;
    }
    Ok((kinds, sizes))
}

/// One state for each case of the sizes. A case with fewer dice has fewer ways to fall, so its
/// weight is made up for those that it lacks.
fn first_states(
    kinds: &[(usize, Pmf)],
    sizes: &Pmf<Vec<u32>>,
    readers: &[Reader<'_>],
    (width, work): (usize, u64),
    budget: &mut Budget,
) -> Result<States<State>> {
    let most: Vec<u32> = (0..kinds.len())
        .map(|kind| sizes.whole_weights().map(|(sizes, _)| sizes[kind]).max().unwrap_or(0))
        .collect();
    States::new(()).state_bytes(cost::sweep_bytes(width)).then(budget, |(), next| {
        for (sizes, mut weight) in sizes.whole_weights() {
            next.budget().spend(work * (1 + kinds.len() as u64))?;
            let mut state = State::from_elem(0, width);
            for (kind, (_, values)) in kinds.iter().enumerate() {
                weight = times_power(
                    weight,
                    &values.denominator(),
                    most[kind] - sizes[kind],
                    next.budget(),
                )?;
                state[kind] = sizes[kind].into();
            }
            let size_of = |source| {
                kinds
                    .iter()
                    .zip(sizes)
                    .filter(|((own, _), _)| *own == source)
                    .map(|(_, &size)| i64::from(size))
                    .sum()
            };
            readers.iter().for_each(|reader| reader.start(size_of, &mut state));
            next.add_whole(state, &weight, &Whole::ONE)?;
        }
        Ok(())
    })
}

struct FaceStep<'s> {
    face: i64,
    /// The face before it was one higher.
    follows: bool,
    readers: &'s [Reader<'s>],
    work: u64,
    /// By source.
    shown: Vec<i64>,
    flowing: Vec<i64>,
}

impl FaceStep<'_> {
    /// Adds a branch for each way to choose how many dice of each kind show the face.
    fn branch(
        &mut self,
        state: &State,
        showing: &mut [Showing],
        next: &mut Next<'_, State>,
    ) -> Result<()> {
        let mut choices = SmallVec::<[(usize, usize, &[(u32, Whole)]); 4]>::new();
        for kind in showing {
            let (place, source) = (kind.kind, kind.source);
            choices.push((place, source, kind.ways(state[place] as u32, next.budget())?));
        }
        let branches = choices
            .iter()
            .fold(1u64, |product, choice| product.saturating_mul(choice.2.len() as u64));
        next.budget()
            .spend(branches.saturating_mul(self.work + cost::FLOW_ITEM * choices.len() as u64))?;
        let mut chosen = SmallVec::<[usize; 4]>::from_elem(0, choices.len());
        loop {
            let (mut after, mut ways) = (State::from_slice(state), None::<Whole>);
            self.shown.fill(0);
            for (&(kind, source, numbers), &choice) in choices.iter().zip(&chosen) {
                let (shown, more) = &numbers[choice];
                after[kind] -= i64::from(*shown);
                self.shown[source] += i64::from(*shown);
                ways = Some(match ways {
                    Some(ways) => ways.times(more, next.budget())?,
                    None => more.clone(),
                });
            }
            for reader in self.readers {
                reader.take(self.face, self.follows, &self.shown, &mut self.flowing, &mut after);
            }
            let ways = ways.unwrap_or(Whole::ONE);
            match ways.to_u64() {
                Some(ways) => next.add(after, ways, 1)?,
                None => next.add_whole(after, &ways, &Whole::ONE)?,
            }
            let Some(turned) =
                (0..chosen.len()).find(|&kind| chosen[kind] + 1 < choices[kind].2.len())
            else {
                return Ok(());
            };
            chosen[turned] += 1;
            chosen[..turned].fill(0);
        }
    }
}

impl Showing {
    fn ways(&mut self, left: u32, budget: &mut Budget) -> Result<&[(u32, Whole)]> {
        if !self.ways.contains_key(&left) {
            let mut numbers = Vec::new();
            each_number_shown(
                (left, u32::MAX),
                (&self.weight, self.is_last),
                budget,
                |shown, ways, budget| {
                    numbers.push((shown, ways.clone()));
                    budget.spend_on_bytes(8 * ways.words())
                },
            )?;
            self.ways.insert(left, numbers);
        }
        Ok(&self.ways[&left])
    }
}

impl<'q> Reader<'q> {
    /// Takes its places in a state from `width` on.
    fn new(query: &'q Query<'q>, sources: &[Loose<'_>], width: &mut usize) -> Self {
        let (mut flow, mut starts) = (Vec::new(), Vec::new());
        for &item in &query.flow {
            let here = flow.len();
            starts.push(here);
            match item {
                Item::Source(source) => {
                    flow.push(item);
                    flow.extend(sources[source].ranks().iter().map(|&(keep, end)| Item::Pick {
                        from: here,
                        keep,
                        end,
                    }));
                }
                Item::Pick { from, keep, end } => {
                    flow.push(Item::Pick { from: starts[from], keep, end })
                }
            }
        }
        let (counters, own) = (*width, starts.get(query.own).copied().unwrap_or(flow.len()));
        let memory =
            counters + flow.iter().filter(|item| matches!(item, Item::Pick { .. })).count();
        *width = memory + query.tally.memory();
        Self { worths: vec![0; flow.len() + 1], flow, own, tally: &query.tally, counters, memory }
    }

    /// Sets the counters: for a pick from the top, the entries still to be picked, and for one from
    /// the bottom, those still to go by before it starts.
    fn start(&self, size_of: impl Fn(usize) -> i64, state: &mut [i64]) {
        let (mut sizes, mut counter) = (Vec::new(), self.counters);
        for &item in &self.flow {
            let size = match item {
                Item::Source(source) => size_of(source),
                Item::Pick { from, keep, end } => {
                    let size: i64 = sizes[from..].iter().sum();
                    let picked = size.min(end.count.into());
                    state[counter] = if end.high { picked } else { size - picked };
                    counter += 1;
                    sizes[from..].fill(0);
                    if keep { picked } else { size - picked }
                }
            };
            sizes.push(size);
        }
        if let Tally::Wins = self.tally {
            state[self.memory + 3] = sizes[self.own..].iter().sum();
        }
    }

    fn come_to(&mut self, face: i64) -> Result<()> {
        match self.tally {
            Tally::Worth(worth) => {
                for (item, place) in self.flow.iter().zip(&mut self.worths) {
                    if let Item::Source(source) = item {
                        *place = worth(*source, face)?;
                    }
                }
            }
            Tally::Sets(_, passes) => self.worths[0] = passes(face)?.into(),
            _ => {}
        }
        Ok(())
    }

    /// Takes in the dice of each source that show the face.
    #[inline]
    fn take(
        &self,
        face: i64,
        follows: bool,
        shown: &[i64],
        flowing: &mut Vec<i64>,
        state: &mut [i64],
    ) {
        flowing.clear();
        let mut counter = self.counters;
        for &item in &self.flow {
            let count = match item {
                Item::Source(source) => shown[source],
                Item::Pick { from, keep, end } => {
                    pick(&mut flowing[from..], &mut state[counter], keep, end.high);
                    counter += 1;
                    0
                }
            };
            flowing.push(count);
        }
        let equal: i64 = flowing[..self.own].iter().sum();
        match (self.tally, &mut state[self.memory..]) {
            (Tally::Worth(_), [sum, ..]) => {
                *sum += flowing
                    .iter()
                    .zip(&self.worths)
                    .map(|(count, worth)| count * worth)
                    .sum::<i64>()
            }
            (Tally::Sets(least, _), [sets, ..]) if equal >= (*least).max(1) => {
                *sets += self.worths[0]
            }
            (Tally::LargestSet, [best, ..]) => *best = equal.max(*best),
            (Tally::SetValue, [value, best, ..]) if equal > *best => {
                (*value, *best) = (face, equal)
            }
            (Tally::LongestRun, [best, run, ..]) => {
                *run = if equal == 0 { 0 } else { 1 + if follows { *run } else { 0 } };
                *best = (*run).max(*best);
            }
            (Tally::Wins, [wins, placed, rivals_placed, rivals, ..]) => {
                // These entries win in the places where the rival has one that is still to come.
                *rivals_placed += flowing[self.own..].iter().sum::<i64>();
                *wins += ((*placed + equal).min(*rivals) - (*placed).max(*rivals_placed)).max(0);
                *placed += equal;
            }
            _ => {}
        }
    }
}

/// Leaves what a keep or drop does of equal entries, of which it picks the earlier.
fn pick(equal: &mut [i64], counter: &mut i64, keep: bool, high: bool) {
    let all: i64 = equal.iter().sum();
    let counted = all.min(*counter);
    *counter -= counted;
    let mut to_pick = if high { counted } else { all - counted };
    for entries in equal {
        let picked = to_pick.min(*entries);
        to_pick -= picked;
        *entries = if keep { picked } else { *entries - picked };
    }
}
