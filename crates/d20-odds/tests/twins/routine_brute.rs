//! A routine worked out face by face, with a fraction for every outcome and no shared code.

use std::cell::RefCell;
use std::collections::BTreeMap;

use d20_odds::routine::{Lasts, Outcome, ResourceKind, Rules, StepKind, Trigger};
use d20_odds::{CritRule, Fraction, Mode};

use crate::plain::{Plain, map, only, then};
use crate::routine_model::{GOAL, Gate, PlainRoutine, PlainStep};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct State {
    /// For each flag, the ends of rounds that it has yet to see. 0 is clear.
    pub(crate) flags: [u8; 2],
    pub(crate) used: [bool; 3],
    /// The attacks made in this round.
    attacks: i64,
}

/// A step in progress: when it is, the state, and what it has spent.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Now {
    time: usize,
    state: State,
    spent: [bool; 3],
    fire: i64,
}

/// The faces of the d20s, whether the lowest is kept, and what is added.
type Table = (Vec<i64>, bool, i64);
/// The state after a step, and its damage.
type Ends = Plain<(State, i64)>;

pub(crate) struct Brute<'a> {
    routine: &'a PlainRoutine,
    steps: RefCell<BTreeMap<(usize, State), Ends>>,
    hits: RefCell<BTreeMap<(Now, i64, usize), Ends>>,
    values: RefCell<BTreeMap<(usize, State), Fraction>>,
}

fn handfuls(count: usize, sides: i64) -> Plain<Vec<i64>> {
    let each = Fraction::new(1, sides.into()).unwrap();
    let die: Plain = (1..=sides).map(|face| (face, each.clone())).collect();
    let add = |faces: &Vec<i64>, face: i64| {
        let mut faces = [faces, &[face][..]].concat();
        faces.sort_unstable();
        faces
    };
    (0..count).fold(only(vec![]), |so_far, _| then(&so_far, |faces| map(&die, |&f| add(faces, f))))
}

fn total(faces: &[i64]) -> i64 {
    faces.iter().sum()
}

fn is_open(gate: Gate, state: State) -> bool {
    gate.is_none_or(|(flag, set)| (state.flags[flag] > 0) == set)
}

fn fits(on: Outcome, degree: i64, damage: i64) -> bool {
    match on.name() {
        "hit" | "success" => degree >= 2,
        "crit" | "critical_success" => degree == 3,
        "miss" | "failure" => degree <= 1,
        "critical_failure" => degree == 0,
        "damaging_hit" => degree >= 2 && damage > 0,
        _ => true,
    }
}

impl<'a> Brute<'a> {
    pub(crate) fn new(routine: &'a PlainRoutine) -> Self {
        let (steps, hits, values) = Default::default();
        Self { routine, steps, hits, values }
    }

    /// For each round: the state after its last step, its damage, and the damage so far.
    pub(crate) fn rounds(&self) -> Vec<Plain<(State, i64, i64)>> {
        let mut start = State::default();
        self.set(&mut start, 0);
        let (mut now, mut rounds) = (only((start, 0, 0)), Vec::new());
        for time in 0..self.routine.rounds * self.routine.steps.len() {
            now = then(&now, |&(state, round, all)| {
                let ends = self.step(time, state);
                map(&ends, |&(state, more)| {
                    (state, round + more, (all + more).min(self.routine.hp))
                })
            });
            if (time + 1) % self.routine.steps.len() == 0 {
                rounds.push(now.clone());
                now = map(&now, |&(state, _, all)| (self.between(time, state), 0, all));
            }
        }
        rounds
    }

    fn step_at(&self, time: usize) -> &PlainStep {
        &self.routine.steps[time % self.routine.steps.len()]
    }

    fn is_pathfinder(&self) -> bool {
        self.routine.rules == Rules::Pathfinder
    }

    fn set(&self, state: &mut State, flag: usize) {
        state.flags[flag] = match self.routine.lasts[flag] {
            Lasts::Round => 1,
            Lasts::NextRound => 2,
            _ => u8::MAX,
        };
    }

    /// Ends the round, if this step was its last.
    fn between(&self, time: usize, mut state: State) -> State {
        if (time + 1).is_multiple_of(self.routine.steps.len()) {
            state.attacks = 0;
            state.flags =
                state.flags.map(|left| if left > 2 { left } else { left.saturating_sub(1) });
            for (used, resource) in state.used.iter_mut().zip(&self.routine.resources) {
                *used &= !resource.per_round;
            }
        }
        state
    }

    /// The mean damage of a step that ends so, and of all that follows it.
    fn worth(&self, time: usize, ends: &Ends) -> Fraction {
        let worth = |&(state, damage): &(State, i64)| {
            Fraction::from(damage) + self.value(time + 1, self.between(time, state))
        };
        ends.iter().map(|(end, chance)| worth(end) * chance).sum()
    }

