use oddsmith_core::Result;
use oddsmith_ops::internal::d20::DeathSavesRequest;

use super::roll::RollFlags;
use super::{ends, note_truncation};
use crate::commands::Output;
use crate::failure::Outcome;

/// Give the chance to survive death saving throws
#[derive(clap::Args)]
#[command(
    allow_negative_numbers = true,
    after_help = "Examples:
  oddsmith death-saves
  oddsmith death-saves --failures 2 --successes 1 --bonus-dice 1d4"
)]
pub(crate) struct Args {
    /// The successes so far, from 0 to 2
    #[arg(long)]
    successes: Option<i64>,
    /// The failures so far, from 0 to 2
    #[arg(long)]
    failures: Option<i64>,
    #[command(flatten)]
    roll: RollFlags,
    #[command(flatten)]
    output: Output,
}

impl Args {
    fn request(&self) -> Result<DeathSavesRequest> {
        let mut saves = DeathSavesRequest::default();
        saves.roll = self.roll.fields()?;
        copy_flags!(self => saves; numbers: successes, failures;);
        Ok(saves)
    }
}

pub(crate) fn run(args: &Args) -> Outcome {
    let output = &args.output;
    args.roll.check_dice(&[], output)?;
    let reply = output.ask(&output.checked(args.request())?, &mut output.context())?;
    if !output.json {
        let fates =
            [("revived", &*reply.revived), ("stable", &reply.stable), ("dead", &reply.dead)];
        output.screen().table(&ends("fate", fates))?;
    }
    note_truncation(reply.truncated, output)
}
