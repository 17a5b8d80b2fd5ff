//! The joint odds of readings that share dice. The way is chosen here, the cheapest first:
//!
//! | The readings | Example | Way |
//! |---|---|---|
//! | one total of one term | `$p kh3` | as the plain term `10d6kh3` |
//! | sums and counts of whole pools | `$p cs>=5`, `$p cs1` | [`counts`] |
//! | any, of dice that can be taken face by face | `largest_set($p)`, `$p kh2` | [`sweep`] |
//! | any, of dice whose values are listed | `$p cs=($p kh1)` | reading each list |

use alloc::{boxed::Box, vec::Vec};

use oddsmith_core::{Budget, Pmf, Result};
use smallvec::smallvec;

use super::given::Given;
use super::plan::{Flow, Quantity, Question, Slot};
use super::sweep::{self, Item, Loose, Query, Tally};
use super::term::Known;
use super::{Cell, Cells, Listed, Outputs, counts};
use crate::cost;
use crate::exact::{Solver, for_each_case};
use crate::number::Number;
use crate::program::{End, Entry, Measure, Pass, Rules, Symbols, set_size};
use crate::rule::{Target, Word};

#[derive(Clone)]
enum Form<'a> {
    Term(Box<Known<'a>>),
    Member(Pmf<Number>),
    /// Values that can only be known together.
    Together(Pmf<Listed>),
    Listed(Listed),
}

#[derive(Clone)]
struct Source<'a> {
    slot: Slot,
    symbols: Option<&'a Symbols>,
    form: Form<'a>,
}

/// A question with its amounts worked out: those of each item of its flow, and then its own.
struct Asked<'q, 'a> {
    question: &'q Question<'a>,
    amounts: Vec<Vec<Number>>,
}

impl<'p, 'a> Given<'p, 'a> {
    pub(super) fn list(&mut self, slot: Slot, budget: &mut Budget) -> Result<Pmf<Cells>> {
        let lists = self.source(slot, budget)?.lists(self.solver, budget)?;
        lists.try_map_within(|listed| Ok(smallvec![Cell::Listed(listed.clone())]), budget)
    }

