//! From a routine to its plan. Every mistake in a routine is found here, or in a shorthand.
//!
//! An error starts with the part at fault, counted from 0, as in `resources[1]: ...`.

use alloc::{format, vec::Vec};

use oddsmith_core::internal::{Sort, excerpt, in_range};
use oddsmith_core::{Error, ErrorKind, Result};

use super::step::crit_dice;
use super::{Action, Plan, PlannedChange, PlannedEffect, PlannedResource, PlannedStep};
use crate::exact::{check_count, check_limit};
use crate::harm::{CritRule, Share};
use crate::rules::Rules;
use crate::turn::model::{
    self, AttackStep, Change, Effect, Flag, Lasts, Outcome, Resource, ResourceKind, Routine, Step,
    StepName, Trigger,
};
use crate::turn::shorthand::{common, fifth, pathfinder};
use crate::turn::state::{Durations, Gate, Set, Uses};

/// The most flags, changes, effects, resources, riders or persistent damages.
const MOST_ENTRIES: u64 = 32;
const MOST_USES: u32 = 1000;

/// A plan in the making, to which shorthands add.
pub(crate) struct Draft<'a> {
    pub(crate) routine: &'a Routine,
    pub(crate) plan: Plan,
    /// The routine's attacks, each with its place in the plan. Any save of its own comes next.
    pub(crate) attacks: Vec<(usize, &'a AttackStep)>,
    /// How many flags there are, with names or without.
    flag_count: usize,
}

impl Plan {
    pub(crate) fn new(routine: &Routine) -> Result<Self> {
        check_sizes(routine)?;
        let mut draft = Draft::new(routine)?;
        draft.declare_flags()?;
        fifth::bring_flags(&mut draft);
        draft.each("steps", routine.get_steps(), Draft::add_step)?;
        draft.plan.start = draft.flags(routine.get_start()).map_err(|e| e.with_context("start"))?;
        draft
            .each("changes", routine.get_changes(), |draft, _, change| draft.add_change(change))?;
        draft
            .each("effects", routine.get_effects(), |draft, _, effect| draft.add_effect(effect))?;
        draft.each("resources", routine.get_resources(), |draft, _, resource| {
            draft.add_resource(resource, &draft.steps_at(&resource.at)?)
        })?;
        common::expand(&mut draft)?;
        fifth::expand(&mut draft)?;
        pathfinder::expand(&mut draft)?;
        draft.check_flags_get_set()?;
        Ok(draft.plan)
    }
}

fn check_sizes(routine: &Routine) -> Result<()> {
    let steps = routine.get_steps().map(|step| u64::from(step.common().count.max(1)));
    check_count("steps", steps.sum())?;
    check_count("rounds", routine.get_rounds().into())?;
    let lists = [
        ("flags", routine.get_flags().len()),
        ("changes", routine.get_changes().len()),
        ("effects", routine.get_effects().len()),
        ("resources", routine.get_resources().len()),
        ("riders", routine.get_riders().len()),
        ("persistent damages", routine.get_persistent().len()),
    ];
    lists.into_iter().try_for_each(|(what, len)| check_limit(what, len as u64, MOST_ENTRIES))
}

impl<'a> Draft<'a> {
    fn new(routine: &'a Routine) -> Result<Self> {
        let rules = routine.get_rules();
        if routine.get_crit_rule().is_some() {
            rules.require(Rules::Fifth, "crit_rule")?;
        }
        let plan = Plan {
            rules,
            crit_rule: match rules {
                Rules::Fifth => routine.get_crit_rule().unwrap_or_default(),
                Rules::Pathfinder => CritRule::DoubleTotal,
            },
            rounds: routine.get_rounds(),
            steps: Vec::new(),
            order: Vec::new(),
            changes: Vec::new(),
            resources: Vec::new(),
            listed_resources: routine.get_resources().len(),
            flags: Vec::new(),
            declared_flags: routine.get_flags().len(),
            durations: Durations::default(),
            start: Set::EMPTY,
        };
        Ok(Self { routine, plan, attacks: Vec::new(), flag_count: 0 })
    }

    /// Adds each entry of one of the routine's lists. An error says which is at fault.
    pub(crate) fn each<T>(
        &mut self,
        list: &str,
        entries: impl Iterator<Item = T>,
        mut add: impl FnMut(&mut Self, usize, T) -> Result<()>,
    ) -> Result<()> {
        for (index, entry) in entries.enumerate() {
            add(self, index, entry).map_err(|e| e.with_context(format_args!("{list}[{index}]")))?;
        }
        Ok(())
    }

