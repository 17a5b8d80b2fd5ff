use oddsmith_ops::internal::Seed;
use oddsmith_ops::internal::dice::MessageRequest;

use super::notation::{NotationFlags, unshielded, warn};
use super::roll::{DIE_HEADINGS, dice};
use super::{Output, TRUNCATED};
use crate::failure::{Failure, Outcome};
use crate::show::Table;

/// Roll a line of chat, with its repeats, modes, comments and inline rolls
#[derive(clap::Args)]
#[command(after_help = "Examples:
  oddsmith message '/r 2x d20+5 adv stealth; 1d8 damage' --seed 1
  oddsmith message 'I swing [[1d20+@str]] for [[2d6[fire]]]' --var str=3")]
pub(crate) struct Args {
    /// The line, such as '6x 4d6kh3'
    #[arg(required = true, value_name = "TEXT", value_parser = unshielded)]
    expression: Vec<String>,
    /// Roll from this seed, the same on every machine, and not from the system's randomness
    #[arg(long)]
    seed: Option<u64>,
    /// Replay the rolls from their faces, in the order drawn
    #[arg(long, value_delimiter = ',', allow_hyphen_values = true, conflicts_with = "seed")]
    faces: Option<Vec<i64>>,
    #[command(flatten)]
    notation: NotationFlags,
    #[command(flatten)]
    output: Output,
}

pub(crate) fn run(args: &Args) -> Outcome {
    let (text, output, mut request) =
        (args.expression.join(" "), &args.output, MessageRequest::default());
    request.line = args.notation.chat_line(&text, output)?;
    (request.seed, request.faces) = (args.seed.map(Seed::from), args.faces.clone());
    let reply = output.ask(&request, &mut output.context()).map_err(Failure::within(&text))?;
    if output.json {
        return Ok(());
    }

    warn(&text, request.line.parse()?.warnings(), None)?;
    let screen = output.screen();
    for ((number, item), rolls) in (1..).zip(&reply.items).zip(&reply.rolls) {
        let comment =
            item.comment.as_ref().map_or(String::new(), |comment| format!(" # {comment}"));
        for (repeat, roll) in (1..).zip(rolls) {
            if output.csv {
                let headings = ["item", "repeat"].into_iter().chain(DIE_HEADINGS);
                let table = Table::new(headings, dice(&roll.text, &[number, repeat], output)?);
                screen.table(&if (number, repeat) == (1, 1) {
                    table
                } else {
                    table.continued()
                })?;
            }
            screen.note(format_args!("{}{comment}", *roll.text))?;
        }
    }
    if reply.rolls.iter().flatten().any(|roll| roll.truncated) {
        screen.note(TRUNCATED)?;
    }
    Ok(())
}
