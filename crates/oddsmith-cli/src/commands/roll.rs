use std::io::{self, IsTerminal};

use dice_engine::Roll;
use oddsmith_core::{Error, Result, Seeded};
use oddsmith_ops::Context;
use oddsmith_ops::internal::Request;
use oddsmith_ops::internal::dice::RollRequest;

use super::lines::Lines;
use super::notation::{NotationFlags, unshielded, warn};
use super::{Output, TRUNCATED, prompt};
use crate::failure::{Failure, Outcome};
use crate::show::{Cell, Table};

pub(super) const DIE_HEADINGS: [&str; 5] = ["term", "label", "face", "value", "fate"];

/// Roll dice; with no expression, keep asking for them, or roll each line of a pipe
#[derive(clap::Args)]
#[command(after_help = "Examples:
  oddsmith roll 2d6+3 --seed 1
  oddsmith roll 4d6kh3 --faces 5,3,1,6
  oddsmith roll 1d20+@dex --var dex=3 --mode advantage
  oddsmith roll '4d6x>=5' --dialect foundry")]
pub(crate) struct Args {
    /// Dice notation, such as 4d6kh3
    #[arg(value_parser = unshielded)]
    expression: Vec<String>,
    /// Roll from this seed, the same on every machine, and not from the system's randomness
    #[arg(long)]
    seed: Option<u64>,
    /// Replay a roll from its faces, in the order drawn
    #[arg(
        long,
        value_delimiter = ',',
        allow_hyphen_values = true,
        conflicts_with = "seed",
        requires = "expression"
    )]
    faces: Option<Vec<i64>>,
    /// Take the prompt's commands (history, save, quit) from a pipe too
    #[arg(long, conflicts_with_all = ["expression", "faces", "json", "csv"])]
    prompt: bool,
    #[command(flatten)]
    notation: NotationFlags,
    #[command(flatten)]
    output: Output,
}

/// Rolls one text after another with the same flags and the same source.
pub(super) struct Session<'a> {
    output: &'a Output,
    request: RollRequest,
    context: Context<'a>,
    /// Where in a pipe the text comes from.
    line: Option<u64>,
}

pub(crate) fn run(args: &Args) -> Outcome {
    // A seed starts one stream, from which every roll of a prompt or a pipe draws.
    let mut seeded = args.seed.map(Seeded::new);
    let mut context = args.output.context();
    if let Some(seeded) = &mut seeded {
        context = context.source(seeded);
    }
    let mut request = RollRequest::default();
    (request.notation, request.faces) =
        (args.notation.fields("", &args.output)?, args.faces.clone());
    let mut session = Session { output: &args.output, request, context, line: None };

    let for_a_person = io::stdin().is_terminal() && !args.output.json && !args.output.csv;
    if !args.expression.is_empty() {
        session.show(&args.expression.join(" "), true)
    } else if args.prompt || for_a_person {
        prompt::run(&mut session)
    } else {
        session.pipe()
    }
}

impl Session<'_> {
    /// It stops at the first error, which would shift every later answer.
    fn pipe(&mut self) -> Outcome {
        let (mut lines, mut is_first) = (Lines::default(), true);
        while let Some(text) = lines.read()? {
            if text.is_empty() || text.starts_with('#') {
                continue;
            }
            self.line = Some(lines.number);
            match self.show(&text, std::mem::take(&mut is_first)) {
                Err(_) if lines.was_garbled => {
                    Err(io::Error::other(format!(
                        "line {} is not UTF-8; save the text as UTF-8",
                        lines.number
                    )))?;
                }
                shown => shown?,
            }
        }
        Ok(())
    }

    /// The text has a budget of its own.
    fn begin(&mut self, text: &str) {
        self.request.notation.expr = text.into();
        *self.context.budget_mut() = self.output.budget();
    }

    fn on_line(&self, error: Error) -> Error {
        match self.line {
            Some(line) => error.with_context(format_args!("line {line}")),
            None => error,
        }
    }

    /// Rolls, and prints any warnings.
    pub(super) fn roll(&mut self, text: &str) -> Outcome<Roll> {
        self.begin(text);
        let roll = self.request.roll(&mut self.context).map_err(|error| self.on_line(error));
        let roll = roll.map_err(Failure::within(text))?;
        warn(text, roll.expr().warnings(), self.line)?;
        Ok(roll)
    }

    fn show(&mut self, text: &str, is_first: bool) -> Outcome {
        if self.output.json {
            self.begin(text);
            let reply = self.request.answer(&mut self.context).map_err(|error| self.on_line(error));
            let reply = self.output.checked(reply).map_err(Failure::within(text))?;
            return self.output.print::<RollRequest>(&reply, &mut self.context);
        }
        let (roll, screen) = (self.roll(text)?, self.output.screen());
        if self.output.csv {
            let line = self.line.map(|line| ("line", line));
            let rows = dice(&roll, line.map(|(_, line)| line).as_slice(), self.output)?;
            let table =
                Table::new(line.map(|(heading, _)| heading).into_iter().chain(DIE_HEADINGS), rows);
            screen.table(&if is_first { table } else { table.continued() })?;
        }
        screen.note(&roll)?;
        if roll.is_truncated() {
            screen.note(TRUNCATED)?;
        }
        Ok(())
    }
}

/// A row for each die, which starts with the numbers that say which roll it is of.
pub(super) fn dice(roll: &Roll, which: &[u64], output: &Output) -> Result<Vec<Vec<Cell>>> {
    const ROW_BYTES: u64 = 400;
    let (mut rows, mut budget) = (Vec::new(), output.budget());
    for term in roll.terms() {
        let (notation, label) = (term.notation(), term.label().unwrap_or(""));
        budget.spend_on_bytes(
            (ROW_BYTES + 2 * (notation.len() + label.len()) as u64) * term.dice().len() as u64,
        )?;
        for die in term.dice() {
            let cells = [
                Cell::text(notation),
                Cell::text(label),
                Cell::whole(die.face()),
                Cell::whole(die.value()),
                Cell::text(die.fate()),
            ];
            rows.push(which.iter().map(Cell::whole).chain(cells).collect());
        }
    }
    Ok(rows)
}
