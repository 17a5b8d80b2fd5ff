//! `oddsmith roll` with no expression, on a terminal or with `--prompt`.

use std::fs::File;
use std::io::{self, IsTerminal, Write};
use std::path::Path;

use dice_engine::Roll;
use dice_engine::presets::History;

use super::lines::Lines;
use super::roll::Session;
use crate::failure::{Failure, Outcome};
use crate::show::Screen;

const HELP: &str =
    "Type dice, such as 2d6+3, or Enter to roll again. Also: history, save FILE, quit.";

pub(super) fn run(session: &mut Session<'_>) -> Outcome {
    let (asking, screen) = (io::stdin().is_terminal(), Screen::new(false));
    let (mut lines, mut history) = (Lines::default(), History::<Roll>::new());
    if asking {
        screen.line(HELP)?;
    }
    loop {
        if asking {
            write!(io::stdout(), "roll> ")?;
            io::stdout().flush()?;
        }
        let Some(line) = lines.read()? else { return Ok(()) };
        let (word, rest) = line.split_once(' ').unwrap_or((&line, ""));
        let latest = history.iter().next().map(|roll| roll.expr().to_string());
        let outcome = match (&*word.to_lowercase(), rest.trim()) {
            ("quit" | "exit", "") => return Ok(()),
            ("help" | "?", "") => screen.line(HELP).map_err(Failure::from),
            ("history", "") => {
                history.iter().try_for_each(|roll| screen.line(roll)).map_err(Failure::from)
            }
            ("save", file) => {
                save(&history, Path::new(if file.is_empty() { "rolls.txt" } else { file }), &screen)
            }
            ("", _) => match latest {
                Some(again) if asking => roll(&again, session, &mut history, &screen),
                _ => Ok(()),
            },
            _ => roll(&line, session, &mut history, &screen),
        };
        // For a person a slip costs one line. In a script it would shift every later answer.
        match outcome {
            Err(failure) if asking => _ = failure.report(),
            outcome => outcome?,
        }
    }
}

fn roll(text: &str, session: &mut Session<'_>, history: &mut History, screen: &Screen) -> Outcome {
    let roll = session.roll(text)?;
    screen.line(&roll)?;
    history.push(roll);
    Ok(())
}

/// Never replaces a file.
fn save(history: &History, path: &Path, screen: &Screen) -> Outcome {
    File::create_new(path)
        .and_then(|mut file| file.write_all(history.to_string().as_bytes()))
        .map_err(Failure::at(path))?;
    Ok(screen.line(format_args!("Saved to {}", path.display()))?)
}
