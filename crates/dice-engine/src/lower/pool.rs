//! Groups, pools and the readings of them.

use alloc::{boxed::Box, vec::Vec};

use oddsmith_core::{Error, ErrorKind, Result};

use super::dice::{Scoped, known_modifiers};
use super::value::{constant, written_number};
use super::{Lowering, Scope, Variables, misfit};
use crate::Dialect;
use crate::number::{Function, Number, Operator};
use crate::program::notes::NumberNote;
use crate::program::{self, Dependent, Dice, Kind, Measure, Members, Node, Pool, Reading, Rules};
use crate::rule::Target;
use crate::span::Span;
use crate::syntax::{Callee, DiceTerm, Form, Group, Joint, Level, Modifiers, Phrase};

/// The member of a group like `{3d20+5}`: one dice term, and numbers that are added to each die.
pub(super) struct Shifted<'a> {
    pub(super) span: Span,
    pub(super) term: &'a DiceTerm,
    pub(super) scope: Scope<'a>,
    pub(super) added: Number,
    numbers: Vec<NumberNote>,
}

impl<'a> Lowering<'a> {
    /// A dice term or a group, with whatever modifiers Avrae's brackets hand to it.
    #[inline(never)]
    pub(super) fn list(&mut self, phrase: &'a Phrase, scope: &Scope<'a>) -> Result<Node> {
        let (mut scope, mut outer) = (*scope, Vec::new());
        let phrase = self.hand_on(phrase, &mut scope, &mut outer);
        let repeated = scope.doubles && self.is_repeated_whole(phrase);
        scope.doubles &= !repeated;
        let (pending, mut copies) = (self.pending, Vec::new());
        for _ in 0..if repeated { 2 } else { 1 } {
            self.pending = pending;
            copies.push(match &phrase.form {
                Form::Dice(term) => self
                    .dice(phrase.span, term, &outer, &scope)
                    .map(|dice| self.node(Kind::Dice(dice))),
                Form::Group(group) if !is_sum(group) => {
                    self.group(phrase.span, group, &outer, &scope)
                }
                _ => self.lone_value(phrase, &outer, &scope),
            }?);
        }
        Ok(self.joined(copies, Operator::Add, scope.at(phrase.span)))
    }

