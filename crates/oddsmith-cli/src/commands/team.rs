use std::io;
use std::path::{Path, PathBuf};

use oddsmith_ops::internal::poke::TeamRequest;
use poke_mechanics::{Pokemon, Stat};

use super::flags::RULES;
use super::{Output, paste};
use crate::failure::{Failure, Outcome};
use crate::show::{Cell, Table};

/// Read a pasted team, and give each set's stats
#[derive(clap::Args)]
#[command(
    after_help = "It reads Showdown's and PKHeX's exports, and Showdown's packed and JSON teams.

Examples:
  oddsmith team --rules gen9 \\
      --text 'Lando-T @ Scarf; Jolly Nature; EVs: 252 Atk / 252 Spe'
  oddsmith team --rules gen9 --export \\
      --text 'Garchomp||lifeorb|H|eq|Jolly|,252,,,4,252|||||'"
)]
pub(crate) struct Args {
    /// A file that holds the team, or - [default: standard input]
    file: Option<PathBuf>,
    #[arg(long, help = RULES)]
    rules: String,
    /// The team itself, with ; between its lines
    #[arg(long, conflicts_with = "file")]
    text: Option<String>,
    /// Print it in Showdown's export format
    #[arg(long, conflicts_with_all = ["json", "csv"])]
    export: bool,
    #[command(flatten)]
    output: Output,
}

pub(crate) fn run(args: &Args) -> Outcome {
    let (output, screen) = (&args.output, args.output.screen());
    let mut request = TeamRequest::default();
    request.rules = args.rules.as_str().into();
    request.paste = match (&args.text, &args.file) {
        (Some(text), _) => text.replace(';', "\n"),
        (_, Some(path)) if path != Path::new("-") => paste::read_text(path)?,
        _ => paste::read_all(io::stdin()).map_err(Failure::at(Path::new("standard input")))?,
    };
    let reply = output.ask(&request, &mut output.context());
    let team = reply.map_err(Failure::within(&request.paste))?.team;
    if args.export {
        team.to_string().lines().try_for_each(|line| screen.line(line))?;
    } else if !output.json {
        let stats = Stat::ALL.iter().map(|stat| stat.name());
        let headings = ["species", "level", "item", "ability"].into_iter().chain(stats);
        screen.table(&Table::new(headings, team.iter().map(row)))?;
    }
    Ok(())
}

fn row(pokemon: &Pokemon) -> Vec<Cell> {
    let mut cells = vec![
        Cell::text(pokemon.species().map_or("", |species| species.name())),
        Cell::whole(pokemon.level()),
        Cell::text(pokemon.item().map_or("", |item| item.name())),
        Cell::text(pokemon.ability().map_or("", |ability| ability.name())),
    ];
    cells.extend(<[u16; 6]>::from(pokemon.stats()).map(Cell::whole));
    cells
}