    pub(super) fn read(
        &mut self,
        readings: &[Slot],
        loose: &[Slot],
        budget: &mut Budget,
    ) -> Result<Outputs> {
        let (mut sources, mut failures) = (Vec::new(), Vec::new());
        for &slot in loose {
            match self.source(slot, budget) {
                Ok(source) => sources.push(source),
                Err(error) => failures.push((slot, self.failed(slot, error)?)),
            }
        }
        // Of a loose source, the cell says only whether it has failed.
        loose.iter().for_each(|&slot| self.cells[slot] = Cell::Number(Number::ZERO));
        failures.into_iter().for_each(|(slot, cell)| self.cells[slot] = cell);

        let (mut asked, mut outputs) = (Vec::new(), Vec::new());
        for &slot in readings {
            let Quantity::Reading(question) = &self.plan.quantities[slot] else { continue };
            budget.spend(cost::LOOK * (question.flow.len() * (1 + sources.len())) as u64)?;
            match self.ask(question, &mut sources) {
                Ok(question) => {
                    asked.push(question);
                    outputs.push(None);
                }
                Err(error) => outputs.push(Some(self.failed(slot, error)?)),
            }
        }
        let is_read = |source: &Source<'_>| {
            asked.iter().any(|asked| asked.question.sources().any(|slot| slot == source.slot))
        };
        for source in sources.iter().filter(|source| !is_read(source)) {
            source.note_truncation(self.solver, budget)?;
        }
        sources.retain(is_read);
        let cells = |answers: &[Number]| {
            let mut answers = answers.iter().cloned().map(Cell::Number);
            outputs.iter().filter_map(|failed| failed.clone().or_else(|| answers.next())).collect()
        };
        if sources.iter().all(|source| matches!(source.form, Form::Listed(_))) {
            return Ok(Outputs::Sure(cells(&read_lists(&sources, &asked, budget)?)));
        }
        let answers = solve(self.solver, sources, &asked, budget)?;
        budget.spend_on_bytes(answers.len() as u64 * cost::cells_bytes(outputs.len()))?;
        answers.try_map_within(|answers| Ok(cells(answers)), budget).map(Outputs::Spread)
    }

    fn symbols(&self, source: Slot) -> Option<&'a Symbols> {
        if let Quantity::Dice(dice, _) = self.plan.quantities[source] {
            dice.symbols.as_deref()
        } else {
            None
        }
    }

    /// Meets any error that the source has a chance of.
    fn source(&mut self, slot: Slot, budget: &mut Budget) -> Result<Source<'a>> {
        let form = match &self.plan.quantities[slot] {
            Quantity::Dice(dice, arguments) => {
                let form = Known::new(dice, &self.numbers(arguments)?, budget).and_then(|known| {
                    match Loose::of_term(&known) {
                        Some(_) => Ok(Form::Term(known)),
                        None => term_lists(&known, self.solver, budget).map(Form::Together),
                    }
                });
                form.map_err(|error| dice.span.blame(error))?
            }
            _ => Form::Member(self.quantity(slot, budget)?.into_numbers(budget)?),
        };
        Ok(Source { slot, symbols: self.symbols(slot), form })
    }

    /// Works out and checks the question's amounts, and adds those of its sources that are listed.
    fn ask(
        &self,
        question: &'p Question<'a>,
        sources: &mut Vec<Source<'a>>,
    ) -> Result<Asked<'p, 'a>> {
        let mut all = Vec::new();
        for item in &question.flow {
            all.push(match item {
                &Flow::Source(slot) => {
                    if let Cell::Listed(listed) = self.cell(slot)?
                        && sources.iter().all(|source| source.slot != slot)
                    {
                        sources.push(Source {
                            slot,
                            symbols: self.symbols(slot),
                            form: Form::Listed(listed.clone()),
                        });
                    }
                    Vec::new()
                }
                Flow::Pick { rules, amounts, .. } => {
                    let amounts = self.numbers(amounts)?;
                    rules.check(&amounts).map(|()| amounts)?
                }
            });
        }
        let amounts = self.numbers(&question.amounts)?;
        if let Measure::Total(rules) = question.measure {
            rules.check(&amounts)?;
        }
        all.push(amounts);
        Ok(Asked { question, amounts: all })
    }
}

fn solve<'a>(
    solver: &Solver,
    sources: Vec<Source<'a>>,
    asked: &[Asked<'_, 'a>],
    budget: &mut Budget,
) -> Result<Pmf<Vec<Number>>> {
    if let Some(totals) = as_plain_term(solver, &sources, asked, budget)? {
        return totals.try_map_within(|&total| Ok(Vec::from([Number::Whole(total)])), budget);
    }
    let queries: Option<Vec<_>> = asked.iter().map(|asked| asked.query(&sources)).collect();
    let queries = queries.filter(|_| sources.iter().all(Source::has_small_integers));

    // Whatever cannot be taken face by face is listed, one case at a time.
    let must_list =
        |source: &Source<'_>| queries.is_none() || matches!(source.form, Form::Together(_));
    let mut cases = Pmf::constant(Vec::<Listed>::new());
    for source in sources.iter().filter(|source| must_list(source)) {
        let lists = source.lists(solver, budget)?;
        budget.spend_on_bytes(
            (cases.len() as u64 * lists.len() as u64)
                .saturating_mul(cost::cells_bytes(sources.len())),
        )?;
        cases = cases.combine_within(
            &lists,
            |known, next| Ok([&known[..], core::slice::from_ref(next)].concat()),
            budget,
        )?;
    }
    let case = |lists: &Vec<Listed>, budget: &mut Budget| {
        budget.spend(cost::SMALL_DISTRIBUTION * sources.len() as u64)?;
        let mut lists = lists.iter().cloned().map(Form::Listed);
        let in_case = |source: &Source<'a>| {
            let listed = if must_list(source) { lists.next() } else { None };
            Source { form: listed.unwrap_or_else(|| source.form.clone()), ..*source }
        };
        let sources: Vec<_> = sources.iter().map(in_case).collect();
        let all_listed = sources.iter().all(|source| matches!(source.form, Form::Listed(_)));
        let Some(queries) = queries.as_ref().filter(|_| !all_listed) else {
            return read_lists(&sources, asked, budget).map(Pmf::constant);
        };
        let loose: Vec<Loose<'_>> = sources.iter().filter_map(Source::loose).collect();
        let answers = match counts::solve(solver, &loose, queries, budget)? {
            Some(answers) => answers,
            None => sweep::solve(solver, &loose, queries, budget)?,
        };
        budget.spend_on_bytes(answers.len() as u64 * cost::cells_bytes(asked.len()))?;
        answers.try_map_within(
            |answers| Ok(answers.iter().copied().map(Number::Whole).collect()),
            budget,
        )
    };
    for_each_case(&cases, case, budget)
}

