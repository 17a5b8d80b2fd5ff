//! Follows every way that a fight can go, on the core's engine.
//!
//! The engine keeps, for each position, a row of weights by the defender's HP. Say that a row runs
//! from 150 to 175 HP as a hit comes. One scene, played for 150, shows that the hit is the same for
//! the whole row, and that its rolls only take HP away: the row and the rolls are summed in one step.
//! The next step plays what follows the hit, once for each band of the new row that it treats alike:
//! the HP that fainted, the HP that eats a Sitrus Berry, and the rest.

use alloc::vec::Vec;
use core::ops::RangeInclusive;

use oddsmith_core::internal::{NextRows, Row, Rows, Whole};

use super::{Ending, Until};
use crate::battle::effects::Slot::{Attacker, Defender, Partner};
use crate::battle::effects::{Band, Chance, Draw, Outcome, Position, Record, Scene, Script};
use crate::{Budget, Result, cost};

pub(super) fn play(
    script: &Script<'_>,
    start: &Position,
    record: &mut Record,
    until: Until,
    budget: &mut Budget,
) -> Result<Ending> {
    let mut start = *start;
    let hp = Row::constant(start.take_defenders_hp());
    let mut rows = Rows::new(start, hp).state_bytes(cost::POSITION_BYTES);
    let mut chances = Vec::with_capacity(script.turns.into());
    while until.goes_on(script, &chances) {
        let turn = chances.len() as u8;
        while rows.iter().any(|(position, _)| position.is_in_turn(turn)) {
            rows.step(budget, |position, row, next| {
                if !position.is_in_turn(turn) {
                    return next.go(*position, row);
                }
                // A roll may have gone below 0.
                row.clamp(0, u16::MAX.into());
                Step { script, start: &start, record, row, next }.play(position)
            })?;
        }
        let over = rows.iter().filter(|(position, _)| position.is_over());
        let fainted: Whole = over.map(|(_, row)| row.total().clone()).sum();
        chances.push(fainted.chance_in(rows.denominator(), budget)?);
    }

    let mut standing = rows.merged(budget)?;
    let fainted = standing.weight_in(..=0);
    let mut attacker_hp = [Row::default(), Row::default()];
    let attackers = if script.has_partner { &[Attacker, Partner][..] } else { &[Attacker] };
    for (weights, &who) in attacker_hp.iter_mut().zip(attackers) {
        for (position, row) in rows.iter() {
            weights.add_weight(position[who].side.hp.into(), row.total(), budget)?;
        }
    }
    Ok(Ending { chances, standing: standing.split_off(1), fainted, attacker_hp })
}

/// One way that a step has gone so far, for some span of a row.
struct Branch {
    /// With the HP that the lowest of the span has come to.
    position: Position,
    /// Whether all of the span has come to that same HP.
    pinned: bool,
    chance: Chance,
}

/// The step of one row.
struct Step<'a, 'n> {
    script: &'a Script<'a>,
    start: &'a Position,
    record: &'a mut Record,
    row: &'a Row,
    next: &'a mut NextRows<'n, Position>,
}

impl Step<'_, '_> {
    fn play(&mut self, position: &Position) -> Result<()> {
        let Some((low, high)) = self.row.bounds() else { return Ok(()) };
        let mut from = Branch { position: *position, pinned: false, chance: Chance::SURE };
        from.position[Defender].side.hp = low as u16;
        self.follow(&from, low..=high, None)
    }

    /// Plays on from a branch, after the outcome of its draw if it stopped at one.
    fn follow(
        &mut self,
        from: &Branch,
        span: RangeInclusive<i64>,
        drawn: Option<Outcome>,
    ) -> Result<()> {
        let (first, last) = span.into_inner();
        let mut low = first;
        while low <= last {
            // An HP without weight must not be played: it might be refused, or note an effect.
            if low != first && !self.row.has_weight_in(low..=low) {
                low += 1;
                continue;
            }
            self.next.budget().spend(cost::SCENE)?;
            let band = Band::new((last - low) as u16, from.pinned);
            let mut scene = Scene::new(self.script, self.record, from.position, band);
            if !from.pinned {
                scene.position[Defender].side.hp += (low - first) as u16;
            }
            if let Some(outcome) = drawn {
                scene.settle(outcome)?;
            }
            let draw = scene.advance()?;
            if let Some(Draw::Roll { only_hp: true, .. }) = draw {
                scene.settle_any_roll();
            }
            let high = low + i64::from(scene.band.slack());
            let (position, pinned) = (scene.position, scene.band.is_pinned());
            let mut reached = Branch { position, pinned, chance: from.chance.clone() };
            match &draw {
                None => self.keep(&mut reached, low..=high)?,
                Some(roll @ Draw::Roll { only_hp: true, .. }) => {
                    self.subtract(&mut reached, low..=high, roll)?;
                }
                Some(draw) => self.fork(reached, low..=high, draw)?,
            }
            low = high + 1;
        }
        Ok(())
    }

    fn fork(&mut self, mut branch: Branch, span: RangeInclusive<i64>, draw: &Draw) -> Result<()> {
        let so_far = branch.chance.ways.clone();
        branch.chance.out_of = branch.chance.out_of.times(&draw.out_of(), self.next.budget())?;
        draw.each(|outcome, ways| {
            branch.chance.ways = so_far.times(&ways, self.next.budget())?;
            self.follow(&branch, span.clone(), Some(outcome))
        })
    }

    /// Hands a branch to the engine.
    fn keep(&mut self, branch: &mut Branch, span: RangeInclusive<i64>) -> Result<()> {
        let hp = branch.position.take_defenders_hp();
        let position = match branch.position.is_over() {
            true => branch.position.summed_up(self.start),
            false => branch.position,
        };
        let chance = (&branch.chance.ways, &branch.chance.out_of);
        if branch.pinned {
            self.next.add_weight(position, hp, &self.row.weight_in(span), chance)
        } else {
            self.next.add_part(position, self.row, span.clone(), hp - span.start(), chance)
        }
    }

    /// Hands a branch to the engine, less each of the rolls.
    fn subtract(
        &mut self,
        branch: &mut Branch,
        span: RangeInclusive<i64>,
        roll: &Draw,
    ) -> Result<()> {
        let Draw::Roll { rolls, times, .. } = roll else { return Ok(()) };
        let hp = branch.position.take_defenders_hp();
        let (low, high, budget) = (*span.start(), *span.end(), self.next.budget());
        let mut part = Row::default();
        let part = if branch.pinned {
            part.add_weight(low, &self.row.weight_in(span), budget)?;
            &part
        } else if self.row.bounds() == Some((low, high)) {
            self.row
        } else {
            part.add_part(self.row, span, 0, &Whole::ONE, budget)?;
            &part
        };
        // All rolls that no HP of the span survives are alike.
        let fatal = hp + high - low;
        let change = |&roll: &u16| hp - low - fatal.min(i64::from(roll) * i64::from(*times));
        let changes =
            Row::from_ways(rolls.as_slice().iter().map(|roll| (change(roll), 1)), budget)?;
        let chance = (&branch.chance.ways, &branch.chance.out_of);
        self.next.add_sum(branch.position, part, &changes, chance)
    }
}
