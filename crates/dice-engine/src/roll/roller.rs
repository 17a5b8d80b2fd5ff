//! Works out one roll of an expression, left to right.

use alloc::vec::Vec;
use core::ops::Range;

use oddsmith_core::{Budget, Result};
use smallvec::SmallVec;

use super::passes::{Entry, pick};
use super::source::FaceSource;
use super::{Die, Fate};
use crate::number::Number;
use crate::program::{
    Dice, Display, Faces, Group, Kind, Members, Modifiers, Node, NodeId, Pass, Program, Scoring,
    Sides,
};
use crate::{cost, limits};

/// So many dice stay on the stack, which is why a common total needs no allocation.
pub(super) const INLINE_DICE: usize = 24;

/// What a roll keeps beside its dice, when more than the total is wanted.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Record {
    pub(super) faces: Vec<i64>,
    /// Each term's dice, and its total.
    pub(super) terms: Vec<(Range<usize>, i64)>,
}

pub(crate) struct Roller<'a, S> {
    source: S,
    draws: u32,
    pub(super) depth: u32,
    pub(super) budget: &'a mut Budget,
    pub(super) dice: SmallVec<[Die; INLINE_DICE]>,
    pub(super) record: Option<Record>,
    pub(super) truncated: bool,
    /// Parts whose values were rolled elsewhere.
    pub(crate) known: Vec<(NodeId, i64)>,
}

impl<'a, S: FaceSource> Roller<'a, S> {
    #[inline]
    pub(crate) fn new(source: S, depth: u32, budget: &'a mut Budget) -> Self {
        let (dice, known) = (SmallVec::new(), Vec::new());
        Self { source, draws: 0, depth, budget, dice, record: None, truncated: false, known }
    }

    #[inline]
    pub(crate) fn total(&mut self, program: &Program) -> Result<i64> {
        self.draws = 0;
        self.dice.clear();
        self.value(&program.root)?.apply(program.rounding).total()
    }

    #[inline]
    pub(super) fn draw(&mut self, faces: &Faces) -> Result<i64> {
        if self.draws == limits::MOST_DRAWS {
            let instead = "roll fewer dice, or reroll fewer faces";
            return Err(limits::exceeded("the draws in a roll", limits::MOST_DRAWS, instead));
        }
        self.draws += 1;
        self.budget.spend(cost::DIE + faces.ranges().len() as u64 / 2)?;
        let face = self.source.face(faces)?;
        if let Some(record) = &mut self.record {
            self.budget.spend_on_bytes(cost::RECORDED_DIE_BYTES)?;
            record.faces.push(face);
        }
        Ok(face)
    }

    fn value(&mut self, node: &Node) -> Result<Number> {
        self.budget.spend(cost::NODE + self.known.len() as u64)?;
        if let Some(&(_, value)) = self.known.iter().find(|(part, _)| *part == node.id) {
            return Ok(Number::Whole(value));
        }
        let first_die = self.dice.len();
        let value = match &node.kind {
            Kind::Number(number) => number.clone(),
            Kind::Dice(dice) => Number::Whole(self.term(dice, false)?.0),
            Kind::Group(group) => self.group(group)?,
            Kind::Dependent(dependent) => match **dependent {},
            Kind::Apply(function, inner) => {
                let argument = self.value(inner)?;
                self.budget.spend(cost::FUNCTION + argument.work())?;
                argument.apply(*function)
            }
            Kind::Chain(first, links) => {
                let mut value = self.value(first)?;
                for link in links {
                    let operand = self.value(&link.operand)?;
                    self.budget.spend(link.operator.work() + value.work() + operand.work())?;
                    value =
                        value.operate(link.operator, &operand).map_err(|e| link.span.blame(e))?;
                    self.budget.spend(value.work())?;
                }
                value
            }
        };
        if self.record.is_none() {
            self.dice.truncate(first_die);
        }
        Ok(value)
    }

    /// The term's value, and where its dice begin. They are listed only if something needs them.
    fn term(&mut self, dice: &Dice, listed: bool) -> Result<(i64, usize)> {
        let count = match &dice.count.kind {
            Kind::Number(count) => count.saturated(),
            _ => self.value(&dice.count)?.saturated(),
        };
        let computed;
        let faces = match &dice.sides {
            Sides::Fixed(faces) => faces,
            Sides::Computed(sides) => {
                let sides = self.value(sides)?.saturated();
                self.budget
                    .spend(cost::CHECK_PER_CHARACTER * (dice.span.end - dice.span.start) as u64)?;
                let sides = limits::sides(sides, false).map_err(|error| dice.span.blame(error))?;
                computed = Faces::numbered(sides);
                dice.check_ends(&computed).map_err(|error| dice.span.blame(error))?;
                &computed
            }
        };
        let start = self.dice.len();
        let total =
            self.roll_dice(dice, count, faces, listed).map_err(|error| dice.span.blame(error))?;
        if let Some(record) = &mut self.record {
            show(&mut self.dice[start..], &dice.modifiers.display);
            record.terms.push((start..self.dice.len(), total));
        }
        Ok((total, start))
    }

