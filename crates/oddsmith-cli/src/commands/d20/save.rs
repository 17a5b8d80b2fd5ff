use oddsmith_core::Result;
use oddsmith_ops::internal::d20::{DamageTypes, SaveRequest};

use super::roll::RollFlags;
use super::{note_kills, note_truncation};
use crate::commands::{Output, odds};
use crate::failure::Outcome;
use crate::show::{chance, number};

/// Give the exact damage of an effect that allows a saving throw
#[derive(clap::Args)]
#[command(
    allow_negative_numbers = true,
    after_help = "Examples:
  oddsmith save --dc 15 --damage 8d6 --modifier 4 --evasion
  oddsmith save --dc 13 --damage 2d8 --on-success none --hp 22 --rounds 4"
)]
pub(crate) struct Args {
    /// The total that saves
    #[arg(long)]
    dc: i32,
    /// The damage of a failed save, such as 8d6
    #[arg(long, value_name = "DICE", allow_hyphen_values = true)]
    damage: String,
    /// What a success takes: half or none [default: half]
    #[arg(long, value_name = "SHARE")]
    on_success: Option<String>,
    /// The target has Evasion
    #[arg(long)]
    evasion: bool,
    /// A natural 20 always passes and a natural 1 always fails
    #[arg(long)]
    naturals: bool,
    /// The target takes half
    #[arg(long)]
    resistant: bool,
    /// The target takes double
    #[arg(long)]
    vulnerable: bool,
    /// The target's hit points, for the chance to kill
    #[arg(long)]
    hp: Option<i64>,
    /// For how many rounds to give that chance [default: 1]
    #[arg(long, requires = "hp")]
    rounds: Option<i64>,
    #[command(flatten)]
    roll: RollFlags,
    #[command(flatten)]
    output: Output,
}

impl Args {
    fn request(&self) -> Result<SaveRequest> {
        let mut save = SaveRequest::default();
        (save.dc, save.damage, save.roll) =
            (self.dc, self.damage.as_str().into(), self.roll.fields()?);
        save.defenses.resistant = Some(DamageTypes::All(self.resistant));
        save.defenses.vulnerable = Some(DamageTypes::All(self.vulnerable));
        copy_flags!(self => save; texts: on_success; switches: evasion, naturals;);
        copy_flags!(self => save.kill; numbers: hp, rounds;);
        Ok(save)
    }
}

pub(crate) fn run(args: &Args) -> Outcome {
    let (output, context) = (&args.output, &mut args.output.context());
    args.roll.check_dice(&[Some(&args.damage)], output)?;
    let reply = output.ask(&output.checked(args.request())?, context)?;
    if output.json {
        return Ok(());
    }
    let (screen, damage) = (output.screen(), [(String::new(), &*reply.pmf)]);
    screen.table(&odds::chart("damage", &damage, output.csv, context.budget_mut())?)?;
    screen.line("")?;
    screen.line(format_args!("Mean damage: {}", number(&reply.mean)))?;
    screen.line(format_args!("The target saves: {}", chance(&reply.p.0)))?;
    note_kills(reply.kill.as_deref(), output)?;
    note_truncation(reply.truncated, output)
}
