use std::path::{Path, PathBuf};

use oddsmith_core::{Budget, Result};
use oddsmith_ops::internal::Request;
use oddsmith_ops::internal::d20::{
    AttackFields, AttackReply, AttackRequest, AttackSweepReply, AttackSweepRequest, DamageTypes,
};

use super::roll::RollFlags;
use super::{note_kills, note_truncation};
use crate::commands::{Output, odds};
use crate::failure::Outcome;
use crate::show::{Cell, Plot, Table, chance, number, save_svg};

/// Give the exact damage of a turn of d20 attacks, against one AC or a range of them
#[derive(clap::Args)]
#[command(
    allow_negative_numbers = true,
    after_help = "Examples:
  oddsmith attack --ac 16 --modifier 7 --damage 1d8+4 --hp 45 --rounds 6
  oddsmith attack --modifier 7 --damage 1d6+4 --rider 3d6 --svg by-ac.svg"
)]
pub(crate) struct Args {
    /// The target's armour class; leave it out to sweep over many
    #[arg(long)]
    ac: Option<i32>,
    /// The first AC of the sweep
    #[arg(long, default_value_t = 10, value_name = "AC", conflicts_with = "ac")]
    ac_from: i32,
    /// The last AC of the sweep
    #[arg(long, default_value_t = 25, value_name = "AC", conflicts_with = "ac")]
    ac_to: i32,
    #[command(flatten)]
    attack: AttackFlags,
    #[command(flatten)]
    turn: TurnFlags,
    /// Draw the mean damage by AC in this file, and with --ac the distribution too
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
    #[command(flatten)]
    roll: RollFlags,
    #[command(flatten)]
    output: Output,
}

#[derive(clap::Args)]
struct AttackFlags {
    /// Damage on a hit, such as 2d6+4
    #[arg(long, value_name = "DICE", allow_hyphen_values = true)]
    damage: String,
    /// How many attacks in the turn [default: 1]
    #[arg(long)]
    count: Option<i64>,
    /// The lowest natural that is a critical hit [default: 20]
    #[arg(long, value_name = "FACE")]
    crit_on: Option<i64>,
    /// Every hit is critical
    #[arg(long)]
    auto_crit: bool,
    /// Added once to a critical hit (Brutal Critical)
    #[arg(long, value_name = "DICE", allow_hyphen_values = true)]
    crit_damage: Option<String>,
    /// Dealt on a miss (Graze)
    #[arg(long, value_name = "DICE", allow_hyphen_values = true)]
    miss_damage: Option<String>,
}

#[derive(clap::Args)]
struct TurnFlags {
    /// Added to the first hit of the turn (Sneak Attack)
    #[arg(long, value_name = "DICE", allow_hyphen_values = true)]
    rider: Option<String>,
    /// double_dice, double_total or max_plus_roll [default: double_dice]
    #[arg(long, value_name = "RULE")]
    crit_rule: Option<String>,
    /// The target takes half
    #[arg(long)]
    resistant: bool,
    /// The target takes double
    #[arg(long)]
    vulnerable: bool,
    /// The target's hit points, for the chance to kill
    #[arg(long, requires = "ac", conflicts_with_all = ["ac_from", "ac_to"])]
    hp: Option<i64>,
    /// For how many rounds to give that chance [default: 1]
    #[arg(long, requires = "hp", conflicts_with_all = ["ac_from", "ac_to"])]
    rounds: Option<i64>,
}

/// Beside one AC, the plot shows so many on each side of it.
const NEARBY_ACS: i32 = 8;

impl Args {
    fn request(&self) -> Result<AttackRequest> {
        let mut attack = AttackFields::default();
        attack.roll = self.roll.fields()?;
        attack.damage = self.attack.damage.as_str().into();
        copy_flags!(self.attack => attack;
            numbers: count, crit_on;
            switches: auto_crit;
            texts: crit_damage, miss_damage;
        );
        let mut request = AttackRequest::default();
        request.ac = self.ac.unwrap_or_default();
        request.turn.attacks = vec![attack];
        request.defenses.resistant = Some(DamageTypes::All(self.turn.resistant));
        request.defenses.vulnerable = Some(DamageTypes::All(self.turn.vulnerable));
        copy_flags!(self.turn => request.turn; texts: rider, crit_rule;);
        copy_flags!(self.turn => request.kill; numbers: hp, rounds;);
        Ok(request)
    }

