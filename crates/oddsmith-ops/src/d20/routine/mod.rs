//! The ops `routine`, `routine_sweep`, `routine_play`, `duel` and `area`.

mod area;
mod build;
mod damage;
mod duel;
mod odds;
mod play;
mod resource;
mod step;

pub use area::{AreaReply, AreaRequest, AreaTargetFields};
pub use build::{
    ChangeFields, EffectFields, GateFields, PersistentFields, RoutineDefenseFields, RoutineFields,
};
pub use duel::{DuelReply, DuelRequest, DuelSide};
pub use odds::{
    RoutineReply, RoutineRequest, RoutineSweepReply, RoutineSweepRequest, RoutineSweepRow,
    StepOutcomes,
};
pub use play::{
    PlayedD20Roll, PlayedDamageDie, PlayedResource, PlayedRoutineRound, PlayedRoutineStep,
    RoutinePlayReply, RoutinePlayRequest,
};
pub use resource::{ResourceFields, ResourceName};
pub use step::{FollowingSaveFields, StepFields};

use d20_odds::routine::{Feature, Lasts, Mastery, Outcome, Rules, StepKind, Trigger};
use oddsmith_core::Result;

use crate::request::syntax;
use crate::values::names;

names!(listed: Rules, Lasts, Outcome, Mastery, Feature, StepKind; unlisted: Trigger);

/// Reads each entry of a list. An error starts with the place of the entry, as the library's do.
fn each<'a, F: 'a, T>(
    list: &str,
    entries: impl IntoIterator<Item = &'a F>,
    mut read: impl FnMut(&F) -> Result<T>,
) -> Result<Vec<T>> {
    let read = |(index, entry)| {
        read(entry).map_err(|error| error.with_context(format_args!("{list}[{index}]")))
    };
    entries.into_iter().enumerate().map(read).collect()
}

/// Refuses the first of `fields` that was given, since this kind of `owner` has no such field.
fn refuse(owner: std::fmt::Arguments<'_>, fields: &[(&str, bool)]) -> Result<()> {
    match fields.iter().find(|(_, given)| *given) {
        Some((field, _)) => Err(syntax(format!("`{field}` is no field of {owner}"))),
        None => Ok(()),
    }
}

/// Pairs the names of optional fields with whether each was given.
macro_rules! given {
    ($fields:expr; $($name:ident),+) => {
        [$((stringify!($name), $fields.$name.is_some())),+]
    };
}
use given;
