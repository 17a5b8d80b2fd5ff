use std::path::PathBuf;

use oddsmith_core::{Error, Result};
use oddsmith_ops::internal::Request;
use oddsmith_ops::internal::d20::{DuelRequest, DuelSide};

use super::builds::Build;
use super::{ends, note_truncation};
use crate::commands::Output;
use crate::commands::flags::misuse;
use crate::failure::Outcome;

/// Give the chance that each of two builds is the first to drop the other
#[derive(clap::Args)]
#[command(
    allow_negative_numbers = true,
    after_help = "The `ac`, `hp` and defences in a build's file are its opponent's. The flags give each \
side's own.

Examples:
  oddsmith duel example:paladin-2014 example:rogue-2014 \\
    --a-ac 20 --a-hp 44 --b-ac 16 --b-hp 38
  oddsmith duel example:fighter-pf2e example:rogue-pf2e --a-first 1 --rounds 5"
)]
pub(crate) struct Args {
    /// A build file, or example:NAME
    a: PathBuf,
    /// Its opponent
    b: PathBuf,
    /// The armour class of A
    #[arg(long, value_name = "AC")]
    a_ac: Option<i32>,
    /// The hit points of A
    #[arg(long, value_name = "HP")]
    a_hp: Option<i32>,
    /// The armour class of B
    #[arg(long, value_name = "AC")]
    b_ac: Option<i32>,
    /// The hit points of B
    #[arg(long, value_name = "HP")]
    b_hp: Option<i32>,
    /// The most rounds that they fight, in place of the builds' own
    #[arg(long, default_value_t = 10)]
    rounds: i32,
    /// The chance that A acts first, such as 3/5 [default: 1/2]
    #[arg(long, value_name = "CHANCE")]
    a_first: Option<String>,
    #[command(flatten)]
    output: Output,
}

/// One side's routine against an opponent with this AC and these hit points, where they are given.
fn side(build: &mut Build, ac: Option<i32>, hp: Option<i32>, hp_flag: &str) -> Result<DuelSide> {
    let (own, mut side) = (build.request.clone(), DuelSide::default());
    if hp.is_some() {
        build.file.overrule("hp");
    }
    let lacking =
        || misuse(format!("{} gives no hit points for its opponent; add {hp_flag}", build.name));
    (side.ac, side.hp) = (ac.or(own.ac), hp.or(own.hp).ok_or_else(lacking)?);
    (side.routine, side.defenses) = (own.routine, own.defenses);
    Ok(side)
}

pub(crate) fn run(args: &Args) -> Outcome {
    let (output, context) = (&args.output, &mut args.output.context());
    let (mut a, mut b) = (Build::open(&args.a, output)?, Build::open(&args.b, output)?);
    let mut duel = DuelRequest::default();
    duel.a = output.checked(side(&mut a, args.b_ac, args.b_hp, "--b-hp"))?;
    duel.b = output.checked(side(&mut b, args.a_ac, args.a_hp, "--a-hp"))?;
    (duel.rounds, duel.a_first) = (args.rounds, args.a_first.as_deref().map(Into::into));

    let reply = duel.answer(context).or_else(|error| {
        for (build, side) in [(&a, "a: "), (&b, "b: ")] {
            if let Some(message) = error.message().strip_prefix(side) {
                return build.file.blame(Err(Error::new(error.kind(), message)), output);
            }
        }
        output.checked(Err(error))
    })?;
    output.print::<DuelRequest>(&reply, context)?;
    if !output.json {
        let neither = format!("neither in {} rounds", args.rounds);
        let rows =
            [(&*a.name, &*reply.a_wins), (&b.name, &reply.b_wins), (&neither, &reply.neither)];
        output.screen().table(&ends("winner", rows))?;
    }
    note_truncation(reply.truncated, output)
}
