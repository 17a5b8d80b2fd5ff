//! `catch` for a bag of balls, thrown turn after turn.

use std::iter;
use std::str::FromStr;

use oddsmith_core::Result;
use oddsmith_ops::internal::poke::{BetweenThrows, CatchFields, CatchPlanReply, CatchPlanRequest};
use oddsmith_ops::internal::{Entries, Parsed};
use poke_mechanics::Ball;

use super::Args;
use crate::failure::Outcome;
use crate::show::{Cell, Plot, Table, chance, number, save_svg};

#[derive(clap::Args)]
#[command(next_help_heading = "A plan")]
#[command(group(clap::ArgGroup::new("planned").conflicts_with_all(["ball", "confidence"])))]
pub(super) struct Plan {
    /// Find the best order for these balls, such as quick=1,ultra=10,timer=5
    #[arg(long, value_name = "BALLS", group = "planned")]
    pub(super) bag: Option<Runs>,
    /// Throw these balls in this order
    #[arg(long, value_name = "BALLS", group = "planned")]
    pub(super) order: Option<Runs>,
    /// The status wears off after so many throws [default: it lasts]
    #[arg(long, value_name = "THROWS", requires = "planned", requires = "status")]
    #[arg(conflicts_with_all = ["ball", "confidence"])]
    status_turns: Option<i64>,
    /// The chance that it leaves after each failed throw, such as 0.45
    #[arg(long, value_name = "CHANCE", requires = "planned", conflicts_with_all = ["ball", "confidence"])]
    flee: Option<String>,
}

/// Balls with their counts: `quick=1,ultra=10`, or `quick, 10 ultra`.
#[derive(Clone)]
pub(super) struct Runs(Vec<(String, u32)>);

impl FromStr for Runs {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let run = |part: &str| {
            let part = part.trim();
            let (ball, count) = match (part.split_once(['=', ':']), part.split_once(' ')) {
                (Some(pair), _) => pair,
                (_, Some((count, ball))) if count.starts_with(char::is_numeric) => (ball, count),
                _ => (part, "1"),
            };
            Some((ball.trim().to_owned(), count.trim().parse().ok()?))
        };
        let runs: Option<_> = text.split(',').map(run).collect();
        runs.map(Self).ok_or("expected balls with counts from 0 to 999, as in quick=1,ultra=10")
    }
}

impl Runs {
    pub(super) fn in_order(&self) -> Vec<(Parsed<Ball>, u32)> {
        self.0.iter().map(|(ball, count)| (ball.as_str().into(), *count)).collect()
    }
}

impl Plan {
    pub(super) fn between(&self) -> Result<BetweenThrows> {
        let mut between = BetweenThrows::default();
        copy_flags!(self => between; numbers: status_turns; texts: flee;);
        Ok(between)
    }

    pub(super) fn request(&self, catch: CatchFields) -> Result<CatchPlanRequest> {
        let mut request = CatchPlanRequest::default();
        (request.catch, request.between) = (catch, self.between()?);
        request.bag = self.bag.clone().map(|runs| Entries(runs.0));
        request.order = self.order.as_ref().map(Runs::in_order);
        Ok(request)
    }
}

pub(super) fn draw(args: &Args, plan: &CatchPlanReply) -> Outcome {
    let Some(path) = &args.svg else { return Ok(()) };
    let title = format!("Chance to catch {}", args.target.species.as_deref().unwrap_or("it"));
    let percents =
        iter::once(0.0).chain(plan.by_throw.iter().map(|so_far| 100.0 * so_far.0.to_f64()));
    let plot = Plot::new(title, ["balls thrown", "caught so far (%)"]);
    save_svg(path, &[plot.line("this order", (0..).map(f64::from).zip(percents))])
}

pub(super) fn show(args: &Args, plan: &CatchPlanReply) -> Outcome {
    let screen = args.output.screen();
    let balls = plan.order.iter().flat_map(|(ball, count)| iter::repeat_n(ball.0, *count as usize));
    let rows = balls.zip(&plan.by_throw).enumerate().map(|(thrown, (ball, so_far))| {
        let bar = Cell::Bar(so_far.0.to_f64());
        [Cell::whole(thrown + 1), Cell::text(ball), Cell::chance(so_far.0.clone()), bar]
    });
    screen.table(&Table::new(["throw", "ball", "caught so far", ""], rows))?;

    let runs: Vec<_> =
        plan.order.iter().map(|(ball, count)| format!("{count} {}", ball.0)).collect();
    let order = if args.plan.bag.is_some() { "Best order" } else { "Order" };
    screen.line("")?;
    screen.line(format_args!("{order}: {}", runs.join(", ")))?;
    screen.line(format_args!("Caught: {}", chance(&plan.p.0)))?;
    if let Some(fled) = &plan.fled {
        screen.note(format_args!("Fled: {}", chance(&fled.0)))?;
    }
    Ok(screen.note(format_args!("Balls used on average: {}", number(&plan.mean_balls.0)))?)
}
