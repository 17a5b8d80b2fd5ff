//! The rules of one step. Odds, sweeps and play all come here, and hold no rule of their own.
//!
//! [`Plan::next`] runs a step until it needs something from outside: dice, a choice, or the
//! damage. Play then follows one answer, and the odds follow them all.
//!
//! An attack at +7 on AC 15, with a reroll on a miss and a smite when that is best:
//!
//! | `next` asks for | the answer |
//! |---|---|
//! | `Roll(First)` | a 4, which misses; so the reroll is spent |
//! | `Roll(Reroll)` | a 20, a critical hit |
//! | `Choice` | the situation in which the smite is spent |
//! | `Damage` | 2d8 + 4 and 4d8 are rolled, and [`Plan::finish`] takes the effects |

use oddsmith_core::{Budget, Result};

use super::judge::lift;
use super::model::{ResourceKind, Trigger};
use super::plan::{Action, Plan};
use super::state::{Set, State};
use crate::cost;
use crate::roll::{Degree, Roll};
use crate::rules::Rules;

/// All that the rules need to know of a d20 roll.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Throw {
    pub(crate) natural: u8,
    /// Of several d20s, the face that decides beside the lowest. `None` for a single d20.
    pub(crate) other: Option<u8>,
    /// All that is added to the natural, less the AC or DC.
    pub(crate) lead: i128,
}

/// Dice that a step is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Draw {
    /// The step's roll.
    First,
    /// The lowest d20 of this throw, again.
    Reroll(Throw),
    /// The dice of this resource, added to this throw.
    Die(Throw, usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Stage {
    Rolling(Draw),
    /// Resources may still change the roll.
    Rolled(Throw),
    /// The outcome stands, and resources may add to a hit.
    Decided(Degree),
}

/// A step that is under way.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Situation {
    pub(crate) step: usize,
    state: State,
    /// The changes whose gates were open as the step began.
    pub(crate) changes: Set,
    /// The resources that this step has spent.
    pub(crate) spent: Set,
    /// The resources that this stage has yet to offer.
    to_offer: Set,
    stage: Stage,
}

/// What a step needs before it can go on.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Next {
    /// Dice. Go on with [`Plan::resume`].
    Roll(Situation, Draw),
    /// Whether to spend a resource. Go on with whichever is better.
    Choice { spend: Situation, keep: Situation },
    /// The damage of this outcome. End with [`Plan::finish`].
    Damage(Situation, Degree),
}

/// What the rules need to know of the damage that was dealt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Dealt {
    pub(crate) damaged: bool,
    /// The offer of [`Plan::die_reroller`] was taken.
    pub(crate) rerolled_die: bool,
}

impl Plan {
    /// Begins a step, unless its gate is shut. Then it is skipped: see [`skip`](Self::skip).
    pub(crate) fn begin(&self, place: usize, state: &State) -> Option<Situation> {
        let step = &self.steps[place];
        if !step.gate.is_open(state) {
            return None;
        }
        let open = step.changes.iter().filter(|&change| self.changes[change].gate.is_open(state));
        let mut now = Situation {
            step: place,
            state: state.clone(),
            changes: open.collect(),
            spent: Set::EMPTY,
            to_offer: self.offers(place, true),
            stage: Stage::Rolling(Draw::First),
        };
        if let Action::Auto(_) = step.action {
            self.resume(&mut now, Stage::Decided(Degree::Success));
        }
        Some(now)
    }

    pub(crate) fn skip(&self, place: usize, state: &mut State) {
        state.clear(self.steps[place].forgets);
    }

    /// Offers resources in their order, until something is needed from outside.
    pub(crate) fn next(&self, mut now: Situation) -> Next {
        loop {
            let outcome = match now.stage {
                Stage::Rolling(draw) => return Next::Roll(now, draw),
                Stage::Rolled(throw) => self.judge(&now, throw),
                Stage::Decided(outcome) => outcome,
            };
            let offer = now.to_offer.iter().find(|&offer| self.is_offered(offer, &now, outcome));
            let Some(resource) = offer else {
                if let Stage::Rolled(_) = now.stage {
                    self.resume(&mut now, Stage::Decided(outcome));
                    continue;
                }
                now.to_offer = Set::EMPTY;
                return Next::Damage(now, outcome);
            };
            now.to_offer = now.to_offer.after(resource);
            match self.resources[resource].trigger {
                Trigger::On(wanted) if wanted.fits(outcome, false) => {
                    self.spend(resource, &mut now)
                }
                Trigger::On(_) => {}
                Trigger::Best => {
                    let mut spend = now.clone();
                    self.spend(resource, &mut spend);
                    return Next::Choice { spend, keep: now };
                }
            }
        }
    }

    /// Moves a step on to a stage, as when the dice have fallen.
    pub(crate) fn resume(&self, now: &mut Situation, stage: Stage) {
        now.stage = stage;
        if let Stage::Decided(_) = stage {
            now.to_offer = self.offers(now.step, false);
        }
    }

