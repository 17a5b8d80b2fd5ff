use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use oddsmith_core::{Budget, ErrorKind, Pmf};
use poke_mechanics::{Attack, Uses};
use serde::Serialize;
use serde_json::Value;

use super::stats::{RULES, Spread, spread};
use super::{Output, Request, odds};
use crate::batch::poke::damage::read_attack;
use crate::batch::syntax;
use crate::failure::{Failure, Outcome};
use crate::show::chance;

const LONGEST_PASTE: u64 = 1 << 20;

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

#[derive(clap::Args, Serialize)]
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
    #[arg(long, value_name = "STAGES", value_parser = spread, allow_hyphen_values = true)]
    attacker_boosts: Option<Spread>,
    /// Stages, such as def=-1
    #[arg(long, value_name = "STAGES", value_parser = spread, allow_hyphen_values = true)]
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

#[derive(clap::Args, Serialize)]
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

#[derive(clap::Args, Serialize)]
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

pub(crate) fn run(args: &Args) -> Outcome {
    let state = &args.state;
    let attacker = set(&args.attacker, &args.rules)?
        .with("boosts", &state.attacker_boosts)
        .with("status", &state.attacker_status);
    let defender = set(&args.defender, &args.rules)?
        .with("boosts", &state.defender_boosts)
        .with("status", &state.defender_status);
    let unless_empty = |object: Request| (!object.is_empty()).then_some(object);
    let request = Request::new("damage", &())
        .with("rules", &args.rules)
        .with("attacker", attacker.with("hp", state.attacker_hp).with("tera", &state.attacker_tera))
        .with("defender", defender.with("hp", state.defender_hp).with("tera", &state.defender_tera))
        .with("move", Request::object(&args.used))
        .with("field", unless_empty(Request::object(&args.field)))
        .with("ko", unless_empty(Request::object(&args.ko)));
    if args.output.json {
        return request.print_reply(args.output.budget());
    }

    let ((attacker, defender, used, field, uses), budget) =
        (request.read(read_attack)?, &mut args.output.budget());
    let (attack, screen) =
        (Attack::new(&attacker, &defender, used).field(field), args.output.screen());
    let damage = attack.damage()?;
    // Unasked, the summary looks as far ahead as the rules allow.
    let unasked = |uses, budget: &mut Budget| match attack.knock_out_within(Uses::new(uses), budget)
    {
        Err(error) if matches!(error.kind(), ErrorKind::Unsupported | ErrorKind::Limit) => None,
        answer => Some(answer),
    };
    let knock_out = match &uses {
        Some(uses) => Some(attack.knock_out_within(uses.clone(), budget)),
        None => unasked(10, budget).or_else(|| unasked(1, budget)),
    };
    let knock_out = knock_out.transpose()?;
    let rolls = Pmf::from_weights(damage.rolls().iter().map(|&roll| (roll.into(), 1)))?;
    let of = if damage.is_multi_hit() { "first hit" } else { "damage" };
    screen.table(&odds::chart(of, &[(String::new(), &rolls)], args.output.csv, budget)?)?;
    screen.line("")?;
    screen.line(knock_out.as_ref().map_or(damage.to_string(), ToString::to_string))?;
    for (used, fainted) in
        (1..).zip(knock_out.iter().filter(|_| uses.is_some()).flat_map(|odds| odds.chances()))
    {
        screen.note(format_args!("Fainted by use {used}: {}", chance(&fainted)))?;
    }
    Ok(())
}

/// The one set of a paste, as op `team` gives it.
fn set(argument: &str, rules: &str) -> Outcome<Request> {
    let paste = match argument.strip_prefix('@').map(Path::new) {
        Some(path) => read_paste(path).map_err(Failure::at(path))?,
        None => argument.replace(';', "\n"),
    };
    let (reply, outcome) = Request::new("team", &())
        .with("rules", rules)
        .with("paste", &paste)
        .answer(Budget::default());
    outcome.map_err(Failure::within(&paste))?;
    let reply: Value = serde_json::from_str(&reply).map_err(io::Error::from)?;
    match reply["sets"].as_array().map_or(&[][..], Vec::as_slice) {
        [set] => Ok(Request::object(set)),
        sets => Err(syntax(format!("give one Pokémon on each side, not {}", sets.len())).into()),
    }
}

fn read_paste(path: &Path) -> io::Result<String> {
    let mut bytes = Vec::new();
    File::open(path)?.take(LONGEST_PASTE + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > LONGEST_PASTE {
        return Err(io::Error::other(format!("a paste may have at most {LONGEST_PASTE} bytes")));
    }
    String::from_utf8(bytes).map_err(|_| io::Error::other("it is not UTF-8; save it as UTF-8"))
}
