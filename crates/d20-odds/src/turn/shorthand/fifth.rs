//! The shorthands of D&D 5e: weapon masteries, feats and class features.

use alloc::format;

use oddsmith_core::{Error, ErrorKind, Result};

use crate::harm::Dice;
use crate::roll::Roll;
use crate::rules::Rules;
use crate::turn::model::{AttackStep, Feature, Flag, Lasts, Mastery, Outcome, Resource, Step};
use crate::turn::plan::{Draft, PlannedChange, PlannedEffect, PlannedStep};
use crate::turn::state::{Gate, Set};

const FEATURES: [Feature; 3] = [Feature::StudiedAttacks, Feature::SavageAttacker, Feature::Piercer];

fn vexes(attack: &AttackStep) -> bool {
    attack.get_mastery() == Some(Mastery::Vex)
}

fn topples(attack: &AttackStep) -> bool {
    attack.get_mastery() == Some(Mastery::Topple)
}

fn studies(attack: &AttackStep) -> bool {
    attack.has(Feature::StudiedAttacks)
}

/// Makes the flags that the routine's own gates and effects may name.
pub(crate) fn bring_flags(draft: &mut Draft<'_>) {
    for step in draft.routine.get_steps() {
        let Step::Attack(attack) = step else { continue };
        if vexes(attack) {
            draft.named_flag(&Flag::VEXED, Lasts::NextRound);
        }
        if topples(attack) {
            draft.named_flag(&Flag::PRONE, Lasts::Round);
        }
        if studies(attack) {
            draft.named_flag(&Flag::STUDIED, Lasts::NextRound);
        }
    }
}

pub(crate) fn expand(draft: &mut Draft<'_>) -> Result<()> {
    draft.each_attack(|draft, place, attack| {
        prepare(&mut draft.plan.steps[place], attack, draft.plan.rules)
    })?;
    advantage_on_next_attack(draft, &Flag::VEXED, Outcome::DamagingHit, vexes);
    advantage_on_next_attack(draft, &Flag::STUDIED, Outcome::Miss, studies);
    topple(draft);
    shared_resource(draft, Feature::SavageAttacker, &Resource::reroll_damage())?;
    shared_resource(draft, Feature::Piercer, &Resource::reroll_die())
}

/// Checks one attack, and does what concerns it alone.
fn prepare(step: &mut PlannedStep, attack: &AttackStep, rules: Rules) -> Result<()> {
    for feature in FEATURES.into_iter().filter(|&feature| attack.has(feature)) {
        rules.require(Rules::Fifth, feature.name())?;
    }
    if attack.has(Feature::SavageAttacker) {
        step.need_weapon("`savage_attacker`")?;
    }
    if attack.has(Feature::Piercer) {
        step.fair_weapon("`piercer`")?;
        step.crit_dice += 1;
    }
    let Some(mastery) = attack.get_mastery() else { return Ok(()) };
    rules.require(Rules::Fifth, "mastery")?;
    match mastery {
        Mastery::Graze if attack.get_miss_damage().is_none() => graze(step),
        Mastery::Topple if attack.get_save().is_none() => {
            Err(Error::new(ErrorKind::Syntax, "the mastery `topple` needs the target's `save`"))
        }
        Mastery::Graze | Mastery::Topple | Mastery::Vex | Mastery::Nick => Ok(()),
        Mastery::Cleave | Mastery::Push | Mastery::Sap | Mastery::Slow => {
            let message = format!(
                "the mastery `{mastery}` is not covered, as it does not bear on the damage to one \
                 target; leave it out"
            );
            Err(Error::new(ErrorKind::Unsupported, message))
        }
    }
}

/// A miss deals the flat damage of the weapon's type, which stands for the ability modifier.
fn graze(step: &mut PlannedStep) -> Result<()> {
    step.need_weapon("`graze`")?;
    let weapon_type = step.weapon_type.borrowed();
    let own = step.damage.typed_parts(weapon_type).filter(|&(own, _)| own == weapon_type);
    step.miss_damage = own.fold(Dice::flat(0), |sum, (_, dice)| sum + dice.without_dice()).into();
    Ok(())
}

/// Some attacks set a flag on an outcome. The next attack of any kind has advantage and clears it.
fn advantage_on_next_attack(
    draft: &mut Draft<'_>,
    name: &Flag,
    on: Outcome,
    sets_it: fn(&AttackStep) -> bool,
) {
    let setters = draft.attacks_that(sets_it);
    if setters.is_empty() {
        return;
    }
    let flag = draft.named_flag(name, Lasts::NextRound);
    advantage_while(draft, flag);
    draft.put_effect(PlannedEffect::clears(flag, Outcome::Always), &draft.attacks_that(|_| true));
    draft.put_effect(PlannedEffect::sets(flag, on), &setters);
}

/// The attack's save is made unless the target is prone, and a failure knocks it prone.
fn topple(draft: &mut Draft<'_>) {
    let attacks = draft.attacks_that(topples);
    if attacks.is_empty() {
        return;
    }
    let prone = draft.named_flag(&Flag::PRONE, Lasts::Round);
    advantage_while(draft, prone);
    for attack in attacks {
        let save = &mut draft.plan.steps[attack + 1];
        save.gate.unless |= prone;
        save.effects.push(PlannedEffect::sets(prone, Outcome::Failure));
    }
}

fn advantage_while(draft: &mut Draft<'_>, flag: Set) {
    let (gate, roll) = (Gate::when(flag), Roll::new(0).advantage());
    let change = PlannedChange { gate, roll, ..PlannedChange::default() };
    draft.put_change(change, &draft.attacks_that(|_| true));
}

/// One resource for all the attacks that have a feature.
fn shared_resource(draft: &mut Draft<'_>, feature: Feature, resource: &Resource) -> Result<()> {
    let attacks = draft.attacks_that(|attack| attack.has(feature));
    if attacks.is_empty() { Ok(()) } else { draft.add_resource(resource, &attacks) }
}
