//! One build, played with real dice.

use d20_odds::Degree;
use d20_odds::routine::StepKind;
use oddsmith_ops::internal::d20::{PlayedD20Roll, PlayedRoutineStep, RoutinePlayRequest};

use super::{Args, Build};
use crate::commands::d20::note_truncation;
use crate::commands::flags::misuse;
use crate::failure::Outcome;
use crate::show::{Cell, Table};

pub(super) fn run(args: &Args, builds: &[Build]) -> Outcome {
    let output = &args.output;
    let [build] = builds else { return output.checked(Err(misuse("--play takes one build"))) };
    let (own, mut play) = (build.request.clone(), RoutinePlayRequest::default());
    (play.routine, play.defenses, play.ac, play.rounds) =
        (own.routine, own.defenses, own.ac, own.rounds);
    play.seed = args.seed.map(Into::into);
    let played = args.ask(build, &play, &mut output.context())?;
    if output.json {
        return Ok(());
    }
    let rounds = played.rounds.iter().zip(1..);
    let rows =
        rounds.flat_map(|(round, number)| round.steps.iter().map(move |step| row(number, step)));
    let headings = ["round", "step", "roll", "outcome", "spent", "dice", "damage"];
    output.screen().table(&Table::new(headings, rows))?;
    let damage: i128 = played.rounds.iter().map(|round| i128::from(round.damage)).sum();
    output.screen().line("")?;
    output.screen().line(format_args!("Damage in all: {damage}"))?;
    note_truncation(played.truncated, output)
}

fn row(round: u32, step: &PlayedRoutineStep) -> [Cell; 7] {
    let name = match (&step.name, step.index, *step.kind) {
        (Some(name), ..) => name,
        (None, None, StepKind::Auto) => "persistent",
        (None, None, _) => "flat check",
        (None, _, kind) => kind.name(),
    };
    let outcome = match (*step.kind, *step.outcome) {
        (StepKind::Auto, _) => "",
        (StepKind::Attack, Degree::CriticalSuccess) => "crit",
        (StepKind::Attack, Degree::Success) => "hit",
        (StepKind::Attack, _) => "miss",
        (_, degree) => degree.name(),
    };
    [
        Cell::whole(round),
        Cell::text(name),
        Cell::text(joined(step.rolls.iter().map(d20), ", then ")),
        Cell::text(outcome),
        Cell::text(joined(step.spent.iter().map(|spent| spent.kind.name()), " ")),
        Cell::text(joined(step.damage_dice.iter().map(|die| die.value), " ")),
        Cell::whole(step.damage),
    ]
}

/// The total and the faces: `21 (14 9)`.
fn d20(roll: &PlayedD20Roll) -> String {
    format!("{} ({})", roll.total, joined(&roll.faces, " "))
}

fn joined(items: impl IntoIterator<Item: ToString>, between: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(between)
}
