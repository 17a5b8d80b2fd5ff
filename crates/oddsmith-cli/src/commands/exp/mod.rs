mod gain;

use std::path::PathBuf;

use oddsmith_core::{Error, Result};
use oddsmith_ops::internal::Parsed;
use oddsmith_ops::internal::poke::{ExpAtRequest, LevelAtRequest};
use poke_mechanics::{Curve, Level, Rules, Species};

use super::Output;
use super::flags::{RULES, misuse};
use crate::failure::Outcome;
use crate::show::{Cell, Plot, Table, save_svg};
use gain::Gain;

/// Show the growth curves, give the experience for a defeated Pokémon, or count the defeats to a level
#[derive(clap::Args)]
#[command(
    after_help = "With any flag of a defeated Pokémon, the species and --level are that Pokémon's.

Examples:
  oddsmith exp --rules gen4 --svg curves.svg
  oddsmith exp Garchomp --rules gen4 --level 48
  oddsmith exp erratic --rules gen4 --exp 250000
  oddsmith exp Blissey --rules gen9 --level 50 --user-level 50
  oddsmith exp --rules gen4 --base-exp 218 --level 50 --trainer --lucky-egg
  oddsmith exp Audino --rules gen5 --level 20 \\
      --user-species Snivy --user-level 20 --to-level 40"
)]
pub(crate) struct Args {
    /// A curve, such as medium_slow, or a species [default: every curve]
    #[arg(value_name = "CURVE_OR_SPECIES")]
    subject: Option<String>,
    #[arg(long, help = RULES)]
    rules: String,
    /// Give the total at this level; or the defeated Pokémon's level
    #[arg(long)]
    level: Option<u8>,
    /// Give the level that this total reaches; with --to-level, the total to start from
    #[arg(long)]
    exp: Option<u32>,
    /// Draw the growth curves in this file
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
    #[command(flatten)]
    gain: Option<Gain>,
    #[command(flatten)]
    output: Output,
}

impl Args {
    fn print_reply(&self, rules: Rules, curve: Curve) -> Outcome {
        let (rules, curve) = (Parsed::new(rules), Some(Parsed::new(curve)));
        let context = &mut self.output.context();
        match (self.level, self.exp) {
            (Some(level), _) => {
                let mut request = ExpAtRequest::default();
                (request.rules, request.curve, request.level) = (rules, curve, level);
                self.output.ask(&request, context).map(drop)
            }
            (None, Some(exp)) => {
                let mut request = LevelAtRequest::default();
                (request.rules, request.curve, request.exp) = (rules, curve, exp);
                self.output.ask(&request, context).map(drop)
            }
            (None, None) => Err(misuse("--json needs --level or --exp").into()),
        }
    }
}

pub(crate) fn run(args: &Args) -> Outcome {
    let (output, screen) = (&args.output, args.output.screen());
    if let Some(gain) = &args.gain {
        return gain::run(args, gain);
    }
    if args.level.is_some() && args.exp.is_some() {
        return output.checked(Err(misuse("give --level or --exp, not both")));
    }

    let rules: Rules = args.rules.parse()?;
    let curves: Vec<Curve> = match &args.subject {
        Some(name) => vec![curve(name, rules)?],
        None => Curve::ALL.iter().copied().filter(|curve| curve.exists_in(rules)).collect(),
    };
    // Where the rules have no curve at all, this says why.
    output.checked(Curve::MediumFast.exp_at(rules, Level::MAX))?;
    if let Some(path) = &args.svg {
        save_svg(path, &[plot(&curves, rules)?])?;
    }
    if !args.output.json {
        return Ok(screen.table(&table(&curves, rules, args)?)?);
    }
    curves.iter().try_for_each(|&curve| args.print_reply(rules, curve))
}

fn curve(name: &str, rules: Rules) -> Result<Curve> {
    name.parse().or_else(|not_a_curve: Error| {
        let neither = |not_a_species| {
            Error::new(not_a_curve.kind(), format!("{not_a_species} Or: {not_a_curve}"))
        };
        Species::named(rules, name).map(Species::curve).map_err(neither)
    })
}

fn table(curves: &[Curve], rules: Rules, args: &Args) -> Result<Table> {
    if let Some(exp) = args.exp {
        let row = |curve: &Curve| {
            let progress = curve.level_at(rules, exp)?;
            Ok([Cell::text(curve), Cell::whole(progress.level()), Cell::whole(progress.to_next())])
        };
        return Ok(Table::new(
            ["curve", "level", "to next"],
            curves.iter().map(row).collect::<Result<Vec<_>>>()?,
        ));
    }
    let every = Level::all().map(Level::get).filter(|level| args.output.csv || level % 10 == 0);
    let row = |level: u8| {
        let totals = curves.iter().map(|curve| curve.exp_at(rules, level).map(Cell::whole));
        [Ok(Cell::whole(level))].into_iter().chain(totals).collect::<Result<Vec<_>>>()
    };
    let rows = args.level.map_or(every.collect(), |level| vec![level]).into_iter().map(row);
    let headings = ["level"].into_iter().chain(curves.iter().map(|curve| curve.name()));
    Ok(Table::new(headings, rows.collect::<Result<Vec<_>>>()?))
}

/// From level 2, since the totals at level 1 are quirks of each game.
fn plot(curves: &[Curve], rules: Rules) -> Result<Plot> {
    curves.iter().try_fold(
        Plot::new("Growth curves", ["level", "total experience"]),
        |plot, curve| {
            let point =
                |level: Level| Ok((f64::from(level.get()), f64::from(curve.exp_at(rules, level)?)));
            Ok(plot.line(curve, Level::all().skip(1).map(point).collect::<Result<Vec<_>>>()?))
        },
    )
}
