//! A chat bot's handler, which takes a stranger's text under a small budget and answers in Markdown.
//!
//! Run it with `cargo run --example chat_bot`, or give it messages: `-- '!roll 2x d20+@dex adv'`.

use oddsmith::dice::{Dialect, Die, Formula, Item, Message, Roll};
use oddsmith::{Budget, RandomSource, Result, System};

/// About ten milliseconds, whatever the message says.
const WORK: u64 = 10_000_000;
const MOST_DICE_SHOWN: usize = 40;
/// A real bot would look up the sender's.
const SHEET: [(&str, &str); 3] = [("str", "3"), ("dex", "5"), ("sword", "1d8+@str")];

fn main() {
    let samples = [
        "/r 2x d20+@dex adv stealth; 4d6kh3 # Strength",
        "I swing [[1d20+@str]] for [[@sword + 2d6![*fire*]]] damage",
        r#"!roll $r = 2d6+1; if($r <= 6, "miss", $r <= 9, "weak hit", "strong hit")"#,
        "!roll 5+1d20>=15",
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
    let reply = match message.split_once(' ').unwrap_or_default() {
        ("!odds", text) => odds(text),
        ("/r" | "/roll" | "!r" | "!roll", _) => roll(message, source),
        _ if message.contains("[[") => roll(message, source),
        _ => return None,
    };
    Some(reply.unwrap_or_else(|error| format!("Sorry: {}", escaped(error.message()))))
}

fn roll(text: &str, source: &mut impl RandomSource) -> Result<String> {
    let message = Message::parse(text, Dialect::Standard, &SHEET)?;
    let rolls = message.roll_within(source, &mut Budget::new(WORK))?;
    let dice: usize = rolls.iter().flatten().map(|roll| roll.faces().len()).sum();
    let mut lines = Vec::new();
    for (item, rolls) in message.items().zip(&rolls) {
        for roll in rolls {
            let terms = if dice <= MOST_DICE_SHOWN { breakdown(roll) } else { String::new() };
            lines.push(headline(item, roll) + &terms);
        }
    }
    lines.extend(
        message.warnings().iter().map(|warning| format!("Note: {}", escaped(warning.message()))),
    );
    Ok(lines.join("\n"))
}

fn headline(item: &Item, roll: &Roll) -> String {
    let outcomes: Vec<_> = roll.outcomes().map(|outcome| escaped(&outcome.to_string())).collect();
    let comment = item.comment().map(|comment| escaped(comment) + ": ");
    format!("{}**{}**", comment.unwrap_or_default(), outcomes.join(", "))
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
    let expr = text.parse::<Formula>()?.bind(&SHEET)?;
    expr.check_single_total()?;
    let odds = expr.distribution_within(&mut Budget::new(WORK))?;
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
