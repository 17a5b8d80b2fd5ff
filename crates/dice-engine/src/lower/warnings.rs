//! Finds text that is legal but probably not what was meant. It looks at the text as written,
//! before any rewrite.

use alloc::{format, string::String, vec::Vec};

use oddsmith_core::internal::Sort;

use super::pool::shifted;
use super::{Scope, Variables};
use crate::number::{Number, Operator};
use crate::rule::{Rule, Target, Word};
use crate::span::Span;
use crate::syntax::{DiceTerm, Die, Form, Group, Input, Joint, Level, Link, Modifiers, Phrase};
use crate::{Dialect, Warning, WarningCode};

struct Checker<'a> {
    variables: &'a Variables,
    /// For each definition so far, the highest value that an entry of its pool can be seen to have.
    highest: Vec<Option<i64>>,
    found: Vec<Warning>,
}

/// In order of where they start.
pub(crate) fn warnings(input: &Input, variables: &Variables, no_d20: bool) -> Vec<Warning> {
    let mut checker = Checker { variables, highest: Vec::new(), found: Vec::new() };
    if input.dialect == Dialect::Standard {
        for definition in &input.definitions {
            checker.check_all(definition, input);
            checker.highest.push(checker.highest(definition));
        }
        input.results.iter().for_each(|(_, result)| checker.check_all(result, input));
        if !input.in_message {
            checker.repeat_as_comment(input);
            checker.repeat_as_product(input);
        }
    }
    let text = |span| input.source.text(span);
    if let (Some(span), Some((_, last))) = (input.comment.like_modifiers, input.results.last()) {
        let (dice, comment) = (text(last.last_atom().span), text(span));
        let message = format!(
            "after a space, `{comment}` is a comment; write `{dice}{comment}` for modifiers, or `{dice} # {comment}` for a comment"
        );
        checker.warn(WarningCode::ModifierInComment, span, message);
    }
    if no_d20 {
        let message = "there is no plain `1d20` here for advantage or disadvantage to change; write `1d20` for it to act on, or spell it out, as in `2d20kh1`";
        checker.warn(WarningCode::NoD20, input.span, message.into());
    }
    checker.found.order_by_key(|warning| warning.span().start);
    checker.found
}

impl Variables {
    /// The count without `cs`, and its number if that is written out.
    pub(super) fn bare_count<'m>(&self, modifiers: &'m Modifiers) -> Option<(&'m Rule, i64)> {
        let rule = modifiers.rules.iter().find(|rule| rule.bare)?;
        let Some(Target::Compare(_, amount)) = rule.target else { return None };
        Some((rule, self.integer(&modifiers.amounts[amount])?))
    }
}

/// What stands before a bare count, its test as written, and that test with a space in it.
pub(super) fn spellings<'a>(
    term: Span,
    count: &Rule,
    modifiers: &Modifiers,
    scope: &Scope<'a>,
) -> (&'a str, &'a str, String) {
    let text = |start, end| scope.input.source.text(Span { start, end });
    let Span { start, end } = count.span;
    let number = match count.target {
        Some(Target::Compare(_, amount)) => modifiers.amounts[amount].span.start,
        _ => end,
    };
    (
        text(term.start, start),
        text(start, end),
        format!("{} {}", text(start, number).trim(), text(number, end)),
    )
}

impl<'a> Checker<'a> {
    fn warn(&mut self, code: WarningCode, span: Span, message: String) {
        self.found.push(Warning::new(code, span.range(), message));
    }

    fn check_all(&mut self, root: &'a Phrase, input: &'a Input) {
        // Each phrase comes with whether it belongs to a sum that has been checked.
        let (mut unread, mut parts) = (Vec::from([(root, Scope::new(input), false)]), Vec::new());
        while let Some((phrase, mut scope, in_sum)) = unread.pop() {
            let is_sum = phrase.level() >= Some(Level::Sum);
            match &phrase.form {
                Form::Variable(key) => {
                    parts.push(scope.enter_variable(key, &phrase.span, self.variables))
                }
                Form::Dice(term) => self.digit_dice(term, &scope),
                Form::Group(group) => self.group_count(phrase.span, group, &scope),
                Form::Chain(..) if is_sum && !in_sum => self.count_in_sum(phrase, &scope),
                Form::Chain(first, links) => self.bracket_target(first, &links[0], &scope),
                _ => {}
            }
            phrase.parts(&mut parts);
            let in_sum =
                is_sum || in_sum && matches!(phrase.form, Form::Negated(_) | Form::Labelled(..));
            unread.extend(parts.drain(..).rev().map(|part| (part, scope, in_sum)));
        }
    }