    /// Visits each attack with its place in the plan. An error says which is at fault.
    pub(crate) fn each_attack(
        &mut self,
        mut visit: impl FnMut(&mut Self, usize, &'a AttackStep) -> Result<()>,
    ) -> Result<()> {
        for (place, attack) in self.attacks.clone() {
            let entry = self.plan.steps[place].entry.unwrap_or_default();
            visit(self, place, attack)
                .map_err(|e| e.with_context(format_args!("steps[{entry}]")))?;
        }
        Ok(())
    }

    /// The places of the attacks that meet a condition.
    pub(crate) fn attacks_that(&self, condition: impl Fn(&AttackStep) -> bool) -> Vec<usize> {
        let chosen = self.attacks.iter().filter(|(_, attack)| condition(attack));
        chosen.map(|&(place, _)| place).collect()
    }

    /// The places of the steps that have one of these names or kinds.
    pub(crate) fn steps_at(&self, names: &[StepName]) -> Result<Vec<usize>> {
        if names.is_empty() {
            return Err(Error::new(ErrorKind::OutOfRange, "`at` must name at least one step"));
        }
        let named = self.plan.steps.iter().enumerate().filter(|(_, step)| step.entry.is_some());
        let mut steps: Vec<(StepName, usize)> = Vec::new();
        for (place, step) in named {
            steps.push((step.kind().into(), place));
            steps.extend(step.name.clone().map(|name| (name, place)));
        }
        steps.order();
        steps.dedup();
        let mut wanted: Vec<_> = names.iter().collect();
        wanted.order();
        wanted.dedup();
        if let Some(name) = wanted.iter().find(|name| !steps.iter().any(|(own, _)| own == **name)) {
            let mut known: Vec<_> = steps.iter().map(|(name, _)| name.as_str()).collect();
            known.dedup();
            return Err(Error::unknown_name("step", name.as_str(), known));
        }
        let found = steps.iter().filter(|(name, _)| wanted.binary_search(&name).is_ok());
        let mut places: Vec<_> = found.map(|&(_, place)| place).collect();
        places.order();
        places.dedup();
        Ok(places)
    }

    /// A new flag without a name.
    pub(crate) fn hidden_flag(&mut self, lasts: Lasts) -> Set {
        let flag = Set::of(self.flag_count);
        self.flag_count += 1;
        match lasts {
            Lasts::Round => {}
            Lasts::NextRound => self.plan.durations.next_round |= flag,
            Lasts::Fight => self.plan.durations.fight |= flag,
        }
        flag
    }

    /// The flag of this name. If there is none yet, it is made to last so long.
    pub(crate) fn named_flag(&mut self, name: &Flag, lasts: Lasts) -> Set {
        self.plan.flag(name).unwrap_or_else(|| {
            let flag = self.hidden_flag(lasts);
            self.plan.flags.push((name.clone(), flag));
            flag
        })
    }

    fn declare_flags(&mut self) -> Result<()> {
        for (name, lasts) in self.routine.get_flags() {
            if self.plan.flag(name).is_some() {
                let message = format!("flags: `{}` is declared twice", excerpt(name.as_str()));
                return Err(Error::new(ErrorKind::Syntax, message));
            }
            self.named_flag(name, lasts);
        }
        Ok(())
    }

    fn flags<'f>(&self, names: impl Iterator<Item = &'f Flag>) -> Result<Set> {
        let mut flags = Set::EMPTY;
        for name in names {
            let known = self.plan.flags.iter().map(|(name, _)| name.as_str());
            let unknown = || Error::unknown_name("flag", name.as_str(), known);
            flags |= self.plan.flag(name).ok_or_else(unknown)?;
        }
        Ok(flags)
    }

    fn gate(&self, gate: &model::Gate) -> Result<Gate> {
        Ok(Gate { when: self.flags(gate.when.iter())?, unless: self.flags(gate.unless.iter())? })
    }

    /// A flag that nothing sets is most likely a slip.
    fn check_flags_get_set(&self) -> Result<()> {
        let effects = self.plan.steps.iter().flat_map(|step| &step.effects);
        let by_resources = self.plan.resources.iter().map(|resource| resource.set);
        let setters = effects.map(|effect| effect.set).chain(by_resources);
        let set = setters.fold(self.plan.start, |all, more| all | more);
        let Some((name, _)) = self.plan.flags.iter().find(|(_, flag)| !set.meets(*flag)) else {
            return Ok(());
        };
        let name = excerpt(name.as_str());
        let message = format!("flags: nothing sets `{name}`; set it at the start or by an effect");
        Err(Error::new(ErrorKind::Syntax, message))
    }

    fn add_step(&mut self, entry: usize, step: &'a Step) -> Result<()> {
        let (first, rules) = (self.plan.steps.len(), self.plan.rules);
        match step {
            Step::Attack(attack) => {
                self.plan.steps.push(PlannedStep::attack(attack, self.gate(&attack.gate)?, rules)?);
                self.attacks.push((first, attack));
                if let Some(save) = attack.get_save() {
                    let save =
                        self.gate(&save.gate).and_then(|g| PlannedStep::save(save, g, rules));
                    let save = save.map_err(|error| error.with_context("save"))?;
                    self.plan.steps.push(PlannedStep { is_added: true, ..save });
                }
            }
            Step::Save(save) => {
                self.plan.steps.push(PlannedStep::save(save, self.gate(&save.gate)?, rules)?);
            }
            Step::Auto(auto) => {
                let (action, gate) = (Action::Auto(Share::Full), self.gate(&auto.gate)?);
                self.plan.steps.push(PlannedStep::listed(action, gate, &auto.common)?);
            }
        }
        self.plan.steps[first..].iter_mut().for_each(|step| step.entry = Some(entry));
        for _ in 0..step.common().count {
            self.plan.order.extend(first..self.plan.steps.len());
        }
        Ok(())
    }

