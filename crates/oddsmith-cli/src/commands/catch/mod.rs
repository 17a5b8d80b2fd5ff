//! The subcommand `catch`. It first settles on one HP, then asks about balls or a plan at that HP,
//! and if the HP was not known, adds the range over all that fit.

mod plan;
mod target;
mod throws;

use std::path::PathBuf;

use oddsmith_core::Result;
use oddsmith_ops::internal::poke::{CatchFields, CatchRangeRequest};
use oddsmith_ops::internal::{Parsed, Request};
use poke_mechanics::{Ball, Species};

use super::flags::misuse;
use super::{Output, count};
use crate::failure::Outcome;
use crate::show::{Screen, percent};
use plan::Plan;
use target::{Battle, Hp, Target};

/// Give the chance to catch a Pokémon: with one ball, with every ball ranked, or with a whole bag
#[derive(clap::Args)]
#[command(
    allow_negative_numbers = true,
    after_help = "Examples:
  oddsmith catch Dialga --rules gen4 --level 47 --hp 1 --status sleep
  oddsmith catch Mewtwo --rules gen1 --level 70 --ball ultra --svg by-hp.svg
  oddsmith catch Mewtwo --rules gen5 --level 70 --hp red --status sleep \\
      --bag quick=1,ultra=10,timer=5
  oddsmith catch Chansey --rules gen3 --level 26 \\
      --order safari=30 --flee 0.45 --svg by-throw.svg"
)]
pub(crate) struct Args {
    #[command(flatten)]
    target: Target,
    /// Such as ultra; leave it out to rank them all
    #[arg(long)]
    ball: Option<String>,
    /// Give the throws that make a catch this likely, such as 0.99 [default: 0.95]
    #[arg(long, value_name = "CHANCE")]
    confidence: Option<String>,
    /// Give the chance within so many balls
    #[arg(long, value_name = "COUNT", requires = "ball", conflicts_with = "planned")]
    balls: Option<u32>,
    /// Throw the ball so many times with the game's own checks, and count the catches
    #[arg(long, value_name = "COUNT", value_parser = count, requires = "ball")]
    #[arg(conflicts_with_all = ["confidence", "balls", "any_iv", "planned"])]
    trials: Option<u64>,
    /// Repeat an earlier run of --trials [default: a fresh seed]
    #[arg(long, requires = "trials", conflicts_with_all = ["confidence", "balls", "any_iv", "planned"])]
    seed: Option<u64>,
    /// Draw the chance by HP in this file, or for a plan the chance by throw
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
    #[command(flatten)]
    plan: Plan,
    #[command(flatten)]
    battle: Battle,
    #[command(flatten)]
    output: Output,
}

/// The one HP that the figures are for.
struct Settled {
    fields: CatchFields,
    /// What had to be assumed.
    note: Option<String>,
    /// If the HP is not known: the question over all that fit, still without its balls.
    range: Option<CatchRangeRequest>,
}

pub(crate) fn run(args: &Args) -> Outcome {
    let output = &args.output;
    let settled = output.checked(settle(args))?;
    let order = match (args.trials, args.plan.bag.is_some() || args.plan.order.is_some()) {
        (Some(trials), _) => return simulate(args, settled, trials),
        (None, true) => Some(run_plan(args, &settled)?),
        (None, false) => run_throws(args, &settled)?,
    };
    let (Some(mut request), Some(order)) = (settled.range, order) else { return Ok(()) };
    (request.order, request.between) = (order, args.plan.between()?);
    let range = output.ask(&request, &mut output.context())?;
    if !output.json {
        let [least, greatest, mean] =
            [range.least, range.greatest, range.mean].map(|chance| percent(chance.0.as_fraction()));
        let pairs = range.pairs;
        let line = format!("Over all {pairs} cases that fit: {least} to {greatest}, mean {mean}");
        output.screen().note(line)?;
    }
    Ok(())
}

