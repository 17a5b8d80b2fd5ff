//! One step of a plan.

use alloc::{format, vec::Vec};

use oddsmith_core::internal::in_range;
use oddsmith_core::{Error, ErrorKind, Result};

use super::PlannedEffect;
use crate::harm::{Damage, DamageType, Dice, Share};
use crate::roll::Roll;
use crate::rules::Rules;
use crate::turn::OnSuccess;
use crate::turn::judge::Judge;
use crate::turn::model::{AttackStep, Common, Dc, SaveStep, StepKind, StepName};
use crate::turn::state::{Gate, Set};

/// The most `crit_dice` of one step or change.
const MOST_CRIT_DICE: u32 = 100;

#[derive(Clone, Debug)]
pub(crate) struct PlannedStep {
    /// The place in the routine of the step that it is, or that it follows.
    pub(crate) entry: Option<usize>,
    /// A shorthand made it, so its outcomes are not its entry's.
    pub(crate) is_added: bool,
    pub(crate) name: Option<StepName>,
    pub(crate) action: Action,
    pub(crate) gate: Gate,
    pub(crate) roll: Roll,
    /// A success is a critical one.
    pub(crate) lifted: bool,
    /// Without the weapon's dice, once they are in `weapon`.
    pub(crate) damage: Damage,
    /// The weapon's dice, where some rule treats them apart from the other dice.
    pub(crate) weapon: Option<Dice>,
    /// False if its damage is a table of several types, where none comes first.
    pub(crate) has_weapon: bool,
    pub(crate) weapon_type: DamageType,
    pub(crate) untyped: Untyped,
    pub(crate) crit_damage: Damage,
    pub(crate) miss_damage: Damage,
    pub(crate) crit_dice: u32,
    /// The sides of the weapon's dice on a critical hit, if they change.
    pub(crate) crit_sides: Option<u32>,
    pub(crate) changes: Set,
    pub(crate) resources: Set,
    pub(crate) effects: Vec<PlannedEffect>,
    /// Flags that are cleared after it, even if it is skipped.
    pub(crate) forgets: Set,
}

#[derive(Clone, Debug)]
pub(crate) enum Action {
    Attack(Judge),
    Save { judge: Judge, dc: Dc, on_success: OnSuccess, evasion: bool },
    Auto(Share),
}

/// The type that damage without one has, by where it comes from.
#[derive(Clone, Debug)]
pub(crate) struct Untyped {
    /// In the step's own damage, on a hit or a miss.
    pub(crate) own: DamageType,
    /// In a change or rider.
    pub(crate) added: DamageType,
    /// In `crit_damage`.
    pub(crate) critical: DamageType,
}

impl Untyped {
    /// In a routine it all has the weapon's type.
    fn by_weapon(weapon: DamageType<&str>) -> Self {
        Self { own: weapon.owned(), added: weapon.owned(), critical: weapon.owned() }
    }

    /// In a [`Turn`](crate::Turn), additions have the type of the attack's damage if that has
    /// exactly one. Otherwise each is a type of its own.
    pub(crate) fn in_a_turn(damage: &Damage) -> Self {
        let only_or = |own| damage.only_type().unwrap_or(DamageType::Unnamed(own)).owned();
        Self { own: DamageType::UNNAMED.owned(), added: only_or(1), critical: only_or(2) }
    }
}

impl PlannedStep {
    pub(crate) fn new(action: Action, gate: Gate, damage: &Damage) -> Result<Self> {
        damage.check()?;
        let weapon_type = damage.weapon_type().unwrap_or(DamageType::UNNAMED);
        Ok(Self {
            entry: None,
            is_added: true,
            name: None,
            action,
            gate,
            roll: Roll::default(),
            lifted: false,
            damage: damage.clone(),
            weapon: None,
            has_weapon: damage.weapon_type().is_some(),
            weapon_type: weapon_type.owned(),
            untyped: Untyped::by_weapon(weapon_type),
            crit_damage: Damage::default(),
            miss_damage: Damage::default(),
            crit_dice: 0,
            crit_sides: None,
            changes: Set::EMPTY,
            resources: Set::EMPTY,
            effects: Vec::new(),
            forgets: Set::EMPTY,
        })
    }

