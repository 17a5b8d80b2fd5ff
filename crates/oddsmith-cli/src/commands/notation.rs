//! Dice notation on the command line.

use std::convert::Infallible;
use std::ffi::OsString;
use std::io;
use std::path::PathBuf;

use dice_engine::Warning;
use oddsmith_core::Result;
use oddsmith_ops::internal::dice::{ChatLine, Notation, Vars};

use super::flags::misuse;
use super::{Output, paste};
use crate::failure::{self, Failure, Outcome};

#[derive(clap::Args)]
pub(super) struct NotationFlags {
    /// Whose notation it is: standard, roll20, foundry or avrae
    #[arg(long)]
    dialect: Option<String>,
    /// The most dice that one die can gain by exploding [default: 9 for odds, else 100]
    #[arg(long, value_name = "DICE", allow_negative_numbers = true)]
    explode_depth: Option<i64>,
    /// Give @NAME a number or notation, such as str=3 or bless=1d4; it replaces the sheet's
    #[arg(long, value_name = "NAME=VALUE", value_parser = assignment)]
    var: Vec<(String, String)>,
    /// Take variables from this JSON object, whose nested keys join with a dot
    #[arg(long, value_name = "FILE")]
    sheet: Option<PathBuf>,
    /// Roll the first plain 1d20 so: normal, advantage or disadvantage
    #[arg(long)]
    mode: Option<String>,
    /// Roll each dice term twice and add the two
    #[arg(long)]
    critical: bool,
    /// Make every die show its highest face
    #[arg(long)]
    maximize: bool,
    /// Make the first warning an error
    #[arg(long)]
    strict: bool,
}

/// `Notation` and `ChatLine` have the same fields for these flags.
macro_rules! with_flags {
    ($flags:expr, $fields:expr, $output:expr) => {{
        let mut fields = $fields;
        let mut copy = || -> Result<()> {
            copy_flags!($flags => fields; texts: dialect, mode; numbers: explode_depth;
                switches: critical, maximize, strict;);
            Ok(())
        };
        $output.checked(copy())?;
        fields.vars = $flags.vars($output)?;
        fields
    }};
}

impl NotationFlags {
    pub(super) fn fields(&self, text: &str, output: &Output) -> Outcome<Notation> {
        let mut notation = with_flags!(self, Notation::default(), output);
        notation.expr = text.into();
        Ok(notation)
    }

    pub(super) fn chat_line(&self, text: &str, output: &Output) -> Outcome<ChatLine> {
        let mut line = with_flags!(self, ChatLine::default(), output);
        line.text = text.into();
        Ok(line)
    }

    fn vars(&self, output: &Output) -> Outcome<Option<Vars>> {
        let mut vars = None;
        if let Some(path) = &self.sheet {
            let text = paste::read_text(path)?;
            let not_json = |cause| io::Error::other(format!("it is not one JSON object: {cause}"));
            vars = Some(
                serde_json::from_str(text.trim_start_matches('\u{feff}'))
                    .map_err(not_json)
                    .map_err(Failure::at(path))?,
            );
        }
        for (index, (key, value)) in self.var.iter().enumerate() {
            if self.var[..index].iter().any(|(earlier, _)| earlier == key) {
                output.checked(Err(misuse(format!("--var gives `@{key}` twice"))))?;
            }
            let vars: &mut Vars = vars.get_or_insert_default();
            match value.parse::<i64>() {
                Ok(number) => vars.set(key, number),
                Err(_) => vars.set(key, &**value),
            }
        }
        Ok(vars)
    }
}

fn assignment(text: &str) -> Result<(String, String), &'static str> {
    let (key, value) = text.split_once('=').ok_or("expected a name and a value, as in str=3")?;
    Ok((key.trim().trim_start_matches('@').to_lowercase(), value.trim().into()))
}

/// Prints each warning with its part of the text marked. `line` is where a pipe had the text.
pub(super) fn warn(text: &str, warnings: Vec<Warning>, line: Option<u64>) -> io::Result<()> {
    let place = line.map_or(String::new(), |line| format!("line {line}: "));
    warnings
        .iter()
        .try_for_each(|warning| failure::warn(&format!("{place}{warning}"), text, warning.span()))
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
