//! Pokémon on the command line: a species, a set, or a file that holds a paste.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use poke_mechanics::{Pokemon, Rules, Team};

use super::flags::misuse;
use crate::failure::{Failure, Outcome};

const LONGEST_FILE: u64 = 1 << 20;

/// A species; a set with `;` between its lines; or `@FILE`, which holds one set.
pub(super) fn pokemon(argument: &str, rules: Rules) -> Outcome<Pokemon> {
    let paste = match argument.strip_prefix('@') {
        Some(path) => read_text(Path::new(path))?,
        None => argument.replace(';', "\n"),
    };
    let team = Team::parse(rules, &paste).map_err(Failure::within(&paste))?;
    match &team[..] {
        [pokemon] => Ok(pokemon.clone()),
        sets => Err(misuse(format!("give one Pokémon on each side, not {}", sets.len())).into()),
    }
}

/// A text file that a person wrote. An error names it.
pub(super) fn read_text(path: &Path) -> Outcome<String> {
    File::open(path).and_then(read_all).map_err(Failure::at(path))
}

pub(super) fn read_all(source: impl Read) -> io::Result<String> {
    let mut bytes = Vec::new();
    source.take(LONGEST_FILE + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > LONGEST_FILE {
        return Err(io::Error::other(format!("it may have at most {LONGEST_FILE} bytes")));
    }
    String::from_utf8(bytes).map_err(|_| io::Error::other("it is not UTF-8; save it as UTF-8"))
}
