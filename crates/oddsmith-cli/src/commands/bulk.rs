use oddsmith_core::Result;
use oddsmith_ops::internal::poke::{AgainstFields, BulkRequest, Ivs};
use oddsmith_ops::internal::{Parsed, narrow};
use poke_mechanics::{Pokemon, Rules};

use super::battle_flags::{FieldFlags, HitterFlags, MoveFlags, note_not_counted};
use super::flags::{RULES, Spread, misuse};
use super::{Output, paste};
use crate::failure::Outcome;
use crate::show::{Cell, Table, chance, number};

/// Split EVs between HP and a defence, so that a Pokémon best withstands an attack
#[derive(clap::Args)]
#[command(
    allow_negative_numbers = true,
    after_help = "Examples:
  oddsmith bulk Blissey --rules gen4 --evs 252 --stat spd
  oddsmith bulk Gholdengo --rules gen9 --evs 508 \\
    --against Garchomp --move Earthquake"
)]
pub(crate) struct Args {
    /// A species or form, such as Rotom-Wash
    species: String,
    #[arg(long, help = RULES)]
    rules: String,
    /// The EVs to split, up to 510
    #[arg(long)]
    evs: i64,
    /// def or spd [default: def]
    #[arg(long)]
    stat: Option<String>,
    /// From 1 to 100 [default: 100]
    #[arg(long)]
    level: Option<i64>,
    /// Such as Bold [default: Serious]
    #[arg(long)]
    nature: Option<String>,
    /// Such as hp=30,def=28 [default: 31]
    #[arg(long)]
    ivs: Option<Spread>,
    /// The attacker: a species, a set or @FILE. Without it, the GVN guide's measure is used
    #[arg(long, value_name = "POKEMON", requires = "move")]
    against: Option<String>,
    /// The attacker's move
    #[arg(id = "move", long = "move", value_name = "MOVE", requires = "against")]
    name: Option<String>,
    /// How many times it is used, or for the measure how many hits are taken [default: 1]
    #[arg(long)]
    uses: Option<i64>,
    /// For the measure: 1/4, 1/2, 1, 2 or 4 [default: 1]
    #[arg(long, conflicts_with_all = ["against", "move"])]
    effectiveness: Option<String>,
    /// For the measure: the move has its user's type
    #[arg(long, conflicts_with_all = ["against", "move"])]
    stab: bool,
    #[command(flatten)]
    attacker: HitterFlags,
    #[command(flatten)]
    used: MoveFlags,
    #[command(flatten)]
    field: FieldFlags,
    #[command(flatten)]
    output: Output,
}

impl Args {
    fn request(&self, rules: Rules, attacker: Option<Pokemon>) -> Result<BulkRequest> {
        let mut request = BulkRequest::default();
        request.rules = Parsed::new(rules);
        request.species = Some(self.species.clone());
        request.budget = narrow(&request, "budget", self.evs)?;
        request.ivs = spread!(self.ivs, Ivs);
        copy_flags!(self => request;
            numbers: level;
            texts: stat, nature, effectiveness;
            switches: stab;
        );
        match attacker.zip(self.name.as_ref()) {
            Some((attacker, name)) => request.against = Some(self.against(attacker, name)?),
            None if self.describes_an_attack() => {
                return Err(misuse("the flags of an attacker, a move or a field need --against"));
            }
            None => {
                request.hits = self.uses.map(|uses| narrow(&request, "hits", uses)).transpose()?
            }
        }
        Ok(request)
    }

    fn describes_an_attack(&self) -> bool {
        self.attacker != HitterFlags::default()
            || self.used != MoveFlags::default()
            || self.field != FieldFlags::default()
    }

    fn against(&self, attacker: Pokemon, name: &str) -> Result<AgainstFields> {
        let mut against = AgainstFields::default();
        against.attacker = self.attacker.fields(attacker)?;
        against.used = self.used.fields(name)?;
        against.field = Some(self.field.fields());
        copy_flags!(self => against; numbers: uses;);
        Ok(against)
    }
}

pub(crate) fn run(args: &Args) -> Outcome {
    let (output, screen) = (&args.output, args.output.screen());
    let rules = args.rules.parse()?;
    let attacker = args.against.as_ref().map(|set| paste::pokemon(set, rules)).transpose()?;
    let reply =
        output.ask(&output.checked(args.request(rules, attacker))?, &mut output.context())?;
    if output.json {
        return Ok(());
    }

    let (evs, stats) = (reply.evs, reply.stats);
    let spread = [
        ("hp", Some(evs.hp), Some(stats.hp)),
        ("def", evs.def, stats.def),
        ("spd", evs.spd, stats.spd),
    ];
    let rows = spread.into_iter().filter_map(|(stat, evs, value)| {
        Some([Cell::text(stat), Cell::whole(evs?), Cell::whole(value?)])
    });
    screen.table(&Table::new(["stat", "EV", "value"], rows))?;
    screen.line("")?;
    if let Some(fainted) = reply.ko {
        screen.note(format_args!("It faints: {}", chance(&fainted.0)))?;
    }
    if let Some(score) = reply.score {
        screen.note(format_args!("The guide's measure: {}", number(&score.0)))?;
    }
    note_not_counted(&screen, &reply.not_counted)
}
