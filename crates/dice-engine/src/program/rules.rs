//! From modifiers as written to passes, once their amounts are known.

use alloc::vec::Vec;

use oddsmith_core::internal::Sort;
use oddsmith_core::{Error, ErrorKind, Result};

use super::{
    BestOf, Explosion, InTurn, Matches, Modifiers, Node, Pass, Reroll, Selector, Span, Symbols,
    Test,
};
use crate::Dialect;
use crate::number::{Function, Number, Operator};
use crate::rule::{Rule, Target, Word};

/// No roll has so many dice or draws, so a greater amount does the same.
const COUNTLESS: i64 = 1 << 30;

/// Modifiers whose amounts are worked out afresh in each roll. Their methods take those amounts.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Rules {
    pub(crate) list: Vec<Rule>,
    pub(crate) amounts: Vec<Node>,
    /// It decides the order of the passes, and which of them join.
    pub(crate) dialect: Dialect,
    /// What a group adds to each die before testing it.
    pub(crate) added: Number,
}

impl Rules {
    /// The number that a test compares a die's own value with.
    pub(super) fn threshold(&self, amount: &Number) -> Result<Number> {
        amount.operate(Operator::Subtract, &self.added)
    }

    /// How many a keep or drop picks.
    pub(crate) fn ranked(&self, rule: &Rule, amount: &Number) -> Result<u32> {
        let count = how_many(rule, amount)?;
        Ok(if self.dialect == Dialect::Foundry { count.max(1) } else { count })
    }

    pub(crate) fn modifiers(
        &self,
        amounts: &[Number],
        symbols: Option<&Symbols>,
    ) -> Result<Modifiers> {
        let (mut modifiers, mut passes) = (Modifiers::default(), Vec::new());
        for rule in &self.list {
            let selector = self.selector(rule, amounts)?;
            let number = rule.number.map(|number| &amounts[number]);
            let Modifiers { scoring, display, best_of, .. } = &mut modifiers;
            match rule.word {
                Word::Count | Word::Failure => {
                    let score = if rule.word == Word::Count { 1 } else { -1 };
                    let tests = match (&rule.target, symbols) {
                        (Some(Target::Symbol(word)), Some(symbols)) => bearing(symbols, word),
                        _ => Vec::from([selector.test]),
                    };
                    scoring.counts.extend(tests.into_iter().map(|test| (test, score)));
                }
                Word::FailureInstead => scoring.failure.join(selector.test),
                Word::Matches { counted: true } => {
                    let least = number.map_or(Ok(2), |number| how_many(rule, number))?;
                    scoring.matches =
                        Some(Matches { least, test: rule.target.as_ref().map(|_| selector.test) });
                }
                Word::Matches { counted: false } => {}
                Word::BestOf { high } => {
                    let more = number.map_or(Ok(1), |number| how_many(rule, number))?;
                    *best_of = Some(BestOf { high, sets: more + 1 });
                }
                Word::Sort { descending } => display.sort_descending = Some(descending),
                Word::Critical { success: true } => display.critical_success.join(selector.test),
                Word::Critical { success: false } => display.critical_failure.join(selector.test),
                _ => passes.push((self.pass(rule, selector, number)?, rule)),
            }
        }
        modifiers.passes = self.arrange(passes)?;
        Ok(modifiers)
    }

    fn selector(&self, rule: &Rule, amounts: &[Number]) -> Result<Selector> {
        let mut selector = Selector::default();
        match rule.target {
            Some(Target::Compare(comparison, amount)) => {
                selector.test = Test::new(comparison, &self.threshold(&amounts[amount])?)
            }
            Some(Target::Rank { high: true, count }) => {
                selector.highest = self.ranked(rule, &amounts[count])?
            }
            Some(Target::Rank { high: false, count }) => {
                selector.lowest = self.ranked(rule, &amounts[count])?
            }
            Some(Target::Symbol(_)) | None => {}
        }
        Ok(selector)
    }

