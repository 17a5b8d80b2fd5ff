use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use oddsmith_core::{Probability, Result};
use oddsmith_ops::internal::Parsed;
use oddsmith_ops::internal::poke::{FighterFields, MatchupPairing, MatchupRequest, PokemonFields};
use poke_mechanics::{First, Pokemon, Rules, Species, Team};

use super::fight::{FightFieldFlags, LuckFlags};
use super::{Output, paste};
use crate::failure::{Failure, Outcome};
use crate::show::{Cell, Table};

/// Show each Pokémon's best move against each of another team's, and who moves first
#[derive(clap::Args)]
#[command(
    allow_negative_numbers = true,
    after_help = "Examples, for two files that each hold a Showdown paste:
  oddsmith matchup ours.txt theirs.txt --rules gen9
  oddsmith matchup ours.txt theirs.txt --rules gen9 --accuracy --csv"
)]
pub(crate) struct Args {
    /// A file with the attacking team, as Showdown exports it
    attackers: PathBuf,
    /// A file with the defending team
    defenders: PathBuf,
    /// gen1 to gen9
    #[arg(long)]
    rules: String,
    /// The most turns that a move is given to knock out in [default: 4]
    #[arg(long)]
    turns: Option<i64>,
    #[command(flatten)]
    luck: LuckFlags,
    #[command(flatten)]
    field: FightFieldFlags,
    #[command(flatten)]
    output: Output,
}

impl Args {
    fn request(&self, rules: Rules, attackers: &Team, defenders: &Team) -> Result<MatchupRequest> {
        let fighter = |pokemon: &Pokemon| FighterFields::from(PokemonFields::from(pokemon.clone()));
        let mut request = MatchupRequest::default();
        request.rules = Parsed::new(rules);
        request.attackers = attackers.iter().map(fighter).collect();
        request.defenders = defenders.iter().map(fighter).collect();
        request.field = Some(self.field.fields()?);
        copy_flags!(self => request; numbers: turns;);
        copy_flags!(self.luck => request; switches: accuracy, crits;);
        Ok(request)
    }
}

fn read_team(path: &Path, rules: Rules) -> Outcome<Team> {
    let paste = paste::read_text(path)?;
    let team = Team::parse(rules, &paste).map_err(|error| error.with_context(path.display()));
    team.map_err(Failure::within(&paste))
}

pub(crate) fn run(args: &Args) -> Outcome {
    let (output, rules) = (&args.output, args.rules.parse()?);
    let attackers = read_team(&args.attackers, rules)?;
    let defenders = read_team(&args.defenders, rules)?;
    let request = output.checked(args.request(rules, &attackers, &defenders))?;
    let reply = output.ask(&request, &mut output.context())?;
    if output.json {
        return Ok(());
    }

    let name = |pokemon: &Pokemon| pokemon.species().map_or("?", Species::name);
    let names =
        |it: &MatchupPairing| [name(&attackers[it.attacker]), name(&defenders[it.defender])];
    let screen = output.screen();
    if output.csv {
        let rows = reply.pairings.iter().map(|pairing| csv_row(names(pairing), pairing));
        screen.table(&Table::new(CSV_HEADINGS, rows))?;
    } else {
        for block in reply.pairings.chunk_by(|a, b| a.attacker == b.attacker) {
            let rows = block.iter().map(|pairing| row(names(pairing)[1], pairing));
            let against = format!("{} vs.", names(&block[0])[0]);
            screen.table(&Table::new([&against, "move", "damage", "verdict", "first"], rows))?;
            screen.line("")?;
        }
    }

    // The same refusal often meets many pairings.
    let mut refusals: BTreeMap<&str, Vec<String>> = BTreeMap::new();
    for pairing in &reply.pairings {
        for refusal in &pairing.refused {
            let pairs = refusals.entry(&refusal.message).or_default();
            pairs.push(names(pairing).join(" vs. "));
            pairs.dedup();
        }
    }
    for (message, pairs) in refusals {
        screen.note(format_args!("* Left out of {}: {message}.", pairs.join(", ")))?;
    }
    Ok(())
}

/// The verdict is cut before what took part, to keep the grid narrow.
fn row(defender: &str, pairing: &MatchupPairing) -> [Cell; 5] {
    let mark = if pairing.refused.is_empty() { "" } else { " *" };
    let verdict = pairing.verdict.as_deref().and_then(|verdict| verdict.split(" after ").next());
    let damage = pairing.range.zip(pairing.max_hp).map(|((least, most), max_hp)| {
        let [least, most] = [least, most].map(|damage| damage * 100 / u32::from(max_hp));
        format!("{least}-{most}%")
    });
    [
        Cell::text(defender),
        Cell::text(format_args!("{}{mark}", pairing.best.map_or("-", |used| used.name()))),
        Cell::whole(damage.unwrap_or_default()),
        Cell::text(verdict.unwrap_or_default().replace(" chance to", "")),
        Cell::text(first(pairing)),
    ]
}

const CSV_HEADINGS: [&str; 11] = [
    "attacker", "defender", "move", "least", "most", "max_hp", "turns", "chance", "verdict",
    "first", "refused",
];

fn csv_row([attacker, defender]: [&str; 2], pairing: &MatchupPairing) -> [Cell; 11] {
    let number =
        |number: Option<u32>| Cell::whole(number.map_or(String::new(), |it| it.to_string()));
    let chance: Option<Probability> = pairing.summary.as_ref().map(|odds| odds.chance());
    let refused = pairing.refused.iter().filter_map(|refusal| Some(refusal.used?.name()));
    [
        Cell::text(attacker),
        Cell::text(defender),
        Cell::text(pairing.best.map_or("", |used| used.name())),
        number(pairing.range.map(|(least, _)| least)),
        number(pairing.range.map(|(_, most)| most)),
        number(pairing.max_hp.map(u32::from)),
        number(pairing.ko.as_ref().map(|ko| ko.len() as u32)),
        chance.map_or(Cell::text(""), Cell::chance),
        Cell::text(pairing.verdict.as_deref().unwrap_or_default()),
        Cell::text(first(pairing)),
        Cell::text(refused.collect::<Vec<_>>().join("; ")),
    ]
}

fn first(pairing: &MatchupPairing) -> &'static str {
    match pairing.first.map(|first| first.0) {
        Some(First::A) => "attacker",
        Some(First::B) => "defender",
        Some(First::Tie) => "tie",
        None => "",
    }
}
