use std::ops::ControlFlow;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use dice_engine::{Expr, JointTally, Odds};
use indicatif::{ProgressBar, ProgressStyle};
use oddsmith_core::{Budget, Fraction, Pmf, Result, Tally};
use oddsmith_ops::Context;
use oddsmith_ops::internal::dice::{SimulateReply, SimulateRequest};
use oddsmith_ops::internal::{Seed, Trials};

use super::notation::{NotationFlags, unshielded, warn};
use super::{Output, count, results};
use crate::failure::{Failure, Outcome};
use crate::show::{Bins, Cell, Plot, Table, number, save_svg};

/// The exact odds are only a side column here, so they get about a second.
const THEORY_WORK: u64 = 1_000_000_000;
/// A shorter run shows no progress bar.
const PATIENCE: Duration = Duration::from_millis(200);

/// Roll dice many times, and set what came up beside the exact odds
#[derive(clap::Args)]
#[command(after_help = "Examples:
  oddsmith sim d20 --trials 1e10
  oddsmith sim 4d6kh3 --trials 100 --seed 1")]
pub(crate) struct Args {
    /// Dice notation, such as 4d6kh3
    #[arg(required = true, value_parser = unshielded)]
    expression: Vec<String>,
    /// How many rolls, such as 5000 or 1e10
    #[arg(long, default_value = "1e6", value_parser = count)]
    trials: u64,
    /// Repeat an earlier run [default: a fresh seed]
    #[arg(long)]
    seed: Option<u64>,
    /// How many threads; the counts are the same for any number [default: one for each core]
    #[arg(long)]
    threads: Option<usize>,
    /// Draw the observed and exact distributions in this file
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
    #[command(flatten)]
    notation: NotationFlags,
    #[command(flatten)]
    output: Output,
}

pub(crate) fn run(args: &Args) -> Outcome {
    let (text, mut request) = (args.expression.join(" "), SimulateRequest::default());
    request.notation = args.notation.fields(&text, &args.output)?;
    request.trials = Trials::Count(args.trials);
    request.seed = args.seed.map(Seed::from);
    let reply = simulate(&request, args).map_err(Failure::within(&text))?;
    if args.output.json && args.svg.is_none() {
        return Ok(());
    }

    let (expr, seed) = (request.notation.parse()?, reply.seed.0);
    if !args.output.json {
        warn(&text, expr.warnings(), None)?;
    }
    // The odds are solved to the depth that was rolled, so that the two columns are comparable.
    let rolled = if request.notation.explode_depth.is_some() {
        expr.clone()
    } else {
        expr.clone().explode_depth(Expr::ROLLING_DEPTH)?
    };
    if let Some(joint) = &reply.joint_tally {
        return show_results(joint, &rolled, seed, args);
    }
    let tally = Tally::from_counts(reply.counts)?;
    let (observed, exact) = (
        results::observed(&tally)?,
        rolled.distribution_within(&mut Budget::new(THEORY_WORK)).ok(),
    );
    if let Some(path) = &args.svg {
        let spreads = [("observed".to_owned(), &observed)]
            .into_iter()
            .chain(exact.iter().map(|odds| ("exact".to_owned(), &**odds)));
        let title = format!("{expr}, {} trials", tally.trials());
        save_svg(path, &[Plot::distributions(title, "total", &spreads.collect::<Vec<_>>())?])?;
    }
    if args.output.json {
        return Ok(());
    }
    let screen = args.output.screen();
    screen.table(&table("total", &tally, &observed, exact.as_ref(), args.output.csv)?)?;
    let theory = exact.map_or("out of reach".into(), |odds| number(&odds.mean()));
    screen.line("")?;
    screen.line(format_args!("Observed mean {:.4}; exact mean {theory}", observed.mean()))?;
    Ok(screen.note(format_args!("{} trials of {expr}, from seed {seed}", tally.trials()))?)
}

fn show_results(joint: &JointTally, rolled: &Expr, seed: u64, args: &Args) -> Outcome {
    let exact = rolled.joint_distribution_within(&mut Budget::new(THEORY_WORK)).ok();
    let exact = exact.filter(|exact| exact.numbered().printing_work() < 4 * THEORY_WORK);
    if let Some(path) = &args.svg {
        let spreads = |title: &str| {
            let mut spreads = vec![("observed".to_owned(), results::observed(&joint.of(title)?)?)];
            if let Some(exact) = &exact {
                spreads.push(("exact".to_owned(), exact.of(title)?.into()));
            }
            Ok(spreads)
        };
        save_svg(path, &results::plots(rolled, spreads)?)?;
    }
    if args.output.json {
        return Ok(());
    }
    let screen = args.output.screen();
    results::show_counts(joint, exact.as_ref(), &screen, args.output.csv)?;
    screen.line("")?;
    Ok(screen
        .note(format_args!("{} trials of {rolled}, from seed {seed}", joint.numbered().trials()))?)
}

fn simulate(request: &SimulateRequest, args: &Args) -> Outcome<SimulateReply> {
    let (started, mut bar) = (Instant::now(), None::<ProgressBar>);
    let mut progress = |done| {
        if started.elapsed() > PATIENCE {
            bar.get_or_insert_with(|| progress_bar(args.trials)).set_position(done);
        }
        if done == args.trials {
            bar.iter().for_each(ProgressBar::finish_and_clear);
        }
        ControlFlow::Continue(())
    };
    let mut context = Context::new()
        .budget(args.output.budget.map_or(Budget::unlimited(), Budget::new))
        .threads(args.threads.unwrap_or(0))
        .on_progress(&mut progress);
    args.output.ask(request, &mut context)
}

/// It draws on standard error, and only if that is a terminal.
fn progress_bar(trials: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{wide_bar} {percent:>3}%, {eta} left");
    ProgressBar::new(trials).with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
}

/// With the exact odds at hand, a total that never came up has its row too.
pub(super) fn table(
    of: &str,
    tally: &Tally,
    observed: &Pmf,
    exact: Option<&Odds>,
    whole: bool,
) -> Result<Table> {
    let spreads: Vec<&Pmf> = [observed].into_iter().chain(exact.map(|odds| &**odds)).collect();
    let listable = whole && spreads.iter().all(|pmf| pmf.printing_work() < 4 * THEORY_WORK);
    let bins = Bins::new(&spreads, if listable { usize::MAX } else { Bins::SCREENFUL })?;
    let mut chances = exact.map(|odds| bins.chances(odds).into_iter());
    let rows = bins.labels().zip(bins.counts(tally)).map(|(label, count)| {
        let mut row = vec![
            Cell::Whole(label),
            Cell::whole(count),
            Cell::Share(Fraction::new(count.into(), tally.trials().into())?),
        ];
        row.extend(
            chances
                .as_mut()
                .and_then(Iterator::next)
                .map(Cell::chance)
                .into_iter()
                .chain([Cell::Bar(count as f64)]),
        );
        Ok(row)
    });
    let headings = [of, "count", "observed"].into_iter().chain(exact.map(|_| "theory")).chain([""]);
    Ok(Table::new(headings, rows.collect::<Result<Vec<_>>>()?))
}