    /// Goes through Avrae's brackets to the list inside, and collects their modifiers.
    #[inline(never)]
    fn hand_on(
        &self,
        mut phrase: &'a Phrase,
        scope: &mut Scope<'a>,
        outer: &mut Vec<Scoped<'a>>,
    ) -> &'a Phrase {
        loop {
            let inner = match &phrase.form {
                Form::HandedOn(inner, modifiers) => {
                    outer.push((modifiers, *scope));
                    inner
                }
                Form::Call(Callee::Join(_), arguments) if arguments.len() == 1 => &arguments[0],
                _ => return phrase,
            };
            phrase = scope.enter(inner, self.variables);
        }
    }

    /// Whether a critical hit repeats it as it is, and not the terms inside it.
    fn is_repeated_whole(&self, phrase: &Phrase) -> bool {
        match &phrase.form {
            Form::Group(group) => !is_sum(group) && !self.lists_values(group),
            form => matches!(form, Form::Dice(_)),
        }
    }

    fn lists_values(&self, group: &Group) -> bool {
        group.members.len() != 1 || group.is_list || self.input.dialect == Dialect::Foundry
    }

    /// Braces without modifiers, or whatever else Avrae's brackets take for a list of one.
    #[inline(never)]
    fn lone_value(
        &mut self,
        phrase: &'a Phrase,
        outer: &[Scoped<'a>],
        scope: &Scope<'a>,
    ) -> Result<Node> {
        let value = match &phrase.form {
            Form::Group(group) => {
                let members = self.values(&group.members, scope)?;
                self.joined(members, Operator::Add, scope.at(phrase.span))
            }
            _ => self.value(phrase, scope)?,
        };
        let Some(((nearest, scope), outer)) = outer.split_last() else { return Ok(value) };
        let rules = self.rules(nearest, outer, scope)?;
        self.total(Pool::Values(Vec::from([value])), rules)
    }

    #[inline(never)]
    fn group(
        &mut self,
        span: Span,
        group: &'a Group,
        outer: &[Scoped<'a>],
        scope: &Scope<'a>,
    ) -> Result<Node> {
        let pool = if self.lists_values(group) {
            Pool::Values(self.values(&group.members, scope)?)
        } else if self.pools_its_dice(&group.members[0]) {
            self.pool(&group.members[0], scope)?
        } else {
            return self.shifted_group(span, group, outer, scope);
        };
        let rules = self.rules(&group.modifiers, outer, scope)?;
        self.total(pool, rules)
    }

    /// Outside the standard dialect, only dice terms joined by `+` do.
    fn pools_its_dice(&self, member: &Phrase) -> bool {
        let is_term = |phrase: &Phrase| match &phrase.form {
            Form::Labelled(inner, _) => matches!(inner.form, Form::Dice(_)),
            form => matches!(form, Form::Dice(_)),
        };
        let only_terms = match &member.form {
            Form::Chain(first, links) => {
                is_term(first) && links.iter().all(|link| is_term(&link.operand))
            }
            _ => is_term(member),
        };
        self.is_pool(member) && (only_terms || self.input.dialect == Dialect::Standard)
    }

    #[inline(never)]
    fn shifted_group(
        &mut self,
        span: Span,
        group: &'a Group,
        outer: &[Scoped<'a>],
        scope: &Scope<'a>,
    ) -> Result<Node> {
        let counts_only = outer.is_empty() && !group.modifiers.has(|word| word.is_pick());
        let Some(shifted) =
            shifted(&group.members[0], scope, self.variables).filter(|_| counts_only)
        else {
            let message = "a group of one takes modifiers only if it is dice joined by `+`, or, \
                for a count, one dice term plus or minus numbers; put `,` between its members";
            self.defer(scope.at(span).blame(Error::new(ErrorKind::Unsupported, message)));
            return self.value(&group.members[0], scope);
        };
        let dice = self.dice(shifted.span, shifted.term, &[], &shifted.scope)?;
        let mut rules = self.rules(&group.modifiers, outer, scope)?;
        rules.added = shifted.added;
        let node = self.total(Pool::Dice(dice), rules)?;
        if scope.lists_numbers {
            self.notes.numbers.extend(shifted.numbers.into_iter().map(|number| (node.id, number)));
        }
        Ok(node)
    }

    /// The sum or count of a pool: a plain group if it can be one, and otherwise a reading.
    #[inline(never)]
    fn total(&mut self, pool: Pool, rules: Box<Rules>) -> Result<Node> {
        self.check_symbols(&rules, self.has_symbols(&pool))?;
        let Some(modifiers) = plain_modifiers(&pool, &rules) else {
            return Ok(self
                .dependent(Dependent::Reading(Reading { pool, measure: Measure::Total(*rules) })));
        };
        let members = match pool {
            Pool::Values(members) => Members::Values(members),
            pool => {
                let mut terms = Vec::new();
                take_terms(pool, &mut terms);
                Members::Dice(terms)
            }
        };
        Ok(self.node(Kind::Group(Box::new(program::Group { members, modifiers }))))
    }

    #[inline(never)]
    pub(super) fn name(
        &mut self,
        span: Span,
        slot: usize,
        modifiers: &'a Modifiers,
        scope: &Scope<'a>,
    ) -> Result<Node> {
        if self.pools[slot].is_some() {
            let rules = self.rules(modifiers, &[], scope)?;
            return self.total(Pool::Name(slot), rules);
        }
        if !modifiers.rules.is_empty() {
            return Err(misfit(
                span,
                "this name is a number, and only a pool of dice takes keep, drop and counts",
            ));
        }
        Ok(self.dependent(Dependent::Name(slot)))
    }

    #[inline(never)]
    pub(super) fn pool_function(
        &mut self,
        span: Span,
        callee: Callee,
        arguments: &'a [Phrase],
        scope: &Scope<'a>,
    ) -> Result<Node> {
        self.not_damage(scope.at(span), "a function of a pool");
        let pool = self.required_pool(&arguments[0], scope)?;
        let measure = match callee {
            Callee::LargestSet => Measure::LargestSet,
            Callee::SetValue => Measure::SetValue,
            Callee::Sets => Measure::Sets(self.value(&arguments[1], scope)?),
            Callee::Wins => Measure::Wins(self.required_pool(&arguments[1], scope)?),
            _ => Measure::LongestRun,
        };
        Ok(self.dependent(Dependent::Reading(Reading { pool, measure })))
    }

    fn required_pool(&mut self, phrase: &'a Phrase, scope: &Scope<'a>) -> Result<Pool> {
        if !self.is_pool(phrase) {
            let message = "this must be a pool: dice or a group without a count, a name of one, or pools joined by `+`";
            return Err(misfit(scope.at(phrase.span), message));
        }
        self.pool(phrase, scope)
    }

    pub(super) fn is_pool(&self, phrase: &Phrase) -> bool {
        let phrase = self.variables.unwrapped(phrase);
        match &phrase.form {
            _ if phrase.modifiers().is_some_and(Modifiers::is_counted) => false,
            Form::Dice(_) => true,
            Form::Name(slot, _) => self.pools[*slot].is_some(),
            Form::Group(group) => group.members.len() != 1 || self.is_pool(&group.members[0]),
            Form::Chain(first, links) => {
                let adds_pool = |link: &crate::syntax::Link| {
                    link.joint == Joint::Operator(Operator::Add) && self.is_pool(&link.operand)
                };
                self.is_pool(first) && links.iter().all(adds_pool)
            }
            _ => false,
        }
    }

    /// The phrase must be a pool.
    pub(super) fn pool(&mut self, phrase: &'a Phrase, outer: &Scope<'a>) -> Result<Pool> {
        let mut scope = *outer;
        let phrase = scope.enter(phrase, self.variables);
        let (pool, modifiers) = match &phrase.form {
            Form::Dice(term) => return self.dice(phrase.span, term, &[], &scope).map(Pool::Dice),
            Form::Name(slot, modifiers) => (Pool::Name(*slot), &**modifiers),
            Form::Group(group) if self.lists_values(group) => {
                (Pool::Values(self.values(&group.members, &scope)?), &group.modifiers)
            }
            Form::Group(group) => (self.pool(&group.members[0], &scope)?, &group.modifiers),
            _ => {
                let (mut parts, mut pools) = (Vec::new(), Vec::new());
                phrase.parts(&mut parts);
                for part in parts {
                    pools.push(self.pool(part, &scope)?);
                }
                return Ok(Pool::Joined(pools));
            }
        };
        if modifiers.rules.is_empty() {
            return Ok(pool);
        }
        Ok(Pool::Picked(Box::new(pool), self.rules(modifiers, &[], &scope)?))
    }

    pub(super) fn has_symbols(&self, pool: &Pool) -> bool {
        match pool {
            Pool::Dice(dice) => dice.symbols.is_some(),
            Pool::Values(_) => false,
            Pool::Name(slot) => self.pools[*slot] == Some(true),
            Pool::Joined(pools) => pools.iter().any(|pool| self.has_symbols(pool)),
            Pool::Picked(pool, _) => self.has_symbols(pool),
        }
    }
}

fn is_sum(group: &Group) -> bool {
    !group.is_list && group.modifiers.rules.is_empty()
}

#[inline(never)]
pub(super) fn shifted<'a>(
    member: &'a Phrase,
    scope: &Scope<'a>,
    variables: &'a Variables,
) -> Option<Box<Shifted<'a>>> {
    let (mut dice, mut added, mut numbers) = (None, Number::ZERO, Vec::new());
    let (mut unread, mut in_sum) = (Vec::from([(member, *scope)]), false);
    while let Some((phrase, mut inner)) = unread.pop() {
        let phrase = inner.enter(phrase, variables);
        let subtracted = inner.negative != scope.negative;
        match &phrase.form {
            Form::Chain(first, links) if phrase.level() == Some(Level::Sum) && !in_sum => {
                in_sum = true;
                for link in links.iter().rev() {
                    unread.push((
                        &link.operand,
                        inner.negated_if(link.joint == Joint::Operator(Operator::Subtract)),
                    ));
                }
                unread.push((first, inner));
            }
            Form::Negated(operand) => unread.push((operand, inner.negated_if(true))),
            Form::Dice(term) if dice.is_none() && !subtracted && !term.modifiers.is_counted() => {
                dice = Some((phrase.span, &**term, inner))
            }
            _ => {
                let value = written_number(phrase)?;
                added = added
                    .operate(if subtracted { Operator::Subtract } else { Operator::Add }, &value)
                    .ok()?;
                numbers.push(NumberNote { place: inner.place(phrase.span), value });
            }
        }
    }
    let (span, term, scope) = dice.filter(|_| in_sum)?;
    Some(Box::new(Shifted { span, term, scope, added, numbers }))
}

