//! `oddsmith contest` and `oddsmith group`, in which several creatures roll.

use oddsmith_core::Result;
use oddsmith_ops::internal::d20::{ContestRequest, GroupRequest, RollFields};

use super::roll::{ROLL_IN_WORDS, roll_in_words};
use super::{ends, note_truncation};
use crate::commands::{Output, odds};
use crate::failure::Outcome;
use crate::show::chance;

/// Give the chances of one d20 roll against another
#[derive(clap::Args)]
#[command(after_help = format!("{ROLL_IN_WORDS}

Examples:
  oddsmith contest --a 5 --b 2
  oddsmith contest --a 7,advantage,bonus-dice=1d4 --b -1"))]
pub(crate) struct ContestArgs {
    /// The roll whose chances are given
    #[arg(long, value_name = "ROLL", value_parser = roll_in_words, allow_hyphen_values = true)]
    a: RollFields,
    /// Its rival
    #[arg(long, value_name = "ROLL", value_parser = roll_in_words, allow_hyphen_values = true)]
    b: RollFields,
    #[command(flatten)]
    output: Output,
}

pub(crate) fn contest(args: &ContestArgs) -> Outcome {
    let (output, mut contest) = (&args.output, ContestRequest::default());
    (contest.a, contest.b) = (args.a.clone(), args.b.clone());
    let reply = output.ask(&contest, &mut output.context())?;
    if !output.json {
        let rows = [("a wins", &*reply.win), ("tie", &reply.tie), ("b wins", &reply.lose)];
        output.screen().table(&ends("end", rows))?;
    }
    note_truncation(reply.truncated, output)
}

/// Give the chance that enough of a group pass a d20 check
#[derive(clap::Args)]
#[command(allow_negative_numbers = true, after_help = format!("{ROLL_IN_WORDS}

Examples:
  oddsmith group --dc 13 --member 7 --member 3 --member -1,disadvantage
  oddsmith group --dc 15 --member 9,min-roll=10 --member 2 --need 2"))]
pub(crate) struct GroupArgs {
    /// The total that passes
    #[arg(long)]
    dc: i32,
    /// One member's roll; give it once for each
    #[arg(long, value_name = "ROLL", required = true)]
    #[arg(value_parser = roll_in_words, allow_hyphen_values = true)]
    member: Vec<RollFields>,
    /// How many must pass [default: half, rounded up]
    #[arg(long)]
    need: Option<i64>,
    /// A natural 20 always passes and a natural 1 always fails
    #[arg(long)]
    naturals: bool,
    #[command(flatten)]
    output: Output,
}

impl GroupArgs {
    fn request(&self) -> Result<GroupRequest> {
        let mut group = GroupRequest::default();
        (group.dc, group.members) = (self.dc, self.member.clone());
        copy_flags!(self => group; numbers: need; switches: naturals;);
        Ok(group)
    }
}

pub(crate) fn group(args: &GroupArgs) -> Outcome {
    let (output, context) = (&args.output, &mut args.output.context());
    let reply = output.ask(&output.checked(args.request())?, context)?;
    if !output.json {
        let (screen, passes) = (output.screen(), [(String::new(), &*reply.pmf)]);
        screen.table(&odds::chart("pass", &passes, output.csv, context.budget_mut())?)?;
        screen.line("")?;
        screen.note(format_args!("The group succeeds: {}", chance(&reply.p.0)))?;
    }
    note_truncation(reply.truncated, output)
}