    fn value(&self, time: usize, state: State) -> Fraction {
        if time == self.routine.rounds * self.routine.steps.len() {
            return Fraction::ZERO;
        }
        remembered(&self.values, (time, state), || self.worth(time, &self.step(time, state)))
    }

    fn step(&self, time: usize, state: State) -> Ends {
        remembered(&self.steps, (time, state), || {
            let step = self.step_at(time);
            if !is_open(step.gate, state) {
                return only((state, 0));
            }
            let is_attack = step.kind == StepKind::Attack;
            let changes =
                || self.routine.changes.iter().filter(|c| is_attack && is_open(c.0, state));
            let now = Now { time, state, spent: [false; 3], fire: changes().map(|c| c.3).sum() };
            if step.kind == StepKind::Auto {
                return self.deal(now, 2);
            }
            let has = |mode| step.mode == mode || changes().any(|change| change.1 == mode);
            let (up, down) = (has(Mode::Advantage), has(Mode::Disadvantage));
            let penalty = if is_attack && self.is_pathfinder() { 5 * state.attacks } else { 0 };
            let added = step.modifier + changes().map(|change| change.2).sum::<i64>() - penalty;
            let d20s = handfuls(if up == down { 1 } else { 2 }, 20);
            then(&d20s, |faces| self.roll(now, &(faces.clone(), down, added), 0))
        })
    }

    fn degree(&self, time: usize, (faces, lowest, added): &Table) -> i64 {
        let natural = *if *lowest { faces.iter().min() } else { faces.iter().max() }.unwrap();
        let (step, margin) = (self.step_at(time), natural + added - GOAL);
        let keen = step.kind == StepKind::Attack && natural >= step.crit_on;
        if self.is_pathfinder() {
            let degree = [-9, 0, 10].iter().filter(|&&least| margin >= least).count() as i64;
            let degree = degree + i64::from(keen && degree == 2);
            return (degree + i64::from(natural == 20) - i64::from(natural == 1)).clamp(0, 3);
        }
        let fumbles = step.kind == StepKind::Attack && natural == 1;
        if keen { 3 } else { 1 + i64::from(margin >= 0 && !fumbles) }
    }

    /// What spending a resource leads to, if it is at hand and none of its kind need block it.
    fn spend(&self, mut now: Now, place: usize) -> Option<Now> {
        let resource = &self.routine.resources[place];
        let is_attack = self.step_at(now.time).kind == StepKind::Attack;
        let is_single = resource.kind.name().starts_with("reroll");
        let blocked = is_single && self.count_spent(now, resource.kind) > 0;
        if !is_attack || blocked || now.state.used[place] || !is_open(resource.gate, now.state) {
            return None;
        }
        (now.state.used[place], now.spent[place]) = (true, true);
        resource.sets.into_iter().for_each(|flag| self.set(&mut now.state, flag));
        Some(now)
    }

    fn count_spent(&self, now: Now, kind: ResourceKind) -> usize {
        let resources = self.routine.resources.iter().zip(now.spent);
        resources.filter(|(resource, spent)| *spent && resource.kind == kind).count()
    }

    fn choose(
        &self,
        (time, place, degree): (usize, usize, i64),
        spend: impl Fn() -> Ends,
        keep: impl Fn() -> Ends,
    ) -> Ends {
        match self.routine.resources[place].trigger {
            Trigger::On(on) if fits(on, degree, 0) => spend(),
            Trigger::On(_) => keep(),
            _ => {
                let (spend, keep) = (spend(), keep());
                if self.worth(time, &spend) > self.worth(time, &keep) { spend } else { keep }
            }
        }
    }

    /// Offers the resources from `place` on to a roll.
    fn roll(&self, now: Now, table: &Table, place: usize) -> Ends {
        let (degree, (faces, lowest, added)) = (self.degree(now.time, table), table);
        let Some(resource) = self.routine.resources.get(place) else {
            return self.hit(now, degree, 0);
        };
        let keep = || self.roll(now, table, place + 1);
        let Some(paid) = self.spend(now, place) else { return keep() };
        let (offer, plus) =
            ((now.time, place, degree), |more| (faces.clone(), *lowest, added + more));
        let go_on = |tables: Plain<Table>| then(&tables, |table| self.roll(paid, table, place + 1));
        match resource.kind {
            ResourceKind::Reroll if faces.len() == 1 || !self.is_pathfinder() => {
                let again = |face: &Vec<i64>| ([face, &faces[1..]].concat(), *lowest, *added);
                self.choose(offer, || go_on(map(&handfuls(1, 20), again)), keep)
            }
            ResourceKind::Die if self.degree(now.time, &plus(3)) > degree => {
                self.choose(offer, || go_on(map(&handfuls(1, 3), |face| plus(face[0]))), keep)
            }
            ResourceKind::Succeed if degree < 2 => {
                self.choose(offer, || self.hit(paid, 2, 0), keep)
            }
            _ => keep(),
        }
    }