fn as_plain_term(
    solver: &Solver,
    sources: &[Source<'_>],
    asked: &[Asked<'_, '_>],
    budget: &mut Budget,
) -> Result<Option<Pmf>> {
    let ([Source { form: Form::Term(known), symbols, .. }], [Asked { question, amounts }]) =
        (sources, asked)
    else {
        return Ok(None);
    };
    let (Measure::Total(rules), [_], [_, amounts]) =
        (question.measure, &question.flow[..], &amounts[..])
    else {
        return Ok(None);
    };
    budget.spend(cost::RULE * rules.list.len() as u64)?;
    let (mut dice, read) = (known.to_dice(), rules.modifiers(amounts, *symbols)?);
    dice.modifiers.passes.extend(read.passes);
    dice.modifiers.scoring = read.scoring;
    if dice.is_plain() { solver.term(&dice, budget).map(Some) } else { Ok(None) }
}

fn term_lists(known: &Known<'_>, solver: &Solver, budget: &mut Budget) -> Result<Pmf<Listed>> {
    let values = known.live_values(solver, budget)?;
    budget.spend_on_bytes(
        values.whole_weights().map(|(values, _)| cost::cells_bytes(values.len())).sum(),
    )?;
    values.try_map_within(
        |values| Ok(values.iter().map(|&(value, dice)| (Number::Whole(value), dice)).collect()),
        budget,
    )
}

impl Source<'_> {
    fn lists(&self, solver: &Solver, budget: &mut Budget) -> Result<Pmf<Listed>> {
        match &self.form {
            Form::Term(known) => {
                term_lists(known, solver, budget).map_err(|error| known.dice.span.blame(error))
            }
            Form::Member(values) => {
                values.try_map_within(|value| Ok(Listed::from([(value.clone(), 1)])), budget)
            }
            Form::Together(lists) => lists.try_map_within(|listed| Ok(listed.clone()), budget),
            Form::Listed(listed) => Ok(Pmf::constant(listed.clone())),
        }
    }

    /// A roll says that an explosion was cut short even if nothing reads its dice, so the odds do too.
    fn note_truncation(&self, solver: &Solver, budget: &mut Budget) -> Result<()> {
        if let Some(Loose::Term { count: 1.., faces, per_die, .. }) = self.loose()
            && per_die.iter().any(|pass| matches!(pass, Pass::Explode(_)))
        {
            solver.kinds(1, faces, per_die, budget)?;
        }
        Ok(())
    }

    fn has_small_integers(&self) -> bool {
        let is_small = |value: &Number| value.whole().is_some_and(sweep::is_small);
        let all_small = |listed: &Listed| listed.iter().all(|(value, _)| is_small(value));
        match &self.form {
            Form::Term(_) => true,
            Form::Member(values) => values.whole_weights().all(|(value, _)| is_small(value)),
            Form::Together(lists) => lists.whole_weights().all(|(listed, _)| all_small(listed)),
            Form::Listed(listed) => all_small(listed),
        }
    }

    fn loose(&self) -> Option<Loose<'_>> {
        match &self.form {
            Form::Term(known) => Loose::of_term(known),
            Form::Member(values) => {
                Some(Loose::Fixed(Vec::from([(values.map(Number::saturated), 1)])))
            }
            Form::Listed(listed) => Some(Loose::Fixed(
                listed
                    .iter()
                    .map(|(value, dice)| (Pmf::constant(value.saturated()), *dice))
                    .collect(),
            )),
            Form::Together(_) => None,
        }
    }
}