    pub(super) fn listed(action: Action, gate: Gate, common: &Common) -> Result<Self> {
        in_range("count", common.count, 1..=1000)?;
        let step = Self::new(action, gate, &common.damage)?;
        Ok(Self { name: common.name.clone(), is_added: false, ..step })
    }

    pub(super) fn attack(attack: &AttackStep, gate: Gate, rules: Rules) -> Result<Self> {
        attack.get_roll().check()?;
        let crit_on = in_range("crit_on", attack.get_crit_on(), 2..=20)?;
        let judge = Judge::attack(rules, crit_on, attack.get_shift())?;
        let mut step = Self {
            roll: attack.get_roll().clone(),
            lifted: attack.get_auto_crit(),
            crit_damage: attack.get_crit_damage().clone(),
            miss_damage: attack.get_miss_damage().cloned().unwrap_or_default(),
            ..Self::listed(Action::Attack(judge), gate, &attack.common)?
        };
        if attack.typed_as_in_a_turn {
            step.untyped = Untyped::in_a_turn(&step.damage);
            if !step.has_weapon {
                // A turn needs no weapon for its types, so the first part may stand for one.
                step.weapon_type = step.damage.first_type().owned();
                step.has_weapon = true;
            }
        }
        step.admit(&step.crit_damage, "`crit_damage`")?;
        step.admit(&step.miss_damage, "`miss_damage`")?;
        step.crit_dice = crit_dice(attack.get_crit_dice(), rules)?;
        if step.crit_dice > 0 {
            step.fair_weapon("`crit_dice`")?;
        }
        Ok(step)
    }

    pub(super) fn save(save: &SaveStep, gate: Gate, rules: Rules) -> Result<Self> {
        save.get_roll().check()?;
        if let Some(damage) = save.get_concentration() {
            rules.require(Rules::Fifth, "concentration")?;
            damage.check()?;
        }
        let judge = Judge::save(rules, save.get_shift())?;
        let (on_success, evasion) = (save.get_on_success(), save.get_evasion());
        let action = Action::Save { judge, dc: save.dc.clone(), on_success, evasion };
        Ok(Self {
            roll: save.get_roll().clone(),
            lifted: evasion && rules == Rules::Pathfinder,
            ..Self::listed(action, gate, &save.common)?
        })
    }

    pub(crate) const fn is_attack(&self) -> bool {
        matches!(self.action, Action::Attack(_))
    }

    pub(crate) const fn kind(&self) -> StepKind {
        match self.action {
            Action::Attack(_) => StepKind::Attack,
            Action::Save { .. } => StepKind::Save,
            Action::Auto(_) => StepKind::Auto,
        }
    }

    /// Checks damage that may join the step's own.
    pub(super) fn admit(&self, damage: &Damage, what: &str) -> Result<()> {
        damage.check()?;
        if damage.has_untyped() {
            self.need_weapon(&format!("{what} without a type"))?;
        }
        Ok(())
    }

    pub(crate) fn need_weapon(&self, what: &str) -> Result<()> {
        if self.has_weapon {
            return Ok(());
        }
        let message = format!(
            "{what} needs the step's weapon, but a table of several damage types has no first; \
             write the damage as one sum, such as 1d8+4[piercing]+1d6[fire]"
        );
        Err(Error::new(ErrorKind::Syntax, message))
    }

    /// Sets the weapon's dice apart, if it has any, for a rule that acts on them.
    pub(super) fn set_weapon_apart(&mut self, what: &str) -> Result<()> {
        self.need_weapon(what)?;
        if self.weapon.is_none() {
            self.weapon = self.damage.take_weapon();
        }
        Ok(())
    }

    /// Sets the weapon apart for a rule that needs its single dice, and counts them.
    pub(crate) fn fair_weapon(&mut self, what: &str) -> Result<u32> {
        self.set_weapon_apart(what)?;
        let Some((count, _)) = self.weapon.as_ref().and_then(Dice::as_fair) else {
            let message = format!("{what} needs a weapon of plain dice, such as 2d6");
            return Err(Error::new(ErrorKind::Unsupported, message));
        };
        Ok(count)
    }
}

pub(super) fn crit_dice(given: Option<u32>, rules: Rules) -> Result<u32> {
    let Some(dice) = given else { return Ok(0) };
    rules.require(Rules::Fifth, "crit_dice")?;
    in_range("crit_dice", dice, 0..=MOST_CRIT_DICE)
}