impl Settled {
    /// Beside JSON, as beside CSV, it goes to standard error.
    fn tell(&self, output: &Output) -> Outcome {
        let screen = Screen::new(output.csv || output.json);
        Ok(self.note.iter().try_for_each(|note| screen.note(note))?)
    }
}

fn settle(args: &Args) -> Result<Settled> {
    let mut fields = target::fields(&args.target, &args.battle)?;
    let mut range = CatchRangeRequest::default();
    match args.target.hp {
        Some(Hp::Bar(colour)) => range.hp_bar = Some(Parsed::new(colour)),
        Some(Hp::Percent(percent)) => range.hp_percent = Some(percent),
        _ if args.target.any_iv => {}
        _ => return with_typical_hp(fields),
    }
    range.catch = fields.clone();
    let middling = fields.read()?.middling(range.wild_hp()?)?;
    (fields.hp, fields.max_hp) = (middling.get_hp(), middling.get_max_hp());
    let note = fields
        .hp
        .zip(fields.max_hp)
        .map(|(hp, max_hp)| format!("At {hp} of {max_hp} HP, the middle of what it may have:"));
    Ok(Settled { fields, note, range: Some(range) })
}

fn with_typical_hp(mut fields: CatchFields) -> Result<Settled> {
    if fields.max_hp.is_some() {
        return Ok(Settled { fields, note: None, range: None });
    }
    let (Some(name), Some(level)) = (&fields.species, fields.level) else {
        return Err(misuse("give --max-hp, or a species and --level"));
    };
    let species = Species::named(fields.rules.get()?, name)?;
    let wild = species.typical_wild(level)?;
    let (kind, genes) = wild.ivs().map_or(("DV", wild.dvs()), |ivs| ("IV", Some(ivs)));
    let (hp, gene) = (wild.stats().hp, genes.map_or(0, |genes| genes.hp));
    fields.max_hp = Some(hp);
    let note = format!("{species} at level {level} has {hp} HP, assuming an HP {kind} of {gene}.");
    Ok(Settled { fields, note: Some(note), range: None })
}

type Order = Vec<(Parsed<Ball>, u32)>;

/// Returns the order for a range.
fn run_plan(args: &Args, settled: &Settled) -> Outcome<Order> {
    let (output, context) = (&args.output, &mut args.output.context());
    let request = output.checked(args.plan.request(settled.fields.clone()))?;
    // A range is the whole answer to an order, but a bag's order must be told too.
    let plan = match (&settled.range, &request.order) {
        (Some(_), Some(_)) => output.checked(request.answer(context))?,
        _ => output.ask(&request, context)?,
    };
    plan::draw(args, &plan)?;
    settled.tell(output)?;
    if !output.json {
        plan::show(args, &plan)?;
    }
    let best = || plan.order.iter().map(|(ball, count)| (Parsed::new(ball.0), *count)).collect();
    Ok(request.order.unwrap_or_else(best))
}

/// Returns the order for a range, if one ball was named.
fn run_throws(args: &Args, settled: &Settled) -> Outcome<Option<Order>> {
    let output = &args.output;
    let ranged = args.ball.as_deref().filter(|_| settled.range.is_some());
    if ranged.is_some() && (args.balls.is_some() || args.confidence.is_some()) {
        let message = "for several balls against an HP that is not known, use --order or --bag";
        return output.checked(Err(misuse(message)));
    }
    if output.json && ranged.is_none() {
        throws::print_reply(args, settled.fields.clone())?;
    }
    let catch = settled.fields.read()?;
    let throws = throws::chosen(args, &catch)?;
    settled.tell(output)?;
    if !output.json {
        throws::show(args, &catch, &throws)?;
    }
    Ok(ranged.map(|ball| vec![(ball.into(), 1)]))
}

fn simulate(args: &Args, settled: Settled, trials: u64) -> Outcome {
    if settled.range.is_some() {
        return args.output.checked(Err(misuse("--trials needs --hp as a number")));
    }
    settled.tell(&args.output)?;
    throws::simulate(args, settled.fields.clone(), trials)?;
    throws::chosen(args, &settled.fields.read()?).map(drop)
}
