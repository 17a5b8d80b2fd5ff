//! Builds: routines in files, and the examples that come with the command.

use std::path::Path;

use oddsmith_core::Error;
use oddsmith_ops::internal::d20::RoutineRequest;

use super::file::RequestFile;
use crate::commands::Output;
use crate::failure::Outcome;

/// What an argument starts with to name an example and not a file.
const EXAMPLE: &str = "example:";

macro_rules! examples {
    ($($name:literal),+ $(,)?) => {
        &[$(($name, include_str!(concat!("../../../builds/", $name, ".toml")))),+]
    };
}

/// Each one's name and text. The text starts with a comment that is its title.
const EXAMPLES: &[(&str, &str)] = examples![
    "barbarian-2014",
    "paladin-2014",
    "rogue-2014",
    "battle-master-2024",
    "fighter-2024",
    "monk-2024",
    "fighter-pf2e",
    "rogue-pf2e",
];

pub(super) struct Build {
    pub(super) name: String,
    pub(super) file: RequestFile,
    pub(super) request: RoutineRequest,
}

impl Build {
    /// Reads a file, or `example:NAME`.
    pub(super) fn open(argument: &Path, output: &Output) -> Outcome<Self> {
        let (name, mut file) = match argument.to_str().and_then(|text| text.strip_prefix(EXAMPLE)) {
            Some(name) => {
                let found = EXAMPLES.iter().find(|(known, _)| *known == name);
                let unknown = || Error::unknown_name("example", name, EXAMPLES.iter().map(|e| e.0));
                let (_, text) = output.checked(found.ok_or_else(unknown))?;
                (name.into(), RequestFile::toml(name, text))
            }
            None => {
                let name = argument.file_stem().unwrap_or_default().to_string_lossy();
                (name.into_owned(), RequestFile::open(argument)?)
            }
        };
        Ok(Self { name, request: file.read(output)?, file })
    }
}

/// Each example as an argument names it, with its title.
pub(super) fn examples() -> impl Iterator<Item = (String, &'static str)> {
    EXAMPLES.iter().map(|(name, text)| {
        let title = text.lines().next().unwrap_or_default().trim_start_matches("# ");
        (format!("{EXAMPLE}{name}"), title)
    })
}
