use dice_engine::Roll;
use oddsmith_core::{RandomSource, Seeded, System};

use super::{Notation, Output, TRUNCATED, prompt, unshielded};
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
    notation: Notation,
    #[command(flatten)]
    output: Output,
}

pub(crate) fn run(args: &Args) -> Outcome {
    let mut source: Box<dyn RandomSource> = match args.seed {
        Some(seed) => Box::new(Seeded::new(seed)),
        None => Box::new(System::new()),
    };
    let mut roll = |text: &str| {
        let (expr, budget) = (args.notation.parse(text)?, &mut args.output.budget());
        let roll = match &args.faces {
            Some(faces) => expr.replay_within(faces.iter().copied(), budget),
            None => expr.roll_within(&mut *source, budget),
        };
        roll.map_err(Failure::within(text))
    };
    let (text, Output { json, csv, .. }) = (args.expression.join(" "), &args.output);
    if args.expression.is_empty() && !json && !csv {
        return prompt::run(&mut roll);
    }
    if *json {
        let request =
            args.notation.request("roll", &text).with("seed", args.seed).with("faces", &args.faces);
        return request.print_reply(args.output.budget());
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
