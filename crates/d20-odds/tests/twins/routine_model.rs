//! Small routines, described apart from the library's types so that brute force can read them.

use d20_odds::routine::{
    AttackStep, AutoStep, Change, Effect, Flag, Lasts, Outcome, Resource, ResourceKind, Routine,
    Rules, SaveStep, StepKind, Target, Trigger,
};
use d20_odds::{CritRule, Damage, Defenses, Dice, Mode, Roll};
use proptest::prelude::*;
use proptest::{collection::vec, option, sample::select};

pub(crate) static FLAGS: [Flag; 2] = [Flag::new("x"), Flag::new("y")];

/// A flag's number, and whether it must be set.
pub(crate) type Gate = Option<(usize, bool)>;

#[derive(Clone, Debug)]
pub(crate) struct PlainStep {
    pub(crate) kind: StepKind,
    pub(crate) gate: Gate,
    pub(crate) modifier: i64,
    pub(crate) mode: Mode,
    pub(crate) crit_on: i64,
    pub(crate) crit_dice: usize,
    /// The weapon is `count`d`sides`. It and `flat` are steel.
    pub(crate) count: usize,
    pub(crate) sides: i64,
    pub(crate) flat: i64,
}

/// At attacks: a source, a modifier, and a flat amount of fire.
#[derive(Clone, Debug)]
pub(crate) struct PlainChange(pub(crate) Gate, pub(crate) Mode, pub(crate) i64, pub(crate) i64);

/// After every step: sets a flag or clears it.
#[derive(Clone, Debug)]
pub(crate) struct PlainEffect {
    pub(crate) gate: Gate,
    pub(crate) on: Outcome,
    pub(crate) flag: usize,
    pub(crate) sets: bool,
}

/// At attacks. A die is 1d3, and a rider 1d2 of fire.
#[derive(Clone, Debug)]
pub(crate) struct PlainResource {
    pub(crate) kind: ResourceKind,
    pub(crate) gate: Gate,
    pub(crate) trigger: Trigger,
    pub(crate) per_round: bool,
    pub(crate) sets: Option<usize>,
}

/// Every AC and DC is [`GOAL`]. The first flag is set at the start.
#[derive(Clone, Debug)]
pub(crate) struct PlainRoutine {
    pub(crate) rules: Rules,
    pub(crate) crit_rule: CritRule,
    pub(crate) rounds: usize,
    pub(crate) lasts: [Lasts; 2],
    pub(crate) steps: Vec<PlainStep>,
    pub(crate) changes: Vec<PlainChange>,
    pub(crate) effects: Vec<PlainEffect>,
    pub(crate) resources: Vec<PlainResource>,
    /// Steel loses 1 point, and is then halved.
    pub(crate) armoured: bool,
    pub(crate) hp: i64,
}

pub(crate) const GOAL: i64 = 14;

fn gates() -> impl Strategy<Value = Gate> {
    option::weighted(0.35, (0..2usize, any::<bool>()))
}

fn modes() -> impl Strategy<Value = Mode> {
    select(&[Mode::Normal, Mode::Normal, Mode::Advantage, Mode::Disadvantage][..])
}

fn steps(kinds: &'static [StepKind]) -> impl Strategy<Value = PlainStep> {
    let weapon = (1..=2usize, 2..=3i64, -2..=2i64);
    (select(kinds), gates(), -2..12i64, modes(), 18..=20i64, 0..=1usize, weapon).prop_map(
        |(kind, gate, modifier, mode, crit_on, crit_dice, (count, sides, flat))| {
            let crit_dice = if count == 1 { crit_dice } else { 0 };
            PlainStep { kind, gate, modifier, mode, crit_on, crit_dice, count, sides, flat }
        },
    )
}

pub(crate) fn triggers(kind: ResourceKind) -> [Trigger; 3] {
    match kind {
        ResourceKind::RerollDie => [Outcome::Hit, Outcome::Crit, Outcome::Hit].map(Trigger::On),
        ResourceKind::Rider | ResourceKind::RerollDamage => {
            [Outcome::Hit.into(), Outcome::Crit.into(), Trigger::Best]
        }
        _ => [Outcome::Miss.into(), Outcome::CriticalFailure.into(), Trigger::Best],
    }
}

fn resources() -> impl Strategy<Value = PlainResource> {
    let trigger = select(&[0, 0, 1, 2, 2][..]);
    (select(ResourceKind::ALL), gates(), trigger, any::<bool>(), option::weighted(0.3, 0..2usize))
        .prop_map(|(kind, gate, trigger, per_round, sets)| PlainResource {
            kind,
            gate,
            trigger: triggers(kind)[trigger],
            per_round,
            sets,
        })
}

