use std::ops::RangeInclusive;
use std::path::PathBuf;

use d20_odds::{SweepRow, TurnOdds, kill_chances_within};
use oddsmith_core::Budget;
use serde::Serialize;

use super::check::RollFlags;
use super::{Output, Request, TRUNCATED, odds};
use crate::batch::d20::Reader;
use crate::batch::d20::combat::{read_kill, read_turn};
use crate::failure::Outcome;
use crate::show::{Cell, Plot, Table, chance, number, save_svg};

/// Give the exact damage of a turn of d20 attacks, against one AC or a range of them
#[derive(clap::Args)]
#[command(
    allow_negative_numbers = true,
    after_help = "Examples:
  oddsmith attack --ac 16 --modifier 7 --damage 1d8+4 --hp 45 --rounds 6
  oddsmith attack --modifier 7 --damage 1d6+4 --rider 3d6 --svg by-ac.svg"
)]
pub(crate) struct Args {
    /// The target's armour class; leave it out to sweep over many
    #[arg(long)]
    ac: Option<i32>,
    /// The first AC of the sweep
    #[arg(long, default_value_t = 10, value_name = "AC", conflicts_with = "ac")]
    ac_from: i32,
    /// The last AC of the sweep
    #[arg(long, default_value_t = 25, value_name = "AC", conflicts_with = "ac")]
    ac_to: i32,
    #[command(flatten)]
    attack: AttackFlags,
    #[command(flatten)]
    turn: TurnFlags,
    /// Draw the mean damage by AC in this file, and with --ac the distribution too
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
    #[command(flatten)]
    roll: RollFlags,
    #[command(flatten)]
    output: Output,
}

#[derive(clap::Args, Serialize)]
struct AttackFlags {
    /// Damage on a hit, such as 2d6+4
    #[arg(long, value_name = "DICE", allow_hyphen_values = true)]
    damage: String,
    /// How many attacks in the turn [default: 1]
    #[arg(long)]
    count: Option<i64>,
    /// The lowest natural that is a critical hit [default: 20]
    #[arg(long, value_name = "FACE")]
    crit_on: Option<i64>,
    /// Every hit is critical
    #[arg(long)]
    auto_crit: bool,
    /// Added once to a critical hit (Brutal Critical)
    #[arg(long, value_name = "DICE", allow_hyphen_values = true)]
    crit_damage: Option<String>,
    /// Dealt on a miss (Graze)
    #[arg(long, value_name = "DICE", allow_hyphen_values = true)]
    miss_damage: Option<String>,
}

#[derive(clap::Args, Serialize)]
struct TurnFlags {
    /// Added to the first hit of the turn (Sneak Attack)
    #[arg(long, value_name = "DICE", allow_hyphen_values = true)]
    rider: Option<String>,
    /// double_dice, double_total or max_plus_roll [default: double_dice]
    #[arg(long, value_name = "RULE")]
    crit_rule: Option<String>,
    /// The target takes half
    #[arg(long)]
    resistant: bool,
    /// The target takes double
    #[arg(long)]
    vulnerable: bool,
    /// The target's hit points, for the chance to kill
    #[arg(long, requires = "ac")]
    hp: Option<i64>,
    /// For how many rounds to give that chance [default: 1]
    #[arg(long, requires = "hp")]
    rounds: Option<i64>,
}

pub(crate) fn run(args: &Args) -> Outcome {
    let turn = Request::object(&args.turn).with("attacks", [args.roll.fields().and(&args.attack)]);
    if args.output.json {
        let request = match args.ac {
            Some(ac) => Request::new("attack", &turn).with("ac", ac),
            None => Request::new("attack_sweep", &turn)
                .with("ac_from", args.ac_from)
                .with("ac_to", args.ac_to),
        };
        request.print_reply(args.output.budget())?;
        if args.svg.is_none() {
            return Ok(());
        }
    }
    let AttackFlags { damage, crit_damage, miss_damage, .. } = &args.attack;
    args.roll.check_dice(&[
        Some(damage),
        crit_damage.as_ref(),
        miss_damage.as_ref(),
        args.turn.rider.as_ref(),
    ])?;
    let budget = &mut args.output.budget();
    let mut reader = Reader::new(budget);
    let (kill, turn) =
        turn.read(|fields| Ok((read_kill(fields)?, read_turn(fields, &mut reader)?)))?;
    let truncated = reader.truncated;
    let odds = args.ac.map(|ac| turn.odds_within(ac, budget)).transpose()?;
    let sweep = if odds.is_none() || args.svg.is_some() {
        turn.sweep_within(acs(args), budget)?
    } else {
        Vec::new()
    };

    if let Some(path) = &args.svg {
        let means = sweep.iter().map(|row| (f64::from(row.ac()), row.mean().to_f64()));
        let mut plots = vec![
            Plot::new("Damage by AC", ["armour class", "mean damage a turn"]).line(damage, means),
        ];
        for (odds, ac) in odds.iter().zip(args.ac) {
            plots.push(Plot::distributions(
                format!("One turn against AC {ac}"),
                "damage",
                &[(damage.clone(), odds.damage())],
            )?);
        }
        save_svg(path, &plots)?;
    }
    match &odds {
        _ if args.output.json => return Ok(()),
        Some(odds) => show_turn(odds, kill, &args.output, budget)?,
        None => args.output.screen().table(&sweep_table(&sweep))?,
    }
    if truncated {
        args.output.screen().note(TRUNCATED)?;
    }
    Ok(())
}

fn acs(args: &Args) -> RangeInclusive<i32> {
    args.ac.map_or(args.ac_from..=args.ac_to, |ac| ac.saturating_sub(8)..=ac.saturating_add(8))
}

fn sweep_table(sweep: &[SweepRow]) -> Table {
    let rows = sweep.iter().map(|row| {
        let (hit, crit) = (Cell::chance(row.any_hit_chance()), Cell::chance(row.any_crit_chance()));
        [Cell::whole(row.ac()), hit, crit, Cell::Number(row.mean()), Cell::Bar(row.mean().to_f64())]
    });
    Table::new(["AC", "any hit", "any crit", "mean damage", ""], rows)
}

fn show_turn(
    odds: &TurnOdds,
    kill: Option<(u32, u32)>,
    output: &Output,
    budget: &mut Budget,
) -> Outcome {
    let screen = output.screen();
    let kills = kill
        .map(|(hp, rounds)| kill_chances_within(odds.damage(), hp, rounds, budget))
        .transpose()?;
    screen.table(&odds::chart("damage", &[(String::new(), odds.damage())], output.csv, budget)?)?;
    screen.line("")?;
    screen.line(format_args!("Mean damage: {}", number(&odds.damage().mean())))?;
    for (hit, crit) in odds.hit_chances().zip(odds.crit_chances()) {
        screen.line(format_args!(
            "Each attack hits: {}; is critical: {}",
            chance(&hit),
            chance(&crit)
        ))?;
    }
    let (hit, crit) = (chance(&odds.any_hit_chance()), chance(&odds.any_crit_chance()));
    screen.line(format_args!("At least one hits: {hit}; is critical: {crit}"))?;
    for (round, dead) in (1..).zip(kills.iter().flatten()) {
        screen.note(format_args!("Dead by round {round}: {}", chance(dead)))?;
    }
    Ok(())
}
