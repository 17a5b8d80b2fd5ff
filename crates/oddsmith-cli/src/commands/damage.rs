use oddsmith_core::{ErrorKind, Pmf, Result};
use oddsmith_ops::Context;
use oddsmith_ops::internal::poke::{DamageReply, DamageRequest, KnockOutFields};
use oddsmith_ops::internal::{Parsed, Request, narrow};
use poke_mechanics::{KnockOut, Pokemon, Rules};

use super::battle_flags::{
    FieldFlags, HitArguments, HitterFlags, MoveFlags, TargetFlags, note_not_counted,
};
use super::{Output, odds};
use crate::failure::Outcome;
use crate::show::chance;

/// Give the damage of a Pokémon's move, and the exact chance to knock out
#[derive(clap::Args)]
#[command(
    allow_negative_numbers = true,
    after_help = "Examples:
  oddsmith damage Garchomp Earthquake Tyranitar --rules gen9
  oddsmith damage 'Tyranitar @ Choice Band; Adamant Nature; EVs: 252 Atk' \\
    Crunch 'Bronzong; EVs: 252 HP' --rules gen4 --uses 3 --crit-chance auto
  oddsmith damage 'Kartana @ Grassium Z' 'Leaf Blade' Suicune \\
    --rules gen7 --z-move --defender-protected"
)]
pub(crate) struct Args {
    #[command(flatten)]
    hit: HitArguments,
    #[command(flatten)]
    used: MoveFlags,
    #[command(flatten)]
    attacker_state: HitterFlags,
    #[command(flatten)]
    defender_state: TargetFlags,
    #[command(flatten)]
    field: FieldFlags,
    #[command(flatten)]
    ko: KnockOutFlags,
    #[command(flatten)]
    output: Output,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Knocking out")]
struct KnockOutFlags {
    /// Give the chance by each of so many uses, from 1 to 10
    #[arg(long)]
    uses: Option<i64>,
    /// The chance that a use hits, or auto [default: 1]
    #[arg(long, value_name = "CHANCE", requires = "uses")]
    accuracy: Option<String>,
    /// The chance that a hit is critical, or auto [default: 0]
    #[arg(long, value_name = "CHANCE", requires = "uses")]
    crit_chance: Option<String>,
    /// HP that the defender gains after each use; negative for a loss
    #[arg(long, value_name = "HP", requires = "uses")]
    hp_per_turn: Option<i64>,
}

impl KnockOutFlags {
    fn fields(&self) -> Result<Option<KnockOutFields>> {
        let Some(uses) = self.uses else { return Ok(None) };
        let mut ko = KnockOutFields::default();
        ko.uses = narrow(&ko, "uses", uses)?;
        copy_flags!(self => ko; numbers: hp_per_turn; texts: accuracy, crit_chance;);
        Ok(Some(ko))
    }
}

impl Args {
    fn request(&self, rules: Rules, attacker: Pokemon, defender: Pokemon) -> Result<DamageRequest> {
        let mut request = DamageRequest::default();
        request.rules = Parsed::new(rules);
        request.attacker = Some(self.attacker_state.fields(attacker)?.into());
        request.defender = Some(self.defender_state.fields(defender)?.into());
        request.used = Some(self.used.fields(&self.hit.name)?);
        request.field = Some(self.field.fields());
        request.ko = self.ko.fields()?;
        Ok(request)
    }
}

pub(crate) fn run(args: &Args) -> Outcome {
    let (output, context) = (&args.output, &mut args.output.context());
    let (rules, attacker, defender) = args.hit.read()?;
    let request = output.checked(args.request(rules, attacker, defender))?;
    let reply = output.ask(&request, context)?;
    if output.json {
        return Ok(());
    }

    let knock_out = match &reply.summary {
        Some(asked) => Some(asked.0.clone()),
        None => look_ahead(request, context)?,
    };
    let screen = output.screen();
    show_rolls(&reply, output, context)?;
    if let Some(used) = reply.used {
        screen.note(format_args!("It is used as {used}."))?;
    }
    screen.line(knock_out.map_or(reply.damage.to_string(), |odds| odds.to_string()))?;
    for (used, fainted) in (1..).zip(reply.ko.iter().flatten()) {
        screen.note(format_args!("Fainted by use {used}: {}", chance(&fainted.0)))?;
    }
    note_not_counted(&screen, &reply.not_counted)
}

/// The table of the first hit's rolls, and the gap after it.
pub(super) fn show_rolls(
    reply: &DamageReply,
    output: &Output,
    context: &mut Context<'_>,
) -> Outcome {
    let rolls = Pmf::from_weights(reply.rolls.iter().map(|&roll| (roll.into(), 1)))?;
    let of = if reply.hit_rolls.is_some() { "first hit" } else { "damage" };
    let chart = odds::chart(of, &[(String::new(), &rolls)], output.csv, context.budget_mut())?;
    let screen = output.screen();
    screen.table(&chart)?;
    Ok(screen.line("")?)
}

/// Unasked, the summary looks as far ahead as the rules allow.
fn look_ahead(mut request: DamageRequest, context: &mut Context<'_>) -> Result<Option<KnockOut>> {
    for uses in [10, 1] {
        request.ko.get_or_insert_default().uses = uses;
        match request.answer(context) {
            Err(error) if matches!(error.kind(), ErrorKind::Unsupported | ErrorKind::Limit) => {}
            reply => return Ok(reply?.summary.map(|odds| odds.0)),
        }
    }
    Ok(None)
}