    fn pass(&self, rule: &Rule, selector: Selector, number: Option<&Number>) -> Result<Pass> {
        let test = |default: fn() -> Test| {
            if rule.target.is_some() { selector.test.clone() } else { default() }
        };
        let cap = || number.map(|cap| how_many(rule, cap)).transpose();
        let bound = || number.map_or(0, |bound| bound.apply(Function::Floor).saturated());
        Ok(match rule.word {
            Word::Reroll { once: true } if self.dialect == Dialect::Avrae => {
                Pass::RerollPicked(selector)
            }
            Word::Reroll { once } => {
                let reroll = Reroll { test: test(Test::lowest_face), once };
                match cap()? {
                    Some(cap) => Pass::InTurn(InTurn::Reroll(reroll, cap)),
                    None => Pass::Reroll(reroll),
                }
            }
            Word::Explode { once, compound, penetrating } => {
                let explosion = Explosion {
                    test: test(Test::highest_face),
                    once,
                    compound,
                    penetrating,
                    rerolls: Vec::new(),
                };
                match cap()? {
                    Some(cap) => Pass::InTurn(InTurn::Explode(explosion, cap)),
                    None => Pass::Explode(explosion),
                }
            }
            Word::Unique { once } => {
                Pass::InTurn(InTurn::Unique(Reroll { test: test(Test::any), once }))
            }
            Word::Pick { keep } => Pass::Pick { keep, selector },
            Word::AtLeast => Pass::Clamp { low: bound(), high: i64::MAX },
            Word::AtMost => Pass::Clamp { low: i64::MIN, high: bound() },
            _ => Pass::AddOne(selector),
        })
    }

    /// Puts the passes in the dialect's order, and joins neighbours of one kind.
    fn arrange(&self, mut written: Vec<(Pass, &Rule)>) -> Result<Vec<Pass>> {
        if self.dialect == Dialect::Roll20 {
            written.order_by_key(|(pass, _)| match pass {
                Pass::Reroll(_) => 0,
                Pass::Explode(_) => 1,
                _ => 2,
            });
        }
        let (mut passes, mut exploded) = (Vec::<Pass>::with_capacity(written.len()), false);
        for (pass, rule) in written {
            let last =
                passes.last_mut().filter(|_| !rule.apart && self.dialect != Dialect::Foundry);
            let Some(mut pass) = join(last, pass, self.dialect) else { continue };
            if rule.word.explodes() && exploded {
                return Err(second_explosion(rule.span));
            }
            exploded |= rule.word.explodes();
            if let (Pass::Explode(explosion), Dialect::Roll20) = (&mut pass, self.dialect) {
                explosion.rerolls.extend(passes.iter().filter_map(|earlier| match earlier {
                    Pass::Reroll(reroll) => Some(reroll.clone()),
                    _ => None,
                }));
            }
            passes.push(pass);
        }
        for pass in &mut passes {
            if let Pass::RerollPicked(selector) = pass
                && selector.by_value()
            {
                *pass = Pass::Reroll(Reroll { test: selector.test.clone(), once: true });
            }
        }
        Ok(passes)
    }
}

/// An amount that is a number of dice, rounded down.
pub(super) fn how_many(rule: &Rule, amount: &Number) -> Result<u32> {
    match amount.apply(Function::Floor).saturated() {
        count @ 0.. => Ok(count.min(COUNTLESS) as u32),
        count => Err(rule.span.blame(Error::out_of_range(
            "the amount of this modifier",
            count,
            0..=i64::MAX,
        ))),
    }
}

fn second_explosion(span: Span) -> Error {
    span.blame(Error::new(
        ErrorKind::Unsupported,
        "a second kind of explosion on one term is not covered",
    ))
}

/// Tests of which a die passes one for each time that it bears the word. There is at least one.
fn bearing(symbols: &Symbols, word: &str) -> Vec<Test> {
    let positions = 1..=i64::from(symbols.sides());
    let times: Vec<_> =
        positions.map(|position| (position, symbols.times(position, word))).collect();
    let most = times.iter().fold(1, |most, &(_, times)| times.max(most));
    let bearing = |least| {
        times.iter().filter(move |(_, times)| *times >= least).map(|&(position, _)| position)
    };
    (1..=most).map(|least| Test::among(bearing(least))).collect()
}

/// Joins `next` to the pass before it, or else gives it back.
fn join(last: Option<&mut Pass>, next: Pass, dialect: Dialect) -> Option<Pass> {
    let kind = |explosion: &Explosion| (explosion.once, explosion.compound, explosion.penetrating);
    match (last, next) {
        (Some(Pass::Reroll(last)), Pass::Reroll(next)) if last.once == next.once => {
            last.test.join(next.test)
        }
        (Some(Pass::Explode(last)), Pass::Explode(next)) if kind(last) == kind(&next) => {
            last.test.join(next.test)
        }
        (Some(Pass::RerollPicked(last)), Pass::RerollPicked(next))
        | (Some(Pass::AddOne(last)), Pass::AddOne(next)) => last.join(next),
        (Some(Pass::Pick { keep: kept, selector: last }), Pass::Pick { keep, selector })
            if dialect == Dialect::Avrae && *kept == keep =>
        {
            last.join(selector)
        }
        (_, next) => return Some(next),
    }
    None
}
