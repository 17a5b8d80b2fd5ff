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

use crate::battle::effects::Slot::Defender;
use crate::battle::effects::{Band, Chance, Draw, Outcome, Position, Record, Scene, Script};
use crate::{Budget, Probability, Result, cost};

/// The positions that a fight may be in, with the defender's HP taken out into the rows.
pub(crate) struct Branches<'a> {
    script: &'a Script<'a>,
    start: Position,
    rows: Rows<Position>,
    /// By the end of each turn that has been played.
    chances: Vec<Probability>,
}

impl<'a> Branches<'a> {
    pub(crate) fn new(script: &'a Script<'a>, mut start: Position) -> Self {
        let hp = Row::constant(core::mem::take(&mut start[Defender].side.hp).into());
        let rows = Rows::new(start, hp).state_bytes(cost::POSITION_BYTES);
        Self { script, start, rows, chances: Vec::with_capacity(script.turns.into()) }
    }

    /// Plays one more turn, and gives the chance that the defender has fainted by its end.
    pub(crate) fn play_turn(
        &mut self,
        record: &mut Record,
        budget: &mut Budget,
    ) -> Result<&Probability> {
        let turn = self.chances.len();
        while self.rows.iter().any(|(position, _)| position.is_in_turn(turn as u8)) {
            self.rows.step(budget, |position, row, next| {
                if !position.is_in_turn(turn as u8) {
                    return next.go(*position, row);
                }
                // A roll may have gone below 0.
                row.clamp(0, u16::MAX.into());
                let Some((low, high)) = row.bounds() else { return Ok(()) };
                let mut from = Branch { position: *position, pinned: false, chance: Chance::SURE };
                from.position[Defender].side.hp = low as u16;
                let mut step = Step { script: self.script, start: &self.start, record, row, next };
                step.follow(&from, low..=high, None)
            })?;
        }
        let over = self.rows.iter().filter(|(position, _)| position.is_over());
        let fainted: Whole = over.map(|(_, row)| row.total().clone()).sum();
        self.chances.push(fainted.chance_in(self.rows.denominator(), budget)?);
        Ok(&self.chances[turn])
    }

    /// The weights of the defender's HP.
    pub(crate) fn defenders_hp(&self, budget: &mut Budget) -> Result<Row> {
        self.rows.merged(budget)
    }

    /// The weights of a number that each position gives.
    pub(crate) fn weights(
        &self,
        of: impl Fn(&Position) -> u16,
        budget: &mut Budget,
    ) -> Result<Row> {
        let mut weights = Row::default();
        for (position, row) in self.rows.iter() {
            weights.add_weight(of(position).into(), row.total(), budget)?;
        }
        Ok(weights)
    }

    pub(crate) fn into_chances(self) -> Vec<Probability> {
        self.chances
    }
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
        let hp = i64::from(core::mem::take(&mut branch.position[Defender].side.hp));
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
        let hp = i64::from(core::mem::take(&mut branch.position[Defender].side.hp));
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
