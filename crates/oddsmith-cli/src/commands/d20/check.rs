use d20_odds::Mode;
use oddsmith_core::Result;
use oddsmith_ops::Context;
use oddsmith_ops::internal::d20::{CheckRequest, TableReply, TableRequest};
use oddsmith_ops::internal::{OneOrMany, Parsed, Request};

use super::note_truncation;
use super::roll::RollFlags;
use crate::commands::Output;
use crate::failure::Outcome;
use crate::show::{Cell, Table, number};

const MODES: [Mode; 3] = [Mode::Normal, Mode::Advantage, Mode::Disadvantage];

/// Give the chance to pass a d20 check
#[derive(clap::Args)]
#[command(
    allow_negative_numbers = true,
    after_help = "Examples:
  oddsmith check --dc 15 --modifier 7 --advantage
  oddsmith check --dc 20 --modifier 9 --bonus-dice 1d4 --min-roll 10
  oddsmith check --table"
)]
#[command(group(clap::ArgGroup::new("goal").args(["dc", "target"])))]
#[command(group(clap::ArgGroup::new("own").args(["modifier", "advantage", "disadvantage", "best_of_three"]).multiple(true).requires("goal")))]
pub(crate) struct Args {
    /// The total that passes
    #[arg(long, required_unless_present_any = ["target", "table"])]
    dc: Option<i64>,
    /// The face that passes, from 1 to 20, in place of a DC and modifier
    #[arg(long)]
    target: Option<i64>,
    /// A natural 20 always passes and a natural 1 always fails
    #[arg(long)]
    naturals: bool,
    /// Show the chance for every target from 1 to 20
    #[arg(long)]
    table: bool,
    #[command(flatten)]
    roll: RollFlags,
    #[command(flatten)]
    output: Output,
}

impl Args {
    fn check(&self) -> Result<CheckRequest> {
        let mut check = CheckRequest::default();
        check.roll = self.roll.fields()?;
        copy_flags!(self => check; numbers: dc, target; switches: naturals;);
        Ok(check)
    }

    fn table(&self) -> Result<TableRequest> {
        let mut table = TableRequest::default();
        copy_flags!(self => table; switches: naturals;);
        copy_flags!(self.roll.extras => table;
            numbers: min_roll;
            switches: reroll_one;
            texts: bonus_dice, penalty_dice;
        );
        Ok(table)
    }
}

pub(crate) fn run(args: &Args) -> Outcome {
    let (output, context) = (&args.output, &mut args.output.context());
    let has_goal = args.dc.or(args.target).is_some();
    if output.json {
        if has_goal {
            output.ask(&output.checked(args.check())?, context)?;
        }
        if args.table {
            output.ask(&output.checked(args.table())?, &mut output.context())?;
        }
        return Ok(());
    }

    args.roll.check_dice(&[], output)?;
    let (screen, mut truncated) = (output.screen(), false);
    if has_goal {
        let modes;
        (modes, truncated) = by_mode(args.check()?, Mode::combined(args.roll.modes()), context)?;
        if args.table {
            screen.aside(&modes)?;
            screen.line("")?;
        } else {
            screen.table(&modes)?;
        }
    }
    if args.table {
        let table = args.table()?.answer(context)?;
        truncated |= table.truncated;
        show_targets(table, output)?;
    }
    note_truncation(truncated, output)
}

/// The check in the `chosen` mode beside the usual ones, and whether its dice were cut short.
fn by_mode(
    mut check: CheckRequest,
    chosen: Mode,
    context: &mut Context<'_>,
) -> Result<(Table, bool)> {
    let (mut rows, mut truncated) = (Vec::new(), false);
    for mode in MODES.into_iter().chain((!MODES.contains(&chosen)).then_some(chosen)) {
        check.roll.mode = Some(OneOrMany(vec![Parsed::new(mode)]));
        let reply = check.answer(context)?;
        truncated |= reply.truncated;
        let (bar, mark) = (Cell::Bar(reply.p.to_f64()), if mode == chosen { "yes" } else { "" });
        rows.push([Cell::text(mode), Cell::text(mark), Cell::chance(reply.p.0), bar]);
    }
    Ok((Table::new(["mode", "chosen", "chance", ""], rows), truncated))
}

fn show_targets(table: TableReply, output: &Output) -> Outcome {
    let rows = table.rows.into_iter().map(|row| {
        let [normal, advantage, disadvantage] =
            [row.normal.0, row.advantage.0, row.disadvantage.0].map(Cell::chance);
        [Cell::whole(row.target), normal, advantage, disadvantage, Cell::Chance(row.gain.0)]
    });
    let screen = output.screen();
    screen.table(&Table::new(["target", "normal", "advantage", "disadvantage", "gain"], rows))?;
    screen.line("")?;
    let means = [table.means.normal, table.means.advantage, table.means.disadvantage];
    for (mode, mean) in MODES.iter().zip(means) {
        screen.line(format_args!("Mean, {mode}: {}", number(&mean)))?;
    }
    Ok(())
}