pub(crate) fn routines() -> impl Strategy<Value = PlainRoutine> {
    let change = (gates(), modes(), -2..=2i64, 0..=2i64);
    let change = change.prop_map(|(gate, mode, plus, fire)| PlainChange(gate, mode, plus, fire));
    let effect = || {
        (gates(), select(Outcome::ALL), 0..2usize, any::<bool>())
            .prop_map(|(gate, on, flag, sets)| PlainEffect { gate, on, flag, sets })
    };
    let game = (select(Rules::ALL), select(CritRule::ALL), 1..=3usize, any::<bool>(), 1..12i64);
    let lasts = [select(Lasts::ALL), select(Lasts::ALL)];
    let steps = (steps(&[StepKind::Attack]), option::of(steps(StepKind::ALL)));
    let parts = (vec(change, 0..3), effect(), vec(effect(), 0..3), vec(resources(), 0..4));
    (game, lasts, steps, parts).prop_map(|(game, lasts, (first, second), parts)| {
        let ((rules, crit_rule, rounds, armoured, hp), (changes, setter, mut effects, resources)) =
            (game, parts);
        // Something must set each flag.
        effects.push(PlainEffect { flag: 1, sets: true, ..setter });
        let mut steps: Vec<_> = [first].into_iter().chain(second).collect();
        let mut crit_rule = crit_rule;
        if rules == Rules::Pathfinder {
            crit_rule = CritRule::DoubleTotal;
            steps.iter_mut().for_each(|step| step.crit_dice = 0);
        }
        PlainRoutine {
            rules,
            crit_rule,
            rounds,
            lasts,
            steps,
            changes,
            effects,
            resources,
            armoured,
            hp,
        }
    })
}

fn gated<B>(builder: B, gate: Gate, when: fn(B, Flag) -> B, unless: fn(B, Flag) -> B) -> B {
    match gate {
        Some((flag, true)) => when(builder, FLAGS[flag].clone()),
        Some((flag, false)) => unless(builder, FLAGS[flag].clone()),
        None => builder,
    }
}

impl PlainRoutine {
    pub(crate) fn target(&self) -> Target {
        let armour = Defenses::new().resistant("steel").resistance("steel", 1);
        let target = Target::new().ac(GOAL as i32).hp(self.hp as u32);
        if self.armoured { target.defenses(armour) } else { target }
    }

    pub(crate) fn build(&self) -> Routine {
        let mut routine = Routine::new(self.rules).rounds(self.rounds as u32).start(&FLAGS[0]);
        if self.rules == Rules::Fifth {
            routine = routine.crit_rule(self.crit_rule);
        }
        for (flag, lasts) in FLAGS.iter().zip(self.lasts) {
            routine = routine.flag(flag, lasts);
        }
        routine = self.steps.iter().fold(routine, |routine, step| self.add_step(routine, step));
        for &PlainChange(gate, mode, modifier, fire) in &self.changes {
            let change = Change::new().mode(mode).modifier(modifier as i32);
            let change = change.damage(Dice::flat(fire).of_type("fire"));
            routine = routine.change(gated(change, gate, Change::when, Change::unless));
        }
        for &PlainEffect { gate, on, flag, sets } in &self.effects {
            let effect = Effect::on(on).at(self.steps.iter().map(|step| step.kind));
            let effect = if sets { effect.set(&FLAGS[flag]) } else { effect.clear(&FLAGS[flag]) };
            routine = routine.effect(gated(effect, gate, Effect::when, Effect::unless));
        }
        self.resources.iter().map(PlainResource::build).fold(routine, Routine::resource)
    }

    fn add_step(&self, routine: Routine, step: &PlainStep) -> Routine {
        let roll = Roll::new(step.modifier as i32).mode(step.mode);
        let damage: Damage =
            (Dice::new(step.count as u32, step.sides as u32) + step.flat).of_type("steel");
        match step.kind {
            StepKind::Attack => {
                let mut attack = AttackStep::new(roll, damage).crit_on(step.crit_on as u8);
                if step.crit_dice > 0 {
                    attack = attack.crit_dice(step.crit_dice as u32);
                }
                routine.step(gated(attack, step.gate, AttackStep::when, AttackStep::unless))
            }
            StepKind::Save => {
                let save = SaveStep::new(roll, GOAL as i32).damage(damage);
                routine.step(gated(save, step.gate, SaveStep::when, SaveStep::unless))
            }
            _ => routine.step(gated(
                AutoStep::new(damage),
                step.gate,
                AutoStep::when,
                AutoStep::unless,
            )),
        }
    }
}

impl PlainResource {
    fn build(&self) -> Resource {
        let resource = match self.kind {
            ResourceKind::Die => Resource::die(Dice::new(1, 3)),
            ResourceKind::Rider => Resource::rider(Dice::new(1, 2).of_type("fire")),
            kind => Resource::new(kind),
        };
        let resource = if self.per_round { resource } else { resource.per_fight(1) };
        let resource = self.sets.iter().map(|&flag| &FLAGS[flag]).fold(resource, Resource::set);
        gated(resource.trigger(self.trigger), self.gate, Resource::when, Resource::unless)
    }
}