/// The modifiers of a plain group, if the pool and its rules can be one.
fn plain_modifiers(pool: &Pool, rules: &Rules) -> Option<program::Modifiers> {
    let is_whole = |amount: &Node| {
        constant(amount).is_some_and(|amount| amount.apply(Function::Floor) == amount)
    };
    let fits = match pool {
        // A plain test can compare a fraction only with a whole number.
        Pool::Values(members) => {
            program::plain_height_over(members).is_some() && rules.amounts.iter().all(is_whole)
        }
        _ => has_only_plain_terms(pool),
    };
    if !fits || rules.list.iter().any(|rule| matches!(rule.target, Some(Target::Symbol(_)))) {
        return None;
    }
    known_modifiers(rules, None).filter(program::Modifiers::are_plain)
}

fn has_only_plain_terms(pool: &Pool) -> bool {
    match pool {
        Pool::Dice(dice) => dice.is_plain(),
        Pool::Joined(pools) => pools.iter().all(has_only_plain_terms),
        _ => false,
    }
}

fn take_terms(pool: Pool, terms: &mut Vec<Dice>) {
    match pool {
        Pool::Dice(dice) => terms.push(*dice),
        Pool::Joined(pools) => pools.into_iter().for_each(|pool| take_terms(pool, terms)),
        _ => {}
    }
}
