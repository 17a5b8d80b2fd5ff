use oddsmith_core::Result;
use oddsmith_ops::internal::narrow;
use oddsmith_ops::internal::poke::{BaseStats, Evs, FinishedStats, FittingDvs, FittingIvs};
use oddsmith_ops::internal::poke::{IvRangeRequest, ObservationFields, StatExp};

use super::Output;
use super::flags::{RULES, Spread, misuse};
use crate::failure::Outcome;
use crate::show::{Cell, Table};

/// Find the IVs or DVs that fit a Pokémon's stats
#[derive(clap::Args)]
#[command(
    after_help = "For several observations, repeat --level and --stats, and any --evs or --stat-exp.

Examples:
  oddsmith ivs Garchomp --rules gen4 --nature Adamant \\
      --level 78 --stats atk=278 --evs atk=190
  oddsmith ivs Mew --rules gen9 \\
      --level 20 --stats hp=74 --level 50 --stats hp=170"
)]
pub(crate) struct Args {
    /// A species or form, such as Rotom-Wash
    #[arg(required_unless_present = "base_stats")]
    species: Option<String>,
    #[arg(long, help = RULES)]
    rules: String,
    /// Such as Adamant [default: Serious]
    #[arg(long)]
    nature: Option<String>,
    /// The level at which its stats were seen
    #[arg(long, required = true)]
    level: Vec<i64>,
    /// Any of its stats then, such as hp=74,spe=49
    #[arg(long, required = true)]
    stats: Vec<Spread>,
    /// Its EVs then [default: 0]
    #[arg(long)]
    evs: Vec<Spread>,
    /// Gens 1-2: its stat experience then, in hp, atk, def, spe and spc [default: 65535]
    #[arg(long)]
    stat_exp: Vec<Spread>,
    /// All six, in place of a species
    #[arg(long)]
    base_stats: Option<Spread>,
    #[command(flatten)]
    output: Output,
}

impl Args {
    fn request(&self) -> Result<IvRangeRequest> {
        let mut request = IvRangeRequest::default();
        request.rules = self.rules.as_str().into();
        copy_flags!(self => request; texts: species, nature;);
        request.base_stats = spread!(self.base_stats, BaseStats);
        for (flag, given) in
            [("stats", &self.stats), ("evs", &self.evs), ("stat-exp", &self.stat_exp)]
        {
            if !given.is_empty() && given.len() != self.level.len() {
                return Err(misuse(format!("give --{flag} once for each --level")));
            }
        }
        for (place, &level) in self.level.iter().enumerate() {
            let mut seen = ObservationFields::default();
            seen.level = narrow(&seen, "level", level)?;
            seen.stats = spread!(self.stats.get(place), FinishedStats);
            seen.evs = spread!(self.evs.get(place), Evs);
            seen.stat_exp = spread!(self.stat_exp.get(place), StatExp);
            request.observations.push(seen);
        }
        Ok(request)
    }
}

pub(crate) fn run(args: &Args) -> Outcome {
    let output = &args.output;
    let reply = output.ask(&output.checked(args.request())?, &mut output.context())?;
    if output.json {
        return Ok(());
    }
    let (heading, fitting) = match (reply.ivs, reply.dvs) {
        (Some(FittingIvs { hp, atk, def, spa, spd, spe, .. }), _) => (
            "IVs",
            vec![("hp", hp), ("atk", atk), ("def", def), ("spa", spa), ("spd", spd), ("spe", spe)],
        ),
        (_, Some(FittingDvs { hp, atk, def, spe, spc, .. })) => {
            ("DVs", vec![("hp", hp), ("atk", atk), ("def", def), ("spe", spe), ("spc", spc)])
        }
        (None, None) => return Ok(()),
    };
    let rows = fitting.iter().map(|(stat, values)| [Cell::text(stat), Cell::text(runs(values))]);
    Ok(output.screen().table(&Table::new(["stat", heading], rows))?)
}

/// `[1, 2, 3, 7]` as `1 to 3, 7`.
fn runs(values: &[u8]) -> String {
    let run = |run: &[u8]| match run {
        [first, .., last] => format!("{first} to {last}"),
        _ => run[0].to_string(),
    };
    let runs: Vec<_> = values.chunk_by(|a, b| a + 1 == *b).map(run).collect();
    if runs.is_empty() { "none fits".into() } else { runs.join(", ") }
}
