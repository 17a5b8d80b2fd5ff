//! The subcommands for people. Each one's flags serialize to a `batch` request, which `--json`
//! answers as it is, and which the same readers otherwise turn into the library's values.

pub(crate) mod attack;
pub(crate) mod catch;
pub(crate) mod check;
pub(crate) mod damage;
pub(crate) mod exp;
pub(crate) mod odds;
mod prompt;
mod request;
pub(crate) mod roll;
pub(crate) mod sim;
pub(crate) mod stats;

use std::ffi::OsString;

use dice_engine::Expr;
use oddsmith_core::{Budget, Fraction};
use serde::Serialize;

use crate::batch::dice::read_expr;
use crate::failure::{Failure, Outcome};
use crate::show::Screen;
use request::Request;

const TRUNCATED: &str = "Explosions were cut short at the explosion depth.";

#[derive(clap::Args)]
#[command(next_help_heading = "Output")]
struct Output {
    /// Print the reply that `batch` would give
    #[arg(long)]
    json: bool,
    /// Print the table as CSV
    #[arg(long, conflicts_with = "json")]
    csv: bool,
    /// Units of work allowed [default: 4e9, but no limit for `sim`]
    #[arg(long, value_name = "UNITS", value_parser = count)]
    budget: Option<u64>,
}

impl Output {
    fn screen(&self) -> Screen {
        Screen::new(self.csv)
    }

    fn budget(&self) -> Budget {
        self.budget.map_or_else(Budget::default, Budget::new)
    }
}

#[derive(clap::Args, Serialize)]
struct Notation {
    /// Whose notation it is: standard, roll20, foundry or avrae
    #[arg(long)]
    dialect: Option<String>,
    /// The most dice that one die can gain by exploding [default: 9 for odds, else 100]
    #[arg(long, value_name = "DICE", allow_negative_numbers = true)]
    explode_depth: Option<i64>,
}

impl Notation {
    fn request(&self, op: &str, text: &str) -> Request {
        Request::new(op, self).with("expr", text)
    }

    fn parse(&self, text: &str) -> Outcome<Expr> {
        self.request("", text).read(read_expr).map_err(Failure::within(text))
    }
}

/// Reads a whole number as people write big ones: `1000000`, `1,000,000`, `1_000_000` or `1e6`.
pub(crate) fn count(text: &str) -> Result<u64, String> {
    let read = || {
        let (digits, exponent) = text.trim().split_once(['e', 'E']).unwrap_or((text, "0"));
        // A comma elsewhere, as in `1,5e6`, could be a decimal point.
        digits.trim().split(',').skip(1).all(|group| group.len() == 3).then_some(())?;
        let digits: Fraction = digits.replace([',', '_'], "").parse().ok()?;
        let count = digits * Fraction::from(10u128.checked_pow(exponent.parse().ok()?)?);
        u64::try_from(count.to_i64()?).ok()
    };
    read().ok_or_else(|| "expected a whole number below 9e18, such as 5000 or 1e10".into())
}

/// Puts a space before each expression that starts with a sign, so that it is not taken for a flag.
pub(crate) fn shield_expressions(mut arguments: Vec<OsString>) -> Vec<OsString> {
    let is_flag = |text: &str| {
        let name = text.strip_prefix("--");
        text == "-h"
            || name.is_some_and(|name| {
                !name.contains(['(', '{']) && !name.starts_with(|c: char| c.is_ascii_digit())
            })
    };
    if let [_, command, rest @ ..] = &mut arguments[..]
        && ["roll", "odds", "sim"].iter().any(|name| command == name)
    {
        let mut takes_number = false;
        for argument in rest {
            let text = argument.to_string_lossy().into_owned();
            if text.starts_with('-') && !is_flag(&text) && !takes_number {
                *argument = format!(" {text}").into();
            }
            takes_number = ["--faces", "--at-least", "--explode-depth"].contains(&&*text);
        }
    }
    arguments
}

/// Undoes [`shield_expressions`].
fn unshielded(text: &str) -> Result<String, std::convert::Infallible> {
    Ok(text.strip_prefix(' ').filter(|rest| rest.starts_with('-')).unwrap_or(text).to_owned())
}
