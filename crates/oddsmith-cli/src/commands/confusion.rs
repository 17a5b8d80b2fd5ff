use oddsmith_core::Result;
use oddsmith_ops::Context;
use oddsmith_ops::internal::Parsed;
use oddsmith_ops::internal::poke::{
    Boosts, ConfusionRequest, DamageRequest, FieldFields, PokemonFields,
};
use poke_mechanics::{Pokemon, Rules};

use super::battle_flags::POKEMON;
use super::flags::{RULES, Spread};
use super::{Output, damage, odds, paste};
use crate::failure::Outcome;
use crate::show::{chance, number};

/// Give what confusion costs a Pokémon: over its whole length by the GVN guide, or in one hit
#[derive(clap::Args)]
#[command(after_help = "Examples:
  oddsmith confusion Tyranitar --rules guide --boosts atk=2
  oddsmith confusion 'Garchomp; EVs: 252 Atk' --rules gen9 --once")]
pub(crate) struct Args {
    #[arg(help = POKEMON)]
    pokemon: String,
    #[arg(long, help = RULES)]
    rules: String,
    /// Give the damage of one self-hit, which every ruleset has
    #[arg(long)]
    once: bool,
    /// Stages, such as atk=2,def=-1
    #[arg(long, value_name = "STAGES", allow_hyphen_values = true)]
    boosts: Option<Spread>,
    /// Its status; a burn counts in gens 1 to 4
    #[arg(long, requires = "once")]
    status: Option<String>,
    /// Reflect is up; it counts in gens 1 and 2
    #[arg(long, requires = "once")]
    reflect: bool,
    #[command(flatten)]
    output: Output,
}

impl Args {
    fn fields(&self, pokemon: Pokemon) -> Result<PokemonFields> {
        let mut fields = PokemonFields::from(pokemon);
        fields.boosts = spread!(self.boosts, Boosts);
        copy_flags!(self => fields; texts: status;);
        Ok(fields)
    }

    fn one_hit(&self, rules: Rules, confused: PokemonFields, context: &mut Context<'_>) -> Outcome {
        let mut field = FieldFields::default();
        copy_flags!(self => field; switches: reflect;);
        let mut request = DamageRequest::default();
        request.rules = Parsed::new(rules);
        request.attacker = Some(confused.into());
        request.field = Some(field);
        request.self_hit = Some(true);
        let reply = self.output.ask(&request, context)?;
        if !self.output.json {
            damage::show_rolls(&reply, &self.output, context)?;
            self.output.screen().line(reply.damage)?;
        }
        Ok(())
    }
}

pub(crate) fn run(args: &Args) -> Outcome {
    let (output, context) = (&args.output, &mut args.output.context());
    let rules = args.rules.parse()?;
    let confused = output.checked(args.fields(paste::pokemon(&args.pokemon, rules)?))?;
    if args.once {
        return args.one_hit(rules, confused, context);
    }
    let mut request = ConfusionRequest::default();
    request.rules = Parsed::new(rules);
    request.attacker = confused;
    let reply = output.ask(&request, context)?;
    if output.json {
        return Ok(());
    }

    let (screen, total) = (output.screen(), [(String::new(), &reply.pmf.0)]);
    screen.table(&odds::chart("damage", &total, output.csv, context.budget_mut())?)?;
    screen.line("")?;
    screen.note(format_args!("Mean damage: {}", number(&reply.pmf.0.mean())))?;
    screen.note(format_args!(
        "It hits itself at least once: {}",
        chance(&reply.hits.0.at_least(1))
    ))?;
    Ok(())
}
