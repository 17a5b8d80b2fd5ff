//! Tables and plots for dice with titles or texts: each result alone, and then all together.

use dice_engine::{Expr, JointOdds, JointTally, Outcome};
use oddsmith_core::{Budget, Fraction, Pmf, Result, Tally};

use super::{odds, sim};
use crate::failure;
use crate::show::{Bins, Cell, Plot, Screen, Table, number};

/// One chart for each result and, if there are several, the table of their combinations. CSV holds
/// only that table.
pub(super) fn show_odds(
    joint: &JointOdds,
    screen: &Screen,
    csv: bool,
    budget: &mut Budget,
) -> failure::Outcome {
    let expr = joint.expr();
    for (index, title) in expr.titles().enumerate().filter(|_| !csv) {
        let (odds, texts) = (joint.of(title)?, texts(expr, title)?);
        if index > 0 {
            screen.line("")?;
        }
        if texts.is_empty() {
            screen.aside(&odds::chart(title, &[(title.to_owned(), &*odds)], false, budget)?)?;
            screen.line(format_args!("Mean of {title}: {}", number(&odds.mean())))?;
        } else {
            let rows = (0..).zip(texts).map(|(number, text)| {
                let chance = odds.chance(number);
                let bar = Cell::Bar(chance.to_f64());
                [Cell::text(text), Cell::chance(chance), bar]
            });
            screen.aside(&Table::new([title, "chance", ""], rows))?;
        }
    }
    let rows = joint.iter().map(|(outcomes, chance)| {
        let bar = Cell::Bar(chance.to_f64());
        Ok(cells(&outcomes).chain([Cell::chance(chance), bar]).collect())
    });
    show_combinations(expr, &["chance", ""], rows, screen, csv)
}

/// As [`show_odds`], with what came up beside the exact odds if those are at hand.
pub(super) fn show_counts(
    joint: &JointTally,
    exact: Option<&JointOdds>,
    screen: &Screen,
    csv: bool,
) -> failure::Outcome {
    let (expr, trials) = (joint.expr(), joint.numbered().trials());
    let headings: Vec<_> =
        ["count", "observed"].into_iter().chain(exact.map(|_| "theory")).chain([""]).collect();
    let figures = |count: u64, chance| -> Result<_> {
        let share = Cell::Share(Fraction::new(count.into(), trials.into())?);
        Ok([Cell::whole(count), share]
            .into_iter()
            .chain(Option::map(chance, Cell::chance))
            .chain([Cell::Bar(count as f64)]))
    };
    for (index, title) in expr.titles().enumerate().filter(|_| !csv) {
        let (tally, odds) = (joint.of(title)?, exact.map(|exact| exact.of(title)).transpose()?);
        let texts = texts(expr, title)?;
        if index > 0 {
            screen.line("")?;
        }
        if texts.is_empty() {
            screen.aside(&sim::table(title, &tally, &observed(&tally)?, odds.as_ref(), false)?)?;
            continue;
        }
        let row = |(number, text)| {
            let figures =
                figures(tally.count(number), odds.as_ref().map(|odds| odds.chance(number)))?;
            Ok([Cell::text(text)].into_iter().chain(figures).collect::<Vec<_>>())
        };
        screen.aside(&Table::new(
            [title].iter().chain(&headings),
            (0..).zip(texts).map(row).collect::<Result<Vec<_>>>()?,
        ))?;
    }
    let rows =
        joint.iter().zip(joint.numbered().iter()).map(|((outcomes, count), (numbers, _))| {
            Ok(cells(&outcomes)
                .chain(figures(count, exact.map(|exact| exact.numbered().chance(numbers)))?)
                .collect())
        });
    show_combinations(expr, &headings, rows, screen, csv)
}

fn show_combinations(
    expr: &Expr,
    headings: &[&str],
    rows: impl ExactSizeIterator<Item = Result<Vec<Cell>>>,
    screen: &Screen,
    csv: bool,
) -> failure::Outcome {
    if !csv && expr.titles().count() == 1 {
        return Ok(());
    }
    screen.line("")?;
    if !csv && rows.len() > Bins::SCREENFUL {
        return Ok(screen
            .line(format_args!("There are {} combinations; --csv lists them.", rows.len()))?);
    }
    let headings = expr.titles().chain(headings.iter().copied());
    Ok(screen.table(&Table::new(headings, rows.collect::<Result<Vec<_>>>()?))?)
}

/// A plot for each result. `spreads` gives the named distributions of the one with a title.
pub(super) fn plots(
    expr: &Expr,
    spreads: impl Fn(&str) -> Result<Vec<(String, Pmf)>>,
) -> Result<Vec<Plot>> {
    let plot = |title| {
        let (spreads, texts) = (spreads(title)?, texts(expr, title)?);
        let spreads: Vec<_> = spreads.iter().map(|(name, pmf)| (name.clone(), pmf)).collect();
        let axis = if texts.is_empty() { "total" } else { "outcome" };
        Ok(Plot::distributions(title, axis, &spreads)?.categories(texts))
    };
    expr.titles().map(plot).collect()
}

pub(super) fn observed(tally: &Tally) -> Result<Pmf> {
    Pmf::from_weights(tally.iter())
}

fn texts<'a>(expr: &'a Expr, title: &str) -> Result<Vec<&'a str>> {
    expr.texts(title).map(Iterator::collect)
}

fn cells(outcomes: &[Outcome<'_>]) -> impl Iterator<Item = Cell> {
    outcomes.iter().map(|outcome| match outcome {
        Outcome::Number(number) => Cell::whole(number),
        text => Cell::text(text),
    })
}
