use d20_odds::Mode;
use dice_engine::Expr;
use oddsmith_core::Result;
use oddsmith_ops::d20::{CheckRequest, RollFields, TableReply, TableRequest};
use oddsmith_ops::{Context, OneOrMany, Parsed, Request};

use super::{Output, TRUNCATED};
use crate::failure::{Failure, Outcome};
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

#[derive(clap::Args)]
#[command(next_help_heading = "The d20 roll")]
pub(super) struct RollFlags {
    /// Added to the die
    #[arg(long)]
    modifier: Option<i64>,
    /// Keep the higher of two dice; it cancels with --disadvantage
    #[arg(long)]
    advantage: bool,
    /// Keep the lower of two dice
    #[arg(long)]
    disadvantage: bool,
    /// Advantage with three dice (Elven Accuracy)
    #[arg(long, alias = "elven-accuracy")]
    best_of_three: bool,
    #[command(flatten)]
    extras: Extras,
}

#[derive(clap::Args)]
struct Extras {
    /// Reroll one die that shows 1 (Halfling Lucky)
    #[arg(long, alias = "lucky")]
    reroll_one: bool,
    /// Count a lower face as this one (Reliable Talent: 10)
    #[arg(long, value_name = "FACE")]
    min_roll: Option<i64>,
    /// Dice added to the total (Bless: 1d4)
    #[arg(long, alias = "bonus", value_name = "DICE", allow_hyphen_values = true)]
    bonus_dice: Option<String>,
    /// Dice taken off the total (Bane: 1d4)
    #[arg(long, alias = "penalty", value_name = "DICE", allow_hyphen_values = true)]
    penalty_dice: Option<String>,
}

impl RollFlags {
    fn modes(&self) -> impl Iterator<Item = Mode> {
        let given = [
            (self.advantage, Mode::Advantage),
            (self.disadvantage, Mode::Disadvantage),
            (self.best_of_three, Mode::BestOfThree),
        ];
        given.into_iter().filter(|&(given, _)| given).map(|(_, mode)| mode)
    }

    pub(super) fn fields(&self) -> Result<RollFields> {
        let mut roll = RollFields::default();
        roll.mode = Some(OneOrMany(self.modes().map(Parsed::new).collect()));
        copy_flags!(self => roll; numbers: modifier;);
        copy_flags!(self.extras => roll;
            numbers: min_roll;
            switches: reroll_one;
            texts: bonus_dice, penalty_dice;
        );
        Ok(roll)
    }

    /// Parses these dice and `others` one by one, so that a fault gets a caret in its own text.
    pub(super) fn check_dice(&self, others: &[Option<&String>]) -> Outcome {
        let own = [self.extras.bonus_dice.as_ref(), self.extras.penalty_dice.as_ref()];
        own.iter()
            .chain(others)
            .flatten()
            .try_for_each(|text| text.parse::<Expr>().map(drop).map_err(Failure::within(text)))
    }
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

    args.roll.check_dice(&[])?;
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
    if truncated {
        screen.note(TRUNCATED)?;
    }
    Ok(())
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
