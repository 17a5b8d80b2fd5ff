use d20_odds::Mode;
use dice_engine::Expr;
use serde::Serialize;

use super::{Output, Request, TRUNCATED};
use crate::batch::d20::Reader;
use crate::batch::d20::checks::{read_check, read_table};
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

#[derive(clap::Args, Serialize)]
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

    /// The roll fields.
    pub(super) fn fields(&self) -> Request {
        let modes: Vec<_> = self.modes().map(Mode::name).collect();
        Request::object(&self.extras).with("modifier", self.modifier).with("mode", modes)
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

pub(crate) fn run(args: &Args) -> Outcome {
    let check =
        Request::new("check", &args.roll.fields()).with("dc", args.dc).with("target", args.target);
    let check = args.dc.or(args.target).map(|_| check.with("naturals", args.naturals));
    let table = args
        .table
        .then(|| Request::new("table", &args.roll.extras).with("naturals", args.naturals));
    if args.output.json {
        return check
            .iter()
            .chain(&table)
            .try_for_each(|request| request.print_reply(args.output.budget()));
    }
    args.roll.check_dice(&[])?;
    let (screen, budget) = (args.output.screen(), &mut args.output.budget());
    let reader = &mut Reader::new(budget);
    if let Some(check) = &check {
        let chosen = Mode::combined(args.roll.modes());
        let mut rows = Vec::new();
        for mode in MODES.into_iter().chain((!MODES.contains(&chosen)).then_some(chosen)) {
            let chance = check
                .clone()
                .with("mode", mode.name())
                .read(|fields| read_check(fields, reader))?
                .chance_within(reader.budget)?;
            let (bar, mark) =
                (Cell::Bar(chance.to_f64()), Cell::text(if mode == chosen { "yes" } else { "" }));
            rows.push([Cell::text(mode), mark, Cell::chance(chance), bar]);
        }
        let modes = Table::new(["mode", "chosen", "chance", ""], rows);
        if args.table {
            screen.aside(&modes).and_then(|()| screen.line(""))?
        } else {
            screen.table(&modes)?
        }
    }
    if let Some(table) = &table {
        let table = table.read(|fields| read_table(fields, reader))?;
        let rows = table.rows_within(reader.budget)?.into_iter().map(|row| {
            let [normal, advantage, disadvantage] =
                [row.normal_chance(), row.advantage_chance(), row.disadvantage_chance()]
                    .map(Cell::chance);
            [Cell::whole(row.dc()), normal, advantage, disadvantage, Cell::Chance(row.gain())]
        });
        screen
            .table(&Table::new(["target", "normal", "advantage", "disadvantage", "gain"], rows))?;
        screen.line("")?;
        for mode in MODES {
            screen.line(format_args!(
                "Mean, {mode}: {}",
                number(&table.mean_within(mode, reader.budget)?)
            ))?;
        }
    }
    if reader.truncated {
        screen.note(TRUNCATED)?;
    }
    Ok(())
}
