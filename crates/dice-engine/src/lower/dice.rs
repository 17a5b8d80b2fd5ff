//! Dice terms and their modifiers, with advantage and the maximum applied.

use alloc::{boxed::Box, format, vec::Vec};

use oddsmith_core::Result;

use super::value::constant;
use super::{Lowering, Scope, misfit};
use crate::number::{Function, Number};
use crate::program::notes::TermNote;
use crate::program::{self, Dice, Faces, Kind, Node, Rules, Sides};
use crate::rule::{Rule, Target, Word};
use crate::span::Span;
use crate::syntax::{DiceTerm, Die, Form, Modifiers, Phrase};
use crate::{Dialect, Mode, limits};

/// Modifiers with the scope that they were written in. Avrae's brackets hand theirs inwards.
pub(super) type Scoped<'a> = (&'a Modifiers, Scope<'a>);

impl<'a> Lowering<'a> {
    /// `outer` has the modifiers handed to it, the outermost first.
    #[inline(never)]
    pub(super) fn dice(
        &mut self,
        span: Span,
        term: &'a DiceTerm,
        outer: &[Scoped<'a>],
        scope: &Scope<'a>,
    ) -> Result<Box<Dice>> {
        let mode = self.mode_for(term, outer);
        let mut dice = self.one_die(span, scope);
        if let Some(count) = &term.count {
            dice.count = self.value(count, &scope.in_amount())?;
        }
        self.sides(term, &mut dice, scope)?;
        let mut rules = self.rules(&term.modifiers, outer, scope)?;
        if mode != Mode::Normal {
            self.add_second_d20(mode, &mut dice, &mut rules);
        }
        self.guard(span, term, scope)?;
        self.finish(span, term, &mut dice, rules, scope)?;
        Ok(dice)
    }

    /// A term whose parts are still to be filled in.
    #[inline(never)]
    fn one_die(&mut self, span: Span, scope: &Scope<'a>) -> Box<Dice> {
        Box::new(Dice {
            count: self.whole(1),
            signed_count: self.input.dialect == Dialect::Foundry,
            sides: Sides::Fixed(Faces::numbered(0)),
            symbols: None,
            modifiers: program::Modifiers::default(),
            computed: None,
            is_checked: false,
            span: scope.at(span),
            term: 0,
        })
    }

    #[inline(never)]
    fn sides(&mut self, term: &'a DiceTerm, dice: &mut Dice, scope: &Scope<'a>) -> Result<()> {
        let mut scope = scope.in_amount();
        if let Die::Variable(key, span) = &term.die {
            scope.enter_variable(key, span, self.variables);
        }
        dice.sides = match self.variables.die(term) {
            Some(Die::Sides(sides)) => Sides::Computed(self.value(sides, &scope)?),
            Some(Die::Faces(faces)) => Sides::Fixed(Faces::clone(faces)),
            Some(Die::Symbols(symbols)) => {
                dice.symbols = Some(symbols.clone());
                Sides::Fixed(Faces::numbered(symbols.sides()))
            }
            _ => {
                return Err(misfit(
                    scope.at(dice.span),
                    "a variable after a count must hold just a die, such as `d8`",
                ));
            }
        };
        Ok(())
    }

    /// A list's own modifiers and those handed to it, as one run.
    #[inline(never)]
    pub(super) fn rules(
        &mut self,
        own: &'a Modifiers,
        outer: &[Scoped<'a>],
        scope: &Scope<'a>,
    ) -> Result<Box<Rules>> {
        let mut rules = Box::new(self.no_rules());
        self.add_rules(own, scope, &mut rules)?;
        for (modifiers, scope) in outer.iter().rev() {
            self.add_rules(modifiers, scope, &mut rules)?;
        }
        Ok(rules)
    }

    pub(super) fn no_rules(&self) -> Rules {
        Rules {
            list: Vec::new(),
            amounts: Vec::new(),
            dialect: self.input.dialect,
            added: Number::ZERO,
        }
    }

    fn add_rules(
        &mut self,
        modifiers: &'a Modifiers,
        scope: &Scope<'a>,
        rules: &mut Rules,
    ) -> Result<()> {
        let amounts = self.values(&modifiers.amounts, &scope.in_amount())?;
        append(rules, modifiers, amounts, scope);
        Ok(())
    }

    fn is_d20(&self, term: &DiceTerm) -> bool {
        self.variables.has_one_die(term) && self.variables.sides(term) == Some(20)
    }

    /// Whether the first atom, inside any brackets and signs, is the `1d20` that Avrae looks for.
    pub(super) fn starts_with_d20(&self) -> bool {
        let mut phrase: &Phrase = &self.input.results[0].1;
        loop {
            phrase = match &self.variables.unwrapped(phrase).form {
                Form::Dice(term) => return self.is_d20(term),
                Form::Negated(first) | Form::HandedOn(first, _) | Form::Chain(first, _) => first,
                Form::Group(group) if group.is_list && !group.members.is_empty() => {
                    &group.members[0]
                }
                _ => return false,
            };
        }
    }

    /// Takes the pending mode, if this is the term that it changes.
    #[inline(never)]
    fn mode_for(&mut self, term: &DiceTerm, outer: &[Scoped<'a>]) -> Mode {
        let in_the_way =
            |word: Word| word.is_pick() || word.explodes() || matches!(word, Word::BestOf { .. });
        let fits =
            || self.input.mode.is_some() || outer.is_empty() && !term.modifiers.has(in_the_way);
        if self.pending != Mode::Normal && self.is_d20(term) && fits() {
            return core::mem::replace(&mut self.pending, Mode::Normal);
        }
        Mode::Normal
    }

    #[inline(never)]
    fn add_second_d20(&mut self, mode: Mode, dice: &mut Dice, rules: &mut Rules) {
        dice.count = self.whole(2);
        let target =
            Some(Target::Rank { high: mode == Mode::Advantage, count: rules.amounts.len() });
        rules.amounts.push(self.whole(1));
        // Counts apply last wherever they stand. Avrae's word keeps before all else.
        let place = if self.input.mode.is_some() { 0 } else { rules.list.len() };
        rules.list.insert(
            place,
            Rule { target, apart: true, ..Rule::new(Word::Pick { keep: true }, dice.span) },
        );
    }

    /// Refuses a bare count that no face is high enough for, since it was meant as a comparison.
    #[inline(never)]
    fn guard(&self, span: Span, term: &DiceTerm, scope: &Scope<'a>) -> Result<()> {
        let Some((rule, number)) = self.variables.bare_count(&term.modifiers) else {
            return Ok(());
        };
        if self.input.dialect != Dialect::Standard
            || self.variables.highest(term).is_none_or(|highest| number <= highest)
        {
            return Ok(());
        }
        let (dice, test, spaced) = super::warnings::spellings(span, rule, &term.modifiers, scope);
        let message = format!(
            "`{dice}{test}` counts dice, and no face is as high as {number}; write \
             `{dice} {spaced}` to compare the total, or `{dice}cs{test}` to count"
        );
        Err(misfit(scope.at(rule.span), message))
    }

    /// Works out all that is known beforehand, and notes the term.
    #[inline(never)]
    fn finish(
        &mut self,
        span: Span,
        term: &DiceTerm,
        dice: &mut Dice,
        mut rules: Box<Rules>,
        scope: &Scope<'a>,
    ) -> Result<()> {
        self.check_symbols(&rules, dice.symbols.is_some())?;
        if let Err(error) = self.check_written(term, dice, &rules) {
            self.defer(dice.span.blame(error));
        }
        if self.rewrite.is_maximized() {
            self.leave_out_redraws(&mut rules);
        }
        match known_modifiers(&rules, dice.symbols.as_deref()) {
            Some(modifiers) => dice.modifiers = modifiers,
            None => dice.computed = Some(rules),
        }
        self.round(&mut dice.count, term.rounding);
        if let Sides::Computed(sides) = &mut dice.sides {
            self.round(sides, Function::Floor);
            // Sides that are at fault stay computed, and so fail only if the term is rolled.
            if let Kind::Number(Number::Whole(sides)) = sides.kind
                && let Ok(sides) = limits::sides(sides, true)
            {
                dice.sides = Sides::Fixed(Faces::numbered(sides));
            }
        }
        let bad_count = matches!(&dice.count.kind, Kind::Number(count) if limits::dice_count(count.saturated()).is_err());
        dice.is_checked = !bad_count
            && dice.computed.is_none()
            && matches!(&dice.sides, Sides::Fixed(faces) if dice.check_ends(faces).is_ok());
        dice.term = self.notes.terms.len();
        let notation = scope.input.source.text(span).into();
        self.notes.terms.push(TermNote {
            place: scope.place(span),
            notation,
            symbols: dice.symbols.clone(),
        });
        Ok(())
    }

    fn round(&mut self, node: &mut Node, rounding: Function) {
        let kind = match constant(node) {
            Some(number) => Kind::Number(number.apply(rounding)),
            None => Kind::Apply(rounding, Box::new(core::mem::replace(node, self.whole(0)))),
        };
        *node = self.node(kind);
    }

    /// Checks what can be seen on reading, without working anything out.
    fn check_written(&self, term: &DiceTerm, dice: &Dice, rules: &Rules) -> Result<()> {
        let written = |phrase: &Phrase| {
            if let Form::Integer(integer) = phrase.form { Some(integer) } else { None }
        };
        let count = limits::dice_count(term.count.as_ref().map_or(Some(1), written).unwrap_or(0))?;
        let faces = match (&term.die, &dice.sides) {
            (Die::Sides(sides), _) => match written(sides) {
                Some(sides) => Some(Faces::numbered(limits::sides(sides, count > 0)?)),
                None => None,
            },
            (Die::Faces(_) | Die::Symbols(_), Sides::Fixed(faces)) => Some(faces.clone()),
            _ => None,
        };
        if !rules.list.iter().any(|rule| rule.word.redraws()) {
            return Ok(());
        }
        // Which passes there are does not hang on the amounts, so 1 can stand for any unknown one.
        let amount = |index: usize| term.modifiers.amounts.get(index).and_then(written);
        let amounts: Vec<_> = (0..rules.amounts.len())
            .map(|index| Number::Whole(amount(index).unwrap_or(1)))
            .collect();
        let modifiers = rules.modifiers(&amounts, None)?;
        let is_written = |rule: &Rule| !matches!(rule.target, Some(Target::Compare(_, index)) if amount(index).is_none());
        match faces {
            Some(faces) if rules.list.iter().filter(|rule| rule.word.redraws()).all(is_written) => {
                modifiers.check_ends(&faces)
            }
            _ => Ok(()),
        }
    }

    /// Their amounts go with them, and are not worked out.
    fn leave_out_redraws(&mut self, rules: &mut Rules) {
        for rule in rules.list.iter().filter(|rule| rule.word.redraws()) {
            let tested = match rule.target {
                Some(Target::Compare(_, amount) | Target::Rank { count: amount, .. }) => {
                    Some(amount)
                }
                _ => None,
            };
            for amount in rule.number.into_iter().chain(tested) {
                rules.amounts[amount] = self.whole(0);
            }
        }
        // What stood on both sides of one was not joined, and must not be now.
        for index in 1..rules.list.len() {
            rules.list[index].apart |= rules.list[index - 1].word.redraws();
        }
        rules.list.retain(|rule| !rule.word.redraws());
    }

    pub(super) fn check_symbols(&self, rules: &Rules, has_symbols: bool) -> Result<()> {
        match rules.list.iter().find(|rule| matches!(rule.target, Some(Target::Symbol(_)))) {
            Some(rule) if !has_symbols => {
                let message = "only symbol dice, such as `d[\"hit\", \"\"]`, have words to count; join several with `+`, not `,`";
                Err(misfit(rule.span, message))
            }
            _ => Ok(()),
        }
    }
}

#[inline(never)]
fn append(rules: &mut Rules, modifiers: &Modifiers, amounts: Vec<Node>, scope: &Scope<'_>) {
    let before = rules.amounts.len();
    rules.amounts.extend(amounts);
    for (index, rule) in modifiers.rules.iter().enumerate() {
        let (apart, span) = (index == 0, scope.at(rule.span));
        rules.list.push(Rule { apart, span, ..rule.shifted(before) });
    }
}

/// The modifiers, if no amount has to be rolled and none is at fault.
pub(super) fn known_modifiers(
    rules: &Rules,
    symbols: Option<&program::Symbols>,
) -> Option<program::Modifiers> {
    let amounts: Vec<Number> = rules.amounts.iter().map(constant).collect::<Option<_>>()?;
    rules.modifiers(&amounts, symbols).ok()
}
