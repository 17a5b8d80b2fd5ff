use oddsmith_core::Result;
use oddsmith_ops::internal::poke::{
    BaseStats, Boosts, Dvs, Evs, Ivs, StatExp, StatPoints, StatsRequest,
};

use super::Output;
use super::flags::{RULES, Spread};
use crate::failure::Outcome;
use crate::show::{Cell, Table};

/// Work out a Pokémon's stats
#[derive(clap::Args)]
#[command(after_help = "Examples:
  oddsmith stats Tyranitar --rules gen4 --nature Adamant --evs hp=6,atk=252
  oddsmith stats Mew --rules gen9 --evs '252 Atk / 252 Spe' --boosts atk=2")]
pub(crate) struct Args {
    /// A species or form, such as Rotom-Wash
    #[arg(required_unless_present = "base_stats")]
    species: Option<String>,
    #[arg(long, help = RULES)]
    rules: String,
    /// From 1 to 100 [default: 100, or 50 in champions]
    #[arg(long)]
    level: Option<i64>,
    /// Such as Adamant [default: Serious]
    #[arg(long)]
    nature: Option<String>,
    /// Such as hp=6,atk=252 or '6 HP / 252 Atk' [default: 0]
    #[arg(long)]
    evs: Option<Spread>,
    /// Written as EVs are [default: 31]
    #[arg(long)]
    ivs: Option<Spread>,
    /// In champions, in place of IVs and EVs: 32 at most, 66 in all [default: 0]
    #[arg(long)]
    stat_points: Option<Spread>,
    /// Gens 1-2: atk, def, spe and spc [default: 15]
    #[arg(long)]
    dvs: Option<Spread>,
    /// Gens 1-2: hp, atk, def, spe and spc [default: 65535]
    #[arg(long)]
    stat_exp: Option<Spread>,
    /// Stages from -6 to 6, such as atk=2,spe=-1
    #[arg(long, allow_hyphen_values = true)]
    boosts: Option<Spread>,
    /// All six, in place of a species
    #[arg(long)]
    base_stats: Option<Spread>,
    #[command(flatten)]
    output: Output,
}

impl Args {
    fn request(&self) -> Result<StatsRequest> {
        let mut request = StatsRequest::default();
        request.rules = self.rules.as_str().into();
        copy_flags!(self => request; numbers: level; texts: species, nature;);
        request.base_stats = spread!(self.base_stats, BaseStats);
        request.evs = spread!(self.evs, Evs);
        request.ivs = spread!(self.ivs, Ivs);
        request.stat_points = spread!(self.stat_points, StatPoints);
        request.dvs = spread!(self.dvs, Dvs);
        request.stat_exp = spread!(self.stat_exp, StatExp);
        request.boosts = spread!(self.boosts, Boosts);
        Ok(request)
    }
}

pub(crate) fn run(args: &Args) -> Outcome {
    let (output, screen) = (&args.output, args.output.screen());
    let reply = output.ask(&output.checked(args.request())?, &mut output.context())?;
    if output.json {
        return Ok(());
    }
    let (pokemon, boosted) = (reply.pokemon, reply.boosted.is_some());
    let nature = pokemon.nature().map(|nature| format!(", {nature}")).unwrap_or_default();
    let name = pokemon.species().map_or("Pokémon", |species| species.name());
    screen.line(format_args!("{name}, level {}{nature}", pokemon.level()))?;

    let widened =
        |values: Option<poke_mechanics::PerStat<u8>>| values.map(|values| values.map(u16::from));
    let columns = [
        ("base", widened(pokemon.base_stats())),
        ("IV", widened(pokemon.ivs())),
        ("EV", widened(pokemon.evs())),
        ("points", widened(pokemon.stat_points())),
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
