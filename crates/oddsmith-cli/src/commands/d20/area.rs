use std::path::PathBuf;

use oddsmith_core::Result;
use oddsmith_ops::internal::Request;
use oddsmith_ops::internal::d20::{AreaRequest, AreaTargetFields};

use super::defenses::DefenseFlags;
use super::file::RequestFile;
use super::note_truncation;
use super::roll::RollFlags;
use crate::commands::{Output, odds};
use crate::failure::Outcome;
use crate::show::{chance, number};

/// Give how many targets drop when each saves against one roll of damage
#[derive(clap::Args)]
#[command(
    allow_negative_numbers = true,
    after_help = "Examples:
  oddsmith area --dc 15 --damage '8d6[fire]' --modifier 2 --hp 27 --count 4
  oddsmith area --rules pf2e --dc 21 --damage 6d6 --modifier 9 --hp 15,20,45"
)]
pub(crate) struct Args {
    /// For unlike targets, in place of the flags: a TOML or JSON file with the op `area`'s fields
    #[arg(conflicts_with_all = [
        "AreaFlags", "DefenseFlags", "modifier", "advantage", "disadvantage", "best_of_three", "Extras",
    ])]
    file: Option<PathBuf>,
    #[command(flatten)]
    area: AreaFlags,
    #[command(flatten)]
    roll: RollFlags,
    #[command(flatten)]
    defenses: DefenseFlags,
    #[command(flatten)]
    output: Output,
}

#[derive(clap::Args)]
struct AreaFlags {
    /// The total that saves
    #[arg(long, required_unless_present = "file")]
    dc: Option<i32>,
    /// The damage, whose labels are types, such as 8d6[fire]
    #[arg(long, value_name = "DICE", allow_hyphen_values = true, required_unless_present = "file")]
    damage: Option<String>,
    /// Each target's hit points, such as 27,27,15
    #[arg(long, value_delimiter = ',', required_unless_present = "file")]
    hp: Vec<i32>,
    /// How many targets have each of those [default: 1]
    #[arg(long)]
    count: Option<i64>,
    /// 5e or pf2e [default: 5e]
    #[arg(long)]
    rules: Option<String>,
    /// What a success takes: half or none [default: half]
    #[arg(long, value_name = "SHARE")]
    on_success: Option<String>,
    /// The targets have Evasion
    #[arg(long)]
    evasion: bool,
    /// In Pathfinder, makes each save so many degrees better
    #[arg(long, value_name = "DEGREES")]
    shift: Option<i64>,
}

impl Args {
    fn request(&self) -> Result<AreaRequest> {
        let (flags, mut area) = (&self.area, AreaRequest::default());
        area.dc = flags.dc.unwrap_or_default();
        area.damage = flags.damage.as_deref().unwrap_or_default().into();
        copy_flags!(flags => area; texts: rules, on_success;);
        for &hp in &flags.hp {
            let mut target = AreaTargetFields::default();
            (target.hp, target.roll) = (hp, self.roll.fields()?);
            copy_flags!(flags => target; numbers: count, shift; switches: evasion;);
            self.defenses.apply(&mut target.defenses);
            area.targets.push(target);
        }
        Ok(area)
    }
}

pub(crate) fn run(args: &Args) -> Outcome {
    let (output, context) = (&args.output, &mut args.output.context());
    let (area, reply);
    if let Some(path) = &args.file {
        let mut file = RequestFile::open(path)?;
        area = file.read::<AreaRequest>(output)?;
        reply = file.blame(area.answer(context), output)?;
        output.print::<AreaRequest>(&reply, context)?;
    } else {
        args.roll.check_dice(&[args.area.damage.as_ref()], output)?;
        area = output.checked(args.request())?;
        reply = output.ask(&area, context)?;
    }
    if output.json {
        return Ok(());
    }
    let (screen, dropped) = (output.screen(), [(String::new(), &*reply.dropped)]);
    screen.table(&odds::chart("dropped", &dropped, output.csv, context.budget_mut())?)?;
    screen.line("")?;
    for (target, drops) in area.targets.iter().zip(&reply.drops) {
        screen.line(format_args!("A target of {} HP drops: {}", target.hp, chance(&drops.0)))?;
    }
    screen.line(format_args!("Mean damage to all: {}", number(&reply.total)))?;
    note_truncation(reply.truncated, output)
}
