//! `exp` with the flags of a defeated Pokémon: what it gives, or how many reach a level.

use oddsmith_core::Result;
use oddsmith_ops::internal::narrow;
use oddsmith_ops::internal::poke::{ExpGainRequest, ExpPlanRequest};

use super::Args;
use crate::commands::flags::misuse;
use crate::failure::Outcome;
use crate::show::{Cell, Table};

#[derive(clap::Args)]
#[command(next_help_heading = "A defeated Pokémon")]
#[group(requires = "level", conflicts_with = "svg")]
pub(super) struct Gain {
    /// Its base experience, in place of the species'. Gens 2-4 and the guide need it
    #[arg(long, value_name = "EXP")]
    base_exp: Option<i64>,
    /// x_y in gen 6 or sun_moon in gen 7, where some base experience differs
    #[arg(long)]
    game: Option<String>,
    /// The receiver's level, which gens 5 and 7-9 need
    #[arg(long, value_name = "LEVEL")]
    user_level: Option<i64>,
    /// It was a trainer's
    #[arg(long)]
    trainer: bool,
    /// The receiver has another original trainer
    #[arg(long)]
    traded: bool,
    /// The receiver comes from a game in another language
    #[arg(long)]
    foreign: bool,
    /// The receiver did not fight
    #[arg(long)]
    benched: bool,
    /// How many fought and have not fainted [default: 1]
    #[arg(long, value_name = "COUNT")]
    participants: Option<i64>,
    /// Exp. All or Exp. Share is in use
    #[arg(long)]
    exp_share: bool,
    /// Gens 2-5: how many hold Exp. Share, the receiver included
    #[arg(long, value_name = "COUNT")]
    exp_share_holders: Option<i64>,
    /// Gen 1: the party that Exp. All divides among [default: 6]
    #[arg(long, value_name = "COUNT")]
    party_size: Option<i64>,
    /// The receiver holds a Lucky Egg
    #[arg(long)]
    lucky_egg: bool,
    /// The receiver is past the level at which it evolves (gens 6-9)
    #[arg(long)]
    overdue: bool,
    /// The receiver has high affection (gens 6-9)
    #[arg(long)]
    affection: bool,
    /// You have the Exp. Charm (gens 8-9)
    #[arg(long)]
    exp_charm: bool,
    /// Count the defeats that take the receiver from --user-level or --exp to this level
    #[arg(long, value_name = "LEVEL")]
    to_level: Option<i64>,
    /// With --to-level: the receiver's species
    #[arg(long, value_name = "SPECIES", requires = "to_level")]
    user_species: Option<String>,
    /// With --to-level: the receiver's curve, in place of its species'
    #[arg(long, requires = "to_level")]
    curve: Option<String>,
}

impl Gain {
    fn request(&self, args: &Args) -> Result<ExpGainRequest> {
        let mut gain = ExpGainRequest::default();
        (gain.rules, gain.species) = (args.rules.as_str().into(), args.subject.clone());
        gain.level = args.level.unwrap_or_default();
        gain.participated = self.benched.then_some(false);
        copy_flags!(self => gain;
            numbers: base_exp, user_level, participants, exp_share_holders, party_size;
            switches: trainer, traded, foreign, exp_share, lucky_egg, overdue, affection, exp_charm;
            texts: game;
        );
        Ok(gain)
    }

    fn plan(&self, args: &Args, to_level: i64) -> Result<ExpPlanRequest> {
        let mut plan = ExpPlanRequest::default();
        (plan.gain, plan.exp) = (self.request(args)?, args.exp);
        plan.to_level = narrow(&plan, "to_level", to_level)?;
        copy_flags!(self => plan; texts: user_species, curve;);
        Ok(plan)
    }
}

pub(super) fn run(args: &Args, gain: &Gain) -> Outcome {
    let (output, screen) = (&args.output, args.output.screen());
    let Some(to_level) = gain.to_level else {
        if args.exp.is_some() {
            return output
                .checked(Err(misuse("beside a defeated Pokémon, --exp needs --to-level")));
        }
        let gained = output.ask(&output.checked(gain.request(args))?, &mut output.context())?;
        if !output.json {
            screen.table(&Table::new(["experience gained"], [[Cell::whole(gained.exp)]]))?;
        }
        return Ok(());
    };

    let plan = output.ask(&output.checked(gain.plan(args, to_level))?, &mut output.context())?;
    if output.json {
        return Ok(());
    }
    let rows = plan.steps.iter().map(|step| {
        let [level, gain, defeats] = [step.level.into(), step.gain, step.defeats].map(Cell::whole);
        [level, gain, defeats, Cell::Bar(step.defeats.into())]
    });
    screen.table(&Table::new(["at level", "each gives", "defeats", ""], rows))?;
    let (defeats, level, exp) = (plan.defeats, plan.level, plan.exp);
    Ok(screen
        .note(format_args!("{defeats} in all, to end at level {level} with {exp} experience."))?)
}
