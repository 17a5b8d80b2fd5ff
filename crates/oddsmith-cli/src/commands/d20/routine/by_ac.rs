//! Builds against a range of ACs.

use oddsmith_core::Fraction;
use oddsmith_ops::internal::d20::{RoutineSweepReply, RoutineSweepRequest, RoutineSweepRow};

use super::{Args, Build, heading};
use crate::commands::d20::note_truncation;
use crate::failure::Outcome;
use crate::show::{Cell, Plot, Table, save_svg};

const FIRST_AC: i32 = 10;
/// How far the last AC is above the first, unless it is given.
const SPAN: i32 = 15;

pub(super) fn run(args: &Args, builds: &[Build]) -> Outcome {
    let (output, context) = (&args.output, &mut args.output.context());
    let sweeps = builds.iter().map(|build| args.ask(build, &request(args, build), context));
    let sweeps = sweeps.collect::<Outcome<Vec<_>>>()?;
    if let Some(path) = &args.svg {
        let mut plot = Plot::new("Damage by AC", ["armour class", "mean damage a round"]);
        for (build, sweep) in builds.iter().zip(&sweeps) {
            let points = sweep.rows.iter().map(|row| (f64::from(row.ac), a_round(row).to_f64()));
            plot = plot.line(&build.name, points);
        }
        save_svg(path, &[plot])?;
    }
    if !output.json {
        output.screen().table(&table(builds, &sweeps))?;
    }
    note_truncation(sweeps.iter().any(|sweep| sweep.truncated), output)
}

fn request(args: &Args, build: &Build) -> RoutineSweepRequest {
    let (own, mut sweep) = (build.request.clone(), RoutineSweepRequest::default());
    (sweep.routine, sweep.defenses) = (own.routine, own.defenses);
    (sweep.hp, sweep.rounds) = (own.hp, own.rounds);
    sweep.ac_from = args.ac_from.unwrap_or(FIRST_AC);
    sweep.ac_to = args.ac_to.unwrap_or(sweep.ac_from.saturating_add(SPAN));
    sweep
}

/// The mean damage a round, so that builds of different lengths compare.
fn a_round(row: &RoutineSweepRow) -> Fraction {
    row.total.checked_div(&(row.means.len() as u64).into()).unwrap_or_default()
}

fn table(builds: &[Build], sweeps: &[RoutineSweepReply]) -> Table {
    let mut headings = vec!["AC".to_owned()];
    let acs = sweeps.iter().take(1).flat_map(|sweep| &sweep.rows);
    let mut rows: Vec<_> = acs.map(|row| vec![Cell::whole(row.ac)]).collect();
    for (build, sweep) in builds.iter().zip(sweeps) {
        headings.extend([heading(builds, build, "damage a round", ""), String::new()]);
        if let Some(kill) = sweep.rows.first().and_then(|row| row.kill.as_ref()) {
            headings.push(heading(
                builds,
                build,
                &format!("dead by round {}", kill.len()),
                "dead: ",
            ));
        }
        for (cells, row) in rows.iter_mut().zip(&sweep.rows) {
            let mean = a_round(row);
            cells.extend([Cell::Number(mean.clone()), Cell::Bar(mean.to_f64())]);
            let dead = row.kill.as_ref().and_then(|kill| kill.last());
            cells.extend(dead.map(|dead| Cell::chance(dead.0.clone())));
        }
    }
    Table::new(headings, rows)
}
