use oddsmith_core::Result;
use oddsmith_ops::internal::d20::DegreesRequest;

use super::roll::RollFlags;
use super::{ends, note_truncation};
use crate::commands::Output;
use crate::failure::Outcome;

/// Give the chance of each of Pathfinder 2e's degrees of success
#[derive(clap::Args)]
#[command(
    allow_negative_numbers = true,
    after_help = "Examples:
  oddsmith degrees --dc 20 --modifier 9
  oddsmith degrees --dc 25 --modifier 14 --advantage --shift 1"
)]
pub(crate) struct Args {
    /// The total that succeeds
    #[arg(long)]
    dc: i32,
    /// Makes the result so many degrees better (Incapacitation: 1 for a save)
    #[arg(long, value_name = "DEGREES")]
    shift: Option<i64>,
    #[command(flatten)]
    roll: RollFlags,
    #[command(flatten)]
    output: Output,
}

impl Args {
    fn request(&self) -> Result<DegreesRequest> {
        let mut check = DegreesRequest::default();
        (check.dc, check.roll) = (self.dc, self.roll.fields()?);
        copy_flags!(self => check; numbers: shift;);
        Ok(check)
    }
}

pub(crate) fn run(args: &Args) -> Outcome {
    let output = &args.output;
    args.roll.check_dice(&[], output)?;
    let reply = output.ask(&output.checked(args.request())?, &mut output.context())?;
    if !output.json {
        let degrees = [
            ("critical success", &*reply.critical_success),
            ("success", &reply.success),
            ("failure", &reply.failure),
            ("critical failure", &reply.critical_failure),
        ];
        output.screen().table(&ends("degree", degrees))?;
    }
    note_truncation(reply.truncated, output)
}
