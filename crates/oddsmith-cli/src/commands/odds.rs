use std::path::PathBuf;

use dice_engine::JointOdds;
use oddsmith_core::{Budget, Pmf, Result};
use oddsmith_ops::internal::dice::{DistReply, DistRequest};

use super::flags::misuse;
use super::notation::{NotationFlags, unshielded, warn};
use super::{Output, TRUNCATED, results};
use crate::failure::{Failure, Outcome};
use crate::show::{Bins, Cell, Plot, Screen, Table, chance, save_svg};

/// Give the exact odds of dice, or compare several
#[derive(clap::Args)]
#[command(after_help = "Examples:
  oddsmith odds 8d6 --at-least 30
  oddsmith odds 4d6kh3 3d6 --svg plot.svg
  oddsmith odds '$p = 4d6; hits: $p cs>=5, glitch: $p cs1 > 2'
  oddsmith odds '1d20+@hit >= 15' --var hit=5 --json")]
pub(crate) struct Args {
    /// Dice notation; quote an expression that has spaces
    #[arg(required = true, value_parser = unshielded)]
    expressions: Vec<String>,
    /// Also give the chance of this total or more
    #[arg(long, value_name = "TOTAL", allow_negative_numbers = true, conflicts_with_all = ["json", "csv"])]
    at_least: Option<i64>,
    /// Draw the distributions in this file
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
    #[command(flatten)]
    notation: NotationFlags,
    #[command(flatten)]
    output: Output,
}

pub(crate) fn run(args: &Args) -> Outcome {
    let (mut context, mut solved) = (args.output.context(), Vec::new());
    let (mut request, notation) = (DistRequest::default(), args.notation.fields("", &args.output)?);
    for text in &args.expressions {
        let mut fields = notation.clone();
        fields.expr = text.clone();
        let expr = args.output.checked(fields.parse()).map_err(Failure::within(text))?;
        if expr.titles().next().is_some()
            && args.expressions.len() > 1
            && (!args.output.json || args.svg.is_some())
        {
            args.output.checked(Err(misuse(
                "dice with titles or texts cannot be compared; ask for each alone",
            )))?;
        }
        request.notation = expr.clone().into();
        if args.output.json {
            context = args.output.context();
        }
        let reply = args.output.ask(&request, &mut context).map_err(Failure::within(text))?;
        if !args.output.json {
            warn(text, expr.warnings(), None)?;
        }
        solved.push((expr.to_string(), reply));
    }
    if let [(_, DistReply { joint_odds: Some(joint), .. })] = &solved[..] {
        return show_results(joint, args, context.budget_mut());
    }
    let spreads: Vec<(String, &Pmf)> =
        solved.iter().map(|(name, reply)| (name.clone(), &*reply.pmf)).collect();
    if let Some(path) = &args.svg {
        let names: Vec<_> = spreads.iter().map(|(name, _)| &**name).collect();
        save_svg(path, &[Plot::distributions(names.join(" vs "), "total", &spreads)?])?;
    }
    if args.output.json {
        return Ok(());
    }

    let screen = args.output.screen();
    screen.table(&chart("total", &spreads, args.output.csv, context.budget_mut())?)?;
    if !args.output.csv {
        summarise(&spreads, args.at_least, &screen)?;
    }
    if solved.iter().any(|(_, reply)| reply.truncated) {
        screen.note(TRUNCATED)?;
    }
    Ok(())
}

/// `--at-least` asks about the first result.
fn show_results(joint: &JointOdds, args: &Args, budget: &mut Budget) -> Outcome {
    let (expr, screen) = (joint.expr(), args.output.screen());
    let first = expr.titles().next().unwrap_or_default();
    if args.at_least.is_some() && expr.texts(first)?.len() > 0 {
        return Err(misuse("--at-least needs a number, and the first result is a text").into());
    }
    if let Some(path) = &args.svg {
        save_svg(
            path,
            &results::plots(expr, |title| Ok(vec![(title.into(), joint.of(title)?.into())]))?,
        )?;
    }
    if args.output.json {
        return Ok(());
    }
    results::show_odds(joint, &screen, args.output.csv, budget)?;
    if let Some(total) = args.at_least {
        screen.line(format_args!(
            "{first} is at least {total}: {}",
            chance(&joint.first().at_least(total))
        ))?;
    }
    if joint.is_truncated() {
        screen.note(TRUNCATED)?;
    }
    Ok(())
}

/// A row for each total, or for each bin of them unless `whole`.
pub(super) fn chart(
    of: &str,
    spreads: &[(String, &Pmf)],
    whole: bool,
    budget: &mut Budget,
) -> Result<Table> {
    let pmfs: Vec<&Pmf> = spreads.iter().map(|(_, pmf)| *pmf).collect();
    let bins = Bins::new(&pmfs, if whole { usize::MAX } else { Bins::SCREENFUL })?;
    let rows = bins.ranges().len() as u64;
    for pmf in &pmfs {
        // A bin's chance has to be reduced on its own, which costs several times the printing.
        let each = pmf.printing_work() / (pmf.outcomes().len() as u64 + 8);
        budget.spend(rows.saturating_mul(if whole { each + 2000 } else { 4 * each }))?;
    }
    let mut rows: Vec<Vec<Cell>> = bins.labels().map(|label| vec![Cell::Whole(label)]).collect();
    let (mut headings, alone) = (vec![of], spreads.len() == 1);
    for (name, pmf) in spreads {
        headings.push(if alone { "chance" } else { name });
        headings.extend((alone && !whole).then_some("at least").into_iter().chain([""]));
        for ((row, chance), &(low, _)) in rows.iter_mut().zip(bins.chances(pmf)).zip(bins.ranges())
        {
            let bar = Cell::Bar(chance.to_f64());
            row.push(Cell::chance(chance));
            row.extend(
                (alone && !whole)
                    .then(|| Cell::Share(pmf.at_least(low).into()))
                    .into_iter()
                    .chain([bar]),
            );
        }
    }
    Ok(Table::new(headings, rows))
}

fn summarise(spreads: &[(String, &Pmf)], at_least: Option<i64>, screen: &Screen) -> Outcome {
    let rows = spreads.iter().map(|(name, pmf)| {
        let deviation = Cell::Whole(format!("{:.2}", pmf.variance().to_f64().sqrt()));
        let totals = [pmf.min(), pmf.median(), pmf.mode(), pmf.max()].map(Cell::whole);
        [Cell::text(name), Cell::Number(pmf.mean()), deviation]
            .into_iter()
            .chain(totals)
            .collect::<Vec<_>>()
    });
    screen.line("")?;
    screen.aside(&Table::new(["", "mean", "std dev", "min", "median", "mode", "max"], rows))?;
    let (name, first) = &spreads[0];
    for (rival, other) in &spreads[1..] {
        let (wins, loses) = (chance(&first.beats(other)), chance(&other.beats(first)));
        screen.line(format_args!("{name} beats {rival}: {wins}; loses: {loses}"))?;
    }
    if let Some(total) = at_least {
        for (name, pmf) in spreads {
            let reached = chance(&pmf.at_least(total));
            screen.line(format_args!("{name} is at least {total}: {reached}"))?;
        }
    }
    Ok(())
}
