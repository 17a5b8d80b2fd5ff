//! The damage that a step deals, once its outcome and resources are known.

use oddsmith_core::{Budget, Result};

use super::model::{Outcome, ResourceKind};
use super::plan::{Action, Plan};
use super::state::Set;
use super::step::Situation;
use crate::harm::{
    Amounts, Blow, CritRule, Defenses, Dice, Force, RolledWeapon, Share, WeaponRoll,
};
use crate::roll::Degree;

/// All that a step's damage depends on. Many situations share one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Strike {
    step: usize,
    outcome: Degree,
    /// The changes that bear on damage.
    changes: Set,
    riders: Set,
    rolls_twice: bool,
    may_reroll_die: bool,
}

impl Plan {
    pub(crate) fn strike(&self, now: &Situation, outcome: Degree) -> Strike {
        let harmful = now.changes.iter().filter(|&change| {
            let change = &self.changes[change];
            change.crit_dice > 0 || change.damage.parts().next().is_some()
        });
        Strike {
            step: now.step,
            outcome,
            changes: harmful.collect(),
            riders: self.of_kind(now.spent, ResourceKind::Rider),
            rolls_twice: !self.of_kind(now.spent, ResourceKind::RerollDamage).is_empty(),
            may_reroll_die: self.die_reroller(now, outcome).is_some(),
        }
    }
}

impl Strike {
    /// Whether some effect asks if the target took damage.
    pub(crate) fn is_watched(&self, plan: &Plan) -> bool {
        let effects = &plan.steps[self.step].effects;
        self.outcome >= Degree::Success && effects.iter().any(|e| e.on == Outcome::DamagingHit)
    }

    /// The weapon's dice, if they are rolled apart from the rest.
    pub(crate) fn weapon_roll(&self, plan: &Plan) -> Result<Option<WeaponRoll>> {
        let step = &plan.steps[self.step];
        let Some(weapon) = step.weapon.as_ref().filter(|_| self.outcome >= Degree::Success) else {
            return Ok(None);
        };
        let is_critical = self.outcome == Degree::CriticalSuccess;
        let repeats = is_critical && plan.crit_rule == CritRule::DoubleDice;
        let dice = match weapon.as_fair() {
            Some((count, sides)) if is_critical => {
                let changes = self.changes.iter().map(|change| plan.changes[change].crit_dice);
                let more = step.crit_dice + changes.sum::<u32>();
                let count = (u64::from(count) << u8::from(repeats)) + u64::from(more);
                Dice::counted(count, step.crit_sides.unwrap_or(sides))?
            }
            _ if repeats => weapon.clone() + weapon.clone(),
            _ => weapon.clone(),
        };
        Ok(Some(WeaponRoll { dice, twice: self.rolls_twice, may_reroll_die: self.may_reroll_die }))
    }

    /// The damage taken. `weapon` is what came of [`weapon_roll`](Self::weapon_roll).
    pub(crate) fn taken<A: Amounts>(
        &self,
        plan: &Plan,
        defenses: &Defenses,
        weapon: Option<A::Amount>,
        amounts: &mut A,
    ) -> Result<A::Amount> {
        let step = &plan.steps[self.step];
        let weapon = weapon.map(|rolled| RolledWeapon {
            damage_type: step.weapon_type.borrowed(),
            rolled,
            greatest: step.weapon.as_ref().map_or(0, Dice::greatest),
        });
        self.blow(plan, amounts.budget())?.taken(defenses, weapon, amounts)
    }

    fn blow<'a>(&self, plan: &'a Plan, budget: &mut Budget) -> Result<Blow<'a>> {
        let step = &plan.steps[self.step];
        let force = match (&step.action, self.outcome) {
            (Action::Attack(_), Degree::CriticalFailure) => Force::Plain(Share::Nothing),
            (Action::Attack(_), Degree::CriticalSuccess) => Force::Critical(plan.crit_rule),
            (Action::Attack(_), _) => Force::Plain(Share::Full),
            (Action::Save { on_success, evasion, .. }, outcome) => {
                Force::Plain(on_success.share(outcome, *evasion, plan.rules))
            }
            (Action::Auto(share), _) => Force::Plain(*share),
        };
        let mut blow = Blow::new(plan.rules, force);
        if step.is_attack() && self.outcome <= Degree::Failure {
            blow.add(&step.miss_damage, step.untyped.own.borrowed(), budget)?;
            return Ok(blow);
        }
        blow.add(&step.damage, step.untyped.own.borrowed(), budget)?;
        let changes = self.changes.iter().map(|change| &plan.changes[change].damage);
        let riders = self.riders.iter().map(|rider| &plan.resources[rider].damage);
        for damage in changes.chain(riders) {
            blow.add(damage, step.untyped.added.borrowed(), budget)?;
        }
        if let Force::Critical(_) = force {
            blow.add_extra(&step.crit_damage, step.untyped.critical.borrowed(), budget)?;
        }
        Ok(blow)
    }
}