    #[inline]
    fn roll_dice(&mut self, dice: &Dice, count: i64, faces: &Faces, listed: bool) -> Result<i64> {
        let sign = if dice.signed_count && count < 0 { -1 } else { 1 };
        let count = limits::dice_count(count.saturating_mul(sign))?;
        limits::sides(faces.count.into(), count > 0)?;
        let Modifiers { passes, scoring, .. } = &dice.modifiers;
        let (start, mut sum) = (self.dice.len(), 0);
        if passes.is_empty() && !scoring.is_count() && !listed && self.record.is_none() {
            for _ in 0..count {
                sum += i128::from(self.draw(faces)?);
            }
        } else {
            for _ in 0..count {
                let die = Die::new(self.draw(faces)?);
                self.dice.push(die);
            }
            for pass in passes {
                self.pass(pass, start, faces)?;
            }
            self.budget.spend(scoring_work(scoring, self.dice.len() - start))?;
            sum = self.dice[start..].iter_mut().map(|die| score(die, scoring)).sum();
        }
        limits::total(sum * i128::from(sign))
    }

    fn group(&mut self, group: &Group) -> Result<Number> {
        // Each entry is a value, with the dice that it stands for.
        let mut entries = SmallVec::<[Entry<Number>; 4]>::new();
        let mut owned = SmallVec::<[Range<usize>; 4]>::new();
        match &group.members {
            Members::Values(members) => {
                for (index, member) in members.iter().enumerate() {
                    let start = self.dice.len();
                    entries.push(Entry::new(self.value(member)?, index));
                    owned.push(start..self.dice.len());
                }
            }
            Members::Dice(terms) => return self.pooled(terms, &group.modifiers).map(Number::Whole),
        }
        let comparisons = 2 * u64::from(entries.len().max(1).ilog2()).max(1);
        let work: u64 =
            entries.iter().map(|entry| cost::MEMBER + comparisons * entry.value.work()).sum();
        for pass in &group.modifiers.passes {
            let Pass::Pick { keep, selector } = pass else { continue };
            self.budget.spend(work)?;
            pick(&mut entries, selector, Number::half_steps);
            for entry in entries.iter().filter(|entry| entry.picked != *keep) {
                let dice = self.dice[owned[entry.index].clone()].iter_mut();
                dice.filter(|die| die.is_kept()).for_each(Die::discard);
            }
            entries.retain(|entry| entry.picked == *keep);
        }
        let scoring = &group.modifiers.scoring;
        self.budget.spend(work + scoring_work(scoring, entries.len()))?;
        entries.iter().try_fold(Number::Whole(0), |sum, Entry { value, .. }| {
            let count =
                scoring.is_count().then(|| Number::Whole(scoring.count(value.half_steps())));
            self.budget.spend(sum.work())?;
            sum.operate(crate::number::Operator::Add, count.as_ref().unwrap_or(value))
        })
    }

    /// A group whose list is its terms' live dice.
    fn pooled(&mut self, terms: &[Dice], modifiers: &Modifiers) -> Result<i64> {
        let mut entries = SmallVec::<[Entry<i64>; INLINE_DICE]>::new();
        for term in terms {
            let (_, start) = self.term(term, true)?;
            self.budget
                .spend_on_bytes((self.dice.len() - start) as u64 * cost::LISTED_DIE_BYTES)?;
            entries.extend(self.live(start));
        }
        for pass in &modifiers.passes {
            let Pass::Pick { keep, selector } = pass else { continue };
            self.budget.spend(cost::DIE_IN_PASS * entries.len() as u64)?;
            self.keep_or_drop(&mut entries, *keep, selector);
            entries.retain(|entry| entry.picked == *keep);
        }
        self.budget.spend(scoring_work(&modifiers.scoring, entries.len()))?;
        limits::total(
            entries
                .iter()
                .map(|entry| score(&mut self.dice[entry.index], &modifiers.scoring))
                .sum(),
        )
    }
}

fn scoring_work(scoring: &Scoring, dice: usize) -> u64 {
    cost::TEST * scoring.counts.len() as u64 * dice as u64
}

/// What the die adds to its term. A count is noted on the die.
#[inline]
fn score(die: &mut Die, scoring: &Scoring) -> i128 {
    if !die.is_kept() {
        return 0;
    }
    let score = scoring.score(die.value);
    if scoring.is_count() {
        // A text is too short to hold 2^15 counts.
        (die.counted, die.score) = (true, score as i16);
    }
    score.into()
}

/// Applies the modifiers that are for display only.
fn show(dice: &mut [Die], display: &Display) {
    if !display.critical_success.is_empty() || !display.critical_failure.is_empty() {
        for die in dice.iter_mut() {
            die.critical_success = display.critical_success.holds(2 * i128::from(die.face));
            die.critical_failure = display.critical_failure.holds(2 * i128::from(die.face));
        }
    }
    if let Some(descending) = display.sort_descending {
        // A compounded die stays behind the die that it went into.
        let mut key = 0;
        let keys = dice.iter().map(|die| {
            key = if die.fate == Fate::Compounded { key } else { die.value };
            if descending { !key } else { key }
        });
        let mut keys = keys.collect::<Vec<_>>().into_iter();
        dice.sort_by_cached_key(|_| keys.next());
    }
}