    /// A written count of 1, or a keep of a written 1, with no explosion after it.
    fn is_one_die(&self, phrase: &Phrase) -> bool {
        let Some(modifiers) = phrase.modifiers() else { return false };
        let mut is_one =
            matches!(&phrase.form, Form::Dice(term) if self.variables.has_one_die(term));
        for rule in &modifiers.rules {
            if let (Word::Pick { keep: true }, Some(Target::Rank { count, .. })) =
                (rule.word, &rule.target)
            {
                is_one |= self.variables.integer(&modifiers.amounts[*count]) == Some(1);
            }
            is_one &= !rule.word.explodes();
        }
        is_one
    }

    fn bracket_target(&mut self, left: &Phrase, link: &Link, scope: &Scope<'a>) {
        let (atom, source) = (left.last_atom(), &scope.input.source);
        let (
            Joint::Operator(Operator::Compare(_)),
            Form::Dice(_) | Form::Group(_),
            Some(modifiers),
        ) = (link.joint, &atom.form, atom.modifiers())
        else {
            return;
        };
        let operator = source.text(link.span);
        let touches = atom.span.end == link.span.start && !["==", "!=", "≠"].contains(&operator);
        let bracket_follows =
            source.letters[link.span.end..].iter().find(|&&letter| letter != ' ') == Some(&'(');
        let lacks_test = modifiers.rules.last().is_some_and(|rule| {
            rule.target.is_none() && matches!(rule.word, Word::Reroll { .. } | Word::Explode { .. })
        });
        if !touches
            || !bracket_follows
            || modifiers.is_counted()
            || self.is_one_die(atom) && !lacks_test
        {
            return;
        }
        let (dice, target) = (source.text(atom.span), source.text(link.operand.span));
        let other = if lacks_test {
            format!("`$t = {target}; {dice}{operator}$t` to test each die")
        } else {
            format!("`{dice}cs{operator}{target}` to count dice")
        };
        let message = format!(
            "before a bracket, `{operator}` compares the total; write `{dice} {operator} {target}` for that, or {other}"
        );
        self.warn(WarningCode::BracketTarget, scope.at(link.span), message);
    }

    fn count_in_sum(&mut self, sum: &Phrase, scope: &Scope<'a>) {
        let (mut atoms, mut unread) = (Vec::new(), Vec::from([sum]));
        while let Some(phrase) = unread.pop() {
            match phrase.form {
                Form::Chain(..) | Form::Negated(_) | Form::Labelled(..) => {
                    phrase.parts(&mut unread)
                }
                _ => atoms.push(phrase),
            }
        }
        let is_count = |atom: &Phrase| atom.modifiers().is_some_and(Modifiers::is_counted);
        let has_others = !atoms.iter().all(|atom| is_count(atom));
        let has_dice =
            atoms.iter().any(|atom| matches!(atom.form, Form::Dice(_)) && !is_count(atom));
        for atom in atoms {
            let Form::Dice(term) = &atom.form else { continue };
            let mut counts = term.modifiers.rules.iter().filter(|rule| rule.word.is_count());
            if let (Some(count @ Rule { bare: true, .. }), None) = (counts.next(), counts.next())
                && (has_dice || has_others && self.is_one_die(atom))
            {
                let (dice, test, spaced) = spellings(atom.span, count, &term.modifiers, scope);
                let message = format!(
                    "`{dice}{test}` counts dice, before the rest is worked out; write `{dice} {spaced}` \
                     to compare all that stands on each side, or `{dice}cs{test}` to count"
                );
                self.warn(WarningCode::CountInSum, scope.at(count.span), message);
            }
        }
    }

