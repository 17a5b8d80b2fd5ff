//! A target's defences, as flags.

use oddsmith_ops::internal::Entries;
use oddsmith_ops::internal::d20::{DamageTypes, RoutineDefenseFields};

#[derive(clap::Args)]
#[command(next_help_heading = "The target's defences, by damage type or `all`")]
pub(super) struct DefenseFlags {
    /// It takes half of these, such as fire,cold
    #[arg(long, value_name = "TYPES", value_delimiter = ',')]
    resistant: Vec<String>,
    /// It takes double of these
    #[arg(long, value_name = "TYPES", value_delimiter = ',')]
    vulnerable: Vec<String>,
    /// It takes none of these
    #[arg(long, value_name = "TYPES", value_delimiter = ',')]
    immune: Vec<String>,
    /// Points taken off, such as piercing=5
    #[arg(long, value_name = "TYPE=N", value_delimiter = ',', value_parser = points)]
    resistances: Vec<(String, u32)>,
    /// Points added, such as fire=10
    #[arg(long, value_name = "TYPE=N", value_delimiter = ',', value_parser = points)]
    weaknesses: Vec<(String, u32)>,
}

impl DefenseFlags {
    /// Each flag that was given takes the place of its field.
    pub(super) fn apply(&self, fields: &mut RoutineDefenseFields) {
        let by_type = [
            (&self.resistant, &mut fields.resistant),
            (&self.vulnerable, &mut fields.vulnerable),
            (&self.immune, &mut fields.immune),
        ];
        for (types, field) in by_type.into_iter().filter(|(types, _)| !types.is_empty()) {
            let covers_all = types.iter().any(|name| name.trim().eq_ignore_ascii_case("all"));
            *field = Some(match covers_all {
                true => DamageTypes::All(true),
                false => DamageTypes::Listed(types.clone()),
            });
        }
        let in_points = [
            (&self.resistances, &mut fields.resistances),
            (&self.weaknesses, &mut fields.weaknesses),
        ];
        for (points, field) in in_points.into_iter().filter(|(points, _)| !points.is_empty()) {
            *field = Some(Entries(points.clone()));
        }
    }
}

fn points(text: &str) -> Result<(String, u32), &'static str> {
    let read = |(name, points): (&str, &str)| Some((name.into(), points.trim().parse().ok()?));
    text.split_once('=').and_then(read).ok_or("expected a type and its points, such as fire=10")
}
