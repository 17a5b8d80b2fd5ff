use oddsmith_core::{ErrorKind, Pmf, Result};
use oddsmith_ops::internal::narrow;
use oddsmith_ops::poke::{
    Boosts, DamageRequest, FieldFields, KnockOutFields, MoveFields, PokemonFields,
};
use oddsmith_ops::{Context, NameOr, Parsed, Request};
use poke_mechanics::{KnockOut, Pokemon, Rules};

use super::flags::{RULES, Spread};
use super::{Output, odds, paste};
use crate::failure::Outcome;
use crate::show::chance;

/// Give the damage of a Pokémon's move, and the exact chance to knock out
#[derive(clap::Args)]
#[command(
    allow_negative_numbers = true,
    after_help = "Examples:
  oddsmith damage Garchomp Earthquake Tyranitar --rules gen9
  oddsmith damage 'Tyranitar @ Choice Band; Adamant Nature; EVs: 252 Atk' \\
    Crunch 'Bronzong; EVs: 252 HP' --rules gen4 --uses 3 --crit-chance auto"
)]
pub(crate) struct Args {
    /// A species; a Showdown set with `;` between its lines; or @FILE, which holds one set
    attacker: String,
    #[command(flatten)]
    used: MoveFlags,
    /// Written as the attacker is
    defender: String,
    #[arg(long, help = RULES)]
    rules: String,
    #[command(flatten)]
    state: State,
    #[command(flatten)]
    field: FieldFlags,
    #[command(flatten)]
    ko: KnockOutFlags,
    #[command(flatten)]
    output: Output,
}

#[derive(clap::Args)]
struct MoveFlags {
    /// The move
    #[arg(value_name = "MOVE")]
    name: String,
    /// The hit is critical
    #[arg(long)]
    crit: bool,
    /// In place of the move's own power
    #[arg(long)]
    power: Option<i64>,
    /// How many times a multi-hit move lands
    #[arg(long)]
    hits: Option<i64>,
    /// The move's own condition holds, as when Payback moves last
    #[arg(long)]
    doubled: bool,
}

#[derive(clap::Args)]
#[command(next_help_heading = "The two Pokémon")]
struct State {
    /// Stages, such as atk=2
    #[arg(long, value_name = "STAGES", allow_hyphen_values = true)]
    attacker_boosts: Option<Spread>,
    /// Stages, such as def=-1
    #[arg(long, value_name = "STAGES", allow_hyphen_values = true)]
    defender_boosts: Option<Spread>,
    /// burn, paralysis, poison, toxic, sleep or freeze
    #[arg(long, value_name = "STATUS")]
    attacker_status: Option<String>,
    /// As for the attacker
    #[arg(long, value_name = "STATUS")]
    defender_status: Option<String>,
    /// Its HP now [default: full]
    #[arg(long, value_name = "HP")]
    attacker_hp: Option<i64>,
    /// Its HP now [default: full]
    #[arg(long, value_name = "HP")]
    defender_hp: Option<i64>,
    /// The type that it has Terastallized into
    #[arg(long, value_name = "TYPE")]
    attacker_tera: Option<String>,
    /// The type that it has Terastallized into
    #[arg(long, value_name = "TYPE")]
    defender_tera: Option<String>,
}

#[derive(clap::Args)]
#[command(next_help_heading = "The field")]
struct FieldFlags {
    /// sun, rain, sand, hail, snow, harsh_sun or heavy_rain
    #[arg(long)]
    weather: Option<String>,
    /// electric, grassy, misty or psychic
    #[arg(long)]
    terrain: Option<String>,
    /// Reflect is up on the defender's side
    #[arg(long)]
    reflect: bool,
    /// Light Screen is up on the defender's side
    #[arg(long)]
    light_screen: bool,
    /// Aurora Veil is up on the defender's side
    #[arg(long)]
    aurora_veil: bool,
    /// Two on each side
    #[arg(long)]
    doubles: bool,
    /// The attacker has had a Helping Hand
    #[arg(long)]
    helping_hand: bool,
    /// Gravity is in effect
    #[arg(long)]
    gravity: bool,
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

/// The flags of [`State`] for one of the two.
struct Side<'a> {
    boosts: &'a Option<Spread>,
    status: &'a Option<String>,
    hp: Option<i64>,
    tera: &'a Option<String>,
}

impl State {
    fn attacker(&self) -> Side<'_> {
        let (boosts, status) = (&self.attacker_boosts, &self.attacker_status);
        Side { boosts, status, hp: self.attacker_hp, tera: &self.attacker_tera }
    }

    fn defender(&self) -> Side<'_> {
        let (boosts, status) = (&self.defender_boosts, &self.defender_status);
        Side { boosts, status, hp: self.defender_hp, tera: &self.defender_tera }
    }
}

impl Side<'_> {
    fn fields(&self, pokemon: Pokemon) -> Result<PokemonFields> {
        let mut fields = PokemonFields::from(pokemon);
        fields.boosts = spread!(self.boosts, Boosts);
        copy_flags!(self => fields; numbers: hp; texts: status, tera;);
        Ok(fields)
    }
}

impl FieldFlags {
    fn fields(&self) -> FieldFields {
        let mut field = FieldFields::default();
        copy_flags!(self => field;
            texts: weather, terrain;
            switches: reflect, light_screen, aurora_veil, doubles, helping_hand, gravity;
        );
        field
    }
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
        let mut used = MoveFields::default();
        used.name = Some(self.used.name.clone());
        copy_flags!(self.used => used; numbers: power, hits; switches: crit, doubled;);

        let mut request = DamageRequest::default();
        request.rules = Parsed::new(rules);
        request.attacker = Some(self.state.attacker().fields(attacker)?);
        request.defender = Some(self.state.defender().fields(defender)?);
        request.used = Some(NameOr::Object(used));
        request.field = Some(self.field.fields());
        request.ko = self.ko.fields()?;
        Ok(request)
    }
}

pub(crate) fn run(args: &Args) -> Outcome {
    let (output, context) = (&args.output, &mut args.output.context());
    let rules = args.rules.parse()?;
    let attacker = paste::pokemon(&args.attacker, rules)?;
    let defender = paste::pokemon(&args.defender, rules)?;
    let request = output.checked(args.request(rules, attacker, defender))?;
    let reply = output.ask(&request, context)?;
    if output.json {
        return Ok(());
    }

    let knock_out = match reply.summary {
        Some(asked) => Some(asked.0),
        None => look_ahead(request, context)?,
    };
    let rolls = Pmf::from_weights(reply.rolls.iter().map(|&roll| (roll.into(), 1)))?;
    let of = if reply.hit_rolls.is_some() { "first hit" } else { "damage" };
    let screen = output.screen();
    screen.table(&odds::chart(
        of,
        &[(String::new(), &rolls)],
        output.csv,
        context.budget_mut(),
    )?)?;
    screen.line("")?;
    screen.line(knock_out.map_or(reply.damage.to_string(), |odds| odds.to_string()))?;
    for (used, fainted) in (1..).zip(reply.ko.iter().flatten()) {
        screen.note(format_args!("Fainted by use {used}: {}", chance(&fainted.0)))?;
    }
    Ok(())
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
