//! The shorthands of Pathfinder 2e: the multiple attack penalty, weapon traits and persistent
//! damage.

use alloc::format;
use core::mem::take;
use core::ops::RangeInclusive;

use oddsmith_core::internal::in_range;
use oddsmith_core::{Error, ErrorKind, Result};

use crate::harm::{Damage, Dice, Share};
use crate::roll::Roll;
use crate::rules::Rules;
use crate::turn::OnSuccess;
use crate::turn::judge::Judge;
use crate::turn::model::{AttackStep, Dc, Feature, Lasts, Outcome, Persistent};
use crate::turn::plan::{Action, Draft, PlannedChange, PlannedEffect, PlannedStep};
use crate::turn::state::{Gate, Set};

const FEATURES: [Feature; 3] = [Feature::Agile, Feature::NoMap, Feature::Keen];
const PENALTY: i32 = -5;
const AGILE_PENALTY: i32 = -4;
const KEEN_NATURAL: u8 = 19;
/// The sides of a deadly or fatal die.
const TRAIT_SIDES: RangeInclusive<u32> = 2..=100;
/// The flat check that ends persistent damage.
const RECOVERY_DC: i32 = 15;

pub(crate) fn expand(draft: &mut Draft<'_>) -> Result<()> {
    draft.each_attack(|draft, place, attack| {
        weapon_traits(&mut draft.plan.steps[place], attack, draft.plan.rules)
    })?;
    if draft.plan.rules == Rules::Pathfinder {
        multiple_attack_penalty(draft);
    }
    draft.each("persistent", draft.routine.get_persistent(), |draft, _, entry| {
        persistent(draft, entry)
    })
}

fn weapon_traits(step: &mut PlannedStep, attack: &AttackStep, rules: Rules) -> Result<()> {
    for feature in FEATURES.into_iter().filter(|&feature| attack.has(feature)) {
        rules.require(Rules::Pathfinder, feature.name())?;
    }
    if attack.has(Feature::Keen)
        && let Action::Attack(Judge::PathfinderAttack { crit_on, .. }) = &mut step.action
    {
        *crit_on = KEEN_NATURAL.min(*crit_on);
    }
    if let Some(sides) = attack.get_deadly() {
        rules.require(Rules::Pathfinder, "deadly")?;
        in_range("deadly", sides, TRAIT_SIDES)?;
        let count = step.fair_weapon("`deadly`")?.saturating_sub(1).clamp(1, 3);
        step.crit_damage = take(&mut step.crit_damage) + Dice::new(count, sides);
    }
    if let Some(sides) = attack.get_fatal() {
        rules.require(Rules::Pathfinder, "fatal")?;
        in_range("fatal", sides, TRAIT_SIDES)?;
        step.fair_weapon("`fatal`")?;
        step.crit_sides = Some(sides);
        step.crit_damage = take(&mut step.crit_damage) + Dice::new(1, sides);
    }
    Ok(())
}

/// Two flags count the round's attacks, and each is worth one penalty.
fn multiple_attack_penalty(draft: &mut Draft<'_>) {
    let counts = |attack: &AttackStep| !attack.has(Feature::NoMap);
    let mut earlier = Set::EMPTY;
    for _ in 0..2 {
        let made = draft.hidden_flag(Lasts::Round);
        let count = PlannedEffect::sets(made, Outcome::Always);
        let count = PlannedEffect { gate: Gate::when(earlier), ..count };
        draft.put_effect(count, &draft.attacks_that(counts));
        for (agile, penalty) in [(false, PENALTY), (true, AGILE_PENALTY)] {
            let (gate, roll) = (Gate::when(made), Roll::new(penalty));
            let pays = |attack: &AttackStep| counts(attack) && attack.has(Feature::Agile) == agile;
            let change = PlannedChange { gate, roll, ..PlannedChange::default() };
            draft.put_change(change, &draft.attacks_that(pays));
        }
        earlier = made;
    }
}

/// Attacks set a flag. After the round's steps the damage is dealt, and a flat check may clear it.
fn persistent(draft: &mut Draft<'_>, entry: &Persistent) -> Result<()> {
    draft.plan.rules.require(Rules::Pathfinder, "persistent")?;
    let unsupported = |message| Err(Error::new(ErrorKind::Unsupported, message));
    let on = entry.get_on().of_an_attack();
    if !matches!(on, Outcome::Hit | Outcome::Crit) {
        return unsupported(format!(
            "persistent damage comes on a `hit` or a `crit`, not on `{on}`"
        ));
    }
    let attacks = draft.steps_at(&entry.at)?;
    if !attacks.iter().all(|&place| draft.plan.steps[place].is_attack()) {
        return unsupported("only attacks inflict persistent damage".into());
    }
    let (inflicted, doubled) = (draft.hidden_flag(Lasts::Fight), draft.hidden_flag(Lasts::Fight));
    draft.put_effect(PlannedEffect::sets(inflicted, on), &attacks);
    let (damage, plain) = (entry.get_damage(), Gate { when: inflicted, unless: doubled });
    end_round_with(draft, PlannedStep::new(Action::Auto(Share::Full), plain, damage)?);
    if on == Outcome::Hit {
        draft.put_effect(PlannedEffect::sets(doubled, Outcome::Crit), &attacks);
        let twice = PlannedStep::new(Action::Auto(Share::Double), Gate::when(doubled), damage)?;
        end_round_with(draft, twice);
    }
    let flat_check = Action::Save {
        judge: Judge::PassOrFail,
        dc: Dc::Fixed(RECOVERY_DC),
        on_success: OnSuccess::Nothing,
        evasion: false,
    };
    let mut recovery = PlannedStep::new(flat_check, Gate::when(inflicted), &Damage::default())?;
    recovery.effects.push(PlannedEffect::clears(inflicted | doubled, Outcome::Success));
    end_round_with(draft, recovery);
    Ok(())
}

fn end_round_with(draft: &mut Draft<'_>, step: PlannedStep) {
    draft.plan.order.push(draft.plan.steps.len());
    draft.plan.steps.push(step);
}
