//! Builds against one target each: round by round, or the damage of the first round.

use std::path::Path;

use oddsmith_core::{Fraction, Pmf};
use oddsmith_ops::internal::d20::RoutineReply;

use super::{Args, Build, heading};
use crate::commands::d20::note_truncation;
use crate::commands::odds;
use crate::failure::Outcome;
use crate::show::{Cell, Plot, Table, number, save_svg};

pub(super) fn run(args: &Args, builds: &[Build], by_damage: bool) -> Outcome {
    let (output, context) = (&args.output, &mut args.output.context());
    let replies = builds.iter().map(|build| args.ask(build, &build.request, context));
    let replies = replies.collect::<Outcome<Vec<_>>>()?;
    let first_rounds: Vec<(String, &Pmf)> = builds
        .iter()
        .zip(&replies)
        .map(|(build, reply)| (build.name.clone(), &*reply.pmfs[0]))
        .collect();
    if let Some(path) = &args.svg {
        if by_damage {
            save_svg(path, &[Plot::distributions("The first round", "damage", &first_rounds)?])?;
        } else {
            plot(path, builds, &replies)?;
        }
    }
    if output.json {
        return Ok(());
    }

    let screen = output.screen();
    if by_damage {
        screen.table(&odds::chart("damage", &first_rounds, output.csv, context.budget_mut())?)?;
    } else {
        screen.table(&rounds(builds, &replies))?;
    }
    screen.line("")?;
    for (build, reply) in builds.iter().zip(&replies) {
        screen.line(summary(build, reply))?;
    }
    if let ([build], [reply], false) = (builds, &replies[..], by_damage) {
        for table in [Some(steps(build, reply)), flags_and_uses(build, reply)].into_iter().flatten()
        {
            screen.line("")?;
            screen.aside(&table)?;
        }
    }
    note_truncation(replies.iter().any(|reply| reply.truncated), output)
}

fn summary(build: &Build, reply: &RoutineReply) -> String {
    let rounds = match reply.means.len() {
        1 => "1 round".into(),
        several => format!("{several} rounds"),
    };
    let ac = build.request.ac.map(|ac| format!("AC {ac}"));
    let hp = build.request.hp.map(|hp| format!("{hp} HP"));
    let target: Vec<_> = ac.into_iter().chain(hp).collect();
    let against = if target.is_empty() { "" } else { " against " };
    format!("{}: {} in {rounds}{against}{}", build.name, number(&reply.total), target.join(", "))
}

fn rounds(builds: &[Build], replies: &[RoutineReply]) -> Table {
    let longest = replies.iter().map(|reply| reply.means.len()).max().unwrap_or(0);
    let mut headings = vec!["round".to_owned()];
    let mut rows: Vec<_> = (1..=longest).map(|round| vec![Cell::whole(round)]).collect();
    for (build, reply) in builds.iter().zip(replies) {
        headings.extend([heading(builds, build, "mean damage", ""), String::new()]);
        for (round, row) in rows.iter_mut().enumerate() {
            row.extend(match reply.means.get(round) {
                Some(mean) => [Cell::Number(mean.0.clone()), Cell::Bar(mean.to_f64())],
                None => [Cell::text(""), Cell::Bar(0.0)],
            });
        }
        let Some(kill) = &reply.kill else { continue };
        headings.push(heading(builds, build, "dead", "dead: "));
        for (round, row) in rows.iter_mut().enumerate() {
            row.push(kill.get(round).map_or(Cell::text(""), |dead| Cell::chance(dead.0.clone())));
        }
    }
    Table::new(headings, rows)
}

/// How often each step ends in each way, in the first round.
fn steps(build: &Build, reply: &RoutineReply) -> Table {
    let steps = build.request.routine.steps.iter().zip(&reply.outcomes);
    let rows = steps.zip(1..).map(|((step, ends), number)| {
        let failures = &ends.critical_failure.0 + &ends.failure.0;
        let times = [failures, ends.success.0.clone(), ends.critical_success.0.clone()];
        let name = step.name.clone().unwrap_or_else(|| format!("step {number}"));
        [Cell::text(name)].into_iter().chain(times.map(Cell::Number)).collect::<Vec<_>>()
    });
    Table::new(["in round 1", "failures", "successes", "criticals"], rows)
}

/// By round: the chance of each flag, and the mean uses of each resource.
fn flags_and_uses(build: &Build, reply: &RoutineReply) -> Option<Table> {
    if reply.flags.0.is_empty() && reply.spent.is_empty() {
        return None;
    }
    let flags = reply.flags.0.iter().map(|(name, _)| name.clone());
    let resources = build.request.routine.resources.iter().flatten().zip(1..);
    let resources = resources.map(|(_, number)| format!("uses of resource {number}"));
    let rows = (0..reply.means.len()).map(|round| {
        let flags = reply.flags.0.iter().map(|(_, set)| Cell::chance(set[round].0.clone()));
        let uses = reply.spent.iter().map(|uses| Cell::Number(uses[round].0.clone()));
        [Cell::whole(round + 1)].into_iter().chain(flags).chain(uses).collect::<Vec<_>>()
    });
    Some(Table::new(["round".to_owned()].into_iter().chain(flags).chain(resources), rows))
}

fn plot(path: &Path, builds: &[Build], replies: &[RoutineReply]) -> Outcome {
    let points = |values: Vec<&Fraction>, scale: f64| -> Vec<_> {
        (1..).zip(values).map(|(round, value)| (f64::from(round), scale * value.to_f64())).collect()
    };
    let mut damage = Plot::new("Damage by round", ["round", "mean damage"]);
    let mut kills = Plot::new("Dead by each round", ["round", "chance (%)"]);
    for (build, reply) in builds.iter().zip(replies) {
        damage = damage.line(&build.name, points(reply.means.iter().map(|m| &m.0).collect(), 1.0));
        if let Some(kill) = &reply.kill {
            let chances = kill.iter().map(|dead| dead.as_fraction());
            kills = kills.line(&build.name, points(chances.collect(), 100.0));
        }
    }
    let has_kills = replies.iter().any(|reply| reply.kill.is_some());
    save_svg(path, &[damage, kills][..1 + usize::from(has_kills)])
}
