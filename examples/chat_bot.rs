//! A chat bot's handler, which takes a stranger's text under a small budget and answers in Markdown.
//!
//! Run it with `cargo run --example chat_bot`, or give it messages: `-- '!roll 2d20kh1+5'`.

use oddsmith::dice::{Die, Expr, Roll};
use oddsmith::{Budget, RandomSource, Result, System};

/// About ten milliseconds, whatever the message says.
const WORK: u64 = 10_000_000;
const MOST_DICE_SHOWN: usize = 40;

fn main() {
    let samples = [
        "!roll 4d6kh3 # Strength",
        "!roll 2d6![*fire*] + 3",
        "!odds 8d6",
        "!roll 2d6>=7",
        "!odds 999d999",
    ];
    let given: Vec<String> = std::env::args().skip(1).collect();
    let mut source = System::new();
    for message in if given.is_empty() { samples.map(String::from).into() } else { given } {
        if let Some(reply) = handle(&message, &mut source) {
            println!("> {}\n{reply}\n", message.escape_debug());
        }
    }
}

/// The reply to a message, if it is meant for the bot.
fn handle(message: &str, source: &mut impl RandomSource) -> Option<String> {
    let reply = match message.split_once(' ')? {
        ("!roll", text) => roll(text, source),
        ("!odds", text) => odds(text),
        _ => return None,
    };
    Some(reply.unwrap_or_else(|error| format!("Sorry: {}", escaped(error.message()))))
}

fn roll(text: &str, source: &mut impl RandomSource) -> Result<String> {
    let roll = text.parse::<Expr>()?.roll_within(source, &mut Budget::new(WORK))?;
    let terms =
        if roll.faces().len() <= MOST_DICE_SHOWN { breakdown(&roll) } else { String::new() };
    let comment = roll.expr().comment().map(|comment| escaped(comment) + ": ");
    Ok(format!("{}**{}**{terms}", comment.unwrap_or_default(), roll.total()))
}

fn breakdown(roll: &Roll) -> String {
    let shown = |die: Die| match (die.is_kept(), die.exploded()) {
        (false, _) => format!("~~{}~~", die.value()),
        (true, true) => format!("__{}__", die.value()),
        (true, false) => die.value().to_string(),
    };
    let lines = roll.terms().map(|term| {
        let dice: Vec<_> = term.dice().map(shown).collect();
        format!("\n- {}: {}", escaped(term.label().unwrap_or(term.notation())), dice.join(" "))
    });
    lines.collect()
}

fn odds(text: &str) -> Result<String> {
    let odds = text.parse::<Expr>()?.distribution_within(&mut Budget::new(WORK))?;
    Ok(format!(
        "{} to {}, mean **{:.2}**, median {}",
        odds.min(),
        odds.max(),
        odds.mean(),
        odds.median()
    ))
}

/// A stranger's words must not become formatting or a mention.
fn escaped(text: &str) -> String {
    let special = |letter: char| "\\*_~|<>[]@#`".contains(letter);
    text.chars()
        .flat_map(|letter| special(letter).then_some('\\').into_iter().chain([letter]))
        .collect()
}