    fn add_change(&mut self, change: &Change) -> Result<()> {
        change.get_roll().check()?;
        let planned = PlannedChange {
            gate: self.gate(&change.gate)?,
            roll: change.get_roll().clone(),
            damage: change.get_damage().clone(),
            crit_dice: crit_dice(change.get_crit_dice(), self.plan.rules)?,
            auto_crit: change.get_auto_crit(),
        };
        let places = self.steps_at(&change.at)?;
        for &place in &places {
            let step = &mut self.plan.steps[place];
            step.admit(&planned.damage, "damage")?;
            if planned.crit_dice > 0 && step.is_attack() {
                step.fair_weapon("`crit_dice`")?;
            }
        }
        self.put_change(planned, &places);
        Ok(())
    }

    pub(crate) fn put_change(&mut self, change: PlannedChange, places: &[usize]) {
        for &place in places {
            self.plan.steps[place].changes |= Set::of(self.plan.changes.len());
        }
        self.plan.changes.push(change);
    }

    fn add_effect(&mut self, effect: &Effect) -> Result<()> {
        let planned = PlannedEffect {
            gate: self.gate(&effect.gate)?,
            on: effect.get_on(),
            set: self.flags(effect.get_set())?,
            clear: self.flags(effect.get_clear())?,
        };
        self.put_effect(planned, &self.steps_at(&effect.at)?);
        Ok(())
    }

    pub(crate) fn put_effect(&mut self, effect: PlannedEffect, places: &[usize]) {
        for &place in places {
            self.plan.steps[place].effects.push(effect);
        }
    }

    pub(crate) fn add_resource(&mut self, resource: &Resource, places: &[usize]) -> Result<()> {
        let (kind, trigger) = (resource.get_kind(), resource.get_trigger());
        check_trigger(kind, trigger)?;
        resource.get_dice().check()?;
        let planned = PlannedResource {
            gate: self.gate(&resource.gate)?,
            kind,
            dice: resource.get_dice().clone(),
            damage: resource.get_damage().clone(),
            trigger,
            set: self.flags(resource.get_set())?,
            limits: Uses {
                round: limit("per_round", resource.get_per_round())?,
                fight: limit("per_fight", resource.get_per_fight())?,
            },
        };
        for &place in places {
            let step = &mut self.plan.steps[place];
            fit(&planned, step)?;
            step.resources |= Set::of(self.plan.resources.len());
        }
        self.plan.resources.push(planned);
        Ok(())
    }
}

fn limit(what: &str, uses: Option<u32>) -> Result<Option<u16>> {
    let Some(uses) = uses else { return Ok(None) };
    Ok(Some(in_range(what, uses, 0..=MOST_USES)? as u16))
}

fn check_trigger(kind: ResourceKind, trigger: Trigger) -> Result<()> {
    let [first, second] = if kind.aids_a_roll() {
        [Outcome::Miss, Outcome::CriticalFailure]
    } else {
        [Outcome::Hit, Outcome::Crit]
    };
    let may_be_best = kind != ResourceKind::RerollDie;
    match trigger {
        Trigger::On(outcome) if [first, second].contains(&outcome.of_an_attack()) => Ok(()),
        Trigger::Best if may_be_best => Ok(()),
        _ => {
            let best = if may_be_best { " or `best`" } else { "" };
            let message = format!(
                "the trigger of a `{kind}` is `{first}` or `{second}`{best}, not `{trigger}`"
            );
            Err(Error::new(ErrorKind::Unsupported, message))
        }
    }
}

/// Checks that a resource works at a step, and readies the step for it.
fn fit(resource: &PlannedResource, step: &mut PlannedStep) -> Result<()> {
    let kind = resource.kind;
    let refusal = match step.action {
        Action::Attack(_) => None,
        _ if !kind.aids_a_roll() => Some(format!("a `{kind}` works only at attacks")),
        Action::Auto(_) => Some(format!("a `{kind}` works only at attacks and saves")),
        _ if resource.trigger == Trigger::Best => Some("`best` works only at attacks".into()),
        _ => None,
    };
    if let Some(message) = refusal {
        return Err(Error::new(ErrorKind::Unsupported, message));
    }
    match kind {
        ResourceKind::Rider => step.admit(&resource.damage, "a rider"),
        ResourceKind::RerollDamage => step.set_weapon_apart("rerolling damage"),
        ResourceKind::RerollDie => step.fair_weapon("rerolling a damage die").map(drop),
        ResourceKind::Reroll | ResourceKind::Die | ResourceKind::Succeed => Ok(()),
    }
}