    /// Takes the effects. Returns the state after the step, and all that the step has spent.
    pub(crate) fn finish(&self, mut now: Situation, outcome: Degree, dealt: Dealt) -> (State, Set) {
        if dealt.rerolled_die
            && let Some(resource) = self.die_reroller(&now, outcome)
        {
            self.spend(resource, &mut now);
        }
        let step = &self.steps[now.step];
        let (mut clear, mut set) = (step.forgets, Set::EMPTY);
        for effect in &step.effects {
            if effect.on.fits(outcome, dealt.damaged) && effect.gate.is_open(&now.state) {
                clear |= effect.clear;
                set |= effect.set;
            }
        }
        now.state.clear(clear);
        now.state.set(set, self.durations);
        (now.state, now.spent)
    }

    /// The step's roll, with its changes.
    pub(crate) fn roll(&self, now: &Situation, budget: &mut Budget) -> Result<Roll> {
        let own = self.steps[now.step].roll.clone();
        let roll = now.changes.iter().fold(own, |roll, at| roll.plus(&self.changes[at].roll));
        let added = roll.get_bonus_dice().size() + roll.get_penalty_dice().size();
        budget.spend(added * cost::COPIED_OUTCOME)?;
        Ok(roll)
    }

    pub(crate) fn judge(&self, now: &Situation, throw: Throw) -> Degree {
        match self.steps[now.step].action {
            Action::Attack(judge) | Action::Save { judge, .. } => {
                let margin = i128::from(throw.natural) + throw.lead;
                judge.outcome(throw.natural, margin, self.is_lifted(now))
            }
            Action::Auto(_) => Degree::Success,
        }
    }

    /// Whether some resource could yet act on the roll. If none can, only its outcome matters.
    pub(crate) fn may_change_roll(&self, now: &Situation) -> bool {
        now.to_offer.iter().any(|resource| self.is_at_hand(resource, now))
    }

    /// The resource that is spent if the lowest weapon die of this hit turns out low.
    pub(crate) fn die_reroller(&self, now: &Situation, outcome: Degree) -> Option<usize> {
        let rerollers = self.of_kind(self.steps[now.step].resources, ResourceKind::RerollDie);
        rerollers.iter().find(|&resource| {
            let trigger = self.resources[resource].trigger;
            matches!(trigger, Trigger::On(wanted) if wanted.fits(outcome, false))
                && self.is_at_hand(resource, now)
        })
    }

    /// Whether a success counts as a critical one.
    fn is_lifted(&self, now: &Situation) -> bool {
        let step = &self.steps[now.step];
        let auto_crit = now.changes.iter().any(|change| self.changes[change].auto_crit);
        step.lifted || (step.is_attack() && auto_crit)
    }

    /// A step's resources that act on its roll, or those that act on its hit.
    fn offers(&self, step: usize, on_the_roll: bool) -> Set {
        let resources = self.steps[step].resources.iter();
        resources.filter(|&at| self.resources[at].kind.aids_a_roll() == on_the_roll).collect()
    }

    fn is_at_hand(&self, resource: usize, now: &Situation) -> bool {
        self.resources[resource].gate.is_open(&now.state) && now.state.has_use_of(resource)
    }

    fn is_offered(&self, place: usize, now: &Situation, outcome: Degree) -> bool {
        if !self.is_at_hand(place, now) {
            return false;
        }
        let resource = &self.resources[place];
        let is_first = || self.of_kind(now.spent, resource.kind).is_empty();
        match (resource.kind, now.stage) {
            // In Pathfinder a reroll is a fortune effect, and a roll takes only one of those.
            (ResourceKind::Reroll, Stage::Rolled(throw)) => {
                is_first() && (self.rules == Rules::Fifth || throw.other.is_none())
            }
            (ResourceKind::Die, Stage::Rolled(throw)) => {
                let lead = throw.lead + resource.dice.greatest() + resource.dice.flat;
                self.judge(now, Throw { lead, ..throw }) > outcome
            }
            (ResourceKind::Succeed, _) => outcome <= Degree::Failure,
            (ResourceKind::Rider, _) => outcome >= Degree::Success,
            (ResourceKind::RerollDamage, _) => outcome >= Degree::Success && is_first(),
            // A die of damage is offered only once it has been rolled.
            (ResourceKind::RerollDie | ResourceKind::Reroll | ResourceKind::Die, _) => false,
        }
    }

    fn spend(&self, place: usize, now: &mut Situation) {
        let resource = &self.resources[place];
        now.state.spend(place);
        now.state.set(resource.set, self.durations);
        now.spent |= Set::of(place);
        let stage = match (resource.kind, now.stage) {
            (ResourceKind::Reroll, Stage::Rolled(throw)) => Stage::Rolling(Draw::Reroll(throw)),
            (ResourceKind::Die, Stage::Rolled(throw)) => Stage::Rolling(Draw::Die(throw, place)),
            (ResourceKind::Succeed, _) => {
                Stage::Decided(lift(Degree::Success, self.is_lifted(now)))
            }
            // The others act on the damage, which is told by what the step has spent.
            _ => return,
        };
        self.resume(now, stage);
    }
}