/// Every source must be listed.
fn read_lists(
    sources: &[Source<'_>],
    asked: &[Asked<'_, '_>],
    budget: &mut Budget,
) -> Result<Vec<Number>> {
    let (mut answers, mut entries, mut starts) = (Vec::new(), Vec::new(), Vec::new());
    for Asked { question, amounts } in asked {
        entries.clear();
        starts.clear();
        for (index, item) in question.flow.iter().enumerate() {
            starts.push(entries.len());
            match item {
                Flow::Source(slot) => {
                    let source = sources.iter().find(|source| source.slot == *slot);
                    let Some(Source { form: Form::Listed(listed), symbols, .. }) = source else {
                        continue;
                    };
                    for (value, count) in listed.iter() {
                        cost::make_room(entries.len(), *count as usize, budget)?;
                        entries.extend(core::iter::repeat_n(
                            Entry::new(value.clone(), *symbols),
                            *count as usize,
                        ));
                    }
                }
                Flow::Pick { over, rules, .. } => {
                    let entries = &mut entries[starts[index - over]..];
                    budget.spend(rules.work(entries, &amounts[index]))?;
                    rules.keep(entries, &amounts[index])?;
                }
            }
        }
        let (own, amounts) = (
            starts.get(question.own).copied().unwrap_or(entries.len()),
            &amounts[question.flow.len()],
        );
        budget.spend(cost::SMALL_DISTRIBUTION + question.measure.work(&entries, amounts))?;
        answers.push(question.measure.read(&mut entries, own, amounts)?);
    }
    Ok(answers)
}

impl<'a> Asked<'_, 'a> {
    /// The question as a sweep takes it, if each of its keeps and drops goes by rank from one end.
    fn query<'s>(&'s self, sources: &[Source<'a>]) -> Option<Query<'s>> {
        let (mut flow, mut starts) = (Vec::new(), Vec::new());
        for (index, item) in self.question.flow.iter().enumerate() {
            starts.push(flow.len());
            match item {
                Flow::Source(slot) => {
                    flow.push(Item::Source(sources.iter().position(|source| source.slot == *slot)?))
                }
                Flow::Pick { over, rules, .. } => {
                    add_picks(rules, &self.amounts[index], starts[index - over], &mut flow)?
                }
            }
        }
        let amounts = self.amounts.last()?;
        let tally = match self.question.measure {
            Measure::Total(rules) => {
                add_picks(rules, amounts, 0, &mut flow)?;
                let symbols: Vec<_> = sources.iter().map(|source| source.symbols).collect();
                let entry =
                    move |source: usize, value| Entry::new(Number::Whole(value), symbols[source]);
                match rules.matches(amounts).ok()? {
                    Some((rule, least)) => Tally::Sets(
                        least.into(),
                        Box::new(move |value| {
                            Ok(rules.passes(rule, &entry(0, value), amounts)? > 0)
                        }),
                    ),
                    None => Tally::Worth(Box::new(move |source, value| {
                        Ok(rules.worth(&entry(source, value), amounts)?.saturated())
                    })),
                }
            }
            Measure::Sets(_) => Tally::Sets(set_size(&amounts[0]), Box::new(|_| Ok(true))),
            Measure::LargestSet => Tally::LargestSet,
            Measure::SetValue => Tally::SetValue,
            Measure::LongestRun => Tally::LongestRun,
            Measure::Wins(_) => Tally::Wins,
        };
        Some(Query {
            own: starts.get(self.question.own).copied().unwrap_or(flow.len()),
            flow,
            tally,
        })
    }
}

fn add_picks(rules: &Rules, amounts: &[Number], from: usize, flow: &mut Vec<Item>) -> Option<()> {
    for pick in rules.picks() {
        let [rule] = pick else { return None };
        let (Word::Pick { keep }, &Some(Target::Rank { high, count })) = (rule.word, &rule.target)
        else {
            return None;
        };
        flow.push(Item::Pick {
            from,
            keep,
            end: End { high, count: rules.ranked(rule, &amounts[count]).ok()? },
        });
    }
    Some(())
}
