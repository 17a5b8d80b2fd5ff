//! `oddsmith roll` with no expression: a prompt on a terminal, and a roll for each line of a pipe.

use std::fs::File;
use std::io::{self, BufRead, IsTerminal, Read, Write};
use std::path::Path;

use dice_engine::Roll;
use dice_engine::presets::History;

use crate::failure::{Failure, Outcome};
use crate::show::Screen;

const HELP: &str =
    "Type dice, such as 2d6+3, or Enter to roll again. Also: history, save FILE, quit.";
/// Longer than any expression, so a longer line is refused without being held.
const LONGEST_LINE: u64 = 1 << 16;

pub(super) fn run(roll: &mut dyn FnMut(&str) -> Outcome<Roll>) -> Outcome {
    let (asking, screen, mut history) =
        (io::stdin().is_terminal(), Screen::new(false), History::<Roll>::new());
    if asking {
        screen.line(HELP)?;
    }
    while let Some(line) = read_line(asking)? {
        let (word, rest) = line.split_once(' ').unwrap_or((&line, ""));
        let outcome = match (&*word.to_lowercase(), rest.trim()) {
            ("quit" | "exit", "") => break,
            ("help" | "?", "") => screen.line(HELP).map_err(Failure::from),
            ("history", "") => {
                history.iter().try_for_each(|roll| screen.line(roll)).map_err(Failure::from)
            }
            ("save", file) => {
                save(&history, Path::new(if file.is_empty() { "rolls.txt" } else { file }), &screen)
            }
            ("", _) if !asking || history.is_empty() => Ok(()),
            _ => {
                let again = history
                    .iter()
                    .next()
                    .filter(|_| line.is_empty())
                    .map(|last| last.expr().to_string());
                roll(&again.unwrap_or(line)).and_then(|roll| {
                    screen.line(&roll)?;
                    history.push(roll);
                    Ok(())
                })
            }
        };
        // At the prompt a slip costs one line. In a pipe it would shift every later answer.
        match outcome {
            Err(failure) if asking => _ = failure.report(),
            outcome => outcome?,
        }
    }
    Ok(())
}

fn read_line(asking: bool) -> io::Result<Option<String>> {
    if asking {
        write!(io::stdout(), "roll> ")?;
        io::stdout().flush()?;
    }
    let (mut input, mut line) = (io::stdin().lock(), Vec::new());
    (&mut input).take(LONGEST_LINE).read_until(b'\n', &mut line)?;
    if line.len() as u64 == LONGEST_LINE {
        return Err(io::Error::other(format!("a line may have at most {LONGEST_LINE} bytes")));
    }
    let text = String::from_utf8_lossy(&line);
    Ok((!line.is_empty()).then(|| text.trim_start_matches('\u{feff}').trim().to_owned()))
}

/// Never replaces a file.
fn save(history: &History, path: &Path, screen: &Screen) -> Outcome {
    File::create_new(path)
        .and_then(|mut file| file.write_all(history.to_string().as_bytes()))
        .map_err(Failure::at(path))?;
    Ok(screen.line(format_args!("Saved to {}", path.display()))?)
}
