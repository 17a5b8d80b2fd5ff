use std::path::PathBuf;

use oddsmith_core::{Error, Result};
use oddsmith_ops::Parsed;
use oddsmith_ops::internal::narrow;
use oddsmith_ops::poke::{ExpAtRequest, ExpGainRequest, LevelAtRequest};
use poke_mechanics::{Curve, Level, Rules, Species};

use super::Output;
use super::flags::{RULES, misuse};
use crate::failure::Outcome;
use crate::show::{Cell, Plot, Table, save_svg};

/// Show the growth curves, find a level, or give the experience for a defeated Pokémon
#[derive(clap::Args)]
#[command(after_help = "Examples:
  oddsmith exp --rules gen4 --svg curves.svg
  oddsmith exp Garchomp --rules gen4 --level 48
  oddsmith exp erratic --rules gen4 --exp 250000
  oddsmith exp --rules gen4 --base-exp 218 --level 50 --trainer --lucky-egg")]
#[command(group(clap::ArgGroup::new("circumstances").multiple(true).requires("base_exp")))]
pub(crate) struct Args {
    /// A curve, such as medium_slow, or a species [default: every curve]
    #[arg(conflicts_with = "base_exp")]
    curve: Option<String>,
    #[arg(long, help = RULES)]
    rules: String,
    /// Give the total at this level; with --base-exp, the defeated Pokémon's level
    #[arg(long)]
    level: Option<u8>,
    /// Give the level that this total reaches
    #[arg(long, conflicts_with = "level")]
    exp: Option<u32>,
    /// Draw the growth curves in this file
    #[arg(long, value_name = "FILE", conflicts_with = "base_exp")]
    svg: Option<PathBuf>,
    #[command(flatten)]
    gain: Gain,
    #[command(flatten)]
    output: Output,
}

#[derive(clap::Args)]
#[command(next_help_heading = "A defeated Pokémon")]
struct Gain {
    /// Its base experience
    #[arg(long, value_name = "EXP", requires = "level")]
    base_exp: Option<i64>,
    /// The receiver's level, which gens 5 and 7-9 need
    #[arg(long, value_name = "LEVEL", group = "circumstances")]
    user_level: Option<i64>,
    /// It was a trainer's
    #[arg(long, group = "circumstances")]
    trainer: bool,
    /// The receiver has another original trainer
    #[arg(long, group = "circumstances")]
    traded: bool,
    /// The receiver comes from a game in another language
    #[arg(long, group = "circumstances")]
    foreign: bool,
    /// How many fought and have not fainted [default: 1]
    #[arg(long, value_name = "COUNT", group = "circumstances")]
    participants: Option<i64>,
    /// Exp. All or Exp. Share is in use
    #[arg(long, group = "circumstances")]
    exp_share: bool,
    /// The receiver holds a Lucky Egg
    #[arg(long, group = "circumstances")]
    lucky_egg: bool,
}

impl Args {
    fn gain(&self, base_exp: i64) -> Result<ExpGainRequest> {
        let mut gain = ExpGainRequest::default();
        gain.rules = self.rules.as_str().into();
        gain.base_exp = narrow(&gain, "base_exp", base_exp)?;
        gain.level = self.level.unwrap_or_default();
        copy_flags!(self.gain => gain;
            numbers: user_level, participants;
            switches: trainer, traded, foreign, exp_share, lucky_egg;
        );
        Ok(gain)
    }

    fn print_reply(&self, rules: Rules, curve: Curve) -> Outcome {
        let (rules, curve) = (Parsed::new(rules), Parsed::new(curve));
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
            (None, None) => Err(misuse("--json needs --level, --exp or --base-exp").into()),
        }
    }
}

pub(crate) fn run(args: &Args) -> Outcome {
    let (output, screen) = (&args.output, args.output.screen());
    if let Some(base_exp) = args.gain.base_exp {
        let gained = output.ask(&output.checked(args.gain(base_exp))?, &mut output.context())?;
        if !output.json {
            screen.table(&Table::new(["experience gained"], [[Cell::whole(gained.exp)]]))?;
        }
        return Ok(());
    }

    let rules: Rules = args.rules.parse()?;
    let curves: Vec<Curve> = match &args.curve {
        Some(name) => vec![curve(name, rules)?],
        None => Curve::ALL.iter().copied().filter(|curve| curve.exists_in(rules)).collect(),
    };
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
