//! The flags that every subcommand has, and the one way in which it asks.

use std::io::{self, Write};

use oddsmith_core::{Budget, Result};
use oddsmith_ops::Context;
use oddsmith_ops::internal::{Request, write_error, write_reply};

use super::count;
use crate::failure::Outcome;
use crate::show::Screen;

#[derive(clap::Args)]
#[command(next_help_heading = "Output")]
pub(super) struct Output {
    /// Print the reply that `batch` would give
    #[arg(long)]
    pub(super) json: bool,
    /// Print the table as CSV
    #[arg(long, conflicts_with = "json")]
    pub(super) csv: bool,
    /// Units of work allowed [default: 4e9, but no limit for `sim`]
    #[arg(long, value_name = "UNITS", value_parser = count)]
    pub(super) budget: Option<u64>,
}

impl Output {
    pub(super) fn screen(&self) -> Screen {
        Screen::new(self.csv)
    }

    pub(super) fn budget(&self) -> Budget {
        self.budget.map_or_else(Budget::default, Budget::new)
    }

    pub(super) fn context<'a>(&self) -> Context<'a> {
        Context::new().budget(self.budget())
    }

    /// Answers a request. With `--json` it also prints the reply, even one that reports an error.
    pub(super) fn ask<R: Request>(
        &self,
        request: &R,
        context: &mut Context<'_>,
    ) -> Outcome<R::Reply> {
        let reply = self.checked(request.answer(context))?;
        self.print::<R>(&reply, context)?;
        Ok(reply)
    }

    /// With `--json`, prints a reply.
    pub(super) fn print<R: Request>(&self, reply: &R::Reply, context: &mut Context<'_>) -> Outcome {
        if self.json {
            let mut line = Vec::new();
            self.checked(write_reply::<R>(None, reply, context.budget_mut(), &mut line))?;
            print_line(line)?;
        }
        Ok(())
    }

    /// Passes a result on. With `--json` an error is printed as a reply first.
    pub(super) fn checked<T>(&self, result: Result<T>) -> Outcome<T> {
        if let Err(error) = &result
            && self.json
        {
            let mut line = Vec::new();
            write_error(None, error, &mut line);
            print_line(line)?;
        }
        Ok(result?)
    }
}

fn print_line(mut line: Vec<u8>) -> io::Result<()> {
    line.push(b'\n');
    io::stdout().write_all(&line)
}