    fn sweep(&self, request: AttackRequest) -> AttackSweepRequest {
        let mut sweep = AttackSweepRequest::default();
        (sweep.turn, sweep.defenses) = (request.turn, request.defenses);
        (sweep.ac_from, sweep.ac_to) = match self.ac {
            Some(ac) => (ac.saturating_sub(NEARBY_ACS), ac.saturating_add(NEARBY_ACS)),
            None => (self.ac_from, self.ac_to),
        };
        sweep
    }
}

pub(crate) fn run(args: &Args) -> Outcome {
    let (output, context) = (&args.output, &mut args.output.context());
    let AttackFlags { damage, crit_damage, miss_damage, .. } = &args.attack;
    let dice = [Some(damage), crit_damage.as_ref(), miss_damage.as_ref(), args.turn.rider.as_ref()];
    args.roll.check_dice(&dice, output)?;
    let request = output.checked(args.request())?;
    let truncated = if args.ac.is_some() {
        let turn = output.ask(&request, context)?;
        if let Some(path) = &args.svg {
            plot(path, args, &args.sweep(request).answer(&mut output.context())?, Some(&turn))?;
        }
        if !output.json {
            show_turn(&turn, output, context.budget_mut())?;
        }
        turn.truncated
    } else {
        let sweep = output.ask(&args.sweep(request), context)?;
        if let Some(path) = &args.svg {
            plot(path, args, &sweep, None)?;
        }
        if !output.json {
            output.screen().table(&sweep_table(&sweep))?;
        }
        sweep.truncated
    };
    note_truncation(truncated, output)
}

fn plot(path: &Path, args: &Args, sweep: &AttackSweepReply, turn: Option<&AttackReply>) -> Outcome {
    let damage = &args.attack.damage;
    let means = sweep.rows.iter().map(|row| (f64::from(row.ac), row.mean.to_f64()));
    let mut plots =
        vec![Plot::new("Damage by AC", ["armour class", "mean damage a turn"]).line(damage, means)];
    if let (Some(turn), Some(ac)) = (turn, args.ac) {
        let title = format!("One turn against AC {ac}");
        plots.push(Plot::distributions(title, "damage", &[(damage.clone(), &turn.pmf)])?);
    }
    save_svg(path, &plots)
}

fn sweep_table(sweep: &AttackSweepReply) -> Table {
    let rows = sweep.rows.iter().cloned().map(|row| {
        let (hit, crit) = (Cell::chance(row.any_hit.0), Cell::chance(row.any_crit.0));
        let bar = Cell::Bar(row.mean.to_f64());
        [Cell::whole(row.ac), hit, crit, Cell::Number(row.mean.0), bar]
    });
    Table::new(["AC", "any hit", "any crit", "mean damage", ""], rows)
}

fn show_turn(turn: &AttackReply, output: &Output, budget: &mut Budget) -> Outcome {
    let screen = output.screen();
    screen.table(&odds::chart("damage", &[(String::new(), &turn.pmf)], output.csv, budget)?)?;
    screen.line("")?;
    screen.line(format_args!("Mean damage: {}", number(&turn.mean)))?;
    for (hit, crit) in turn.hit.iter().zip(&turn.crit) {
        let (hit, crit) = (chance(&hit.0), chance(&crit.0));
        screen.line(format_args!("Each attack hits: {hit}; is critical: {crit}"))?;
    }
    let (hit, crit) = (chance(&turn.any_hit.0), chance(&turn.any_crit.0));
    screen.line(format_args!("At least one hits: {hit}; is critical: {crit}"))?;
    note_kills(turn.kill.as_deref(), output)
}
