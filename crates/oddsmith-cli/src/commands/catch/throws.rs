//! `catch` for one ball, or for every ball ranked.

use oddsmith_core::{Budget, ErrorKind, Probability, Result};
use oddsmith_ops::internal::poke::{BestBallRequest, CatchFields, CatchRequest, CatchSimRequest};
use oddsmith_ops::internal::{Seed, Trials};
use poke_mechanics::{Ball, Catch, Throw};

use super::Args;
use crate::commands::flags::misuse;
use crate::failure::Outcome;
use crate::show::{Cell, Plot, Screen, Table, chance, percent, save_svg};

/// How many balls of unlike chance the plot shows.
const PLOTTED_BALLS: usize = 5;

pub(super) fn print_reply(args: &Args, catch: CatchFields) -> Outcome {
    let (output, context) = (&args.output, &mut args.output.context());
    if args.ball.is_some() {
        let mut request = CatchRequest::default();
        (request.catch, request.balls) = (catch, args.balls);
        copy_flags!(args => request; texts: ball, confidence;);
        return output.ask(&request, context).map(drop);
    }
    if args.confidence.is_some() {
        return output.checked(Err(misuse("with --json, --confidence needs --ball")));
    }
    let mut request = BestBallRequest::default();
    request.catch = catch;
    output.ask(&request, context).map(drop)
}

pub(super) fn simulate(args: &Args, catch: CatchFields, trials: u64) -> Outcome {
    let mut request = CatchSimRequest::default();
    (request.catch, request.trials) = (catch, Trials::Count(trials));
    request.seed = args.seed.map(Seed::from);
    copy_flags!(args => request; texts: ball;);
    let reply = args.output.ask(&request, &mut args.output.context())?;
    if !args.output.json {
        let share = Probability::new(reply.caught.into(), reply.trials.into())?;
        let row = [Cell::whole(reply.trials), Cell::whole(reply.caught), Cell::Share(share.into())];
        let screen = args.output.screen();
        screen.table(&Table::new(["throws", "caught", "share"], [row]))?;
        screen.note(format_args!("From seed {}", reply.seed.0))?;
    }
    Ok(())
}

/// The balls to show, and the plot if one was asked for.
pub(super) fn chosen(args: &Args, catch: &Catch) -> Outcome<Vec<(Ball, Throw)>> {
    let throws = match args.ball.as_deref().map(str::parse::<Ball>).transpose()? {
        Some(ball) => vec![(ball, catch.throw(ball)?)],
        None => catch.rank_balls()?.ranked().collect(),
    };
    if let Some(path) = &args.svg {
        save_svg(path, &[plot(catch, &throws, args.target.species.as_deref())?])?;
    }
    Ok(throws)
}

pub(super) fn show(args: &Args, catch: &Catch, throws: &[(Ball, Throw)]) -> Outcome {
    let screen = args.output.screen();
    let confidence: Probability = args.confidence.as_deref().unwrap_or("0.95").parse()?;
    let within = args.balls.map(|balls| throws[0].1.chance_in(balls)).transpose()?;
    let balls = throws.iter().map(|&(ball, _)| ball);
    let changing: Vec<_> =
        balls.filter(|&ball| catch.changes_with_turn(ball) == Ok(true)).collect();
    let marks_rows = args.ball.is_none() && !args.output.csv;
    let marked = if marks_rows { &changing[..] } else { &[] };
    screen.table(&table(throws, marked, &confidence, &mut args.output.budget())?)?;

    if args.ball.is_some() {
        details(&throws[0].1, &screen)?;
    } else {
        let ranking = catch.rank_balls()?;
        for (what, balls) in [
            ("More facts are needed for", Vec::from_iter(ranking.undecided())),
            ("The game has no answer for", ranking.undefined().collect()),
        ] {
            if !balls.is_empty() {
                screen.note(format_args!("{what}: {}", names(&balls)))?;
            }
        }
    }
    if let (Some(balls), Some(within)) = (args.balls, &within) {
        screen.note(format_args!("Caught within {balls} balls: {}", chance(within)))?;
    }
    if !changing.is_empty() {
        let mark = if marks_rows { "* " } else { "" };
        screen.note(format_args!(
            "{mark}The chance changes with the turn for: {}",
            names(&changing)
        ))?;
        screen
            .note("Figures for several throws hold the turn still; --bag and --order plan it.")?;
    }
    Ok(())
}

fn names(balls: &[Ball]) -> String {
    balls.iter().map(|ball| ball.name()).collect::<Vec<_>>().join(", ")
}

fn table(
    throws: &[(Ball, Throw)],
    marked: &[Ball],
    confidence: &Probability,
    budget: &mut Budget,
) -> Result<Table> {
    let rows = throws.iter().map(|(ball, throw)| {
        let needed = match throw.throws_for_within(confidence, budget) {
            Ok(throws) => Cell::whole(throws),
            Err(error) if error.kind() == ErrorKind::Undefined => Cell::text("never"),
            Err(error) if error.kind() == ErrorKind::Limit => Cell::text("too many"),
            Err(error) => return Err(error),
        };
        let mean =
            throw.mean_throws().map_or(Cell::text("never"), |mean| Cell::whole(mean.decimal(1)));
        // A ball that never fails would flatten every other bar.
        let bar =
            Cell::Bar(if throw.modified_rate().is_some() { throw.chance().to_f64() } else { 0.0 });
        let mark = if marked.contains(ball) { " *" } else { "" };
        Ok([
            Cell::text(format_args!("{ball}{mark}")),
            Cell::chance(throw.chance()),
            mean,
            needed,
            bar,
        ])
    });
    let sure = format!("for {}", percent(confidence.as_fraction()).replace(".00%", "%"));
    Ok(Table::new(["ball", "chance", "mean throws", &sure, ""], rows.collect::<Result<Vec<_>>>()?))
}

fn details(throw: &Throw, screen: &Screen) -> Outcome {
    screen.line("")?;
    if let Some(critical) = throw.critical_chance() {
        screen.line(format_args!("Critical capture: {}", chance(&critical)))?;
    }
    for (shakes, breaks_out) in
        throw.shakes().iter().flat_map(|shakes| shakes.iter()).filter(|(shakes, _)| *shakes < 4)
    {
        screen
            .line(format_args!("Breaks out after {shakes} of 3 shakes: {}", chance(&breaks_out)))?;
    }
    Ok(())
}

/// The best few balls that differ, leaving out one that never fails.
fn plot(catch: &Catch, throws: &[(Ball, Throw)], species: Option<&str>) -> Result<Plot> {
    let mut shown: Vec<_> = throws
        .iter()
        .filter(|(_, throw)| throws.len() == 1 || throw.modified_rate().is_some())
        .collect();
    shown.dedup_by_key(|(_, throw)| throw.chance());
    let title = format!("Chance to catch {}", species.unwrap_or("it"));
    shown.iter().take(PLOTTED_BALLS).try_fold(
        Plot::new(title, ["HP left", "chance a throw (%)"]),
        |plot, (ball, _)| {
            let chances = catch.chances_by_hp(*ball)?;
            Ok(plot.line(
                ball,
                chances.iter().map(|(hp, chance)| (f64::from(*hp), 100.0 * chance.to_f64())),
            ))
        },
    )
}
