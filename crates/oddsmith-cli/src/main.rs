//! The `oddsmith` command. It holds no game rule: `batch` translates JSON for the libraries, and
//! each subcommand builds such a request and lays the answer out for a person.

mod batch;
mod commands;
mod failure;
mod show;

use std::ffi::OsString;
use std::io;
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};
use oddsmith_core::Budget;

use commands::{attack, catch, check, damage, exp, odds, roll, sim, stats};
use failure::Outcome;

/// Exact odds and fair rolls for dice, d20 games and Pokémon.
#[derive(Parser)]
#[command(
    name = "oddsmith",
    version,
    max_term_width = 100,
    after_help = "Examples:
  oddsmith roll 2d6+3 --seed 1
  oddsmith odds 4d6kh3 3d6 --svg plot.svg
  oddsmith sim d20 --trials 1e10
  oddsmith check --dc 15 --modifier 7 --advantage
  oddsmith catch Dialga --rules gen4 --level 47 --hp 1 --status sleep"
)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    Roll(roll::Args),
    Odds(odds::Args),
    Sim(sim::Args),
    Check(check::Args),
    Attack(attack::Args),
    Stats(stats::Args),
    Catch(catch::Args),
    Damage(damage::Args),
    Exp(exp::Args),
    /// Answer JSON requests, one a line, for programs in any language
    #[command(after_help = r#"Example:
  echo '{"op":"dist","expr":"2d6"}' | oddsmith batch"#)]
    Batch {
        /// Units of work allowed to each request [default: 4e9]
        #[arg(long, value_name = "UNITS", value_parser = commands::count)]
        budget: Option<u64>,
    },
    /// Print a script that completes these commands in a shell
    #[command(after_help = "Example:
  oddsmith completions bash > ~/.local/share/bash-completion/completions/oddsmith")]
    Completions {
        shell: clap_complete::Shell,
    },
}

fn main() -> ExitCode {
    let arguments: Vec<OsString> = std::env::args_os().collect();
    // Programs start `batch` often, and building every subcommand's flags outlasts a small request.
    let command = match &arguments[..] {
        [_, only] if only == "batch" => Command::Batch { budget: None },
        _ => Cli::parse_from(commands::shield_expressions(arguments)).command,
    };
    run(command).map_or_else(failure::Failure::report, |()| ExitCode::SUCCESS)
}

fn run(command: Command) -> Outcome {
    match command {
        Command::Roll(args) => roll::run(&args),
        Command::Odds(args) => odds::run(&args),
        Command::Sim(args) => sim::run(&args),
        Command::Check(args) => check::run(&args),
        Command::Attack(args) => attack::run(&args),
        Command::Stats(args) => stats::run(&args),
        Command::Catch(args) => catch::run(&args),
        Command::Damage(args) => damage::run(&args),
        Command::Exp(args) => exp::run(&args),
        Command::Batch { budget } => {
            let budget = budget.map_or_else(Budget::default, Budget::new);
            Ok(batch::serve(io::stdin().lock(), io::stdout().lock(), &budget)?)
        }
        Command::Completions { shell } => {
            // Written to memory first, because the generator panics on a closed pipe.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "oddsmith", &mut script);
            Ok(io::Write::write_all(&mut io::stdout(), &script)?)
        }
    }
}