    /// Offers the resources from `place` on to a hit.
    fn hit(&self, now: Now, degree: i64, place: usize) -> Ends {
        remembered(&self.hits, (now, degree, place), || {
            let Some(resource) = self.routine.resources.get(place) else {
                return self.deal(now, degree);
            };
            let keep = || self.hit(now, degree, place + 1);
            let adds = matches!(resource.kind, ResourceKind::Rider | ResourceKind::RerollDamage);
            match self.spend(now, place).filter(|_| adds && degree >= 2) {
                Some(paid) => self.choose(
                    (now.time, place, degree),
                    || self.hit(paid, degree, place + 1),
                    keep,
                ),
                None => keep(),
            }
        })
    }

    fn deal(&self, now: Now, degree: i64) -> Ends {
        let (step, rule) = (self.step_at(now.time), self.routine.crit_rule);
        let is_attack = step.kind == StepKind::Attack;
        if is_attack && degree < 2 {
            return only(self.effects(now, degree, 0));
        }
        let crit = (is_attack && degree == 3).then_some(rule);
        let times = if crit == Some(CritRule::DoubleDice) { 2 } else { 1 };
        let more = if crit.is_some() { step.crit_dice } else { 0 };
        let riders = self.count_spent(now, ResourceKind::Rider);
        let amount = |rolled: i64, greatest: i64| {
            let least = if self.is_pathfinder() && greatest > 0 { 1 } else { i64::MIN };
            match crit {
                Some(CritRule::DoubleTotal) => 2 * rolled.max(least),
                Some(CritRule::MaxPlusRoll) => rolled + greatest,
                _ => rolled.max(least),
            }
        };
        let fire =
            map(&handfuls(times * riders, 2), |f| amount(total(f) + now.fire, 2 * riders as i64));
        then(&self.weapon(now, degree, times * step.count + more), |&(now, rolled)| {
            let mut steel = amount(rolled + step.flat, step.count as i64 * step.sides).max(0);
            if step.kind == StepKind::Save {
                let half = if self.is_pathfinder() && steel == 1 { 1 } else { steel / 2 };
                steel = [2 * steel, steel, half, 0][degree as usize];
            }
            if self.routine.armoured {
                steel = (steel - 1).max(0) / 2;
            }
            map(&fire, |fire| self.effects(now, degree, steel + fire))
        })
    }

    /// The total of the weapon's dice, with what was spent on them.
    fn weapon(&self, now: Now, degree: i64, count: usize) -> Plain<(Now, i64)> {
        let sides = self.step_at(now.time).sides;
        let mut sets = handfuls(count, sides);
        if self.count_spent(now, ResourceKind::RerollDamage) > 0 {
            let better =
                |a: &Vec<i64>, b: &Vec<i64>| if total(b) > total(a) { b } else { a }.clone();
            sets = then(&sets, |first| map(&sets, |second| better(first, second)));
        }
        let reroller = self.routine.resources.iter().enumerate().find_map(|(place, resource)| {
            let wanted = matches!(resource.trigger, Trigger::On(on) if fits(on, degree, 0));
            self.spend(now, place).filter(|_| resource.kind == ResourceKind::RerollDie && wanted)
        });
        then(&sets, |faces| match reroller {
            Some(paid) if 2 * faces[0] <= sides => {
                map(&handfuls(1, sides), |again| (paid, again[0] + total(&faces[1..])))
            }
            _ => only((now, total(faces))),
        })
    }

    fn effects(&self, now: Now, degree: i64, damage: i64) -> (State, i64) {
        let effects = self.routine.effects.iter();
        let taken = effects.filter(|e| fits(e.on, degree, damage) && is_open(e.gate, now.state));
        let mut state = now.state;
        taken.clone().filter(|effect| !effect.sets).for_each(|effect| state.flags[effect.flag] = 0);
        taken.filter(|effect| effect.sets).for_each(|effect| self.set(&mut state, effect.flag));
        state.attacks += i64::from(self.step_at(now.time).kind == StepKind::Attack);
        (state, damage)
    }
}

fn remembered<K: Ord, V: Clone>(
    known: &RefCell<BTreeMap<K, V>>,
    key: K,
    find: impl Fn() -> V,
) -> V {
    if let Some(value) = known.borrow().get(&key) {
        return value.clone();
    }
    let value = find();
    known.borrow_mut().insert(key, value.clone());
    value
}
