//! The shorthands of both games: `after`, an attack's `save`, and `riders`.

use alloc::format;

use oddsmith_core::{Error, ErrorKind, Result};

use crate::turn::model::{Lasts, Outcome, Resource, StepName};
use crate::turn::plan::{Draft, PlannedEffect};

/// What a step may wait for.
const AWAITED: [Outcome; 3] = [Outcome::Hit, Outcome::Crit, Outcome::Miss];

pub(crate) fn expand(draft: &mut Draft<'_>) -> Result<()> {
    after(draft)?;
    saves_after_hits(draft)?;
    draft.each("riders", draft.routine.get_riders(), |draft, _, damage| {
        draft.add_resource(&Resource::rider(damage.clone()), &draft.steps_at(&[StepName::ATTACK])?)
    })
}

/// The step needs a flag that any attack with that outcome sets for the round.
fn after(draft: &mut Draft<'_>) -> Result<()> {
    let mut flags = [None; AWAITED.len()];
    draft.each("steps", draft.routine.get_steps(), |draft, entry, step| {
        let Some(outcome) = step.common().after else { return Ok(()) };
        let Some(which) = AWAITED.iter().position(|&known| known == outcome.of_an_attack()) else {
            let names = AWAITED.map(Outcome::name);
            return Err(Error::unknown_name("outcome to wait for", outcome.name(), names));
        };
        let flag = match flags[which] {
            Some(flag) => flag,
            None => {
                let flag = draft.hidden_flag(Lasts::Round);
                let attacks = draft.steps_at(&[StepName::ATTACK])?;
                draft.put_effect(PlannedEffect::sets(flag, outcome), &attacks);
                *flags[which].insert(flag)
            }
        };
        if let Some(step) = draft.plan.steps.iter_mut().find(|step| step.entry == Some(entry)) {
            step.gate.when |= flag;
        }
        Ok(())
    })
}

/// The attack's hit sets a flag, which its save needs and then forgets.
fn saves_after_hits(draft: &mut Draft<'_>) -> Result<()> {
    let just_hit = draft.hidden_flag(Lasts::Round);
    draft.each_attack(|draft, place, attack| {
        let Some(save) = attack.get_save() else { return Ok(()) };
        if save.get_count() != 1 || save.get_after().is_some() {
            let field = if save.get_after().is_some() { "after" } else { "count" };
            let message = format!("a save that follows an attack has no `{field}` of its own");
            return Err(Error::new(ErrorKind::Syntax, message));
        }
        draft.put_effect(PlannedEffect::sets(just_hit, Outcome::Hit), &[place]);
        let save = &mut draft.plan.steps[place + 1];
        save.gate.when |= just_hit;
        save.forgets = just_hit;
        Ok(())
    })
}
