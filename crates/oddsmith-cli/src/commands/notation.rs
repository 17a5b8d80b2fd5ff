//! Dice notation on the command line.

use std::convert::Infallible;
use std::ffi::OsString;

use oddsmith_core::Result;
use oddsmith_ops::dice::Notation;

#[derive(clap::Args)]
pub(super) struct NotationFlags {
    /// Whose notation it is: standard, roll20, foundry or avrae
    #[arg(long)]
    dialect: Option<String>,
    /// The most dice that one die can gain by exploding [default: 9 for odds, else 100]
    #[arg(long, value_name = "DICE", allow_negative_numbers = true)]
    explode_depth: Option<i64>,
}

impl NotationFlags {
    pub(super) fn fields(&self, text: &str) -> Result<Notation> {
        let mut notation = Notation::default();
        notation.expr = text.into();
        copy_flags!(self => notation; texts: dialect; numbers: explode_depth;);
        Ok(notation)
    }
}

/// Keeps clap from taking for a flag what only starts with a sign. An expression gets a space
/// before it, and a flag's value is joined to its flag.
pub(crate) fn shield_expressions(arguments: Vec<OsString>, cli: &clap::Command) -> Vec<OsString> {
    let takes_dice = |command: &&clap::Command| {
        command.get_positionals().any(|arg| arg.get_id().as_str().starts_with("expression"))
    };
    let command = arguments.get(1).and_then(|name| cli.find_subcommand(name));
    let Some(command) = command.filter(takes_dice) else { return arguments };
    let takes_value = |flag: &OsString| {
        let name = flag.to_str().and_then(|flag| flag.strip_prefix("--"));
        let mut flags = command.get_arguments().filter(|arg| arg.get_action().takes_values());
        name.is_some() && flags.any(|arg| arg.get_long() == name)
    };

    let mut shielded: Vec<OsString> = Vec::new();
    for argument in arguments {
        let text = argument.to_string_lossy();
        if !text.starts_with('-') || is_flag(&text) {
            shielded.push(argument);
        } else if let Some(flag) = shielded.last_mut().filter(|flag| takes_value(flag)) {
            flag.push("=");
            flag.push(argument);
        } else {
            shielded.push(format!(" {text}").into());
        }
    }
    shielded
}

fn is_flag(text: &str) -> bool {
    match text.strip_prefix("--") {
        Some(name) => {
            let name = name.split_once('=').map_or(name, |(name, _)| name);
            !name.contains(['(', '{']) && !name.starts_with(|first: char| first.is_ascii_digit())
        }
        None => text == "-h",
    }
}

/// Undoes [`shield_expressions`].
pub(super) fn unshielded(text: &str) -> Result<String, Infallible> {
    Ok(text.strip_prefix(' ').filter(|rest| rest.starts_with('-')).unwrap_or(text).to_owned())
}
