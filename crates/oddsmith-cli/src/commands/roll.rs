use dice_engine::Roll;
use oddsmith_core::Seeded;
use oddsmith_ops::dice::RollRequest;

use super::notation::{NotationFlags, unshielded};
use super::{Output, TRUNCATED, prompt};
use crate::failure::{Failure, Outcome};
use crate::show::{Cell, Table};

/// Roll dice; with no expression, keep asking for them
#[derive(clap::Args)]
#[command(after_help = "Examples:
  oddsmith roll 2d6+3 --seed 1
  oddsmith roll 4d6kh3 --faces 5,3,1,6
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
    #[command(flatten)]
    notation: NotationFlags,
    #[command(flatten)]
    output: Output,
}

impl Args {
    fn request(&self, text: &str) -> Outcome<RollRequest> {
        let mut request = RollRequest::default();
        request.notation = self.output.checked(self.notation.fields(text))?;
        request.faces = self.faces.clone();
        Ok(request)
    }
}

pub(crate) fn run(args: &Args) -> Outcome {
    // A seed starts one stream, from which every roll of a prompt or a pipe draws.
    let mut seeded = args.seed.map(Seeded::new);
    let mut context = args.output.context();
    if let Some(seeded) = &mut seeded {
        context = context.source(seeded);
    }
    let (text, Output { json, csv, .. }) = (args.expression.join(" "), &args.output);
    if *json {
        let reply = args.output.ask(&args.request(&text)?, &mut context);
        return reply.map(drop).map_err(Failure::within(&text));
    }
    let mut roll = |text: &str| {
        *context.budget_mut() = args.output.budget();
        args.request(text)?.roll(&mut context).map_err(Failure::within(text))
    };
    if args.expression.is_empty() && !csv {
        return prompt::run(&mut roll);
    }
    let (roll, screen) = (roll(&text)?, args.output.screen());
    if *csv {
        // Each row repeats its term and label.
        args.output
            .budget()
            .spend_on_bytes((400 + 2 * text.len() as u64) * roll.faces().len() as u64)?;
        screen.table(&dice(&roll))?;
    }
    screen.note(&roll)?;
    if roll.is_truncated() {
        screen.note(TRUNCATED)?;
    }
    Ok(())
}

fn dice(roll: &Roll) -> Table {
    let rows = roll.terms().flat_map(|term| {
        term.dice().map(move |die| {
            let (notation, label) =
                (Cell::text(term.notation()), Cell::text(term.label().unwrap_or("")));
            [
                notation,
                label,
                Cell::whole(die.face()),
                Cell::whole(die.value()),
                Cell::text(die.fate()),
            ]
        })
    });
    Table::new(["term", "label", "face", "value", "fate"], rows)
}
