//! `oddsmith routine`: builds side by side, by round or by AC, or one of them played.

mod by_ac;
mod by_round;
mod play;

use std::io::{self, Write};
use std::path::PathBuf;

use oddsmith_ops::Context;
use oddsmith_ops::internal::Request;

use super::builds::{self, Build};
use super::defenses::DefenseFlags;
use crate::commands::Output;
use crate::commands::flags::misuse;
use crate::failure::Outcome;
use crate::show::plain;

/// `--seed` must name these too, as clap stops requiring `--play` beside a flag that excludes it.
const NOT_IN_PLAY: [&str; 6] = ["by", "ac_from", "ac_to", "hp", "svg", "print"];

/// Compare builds for D&D 5e or Pathfinder 2e, exactly, by round or by AC
#[derive(clap::Args)]
#[command(
    allow_negative_numbers = true,
    after_help = "A build is a TOML or JSON file with the fields of the op `routine`. Flags take the \
place of its fields.

Examples:
  oddsmith routine --examples
  oddsmith routine example:paladin-2014 --ac 17 --hp 90
  oddsmith routine example:fighter-2024 example:rogue-2014 \\
    --by ac --svg by-ac.svg
  oddsmith routine example:monk-2024 --play --seed 1
  oddsmith routine example:fighter-pf2e --print"
)]
pub(crate) struct Args {
    /// Build files, or example:NAME
    #[arg(value_name = "BUILD", required_unless_present = "examples")]
    builds: Vec<PathBuf>,
    /// What the rows are [default: round, or ac with --ac-from or --ac-to]
    #[arg(long)]
    by: Option<By>,
    /// The target's armour class
    #[arg(long)]
    ac: Option<i64>,
    /// The first AC of a sweep [default: 10]
    #[arg(long, value_name = "AC", conflicts_with = "ac")]
    ac_from: Option<i32>,
    /// The last AC of a sweep [default: 15 above the first]
    #[arg(long, value_name = "AC", conflicts_with = "ac")]
    ac_to: Option<i32>,
    /// The target's hit points, for the chance to kill
    #[arg(long)]
    hp: Option<i64>,
    /// How many rounds are played
    #[arg(long)]
    rounds: Option<i64>,
    /// Draw the comparison in this file
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
    /// Roll real dice for one build, and show each step
    #[arg(long, conflicts_with_all = NOT_IN_PLAY)]
    play: bool,
    /// The same seed plays the same way
    #[arg(long, requires = "play", conflicts_with_all = NOT_IN_PLAY)]
    seed: Option<u64>,
    /// Print the builds as they are written, to start your own from
    #[arg(long, conflicts_with_all = [
        "by", "ac", "ac_from", "ac_to", "hp", "rounds", "svg", "play", "DefenseFlags", "Output",
    ])]
    print: bool,
    /// List the example builds
    #[arg(long, exclusive = true)]
    examples: bool,
    #[command(flatten)]
    defenses: DefenseFlags,
    #[command(flatten)]
    output: Output,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum By {
    /// The mean damage of each round, and the chance to have killed
    Round,
    /// The mean damage a round at each AC
    Ac,
    /// The chance of each amount of damage in the first round
    Damage,
}

impl Args {
    fn view(&self) -> Outcome<By> {
        let has_range = self.ac_from.or(self.ac_to).is_some();
        let by = self.by.unwrap_or(if has_range { By::Ac } else { By::Round });
        let clash = match by {
            By::Ac if self.ac.is_some() => "--by ac takes --ac-from and --ac-to, not --ac",
            By::Round | By::Damage if has_range => "--ac-from and --ac-to go with --by ac",
            By::Damage if self.hp.is_some() => {
                "--by damage shows no chance to kill, so leave out --hp"
            }
            _ => return Ok(by),
        };
        self.output.checked(Err(misuse(clash)))
    }

    /// Puts the flags in the place of a build's own fields.
    fn overrule(&self, build: &mut Build) -> oddsmith_core::Result<()> {
        let mut flags = oddsmith_ops::internal::d20::RoutineRequest::default();
        copy_flags!(self => flags; numbers: ac, hp, rounds;);
        let own = &mut build.request;
        let fields = [
            ("ac", flags.ac, &mut own.ac),
            ("hp", flags.hp, &mut own.hp),
            ("rounds", flags.rounds, &mut own.rounds),
        ];
        for (name, flag, field) in fields.into_iter().filter(|(_, flag, _)| flag.is_some()) {
            *field = flag;
            build.file.overrule(name);
        }
        self.defenses.apply(&mut own.defenses);
        Ok(())
    }

    /// Answers a request that was made of a build. With `--json` it prints the reply.
    fn ask<R: Request>(
        &self,
        build: &Build,
        request: &R,
        context: &mut Context<'_>,
    ) -> Outcome<R::Reply> {
        let reply = build.file.blame(request.answer(context), &self.output)?;
        self.output.print::<R>(&reply, context)?;
        Ok(reply)
    }
}

pub(crate) fn run(args: &Args) -> Outcome {
    if args.examples {
        for (argument, title) in builds::examples() {
            args.output.screen().line(format_args!("{argument:28}{title}"))?;
        }
        return Ok(());
    }
    let mut builds = Vec::new();
    for argument in &args.builds {
        let mut build = Build::open(argument, &args.output)?;
        args.output.checked(args.overrule(&mut build))?;
        builds.push(build);
    }
    if args.print {
        let mut lines = builds.iter().flat_map(|build| build.file.text().lines());
        return Ok(lines.try_for_each(|line| writeln!(io::stdout(), "{}", plain(line)))?);
    }
    if args.play {
        return play::run(args, &builds);
    }
    match args.view()? {
        By::Ac => by_ac::run(args, &builds),
        by => by_round::run(args, &builds, by == By::Damage),
    }
}

/// The heading of a build's column. Alone, a build needs no naming. A long heading is cut at its end.
fn heading(builds: &[Build], build: &Build, alone: &str, beside: &str) -> String {
    if builds.len() == 1 { alone.into() } else { format!("{beside}{}", build.name) }
}