    fn group_count(&mut self, span: Span, group: &'a Group, scope: &Scope<'a>) {
        let ([member], Some((count, number))) =
            (&group.members[..], self.variables.bare_count(&group.modifiers))
        else {
            return;
        };
        let (highest, added) = match shifted(member, scope, self.variables) {
            Some(shifted) => (self.variables.highest(shifted.term), shifted.added),
            None => (self.highest(member), Number::ZERO),
        };
        let highest =
            highest.and_then(|highest| Number::Whole(highest).operate(Operator::Add, &added).ok());
        if highest.is_some_and(|highest| Number::Whole(number) > highest) {
            let (group, test, spaced) = spellings(span, count, &group.modifiers, scope);
            let message = format!(
                "`{group}{test}` counts dice, and none can be as high as {number}; write \
                 `{group} {spaced}` to compare the total, or `{group}cs{test}` to count"
            );
            self.warn(WarningCode::GroupCount, scope.at(count.span), message);
        }
    }

    /// The highest face of a pool of dice.
    fn highest(&self, pool: &Phrase) -> Option<i64> {
        match &self.variables.unwrapped(pool).form {
            Form::Dice(term) => self.variables.highest(term),
            Form::Name(slot, _) => self.highest[*slot],
            Form::Group(group) if group.members.len() == 1 => self.highest(&group.members[0]),
            Form::Chain(first, links) => {
                links.iter().try_fold(self.highest(first)?, |highest, link| {
                    Some(highest.max(self.highest(&link.operand)?))
                })
            }
            _ => None,
        }
    }

    fn digit_dice(&mut self, term: &DiceTerm, scope: &Scope<'a>) {
        let (Some(sides @ (66 | 666)), Die::Sides(Phrase { span, .. }) | Die::Variable(_, span)) =
            (self.variables.sides(term), &term.die)
        else {
            return;
        };
        let by_digit = if sides == 66 { "10*d6 + d6" } else { "100*d6 + 10*d6 + d6" };
        let message = format!(
            "`d{sides}` is one die of {sides} sides; write `d({sides})` for that, or `{by_digit}` for a d6 for each digit"
        );
        self.warn(WarningCode::DigitDice, scope.at(*span), message);
    }

    fn repeat_as_comment(&mut self, input: &Input) {
        let ([], [(None, only)], Some(mark)) =
            (&input.definitions[..], &input.results[..], input.comment.mark)
        else {
            return;
        };
        let comment = &input.comment.text;
        let after_count = comment
            .trim_start_matches([' ', '(', '{'])
            .trim_start_matches(|letter: char| letter.is_ascii_digit());
        let is_dice =
            matches!(after_count.as_bytes(), [b'd' | b'D', b'0'..=b'9' | b'%' | b'f' | b'F', ..]);
        if let Some(repeat @ 0..) = self.variables.integer(only)
            && is_dice
        {
            let message = format!(
                "`#` starts a comment, so this is just {repeat}; send `{repeat}x {comment}` as a chat \
                 message to repeat a roll, or write `{comment}` to roll it once"
            );
            self.warn(WarningCode::RepeatAsComment, mark, message);
        }
    }

    fn repeat_as_product(&mut self, input: &Input) {
        let ([], [(None, only)]) = (&input.definitions[..], &input.results[..]) else { return };
        let mut phrase = only;
        while let Form::Chain(first, links) = &phrase.form {
            let Link { span, operand, .. } = &links[0];
            let touches_x = first.span.start == input.span.start
                && first.span.end == span.start
                && input.source.letters[span.start] == 'x';
            let next_atom = if let Form::Chain(base, _) = &operand.form { base } else { operand };
            let has_dice =
                || self.variables.within(next_atom).any(|part| matches!(part.form, Form::Dice(_)));
            if let Some(repeat @ 0..) = self.variables.integer(first)
                && touches_x
                && has_dice()
            {
                let dice = input.source.text(operand.span);
                let message = format!(
                    "`x` multiplies one roll; write `{repeat} x {dice}` for that, or send \
                     `{repeat}x {dice}` as a chat message to repeat it"
                );
                self.warn(WarningCode::RepeatAsProduct, *span, message);
            }
            phrase = first;
        }
    }
}
