//! Pools, and what a reading makes of one whose entries are known.
//!
//! In `$p = 3d6; {$p + 1d8}kh2cs>4`, the result is a reading. Its pool joins a name and a die, and
//! its measure is the total under the rules `kh2cs>4`.

use alloc::{boxed::Box, vec::Vec};
use core::{cmp::Ordering, ops::Range, slice};

use oddsmith_core::Result;
use oddsmith_core::internal::Sort;
use smallvec::SmallVec;

use super::rules::how_many;
use super::{Dice, Node, Rules, Symbols};
use crate::number::{Function, Number, Operator};
use crate::rule::{Rule, Target, Word};
use crate::{Dialect, cost};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Pool {
    /// A term's live dice.
    Dice(Box<Dice>),
    Values(Vec<Node>),
    /// The number of a definition.
    Name(usize),
    Joined(Vec<Pool>),
    /// What keeps and drops leave.
    Picked(Box<Pool>, Box<Rules>),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Reading {
    pub(crate) pool: Pool,
    pub(crate) measure: Measure,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Measure {
    /// The sum or the count, after keeps and drops.
    Total(Rules),
    LargestSet,
    SetValue,
    /// How many values occur so often.
    Sets(Node),
    LongestRun,
    /// Against this pool.
    Wins(Pool),
}

/// One die or member of a pool.
#[derive(Clone)]
pub(crate) struct Entry<'a> {
    pub(crate) value: Number,
    pub(crate) symbols: Option<&'a Symbols>,
    /// Not dropped.
    pub(crate) live: bool,
    /// The dice of a roll that show what becomes of it.
    pub(crate) dice: Range<u32>,
    /// It is a die of that roll, and not a member of a group.
    pub(crate) is_die: bool,
}

impl<'a> Entry<'a> {
    pub(crate) fn new(value: Number, symbols: Option<&'a Symbols>) -> Self {
        Self { value, symbols, live: true, dice: 0..0, is_die: false }
    }
}

impl Pool {
    pub(super) fn has_dice(&self) -> bool {
        match self {
            Self::Dice(_) | Self::Name(_) => true,
            Self::Values(members) => members.iter().any(Node::has_dice),
            Self::Joined(pools) => pools.iter().any(Self::has_dice),
            Self::Picked(pool, rules) => {
                pool.has_dice() || rules.amounts.iter().any(Node::has_dice)
            }
        }
    }
}

impl Rules {
    /// The keeps and drops in order. Those that join are one pick, of all that any of them picks.
    pub(crate) fn picks(&self) -> impl Iterator<Item = &[Rule]> {
        let joins = |last: &Rule, next: &Rule| {
            self.dialect == Dialect::Avrae && last.word == next.word && !next.apart
        };
        self.list.chunk_by(joins).filter(|rules| rules[0].word.is_pick())
    }

    pub(crate) fn is_counted(&self) -> bool {
        self.list.iter().any(|rule| rule.word.is_count())
    }

    /// The rule `mt`, if there is one, and how many entries make a match.
    pub(crate) fn matches(&self, amounts: &[Number]) -> Result<Option<(&Rule, u32)>> {
        let Some(rule) = self.list.iter().find(|rule| rule.word == Word::Matches { counted: true })
        else {
            return Ok(None);
        };
        let least = rule.number.map_or(Ok(2), |number| how_many(rule, &amounts[number]))?;
        Ok(Some((rule, least)))
    }

    /// Refuses an amount that is out of range.
    pub(crate) fn check(&self, amounts: &[Number]) -> Result<()> {
        for rule in &self.list {
            if let Some(Target::Rank { count, .. }) = rule.target {
                how_many(rule, &amounts[count])?;
            }
        }
        self.matches(amounts).map(drop)
    }

    /// How many times an entry passes a rule's test. Without a test, it passes once.
    pub(crate) fn passes(&self, rule: &Rule, entry: &Entry<'_>, amounts: &[Number]) -> Result<i64> {
        Ok(match &rule.target {
            Some(Target::Compare(comparison, amount)) => {
                comparison.holds(entry.value.cmp(&self.threshold(&amounts[*amount])?)).into()
            }
            Some(Target::Symbol(word)) => {
                entry.symbols.map_or(0, |symbols| symbols.times(entry.value.saturated(), word))
            }
            Some(Target::Rank { .. }) => 0,
            None => 1,
        })
    }

    /// What an entry adds to the total, unless that is a count of matches.
    pub(crate) fn worth(&self, entry: &Entry<'_>, amounts: &[Number]) -> Result<Number> {
        let mut count = None;
        for rule in self.list.iter().filter(|rule| rule.word.is_count()) {
            let times = self.passes(rule, entry, amounts)?;
            match rule.word {
                Word::Count => *count.get_or_insert(0) += times,
                Word::Failure => *count.get_or_insert(0) -= times,
                Word::FailureInstead if times > 0 => return Ok(Number::Whole(-1)),
                _ => {}
            }
        }
        Ok(count.map_or_else(|| entry.value.clone(), Number::Whole))
    }

    /// Applies the keeps and drops. Among equal entries, they pick the earlier.
    pub(crate) fn keep(&self, entries: &mut [Entry<'_>], amounts: &[Number]) -> Result<()> {
        for pick in self.picks() {
            // Not `collect`, whose unrolled loop takes LLVM minutes to optimise here.
            let mut live = SmallVec::<[(usize, bool); 24]>::new();
            for (index, _) in entries.iter().enumerate().filter(|(_, entry)| entry.live) {
                live.push((index, false));
            }
            for rule in pick {
                let Some(Target::Rank { high, count }) = rule.target else {
                    for (index, picked) in &mut live {
                        *picked |= self.passes(rule, &entries[*index], amounts)? > 0;
                    }
                    continue;
                };
                live.order_by(|&(a, _), &(b, _)| {
                    let order = entries[a].value.cmp(&entries[b].value);
                    if high { order.reverse() } else { order }.then(a.cmp(&b))
                });
                let count = self.ranked(rule, &amounts[count])? as usize;
                live.iter_mut().take(count).for_each(|(_, picked)| *picked = true);
            }
            for &(index, picked) in &live {
                entries[index].live = pick[0].word == Word::Pick { keep: picked };
            }
        }
        Ok(())
    }

    fn total(&self, entries: &mut [Entry<'_>], amounts: &[Number]) -> Result<Number> {
        self.keep(entries, amounts)?;
        let Some((rule, least)) = self.matches(amounts)? else {
            let mut live = entries.iter().filter(|entry| entry.live);
            return live.try_fold(Number::ZERO, |sum, entry| {
                sum.operate(Operator::Add, &self.worth(entry, amounts)?)
            });
        };
        let mut matches = 0;
        for set in sets(&from_the_top(entries)).filter(|set| set.len() >= least as usize) {
            matches += self.passes(rule, set[0], amounts)?;
        }
        Ok(Number::Whole(matches))
    }

    /// The work of applying them to these entries.
    pub(crate) fn work(&self, entries: &[Entry<'_>], amounts: &[Number]) -> u64 {
        let fractions = amounts.iter().chain([&self.added]).map(Number::work).sum::<u64>();
        let sorts = self
            .list
            .iter()
            .filter(|rule| !matches!(rule.word, Word::Count | Word::Failure))
            .count() as u64;
        let each = cost::ENTRY * (1 + self.list.len() as u64) + 2 * fractions;
        let heavy: u64 = entries.iter().map(|entry| entry.value.work()).sum();
        (entries.len() as u64 * each + heavy * (1 + self.list.len() as u64))
            .saturating_add(sorts.saturating_mul(sorting_work(entries)))
    }
}

impl Measure {
    /// What it needs worked out after its pools.
    pub(crate) fn amounts(&self) -> &[Node] {
        match self {
            Self::Total(rules) => &rules.amounts,
            Self::Sets(size) => slice::from_ref(size),
            _ => &[],
        }
    }

    pub(crate) fn rival(&self) -> Option<&Pool> {
        if let Self::Wins(rival) = self { Some(rival) } else { None }
    }

    /// Its value for the entries, of which the first `own` are not the rival's.
    pub(crate) fn read(
        &self,
        entries: &mut [Entry<'_>],
        own: usize,
        amounts: &[Number],
    ) -> Result<Number> {
        if let Self::Total(rules) = self {
            return rules.total(entries, amounts);
        }
        let (own, rival) = (from_the_top(&entries[..own]), from_the_top(&entries[own..]));
        // Of equal sets, the last from the bottom is the highest.
        let largest = || sets(&own).rev().max_by_key(|set| set.len());
        let count = match self {
            Self::SetValue => return Ok(largest().map_or(Number::ZERO, |set| set[0].value.clone())),
            Self::LargestSet => largest().map_or(0, <[_]>::len),
            Self::Sets(_) => {
                sets(&own).filter(|set| set.len() as i64 >= set_size(&amounts[0])).count()
            }
            Self::LongestRun => longest_run(&own)?,
            _ => own.iter().zip(&rival).filter(|(own, rival)| own.value > rival.value).count(),
        };
        Ok(Number::Whole(count as i64))
    }

    pub(crate) fn work(&self, entries: &[Entry<'_>], amounts: &[Number]) -> u64 {
        match self {
            Self::Total(rules) => rules.work(entries, amounts),
            _ => 2 * sorting_work(entries),
        }
    }
}

/// The fewest entries that are "at least" so many.
pub(crate) fn set_size(least: &Number) -> i64 {
    least.apply(Function::Ceil).saturated()
}

fn sorting_work(entries: &[Entry<'_>]) -> u64 {
    let each: u64 = entries.iter().map(|entry| cost::ENTRY + entry.value.work()).sum();
    each * u64::from(entries.len().max(2).ilog2())
}

fn from_the_top<'e, 'a>(entries: &'e [Entry<'a>]) -> SmallVec<[&'e Entry<'a>; 24]> {
    let mut live: SmallVec<[_; 24]> = entries.iter().filter(|entry| entry.live).collect();
    live.order_by(|a, b| b.value.cmp(&a.value));
    live
}

fn sets<'s, 'e, 'a>(
    sorted: &'s [&'e Entry<'a>],
) -> impl DoubleEndedIterator<Item = &'s [&'e Entry<'a>]> {
    sorted.chunk_by(|a, b| a.value == b.value)
}

fn longest_run(from_the_top: &[&Entry<'_>]) -> Result<usize> {
    // Each value with the length of the run that it starts. Fractions may lie between a run's values.
    let mut runs = SmallVec::<[(&Number, usize); 24]>::new();
    for set in sets(from_the_top) {
        let next = set[0].value.operate(Operator::Add, &Number::Whole(1))?;
        let above = runs.binary_search_by(|(value, _)| -> Ordering { next.cmp(value) });
        runs.push((&set[0].value, 1 + above.map_or(0, |index| runs[index].1)));
    }
    Ok(runs.iter().map(|&(_, length)| length).max().unwrap_or(0))
}
