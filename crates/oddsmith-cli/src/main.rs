//! The `oddsmith` command. It holds no game rule: `batch` passes lines to `oddsmith-ops`, and each
//! subcommand builds one of its requests and lays the reply out for a person.

mod batch;
mod commands;
mod failure;
mod show;

use std::ffi::OsString;
use std::io;
use std::process::ExitCode;

use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};
use oddsmith_core::Budget;

use failure::{Failure, Outcome};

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
    // Dice.
    Roll(commands::roll::Args),
    Odds(commands::odds::Args),
    Sim(commands::sim::Args),
    Message(commands::message::Args),

    // d20 games.
    Check(commands::d20::check::Args),
    Degrees(commands::d20::degrees::Args),
    Contest(commands::d20::group::ContestArgs),
    Group(commands::d20::group::GroupArgs),
    DeathSaves(commands::d20::death_saves::Args),
    Attack(commands::d20::attack::Args),
    Save(commands::d20::save::Args),
    Routine(commands::d20::routine::Args),
    Area(commands::d20::area::Args),
    Duel(commands::d20::duel::Args),

    // Pokémon: the dex, stats, catching and experience.
    Species(commands::dex::SpeciesArgs),
    Move(commands::dex::MoveArgs),
    Names(commands::dex::NamesArgs),
    Stats(commands::stats::Args),
    Ivs(commands::ivs::Args),
    Team(commands::team::Args),
    Catch(commands::catch::Args),
    Exp(commands::exp::Args),

    // Pokémon: battle.
    Damage(commands::damage::Args),
    Fight(commands::fight::Args),
    Matchup(commands::matchup::Args),
    Speed(commands::speed::Args),
    Confusion(commands::confusion::Args),
    Bulk(commands::bulk::Args),
    LeastEvs(commands::least_evs::Args),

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
    if matches!(&arguments[..], [_, only] if only == "batch") {
        return exit_code(run(Command::Batch { budget: None }));
    }
    let mut cli = Cli::command();
    let arguments = commands::shield_expressions(arguments, &cli);
    let matches = cli.try_get_matches_from_mut(arguments).unwrap_or_else(|e| failure::misused(e));
    let Cli { command } = Cli::from_arg_matches(&matches).unwrap_or_else(|e| failure::misused(e));
    let flags = matches.subcommand_name().and_then(|name| cli.find_subcommand(name));
    exit_code(run(command).map_err(|failure| failure.naming_flags(flags.unwrap_or(&cli))))
}

fn exit_code(outcome: Outcome) -> ExitCode {
    outcome.map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}

fn run(command: Command) -> Outcome {
    match command {
        Command::Roll(args) => commands::roll::run(&args),
        Command::Odds(args) => commands::odds::run(&args),
        Command::Sim(args) => commands::sim::run(&args),
        Command::Message(args) => commands::message::run(&args),

        Command::Check(args) => commands::d20::check::run(&args),
        Command::Degrees(args) => commands::d20::degrees::run(&args),
        Command::Contest(args) => commands::d20::group::contest(&args),
        Command::Group(args) => commands::d20::group::group(&args),
        Command::DeathSaves(args) => commands::d20::death_saves::run(&args),
        Command::Attack(args) => commands::d20::attack::run(&args),
        Command::Save(args) => commands::d20::save::run(&args),
        Command::Routine(args) => commands::d20::routine::run(&args),
        Command::Area(args) => commands::d20::area::run(&args),
        Command::Duel(args) => commands::d20::duel::run(&args),

        Command::Species(args) => commands::dex::species(&args),
        Command::Move(args) => commands::dex::move_entry(&args),
        Command::Names(args) => commands::dex::names(&args),
        Command::Stats(args) => commands::stats::run(&args),
        Command::Ivs(args) => commands::ivs::run(&args),
        Command::Team(args) => commands::team::run(&args),
        Command::Catch(args) => commands::catch::run(&args),
        Command::Exp(args) => commands::exp::run(&args),

        Command::Damage(args) => commands::damage::run(&args),
        Command::Fight(args) => commands::fight::run(&args),
        Command::Matchup(args) => commands::matchup::run(&args),
        Command::Speed(args) => commands::speed::run(&args),
        Command::Confusion(args) => commands::confusion::run(&args),
        Command::Bulk(args) => commands::bulk::run(&args),
        Command::LeastEvs(args) => commands::least_evs::run(&args),

        Command::Batch { budget } => {
            let budget = budget.map_or_else(Budget::default, Budget::new);
            Ok(batch::serve(io::stdin().lock(), io::stdout().lock(), budget)?)
        }
        Command::Completions { shell } => {
            // Written to memory first, because the generator panics on a closed pipe.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "oddsmith", &mut script);
            Ok(io::Write::write_all(&mut io::stdout(), &script)?)
        }
    }
}
