use oddsmith_core::Result;
use oddsmith_ops::internal::Parsed;
use oddsmith_ops::internal::poke::LeastEvsRequest;
use poke_mechanics::{Pokemon, Rules};

use super::Output;
use super::battle_flags::{
    FieldFlags, HitArguments, HitterFlags, MoveFlags, TargetFlags, note_not_counted,
};
use crate::failure::Outcome;
use crate::show::{Cell, Table};

/// Find the fewest EVs with which a Pokémon's move knocks out
#[derive(clap::Args)]
#[command(
    allow_negative_numbers = true,
    after_help = "Examples:
  oddsmith least-evs Garchomp Earthquake Gholdengo --rules gen9
  oddsmith least-evs Tyranitar Crunch 'Bronzong; EVs: 252 HP' \\
    --rules gen4 --uses 3 --chance 0.9"
)]
pub(crate) struct Args {
    #[command(flatten)]
    hit: HitArguments,
    /// How many times the move is used, from 1 to 10 [default: 1]
    #[arg(long)]
    uses: Option<i64>,
    /// The chance to reach, such as 15/16 or 0.9 [default: 1]
    #[arg(long)]
    chance: Option<String>,
    #[command(flatten)]
    used: MoveFlags,
    #[command(flatten)]
    attacker_state: HitterFlags,
    #[command(flatten)]
    defender_state: TargetFlags,
    #[command(flatten)]
    field: FieldFlags,
    #[command(flatten)]
    output: Output,
}

impl Args {
    fn request(
        &self,
        rules: Rules,
        attacker: Pokemon,
        defender: Pokemon,
    ) -> Result<LeastEvsRequest> {
        let mut request = LeastEvsRequest::default();
        request.rules = Parsed::new(rules);
        request.attacker = self.attacker_state.fields(attacker)?;
        request.defender = self.defender_state.fields(defender)?;
        request.used = self.used.fields(&self.hit.name)?;
        request.field = Some(self.field.fields());
        copy_flags!(self => request; numbers: uses; texts: chance;);
        Ok(request)
    }
}

pub(crate) fn run(args: &Args) -> Outcome {
    let (output, screen) = (&args.output, args.output.screen());
    let (rules, attacker, defender) = args.hit.read()?;
    let request = output.checked(args.request(rules, attacker, defender))?;
    let reply = output.ask(&request, &mut output.context())?;
    if output.json {
        return Ok(());
    }

    let row = reply.evs.map(|evs| [Cell::text(reply.stat), Cell::whole(evs)]);
    if row.is_some() || output.csv {
        screen.table(&Table::new(["stat", "EV"], row))?;
    }
    if reply.evs.is_none() {
        screen.note(format_args!("No number of {} EVs is enough.", reply.stat))?;
    }
    note_not_counted(&screen, &reply.not_counted)
}
