use std::collections::BTreeMap;

use serde::Serialize;

use super::{Output, Request};
use crate::batch::poke::stats::read_stats;
use crate::failure::Outcome;
use crate::show::{Cell, Table};

pub(super) const RULES: &str = "The ruleset: gen1 to gen9, or guide for the GVN guide";

pub(super) type Spread = BTreeMap<String, i64>;

/// Work out a Pokémon's stats
#[derive(clap::Args, Serialize)]
#[command(after_help = "Examples:
  oddsmith stats Tyranitar --rules gen4 --nature Adamant --evs hp=6,atk=252
  oddsmith stats Mew --rules gen9 --evs '252 Atk / 252 Spe' --boosts atk=2")]
pub(crate) struct Args {
    /// A species or form, such as Rotom-Wash
    #[arg(required_unless_present = "base_stats")]
    species: Option<String>,
    #[arg(long, help = RULES)]
    rules: String,
    /// From 1 to 100 [default: 100]
    #[arg(long)]
    level: Option<i64>,
    /// Such as Adamant [default: Serious]
    #[arg(long)]
    nature: Option<String>,
    /// Such as hp=6,atk=252 or '6 HP / 252 Atk' [default: 0]
    #[arg(long, value_parser = spread)]
    evs: Option<Spread>,
    /// Written as EVs are [default: 31]
    #[arg(long, value_parser = spread)]
    ivs: Option<Spread>,
    /// Gens 1-2: atk, def, spe and spc [default: 15]
    #[arg(long, value_parser = spread)]
    dvs: Option<Spread>,
    /// Gens 1-2: hp, atk, def, spe and spc [default: 65535]
    #[arg(long, value_parser = spread)]
    stat_exp: Option<Spread>,
    /// Stages from -6 to 6, such as atk=2,spe=-1
    #[arg(long, value_parser = spread, allow_hyphen_values = true)]
    boosts: Option<Spread>,
    /// All six, in place of a species
    #[arg(long, value_parser = spread)]
    base_stats: Option<Spread>,
    #[command(flatten)]
    #[serde(skip)]
    output: Output,
}

/// Reads stats with their numbers, either way round. The request's reader checks the names.
pub(super) fn spread(text: &str) -> Result<Spread, String> {
    let mut spread = Spread::new();
    for part in text.split([',', '/']) {
        let words: Vec<_> = part
            .split(|letter: char| letter.is_whitespace() || "=:".contains(letter))
            .filter(|word| !word.is_empty())
            .collect();
        let read = |stat: &str, number: &str| Some((stat.to_lowercase(), number.parse().ok()?));
        let entry = if let [a, b] = words[..] { read(a, b).or_else(|| read(b, a)) } else { None };
        let (stat, number) = entry.ok_or("expected stats with numbers, as in hp=6,atk=252")?;
        if spread.insert(stat, number).is_some() {
            return Err("a stat is given twice".into());
        }
    }
    Ok(spread)
}

pub(crate) fn run(args: &Args) -> Outcome {
    let request = Request::new("stats", args);
    if args.output.json {
        return request.print_reply(args.output.budget());
    }
    let ((pokemon, boosted), screen) = (request.read(read_stats)?, args.output.screen());
    let nature = pokemon.nature().map(|nature| format!(", {nature}")).unwrap_or_default();
    let name = pokemon.species().map_or("Pokémon", |species| species.name());
    screen.line(format_args!("{name}, level {}{nature}", pokemon.level()))?;

    let widened =
        |values: Option<poke_mechanics::PerStat<u8>>| values.map(|values| values.map(u16::from));
    let columns = [
        ("base", widened(pokemon.base_stats())),
        ("IV", widened(pokemon.ivs())),
        ("EV", widened(pokemon.evs())),
        ("DV", widened(pokemon.dvs())),
        ("stat exp", pokemon.stat_exp()),
        ("value", Some(pokemon.stats())),
        ("boosted", boosted.then(|| pokemon.boosted())),
    ];
    let columns: Vec<_> =
        columns.into_iter().filter_map(|(heading, values)| Some((heading, values?))).collect();
    let stats = pokemon.boosted();
    let rows = stats.iter().map(|(stat, &value)| {
        let numbers = columns.iter().map(|(_, values)| Cell::whole(values[stat]));
        [Cell::text(stat)]
            .into_iter()
            .chain(numbers)
            .chain([Cell::Bar(value.into())])
            .collect::<Vec<_>>()
    });
    let headings =
        ["stat"].into_iter().chain(columns.iter().map(|(heading, _)| *heading)).chain([""]);
    screen.table(&Table::new(headings, rows))?;
    if let Some(hidden) = pokemon.hidden_power() {
        screen.line(format_args!("Hidden Power: {}, power {}", hidden.kind(), hidden.power()))?;
    }
    Ok(())
}
